"""Lets a test's visit start as a return does, from Python's snapshot, which saves most of the start."""

from support.browser import PAGE_CLOCK, PATIENCE
from support.site import hosted_site, hosting

# The page looks for the snapshot in its cache. With this, it finds it on the host.
FROM_THE_HOST = """if (window.caches) {
  const match = caches.match.bind(caches);
  caches.match = (key, options) => key.startsWith("snapshot-") ? fetch(key) : match(key, options);
}"""
KEPT_PARTS = """async () => {
  const cache = await caches.open(`mudcrack-y-snapshot ${new URL(".", location.href)}`);
  const keys = await cache.keys();
  return keys.length > Object.keys({ ...ASSETS.python, ...ASSETS.game }).length && [cache, keys];
}"""
_UPLOAD = f"""async () => {{
  let kept;
  while (!(kept = await ({KEPT_PARTS})())) await new Promise((resolve) => setTimeout(resolve, 50));
  for (const key of kept[1]) await fetch(key.url, {{ method: "PUT", body: await (await kept[0].match(key)).blob() }});
}}"""

_files = {}


def snapshot_files(chromium):
    """Those that a real first visit keeps, by their paths on the host. Each process makes that visit once."""
    if not _files:
        with hosting(hosted_site()) as host, chromium.new_context(service_workers="block") as context:
            host.faults = {"ort-wasm": "held"}
            context.add_init_script(PAGE_CLOCK)
            page = context.new_page()
            page.goto(f"{host.url}#seed=5:regular&you=both")
            page.wait_for_selector("body[data-state=yours], body[data-state=failed]", timeout=PATIENCE)
            assert page.get_attribute("body", "data-state") == "yours", page.inner_text("#status")
            page.evaluate(_UPLOAD)
            _files.update(host.uploads)
    return _files

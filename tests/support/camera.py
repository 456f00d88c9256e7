"""Screenshots of the running page, in several looks from one visit, pasted into sheets."""

import time
from base64 import b64encode
from contextlib import contextmanager
from datetime import UTC, datetime
from html import escape
from pathlib import Path

from playwright.sync_api import sync_playwright

from support.browser import LOOKS, PAGE_CLOCK, PATIENCE, TODAY, Person
from support.chromium import launch_chromium
from support.site import hosted_site, hosting

SHEET_WIDTH = 1900


class Camera(Person):
    """A person who takes pictures."""

    def __init__(self, page, looks):
        super().__init__(page)
        self.looks, self.shots = looks, {look: {} for look in looks}

    def shoots(self, title):
        """What is on screen, in each look. It prints any fault of the layout."""
        self.rests().page.mouse.move(0, 0)
        for look in self.looks:
            for fault in self.takes_on(look).layout_faults:
                print(f"{title}, {look}: {fault}")
            self.shots[look][title] = self.page.screenshot()
        return self.takes_on(self.looks[0])

    def write_sheets(self, stem):
        """One picture for each look, or several if it has many shots. Returns their paths."""
        paths, page = [], self.page.context.browser.new_page()
        for look, shots in self.shots.items():
            width = min(LOOKS[look].width, 620 if len(shots) > 4 else 930)
            figures = [_figure(title, shot, width) for title, shot in shots.items()]
            across = SHEET_WIDTH // (width + 12)
            most = across * (3 if LOOKS[look].width > LOOKS[look].height else 2)
            for number, start in enumerate(range(0, len(figures), most), 1):
                page.set_viewport_size({"width": min(across, len(figures)) * (width + 12), "height": 100})
                content = "".join(figures[start : start + most])
                page.set_content(f'<body style="margin:0;background:#888;display:flex;flex-wrap:wrap">{content}')
                paths.append(Path(f"{stem}-{look}-{number}.png"))
                page.screenshot(path=paths[-1], full_page=True)
        page.close()
        return paths


def _figure(title, shot, width):
    picture = f'<img width="{width}" src="data:image/png;base64,{b64encode(shot).decode()}">'
    return f'<figure style="margin:6px;font:bold 14px sans-serif"><div>{escape(title)}</div>{picture}</figure>'


@contextmanager
def camera(stem, link="", looks=("phone",), **options):
    """A first visit to the site as it is built now. However it ends, its sheets are written as `stem-look-1.png`."""
    shift = round(1000 * (datetime(*TODAY.timetuple()[:3], 12, tzinfo=UTC).timestamp() - time.time()))
    usual = {"service_workers": "block", "timezone_id": "UTC", "reduced_motion": "reduce"}
    with sync_playwright() as playwright, hosting(hosted_site()) as host:
        context = launch_chromium(playwright, "--js-flags=--liftoff-only").new_context(**usual | options)
        context.add_init_script(f"window.calendarShift = {shift}; {PAGE_CLOCK}")
        context.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })")
        context.set_default_timeout(PATIENCE / 2)
        context.on("weberror", lambda error: print("The page threw:", error.error.message))
        person = Camera(context.new_page(), list(looks)).takes_on(looks[0])
        person.page.goto(f"{host.url}#{link}")
        try:
            yield person.waits_for("yours", "over", "failed")
        except Exception:
            person.shots[looks[0]]["where it failed"] = person.page.screenshot()
            raise
        finally:
            print(*person.write_sheets(stem), sep="\n")

"""The built site, and a host for it that misbehaves on request."""

import threading
from contextlib import contextmanager
from functools import cache

from mudcrack.site.assemble import hosted_files, site_files
from mudcrack.site.server import SiteHandler, SiteServer

PATIENCE = 300  # seconds
SUB_PATH = "games/y/"

built_site, hosted_site = cache(site_files), cache(hosted_files)


class FaultyHandler(SiteHandler):
    """`server.faults` maps a part of a file's name to what goes wrong with it."""

    @property
    def fault(self):
        return next((fault for part, fault in self.server.faults.items() if part in self.name), None)

    def do_GET(self):  # noqa: N802
        self.server.asked.append(self.name)
        content = self.server.files.get(self.name, b"")
        if self.fault in ("missing", "failing"):
            self.send_error(404 if self.fault == "missing" else 500)
        elif self.fault in ("cut short", "broken off", "damaged", "stalled"):
            self.send_response(200)
            self.send_header("Content-Length", str(len(content) // (2 if self.fault == "cut short" else 1)))
            self.end_headers()
            self.wfile.write(content[: len(content) // 2])
            if self.fault == "damaged":
                self.wfile.write(bytes(len(content) - len(content) // 2))
            if self.fault == "broken off" and self.name.endswith(".html"):
                self.server.release.wait(
                    PATIENCE
                )  # a browser drops a page that breaks off before it has been looked at
            if self.fault == "stalled":
                self.server.closing.wait(PATIENCE)
        else:
            if self.fault == "held":
                self.server.release.wait(PATIENCE)
            super().do_GET()

    def do_PUT(self):  # noqa: N802
        self.server.uploads[self.name] = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def send_header(self, keyword, value):
        super().send_header(
            keyword, "text/plain" if keyword == "Content-Type" and self.fault == "wrong type" else value
        )


@contextmanager
def hosting(files):
    with SiteServer(files, handler=FaultyHandler) as server:
        server.faults, server.asked, server.closing, server.release = {}, [], threading.Event(), threading.Event()
        server.uploads = {}
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.release.set()
            server.shutdown()


if __name__ == "__main__":
    hosted_files()  # fills the caches, so that the processes of a test run do not each build the site

"""A server for the site. It answers from memory, so it has no way to reach any other file."""

import socket
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from mudcrack.errors import MudcrackError, quoted

# Stated here, because the system's own table is wrong on some machines.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    @property
    def name(self) -> str:
        path = unquote(self.path.partition("?")[0])
        return (path + "index.html" * path.endswith("/")).removeprefix("/")

    def do_GET(self) -> None:
        if (content := self.server.files.get(self.name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        suffix = PurePosixPath(self.name).suffix
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if suffix == ".bin" else "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would allow a port that is in use

    def __init__(
        self,
        files: Mapping[str, bytes],
        host: str = "127.0.0.1",
        port: int = 0,
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        self.files = files
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), handler)
        except (OSError, OverflowError, UnicodeError) as error:
            raise MudcrackError(f"cannot listen on port {port} of {quoted(host)}: {error}") from None
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):  # browsers hang up all the time
            print(f"mudcrack: a request failed: {error}", file=sys.stderr)

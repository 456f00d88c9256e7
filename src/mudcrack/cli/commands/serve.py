"""`mudcrack serve`: serve the game, and print its address."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.cli.arguments import within
from mudcrack.errors import MudcrackError
from mudcrack.resources import MODEL
from mudcrack.site.assemble import site_files
from mudcrack.site.server import SiteServer

_USUAL_PORT = 8000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=within(0, 65535), help="default: 8000, or else any that is free")
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--model", type=Path, default=MODEL, metavar="FILE", help="another network than Ginny's")


def run(options: Namespace) -> None:
    try:
        server = SiteServer({}, options.host, _USUAL_PORT if options.port is None else options.port)
    except MudcrackError:
        if options.port is not None:
            raise
        server = SiteServer({}, options.host)
    with server:
        server.files = site_files(options.model)
        print(f"Mudcrack Y is at {server.url}", flush=True)
        server.serve_forever()

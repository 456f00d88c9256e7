"""`mudcrack site`: write the static site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.resources import MODEL
from mudcrack.site.assemble import write_site


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")
    parser.add_argument("--url", default="", help="where it will be hosted, so that links to it get a preview")
    parser.add_argument("--model", type=Path, default=MODEL, metavar="FILE", help="another network than Ginny's")


def run(options: Namespace) -> None:
    write_site(options.folder, options.model, options.url)
    print(f"Wrote the site. Open {options.folder / 'index.html'}, or put its folder on any static host.")

#!/usr/bin/env python3
"""Sets up what it needs, then serves, builds, tests or benchmarks Mudcrack Y. See `python build.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check)
        sys.exit("Mudcrack Y needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    root = Path(__file__).resolve().parent
    sys.path.insert(0, str(root / "src"))
    from mudcrack.dev.tasks import main

    sys.exit(main(root, sys.argv[1:]))

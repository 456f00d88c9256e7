"""`python -m mudcrack` is the `mudcrack` command."""

from mudcrack.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())

"""The `mudcrack` command, in a process of its own."""

import subprocess
import sys

MUDCRACK = [sys.executable, "-m", "mudcrack"]


def mudcrack(*arguments, given="", **options):
    command = [*MUDCRACK, *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", timeout=240, **options)


def output(*arguments, **options):
    done = mudcrack(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(*arguments, **options):
    done = mudcrack(*arguments, **options)
    assert done.returncode != 0
    assert not done.stdout
    assert "Traceback" not in done.stderr
    return done.stderr

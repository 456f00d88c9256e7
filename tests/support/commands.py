"""The `mudcrack` command. It runs in the tests' own process where it can, as a new one is slow to start."""

import signal
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from unittest.mock import patch

from mudcrack.cli.main import main

MUDCRACK = [sys.executable, "-m", "mudcrack"]
_WHOSE_WORKERS_IMPORT_THE_MAIN_MODULE = ("make-puzzles", "label-puzzles")


def mudcrack(*arguments, given="", cwd=".", apart=False):
    words = list(map(str, arguments))
    if apart or words[0] in _WHOSE_WORKERS_IMPORT_THE_MAIN_MODULE:
        return subprocess.run(
            [*MUDCRACK, *words], input=given, capture_output=True, encoding="utf-8", cwd=cwd, timeout=240
        )
    with (
        chdir(cwd),
        patch.object(sys, "stdin", TextIOWrapper(BytesIO(given.encode()))),
        patch.object(signal, "signal"),
        redirect_stdout(StringIO()) as printed,
        redirect_stderr(StringIO()) as errors,
    ):
        try:
            status = main(words)
        except SystemExit as end:
            status = end.code
    return subprocess.CompletedProcess(words, status, printed.getvalue(), errors.getvalue())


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

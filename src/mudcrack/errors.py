"""The one kind of error that is meant to be shown to a person."""

from importlib.util import find_spec
from operator import index
from typing import SupportsIndex


class MudcrackError(ValueError):
    """Bad input or a missing prerequisite. The message names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """Outside input, made short and printable enough to stand in a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[: limit + 1])
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"


def positive_count(value: object, name: str) -> int:
    """Of any type of integer, such as numpy's."""
    if not isinstance(value, SupportsIndex) or index(value) < 1:
        raise MudcrackError(f"{name} must be a positive whole number, not {quoted(value)}")
    return index(value)


def require_extra(extra: str, *modules: str) -> None:
    for module in modules:
        if not find_spec(module):
            raise MudcrackError(f"this needs {module}: in a checkout, run pip install '.[{extra}]'")

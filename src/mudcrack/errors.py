"""The one kind of error that is meant to be shown to a person."""

from importlib.util import find_spec


class MudcrackError(ValueError):
    """Bad input or a missing prerequisite. The message names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """Outside input, made short and printable enough to stand in a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[: limit + 1])
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"


def require_extra(extra: str, *modules: str) -> None:
    for module in modules:
        if not find_spec(module):
            raise MudcrackError(f"this needs {module}: in a checkout, run pip install '.[{extra}]'")

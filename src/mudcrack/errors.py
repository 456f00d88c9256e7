"""The one kind of error that is meant to be shown to a person."""


class MudcrackError(ValueError):
    """Bad input or a missing prerequisite. The message names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """Outside input, made short and printable enough to stand in a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[: limit + 1])
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"

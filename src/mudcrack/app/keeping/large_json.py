"""JSON that is too long to parse in one call."""

import json
import re
from typing import Any

from mudcrack.engine.thinking import Pause, Thinking

_DECODER = json.JSONDecoder()
_NAME = re.compile(r'\s*("(?:[^"\\]|\\.)*")\s*:\s*')
_AFTER_MEMBER = re.compile(r"\s*([,}])")
_OPENING = re.compile(r"\s*\{(\s*\})?")


def parse_in_slices(text: str) -> Thinking[Any]:
    """It raises as `json.loads` does."""
    value, end = yield from _object(text, 0, depth=2)
    if text[end:].strip():
        raise ValueError(end)
    return value


def _object(text: str, at: int, depth: int) -> Thinking[tuple[Any, int]]:
    """The JSON value that begins here, and where it ends. Objects are read a member at a time, down to this depth."""
    if not depth or not (opening := _OPENING.match(text, at)):
        return _DECODER.raw_decode(text, at)
    members, at, is_closed = {}, opening.end(), bool(opening[1])
    while not is_closed:
        yield Pause.TIME
        if not (name := _NAME.match(text, at)):
            raise ValueError(at)
        members[json.loads(name[1])], at = yield from _object(text, name.end(), depth - 1)
        if not (after := _AFTER_MEMBER.match(text, at)):
            raise ValueError(at)
        at, is_closed = after.end(), after[1] == "}"
    return members, at

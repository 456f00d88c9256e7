"""Reading files from outside within a size limit, and writing files whole or not at all."""

import json
import os
from pathlib import Path

import webencodings

from mudcrack.errors import MudcrackError, quoted


def refuse_oversize(size: int, limit: int, kind: str) -> None:
    if size > limit:
        raise MudcrackError(f"this {kind} is too large: the limit is {limit:,} bytes")


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise MudcrackError(f"cannot read the {kind} {quoted(path, 200)}: {error.strerror}") from None
    refuse_oversize(len(content), limit, kind)
    return content


def as_text(content: bytes, encoding: str = "utf-8") -> str:
    """A byte-order mark overrules the encoding. A byte that does not decode becomes U+FFFD."""
    return str(webencodings.decode(content, encoding)[0])


def parse_json(text: str, kind: str) -> object:
    if not text.strip():
        raise MudcrackError(f"this {kind} is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MudcrackError(
            f"this {kind} is not JSON: {error.msg} at line {error.lineno}, column {error.colno}"
        ) from None
    except (RecursionError, ValueError):
        raise MudcrackError(f"this {kind} is nested too deeply, or holds too long a number") from None


def write_whole(path: Path, content: bytes) -> None:
    """A process killed in the middle of this leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(content)
    partial.replace(path)

"""Reading files from outside within a size limit, and writing files whole or not at all."""

import json
import os
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path

import webencodings

from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import _


def refuse_oversize(size: int, limit: int) -> None:
    if size > limit:
        raise MudcrackError(_("this file is too large: the limit is {limit} bytes", limit=format(limit, ",")))


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise MudcrackError(f"cannot read the {kind} {quoted(path, 200)}: {error.strerror}") from None
    if len(content) > limit:
        raise MudcrackError(f"this {kind} is too large: the limit is {limit:,} bytes")
    return content


def as_text(content: bytes, encoding: str = "utf-8", errors: str = "replace") -> str:
    """A byte-order mark overrules the encoding. By default, a byte that does not decode becomes U+FFFD."""
    return str(webencodings.decode(content, encoding, errors)[0])


def packed(text: str) -> str:
    """As one word that needs no escaping in a link or an SGF file."""
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(word: str, limit: int) -> bytes | None:
    """None if the word is damaged or cut short."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(word + "=="), limit + 1)
    except (zlib.error, ValueError):
        return None
    refuse_oversize(len(content), limit)
    return content if inflater.eof else None


def parse_json(text: str) -> object:
    if not text.strip():
        raise MudcrackError(_("this file is empty"))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = {"cause": error.msg, "line": error.lineno, "column": error.colno}
        raise MudcrackError(_("this file is not JSON: {cause} at line {line}, column {column}", **place)) from None
    except (RecursionError, ValueError):
        raise MudcrackError(_("this file is nested too deeply, or holds too long a number")) from None


def write_whole(path: Path, content: bytes) -> None:
    """A process killed in the middle of this leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(content)
    partial.replace(path)

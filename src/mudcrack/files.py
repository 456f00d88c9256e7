"""Reading files from outside within a size limit, and writing files whole or not at all."""

import json
import os
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path

import webencodings

from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import _


class UndecodableError(MudcrackError):
    pass


def refuse_oversize(size: int, limit: int) -> None:
    if size > limit:
        raise MudcrackError(_("this file is too large: the limit is {limit} bytes", limit=limit))


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise MudcrackError(f"cannot read the {kind} {quoted(path, 200)}: {error.strerror}") from None
    if len(content) > limit:
        raise MudcrackError(f"this {kind} is too large: the limit is {limit:,} bytes")
    return content


def as_text(content: bytes, encoding: str = "UTF-8", *, errors: str = "strict", first_line: int = 1) -> str:
    """A byte-order mark overrules the encoding."""
    try:
        return str(webencodings.decode(content, encoding, errors)[0])
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
        name = error.encoding.upper() if error.encoding.startswith("utf") else encoding
        raise UndecodableError(_("line {line} of this file is not in {encoding}", line=line, encoding=name)) from None


def damaged(kind: str, text: str, place: int) -> MudcrackError:
    """`kind` is the name of a format."""
    return MudcrackError(
        _(
            "this file is not valid {format}: it is damaged or cut short at line {line}, column {column}",
            format=kind,
            line=text.count("\n", 0, place) + 1,
            column=place - text.rfind("\n", 0, place),
        )
    )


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
        raise damaged("JSON", text, error.pos) from None
    except (RecursionError, ValueError):
        raise MudcrackError(_("this file is nested too deeply, or holds too long a number")) from None


def require_writable(path: Path) -> None:
    """Raises unless `write_whole` may write there. Ask before any long work."""
    if _is_stream(path):
        return
    target = Path(os.path.realpath(path))
    there = next(each for each in (target, *target.parents) if os.path.lexists(each))
    if target.is_dir():
        cause = "it is a folder"
    elif there != target and not there.is_dir():
        cause = f"{quoted(there, 200)} is not a folder"
    elif not (there.stat().st_mode & 0o222 and os.access(there, os.W_OK)):  # the system lets root write anything
        cause = "it is read-only" if there == target else "its folder is read-only"
    else:
        return
    raise MudcrackError(f"cannot write {quoted(path, 200)}: {cause}")


def write_whole(path: Path, content: bytes) -> None:
    """A process killed in the middle of this leaves the old file as it was. A symbolic link is followed."""
    if _is_stream(path):
        path.write_bytes(content)
        return
    require_writable(path)
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        if path.exists():
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    return path.is_fifo() or path.is_char_device()

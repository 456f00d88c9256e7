"""Sets of files, as dictionaries from a relative path to its content."""

import json
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo


def files_under(folder: Path, pattern: str = "*") -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON that lists the paths and sizes, then the files end to end. The page reads it without a copy."""
    index = json.dumps([(path, len(content)) for path, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def zipped(files: Mapping[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """The same files give the same bytes. By default they are only stored: xz does better on the whole."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, compression, compresslevel=1)
    return buffer.getvalue()

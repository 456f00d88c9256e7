"""The third-party parts of the site: pinned, fetched by npm and pip, verified and cached."""

import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mudcrack.errors import MudcrackError
from mudcrack.files import write_whole
from mudcrack.site.tools import cache_folder, cached, digest, node_program, run


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str
    wheel_tag: str = ""  # none for an npm package

    @property
    def file(self) -> str:
        return f"{self.name}-{self.version}" + (f"-{self.wheel_tag}.whl" if self.wheel_tag else ".tgz")


PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
ONNXRUNTIME = Pin("onnxruntime-web", "1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c")
ESBUILD = Pin("esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa")
XZ_DECOMPRESS = Pin("xz-decompress", "0.2.3", "b590b7ea774bd82e812d74c572d6c9fcd4abef4da752c974e8d335439f63e69c")
IDB = Pin("idb", "8.0.4", "569a715333d656d77792476083647eaefeb27b23d18bff226ad42776efb8f08a")
LUCIDE = Pin("lucide-static", "1.94.0", "87657154b89374c1d11842cfe2e86f128d5a0991ef28324e6442d8b1ec8fe124")
SGFMILL = Pin("sgfmill", "1.1.1", "759cd843eba647875931d3a10eb329362087b9832f6b49ee85cf8948b0608b3d", "py3-none-any")
WEBENCODINGS = Pin(
    "webencodings", "0.6.1", "7fab6269c8bf237c657876b52058ccb182e861518d1c695c1a9aaa8c1c105d5b", "py3-none-any"
)
WHEELS = (SGFMILL, WEBENCODINGS)
# Only its licence texts are read, which the npm package lacks. The same file is fetched on every platform.
ONNXRUNTIME_NOTICES = Pin(
    "onnxruntime",
    ONNXRUNTIME.version,
    "0a3998e18cb667ef54287556bd62291a788ed235723dd90c83b2294b24e71d81",
    "cp314-cp314-win_amd64",
)


def download(pin: Pin) -> Path:
    path = cache_folder() / "downloads" / pin.file
    if path.is_file() and sha256(path.read_bytes()).hexdigest() == pin.sha256:
        return path
    print(f"Fetching {pin.name} {pin.version}…", file=sys.stderr, flush=True)
    content = _fetch(pin)
    if sha256(content).hexdigest() != pin.sha256:
        raise MudcrackError(f"the download of {pin.file} does not have its pinned SHA-256, and was not used")
    write_whole(path, content)
    return path


def npm_files(pin: Pin, *wanted: str) -> Path:
    """A folder with the package's files whose paths start like any of `wanted`."""

    def unpack(folder: Path) -> None:
        with tarfile.open(download(pin)) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name.startswith(wanted) and (file := archive.extractfile(member)):
                    write_whole(folder / name, file.read())

    return cached(pin.name, digest(pin.sha256, *wanted), unpack)


def pyodide_folder() -> Path:
    return npm_files(PYODIDE, "pyodide", "python_stdlib.zip")


def onnxruntime_files() -> tuple[Path, Path]:
    """The module and the WebAssembly of the plain SIMD build. The WebGPU build exhausts Safari."""
    module, wasm = "dist/ort.wasm.bundle.min.mjs", "dist/ort-wasm-simd-threaded.wasm"
    folder = npm_files(ONNXRUNTIME, module, wasm)
    return folder / module, folder / wasm


def _fetch(pin: Pin) -> bytes:
    command: list[str | Path]
    if pin.wheel_tag:
        target = ["--only-binary", ":all:", "--python-version", "3.14", "--platform", pin.wheel_tag.split("-")[-1]]
        command = [sys.executable, "-m", "pip", "download", "--no-deps", *target, f"{pin.name}=={pin.version}"]
    else:
        command = [node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    with TemporaryDirectory() as scratch:
        run(command, f"fetching {pin.name} {pin.version}", Path(scratch))
        return next(Path(scratch).iterdir()).read_bytes()

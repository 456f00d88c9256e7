"""Where `web/` and `model/` are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "web").is_dir() else PACKAGE.parent.parent
WEB = _ROOT / "web"
PUZZLES = PACKAGE / "puzzles" / "puzzles.txt"


def model_path(name: str) -> Path:
    return _ROOT / "model" / f"{name}.onnx"


def puzzles_text() -> str:
    """The puzzles with their themes, as `Collection` reads them."""
    return f"{PUZZLES.read_text()}\n{PUZZLES.with_name('themes.txt').read_text()}"


MODEL = model_path("ginny")

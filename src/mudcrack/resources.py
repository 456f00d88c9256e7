"""Where `web/` and `model/` are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "web").is_dir() else PACKAGE.parent.parent
WEB = _ROOT / "web"
MODEL = _ROOT / "model" / "ginny.onnx"

"""The model file: where it is, what it says of itself, and running it natively."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from mudcrack.engine.network.encoding import INPUT, INPUT_VERSION, OUTPUTS, decode_bytes, encode
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import read_limited
from mudcrack.game.position import Position

VERSION_KEY = "mudcrack.input_version"
MAX_MODEL_BYTES = 64 << 20


def read_model(path: Path) -> bytes:
    return read_limited(path, MAX_MODEL_BYTES, "model")


class Model:
    """A network in onnxruntime, on one thread."""

    def __init__(self, content: bytes) -> None:
        if sys.platform == "emscripten":
            raise MudcrackError("this needs the native engine, onnxruntime, which does not run in Pyodide")
        if not find_spec("onnxruntime"):
            raise MudcrackError(
                "this needs onnxruntime, which is not installed: try pip install onnxruntime,"
                " with an older Python if it has no wheel for this one"
            )
        onnxruntime, self._content = import_module("onnxruntime"), content
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no base class
            raise MudcrackError(f"this is not an ONNX model that can be run: {error}") from None
        self.metadata: Mapping[str, str] = self._session.get_modelmeta().custom_metadata_map
        version = self.metadata.get(VERSION_KEY)
        if version != INPUT_VERSION:
            stated = f"input version {quoted(version)}" if version else "no input version"
            raise MudcrackError(f"this model does not fit: it states {stated}, and Mudcrack feeds {INPUT_VERSION}")
        inputs = [port.name for port in self._session.get_inputs()]
        if inputs != [INPUT] or not {port.name for port in self._session.get_outputs()}.issuperset(OUTPUTS):
            raise MudcrackError(f"this model does not fit: it must take {INPUT} and give {', '.join(OUTPUTS)}")

    def __reduce__(self) -> tuple[Callable[[bytes], "Model"], tuple[bytes]]:
        return loaded_model, (self._content,)

    def evaluate(self, positions: Sequence[Position]) -> list[Evaluation]:
        import numpy as np  # Pyodide may lack it, and must get as far as the reason why there is no engine

        if not positions:
            return []
        encoded = encode(positions)
        outputs = self._session.run(OUTPUTS, {INPUT: np.asarray(encoded.links)})
        return decode_bytes(encoded, b"".join(output.astype(np.float32).tobytes() for output in outputs))


@lru_cache(maxsize=4)
def loaded_model(content: bytes) -> Model:
    """Loading takes longer than a short game."""
    return Model(content)

"""Between a torch network and a model file. The file holds the very parameters, so training can go on from it."""

import warnings
from collections.abc import Mapping
from io import BytesIO

import onnx
import torch
from torch import Tensor, nn

from mudcrack.engine.network.encoding import INPUT, INPUT_VERSION, OUTPUTS
from mudcrack.engine.network.model import VERSION_KEY
from mudcrack.errors import MudcrackError
from mudcrack.training.network import GraphNetwork


class _Playing(nn.Module):
    def __init__(self, network: GraphNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, links: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        outputs = self.network(links)
        return outputs.policy.softmax(1), outputs.value.tanh(), outputs.length.sigmoid()


class Exporter:
    """Traces the network once. Each export then only writes its present weights."""

    def __init__(self, network: GraphNetwork) -> None:
        self._playing, traced = _Playing(network), BytesIO()
        # torch.export would add a dependency, and many seconds to every start of training.
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self._playing,
                (torch.ones(2, 2, 10, 7, dtype=torch.uint8),),
                traced,  # type: ignore[arg-type]
                input_names=[INPUT],
                output_names=list(OUTPUTS),
                dynamic_axes={INPUT: {0: "positions", 2: "nodes", 3: "cells"}},
                opset_version=17,
                do_constant_folding=False,  # onnxruntime unties the weights when it loads them
                dynamo=False,
            )
        self._model = onnx.load_from_string(traced.getvalue())

    def export(self, metadata: Mapping[str, str]) -> bytes:
        weights = self._playing.state_dict()
        for tensor in self._model.graph.initializer:
            if tensor.name in weights:
                tensor.CopyFrom(onnx.numpy_helper.from_array(weights[tensor.name].numpy(), tensor.name))
        onnx.helper.set_model_props(self._model, {VERSION_KEY: INPUT_VERSION, **metadata})
        content: bytes = self._model.SerializeToString()
        return content


def load_weights(network: GraphNetwork, content: bytes) -> None:
    stored = {tensor.name: tensor for tensor in onnx.load_from_string(content).graph.initializer}
    for name, weight in _Playing(network).state_dict().items():
        if name not in stored or tuple(stored[name].dims) != weight.shape:
            raise MudcrackError(f"this model does not fit the recipe: it has no {name} of shape {list(weight.shape)}")
        weight.copy_(torch.tensor(onnx.numpy_helper.to_array(stored[name])))

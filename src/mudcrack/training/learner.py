"""Gradient steps on self-play's samples."""

from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from mudcrack.engine.network.encoding import encode
from mudcrack.training.network import GraphNetwork
from mudcrack.training.samples import Samples, positions_of

_LOSS_WEIGHTS = (1.0, 1.5, 2.0)
_PARTS = 4  # a batch is split by size, so that less of it is padding
_MOMENTUM, _WEIGHT_DECAY = 0.9, 0.03
_ADAM_SHARE = 0.2  # of the learning rate
_AVERAGED_STEPS = 200


class Losses(NamedTuple):
    policy: float
    value: float
    length: float


class Learner:
    """Muon (Jordan and others, 2024) for the hidden matrices, and Adam for the rest.

    torch's own Muon takes one matrix at a time, which for layers this small costs more than the gradient does.
    """

    def __init__(self, network: GraphNetwork) -> None:
        self.network = network
        self.average = deepcopy(network).requires_grad_(False)  # of recent weights; this is what plays
        self.steps = 0
        named = dict(network.named_parameters())
        self._matrices = [named.pop(name) for name in list(named) if "bias" not in name and "outputs" not in name]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam(named.values(), fused=True)
        self._bfloat16 = torch.cpu._is_avx512_bf16_supported()  # elsewhere it is emulated, and slow

    def step(self, samples: Samples, learning_rate: float) -> Losses:
        by_size = samples[samples["empty"].argsort(kind="stable")]
        total = torch.zeros(len(_LOSS_WEIGHTS))
        for part in np.array_split(by_size, min(_PARTS, len(samples))):
            losses = self._losses(part) / len(samples)
            (losses @ torch.tensor(_LOSS_WEIGHTS)).backward()  # type: ignore[no-untyped-call]
            total += losses.detach()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 3.0, error_if_nonfinite=True, foreach=True)
        self._move(learning_rate)
        return Losses(*total.tolist())

    def state(self) -> dict[str, Any]:
        parts = {name: part.state_dict() for name, part in self._stateful().items()}
        return parts | {"momenta": self._momenta, "steps": self.steps}

    def restore(self, state: dict[str, Any]) -> None:
        for name, part in self._stateful().items():
            part.load_state_dict(state[name])
        self._momenta, self.steps = state["momenta"], state["steps"]

    def _stateful(self) -> dict[str, GraphNetwork | torch.optim.Adam]:
        return {"network": self.network, "average": self.average, "adam": self._adam}

    def _losses(self, samples: Samples) -> Tensor:
        encoded = encode(positions_of(samples))
        rows, cells = np.arange(len(samples))[:, None], np.asarray(encoded.cells)
        policy = torch.tensor(samples["policy"][rows, cells]).float()
        value, length = (torch.tensor(samples[name].copy()).float() for name in ("value", "length"))
        with torch.autocast("cpu", enabled=self._bfloat16):
            predicted = self.network(torch.from_numpy(np.asarray(encoded.links)))
        real = predicted.real
        policy *= real
        losses = (
            torch.xlogy(policy, policy) - policy * predicted.policy.log_softmax(1),
            binary_cross_entropy_with_logits(2 * predicted.value, (value + 1) / 2, reduction="none"),
            (predicted.length.sigmoid() - length).square(),
        )
        return torch.stack([loss.sum() for loss in losses])

    @torch.no_grad()
    def _move(self, learning_rate: float) -> None:
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.mul_(1 - learning_rate * _WEIGHT_DECAY).sub_(direction, alpha=learning_rate)
        self._adam.param_groups[0]["lr"] = learning_rate * _ADAM_SHARE
        self._adam.step()
        self.network.zero_grad()
        self.steps += 1
        for mean, latest in zip(self.average.parameters(), self.network.parameters(), strict=True):
            mean.lerp_(latest, max(1 / _AVERAGED_STEPS, 8 / (self.steps + 7)))


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near 1."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = 3.4445 * matrices + (2.0315 * gram @ gram - 4.775 * gram) @ matrices
    return matrices

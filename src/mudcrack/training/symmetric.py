"""Linear layers that cannot tell the three sides apart.

Channels come in groups. The last three of a group are one quantity, once for each side, and the others
belong to no side. The weights are tied so that renumbering the sides only renumbers those three channels.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from mudcrack.board.graph import SIDES


class Channels(NamedTuple):
    groups: int
    plain: int  # in each group, before the sides' channels

    @property
    def width(self) -> int:
        return self.groups * (self.plain + SIDES)

    def spreading(self) -> Tensor:
        """[width, groups · (plain + 1)]: copies the last number of each group to all three sides."""
        group = torch.block_diag(torch.eye(self.plain), torch.ones(SIDES, 1))  # type: ignore[no-untyped-call]
        return torch.kron(torch.eye(self.groups), group)


class Linear(NamedTuple):
    weight: Tensor
    bias: Tensor

    def __call__(self, rows: Tensor) -> Tensor:
        return nn.functional.linear(rows, self.weight, self.bias)


class SymmetricLinears(nn.Module):
    """Several layers of one shape, kept as one tensor so that they are built and optimised at once."""

    spread: Tensor
    collect: Tensor
    contrasts: Tensor

    def __init__(self, count: int, inputs: Channels, outputs: Channels, gain: float = 1.0) -> None:
        super().__init__()
        spread, collect = outputs.spreading(), inputs.spreading().T
        contrasts = torch.zeros(outputs.plain + SIDES, 1, inputs.plain + SIDES)
        contrasts[-SIDES:, 0, -SIDES:] = torch.eye(SIDES) - 1 / SIDES
        self.register_buffer("spread", spread, persistent=False)
        self.register_buffer("collect", collect / collect.sum(1, keepdim=True).sqrt(), persistent=False)
        self.register_buffer("contrasts", contrasts, persistent=False)

        def drawn(rows: int, columns: int) -> nn.Parameter:
            return nn.Parameter(torch.randn(count, rows, columns) * 0.8 * gain / columns**0.5)

        self.common = drawn(spread.shape[1], collect.shape[0])  # acts on plain channels and on the sides' sum
        self.contrast = drawn(outputs.groups, inputs.groups)  # acts on how each side differs from their mean
        self.bias = nn.Parameter(torch.randn(count, spread.shape[1]) * 0.01)
        self._shape = count, outputs.width, inputs.width

    def forward(self) -> list[Linear]:
        by_side = (self.contrast[:, :, None, :, None] * self.contrasts).reshape(self._shape)
        weights, biases = self.spread @ self.common @ self.collect + by_side, self.bias @ self.spread.T
        return [Linear(weight, bias) for weight, bias in zip(weights.unbind(), biases.unbind(), strict=True)]

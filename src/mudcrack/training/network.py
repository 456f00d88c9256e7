"""The graph network."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from mudcrack.training.patterns import FEATURES, RELATIONS, find_patterns
from mudcrack.training.symmetric import Channels, SymmetricLinears

_PLAIN = 5
_POOL_EVERY = 3  # blocks
_TWO_NUMBERS = Channels(groups=1, plain=2)


class Outputs(NamedTuple):
    """For the player to move."""

    policy: Tensor  # [position, n]: logits
    value: Tensor  # [position]: before tanh
    length: Tensor  # [position]: before the sigmoid
    real: Tensor  # [position, n]: 0 for padding


class GraphNetwork(nn.Module):
    """Residual blocks in which a quarter of the channels travels along each relation."""

    def __init__(self, width: int, blocks: int) -> None:
        super().__init__()
        hidden = Channels(width // 8, _PLAIN)
        self.embed = SymmetricLinears(1, FEATURES, hidden)
        self.send = SymmetricLinears(blocks, hidden, hidden)
        self.receive = SymmetricLinears(blocks, hidden, hidden)
        self.keep = SymmetricLinears(blocks, hidden, hidden)
        self.update = SymmetricLinears(blocks, hidden, hidden, gain=0.1)
        self.broadcast = SymmetricLinears(-(-blocks // _POOL_EVERY), hidden, hidden, gain=0.1)
        self.heads = SymmetricLinears(2, hidden, hidden)
        # The two layers share one shape, so each cell has a second number, which nothing reads or trains.
        self.outputs = SymmetricLinears(2, hidden, _TWO_NUMBERS, gain=0.1)
        self._width = width

    def forward(self, links: Tensor) -> Outputs:
        with torch.autocast("cpu", enabled=False):
            features, relations, real = find_patterns(links)
        size, n, width = links.shape[0], links.shape[3], self._width
        averaging = (real / real.sum(1, keepdim=True))[:, None]

        def mean(rows: Tensor) -> Tensor:
            return torch.bmm(averaging, rows.reshape(size, n, width)).flatten(1)

        cells = self.embed()[0](features.flatten(0, 1))  # [position · n, width]
        relations, broadcasts = (0.15 * relations).to(cells.dtype), self.broadcast()
        by_relation = relations.unbind(1)  # onnxruntime splits and joins faster than it transposes
        layers = zip(self.send(), self.receive(), self.keep(), self.update(), strict=True)
        for block, (send, receive, keep, update) in enumerate(layers):
            if block % _POOL_EVERY == 0:
                news = broadcasts[block // _POOL_EVERY](mean(cells).relu())
                cells = (cells.reshape(size, n, width) + news[:, None]).reshape(-1, width)
            sent = send(cells).relu().reshape(size, n, width)
            # The root of the sum of squares is near the largest: what counts is a cell's best few neighbours.
            squares = (sent * sent).split(width // RELATIONS, 2)
            sums = torch.cat([relation @ part for relation, part in zip(by_relation, squares, strict=True)], 2)
            received = (sums + 0.005).sqrt().reshape(-1, width)
            kept = keep._replace(bias=keep.bias + receive.bias)(cells)  # so that one product can add to the other
            cells = cells + update(torch.addmm(kept, received, receive.weight.T).relu())

        (cell_head, board_head), (cell_output, board_output) = self.heads(), self.outputs()
        cells = cell_head(cells).relu()
        by_cell = cell_output(cells).reshape(size, n, _TWO_NUMBERS.width).float()
        whole = board_output(board_head(mean(cells)).relu()).float()
        return Outputs(3.0 * by_cell[..., 0] + (real - 1.0) * 1e4, whole[:, 0], whole[:, 1], real)

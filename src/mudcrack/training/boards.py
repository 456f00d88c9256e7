"""The boards that self-play is played on. The recipe's `boards` setting chooses them."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from mudcrack.board.bent import wrapped
from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb
from mudcrack.board.rehang import rehung
from mudcrack.board.seeds import DEFAULT_SIZE, REGULAR, SEEDS
from mudcrack.game.position import Position

IRREGULAR = "irregular"
# Stones scattered before a game: the fewest, the most and the commonest. The honeycomb needs many for variety.
SCATTER = {REGULAR: (0, 20, 11), IRREGULAR: (0, 9, 1)}
# The share of games that begin with one stone, near even, as the pie rule makes real games begin.
OPENINGS = {REGULAR: 0.0, IRREGULAR: 0.5}
_SIZE_SHARES = {5: 1, 6: 2, 7: 6, 8: 5, 9: 6, 10: 70, 11: 4, 12: 3, 13: 3}
# Trained on seeded boards alone, a network forgets the honeycomb and misjudges boards with curved sides.
_HONEYCOMB_SHARE, _WRAPPED_SHARE = 0.08, 0.2
_CORES_AND_RINGS = ((3, 4), (4, 3), (4, 4), (5, 3), (6, 3))  # never the bent board, which is (5, 4)


class BoardKey(NamedTuple):
    size: int
    seed: int  # 0 for the honeycomb
    rings: int = 0

    def board(self) -> Board:
        core = rehung(self.size, self.seed) if self.seed else honeycomb(self.size)
        return wrapped(core, self.rings) if self.rings else core


def draw_board(boards: str, rng: Random) -> BoardKey:
    """Irregular boards come from past the last seed that can be typed, so no match or game is played on one."""
    if boards == REGULAR:
        return BoardKey(DEFAULT_SIZE, 0)
    if rng.random() < _WRAPPED_SHARE:
        core, rings = rng.choice(_CORES_AND_RINGS)
        return BoardKey(core, 0, rings)
    size = rng.choices(list(_SIZE_SHARES), list(_SIZE_SHARES.values()))[0]
    return BoardKey(size, 0 if rng.random() < _HONEYCOMB_SHARE else rng.randrange(SEEDS, 2 * SEEDS))


@lru_cache(maxsize=1 << 16)
def start_of(key: BoardKey) -> Position:
    return Position.start(key.board())

"""Proofs as patterns, which hold in many positions, and the book that keeps them.

A pattern is a proof with the winner's links that it relies on. It holds wherever its carrier is empty and
those links exist, whichever colour the winner is. Links are bits of a `Position`'s link matrix, one for each.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mudcrack.board.graph import SIDES
from mudcrack.engine.proof import Proof
from mudcrack.game.position import Position, members

MAX_PATTERNS = 6000

Gap = tuple[int, int]  # cells and sides that are to be linked, and the cells that would each link them all


class Pattern(NamedTuple):
    """The player to move loses."""

    proof: Proof
    links: int


class NearWin(NamedTuple):
    """A pattern that the winner completes by claiming any one of `cells`, each of which links all the `ends`."""

    rest: Pattern  # without the links that are missing
    ends: int  # cells and sides; none if the pattern holds already
    cells: int

    @property
    def move(self) -> int:
        return self.cells.bit_length() - 1

    @property
    def carrier(self) -> int:
        return self.rest.proof.carrier | 1 << self.move

    @property
    def proof(self) -> Proof:
        """For the winner, if it is their move."""
        return self.rest.proof.before(self.move)


_WON = Pattern(Proof(False, 0, 0, 0), 0)


class PatternBook:
    """Of one board. When it is full, the older half is forgotten."""

    def __init__(self, start: Position, capacity: int = MAX_PATTERNS) -> None:
        self._grid, self._walls, self._capacity = start.grid, start.own_links, capacity
        self._sides = (1 << SIDES) - 1 << start.grid.cells
        self._clear()

    def __len__(self) -> int:
        return len(self._patterns)

    def add(self, pattern: Pattern) -> Pattern:
        if len(self) == self._capacity:
            newer = self._patterns[len(self) // 2 :]
            self._clear()
            for kept in newer:
                self.add(kept)
        bit = 1 << len(self)
        self._patterns.append(pattern)
        for cell in members(pattern.proof.carrier):
            self._needing[cell] |= bit
        return pattern

    def fitting(self, position: Position) -> list[Pattern]:
        """Those whose carriers are empty, the newest first."""
        spoilt = 0
        for cell in members(position.own | position.other):
            spoilt |= self._needing[cell]
        digits = format(spoilt, f"0{len(self)}b")
        return [pattern for digit, pattern in zip(digits, reversed(self._patterns), strict=False) if digit == "0"]

    def near_wins(self, patterns: list[Pattern], links: int, empty: int) -> Iterator[NearWin]:
        """For the player who has these links. A missing link may also be made good by a bridge."""
        if wins := self._grid.winning_cells(links) & empty:
            yield NearWin(_WON, self._sides, wins)
        absent = ~links
        gaps_of: dict[int, list[Gap]] = {}
        for pattern in patterns:
            if not (missing := pattern.links & absent):
                yield NearWin(pattern, 0, 1 << pattern.proof.move)
                continue
            if (gaps := gaps_of.get(missing)) is None:
                gaps = gaps_of[missing] = self._gaps(missing, links, empty)
            if gaps and gaps[-1][1] & ~pattern.proof.carrier:
                yield from self._bridged(Pattern(pattern.proof, pattern.links ^ missing), gaps)

    def paired(self, win: NearWin) -> Pattern:
        """Two cells complete the pattern, so the loser cannot stop it by moving first."""
        a = win.move
        b = (win.cells ^ 1 << a).bit_length() - 1
        _, carrier, plies, move, pairs = win.rest.proof
        proof = Proof(False, carrier | 1 << a | 1 << b, plies + 2, move if carrier else a, (*pairs, (b, a)))
        return Pattern(proof, win.rest.links | self._links_to(a, win.ends) | self._links_to(b, win.ends))

    def joined(self, refutations: list[NearWin]) -> Pattern:
        """No cell lies in every carrier, so each defence leaves one of these wins standing."""
        carrier = links = 0
        for win in refutations:
            carrier |= win.carrier
            links |= win.rest.links | self._links_to(win.move, win.ends)
        plies = max(win.rest.proof.plies for win in refutations) + 2
        shortest = min(refutations, key=lambda win: win.rest.proof.plies)
        return Pattern(Proof(False, carrier, plies, shortest.move), links)

    def _gaps(self, missing: int, links: int, empty: int) -> list[Gap]:
        """The missing links in groups that one cell can make, the narrowest last. Empty if two have no bridge."""
        stride = self._grid.stride
        gaps: list[Gap] = []
        while missing:
            link = missing.bit_length() - 1
            missing ^= 1 << link
            a, b = divmod(link, stride)
            if not (between := empty & links >> a * stride & links >> b * stride):
                return []
            for index, (ends, cells) in enumerate(gaps):
                if cells & between:
                    gaps[index] = ends | 1 << a | 1 << b, cells & between
                    break
            else:
                gaps.append((1 << a | 1 << b, between))
        gaps.sort(key=lambda gap: -gap[1].bit_count())
        return gaps if len(gaps) == 1 or gaps[-2][1].bit_count() > 1 else []

    def _bridged(self, rest: Pattern, gaps: list[Gap]) -> Iterator[NearWin]:
        """Every gap but the last gets a pair of cells that nothing else needs."""
        for ends, cells in gaps[:-1]:
            if (free := cells & ~rest.proof.carrier).bit_count() < 2:
                return
            rest = self.paired(NearWin(rest, ends, free))
        ends, cells = gaps[-1]
        if free := cells & ~rest.proof.carrier:
            yield NearWin(rest, ends, free)

    def _links_to(self, cell: int, ends: int) -> int:
        """Walls are left out, as every position has them."""
        stride = self._grid.stride
        return sum(1 << min(cell, end) * stride + max(cell, end) for end in members(ends)) & ~self._walls

    def _clear(self) -> None:
        self._patterns: list[Pattern] = []
        self._needing = [0] * self._grid.cells  # [cell]: the patterns whose carriers have it, a bit each

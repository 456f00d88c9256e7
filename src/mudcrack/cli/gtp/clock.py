"""One player's clock under GTP's time control: main time, then Canadian byo-yomi."""

from dataclasses import dataclass

_SPENT_SHARE, _MARGIN = 0.8, 0.03  # a move takes a little longer than its search, and its reply has to travel
_LEAST = 0.001


@dataclass
class Clock:
    left: float  # seconds of main time, or of the period
    period: float = 0.0
    period_stones: int = 0
    stones_left: int = 0  # in this period; 0 during main time

    def allowance(self, moves_left: int) -> float:
        """Seconds for the next move, of at most so many."""
        share = self.left / (self.stones_left or moves_left)
        if not self.stones_left and self.period_stones:
            share = max(share, self.period / self.period_stones)
        return max(_LEAST, _SPENT_SHARE * share - _MARGIN)

    def charge(self, seconds: float) -> None:
        self.left -= seconds
        if self.left <= 0 and not self.stones_left and self.period_stones:
            self.left, self.stones_left = self.left + self.period, self.period_stones
        if self.stones_left:
            self.stones_left -= 1
            if not self.stones_left:
                self.left, self.stones_left = self.period, self.period_stones

"""All that follows from a person's results: their score against each opponent, their rating, and whom to meet next."""

from collections import Counter, deque
from collections.abc import Mapping
from functools import cached_property

from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.progress.rating import Rating, ratings_after
from mudcrack.progress.results import Result, Score, opponent_rating

_RATINGS_KEPT = 200


class Career:
    def __init__(self, results: Mapping[str, Result], tallies: Mapping[str, Score]) -> None:
        """Results are by the game's id. Tallies are the running totals of earlier formats, by opponent."""
        self.results = {game_id: results[game_id] for game_id in sorted(results, key=lambda one: results[one].time)}
        self.rated_games = {game_id: result.rated for game_id, result in self.results.items() if not result.aided}
        self._tallies = tallies

    @cached_property
    def scores(self) -> dict[Opponent, Score]:
        """A tally holds the results that are marked as tallied, and also games of which no more is known."""
        counts = Counter((one.opponent, one.tallied, one.won, one.aided) for one in self.results.values())

        def counted(opponent: Opponent, tallied: bool) -> Score:
            aided_wins, plain_wins, *losses = (
                counts[opponent, tallied, won, aided] for won in (True, False) for aided in (True, False)
            )
            return Score(plain_wins + aided_wins, sum(losses), aided_wins)

        def whole(opponent: Opponent) -> Score:
            parts = self._tallies.get(opponent, Score()), counted(opponent, True), counted(opponent, False)
            by_field = zip(*(vars(part).values() for part in parts), strict=True)
            return Score(*(max(tally, within) + since for tally, within, since in by_field))

        return {opponent: whole(opponent) for opponent in ENGINES}

    @cached_property
    def ratings(self) -> dict[str, Rating]:
        """After each of the latest rated games, by its id. Every game goes into them."""
        return dict(deque(zip(self.rated_games, ratings_after(self.rated_games.values()), strict=True), _RATINGS_KEPT))

    @property
    def rating(self) -> Rating | None:
        return next(reversed(self.ratings.values()), None)

    def rating_before(self, game_id: str) -> Rating | None:
        """Of a rated game. None for the first."""
        earlier = reversed(self.ratings)
        return self.ratings.get(next(earlier, "")) if game_id in earlier else None

    @property
    def beaten(self) -> list[Opponent]:
        return [opponent for opponent, score in self.scores.items() if score.is_beaten]

    @property
    def best_beaten(self) -> Opponent | None:
        return next(reversed(self.beaten), None)

    def is_first_win(self, game_id: str) -> bool:
        """Whether that game is the only one in which its opponent has been beaten without aid."""
        if not ((result := self.results.get(game_id)) and result.is_plain_win):
            return False
        score = self.scores[result.opponent]
        return score.wins - score.aided_wins == 1

    def losses_in_a_row(self) -> int:
        latest = enumerate(reversed(self.results.values()))
        return next((count for count, result in latest if result.won), len(self.results))

    def best_of_day(self, day: int) -> Result | None:
        """The greatest win without aid on that day's board."""
        return self._bests_of_days.get(day)

    @cached_property
    def _bests_of_days(self) -> dict[int, Result]:
        wins = (result for result in self.results.values() if result.day and result.is_plain_win)
        return {win.day: win for win in sorted(wins, key=lambda win: (ENGINES.index(win.opponent), win.strength))}

    def suggested_opponent(self, strength: int) -> Opponent:
        """The nearest to the rating, though a win always leads a step up. No step of the ladder is passed over."""
        ceiling = above(self.best_beaten)
        if not (rating := self.rating):
            return ceiling
        latest = self.results[next(reversed(self.ratings))]
        nearest = min(ENGINES, key=lambda opponent: abs(opponent_rating(opponent, strength) - rating.points))
        wanted = max(nearest, above(latest.opponent), key=ENGINES.index) if latest.won else nearest
        return min(wanted, ceiling, key=ENGINES.index)


def above(opponent: Opponent | None) -> Opponent:
    """The next step of the ladder. There is none above the top, and the first is above nobody."""
    return ENGINES[min(ENGINES.index(opponent) + 1, len(ENGINES) - 1) if opponent else 0]

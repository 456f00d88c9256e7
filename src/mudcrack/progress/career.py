"""All that follows from a person's results: their score against each opponent, their rating, and whom to meet next."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.progress.rating import NEWCOMER, Rating, after_a_game
from mudcrack.progress.results import DAY, Result, Score, opponent_rating


class Career:
    """It takes in results one by one, in the order of play, so a new one costs the same after any number."""

    def __init__(self, tallies: Mapping[str, Score]) -> None:
        """Tallies are the running totals of earlier formats, by opponent."""
        self.tallies = tallies
        self.results: dict[str, Result] = {}  # by the game's id
        self.ratings: dict[str, Rating] = {}  # after each game that had no aid
        self.losses_in_a_row = 0
        self.best_of_day: dict[int, Result] = {}  # the greatest win without aid on each day's board
        self._counts = Counter[tuple[Opponent, bool, bool, bool]]()

    def add(self, game_id: str, result: Result) -> None:
        if not result.aided:
            days = (result.time - latest.time) / DAY if (latest := self._latest_rated) else 0
            opponent = opponent_rating(result.opponent, result.strength)
            self.ratings[game_id] = after_a_game(self.rating or NEWCOMER, opponent, won=result.won, days_since=days)
        if result.day and result.is_plain_win:
            self.best_of_day[result.day] = max(self.best_of_day.get(result.day, result), result, key=_merit)
        self.results[game_id] = result
        self.losses_in_a_row = 0 if result.won else self.losses_in_a_row + 1
        self._counts[result.opponent, result.tallied, result.won, result.aided] += 1
        vars(self).pop("scores", None)

    def lacks(self, results: Mapping[str, Result]) -> list[str] | None:
        """The ids of those to add, in order. None if adding cannot lead to these results."""
        if not self.results.items() <= results.items():
            return None
        missing = sorted((one for one in results if one not in self.results), key=lambda one: results[one].time)
        latest = next(reversed(self.results.values()), None)
        return None if latest and missing and results[missing[0]].time <= latest.time else missing

    @cached_property
    def scores(self) -> dict[Opponent, Score]:
        """A tally holds the results that are marked as tallied, and also games of which no more is known."""

        def counted(opponent: Opponent, tallied: bool) -> Score:
            aided_wins, plain_wins, *losses = (
                self._counts[opponent, tallied, won, aided] for won in (True, False) for aided in (True, False)
            )
            return Score(plain_wins + aided_wins, sum(losses), aided_wins)

        def whole(opponent: Opponent) -> Score:
            parts = self.tallies.get(opponent, Score()), counted(opponent, True), counted(opponent, False)
            by_field = zip(*(vars(part).values() for part in parts), strict=True)
            return Score(*(max(tally, within) + since for tally, within, since in by_field))

        return {opponent: whole(opponent) for opponent in ENGINES}

    @property
    def rating(self) -> Rating | None:
        return next(reversed(self.ratings.values()), None)

    def rating_before(self, game_id: str) -> Rating | None:
        """Of a rated game. None for the first."""
        earlier = reversed(self.ratings)
        return self.ratings.get(next(earlier, "")) if game_id in earlier else None

    @property
    def _latest_rated(self) -> Result | None:
        return self.results[next(reversed(self.ratings))] if self.ratings else None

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

    def suggested_opponent(self, strength: int) -> Opponent:
        """The nearest to the rating, but a win leads a step up, and a loss one down at most. No step is passed over."""
        ceiling = above(self.best_beaten)
        if not ((rating := self.rating) and (latest := self._latest_rated)):
            return ceiling
        nearest = min(ENGINES, key=lambda opponent: abs(opponent_rating(opponent, strength) - rating.points))
        floor = above(latest.opponent) if latest.won else ENGINES[max(0, ENGINES.index(latest.opponent) - 1)]
        return min(max(nearest, floor, key=ENGINES.index), ceiling, key=ENGINES.index)


def above(opponent: Opponent | None) -> Opponent:
    """The next step of the ladder. There is none above the top, and the first is above nobody."""
    return ENGINES[min(ENGINES.index(opponent) + 1, len(ENGINES) - 1) if opponent else 0]


def _merit(win: Result) -> tuple[int, int]:
    return ENGINES.index(win.opponent), win.strength

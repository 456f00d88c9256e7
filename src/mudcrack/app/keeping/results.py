"""What a finished game adds to the person's record, and that record as it is read from their facts."""

from collections.abc import Mapping
from enum import Enum, auto

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.profile import Profile
from mudcrack.engine.budget import USUAL_STRENGTH
from mudcrack.engine.thinking import Pause, Thinking, finish
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Aid, Kind, Record
from mudcrack.progress.board_of_the_day import day_of
from mudcrack.progress.career import Career
from mudcrack.progress.results import Result, Score

RESULT, TALLY = "result", "tally"


class Uncounted(Enum):
    """Why a game against an engine leaves no result."""

    BROUGHT = auto()
    SET_UP = auto()
    TAKEN_BACK = auto()


class _Latest:
    """The career that was last asked for. It is most often asked for again, or with one result more."""

    def __init__(self) -> None:
        self._career = Career({})
        self._results: Mapping[str, Result] = {}

    def following(self, results: Mapping[str, Result], tallies: Mapping[str, Score]) -> Thinking[Career]:
        career = self._career
        if results is self._results and tallies is career.tallies:
            return career
        if (missing := career.lacks(results)) is None or tallies is not career.tallies:
            career = Career(tallies)
            missing = career.lacks(results) or []
        self._career, self._results = Career({}), {}  # whoever asks between two slices begins afresh
        for game_id in missing:
            career.add(game_id, results[game_id])
            yield Pause.TIME
        self._career, self._results = career, results
        return career


_latest = _Latest()


def read_career(profile: Profile) -> Thinking[Career]:
    return _latest.following(profile.facts(RESULT, Result).all(), profile.facts(TALLY, Score).all())


def career_of(profile: Profile) -> Career:
    return finish(read_career(profile))


def suggested_opponent(profile: Profile) -> Opponent:
    return career_of(profile).suggested_opponent(profile.preferences.strength)


def why_uncounted(record: Record) -> Uncounted | None:
    if not record.setup.is_usual:
        return Uncounted.SET_UP
    if record.brought:
        return Uncounted.BROUGHT
    return Uncounted.TAKEN_BACK if Aid.UNDO in record.aids else None


def count_result(profile: Profile, kept: KeptGame) -> None:
    """Of a game that has just ended here."""
    record, results = kept.record, profile.facts(RESULT, Result)
    if record.kind is not Kind.ENGINE or why_uncounted(record) or kept.id in results:
        return
    won, aided = record.game.winner is record.person, bool(record.aids or record.setup.handicap.cells)
    # An earlier release did not note the Strength of the moves that were made under it.
    strength = record.strength or min(profile.preferences.strength, USUAL_STRENGTH)
    day = day_of(record.setup.board)
    results.add(kept.id, Result(kept.changed, record.opponent, won, aided, strength, day=day.toordinal() if day else 0))

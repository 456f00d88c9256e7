"""Which puzzle a place asks for."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import count

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.protocol.places import PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import PUZZLES
from mudcrack.errors import MudcrackError
from mudcrack.language import _
from mudcrack.progress.attempts import Standing
from mudcrack.progress.missed import OWN
from mudcrack.puzzles.collection import Collection

_collection_in = lru_cache(maxsize=1)(Collection)


def collection_of(session: Session) -> Collection:
    return _collection_in(session.engines.downloads.texts[PUZZLES])


def chosen(session: Session, place: PuzzlePlace) -> PuzzlePlace:
    """With its puzzle found, and a name that stays the same."""
    today, practice, collection = session.today.toordinal(), Practice(session.profile), collection_of(session)
    if place.puzzle:
        return replace(place, day=place.day or today)
    name = _name(practice, collection, place, today)
    if not name.startswith(OWN):
        number = collection.number(name)
        earlier = _earlier_attempts(practice, str(number), today)
        if not name.isdecimal():  # the day's puzzle goes on where it was left, so that leaving forgets no slip
            earlier = max(0, earlier - 1)
        return replace(place, name=name, number=number, puzzle=str(collection[number]), day=today, round=earlier)
    if not (missed := practice.missed_wins.get(name)):
        raise MudcrackError(_("that puzzle is no longer kept"))
    return replace(place, name=name, puzzle=missed.puzzle, day=today)


def failed_numbers(practice: Practice) -> list[int]:
    """Those that were not solved, and then those that needed help, each with the longest ago first."""
    standings = practice.standings()
    return [number for kind in (Standing.FAILED, Standing.HELPED) for number in standings if standings[number] is kind]


def _earlier_attempts(practice: Practice, puzzle: str, day: int) -> int:
    return next(earlier for earlier in count() if not practice.attempt(puzzle, day, earlier))


def _name(practice: Practice, collection: Collection, place: PuzzlePlace, today: int) -> str:
    daily = practice.days().get(today)
    if place.name == "today" or (place.name == "due" and not (daily and daily.solved)):
        return str(date.fromordinal(today))
    if place.name == "due" and (due := practice.due_wins(today)):
        return due[0]
    if place.name not in ("next", "due"):
        return place.name
    tried, grade = practice.standings(), practice.grade()
    numbers = collection.numbers(theme=place.theme, grade=place.grade) or collection.numbers()
    onwards = sorted(numbers, key=lambda number: number <= place.number)
    return str(
        min(
            onwards, key=lambda number: (number == place.number, number in tried, abs(collection.grade(number) - grade))
        )
    )

"""Brings in what release 1.0 stored. Its keys are only read, as a tab of that release may still be using them."""

from contextlib import suppress
from typing import NamedTuple

from mudcrack.app.keeping.kept import LAST_TIME, KeptGame, mark_of
from mudcrack.app.keeping.library import Library, catch_up
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.storage import IMPORTED, PREFERENCES, Fields, Storage
from mudcrack.app.terms import IRREGULAR, Terms
from mudcrack.board.seeds import REGULAR
from mudcrack.errors import MudcrackError
from mudcrack.game.link import read_link
from mudcrack.game.record import Record
from mudcrack.game.study import Study

_SETTINGS, _GAME, _TAB = "mudcrack-y:settings", "mudcrack-y:game:", "mudcrack-y:tab"


class OldGame(NamedTuple):
    record: Record
    ply: int  # fewer than its moves after Undo
    time: int


def import_settings(storage: Storage, profile: Profile) -> None:
    if PREFERENCES not in storage.values and (old := _fields(storage, _SETTINGS)):
        profile.prefer(**{name: old.get(name) for name in ("strength", "show_names", "confirm_taps")})
        profile.advance(knows_the_game=old.get("lesson_offered"), losses_in_a_row={"ginny": old.get("losses", 0)})


def old_terms(storage: Storage) -> Terms:
    old = _fields(storage, _SETTINGS)
    terms = Terms(shape=REGULAR if old.get("regular") is True else IRREGULAR)
    for name in ("colour", "size", "head_start", "two_people"):
        with suppress(MudcrackError):
            terms = terms.changed(name, old.get(name), terms.engine) if old.get(name) else terms
    return terms


def import_games(storage: Storage, library: Library) -> int:
    """Each is imported once, so one that is then deleted stays deleted. Returns how many could not be read."""
    imported, unreadable = storage.read(IMPORTED), 0
    present = {mark_of(key): key for key in storage.keys_under(_GAME)}
    # An old tab gives its game a new key with every move, and removes the last.
    moved_on = [game_id for mark, game_id in imported.items() if mark not in present]
    for mark in sorted(present.keys() - imported.keys()):
        imported[mark] = ""
        if not (old := _old_game(storage, present[mark])):
            unreadable += 1
            continue
        kept = KeptGame(f"v1-{mark}", Study([old.record]), old.time, old.time)
        if (earlier := library.find(old.record)) and earlier in moved_on:
            with suppress(MudcrackError):
                if catch_up(continued := library.open(earlier), old.record):
                    kept = continued
                    kept.changed = old.time
        if kept.begun:
            library.put(kept.id, kept.entry(sketch=""))
            imported[mark] = kept.id
    if imported:
        storage.write(IMPORTED, imported)
    return unreadable


def old_place(storage: Storage) -> OldGame | None:
    """This tab's game, or else the latest."""

    def time_of(key: str) -> int:
        time = _fields(storage, key).get("time")
        return time if type(time) is int else 0

    latest_first = sorted(storage.keys_under(_GAME), key=time_of, reverse=True)
    return next(filter(None, (_old_game(storage, key) for key in [_TAB, *latest_first])), None)


def _old_game(storage: Storage, key: str) -> OldGame | None:
    match _fields(storage, key):
        case {"link": str(text), "ply": int(ply), "time": int(time)} if 0 <= time < LAST_TIME:
            with suppress(MudcrackError):
                if (link := read_link(text)) and link.record:
                    return OldGame(link.record, max(0, ply), time)
    return None


def _fields(storage: Storage, key: str) -> Fields:
    fields = storage.read(key)
    return fields if fields.get("version") == 1 else {}

"""Brings in what formats 1 to 3 stored, and what their backups hold. No other module knows them.

The same stored text always becomes the same copy, so whatever is brought in twice is kept once.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from mudcrack.app.keeping.entry import LAST_TIME, Entry, line_mark, name_of_linked_board
from mudcrack.app.keeping.facts import add_fact
from mudcrack.app.keeping.kept import KeptGame, id_with_friend
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.receiving import Outcome, Receipt
from mudcrack.app.keeping.storage import FACT, PLACE, PREFERENCES, Fields, fields_in
from mudcrack.app.keeping.summary import Summary
from mudcrack.app.terms import IRREGULAR, Terms
from mudcrack.board.seeds import REGULAR
from mudcrack.engine.budget import USUAL_STRENGTH
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.copy import GAME, Contents, Copy
from mudcrack.game.identity.root_node import root_values, with_root
from mudcrack.game.identity.sgf import copy_of, write_copy
from mudcrack.game.identity.versions import ID, Edit, Version, mark_of
from mudcrack.game.link import LineLink, read_link
from mudcrack.game.opponents import ENGINES
from mudcrack.game.record import Aid, Kind, Record
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_syntax import Allowance, game_texts
from mudcrack.game.study import Study
from mudcrack.game.tree import SET_UP
from mudcrack.typed import ShapeError, as_json, parse

Value = TypeVar("Value")

BACKUP_FORMAT = 2
_ONE, _TWO, _THREE = "mudcrack-y:", "mudcrack-y:2:", "mudcrack-y:3:"
_LINKED_GAME, _GAME, _STUDY, _FACT = f"{_ONE}game:", f"{_TWO}game:", f"{_THREE}study:", f"{_THREE}fact:"
_SETTINGS, _TAB, _PLACE, _UNSAVED = f"{_ONE}settings", f"{_ONE}tab", f"{_TWO}tab:place", f"{_THREE}own:unsaved"
_TIME = re.compile(r'"(?:changed|time)": ?(\d{1,14})\b')
_UNFINISHED = re.compile(r'"finished": ?false')
_BROUGHT_IN_AT_ONCE = 8  # the latest; the rest follow while the page is idle


@dataclass(frozen=True)
class _OldEntry:
    """Of formats 2 and 3."""

    changed: int
    created: int
    mine: bool
    is_study: bool
    sgf: str
    start: str  # the board's link, the terms, and any invitation, with spaces between
    moves: list[str]
    finished: bool
    sketch: str
    summary: object = None  # from format 3 on
    revisions: str = ""  # a mark for this text, and for the last few that it was made from


class _LinkedGame(NamedTuple):
    """Of format 1."""

    record: Record
    ply: int  # fewer than its moves after Undo
    time: int


def values_in_backup(backup: Fields) -> dict[str, str]:
    prefixes = {"games": _GAME, "studies": _STUDY, "facts": _FACT}
    values = {prefix + name: value for part, prefix in prefixes.items() for name, value in backup.get(part, {}).items()}
    return {key: json.dumps(value) for key, value in (values | {f"{_TWO}progress": backup.get("progress")}).items()}


class Upgrade:
    def __init__(self, library: Library, profile: Profile, values: Mapping[str, str]) -> None:
        self._library, self._profile, self._storage, self._values = library, profile, library.storage, dict(values)
        self.unreadable = 0
        self.terms = self._terms()
        self._imported = self._read(f"{_TWO}imported")  # the games of format 1 that format 2 had brought in
        self._new_ids: dict[str, str] = {}
        for key, text in self._read(_UNSAVED).items():  # the browser had refused these
            if isinstance(text, str):
                self._values[f"{key} " if key.startswith((_GAME, _STUDY)) and key in values else key] = text
        self._games = sorted(filter(_is_game, self._values), key=self._urgency, reverse=True)

    def start(self, address: str) -> None:
        """What the first screen needs. It, and then `go_on`, take out of storage what they have brought in."""
        for _ in self._bring_in_person():
            pass
        for key in self._games[:_BROUGHT_IN_AT_ONCE]:
            self._move(key)
        if PLACE not in self._storage.values or _PLACE in self._values or _TAB in self._values:
            with suppress(MudcrackError):
                self._storage.write(PLACE, self._place() or self._first_place(address) or self._storage.read(PLACE))
        for key in self._values:
            if not _is_game(key) and not (key.endswith(("imported", "unsaved")) and self._games[_BROUGHT_IN_AT_ONCE:]):
                self._storage.write(key, None)

    def go_on(self) -> Thinking[None]:
        for key in self._games[_BROUGHT_IN_AT_ONCE:]:
            yield Pause.TIME
            self._move(key)
        for key in (f"{_TWO}imported", _UNSAVED):
            self._storage.write(key, None)

    def restore(self) -> Iterator[Receipt | None]:
        yield from self._bring_in_person()
        for key in self._games:
            yield self._bring_in_game(key, is_asked_for=True)

    def _read(self, key: str) -> Fields:
        return fields_in(self._values.get(key))

    # The person

    def _bring_in_person(self) -> Iterator[None]:
        settings, old = self._read(_SETTINGS), self._read(f"{_TWO}progress") | self._read(f"{_THREE}progress")
        first = {name: settings[name] for name in ("strength", "show_names", "confirm_taps") if name in settings}
        preferences = first | self._read(f"{_TWO}preferences") | self._read(f"{_THREE}preferences")
        self._profile.prefer(**preferences | self._storage.read(PREFERENCES))
        self._profile.join_progress({"knows_the_game": settings.get("lesson_offered")} | old)
        for name, fact in _facts_in_counters(old).items():
            add_fact(self._storage, name, fact)
        for key in self._values:
            if key.startswith(_FACT) and (fact := self._read(key)):
                name = key.removeprefix(_FACT)
                add_fact(self._storage, name, fact | {"tallied": True} if name.startswith("result:") else fact)
                yield

    def _terms(self) -> Terms:
        old = self._read(_SETTINGS)
        terms = Terms(shape=REGULAR if old.get("regular") is True else IRREGULAR)
        for name in ("colour", "size", "head_start", "two_people"):
            with suppress(MudcrackError):
                terms = terms.changed(name, old.get(name), terms.engine) if old.get(name) else terms
        return terms

    # Games

    def _urgency(self, key: str) -> tuple[bool, bool, int]:
        text, place = self._values[key], self._values.get(_PLACE, "")
        awaits_a_link = "FRIEND[" in text and bool(_UNFINISHED.search(text))
        return f'"{_old_id(key)}"' in place, awaits_a_link, int(time[1]) if (time := _TIME.search(text)) else 0

    def _move(self, key: str) -> None:
        unreadable = self.unreadable
        self._bring_in_game(key)
        if self.unreadable == unreadable:
            self._storage.write(key, None)

    def _bring_in_game(self, key: str, *, is_asked_for: bool = False) -> Receipt | None:
        old_id, fields = _old_id(key), self._read(key)
        try:
            if not key.startswith(_LINKED_GAME):
                copy, entry = _converted(old_id, fields)
            elif mark_of(key) in self._imported or not (kept := _kept(old_id, _linked_game(fields))).begun:
                return None
            else:
                copy, entry = kept.copy, kept.entry()
        except MudcrackError:
            self.unreadable += 1
            return None
        copy = self._identified(copy, entry)
        receipt = self._library.receive(copy.id, replace(entry, sgf=write_copy(copy)), is_asked_for=is_asked_for)
        self._new_ids[old_id] = receipt.id
        if all(f"{FACT}result:{name}" not in self._storage.values for name in (old_id, receipt.id)) and (
            result := _result(entry)
        ):
            add_fact(self._storage, f"result:{receipt.id}", result)
        return receipt if receipt.outcome is not Outcome.EARLIER else receipt._replace(outcome=Outcome.SAME)

    def _identified(self, copy: Copy, entry: Entry) -> Copy:
        """Format 2 gave a game a new id at each restore, and kept its time of birth. Format 3 knew six revisions."""
        library = self._library
        if entry.kind is not Kind.FRIEND and not library.entry(copy.id):
            born = (entry.created, entry.board, entry.kind)
            for game_id, twin in library.entries(
                lambda card: card.created == born[0] and (card.board, card.kind) == born[1:]
            ):
                if not (twin.finished and entry.finished and twin.line != entry.line):
                    copy = copy._replace(id=game_id)
        if copy.is_study and (own := library.entry(copy.id)):
            with suppress(MudcrackError):
                ours = own.copy()
                if not (ours.version.has_seen(copy.ordered) or copy.version.has_seen(*ours.edits.values())):
                    return ours if ours.says_the_same(copy) else copy.aside(str(copy.ordered))
        return copy

    # The place

    def _place(self) -> Fields | None:
        if not (old := self._read(_PLACE)):
            return None
        game, view, draft = str(old.get("game")), old.get("view"), None
        if isinstance(old.get("draft"), dict):  # nobody had begun it, or storage was full
            copy, entry = _converted(game, old["draft"])
            if (stored := self._library.entry(copy.id)) and stored.changed < entry.changed:
                later = copy._replace(version=copy.version.after(*stored.copy().version.latest))
                self._library.receive(copy.id, replace(entry, sgf=write_copy(later)))
            self._new_ids[game], draft = copy.id, as_json(entry)
        game = self._new_ids.get(game, game)
        view = self._view(view, game) if isinstance(view, dict) else None
        left = str(old.get("left_unfinished", ""))
        return old | {"game": game, "draft": draft, "view": view, "left_unfinished": self._new_ids.get(left, left)}

    def _view(self, old: Fields, game: str) -> Fields:
        match old:
            case {"mode": "lesson"}:  # its steps are others now, and each knows which it has taken over
                if not old.get("back"):
                    self._profile.advance(lesson=(old.get("chapter", "groups"), old.get("step", 0)), bookmark="")
                return {"mode": "lesson"}
            case {"apart": {"sgf": str(draft)}}:
                return old | {"draft": draft}
            case {"mode": "pupil", "attempt": [list(line), *_]}:
                old |= {"answering": {"line": line}}
        studied = self._library.entry(game)  # in format 2, a study could be the game in play
        shown = str(old.get("id") or (game if studied and studied.is_study else ""))
        return old | ({"id": self._new_ids.get(shown, shown)} if shown else {})

    def _first_place(self, address: str) -> Fields | None:
        """Of format 1: this tab's game, or else the latest. Its address showed that game, perhaps after Undo."""
        keys = [key for key in (_TAB, *self._games) if key in self._values and key.startswith((_TAB, _LINKED_GAME))]
        if not keys or PLACE in self._storage.values:
            return None
        fields = self._read(keys[0])
        old = _linked_game(fields)
        kept = _kept(_old_id(_LINKED_GAME + fields["link"]), old)
        is_shown = fields["link"].startswith(address.removeprefix("#")) and "moves=" in address
        view = {"mode": "play", "path": old.record.head.path()[: old.ply]}
        return {
            "address": address.removeprefix("#") * is_shown,
            "game": kept.id,
            "draft": as_json(kept.entry()),
            "view": view,
        }


def _is_game(key: str) -> bool:
    return key.startswith((_LINKED_GAME, _GAME, _STUDY))


def _old_id(key: str) -> str:
    return f"v1-{mark_of(key)}" if key.startswith(_LINKED_GAME) else key.split(":", 3)[-1].strip()


def _linked_game(fields: Fields) -> _LinkedGame:
    match fields:
        case {"version": 1, "link": str(text), "ply": int(ply), "time": int(time)} if 0 <= time < LAST_TIME:
            if isinstance(link := read_link(text), LineLink):
                return _LinkedGame(link.record, max(0, ply), time)
    raise ShapeError("it is no game of format 1")


def _kept(game_id: str, old: _LinkedGame) -> KeptGame:
    study = Study([old.record])
    return KeptGame(_with_identity(copy_of(study), game_id, [game_id[-8:]]), study, old.time, old.time)


def _converted(old_id: str, fields: Fields) -> tuple[Copy, Entry]:
    """An entry of format 3 has all that a new one needs, so its boards, which are slow to make, are not made."""
    old = parse(_OldEntry, fields)
    if not (0 <= old.changed < LAST_TIME and 0 <= old.created < LAST_TIME):
        raise ShapeError("it has no date")
    board, invitation = name_of_linked_board(old.start.partition(" ")[0]), old.start.split(" ", 2)[-1]
    game_id = (
        id_with_friend(invitation)
        if invitation and not old.is_study
        else old_id
        if ID.fullmatch(old_id)
        else mark_of(old_id)
    )
    marks = re.findall(r"\b[0-9a-f]{8}\b", old.revisions) or [mark_of(old.sgf)]
    with suppress(ShapeError, KeyError, ValueError):
        if "MOREAIDS" not in old.sgf:
            summary, games = parse(Summary, old.summary), list(game_texts(old.sgf, Allowance(old.sgf)))
            summary = summary._replace(
                moves=sum(not step.startswith(SET_UP) for step in old.moves[summary.head_start :])
            )
            facts, is_study = root_values(games[0]), old.is_study or len(games) > 1
            texts = {str(at): with_root(game, ["STUDY"]).strip() + "\n" for at, game in enumerate(games)}
            copy = _with_identity(Copy("", is_study, Contents(facts.get("STUDY", ""), texts)), game_id, marks)
            listed = (
                Kind.STUDY if is_study else Kind(facts["KIND"]),
                old.mine,
                old.finished,
                board,
                line_mark(board, old.moves),
            )
            if games[-1].rstrip().endswith(")"):
                return copy, Entry(old.changed, old.created, 0, *listed, write_copy(copy), summary, old.sketch)
    study = read_study(old.sgf)
    study.chapters[0].is_study = old.is_study  # the SGF of format 2 does not say
    copy = _with_identity(copy_of(study), game_id, marks)
    return copy, KeptGame(copy, study, old.created, old.changed, old.mine).entry(old.sketch)


def _with_identity(copy: Copy, game_id: str, marks: list[str]) -> Copy:
    """Each revision that it is known to have had stands for a replica that made one edit."""
    last, *earlier = (Edit(mark, 1) for mark in marks)
    texts = {f"c{at}" if copy.is_study else GAME: text for at, text in enumerate(copy.contents.chapters.values())}
    edits = dict.fromkeys(texts if copy.is_study else (), last)
    return Copy(
        game_id, copy.is_study, Contents(copy.contents.title, texts), Version().after(last, *earlier), edits, last, last
    )


def _result(entry: Entry) -> Fields | None:
    """As the releases that kept only counters counted it."""
    game = entry.summary
    if not (entry.mine and entry.finished and entry.kind is Kind.ENGINE) or game.set_up or Aid.UNDO in game.aids:
        return None
    won, aided = game.winner is game.person, bool(game.aids or game.head_start)
    facts = {"time": entry.changed, "opponent": str(game.opponent), "won": won, "aided": aided}
    return facts | {"strength": USUAL_STRENGTH, "tallied": True}


def _facts_in_counters(progress: Fields) -> dict[str, Fields]:
    def field(name: str, kind: type[Value]) -> Value:
        with suppress(ShapeError):
            return parse(kind, progress.get(name))
        return kind()

    counters = {name: field(name, dict[str, int]) for name in ("wins", "losses", "aided_wins")}
    tallies = {
        f"tally:{opponent}": {name: counts.get(opponent, 0) for name, counts in counters.items()}
        for opponent in ENGINES
    }
    facts: dict[str, Fields] = {name: tally for name, tally in tallies.items() if any(tally.values())}
    if (days := field("streak", int)) > 0:
        facts[f"streak:{field('streak_day', int)}"] = {"days": days}
    skill, solved = field("puzzle_skill", int), field("solved", list[int])
    if solved or skill:
        facts["solved:earlier"] = {
            "skill": skill,
            "puzzles": dict.fromkeys(map(str, solved), True),
        }
    return facts

"""The kept games and studies. None is ever dropped, but by the person.

There may be thousands. So they stay as the texts that were stored, and only the few that are wanted are parsed.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from mudcrack.app.keeping.entry import Card, Entry, board_name
from mudcrack.app.keeping.kept import KeptGame, id_with_friend
from mudcrack.app.keeping.receiving import Outcome, Receipt, join
from mudcrack.app.keeping.storage import GAME, Storage, fields_in, text_of
from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.copy import Contents, Copy
from mudcrack.game.identity.sgf import copy_of, require_readable, write_copy
from mudcrack.game.identity.versions import Edit, Version
from mudcrack.game.record import Kind, Record
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.typed import as_json

DAYS_IN_THE_BIN = 30
_MINUTE, _DAY = 60_000, 24 * 60 * 60_000
_LOOKALIKES_OPENED = 20  # an equal beyond them is kept twice, which is harmless


class Library:
    def __init__(self, storage: Storage, clock: Callable[[], float], rng: Random) -> None:
        self.storage, self._clock, self._rng = storage, clock, rng
        self.has_kept_both = False  # of two versions, since the person was last told so
        self._last_edits: dict[str, Edit] = {}  # that this tab made, by id
        self._last_time = 0

    def __contains__(self, game_id: str) -> bool:
        return (entry := self.entry(game_id)) is not None and not entry.deleted

    def new(self, content: Record | Study | Copy, *, mine: bool = True, is_study: bool = False) -> KeptGame:
        """It is stored once it is saved. A copy keeps any id that it has."""
        if isinstance(content, Copy):
            copy, study = content, content.study()
        else:
            study = content if isinstance(content, Study) else Study([content])
            study.chapters[0].is_study |= is_study
            copy = copy_of(study)
        invitation, now = "" if copy.is_study else study.chapters[0].invitation, self.now()
        game_id = id_with_friend(invitation) if invitation else copy.id or f"{self._rng.getrandbits(48):012x}"
        return KeptGame(copy._replace(id=game_id), study, now, now, mine)

    def now(self) -> int:
        """Never the same twice, so that the order of games is the order of play."""
        self._last_time = max(self._last_time + 1, int(self._clock() * 1000))
        return self._last_time

    # Reading

    def entry(self, game_id: str) -> Entry | None:
        return self.storage.parsed(GAME + game_id, Entry.parse)

    def open(self, game_id: str) -> KeptGame:
        if not (entry := self.entry(game_id)) or entry.deleted:
            raise MudcrackError(_("that game is no longer kept"))
        try:
            kept = KeptGame.of(entry)
        except MudcrackError as error:
            raise MudcrackError(_("that game cannot be opened, and is left as it is: {cause}", cause=error)) from None
        kept.copy = kept.copy._replace(id=game_id)
        return kept

    def has_overtaken(self, kept: KeptGame) -> bool:
        """Whether another tab, a file or a link has changed what is stored since this was read."""
        return (entry := self.entry(kept.id)) is not None and not entry.deleted and entry.sgf != kept.basis

    # Writing

    def save(self, kept: KeptGame, contents: Contents | None = None, seen: Version | None = None) -> None:
        """It refuses what it could not open again, and then changes nothing. `seen` is what a link has shown."""
        contents, before, stored = contents or kept.contents(), kept.copy, self.entry(kept.id)
        copy = before.revised(contents, self._replica(before))
        made = copy
        copy = copy._replace(version=copy.version.after(*seen.latest)) if seen else copy
        entry = kept.entry(kept.sketch(), copy)
        require_readable(entry.sgf, [*{*contents.chapters.values()} - {*before.contents.chapters.values()}])
        if stored and stored.sgf == kept.basis:
            self._put(kept.id, entry)
        else:
            self.receive(kept.id, entry)
        self._made(made, before)
        kept.copy, kept.basis = copy, entry.sgf

    def receive(self, game_id: str, arrived: Entry, *, is_asked_for: bool = False) -> Receipt:
        """Every copy comes by this: from a link, a file, a backup, another tab, or an edit of an earlier one.

        What has been deleted comes back only if the copy has something new, or the person has asked for it.
        """
        if GAME + game_id not in self.storage.values:
            self._put(game_id, arrived)
            return Receipt(game_id, Outcome.NEW)
        try:
            if not (own := self.entry(game_id)):
                raise MudcrackError(_("that game is no longer kept"))
            if is_asked_for and own.kind is Kind.FRIEND and own.summary.person is not arrived.summary.person:
                return self._receive_beside(arrived, "the friend's own")
            entry, outcome, aside, keeps_both = join(own, arrived)
        except MudcrackError:  # what is here is damaged, and is left as it is
            return self._receive_beside(arrived, self.storage.values[GAME + game_id])
        self._put(game_id, entry)
        self.has_kept_both |= keeps_both
        if aside:
            self.receive(*aside)
        if own.deleted and is_asked_for:
            self.undelete(game_id)
            return Receipt(game_id, Outcome.EARLIER if outcome is Outcome.EARLIER else Outcome.NEW)
        return Receipt(game_id, outcome)

    def _receive_beside(self, arrived: Entry, why: str) -> Receipt:
        beside = arrived.copy().aside(why)
        return self.receive(beside.id, replace(arrived, sgf=write_copy(beside)))

    def delete(self, game_id: str) -> None:
        self._set_deleted(game_id, self.now())

    def undelete(self, game_id: str) -> None:
        self._set_deleted(game_id, 0)

    def empty_the_bin(self, *, needs_room: bool = False) -> None:
        """Even for room, not of what may have been deleted by a slip just now."""
        last = self.now() - (_MINUTE if needs_room else DAYS_IN_THE_BIN * _DAY)
        for game_id in [game_id for game_id, card in self.cards().items() if card and 0 < card.deleted <= last]:
            self.storage.write(GAME + game_id, None)

    def draw_sketch(self, game_id: str) -> None:
        kept, entry = self.open(game_id), self.entry(game_id)
        assert entry
        self._put(game_id, replace(entry, sketch=kept.sketch()))

    def _set_deleted(self, game_id: str, time: int) -> None:
        """It is an edit, so a copy from before it changes nothing."""
        if (entry := self.entry(game_id)) and bool(entry.deleted) is not bool(time):
            with suppress(MudcrackError):  # one that is damaged can be deleted too
                copy = entry.copy()
                entry = replace(entry, sgf=write_copy(self._made(copy.touched(self._replica(copy)), copy)))
            self._put(game_id, replace(entry, deleted=time))

    def _put(self, game_id: str, entry: Entry) -> None:
        self.storage.write(GAME + game_id, as_json(entry))

    def _replica(self, copy: Copy) -> str:
        """A new one, unless the copy follows from this tab's last edit: no two edits may have one name."""
        last = self._last_edits.get(copy.id)
        return last.replica if last and copy.version.has_seen(last) else f"{self._rng.getrandbits(32):x}"

    def _made(self, copy: Copy, before: Copy) -> Copy:
        for edit in {*copy.version.latest} - {*before.version.latest}:
            self._last_edits[copy.id] = edit
        return copy

    # Finding

    def cards(self) -> dict[str, Card | None]:
        """The index of all that is stored, by id. None for what cannot be read."""
        return self.storage.index(GAME, self._card)

    def _card(self, text: str) -> Card | None:
        if card := Card.of(text):
            return card
        return Card.of(text_of(as_json(entry))) if (entry := Entry.parse(fields_in(text))) else None

    def ids(self) -> list[str]:
        return [game_id for game_id, card in self.cards().items() if not (card and card.deleted)]

    def entries(self, wanted: Callable[[Card], object] = bool, *, deleted: bool = False) -> Iterator[tuple[str, Entry]]:
        """The latest first. Each is parsed when it is reached."""
        cards = self.cards().items()
        found = [
            (card.deleted or card.changed, key)
            for key, card in cards
            if card and bool(card.deleted) is deleted and wanted(card)
        ]
        return ((game_id, entry) for _time, game_id in sorted(found, reverse=True) if (entry := self.entry(game_id)))

    def unfinished(self, *, with_friend: bool) -> Iterator[tuple[str, Entry]]:
        """The person's own games."""
        kinds = (Kind.FRIEND,) if with_friend else (Kind.ENGINE, Kind.PEOPLE)
        return self.entries(lambda card: card.is_open and card.kind in kinds)

    def unfinished_on(self, board: Board) -> str | None:
        name = board_name(board)
        on_it = self.entries(lambda card: card.board == name and card.is_open and card.kind != Kind.STUDY)
        return next((game_id for game_id, _entry in on_it), None)

    def studies(self) -> Iterator[tuple[str, Entry]]:
        """The person's own."""
        return (found for found in self.entries(lambda card: card.kind == Kind.STUDY) if found[1].mine)

    def with_line(self, kind: Kind, *marks: str) -> Iterator[KeptGame]:
        """Those whose play stands at the end of one of these lines."""
        lines = set(marks)
        for game_id, _entry in islice(
            self.entries(lambda card: card.line in lines and card.kind == kind), _LOOKALIKES_OPENED
        ):
            with suppress(MudcrackError):
                yield self.open(game_id)

"""All the games and the person's progress as one file, which a release of format 2 can restore too."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from mudcrack.app.keeping.copies import absorb
from mudcrack.app.keeping.facts import add_fact
from mudcrack.app.keeping.kept import Entry
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.storage import FACT, FORMAT, GAME, REVIEW, STUDY, Fields, Storage
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_syntax import Allowance, game_trees
from mudcrack.language import _, ngettext, sentences

MARK = "mudcrack-y-backup"
MAX_BACKUP_BYTES = 128 << 20  # about 150,000 games
_PARTS = {"games": GAME, "studies": STUDY, "facts": FACT, "reviews": REVIEW}
# Replaying a game takes thirty times as long as parsing its SGF, which already shows one that is cut short.
_MOST_REPLAYED = 100


def write_backup(storage: Storage, profile: Profile) -> str:
    parts = {
        name: {key.removeprefix(prefix): storage.read(key) for key in storage.keys_under(prefix)}
        for name, prefix in _PARTS.items()
    }
    text = json.dumps({MARK: FORMAT, **parts, "progress": profile.saved_progress()}, separators=(",", ":"))
    if len(text) > MAX_BACKUP_BYTES:
        raise MudcrackError(_("there are too many games for one file: delete some, and try again"))
    return text


@dataclass(eq=False)
class Restoring:
    """Adds a backup to what is kept, and loses none of either."""

    library: Library
    profile: Profile
    backup: Fields
    restored: set[str] = field(default_factory=set)  # the games that are new here, or have gained something
    present: int = 0
    damaged: int = 0
    progress_grew: bool = False

    def __post_init__(self) -> None:
        version = self.backup[MARK]
        if type(version) is not int or not all(isinstance(self._part(name), dict) for name in (*_PARTS, "progress")):
            raise MudcrackError(_("this backup is damaged or cut short"))
        if version != FORMAT:
            raise MudcrackError(_("this backup is from a later release"))

    def run(self) -> Thinking[None]:
        yield from self._restore_progress()
        yield from self._restore_games()
        self._restore_reviews()
        self.backup = {}

    def report(self) -> str:
        """A game counts once the browser has taken it."""
        library = self.library
        refused = sum(library.key(game_id) in library.storage.refused for game_id in self.restored)
        stored, present, damaged = len(self.restored) - refused, self.present, self.damaged
        said = [
            stored and ngettext("Restored {count} game.", "Restored {count} games.", stored),
            refused
            and ngettext("There is no room to keep {count} game.", "There is no room to keep {count} games.", refused),
            damaged and ngettext("{count} game in it is damaged.", "{count} games in it are damaged.", damaged),
            present and ngettext("{count} game was already here.", "{count} games were already here.", present),
            self.progress_grew and library.storage.works and _("Your progress is restored."),
        ]
        return sentences(*(text for text in said if isinstance(text, str))) or _("This backup holds nothing new.")

    def _part(self, name: str) -> Fields:
        part: Fields = self.backup.get(name, {})
        return part

    def _restore_progress(self) -> Thinking[None]:
        storage, before = self.library.storage, self.profile.saved_progress()
        self.profile.join_progress(self._part("progress"))
        self.progress_grew = self.profile.saved_progress() != before
        for name, fact in self._part("facts").items():
            if isinstance(fact, dict):
                known = storage.values.get(FACT + name)
                add_fact(storage, name, fact)
                self.progress_grew |= storage.values[FACT + name] != known
            yield Pause.TIME

    def _restore_games(self) -> Thinking[None]:
        library, copies = self.library, defaultdict[object, list[str]](list)
        for game_id in sorted(library.ids()):
            if entry := library.entry(game_id):
                copies[_identity(entry)].append(game_id)
            yield Pause.TIME
        met = set()
        for number, (game_id, fields) in enumerate([*self._part("studies").items(), *self._part("games").items()]):
            yield Pause.TIME
            entry = Entry.parse(fields) if isinstance(fields, dict) else None
            if not (entry and _is_whole(entry, replay=number < _MOST_REPLAYED)):
                self.damaged += 1
                continue
            alike = copies[_identity(entry)]
            first, *others = [key for key in alike if key == game_id or self._is_copy(key, entry)] or [game_id]
            if gained := absorb(library, first, fields):
                self.restored.add(gained)
            for copy in others:
                self._fold(copy, first)
            alike[:] = [key for key in dict.fromkeys([*alike, gained or first]) if key in library]
            met.add(gained or first)
        self.present = len(met - self.restored)

    def _restore_reviews(self) -> None:
        """Tabs of format 2 show them."""
        storage = self.library.storage
        for game_id, review in self._part("reviews").items():
            if isinstance(review, dict) and game_id in self.library and REVIEW + game_id not in storage.values:
                storage.write(REVIEW + game_id, review)

    def _is_copy(self, game_id: str, other: Entry) -> bool:
        """Of two that began as one. If each has come to an end of its own, they are two games."""
        own = self.library.entry(game_id)
        return own is not None and not (own.finished and other.finished and own.moves != other.moves)

    def _fold(self, copy: str, into: str) -> None:
        """Format 2 made a copy of a game at each restore."""
        library = self.library
        with suppress(MudcrackError):  # one that is damaged is left as it is
            library.open(into)
            if self._is_copy(into, library.open(copy).entry("")):
                absorb(library, into, library.storage.read(library.key(copy)))
                library.delete(copy)
                self.restored.discard(copy)


def _identity(entry: Entry) -> object:
    """What all the copies of a game share, whatever their ids. Each device creates a game with a friend anew."""
    return entry.start, entry.is_study, 0 if entry.invitation and not entry.is_study else entry.created


def _is_whole(entry: Entry, *, replay: bool) -> bool:
    try:
        return bool(read_study(entry.sgf) if replay else list(game_trees(entry.sgf, Allowance(entry.sgf))))
    except MudcrackError:
        return False

"""All the games and the person's progress as one file. It may be large, so it is written and read in slices."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.facts import add_fact
from mudcrack.app.keeping.large_json import parse_in_slices
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.receiving import Outcome, Receipt
from mudcrack.app.keeping.storage import EARLIER, FACT, FORMAT, GAME, PROGRESS, Fields, fields_in, text_of
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.sgf import is_sealed
from mudcrack.language import _, ngettext, sentences

MARK = "mudcrack-y-backup"
MAX_BACKUP_BYTES = 128 << 20  # about 150,000 games
_UNREAD = "unread"  # stored texts that are damaged, or that an earlier release left and are not yet brought in
_PARTS = ("games", "studies", "facts", "progress", _UNREAD)


def write_backup(library: Library) -> Thinking[str]:
    storage = library.storage
    parts: dict[str, list[str]] = {"games": [], "facts": [], _UNREAD: []}
    for key, text in storage.values.copy().items():
        yield Pause.TIME
        part, prefix = ("games", GAME) if key.startswith(GAME) else ("facts", FACT)
        fields = fields_in(text) if key.startswith(prefix) else None
        if fields and not fields.get("deleted"):
            parts[part].append(f"{json.dumps(key.removeprefix(prefix))}:{text}")
        elif fields == {} or (key.startswith(EARLIER) and ":tab" not in key):
            parts[_UNREAD].append(f"{json.dumps(key)}:{json.dumps(text)}")
    pieces = [
        f'{{"{MARK}":{FORMAT},"whole":{json.dumps(storage.is_whole)},"progress":{text_of(storage.read(PROGRESS))}'
    ]
    for name, members in parts.items():
        pieces += [f',"{name}":{{', ",".join(members), "}"]
    if sum(map(len, pieces)) >= MAX_BACKUP_BYTES:
        raise MudcrackError(_("there are too many games for one file: delete some, and try again"))
    yield Pause.TIME
    return "".join([*pieces, "}"])


@dataclass(eq=False)
class Restoring:
    """Adds a backup to what is kept, and loses none of either."""

    library: Library
    profile: Profile
    text: str
    receipts: dict[str, Outcome] = field(default_factory=dict)
    damaged: int = 0
    progress_grew: bool = False
    was_whole: bool = True

    def run(self) -> Thinking[None]:
        from mudcrack.app.keeping.earlier_formats import BACKUP_FORMAT, Upgrade, values_in_backup

        text, self.text = self.text, ""
        backup = yield from _parsed(text)
        version, parts = backup.pop(MARK, None), [part for name, part in backup.items() if name in _PARTS]
        if type(version) is not int or not all(isinstance(part, dict) for part in parts):
            raise _damaged()
        if version not in (BACKUP_FORMAT, FORMAT):
            raise MudcrackError(_("this backup is from a later release"))
        self.was_whole, before = backup.get("whole") is not False, self._progress()
        if version == FORMAT:
            yield from self._restore(backup)
        earlier = values_in_backup(backup) if version == BACKUP_FORMAT else backup.get(_UNREAD, {})
        upgrade = Upgrade(
            self.library, self.profile, {key: text for key, text in earlier.items() if isinstance(text, str)}
        )
        for receipt in upgrade.restore():
            self._count(receipt)
            yield Pause.TIME
        self.damaged += upgrade.unreadable + sum(key.startswith(GAME) for key in earlier)
        self.progress_grew = self._progress() != before

    def doing(self) -> str:
        return _("Restoring…")

    def report(self) -> str:
        """A game counts once the browser has taken it."""
        storage = self.library.storage
        gained = [game_id for game_id, outcome in self.receipts.items() if outcome in (Outcome.NEW, Outcome.GAINED)]
        refused = len(storage.refused.intersection(GAME + game_id for game_id in gained))
        stored, present, damaged = len(gained) - refused, len(self.receipts) - len(gained), self.damaged
        said = [
            stored and ngettext("Restored {count} game.", "Restored {count} games.", stored),
            refused
            and ngettext("There is no room to keep {count} game.", "There is no room to keep {count} games.", refused),
            damaged and ngettext("{count} game in it is damaged.", "{count} games in it are damaged.", damaged),
            present and ngettext("{count} game was already here.", "{count} games were already here.", present),
            self.progress_grew and storage.works and _("Your progress is restored."),
            not self.was_whole and _("Some games could not be read when this backup was made, and are not in it."),
        ]
        return sentences(*(text for text in said if isinstance(text, str))) or _("This backup holds nothing new.")

    def _restore(self, backup: Fields) -> Thinking[None]:
        self.profile.join_progress(backup.get("progress", {}))
        for name, fact in backup.get("facts", {}).items():
            yield Pause.TIME
            if isinstance(fact, dict):
                add_fact(self.library.storage, name, fact)
        for game_id, fields in backup.get("games", {}).items():
            yield Pause.TIME
            if (entry := Entry.parse(fields)) and is_sealed(entry.sgf, game_id):
                self._count(self.library.receive(game_id, entry, is_asked_for=True))
            else:
                self.damaged += 1

    def _progress(self) -> object:
        values = self.library.storage.values
        return self.profile.progress, {key: text for key, text in values.items() if key.startswith(FACT)}

    def _count(self, receipt: Receipt | None) -> None:
        if receipt and self.receipts.get(receipt.id) not in (Outcome.NEW, Outcome.GAINED):
            self.receipts[receipt.id] = receipt.outcome


def _parsed(text: str) -> Thinking[Fields]:
    with suppress(ValueError, RecursionError):
        if isinstance(backup := (yield from parse_in_slices(text)), dict):
            return backup
    raise _damaged()


def _damaged() -> MudcrackError:
    return MudcrackError(_("this backup is damaged or cut short"))

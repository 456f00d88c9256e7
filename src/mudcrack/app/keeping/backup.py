"""All the games and the person's progress as one file."""

import json

from mudcrack.app.keeping.kept import Entry
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.storage import FORMAT, GAME, REVIEW, Fields, Storage
from mudcrack.app.words import counted
from mudcrack.errors import MudcrackError

MARK = "mudcrack-y-backup"
MAX_BACKUP_BYTES = 16 << 20


def write_backup(storage: Storage, library: Library, profile: Profile) -> str:
    games = {game_id: storage.read(GAME + game_id) for game_id in library.ids()}
    reviews = {game_id: review for game_id in games if (review := storage.read(REVIEW + game_id))}
    return json.dumps({MARK: FORMAT, "games": games, "reviews": reviews, "progress": profile.saved_progress()})


def restore(backup: Fields, storage: Storage, library: Library, profile: Profile) -> str:
    """Adds to what is kept, and loses none of it. Returns what was done, in words."""
    games, reviews, progress = (backup.get(name, {}) for name in ("games", "reviews", "progress"))
    if type(backup[MARK]) is not int:
        raise MudcrackError("this backup is damaged: its version is not a number")
    if backup[MARK] != FORMAT:
        raise MudcrackError("this backup is from a later release")
    if not all(isinstance(part, dict) for part in (games, reviews, progress)):
        raise MudcrackError("this backup is damaged: it has no list of games")
    known = {(entry.sgf, entry.created) for entry in library.entries().values()}
    added = damaged = 0
    for game_id, fields in games.items():
        if not (entry := Entry.parse(fields) if isinstance(fields, dict) else None):
            damaged += 1
            continue
        kept = library.entry(game_id)
        if (entry.sgf, entry.created) in known or (kept and _is_later(kept, entry)):
            continue
        key = game_id if game_id not in library or (kept and _is_later(entry, kept)) else library.new_id()
        library.put(key, entry)
        if isinstance(review := reviews.get(game_id), dict):
            storage.write(REVIEW + key, review)
        added += 1
    profile.join_progress(progress)
    report = f"Restored {counted(added, 'game')}, of {len(games):,} in the file."
    return report + (f" {damaged:,} could not be read." if damaged else "")


def _is_later(entry: Entry, other: Entry) -> bool:
    """Whether it is the same game played further, and the other has no study that would be lost."""
    continues = len(entry.moves) > len(other.moves) and entry.moves[: len(other.moves)] == other.moves
    return entry.start == other.start and continues and other.sgf.count("(") == 1 and "C[" not in other.sgf

"""Two copies of one game meet: from a backup, another tab, a file or an undone delete. Neither loses a line."""

from contextlib import suppress

from mudcrack.app.keeping.facts import joined
from mudcrack.app.keeping.kept import Entry, KeptGame, mark_of, played_moves
from mudcrack.app.keeping.library import Library, id_in, identifies
from mudcrack.app.keeping.storage import FACT, GAME, STUDY, Fields, fields_in
from mudcrack.errors import MudcrackError
from mudcrack.game.merge import merge_studies
from mudcrack.game.study import Study

_SURELY_HEARD = 60_000  # milliseconds after a write, by when a tab that is in use knows of it


def absorb(library: Library, game_id: str, fields: Fields) -> str | None:
    """Adds a stored entry to what is kept under the id. Gives the id of the game that gained by it, if one did."""
    if not (other := Entry.parse(fields)):
        return None
    if game_id not in library:
        library.put_fields(game_id, fields)
        return game_id
    own = library.entry(game_id)
    if own and (own.start == other.start or own.is_study):
        with suppress(MudcrackError):
            return game_id if _merge_into(library, game_id, own, other, fields) else None
    if own and own.sgf == other.sgf:
        return None
    # What is kept is damaged or is another game, and is left as it is. The same copy always gets the same new id.
    return absorb(library, f"{game_id}-{mark_of(other.sgf)}", fields)


def _merge_into(library: Library, game_id: str, own: Entry, other: Entry, fields: Fields) -> bool:
    key, gained = library.key(game_id), False
    if unknown := fields.keys() - library.storage.read(key).keys() - {*Entry._fields}:
        library.storage.amend(key, {name: fields[name] for name in unknown})
    if own.sgf != other.sgf:
        kept = library.open(game_id)
        other_is_later = (other.finished, other.changed, other.moves) > (own.finished, own.changed, own.moves)
        if gained := merge_studies(kept.study, KeptGame.of(game_id, other).study, other_is_later=other_is_later):
            kept.created, kept.changed = min(own.created, other.created), max(own.changed, other.changed)
            kept.mine |= other.mine
            sketches = (entry.sketch for entry in (own, other) if entry.moves == played_moves(kept.record.head))
            library.put(game_id, kept.entry(next(sketches, "")))
    return gained


def take_back(library: Library, stored: dict[str, str]) -> None:
    """Values that were deleted, or that the browser refused. Nothing newer in a game or a fact is written over."""
    storage = library.storage
    for key, text in stored.items():
        own, other = fields_in(storage.values.get(key)), fields_in(text)
        if key.startswith((GAME, STUDY)) and id_in(key) in library and not _replaces(other, own):
            absorb(library, id_in(key), other)
        elif key.startswith(FACT):
            storage.write(key, joined(own, other))
        else:
            storage.write_text(key, text)
        storage.write_again(key)


def hear(library: Library, key: str, text: str | None) -> None:
    """Another tab has stored this. If it had not heard of what this tab stored, both go into storage as one."""
    storage = library.storage
    if text == storage.values.get(key):
        return
    own, theirs = storage.read(key), fields_in(text)
    is_game = key.startswith((GAME, STUDY)) and Entry.parse(own) and (entry := Entry.parse(theirs))
    if is_game and _replaces(own, theirs) and not _replaces(theirs, own):
        storage.write_again(key)
        return
    storage.note(key, text)
    if key.startswith(FACT) and text and (both := joined(theirs, own)) != theirs:
        storage.write(key, both)
    elif is_game and entry and not _replaces(theirs, own):
        # A tab of format 2 does not say what it had heard of.
        long_ago = library.now() - library.saved_at.get(id_in(key), 0) > _SURELY_HEARD
        if entry.revisions or not long_ago:
            absorb(library, id_in(key), own)


def _replaces(fields: Fields, earlier: Fields) -> bool:
    one, other = Entry.parse(fields), Entry.parse(earlier)
    return bool(one and other and one.is_made_from(other))


def adopt(library: Library, study: Study, *, mine: bool) -> KeptGame:
    """Keeps what came in a file or a link. It joins the game or the study that it is a copy of, if that is kept."""
    arrived = library.new(study, mine=mine)
    entry = arrived.entry("")
    for game_id, own in library.with_start(arrived.record).items():
        if own.is_study is not entry.is_study or not (entry.is_study or _is_same_play(own, arrived)):
            continue
        with suppress(MudcrackError):
            kept = library.open(game_id)
            same_name = kept.study.name == study.name
            gained = merge_studies(kept.study, study)
            # Studies from one position are many. Those without a name are the same only if they say the same.
            if not entry.is_study or (same_name and (study.name or (own.moves == entry.moves and not gained))):
                if gained:
                    kept.changed = library.now()
                    library.save(kept)
                return kept
    library.save(arrived)
    return arrived


def _is_same_play(own: Entry, arrived: KeptGame) -> bool:
    record = arrived.record
    shorter, longer = sorted((own.moves, played_moves(record.head)), key=len)
    continues = longer[: len(shorter)] == shorter and (shorter == longer or identifies(shorter, record))
    return continues or bool(record.invitation)

"""Where a tab begins: the place that it left, then whatever its address asks for."""

from collections.abc import Callable

from mudcrack.app.controller import Controller
from mudcrack.app.keeping import migration
from mudcrack.app.keeping.kept import Entry, KeptGame
from mudcrack.app.keeping.layouts import recall_layout
from mudcrack.app.keeping.storage import PLACE, Fields
from mudcrack.app.modes.play import Play
from mudcrack.app.session import Session
from mudcrack.app.words import counted, sentence
from mudcrack.errors import MudcrackError
from mudcrack.game.link import Link, read_link

# What a damaged stored value can raise on its way to the screen.
DAMAGE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


def whole_place(controller: Controller, address: str) -> Fields:
    """A game that is not in the library, as nobody has begun it, is kept here."""
    session, kept = controller.session, controller.session.kept
    draft = None if kept.id in session.library and session.storage.works else kept.entry("")._asdict()
    return {"address": address, "game": kept.id, "draft": draft, "view": controller.place()}


def resume(controller: Controller, address: str | None) -> None:
    session = controller.session
    migration.import_settings(session.storage, session.profile)
    if unreadable := migration.import_games(session.storage, session.library):
        session.message = f"{counted(unreadable, 'stored game')} could not be read. Nothing has been deleted."
    place = session.storage.read(PLACE)
    wanted = _wanted(session, address) if address and address.removeprefix("#") != place.get("address") else None

    ways: list[Callable[[], object]] = [
        lambda: _return_to(session, place, place["view"]),
        lambda: _return_to(session, place, None),
        lambda: _take_up_latest(session),
        lambda: session.start(migration.old_terms(session.storage), wanted.board if wanted else None),
        lambda: session.start(migration.old_terms(session.storage)),
    ]
    for way in ways[-1:] if address is None else ways:
        try:
            way()
            controller.travel()
            controller.mode.scene()
            break
        except DAMAGE:
            session.destination = None
            if way is ways[-1]:
                raise
    if wanted and not (wanted == Link(session.kept.record.setup.board) and controller.mode.name == Play.name):
        try:
            session.open_link(wanted)
        except MudcrackError as error:
            session.message = sentence(f"that link cannot be opened: {error}")
        controller.travel()


def _wanted(session: Session, address: str) -> Link | None:
    try:
        return read_link(address)
    except MudcrackError as error:
        session.message = sentence(f"that link cannot be opened: {error}")
        return None


def _return_to(session: Session, place: Fields, view: Fields | None) -> None:
    game_id, draft = place["game"], Entry.parse(place["draft"] or {})
    stored = session.library.entry(game_id)
    # A draft is later than the library's entry if storage was full.
    entry = draft if draft and (not stored or draft.changed > stored.changed) else stored
    if not entry:
        raise LookupError(game_id)
    kept = KeptGame.of(game_id, entry)
    recall_layout(session.storage, kept.record.setup.board)
    session.take_up(kept)
    if stored and entry is draft:
        session.save(kept)
    session.destination = view or session.destination


def _take_up_latest(session: Session) -> None:
    if PLACE not in session.storage.values and (old := migration.old_place(session.storage)):
        game_id = session.library.find(old.record)
        kept = session.library.open(game_id) if game_id and old.record.head.path() else session.library.new(old.record)
        session.take_up(kept, old.record.head.path()[: old.ply])
    elif latest := next(iter(session.library.entries()), None):
        session.take_up(session.library.open(latest))
    else:
        raise LookupError("no game is kept")

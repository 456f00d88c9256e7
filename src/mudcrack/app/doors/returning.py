"""Where a tab begins: the place that it left, then whatever its address asks for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from mudcrack.app.controller import Controller
from mudcrack.app.doors.link import open_address
from mudcrack.app.keeping import migration
from mudcrack.app.keeping.copies import take_back
from mudcrack.app.keeping.kept import Entry, KeptGame
from mudcrack.app.keeping.layouts import recall_layout
from mudcrack.app.keeping.storage import PLACE, UNSAVED, Fields
from mudcrack.app.protocol.commands import Go
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.play import PlayPlace
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.words import sentence, unreadable_text
from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError
from mudcrack.game.link import read_link
from mudcrack.language import _
from mudcrack.typed import as_json, parse


@dataclass(frozen=True)
class Bookmark:
    """What a tab stores of where it is."""

    address: str = ""
    game: str = ""  # the game in play
    draft: dict[str, object] | None = None  # its entry, if nobody has begun it
    view: object = None  # a `Place`; one that cannot be read still leaves the game
    left_unfinished: str = ""


def bookmark(controller: Controller, address: str) -> Fields:
    session, kept = controller.session, controller.session.kept
    draft = None if kept.id in session.library else kept.entry("").fields()
    return vars(Bookmark(address, kept.id, draft, as_json(controller.mode.place()), session.left_unfinished))


def resume(controller: Controller, address: str | None) -> None:
    """With no address, a new game starts whatever is stored."""
    session, left = controller.session, Bookmark()
    unsaved = session.storage.read(UNSAVED)
    take_back(session.library, {key: text for key, text in unsaved.items() if isinstance(text, str)})
    session.storage.write(UNSAVED, None)
    migration.import_settings(session.storage, session.profile)
    if unreadable := migration.import_games(session.storage, session.library):
        controller.perform([Say(unreadable_text(unreadable))])
    with suppress(MudcrackError):
        left = parse(Bookmark, session.storage.read(PLACE))
    wanted = address if address and address.removeprefix("#") != left.address else ""

    def afresh(board: Board | None = None) -> Effects:
        return [TakeUp(session.new_game(migration.old_terms(session.storage), board))]

    ways: list[Callable[[], Effects]] = [
        lambda: _place_left(session, left),
        lambda: [_game_left(session, left)],
        lambda: _latest_game(session),
        lambda: afresh(link.board) if (link := read_link(wanted)) else [],  # it saves laying out a board in vain
    ]
    if address is None or not any(_succeeds(controller, way) for way in ways):
        controller.perform(afresh())
    session.left_unfinished = left.left_unfinished
    try:
        effects = open_address(session, wanted)
        if effects != [Go(PlayPlace())] or not isinstance(controller.mode.place(), PlayPlace):  # or Redo would be lost
            controller.perform(effects)
    except MudcrackError as error:
        controller.perform([Say(sentence(str(error)))])


def _succeeds(controller: Controller, way: Callable[[], Effects]) -> bool:
    try:
        controller.perform(effects := way())
    except MudcrackError:
        return False
    return bool(effects)


def _place_left(session: Session, left: Bookmark) -> Effects:
    place, entry = parse(Place, left.view), session.library.entry(left.game)
    if entry and entry.is_study and isinstance(place, StudyPlace):  # in format 2, a study could be the game in play
        behind = _latest_game(session) or [TakeUp(session.new_game(Terms()))]
        return [*behind, Go(replace(place, id=place.id or left.game))]
    return [_game_left(session, left), Go(place)]


def _game_left(session: Session, left: Bookmark) -> TakeUp:
    stored, draft = session.library.entry(left.game), Entry.parse(left.draft or {})
    if draft and (not stored or draft.changed > stored.changed):  # format 2 left one if storage was full
        kept = KeptGame.of(left.game, draft)
        if stored:
            session.save(kept)
    else:
        kept = session.library.open(left.game)
    if kept.is_study:
        raise MudcrackError(_("that game is no longer kept"))
    recall_layout(session.storage, kept.record.setup.board)
    return TakeUp(kept)


def _latest_game(session: Session) -> Effects:
    library = session.library
    if PLACE not in session.storage.values and (old := migration.old_place(session.storage)):
        game_id, path = library.find(old.record), old.record.head.path()
        return [TakeUp(library.open(game_id) if game_id and path else library.new(old.record), tuple(path[: old.ply]))]
    latest = next((game_id for game_id, entry in library.entries() if not entry.is_study), None)
    return [TakeUp(library.open(latest))] if latest else []

"""Where a tab begins: the place that it left, then whatever its address asks for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from mudcrack.app.commands import Go
from mudcrack.app.controller import Controller
from mudcrack.app.effects import Effects, TakeUp
from mudcrack.app.keeping import migration
from mudcrack.app.keeping.kept import Entry, KeptGame
from mudcrack.app.keeping.layouts import recall_layout
from mudcrack.app.keeping.storage import PLACE, Fields
from mudcrack.app.opening import open_address
from mudcrack.app.places import Place, PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.words import sentence
from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError
from mudcrack.game.link import read_link
from mudcrack.language import ngettext
from mudcrack.typed import as_json, parse


@dataclass(frozen=True)
class Bookmark:
    """What a tab stores of where it is."""

    address: str = ""
    game: str = ""  # the game in play
    draft: dict[str, object] | None = None  # its entry, if nobody has begun it or storage is full
    view: object = None  # a `Place`; one that cannot be read still leaves the game
    left_unfinished: str = ""


def bookmark(controller: Controller, address: str) -> Fields:
    session, kept = controller.session, controller.session.kept
    draft = None if kept.id in session.library and session.storage.works else kept.entry("")._asdict()
    return vars(Bookmark(address, kept.id, draft, as_json(controller.mode.place()), session.left_unfinished))


def resume(controller: Controller, address: str | None) -> None:
    """With no address, a new game starts whatever is stored."""
    session, left = controller.session, Bookmark()
    migration.import_settings(session.storage, session.profile)
    if unreadable := migration.import_games(session.storage, session.library):
        controller.message = ngettext(
            "{count} stored game could not be read. Nothing has been deleted.",
            "{count} stored games could not be read. Nothing has been deleted.",
            unreadable,
        )
    with suppress(MudcrackError):
        left = parse(Bookmark, session.storage.read(PLACE))
    wanted = address if address and address.removeprefix("#") != left.address else ""

    def afresh(board: Board | None = None) -> Effects:
        return [TakeUp(session.new_game(migration.old_terms(session.storage), board))]

    ways: list[Callable[[], Effects]] = [
        lambda: [_game_left(session, left), Go(parse(Place, left.view))],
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
        controller.message = sentence(str(error))


def _succeeds(controller: Controller, way: Callable[[], Effects]) -> bool:
    try:
        controller.perform(effects := way())
    except MudcrackError:
        return False
    return bool(effects)


def _game_left(session: Session, left: Bookmark) -> TakeUp:
    stored, draft = session.library.entry(left.game), Entry.parse(left.draft or {})
    if draft and (not stored or draft.changed > stored.changed):  # it is the later one if storage was full
        kept = KeptGame.of(left.game, draft)
        if stored:
            session.save(kept)
    else:
        kept = session.library.open(left.game)
    recall_layout(session.storage, kept.record.setup.board)
    return TakeUp(kept)


def _latest_game(session: Session) -> Effects:
    library = session.library
    if PLACE not in session.storage.values and (old := migration.old_place(session.storage)):
        game_id, path = library.find(old.record), old.record.head.path()
        return [TakeUp(library.open(game_id) if game_id and path else library.new(old.record), tuple(path[: old.ply]))]
    return [TakeUp(library.open(latest))] if (latest := next(iter(library.entries()), None)) else []

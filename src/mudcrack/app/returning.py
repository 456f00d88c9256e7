"""Where a tab begins: the place that it left, then whatever its address asks for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from mudcrack.app.controller import Controller
from mudcrack.app.doors.link import open_address
from mudcrack.app.doors.new_game import challenge
from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.layouts import recall_layout
from mudcrack.app.keeping.news import offer_again
from mudcrack.app.keeping.results import suggested_opponent
from mudcrack.app.keeping.storage import EARLIER, PLACE, Fields
from mudcrack.app.protocol.commands import Go
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import Place, PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.words import sentence, unreadable_text
from mudcrack.board.layout import playable_layout
from mudcrack.errors import MudcrackError
from mudcrack.game.link import BoardLink, FriendLink, LineLink, read_link
from mudcrack.game.record import Kind
from mudcrack.typed import as_json, parse


@dataclass(frozen=True)
class Bookmark:
    """What a tab stores of where it is."""

    address: str = ""
    game: str = ""  # the game in play
    draft: dict[str, object] | None = None  # its entry, if nobody has begun it
    view: object = None  # a `Place`; one that cannot be read still leaves the game
    left_unfinished: str = ""
    day: int = 0  # as an ordinal


def bookmark(controller: Controller, address: str) -> Fields:
    session, kept = controller.session, controller.session.kept
    draft = (
        None if kept.id in session.library else as_json(kept.entry(copy=kept.copy._replace(contents=kept.contents())))
    )
    place, today = as_json(controller.mode.place()), session.today.toordinal()
    return vars(Bookmark(address, kept.id, draft, place, session.left_unfinished, today))


def resume(controller: Controller, address: str | None) -> None:
    """With no address, a new game starts whatever is stored."""
    session, left = controller.session, Bookmark()
    offer_again(session.library)
    terms = upgrade(controller, address or "")
    with suppress(MudcrackError):
        left = parse(Bookmark, session.storage.read(PLACE))
    is_known = left.draft or session.library.entry(left.game)
    wanted = address if address and not (is_known and address.removeprefix("#") == left.address) else ""

    def afresh() -> Effects:
        with suppress(MudcrackError):  # the link's board saves laying out another in vain
            link = read_link(wanted)
            if isinstance(link, BoardLink | LineLink | FriendLink):
                playable_layout(board := link.board if isinstance(link, BoardLink) else link.record.setup.board)
                return [TakeUp(session.new_game(terms, board))]
        return [TakeUp(session.new_game(terms))]

    ways: list[Callable[[], Effects]] = [
        lambda: [*(_game_left(session, left) or _latest_game(session) or afresh()), Go(parse(Place, left.view))],
        lambda: _game_left(session, left),
        lambda: _latest_game(session),
    ]
    if address is None or not any(_succeeds(controller, way) for way in ways[not left.view :]):
        controller.perform(afresh())
    elif not wanted and 0 < left.day < session.today.toordinal() and _shows_a_result(controller):
        opponent = suggested_opponent(session.profile) if session.history.is_read else session.terms.opponent
        controller.perform(challenge(session, opponent))  # that result is no longer news
    session.left_unfinished = left.left_unfinished
    try:
        effects = open_address(session, wanted)
        if effects != [Go(PlayPlace())] or not isinstance(controller.mode.place(), PlayPlace):  # or Redo would be lost
            controller.perform(effects)
    except MudcrackError as error:
        controller.perform([Say(sentence(str(error)))])


def _shows_a_result(controller: Controller) -> bool:
    session, kept = controller.session, controller.session.kept
    is_own_result = kept.mine and kept.record.game.winner and session.terms.has_engine
    return bool(is_own_result) and controller.mode.place() == PlayPlace()


def upgrade(controller: Controller, address: str = "") -> Terms:
    """Brings in whatever an earlier release has left. Gives the terms of a first game."""
    session, storage = controller.session, controller.session.storage
    if not (earlier := {key: storage.values[key] for key in storage.keys_under(*EARLIER)}):
        return Terms()
    from mudcrack.app.keeping.earlier_formats import Upgrade  # few visits need it

    upgrading = Upgrade(session.library, session.profile, earlier)
    upgrading.start(address)
    session.chores = upgrading.go_on()
    if upgrading.unreadable:
        controller.perform([Say(unreadable_text(upgrading.unreadable))])
    return upgrading.terms


def _succeeds(controller: Controller, way: Callable[[], Effects]) -> bool:
    try:
        controller.perform(effects := way())
    except MudcrackError:
        return False
    return bool(effects)


def _game_left(session: Session, left: Bookmark) -> Effects:
    """Nothing if it has been deleted since."""
    library, draft = session.library, Entry.parse(left.draft)
    if left.game in library:
        kept = library.open(left.game)
    elif draft and not library.entry(left.game):
        kept = replace(KeptGame.of(draft), basis="")
    else:
        return []
    recall_layout(session.storage, kept.record.setup.board)
    return [] if kept.is_study else [TakeUp(kept)]


def _latest_game(session: Session) -> Effects:
    games = session.library.entries(lambda card: card.kind != Kind.STUDY)
    return [TakeUp(session.library.open(game_id)) for game_id, _entry in islice(games, 1)]

"""The one door for a link, whether it is typed, followed or there from the start."""

from typing import assert_never

from mudcrack.app.doors import friend
from mudcrack.app.doors.kept import take_in
from mudcrack.app.doors.line import open_line
from mudcrack.app.doors.new_game import board_of_the_day, open_board
from mudcrack.app.protocol.commands import Go, OpenTyped
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import Place, PupilPlace, PuzzlePlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button
from mudcrack.board.layout import playable_layout
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.sgf import read_copy
from mudcrack.game.link import BoardLink, DayLink, FriendLink, LineLink, Link, PuzzleLink, StudyLink, read_link
from mudcrack.language import _


def open_typed(session: Session, text: str) -> Effects:
    """A seed, or a whole link pasted in its place."""
    link = read_link(text) if "=" in text or "%3d" in text.lower() else None
    return _open(session, link or BoardLink(board_from_seed(text)))


def open_address(session: Session, address: str, here: Place | None = None) -> Effects:
    """A friend's move is taken into its game at once, but it does not close Study."""
    try:
        effects = _open(session, link) if (link := read_link(address)) else []
    except MudcrackError as error:
        raise MudcrackError(_("that link cannot be opened: {cause}", cause=error)) from None
    if isinstance(here, StudyPlace) and isinstance(link, FriendLink) and link.record.invitation and not link.in_study:
        return [Say(_("A link from your friend has arrived."), (button(_("Open it"), OpenTyped(address)),))]
    return effects


def _open(session: Session, link: Link) -> Effects:
    match link:
        case BoardLink(board):
            return open_board(session, board)
        case PuzzleLink(name):
            return [Go(PuzzlePlace(name))]
        case DayLink(day):
            return board_of_the_day(session, day)
        case StudyLink(sgf):
            copy = read_copy(sgf)
            kept, said = take_in(session, copy if copy.id else copy._replace(is_study=True))
            return [Go(PupilPlace(kept.id)) if kept.is_study and not kept.mine else TakeUp(kept), *said]
        case LineLink(record):
            playable_layout(record.setup.board)
            return open_line(session, link)
        case FriendLink(record, in_study):
            playable_layout(record.setup.board)
            if (effects := friend.receive(session, link)) is not None:
                return effects
            friend.unseat(record)
            return open_line(session, LineLink(record, in_study or not record.game.winner, None))
    assert_never(link)

"""What becomes of a link or a file from a game with a friend. It may bring their moves, and never the person's own."""

from mudcrack.app.doors.line import continues
from mudcrack.app.keeping.kept import KeptGame, id_with_friend
from mudcrack.app.protocol.commands import Command, Go
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import PlayPlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button
from mudcrack.app.ui.words import outcome
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.trees import add_lines
from mudcrack.game.link import FriendLink, game_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, Colour
from mudcrack.game.tree import Node
from mudcrack.language import _


class ChangeSeat(Command):
    """For someone who was sent their friend's own address."""


def receive(session: Session, link: FriendLink) -> Effects | None:
    """None if the link gives no seat here: the game is not kept, and the link is a spectator's, or it is over."""
    theirs = link.record
    kept = _kept_game(session, link.invitation, theirs)
    if kept and link.in_study:
        return _show_variation(session, kept, theirs)
    if not kept and (not theirs.invitation or link.in_study or theirs.game.winner or not theirs.person):
        return None
    ended = _end_the_last_game(session, theirs.follows)
    effects = _compare(session, kept, theirs, link.sender) if kept else _join(session, theirs, link.sender)
    return [*ended, *effects]


def receive_file(session: Session, theirs: Record) -> Effects | None:
    """Its lines and notes are all kept, but its moves are judged as a link's are. None if the game is not kept."""
    if not (kept := _kept_game(session, theirs.invitation, theirs)):
        return None
    add_lines(kept.record, theirs)
    return _compare(session, kept, theirs, None)


def unseat(record: Record) -> None:
    record.person, record.opponent, record.invitation, record.follows = None, Opponent.GINNY, "", ""


def moves_for(colour: Colour | None, nodes: list[Node]) -> list[Node]:
    """Those of the nodes that are this colour's doing, by a move or by resigning."""
    return [node for node in nodes if node.parent and colour is _doer(node, node.parent)]


def _doer(node: Node, parent: Node) -> Colour:
    return node.game.winner.other if node.game.winner and node.move == RESIGN else parent.game.to_move


def _kept_game(session: Session, invitation: str, theirs: Record) -> KeptGame | None:
    game_id = id_with_friend(invitation)
    session.library.undelete(game_id)
    if not invitation or (game_id not in session.library and game_id != session.kept.id):
        return None
    if (kept := session.open(game_id)).record.setup != theirs.setup:
        raise MudcrackError(_("these two games do not start from the same position"))
    return kept


def _show_variation(session: Session, kept: KeptGame, theirs: Record) -> Effects:
    path = tuple(add_lines(kept.record, theirs).path())
    session.library.save(kept)
    return [TakeUp(kept), Go(StudyPlace(path))]


def _join(session: Session, theirs: Record, sender: Colour | None) -> Effects:
    """This browser does not have the game. Only a link that is known to come from the friend is doubted."""
    assert theirs.person
    own_moves, is_own = moves_for(theirs.person, theirs.head.line()), sender is theirs.person
    if own_moves and sender is theirs.person.other:
        start = Record.of(theirs.root.game)
        start.person, start.opponent, start.invitation = theirs.person, theirs.opponent, theirs.invitation
        start.names = dict(theirs.names)
        start.root.add_line(own_moves[0].path()[:-1])
        return _compare(session, session.library.new(start), theirs, sender)
    theirs.inviter = theirs.person if is_own else theirs.person.other
    theirs.brought = is_own
    session.library.save(kept := session.library.new(theirs))
    if is_own:
        return [TakeUp(kept), _offer_of_the_other_seat(theirs.person)]
    elsewhere = Say(_("This link has moves in your colour that were not made in this browser."))
    return [TakeUp(kept), elsewhere] if own_moves else [TakeUp(kept)]


def _offer_of_the_other_seat(seat: Colour) -> Say:
    whose = _("This is Black's own address.") if seat is Colour.BLACK else _("This is White's own address.")
    return Say(whose, (button(_("I play the other colour"), ChangeSeat()),))


def _compare(session: Session, kept: KeptGame, theirs: Record, sender: Colour | None) -> Effects:
    record, known, arrived = kept.record, kept.record.head.path(), theirs.head.path()
    assert record.person
    record.aids |= theirs.aids
    if (name := theirs.names.get(record.person.other)) and sender is not record.person:
        record.names[record.person.other] = name
    is_own_address = sender is record.person and theirs.person is record.person
    intrudes = moves_for(record.person, theirs.head.line()[len(known) + 1 :]) and not is_own_address
    if continues(theirs, record) and not intrudes:
        record.played, record.shown, kept.changed = add_lines(record, theirs), None, session.library.now()
        record.played.promote()
    session.library.save(kept)
    if record.head.path()[: len(arrived)] != arrived:
        return [TakeUp(kept), Go(PlayPlace(disputed=game_link(theirs)))]
    is_as_joined = is_own_address and record.brought and known == arrived
    return [TakeUp(kept), *([_offer_of_the_other_seat(record.person)] if is_as_joined else [])]


def _end_the_last_game(session: Session, follows: str) -> Effects:
    """A rematch may be sent in place of the move that ended the game before it."""
    invitation, _stop, move = follows.partition(".")
    if (game_id := id_with_friend(invitation)) not in session.library:
        return []
    record = (kept := session.open(game_id)).record
    game = record.game
    if game.winner or not record.person:
        return []
    if move == RESIGN:
        record.played = record.head.add_resignation(record.person.other)
    elif game.to_move is not record.person and move in game.legal_moves() and game.play(move).winner:
        record.played = record.head.add_variation(move)
    else:
        return []
    record.played.promote()
    session.save(kept, moved=True)
    return [Say(_("Your last game is over. {outcome}", outcome=outcome(record)))]

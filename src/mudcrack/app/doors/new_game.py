"""Starting a game from the controls."""

from dataclasses import replace

from mudcrack.app.protocol.commands import ChangeTerms, Go, ShowDialog
from mudcrack.app.protocol.effects import Effects, TakeUp
from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.play import PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import BOARD_CONTROLS, Terms
from mudcrack.game.opponents import LEVELS, Opponent
from mudcrack.game.rules import Colour

FIRST_GAME = Terms(opponent=LEVELS[0], size=7)


def new_game(session: Session) -> Effects:
    return [TakeUp(session.new_game(session.terms))]


def go_play(session: Session, here: Place) -> Effects:
    """A game with a friend has a button of its own, so from there it is the latest other game, or a new one."""
    if not session.kept.record.invitation:
        return [ShowDialog("opponents") if isinstance(here, PlayPlace) else Go(PlayPlace())]
    for game_id, _entry in session.library.unfinished(with_friend=False):
        return [TakeUp(session.library.open(game_id))]
    return [TakeUp(session.new_game(replace(session.terms, opponent=session.usual_engine)))]


def go_friend(session: Session) -> Effects:
    """A game in which it is the person's turn comes first."""
    if session.kept.record.invitation:
        return [Go(PlayPlace())]
    games = sorted(session.library.unfinished(with_friend=True), key=lambda game: not game[1].is_persons_turn)
    return [TakeUp(session.library.open(games[0][0]))] if games else invite(session)


def first_game(session: Session) -> Effects:
    """After the rules: a small board, and the gentlest opponent."""
    own_size = session.profile.preferences.own_size or session.terms.size
    session.profile.advance(knows_the_game=True, puzzle_offered=session.today.toordinal())
    kept = session.new_game(FIRST_GAME, FIRST_GAME.draw_board(session.rng))
    session.profile.prefer(own_size=own_size)
    return [TakeUp(kept)]


def change_terms(session: Session, change: ChangeTerms) -> Effects:
    """On the same board, unless it is the board that changes."""
    terms = session.terms.changed(change.control, change.value, session.usual_engine)
    if change.control == "size":
        session.profile.prefer(own_size=0)
    board = None if change.control in BOARD_CONTROLS else session.kept.record.setup.board
    return [TakeUp(session.new_game(terms, board))]


def challenge(session: Session, opponent: Opponent) -> Effects:
    kept, terms = session.kept, session.terms.changed("opponent", opponent, Opponent.GINNY)
    if terms == session.terms and not kept.record.game.winner:
        return [Go(PlayPlace())]
    return _start_on_unused_board(session, terms)


def invite(session: Session) -> Effects:
    terms = session.terms
    return _start_on_unused_board(
        session, replace(terms, person=terms.person or Colour.BLACK, opponent=Opponent.FRIEND)
    )


def _start_on_unused_board(session: Session, terms: Terms) -> Effects:
    kept = session.kept
    return [TakeUp(session.new_game(terms, None if kept.begun else kept.record.setup.board))]

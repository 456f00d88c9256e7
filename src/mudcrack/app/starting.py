"""Starting a game from the controls."""

from dataclasses import replace

from mudcrack.app.commands import ChangeTerms, Go, ShowDialog
from mudcrack.app.effects import Effects, TakeUp
from mudcrack.app.places import Place, PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import BOARD_CONTROLS, Terms
from mudcrack.game.opponents import Opponent
from mudcrack.game.rules import Colour


def new_game(session: Session) -> Effects:
    return [TakeUp(session.new_game(session.terms))]


def go_play(session: Session, here: Place) -> Effects:
    return [ShowDialog("opponents")] if isinstance(here, PlayPlace) else back_to_play(session)


def back_to_play(session: Session) -> Effects:
    """A study may have taken the place of the game in play. Then it is the latest unfinished game, or a new one."""
    if not session.kept.is_study:
        return [Go(PlayPlace())]
    in_play = (key for key, entry in session.library.entries().items() if not (entry.is_study or entry.finished))
    if game_id := next(in_play, None):
        return [TakeUp(session.library.open(game_id))]
    return [TakeUp(session.new_game(session.terms.changed("two_people", False, session.usual_engine)))]


def change_terms(session: Session, change: ChangeTerms) -> Effects:
    """On the same board, unless it is the board that changes."""
    terms = session.terms.changed(change.control, change.value, session.usual_engine)
    board = None if change.control in BOARD_CONTROLS else session.kept.record.setup.board
    return [TakeUp(session.new_game(terms, board))]


def challenge(session: Session, opponent: Opponent) -> Effects:
    kept, terms = session.kept, session.terms.changed("opponent", opponent, Opponent.GINNY)
    if terms == session.terms and not kept.record.game.winner and not kept.is_study:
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

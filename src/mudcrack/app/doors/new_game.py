"""Starting a game, or going back to one, from the controls."""

from dataclasses import replace
from datetime import date

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.person import GameLeft
from mudcrack.app.keeping.results import career_of, suggested_opponent
from mudcrack.app.protocol.commands import ChangeTerms, Go, Reopen, ShowDialog
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import LessonPlace, Place, PlayPlace, PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.app.terms import BOARD_CONTROLS, IRREGULAR, Terms
from mudcrack.app.ui.widgets import button
from mudcrack.board.graph import Board
from mudcrack.board.layout import playable_layout
from mudcrack.board.seeds import board_from_seed
from mudcrack.game.opponents import Opponent
from mudcrack.game.rules import Colour
from mudcrack.language import _
from mudcrack.progress.board_of_the_day import board_of, day_of
from mudcrack.progress.career import above


def new_game(session: Session) -> Effects:
    return [TakeUp(session.new_game(session.terms))]


def rematch(session: Session) -> TakeUp:
    """A day's board is played again. Any other is followed by one of its size, whoever chose that."""
    terms, board = session.terms, session.kept.record.setup.board
    stays = terms.has_own_board or day_of(board)
    following = session.new_game(terms, board if stays else session.idle.draw_board(terms))
    if session.profile.progress.course_game == session.kept.id:
        session.profile.advance(course_game=following.id)
    return TakeUp(following)


def go_play(session: Session, here: Place) -> Effects:
    """A game with a friend has a button of its own, so from there it is the game that was left for it.

    Someone who has been learning is not sent back to an old result, but on to a game that suits them.
    """
    if isinstance(here, LessonPlace | PuzzlePlace) and session.terms.has_engine and session.kept.record.game.winner:
        return challenge(session, suggested_opponent(session.profile))
    if not session.kept.record.invitation:
        return [ShowDialog("opponents") if isinstance(here, PlayPlace) else Go(PlayPlace())]
    if not (left := session.profile.progress.game_left):
        return [TakeUp(session.new_game(replace(session.terms, opponent=session.usual_engine)))]
    if left.id in session.library:
        return [TakeUp(session.library.open(left.id))]
    return [TakeUp(session.new_game(left.terms, board_from_seed(left.seed) if left.seed else None))]


def note_game_left(session: Session, following: KeptGame) -> None:
    left: KeptGame | None = getattr(session, "kept", None)
    if left and following.record.invitation and not left.record.invitation:
        session.profile.advance(game_left=GameLeft(left.id, left.record.setup.board.seed or "", session.terms))


def go_friend(session: Session) -> Effects:
    """A game in which it is the person's turn comes first."""
    if session.kept.record.invitation:
        return [Go(PlayPlace())]
    games = sorted(session.library.unfinished(with_friend=True), key=lambda game: not game[1].is_persons_turn)
    return [TakeUp(session.library.open(games[0][0]))] if games else invite(session)


def course_game(session: Session, opponent: Opponent, size: int) -> Effects:
    """Its end leads back to the course."""
    terms = Terms(opponent=opponent, size=size)
    game = _on_a_given_board(session, terms, terms.draw_board(session.rng))
    session.profile.advance(knows_the_game=True, puzzle_offered=session.today.toordinal(), course_game=game.kept.id)
    return [game]


def board_of_the_day(session: Session, day: date, opponent: Opponent | None = None) -> Effects:
    """Unless an opponent is named, a game that is under way on it goes on."""
    board = board_of(day)
    if day == session.today:
        session.profile.advance(puzzle_offered=day.toordinal())
    earlier = _unfinished_on(session, board)
    if earlier and Terms.of(earlier.record).has_engine and opponent in (None, earlier.record.opponent):
        return [TakeUp(earlier)]
    opponent = opponent or opponent_of_the_day(session, day)
    return [_on_a_given_board(session, Terms().changed("opponent", opponent, opponent), board)]


def opponent_of_the_day(session: Session, day: date) -> Opponent:
    best = career_of(session.profile).best_of_day.get(day.toordinal())
    return above(best.opponent) if best else suggested_opponent(session.profile)


def _on_a_given_board(session: Session, terms: Terms, board: Board) -> TakeUp:
    """The person did not choose its size or its cracks, so their next new board has their own again."""
    if not session.profile.preferences.own_size:
        session.profile.prefer(own_size=session.terms.size, wildness=session.terms.wildness)
    return TakeUp(session.new_game(terms, board))


def open_board(session: Session, board: Board) -> Effects:
    """A game that is under way on it goes on if it has the person's terms. Otherwise it is only offered."""
    playable_layout(board)
    if board == session.kept.record.setup.board:
        return [Go(PlayPlace())]
    terms, earlier = session.terms, _unfinished_on(session, board)
    terms = terms.changed("opponent", terms.engine, terms.engine) if terms.person else terms
    if earlier and Terms.of(earlier.record).players == terms.players:
        return [TakeUp(earlier)]
    fresh = TakeUp(session.new_game(terms, board))
    if not earlier:
        return [fresh]
    return [fresh, Say(_("You have an unfinished game on this board."), (button(_("Back to it"), Reopen(earlier.id)),))]


def _unfinished_on(session: Session, board: Board) -> KeptGame | None:
    game_id = session.library.unfinished_on(board)
    return session.open(game_id) if game_id else None


def change_terms(session: Session, change: ChangeTerms) -> Effects:
    """On the same board, unless it is the board that changes."""
    terms, preferences = session.terms, session.profile.preferences
    if change.control not in BOARD_CONTROLS:
        terms = terms.changed(change.control, change.value, session.usual_engine)
        return [TakeUp(session.new_game(terms, session.kept.record.setup.board))]
    size = preferences.size if terms.has_one_board else terms.size
    wildness = terms.wildness if terms.shape == IRREGULAR else preferences.wildness
    terms = replace(terms, size=size, wildness=wildness).changed(change.control, change.value, session.usual_engine)
    session.profile.prefer(size=terms.size, wildness=terms.wildness, own_size=0)
    return [TakeUp(session.new_game(terms))]


def challenge(session: Session, opponent: Opponent) -> Effects:
    """Today's board stays, as it is there to be played against one opponent after another."""
    kept, terms = session.kept, session.terms.changed("opponent", opponent, Opponent.GINNY)
    if terms == session.terms and not kept.record.game.winner:
        return [Go(PlayPlace())]
    if day_of(kept.record.setup.board) == session.today:
        return [TakeUp(session.new_game(terms, kept.record.setup.board))]
    return _start_on_unused_board(session, terms)


def invite(session: Session) -> Effects:
    terms = session.terms
    return _start_on_unused_board(
        session, replace(terms, person=terms.person or Colour.BLACK, opponent=Opponent.FRIEND)
    )


def _start_on_unused_board(session: Session, terms: Terms) -> Effects:
    kept = session.kept
    return [TakeUp(session.new_game(terms, None if kept.begun else kept.record.setup.board))]

"""What follows a mistake, if the other player makes the most of it."""

from mudcrack.coach.adviser import Adviser
from mudcrack.coach.goals import Referee
from mudcrack.coach.verdict import Effort, is_worse
from mudcrack.engine.thinking import Thinking
from mudcrack.game.goal import Goal
from mudcrack.game.rules import SWAP, Game

_USUAL_MOVES = 5  # odd, so that the punisher has the last word
_MOST_MOVES = 15  # of a win that is played to its end
_EXPECTED_REPLIES = 2


def sound_replies(adviser: Adviser, after: Game, effort: Effort, made: str | None = None) -> Thinking[tuple[str, ...]]:
    """Those that the search expects, and the one that was made unless it lets the mistake go unpunished."""
    expected = (yield from adviser.examine(after, effort())).best[:_EXPECTED_REPLIES]
    replies = tuple(choice.move for choice in expected)
    if expected and made and made not in replies:
        choice = yield from adviser.judge(after, made, effort())
        if choice.result >= expected[0].result and not is_worse(choice, expected[0]):
            return (*replies, made)
    return replies


def punishment(
    adviser: Adviser, game: Game, move: str, effort: Effort, start: tuple[str, ...] = (), goal: Goal | None = None
) -> Thinking[tuple[str, ...]]:
    """From the reply on: to the end of the game if that is near, or else until the goal is lost, or else a few moves.

    It begins with `start`, which is not questioned.
    """
    after = game.play(move)
    proof = (yield from adviser.examine(after, effort())).proof
    if proof and proof.winner is after.to_move and len(proof.cells) <= _MOST_MOVES:
        line = yield from _best_play(adviser, after, start, effort, _MOST_MOVES)
        return line if after.play_all(line).winner else line[:_USUAL_MOVES]
    if goal and start and not proof:
        cells = yield from Referee(game, goal).punishment(after.play_all(start))
        start = (*start, *(game.board.names[cell] for cell in cells))
        return (yield from _best_play(adviser, after, start, effort, max(3, len(start))))
    return (yield from _best_play(adviser, after, start, effort, _USUAL_MOVES))


def _best_play(
    adviser: Adviser, after: Game, line: tuple[str, ...], effort: Effort, length: int
) -> Thinking[tuple[str, ...]]:
    """A first stone is not taken over unless the line says so: that is for the ratings of openings to tell."""
    while len(line) < length and not (game := after.play_all(line)).winner:
        choices = (yield from adviser.examine(game, effort())).choices
        best = next((choice for choice in choices if choice.move != SWAP), None)
        line += best.moves[:2] if best else (adviser.likely_moves(game)[0],)
    return line[:length]

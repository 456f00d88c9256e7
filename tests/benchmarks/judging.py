"""How long a move in one of the course's goals takes to judge."""

from statistics import median
from time import process_time

from support.course import STEPS

from mudcrack.coach.goals import Referee
from mudcrack.engine.thinking import finish
from mudcrack.game.exercise import questions
from mudcrack.game.goal import goal_at


def goals(rig=None):
    """Every cell in play at every question, each with a referee that has proven nothing yet."""
    asked = [(name, node) for name, step in STEPS.items() if step.exercise for node in questions(step) if goal_at(node)]
    times = [
        (*_milliseconds(node.game, goal_at(node), cell), name)
        for name, node in asked
        for cell in goal_at(node).open_cells(node.game)
    ]
    yield f"{len(times)} moves in {len({name for name, _ in asked})} goals"
    for column, what in enumerate(("the verdict", "with the reply or the whole punishment")):
        slowest = max(times, key=lambda row: row[column])
        middle = median(row[column] for row in times)
        yield f"  {what}: median {middle:.1f} ms, longest {slowest[column]:.0f} ms ({slowest[-1]})"


def _milliseconds(game, goal, cell):
    began = process_time()
    referee, after = Referee(game, goal), game.play(game.board.names[cell])
    is_right = finish(referee.holds(after))
    judged = process_time()
    if referee.outcome(after) is None:
        finish(referee.reply(after) if is_right else referee.punishment(after))
    return 1000 * (judged - began), 1000 * (process_time() - began)

"""A mistake, or a good move, in a beginner's words. They suit anybody's move."""

from mudcrack.coach.faults import Fault
from mudcrack.coach.ideas import Idea, Reason
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.motifs import Motif
from mudcrack.game.rules import SWAP
from mudcrack.language import N_, _, sentences

_SIGNS = {"played": "✕", "better": "★", "reply": "⚠\ufe0e"}  # the selector keeps out the emoji
_EFFECTS = {
    Idea.GROUPS: N_("It joins all three sides."),
    Idea.BRIDGE: N_("It makes a bridge, which cannot be cut."),
    Idea.INTRUSION: N_("It mends the connection that the opponent broke into."),
    Idea.EDGE: N_("It makes sure of a side that was still open."),
    Idea.DISTANT_BLOCK: N_("It blocks the opponent's way to a side, from a distance."),
    Idea.CUT: N_("It cuts a way by which the opponent was about to connect."),
    Idea.DOUBLE_THREAT: N_("It makes two threats at once."),
    Idea.LADDER: N_("It starts a ladder that reaches a side."),
    Idea.MUST_PLAY: N_("It gets in the way of the opponent's threat to win."),
    Idea.CENTRE: N_("Near the centre, a stone helps towards every side."),
    Idea.OPENING: N_("It makes the most of the pie rule."),
}
_NEXT_TIME = {
    Reason.UNANSWERED: N_("When your opponent steps into one of your connections, answer at once."),
    Reason.OUTSIDE_MUST_PLAY: N_("Ask how your opponent would win if you passed, and play in the way of that."),
    Reason.MISSED_WIN: N_("When you are close to all three sides, look for a move that makes two threats."),
    Reason.ALREADY_SAFE: N_("Spend no move on a connection that is safe, yours or theirs. Play where it is open."),
    Reason.DEAD_CELL: N_("Before you claim a cell, ask what it joins or what it blocks."),
    Reason.CLOSE_BLOCK: N_("Block a cell or two ahead of your opponent's stones, not right beside them."),
    Reason.DOUBLE_THREAT: N_("Look for a cell where your opponent would make two threats, and get there first."),
    Reason.OPENING: N_("Open with a cell that is only fairly good. Take over one that is near the centre."),
    Reason.SHORT_STEP: N_("Move by bridges. They go twice as far as a single step, and are just as safe."),
    Reason.LEFT_OPEN: N_("Find the weakest link between your stones and the sides, and make it safe first."),
    Reason.MISSED_CUT: N_("Ask where your opponent wants to connect next, and get in the way first."),
    Reason.FAILED_LADDER: N_("Before you push a ladder, check that a stone of yours waits at its end."),
    Reason.RIM: N_("After the first cell, keep near the centre for a few moves: it helps towards every side."),
}


def effect_of(motif: Motif) -> str:
    return _(_EFFECTS[motif.idea])


def shading_of(idea: Motif | Fault) -> str:
    """What its cells are, for a legend."""
    kind = idea.idea if isinstance(idea, Motif) else idea.reason
    if kind in (Idea.MUST_PLAY, Reason.OUTSIDE_MUST_PLAY):
        return _("the opponent's way to win")
    if kind in (Idea.CUT, Idea.DISTANT_BLOCK, Reason.MISSED_CUT, Reason.CLOSE_BLOCK):
        return _("the opponent's way")
    if kind in (Idea.DOUBLE_THREAT, Reason.DOUBLE_THREAT):
        return _("the threats")
    return _("the ladder") if kind in (Idea.LADDER, Reason.FAILED_LADDER) else _("the way to connect")


def next_time(reason: Reason | None) -> str:
    return _(_NEXT_TIME[reason]) if reason else _("Before each move, look for your opponent's best reply to it.")


def problem_of(mistake: Mistake, *, by_names: bool = False) -> str:
    """It does not give the better move away. It points at the board's signs, unless there is no board to see."""
    if fault := mistake.fault:
        problem = fault.problem
    elif mistake.played.result < 0 <= mistake.better[0].result:
        problem = N_("{played} gives the opponent a win by force. See what happens.")
    else:
        problem = N_("{played} gives ground. See what happens.")
    return _(problem, **(_names(mistake) if by_names else _SIGNS))


def remedy_for(mistake: Mistake, *, by_names: bool = False) -> str:
    remedy = (mistake.fault and mistake.fault.remedy) or N_("Better is {better}.")
    said = _(remedy, **(_names(mistake) if by_names else _SIGNS))
    said = sentences(said, effect_of(mistake.motif)) if mistake.motif else said
    is_lost_anyway = mistake.better[0].result < 0
    return sentences(said, _("Even so, the opponent can win with perfect play.")) if is_lost_anyway else said


def cost_of(mistake: Mistake) -> str:
    """How things stand after its punishment."""
    if mistake.after.play_all(mistake.follows).winner is mistake.after.to_move:
        return _("The opponent joins all three sides.")
    if mistake.played.result < 0:
        return _("From here the opponent wins by force.")
    if mistake.played.margin >= 0:
        return _("Much of the lead is gone.")
    was_level = mistake.better[0].margin > 0 or not mistake.game.moves
    return _("The opponent takes the lead.") if was_level else _("The opponent gets further ahead.")


def story_of(mistake: Mistake) -> str:
    """For a reader who has no board."""
    others = [choice.move for choice in mistake.better[1:]]
    said = [problem_of(mistake, by_names=True), remedy_for(mistake, by_names=True)]
    if others:
        said.append(_("As good: {cells}.", cells=_(", ").join(map(_spelt, others))))
    return sentences(*said)


def _names(mistake: Mistake) -> dict[str, str]:
    names, fault = mistake.game.board.names, mistake.fault
    return {
        "played": names[mistake.game.cell_of(mistake.played.move)],
        "better": _spelt(mistake.better[0].move),
        "reply": names[fault.reply] if fault and fault.reply is not None else "",
    }


def _spelt(move: str) -> str:
    return _("swap") if move == SWAP else move

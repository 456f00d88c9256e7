"""A mistake, or a good move, in a beginner's words. They speak to whoever made the move."""

from mudcrack.coach.ideas import Idea, Reason
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.motifs import Motif
from mudcrack.game.rules import SWAP
from mudcrack.language import N_, _, sentences

_EFFECTS = {
    Idea.GROUPS: N_("It joins all three sides."),
    Idea.BRIDGE: N_("It makes a bridge: if your opponent takes one shaded cell, you take the other."),
    Idea.INTRUSION: N_("It mends the connection that your opponent broke into."),
    Idea.EDGE: N_("It makes sure of the marked side: you can answer any move in the shaded cells."),
    Idea.DISTANT_BLOCK: N_("It blocks your opponent's way to the marked side, from a distance."),
    Idea.CUT: N_("It cuts a way by which your opponent was about to connect."),
    Idea.DOUBLE_THREAT: N_("It makes two threats at once."),
    Idea.LADDER: N_("It starts a ladder that reaches the marked side."),
    Idea.MUST_PLAY: N_("It gets in the way of your opponent's threat to win."),
    Idea.OPENING: N_("It makes the most of the pie rule."),
    Idea.CENTRE: N_("Near the middle, a stone helps towards every side."),
}


def effect_of(motif: Motif) -> str:
    return _(_EFFECTS[motif.idea])


def problem_of(mistake: Mistake) -> str:
    """It does not name the better move."""
    fault = mistake.fault
    problem = _(fault.problem, reply=_reply(mistake)) if fault else _("This gave ground, but no simple rule says why.")
    if mistake.threw_away_a_win and mistake.reason is not Reason.MISSED_WIN:
        return sentences(problem, _("That lost a proven win."))
    return problem


def remedy_for(mistake: Mistake) -> list[str]:
    """In sentences, of which the first names the better move."""
    fault, (better, *others) = mistake.fault, [choice.move for choice in mistake.better]
    better = _("swap") if better == SWAP else better
    said = [_(fault.remedy, better=better) if fault and fault.remedy else _("Better was {better}.", better=better)]
    if mistake.motif:
        said.append(effect_of(mistake.motif))
    if cells := [move for move in others if move != SWAP]:
        said.append(_("As good: {cells}.", cells=_(", ").join(cells)))
    return said


def story_of(mistake: Mistake) -> str:
    return sentences(problem_of(mistake), *remedy_for(mistake))


def _reply(mistake: Mistake) -> str:
    fault = mistake.fault
    return mistake.game.board.names[fault.reply] if fault and fault.reply is not None else ""

"""What a person is told when it is their move."""

from mudcrack.app.ui.words import last_move, player, turn_text
from mudcrack.game.record import Kind, Record
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.language import _, ngettext, sentences

_GOAL_PLIES = 6  # for which a newcomer is reminded of the goal


def prompt(record: Record, game: Game, *, names: bool, newcomer: bool) -> tuple[str, str]:
    """The headline, and the detail under it."""
    turn, goal = turn_text(record, game.to_move), _("Join all three sides to win.")
    if game.handicap_left:
        return turn, _head_start(game.to_move, game.handicap_left)
    if game.can_swap:
        return turn, _("Tap the cell with the dot to take it over, or claim another.")
    if not game.moves:
        begin = {Colour.BLACK: _("You are Black: tap a cell."), Colour.WHITE: _("You are White: tap a cell.")}
        return begin[game.to_move] if record.person else turn, sentences(goal, _pie_rule(record, game))
    needs_goal = newcomer and len(game.moves) < _GOAL_PLIES and game.moves[-1] != SWAP
    return turn, sentences(last_move(record, game, names), goal * needs_goal)


def _pie_rule(record: Record, game: Game) -> str:
    """It is told before the first move, so that it never comes as a surprise."""
    if not game.opens_under_pie_rule or (record.kind is Kind.ENGINE and not record.opponent.knows_pie_rule):
        return ""
    return _("{name} may take over a strong first cell.", name=player(record, Colour.WHITE))


def _head_start(colour: Colour, left: int) -> str:
    if colour is Colour.BLACK:
        return ngettext(
            "Head start: claim {count} extra cell for Black. Then Black moves.",
            "Head start: claim {count} extra cells for Black. Then Black moves.",
            left,
        )
    return ngettext(
        "Head start: claim {count} extra cell for White. Then Black moves.",
        "Head start: claim {count} extra cells for White. Then Black moves.",
        left,
    )

"""What a person is told when it is their move."""

from mudcrack.app.ui.words import last_move, turn_text
from mudcrack.game.record import Record
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.language import _, ngettext, sentences

_GOAL_PLIES = 6  # for which a newcomer is reminded of the goal


def prompt(record: Record, game: Game, *, names: bool, newcomer: bool) -> str:
    if game.handicap_left:
        return _head_start(game.to_move, game.handicap_left)
    if game.can_swap:
        choice = _("White may tap it to take it over, or claim another cell.")
        if record.person:
            choice = _("As White, tap it to take it over, or claim another cell.")
        return sentences(last_move(record, game, names), choice)
    if not game.moves:
        begin = {Colour.BLACK: _("You are Black: tap a cell."), Colour.WHITE: _("You are White: tap a cell.")}
        turn = begin[game.to_move] if record.person else turn_text(record, game.to_move)
        return sentences(_("Join all three sides with one group to win."), turn)
    if newcomer and len(game.moves) < _GOAL_PLIES and game.moves[-1] != SWAP:
        return sentences(last_move(record, game, names), _("Your move: join all three sides."))
    return sentences(last_move(record, game, names), turn_text(record, game.to_move))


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

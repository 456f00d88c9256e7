"""What the page says about a game. Each case is a whole sentence, as languages differ in how they would join one."""

from mudcrack.app.keeping.summary import Summary
from mudcrack.game.link import MAX_NAME_LENGTH
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.game.study import Study
from mudcrack.language import N_, _, ngettext, sentences

_AIDS = {
    Aid.UNDO: N_("Undo"),
    Aid.HINT: N_("Hint"),
    Aid.STUDY: N_("Study"),
    Aid.COACH: N_("Coach"),
    Aid.CONNECTIONS: N_("Connections"),
}


def colour_name(colour: Colour) -> str:
    """As a label, or in the place of a player's name."""
    return _("Black") if colour is Colour.BLACK else _("White")


def _summary(game: Record | Summary) -> Summary:
    return game if isinstance(game, Summary) else Summary.of(Study([game]))


def player(game: Record | Summary, colour: Colour, mine: bool = True) -> str:
    """Someone other than the person, as the subject of a sentence."""
    if name := game.name_of(colour)[:MAX_NAME_LENGTH]:
        return name
    is_friend = mine and game.person is colour.other and game.opponent is Opponent.FRIEND
    return _("Your friend") if is_friend else colour_name(colour)


def opponent_text(game: Summary) -> str:
    if game.person:
        name = game.name_of(game.person.other)[:MAX_NAME_LENGTH]
        return _("Against {name}", name=name) if name else _("With a friend")
    black, white = (player(game, colour) for colour in Colour)
    return _("{black} against {white}", black=black, white=white) if game.names else _("Two people")


def outcome(record: Record | Summary, mine: bool = True) -> str:
    """Who won, and with what help. Empty while the game is open. In someone else's game, nobody is "you"."""
    game = _summary(record)
    if not game.winner:
        return ""
    resignation = _("Black resigned.") if game.winner is Colour.WHITE else _("White resigned.")
    return sentences(who_won(game, mine), resignation * game.resigned, _whose_aids(game, mine))


def aids_listed(record: Record | Summary) -> str:
    game = _summary(record)
    aids = [_(_AIDS[aid]) for aid in Aid if aid in game.aids]
    if cells := game.head_start:
        aids.append(ngettext("a head start of {count} cell", "a head start of {count} cells", cells))
    return listed(aids)


def aids_used(record: Record | Summary) -> str:
    aids = aids_listed(record)
    return aids and _("Aids used: {aids}.", aids=aids)


def _whose_aids(game: Summary, mine: bool) -> str:
    """Between two people, a record does not say."""
    if not (game.person and game.opponent in ENGINES and (aids := aids_listed(game))):
        return aids_used(game)
    if mine:
        return _("You used {aids}.", aids=aids)
    return _("{name} used {aids}.", name=player(game, game.person, mine), aids=aids)


def who_won(record: Record | Summary, mine: bool) -> str:
    game = _summary(record)
    if not (winner := game.winner):
        return ""
    black, name = winner is Colour.BLACK, player(game, winner, mine)
    if game.person is winner and game.opponent in ENGINES:
        yours = N_("You won as Black against {name}.") if black else N_("You won as White against {name}.")
        theirs = N_("Black won against {name}.") if black else N_("White won against {name}.")
        return _(yours if mine else theirs, name=game.opponent.called)
    if game.person is winner and mine:
        return _("You won as Black.") if black else _("You won as White.")
    if name == colour_name(winner):
        return _("Black won.") if black else _("White won.")
    return _("{name} won as Black.", name=name) if black else _("{name} won as White.", name=name)


def turn_text(game: Record | Summary, colour: Colour, mine: bool = True) -> str:
    if game.person is colour and mine:
        return _("Your move as Black.") if colour is Colour.BLACK else _("Your move as White.")
    if (name := player(game, colour, mine)) == colour_name(colour):
        return to_move_text(colour)
    return _("{name} to move.", name=name)


def colour_text(person: Colour) -> str:
    return _("You are Black.") if person is Colour.BLACK else _("You are White.")


def to_move_text(colour: Colour) -> str:
    return _("Black to move.") if colour is Colour.BLACK else _("White to move.")


def last_move(record: Record, game: Game, names: bool) -> str:
    """Without names, it points to the dot."""
    if not game.previous or not game.moves:
        return ""
    mover, swapped = game.previous.to_move, game.moves[-1] == SWAP
    own, cell = record.person is mover, game.moves[0 if swapped else -1]
    if not swapped and own:
        text = N_("You claimed {cell}.") if names else N_("You claimed the cell with the dot.")
    elif not swapped:
        text = N_("{name} claimed {cell}.") if names else N_("{name} claimed the cell with the dot.")
    elif own:
        text = N_("You took over the first cell ({cell}).")
    elif record.person:
        text = N_("{name} took over your first cell ({cell}), as the second player may.")
    else:
        text = N_("White took over the first cell ({cell}).")
    return _(text, name=player(record, mover), cell=cell if names else _("the dot"))


def listed(items: list[str]) -> str:
    # Translators: what stands between the items of a list, with its space if it has one.
    return _(", ").join(items)


def sentence(message: str) -> str:
    """An error's message, as a notice."""
    whole = message[:1].upper() + message[1:]
    # Translators: it ends an error's message with a full stop.
    return whole if message.endswith((".", "\u3002")) or "\n" in message else _("{message}.", message=whole)


def storage_warning() -> str:
    return _("This browser's storage is full or blocked, so recent changes are not kept. Save your games to a file.")


def unreadable_text(games: int) -> str:
    return ngettext(
        "{count} stored game could not be read. Nothing has been deleted.",
        "{count} stored games could not be read. Nothing has been deleted.",
        games,
    )

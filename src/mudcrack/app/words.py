"""What the page says about a game."""

from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import SWAP, Colour, Game

GOAL = "Join all three sides with one group to win."
YOU = "You"


def player(record: Record, colour: Colour, mine: bool = True) -> str:
    """As the subject of a sentence. In someone else's game, nobody is "You"."""
    if record.person is colour and mine:
        return YOU
    if record.person is colour.other and record.opponent is Opponent.FRIEND and mine:
        return "Your friend"
    return record.name_of(colour)[:30] if record.person is colour.other and record.name_of(colour) else colour.title()


def opponent_text(record: Record) -> str:
    if record.person:
        return f"Against {record.opponent.called}" if record.opponent in ENGINES else "With a friend"
    return (
        " against ".join(record.name_of(colour)[:30] or colour.title() for colour in Colour)
        if record.names
        else "Two people"
    )


def outcome(record: Record, mine: bool = True) -> str:
    """Who won, and with what help. Empty while the game is open."""
    game = record.game
    if not game.winner:
        return ""
    colour, winner = game.winner.title(), player(record, game.winner, mine)
    text = f"{colour} won" if winner == colour else f"{winner} won as {colour}"
    if not mine and winner != colour:
        text = f"{colour} won, played by {winner}"
    if record.person is game.winner and record.opponent in ENGINES:
        text += f" against {record.opponent.called}"
    aids = [aid.title() for aid in Aid if aid in record.aids]
    if cells := game.setup.handicap.cells:
        aids.append(f"a head start of {counted(cells, 'cell')}")
    help_given = f", in a game with {listed(aids)}" if aids else ""
    return f"{text}{' by resignation' if game.resigned else ''}{help_given}."


def turn_text(record: Record, mine: bool) -> str:
    colour = record.game.to_move
    mover = player(record, colour, mine)
    return f"Your move as {colour.title()}." if mover == YOU else f"{mover} to move."


def last_move(record: Record, game: Game, names: bool) -> str:
    """Without names, it points to the dot."""
    if not game.previous or not game.moves:
        return ""
    mover = player(record, game.previous.to_move)
    if game.moves[-1] == SWAP:
        cell = game.moves[0] if names else "the dot"
        if record.person is Colour.BLACK:
            return f"{mover} took over your first cell ({cell}), as the second player may."
        return f"{mover} took over the first cell ({cell})."
    return f"{mover} claimed {game.moves[-1] if names else 'the cell with the dot'}."


def spoken(move: str) -> str:
    return "taking the opening" if move == SWAP else move


def chance_text(chance: float) -> str:
    """An estimate never reads as 0% or 100%: those are for proofs."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def sentence(message: str) -> str:
    return message[:1].upper() + message[1:] + ("" if message.endswith(".") or "\n" in message else ".")

"""What the page says about a game."""

from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import SWAP, Colour


def outcome(record: Record) -> str:
    """Who won, and with what help. Empty while the game is open."""
    game = record.game
    if not game.winner:
        return ""
    colour = game.winner.title()
    winner = (
        f"{colour} won"
        if not record.person
        else f"{'You' if game.winner is record.person else 'Ginny'} won as {colour}"
    )
    aids = [aid.title() for aid in Aid if aid in record.aids]
    if cells := game.head_start.cells:
        aids.append(f"a head start of {counted(cells, 'cell')}")
    help_given = f", in a game with {listed(aids)}" if aids else ""
    return f"{winner}{' by resignation' if game.resigned else ''}{help_given}."


def status(record: Record) -> str:
    """For a game that is over, or that waits for a person."""
    game, person = record.game, record.person
    if game.winner:
        return outcome(record)
    turn = f"Your move as {person.title()}." if person else f"{game.to_move.title()} to move."
    if (left := game.head_start.cells - len(game.moves)) > 0:
        return f"Head start: claim {counted(left, 'extra cell')} for {game.to_move.title()}. Then Black moves."
    if game.can_swap:
        opener, taker = ("Ginny", "Tap") if person else ("Black", "White may tap")
        return f"{opener} opened at {game.moves[0]}. {taker} that cell to take it (the pie rule), or claim another."
    if game.pie and not game.moves:
        return f"{turn} Open modestly: {'Ginny' if person else 'White'} may take your first cell."
    return f"{last_move(record)} {turn}".strip()


def last_move(record: Record) -> str:
    game, person = record.game, record.person
    if not game.previous:
        return ""
    mover = game.previous.to_move
    name = mover.title() if not person else "You" if mover is person else "Ginny"
    if game.moves[-1] == SWAP:
        whose = "your" if person is Colour.BLACK else "the"
        return f"{name} took {whose} opening: {game.moves[0]} is now white."
    return f"{name} claimed {game.moves[-1]}."


def chance_text(value: float) -> str:
    """An estimate never reads as 0% or 100%: those are for proofs."""
    return f"{min(99, max(1, round(50 + 50 * value)))}%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def sentence(message: str) -> str:
    return message[:1].upper() + message[1:] + ("" if message.endswith(".") or "\n" in message else ".")

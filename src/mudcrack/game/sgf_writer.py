"""A record as SGF, in HexGui's dialect."""

from sgfmill import sgf_grammar

from mudcrack.board.file import pack_board
from mudcrack.board.seeds import REGULAR
from mudcrack.game.fields import aids_text, handicap_text
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, SWAP, SWAP_PIECES, Colour, Game
from mudcrack.game.tree import Node
from mudcrack.version import VERSION

APPLICATION = "Mudcrack Y"
HEX_AND_Y = "11"

Properties = dict[str, list[bytes]]


def write_sgf(record: Record) -> str:
    """The whole tree, with every comment and property that it was read with."""
    root, setup = record.root, record.setup
    end = root.end()
    head = None if record.head is end else record.head
    nodes = [_root_properties(record) | _notes(root, head)]
    if not setup.is_usual:  # in a node of its own, where HexGui's Y fork looks for them
        nodes.append(_changes(Game(setup.board), root.game))
    text = ["(", "\n".join(map(_node_text, nodes))]

    waiting = _branches(root, end)[::-1]
    while waiting:
        if isinstance(node := waiting.pop(), str):
            text.append(node)
            continue
        properties = _properties(node)
        while _shares_a_node_with_the_next(node) and node is not head:
            node = node.variations[0]
            properties = {name: values + _properties(node)[name] for name, values in properties.items()}
        text.append("\n" + _node_text(properties | _notes(node, head)))
        waiting += _branches(node, end)[::-1]
    return "".join(text) + ")\n"


def _root_properties(record: Record) -> Properties:
    board, end, person = record.setup.board, record.root.end().game, record.person
    facts = {
        "AP": f"{APPLICATION}:{VERSION}",
        "FF": "4",
        "GM": HEX_AND_Y,
        "CA": "UTF-8",
        "SZ": str(board.size),
        "SEED": "" if (board.seed or "").endswith(REGULAR) else board.seed,
        "BOARD": "" if board.seed else pack_board(board),
        **{f"P{colour.letter}": record.name_of(colour) for colour in Colour},
        "YOU": person,
        "VS": record.opponent if person and record.opponent is not Opponent.GINNY else "",
        "FRIEND": record.invitation,
        "HEAD": handicap_text(record.setup.handicap),
        "PIE": "" if record.setup.is_usual else "no",
        "AIDS": aids_text(record.aids),
        "RE": end.winner and end.winner.letter + ("+Resign" if end.resigned else "+"),
    }
    return {name: _values(value) for name, value in facts.items() if value}


def _branches(node: Node, end: Node) -> list[Node | str]:
    unplayable = node.unplayable
    if len(node.variations) == 1 and not unplayable:
        return [*node.variations]
    kept = [] if node is end and not node.game.winner else unplayable  # or an illegal move would be the main line
    return [*(part for child in node.variations for part in ("(", child, ")")), *kept]


def _properties(node: Node) -> Properties:
    assert node.parent
    before, winner = node.parent.game, node.game.winner
    if node.move is None:
        return {} if node.game is before else _changes(before, node.game)
    if winner and node.move == RESIGN:
        return {winner.other.letter: _values(RESIGN)}
    name = f"A{before.to_move.letter}" if before.handicap_left else before.to_move.letter
    return {name: _values(SWAP_PIECES if node.move == SWAP else node.move)}


def _shares_a_node_with_the_next(node: Node) -> bool:
    """A handicap's cells are written together, unless something stands between them."""
    plain = len(node.variations) == 1 and not (node.comment or node.properties or node.unplayable)
    return bool(plain and node.game.handicap_left and node.move and node.variations[0].move not in (None, RESIGN))


def _changes(before: Game, after: Game) -> Properties:
    old, new = before.owners(), after.owners()
    cells = {
        f"A{colour.letter}": [cell for cell in after.cells_of(colour) if old.get(cell) != colour] for colour in Colour
    }
    cells["AE"] = [cell for cell in old if cell not in new]
    stones = {name: _values(*after.board.named(changed)) for name, changed in cells.items() if changed}
    return stones | {"PL": _values(after.to_move.letter)}


def _notes(node: Node, head: Node | None) -> Properties:
    comment = {"C": _values(node.comment)} if node.comment else {}
    return node.properties | comment | ({"PLAYED": [b""]} if node is head else {})


def _values(*texts: str) -> list[bytes]:
    return [sgf_grammar.escape_text(text.encode(errors="replace")) for text in texts]


def _node_text(properties: Properties) -> str:
    return ";" + "".join(name + "".join(f"[{value.decode()}]" for value in properties[name]) for name in properties)

"""Records as SGF, in HexGui's dialect."""

from mudcrack.board.file import pack_board
from mudcrack.board.seeds import REGULAR
from mudcrack.game.fields import aids_text, handicap_text
from mudcrack.game.marks import Shape
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import FORFEIT, RESIGN, SWAP, SWAP_PIECES, Colour, Game
from mudcrack.game.sgf_cells import mark_properties
from mudcrack.game.sgf_syntax import APPLICATION, Properties, escaped
from mudcrack.game.study import Study
from mudcrack.game.tree import Node, Verdict
from mudcrack.version import VERSION

HEX_AND_Y = "11"
_VERDICTS = tuple(Verdict)
_FIRST_AIDS = {Aid.HINT, Aid.STUDY, Aid.UNDO}  # earlier releases refuse a file with any other in `AIDS`


def write_study(study: Study) -> str:
    first, *others = study.chapters
    return write_sgf(first, study.title) + "".join(map(write_sgf, others))


def write_sgf(record: Record, study_title: str = "") -> str:
    """The whole tree, with every comment and property that it was read with."""
    root, setup = record.root, record.setup
    end = root.end()
    head = None if record.head is end else record.head
    nodes = [_root_properties(record, study_title) | _notes(root, head)]
    if not setup.is_usual:  # in a node of its own, where HexGui's Y fork looks for them, with what is said of them
        said = {name: nodes[0].pop(name) for name in list(nodes[0]) if name in ("C", *Shape)}
        nodes.append(_changes(Game(setup.board), root.game) | said)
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


def _root_properties(record: Record, study_title: str) -> Properties:
    board, end, person = record.setup.board, record.root.end().game, record.person
    facts = {
        "AP": f"{APPLICATION}:{VERSION}",
        "FF": "4",
        "GM": HEX_AND_Y,
        "CA": "UTF-8",
        "SZ": str(board.size),
        "SEED": "" if (board.seed or "").endswith(REGULAR) else board.seed,
        "BOARD": "" if board.seed else pack_board(board),
        "KIND": record.kind,
        "STUDY": study_title,
        "GN": record.title,
        "EXERCISE": record.exercise,
        **{f"P{colour.letter}": record.name_of(colour) for colour in Colour},
        "YOU": person,
        "VS": record.opponent if person and record.opponent is not Opponent.GINNY else "",
        "FRIEND": record.invitation,
        "INVITER": record.inviter,
        "FOLLOWS": record.follows,
        "HEAD": handicap_text(record.setup.handicap),
        "PIE": "" if record.setup.is_usual else "no",
        "AIDS": aids_text(record.aids & _FIRST_AIDS),
        "MOREAIDS": aids_text(record.aids - _FIRST_AIDS),
        "RE": end.winner and end.winner.letter + ("+Forfeit" if end.forfeited else "+Resign" if end.resigned else "+"),
    }
    return {name: escaped(value) for name, value in facts.items() if value}


def _branches(node: Node, end: Node) -> list[Node | str]:
    if len(node.variations) == 1 and not node.unplayable:
        return [*node.variations]
    kept = [] if node is end and not node.game.winner else node.unplayable  # or an illegal move would be the main line
    return [*(part for child in node.variations for part in ("(", child, ")")), *kept]


def _properties(node: Node) -> Properties:
    assert node.parent
    before, winner = node.parent.game, node.game.winner
    if node.move is None:
        return {} if node.game is before else _changes(before, node.game)
    if winner and node.move == RESIGN:
        return {winner.other.letter: escaped(FORFEIT if node.game.forfeited else RESIGN)}
    name = f"A{before.to_move.letter}" if before.handicap_left else before.to_move.letter
    return {name: escaped(SWAP_PIECES if node.move == SWAP else node.move)}


def _shares_a_node_with_the_next(node: Node) -> bool:
    """A handicap's cells are written together, unless something stands between them."""
    plain = len(node.variations) == 1 and not node.is_annotated
    return bool(plain and node.game.handicap_left and node.move and node.variations[0].move not in (None, RESIGN))


def _changes(before: Game, after: Game) -> Properties:
    old, new = before.owners(), after.owners()
    cells = {
        f"A{colour.letter}": [cell for cell in after.cells_of(colour) if old.get(cell) != colour] for colour in Colour
    }
    cells["AE"] = [cell for cell in old if cell not in new]
    stones = {name: escaped(*after.board.named(changed)) for name, changed in cells.items() if changed}
    return stones | {"PL": escaped(after.to_move.letter)}


def _notes(node: Node, head: Node | None) -> Properties:
    notes = {name: values for name, values in node.properties.items() if name not in _VERDICTS or name == node.verdict}
    if node.verdict:
        notes.setdefault(node.verdict, escaped("1"))
    for name, values in mark_properties(node.game.board, node.marks).items():
        notes[name] = values + notes.get(name, [])
    if node.comment:
        notes["C"] = escaped(node.comment)
    return notes | ({"PLAYED": [b""]} if node is head else {})


def _node_text(properties: Properties) -> str:
    return ";" + "".join(name + "".join(f"[{value.decode()}]" for value in properties[name]) for name in properties)

"""Records as SGF, in HexGui's dialect."""

from mudcrack.board.file import pack_board
from mudcrack.board.seeds import REGULAR
from mudcrack.game.fields import aids_text, handicap_text
from mudcrack.game.marks import Shape
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import FORFEIT, RESIGN, SWAP, SWAP_PIECES, Colour, Game
from mudcrack.game.sgf_cells import mark_properties
from mudcrack.game.sgf_syntax import APPLICATION, Properties, escaped
from mudcrack.game.study import Study
from mudcrack.game.tree import Node, Verdict
from mudcrack.version import VERSION

HEX_AND_Y = "11"
_VERDICTS = tuple(Verdict)


def write_study(study: Study) -> str:
    first, *others = study.chapters
    return write_sgf(first, study.title) + "".join(map(write_sgf, others))


def write_sgf(record: Record, study_title: str = "") -> str:
    """The whole tree, with every comment and property that it was read with."""
    return str(Transcript(record, study_title))


class Transcript:
    """A record's SGF, a node at a time, so that a typed letter costs the same in a tree of any size."""

    def __init__(self, record: Record, study_title: str = "") -> None:
        self.record, self._study_title = record, study_title
        self._end = end = record.root.end()
        self._pointers = {"PLAYED": None if record.head is end else record.head, "SHOWN": record.shown}
        self._pieces, self._places = [self._start()], dict[Node, int]()
        waiting = _branches(record.root, end)[::-1]
        while waiting:
            if isinstance(node := waiting.pop(), str):
                self._pieces.append(node)
                continue
            first, properties = node, _properties(node)
            while _shares_a_node_with_the_next(node) and node not in self._pointers.values():
                node = node.variations[0]
                properties = {name: values + _properties(node)[name] for name, values in properties.items()}
            if node is first and not node.game.handicap_left:
                self._places[node] = len(self._pieces)
            self._pieces.append("\n" + _node_text(properties | self._notes(node)))
            waiting += _branches(node, end)[::-1]

    def __str__(self) -> str:
        return "".join(self._pieces) + ")\n"

    def retyped(self, node: Node) -> "Transcript":
        """After a change of nothing but this node's notes, or the record's title."""
        if node.parent and node not in self._places:
            return Transcript(self.record, self._study_title)
        self._pieces[0] = self._start()
        if node.parent:
            self._pieces[self._places[node]] = "\n" + _node_text(_properties(node) | self._notes(node))
        return self

    def _start(self) -> str:
        root, setup = self.record.root, self.record.setup
        facts = _root_properties(self.record, self._end.game, self._study_title)
        nodes = [facts | {name: values for name, values in self._notes(root).items() if name not in facts}]
        if not setup.is_usual:  # in a node of its own, where HexGui's Y fork looks for them, with what is said of them
            said = {name: nodes[0].pop(name) for name in list(nodes[0]) if name in ("C", *Shape)}
            nodes.append(_changes(Game(setup.board), root.game) | said)
        return "(" + "\n".join(map(_node_text, nodes))

    def _notes(self, node: Node) -> Properties:
        return _notes(node) | {name: [b""] for name, there in self._pointers.items() if node is there}


def _root_properties(record: Record, end: Game, study_title: str) -> Properties:
    board, person = record.setup.board, record.person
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
        "AIDS": aids_text(record.aids),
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


def _notes(node: Node) -> Properties:
    notes = {name: values for name, values in node.properties.items() if name not in _VERDICTS or name == node.verdict}
    if node.verdict:
        notes.setdefault(node.verdict, escaped("1"))
    for name, values in mark_properties(node.game.board, node.marks).items():
        notes[name] = values + notes.get(name, [])
    if node.comment:
        notes["C"] = escaped(node.comment)
    return notes


def _node_text(properties: Properties) -> str:
    return ";" + "".join(name + "".join(f"[{value.decode()}]" for value in properties[name]) for name in properties)

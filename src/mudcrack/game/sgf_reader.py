"""Records from SGF, as HexGui, Morat and this program write it."""

import re
from collections import defaultdict
from itertools import takewhile

from sgfmill import sgf_grammar

from mudcrack.board.file import RESERVED_NAMES, unpack_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed, parse_size, seeded_board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.fields import parse_aids, parse_handicap, parse_word
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Aid, Exercise, Kind, Record
from mudcrack.game.rules import FORFEIT, HANDICAPS, RESIGN, SWAP, Colour, Game, Handicap
from mudcrack.game.sgf_cells import CELL, read_cells, read_marks, translate_from_morat
from mudcrack.game.sgf_syntax import APPLICATION, Allowance, Properties, TooLargeError, Tree, game_trees, words
from mudcrack.game.sgf_writer import HEX_AND_Y
from mudcrack.game.study import Study
from mudcrack.game.tree import PARAGRAPH_BREAK, Node, Verdict
from mudcrack.language import _

_MORAT = "y"
_BOTH = "both"
_DEFAULT_SIZE = "11"
_OTHER_GAMES = {"1": "Go", "2": "Othello", "3": "chess", "4": "Gomoku", "6": "backgammon", "21": "Twixt"}
_COLOURS = {"B": Colour.BLACK, "W": Colour.WHITE}
_STONES = {"AE": None, "AB": Colour.BLACK, "AW": Colour.WHITE}
_SHAPES = {shape.value: shape for shape in Shape}
_VERDICTS = tuple(Verdict)
_SWAPS = [name for name in RESERVED_NAMES if name != RESIGN]
_BOARD_PROPERTIES = ("SZ", "SEED", "BOARD")
_ROOT_PROPERTIES = (
    *("AP", "FF", "GM", "CA", *_BOARD_PROPERTIES, "HEAD", "PIE"),
    *("KIND", "YOU", "VS", "FRIEND", "INVITER", "FOLLOWS", "AIDS", "MOREAIDS", "STUDY", "GN", "EXERCISE"),
)
_NODE_PROPERTIES = (*_COLOURS, *_STONES, *_SHAPES, "PL", "C", "PLAYED", "SHOWN")
_GAME_ITEMS, _BOARD_ITEMS = 20, 200  # what a game and a further board count against a file's allowance


def read_sgf(text: str) -> Record:
    """The first game of a file, whole. An illegal move is refused in the main line, and kept unplayed elsewhere."""
    allowance = Allowance(text)
    tree = next(game_trees(text, allowance))
    return _record(tree, _take_facts(tree), allowance, among_others=False)


def read_study(text: str) -> Study:
    """Every game of a file."""
    allowance, study = Allowance(text), Study([])
    games = [(tree, _take_facts(tree)) for tree in game_trees(text, allowance)]
    boards = {tuple(map(facts.get, _BOARD_PROPERTIES)) for _tree, facts in games}
    allowance.spend(_GAME_ITEMS * len(games) + _BOARD_ITEMS * len(boards))
    for number, (tree, facts) in enumerate(games, 1):
        try:
            study.chapters.append(_record(tree, facts, allowance, among_others=len(games) > 1))
        except MudcrackError as error:
            if len(games) == 1 or isinstance(error, TooLargeError):
                raise
            raise MudcrackError(_("in game {number} of this file, {cause}", number=number, cause=error)) from None
        study.title = study.title or facts.get("STUDY", "")
    return study


def _take_facts(tree: Tree) -> dict[str, str]:
    return {name: words(tree.sequence[0].pop(name))[0] for name in _ROOT_PROPERTIES if name in tree.sequence[0]}


def _record(tree: Tree, facts: dict[str, str], allowance: Allowance, *, among_others: bool) -> Record:
    if facts.get("GM", "").lower() == _MORAT:
        translate_from_morat(tree)
    record = _Reader(tree, facts, allowance).record
    if facts.get("YOU", _BOTH).lower() != _BOTH:
        record.person = parse_word(Colour, facts["YOU"])
    if "INVITER" in facts:
        record.inviter = parse_word(Colour, facts["INVITER"])
    record.follows = facts.get("FOLLOWS", "")
    if "EXERCISE" in facts:
        record.exercise = parse_word(Exercise, facts["EXERCISE"] or Exercise.WIN)
    record.opponent = parse_word(Opponent, facts.get("VS", Opponent.GINNY))
    record.invitation, record.title = facts.get("FRIEND", ""), facts.get("GN", "")
    record.aids = parse_aids(facts.get("AIDS", "")) | parse_aids(facts.get("MOREAIDS", ""))
    if "KIND" in facts:
        record.is_study = facts["KIND"].lower() == Kind.STUDY
    elif "YOU" not in facts:
        record.is_study = among_others or "STUDY" in facts or _looks_like_a_study(record)
    return record


def _looks_like_a_study(record: Record) -> bool:
    """For a file that does not say its kind. Moves taken back in a game also leave variations."""
    if record.aids & {Aid.UNDO, Aid.STUDY}:
        return False
    worked_on = (
        node.comment or node.marks or len(node.variations) > 1 or (node.parent and not node.move)
        for node in record.root.walk()
    )
    return bool(record.exercise) or not record.setup.is_usual or any(worked_on)


class _Reader:
    def __init__(self, tree: Tree, facts: dict[str, str], allowance: Allowance) -> None:
        self._allowance = allowance
        main_line = list(sgf_grammar.main_sequence_iter(tree))
        moves = [move for properties in main_line for move in _moves(properties)]
        stones = [cell for properties in main_line for name in _STONES for cell in words(properties.get(name, []))]
        self._board = _board(facts, [move for _colour, move in moves], stones)
        self._ours = facts.get("AP", "").startswith(APPLICATION)
        self._after_swap: dict[Node, bool] = {}  # whether the players changed sides on the way to a node
        self._comments: dict[Node, list[str]] = defaultdict(list)
        self._marks: dict[Node, list[Mark]] = defaultdict(list)
        self.record = Record(Node(self._start(facts, tree, moves)))
        self._read(tree)
        for node, comments in self._comments.items():
            node.comment = PARAGRAPH_BREAK.join(filter(None, comments))
        for node, marks in self._marks.items():
            node.marks = frozenset(marks)
        self._read_names_and_result()

    def _start(self, facts: dict[str, str], tree: Tree, moves: list[tuple[Colour, str]]) -> Game:
        """Takes a set-up out of the first nodes. A handicap's cells stay there, to be read as its moves."""
        if "HEAD" in facts:
            return Game(self._board, handicap=parse_handicap(facts["HEAD"]))
        leading = list(takewhile(lambda properties: not _moves(properties), tree.sequence))
        if "PIE" in facts:
            leading = leading[:2]  # later ones are changes made in Study
        elif self._ours:
            return Game(self._board)
        elif len(leading) < len(tree.sequence) and _STONES.keys() & tree.sequence[len(leading)].keys():
            leading.append(tree.sequence[len(leading)])
        owners = {cell: owner for properties in leading for cell, owner in self._stones(properties).items()}
        stated = [_turn(properties) for properties in leading if "PL" in properties]
        first_mover = [colour for colour, move in moves[:1] if not _gives_up(self._board, move)]
        to_move = [Colour.BLACK, *first_mover, *filter(None, stated)][-1]

        colours = set(owners.values())
        if "PIE" not in facts and to_move is Colour.BLACK and len(colours) < 2 and len(owners) in HANDICAPS:
            if not owners:
                return Game(self._board)
            if colour := colours.pop():
                return Game(self._board, handicap=Handicap(colour, len(owners)))
        for properties in leading:
            for name in (*_STONES, "PL"):
                properties.pop(name, None)
        return Game(self._board).edited(owners, to_move)

    def _read(self, whole: Tree) -> None:
        waiting = [(whole, self.record.root, True)]
        while waiting:
            tree, node, is_main = waiting.pop()
            for index, properties in enumerate(tree.sequence):
                try:
                    node = self._after(node, properties, branches=tree is not whole and not index)
                except MudcrackError as error:
                    if isinstance(error, TooLargeError) or (is_main and not node.game.winner):
                        raise
                    tree.sequence = tree.sequence[index:]
                    node.unplayable.append(sgf_grammar.serialise_game_tree(tree, None).decode().strip())
                    break
            else:
                branches = [(child, node, is_main and not index) for index, child in enumerate(tree.children)]
                waiting += reversed(branches)

    def _after(self, node: Node, properties: Properties, *, branches: bool) -> Node:
        """The node that these properties belong to. Those that change nothing join the node before them."""
        before, changed_sides = node, self._after_swap.get(node, False)
        owners, moves = self._stones(properties), _moves(properties)
        placing = node.game.setup.handicap.colour
        if self._ours and (turn := _turn(properties)) and not moves:  # it marks every set-up of ours, however slight
            node = self._set_up(node, owners, turn)
        elif 0 < len(owners) <= node.game.handicap_left and set(owners.values()) == {placing}:
            node = node.add_line(self._board.names[cell] for cell in owners)
        elif owners or (not moves and _turn(properties) not in (None, node.game.to_move)):
            node = self._set_up(node, owners, _turn(properties) or node.game.to_move)
        for colour, move in moves:
            # After a swap, White moving again means that the players changed sides and the stone stayed black.
            changed_sides |= node.move == SWAP and colour is Colour.WHITE and not self._ours
            try:
                node = _played(node, colour.other if changed_sides else colour, move)
            except MudcrackError as error:
                number = len(node.game.moves) + 1 - node.game.setup.handicap.cells
                raise _illegal(number, colour, move, error) from None
        if node is before and branches and not moves:
            node = node.add_setup(node.game)
        self._after_swap[node] = changed_sides

        self._read_notes(node, properties)
        return node

    def _read_notes(self, node: Node, properties: Properties) -> None:
        for name, values in properties.items():
            if name == "C":
                self._comments[node] += (sgf_grammar.text_value(value).decode() for value in values)
            elif name == "PLAYED":
                self.record.played = node
            elif name == "SHOWN":
                self.record.shown = node
            elif shape := _SHAPES.get(name):
                composed = shape is Shape.LABEL or shape.joins_cells
                for value in values:
                    marks = read_marks(self._board, shape, value)
                    self._allowance.spend(0 if composed else _range_items(value, self._board))
                    self._marks[node] += marks
                    if not marks:
                        node.properties.setdefault(name, []).append(value)
            elif name in _VERDICTS and not node.verdict:
                node.verdict = Verdict(name)
                if values != [b"1"]:  # it is emphasised
                    node.properties[name] = values
            elif name not in _NODE_PROPERTIES:
                node.properties.setdefault(name, []).extend(values)

    def _read_names_and_result(self) -> None:
        properties, end = self.record.root.properties, self.record.root.end()
        changed_sides = self._after_swap.get(end, False)
        for letter, colour in _COLOURS.items():
            if f"P{letter}" in properties:
                self.record.names[colour] = words(properties.pop(f"P{letter}"))[0]
        stated = words(properties.get("RE", [b""]))[0].upper()
        if not end.game.winner and re.fullmatch(r"[BW]\+(R(ESIGN)?|F(ORFEIT)?)", stated):
            winner = _COLOURS[stated[0]]
            end = end.add_resignation(winner if changed_sides else winner.other, forfeit=stated[2] == "F")
        if end.game.winner:
            properties.pop("RE", None)

    def _stones(self, properties: Properties) -> dict[int, Colour | None]:
        owners: dict[int, Colour | None] = {}
        for name, owner in _STONES.items():
            for value in words(properties[name]) if name in properties else ():
                self._allowance.spend(_range_items(value.encode(), self._board))
                if (cells := read_cells(self._board, value)) is None:
                    raise MudcrackError(
                        _("a stone is set up on {cell}, which is not a cell of its board", cell=quoted(value))
                    )
                owners |= dict.fromkeys(cells, owner)
        return owners

    def _set_up(self, node: Node, owners: dict[int, Colour | None], to_move: Colour) -> Node:
        position = node.game.position
        self._allowance.spend((position.own | position.other).bit_count() + len(owners))
        return node.add_setup(node.game.edited(owners, to_move))


def _board(facts: dict[str, str], moves: list[str], stones: list[str]) -> Board:
    if (kind := facts.get("GM", HEX_AND_Y)).lower() not in (HEX_AND_Y, _MORAT):
        other = _OTHER_GAMES.get(kind) or f"GM {quoted(kind)}"
        raise MudcrackError(_("this is a game of {other}, not of Y", other=other))
    if "SEED" in facts:
        return board_from_seed(facts["SEED"])
    if "BOARD" in facts:
        return unpack_board(facts["BOARD"])
    width, _colon, height = facts.get("SZ", _DEFAULT_SIZE).partition(":")
    if height and height != width:
        raise MudcrackError(_("this is a game of Hex, not of Y: its board is oblong"))
    for number, move in enumerate(map(str.lower, moves), 1):
        if _is_of_a_square_board(move, width):
            raise MudcrackError(
                _("this is a game of Go or Hex, not of Y: move {number} is {move}", number=number, move=quoted(move))
            )
    for stone in map(str.lower, stones):
        if _is_of_a_square_board(stone, width):
            raise MudcrackError(
                _("this is a game of Go or Hex, not of Y: a stone is set up on {cell}", cell=quoted(stone))
            )
    return seeded_board(parse_size(width), None)


def _is_of_a_square_board(name: str, width: str) -> bool:
    """Whether a cell is named as in Go, or lies in the half of a Hex board that the triangle lacks."""
    if (cell := CELL.fullmatch(name)) and re.fullmatch("[0-9]{1,2}", width):
        return int(cell[2]) < ord(cell[1]) - ord("a") + 1 <= int(width)
    return bool(re.fullmatch("[a-z][a-z](:[a-z][a-z])?", name))


def _played(node: Node, colour: Colour, move: str) -> Node:
    game = node.game
    if _gives_up(game.board, move):
        return node if game.winner is colour.other else node.add_resignation(colour, forfeit=move.lower() == FORFEIT)
    if move.lower() in _SWAPS:
        return node.add_variation(SWAP)
    if colour is not game.to_move and not game.winner:
        if node.move or not node.parent:
            raise MudcrackError(_("it is White's turn") if colour is Colour.BLACK else _("it is Black's turn"))
        node = node.amend_setup(game.edited({}, colour))  # stones were set up without a word on who moves
    return node.add_variation(move)


def _range_items(value: bytes, board: Board) -> int:
    return len(board) if b":" in value else 0


def _gives_up(board: Board, move: str) -> bool:
    return move.lower() == RESIGN or (move.lower() == FORFEIT and FORFEIT not in map(str.lower, board.names))


def _illegal(number: int, colour: Colour, move: str, cause: MudcrackError) -> MudcrackError:
    facts = {"number": number, "move": quoted(move), "cause": cause}
    if colour is Colour.BLACK:
        return MudcrackError(_("move {number} (Black, {move}) is illegal: {cause}", **facts))
    return MudcrackError(_("move {number} (White, {move}) is illegal: {cause}", **facts))


def _moves(properties: Properties) -> list[tuple[Colour, str]]:
    return [(_COLOURS[name], move) for name in properties if name in _COLOURS for move in words(properties[name])]


def _turn(properties: Properties) -> Colour | None:
    return _COLOURS.get(words(properties["PL"])[0][:1].upper()) if "PL" in properties else None

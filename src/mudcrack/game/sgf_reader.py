"""A record from SGF, as HexGui, Morat and this program write it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

import webencodings
from sgfmill import sgf_grammar

from mudcrack.board.file import RESERVED_NAMES, unpack_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed, parse_size, seeded_board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import as_text, refuse_oversize
from mudcrack.game.fields import parse_aids, parse_handicap, parse_word
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import HANDICAPS, RESIGN, SWAP, Colour, Game, Handicap
from mudcrack.game.sgf_writer import APPLICATION, HEX_AND_Y, Properties
from mudcrack.game.tree import Node

MAX_SGF_BYTES = 1 << 20
_MORAT = "y"
_DEFAULT_SIZE = "11"
_OTHER_GAMES = {"1": "Go", "2": "Othello", "3": "chess", "4": "Gomoku", "6": "backgammon", "21": "Twixt"}
_COLOURS = {"B": Colour.BLACK, "W": Colour.WHITE}
_STONES = {"AE": None, "AB": Colour.BLACK, "AW": Colour.WHITE}
_SWAPS = [name for name in RESERVED_NAMES if name != RESIGN]
_ROOT_PROPERTIES = ("AP", "FF", "GM", "CA", "SZ", "SEED", "BOARD", "YOU", "VS", "FRIEND", "HEAD", "PIE", "AIDS")
_NODE_PROPERTIES = (*_COLOURS, *_STONES, "PL", "C", "PLAYED")
_CELL = re.compile("([a-z])([1-9][0-9]?)")

Tree = Any  # sgfmill's: a `sequence` of properties, and `children`


def sgf_text(content: bytes) -> str:
    refuse_oversize(len(content), MAX_SGF_BYTES, "game file")
    declared = re.search(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]+)\s*\]", content)
    encoding = declared and webencodings.lookup(declared[1].decode())
    # A declaration that could be read as ASCII is not in UTF-16, and "replacement" stands for a refusal.
    usable = encoding and not encoding.name.startswith(("utf-16", "replacement"))
    return as_text(content, encoding.name) if encoding and usable else as_text(content)


def read_sgf(text: str) -> Record:
    """The first game of a file, whole. An illegal move is refused in the main line, and kept unplayed elsewhere."""
    tree = _parsed(text)
    facts = {name: _words(tree.sequence[0].pop(name))[0] for name in _ROOT_PROPERTIES if name in tree.sequence[0]}
    if facts.get("GM", "").lower() == _MORAT:
        _translate_from_morat(tree)
    record = _Reader(tree, facts).record
    if "YOU" in facts:
        record.person = parse_word(Colour, facts["YOU"])
    record.opponent = parse_word(Opponent, facts.get("VS", Opponent.GINNY))
    record.invitation, record.aids = facts.get("FRIEND", ""), parse_aids(facts.get("AIDS", ""))
    return record


class _Reader:
    def __init__(self, tree: Tree, facts: dict[str, str]) -> None:
        main_line = list(sgf_grammar.main_sequence_iter(tree))
        moves = [move for properties in main_line for move in _moves(properties)]
        self._board = _board(facts, [move for _, move in moves])
        self._ours = facts.get("AP", "").startswith(APPLICATION)
        self._after_swap: dict[Node, bool] = {}  # whether the players changed sides on the way to a node
        self.record = Record(Node(self._start(facts, tree, moves)))
        self._read(tree)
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
        first_mover = [colour for colour, move in moves[:1] if move.lower() != RESIGN]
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
                except MudcrackError:
                    if is_main and not node.game.winner:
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
            node = node.add_setup(node.game.edited(owners, turn))
        elif 0 < len(owners) <= node.game.handicap_left and set(owners.values()) == {placing}:
            node = node.add_line(self._board.names[cell] for cell in owners)
        elif owners or (not moves and _turn(properties) not in (None, node.game.to_move)):
            node = node.add_setup(node.game.edited(owners, _turn(properties) or node.game.to_move))
        for colour, move in moves:
            # After a swap, White moving again means that the players changed sides and the stone stayed black.
            changed_sides |= node.move == SWAP and colour is Colour.WHITE and not self._ours
            try:
                node = _played(node, colour.other if changed_sides else colour, move)
            except MudcrackError as error:
                number = len(node.game.moves) + 1 - node.game.setup.handicap.cells
                raise MudcrackError(f"move {number} ({colour.title()}, {quoted(move)}) is illegal: {error}") from None
        if node is before and branches and not moves:
            node = node.add_setup(node.game)
        self._after_swap[node] = changed_sides

        comments = (sgf_grammar.text_value(value).decode() for value in properties.get("C", []))
        node.comment = "\n\n".join(filter(None, [node.comment, *comments]))
        for name, values in properties.items():
            if name not in _NODE_PROPERTIES:
                node.properties[name] = node.properties.get(name, []) + values
        if "PLAYED" in properties:
            self.record.played = node
        return node

    def _read_names_and_result(self) -> None:
        properties, end = self.record.root.properties, self.record.root.end()
        changed_sides = self._after_swap.get(end, False)
        for letter, colour in _COLOURS.items():
            if f"P{letter}" in properties:
                self.record.names[colour] = _words(properties.pop(f"P{letter}"))[0]
        stated = _words(properties.get("RE", [b""]))[0].upper()
        if not end.game.winner and re.fullmatch(r"[BW]\+R(ESIGN)?", stated):
            winner = _COLOURS[stated[0]]
            end = end.add_resignation(winner if changed_sides else winner.other)
        if end.game.winner:
            properties.pop("RE", None)

    def _stones(self, properties: Properties) -> dict[int, Colour | None]:
        return {
            cell: owner
            for name, owner in _STONES.items()
            for value in _words(properties.get(name, []))
            for cell in _cells(self._board, value)
        }


def _parsed(text: str) -> Tree:
    # Text before the record may itself hold "(;", as in a wink.
    start = re.search(r"\(\s*;[\s;]*[A-Za-z]+\s*\[", text)
    if not start:
        raise MudcrackError("this is not an SGF game: it has no record that starts with “(;”")
    try:
        tree = sgf_grammar.parse_sgf_game(text[start.start() :].encode(errors="replace"))
    except ValueError as error:
        raise MudcrackError(f"this SGF file is damaged or cut short: {error}") from None
    if any("" in properties for properties in sgf_grammar.main_sequence_iter(tree)):
        raise MudcrackError("this SGF file has property names in lower case, and SGF's are capitals, as in B[e7]")
    return tree


def _translate_from_morat(whole: Tree) -> None:
    """Morat calls the first player White, and counts rows along the left side."""

    def renamed(cell: re.Match[str]) -> str:
        return f"{cell[1]}{int(cell[2]) + ord(cell[1]) - ord('a')}"

    colours, waiting = str.maketrans("BW", "WB"), [whole]
    while waiting:
        tree = waiting.pop()
        waiting += tree.children
        for properties in tree.sequence:
            for name, values in [(name, properties.pop(name)) for name in list(properties)]:
                if name in (*_COLOURS, *_STONES):
                    values = [_CELL.sub(renamed, value.decode().lower()).encode() for value in values]
                if name in ("PL", "RE"):
                    values = [value[:1].translate(bytes.maketrans(b"BW", b"WB")) + value[1:] for value in values]
                properties[name.translate(colours) if re.fullmatch("[AP]?[BW]", name) else name] = values


def _board(facts: dict[str, str], moves: list[str]) -> Board:
    if (kind := facts.get("GM", HEX_AND_Y)).lower() not in (HEX_AND_Y, _MORAT):
        raise MudcrackError(f"this is a game of {_OTHER_GAMES.get(kind, 'another kind')} (GM {quoted(kind)}), not of Y")
    if "SEED" in facts:
        return board_from_seed(facts["SEED"])
    if "BOARD" in facts:
        return unpack_board(facts["BOARD"])
    width, _, height = facts.get("SZ", _DEFAULT_SIZE).partition(":")
    if height and height != width:
        raise MudcrackError("this is a game of Hex, not of Y: its board is oblong")
    for number, move in enumerate(map(str.lower, moves), 1):
        if re.fullmatch("[a-z][a-z]", move):
            raise MudcrackError(f"this is a game of Go or Hex, not of Y: move {number} is written {quoted(move)}")
        cell = _CELL.fullmatch(move)
        if cell and re.fullmatch("[0-9]{1,2}", width) and int(cell[2]) < ord(cell[1]) - ord("a") + 1 <= int(width):
            raise MudcrackError(f"this is a game of Hex, not of Y: move {number}, {move}, is outside the triangle")
    return seeded_board(parse_size(width), None)


def _played(node: Node, colour: Colour, move: str) -> Node:
    game = node.game
    if move.lower() == RESIGN:
        return node if game.winner is colour.other else node.add_resignation(colour)
    if move.lower() in _SWAPS:
        return node.add_variation(SWAP)
    if colour is not game.to_move and not game.winner:
        if node.move or not node.parent:
            raise MudcrackError(f"it is {game.to_move.title()}'s turn")
        node.game = game.edited({}, colour)  # stones were set up without a word on who moves
    return node.add_variation(move)


def _cells(board: Board, value: str) -> Iterator[int]:
    """A cell, or a range: the cells within the columns and rows of two corners."""
    with suppress(MudcrackError):
        yield board.cell(value)
        return
    if not (corners := re.fullmatch(f"{_CELL.pattern}:{_CELL.pattern}", value.lower())):
        raise MudcrackError(f"this file sets up a stone on {quoted(value)}, which is not a cell of its board")
    (left, right), (top, bottom) = sorted((corners[1], corners[3])), sorted((int(corners[2]), int(corners[4])))
    for cell, name in enumerate(board.names):
        if (place := _CELL.fullmatch(name)) and left <= place[1] <= right and top <= int(place[2]) <= bottom:
            yield cell


def _moves(properties: Properties) -> list[tuple[Colour, str]]:
    return [(_COLOURS[name], move) for name in properties if name in _COLOURS for move in _words(properties[name])]


def _turn(properties: Properties) -> Colour | None:
    return _COLOURS.get(_words(properties.get("PL", [b""]))[0][:1].upper())


def _words(values: list[bytes]) -> list[str]:
    return [sgf_grammar.simpletext_value(value).decode().strip() for value in values]

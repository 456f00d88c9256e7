"""Records as SGF, in HexGui's dialect. Only the main line is read."""

import re

from sgfmill import sgf_grammar

from mudcrack.board.file import pack_board, unpack_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import REGULAR, board_from_seed, parse_size, seeded_board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import refuse_oversize
from mudcrack.game.record import Record, aids_text, head_start_text, parse_aids, parse_head_start, parse_word
from mudcrack.game.rules import HEAD_STARTS, SWAP, SWAP_SPELLINGS, Colour, Game, HeadStart
from mudcrack.version import VERSION

MAX_SGF_BYTES = 1 << 20
_APPLICATION = "Mudcrack Y"
_HEX_AND_Y = "11"
_DEFAULT_SIZE = "11"
_OTHER_GAMES = {"1": "Go", "2": "Othello", "3": "chess", "4": "Gomoku", "6": "backgammon", "21": "Twixt"}
_COLOURS = {"B": Colour.BLACK, "W": Colour.WHITE}
_SWAPS = (*SWAP_SPELLINGS, "swap-sides")
_RESIGN = "resign"

_Node = dict[str, list[str]]


def write_sgf(record: Record) -> str:
    game, board, (head_colour, head_cells) = record.game, record.game.board, record.game.head_start
    regular = (board.seed or "").endswith(REGULAR)
    root = {
        "AP": f"{_APPLICATION}:{VERSION}",
        "FF": "4",
        "GM": _HEX_AND_Y,
        "CA": "UTF-8",
        "SZ": str(board.size),
        "SEED": "" if regular else board.seed,
        "BOARD": "" if board.seed else pack_board(board),
        "YOU": record.person,
        "HEAD": head_start_text(game.head_start),
        "AIDS": aids_text(record.aids),
        "RE": game.winner and _letter(game.winner) + ("+Resign" if game.resigned else "+"),
    }
    nodes = [{name: [value] for name, value in root.items() if value}]
    if placed := game.moves[:head_cells]:
        nodes[0]["A" + _letter(head_colour)] = list(placed)
    for ply in range(head_cells, len(game.moves)):
        move = game.moves[ply]
        nodes.append({_letter(game.at(ply).to_move): ["swap-pieces" if move == SWAP else move]})
    if game.winner and game.resigned:
        nodes.append({_letter(game.winner.other): [_RESIGN]})
    return "(" + "\n".join(";" + "".join(map(_property, node, node.values())) for node in nodes) + ")\n"


def read_sgf(text: str) -> Record:
    nodes = _main_line(text)
    root = {name: values[0] for name, values in nodes[0].items()}
    moves = [(_COLOURS[name], move) for node in nodes for name in node if name in _COLOURS for move in node[name]]
    game = _set_up(_board(root, [move for _, move in moves]), root, nodes)

    # After a swap, White moving again means that the players changed sides and the stone stayed black.
    changed_sides = len(moves) > 2 and moves[1][1].lower() in _SWAPS and moves[2][0] is Colour.WHITE
    changed_sides &= not root.get("AP", "").startswith(_APPLICATION)  # here White may resign out of turn
    for number, (written, move) in enumerate(moves, 1):
        try:
            game = _played(game, written.other if changed_sides and number > 2 else written, move)
        except MudcrackError as error:
            raise MudcrackError(f"move {number} ({written.title()}, {quoted(move)}) is illegal: {error}") from None
    if not game.winner and (result := re.fullmatch(r"([BW])\+R(ESIGN)?", root.get("RE", "").upper())):
        winner = _COLOURS[result[1]]
        game = game.resign(winner if changed_sides else winner.other)
    return Record(game, parse_word(Colour, root["YOU"]) if "YOU" in root else None, parse_aids(root.get("AIDS", "")))


def _letter(colour: Colour) -> str:
    return colour[0].upper()


def _property(name: str, values: list[str]) -> str:
    return name + "".join(f"[{sgf_grammar.escape_text(value.encode()).decode()}]" for value in values)


def _main_line(text: str) -> list[_Node]:
    refuse_oversize(len(text), MAX_SGF_BYTES, "game file")
    # Text before the record may itself hold "(;", as in a wink.
    start = re.search(r"\(\s*;\s*(;\s*)*[A-Za-z]+\s*\[", text)
    if not start:
        raise MudcrackError("this is not an SGF game: it has no record that starts with “(;”")
    try:
        tree = sgf_grammar.parse_sgf_game(text[start.start() :].encode(errors="replace"))
    except ValueError as error:
        raise MudcrackError(f"this SGF file is damaged or cut short: {error}") from None
    nodes = [
        {
            name: [sgf_grammar.simpletext_value(value).decode(errors="replace").strip() for value in node[name]]
            for name in node
        }
        for node in sgf_grammar.main_sequence_iter(tree)
    ]
    if any("" in node for node in nodes):
        raise MudcrackError("this SGF file has property names in lower case, and SGF's are capitals, as in B[e7]")
    return nodes


def _board(root: dict[str, str], moves: list[str]) -> Board:
    if (kind := root.get("GM", _HEX_AND_Y)) != _HEX_AND_Y:
        raise MudcrackError(f"this is a game of {_OTHER_GAMES.get(kind, 'another kind')} (GM {quoted(kind)}), not of Y")
    if "SEED" in root:
        return board_from_seed(root["SEED"])
    if "BOARD" in root:
        return unpack_board(root["BOARD"])
    width, _, height = root.get("SZ", _DEFAULT_SIZE).partition(":")
    if height and height != width:
        raise MudcrackError("this is a game of Hex, not of Y: its board is oblong")
    for number, move in enumerate(map(str.lower, moves), 1):
        if re.fullmatch("[a-z][a-z]", move):
            raise MudcrackError(f"this is a game of Go or Hex, not of Y: move {number} is written {quoted(move)}")
        if re.fullmatch("[a-z][1-9][0-9]?", move) and re.fullmatch("[0-9]{1,2}", width):
            column, row = ord(move[0]) - ord("a") + 1, int(move[1:])
            if row < column <= int(width):
                raise MudcrackError(f"this is a game of Hex, not of Y: move {number}, {move}, is outside the triangle")
    return seeded_board(parse_size(width), None)


def _set_up(board: Board, root: dict[str, str], nodes: list[_Node]) -> Game:
    """Stones set up before the first move are a head start."""
    head_start, placed, moved = HeadStart(), list[str](), False
    for node in nodes:
        for name in sorted(node.keys() & {"AB", "AW", "AE"}):
            if name == "AE" or moved or placed or len(node[name]) not in HEAD_STARTS:
                raise MudcrackError("this file sets up stones: only a head start, 1 to 3 of one colour, can be opened")
            head_start, placed = HeadStart(_COLOURS[name[1]], len(node[name])), node[name]
        moved = moved or not node.keys().isdisjoint(_COLOURS)
    if "HEAD" in root:
        stated = parse_head_start(root["HEAD"])
        if placed and (stated.colour is not head_start.colour or stated.cells < len(placed)):
            raise MudcrackError("the stones set up in this file are not the head start that it states")
        head_start = stated
    return Game(board, head_start=head_start).play_all(placed)


def _played(game: Game, colour: Colour, move: str) -> Game:
    if move.lower() == _RESIGN:
        return game if game.winner is colour.other else game.resign(colour)
    if move.lower() in _SWAPS:
        return game.play(SWAP)
    if colour is not game.to_move and not game.winner:
        raise MudcrackError(f"it is {game.to_move.title()}'s turn")
    return game.play(move)

"""The `analyse` command: a game's positions as a table, as JSON, or as notes in its SGF."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from mudcrack.cli.arguments import GAME_HELP, add_limit
from mudcrack.cli.earlier_analysis import holds_the_work_of
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.mistakes import Mistake, find_mistake
from mudcrack.coach.review import Review
from mudcrack.coach.verdict import Severity, verdict_on
from mudcrack.engine.analysis.opinion import Opinion
from mudcrack.engine.native import Limit, native_network
from mudcrack.engine.players.gentle import without_idle_pie_rule
from mudcrack.engine.thinking import finish
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import require_writable, write_whole
from mudcrack.game.engine_notes import add_engine_line, add_engine_note, remove_engine_notes
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, Colour
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.sources import read_games
from mudcrack.game.study import Study
from mudcrack.game.tree import Node


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--json", action="store_true", help="instead of a table")
    parser.add_argument("--sgf", type=Path, metavar="FILE", help="also write the game with notes and better lines")
    parser.add_argument("--model", type=Path, metavar="FILE", help="another network than Terra's")
    add_limit(parser, "position")


def run(options: Namespace) -> None:
    study, limit = read_games(options.game), Limit(options.simulations, options.seconds)
    if options.sgf:
        _refuse_to_lose(options.sgf, study)
    record, name = study.chapters[0], options.model.name if options.model else Opponent.TERRA.called
    adviser = Adviser(record.setup.board, native_network(Opponent.TERRA, options.model))
    nodes = [node for node in (record.root, *record.root.mainline()) if node.move != RESIGN]
    _search_each(nodes, adviser, limit)
    mistakes = _mistakes(record, nodes, adviser, limit) if options.sgf or not options.json else {}
    found = {node: finish(adviser.examine(node.game, limit.budget())) for node in nodes}
    if options.json:
        positions = [_fields(ply, found[node]) for ply, node in enumerate(nodes)]
        print(json.dumps({"adviser": name, "positions": positions}))
    else:
        print(f"Board {record.setup.board.title}, in the opinion of {name}\n")
        print(f"{'Ply':>3}  {'Move':<7} {'Black wins':<11} {'Best next':<16} Expected line")
        for ply, node in enumerate(nodes):
            print(_row(ply, node, found[node], node in mistakes))
    if options.sgf:
        remove_engine_notes(record)
        record.is_study |= not record.person  # so that the page opens it on its notes
        for node in nodes:
            _annotate(node, found[node], mistakes.get(node), name)
        write_whole(options.sgf, write_study(study).encode())


def _refuse_to_lose(output: Path, study: Study) -> None:
    require_writable(output)
    if not (output.is_file() and output.stat().st_size):
        return
    with suppress(MudcrackError):
        if holds_the_work_of(study, read_games(output)):
            return
    raise MudcrackError(
        f"{quoted(output, 200)} holds other work than this game and its analysis: choose another file, or delete it"
    )


def _search_each(nodes: list[Node], adviser: Adviser, limit: Limit) -> None:
    """From the end backwards, so that each search starts with what the later ones found."""
    for done, node in enumerate(reversed(nodes), 1):
        finish(adviser.deepen(node.game, limit.budget()))
        ending = "\r" if sys.stderr.isatty() and done < len(nodes) else "\n"
        print(f"Analysed {done} of {len(nodes)} positions", end=ending, file=sys.stderr, flush=True)


def _mistakes(record: Record, nodes: list[Node], adviser: Adviser, limit: Limit) -> dict[Node, Mistake]:
    """Those that each player's review shows, and every other that is clear."""
    reviews = [Review(replace(record, played=nodes[-1]), colour, adviser, limit.budget) for colour in Colour]
    for review in reviews:
        finish(review.choose_mistakes())
    found = {review.node_of(mistake): mistake for review in reviews for mistake in review.mistakes}
    for before, node in pairwise(nodes):
        game = without_idle_pie_rule(record, before.game)
        if node in found or not node.move or game.handicap_left or not (opinion := adviser.opinion(game)):
            continue
        is_clear = (verdict := verdict_on(opinion, node.move)) and verdict.severity >= Severity.CLEAR
        if is_clear and (mistake := finish(find_mistake(adviser, game, node.move, limit.budget))):
            found[node] = mistake
    return found


def _percentage(opinion: Opinion) -> str:
    chance = opinion.black_wins
    return f"{chance:.0%} proven" if opinion.proof else f"{min(0.99, max(0.01, chance)):.0%}"


def _fields(ply: int, opinion: Opinion) -> dict[str, object]:
    return {
        "ply": ply,
        "black_wins": round(opinion.black_wins, 4),
        "proven": opinion.proof and opinion.proof.winner,
        "best": [choice.move for choice in opinion.best],
        "lines": [choice.moves for choice in opinion.best],
    }


def _row(ply: int, node: Node, opinion: Opinion, is_mistake: bool) -> str:
    move = (node.move or "") + ("?" if is_mistake else "")
    best, line = (choice.move for choice in opinion.best), opinion.choices[0].moves if opinion.choices else ()
    return f"{ply:>3}  {move:<7} {_percentage(opinion):<11} {' '.join(best):<16} {' '.join(line)}".rstrip()


def _annotate(node: Node, opinion: Opinion, mistake: Mistake | None, adviser: str) -> None:
    notes = [f"{adviser} gives Black {_percentage(opinion)}."]
    if proof := opinion.proof:
        notes = [f"A proven win for {proof.winner.title()}, within {' '.join(proof.cells)}."] if proof.cells else []
    if mistake and node.parent:
        notes += [f"{mistake.reason.called}."] if mistake.reason else []
        notes.append(f"Better was {mistake.better[0].move}.")
        add_engine_line(node.parent, mistake.better[0].moves)
    add_engine_note(node, " ".join(notes))

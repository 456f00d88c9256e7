"""The `analyse` command: a game's positions as a table, as JSON, or as notes in its SGF."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.app.words import chance_text
from mudcrack.cli.arguments import GAME_HELP, add_limit
from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.engine.analysis.review import SERIOUS, Mistake, mistakes
from mudcrack.engine.native import Engine, Limit
from mudcrack.files import write_whole
from mudcrack.game.engine_notes import add_engine_line, add_engine_note, remove_engine_notes
from mudcrack.game.rules import RESIGN
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.sources import read_games
from mudcrack.game.tree import Node


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--json", action="store_true", help="instead of a table")
    parser.add_argument("--sgf", type=Path, metavar="FILE", help="also write the game with notes and better lines")
    parser.add_argument("--model", type=Path, metavar="FILE", help="another network than Terra's")
    add_limit(parser, "position")


def run(options: Namespace) -> None:
    study, engine = read_games(options.game), Engine(model=options.model)
    record = study.chapters[0]
    adviser = options.model.name if options.model else engine.name
    nodes = [node for node in (record.root, *record.root.mainline()) if node.move != RESIGN]
    found = _analysed(nodes, engine, Limit(options.simulations, options.seconds))
    serious = {mistake.node: mistake for mistake in mistakes(nodes, found.get) if mistake.cost >= SERIOUS}
    if options.json:
        print(
            json.dumps({"adviser": adviser, "positions": [_fields(ply, found[node]) for ply, node in enumerate(nodes)]})
        )
    else:
        print(f"Board {record.setup.board.title}, in the opinion of {adviser}\n")
        print(f"{'Ply':>3}  {'Move':<7} {'Black wins':<11} {'Best next':<16} Expected line")
        for ply, node in enumerate(nodes):
            print(_row(ply, node, found[node], node in serious))
    if options.sgf:
        remove_engine_notes(record)
        record.is_study |= not record.person  # so that the page opens it on its notes
        for node in nodes:
            _annotate(node, found[node], serious.get(node), adviser)
        write_whole(options.sgf, write_study(study).encode())


def _analysed(nodes: list[Node], engine: Engine, limit: Limit) -> dict[Node, Analysis]:
    """From the end backwards, so that each search starts with what the later ones found."""
    found = {}
    for done, node in enumerate(reversed(nodes), 1):
        found[node] = engine.analyse(node.game, limit)
        ending = "\r" if sys.stderr.isatty() and done < len(nodes) else "\n"
        print(f"Analysed {done} of {len(nodes)} positions", end=ending, file=sys.stderr, flush=True)
    return found


def _fields(ply: int, analysis: Analysis) -> dict[str, object]:
    return {
        "ply": ply,
        "black_wins": round(analysis.black_wins, 4),
        "proven": analysis.proven,
        "best": analysis.best,
        "lines": [line.moves for line in analysis.lines],
    }


def _row(ply: int, node: Node, analysis: Analysis, is_mistake: bool) -> str:
    move = (node.move or "") + ("?" if is_mistake else "")
    chance = f"{analysis.black_wins:.0%} proven" if analysis.proven else chance_text(analysis.black_wins)
    line = " ".join(analysis.lines[0].moves) if analysis.lines else ""
    return f"{ply:>3}  {move:<7} {chance:<11} {' '.join(analysis.best):<16} {line}".rstrip()


def _annotate(node: Node, analysis: Analysis, mistake: Mistake | None, adviser: str) -> None:
    notes = [f"{adviser} gives Black {chance_text(analysis.black_wins)}."]
    if proof := analysis.proof:
        notes = [f"A proven win for {proof.winner.title()}, within {' '.join(proof.cells)}."] if proof.cells else []
    if mistake and node.parent:
        notes.append(f"Better was {mistake.before.best[0]}.")
        add_engine_line(node.parent, mistake.before.lines[0].moves)
    add_engine_note(node, " ".join(notes))

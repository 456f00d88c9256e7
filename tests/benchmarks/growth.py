"""The longest single call of the page's Python, natively, at ten times the usual size."""

import json
import time
from base64 import b64encode
from dataclasses import replace
from random import Random

from support.tab import Device, Tab

from mudcrack import Game, Record, open_board
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.storage import GAME, Storage, text_of
from mudcrack.files import packed
from mudcrack.game.identity.sgf import write_copy
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.typed import as_json

GAMES, MOVES, CHAPTERS = 3 * 365 * 30, 2000, 340


class TimedTab(Tab):
    """It notes the processor time of each call."""

    calls = []  # noqa: RUF012 (of all tabs)

    def call(self, method, *arguments):
        began = time.process_time()
        report = super().call(method, *arguments)
        self.calls.append(time.process_time() - began)
        return report


def longest(what, act):
    TimedTab.calls.clear()
    act()
    return f"{what}: {max(TimedTab.calls):.3f} s, the longest of {len(TimedTab.calls)} calls"


def stored_games(count):
    rng, library = Random(1), Library(Storage({}), lambda: 1e9, Random(1))
    game = Game(open_board(4711))
    while not game.winner and len(game.moves) < 25:
        game = game.play(rng.choice(game.legal_moves()))
    library.save(kept := library.new(Record.of(game)))
    entry = library.entry(kept.id)
    for number in range(count):
        copy = kept.copy._replace(id=f"{number:012x}")
        yield (
            GAME + copy.id,
            text_of(as_json(replace(entry, changed=number, sgf=write_copy(copy), line=f"{number:08x}"))),
        )


def study_of(moves):
    rng, record = Random(1), Record.of(Game(open_board(4711)))
    record.is_study, nodes = True, [record.root]
    while len(nodes) <= moves:
        node = rng.choice(nodes[-3:] if rng.random() < 0.9 else nodes)
        if not node.game.winner and not (child := node.add_variation(rng.choice(node.game.legal_moves()))).variations:
            nodes.append(child)
    return write_sgf(record)


def growth(_rig):
    yield from many_games()
    for moves in (MOVES // 10, MOVES, 10 * MOVES):
        yield from large_study(moves)
    study = "".join(f"(;AP[Mudcrack Y:1.3.0]GM[11]SZ[15]SEED[15w200:{number}];B[a1])" for number in range(CHAPTERS))
    tab = TimedTab(workers=0)
    yield longest("One board of size 15, for comparison", lambda: tab.open_link("seed=15w200:999"))
    yield longest(f"A link with {CHAPTERS} such boards", lambda: tab.open_link(f"study={packed(study)}").settle())
    assert tab.view["seed"] == "15w200:0"


def many_games():
    device, tabs, files = Device(stored_games(GAMES)), [], []
    Tab("seed=4711&you=both", device, workers=0).close()
    yield longest(f"{GAMES:,} games: a return", lambda: tabs.append(TimedTab("", device, workers=0).settle()))
    [tab] = tabs
    yield longest("  a move", lambda: tab.claim("a1", "b2"))
    address = tab.view["address"]
    yield longest("  a link with an id", lambda: tab.claim("c3").open_link(address))
    yield longest("  a link with none", lambda: tab.open_link("seed=4711&you=both&moves=e7,d7"))
    yield longest("  Your games", lambda: tab.show("games").settle().show(""))
    yield longest("  a backup", lambda: files.append(tab.saved("all")))
    fresh, command = TimedTab(workers=0), {"name": "a.json", "base64": b64encode(files[0].encode()).decode()}
    yield longest(f"  restoring its {len(files[0]) / 1e6:.0f} MB", lambda: fresh.send("open-file", **command).settle())
    assert len(json.loads(fresh.saved("all"))["games"]) > GAMES


def large_study(moves):
    tab = TimedTab("seed=4711", workers=0)
    yield longest(f"A study of {moves:,} moves: opening it", lambda: tab.open_file("a.sgf", study_of(moves)))
    path = list(tab.send("go-to-ply", ply=3).game.moves)
    yield longest("  a move", lambda: tab.claim(tab.game.legal_moves()[-1]).send("step", by=-1))
    yield longest("  a key", lambda: [tab.send("comment", path=path, value="x" * keys) for keys in range(1, 11)])
    yield longest("  Undo", lambda: tab.send("undo").send("undo"))

"""Devices and tabs edit one study and one game, and copies arrive late, twice and out of order.

The model is causal history itself: a text is owed for as long as nobody who had seen it has replaced or deleted it.
"""

from itertools import count
from random import Random

import pytest

from mudcrack import Game, Record, open_board
from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.news import note_stored
from mudcrack.app.keeping.storage import GAME, Storage, fields_in
from mudcrack.game.identity.sgf import read_copy
from mudcrack.game.study import Study

BOARD = open_board("5:regular")


def chapter(text):
    record = Record.of(Game(BOARD))
    record.root.comment = text
    return record


class World:
    """Two tabs of one device, and two other devices."""

    def __init__(self, seed, first):
        self.rng, self.ticks, self.post = Random(seed), count(1), []
        self.tabs = [Library(Storage({}), lambda: next(self.ticks), Random(4 * seed + at)) for at in range(4)]
        kept = self.tabs[0].new(first)
        self.tabs[0].save(kept)
        self.id, self.unheard = kept.id, ([], [])
        for tab in self.tabs[1:]:
            tab.receive(kept.id, kept.entry())

    def flush(self):
        for tab, unheard in zip(self.tabs[1::-1], self.unheard, strict=True):
            unheard += tab.storage.take_writes()

    def hear(self, at):
        for key, text in [self.unheard[at].pop(0) for _ in self.unheard[at][:]]:
            note_stored(self.tabs[at], key, text)

    def step(self, edit):
        rng, tab = self.rng, self.rng.choice(self.tabs)
        if (draw := rng.random()) < 0.45:
            kept = tab.open(self.id)
            edit(kept)
            tab.save(kept)
        elif draw < 0.6:
            self.post += [(game_id, rng.choice([entry, entry.sgf])) for game_id, entry in tab.entries()]
        elif draw < 0.85 and self.post:
            game_id, sent = rng.choice(self.post)
            tab.receive(
                game_id, sent if isinstance(sent, Entry) else tab.new(read_copy(sent.replace("\n", "\r\n"))).entry()
            )
        else:
            self.hear(rng.randrange(2))
        self.flush()

    def settle(self):
        for _round in range(3):
            for one in self.tabs:
                for other in self.tabs:
                    for game_id, entry in list(one.entries()):
                        other.receive(game_id, entry)
        ends = [
            {key: fields_in(text)["sgf"].replace("\r", "") for key, text in tab.storage.values.items()}
            for tab in self.tabs
        ]
        assert all(end == ends[0] for end in ends)
        return [self.tabs[0].open(key.removeprefix(GAME)) for key in ends[0]]

    def tabs_fall_silent(self):
        for _round in range(6):
            self.hear(0), self.hear(1), self.flush()
        return not any(self.unheard)


@pytest.mark.parametrize("seed", range(40))
def test_a_study_loses_no_text_regains_none_and_ends_alike_everywhere(seed):
    world, words = World(seed, Study([chapter("a"), chapter("b"), chapter("c")])), map("text {}".format, count())
    rng, written, withdrawn = world.rng, {"a", "b", "c"}, set()

    def new_text():
        written.add(text := next(words))
        return text

    def edit(kept):
        chapters, draw = kept.study.chapters, rng.random()
        at = rng.randrange(len(chapters))
        if draw < 0.4:
            withdrawn.add(chapters[at].root.comment)
            chapters[at].root.comment = new_text()
        elif draw < 0.6:
            chapters.insert(at, chapter(new_text()))
        elif draw < 0.75 and len(chapters) > 1:
            withdrawn.add(chapters.pop(at).root.comment)
        elif draw < 0.92:
            chapters.insert(0, chapters.pop(at))
        else:
            withdrawn.add(kept.study.title)
            kept.study.title = new_text()

    for _ in range(50):
        world.step(edit)
    assert world.tabs_fall_silent()
    studies = {kept.id: kept.study for kept in world.settle()}
    standing = [record.root.comment for record in studies[world.id].chapters if record.root.comment]
    titles = {study.title for study in studies.values()}
    assert written - withdrawn <= {*standing, *titles}
    assert withdrawn.isdisjoint([*standing, *filter(None, [studies[world.id].title])])
    assert len(standing) == len(set(standing))


@pytest.mark.parametrize("seed", range(20))
def test_a_game_loses_no_line_or_comment_and_ends_alike_everywhere(seed):
    world, words = World(seed, Record.of(Game(BOARD).play("c3"))), map("text {}.".format, count())
    rng, lines, comments = world.rng, set(), set()

    def edit(kept):
        record = kept.record
        record.played = node = record.head
        if rng.random() < 0.3:
            node = rng.choice(list(record.root.walk()))
            if not node.comment:
                node.comment = next(words)
                comments.add(node.comment)
        elif not node.game.winner:
            record.played = node.add_variation(rng.choice(node.game.legal_moves()))
            lines.add(record.game.moves)

    for _ in range(40):
        world.step(edit)
    assert world.tabs_fall_silent()
    games = {kept.id: list(kept.record.root.walk()) for kept in world.settle()}
    assert lines <= {node.game.moves for node in games[world.id]}
    assert comments == {node.comment for nodes in games.values() for node in nodes} - {""}

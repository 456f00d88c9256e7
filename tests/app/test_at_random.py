"""Every command, two tabs and reloads, against a model: the games that are kept, by their identities."""

import json
from collections import Counter
from random import Random

from support.tab import Device, Tab

from mudcrack import read_game
from mudcrack.app.controller import MODES, Controller
from mudcrack.app.keeping.storage import GAME

SETTINGS = {
    "colour": ["black", "white"],
    "two_people": [True, False],
    "head_start": [0, 0, 2],
    "size": [5, 6],
    "regular": [True, False],
    "evaluation": [True, False],
    "show_names": [True, False],
}
FROM_THE_MENU = [
    {"do": "study"},
    {"do": "study"},
    {"do": "invite"},
    {"do": "leave"},
    {"do": "print"},
    {"do": "lesson", "step": 3},
    {"do": "puzzle", "name": "1"},
    {"do": "list-games", "shown": True},
    {"do": "open-typed", "text": "5:7"},
    *({"do": f"save-{what}"} for what in ("board", "picture", "png")),
]
# These neither make a game nor change the moves of one.
LOOKING = {"undo", "redo", "go", "step", "go-in-game", "review", "reopen", "list-games", "hint", "study", "lesson"}
LOOKING |= {"puzzle", "print", "reload", "decline", "dismiss", "tool", "save-board", "save-picture", "save-png"}
sent = Counter()


class Model:
    def __init__(self, device):
        self.device, self.games, self.ever_kept = device, {}, set()

    def check(self, command):
        now = {key: json.loads(value) for key, value in self.device.storage.items() if key.startswith(GAME)}
        before, self.games = self.games, now
        assert before.keys() - now.keys() <= {GAME + command["id"] if command["do"] == "delete-game" else None}
        new = [now[key] for key in now.keys() - self.ever_kept]  # a deleted game may still be on another screen
        self.ever_kept |= now.keys()
        if command["do"] in LOOKING - {"hint", "study"}:  # an aid is noted, even in a game that was not yet kept
            assert [game for game in new if game["moves"]] == []
        if command["do"] in ("open-link", "stored"):
            assert not any(same_play(game, old) for game in new for old in before.values() if game["moves"])
        for key in before.keys() & now.keys():
            old, game = before[key], now[key]
            assert game["created"] == old["created"]
            if game != old:
                record = read_game(game["sgf"])
                assert bool(record.game.winner) == game["finished"]
                if command["do"] in LOOKING or (old["finished"] and not old["is_study"]):
                    assert (game["moves"], game["changed"]) == (old["moves"], old["changed"])
                if old["finished"] and not old["is_study"]:
                    assert game["title"] == old["title"]


def same_play(game, other):
    return (game["start"], game["moves"]) == (other["start"], other["moves"])


def some_command(tab, rng, links, files):
    draw, scene = rng.random(), tab.scene
    if untried := [command for _, command in tab.buttons() if command["do"] not in sent]:
        return untried[0]
    if draw < 0.42:
        marked = scene.open_cells.intersection(scene.overlay.marks) if rng.random() < 0.7 else set()
        return {"do": "claim", "cell": scene.game.board.names[rng.choice(sorted(marked or scene.open_cells) or [0])]}
    if draw < 0.75:
        found = tab.buttons("left", "right", "notice", "panel", "games") or tab.buttons("controls")
        by_kind = {command["do"]: command for _, command in rng.sample(found, len(found))}
        return by_kind[min(by_kind, key=sent.__getitem__) if rng.random() < 0.5 else rng.choice(list(by_kind))]
    if draw < 0.85:
        return rng.choice(FROM_THE_MENU)
    if draw < 0.87:
        return rng.choice(tab.buttons("controls", "ladder"))[1]
    if draw < 0.9:
        name = rng.choice(list(SETTINGS))
        return {"do": "set", name: rng.choice(SETTINGS[name])}
    if draw < 0.91:
        return {"do": "comment", "path": list(scene.game.moves), "text": "Hm"}
    if draw < 0.94:
        return {"do": "open-link", "link": rng.choice(links[-40:])}
    if draw < 0.96:
        files.append(tab.saved(rng.choice(("game", "all"))))
        return {"do": "open-file"}
    return {"do": "reload"}


def use_at_random(seed, commands):
    rng, device = Random(seed), Device(seed=seed)
    tabs, model, links, files = [Tab("seed=5:1", device), Tab("seed=5:regular", device)], Model(device), [], []
    for _ in range(commands):
        if rng.random() < 0.1:
            tabs.reverse()
        tab = tabs[0]
        links.append(tab.view["address"])
        command = some_command(tab, rng, links, files)
        sent[command["do"]] += 1
        if command["do"] == "reload":
            before, tabs[0] = (tab.view["mode"], tab.game.board, tab.game.owners()), tab.reloaded()
            assert (tabs[0].view["mode"], tabs[0].game.board, tabs[0].game.owners()) == before
        elif command["do"] == "open-file":
            assert not tab.open_file("file", rng.choice(files)).report["refused"]
        else:
            assert not tab.send(**command).report["refused"], tab.notice
        model.check(command)
        for _ in range(rng.choice((0, 3, 40))):
            if tabs[0].step():
                model.check({"do": "think"})
        while any(news["do"] == "stored" for other in tabs for news in other.news):
            for other in tabs:
                other.steps(len(other.news))
                model.check({"do": "stored"})
    return model


def test_no_game_is_lost_doubled_or_changed_by_looking():
    handlers = {name for kind in (Controller, *MODES.values()) for name in vars(kind) if name.startswith("on_")}
    commands = {name.removeprefix("on_").replace("_", "-") for name in handlers}
    for seed in range(20):
        assert len(use_at_random(seed, 300).games) > 5
        if seed and commands <= sent.keys():
            break
    assert commands - sent.keys() == set()

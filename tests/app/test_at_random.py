"""Every command, two tabs and reloads, in a pseudo-locale, against a model: the games that are kept."""

import json
from collections import Counter
from random import Random

import pytest
from support.pseudo_locale import pseudo_catalogue, untranslated
from support.tab import Device, Tab

from mudcrack import read_game
from mudcrack.app.keeping.storage import GAME

SETTINGS = {
    "colour": ["black", "white"],
    "two_people": [True, False],
    "head_start": [0, 0, 2],
    "size": [5, 6],
    "regular": [True, False],
    "evaluation": [True, False],
    "show_names": [True, False],
    "coach": [True, False],
    "connections": [True, False],
}
DIALOGS = ("games", "opponents", "options", "files", "course", "puzzles", "progress", "today")
FROM_THE_PAGE = [
    *({"do": name} for name in ("open-study", "open-study", "open-review", "invite", "leave", "print-board")),
    *({"do": name} for name in ("go-play", "go-learn", "go-friend")),
    *({"do": "show-dialog", "name": name} for name in DIALOGS),
    *({"do": "export", "what": what} for what in ("board", "picture", "png")),
    {"do": "go", "place": {"mode": "lesson", "chapter": "bridge"}},
    {"do": "go", "place": {"mode": "puzzle", "name": "1"}},
    {"do": "open-typed", "text": "5:7"},
]
# These neither make a game nor change the moves of one.
LOOKING = {"redo", "go-to-ply", "step", "go-to-moment", "reopen", "show-dialog", "close-dialog", "go-learn"}
LOOKING |= {"print-board", "reload", "decline", "dismiss", "pick-tool", "export", "pick-connection"}


class Model:
    def __init__(self, device):
        self.device, self.games = device, {}

    def check(self, command):
        stored = self.device.storage.items()
        now = {key.rpartition(":")[2]: json.loads(value) for key, value in stored if key.startswith(GAME)}
        before, self.games = self.games, now
        deleted = {key for key in before if key not in now or now[key]["deleted"] > before[key]["deleted"]}
        assert deleted <= {command["id"] if command["do"] == "delete-game" else None}
        new = [now[key] for key in now.keys() - before.keys() if read_game(now[key]["sgf"]).game.moves]
        if command["do"] in LOOKING:
            assert new == []
        if command["do"] in ("open-link", "stored"):
            assert not any(same_play(game, old) for game in new for old in before.values() if not old["deleted"])
        for key in before.keys() & now.keys():
            old, game = before[key], now[key]
            assert game["created"] == old["created"]
            if game != old and game["kind"] != "study":
                assert bool(read_game(game["sgf"]).game.winner) == game["finished"]
                if command["do"] in LOOKING or old["finished"]:
                    assert game["line"] == old["line"]


def same_play(game, other):
    return all(game[field] == other[field] for field in ("line", "kind", "finished", "summary"))


def offered(tab):
    """The commands of the buttons, and of the inputs with another value."""
    parts = ("dialog_content",) if tab.view["dialog"] else ("left", "right", "notice", "panel", "controls", "board")
    commands = [command for _, command in tab.buttons(*parts)]
    for tag, attributes, children in tab.elements(*parts):
        if (sets := json.loads(attributes.get("data-sets", "{}"))) and sets["do"] not in ("prefer", "change-terms"):
            if tag == "select":
                commands += [sets | {"value": type(sets["value"])(option["value"])} for _, option, _ in children]
            else:
                commands.append(sets | {"value": "1234" if isinstance(sets["value"], str) else not sets["value"]})
    return commands


def some_command(tab, rng, sent, links):
    draw, scene, commands = rng.random(), tab.scene, offered(tab)
    if untried := [command for command in commands if command["do"] not in sent]:
        return untried[0]
    if tab.view["dialog"]:
        return rng.choice(commands) if commands and draw < 0.5 else {"do": "close-dialog"}
    if draw < 0.42:
        marked = (
            scene.open_cells.intersection(set().union(*scene.overlay.meanings.values()))
            if rng.random() < 0.7
            else set()
        )
        return {"do": "claim", "cell": scene.game.board.names[rng.choice(sorted(marked or scene.open_cells) or [0])]}
    if draw < 0.75:
        by_kind = {command["do"]: command for command in rng.sample(commands, len(commands))}
        return by_kind[min(by_kind, key=sent.__getitem__) if rng.random() < 0.5 else rng.choice(list(by_kind))]
    if draw < 0.87:
        return rng.choice(FROM_THE_PAGE)
    if draw < 0.91:
        name = rng.choice(list(SETTINGS))
        return {"do": "set", "values": {name: rng.choice(SETTINGS[name])}}
    if draw < 0.94:
        return {"do": "open-link", "link": rng.choice(links[-40:])}
    return {"do": "open-file" if draw < 0.96 else "reload"}


@pytest.mark.parametrize("seed", range(3))
def test_no_game_is_lost_doubled_or_changed_by_looking_and_no_text_misses_the_catalogue(seed):
    rng, device, sent, links, files = Random(seed), Device(seed=seed), Counter(), [], []
    tabs = [Tab(link, device, catalogue=pseudo_catalogue()) for link in ("seed=5:1", "seed=5:regular")]
    model, modes = Model(device), set()
    for _ in range(400):
        if rng.random() < 0.1:
            tabs.reverse()
        tab = tabs[0]
        links.append(tab.view["address"])
        command = some_command(tab, rng, sent, links)
        sent[command["do"]] += 1
        if command["do"] == "reload":
            before, tabs[0] = whereabouts(tab.settle_downloads()), tab.reloaded()
            assert whereabouts(tabs[0].settle_downloads()) == before
        elif command["do"] == "open-file":
            files.append(tab.saved(rng.choice(("game", "all"))))
            assert not tab.open_file("file", rng.choice(files)).report["refused"], tab.notice
        elif command["do"] == "set":
            tab.set(**command["values"])
        else:
            assert not tab.send(**command).report["refused"] or command["do"] == "open-review", tab.notice
        model.check(command)
        assert untranslated(tabs[0]) == []
        modes.add(tabs[0].view["mode"])
        for _ in range(rng.choice((0, 3, 40))):
            if tabs[0].step():
                model.check({"do": "think"})
        while any(other.heard for other in tabs):
            for other in tabs:
                other.steps(bool(other.heard))
                model.check({"do": "stored"})
    assert len(model.games) > 5
    assert modes >= {"play", "study", "lesson"}
    assert len(sent) >= 40


def whereabouts(tab):
    return tab.view["mode"], tab.game.board, tab.game.owners()

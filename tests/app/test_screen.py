import json

import pytest
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import Tab

from mudcrack.game.opponents import Opponent
from mudcrack.picture.faces import face


@pytest.mark.parametrize(
    ("person", "plies", "mood"),
    [("black", 2, "waiting"), ("black", 3, "thinking"), ("black", 9, "beaten"), ("white", 9, "glad")],
)
def test_the_opponents_face_shows_how_its_game_stands(person, plies, mood):
    tab = Tab(f"#seed=5:regular&you={person}&vs=level1&moves={','.join(BLACK_WINS[:plies])}", workers=0)
    assert json.loads(json.dumps(face(Opponent.LEVEL1, mood))) in list(tab.elements("face"))


def test_a_tap_on_the_face_shows_the_ladder():
    tab = Tab(workers=0)
    [(_, command)] = tab.buttons("face")
    assert tab.send(**command).view["dialog"] == "opponents"


def test_two_people_have_no_face():
    assert Tab(f"#{TWO_PEOPLE}", workers=0).view["face"] == []


def test_a_message_floats_and_an_offer_does_not():
    tab = Tab(workers=0)
    assert tab.notice
    assert not tab.view["urgent"]
    assert tab.send("open-typed", text="mud").view["urgent"]

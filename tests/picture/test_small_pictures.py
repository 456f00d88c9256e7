import math
from itertools import product
from typing import get_args

from PIL import Image, ImageColor
from support.pictures import of_class, walk

from mudcrack import Game, open_board
from mudcrack.game.opponents import Opponent
from mudcrack.picture.chart import chances_chart
from mudcrack.picture.faces import Mood, face
from mudcrack.picture.frame import PIGMENTS
from mudcrack.picture.thumbnail import miniature, sketch, thumbnail
from mudcrack.resources import WEB

GAME = Game(open_board("5:1")).play_all(["b3", "c4", "a3"])


def stones_in(picture):
    return [part[1]["d"].count("M") for part in list(walk(picture))[-2:]]


def test_every_opponent_has_a_face_of_its_own_in_each_mood():
    faces = [repr(face(opponent, mood).children) for opponent, mood in product(Opponent, get_args(Mood))]
    assert len(set(faces)) == 32


def test_a_thumbnail_and_a_miniature_show_each_colours_stones():
    assert stones_in(thumbnail(sketch(GAME))) == [2, 1]
    assert stones_in(miniature(GAME)) == [2, 1]


def test_a_released_sketch_still_draws():
    assert stones_in(thumbnail("2 9DA9 EJ")) == [2, 1]


def test_a_tap_near_a_mistake_on_the_graph_goes_to_the_mistake():
    chart = chances_chart([0.5] * 41, 0, [str(ply) for ply in range(41)], [20])
    sent = [strip[1]["data-command"] for strip in of_class([chart], "strips")[0][2]]
    assert sent[17:24] == ["17", "20", "20", "20", "20", "20", "23"]
    assert len(of_class([chart], "mistake")) == 1


def test_the_maskable_icons_dots_lie_inside_its_safe_zone():
    icon = Image.open(WEB / "icons" / "icon-512.png").convert("RGB").resize((128, 128), Image.Resampling.NEAREST)
    for pigment in map(ImageColor.getrgb, PIGMENTS):
        dot = [at for at in product(range(128), repeat=2) if math.dist(icon.getpixel(at), pigment) < 12]
        assert max(math.dist(at, (63.5, 63.5)) for at in dot) <= 0.4 * 128

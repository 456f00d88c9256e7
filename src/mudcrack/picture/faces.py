"""The opponents' faces, each a lump of the board's own earth, in a square of side 100.

A head gives the character, and the eyes and the mouth give the mood.
"""

from functools import cache
from typing import Literal, NamedTuple

from mudcrack.game.opponents import Opponent
from mudcrack.picture.frame import PIGMENTS
from mudcrack.picture.ground import CLAY, CRACKS
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import ROUNDED

Mood = Literal["waiting", "thinking", "glad", "beaten"]

_PALE, _BLUSH, _LEAF, _DEW = "#fff6e0", "#e2674a", "#5fa357", "#8fd3f7"
_GREEN, _RED = PIGMENTS[:2]
_BERRIES = ("11 33", "22 27", "21 38")


def _lump(path: str, fill: str) -> Element:
    return element("path", d=path, fill=fill)


def _patch(path: str, fill: str, opacity: str | None = None) -> Element:
    return element("path", d=path, fill=fill, stroke="none", opacity=opacity)


def _lines(path: str, width: float = 2, ink: str = CRACKS, opacity: str | None = None) -> Element:
    """A line of no length is a dot."""
    return element("path", d=path, stroke=ink, stroke_width=width, opacity=opacity)


class _Look(NamedTuple):
    """Features are drawn round the bridge of the nose, which lies at (50, `level`)."""

    head: list[Element]
    level: int
    smile: str  # while it waits
    brows: str = ""  # the same
    eyes_apart: int = 13
    worn: tuple[Element, ...] = ()  # over the features


_LOOKS = {
    # A drowsy puff of dust.
    Opponent.LEVEL1: _Look(
        [
            _lump(
                "M24 38Q22 20 40 22Q52 8 66 23Q84 22 82 41Q98 52 86 67Q88 88 66 86Q52 98 38 87Q16 90 16 69Q2 52 24 38Z",
                "#e9d6b4",
            ),
            _lines("M30 36Q31 28 40 30M47 23Q53 18 59 24", 3, _PALE),
            _lines("M9 30h0M16 18h0M90 24h0", 5, "#c4a676"),
            _lines("M28 67h0M74 67h0", 10, _BLUSH, "0.35"),
        ],
        55,
        "M-5 15Q1 20 7 14",
        "M-21-3H-9M9-3H21",
        eyes_apart=15,
    ),
    # An eager sandcastle, with freckles.
    Opponent.LEVEL2: _Look(
        [
            _lump("M50 26V5L68 11 50 17", _RED),
            _lump("M11 92 19 44 17 24H32V33H42V24H58V33H68V24H83L81 44 89 92Q50 98 11 92Z", "#f0c866"),
            _patch("M14 84Q26 78 38 85T62 85T86 83L87 90Q50 96 13 90Z", "#cf9c3a"),
            _lines("M23 30 24 44 22 58", 3, _PALE),
            _lines("M26 66h0M32 69h0M25 73h0M74 66h0M68 69h0M75 73h0", 2.8, "#a8641f"),
        ],
        56,
        "M-11 12Q0 24 11 12",
    ),
    # A cheeky river stone, which balances two more.
    Opponent.LEVEL3: _Look(
        [
            _lump("M28 22Q28 12 50 12Q74 11 74 21Q72 30 50 29Q30 30 28 22Z", "#d9b48a"),
            _lump("M44 9Q44 3 54 3Q63 3 63 8Q62 13 53 12Q45 13 44 9Z", "#8b9694"),
            _lump("M6 66Q6 30 48 28Q92 28 94 62Q96 94 52 94Q6 95 6 66Z", "#aeb7b4"),
            _patch("M10 76Q46 96 91 70Q87 92 52 92Q18 93 10 76Z", "#8b9694"),
            _lines("M15 57Q18 40 36 36", 3.5, _PALE),
        ],
        58,
        "M-7 15Q5 21 13 10",
        "M-19-9H-9M8-12Q14-17 20-12",
        eyes_apart=14,
    ),
    # A steady old pot, with a moustache.
    Opponent.LEVEL4: _Look(
        [
            _lines("M20 42Q2 40 6 56Q8 66 18 68M80 42Q98 40 94 56Q92 66 82 68", 10),
            _lines("M20 42Q2 40 6 56Q8 66 18 68M80 42Q98 40 94 56Q92 66 82 68", 4, "#d9794a"),
            _lump("M31 22Q12 36 13 58Q15 82 33 94H67Q85 82 87 58Q88 36 69 22Z", "#d9794a"),
            _lump("M25 8H75L71 23H29Z", "#b95a30"),
            _lines("M27 34 33 29 39 34 45 29 50 34 55 29 61 34 67 29 73 34", 2.5, _PALE),
        ],
        53,
        "M-5 22H5",
        "M-20-9H-8M8-9H20",
        worn=(_patch("M0 8Q-9 3-14 10Q-18 14-23 11Q-16 22 0 14Q16 22 23 11Q18 14 14 10Q9 3 0 8Z", CRACKS),),
    ),
    # A sharp arrowhead, which strikes sparks.
    Opponent.LEVEL5: _Look(
        [
            _lump("M52 4 70 26 79 34 90 66 80 86 56 96 24 90 10 68 20 38 34 24Z", "#8f9bb3"),
            _patch("M52 7 45 35 22 40 35 25ZM13 67 22 42 25 70 25 87Z", "#c3ccdd"),
            _patch("M53 8 69 28 77 35 60 37ZM88 66 79 84 56 94 75 74 78 40Z", "#67738d"),
            _patch("M85 5 88 14 97 17 88 20 85 29 82 20 73 17 82 14Z", "#f2a516"),
        ],
        57,
        "M-9 18 9 16",
        "M-21-10-6-4M6-4 21-10",
    ),
    # A studious cell of the honeycomb, on which she learnt.
    Opponent.GINNY: _Look(
        [
            _lump("M18 5 30 11V25L18 31 6 25V11ZM82 5 94 11V25L82 31 70 25V11Z", "#b9741c"),
            _lump("M50 10 89 31V75L50 97 11 75V31Z", "#f2b444"),
            _lump("M50 10 89 31V42L76 35 63 41 50 33 37 41 24 35 11 42V31Z", "#b9741c"),
            _lines("M17 72 32 81", 3, _PALE),
        ],
        57,
        "M-7 18Q0 24 7 18",
        eyes_apart=15,
        worn=(_lines("M-3-1Q0-3 3-1M-27-1H-38M27-1H38M-3 0a12 12 0 1 0 0 .1M27 0a12 12 0 1 0 0 .1", 2.6),),
    ),
    # The cracked earth itself, in leaf, with a berry for each side.
    Opponent.TERRA: _Look(
        [
            _lump("M50 24Q30 26 27 6Q46 4 50 24Q52 2 74 4Q72 26 50 24Z", _LEAF),
            _lump("M30 24 52 21 74 25 91 44 88 58 92 70 74 91 50 96 25 90 9 70 12 57 9 43Z", "#bd8753"),
            _patch("M31 26 51 23 49 34 34 39 13 43Z", CLAY),
            _patch("M53 23 73 27 88 43 68 38 51 34Z", "#9c6636"),
            _lines("M52 21 50 34 34 39 9 43M50 34 68 38 91 44M25 90 30 83 27 79M74 91 71 84", 2.2),
            *(_lump(f"M{at}a5.5 5.5 0 1 1 0 .1Z", ink) for at, ink in zip(_BERRIES, PIGMENTS, strict=True)),
            _lines("M26 70h0M74 70h0", 10, _BLUSH, "0.45"),
        ],
        57,
        "M-9 16Q0 22 9 16",
        "M-22-3Q-14-8-7-3M7-3Q14-8 22-3",
        eyes_apart=14,
    ),
    # Anybody, in a woolly hat.
    Opponent.FRIEND: _Look(
        [
            _lump("M14 52Q12 94 50 95Q88 94 86 52Z", CLAY),
            _lump("M42 12a8 8 0 1 1 0 .1Z", _PALE),
            _lump("M15 42Q18 15 50 15Q82 15 85 42Z", _GREEN),
            _lump("M11 39Q50 31 89 39V52Q50 44 11 52Z", _PALE),
            _lines("M26 74h0M74 74h0", 10, _BLUSH, "0.35"),
        ],
        63,
        "M-9 13Q0 22 9 13",
    ),
}


@cache
def face(opponent: Opponent, mood: Mood = "waiting") -> Element:
    """It is hidden from screen readers, so words must name the opponent."""
    look = _LOOKS[opponent]
    features = element("g", [*_features(look, mood), *look.worn], transform=f"translate(50 {look.level})")
    pen = {"fill": "none", "stroke": CRACKS, "stroke_width": 3, **ROUNDED}
    parts = [element("g", [*look.head, features], **pen)]
    return element("svg", parts, viewBox="0 0 100 100", class_=f"face {mood}", aria_hidden="true")


def _features(look: _Look, mood: Mood) -> list[Element]:
    def both(shape: str, right: float = 0, down: float = 0) -> str:
        return "".join(f"M{side * look.eyes_apart + right} {down}{shape}" for side in (-1, 1))

    match mood:
        case "waiting":
            eyes = [_lines(both("v1"), 9), _lines(both("h0", -1.3, -1), 2.6, _PALE)]
            return [*eyes, _lines(look.brows + look.smile, 3.2)]
        case "thinking":
            pupils = element("g", [_lines(both("h0", 2, -2.5), 7.5)], class_="pupils")
            return [_lines(both("h0"), 18), _lines(both("h0"), 14.5, _PALE), pupils, _lines("M0 20 9 18", 3.2)]
        case "glad":
            grin = [_lump("M-11 13Q0 16 11 13Q9 27 0 27Q-9 27-11 13Z", CRACKS), _lines("M-3 24H3", 4.5, _BLUSH)]
            return [_lines(both("q6-10 12 0", -6, 2), 3.8), *grin]
        case "beaten":
            drop = _lump("M31-14Q38-3 31-2Q24-3 31-14Z", _DEW)
            brows = f"M{-look.eyes_apart - 7}-6l12-5M{look.eyes_apart + 7}-6l-12-5"
            return [_lines(both("q5 7 10 0", -5, 0), 3.6), _lines(brows + "M-9 23Q0 15 9 23", 3.2), drop]

"""The opponents' faces."""

from typing import Literal

from mudcrack.game.opponents import Opponent
from mudcrack.picture.markup import Element, element

Mood = Literal["waiting", "thinking", "glad", "beaten"]


def face(opponent: Opponent, mood: Mood = "waiting") -> Element:
    parts = [element("circle", cx=50, cy=50, r=46, fill="#d2a776")]
    return element("svg", parts, viewBox="0 0 100 100", class_=f"face {opponent} {mood}", aria_hidden="true")

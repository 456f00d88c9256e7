import json
from dataclasses import FrozenInstanceError, dataclass, field
from typing import Literal, NamedTuple

import pytest

from mudcrack.game.rules import Colour
from mudcrack.typed import ShapeError, Tagged, as_json, parse


class Point(NamedTuple):
    x: float
    y: float = 0.0


@dataclass(frozen=True)
class Paint:
    colour: Colour
    coats: dict[str, int] = field(default_factory=dict)


class Shape(Tagged, tag_field="is"):
    pass


class ThinLineShape(Shape):
    ends: tuple[Point, Point]
    paint: Paint | None = None
    cap: Literal["round", "flat"] = "flat"


class Cluster(Shape):
    parts: tuple[Shape, ...] = ()
    tags: frozenset[int] = frozenset()


LINE = ThinLineShape((Point(1.0), Point(2.0, 3.0)), Paint(Colour.WHITE, {"base": 2}))


def test_a_value_comes_back_from_json_equal_and_frozen():
    whole = Cluster((LINE, Cluster()), frozenset({3, 1}))
    back = parse(Shape, json.loads(json.dumps(as_json(whole))), strict=True)
    assert back == whole
    assert as_json(LINE)["is"] == "thin-line"
    assert back.parts[0].paint.colour is Colour.WHITE
    with pytest.raises(FrozenInstanceError):
        back.parts = ()


@pytest.mark.parametrize(
    "change",
    [
        {"is": "circle"},
        {"is": ["cluster"]},
        {"ends": [[1]]},
        {"ends": [[1], [True]]},
        {"ends": [[1], [10**400]]},
        {"ends": [[1], []]},
        {"ends": [[1], [1, 2, 3]]},
        {"ends": "ab"},
        {"cap": "square"},
        {"paint": {"colour": "red"}},
        {"paint": {"colour": "black", "coats": {"base": 1.5}}},
        {"paint": {}},
    ],
)
def test_a_value_of_another_shape_is_refused(change):
    with pytest.raises(ShapeError):
        parse(Shape, as_json(LINE) | change)


def test_an_unknown_field_is_passed_over_unless_strict():
    later = as_json(LINE) | {"width": 2}
    assert parse(Shape, later) == LINE
    with pytest.raises(ShapeError, match="has no “width”"):
        parse(Shape, later, strict=True)


def test_one_member_of_a_family_is_not_taken_for_another():
    with pytest.raises(ShapeError, match="is no Cluster"):
        parse(Cluster, as_json(LINE))
    with pytest.raises(TypeError, match="two of"):
        type("Cluster", (Shape,), {})

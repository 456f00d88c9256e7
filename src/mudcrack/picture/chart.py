"""The graph of a game's winning chances."""

from collections.abc import Collection, Sequence

from mudcrack.picture.shapes import point_text, polygon_path
from mudcrack.picture.svg import Element, element

_WIDTH, _HEIGHT = 600, 90


def chances_chart(black_chances: Sequence[float | None], current: int, turning_points: Collection[int]) -> Element:
    """Black's share rises from below. Positions not yet judged (None) stay blank."""
    step = _WIDTH / max(1, len(black_chances) - 1)
    points = {
        ply: complex(ply * step, _HEIGHT * (1 - chance))
        for ply, chance in enumerate(black_chances)
        if chance is not None
    }
    line = list(points.values())
    areas = [
        element(
            "path", d=polygon_path([complex(line[0].real, edge), *line, complex(line[-1].real, edge)]), class_=colour
        )
        for colour, edge in (("black", _HEIGHT), ("white", 0))
        if line
    ]
    layers = [
        element("rect", width=_WIDTH, height=_HEIGHT, class_="blank"),
        element("g", areas),
        element("path", d=f"M0 {_HEIGHT / 2}h{_WIDTH}", class_="even"),
        element("path", d=f"M{point_text(complex(current * step, 0))}v{_HEIGHT}", class_="current"),
        element(
            "g",
            [element("circle", cx=points[ply].real, cy=points[ply].imag, r=7) for ply in turning_points],
            class_="turning",
        ),
    ]
    return element("svg", layers, viewBox=f"-8 -8 {_WIDTH + 16} {_HEIGHT + 16}")

"""The graph of a game's winning chances."""

from collections.abc import Collection, Sequence

from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import point_text, polygon_path

_WIDTH, _HEIGHT = 600, 90


def chances_chart(
    black_chances: Sequence[float | None], current: int, mistakes: Collection[int], commands: Sequence[str]
) -> Element:
    """Black's share rises from below. Positions not yet judged (None) stay blank. Each has a strip to tap."""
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
    dots = [element("circle", cx=points[ply].real, cy=points[ply].imag, r=7) for ply in mistakes if ply in points]
    strips = [
        element("rect", x=(ply - 0.5) * step, width=step, height=_HEIGHT, data_command=command)
        for ply, command in enumerate(commands)
    ]
    layers = [
        element("rect", width=_WIDTH, height=_HEIGHT, class_="blank"),
        element("g", areas),
        element("path", d=f"M0 {_HEIGHT / 2}h{_WIDTH}", class_="even"),
        element("path", d=f"M{point_text(complex(current * step, 0))}v{_HEIGHT}", class_="current"),
        element("g", dots, class_="turning"),
        element("g", strips, class_="strips"),
    ]
    return element("svg", layers, viewBox=f"-8 -8 {_WIDTH + 16} {_HEIGHT + 16}", id="chart", aria_hidden="true")

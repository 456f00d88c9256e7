"""The graphs of a game's winning chances, and of a person's rating."""

from collections.abc import Collection, Mapping, Sequence

from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import line_path, point_text, polygon_path

_WIDTH, _HEIGHT = 600, 90


def chances_chart(
    black_chances: Sequence[float | None], current: int, commands: Sequence[str], mistakes: Collection[int] = ()
) -> Element:
    """Black's share rises from below. Positions not yet judged (None) stay blank.

    Each position has a strip that sends its command. A mistake is marked at its position, and its strip is wider.
    """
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
    strips = [
        element("rect", x=(ply - 0.5) * step, width=step, height=_HEIGHT, data_command=command)
        for ply, command in enumerate(commands)
    ]
    layers = [
        element("rect", width=_WIDTH, height=_HEIGHT, class_="blank"),
        element("g", areas),
        element("path", d=f"M0 {_HEIGHT / 2}h{_WIDTH}", class_="even"),
        element("path", d=f"M{point_text(complex(current * step, 0))}v{_HEIGHT}", class_="current"),
        element(
            "g", [element("circle", cx=points[ply].real, cy=points[ply].imag, r=9) for ply in mistakes if ply in points]
        ),
        element("g", strips, class_="strips"),
    ]
    return element("svg", layers, viewBox=f"-8 -8 {_WIDTH + 16} {_HEIGHT + 16}", id="chart", aria_hidden="true")


def rating_chart(ratings: Mapping[int, tuple[float, float]], landmarks: Mapping[str, int], label: str) -> Element:
    """A rating and its margin after so many games, against the ratings of those opponents that are within its reach."""
    low = min(points - margin for points, margin in ratings.values())
    high = max(points + margin for points, margin in ratings.values())
    first, last, height = min(ratings), max(ratings), 2.5 * _HEIGHT

    def at(games: int, points: float) -> complex:
        return complex((games - first) / (last - first) * (_WIDTH - 90), height * (high - points) / (high - low))

    upper, line, lower = (
        [at(games, points + side * margin) for games, (points, margin) in ratings.items()] for side in (1, 0, -1)
    )
    layers = [element("path", d=polygon_path([*upper, *lower[::-1]]), class_="band")]
    for name, points in landmarks.items():
        if low <= points <= high:
            level = at(last, points)
            layers.append(element("path", d=f"M0 {level.imag:.1f}h{level.real:.1f}", class_="even"))
            layers.append(element("text", name, x=level.real + 8, y=level.imag + 7))
    layers.append(element("path", d=line_path(line), class_="course"))
    box = f"-8 -14 {_WIDTH + 16} {height + 28:.0f}"
    return element("svg", layers, viewBox=box, id="rating", role="img", aria_label=label)

"""The graphs of a game's winning chances, and of a person's rating."""

from collections.abc import Collection, Mapping, Sequence

from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.shapes import line_path, point_text, polygon_path
from mudcrack.picture.signs import SIGNS, placed

_WIDTH, _HEIGHT, _MARGIN = 600, 64, 16
_FINGER = 84  # 44 pixels on a small phone


def chances_chart(
    black_chances: Sequence[float | None],
    current: int,
    commands: Sequence[str],
    mistakes: Collection[int] = (),
    *,
    decisive: int | None = None,
    good: Collection[int] = (),
) -> Element:
    """Black's share rises from below. Positions not yet judged (None) stay blank.

    A tap sends the command of the nearest position, or of a marked one within a finger's reach.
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
    kinds = dict.fromkeys(good, Meaning.BEST) | dict.fromkeys(mistakes, Meaning.MISTAKE)
    if decisive is not None:
        kinds[decisive] = Meaning.MISTAKE
    signs = [
        placed(
            SIGNS[kind],
            points.get(ply, complex(ply * step, _HEIGHT / 2)),
            21 if ply == decisive else 14,
            kind.name.lower(),
        )
        for ply, kind in kinds.items()
    ]
    strips = []
    for ply, command in enumerate(commands):
        nearest = min(kinds, key=lambda marked: abs(marked - ply), default=ply)
        sent = commands[nearest] if abs(nearest - ply) * step <= _FINGER / 2 else command
        strips.append(
            element(
                "rect", x=(ply - 0.5) * step, y=-_MARGIN, width=step, height=_HEIGHT + 2 * _MARGIN, data_command=sent
            )
        )
    layers = [
        element("rect", width=_WIDTH, height=_HEIGHT, class_="blank"),
        element("g", areas),
        element("path", d=f"M0 {_HEIGHT / 2}h{_WIDTH}", class_="even"),
        element("rect", width=_WIDTH, height=_HEIGHT, class_="edge"),
        element("path", d=f"M{point_text(complex(current * step, -6))}v{_HEIGHT + 12}", class_="current"),
        element("g", signs),
        element("g", strips, class_="strips"),
    ]
    box = f"{-_MARGIN} {-_MARGIN} {_WIDTH + 2 * _MARGIN} {_HEIGHT + 2 * _MARGIN}"
    return element("svg", layers, viewBox=box, id="chart", stroke_linecap="round", aria_hidden="true")


def rating_chart(ratings: Mapping[int, tuple[float, float]], landmarks: Mapping[str, int], label: str) -> Element:
    """A rating and its margin after so many games, against the ratings of those opponents that are within its reach."""
    low = min(points - margin for points, margin in ratings.values())
    high = max(points + margin for points, margin in ratings.values())
    first, last, height = min(ratings), max(ratings), 225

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

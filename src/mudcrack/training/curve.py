"""The learning curve as a picture."""

from collections.abc import Mapping, Sequence
from math import ceil, log10

from mudcrack.picture.markup import as_file, element
from mudcrack.picture.shapes import point_text

_LINES = {"policy": "#1f8a8a", "value": "#c2456b"}
_WIDTH, _HEIGHT, _TOP_LOSS = 520, 240, 0.8


def curve_svg(curve: Sequence[Mapping[str, float]]) -> str:
    """Losses against games, on a logarithmic axis."""
    decades = range(2, max(3, ceil(log10(curve[-1]["games"]))) + 1)

    def place(games: float, loss: float) -> complex:
        across = max(0, log10(games) - decades[0]) / (len(decades) - 1)
        return complex(_WIDTH * across, _HEIGHT * (1 - min(1, loss / _TOP_LOSS)))

    parts = [element("rect", x=-50, y=-30, width=_WIDTH + 130, height=_HEIGHT + 80, fill="#fff")]
    for loss in (0.0, 0.2, 0.4, 0.6, _TOP_LOSS):
        y = place(1, loss).imag
        parts += [element("path", d=f"M0 {y:.1f}h{_WIDTH}", stroke="#ddd"), element("text", str(loss), x=-30, y=y + 4)]
    for decade in decades:
        x = place(10**decade, 0).real
        parts.append(element("text", f"{10**decade:,}", x=x, y=_HEIGHT + 18, text_anchor="middle"))
    for name, colour in _LINES.items():
        points = [place(point["games"], point[name]) for point in curve]
        parts.append(element("path", d="M" + "L".join(map(point_text, points)), fill="none", stroke=colour))
        parts.append(element("text", name, x=points[-1].real + 6, y=points[-1].imag + 4, fill=colour))
    parts.append(element("text", "Training loss against games of self-play", y=-12))
    box = f"-50 -30 {_WIDTH + 130} {_HEIGHT + 60}"
    return as_file(element("svg", parts, viewBox=box, font_family="system-ui, sans-serif", font_size=12))

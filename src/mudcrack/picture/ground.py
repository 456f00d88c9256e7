"""The empty board as dried mud. Nothing here changes with a move, so the page draws it once, as a layer of its own.

Colours are attributes, so that a saved picture stands alone. The page's style sheet overrides some by class.
"""

from functools import lru_cache

from mudcrack.board.layout import Layout
from mudcrack.picture.frame import frame, rim_path
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import (
    LIGHT,
    SCALE,
    Outline,
    centre_of,
    chance,
    facing,
    outlines,
    polygon_path,
    shrunk,
    unit,
)

CRACKS, CLAY = "#40250f", "#d2a776"
_CLAYS = (CLAY, "#cfa371", "#d5ac7c", "#cfa576")
_DRY_EDGE, _SHADE, _HAIRLINE = "#f5deb6", "#7d5026", "#74481f"


@lru_cache(maxsize=2)
def ground(layout: Layout) -> list[Element]:
    pitch = layout.pitch * SCALE
    plates = [outlines(layout, [cell])[0] for cell in range(len(layout.polygons))]
    clays = [
        element("path", d="".join(polygon_path(plate) for plate in plates if _clay(plate) == clay), fill=clay)
        for clay in _CLAYS
    ]
    hairlines = (_hairlines(plate, centre_of(polygon)) for plate, polygon in zip(plates, layout.polygons, strict=True))
    mud = [
        *clays,
        element("g", _lifted_edges(plates, pitch), fill="none", stroke_linejoin="round"),
        element("path", d="".join(hairlines), fill=_HAIRLINE, opacity="0.55"),
    ]
    return [
        frame(layout),
        element("path", d=rim_path(layout), fill=CRACKS),
        _grain(),
        element("g", mud, filter="url(#grain)", class_="clay"),
    ]


def _lifted_edges(plates: list[Outline], pitch: float) -> list[Element]:
    """A drying plate curls up: its rim is pale all round, and shades the dish on the side of the light."""
    rims = []
    for width, opacity in ((0.12, "0.3"), (0.02, "0.8")):
        path = "".join(polygon_path(shrunk(plate, width / 2 * pitch)) for plate in plates)
        rims.append(element("path", d=path, stroke=_DRY_EDGE, stroke_width=width * pitch, opacity=opacity))
    shadows = "".join(facing(shrunk(plate, 0.075 * pitch), LIGHT, 0.0) for plate in plates)
    return [*rims, element("path", d=shadows, stroke=_SHADE, stroke_width=0.07 * pitch, opacity="0.15")]


def _clay(plate: Outline) -> str:
    return _CLAYS[int(chance(plate[0]) * len(_CLAYS))]


def _grain() -> Element:
    steps = [
        element("feTurbulence", type="fractalNoise", baseFrequency="0.05", numOctaves=3),
        element("feDiffuseLighting", [element("feDistantLight", azimuth=233, elevation=62)], surfaceScale="1.7"),
        element("feComposite", in2="SourceGraphic", operator="arithmetic", k1="1.12"),
    ]
    return element("filter", steps, id="grain", x=0, y=0, width=1, height=1, color_interpolation_filters="sRGB")


def _hairlines(plate: Outline, centre: complex) -> str:
    """Thin, faint and tapered, and ending well short of the centre, so that none can pass for a wall."""
    paths = []
    for start in plate[3::6]:
        if chance(start) < 0.3:
            reach = (centre - start) * (0.3 + 0.2 * chance(start, "reach"))
            bend = start + reach * complex(0.5, 0.4 * (chance(start, "bend") - 0.5))
            tip = start + reach * complex(1, 0.7 * (chance(start, "tip") - 0.5))
            half = 1.4j * unit(reach)
            paths.append(polygon_path([start + half, bend + half / 2, tip, bend - half / 2, start - half]))
    return "".join(paths)

"""What stands on each cell, arranged so that nothing hides anything else.

One thing has the middle. Further signs go round it, smaller, and the cell's name goes below.
"""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from mudcrack.board.layout import Layout
from mudcrack.game.position import members
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.glaze import GLAZES
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Meaning, Overlay
from mudcrack.picture.shapes import cells_under, centre_of, mark_pitch
from mudcrack.picture.signs import (
    INK,
    LAST_MOVE,
    LETTERING,
    SIGNS,
    answer_tag,
    chance_dot,
    chance_tag,
    lettered_answer,
    placed,
)

_NAME_PLATE = "#e6c79c"
_SMALLEST_ROOM = 85  # so that signs are no specks on a large board
# In pitches from the cell's centre.
_AROUND = (0.3 - 0.3j, -0.3 - 0.3j, -0.38 + 0.16j, 0.38 + 0.16j)
_ABREAST = ((0j,), (-0.21 + 0.06j, 0.21 - 0.06j), (-0.22 + 0.14j, 0.22 + 0.14j, -0.22j))


def named_cells(game: Game, overlay: Overlay, names: bool) -> set[int]:
    """An empty cell's name gives way to a mark, unless the person or the words want it."""
    if names:
        return set(range(len(game.board)))
    empty = set(members(game.position.empty)) - overlay.signed_cells() if overlay.names_empty_cells else set()
    return overlay.named | empty


def label_layer(game: Game, layout: Layout, overlay: Overlay, named: set[int], covered: set[int]) -> Element:
    """Something else has the middle of each cell that is `covered`."""
    pitch, owners, last = mark_pitch(layout), game.owners(), game.last_cell
    numbers, named = {} if overlay.line else overlay.numbers, named - covered
    arrows = [(mark.cell, mark.target) for mark in overlay.drawn if mark.shape.joins_cells]
    crossed = game.winning_group().union(*(cells_under(layout, *arrow) for arrow in arrows))
    parts = []
    for cell in sorted(named.union(numbers, overlay.signed_cells(), [] if last is None else [last])):
        centre, owner = centre_of(layout.polygons[cell]), owners.get(cell)
        at, room = (centre - 0.14j * pitch, 0.78 * pitch) if cell in named else (centre, max(pitch, _SMALLEST_ROOM))
        signs = [meaning for meaning in SIGNS if cell in overlay.meanings.get(meaning, ())]
        if cell in covered:
            middle = []
        elif cell in overlay.chances:
            tag = chance_tag(overlay.chance_words(overlay.chances[cell], game.to_move))
            middle = [placed(tag, at + 0.06j * room * bool(signs), 0.29 * room, "chance")]
        elif cell == last and cell in numbers:  # the dot grows to hold the number
            middle = [placed(LAST_MOVE, at, 0.27 * room, "last"), *_text(str(numbers[cell]), at, 0.34 * room, None)]
        elif cell in numbers:
            middle = _text(str(numbers[cell]), at, 0.36 * room, owner, cell in crossed)
        elif cell in overlay.answers:
            middle = _answered(cell, overlay.answers, at, room)
        elif signs and signs != [Meaning.OFFER]:  # which would hide the colour that is on offer
            middle, signs = _abreast(signs[: len(_ABREAST)], at, room), signs[len(_ABREAST) :]
        elif cell in overlay.chance_map:
            chance = overlay.chance_map[cell]
            middle = [placed(chance_dot(chance, overlay.dot_sizes.get(cell, chance)), at, 0.3 * room, "mapped")]
        else:
            middle = []
        parts += middle
        small = 0.21 * max(pitch, _SMALLEST_ROOM)
        parts += [_sign(meaning, centre + by * pitch, small) for meaning, by in zip(signs, _AROUND, strict=False)]
        has_dot = cell == last and cell not in numbers and cell not in overlay.cells(Meaning.MISTAKE)
        if has_dot and (middle or cell in covered):
            aside = -0.3 + 0.05j if cell in named else 0.31j
            parts.append(placed(LAST_MOVE, centre + aside * pitch, 0.08 * pitch, "last"))
        elif has_dot:
            parts.append(placed(LAST_MOVE, at, 0.12 * pitch, "last"))
        if cell in named:
            drop = 0.26 if middle else 0.16 if cell == last else 0
            size = 0.34 if cell in overlay.named and not drop else 0.28
            parts += _text(game.board.names[cell], centre + 1j * drop * pitch, size * pitch, owner, cell in crossed)
    return element("g", parts, class_="labels", **LETTERING | {"font_weight": 600})


def _sign(meaning: Meaning, at: complex, radius: float) -> Element:
    return placed(SIGNS[meaning], at, radius, meaning.name.lower())


def _abreast(meanings: Sequence[Meaning], at: complex, room: float) -> list[Element]:
    radius, places = (0.3, 0.24, 0.2)[len(meanings) - 1] * room, _ABREAST[len(meanings) - 1]
    return [_sign(meaning, at + by * room, radius) for meaning, by in zip(meanings, places, strict=True)]


def _answered(cell: int, answers: Mapping[int, int], at: complex, room: float) -> list[Element]:
    """The few cells that answer are lettered, and each cell names its own answer. Arrows would be a tangle."""
    letters = dict(zip(sorted(set(answers.values())), ascii_uppercase, strict=False))
    tag = answer_tag(letters[answers[cell]])
    if cell not in letters:
        return [placed(tag, at, 0.3 * room, "answered")]
    own = placed(lettered_answer(letters[cell]), at - 0.15j * room, 0.23 * room, "answer")
    return [own, placed(tag, at + 0.24j * room, 0.25 * room, "answered")]


def _text(text: str, at: complex, size: float, owner: Colour | None, is_crossed: bool = False) -> list[Element]:
    """A line that crosses the cell passes behind a plate."""
    ink = GLAZES[Colour.WHITE] if owner is Colour.BLACK else INK
    written = element("text", text, x=at.real, y=at.imag + 0.35 * size, font_size=size, fill=ink)
    if not is_crossed:
        return [written]
    width, height = size * (0.62 * len(text) + 0.35), 1.15 * size
    box = {"x": at.real - width / 2, "y": at.imag - height / 2, "width": width, "height": height, "rx": 0.4 * size}
    return [element("rect", fill=GLAZES[owner] if owner else _NAME_PLATE, **box), written]

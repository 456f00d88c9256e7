"""What stands on each cell, arranged so that nothing hides anything else.

One thing has the middle. Further signs go round it, smaller, and the cell's name goes below.
"""

from collections.abc import Iterator, Mapping, Sequence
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
    LAST_NUMBER,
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
    labels = _Labels(game, layout, overlay, named - covered, covered)
    cells = labels.named.union(labels.numbers, overlay.signed_cells(), map(game.cell_of, game.moves[-1:]))
    parts = [part for cell in sorted(cells) for part in labels.on(cell)]
    return element("g", parts, class_="labels", **LETTERING | {"font_weight": 600})


class _Labels:
    def __init__(self, game: Game, layout: Layout, overlay: Overlay, named: set[int], covered: set[int]) -> None:
        self.named, self.numbers = named, {} if overlay.line else overlay.numbers
        self._game, self._layout, self._overlay, self._covered = game, layout, overlay, covered
        self._owners, self._last, self._pitch = game.owners(), game.last_cell, mark_pitch(layout)
        arrows = [(mark.cell, mark.target) for mark in overlay.drawn if mark.shape.joins_cells]
        self._crossed = game.winning_group().union(*(cells_under(layout, *arrow) for arrow in arrows))

    def on(self, cell: int) -> Iterator[Element]:
        centre, pitch, is_named = centre_of(self._layout.polygons[cell]), self._pitch, cell in self.named
        whole = max(pitch, _SMALLEST_ROOM)
        at, room = (centre - 0.14j * pitch, 0.78 * pitch) if is_named else (centre, whole)
        signs = [meaning for meaning in SIGNS if cell in self._overlay.meanings.get(meaning, ())]
        has_dot = cell == self._last and cell not in self.numbers and Meaning.MISTAKE not in signs

        middle = [] if cell in self._covered else self._figures(cell, at, room)
        is_taken = bool(middle) or cell in self._covered
        if not is_taken and signs and signs != [Meaning.OFFER]:  # which would hide the colour that is on offer
            middle, signs = _abreast(signs[: len(_ABREAST)], at, room), signs[len(_ABREAST) :]
        elif not is_taken and (chance := self._overlay.chance_map.get(cell)) is not None:
            middle = [placed(chance_dot(chance, self._overlay.dot_sizes.get(cell, chance)), at, 0.3 * room, "mapped")]
        yield from middle
        yield from (_sign(sign, centre + by * pitch, 0.21 * whole) for sign, by in zip(signs, _AROUND, strict=False))

        if has_dot and (middle or is_taken):
            yield placed(LAST_MOVE, centre + (-0.3 if is_named else 0.31j) * pitch, 0.08 * pitch, "last")
        elif has_dot:
            yield placed(LAST_MOVE, at, 0.12 * pitch, "last")
        if is_named:
            drop = 0.26 if middle else 0.16 if has_dot else 0
            size = 0.34 if cell in self._overlay.named and not drop else 0.28
            yield from self._written(cell, self._game.board.names[cell], centre + 1j * drop * pitch, size * pitch)

    def _figures(self, cell: int, at: complex, room: float) -> list[Element]:
        """They need the middle more than a sign does, as they cannot be made smaller."""
        overlay = self._overlay
        if cell in overlay.chances:
            tag = chance_tag(overlay.chance_words(overlay.chances[cell], self._game.to_move))
            return [placed(tag, at + 0.04j * room, 0.29 * room, "chance")]
        if cell in self.numbers:
            dot = [placed(LAST_NUMBER, at, 0.28 * room, "last")] if cell == self._last else []
            return [*self._written(cell, str(self.numbers[cell]), at, (0.3 if dot else 0.36) * room), *dot]
        return _answered(cell, overlay.answers, at, room) if cell in overlay.answers else []

    def _written(self, cell: int, text: str, at: complex, size: float) -> list[Element]:
        """A line that crosses the cell passes behind a plate."""
        owner = self._owners.get(cell)
        ink = GLAZES[Colour.WHITE] if owner is Colour.BLACK else INK
        written = element("text", text, x=at.real, y=at.imag + 0.35 * size, font_size=size, fill=ink)
        if cell not in self._crossed:
            return [written]
        width, height = size * (0.62 * len(text) + 0.35), 1.15 * size
        box = {"x": at.real - width / 2, "y": at.imag - height / 2, "width": width, "height": height, "rx": 0.4 * size}
        return [element("rect", fill=GLAZES[owner] if owner else _NAME_PLATE, **box), written]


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

"""What the marks mean: in a legend for the eye, and cell by cell for a screen reader."""

from collections.abc import Iterator

from mudcrack.game.position import members
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _
from mudcrack.picture.connections import seam, tie
from mudcrack.picture.glaze import GLAZES, badged_sides, sides_badge
from mudcrack.picture.ground import CLAY, CRACKS
from mudcrack.picture.highlights import RING, SHADE, VEIL, cells_out_of_play, stones_at_ends
from mudcrack.picture.markup import Element, element
from mudcrack.picture.motion import cells_of_line
from mudcrack.picture.overlay import Aim, Meaning, Overlay
from mudcrack.picture.shapes import ROUNDED, edged
from mudcrack.picture.signs import INK, LETTERING, MINT, SIGNS, answer_tag, chance_dot, numbered_stone, placed

_TILE = {"x": -12, "y": -12, "width": 24, "height": 24, "rx": 6}
_ROUND = "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0"


def legend(game: Game, overlay: Overlay) -> list[Element]:
    """The items of a list: one for each kind of mark that is on the board."""
    items = []
    for sample, words in list(_entries(game, overlay)) or _badge_entry(game, overlay):
        parts = [element("rect", fill=CLAY, **_TILE), *sample]
        picture = element("svg", parts, viewBox="-12 -12 24 24", aria_hidden="true", **ROUNDED)
        items.append(element("li", [picture, element("span", words)]))
    return items


def spoken_notes(game: Game, overlay: Overlay) -> dict[int, list[str]]:
    notes: dict[int, list[str]] = {}
    for cell, words in _notes(game, overlay):
        notes.setdefault(cell, []).append(words)
    return notes


def _entries(game: Game, overlay: Overlay) -> Iterator[tuple[list[Element], str]]:
    owners = game.owners()

    def ringed(stones: set[int]) -> list[Element]:
        glaze = GLAZES[owners.get(min(stones, default=-1), game.to_move)]
        return [element("circle", r=8, fill=glaze), edged(_ROUND, RING, CRACKS, 2.8)]

    if aim := overlay.aim:
        yield ringed(stones_at_ends(game, aim)), _aim_words(aim)
        if cells_out_of_play(game, aim):
            yield [element("rect", **_TILE | VEIL)], _("out of play")
    samples = SIGNS | {
        Meaning.STONES: ringed(overlay.cells(Meaning.STONES)),
        Meaning.REGION: [element("rect", **_TILE | SHADE)],
    }
    for meaning in Meaning:
        for words in dict.fromkeys(overlay.meanings.get(meaning, {}).values()):
            yield samples[meaning], words
    if overlay.side is not None:
        yield [edged("M-7 7 7-7", RING, CRACKS, 4.0)], _("marked side")
    for colour in Colour:
        if any(owners[next(members(connection.ends.group))] is colour for connection in overlay.connections):
            words = _("Black's connection") if colour is Colour.BLACK else _("White's connection")
            yield [seam("M-7 5-2-1 2 1 7-5", colour, 4.0)], words
    if overlay.pairs:
        yield [tie([-6 + 4j, 6 - 4j], 2.4)], _("answer each other")
    if overlay.answers:
        yield answer_tag("A"), _("answered at {cell}", cell="A")
    if overlay.chances:
        sign = element("text", "%", y=5, font_size=14, fill=INK, **LETTERING)
        yield [element("rect", fill=MINT, **_TILE), sign], _chances_words(game, overlay)
    if overlay.chance_map:
        dots = [placed(chance_dot(chance, chance), at, 10, "mapped") for chance, at in ((0.2, -6 + 6j), (0.6, 3 - 3j))]
        yield dots, _("the larger, the stronger")
    if overlay.line:
        yield numbered_stone(1, game.to_move), _("what follows")


def _badge_entry(game: Game, overlay: Overlay) -> list[tuple[list[Element], str]]:
    if overlay.explains_badges and not (overlay.hides_badges or game.winner):
        for colour in Colour:
            for group in game.groups(colour):
                if sides := badged_sides(game.board, group):
                    sample = [element("rect", fill=GLAZES[colour], **_TILE), sides_badge(sides, colour, 2j, 16.0)]
                    return [(sample, _("the sides that a group has reached"))]
    return []


def _notes(game: Game, overlay: Overlay) -> Iterator[tuple[int, str]]:
    names = game.board.names
    if aim := overlay.aim:
        yield from ((cell, _aim_words(aim)) for cell in stones_at_ends(game, aim))
        yield from ((cell, _("out of play")) for cell in cells_out_of_play(game, aim))
    for meaning in Meaning:
        yield from overlay.meanings.get(meaning, {}).items()
    for side in overlay.marked_sides():
        yield from ((cell, _("on the marked side")) for cell in game.board.sides[side])
    for pair in overlay.pairs:
        yield from ((cell, _("paired with {cell}", cell=names[partner])) for cell, partner in (pair, pair[::-1]))
    for cell, answer in overlay.answers.items():
        yield cell, _("answered at {cell}", cell=names[answer])
    for cell, chance in (overlay.chance_map | overlay.chances).items():
        yield cell, f"{_chances_words(game, overlay)} {overlay.chance_words(chance, game.to_move)}"
    for number, cell in enumerate(cells_of_line(game, overlay.line), 1):
        yield cell, _("move {number} of what follows", number=number)


def _chances_words(game: Game, overlay: Overlay) -> str:
    return _("Black's chances") if (overlay.viewpoint or game.to_move) is Colour.BLACK else _("White's chances")


def _aim_words(aim: Aim) -> str:
    if aim.ends.side is None:
        return _("keep these apart") if aim.keep_apart else _("join these")
    return _("keep this from the marked side") if aim.keep_apart else _("join this to the marked side")

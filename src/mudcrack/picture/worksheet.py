"""A study to print: a diagram for each chapter, and then the answers to its exercises on a page of their own."""

from collections.abc import Iterator

from mudcrack.board.layout import playable_layout
from mudcrack.game.exercise import (
    Script,
    answers,
    defences,
    first_question,
    pupil_of,
    sound_goal,
    spoken_comment,
)
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.game.study import Study
from mudcrack.game.tree import Node
from mudcrack.language import _, sentences
from mudcrack.picture.frame import frame, view_box
from mudcrack.picture.goals import aim_of, goal_text
from mudcrack.picture.highlights import highlight_layer
from mudcrack.picture.marks import covered_cells, marks_layer
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Overlay
from mudcrack.picture.shapes import SCALE, centre_of, polygon_path

_INKS = {Colour.BLACK: "#000", Colour.WHITE: "#fff"}


def worksheet(study: Study) -> Element:
    chapters = [(f"{number}. {chapter.title}", chapter) for number, chapter in enumerate(study.chapters, 1)]
    tasks = [element("section", [element("h2", title), *_task(chapter)]) for title, chapter in chapters]
    solved = [
        element("section", [element("h2", title), *_answers(chapter)])
        for title, chapter in chapters
        if chapter.exercise
    ]
    parts = [element("h1", study.title or "Mudcrack Y"), element("div", tasks, class_="tasks")]
    if solved:
        parts.append(element("div", [element("h1", _("Answers")), *solved], class_="answers"))
    return element("article", parts, class_="worksheet")


def move_label(node: Node) -> str:
    """As a list of moves has it."""
    if node.is_move:
        return _("swap") if node.move == SWAP else str(node.move)
    return _("resigns") if node.game.resigned else node.move or node.name or _("set-up")


def state_text(game: Game) -> str:
    if game.winner:
        return _("Black has won.") if game.winner is Colour.BLACK else _("White has won.")
    return _("Black to move.") if game.to_move is Colour.BLACK else _("White to move.")


def _task(chapter: Record) -> list[Element]:
    if not chapter.exercise:
        return list(_reading(chapter.root))
    nodes = Script(chapter).opening
    said = [element("p", text) for text in map(spoken_comment, nodes) if text]
    goal = sound_goal(nodes[-1])
    task = sentences(state_text(nodes[-1].game), goal_text(goal) if goal else "").strip()
    return [_diagram(nodes[-1]), element("p", task, class_="turn"), *said]


def _reading(root: Node) -> Iterator[Element]:
    """The main line, with a diagram at its end and wherever the author has drawn, and each variation as moves."""
    moves: list[Node] = []
    for node in (root, *root.mainline()):
        moves += [node] if node.parent else []
        others = node.parent.variations[1:] if node.parent else []
        if node.marks or not node.variations:
            yield _diagram(node)
        if node.comment or node.marks or others or not node.variations:
            yield from _lines([moves or [node]])
            yield from _lines([[other, *other.mainline()] for other in others], "other")
            moves = []


def _answers(chapter: Record) -> list[Element]:
    question, pupil = first_question(chapter), pupil_of(chapter)
    right = answers(question)
    if not right and sound_goal(question):
        return [element("p", _("Any move that makes sure of the goal is right."))]
    if chapter.exercise is Exercise.ALONE or not right:
        closing = question.end().comment if chapter.exercise is Exercise.ALONE and question.variations else ""
        return [element("p", _("Any move that wins is right.")), element("p", closing)]
    wrong = [[node, *node.mainline()] for node in question.variations if node not in right]
    commented = [line for line in wrong if any(node.comment for node in line)]
    return [*_lines(_right_lines(Script(chapter).start, pupil), sign="✓ "), *_lines(commented, "other", "✗ ")]


def _right_lines(start: Node, pupil: Colour) -> list[list[Node]]:
    """One for each answer and each defence."""
    lines, waiting = [], [start]
    while waiting:
        node = waiting.pop()
        if following := defences(node, pupil) or answers(node):
            waiting += reversed(following)
        else:
            lines.append(node.line()[len(start.line()) :])
    return lines


def _lines(lines: list[list[Node]], style: str | None = None, sign: str = "") -> Iterator[Element]:
    for line in lines:
        parts = [element("span", sign)]
        for node in line:
            if node.parent:
                stone = "" if not node.is_move else "●" if node.parent.game.to_move is Colour.BLACK else "○"
                parts.append(element("b", f"{stone}{move_label(node)} "))
            parts.append(element("span", f"{said} " if (said := spoken_comment(node)) else ""))
        yield element("p", parts, class_=style)


def _diagram(node: Node) -> Element:
    """In lines and round stones, which any printer can tell apart. Empty cells are named, for the answers."""
    game, layout = node.game, playable_layout(node.game.board)
    pitch, centres, owners = layout.pitch * SCALE, list(map(centre_of, layout.polygons)), game.owners()
    cells = "".join(polygon_path([point * SCALE for point in polygon]) for polygon in layout.polygons)
    stones = [
        element("circle", cx=centres[cell].real, cy=centres[cell].imag, r=0.3 * pitch, fill=_INKS[colour])
        for cell, colour in owners.items()
    ]
    covered = covered_cells(node.marks)
    names = [
        element("text", name, x=centre.real, y=centre.imag + pitch * (0.45 if cell in covered else 0.09))
        for cell, (name, centre) in enumerate(zip(game.board.names, centres, strict=True))
        if cell not in owners
    ]
    layers = [
        frame(layout),
        highlight_layer(game, layout, Overlay(aim=aim_of(goal, game) if (goal := sound_goal(node)) else None)),
        element("path", d=cells, fill="none", stroke="#444", stroke_width=3, stroke_linejoin="round"),
        element("g", stones, stroke="#000", stroke_width=6),
        marks_layer(layout, node.marks),
        element("g", names, font_size=0.25 * pitch, fill="#666", text_anchor="middle"),
    ]
    return element("svg", layers, viewBox=view_box(layout))

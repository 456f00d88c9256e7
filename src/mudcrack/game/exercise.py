"""What a chapter that is solved asks, and where a pupil's moves lead in it."""

import re
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from zlib import crc32

from sgfmill.sgf_grammar import text_value

from mudcrack.board.graph import SIDES
from mudcrack.errors import MudcrackError
from mudcrack.game.engine_notes import authors_comment
from mudcrack.game.goal import Goal, goal_at, goal_node
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import Colour, Game
from mudcrack.game.sgf_syntax import escaped, words
from mudcrack.game.tree import Node, Verdict, position_id

_START, _GUIDED, _PLAYED_OUT, _SIDE, _SHADE = "START", "GUIDED", "PLAYOUT", "SIDE", "SHADE"

# How collections of problems mark a line, in its last comment or in a node's name.
_TAG = re.compile(r"(?<!NOT )\bRIGHT\b[.!]?(?! [A-Z]{2})")
_SAYS_RIGHT = re.compile(r"\W*((correct|right|solution)( answer| solution| move)?\s*([.!:(\n]|$)|正解)", re.IGNORECASE)
_SAYS_WRONG = re.compile(r"\W*((wrong|incorrect|failure)( answer| move)?\s*([.!:,(\n]|$)|失敗|失败)", re.IGNORECASE)


class Remark(StrEnum):
    """What an author says besides comments. The value is the property's name in SGF."""

    CORRECTION = "OTHERWISE"  # on a question: to a wrong move that has no comment of its own
    SOLVED = "SOLVED"  # on the root: whichever line solved it
    REMEMBER = "REMEMBER"  # on the root: once the chapter is done


def remark(node: Node, kind: Remark) -> str:
    return " ".join(text_value(value).decode() for value in node.properties.get(kind, []))


def correction(question: Node) -> str:
    return remark(question, Remark.CORRECTION)


def set_correction(question: Node, text: str) -> None:
    question.properties.pop(Remark.CORRECTION, None)
    if text:
        question.properties[Remark.CORRECTION.value] = escaped(text)


def spoken_comment(node: Node) -> str:
    """Without an engine's notes, which tell the answer, and the tag by which other programs know a right line."""
    comment = authors_comment(node)
    return comment if node.variations else _TAG.sub("", comment).strip()


def texts(chapter: Record) -> Iterator[str]:
    """All that a pupil may be shown of it."""
    said = (text for node in chapter.root.walk() for text in (node.comment, *(remark(node, kind) for kind in Remark)))
    return filter(None, (chapter.title, *said))


def is_guided(chapter: Record) -> bool:
    """Whether a right cell is shown at every move."""
    return _GUIDED in chapter.root.properties


def is_played_out(chapter: Record) -> bool:
    """Whether a win is played to its last move, by whatever line."""
    return _PLAYED_OUT in chapter.root.properties


def sound_goal(node: Node) -> Goal | None:
    """The goal that is in force, unless it is damaged or has lost a stone of its ends."""
    with suppress(MudcrackError):
        if goal := goal_at(node):
            goal.require_sound(node.game)
            return goal
    return None


def marked_side(node: Node) -> int | None:
    return next((side for side in range(SIDES) if str(side) in words(node.properties.get(_SIDE, []))), None)


def shaded_cells(node: Node) -> list[int]:
    highlighted = words(node.properties.get(_SHADE, []))
    return [cell for cell, name in enumerate(node.game.board.names) if name in highlighted]


# Where it begins


def start_of(chapter: Record) -> Node:
    """What is said before this node is not shown."""
    return next((node for node in chapter.root.mainline() if _START in node.properties), chapter.root)


def begin_at(chapter: Record, start: Node) -> None:
    for node in chapter.root.walk():
        node.properties.pop(_START, None)
    if start.parent:
        start.properties[_START] = escaped("")
        start.promote()


def pupil_of(chapter: Record) -> Colour:
    """The chapter's person, or else whoever moves first."""
    node = start_of(chapter)
    while node.variations and not node.variations[0].move:
        node = node.variations[0]
    return chapter.person or node.game.to_move


def until_question(node: Node, pupil: Colour) -> list[Node]:
    """This node, and those that play themselves after it by the main line, up to the pupil's next move."""
    nodes = [node]
    while replies := defences(nodes[-1], pupil):
        nodes.append(replies[0])
    return nodes


def first_question(chapter: Record) -> Node:
    return until_question(start_of(chapter), pupil_of(chapter))[-1]


# Right and wrong


def answers(question: Node) -> list[Node]:
    """The moves that the author accepts.

    A move's own verdict comes first, then the mark at the end of its line. The first move needs neither, unless
    another is right only by such a mark.
    """
    moves = [node for node in question.variations if node.is_move]
    if len(moves) == 1 and moves[0] is question.variations[0] and not moves[0].verdict:
        return moves
    right = [node for node in moves if marked_verdict(node) is Verdict.RIGHT]
    if moves and moves[0] is question.variations[0] and not marked_verdict(moves[0]):
        return [moves[0], *right] if all(node.verdict for node in right) else right
    return right


def marked_verdict(move: Node) -> Verdict | None:
    """What is written on this move, or else on the lines that follow it."""
    if move.verdict or not move.parent:
        return move.verdict
    mover, found, waiting = move.parent.game.to_move, set[Verdict | None](), [move]
    while waiting:
        node = waiting.pop()
        is_own = node.is_move and node.parent is not None and node.parent.game.to_move is mover
        ticked = node.verdict if is_own else None
        said = ticked if not node.variations and ticked else _verdict_said(node)
        if said or ticked is Verdict.WRONG or not node.variations:
            found.add(said or ticked)
        else:
            waiting += node.variations
    return Verdict.RIGHT if Verdict.RIGHT in found else Verdict.WRONG if found == {Verdict.WRONG} else None


def _verdict_said(node: Node) -> Verdict | None:
    for text in filter(None, (node.name, "" if node.variations else node.comment)):
        if _SAYS_WRONG.match(text):
            return Verdict.WRONG
        if _SAYS_RIGHT.match(text) or _TAG.search(text):
            return Verdict.RIGHT
    return None


def defences(node: Node, pupil: Colour) -> list[Node]:
    """What may play itself after this node: the main reply or set-up, and any other after which a move is asked."""
    if not node.variations or (node.game.to_move is pupil and node.variations[0].is_move):
        return []
    main, *others = node.variations
    return [main, *(other for other in others if other.game.to_move is pupil and answers(other))]


def _accepted(chapter: Record) -> Iterator[Node]:
    """Each node that a pupil who is always right can reach, the main line first."""
    pupil, waiting = pupil_of(chapter), [start_of(chapter)]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(defences(node, pupil) or answers(node))


def questions(chapter: Record) -> Iterator[Node]:
    """Each position in which a pupil who has been right so far is asked for a move."""
    pupil, first = pupil_of(chapter), first_question(chapter)
    return (node for node in _accepted(chapter) if node is first or (not defences(node, pupil) and answers(node)))


def verdicts(chapter: Record) -> dict[Node, Verdict]:
    """Of each move that the author wrote for the pupil."""
    found: dict[Node, Verdict] = {}
    for question in questions(chapter):
        found |= {node: Verdict.WRONG for node in question.variations if node.is_move}
        found |= dict.fromkeys(answers(question), Verdict.RIGHT)
    return found


def fingerprint(chapter: Record) -> str:
    """It changes with what is asked and what is accepted, and not with the wording."""
    asked = [(position_id(node.game), sorted(right.step for right in answers(node))) for node in questions(chapter)]
    goal = sound_goal(first_question(chapter))
    aim = goal and (goal.stone, goal.other, goal.side, goal.keep_apart, sorted(goal.cells))
    facts = str(chapter.exercise), [*map(sorted, chapter.setup.board.neighbours)], sorted(asked), aim
    return f"{crc32(repr(facts).encode()):08x}"


class Script:
    """An exercise as it is played. A line is the steps from `start`, and orders that reach one position go on alike."""

    def __init__(self, chapter: Record) -> None:
        self.pupil = pupil_of(chapter)
        self.is_strict = chapter.exercise is Exercise.LINE  # a move that is written as wrong is so, even if it wins
        self.opening = [start_of(chapter)]  # the nodes that are the same at every try
        setting = goal_node(first_question(chapter))  # from there on, replies need not be the author's
        has_begun = setting in self.start.line()
        while not has_begun and len(replies := defences(self.start, self.pupil)) == 1:
            self.opening += replies
            has_begun = self.start is setting
        self._right = _by_position(_accepted(chapter))
        self._written = _by_position(self.opening[0].walk()) | self._right

    @property
    def start(self) -> Node:
        return self.opening[-1]

    def node_at(self, game: Game) -> Node | None:
        """Whatever the author wrote of this position, in any line."""
        return self._written.get(_position(game))

    def accepts(self, game: Game) -> bool:
        """Whether this position lies on a right line."""
        return _position(game) in self._right

    def is_right(self, question: Node, move: str) -> bool:
        written = next((node for node in question.variations if node.move == move), None)
        if written in answers(question):
            return True
        if written and (written.verdict or written.variations):
            return False
        return self._twin(question, move) is not None

    def nodes(self, line: Iterable[str]) -> list[Node]:
        """`start`, and a node for each step until the line leaves what is written."""
        nodes = [self.start]
        for step in line:
            before = nodes[-1]
            written = next((node for node in before.variations if node.step == step), None)
            stays = written and (written.variations or written.verdict is Verdict.WRONG)
            twin = None if stays else self._twin(before, step)
            if not (node := twin if twin and twin.variations else written or twin):
                break
            nodes.append(node)
        return nodes

    def goes_on(self, line: tuple[str, ...]) -> tuple[str, ...] | None:
        """With the author's reply. At its end, with the next defence, from the latest branch that has one left."""
        nodes = self.nodes(line)
        if len(nodes) > len(line) and (replies := defences(nodes[-1], self.pupil)):
            return (*line, replies[0].step)
        for length in reversed(range(len(nodes) - 1)):
            steps = [node.step for node in defences(nodes[length], self.pupil)]
            if line[length] in steps[:-1]:
                return (*line[:length], steps[steps.index(line[length]) + 1])
        return None

    def _twin(self, before: Node, move: str) -> Node | None:
        """It has as many moves behind it, so that no line can lead back into itself."""
        if move not in before.game.legal_moves():
            return None
        twin = self._right.get(_position(before.game.play(move)))
        return twin if twin and twin.move_number == before.move_number + 1 else None


def _position(game: Game) -> Hashable:
    return game.position.key(), game.to_move, game.can_swap


def _by_position(nodes: Iterable[Node]) -> dict[Hashable, Node]:
    """Of several, the first that goes on, or else that says something."""
    ranked = sorted(nodes, key=lambda node: (not node.variations, not node.comment))
    return {_position(node.game): node for node in reversed(ranked)}

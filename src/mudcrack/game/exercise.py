"""What a chapter that is solved asks, and where a pupil's moves lead in it.

The pupil's right moves are the first variation and any that is marked right. The other colour replies by the main line.
"""

from collections.abc import Iterable, Iterator

from mudcrack.game.record import Record
from mudcrack.game.rules import Colour
from mudcrack.game.sgf_syntax import escaped, words
from mudcrack.game.tree import Node, Verdict

_OTHERWISE = "OTHERWISE"


def pupil_of(chapter: Record) -> Colour:
    """The chapter's person, or else whoever moves first."""
    node = chapter.root
    while node.variations and not node.variations[0].move:
        node = node.variations[0]
    return chapter.person or node.game.to_move


def until_question(node: Node, pupil: Colour) -> list[Node]:
    """This node, and those that play themselves after it: replies and set-ups, up to the pupil's next move."""
    nodes = [node]
    while node.variations and (node.game.to_move is not pupil or not node.variations[0].is_move):
        nodes.append(node := node.variations[0])
    return nodes


def first_question(chapter: Record) -> Node:
    return until_question(chapter.root, pupil_of(chapter))[-1]


def answers(question: Node) -> list[Node]:
    """The moves that the author accepts."""
    return [
        node
        for node in question.variations
        if node.is_move and (node.verdict is Verdict.RIGHT or (not node.verdict and node is question.variations[0]))
    ]


def questions(chapter: Record) -> Iterator[Node]:
    """Each position in which a pupil who has been right so far is asked for a move."""
    pupil, waiting = pupil_of(chapter), [first_question(chapter)]
    while waiting:
        yield (question := waiting.pop())
        following = (until_question(answer, pupil)[-1] for answer in reversed(answers(question)))
        waiting += filter(answers, following)


def after_answers(chapter: Record, moves: Iterable[str]) -> list[Node]:
    """What the last of these right moves set off, as `until_question` gives it. A move that is not right ends them."""
    pupil = pupil_of(chapter)
    nodes = until_question(chapter.root, pupil)
    for move in moves:
        if not (answer := next((node for node in answers(nodes[-1]) if node.move == move), None)):
            break
        nodes = until_question(answer, pupil)
    return nodes


def closing_comment(question: Node) -> str:
    """For a pupil who has won alone, by whatever cells: the comment at the end of the main line."""
    return question.end().comment if question.variations else ""


def correction(question: Node) -> str:
    """What the author says to a wrong move that has no comment of its own."""
    return " ".join(words(question.properties.get(_OTHERWISE, [])))


def set_correction(question: Node, text: str) -> None:
    question.properties.pop(_OTHERWISE, None)
    if text:
        question.properties[_OTHERWISE] = escaped(text)

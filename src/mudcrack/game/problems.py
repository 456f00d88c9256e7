"""Problems as other programs save them, made into exercises."""

import re

from mudcrack.game.exercise import answers, first_question, marked_verdict, questions
from mudcrack.game.record import Exercise, Record
from mudcrack.game.study import Study
from mudcrack.game.tree import Node, Verdict

_ASKS = re.compile(r"\b(black|white) to (play|move|win)\b|[黒黑白]先", re.IGNORECASE)


def is_problem(record: Record) -> bool:
    """Stones that are set up, and then a question in words or a line that is marked right or wrong."""
    return not (record.exercise or record.person) and any(map(_poses_a_problem, _set_ups(record)))


def is_understood(chapter: Record) -> bool:
    """False if several first moves are written, and nothing tells which of them is right."""
    question = first_question(chapter)
    moves = [node for node in question.variations if node.is_move]
    return len(moves) < 2 or any(map(marked_verdict, moves))


def pose_problems(study: Study) -> None:
    """Makes an exercise of each problem, and a chapter of each of several that share one tree."""
    chapters = []
    for record in study.chapters:
        if not is_problem(record):
            chapters.append(record)
            continue
        if (roots := _set_ups(record)) != [record.root]:
            study.title = study.title or record.title
            roots[0].comment = " ".join(filter(None, [record.root.comment, roots[0].comment]))
        for root in roots:
            chapter = record if root is record.root else Record(root)
            root.parent, chapter.title = None, chapter.title or root.name
            chapter.is_study, chapter.exercise = True, Exercise.LINE
            _mark_the_rest_wrong(chapter)
            chapters.append(chapter)
    study.chapters = chapters


def _set_ups(record: Record) -> list[Node]:
    branches = record.root.variations
    are_problems = branches and not record.root.game.owners() and not any(node.move for node in branches)
    return list(branches) if are_problems else [record.root]


def _poses_a_problem(root: Node) -> bool:
    moves = [node for node in root.variations if node.is_move]
    return bool(root.game.owners() and moves and (_ASKS.search(root.comment) or any(map(marked_verdict, moves))))


def _mark_the_rest_wrong(chapter: Record) -> None:
    """Here a first variation is right unless it is marked. In a problem it is wrong if another is marked right."""
    for question in list(questions(chapter)):
        if len(right := answers(question)) > 1 and not marked_verdict(right[0]):
            right[0].verdict = Verdict.WRONG

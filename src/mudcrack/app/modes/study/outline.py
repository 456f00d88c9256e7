"""What follows from a chapter's whole tree. It is kept between edits, so that a key costs the same in any study."""

from functools import cached_property
from itertools import takewhile

from mudcrack.coach.exercises import AuthorsClaim, claims
from mudcrack.game.exercise import answers, first_question, questions, verdicts
from mudcrack.game.goal import goal_node
from mudcrack.game.problems import is_understood
from mudcrack.game.record import Exercise, Record
from mudcrack.game.tree import Node, Verdict


class Outline:
    def __init__(self, chapter: Record) -> None:
        self.chapter = chapter

    @cached_property
    def beginning(self) -> Node:
        """An exercise's question, or else the position from which the chapter's moves are played."""
        if self.chapter.exercise:
            return first_question(self.chapter)
        root = self.chapter.root
        return [root, *takewhile(lambda node: not node.move, root.mainline())][-1]

    @cached_property
    def goal_node(self) -> Node | None:
        return goal_node(self.beginning) if self.chapter.exercise else None

    @cached_property
    def questions(self) -> set[Node]:
        return set(questions(self.chapter)) if self._has_answers else set()

    @cached_property
    def verdicts(self) -> dict[Node, Verdict]:
        return verdicts(self.chapter) if self._has_answers else {}

    @cached_property
    def claims(self) -> list[AuthorsClaim]:
        return [] if self.goal_node else claims(self.chapter)

    @cached_property
    def is_answered(self) -> bool:
        return bool(answers(self.beginning))

    @cached_property
    def is_understood(self) -> bool:
        return is_understood(self.chapter)

    @property
    def _has_answers(self) -> bool:
        return self.chapter.exercise in (Exercise.WIN, Exercise.LINE)

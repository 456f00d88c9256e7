"""How a pupil has done in each chapter of a study, kept as facts, and the words that tell their teacher."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.modes.question import Event
from mudcrack.game.exercise import fingerprint
from mudcrack.game.identity.versions import mark_of
from mudcrack.language import _
from mudcrack.progress.reuse import reused


@dataclass(frozen=True)
class Work:
    """On one version of a chapter, up to its first solution."""

    slips: int = 0
    helped: bool = False
    solved: bool = False
    text: str = ""  # a mark of the chapter's SGF: while that is the same, no board need be made to know the chapter


class Markbook:
    """A fact's id is the study's, the chapter's and its fingerprint, so a correction resets only what it changes."""

    def __init__(self, profile: Profile, kept: KeptGame) -> None:
        self._facts, self._kept, self._study = profile.facts("work", Work), kept, kept.study
        self._fingerprint = cache(lambda index: fingerprint(self._study.chapters[index]))
        self._text = cache(lambda index: mark_of(kept.copy.contents.chapters.get(self._study.chapters[index].id, "")))

    def work(self, index: int) -> Work:
        versions = _by_chapter(self._facts.all()).get(self._chapter_id(index))
        if not versions:
            return Work()
        same = next((work for work in versions.values() if work.text == self._text(index)), None)
        return same or versions.get(self._fingerprint(index), Work())

    def first_unsolved(self) -> int:
        return next((index for index in range(len(self._study.chapters)) if not self.work(index).solved), 0)

    def note(self, index: int, event: Event) -> None:
        if not (work := self.work(index)).solved:
            slips, helped = work.slips + (event == "slip"), work.helped or event == "help"
            fact_id = f"{self._chapter_id(index)}-{self._fingerprint(index)}"
            self._facts.add(fact_id, Work(slips, helped, event == "solved", self._text(index)))

    def report(self) -> str:
        """Empty until something has been tried."""
        exercises = {index: self.work(index) for index, chapter in enumerate(self._study.chapters) if chapter.exercise}
        if set(exercises.values()) <= {Work()}:
            return ""
        solved = sum(work.solved for work in exercises.values())
        name = self._study.name or "Mudcrack Y"
        total = _("{title}: {solved} of {count} solved.", title=name, solved=solved, count=len(exercises))
        return " ".join([total, *(self._result(index, work) for index, work in exercises.items())])

    def _result(self, index: int, work: Work) -> str:
        chapter = f"{index + 1}. {self._study.chapters[index].title}".removesuffix(". ")
        if not work.solved:
            return _("{chapter}: not solved.", chapter=chapter)
        if work.helped:
            return _("{chapter}: at try {number}, with help.", chapter=chapter, number=work.slips + 1)
        return _("{chapter}: at try {number}.", chapter=chapter, number=work.slips + 1)

    def _chapter_id(self, index: int) -> str:
        return f"{self._kept.id}-{self._study.chapters[index].id}"


@reused
def _by_chapter(facts: Mapping[str, Work]) -> Mapping[str, Mapping[str, Work]]:
    chapters: dict[str, dict[str, Work]] = {}
    for fact_id, work in facts.items():
        chapter, _dash, version = fact_id.rpartition("-")
        chapters.setdefault(chapter, {})[version] = work
    return chapters

"""How a pupil has done in each chapter of a study, kept as facts, and the words that tell their teacher."""

from dataclasses import dataclass

from mudcrack.app.keeping.profile import Profile
from mudcrack.app.modes.question import Event
from mudcrack.game.exercise import fingerprint
from mudcrack.game.study import Study
from mudcrack.language import _


@dataclass(frozen=True)
class Work:
    """On one version of a chapter, up to its first solution."""

    slips: int = 0
    helped: bool = False
    solved: bool = False


class Markbook:
    """A fact's id is the study's, the chapter's and its fingerprint, so a correction resets only what it changes."""

    def __init__(self, profile: Profile, study_id: str, study: Study) -> None:
        self._facts, self._study_id, self._study = profile.facts("work", Work), study_id, study
        self._ids: dict[int, str] = {}

    def work(self, index: int) -> Work:
        return self._facts.get(self._id(index)) or Work()

    def first_unsolved(self) -> int:
        return next((index for index in range(len(self._study.chapters)) if not self.work(index).solved), 0)

    def note(self, index: int, event: Event) -> None:
        if not (work := self.work(index)).solved:
            slips, helped = work.slips + (event == "slip"), work.helped or event == "help"
            self._facts.add(self._id(index), Work(slips, helped, event == "solved"))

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

    def _id(self, index: int) -> str:
        if index not in self._ids:
            chapter = self._study.chapters[index]
            self._ids[index] = f"{self._study_id}-{chapter.id}-{fingerprint(chapter)}"
        return self._ids[index]

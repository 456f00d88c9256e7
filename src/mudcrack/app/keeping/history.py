"""Reading years of facts in slices, so that no one call has to parse them all."""

from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.results import RESULT, read_career
from mudcrack.app.keeping.storage import FACT, Storage
from mudcrack.engine.thinking import Thinking
from mudcrack.progress.results import Result

_READ_AT_ONCE = 2000  # facts


class History:
    """Until it has been read, whatever shows results or attempts waits, or goes without them."""

    def __init__(self, storage: Storage, profile: Profile) -> None:
        self._storage, self._profile, self._read = storage, profile, 0

    @property
    def is_read(self) -> bool:
        return self._count - self._read <= _READ_AT_ONCE

    def read(self) -> Thinking[None]:
        from mudcrack.app.keeping.practice import Practice  # a first game starts sooner without it

        count = self._count
        yield from self._profile.facts(RESULT, Result).read()
        yield from Practice(self._profile).read()
        yield from read_career(self._profile)
        self._read = count

    @property
    def _count(self) -> int:
        return self._storage.derived((FACT,), lambda: len(self._storage.keys_under(FACT)))

"""Reading years of facts in slices, so that no one call has to parse them all."""

from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.results import RESULT, suggested_opponent
from mudcrack.app.keeping.storage import FACT, Storage
from mudcrack.engine.thinking import Pause, Thinking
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

        count, results = self._count, self._profile.facts(RESULT, Result)
        yield from results.read()
        for result in results.all().values():
            result.rated  # noqa: B018 (it is cached)
            yield Pause.TIME
        yield from Practice(self._profile).read()
        suggested_opponent(self._profile)
        yield Pause.TIME
        self._read = count

    @property
    def _count(self) -> int:
        return self._storage.derived((FACT,), lambda: len(self._storage.keys_under(FACT)))

"""The reviews of games. A review can be made again, so these are a cache, and the oldest give way."""

from mudcrack.app.keeping.storage import CACHE, REVIEW, Fields, Storage

ROOM = 500_000  # characters, a fifth of Safari's local storage
_OWN = f"{CACHE}review:"


class Reviews:
    """By the game's id. What is read may be absent, damaged, another release's, or of the game before it went on."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def get(self, game_id: str) -> Fields:
        return self._storage.read(_OWN + game_id) or self._storage.read(REVIEW + game_id)

    def keep(self, game_id: str, review: Fields) -> None:
        self.forget(game_id)
        self._storage.write(_OWN + game_id, review)
        self._make_room()

    def forget(self, game_id: str) -> None:
        for prefix in (_OWN, REVIEW):
            self._storage.write(prefix + game_id, None)

    def _make_room(self) -> None:
        storage = self._storage
        keys = storage.keys_under(REVIEW) + storage.keys_under(_OWN)
        excess = sum(len(storage.values[key]) for key in keys) - ROOM
        for key in keys[:-1]:
            if excess <= 0:
                break
            excess -= len(storage.values[key])
            storage.write(key, None)

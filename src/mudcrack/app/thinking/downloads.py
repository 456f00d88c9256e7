"""The files that the shim fetches only when they are wanted."""

PUZZLES, COURSE = "puzzles", "course"


class Downloads:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # of those that have arrived; a model's is empty, as the workers hold it
        self.faults: dict[str, str] = {}
        self._asked: set[str] = set()
        self._to_ask: list[str] = []

    def want(self, name: str) -> bool:
        """Asks for it, once. True if it has arrived."""
        if name not in self._asked:
            self._asked.add(name)
            self._to_ask.append(name)
        return name in self.texts

    def arrived(self, name: str, text: str, fault: str) -> None:
        if fault:
            self.faults[name] = fault
        else:
            self.texts[name] = text

    def forget(self, name: str) -> None:
        self._asked.discard(name)
        self.texts.pop(name, None)
        self.faults.pop(name, None)

    def forget_faults(self) -> None:
        for name in list(self.faults):
            self.forget(name)

    def take_requests(self) -> list[str]:
        names, self._to_ask = self._to_ask, []
        return names

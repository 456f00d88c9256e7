"""How many simulations a second this device manages."""

from mudcrack.app.thinking.engines import Engines
from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.thinking import Thinking
from mudcrack.game.opponents import Opponent
from mudcrack.game.position import Position
from mudcrack.language import _, ngettext

_HALF_LIFE = 0.15  # seconds of thinking, after which a measurement counts half
_TRIAL_SECONDS = 0.4
_TRIALS = 4  # WebAssembly runs several times slower until the browser has optimised it


class Speedometer:
    def __init__(self) -> None:
        self.settled = False
        self._simulations = self._seconds = 0.0

    def note(self, budget: Budget) -> None:
        kept = 0.5 ** (budget.spent / _HALF_LIFE)
        self._simulations, self._seconds = self._simulations * kept + budget.done, self._seconds * kept + budget.spent
        self.settled |= budget.spent > _TRIAL_SECONDS

    def measure(self, engines: Engines, board: Board) -> Thinking[None]:
        for _trial in range(_TRIALS):
            budget = engines.budget(_TRIAL_SECONDS)
            yield from run_search(Search(Position.start(board)), engines.network(Opponent.GINNY), budget)
            self.note(budget)
            self.settled = False
        self.settled = True

    def line(self, seconds: float) -> str:
        time = float(f"{seconds:.2g}")
        if self._seconds < 0.05:
            measuring = _("{seconds} s a move. Measuring this device…", seconds=time)
            return _("{seconds} s a move", seconds=time) if self.settled else measuring
        return ngettext(
            "{seconds} s a move: about {count} simulation",
            "{seconds} s a move: about {count} simulations",
            max(1, int(float(f"{self._simulations / self._seconds * seconds:.2g}"))),
            seconds=time,
        )

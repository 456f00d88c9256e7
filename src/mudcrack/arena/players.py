"""The players of a match, and the text that names one."""

import os
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from time import monotonic

from mudcrack.arena.gtp_client import gtp_engine
from mudcrack.arena.monte_carlo import monte_carlo_move
from mudcrack.arena.openspiel import openspiel_bot
from mudcrack.engine.budget import STRENGTHS, thinking_seconds
from mudcrack.engine.native import Engine, Limit
from mudcrack.engine.players.novices import novice_move
from mudcrack.engine.thinking import USUAL_WORKERS
from mudcrack.errors import MudcrackError, quoted, require_extra
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import SWAP, Game

Choose = Callable[[Game], str]
_NETWORKS = (Opponent.GINNY, Opponent.TERRA)
_KINDS = (*ENGINES, "novice", "montecarlo", "openspiel", "gtp")


@dataclass(frozen=True)
class Player:
    name: str  # as it was typed
    kind: str
    limit: Limit = Limit()  # noqa: RUF009 (it is frozen)
    model: Path | None = None
    workers: int = USUAL_WORKERS
    takes: str = ""  # the opening: "always", "never", or as the search says
    command: tuple[str, ...] = ()
    function: Choose | None = None
    engine: Engine | None = None  # each game spawns its own from this, so the order of the games changes nothing

    @contextmanager
    def seated(self, game: Game, rng: Random, timeout: float | None) -> Iterator[Choose]:
        """Ready to play this one game."""
        if self.kind == "gtp":
            with gtp_engine(self.command, game.board, timeout) as choose:
                yield choose
        else:
            yield _timed(self._built_in(game, rng) if self.function is None else self.function, timeout)

    def _built_in(self, start: Game, rng: Random) -> Choose:
        if self.kind == "openspiel":
            return openspiel_bot(start, self.limit, rng)
        if self.kind == "novice":
            return lambda game: game.board.names[novice_move(game.position, rng)]
        if self.kind == "montecarlo":
            return lambda game: monte_carlo_move(game, rng)
        seed = rng.getrandbits(64)
        if self.engine:
            engine = copy(self.engine).spawn(seed)
        else:
            engine = Engine(self.kind, model=self.model, random_seed=seed, workers=self.workers)

        def choose(game: Game) -> str:
            if game.can_swap and self.takes == "always":
                return SWAP
            if game.can_swap and self.takes == "never":
                game = Game(game.board, pie=False).play_all(game.moves)
            return engine.choose(game, self.limit)

        return choose


def parse_player(text: str) -> Player:
    kind, _, rest = text.partition(":")
    if kind not in _KINDS:
        raise MudcrackError(f"{quoted(text)} is not a player: begin with one of {', '.join(_KINDS)}")
    if kind == "gtp":
        if not (command := split_command(rest, backslash_escapes=os.name != "nt")):
            raise MudcrackError(f"{quoted(text)} needs a whole command after “gtp:”")
        return Player(text, kind, command=command)
    if kind == "openspiel":
        require_extra("openspiel", "pyspiel")
    player = Player(text, kind)
    for option in filter(None, rest.split(",")):
        player = _with_option(player, option)
    return player


def split_command(text: str, *, backslash_escapes: bool) -> tuple[str, ...]:
    """Empty if a quotation is left open. On Windows a backslash is part of a path."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", "\\" if backslash_escapes else ""
    try:
        return tuple(words)
    except ValueError:
        return ()


def _with_option(player: Player, option: str) -> Player:
    has_network = player.kind in _NETWORKS
    thinks = has_network or player.kind == "openspiel"
    try:
        match option.strip().split("=", 1):
            case ["simulations", count] if thinks:
                return replace(player, limit=Limit(int(count)))
            case ["seconds", seconds] if thinks:
                return replace(player, limit=Limit(seconds=float(seconds)))
            case ["strength", strength] if thinks and int(strength) in STRENGTHS:
                return replace(player, limit=Limit(seconds=thinking_seconds(int(strength))))
            case ["workers", "1" | "2" | "3" as count] if has_network:
                return replace(player, workers=int(count))
            case ["model", path] if has_network:
                return replace(player, model=Path(path).absolute())
            case ["takes", "always" | "never" as takes] if has_network:
                return replace(player, takes=takes)
    except ValueError:
        pass
    raise MudcrackError(f"{quoted(option)} is not an option of {player.kind}: see mudcrack match --help")


def _timed(choose: Choose, timeout: float | None) -> Choose:
    def choose_in_time(game: Game) -> str:
        began, move = monotonic(), choose(game)
        if timeout and monotonic() - began > timeout:
            raise MudcrackError(f"it took longer over a move than the timeout of {timeout:g} s")
        return move

    return choose_in_time

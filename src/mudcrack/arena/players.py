"""The players of a match, and the text that names one."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import isfinite
from pathlib import Path
from random import Random

from mudcrack.arena.gtp_client import gtp_engine
from mudcrack.arena.openspiel import openspiel_bot
from mudcrack.engine.budget import STRENGTHS, thinking_seconds
from mudcrack.engine.native import Limit, NativeGinny
from mudcrack.errors import MudcrackError, quoted, require_extra
from mudcrack.game.rules import SWAP, Game
from mudcrack.resources import MODEL

Choose = Callable[[Game], str]


@dataclass(frozen=True)
class Player:
    kind: str
    limit: Limit = Limit()  # noqa: RUF009 (a tuple)
    model: Path = MODEL
    takes: str = ""  # the opening: "always", "never", or as the search says
    command: tuple[str, ...] = ()

    @contextmanager
    def seated(self, game: Game, rng: Random) -> Iterator[Choose]:
        """Ready to play this one game."""
        if self.kind == "gtp":
            with gtp_engine(self.command, game.board) as choose:
                yield choose
        elif self.kind == "openspiel":
            yield openspiel_bot(game, self.limit, rng)
        else:
            ginny = NativeGinny(self.model, self.limit, rng)
            yield lambda game: self._ginnys_move(ginny, game)

    def _ginnys_move(self, ginny: NativeGinny, game: Game) -> str:
        if not (game.can_swap and self.takes):
            return ginny.choose(game)
        return SWAP if self.takes == "always" else ginny.choose(Game(game.board, pie=False).play_all(game.moves))


def parse_player(text: str) -> Player:
    kind, _, rest = text.partition(":")
    if kind == "gtp":
        try:
            command = tuple(shlex.split(rest))
        except ValueError:
            command = ()
        if not command:
            raise MudcrackError(f"{quoted(text)} needs a whole command after “gtp:”")
        return Player(kind, command=command)
    if kind not in ("ginny", "openspiel"):
        raise MudcrackError(f"{quoted(text)} is not a player: begin with ginny, openspiel or gtp")
    if kind == "openspiel":
        require_extra("openspiel", "pyspiel")
    player = Player(kind)
    for option in filter(None, rest.split(",")):
        player = _with_option(player, option)
    return player


def _with_option(player: Player, option: str) -> Player:
    try:
        match option.strip().split("=", 1):
            case ["simulations", count] if int(count) > 0:
                return replace(player, limit=Limit(int(count), workers=player.limit.workers))
            case ["seconds", seconds] if isfinite(float(seconds)) and float(seconds) > 0:
                return replace(player, limit=Limit(None, float(seconds), player.limit.workers))
            case ["strength", strength] if int(strength) in STRENGTHS:
                return replace(player, limit=Limit(None, thinking_seconds(int(strength)), player.limit.workers))
            case ["workers", "1" | "2" | "3" as count] if player.kind == "ginny":
                return replace(player, limit=player.limit._replace(workers=int(count)))
            case ["model", path] if player.kind == "ginny":
                return replace(player, model=Path(path))
            case ["takes", "always" | "never" as takes] if player.kind == "ginny":
                return replace(player, takes=takes)
    except ValueError:
        pass
    raise MudcrackError(f"{quoted(option)} is not an option of {player.kind}: see mudcrack match --help")

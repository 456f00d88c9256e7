"""Y as a PettingZoo environment, with a new board at each reset. It needs the `pettingzoo` extra."""

from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mudcrack.arrays import graph_arrays
from mudcrack.board.file import as_board
from mudcrack.board.graph import SIDES, Board
from mudcrack.board.seeds import DEFAULT_SIZE, SEEDS, parse_size, parse_walls, seeded_board
from mudcrack.errors import MudcrackError, quoted, require_extra
from mudcrack.game.rules import SWAP, Colour, Game

require_extra("pettingzoo", "pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: E402

_AGENTS = {Colour.BLACK: "player_0", Colour.WHITE: "player_1"}
_COLOURS = {agent: colour for colour, agent in _AGENTS.items()}


def env(
    *,
    size: int = DEFAULT_SIZE,
    walls: int | None = None,
    board: Board | str | int | Path | None = None,
    pie: bool = True,
    render_mode: str | None = None,
) -> AECEnv:
    """Each reset draws a board of this size with this many walls re-hung, unless one `board` is given."""
    return OrderEnforcingWrapper(_Environment(size, walls, board, pie, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    """An action is a cell's number, or the number of cells for the swap. An illegal one loses the game."""

    metadata = {"name": "mudcrack_y_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, size: int, walls: int | None, board: Board | str | int | Path | None, pie: bool, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):  # type: ignore[misc]
            raise MudcrackError(f"there is no render mode {quoted(render_mode)}: there are ansi and human")
        self._size = parse_size(str(size))
        self._walls = None if walls is None else parse_walls(str(walls), self._size)
        self._board = None if board is None else as_board(board)
        self._rng, self.render_mode = Random(), render_mode
        self.game = Game(self._board or seeded_board(self._size, None), pie=pie)

        cells = len(self.game.board)
        self.possible_agents = list(_COLOURS)
        self.action_spaces = {agent: spaces.Discrete(cells + 1) for agent in _COLOURS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (cells, 2 + SIDES + cells), np.int8),
                action_mask=spaces.Box(0, 1, (cells + 1,), np.int8),
            )
            for agent in _COLOURS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        board = self._board or seeded_board(self._size, self._rng.randrange(SEEDS), self._walls)
        self.game = Game(board, pie=self.game.setup.pie)
        self.agents = list(self.possible_agents)
        self.agent_selection = _AGENTS[self.game.to_move]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {"board": board.seed} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        colour = _COLOURS[agent]
        arrays = graph_arrays(self.game, colour)
        legal = set(self.game.legal_moves() if colour is self.game.to_move else ())
        return {
            "observation": np.hstack([arrays.stones, arrays.sides, arrays.adjacency]),
            "action_mask": np.array([move in legal for move in self._moves], np.int8),
        }

    def step(self, action: int | None) -> None:
        if self.game.winner:
            self._was_dead_step(action)
            return
        if not self.action_space(self.agent_selection).contains(action) or action is None:
            raise MudcrackError(f"{quoted(action)} is not an action: they run from 0 to {len(self.game.board)}")
        try:
            self.game = self.game.play(self._moves[int(action)])
        except MudcrackError as error:
            self.infos[self.agent_selection] = self.infos[self.agent_selection] | {"cause": str(error)}
            self.game = self.game.resign(self.game.to_move)
        self.agent_selection = _AGENTS[_COLOURS[self.agent_selection].other]
        if self.game.winner:
            self.rewards = {agent: 1 if colour is self.game.winner else -1 for agent, colour in _COLOURS.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _moves(self) -> tuple[str, ...]:
        return (*self.game.board.names, SWAP)

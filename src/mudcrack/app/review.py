"""Going over a finished game."""

from collections.abc import Callable
from typing import NamedTuple

from mudcrack.app.parts import Scene, button
from mudcrack.app.words import chance_text, last_move, outcome
from mudcrack.engine.budget import Budget
from mudcrack.engine.ginny import Ginny
from mudcrack.engine.thinking import Thinking
from mudcrack.game.record import Record
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.picture.chart import chances_chart

_TURNING_POINTS = 3
_DECISIVE, _NOTICEABLE = 0.25, 0.06  # losses of value, on its scale from -1 to 1


class Judgement(NamedTuple):
    value: float  # for Black
    proven: bool
    best: str | None


class Review:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.end = self.ply = len(record.game.moves)
        self.judgements: dict[int, Judgement] = {}

    @property
    def progress(self) -> float:
        return len(self.judgements) / (self.end + 1)

    def go_to(self, ply: int) -> None:
        self.ply = min(max(ply, 0), self.end)

    def think(self, ginny: Ginny, budget: Callable[[], Budget]) -> Thinking[None]:
        """From the end backwards, so that each search starts with what the later ones found."""
        for ply in range(self.end - len(self.judgements), -1, -1):
            self.judgements[ply] = yield from _judge(self.record.game.at(ply), ginny, budget())
        if self.ply == self.end and (turning_points := self.turning_points()):
            self.ply = turning_points[0]

    def turning_points(self) -> list[int]:
        """The plies at which the moves that cost most were chosen."""
        game, costs = self.record.game, {}
        for ply, before in self.judgements.items():
            if (after := self.judgements.get(ply + 1)) and before.best != game.moves[ply]:
                costs[ply] = (before.value - after.value) * _sign(game.at(ply).to_move)
        worst = sorted(costs, key=lambda ply: -costs[ply])[:_TURNING_POINTS]
        decisive = [ply for ply in worst if costs[ply] >= _DECISIVE]
        return sorted(decisive or [ply for ply in worst[:1] if costs[ply] >= _NOTICEABLE and self.progress == 1])

    def scene(self) -> Scene:
        game, turning_points = self.record.game.at(self.ply), self.turning_points()
        here = Record(game, self.record.person, self.record.aids)
        where = f"Move {self.ply} of {self.end}"
        status = f"{where}. {outcome(here) or last_move(here)} {self._verdict(game)}".strip()
        scene = Scene(game, self._story(self.ply) if self.ply in turning_points else status)
        legend = []
        if (judged := self.judgements.get(self.ply)) and judged.best:
            turning = self.ply in turning_points
            marked = [(judged.best, "first", "★", "better" if turning else "Ginny's choice")]
            marked += [(self.record.game.moves[self.ply], "mistake", "\u00d7", "played")] if turning else []
            for move, kind, sign, meaning in marked:
                scene.mark(game.board.cell(game.moves[0] if move == SWAP else move), kind, sign, meaning)
                legend.append((kind, sign, f"{meaning}: {_spoken(move)}"))

        values = (self.judgements.get(ply) for ply in range(self.end + 1))
        chances = [(1 + judged.value) / 2 if judged else None for judged in values]
        summary = "The moves that decided it:" if turning_points else "No single move decided this game."
        scene.panel = {
            "text": summary if self.progress == 1 else f"Ginny is going over the game: {self.progress:.0%}",
            "legend": legend,
            "chart": chances_chart(chances, self.ply, turning_points),
            "slider": {"value": self.ply, "max": self.end, "text": where},
            "choices": [button(self._story(ply), "step", ply=ply) for ply in turning_points],
            "buttons": [
                button("Back", "step", enabled=self.ply > 0, by=-1),
                button("Forward", "step", enabled=self.ply < self.end, by=1),
                button("Try again from here", "try-again", enabled=not game.winner),
                button("Close", "leave"),
            ],
        }
        return scene

    def _verdict(self, game: Game) -> str:
        if game.winner or not (judged := self.judgements.get(self.ply)):
            return ""
        leader = Colour.BLACK if judged.value > 0 else Colour.WHITE
        if judged.proven:
            return f"A proven win for {leader.title()}."
        return f"Ginny gives {leader.title()} {chance_text(abs(judged.value))}."

    def _story(self, ply: int) -> str:
        mover = self.record.game.at(ply).to_move
        before, after = (chance_text(self.judgements[at].value * _sign(mover)) for at in (ply, ply + 1))
        played, better = _spoken(self.record.game.moves[ply]), _spoken(self.judgements[ply].best or "")
        return f"Move {ply + 1}, {mover.title()}: {played} cut its chances from {before} to {after}. Better: {better}."


def _judge(game: Game, ginny: Ginny, budget: Budget) -> Thinking[Judgement]:
    if game.winner and not game.resigned:
        return Judgement(_sign(game.winner), True, None)
    if game.pie and not game.moves:
        cell, worth = yield from ginny.even_opening(game.board, budget)
        return Judgement(-abs(worth), False, game.board.names[cell])
    value, proven, moves = yield from ginny.assess(game, budget)
    # The search has the players alternate, which they do not while a head start is being placed.
    placing = len(game.moves) < game.head_start.cells
    return Judgement(value * _sign(game.to_move), proven and not placing, None if game.winner else moves[0][0])


def _sign(colour: Colour) -> int:
    return 1 if colour is Colour.BLACK else -1


def _spoken(move: str) -> str:
    return "taking the opening" if move == SWAP else move

"""Playing a game.

Undo and Redo only move the view along the line that was played. The game changes when a different move is made,
and a finished game never does: playing on from within it starts another.
"""

from dataclasses import replace
from random import Random

from mudcrack.app.hint import Hint
from mudcrack.app.keeping.storage import Fields
from mudcrack.app.mode import Mode, Notice, Scene, move_at
from mudcrack.app.offers import offer
from mudcrack.app.scheduler import Task
from mudcrack.app.session import Session
from mudcrack.app.widgets import button, command, row, share_button
from mudcrack.app.words import GOAL, counted, last_move, outcome, player
from mudcrack.engine.budget import Budget, thinking_seconds
from mudcrack.engine.players.gentle import ignores_pie_rule
from mudcrack.engine.thinking import Thinking
from mudcrack.game.link import game_link
from mudcrack.game.opponents import ENGINES, LEVELS
from mudcrack.game.record import Aid, Node, Record
from mudcrack.game.rules import SWAP, Colour
from mudcrack.picture.markup import Element
from mudcrack.picture.position import Mark

_GENTLE_PAUSE = 0.45  # seconds; an instant reply would seem part of the person's own move
_GOAL_PLIES = 6  # for which a newcomer is reminded of the goal


class Play(Mode):
    name = "play"

    def __init__(self, session: Session, place: Fields) -> None:
        super().__init__(session, place)
        self._kept, self._record = session.kept, session.kept.record
        self._record.played = head = self._record.head
        node = head if place.get("path") is None else self._record.root.follow(place["path"])
        self._node = self._next_turn(node) if node in head.line() else head
        self._hinted = bool(place.get("hinted"))  # while looking back into a finished game
        self._hint: Hint | None = None
        self._selected: int | None = None
        self._budget: Budget | None = None

    def place(self) -> Fields:
        return {"path": None if self._at_head else self._node.path(), "hinted": self._hinted}

    def record(self) -> Record:
        return self._record

    def claim(self, cell: int, tapped: bool) -> None:
        if tapped and self.session.profile.preferences.confirm_taps and self._selected != cell:
            self._selected = cell
            return
        move, line = move_at(self._node.game, cell), self._record.head.line()
        self.session.left_unfinished, self.session.follows_another_tab = "", False
        if not self._at_head and (again := line[line.index(self._node) + 1]).move == move:
            self._look_at(self._next_turn(again))
            return
        if self._record.game.winner:
            self._fork()
        elif not self._at_head:
            self._record.aids |= {Aid.UNDO}
        self._kept.mine = True
        self._play(move)

    def on_undo(self) -> None:
        if node := self._undone():
            self._look_at(node)

    def on_redo(self) -> None:
        if not self._at_head:
            line = self._record.head.line()
            self._look_at(self._next_turn(line[line.index(self._node) + 1]))

    def on_hint(self) -> None:
        if self._hint or not self._is_persons_turn(self._node):
            self._hint = None
            return
        record = self._record
        self._hint, self._selected = Hint(self._node.game, fears_swap=not ignores_pie_rule(record)), None
        if record.game.winner:
            self._hinted = True
        else:
            record.aids |= {Aid.HINT}
            self.session.save(self._kept)

    def on_study(self) -> None:
        self.session.go("study", path=self._node.path())

    def on_review(self) -> None:
        self.session.go("study", review=True)

    def on_rematch(self) -> None:
        """With a friend the colours change, and both ends arrive at the same game."""
        session, record, terms = self.session, self._record, self.session.terms
        if not record.game.winner:
            return
        same_board = record.setup.board if terms.has_one_board else None
        if not (record.invitation and record.person):
            session.start(terms, same_board)
            return
        rng, terms = Random(record.invitation), replace(terms, person=record.person.other, handicap=0)
        rematch = terms.record_on(same_board or terms.draw_board(rng), rng)
        known = session.library.find(rematch)
        session.take_up(session.library.open(known) if known else session.library.new(rematch))
        session.library.save(session.kept)

    def task(self) -> Task | None:
        engines, opponent = self.session.engines, self._record.opponent
        if self._engine_to_move and not self.session.follows_another_tab and engines.is_ready(opponent):
            if self._budget:
                self._budget.seconds = self._seconds
            return Task(self._node, self._engine_move, _GENTLE_PAUSE if opponent in LEVELS else 0.0)
        if (hint := self._hint) and not hint.analysis and engines.is_ready(engines.adviser):
            return Task(hint, lambda: hint.think(engines))
        return None

    def progress(self) -> float | None:
        budget = self._budget
        return min(1.0, budget.spent / budget.seconds) if budget and budget.seconds and budget.seconds > 1 else None

    def scene(self) -> Scene:
        record, game = self._record, self._node.game
        names = self.session.profile.preferences.show_names
        scene = Scene(game, "", game_link(record, game), notice=None if self._hint else offer(self.session))
        scene.spoken = "" if names else last_move(record, game, names=True)
        scene.left = [button("Undo", command("undo") if self._undone() else None, "quiet")]
        if not self._at_head:
            scene.left.append(button("Redo", command("redo"), "quiet"))
        can_hint = self._is_persons_turn(self._node)
        pressed = str(bool(self._hint)).lower()
        scene.right = [button("Hint", command("hint") if can_hint else None, "quiet", aria_pressed=pressed)]
        if game.winner:
            self._show_the_end(scene)
        elif self._engine_to_move:
            self._show_thinking(scene)
        elif can_hint:
            self._show_own_turn(scene, names)
        else:
            scene.state = "thinking"
            scene.status = f"You are {game.to_move.other.title()}. Send the link, and open the one that comes back."
            scene.panel = [row(self._send_button())]
        return scene

    def _show_own_turn(self, scene: Scene, names: bool) -> None:
        scene.take_moves()
        scene.status = self._prompt(names)
        if scene.game.can_swap:
            scene.overlay.marks[scene.game.cell_of(SWAP)] = Mark("offer", "", "may be taken over")
        if self._record.invitation and not scene.game.moves:
            scene.panel = [row(self._send_button())]
        if self._hint:
            self._hint.show(scene, names)
        if self._selected is not None:
            scene.overlay.marks[self._selected] = Mark("selected", "?", "selected")
            scene.status = f"Tap {scene.game.board.names[self._selected] if names else 'it'} again to claim it."

    def _prompt(self, names: bool) -> str:
        record, game, progress = self._record, self._node.game, self.session.profile.progress
        colour, newcomer = game.to_move.title(), not (progress.knows_the_game or record.invitation)
        turn = f"Your move as {colour}." if record.person else f"{colour} to move."
        if left := game.handicap_left:
            return f"Head start: claim {counted(left, 'extra cell')} for {colour}. Then Black moves."
        if game.can_swap:
            opening = f"opened at {game.moves[0]}" if names else "opened at the dot"
            choice = "As White, tap" if record.person else "White may tap"
            return f"{player(record, Colour.BLACK)} {opening}. {choice} it to take it over, or claim another cell."
        if not game.moves:
            return f"{GOAL} {f'You are {colour}: tap a cell.' if record.person else turn}"
        said = last_move(record, game, names)
        if newcomer and len(game.moves) < _GOAL_PLIES and game.moves[-1] != SWAP:
            return f"{said} Your move: join all three sides."
        return f"{said} {turn}"

    def _show_thinking(self, scene: Scene) -> None:
        engines, opponent = self.session.engines, self._record.opponent
        scene.state = "thinking"
        scene.status = f"Your opponent, {opponent.called}," if len(scene.game.moves) < 2 else opponent.called
        scene.status += " is thinking…" if engines.is_ready(opponent) else " is still loading…"
        if fault := engines.fault_of(opponent):
            scene.state, scene.status = "failed", f"{opponent.called} cannot move: {fault}."
            scene.notice = Notice("Your game is safe.", (button("Try again", command("retry")),))

    def _show_the_end(self, scene: Scene) -> None:
        record, mine = self._record, self._kept.mine
        scene.state, scene.status, scene.right = "over", outcome(record, mine), []
        scene.celebrates = mine and record.person in (None, record.game.winner)
        share = share_button("Share", scene.link, f"A game of Mudcrack Y. {outcome(record, mine=False)}")
        made_the_last_move = record.invitation and record.person is record.game.winner
        rematch = button("Rematch" if mine else "Play", command("rematch"), None if made_the_last_move else "primary")
        scene.panel = [
            row(rematch, button("Review", command("review")), self._send_button() if made_the_last_move else share)
        ]

    def _send_button(self) -> Element:
        game = self._node.game
        if game.moves:
            return share_button(
                "Send your move", game_link(self._record, game), "I have moved in our game of Y.", "primary"
            )
        return share_button("Send the invitation", game_link(self._record, game), "Play Y with me!", "primary")

    @property
    def _at_head(self) -> bool:
        return self._node is self._record.head

    @property
    def _engine_to_move(self) -> bool:
        game = self._node.game
        return not game.winner and self._record.person is game.to_move.other and self._record.opponent in ENGINES

    @property
    def _seconds(self) -> float:
        return thinking_seconds(self.session.profile.preferences.strength)

    def _is_persons_turn(self, node: Node) -> bool:
        return not node.game.winner and self._record.person in (None, node.game.to_move)

    def _next_turn(self, node: Node) -> Node:
        """The person's first turn from here on, or where play stands."""
        line = self._record.head.line()
        return next(filter(self._is_persons_turn, line[line.index(node) :]), line[-1])

    def _undone(self) -> Node | None:
        """Against a friend, only a move that has not been answered can be taken back."""
        earlier = self._node.line()[-2::-1]
        if self._record.invitation:
            earlier = earlier[:1] if self._at_head and not self._record.game.winner else []
        return next(filter(self._is_persons_turn, earlier), None)

    def _look_at(self, node: Node) -> None:
        self._node, self._hint, self._selected = node, None, None

    def _fork(self) -> None:
        aids = self._record.aids | {Aid.UNDO} | ({Aid.HINT} if self._hinted else set())
        copied = Record.of(self._node.game)
        self._record = replace(self._record, root=copied.root, played=copied.head, aids=aids)
        self._kept = self.session.kept = self.session.library.new(self._record)
        self._node, self._hinted = self._record.head, False

    def _play(self, move: str) -> None:
        record, session = self._record, self.session
        record.played = self._node.add_variation(move)
        record.played.promote()
        self._look_at(record.played)
        session.save(self._kept, moved=True)
        winner = record.game.winner
        session.sound = "move" if not winner else "win" if record.person in (None, winner) else "loss"
        if winner and record.person and record.opponent in ENGINES and self._counts:
            session.profile.count_result(record.opponent, winner is record.person)

    @property
    def _counts(self) -> bool:
        """A game that was set up, or that has had moves taken back, is not in the person's record."""
        return self._kept.mine and self._record.setup.is_usual and Aid.UNDO not in self._record.aids

    def _engine_move(self) -> Thinking[None]:
        engines, game, opponent = self.session.engines, self._node.game, self._record.opponent
        self._budget = budget = engines.budget(self._seconds)
        try:
            move = yield from engines.player(opponent, game.board).choose(game, budget)
        finally:
            self._budget = None
        self.session.speedometer.note(budget)
        self._play(move)

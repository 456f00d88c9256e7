"""Playing a game.

Undo and Redo only move the view along the line that was played. The game changes when a different move is made,
and a finished game never does: playing on from within it starts another.
"""

from dataclasses import replace
from random import Random

from mudcrack.app.commands import AskHint, Command, Go, OpenStudy, Retry, Undo
from mudcrack.app.effects import Effects, Sound, TakeUp
from mudcrack.app.modes.advice.hint import Hint
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.play.prompts import prompt
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.places import PlayPlace, StudyPlace
from mudcrack.app.results import count_result
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, row, share_button
from mudcrack.app.words import last_move, outcome
from mudcrack.engine.budget import Budget, thinking_seconds
from mudcrack.engine.players.gentle import ignores_pie_rule
from mudcrack.engine.thinking import Thinking
from mudcrack.game.link import game_link
from mudcrack.game.opponents import ENGINES, LEVELS
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import SWAP
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.position import Mark

_GENTLE_PAUSE = 0.45  # seconds; an instant reply would seem part of the person's own move


class Redo(Command):
    pass


class Rematch(Command):
    pass


class Play(Mode):
    def __init__(self, session: Session, place: PlayPlace) -> None:
        super().__init__(session)
        self._kept, self._record = session.kept, session.kept.record
        self._record.played = head = self._record.head
        node = head if place.path is None else self._record.root.follow(place.path)
        self._node = self._next_turn(node) if node in head.line() else head
        self._hinted = place.hinted
        self._hint: Hint | None = None
        self._budget: Budget | None = None

    def place(self) -> PlayPlace:
        return PlayPlace(None if self._at_head else tuple(self._node.path()), self._hinted)

    def record(self) -> Record:
        return self._record

    def claim(self, cell: int) -> Effects:
        move = move_at(self._node.game, cell)
        self.session.left_unfinished, self.session.follows_another_tab = "", False
        if (again := self._redone()) and again.move == move:
            self._look_at(self._next_turn(again))
            return []
        if self._record.game.winner:
            self._fork()
        elif not self._at_head:
            self._record.aids |= {Aid.UNDO}
        self._kept.mine = True
        return self._play(move)

    def act(self, command: Command) -> Effects | None:
        match command:
            case Undo():
                self._look_at(self._undone() or self._node)
            case Redo():
                self._look_at(self._next_turn(self._redone() or self._node))
            case AskHint():
                self._toggle_hint()
            case OpenStudy():
                return [Go(StudyPlace(tuple(self._node.path())))]
            case Rematch():
                return self._rematch() if self._record.game.winner else []
            case _:
                return None
        return []

    def _toggle_hint(self) -> None:
        if self._hint or not self._is_persons_turn(self._node):
            self._hint = None
            return
        record = self._record
        self._hint = Hint(self._node.game, fears_swap=not ignores_pie_rule(record))
        if record.game.winner:
            self._hinted = True
        else:
            record.aids |= {Aid.HINT}
            self.session.save(self._kept)

    def _rematch(self) -> Effects:
        """With a friend the colours change, and both ends arrive at the same game."""
        session, record, terms = self.session, self._record, self.session.terms
        if not (record.invitation and record.person):
            return [TakeUp(session.new_game(terms))]
        rng, terms = Random(record.invitation), replace(terms, person=record.person.other, handicap=0)
        rematch = terms.record_on(record.setup.board if terms.has_one_board else terms.draw_board(rng), rng)
        known = session.library.find(rematch)
        kept = session.library.open(known) if known else session.library.new(rematch)
        session.library.save(kept)
        return [TakeUp(kept)]

    def task(self) -> Task | None:
        engines, opponent = self.session.engines, self._record.opponent
        if self._engine_to_move and not self.session.follows_another_tab and engines.prepare(opponent):
            if self._budget:
                self._budget.seconds = self._seconds
            return Task(self._node, self._engine_move, _GENTLE_PAUSE if opponent in LEVELS else 0.0)
        if (hint := self._hint) and not hint.analysis and engines.prepare(engines.adviser):
            return Task(hint, lambda: hint.think(engines))
        return None

    def progress(self) -> float | None:
        budget = self._budget
        return min(1.0, budget.spent / budget.seconds) if budget and budget.seconds and budget.seconds > 1 else None

    def scene(self) -> Scene:
        record, game = self._record, self._node.game
        names = self.session.profile.preferences.show_names
        scene = Scene(game, "", game_link(record, game), welcomes_offers=not self._hint)
        scene.spoken = "" if names else last_move(record, game, names=True)
        scene.left = [button(_("Undo"), Undo() if self._undone() else None, "quiet")]
        if not self._at_head:
            scene.left.append(button(_("Redo"), Redo(), "quiet"))
        can_hint = self._is_persons_turn(self._node)
        pressed = str(bool(self._hint)).lower()
        scene.right = [button(_("Hint"), AskHint() if can_hint else None, "quiet", aria_pressed=pressed)]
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
        newcomer = not (self.session.profile.progress.knows_the_game or self._record.invitation)
        scene.status = prompt(self._record, scene.game, names=names, newcomer=newcomer)
        if scene.game.can_swap:
            scene.overlay.marks[scene.game.cell_of(SWAP)] = Mark("offer", "", _("may be taken over"))
        if self._record.invitation and not scene.game.moves:
            scene.panel = [row(self._send_button())]
        if self._hint:
            self._hint.show(scene, names)

    def _show_thinking(self, scene: Scene) -> None:
        engines, opponent = self.session.engines, self._record.opponent
        scene.state, scene.status = "thinking", _("{name} is thinking…", name=opponent.called)
        if fault := engines.fault_of(opponent):
            scene.state, scene.status = "failed", _("{name} cannot move: {cause}.", name=opponent.called, cause=fault)
            scene.notice = Notice(_("Your games are safe."), (button(_("Try again"), Retry()),))
        elif not engines.is_ready(opponent):
            scene.status = _("Your opponent, {name}, is still loading…", name=opponent.called)
        elif len(scene.game.moves) < 2:
            scene.status = _("Your opponent, {name}, is thinking…", name=opponent.called)

    def _show_the_end(self, scene: Scene) -> None:
        record, mine = self._record, self._kept.mine
        scene.state, scene.status, scene.right = "over", outcome(record, mine), []
        scene.celebrates = mine and record.person in (None, record.game.winner)
        share = share_button(_("Share"), scene.link, f"{_('A game of Mudcrack Y.')} {outcome(record, mine=False)}")
        made_the_last_move = record.invitation and record.person is record.game.winner
        rematch = button(_("Rematch") if mine else _("New game"), Rematch(), None if made_the_last_move else "primary")
        scene.panel = [
            row(
                rematch,
                button(_("Review"), Go(StudyPlace(review=True))),
                self._send_button() if made_the_last_move else share,
            )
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

    def _redone(self) -> Node | None:
        line = self._record.head.line()
        return None if self._at_head else line[line.index(self._node) + 1]

    def _look_at(self, node: Node) -> None:
        self._node, self._hint = node, None

    def _fork(self) -> None:
        aids = self._record.aids | {Aid.UNDO} | ({Aid.HINT} if self._hinted else set())
        copied = Record.of(self._node.game)
        self._record = replace(self._record, root=copied.root, played=copied.head, aids=aids)
        self._kept = self.session.kept = self.session.library.new(self._record)
        self._node, self._hinted = self._record.head, False

    def _play(self, move: str) -> Effects:
        record, session = self._record, self.session
        record.played = self._node.add_variation(move)
        record.played.promote()
        self._look_at(record.played)
        session.save(self._kept, moved=True)
        if not (winner := record.game.winner):
            return [Sound("move")]
        count_result(session, self._kept)
        return [Sound("win" if record.person in (None, winner) else "loss")]

    def _engine_move(self) -> Thinking[Effects]:
        engines, game, opponent = self.session.engines, self._node.game, self._record.opponent
        self._budget = budget = engines.budget(self._seconds)
        try:
            move = yield from engines.player(opponent, game.board).choose(game, budget)
        finally:
            self._budget = None
        self.session.speedometer.note(budget)
        return self._play(move)

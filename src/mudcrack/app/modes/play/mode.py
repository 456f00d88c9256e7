"""Playing a game.

Undo and Redo only move the view along the line that was played. The game changes when a different move is made,
and a finished game never does: playing on from within it starts another.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from mudcrack.app.doors import new_game
from mudcrack.app.keeping.results import count_result
from mudcrack.app.modes.exports import shared_win
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.play.commands import KeepMove, Redo, Rematch, Resign, ShareWin, ShowBetter
from mudcrack.app.modes.play.ending import Ending
from mudcrack.app.modes.play.ladder import ladder
from mudcrack.app.modes.play.prompts import prompt
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.protocol.commands import (
    AskHint,
    Command,
    Go,
    GoLearn,
    Leave,
    OpenReview,
    OpenStudy,
    Prefer,
    Retry,
    Undo,
)
from mudcrack.app.protocol.effects import Effects, Say, Sound
from mudcrack.app.protocol.places import PlayPlace, PuzzlePlace, ReviewPlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, checkbox, heading, listing, paragraph, row, toggle
from mudcrack.app.ui.words import last_move
from mudcrack.engine.budget import Budget, thinking_seconds
from mudcrack.engine.players.gentle import without_idle_pie_rule
from mudcrack.engine.thinking import Thinking
from mudcrack.game.link import Reader
from mudcrack.game.opponents import ENGINES, LEVELS
from mudcrack.game.record import Aid, Kind, Record
from mudcrack.game.rules import SWAP, Game
from mudcrack.game.study import Study
from mudcrack.game.tree import Node
from mudcrack.language import _, date_text
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning
from mudcrack.progress.board_of_the_day import day_of

if TYPE_CHECKING:  # a first game starts sooner without the coach
    from mudcrack.app.modes.advice.hint import Hint
    from mudcrack.app.modes.play.coaching import Coaching

_GENTLE_PAUSE = 0.45  # seconds; an instant reply would seem part of the person's own move


class Play(Mode):
    def __init__(self, session: Session, place: PlayPlace) -> None:
        super().__init__(session, place.back)
        self._kept, self._record = session.kept, session.kept.record
        self._record.played = head = self._record.head
        node = self._record.shown or head if place.path is None else self._record.root.follow(place.path)
        self._node = self._next_turn(node) if node in head.line() else head
        self._hinted = place.hinted
        self._hints_asked = 0
        self._hint: Hint | None = None
        self._coaching: Coaching | None = None
        self._budget: Budget | None = None
        if self._is_persons_turn(self._node) and place.coached in self._node.game.legal_moves():
            self._ask_coach(place.coached)

    def place(self) -> PlayPlace:
        path = tuple(self._node.path()) if self._record.game.winner and not self._at_head else None
        return PlayPlace(path, self._hinted, self.back, coached=self._coaching.move if self._coaching else "")

    def entered(self) -> None:
        self._note_view()

    def study(self) -> Study:
        return self._kept.study

    def claim(self, cell: int) -> Effects:
        game, move = self._node.game, move_at(self._node.game, cell)
        self.session.left_unfinished, self.session.follows_another_tab = "", False
        if (again := self._redone()) and again.move == move:
            self._go_to(self._next_turn(again))
            return []
        if self._coaching and self._coaching.move == move:  # a double tap, before the warning can have been read
            return []
        if self.session.profile.preferences.coach and not (game.handicap_left or game.play(move).winner):
            self._ask_coach(move)
            self._use(Aid.COACH)
            return [Sound("move")]
        return self._make_own_move(move)

    def act(self, command: Command) -> Effects | None:
        match command:
            case Undo():
                self._go_to(self._node if self._coaching else self._undone() or self._node)
            case Redo():
                self._go_to(self._next_turn(self._redone() or self._node))
            case AskHint():
                self._ask_for_hint()
            case KeepMove() if self._coaching:
                return self._make_own_move(self._coaching.move)
            case ShowBetter() if self._coaching:
                self._coaching.shows_better = True
            case Prefer("connections", True):
                if self._node.game.moves:
                    self._use(Aid.CONNECTIONS)
                return None
            case OpenStudy():
                return [Go(StudyPlace(tuple(self._node.path()), back=self.back and self.place()))]
            case OpenReview() if self.back:
                return [Go(ReviewPlace(self._kept.id, back=self.place()))]
            case Resign(sure=False) if self._can_resign:
                return [Say(_("Give up this game?"), (button(_("Yes, resign"), Resign(sure=True)),))]
            case Resign() if self._can_resign:
                return self._resign()
            case Rematch() if self._record.game.winner:
                return self._rematch()
            case ShareWin():
                return [shared_win(self._record)]
            case _:
                return None
        return []

    def _use(self, aid: Aid) -> None:
        """A finished game stays as it is. The aid counts if another is played on from within it."""
        if self._record.game.winner:
            self._hinted |= aid is Aid.HINT
        elif aid not in self._record.aids:
            self._record.aids |= {aid}
            self.session.save(self._kept)

    def _ask_for_hint(self) -> None:
        """The idea, then the cell, and then it is put away."""
        if not self._is_persons_turn(self._node):
            return
        self._coaching = None
        if self._hint and (self._hints_asked > 1 or not self._hint.has_idea):
            self._look_at(self._node)
        else:
            self._hints_asked += 1
            self._use(Aid.HINT)

    def _ask_coach(self, move: str) -> None:
        from mudcrack.app.modes.play.coaching import Coaching

        self._look_at(self._node)
        self._coaching = Coaching(without_idle_pie_rule(self._record, self._node.game), move)

    def _resign(self) -> Effects:
        record, self._kept.mine = self._record, True
        return self._advance_to(record.head.add_resignation(record.person or record.game.to_move))

    def _rematch(self) -> Effects:
        return [new_game.rematch(self.session)]

    def task(self) -> Task | None:
        engines, opponent = self.session.engines, self._record.opponent
        if self._engine_to_move and not self.session.follows_another_tab and engines.prepare(opponent):
            if self._budget:
                self._budget.seconds = self._seconds
            return Task(self._node, self._engine_move, _GENTLE_PAUSE if opponent in LEVELS else 0.0)
        if (coaching := self._coaching) and not coaching.warning and (engines.can_advise() or engines.fault):
            return Task(coaching, lambda: self._hear_coach(coaching))
        if self._hints_asked and not self._hint and engines.can_advise():
            return Task((self._node, "hint"), self._find_hint)
        return None

    def connections_wanted(self) -> Game | None:
        is_busy = self._engine_to_move or self._coaching or self._hints_asked or self._node.game.winner
        return self._node.game if self.session.profile.preferences.connections and not is_busy else None

    def progress(self) -> float | None:
        budget = self._budget
        return min(1.0, budget.spent / budget.seconds) if budget and budget.seconds and budget.seconds > 1 else None

    def scene(self) -> Scene:
        record, game, preferences = self._record, self._node.game, self.session.profile.preferences
        scene = Scene(game, "", self._kept.link(game, reader=Reader.SELF))
        scene.welcomes_offers = not (self._hints_asked or self._coaching or self.back)
        scene.spoken = "" if preferences.show_names else last_move(record, game, names=True)
        self._show_corners(scene)
        scene.opponent = record.opponent if record.person else None
        scene.switches = [
            checkbox(_("Coach"), Prefer("coach", preferences.coach)),
            checkbox(_("Show connections"), Prefer("connections", preferences.connections)),
        ]
        if self.session.history.is_read:
            scene.aside = [heading(_("Opponents")), listing(*ladder(self.session))]
        if game.winner:
            self._show_the_end(scene)
        elif self._coaching:
            self._coaching.show(scene)
        elif self._is_persons_turn(self._node):
            self._show_own_turn(scene)
        else:
            self._show_others_turn(scene)
        if (day := day_of(game.board)) and record.kind is Kind.ENGINE and not (game.winner or scene.panel):
            scene.panel = [heading(_("Board of the day"), paragraph(date_text(day), "small"))]
        if self.back and not game.winner:
            scene.panel.append(row(self._back_button("quiet")))
        return scene

    def _show_corners(self, scene: Scene) -> None:
        undo = Undo() if self._coaching or self._undone() else None
        scene.left = [button(_("Undo"), undo, "quiet", icon="undo-2", aria_keyshortcuts="u")]
        if not self._at_head:
            scene.left.append(button(_("Redo"), Redo(), "quiet", icon="redo-2", aria_keyshortcuts="r"))
        if self._node.game.winner:
            return
        hint = AskHint() if self._is_persons_turn(self._node) else None
        scene.right = [
            toggle(_("Hint"), hint, bool(self._hints_asked), "quiet", icon="lightbulb", aria_keyshortcuts="h")
        ]
        if self._can_resign and self._at_head:
            scene.right.append(button(_("Resign"), Resign(), "quiet", icon="flag"))

    def _show_own_turn(self, scene: Scene) -> None:
        profile = self.session.profile
        scene.take_moves()
        names, newcomer = profile.preferences.show_names, not profile.progress.knows_the_game
        scene.status, scene.detail = prompt(self._record, scene.game, names=names, newcomer=newcomer)
        if scene.game.can_swap:
            scene.overlay.mark(Meaning.OFFER, scene.game.cell_of(SWAP))
        if self._hints_asked:
            scene.status, scene.detail = _("Looking for a hint…"), ""
        if self._hint:
            self._hint.show(scene, with_cell=self._hints_asked > 1)

    def _show_others_turn(self, scene: Scene) -> None:
        engines, opponent = self.session.engines, self._record.opponent
        scene.state, scene.status = "thinking", _("{name} is thinking…", name=opponent.called)
        if fault := engines.fault_of(opponent):
            scene.state, scene.status = "failed", _("{name} cannot move: {cause}.", name=opponent.called, cause=fault)
            scene.notice = Notice(_("Your games are safe."), (button(_("Try again"), Retry()),))
        elif not engines.is_ready(opponent):
            scene.status = _("{name} is still loading…", name=opponent.called)

    def _show_the_end(self, scene: Scene) -> None:
        ending = Ending(self.session, self._kept)
        scene.state, scene.status, scene.detail = "over", ending.headline(), ending.detail()
        scene.celebrates = ending.is_news and not ending.has_lost
        scene.panel = [*filter(None, [ending.standing()]), row(*self._ways_on())]

    def _ways_on(self) -> list[Element]:
        """A game that was begun from a lesson or a puzzle leads back there, once it is won."""
        ending = Ending(self.session, self._kept)
        if not (self.back or self._kept.id == self.session.profile.progress.course_game):
            return ending.ways_on(leads=True)
        if ending.has_lost:
            return [*ending.ways_on(leads=True)[:2], self._back_button()]
        return [self._back_button("primary" if ending.is_news else None), *ending.ways_on(leads=False)[:2]]

    def _back_button(self, style: str | None = None) -> Element:
        if not self.back:
            return button(_("Back to the course"), GoLearn(), style)
        label = _("Back to the puzzle") if isinstance(self.back, PuzzlePlace) else _("Back to the exercise")
        return button(label, Leave(), style)

    @property
    def _can_resign(self) -> bool:
        return not self._record.game.winner and self._kept.begun and bool(self._record.game.moves)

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
        return next(filter(self._is_persons_turn, self._node.line()[-2::-1]), None)

    def _redone(self) -> Node | None:
        line = self._record.head.line()
        return None if self._at_head else line[line.index(self._node) + 1]

    def _look_at(self, node: Node) -> None:
        self._node, self._hints_asked, self._hint, self._coaching = node, 0, None, None

    def _go_to(self, node: Node) -> None:
        self._look_at(node)
        self._note_view()

    def _note_view(self) -> None:
        """An unfinished game opens again as it was on screen."""
        shown = None if self._at_head else self._node
        if shown is not self._record.shown and not self._record.game.winner:
            self._record.shown = shown
            if self._kept.id in self.session.library:  # looking does not bring back one that another tab has deleted
                self.session.library.save(self._kept)

    def _fork(self) -> None:
        aids = self._record.aids | {Aid.UNDO} | ({Aid.HINT} if self._hinted else set())
        copied = Record.of(self._node.game)
        self._record = replace(self._record, root=copied.root, played=copied.head, aids=aids)
        self._kept = self.session.kept = self.session.library.new(self._record)
        self._node, self._hinted = self._record.head, False

    def _make_own_move(self, move: str) -> Effects:
        if self._record.game.winner:
            self._fork()
        elif not self._at_head:
            self._record.aids |= {Aid.UNDO}
        if self.session.profile.preferences.connections:
            self._record.aids |= {Aid.CONNECTIONS}
        self._kept.mine = True
        return self._advance_to(self._node.add_variation(move))

    def _advance_to(self, node: Node) -> Effects:
        record, session = self._record, self.session
        record.played, record.shown = node, None
        node.promote()
        self._look_at(node)
        session.save(self._kept, moved=True)
        if not (winner := record.game.winner):
            return [Sound("move")]
        count_result(session.profile, self._kept)
        if not session.profile.progress.puzzle_offered:  # Today is first offered on a second day
            session.profile.advance(puzzle_offered=session.today.toordinal())
        if record.person is winner:
            session.profile.advance(knows_the_game=True)
        return [Sound("win" if record.person in (None, winner) else "loss")]

    def _engine_move(self) -> Thinking[Effects]:
        engines, game, opponent = self.session.engines, self._node.game, self._record.opponent
        self._budget = budget = engines.budget(self._seconds)
        try:
            move = yield from engines.player(opponent, game.board).choose(game, budget)
        finally:
            self._budget = None
        self.session.speedometer.note(budget)
        strength = self.session.profile.preferences.strength
        self._record.strength = min(self._record.strength or strength, strength)
        return self._advance_to(self._node.add_variation(move))

    def _hear_coach(self, coaching: "Coaching") -> Thinking[Effects]:
        if not self.session.engines.fault:
            yield from coaching.look(self.session.engines)
        if coaching.warning:
            return []
        return [effect for effect in self._make_own_move(coaching.move) if effect != Sound("move")]  # it was heard

    def _find_hint(self) -> Thinking[None]:
        from mudcrack.app.modes.advice.hint import find_hint

        self._hint = yield from find_hint(self.session.engines, without_idle_pie_rule(self._record, self._node.game))

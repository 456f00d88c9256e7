"""Exploring a game: variations, comments, set-up stones, a live evaluation and the review."""

from dataclasses import replace

from mudcrack.app.commands import Command, Export, Go, Leave, OpenStudy, Prefer
from mudcrack.app.effects import Effects, Sound, TakeUp
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.advice.commentary import forced_story, show_analysis, show_mistake, story
from mudcrack.app.modes.advice.proofs import Legend
from mudcrack.app.modes.advice.review import Review
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study import commands, panel
from mudcrack.app.places import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.starting import back_to_play
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, checkbox, encoded, legend, paragraph, row, share_button
from mudcrack.app.words import outcome
from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.link import game_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import Colour
from mudcrack.game.sgf_reader import read_sgf
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.tree import Node, position_id
from mudcrack.picture.chart import chances_chart
from mudcrack.picture.markup import Element, element

_ROUNDS = (0.2, 0.4, 0.8, 1.5, 2, 2, 3, 3, 4, 4, 4, 5)  # seconds; the evaluation is shown after each
_MOST_FINDINGS = 2000
MAX_COMMENT_LENGTH = 10_000


class Study(Mode):
    def __init__(self, session: Session, place: StudyPlace) -> None:
        super().__init__(session)
        self._back = place.back
        self._kept = kept = self._subject(place)
        self._record = record = kept.record
        if not kept.is_study:
            record.played = record.head
            if kept.mine and not record.game.winner:
                record.aids |= {Aid.STUDY}
                session.save(kept)
        self._end = record.head if place.line is None else record.root.follow(place.line)
        self._go_to(record.head if place.path is None else record.root.follow(place.path))
        self._tool = place.tool if place.tool in panel.TOOLS else ""
        self._review = Review(kept, session.storage)
        self._opens_on_mistake = place.review
        self._open_on_mistake()

    def _subject(self, place: StudyPlace) -> KeptGame:
        library, kept = self.session.library, self.session.kept
        if place.id in library:
            return library.open(place.id)
        if place.draft:
            return replace(library.new(read_sgf(place.draft), is_study=True), id=place.id)
        if kept.id in library or kept.is_study:
            return kept
        return library.new(Record.of(kept.record.game), is_study=True)  # nobody has begun it, so it is no aid

    def place(self) -> StudyPlace:
        kept, library = self._kept, self.session.library
        here = StudyPlace(
            tuple(self._node.path()), tuple(self._end.path()), self._tool, self._opens_on_mistake, self._back
        )
        if kept is self.session.kept:
            return here
        return replace(here, id=kept.id, draft="" if kept.id in library else write_sgf(kept.record))

    def subject(self) -> str:
        return self._kept.id

    def record(self) -> Record:
        return self._record

    def claim(self, cell: int) -> Effects:
        game = self._node.game
        if not self._tool:
            return self._play(move_at(game, cell))
        owner = None if self._tool == "erase" or game.owners().get(cell) == self._tool else Colour(self._tool)
        if owner or cell in game.owners():
            self._set_up({cell: owner}, game.to_move)
        return []

    def act(self, command: Command) -> Effects | None:
        match command:
            case commands.PlayMove(move):
                return self._play(move)
            case commands.GoToPly(ply, variation):
                self._go_to_ply(ply, variation)
            case commands.Step(by):
                self._go_to_ply(len(self._node.line()) - 1 + by)
            case commands.GoInGame(ply):
                self._go_in_game(ply)
            case commands.Promote():
                self._end.promote()
                self._save()
            case commands.DeleteLine():
                self._delete_line()
            case commands.Comment(path, text):
                self._comment(list(path), text)
            case commands.PickTool(tool):
                self._tool = tool if tool in panel.TOOLS else ""
            case commands.ChangeTurn():
                self._set_up({}, self._node.game.to_move.other)
            case commands.PlayOn():
                return self._play_on()
            case Leave():
                return [Go(self._back)] if self._back else back_to_play(self.session)
            case OpenStudy():
                pass
            case _:
                return None
        return []

    def _play(self, move: str) -> Effects:
        if move in self._node.game.legal_moves():
            known = len(self._node.variations)
            parent = self._node
            self._go_to(parent.add_variation(move))
            if len(parent.variations) > known:
                self._save()
            return [Sound("move")]
        return []

    def _go_to_ply(self, ply: int, variation: int | None = None) -> None:
        line = self._end.line()
        node = line[max(0, min(ply, len(line) - 1))]
        siblings = node.parent.variations if node.parent else []
        self._go_to(siblings[variation] if variation is not None and variation < len(siblings) else node)

    def _go_in_game(self, ply: int) -> None:
        if ply < len(self._review.nodes):
            self._end = self._review.nodes[-1]
            self._go_to(self._review.nodes[ply])

    def _delete_line(self) -> None:
        if self._can_delete and (parent := self._node.parent):
            self._node.remove()
            if self._record.played and self._node in self._record.played.line():
                self._record.played = None
            self._end = self._record.head if parent in self._record.head.line() else parent.end()
            self._go_to(parent)
            self._save()

    def _comment(self, path: list[str], text: str) -> None:
        node = self._record.root.follow(path)
        if len(text) > max(MAX_COMMENT_LENGTH, len(node.comment)):
            raise MudcrackError(f"this comment is too long to keep: the limit is {MAX_COMMENT_LENGTH:,} characters")
        if node.path() == path and node.comment != text:
            node.comment = text
            self._save()

    def _play_on(self) -> Effects:
        """With the person to move."""
        game = self._node.game
        if game.winner:
            return []
        aids = frozenset({Aid.STUDY, Aid.UNDO} if game.moves and not self._kept.is_study else {Aid.STUDY})
        record = replace(Record.of(game), person=game.to_move, opponent=self._sparring_partner, aids=aids)
        return [TakeUp(self.session.library.new(record))]

    def _go_to(self, node: Node) -> None:
        self._node, self._opens_on_mistake = node, False
        if node not in self._end.line():
            self._end = node.end()

    def _set_up(self, owners: dict[int, Colour | None], to_move: Colour) -> None:
        """Changes that follow one another make one node."""
        node, game = self._node, self._node.game.edited(owners, to_move)
        if node.parent and not (node.move or node.variations or node.comment or node is self._record.played):
            node.remove()
            node = node.parent
        self._go_to(node.add_setup(game))
        self._save()

    def _save(self) -> None:
        self.session.library.save(self._kept)
        if self._kept.is_study and self._review.nodes[-1] not in self._record.head.line():
            self._review = Review(self._kept, self.session.storage)

    @property
    def _can_delete(self) -> bool:
        return bool(self._node.parent) and (self._kept.is_study or self._node not in self._record.head.line())

    @property
    def _sparring_partner(self) -> Opponent:
        record = self._record
        return self.session.terms.engine if record.person and not self._kept.is_study else Opponent.GINNY

    def _open_on_mistake(self) -> None:
        if self._opens_on_mistake and self._review.progress == 1:
            worst = [mistake.node.parent for mistake in self._review.mistakes()]
            self._go_to(next(filter(None, [*worst, self._review.point_of_no_return()]), self._node))

    def task(self) -> Task | None:
        engines, node = self.session.engines, self._node
        wanted = self.session.profile.preferences.evaluation
        if not (wanted or self._opens_on_mistake) or not engines.prepare(engines.adviser):
            return None
        found, rounds = engines.finding(node.game) or (self._analysis(node), 0)
        if self._review.progress < 1 and (found or node is self._review.nodes[-1] or node.game.winner):
            return Task((self._review, self._review.progress), self._review_one_position)
        if node.game.winner or self._tool or (found and found.proof) or rounds == len(_ROUNDS):
            return None
        return Task((node, rounds), lambda: self._deepen(node, rounds))

    def _review_one_position(self) -> Thinking[None]:
        yield from self._review.think_one_position(self.session.engines, keep=self._kept.id in self.session.library)
        self._open_on_mistake()

    def _deepen(self, node: Node, rounds: int) -> Thinking[None]:
        engines, game = self.session.engines, node.game
        found = yield from engines.analyst(game.board).analyse(game, engines.budget(_ROUNDS[rounds], len(game.board)))
        if len(engines.findings) >= _MOST_FINDINGS:
            del engines.findings[next(iter(engines.findings))]
        engines.findings[position_id(game)] = found, rounds + 1

    def _analysis(self, node: Node) -> Analysis | None:
        reviewed = self._review.analysis(node)
        live = self.session.engines.finding(node.game)
        return live[0] if live and not (reviewed and reviewed.proof) else reviewed

    def progress(self) -> float | None:
        reviewing = self.session.profile.preferences.evaluation or self._opens_on_mistake
        return self._review.progress if reviewing and self._review.progress < 1 else None

    def scene(self) -> Scene:
        node, game, preferences = self._node, self._node.game, self.session.profile.preferences
        scene = Scene(game, "", game_link(self._record, game, study=True))
        scene.right = [button("Close", Leave(), "quiet", aria_label="Close Study")]
        scene.overlay.names_empty_cells = True
        if preferences.move_numbers:
            scene.overlay.numbers = {game.cell_of(move): number for number, move in enumerate(game.moves, 1)}
        if self._tool:
            scene.open_cells = set(range(len(game.board)))
            scene.status = (
                f"Tap cells to {'empty them' if self._tool == 'erase' else f'set up or remove {self._tool} stones'}."
            )
            scene.panel = panel.setup_tools(self._tool, game.to_move)
            return scene
        scene.take_moves()
        analysis = self._analysis(node) if preferences.evaluation else None
        entries = self._show_opinion(scene, analysis)
        scene.panel = self._panel(scene, analysis, entries)
        return scene

    def _show_opinion(self, scene: Scene, analysis: Analysis | None) -> Legend:
        node, game, line = self._node, self._node.game, self._end.line()
        where = f"Move {len(game.moves)}. " if game.moves else ""
        if game.winner:
            result = (
                outcome(self._record, self._kept.mine)
                if node is self._record.head
                else f"{game.winner.title()} has won."
            )
            scene.status = where + result
            return []
        scene.status = f"{where}{game.to_move.title()} to move."
        if self._review.progress == 1:
            for mistake in self._review.mistakes():
                if mistake.node.parent is node and mistake.node in line:
                    return show_mistake(scene, self._kept, mistake)
        live = self.session.engines.finding(game)
        adviser = self.session.engines.adviser.called if live else self._review.adviser
        return show_analysis(scene, self._kept, analysis, adviser) if analysis else []

    def _panel(self, scene: Scene, analysis: Analysis | None, entries: Legend) -> list[Element]:
        node, line, preferences = self._node, self._end.line(), self.session.profile.preferences
        ply, is_main = line.index(node), self._end in [self._record.root, *self._record.root.mainline()]
        play_on = f"Play from here against {self._sparring_partner.called}"
        return [
            panel.steps(ply, len(line) - 1),
            element("div", [self._chart(line, ply)] if preferences.evaluation and len(line) > 1 else []),
            legend(entries),
            element("div", self._turning_points(), class_="list"),
            panel.best_lines(analysis) if preferences.evaluation else element("div"),
            panel.move_list(line, ply),
            panel.comment_box(node),
            row(
                button("Promote line", None if is_main else commands.Promote()),
                button("Delete from here", commands.DeleteLine() if self._can_delete else None),
                button("Set up stones", commands.PickTool("black")),
            ),
            row(button(play_on, None if node.game.winner else commands.PlayOn())),
            row(
                button("Save (SGF)", Export("game")),
                share_button("Share position", scene.link, "A position in Y."),
            ),
            checkbox("Evaluation", Prefer("evaluation", preferences.evaluation)),
            checkbox("Move numbers", Prefer("move_numbers", preferences.move_numbers)),
        ]

    def _chart(self, line: list[Node], ply: int) -> Element:
        first = max(0, ply - 150)
        shown = line[first : ply + 150]
        analyses = [self._analysis(node) for node in shown]
        before_mistakes = [mistake.node.parent for mistake in self._review.mistakes()]
        marked = [at for at, node in enumerate(shown) if node in before_mistakes]
        taps = [encoded(commands.GoToPly(first + at)) for at in range(len(shown))]
        return chances_chart([found.black_wins if found else None for found in analyses], ply - first, marked, taps)

    def _turning_points(self) -> list[Element]:
        review, kept = self._review, self._kept
        if (share := self.progress()) is not None:
            return [paragraph(f"{self.session.engines.adviser.called} is going over the game: {share:.0%}", "small")]
        if review.progress < 1:
            return []
        stories = [(mistake.node.parent, story(kept, mistake)) for mistake in review.mistakes()]
        if (forced := review.point_of_no_return()) and (winner := review.nodes[-1].game.winner):
            stories.append((forced, forced_story(kept, forced, winner)))
        buttons = [button(text, commands.GoInGame(review.nodes.index(node))) for node, text in stories if node]
        return [*buttons, paragraph(f"Reviewed by {review.adviser}.", "small")] if buttons else []

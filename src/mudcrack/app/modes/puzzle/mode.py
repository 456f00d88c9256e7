"""A puzzle: win a proven position against the most stubborn defence, until the win is plain."""

from dataclasses import replace

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.judges import Until, WinJudge
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.puzzle.choosing import chosen, collection_of
from mudcrack.app.modes.puzzle.scorecard import Scorecard
from mudcrack.app.modes.question import Phase, Question
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.protocol.commands import Command, Go, Leave, OpenStudy, ShowDialog
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import PuzzlePlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, checkbox, entry, heading, listing, paragraph, row, share_button
from mudcrack.app.ui.words import listed
from mudcrack.coach.ideas import Idea
from mudcrack.engine.thinking import Thinking
from mudcrack.game.link import game_link, puzzle_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.language import _, sentences
from mudcrack.picture.markup import Element
from mudcrack.progress.missed import OWN
from mudcrack.puzzles.collection import GRADES, THEMES, Puzzle, parse_date

_FAR_ABOVE = 2  # grades


class ShowConnections(Command):
    value: bool


class PuzzleMode(Mode):
    def __init__(self, session: Session, place: PuzzlePlace) -> None:
        """One of the person's own may be too hard to prove, so it ends with its first move."""
        super().__init__(session)
        self._place = place = chosen(session, place)
        self._puzzle, self._is_own = Puzzle.parse(place.puzzle), place.name.startswith(OWN)
        self._scorecard = Scorecard(session, place)
        until = Until.FOUND if self._is_own else Until.PLAIN
        self._judge = WinJudge(
            self._puzzle.start(), session.engines, self._puzzle.answers, until=until, is_easy=not self._is_own
        )
        self._question = Question(self._judge, place.answering, self._scorecard.note)
        self._foreseen: tuple[str, ...] | None = None

    def entered(self) -> None:
        if self._scorecard.attempt.is_daily and self._place.day == self.session.today.toordinal():
            self.session.profile.advance(puzzle_offered=self._place.day)

    def place(self) -> PuzzlePlace:
        return replace(self._place, answering=self._question.state)

    @property
    def _game(self) -> Game:
        return self._judge.game_after(self._question.on_board)

    def claim(self, cell: int) -> Effects:
        return self._question.claim(cell)

    def act(self, command: Command) -> Effects | None:
        match command:
            case ShowConnections(wanted):
                self._place = replace(self._place, shows_connections=wanted)
                if wanted:
                    self._scorecard.note("help")
                return []
            case OpenStudy():
                self._scorecard.note("help")
                draft = write_sgf(Record.of(self._game))
                return [Go(StudyPlace(self._game.moves or None, back=self.place(), draft=draft))]
        return self._question.act(command)

    def task(self) -> Task | None:
        question = self._question
        is_idle = question.phase is Phase.ASKING and self.session.engines.is_ready(Opponent.GINNY)
        if (task := question.task()) or not is_idle or self._foreseen == question.state.line:
            return task
        return Task((question.state.line, "foresee"), self._foresee)

    def connections_wanted(self) -> Game | None:
        is_idle = self._question.phase is Phase.ASKING and not self._question.state.help
        return self._game if self._place.shows_connections and is_idle else None

    def _foresee(self) -> Thinking[None]:
        yield from self._judge.foresee(self._game)
        self._foreseen = self._question.state.line

    def scene(self) -> Scene:
        place, question = self._place, self._question
        scene = question.scene(self._judge.prompt)
        if question.phase is Phase.ASKING and not (question.outcome or question.hint):
            scene.detail = _("Find a move that wins, whatever your opponent does.")
        own_link = self._is_own and game_link(Record.of(self._judge.start), study=True)
        scene.link, scene.notice = own_link or puzzle_link(place.name), self._notice()
        scene.right = [] if question.is_solved else [question.hint_button()]
        scene.left = [button(_("Leave"), Leave(), "quiet", icon="x")]
        scene.panel = [
            row(self._next_button("primary"), self._share_button(scene.link))
            if question.is_solved
            else row(*question.buttons()),
            heading(self._title(), button(_("All puzzles"), ShowDialog("puzzles"), "quiet")),
            paragraph(sentences(self._about(), self._scorecard.standing()), "small"),
            row(
                *(question.buttons() if question.is_solved else [self._next_button(None)]),
                button(_("Study"), OpenStudy(), icon="search"),
            ),
        ]
        scene.switches = [checkbox(_("Show connections"), ShowConnections(place.shows_connections))]
        scene.aside = [heading(_("By theme")), listing(*map(self._theme_entry, THEMES))]
        return scene

    def _theme_entry(self, theme: Idea) -> Element:
        following = PuzzlePlace("next", self._place.number, theme)
        return entry(_(theme.called), "", Go(following), current=theme is self._place.theme)

    def _next_button(self, style: str | None) -> Element:
        place, name = self._place, "due" if self._is_own and self._question.is_solved else "next"
        following = PuzzlePlace(name, place.number, place.theme, place.grade)
        return button(_("Next puzzle"), Go(following), style, icon="arrow-right")

    def _share_button(self, link: str) -> Element | None:
        facts = {"name": self._place.name, "grade": self._puzzle.grade, "signs": self._scorecard.signs()}
        words = _("Mudcrack Y puzzle {name}, grade {grade}: {signs}", **facts)
        return None if self._is_own else share_button(_("Share"), link, words, icon="share-2", text_matters=True)

    def _title(self) -> str:
        if self._is_own:
            return _("A win that you missed")
        if not (day := parse_date(self._place.name)):
            return _("Puzzle {number}", number=self._place.name)
        return _("Today's puzzle") if day == self.session.today else _("Puzzle of {date}", date=day)

    def _about(self) -> str:
        if self._is_own:
            return _("It comes back, less and less often, until you have it.")
        grade = _("Grade {grade} of {most}.", grade=self._puzzle.grade, most=GRADES[-1])
        themes = [_(theme.called) for theme in collection_of(self.session).themes(self._place.number)]
        return sentences(grade, _("Themes: {themes}.", themes=listed(themes))) if self._question.is_solved else grade

    def _notice(self) -> Notice | None:
        practice, today = Practice(self.session.profile), self.session.today.toordinal()
        attempt = self._scorecard.attempt
        if self._place.day < today and today not in practice.days():
            return Notice(_("There is a new puzzle today."), (button(_("Solve it"), Go(PuzzlePlace("today"))),))
        if attempt.is_daily and not attempt.solved_day and self._puzzle.grade >= practice.grade() + _FAR_ABOVE:
            easier = button(_("Try an easier one"), Go(PuzzlePlace("next")))
            return Notice(_("Today's puzzle may be hard for you."), (easier,))
        return None

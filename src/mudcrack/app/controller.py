"""Takes each command to what it belongs to, and performs the effects that come back."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import assert_never

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.dialogs.registry import show
from mudcrack.app.doors import kept as kept_games
from mudcrack.app.doors import link as links
from mudcrack.app.doors import new_game
from mudcrack.app.doors.file import open_file
from mudcrack.app.keeping.safety import note_backup
from mudcrack.app.modes.connections import Connections
from mudcrack.app.modes.exports import exported
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.registry import enter
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol import commands
from mudcrack.app.protocol.commands import Command, Go
from mudcrack.app.protocol.effects import Begin, Deliver, Effects, Job, Print, Say, Sound, TakeUp
from mudcrack.app.protocol.places import LessonPlace, Place, PlayPlace, PupilPlace, ReviewPlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.words import sentence
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.tree import position_id
from mudcrack.picture.pencil import pencil_sheet

_LEAVE_THE_DIALOG_OPEN = (commands.ChangeTerms, commands.DeleteGame)


class Controller:
    mode: Mode  # from the first `perform` on

    def __init__(self, session: Session) -> None:
        self.session = session
        self.dialog: Dialog | None = None
        self.selected: int | None = None  # the cell that a second tap will claim
        self.connections = Connections()
        self.for_the_shim: list[Sound | Deliver | Print] = []
        self._said: Say | Job | None = None
        self._jobs: list[Job] = []

    @property
    def message(self) -> Say | None:
        """The answer to the last command. A job's follows what the browser turns out to have room for."""
        if (said := self._said) is None or isinstance(said, Say):
            return said
        return Say(text) if (text := said.doing() if said in self._jobs else said.report()) else None

    def handle(self, command: Command) -> bool:
        """False for a command of a mode or a dialog that has just been left, which does nothing."""
        self._said = None
        if self.dialog and (effects := self.dialog.act(command, self.mode)) is not None:
            self.perform(effects)
            return True
        if isinstance(command, commands.Claim):
            self.perform(self._claim(command))
            return True
        before, self.selected = self.mode, None
        if (effects := self.mode.act(command)) is None and (effects := self._act(command)) is None:
            return False
        dialog = self.dialog
        self.perform(effects)
        if self.mode is not before and self.dialog is dialog and not isinstance(command, _LEAVE_THE_DIALOG_OPEN):
            self.dialog = None
        return True

    def perform(self, effects: Effects) -> None:
        """Of several places, only the last is entered."""
        destination: Place | None = None
        for effect in effects:
            match effect:
                case Go(place):
                    destination = place
                case TakeUp(kept, path) if kept.is_study:
                    destination = StudyPlace(path, id=kept.id)
                case TakeUp(kept, path):
                    new_game.note_game_left(self.session, kept)
                    self.session.take_up(kept)
                    destination = PlayPlace(path)
                case commands.ShowDialog(name):
                    self.dialog = show(self.session, name)
                case commands.CloseDialog():
                    self.dialog = None
                case Say():
                    self._said = effect
                case Begin(job):
                    self._said = job
                    self._jobs.append(job)
                case Sound() | Deliver() | Print():
                    self.for_the_shim.append(effect)
                case _:
                    assert_never(effect)
        if destination:
            self.mode, self.selected = enter(self.session, destination), None
            self.mode.entered()

    def follow_storage(self) -> None:
        """Shows the same place in what is now stored. A copy that cannot be read leaves the one on screen."""
        session = self.session
        if any(map(session.library.has_overtaken, (session.kept, self.mode.subject()))):
            place, shown = self.mode.place(), self.mode.subject()
            with suppress(MudcrackError):
                if session.library.has_overtaken(session.kept):
                    session.kept = session.library.open(session.kept.id)
                if isinstance(place, StudyPlace | PupilPlace) and place.chapter is not None and shown.is_study:
                    now = {chapter.id: at for at, chapter in enumerate(session.open(shown.id).study.chapters)}
                    place = replace(place, chapter=now.get(shown.study.chapters[place.chapter].id, place.chapter))
                self.perform([Go(place)])

    def task(self) -> Task | None:
        """Thinking ends with the mode or the dialog that began it."""
        session = self.session
        if self._jobs:
            return Task(id(self._jobs[0]), self._run_job)
        if not session.history.is_read:
            return Task(session.history, session.history.read)
        for download in self.dialog.needs if self.dialog else ():
            session.engines.downloads.want(download)
        if self.dialog and (task := self.dialog.task()):
            return task._replace(key=(self.dialog, task.key))
        if task := self.connections.task(self.mode.connections_wanted()):
            return task
        if task := self.mode.task():
            return task._replace(key=(self.mode, task.key))
        if session.chores:
            return Task("chores", self._do_chores)
        return self._idle_task() if isinstance(self.mode.place(), PlayPlace) else None

    def _idle_task(self) -> Task | None:
        session, game = self.session, self.session.kept.record.game
        if session.engines.pool.workers and not session.speedometer.settled:
            return Task(session.speedometer, lambda: session.speedometer.measure(session.engines, game.board))
        return session.idle.task(session.terms, game, may_fetch=session.profile.progress.knows_the_game)

    def _run_job(self) -> Thinking[Effects | None]:
        try:
            effects = yield from self._jobs[0].run()
        except MudcrackError as error:
            effects = [Say(sentence(str(error)))]
        self._jobs.pop(0)
        return effects

    def _do_chores(self) -> Thinking[None]:
        while pause := next(self.session.chores or iter(()), None):  # not `yield from`, which a cancelling would close
            yield pause
        self.session.chores = None

    def _claim(self, claim: commands.Claim) -> Effects:
        scene = self.mode.scene()
        game, names = scene.game, scene.game.board.names
        cell = names.index(claim.cell) if claim.cell in names else -1
        unchanged = claim.owner in (None, game.owners().get(cell, "")) and claim.position in ("", position_name(scene))
        if cell not in scene.open_cells or not unchanged:
            return []
        if claim.tapped and self.session.profile.preferences.confirm_taps and self.selected != cell:
            self.selected = cell
            return []
        self.selected = None
        return self.mode.claim(cell)

    def _act(self, command: Command) -> Effects | None:
        session = self.session
        match command:
            case commands.ShowDialog("today"):  # it need not be offered again
                session.profile.advance(puzzle_offered=session.today.toordinal())
                return [command]
            case Go() | commands.ShowDialog() | commands.CloseDialog():
                return [command]
            case commands.OpenStudy():
                return [Go(StudyPlace())]
            case commands.OpenReview():
                return [Go(ReviewPlace(session.kept.id))]
            case commands.Leave() if self.mode.way_back() == self.mode.place() and session.kept.record.invitation:
                return new_game.go_play(session, self.mode.place())
            case commands.Leave():
                return [Go(self.mode.way_back())]
            case commands.GoPlay():
                return new_game.go_play(session, self.mode.place())
            case commands.GoLearn():
                return [Go(LessonPlace())]
            case commands.GoFriend():
                return new_game.go_friend(session)
            case commands.NewGame():
                return new_game.new_game(session)
            case commands.ChangeTerms():
                return new_game.change_terms(session, command)
            case commands.Challenge(opponent):
                return new_game.challenge(session, opponent)
            case commands.PlayBoardOfTheDay(day, opponent):
                return new_game.board_of_the_day(session, date.fromordinal(day), opponent)
            case commands.Invite():
                return new_game.invite(session)
            case commands.Reopen(game_id):
                return kept_games.open_kept(session.open(game_id))
            case commands.DeleteGame(game_id):
                return kept_games.delete(session, game_id, self.mode.subject())
            case commands.Undelete(game_id):
                session.library.undelete(game_id)
            case commands.OpenTyped(text):
                return links.open_typed(session, text)
            case commands.OpenLink(link):
                is_here = link.removeprefix("#") == self.mode.scene().link
                return [] if is_here else links.open_address(session, link, self.mode.place())
            case commands.OpenFile(name, base64):
                return open_file(session, name, b64decode(base64))
            case commands.Export():
                return [exported(command, self.mode)]
            case commands.PrintBoard():
                return [Print(pencil_sheet(self.mode.scene().game.board, session.profile.preferences.show_names))]
            case commands.PickConnection(index):
                self.connections.pick(index)
            case commands.Prefer(name, value):
                if not hasattr(session.profile.preferences, name):
                    raise TypeError(f"{name} is no preference")
                session.profile.prefer(**{name: value})
            case commands.Decline():
                self._decline(command)
            case commands.Dismiss():
                pass
            case _:
                return None
        return []

    def _decline(self, offer: commands.Decline) -> None:
        session = self.session
        match offer.what:
            case "" if session.left_unfinished:
                session.left_unfinished = ""
                return
            case "lesson" | "today":
                session.profile.advance(knows_the_game=True, puzzle_offered=session.today.toordinal())
            case "coach":
                session.profile.advance(coach_offered=True)
            case "backup":
                note_backup(session.library)
        session.offers_declined = True


def position_name(scene: Scene) -> str:
    return f"{scene.link} {position_id(scene.game)}"

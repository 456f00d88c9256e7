"""The dialog of each name. Each is imported when it is first shown, so a first game starts sooner."""

from typing import assert_never

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.protocol.commands import DialogName
from mudcrack.app.session import Session


def show(session: Session, name: DialogName) -> Dialog:
    match name:
        case "games":
            from mudcrack.app.dialogs.games import Games

            return Games(session)
        case "opponents":
            from mudcrack.app.dialogs.opponents import Opponents

            return Opponents(session)
        case "options":
            from mudcrack.app.dialogs.options import Options

            return Options(session)
        case "files":
            from mudcrack.app.dialogs.files import Files

            return Files(session)
        case "course":
            from mudcrack.app.dialogs.course import Course

            return Course(session)
        case "puzzles":
            from mudcrack.app.dialogs.puzzles import Puzzles

            return Puzzles(session)
        case "progress":
            from mudcrack.app.dialogs.progress import ProgressPage

            return ProgressPage(session)
        case "today":
            from mudcrack.app.dialogs.today import Today

            return Today(session)
    assert_never(name)

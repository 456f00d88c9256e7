"""The files that a person can take away."""

from dataclasses import replace
from typing import assert_never

from mudcrack.app.keeping.backup import write_backup
from mudcrack.app.keeping.safety import note_backup
from mudcrack.app.modes.mode import Mode
from mudcrack.app.protocol.commands import Export
from mudcrack.app.protocol.effects import Begin, Deliver, Effects
from mudcrack.app.session import Session
from mudcrack.app.ui.words import aids_used
from mudcrack.board.file import write_board
from mudcrack.board.layout import lay_out
from mudcrack.engine.thinking import Thinking
from mudcrack.game.link import game_link
from mudcrack.game.record import Record
from mudcrack.game.sgf_writer import write_study
from mudcrack.language import _
from mudcrack.picture.position import position_svg


def exported(command: Export, mode: Mode) -> Deliver | Begin:
    session, game = mode.session, mode.scene().game
    stem = f"mudcrack-y-{(game.board.seed or 'own-board').replace(':', '-')}"
    names = session.profile.preferences.show_names
    match command.what:
        case "game":
            study, kept = mode.study(), mode.subject()
            return Deliver(
                f"{stem}.sgf", "application/x-go-sgf", kept.sgf() if study is kept.study else write_study(study)
            )
        case "board":
            return Deliver(f"{stem}.json", "application/json", write_board(game.board, lay_out(game.board).polygons))
        case "picture":
            return Deliver(f"{stem}.svg", "image/svg+xml", position_svg(game, names))
        case "png":
            return Deliver(f"{stem}.png", "image/png", position_svg(game, names))
        case "all":
            return Begin(_SavingAll(session))
    assert_never(command.what)


class _SavingAll:
    def __init__(self, session: Session) -> None:
        self._session, self._is_whole = session, session.storage.is_whole

    def run(self) -> Thinking[Effects]:
        session = self._session
        backup = yield from write_backup(session.library)
        if self._is_whole:
            note_backup(session.library)
        return [Deliver(f"mudcrack-y-games-{session.today}.json", "application/json", backup)]

    def doing(self) -> str:
        return _("Saving…")

    def report(self) -> str:
        lacking = _("This backup is not whole: the browser would not hand over some of your games. Try again later.")
        return "" if self._is_whole else lacking


def shared_win(record: Record) -> Deliver:
    """Its link begins the same game afresh, for whoever opens it."""
    fresh = replace(Record.of(record.setup.start()), person=record.person, opponent=record.opponent)
    boast = _("I beat {name} at Mudcrack Y.", name=record.opponent.called)
    words = " ".join(filter(None, [boast, aids_used(record), _("Can you, on the same board?")]))
    return Deliver("mudcrack-y-win.png", "image/png", position_svg(record.game), words, game_link(fresh))

"""Choosing an opponent."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.modes.play.controls import ladder
from mudcrack.app.ui.widgets import row
from mudcrack.language import _
from mudcrack.picture.markup import Element


class Opponents(Dialog):
    name = "opponents"

    def title(self) -> str:
        return _("Opponents")

    def content(self) -> list[Element]:
        return [row(*ladder(self.session), style="ladder")]

"""Choosing an opponent."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.modes.play.ladder import ladder
from mudcrack.app.ui.widgets import listing, paragraph
from mudcrack.language import _
from mudcrack.picture.markup import Element


class Opponents(Dialog):
    name = "opponents"

    def title(self) -> str:
        return _("Opponents")

    def content(self) -> list[Element]:
        # Translators: this ladder is the row of opponents, not the tactic.
        return [paragraph(_("Win without help to climb the ladder."), "small"), listing(*ladder(self.session))]

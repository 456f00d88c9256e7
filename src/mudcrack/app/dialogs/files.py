"""Links, pictures and files of what is on screen."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.protocol.commands import Export, PrintBoard
from mudcrack.app.ui.widgets import button, row
from mudcrack.language import _
from mudcrack.picture.markup import Element, element


class Files(Dialog):
    name = "files"

    def title(self) -> str:
        return _("Share and print")

    def content(self) -> list[Element]:
        return [
            row(
                element("button", _("Copy game link"), type="button", data_copies="game"),
                element("button", _("Copy board link"), type="button", data_copies="board"),
                button(_("Share picture (PNG)"), Export("png")),
                button(_("Save picture (SVG)"), Export("picture")),
                button(_("Print empty board"), PrintBoard()),
                button(_("Save board (JSON)"), Export("board")),
                style="tiles",
            )
        ]

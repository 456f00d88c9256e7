"""Links, pictures and files of what is on screen."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.protocol.commands import Export, PrintBoard
from mudcrack.app.ui.widgets import button, copy_button, heading, row
from mudcrack.language import _
from mudcrack.picture.markup import Element


class Files(Dialog):
    name = "files"

    def title(self) -> str:
        return _("Share and print")

    def content(self) -> list[Element]:
        return [
            row(
                copy_button(_("Copy game link"), "game"),
                copy_button(_("Copy board link"), "board"),
                button(_("Share picture (PNG)"), Export("png"), icon="image"),
                button(_("Print empty board"), PrintBoard(), icon="printer"),
                style="tiles",
            ),
            heading(_("Files")),
            row(
                button(_("Save game (SGF)"), Export("game"), icon="download"),
                button(_("Save picture (SVG)"), Export("picture"), icon="download"),
                button(_("Save board (JSON)"), Export("board"), icon="download"),
                style="tiles",
            ),
        ]

"""The ways in which a game or a study leaves the page."""

from mudcrack.app.modes.study import commands
from mudcrack.app.modes.study.chapters import chapter_name, title_box
from mudcrack.app.modes.study.checking import Checker
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.protocol.commands import Export
from mudcrack.app.protocol.effects import Say
from mudcrack.app.ui.widgets import button, entry, listing, row, share_button
from mudcrack.errors import MudcrackError
from mudcrack.game.link import study_link
from mudcrack.language import _
from mudcrack.picture.markup import Element

_LONGEST_CHAT_LINK = 2000
_MOST_WARNINGS = 5


def sharing_panel(editor: Editor, checker: Checker, position_link: str) -> list[Element]:
    is_study = editor.kept.is_study
    warnings = [entry(name, flaw, opens, icon="triangle-alert") for name, flaw, opens in _flaws(editor, checker)]
    return [
        title_box(editor) if is_study else row(),
        row(
            button(_("Share study"), commands.ShareStudy(), "primary", icon="send"),
            button(_("Preview"), commands.Preview(), icon="eye") if is_study else None,
        ),
        listing(*warnings),
        row(
            share_button(_("Share position"), position_link, _("A position in Y."), icon="link"),
            button(_("Save (SGF)"), Export("game"), icon="download"),
            button(_("Print worksheet"), commands.PrintWorksheet(), icon="printer"),
        ),
    ]


def _flaws(editor: Editor, checker: Checker) -> list[tuple[str, str, commands.OpenChapter]]:
    """The first few chapters that have a warning."""
    return [
        (chapter_name(chapter, at), flaw, commands.OpenChapter(at, "edit"))
        for at, chapter in enumerate(editor.kept.study.chapters)
        if (flaw := checker.flaw(editor.kept, chapter))
    ][:_MOST_WARNINGS]


def offer_to_send(editor: Editor, checker: Checker) -> Say:
    """The link is made only now, as a long study takes a while."""
    saving = button(_("Save (SGF)"), Export("game"))
    try:
        link = study_link(editor.kept.sgf())
    except MudcrackError:
        return Say(_("This study is too long for a link. Send it as a file."), (saving,))
    sending = share_button(_("Send the link"), link, editor.kept.study.name or _("A study of Y."))
    if flaws := _flaws(editor, checker):
        name, flaw, opens = flaws[0]
        return Say(_("{chapter}: {warning}", chapter=name, warning=flaw), (button(_("Open it"), opens), sending))
    if len(link) > _LONGEST_CHAT_LINK:
        return Say(_("This link is so long that some chats would cut it. A file is safer."), (saving, sending))
    return Say(_("The link carries the whole study."), (sending,))

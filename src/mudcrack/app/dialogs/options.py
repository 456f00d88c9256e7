"""The preferences, and the terms that are seldom changed."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.protocol.commands import ChangeTerms, Prefer
from mudcrack.app.ui.widgets import checkbox, heading, listing, select
from mudcrack.board.seeds import BENT, REGULAR, SIZES, Wildness
from mudcrack.game.rules import HANDICAPS
from mudcrack.language import LANGUAGES, _, ngettext, pgettext
from mudcrack.picture.markup import Element


class Options(Dialog):
    name = "options"

    def title(self) -> str:
        return _("Options")

    def content(self) -> list[Element]:
        terms, preferences = self.session.terms, self.session.profile.preferences
        sizes = {0: _("This board")} if terms.has_one_board else {}
        handicaps = {
            cells: ngettext("{count} cell", "{count} cells", cells) if cells else pgettext("head start", "None")
            for cells in HANDICAPS
        }
        languages = {"": _("As the browser"), **LANGUAGES}
        wildness = dict(zip(Wildness, (_("Tamer"), _("Usual"), _("Wilder")), strict=True))
        size = ChangeTerms("size", 0 if sizes else terms.size)
        return [
            listing(
                select(_("Language"), Prefer("language", preferences.language), languages),
                checkbox(_("Show cell names"), Prefer("show_names", preferences.show_names)),
                checkbox(_("Tap twice to claim"), Prefer("confirm_taps", preferences.confirm_taps)),
                checkbox(_("Sounds"), Prefer("sounds", preferences.sounds)),
            ),
            heading(_("These start a new game")),
            listing(
                select(_("Board size"), size, sizes | {n: str(n) for n in SIZES}),
                select(_("Cracks"), ChangeTerms("wildness", terms.wildness.value), wildness),
                checkbox(_("Regular honeycomb"), ChangeTerms("regular", terms.shape == REGULAR)),
                checkbox(_("Bent board"), ChangeTerms("bent", terms.shape == BENT)),
                select(_("Head start"), ChangeTerms("head_start", terms.handicap), handicaps),
                checkbox(_("Two people at this screen"), ChangeTerms("two_people", not terms.person)),
            ),
        ]

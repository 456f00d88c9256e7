"""A friend's link that disagrees with the game. The person chooses, and the other line stays as a variation."""

from itertools import zip_longest

from mudcrack.app.doors.friend import moves_for
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.play.commands import Settle
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects, TakeUp
from mudcrack.app.protocol.places import PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, paragraph, row
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.trees import add_lines
from mudcrack.game.link import FriendLink, LineLink, Reader, game_link, read_link
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.picture.worksheet import move_label


class Dispute(Mode):
    def __init__(self, session: Session, place: PlayPlace) -> None:
        super().__init__(session)
        link = read_link(place.disputed)
        if not isinstance(link, FriendLink | LineLink) or link.record.setup != session.kept.record.setup:
            raise MudcrackError(_("these two games do not start from the same position"))
        self._place, self._theirs = place, link.record

    def place(self) -> PlayPlace:
        return self._place

    def study(self) -> Study:
        return self.session.kept.study

    def claim(self, cell: int) -> Effects:
        return []

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, Settle):
            return None
        kept = self.session.kept
        theirs = add_lines(kept.record, self._theirs)
        if command.as_the_link_has_it:
            kept.record.played, kept.changed = theirs, self.session.library.now()
            theirs.promote()
        self.session.library.save(kept)
        return [TakeUp(kept)]

    def scene(self) -> Scene:
        record = self.session.kept.record
        scene = Scene(self._theirs.game, self._disagreement(), game_link(record, reader=Reader.SELF), "thinking")
        scene.overlay.names_empty_cells, scene.overlay.named = True, set(scene.game.owners())
        scene.panel = [
            row(button(_("Keep my game"), Settle(False), "primary"), button(_("Use the link's"), Settle(True))),
            paragraph(_("The board shows the link's game. The one that you do not choose stays in Study."), "small"),
        ]
        return scene

    def _disagreement(self) -> str:
        record = self.session.kept.record
        for own, theirs in zip_longest(record.head.line()[1:], self._theirs.head.line()[1:]):
            if own and theirs and own.step != theirs.step and not moves_for(record.person, [own, theirs]):
                return _(
                    "Your friend took back {own} at move {number}, and played {theirs}.",
                    number=len(own.line()) - 1,
                    theirs=move_label(theirs),
                    own=move_label(own),
                )
            if own and theirs and own.step != theirs.step:
                return _(
                    "This link disagrees with your game at move {number}: it has {theirs}, and you have {own}.",
                    number=len(own.line()) - 1,
                    theirs=move_label(theirs),
                    own=move_label(own),
                )
            if theirs and not own and moves_for(record.person, [theirs]):
                return _(
                    "This link makes move {number} for you: {theirs}. You did not make it in this browser.",
                    number=len(theirs.line()) - 1,
                    theirs=move_label(theirs),
                )
        return _("This link has moves in your colour that were not made in this browser.")

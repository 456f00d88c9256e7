"""Playing a friend elsewhere, by sending a link after each move."""

from dataclasses import replace
from random import Random

from mudcrack.app.doors.friend import ChangeSeat, moves_for
from mudcrack.app.keeping.kept import id_with_friend
from mudcrack.app.modes.play.commands import GiveName, Rematch, SendLink
from mudcrack.app.modes.play.ending import Ending
from mudcrack.app.modes.play.mode import Play
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command, Invite, OpenReview
from mudcrack.app.protocol.effects import Effects, TakeUp
from mudcrack.app.protocol.places import PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, paragraph, row, share_button, text_box
from mudcrack.app.ui.words import aids_used, colour_text, outcome, player
from mudcrack.game.link import MAX_NAME_LENGTH, Reader, game_link
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Node
from mudcrack.language import _, sentences
from mudcrack.picture.markup import Element


class FriendPlay(Play):
    def __init__(self, session: Session, place: PlayPlace) -> None:
        super().__init__(session, place)
        if name := session.profile.preferences.name.strip():
            self._record.names.setdefault(self._person, name)

    @property
    def _person(self) -> Colour:
        return self._record.person or Colour.BLACK

    @property
    def _has_moved(self) -> bool:
        return bool(moves_for(self._person, self._record.head.line()))

    @property
    def _was_invited(self) -> bool:
        return self._record.inviter is self._person.other

    def act(self, command: Command) -> Effects | None:
        record, session = self._record, self.session
        match command:
            case SendLink():
                session.library.save(self._kept)
            case GiveName(name):
                session.profile.prefer(name=name[:MAX_NAME_LENGTH])
                record.names[self._person] = name[:MAX_NAME_LENGTH].strip()
                session.save(self._kept)
            case ChangeSeat():
                record.person, record.brought = self._person.other, False
                session.library.save(self._kept)
                return [TakeUp(self._kept)]
            case _:
                return super().act(command)
        return []

    def _undone(self) -> Node | None:
        """Only a move that has not been answered can be taken back."""
        before = self._node.parent if self._at_head and not self._record.game.winner else None
        return before if before and self._is_persons_turn(before) else None

    def _rematch(self) -> Effects:
        """The colours change, and both ends arrive at the same game."""
        library, record = self.session.library, self._record
        rng, terms = Random(record.invitation), replace(self.session.terms, person=self._person.other, handicap=0)
        rematch = terms.record_on(record.setup.board if terms.has_one_board else terms.draw_board(rng), rng)
        library.undelete(known := id_with_friend(rematch.invitation))
        if known in library:
            return [TakeUp(library.open(known))]
        rematch.names = {colour.other: name for colour, name in record.names.items()}
        rematch.follows = f"{record.invitation}.{record.head.move}" if moves_for(self._person, [record.head]) else ""
        library.save(kept := library.new(rematch))
        return [TakeUp(kept)]

    def scene(self) -> Scene:
        scene, record = super().scene(), self._record
        scene.shared_link = game_link(
            record, scene.game, reader=Reader.SPECTATOR if record.game.winner else Reader.FRIEND
        )
        if not (record.game.winner or self._coaching):
            name = self.session.profile.preferences.name
            scene.panel += [
                paragraph(aids_used(record), "small"),
                text_box(_("Your name"), GiveName(name), MAX_NAME_LENGTH),
                row(button(_("Invite someone else"), Invite())) if self._has_moved else row(),
            ]
        return scene

    def _show_own_turn(self, scene: Scene) -> None:
        super()._show_own_turn(scene)
        if self._has_moved:
            return
        if self._was_invited:
            scene.panel.append(paragraph(self._welcome()))
        elif not scene.game.moves:
            scene.panel += [
                row(self._send_button()),
                paragraph(_("You move first: now, or after sending it."), "small"),
            ]

    def _show_others_turn(self, scene: Scene) -> None:
        scene.state = "thinking"
        if self._was_invited and not self._has_moved:
            scene.status = self._welcome()
            scene.panel = [paragraph(_("Wait for the link with their move."))]
        else:
            scene.status = sentences(colour_text(self._person), _("Send the link, and open the one that comes back."))
            scene.panel = [row(self._send_button())]

    def _ways_on(self) -> list[Element]:
        if not moves_for(self._person, [self._record.head]):
            return super()._ways_on()
        share = Ending(self.session, self._kept).share()
        return [self._send_button(), button(_("Rematch"), Rematch()), button(_("Review"), OpenReview()), share]

    def _welcome(self) -> str:
        name, is_first = player(self._record, self._person.other), self._record.root.game.to_move is self._person
        first = _("You move first.") if is_first else _("{name} moves first.", name=name)
        return sentences(_("{name} invites you to a game.", name=name), colour_text(self._person), first)

    def _send_button(self) -> Element:
        record, link = self._record, game_link(self._record, self._node.game)
        if record.game.winner:
            label, words = _("Send the result"), sentences(_("A game of Mudcrack Y."), outcome(record, mine=False))
        elif self._was_invited or moves_for(self._person.other, record.head.line()):
            label, words = _("Send your move"), _("I have moved in our game of Y.")
        else:
            first = _("I move first.") if record.root.game.to_move is self._person else _("You move first.")
            words = sentences(_("Play Y with me!"), colour_text(self._person.other), first)
            label = _("Send your move") if self._has_moved else _("Send the invitation")
        return share_button(label, link, words, "primary", sends=SendLink())

"""Puts a mode's scene together with what is common to all modes, as the view."""

from mudcrack.app.controller import Controller, position_name
from mudcrack.app.keeping.safety import should_ask_to_persist
from mudcrack.app.keeping.storage import GAME, PLACE, PREFERENCES
from mudcrack.app.modes.play.controls import controls
from mudcrack.app.modes.play.offers import offer
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.protocol.commands import Dismiss, Retry, ShowDialog
from mudcrack.app.protocol.places import LessonPlace, PupilPlace, PuzzlePlace
from mudcrack.app.protocol.view import View
from mudcrack.app.ui.icons import icon_picture
from mudcrack.app.ui.widgets import button, icon_button, row
from mudcrack.app.ui.words import storage_warning
from mudcrack.board.layout import playable_layout
from mudcrack.game.link import board_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.rules import Colour
from mudcrack.language import _
from mudcrack.picture.faces import Mood, face
from mudcrack.picture.frame import view_box
from mudcrack.picture.ground import ground
from mudcrack.picture.legend import legend
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.position import board_layers

_PAGES = ("today", "puzzles")  # the dialogs that are a section of the navigation


def compose(controller: Controller) -> View:
    session, dialog, scene = controller.session, controller.dialog, whole_scene(controller)
    game, layout = scene.game, playable_layout(scene.game.board)
    names = session.profile.preferences.show_names
    layers = board_layers(game, scene.overlay, names, scene.open_cells, scene.advised)
    library, games = session.library, {session.kept, controller.mode.subject()}
    urgent = _urgent(controller, scene)
    return {
        "state": scene.state,
        "mode": controller.mode.place().tag,
        "topic": scene.topic,
        "section": _section(controller),
        "language": session.profile.preferences.language,
        "celebrates": scene.celebrates,
        "verdict": scene.verdict,
        "status": scene.status,
        "detail": scene.detail,
        "face": _face(scene, controller.mode.subject().record.person),
        "spoken": scene.spoken,
        "turn": game.winner or game.to_move,
        "bowed": bool(layout.bow),
        "ground": [element("svg", ground(layout), viewBox=view_box(layout))],
        "board": [element("svg", layers, viewBox=view_box(layout))],
        "left": scene.left,
        "right": scene.right,
        "panel": scene.panel,
        "legend": legend(game, scene.overlay),
        "aside": scene.aside,
        "switches": scene.switches,
        "notice": _notice_parts(urgent or _offer(controller, scene)),
        "urgent": bool(urgent),
        "warning": "" if session.storage.works else storage_warning(),
        "controls": controls(session),
        "dialog": dialog.name if dialog else "",
        "dialog_is_page": bool(dialog and dialog.name in _PAGES),
        "dialog_title": dialog.title() if dialog else "",
        "dialog_content": dialog.shown() if dialog else [],
        "seed": game.board.seed or "",
        "address": scene.link,
        "shared_link": scene.shared_link or scene.link,
        "board_link": board_link(game.board),
        "position": position_name(scene),
        "depends_on": [PLACE, PREFERENCES, *sorted(GAME + kept.id for kept in games)],
        "asks_persistence": _has_played(controller) and should_ask_to_persist(library),
    }


def whole_scene(controller: Controller) -> Scene:
    """The mode's scene, with what every mode has."""
    scene, cell = controller.mode.scene(), controller.selected
    profile = controller.session.profile
    scene.overlay.explains_badges = not (profile.progress.knows_the_game or profile.preferences.show_names)
    if controller.mode.connections_wanted():
        controller.connections.show(scene)
    if cell is not None and cell in scene.open_cells:
        scene.overlay.mark(Meaning.SELECTED, cell)
        scene.status, scene.detail = _("Tap it again to claim it."), ""
        if profile.preferences.show_names:
            scene.status = _("Tap {cell} again to claim it.", cell=scene.game.board.names[cell])
    return scene


def _section(controller: Controller) -> str:
    match controller.mode.place():
        case LessonPlace() | PupilPlace():
            return "learn"
        case PuzzlePlace():
            return "puzzles"
    return "friend" if controller.mode.subject().record.invitation else "play"


def _has_played(controller: Controller) -> bool:
    kept = controller.session.kept
    return kept.mine and bool(kept.record.game.winner)


def _face(scene: Scene, person: Colour | None) -> list[Element]:
    if not (opponent := scene.opponent):
        return []
    called = _("Friend") if opponent is Opponent.FRIEND else opponent.called
    label = _("Opponent: {name}", name=called)
    name = element("small", [element("span", called), icon_picture("chevron-down")])
    return [button([face(opponent, _mood(scene, person)), name], ShowDialog("opponents"), aria_label=label)]


def _mood(scene: Scene, person: Colour | None) -> Mood:
    if scene.game.winner:
        return "beaten" if scene.game.winner is person else "glad"
    return "thinking" if scene.state == "thinking" else "waiting"


def _urgent(controller: Controller, scene: Scene) -> Notice | None:
    """An answer to the last command comes before a fault."""
    engines, retry = controller.session.engines, (button(_("Try again"), Retry()),)
    if message := controller.message:
        return Notice(message.text, message.buttons, Dismiss())
    if scene.state == "failed" and scene.notice:
        return scene.notice
    if engines.fault:
        return Notice(_("The engine is not available: {cause}.", cause=engines.fault), retry)
    if fault := engines.fault_of(Opponent.TERRA):
        names = {"absent": Opponent.TERRA.called, "other": engines.advising.called}
        return Notice(_("{absent} cannot be loaded, so {other} advises instead: {cause}.", cause=fault, **names), retry)
    return None


def _offer(controller: Controller, scene: Scene) -> Notice | None:
    return scene.notice or (offer(controller.session) if scene.welcomes_offers else None)


def _notice_parts(notice: Notice | None) -> list[Element]:
    if not notice:
        return []
    closing = [icon_button(_("Dismiss"), notice.dismiss, "x", "quiet close")] if notice.dismiss else []
    return [element("p", notice.text, id="notice-text"), row(*notice.buttons), *closing]

"""Puts a mode's scene and the session's own parts together as the view."""

from mudcrack.app import dialogs
from mudcrack.app.controller import Controller
from mudcrack.app.engines import SPECIALIST
from mudcrack.app.keeping.storage import GAME, PLACE, PREFERENCES
from mudcrack.app.mode import Notice, Scene
from mudcrack.app.session import Session
from mudcrack.app.view import View
from mudcrack.app.widgets import button, command, row
from mudcrack.board.layout import playable_layout
from mudcrack.game.link import board_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import position_id
from mudcrack.picture.frame import view_box
from mudcrack.picture.ground import ground
from mudcrack.picture.markup import Element, element
from mudcrack.picture.position import position_layers
from mudcrack.picture.targets import target_layer

_NOT_KEPT = "This browser's storage is full or blocked, so your latest changes are not kept. Save your games to a file."


def compose(controller: Controller, scene: Scene) -> View:
    session, game = controller.session, scene.game
    layout, terms, preferences = playable_layout(game.board), session.terms, session.profile.preferences
    layers = [
        position_layers(game, scene.overlay, preferences.show_names),
        target_layer(game, scene.open_cells, scene.overlay.marks, scene.advised),
    ]
    studied = controller.mode.place().get("id")
    return {
        "state": scene.state,
        "mode": controller.mode.name,
        "celebrates": scene.celebrates,
        "status": scene.status,
        "spoken": scene.spoken,
        "turn": game.winner or game.to_move,
        "bowed": bool(layout.bow),
        "ground": [element("svg", ground(layout), viewBox=view_box(layout))],
        "board": [element("svg", layers, viewBox=view_box(layout))],
        "left": scene.left,
        "right": scene.right,
        "panel": scene.panel,
        "notice": _notice_parts(_notice(session, scene)),
        "warning": "" if session.storage.works else _NOT_KEPT,
        "controls": dialogs.controls(terms, preferences.strength),
        "options": dialogs.options(terms, preferences),
        "ladder": dialogs.ladder(session),
        "games": dialogs.games_list(session, bool(controller.deleted)) if controller.lists_games else [],
        "seed": game.board.seed or "",
        "address": scene.link,
        "board_link": board_link(game.board),
        "position": f"{scene.link} {position_id(game)}",
        "depends_on": [PLACE, PREFERENCES, *(GAME + game_id for game_id in (session.kept.id, studied) if game_id)],
        "has_games": session.kept.id in session.library,
    }


def _notice(session: Session, scene: Scene) -> Notice | None:
    """An answer to the last command comes first, then a fault, then an offer."""
    engines, retry = session.engines, (button("Try again", command("retry")),)
    if session.message:
        return Notice(session.message, (), command("dismiss"))
    if scene.state == "failed":
        return scene.notice
    if engines.fault:
        return Notice(f"The engine is not available: {engines.fault}.", retry)
    if fault := engines.downloads.faults.get(SPECIALIST):
        absent, stand_in = Opponent.TERRA.called, Opponent.GINNY.called
        return Notice(f"{absent} cannot be loaded, so {stand_in} advises instead: {fault}.", retry)
    return scene.notice


def _notice_parts(notice: Notice | None) -> list[Element]:
    if not notice:
        return []
    closing = [button("\u00d7", notice.dismiss, "quiet close", aria_label="Dismiss")] if notice.dismiss else []
    return [element("p", notice.text, id="notice-text"), row(*notice.buttons), *closing]

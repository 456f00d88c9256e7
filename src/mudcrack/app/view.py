"""Everything that the page shows, as one value that can be sent as JSON."""

from mudcrack.app.lesson import Lesson
from mudcrack.app.parts import Notice, Scene, button
from mudcrack.app.review import Review
from mudcrack.app.session import Session
from mudcrack.app.shelf import Entry
from mudcrack.app.words import counted
from mudcrack.game.link import board_link, game_link
from mudcrack.picture.position import VIEW_BOX, position_layers
from mudcrack.picture.svg import element
from mudcrack.picture.targets import target_layer


def view(session: Session, message: str, network_ready: bool, network_fault: str) -> dict[str, object]:
    """`message` is about the last command. A network that has failed stops the game only on Ginny's turn."""
    table, scene, settings = session.table, session.scene(), session.settings
    record, playing = table.shown, not session.aside
    waiting = playing and table.ginny_to_move
    state = (
        "thinking" if waiting else "over" if record.game.winner and not isinstance(session.aside, Lesson) else "yours"
    )

    notice: Notice | None = {"text": message, "buttons": []} if message else session.offer()
    if network_fault and waiting:
        state, scene.status = "failed", f"Ginny cannot move: {network_fault}."
    elif waiting and not network_ready:
        scene.status = scene.status.replace("is thinking", "is still loading")
    if network_fault and not message:
        text = "Your game is safe." if waiting else f"Ginny is not available: {network_fault}."
        notice = {"text": text, "buttons": [button("Try again", "retry")]}

    games = [_listing(key, entry, key == session.key) for key, entry in session.shelf.games().items() if entry.begun]
    return {
        "state": state,
        "mode": "game" if playing else "review" if isinstance(session.aside, Review) else "lesson",
        "status": scene.status,
        "turn": scene.game.winner or scene.game.to_move,
        "board": _board(scene, settings.show_names),
        "panel": scene.panel,
        "notice": notice,
        "seed": record.game.board.seed or "",
        "address": board_link(record.game.board) if record.game.board.seed else "",
        "links": {"board": board_link(record.game.board), "game": game_link(record)},
        "hinting": bool(session.hint),
        "can": {
            "undo": playing and bool(table.undone()),
            "redo": playing and bool(table.redone()),
            "hint": session.can_hint,
            "review": playing and bool(record.game.winner),
        },
        # The controls tell the truth about this game, which a link may have set up differently.
        "settings": vars(settings) | {"colour": record.person, "two_people": not record.person},
        "games": games,
    }


def _board(scene: Scene, names: bool) -> object:
    layers = element("g", position_layers(scene.game, scene.marks, names), aria_hidden="true")
    return element("svg", [layers, target_layer(scene.game, set(scene.moves_by_cell()), scene.notes)], viewBox=VIEW_BOX)


def _listing(key: str, entry: Entry, current: bool) -> dict[str, object]:
    detail = f"{f'Board {entry.seed}' if entry.seed else 'Your own board'}, {counted(len(entry.moves), 'move')}"
    title = entry.outcome or ("In play." if current else "Unfinished.")
    return {"title": title, "detail": detail, "time": entry.time, "command": {"do": "reopen", "key": key}}

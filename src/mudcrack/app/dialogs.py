"""The controls, the menu's options, the ladder of opponents and the list of games, as elements."""

from datetime import date
from functools import lru_cache

from mudcrack.app.keeping.profile import Preferences
from mudcrack.app.offers import suggested_opponent
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.widgets import button, checkbox, command, opener, paragraph, row, select
from mudcrack.app.words import counted
from mudcrack.board.seeds import BENT, REGULAR, SIZES
from mudcrack.engine.budget import STRENGTHS
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.game.rules import HANDICAPS, Colour
from mudcrack.picture.markup import Element, element
from mudcrack.picture.thumbnail import thumbnail

_CHARACTERS = dict(
    zip(
        ENGINES,
        (
            "Overlooks nearly everything",
            "Overlooks most good cells",
            "May take your first cell",
            "Punishes loose play",
            "Seldom misses a good cell",
            "Searches; learnt on the honeycomb",
            "Searches; learnt on cracked boards",
        ),
        strict=True,
    )
)


@lru_cache(maxsize=1)
def controls(terms: Terms, strength: int) -> list[Element]:
    radios = []
    for colour in Colour:
        radio = element(
            "input",
            type="radio",
            name="colour",
            value=colour,
            data_setting="colour",
            data_checked=colour is terms.person,
        )
        radios.append(element("label", [radio, element("span", colour.title())]))
    colours = element("div", radios, role="radiogroup", aria_labelledby="you-play", class_="segments")
    slider = element(
        "input",
        id="strength",
        type="range",
        min=STRENGTHS[0],
        max=STRENGTHS[-1],
        data_value=strength,
        data_setting="strength",
        aria_describedby="search",
        disabled=bool(terms.person) and terms.opponent in LEVELS,
    )
    number = element("span", str(strength), id="strength-number", aria_hidden="true")
    against = terms.opponent.called if terms.person else "two people"
    return [
        row(element("span", "You play", id="you-play", class_="caption"), colours, style="you"),
        button("New game", command("new-game"), "primary"),
        row(element("label", "Strength", for_="strength", class_="caption"), slider, number, style="strength"),
        opener(f"Opponent: {against}", "opponents", "quiet opponent"),
    ]


@lru_cache(maxsize=1)
def options(terms: Terms, preferences: Preferences) -> list[Element]:
    sizes: dict[object, str] = {"": "This board"} if terms.has_one_board else {}
    handicaps: dict[object, str] = {cells: counted(cells, "cell") if cells else "None" for cells in HANDICAPS}
    return [
        checkbox("Two people at this screen", "two_people", not terms.person),
        select("Board size", "size", sizes | {size: str(size) for size in SIZES}, "" if sizes else terms.size),
        checkbox("Regular honeycomb", REGULAR, terms.shape == REGULAR),
        checkbox("Bent board", BENT, terms.shape == BENT),
        select("Head start", "head_start", handicaps, terms.handicap),
        checkbox("Show cell names", "show_names", preferences.show_names),
        checkbox("Tap twice to claim", "confirm_taps", preferences.confirm_taps),
        checkbox("Sounds", "sounds", preferences.sounds),
    ]


def ladder(session: Session) -> list[Element]:
    """The gentlest first."""
    progress, terms, suggested = session.profile.progress, session.terms, suggested_opponent(session)
    current = terms.person and terms.opponent
    return [
        _rung(rung, progress.wins.get(rung, 0), progress.losses.get(rung, 0), rung is suggested, rung is current)
        for rung in ENGINES
    ]


@lru_cache(maxsize=32)
def _rung(opponent: Opponent, won: int, lost: int, suggested: bool, current: bool) -> Element:
    facts = [f"won {won}, lost {lost}"] if won or lost else []
    facts += ["suggested"] if suggested else []
    parts = [
        element("b", opponent.called),
        element("i", f" {' · '.join(facts)}" if facts else ""),
        element("small", " " + _CHARACTERS[opponent]),
    ]
    return button(parts, command("challenge", opponent=opponent), aria_current="true" if current else None)


def games_list(session: Session, deleted: bool) -> list[Element]:
    library = session.library
    entries, notes = library.entries(), []
    if not session.storage.works:
        notes.append(
            paragraph("Storage is full or blocked: recent changes will go with this tab. Save them all to a file.")
        )
    if unreadable := len(library.ids()) - len(entries):
        notes.append(paragraph(f"{counted(unreadable, 'stored game')} cannot be read. Nothing has been deleted."))
    if deleted:
        notes.append(
            row(paragraph("The game is deleted."), button("Bring it back", command("undelete")), style="row undelete")
        )
    if not entries:
        notes.append(paragraph("Games that you begin or open are kept here.", "small"))
    listed = [
        _listing(game_id, entry.title, entry.detail, entry.changed, entry.sketch) for game_id, entry in entries.items()
    ]
    return [element("div", notes, role="status"), element("ul", listed)]


@lru_cache(maxsize=4096)
def _listing(game_id: str, title: str, detail: str, changed: int, sketch: str) -> Element:
    day = date.fromtimestamp(changed / 1000)
    text = element("span", [element("b", title), element("small", f" {detail}, {day.day} {day:%b %Y}")])
    opening = button([thumbnail(sketch), text], command("reopen", id=game_id), data_game=game_id)
    deleting = button(
        "\u00d7", command("delete-game", id=game_id), "quiet close", aria_label="Delete this game", data_stays=True
    )
    return element("li", [opening, deleting])

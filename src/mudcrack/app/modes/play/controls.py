"""The controls under the board."""

from mudcrack.app.protocol.commands import ChangeTerms, NewGame, Prefer
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.widgets import button, encoded, field, row
from mudcrack.app.ui.words import colour_name
from mudcrack.engine.budget import STRENGTHS, thinking_seconds
from mudcrack.game.opponents import LEVELS
from mudcrack.game.rules import Colour
from mudcrack.language import _
from mudcrack.picture.markup import Element, element


def controls(session: Session) -> list[Element]:
    terms = session.terms
    return [
        row(element("span", _("You play"), id="you-play", class_="caption"), _colours(terms), style="you"),
        button(_("New game"), NewGame()),
        row(*(_strength(session.profile.preferences.strength) if _searches(terms) else ()), style="strength"),
    ]


def search_line(session: Session) -> str:
    terms = session.terms
    if _searches(terms):
        return session.speedometer.line(thinking_seconds(session.profile.preferences.strength))
    return f"{terms.opponent.called} · {_(terms.opponent.character)}" if terms.has_engine else ""


def _searches(terms: Terms) -> bool:
    return terms.has_engine and terms.opponent not in LEVELS


def _colours(terms: Terms) -> Element:
    radios = []
    for colour in Colour:
        choice = {"value": colour, "data_sets": encoded(ChangeTerms("colour", colour))}
        radio = element("input", type="radio", name="colour", data_checked=colour is terms.person, **choice)
        radios.append(element("label", [radio, element("span", colour_name(colour))]))
    return element("div", radios, role="radiogroup", aria_labelledby="you-play", class_="segments")


def _strength(strength: int) -> list[Element]:
    limits = {"min": STRENGTHS[0], "max": STRENGTHS[-1]}
    return [
        element("label", _("Strength"), for_="strength", class_="caption"),
        field(
            "input", Prefer("strength", strength), "", id="strength", type="range", aria_describedby="search", **limits
        ),
        element("span", str(strength), id="strength-number", aria_hidden="true"),
    ]

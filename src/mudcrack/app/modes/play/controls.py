"""The controls under the board, and the ladder of opponents."""

from mudcrack.app.keeping.person import Progress
from mudcrack.app.modes.play.offers import suggested_opponent
from mudcrack.app.protocol.commands import Challenge, ChangeTerms, NewGame, Prefer
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.widgets import button, encoded, entry, field, row
from mudcrack.app.ui.words import colour_name
from mudcrack.engine.budget import STRENGTHS, thinking_seconds
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.game.rules import Colour
from mudcrack.language import _
from mudcrack.picture.faces import face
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
    return _(terms.opponent.character) if terms.has_engine else ""


def ladder(session: Session) -> list[Element]:
    """The gentlest first."""
    terms, suggested, rungs = session.terms, suggested_opponent(session), []
    for opponent in ENGINES:
        facts = [score_text(session.profile.progress, opponent), _("suggested") if opponent is suggested else ""]
        current = bool(terms.person) and terms.opponent is opponent
        score = " · ".join(filter(None, facts))
        rungs.append(
            entry(
                opponent.called,
                _(opponent.character),
                Challenge(opponent),
                score,
                picture=face(opponent),
                current=current,
            )
        )
    return rungs


def score_text(progress: Progress, opponent: Opponent) -> str:
    won, aided, lost = (counts.get(opponent, 0) for counts in (progress.wins, progress.aided_wins, progress.losses))
    if aided:
        return _("won {won} ({aided} aided), lost {lost}", won=won, aided=aided, lost=lost)
    return _("won {won}, lost {lost}", won=won, lost=lost) if won or lost else ""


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

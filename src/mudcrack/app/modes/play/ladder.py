"""The ladder of opponents: who is beaten, and who is next."""

from functools import lru_cache

from mudcrack.app.keeping.results import career_of, suggested_opponent
from mudcrack.app.protocol.commands import Challenge
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import Step, beads, entry
from mudcrack.app.ui.words import listed
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.language import _, pgettext, sentences
from mudcrack.picture.faces import face
from mudcrack.picture.markup import Element
from mudcrack.progress.results import Score


def ladder(session: Session) -> list[Element]:
    """The gentlest first. Each starts a game."""
    terms, beaten, suggested = session.terms, career_of(session.profile).beaten, suggested_opponent(session.profile)
    current = terms.opponent if terms.has_engine else None
    standings = dict.fromkeys(beaten, pgettext("opponent", "Beaten")) | {suggested: pgettext("opponent", "Next")}
    return [_rung(one, _(one.character), standings.get(one, ""), one in beaten, one is current) for one in ENGINES]


@lru_cache(maxsize=2 * len(ENGINES))  # the ladder is beside every move
def _rung(opponent: Opponent, character: str, standing: str, is_beaten: bool, is_current: bool) -> Element:
    picture = face(opponent, "beaten" if is_beaten else "waiting")
    game = Challenge(opponent)
    return entry(opponent.called, character, game, standing, picture=picture, done=is_beaten, current=is_current)


def faces_in_a_row(beaten: list[Opponent], following: Opponent) -> Element:
    """The ladder at a glance."""

    def step(opponent: Opponent) -> Step:
        return "done" if opponent in beaten else "current" if opponent is following else ""

    said = _("Beaten: {names}.", names=listed([opponent.called for opponent in beaten])) if beaten else ""
    return beads(
        [(face(opponent, "beaten" if opponent in beaten else "waiting"), step(opponent)) for opponent in ENGINES],
        sentences(said, _("Next: {name}.", name=following.called)),
    )


def score_text(score: Score) -> str:
    if score.aided_wins:
        return _(
            "Won {won} ({aided} with help), lost {lost}", won=score.wins, aided=score.aided_wins, lost=score.losses
        )
    return _("Won {won}, lost {lost}", won=score.wins, lost=score.losses) if score.wins or score.losses else ""

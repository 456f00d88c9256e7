"""What a finished game adds to the person's record."""

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.summary import Summary
from mudcrack.engine.budget import USUAL_STRENGTH
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.game.opponents import ENGINES
from mudcrack.game.record import Aid
from mudcrack.progress.results import Result, scores

RESULT = "result"


def count_result(profile: Profile, kept: KeptGame) -> None:
    results = profile.facts(RESULT, Result)
    result = _result(Summary.of(kept.study), kept.changed, profile.preferences.strength)
    if result and kept.mine and kept.id not in results:
        results.add(kept.id, result)
        profile.count_result(result.opponent, result.won, result.aided)


def gather_results(library: Library, profile: Profile) -> Thinking[None]:
    """From games that an earlier release or another device kept. The running counts are raised to match."""
    results = profile.facts(RESULT, Result)
    for game_id in library.ids():
        yield Pause.TIME
        entry = None if game_id in results else library.entry(game_id)
        if entry and entry.finished and entry.mine and not entry.is_study:
            summary = library.summary(game_id)
            if summary and (result := _result(summary, entry.changed, USUAL_STRENGTH)):
                results.add(game_id, result)
    known = scores(results.all().values(), profile.progress.wins, profile.progress.losses)
    for name in ("wins", "aided_wins", "losses"):
        counts = {opponent: getattr(score, name) for opponent, score in known.items() if getattr(score, name)}
        profile.advance(**{name: getattr(profile.progress, name) | counts})


def _result(game: Summary, time: int, strength: int) -> Result | None:
    """A game that was set up, or that has had moves taken back, is left out."""
    if game.set_up or Aid.UNDO in game.aids or not game.person or game.opponent not in ENGINES:
        return None
    return Result(time, game.opponent, game.winner is game.person, bool(game.aids or game.head_start), strength)

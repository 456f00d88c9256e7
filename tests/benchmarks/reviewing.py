"""Whether a review names real mistakes and gives reasons, and whether a search twenty times as long agrees."""

from collections import Counter
from itertools import count, islice
from random import Random

from benchmarks.rig import OURS, RELEASE, REVIEWED, ratio
from mudcrack import Engine, Game, Limit, Record, open_board
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.mistakes import explained
from mudcrack.coach.review import Review
from mudcrack.coach.verdict import SIMULATIONS, Verdict
from mudcrack.engine.budget import Budget
from mudcrack.engine.native import native_network
from mudcrack.engine.players.novices import novice_move
from mudcrack.engine.thinking import finish
from mudcrack.game.opponents import Opponent
from mudcrack.game.rules import Colour

FIRST_SEED = 820_000  # nothing was tuned on these boards
LOSSES = [("novice", f"level{level}", 15) for level in range(2, 6)] + [("level5", "ginny", 20)]
GINNYS_LIMIT = Limit(150)
LONGER = 20


def targets(rig):
    records = (
        (loser, record)
        for index, (loser, winner, games) in enumerate(LOSSES)
        for record in islice(losses(loser, winner, FIRST_SEED + 1000 * index), games)
    )
    yield from report(sum((measured(record, loser == "novice") for loser, record in records), Counter()))


def report(tally):
    def share(part, whole):
        return f"{tally[part]} of {tally[whole]}"

    yield f"Games with a mistake shown after the loser's first move: {share('shown', 'games')}"
    yield f"The novice's shown mistakes that have a checked reason: {share('reasons', 'novice mistakes')}"
    yield f"The novice's shown mistakes that have a reason when the two moves are exchanged: {share('novice exchanged', 'novice mistakes')}"  # noqa: E501
    yield f"All shown mistakes that have a reason when the two moves are exchanged: {share('exchanged', 'mistakes')}"
    yield f"Shown mistakes with a reason, or a punishment of two moves or more: {share('explained', 'mistakes')}"
    yield f"Better is better, by the longer search: {share('better', 'decided')}"
    yield f"Where it proves that both moves lose, the win after the better one needs as many cells or more: {share('as stubborn', 'both lose')}; more: {tally['more stubborn']}"  # noqa: E501
    yield f"The first mistake shown is among the longer search's three: {share('steady', 'with a first')}"


def losses(loser, winner, first_seed):
    """From a random first move, with the loser as each colour in turn."""
    for seed in count(first_seed):
        rng, colour, game = Random(seed), list(Colour)[seed % 2], Game(open_board(seed))
        game = game.play(rng.choice(game.legal_moves()))
        person = None if loser == "novice" else Engine(loser, random_seed=seed)
        opponent = Engine(winner, random_seed=seed)
        while not game.winner:
            if game.to_move is not colour:
                game = game.play(opponent.choose(game, GINNYS_LIMIT))
            else:
                game = game.play(person.choose(game) if person else game.board.names[novice_move(game.position, rng)])
        if game.winner is not colour:
            record = Record.of(game)
            record.person, record.opponent = colour, Opponent(winner)
            yield record


def longer():
    return Budget(LONGER * SIMULATIONS)


def measured(record, is_novice):
    board, network = record.setup.board, native_network(Opponent.TERRA)
    review = Review(record, record.person, Adviser(board, network))
    finish(review.think())
    shown = review.mistakes
    exchanged = sum(has_a_reason_exchanged(review.adviser, mistake) for mistake in shown)
    tally = Counter(games=1, shown=any(mistake.ply >= 2 for mistake in shown))
    tally.update(mistakes=len(shown), exchanged=exchanged)
    tally.update(explained=sum(bool(mistake.fault) or len(mistake.follows) >= 2 for mistake in shown))
    if is_novice:
        tally["novice exchanged"] = exchanged
        tally.update({"novice mistakes": len(shown), "reasons": sum(bool(mistake.fault) for mistake in shown)})
    if not shown:
        return tally

    judge = Adviser(board, network)
    second = Review(record, record.person, judge, longer)
    for _ in second.choose_mistakes():  # its list only grows, so it can stop once it agrees
        if any(mistake.ply == shown[0].ply for mistake in second.mistakes):
            break
    tally.update({"with a first": 1, "steady": any(mistake.ply == shown[0].ply for mistake in second.mistakes)})
    for mistake in shown:
        tally.update(compared(judge, mistake.game, mistake.better[0].move, mistake.played.move))
    return tally


def has_a_reason_exchanged(adviser, mistake):
    """With the better move put as the mistake, and the mistake as the better move."""
    return bool(finish(explained(adviser, mistake.game, Verdict(mistake.better[0], (mistake.played,)))).fault)


def compared(judge, game, better, played):
    """Two proven losses are told apart by the solver alone: the review ranks them by the network."""
    opinions = [finish(judge.examine(game.play(move), longer())) for move in (better, played)]
    ranks = [(opinion.result_for(game.to_move), opinion.margin_for(game.to_move)) for opinion in opinions]
    if ranks[0][0] == ranks[1][0] == -1:
        needs = [len(finish(judge.analyst.solve(game.play(move), longer())).cells) for move in (better, played)]
        return {"both lose": 1, "as stubborn": needs[0] >= needs[1], "more stubborn": needs[0] > needs[1]}
    return {"decided": 1, "better": ranks[0][0] > ranks[1][0] or (ranks[0] > ranks[1] and not ranks[0][0])}


def in_the_page(rig):
    """After a loss of about 25 moves, with the adviser still to be loaded."""
    games = (record for record in losses("novice", "level4", FIRST_SEED) if 24 <= len(record.game.moves) <= 26)
    times = {OURS: [], RELEASE: []}
    for record in islice(games, 5):
        game = record.game
        for site, shown in REVIEWED.items():
            with rig.game(5, site) as page:
                page.evaluate(
                    "probes.open", [game.board.seed, f"you={record.person}&vs=level4&moves={','.join(game.moves)}"]
                )
                times[site].append(page.evaluate("probes.review", shown))
    yield ratio("From Review to the first moment", *times.values(), "release", "ms")

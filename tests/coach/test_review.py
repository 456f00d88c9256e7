import json
from random import Random

import pytest
from support.commands import output
from support.games import brute_force, played_at_random, shipped_network

from mudcrack import Game, Record, open_board
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.ideas import Reason
from mudcrack.coach.mistakes import find_mistake
from mudcrack.coach.review import Review
from mudcrack.coach.wording import story_of
from mudcrack.engine.thinking import finish
from mudcrack.game.rules import Colour, Setup


def adviser_for(game):
    return Adviser(game.board, shipped_network("specialist"))


@pytest.mark.parametrize("seed", range(10))
def test_by_brute_force_the_losing_move_is_shown_and_each_better_move_is_no_worse(seed):
    rng, board, plies = Random(seed), open_board(f"5:{seed}"), brute_force()
    stones = rng.sample(range(len(board)), 4)  # from an empty board, brute force is slow
    game = played_at_random(Setup(board, frozenset(stones[:2]), frozenset(stones[2:])).start(), rng)
    loser = game.winner.other

    def is_won(state):
        return state.winner is loser if state.winner else (plies(state.position) % 2 == 1) == (state.to_move is loser)

    review = Review(Record.of(game), loser, adviser_for(game))
    finish(review.choose_mistakes())
    last_won = [ply for ply in range(len(game.moves)) if is_won(game.at(ply))][-1:]
    assert set(last_won) <= {mistake.ply for mistake in review.mistakes}
    assert len(review.mistakes) <= 3
    for mistake in review.mistakes:
        played = is_won(mistake.game.play(mistake.played.move))
        assert all(is_won(mistake.game.play(choice.move)) >= played for choice in mistake.better)
        assert not mistake.threw_away_a_win or (is_won(mistake.game), played) == (True, False)


@pytest.mark.parametrize(
    ("seed", "black", "white", "played", "reason"),
    [
        ("6:688", "a4 e6 f6", "b3 a5 c4", "b5", "missed-win"),
        ("6:623", "e6", "b2 b4", "c6", "missed-cut"),
        ("7:676", "e6 f6", "c4 b5 a6", "b3", "outside-must-play"),
        ("6:53", "b5 d5 c6", "c5 e5 a5", "a6", "already-safe"),
        ("6:623", "b2 b3 d6", "a5 b5 c6 c3", "a2", "unanswered-intrusion"),
        ("6:988", "a1 b4 f6", "d4 b6 c5", "a4", "left-open"),
        ("6:213", "a4 a5 f6", "a2 d6 b4", "b3", "short-step"),
        ("6:231", "d5", "a2 c6", "c5", "double-threat"),
        ("7:284", "d5", "e7 c5", "a4", "close-block"),
        ("6:197", "d4", "c5 b5", "c3", "failed-ladder"),
        ("6:512", "a1 c5 d5 c6", "b5 a6 f6 e6", "a5", "dead-cell"),
        ("6:800", "c3 d5 b6 e6", "a1 b5 c6 c5", "b2", "rim"),
    ],
)
def test_each_kind_of_mistake_is_named(seed, black, white, played, reason):
    board = open_board(seed)
    owners = {
        board.cell(name): colour for colour, names in zip(Colour, (black, white), strict=True) for name in names.split()
    }
    *_, last = white.split()
    del owners[board.cell(last)]
    game = Game(board).edited(owners, Colour.WHITE).play(last)
    mistake = finish(find_mistake(adviser_for(game), game, played))
    assert mistake.reason is Reason(reason)
    assert mistake.better[0].move in story_of(mistake)


@pytest.mark.parametrize(("moves", "played"), [([], "d7"), (["d7"], "a1"), (["a1"], "swap")])
def test_the_pie_rule_misjudged_is_named(moves, played):
    game = Game(open_board("regular")).play_all(moves)
    assert finish(find_mistake(adviser_for(game), game, played)).reason is Reason.OPENING


def test_the_command_gives_what_the_page_shows():
    link = "on=6:31&you=black&vs=level1&moves=a1,a3,a2,b5,b2,b6,b3,e6,c3,b4,a4,a5,c4,d6,d4,c6,c5,e5"
    first, *_ = json.loads(output("review", link, "--json"))["mistakes"]
    assert (first["ply"], first["played"], sorted(first["better"])) == (14, "d4", ["c6", "e5", "f6"])

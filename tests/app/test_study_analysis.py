import json
from random import Random

import pytest
from support.games import brute_force, played_at_random
from support.tab import Tab, lines

from mudcrack import Game, Record, open_board
from mudcrack.game.link import game_link
from mudcrack.picture.overlay import Meaning

PROVEN = "on=5:regular&you=both&black=b4&turn=white&view=study"


def studying(link):
    tab = Tab(link).send("open-study")
    tab.seconds_a_batch = 1.0
    return tab


def judged(tab):
    return tab.until(lambda: "chances are" in tab.status)


def test_the_best_cells_and_their_chances_are_on_the_board_and_each_line_can_be_previewed():
    tab = judged(studying("seed=1&you=both&moves=a1,d7"))
    overlay = tab.scene.overlay
    previews = [
        (button["data-previews"], button) for _, button, _ in tab.elements("panel") if "data-previews" in button
    ]
    first_moves = [overlay.previews[int(index)][0] for index, _ in previews]
    assert first_moves == [json.loads(button["data-command"])["move"] for _, button in previews]
    assert first_moves == [tab.game.board.names[cell] for cell in overlay.chances]
    assert overlay.cells(Meaning.BEST) == {max(overlay.chances, key=overlay.chances.get)}
    assert "Searched by Terra for" in tab.text("panel")


def test_the_search_ends_is_kept_and_can_be_switched_off():
    tab = studying("seed=1&you=both&moves=a1,d7").settle()
    status, spent = tab.status, tab.evaluated
    tab.press("Back").requests.clear()
    assert tab.press("Forward").settle().status == status
    assert tab.evaluated == spent
    assert not tab.set(evaluation=False).claim("c5").settle().scene.overlay.chances
    assert tab.evaluated == spent


def test_chances_stay_one_colours_whoever_is_to_move():
    tab = judged(studying("on=10:regular&you=both&black=a1,a10&white=d7&turn=white"))
    assert "White to move. Black's chances are 1%" in tab.status
    assert "Black to move. Black's chances are 1%" in judged(tab.claim("c5")).status
    assert "White's chances are 99%" in tab.press("Black's chances").status
    assert "White's chances" in judged(tab.reloaded()).status


def test_head_start_cells_are_judged_for_the_one_who_places_them():
    assert "White's chances are 9" in judged(studying("seed=7:regular&you=white&head=white:3&moves=c5")).status


@pytest.mark.parametrize("moves", ["", "&moves=d7", "&moves=a1,d7,e6"])
def test_the_map_has_every_empty_cell_and_a_move_does_not_wait_for_it(moves):
    tab = studying(f"seed=1&you=both{moves}").press("Every cell")
    assert tab.claim("c5").game.moves[-1] == "c5"
    chances = tab.press("Back").until(lambda: tab.scene.overlay.chance_map).scene.overlay.chance_map
    assert chances.keys() == set(range(55)) - tab.game.owners().keys()
    assert chances[tab.game.board.cell("j10")] < max(chances.values())
    assert tab.evaluated < 150


def test_mistakes_are_marked_in_the_list_and_can_be_gone_through():
    tab = studying("on=5:regular&you=both&moves=a1,b3,e5,b4,a2").send("go-to-ply", ply=0).settle()
    assert "1. a1: mistake" in dict(tab.buttons())
    assert "The next move is a mistake." in tab.press("Last move").press("Next mistake").status
    assert tab.scene.overlay.cells(Meaning.MISTAKE) == {tab.game.board.cell("a1")}
    assert "The last move was a mistake." in tab.press("Forward").status


@pytest.mark.parametrize("seed", range(2))
def test_only_what_brute_force_confirms_is_called_proven(seed):
    game, plies = played_at_random(Game(open_board(f"5:{seed}")), Random(seed)), brute_force()
    tab, proven = studying(game_link(Record.of(game))), 0
    for ply in reversed(range(3, len(game.moves))):
        here = game.at(ply)
        if "wins by force" in tab.send("go-to-ply", ply=ply).settle().status:
            winner = here.to_move if plies(here.position) % 2 else here.to_move.other
            assert f"{winner.title()} wins by force" in tab.status
            proven += 1
    assert proven


def test_a_proof_beats_every_first_defence_and_leaves_the_study_as_it_was():
    tab, rng = Tab(PROVEN).settle(), Random(0)
    assert "Black wins by force, whatever White does." in tab.status
    assert not tab.scene.overlay.meanings
    for cell in tab.press("Play against the proof").game.legal_moves():
        tab.claim(cell)
        while not tab.game.winner:
            tab.claim(rng.choice(tab.game.legal_moves()))
        assert tab.game.winner == "black"
        tab.press("Start again")
    assert lines(tab.press("Done")) == [""]


def test_a_defence_outlasts_a_reload_and_can_be_kept():
    tab = Tab(PROVEN).settle().press("Play against the proof").claim("c4").reloaded()
    played = tab.claim(tab.game.legal_moves()[0]).game.moves
    assert len(played) == 4
    highlighted = tab.send("show-carrier", value=True).scene.overlay.cells(Meaning.REGION)
    assert highlighted
    assert not highlighted & tab.game.owners().keys()
    assert lines(tab.press("Keep this line")) == [" ".join(played)]


def test_a_finished_game_leads_to_the_losers_worst_mistake():
    tab = studying("on=5:regular&you=both&moves=b3,swap,a1,b4,a2,a3,e5,b5,d5,c3").settle()
    assert tab.game.winner == "white"
    assert tab.press("The loser's worst mistake: move 1").game.moves == ()

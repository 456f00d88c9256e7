"""Nothing is merged by guess."""

import json
import re

import pytest
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import DAY, Device, Tab, lines

from mudcrack import read_game, write_game
from mudcrack.board import seeds
from mudcrack.files import packed
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.sources import read_games

LATER = "You have a later version"


def elsewhere(link="", seed=1):
    return Tab(link, Device(seed=seed), workers=0)


def writing(title="Homework", seed=9):
    return elsewhere("seed=5:regular&you=both", seed).send("open-study").claim("b3").send("name-study", value=title)


def say(tab, text):
    return tab.send("comment", path=list(tab.game.moves), value=text)


def link_of(tab):
    return "#study=" + packed(tab.saved("game"))


def chapters(tab):
    return [[node.comment or node.move for node in it.root.mainline()] for it in read_games(tab.saved("game")).chapters]


def with_three_chapters():
    tab = writing()
    for cell in ("c4", "d5"):
        tab.send("add-chapter", start="board").claim(cell)
    return tab


def test_a_corrected_study_replaces_the_one_that_was_sent_and_that_one_changes_nothing():
    teacher = say(writing(), "Old")
    first = link_of(teacher)
    second = link_of(say(teacher, "New ").send("name-study", value="Homework "))
    pupil = elsewhere(first).open_link(second)
    for tab in (pupil, teacher):
        assert tab.open_link(first).notice.startswith(LATER)
        assert chapters(tab) == [["New "]]
        assert len(tab.listed()) == 1


def test_a_deleted_chapter_does_not_come_back_with_an_earlier_copy():
    tab = with_three_chapters()
    sent = link_of(tab)
    assert chapters(tab.send("delete-chapter").open_link(sent)) == [["b3"], ["c4"]]


def test_a_deleted_line_does_not_come_back_with_an_earlier_address():
    tab = writing().claim("c4")
    address = tab.view["address"]
    assert tab.send("delete-line").open_link(address).notice.startswith(LATER)
    assert (lines(tab), len(tab.listed())) == (["b3"], 1)


def test_looking_back_into_a_file_does_not_make_it_another():
    file = "(;GM[11]SZ[5];B[a1];W[b2])"
    assert len(elsewhere().open_file("a.sgf", file).press("Undo").open_file("a.sgf", file).listed()) == 1


def test_two_studies_of_one_name_and_board_are_two():
    assert len(elsewhere(link_of(writing())).open_link(link_of(writing(seed=8))).listed()) == 2


@pytest.mark.parametrize(
    "other", ["(;GM[11]SZ[5]GN[Round 1]PB[Cy];B[a1])", "(;GM[11]SZ[5]GN[Round 1]PB[Al];B[a1];W[b2])"]
)
def test_a_file_from_elsewhere_is_only_what_it_equals(other):
    first = "(;GM[11]SZ[5]GN[Round 1]PB[Al];B[a1])"
    tab = elsewhere().open_file("a.sgf", first).open_file("b.sgf", first.replace(";B", "\r\n;B"))
    assert len(tab.listed()) == 1
    assert len(tab.open_file("c.sgf", other).listed()) == 2


def test_a_file_that_another_program_has_changed_is_another_thing():
    tab = with_three_chapters()
    saved = tab.saved("game")
    assert len(tab.open_file("a.sgf", write_study(read_games(saved)).replace("\n", "\r\n")).listed()) == 1
    assert len(tab.open_file("a.sgf", write_game(read_game(saved))).listed()) == 2
    assert len(tab.open_file("a.sgf", saved.replace("B[c4]", "B[a4]")).listed()) == 3


def test_ones_own_backup_leaves_chapters_in_their_new_order():
    tab = with_three_chapters()
    backup = tab.saved("all")
    tab.send("move-chapter", by=-1).send("move-chapter", by=-1).restore(backup)
    assert chapters(tab) == [["d5"], ["b3"], ["c4"]]


def test_a_backup_brings_what_was_changed_on_another_device():
    first = writing()
    second = elsewhere().restore(first.saved("all")).show("games").press("Study: Homework")
    second.send("name-study", value="Week 2").send("set-exercise", value="line")
    assert first.restore(second.saved("all")).notice.startswith("Restored 1 game.")
    assert first.saved("game") == second.saved("game")


def test_two_tabs_that_change_different_chapters_keep_both_changes():
    first = writing()
    second = Tab(first.view["address"], first.device, workers=0)
    first.send("add-chapter", start="board").send("claim", cell="c4")
    say(second.send("step", by=1), "Mine")
    first.settle(), second.settle(), first.settle()
    assert chapters(first) == chapters(second) == [["Mine"], ["c4"]]
    assert not first.notice


def test_a_tab_stays_in_its_chapter_when_another_moves_it():
    first = with_three_chapters()
    second = Tab(first.view["address"], first.device, workers=0)
    first.send("move-chapter", by=-1)
    assert second.settle().game.moves == ("d5",)


def test_what_a_pupil_has_changed_in_your_study_is_told_of_and_can_be_undone():
    teacher = say(writing(), "Mine")
    pupil = elsewhere(link_of(teacher)).send("open-study").send("step", by=1).send("delete-line")
    assert "has changed your study" in teacher.open_link(link_of(pupil)).notice
    assert chapters(teacher.press("Undo")) == [["Mine"]]


def test_two_wordings_of_one_chapter_are_both_kept_and_the_person_is_told():
    first = writing()
    second = elsewhere().restore(first.saved("all")).show("games").press("Study: Homework").send("step", by=1)
    assert "Both versions are kept" in say(first, "One").open_link(link_of(say(second, "Other"))).notice
    assert sorted(chapters(first)) == [["One"], ["Other"]]


def test_a_strangers_game_that_begins_as_yours_is_another():
    tab = Tab("seed=5:regular&you=black&vs=level1").claim("b3")
    moves = list(tab.game.moves)
    tab.open_link(
        f"seed=5:regular&you=black&vs=level1&resigned=black&moves={','.join(moves)},{tab.game.legal_moves()[0]}"
    )
    assert len(tab.listed()) == 2


def test_a_position_in_study_does_not_join_a_study_on_its_board():
    tab = elsewhere("seed=regular&you=both").send("open-study").send("set-exercise", value="line")
    assert len(tab.open_link("#seed=regular&you=both&view=study&moves=a1,j10").listed()) == 2


def test_a_games_address_finds_it_and_not_a_study_made_of_it():
    tab = elsewhere(TWO_PEOPLE).claim("a1", "b2")
    address = tab.view["address"]
    assert tab.send("open-study").send("make-study").open_link(address).view["mode"] == "play"
    assert len(tab.listed()) == 2


def test_a_game_goes_to_and_fro_by_its_address_and_keeps_its_comments():
    first = say(elsewhere(TWO_PEOPLE, 5).claim("a1").send("open-study"), "Mine").send("leave")
    second = elsewhere(first.view["address"]).claim("b2")
    first.open_link(second.view["address"])
    assert (first.game.moves, chapters(first), len(first.listed())) == (("a1", "b2"), [["Mine", "b2"]], 1)
    second.restore(first.saved("all"))
    assert (chapters(second), len(second.listed())) == ([["Mine", "b2"]], 1)


def test_an_earlier_address_changes_nothing_though_its_line_was_never_seen_here():
    first = elsewhere(TWO_PEOPLE, 5).claim("a1", "b2")
    earlier, later = first.view["address"], first.press("Undo").claim("c3").view["address"]
    second = elsewhere(later).open_link(earlier)
    assert second.notice.startswith(LATER)
    assert lines(second) == ["a1 c3"]


def test_an_address_that_was_cut_short_is_made_good_by_the_whole_one():
    address = elsewhere(TWO_PEOPLE, 5).claim("a1", "b2").view["address"]
    assert elsewhere(address.removesuffix(",b2")).open_link(address).game.moves == ("a1", "b2")


def test_a_finished_game_stays_as_it_ended():
    first = elsewhere(TWO_PEOPLE, 5).claim(*BLACK_WINS[:-1])
    other = elsewhere(first.view["address"]).claim("e5").view["address"]
    first.claim(BLACK_WINS[-1]).open_link(other).send("leave")
    assert (list(first.game.moves), len(lines(first))) == (BLACK_WINS, 2)


def test_each_who_opens_the_address_of_a_fresh_game_has_their_own():
    address = (tab := elsewhere(TWO_PEOPLE, 5)).view["address"]
    for seed in (1, 2):
        tab.open_link(elsewhere(address, seed).claim("a1", f"b{seed + 1}").view["address"])
    assert len(tab.listed()) == 2


@pytest.mark.parametrize(("seed", "entries"), [("6:1", 1), ("6:regular", 2)])
def test_a_link_with_no_id_continues_a_game_of_two_people_only_on_a_cracked_board(seed, entries):
    link = f"seed={seed}&you=both&moves=a1"
    assert len(elsewhere(link).open_link(link + ",b2").open_link(link + ",b2").listed()) == entries


def test_a_game_opens_as_it_was_on_screen_after_undo():
    tab = elsewhere("seed=5:99&you=both", 5).claim("a1", "a3", "b3").press("Undo")
    assert elsewhere().open_file("a.sgf", tab.saved("game")).game.moves == ("a1", "a3")
    assert tab.go("lesson").send("go-play").game.moves == ("a1", "a3")
    assert tab.press("Redo").reloaded().game.moves == ("a1", "a3", "b3")


def test_a_line_deleted_while_storage_is_full_stays_deleted():
    tab = writing().claim("c4")
    tab.device.full = True
    tab.send("delete-line")
    for length in range(9):
        say(tab, "x" * (length + 1)).settle()
    assert lines(tab.reloaded()) == ["b3"]


def many_boards(number):
    return "".join(f"(;AP[Mudcrack Y:1.1.0]GM[11]SZ[5]SEED[5:{at}]KIND[study];B[a1])" for at in range(number))


def test_a_board_is_made_only_when_its_chapter_is_wanted():
    tab = elsewhere()
    seeds.seeded_board.cache_clear()
    tab.open_link("#study=" + packed(many_boards(150))).reloaded()
    assert seeds.seeded_board.cache_info().misses < 5
    assert tab.send("pick-chapter", value=99).view["seed"] == "5:99"


def test_an_illegal_move_in_a_chapter_that_is_not_yet_wanted_is_refused_at_once():
    assert "game 7" in elsewhere().open_file("a.sgf", many_boards(6) + "(;GM[11]SEED[5:9];B[a1];W[a1])").notice


def test_looking_at_a_game_that_another_tab_has_deleted_does_not_bring_it_back():
    first = elsewhere(TWO_PEOPLE).claim("a1", "b2")
    Tab("", first.device, workers=0).show("games").press("Delete: ")
    assert first.settle().press("Undo").listed() == []


def test_the_edit_that_would_make_a_study_too_large_to_open_is_refused():
    tab = elsewhere().open_file("a.sgf", many_boards(348))
    refusals = [tab.send("add-chapter", start="new").report["refused"] for _ in range(4)]
    assert not refusals[0]
    assert refusals[-1]
    saved = tab.reloaded().saved("game")
    assert len(re.findall("SEED", saved)) == 348 + refusals.count(False)
    assert not elsewhere().open_file("a.sgf", saved).report["refused"]


def test_a_deleted_game_can_be_brought_back_for_some_days():
    tab = elsewhere(TWO_PEOPLE).claim("a1").show("games").press("Delete: ").show("")
    tab.device.time += 20 * DAY
    assert tab.reloaded().listed() == []
    tab = Tab("", tab.device, workers=0)
    assert len(tab.show("games").settle().press("White to move").listed()) == 1
    tab.show("games").press("Delete: ").show("")
    tab.device.time += 31 * DAY
    assert "Recently deleted" not in tab.show("games").settle().text("dialog_content")


def test_a_deletion_that_waited_for_a_new_worker_is_made():
    tab = elsewhere(TWO_PEOPLE).claim("a1").show("games")
    [deletion] = [command for label, command in tab.buttons() if label.startswith("Delete: ")]
    assert tab.reloaded().send(**deletion).listed() == []
    assert tab.send("of-a-mode-that-is-not-loaded").report["late"]


def test_a_backup_says_so_if_it_is_not_whole():
    tab = elsewhere(TWO_PEOPLE).claim("a1").send("readable", whole=False)
    backup = tab.saved("all")
    assert "not whole" in tab.notice
    assert "are not in it" in elsewhere().restore(backup).notice
    assert json.loads(tab.send("readable", whole=True).saved("all"))["whole"]
    assert not tab.notice


def test_a_browser_that_refused_to_persist_is_asked_again():
    tab = elsewhere(TWO_PEOPLE).claim(*BLACK_WINS).send("persistence", granted=False).reloaded()
    assert tab.view["asks_persistence"]
    assert not tab.send("persistence", granted=True).reloaded().view["asks_persistence"]

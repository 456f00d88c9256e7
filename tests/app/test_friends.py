from random import Random

import pytest
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import Device, Tab, lines


def invited():
    host = Tab("seed=5:regular", Device(seed=1)).send("invite")
    return host, Tab(sent(host), Device(seed=2))


def sent(tab):
    """The link of the button that sends a move, an invitation or a result."""
    button = next(found for _, found, text in tab.elements("panel") if str(text).startswith("Send "))
    tab.send("send-link")
    return button["data-share"]


def exchange(sender, receiver, cells):
    links = []
    for cell in cells:
        links.append(sent(sender.claim(cell)))
        sender, receiver = receiver.open_link(links[-1]), sender
    return links


def test_each_side_moves_only_its_own_colour():
    host, guest = invited()
    assert guest.status == "Your friend invites you to a game. You are White. Your friend moves first."
    assert guest.claim("a1").game.moves == ()
    assert host.claim("a1", "a2").game.moves == ("a1",)
    assert host.status.startswith("You are Black")


def test_an_old_link_or_ones_own_opens_the_game_at_its_latest_move():
    host, guest = invited()
    links = exchange(host, guest, BLACK_WINS[:4])
    for tab, colour in ((host, "black"), (guest, "white")):
        for link in links:
            tab.send("new-game").open_link(link)
            assert (list(tab.game.moves), tab.controls["colour"]) == (BLACK_WINS[:4], colour)
        assert len(tab.listed()) == 1


def test_both_ends_see_the_result_and_reach_the_same_rematch():
    host, guest = invited()
    exchange(host, guest, BLACK_WINS)
    assert (host.status, guest.status) == ("You won as Black.", "Your friend won as Black.")
    host.press("Rematch")
    exchange(guest.press("Rematch"), host, ["b3"])
    assert (host.game.moves, host.controls["colour"], len(host.listed())) == (("b3",), "white", 2)


def test_a_move_that_is_not_yet_sent_can_be_taken_back():
    host, guest = invited()
    exchange(host.claim("e5").press("Undo"), guest, ["a1"])
    assert guest.game.moves == ("a1",)


def test_the_address_is_the_game_on_screen_and_someone_elses_win_is_not_yours():
    winner = Tab("seed=5:regular&you=black&moves=" + ",".join(BLACK_WINS[:-1])).claim("a5")
    reader = Tab(winner.view["address"])
    assert winner.status.startswith("You beat Ginny")
    assert reader.status.startswith("Black won against Ginny.")
    assert winner.reloaded().status == winner.status


def test_an_invitation_is_listed_and_names_travel_as_text():
    host = Tab("seed=5:regular", Device(seed=1)).send("invite").send("give-name", value="<b>Zoë & {name}")
    guest = Tab(sent(host), Device(seed=2))
    assert guest.status.startswith("<b>Zoë & {name} invites you")
    assert len(host.listed()) == 1
    assert "Send the invitation" not in guest.text("panel")


def test_a_resignation_and_the_aids_reach_the_other_end():
    host, guest = invited()
    exchange(host, guest, ["a1", "a2"])
    host.send("open-study").press("Close").press("Resign").press("Yes, resign")
    assert guest.open_link(sent(host)).game.winner == "white"
    assert "Aids used: Study" in guest.status


def test_a_link_never_makes_your_move():
    host, guest = invited()
    [link] = exchange(host, guest, ["a1"])
    guest.open_link(link.replace("a1", "a1,e5,a2"))
    assert guest.status.startswith("This link makes move 2 for you: e5.")
    assert guest.press("Keep my game").game.moves == ("a1",)


@pytest.mark.parametrize(("choice", "moves"), [("Keep my game", ("a1",)), ("Use the link's", ("b3",))])
def test_a_move_that_was_sent_and_replaced_is_put_to_the_person(choice, moves):
    host, guest = invited()
    exchange(host, guest, ["a1"])
    exchange(host.press("Undo"), guest, ["b3"])
    guest = guest.reloaded()
    assert "Your friend took back a1 at move 1, and played b3." in guest.status
    assert (guest.press(choice).game.moves, lines(guest)) == (moves, ["a1", "b3"])


def test_a_what_if_stays_a_variation_and_a_link_leaves_a_study_open():
    host, guest = invited()
    exchange(host, guest, ["a1"])
    guest.open_link(host.send("open-study").claim("c3").press("Share").shared("Share position")[0])
    assert (guest.view["mode"], guest.press("Close").game.moves, len(guest.listed())) == ("study", ("a1",), 1)
    exchange(guest, host, ["e5"])
    assert host.view["mode"] == "study"
    assert host.press("Open it").game.moves == ("a1", "e5")


def test_undo_in_study_takes_back_only_your_own_edit():
    host, guest = invited()
    exchange(host, guest, ["a1"])
    host.send("open-study").claim("c3").open_link(sent(guest.claim("e5")))
    assert lines(host) == ["a1 c3", "a1 e5"]
    assert lines(host.press("Undo")) == ["a1 e5"]


def test_ones_own_address_offers_the_other_seat_from_study_too():
    host, _guest = invited()
    other = Tab(TWO_PEOPLE, Device(seed=3)).send("open-study").open_link(host.claim("a1").view["address"])
    assert other.press("Open it").press("I play the other colour").controls["colour"] == "white"


def test_a_friends_backup_leaves_you_in_your_seat():
    host, guest = invited()
    [link] = exchange(host, guest, ["a1"])
    assert host.restore(guest.claim("a2").saved("all")).open_link(link).controls["colour"] == "black"


def test_a_spectator_has_no_seat():
    host, guest = invited()
    exchange(host, guest, BLACK_WINS)
    third = Tab(guest.shared("Share")[0], Device(seed=3))
    assert third.status == "Black won."
    assert "Send" not in third.text("panel")


def test_a_friends_file_and_ones_own_address_give_ones_own_seat():
    host, guest = invited()
    exchange(host, guest, ["a1"])
    host.open_file("game.sgf", guest.claim("a2").saved("game"))
    assert (host.controls["colour"], host.game.moves, len(host.listed())) == ("black", ("a1", "a2"), 1)
    assert Tab(host.view["address"], Device(seed=3)).claim("a3").game.moves == ("a1", "a2", "a3")


def test_a_rematch_carries_the_end_that_was_never_sent():
    host, guest = invited()
    exchange(host, guest, BLACK_WINS[:-1])
    guest.open_link(sent(host.claim(BLACK_WINS[-1]).press("Rematch")))
    assert guest.notice == "Your last game is over. Your friend won as Black."


def test_games_in_which_it_is_your_turn_are_listed_first():
    host, guest = invited()
    exchange(host, guest, ["a1"])
    assert guest.open_link(TWO_PEOPLE).claim(*BLACK_WINS).listed()[0].startswith("Your move as White")


@pytest.mark.parametrize("seed", range(12))
def test_whatever_passes_between_two_devices_each_keeps_its_seat_and_makes_its_own_moves(seed):
    rng, ends, post, made = Random(seed), list(invited()), ([], []), [set(), set()]
    for _ in range(70):
        tab, draw = ends[me := rng.randrange(2)], rng.random()
        labels, record = dict(tab.buttons()), tab.page.controller.session.kept.record
        if "Keep my game" in labels:
            tab.press("Keep my game")
        elif draw < 0.35 and tab.view["state"] == "yours":
            made[me].add((record.invitation, len(tab.game.moves), cell := rng.choice(sorted(tab.scene.open_cells))))
            post[1 - me].append(sent(tab.claim(tab.game.board.names[cell])))
        elif draw < 0.75 and post[me]:
            tab.open_link(post[me][-1] if rng.random() < 0.7 else rng.choice(post[me]))
        elif draw < 0.8 and "Undo" in labels:
            tab.press("Undo")
        elif draw < 0.88:
            tab.open_file("game.sgf", ends[1 - me].saved("game"))
        elif draw < 0.95 and "Rematch" in labels:
            tab.press("Rematch")
        else:
            ends[me] = tab = tab.reloaded()
        record = tab.page.controller.session.kept.record
        for ply, move in enumerate(record.game.moves):
            if (before := record.game.at(ply)).to_move is record.person:
                assert (record.invitation, ply, before.cell_of(move)) in made[me]
    host, guest = (tab.page.controller.session.kept.record for tab in ends)
    assert host.invitation != guest.invitation or host.person is guest.person.other

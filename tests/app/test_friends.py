from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import Device, Tab


def invited():
    host = Tab("seed=5:regular", Device(seed=1)).send("invite")
    return host, Tab(host.shared("Send the invitation")[0], Device(seed=2))


def exchange(sender, receiver, cells):
    links = []
    for cell in cells:
        links.append(sender.claim(cell).shared("Send your move")[0])
        sender, receiver = receiver.open_link(links[-1]), sender
    return links


def test_each_side_moves_only_its_own_colour():
    host, guest = invited()
    assert (guest.status.startswith("You are White"), guest.claim("a1").game.moves) == (True, ())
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
    assert (winner.status, reader.status) == ("You won as Black against Ginny.", "Black won against Ginny.")
    assert winner.reloaded().status == winner.status


def test_two_games_by_link_opened_by_turns_are_two_entries():
    tab = Tab()
    for plies in range(1, 9):
        for start in (TWO_PEOPLE, "seed=6:1&you=both"):
            tab.open_link(f"{start}&moves={','.join(BLACK_WINS[:plies])}")
    assert [entry.split(", ")[-2] for entry in tab.listed()] == ["8 moves", "8 moves"]

from contextlib import suppress
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.boards import OWN_BOARD
from support.records import RELEASED, facts, facts_as_released, lines

from mudcrack import Game, MudcrackError, Record
from mudcrack.game.link import BoardLink, DayLink, Link, board_link, game_link, read_link

SITE = "https://example.org/y/"
LINK = "seed=7:4711&you=white&aids=hint,undo&moves=d5,swap,c4"
MANGLINGS = {
    **{f"{mark} after it": lambda link, mark=mark: f"{SITE}#{link}{mark}" for mark in (*".,;:!?)>", "”.", "%29", "…")},
    "entities": lambda link: f"{SITE}#{link.replace('&', '&amp;')}",
    "entities twice": lambda link: f"{SITE}#{link.replace('&', '&amp;amp;')}",
    "escaped": lambda link: f"{SITE}#{quote(link, safe='')}",
    "escaped in part": lambda link: f"{SITE}#{link.replace('&', '%26').replace(',', '%2C')}",
    "a query": lambda link: f"{SITE}?{link}",
    "tracked before": lambda link: f"{SITE}?utm_source=chat#{link}",
    "tracked after": lambda link: f"{SITE}#{link}?fbclid=x-1&utm_medium=y",
    "wrapped": lambda link: f"{SITE}#{link[:9]}\r\n> {link[9:-3]}\n{link[-3:]}",
    "wrapped and escaped": lambda link: f"{SITE}#{link[:-1]}%0A{link[-1:]}",
    "with a later field": lambda link: f"#{link}&clock=5",
}


@given(lines())
def test_a_link_carries_the_whole_line(record):
    assert facts(read_link(f"{SITE}#{game_link(record)}").record) == facts(record)
    assert read_link(board_link(record.game.board)) == BoardLink(record.game.board)


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["what"])
def test_links_of_the_first_release_still_open(sample):
    assert facts_as_released(read_link(sample["link"]).record) == sample["facts"]


@pytest.mark.parametrize("kind", MANGLINGS)
@pytest.mark.parametrize("link", [LINK, game_link(Record.of(Game(OWN_BOARD).play_all(["a1", "b3"])))], ids=len)
def test_a_link_opens_the_same_game_after_mail_and_chat(link, kind):
    assert facts(read_link(MANGLINGS[kind](link)).record) == facts(read_link(link).record)


def test_a_day_is_a_link_by_itself():
    assert read_link(f"{SITE}#day=2027-01-31.") == DayLink(date(2027, 1, 31))


def test_letter_case_does_not_matter():
    assert facts(read_link(f"{SITE}#{LINK}".upper()).record) == facts(read_link(LINK).record)


@pytest.mark.parametrize("address", ["", "#", SITE, f"{SITE}?utm_source=chat", "#utm_source=chat"])
def test_an_address_may_ask_for_nothing(address):
    assert read_link(address) is None


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("seed=x", "not a seed"),
        ("day=2027-02-30", "not a date"),
        ("seed=1&you=both&uid=ab&version=1f.", "cut short"),
        ("moves=a1", "no board"),
        ("#sed=1", "names no board"),
        ("seed=1&you=both&mov", "cut short"),
        ("seed=1&seed=2", "twice"),
        ("seed=7%204711", "write “7:4711”"),
        ("on=1&you=black&vs=fred", "not one of: level1, "),
        ("seed=1&moves=a1,a1", "move 2"),
        ("seed=1&you=red", "not one of: black, white"),
        ("seed=1&head=black:9", "head start"),
        (board_link(OWN_BOARD)[:-9], "cut short"),
        ("seed=1&moves=" + "a" * 70_000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(MudcrackError, match=cause):
        read_link(link)


@given(lines(), st.integers(0, 400), st.integers(0, 9), st.text("#?&=,%:; a1é\ud800", max_size=4))
def test_damage_gives_a_link_or_a_refusal(record, place, cut, insert):
    text = game_link(record)
    at = place % len(text)
    with suppress(MudcrackError):
        assert isinstance(read_link(text[:at] + insert + text[at + cut :]), Link | None)

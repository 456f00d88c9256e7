from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.records import trees, worked_on

from mudcrack import MudcrackError, read_game
from mudcrack.game.merge import copied, merge, merge_studies
from mudcrack.game.record import Aid
from mudcrack.game.study import Study

LATER = st.sampled_from([None, False, True])


def game(moves):
    return read_game(f"#seed=5:regular&you=both&moves={moves}")


def contents(record):
    found = set(record.aids)
    for node in record.root.walk():
        place = (*node.path(), node.game.winner)
        found |= {place, *((place, note) for note in (*node.comment.split("\n\n"), *node.marks) if note)}
    return found


@st.composite
def two_copies(draw):
    a, rng = draw(trees()), Random(draw(st.integers()))
    b = copied(a)
    for record in (a, b):
        worked_on(record, rng, rng.randint(0, 6))
        record.aids |= {rng.choice(list(Aid))}
        record.played = rng.choice([None, record.played, rng.choice(list(record.root.walk()))])
    return a, b


@given(two_copies(), LATER)
def test_a_merge_has_all_of_both_and_nothing_else(copies, later):
    a, b = copies
    ours, theirs, heads = contents(a), contents(b), [a.head.path(), b.head.path()]
    merged = merge(a, b, other_is_later=later)
    assert (contents(a), contents(b)) == (ours | theirs, theirs)
    assert merged.head is a.head
    assert a.head.path() in heads or a.is_study
    assert merged.changed or (theirs <= ours and a.head.path() == heads[0])


@given(two_copies(), LATER)
def test_merging_again_changes_nothing(copies, later):
    a, b = copies
    head = merge(a, b, other_is_later=later).head
    assert merge(a, b, other_is_later=later)[:2] == (False, head)
    assert not merge(a, copied(a)).changed


@pytest.mark.parametrize("later", [None, False, True])
def test_play_stands_where_one_copy_played_on_while_the_other_studied(later):
    played, studied = game("a1,b2,c3"), game("a1,b2")
    studied.played = studied.head
    studied.head.add_line(["a5", "b5", "c5"])
    for a, b in ((copied(played), studied), (copied(studied), played)):
        assert merge(a, b, other_is_later=later).fork is None
        assert a.game.moves == ("a1", "b2", "c3")
        assert [node.move for node in a.head.parent.variations] == ["c3", "a5"]


@pytest.mark.parametrize(("later", "last"), [(None, "c3"), (False, "c3"), (True, "d4")])
def test_two_games_that_parted_say_where(later, last):
    merged = merge(game("a1,b2,c3"), game("a1,b2,d4"), other_is_later=later)
    assert (merged.fork.move, merged.head.move) == ("b2", last)


def test_an_older_copy_does_not_bring_back_an_undone_move():
    undone = game("a1,b2,c3")
    undone.played = undone.head.parent
    assert not merge(undone, game("a1,b2,c3"), other_is_later=False).changed


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [("Go", "Good", "Good"), ("Good", "Go", "Good"), ("not good", "good", "not good\n\ngood")],
)
def test_a_comment_that_was_written_on_is_not_doubled(ours, theirs, both):
    a, b = game("a1"), game("a1")
    a.head.comment, b.head.comment = ours, theirs
    assert merge(a, b).head.comment == both


def test_unknown_properties_and_unplayable_lines_are_merged_once():
    a, b = game("a1"), read_game("(;GM[11]SZ[5];B[a1]XX[1](;W[b2])(;W[a1]C[taken]))")
    assert [merge(a, b).changed for _ in range(2)] == [True, False]
    assert (a.head.parent.properties, a.head.parent.unplayable) == ({"XX": [b"1"]}, ["(;C[taken]W[a1])"])


def test_games_on_different_boards_are_not_merged():
    with pytest.raises(MudcrackError, match="same position"):
        merge(game("a1"), read_game("#seed=6:regular&moves=a1"))


def test_studies_merge_chapter_by_chapter():
    def study(**chapters):
        made = Study([game(moves) for moves in chapters.values()])
        for chapter, title in zip(made.chapters, chapters, strict=True):
            chapter.title = title
        return made

    kept, other = study(one="a1", two="b2"), study(three="c3", two="b2,a1")
    assert [merge_studies(kept, other) for _ in range(2)] == [True, False]
    found = {chapter.title: chapter.game.moves for chapter in kept.chapters}
    assert found == {"one": ("a1",), "two": ("b2", "a1"), "three": ("c3",)}

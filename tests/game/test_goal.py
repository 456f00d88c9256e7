import pytest

from mudcrack.errors import MudcrackError
from mudcrack.game.goal import Goal, goal_at, goal_of, set_goal
from mudcrack.game.sgf_reader import read_sgf
from mudcrack.game.sgf_writer import write_sgf


def chapter(goal=""):
    return read_sgf(f"(;GM[11]SZ[5];AB[a2][b4]AW[e5]PL[W]{goal};W[a3];B[b3])")


@pytest.mark.parametrize(
    "goal",
    [Goal(1, other=7, cells=frozenset({3, 4})), Goal(7, side=0, cells=frozenset({3}), keep_apart=True), Goal(1, 7)],
)
def test_a_goal_is_kept_in_sgf_and_holds_for_what_follows(goal):
    record = chapter()
    set_goal(record.root, goal)
    root = read_sgf(write_sgf(record)).root
    assert goal_of(root) == goal
    assert goal_of(root.end()) is None
    assert goal_at(root.end()) == goal
    set_goal(root, None)
    assert not root.properties


def test_every_empty_cell_is_in_play_unless_some_are_named():
    assert len(goal_of(chapter("JOIN[a2][b4]").root).cells) == 12


def test_the_pupil_owns_the_ends_unless_they_are_to_be_kept_apart():
    joining, cutting = chapter("JOIN[a2][b4]").root, chapter("JOIN[a2][b4]APART[]").root
    assert goal_of(joining).pupil(joining.game) == "black"
    assert goal_of(cutting).pupil(cutting.game) == "white"


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        ("JOIN[a2]", "not the ends"),
        ("REACH[a2][3]", "not the ends"),
        ("JOIN[a2][b4]REACH[a2][0]", "not the ends"),
        ("WITHIN[a3]", "not the ends"),
        ("JOIN[a2][z9]", "no cell"),
        ("JOIN[a2][b4]WITHIN[z9]", "no cell"),
        ("JOIN[a2][e5]", "two stones of one colour"),
        ("REACH[a1][0]", "two stones of one colour"),
    ],
)
def test_a_damaged_goal_names_its_fault(damaged, cause):
    with pytest.raises(MudcrackError, match=cause):
        goal_of(chapter(damaged).root)

"""Where `analyse --sgf` may write."""

import pytest

from mudcrack import read_game
from mudcrack.cli.main import main

GAME = "(;GM[11]SZ[5]PIE[no]VERSION[a.1]PB[Ann]C[Round 1];B[a1];W[b2];B[a2];W[b3];B[a3];W[b4];B[a4];W[b5];B[e5]C[Oops])"


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "game.sgf").write_text(GAME)
    return path


def analyse(game, output):
    return main(["analyse", str(game), "--simulations", "5", "--sgf", str(output)])


def test_it_replaces_the_game_itself_and_an_earlier_analysis_even_of_fewer_moves(game, tmp_path):
    notes = tmp_path / "notes.sgf"
    assert analyse(game, notes) == 0
    game.write_text(GAME.replace("C[Oops]", "C[Oops];W[a5]").replace("a.1", "a.2"))
    assert analyse(game, notes) == 0
    assert read_game(notes).game.moves[-1] == "a5"
    assert analyse(game, game) == 0
    assert analyse(game, game) == 0
    assert "Better was a5" in game.read_text()


@pytest.mark.parametrize(
    "other",
    [
        GAME.replace("e5", "d5"),
        GAME.replace("Ann", "Bo"),
        GAME.replace("Oops", "My own note"),
        GAME.replace("W[b2]", "W[b2]TR[a1]"),
        GAME.replace("PB[", "GC[A summary]PB["),
        GAME * 2,
        "A shopping list",
    ],
    ids=["move", "player", "comment", "mark", "property", "second game", "no game"],
)
def test_a_file_with_other_work_in_it_is_refused_at_once(game, other, tmp_path, capsys):
    (notes := tmp_path / "notes.sgf").write_text(other)
    assert analyse(game, notes) == 1
    assert notes.read_text() == other
    [message] = capsys.readouterr().err.splitlines()
    assert "holds other work" in message


@pytest.mark.parametrize(
    ("output", "cause"), [(".", "it is a folder"), ("game.sgf", "read-only"), ("game.sgf/notes.sgf", "not a folder")]
)
def test_a_place_that_cannot_be_written_is_refused_at_once(game, output, cause, tmp_path, capsys):
    game.chmod(0o444)
    assert analyse(game, tmp_path / output) == 1
    [message] = capsys.readouterr().err.splitlines()
    assert cause in message
    assert list(tmp_path.iterdir()) == [game]


def test_a_symbolic_link_is_followed_and_its_file_keeps_its_permissions(game, tmp_path):
    game.chmod(0o600)
    (link := tmp_path / "link.sgf").symlink_to(game.name)
    assert analyse(game, link) == 0
    assert link.is_symlink()
    assert "Better was a5" in game.read_text()
    assert game.stat().st_mode & 0o777 == 0o600

"""Games against the engines that are played from their first move, and so count."""

from support.games import searching_with, shipped_model
from support.tab import text_of

DUSTY = "seed=5:regular&you=black&vs=level1"


def won(tab, before_the_last=lambda: None):
    choose = searching_with(shipped_model().evaluate)
    while not tab.game.winner:
        move = choose(tab.game, 8)
        if tab.game.play(move).winner:
            before_the_last()
        tab.claim(move)
    assert tab.game.winner == "black"
    return tab


def resigned(tab):
    return tab.claim("a1").press("Resign").press("Yes, resign")


def record(tab, opponent="level1"):
    """Wins and losses, as Progress has them."""
    shown = [attributes for _, attributes, _ in tab.show("progress").elements("dialog_content")]
    tab.show("")
    found = next(attributes for attributes in shown if attributes.get("data-opponent") == opponent)
    return int(found["data-wins"]), int(found["data-losses"])


def main_actions(tab, *parts):
    """The labels of the primary buttons."""
    return [text_of(label) for _, button, label in tab.elements(*parts) if button.get("class") == "primary"]

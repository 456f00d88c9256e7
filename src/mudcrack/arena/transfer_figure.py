"""The figure of the transfer matches. It needs the `plot` extra."""

from collections.abc import Sequence
from io import BytesIO

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from mudcrack.arena.results import interval
from mudcrack.arena.transfer import BY_SIZE, BY_WALLS, OPPONENTS, Point

_STYLES = (("#c2456b", "o"), ("#1f8a8a", "s"))


def transfer_svg(points: Sequence[Point], simulations: int) -> bytes:
    at, games = {point.boards: point for point in points}, points[0].games
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    panels = (
        (left, BY_WALLS, [boards.walls for boards in BY_WALLS], "Walls re-hung, at size 10 (Ginny trained on 0)"),
        (right, BY_SIZE, [boards.size for boards in BY_SIZE], "Size, with the usual share of walls re-hung"),
    )
    for axes, series, places, label in panels:
        axes.axhline(0.5, color="#999", linewidth=0.8, linestyle="--")
        for opponent, (colour, marker) in zip(OPPONENTS, _STYLES, strict=True):
            wins = [at[boards].wins[opponent] for boards in series]
            axes.vlines(places, *zip(*(interval(won, games) for won in wins), strict=True), color=colour)
            axes.plot(places, [won / games for won in wins], color=colour, marker=marker, label=f"against {opponent}")
        axes.set(xlabel=label, xticks=places, ylim=(0, 1))
        axes.grid(axis="y", color="#eee")
        axes.spines[["top", "right"]].set_visible(False)
    left.set_ylabel("Games that Ginny won")
    left.yaxis.set_major_formatter(PercentFormatter(1))
    left.legend(loc="lower left", frameon=False, reverse=True)
    search = "Networks without search" if simulations == 1 else f"{simulations} simulations a move"
    figure.suptitle(f"{search}; {games} games a point, with 95% intervals")
    written = BytesIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "transfer"}):  # the same results give the same file
        figure.savefig(written, format="svg", metadata={"Date": None})
    return written.getvalue()

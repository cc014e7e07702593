"""Small random boards for Hypothesis, sized for the brute-force oracle."""

from hypothesis import strategies as st

from sapper import Layout, Position
from tests import oracle


@st.composite
def layouts(draw, max_rows=4, max_cols=5):
    rows, cols = draw(st.integers(1, max_rows)), draw(st.integers(1, max_cols))
    cells = oracle.cells(rows, cols)
    mines = draw(st.sets(st.sampled_from(cells), max_size=len(cells) - 1))
    return Layout.from_mines(mines, rows, cols)


@st.composite
def positions(draw, max_rows=4, max_cols=5, max_hidden=14):
    """Positions that some layout fits, with any of its safe cells open."""
    layout = draw(layouts(max_rows, max_cols).filter(lambda it: it.mine_count <= max_hidden))
    safe = [cell for cell in oracle.cells(layout.rows, layout.cols) if cell not in layout.mines]
    least = max(layout.rows * layout.cols - max_hidden, 0)
    shown = draw(st.permutations(safe))[: draw(st.integers(least, len(safe)))]
    return position_of(layout, shown)


def position_of(layout, shown):
    """The position with just these cells open, and no flood."""
    shown = set(shown)
    text = "\n".join(
        "".join(str(layout.counts[r, c]) if (r, c) in shown else "." for c in range(layout.cols))
        for r in range(layout.rows)
    )
    return Position.parse(text, layout.mine_count)

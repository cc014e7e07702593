"""Small random boards for Hypothesis, sized for the brute-force oracle."""

from hypothesis import strategies as st

from sapper import Layout, Position
from tests import oracle

EDGES = ("top", "bottom", "left", "right")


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


@st.composite
def pieces(draw, size=5):
    """A crop of a position, cut wherever the board goes on, and the mines of its board."""
    mines = draw(st.sets(st.sampled_from(oracle.cells(size, size)), max_size=8))
    safe = [cell for cell in oracle.cells(size, size) if cell not in mines]
    shown = draw(st.permutations(safe))[: draw(st.integers(3, len(safe)))]
    lines = str(position_of(Layout.from_mines(mines, size, size), shown)).splitlines()[1:]
    top, bottom, left, right = margins = [draw(st.integers(0, 1)) for _ in range(4)]
    text = "\n".join(line[left : size - right] for line in lines[top : size - bottom])
    cut = [edge for edge, is_cut in zip(EDGES, margins, strict=True) if is_cut]
    return Position.parse(text).as_piece(cut), {(row - top, col - left) for row, col in mines}

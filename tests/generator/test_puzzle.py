import pytest

from sapper import analyze, generate, grade
from sapper.generator.puzzle import puzzle_position
from tests import oracle


@pytest.mark.parametrize("wanted", ["easy", "medium", "hard"])
def test_only_its_layout_fits_a_puzzle(wanted):
    for seed in range(20):
        layout = generate("5x4/4", (0, 0), seed, wanted)
        assert oracle.layouts(puzzle_position(layout, grade(layout))) == [set(layout.mines)]
        layout = generate("expert", (8, 15), seed, wanted)
        position = puzzle_position(layout, grade(layout))
        assert analyze(position).mines == set(layout.mines)
        assert len(position.hidden) > 1.5 * layout.mine_count

from collections import defaultdict

import pytest
from hypothesis import assume, given

from sapper import Position
from sapper.bot.judging import guess_facts
from tests import oracle, strategies


@given(strategies.positions(max_hidden=9))
def test_the_facts_of_a_guess_are_those_of_every_layout(position):
    layouts, chances = list(oracle.layouts(position)), oracle.chances(position)
    assume(all(chances[cell] for cell in position.hidden))
    for cell in position.hidden:
        facts = guess_facts(position, cell)
        if chances[cell] == 1:
            assert facts is None
            continue
        by_number = defaultdict(list)
        for mines in layouts:
            if cell not in mines:
                by_number[len(mines & position.neighbors(cell))].append(mines)
        helpful = [
            part
            for part in by_number.values()
            if len(part) == 1 or position.hidden.difference({cell}, *part)
        ]
        assert facts.safety == pytest.approx(1 - chances[cell])
        assert facts.progress * facts.safety == pytest.approx(sum(map(len, helpful)) / len(layouts))
        assert facts.is_dead == (len(by_number) == 1)


def test_a_fifty_fifty_is_named_whole():
    position = Position.parse(".1001.\n.1001.", mine_count=2)
    assert guess_facts(position, (0, 0)).fifty_fifty == {(0, 0), (1, 0)}
    assert not guess_facts(Position.parse("1..\n...", mine_count=2), (0, 1)).fifty_fifty

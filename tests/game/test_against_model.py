"""Any sequence of moves and undos leaves Game where a plain model of the rules ends up."""

from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sapper import Game
from tests import oracle, strategies

PICKS = st.integers(0, 100)


class State(NamedTuple):
    opened: frozenset = frozenset()
    flags: frozenset = frozenset()
    exploded: frozenset = frozenset()


class GameAgainstModel(RuleBasedStateMachine):
    @initialize(layout=strategies.layouts(4, 5), start=st.none() | PICKS)
    def begin(self, layout, start):
        self.size = layout.rows, layout.cols
        self.cells = oracle.cells(*self.size)
        self.mines = set(layout.mines)
        self.safe = [cell for cell in self.cells if cell not in self.mines]
        self.history = [State()]
        self.undos = 0
        if start is not None:
            layout = layout.with_start(self.safe[start % len(self.safe)])
            self.history = [self.uncovered({layout.start})]
        self.game = Game(layout)

    @property
    def now(self):
        return self.history[-1]

    @property
    def status(self):
        if self.now.exploded:
            return "lost"
        if self.now.opened == set(self.safe):
            return "won"
        return "playing" if self.now.opened else "ready"

    def uncovered(self, cells):
        opened, flags, _ = self.now
        blocked = opened | flags
        for cell in cells - blocked - self.mines:
            opened |= oracle.flood(cell, self.mines, *self.size, blocked)
        return State(opened, flags, frozenset((cells - blocked) & self.mines))

    def expect(self, changed, state):
        should_change = self.status in ("ready", "playing") and state != self.now
        assert changed == should_change
        if should_change:
            self.history.append(state)

    @rule(pick=PICKS, surely_safe=st.booleans())
    def reveal(self, pick, surely_safe):
        choices = self.safe if surely_safe else self.cells
        cell = choices[pick % len(choices)]
        self.expect(self.game.reveal(cell), self.uncovered({cell}))

    @rule(pick=PICKS)
    def flag(self, pick):
        cell = self.cells[pick % len(self.cells)]
        flags = self.now.flags ^ ({cell} - self.now.opened)
        self.expect(self.game.flag(cell), self.now._replace(flags=flags))

    @rule(pick=PICKS, surely_open=st.booleans())
    def chord(self, pick, surely_open):
        choices = (surely_open and sorted(self.now.opened)) or self.cells
        cell = choices[pick % len(choices)]
        near = oracle.around(cell, *self.size)
        fits = cell in self.now.opened and len(near & self.now.flags) == len(near & self.mines)
        self.expect(self.game.chord(cell), self.uncovered(near) if fits else self.now)

    @rule()
    def undo(self):
        assert self.game.undo() == (len(self.history) > 1)
        if len(self.history) > 1:
            self.history.pop()
            self.undos += 1

    @invariant()
    def game_agrees(self):
        game, (opened, flags, exploded) = self.game, self.now
        clues = {cell: oracle.clue(cell, self.mines, *self.size) for cell in opened}
        assert (game.position.clues, game.position.flags) == (clues, flags)
        assert (game.status, set(game.exploded)) == (self.status, exploded)
        assert game.mines_left == len(self.mines) - len(flags)

    @invariant()
    def replay_agrees(self):
        replay = self.game.replay
        seen = [(set(position.clues), position.flags) for position in replay.positions()]
        assert seen == [(state.opened, state.flags) for state in self.history]
        assert (replay.status, replay.undos) == (self.status, self.undos)
        assert (replay.bbbv_solved == replay.layout.bbbv) == (self.now.opened == set(self.safe))


TestGameAgainstModel = GameAgainstModel.TestCase
TestGameAgainstModel.settings = settings(max_examples=120, stateful_step_count=30)

"""Cuts a proof down to the steps and clues that its conclusion needs."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from sapper.rules.grid import Cell
from sapper.solver.reasoning.board import Board, Deduction, Facts, Goals, reaches
from sapper.solver.reasoning.entailment import conclude


def full_clues_for(board: Board, mines: Iterable[Cell]) -> list[Cell]:
    """Few full clues that show all these mines: each time, the one that shows the most."""
    wanted = set(mines)
    shown_by: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for mine in wanted:
        board.check_time()
        for clue in board.full_clues_beside(mine):
            shown_by[clue].append(mine)
    heap = [(-len(shown), board.number(clue), clue) for clue, shown in shown_by.items()]
    heapq.heapify(heap)
    chosen = []
    while wanted:
        board.check_time()
        promised, number, clue = heapq.heappop(heap)
        gain = -len(wanted.intersection(shown_by[clue]))
        if gain == promised:
            chosen.append(clue)
            wanted.difference_update(shown_by[clue])
        elif gain:
            heapq.heappush(heap, (gain, number, clue))
    return sorted(chosen)


class Pruner:
    """A proof is full clues, which lean on nothing, and then deductions that reach a goal.

    The two are kept apart because a count may lean on thousands of full clues: dropping one of
    them must not mean working through all the others again.
    """

    def __init__(
        self,
        board: Board,
        given: Facts,
        goals: Goals,
        full_clues: list[Cell],
        deductions: list[Deduction],
    ) -> None:
        self._board, self._goals = board, goals
        self._full_clues, self._deductions = full_clues, deductions
        self._times_shown = Counter(
            mine for clue in full_clues for mine in self._board.hidden_around(clue)
        )
        self._times_shown.update(given.keys())
        self._base = dict.fromkeys(self._times_shown, True) | given

    def pruned(self) -> list[Deduction] | None:
        """What is left when nothing more can go; None if the proof does not hold."""
        if not self._adopt(self._deductions):
            return None
        self._drop_steps()
        while self._drop_a_clue():
            self._drop_steps()
        return list(self._in_order())

    def _in_order(self) -> Iterator[Deduction]:
        """Each full clue comes just before the first deduction that uses it, not far ahead."""
        waiting, around = self._full_clues, self._board.hidden_around
        for deduction in self._deductions:
            touched = frozenset().union(*map(around, deduction.clues))
            takes_all = deduction.counts or deduction is self._deductions[-1]
            later = [] if takes_all else [it for it in waiting if touched.isdisjoint(around(it))]
            yield from (Deduction((clue,)) for clue in sorted(set(waiting).difference(later)))
            yield deduction
            waiting = later

    def _drop_steps(self) -> None:
        for deduction in reversed(self._deductions[:-1]):
            self._adopt([other for other in self._deductions if other is not deduction])
        self._drop_full_clues()

    def _drop_full_clues(self) -> None:
        # Mines that no deduction touches matter by their number alone, so if the proof cannot do
        # without some of them, it cannot do without as many others.
        touched = set(self._goals or ())
        for deduction in self._deductions:
            touched.update(*map(self._board.hidden_around, deduction.clues), deduction.claims)
        too_many = math.inf
        kept = []
        for clue in self._full_clues:
            mines = self._board.hidden_around(clue)
            lost = [mine for mine in mines if self._times_shown[mine] == 1]
            are_far = touched.isdisjoint(lost)
            if not (are_far and len(lost) >= too_many) and self._forget(lost):
                self._times_shown.subtract(mines)
            else:
                kept.append(clue)
                too_many = min(too_many, len(lost)) if are_far else too_many
        self._full_clues = kept

    def _forget(self, mines: list[Cell]) -> bool:
        """Stop knowing these mines, if the proof holds without them."""
        for mine in mines:
            del self._base[mine]
        if mines and not self._adopt(self._deductions):
            self._base |= dict.fromkeys(mines, True)
            return False
        return True

    def _drop_a_clue(self) -> bool:
        return any(map(self._adopt, self._with_one_clue_less()))

    def _with_one_clue_less(self) -> Iterator[list[Deduction]]:
        for index, deduction in enumerate(self._deductions):
            for dropped in deduction.clues:
                clues = tuple(clue for clue in deduction.clues if clue != dropped)
                lighter = deduction._replace(clues=clues)
                yield [*self._deductions[:index], lighter, *self._deductions[index + 1 :]]

    def _adopt(self, deductions: list[Deduction]) -> bool:
        """Make these the proof's deductions, if they reach a goal."""
        known = dict(self._base)
        fruitful = []
        for deduction in deductions:
            self._board.check_time()
            if facts := conclude(self._board, deduction, known, self._goals):
                fruitful.append(deduction)
                if reaches(facts, self._goals):
                    self._deductions = fruitful
                    return True
                known |= facts
        return False

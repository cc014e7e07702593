"""Answers questions about given guesses, with a picker's parts."""

import cython
from cython.cimports.sapper.bot.kernel.picker import MovePicker
from cython.cimports.sapper.bot.kernel.records import (
    ANY_CELL,
    COUNTING_WORK,
    ENDGAME,
    ONE_GUESS,
    REGION,
    SCORED,
    SCORING_WORK,
    TWO_GUESSES,
    Choice,
    no_cutoff,
)
from cython.cimports.sapper.rules.kernel.codes import const_uchar
from cython.cimports.sapper.solver.kernel.knowledge import Knowledge
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE, TOO_HARD, UNKNOWN
from cython.cimports.sapper.solver.kernel.wide import ratio


def load(picker: MovePicker, view: const_uchar[:, ::1], mine_count: int) -> bool:
    """Let the picker know a view, and all that it proves. False if it could not be counted."""
    picker.begin(mine_count)
    picker.knowledge.load(cython.address(view[0, 0]), mine_count)
    return bool(_count_and_prove(picker, COUNTING_WORK) == COUNTED)


def fifty_fifty(picker: MovePicker, spot: cython.int) -> list[int]:
    """After `load`, the spots of the unavoidable 50/50 that a spot is in, if any."""
    fifties = picker.guesser.fifties
    if picker.knowledge.squares[spot].state != UNKNOWN or not fifties.is_unavoidable(spot):
        return []
    return [fifties.forced[index] for index in range(fifties.forced_count)]


def numbers_shown(picker: MovePicker, spot: cython.int) -> list[tuple[float, bool]]:
    """After `load`, each number that an unknown spot can show: its chance, and if it is progress.

    Empty if the spot is not unknown, or a count is too hard.
    """
    knowledge, total = picker.knowledge, picker.counter.total
    before = knowledge.change_count
    numbers = []
    for number in range(9 if knowledge.squares[spot].state == UNKNOWN else 0):
        knowledge.uncover(spot, number)
        outcome = _count_and_prove(picker, SCORING_WORK)
        if outcome == COUNTED:
            numbers.append((ratio(picker.counter.total, total), _is_progress(knowledge, before)))
        knowledge.rewind(before)
        if outcome == TOO_HARD:
            return []
    return numbers


def list_layouts(picker: MovePicker, work: cython.longlong) -> bool:
    """After `load`, make ready for `solve`, with this much work. False if there are too many."""
    _count_and_prove(picker, COUNTING_WORK)
    picker.engine.budget.allow(work)
    picker.endgame.begin()
    listing = picker.listing
    return bool(listing.list_board(picker.style.endgame_layouts) and listing.add_safe_cells())


def solve(picker: MovePicker, spot: cython.int) -> tuple[int, float]:
    """The spot, or if that is 0 the best, and its chance of winning: 0 if the work has run out."""
    listing, unknown_count = picker.listing, picker.knowledge.unknown_count
    if unknown_count == 0:
        return spot, 1.0
    cell: cython.int = listing.cell_of(spot) if spot else ANY_CELL
    if spot and picker.knowledge.squares[spot].state == SAFE:  # then any safe cell is as good
        cell = unknown_count if listing.cell_count > unknown_count else ANY_CELL
    with cython.nogil:
        wins: cython.double = picker.endgame.solve(cell)
    return spot or listing.spots[picker.endgame.best_cell], wins / listing.count


def nominate(picker: MovePicker) -> tuple[list[int], list[int]]:
    """After `load`: the spots of a 50/50 that is due, if any, and the spots of most merit."""
    guesser = picker.guesser
    _count_and_prove(picker, COUNTING_WORK)
    picker.engine.budget.allow(COUNTING_WORK)
    due = [] if guesser.nominate() == SCORED else _candidates(picker)
    guesser.nominate_all()
    return due, _candidates(picker)


def score(picker: MovePicker, spot: cython.int, safety: cython.double) -> tuple[float, bool]:
    """After `nominate`: a spot's score, which is 0 if that is too hard, and whether it is dead."""
    picker.engine.budget.allow(SCORING_WORK // 10)
    found = picker.guesser.score(spot, safety, no_cutoff(), TWO_GUESSES)
    return found, picker.guesser.scorer.numbers == 1


def worth_beside_choice(picker: MovePicker, spot: cython.int, safety: cython.double) -> float:
    """After a guess was chosen, another's worth as a share of its worth."""
    choice, guesser = picker.choice, picker.guesser
    cell = picker.listing.cell_of(spot)
    if choice.reason in (ENDGAME, REGION) and cell >= 0:
        picker.engine.budget.allow(4 * picker.style.endgame_work)
        picker.endgame.begin()
        if wins := picker.endgame.solve(cell):
            return float(wins / (picker.listing.count * choice.worth))
    # The network knows only guesses that are worth a thought, and this may be any.
    guesser.scorer.learned = False
    unused: Choice = choice
    picker.engine.count(COUNTING_WORK)
    picker.counter.find_chances()
    picker.engine.budget.allow(2 * SCORING_WORK)
    guesser.choose(cython.address(unused))
    leading = guesser.score(choice.spot, choice.safety, no_cutoff(), ONE_GUESS)
    other = guesser.score(spot, safety, no_cutoff(), ONE_GUESS)
    return float(other / leading if other and leading else safety / choice.safety)


@cython.cfunc
def _candidates(picker: MovePicker) -> list[int]:
    return [picker.guesser.candidates[rank].spot for rank in range(picker.guesser.candidate_count)]


@cython.cfunc
@cython.exceptval(-1)
def _count_and_prove(picker: MovePicker, work: cython.longlong) -> cython.int:
    outcome = picker.engine.count(work)
    if outcome == COUNTED:
        picker.counter.find_chances()
        picker.counter.apply_proofs()
        picker.knowledge.apply_singles()
    return outcome


@cython.cfunc
def _is_progress(knowledge: Knowledge, first_change: cython.int) -> cython.bint:
    """Whether the changes prove a covered cell safe, or leave nothing unknown."""
    for index in range(first_change, knowledge.change_count):
        if knowledge.squares[knowledge.changes[index].spot].state == SAFE:
            return True
    return knowledge.unknown_count == 0

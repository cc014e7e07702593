"""Answers questions about a given guess, for hints and reviews, with a picker's parts."""

import cython
from cython.cimports.sapper.bot.kernel.picker import MovePicker
from cython.cimports.sapper.bot.kernel.records import (
    COUNTING_WORK,
    ENDGAME,
    ONE_GUESS,
    REGION,
    SCORING_WORK,
    Choice,
    no_cutoff,
)
from cython.cimports.sapper.rules.kernel.codes import const_uchar
from cython.cimports.sapper.solver.kernel.knowledge import Knowledge
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE, TOO_HARD, UNKNOWN
from cython.cimports.sapper.solver.kernel.wide import ratio


def load(picker: MovePicker, view: const_uchar[:, ::1], mine_count: int) -> bool:
    """Let the picker know a view, and all that it proves. False if it could not be counted."""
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


def worth_beside_choice(picker: MovePicker, spot: cython.int, safety: cython.double) -> float:
    """After a guess was chosen, another's worth as a share of its worth."""
    choice, guesser = picker.choice, picker.guesser
    cell = picker.listing.cell_of(spot)
    if choice.reason in (ENDGAME, REGION) and cell >= 0:
        picker.engine.budget.allow(4 * picker.style.endgame_work)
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
    score = guesser.score(spot, safety, no_cutoff(), ONE_GUESS)
    return float(score / leading if score and leading else safety / choice.safety)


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

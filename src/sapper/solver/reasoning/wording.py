"""Turns a chain of deductions into steps, each with the plainest argument that proves it."""

from collections.abc import Iterator

from sapper.solver.reasoning.board import Deduction, Facts, Goals, Proofs, reaches
from sapper.solver.reasoning.covers import (
    Family,
    covers,
    index_by_cell,
    simple_cover,
    tallies,
)
from sapper.solver.reasoning.entailment import Prover
from sapper.solver.reasoning.refutation import Refuter
from sapper.solver.reasoning.suppositions import supposition_text
from sapper.solver.reasoning.teacher import Teacher
from sapper.solver.steps import Step, Technique

_MAX_COVER_CLUES = 6


def steps_of(
    prover: Prover,
    chain: list[Deduction],
    given: Facts,
    goals: Goals,
    proved: Proofs,
) -> list[Step]:
    known = dict(given)
    steps = []
    for deduction in chain:
        prover.board.check_time()
        facts = prover.conclude(deduction, known, goals)
        demands = prover.board.demands(deduction.clues, known)
        teacher = Teacher(prover.board, known)
        if deduction.is_simple and (cover := simple_cover(demands)):
            text = teacher.cover(cover)
        else:
            is_last = deduction is chain[-1]
            wanted = _first_goal(facts, goals) if is_last else facts
            arguments = _by_arithmetic(teacher, deduction, demands, wanted, proved)
            text, shown = next(arguments, None) or _by_refutation(
                prover, teacher, deduction, demands, wanted
            )
            # An earlier step keeps to what it was pruned for, lest it make another one needless.
            facts = shown if is_last else facts
        safe = tuple(sorted(cell for cell, is_mine in facts.items() if not is_mine))
        mines = tuple(sorted(cell for cell, is_mine in facts.items() if is_mine))
        steps.append(Step(_technique(deduction), deduction.clues, safe, mines, text))
        if deduction is not chain[-1]:
            known |= facts
    return steps


def _technique(deduction: Deduction) -> Technique:
    if deduction.counts:
        return Technique.COUNT
    return {1: Technique.SINGLE, 2: Technique.PAIR}.get(len(deduction.clues), Technique.GROUP)


def _first_goal(facts: Facts, goals: Goals) -> Facts:
    return next(fact for fact in ({cell: facts[cell]} for cell in facts) if reaches(fact, goals))


def _by_arithmetic(
    teacher: Teacher, deduction: Deduction, demands: Family, wanted: Facts, proved: Proofs
) -> Iterator[tuple[str, Facts]]:
    board, known = teacher.board, teacher.known
    if deduction.counts:
        for of_mines in (True, False):
            for tally in tallies(demands, proved, board.left(known, of_mines), of_mines):
                outside = board.outside(tally.family, known)
                facts = dict.fromkeys(outside, not of_mines) | dict.fromkeys(tally.shared, of_mines)
                if wanted.items() <= facts.items():
                    yield teacher.tally(tally, outside), facts
    elif len(demands) <= _MAX_COVER_CLUES and (target := min(wanted)) in proved:
        touching = index_by_cell(demands)
        for cover in covers(target, touching.__getitem__, proved, len(demands)):
            if wanted.items() <= cover.facts.items():
                yield teacher.cover(cover), cover.facts


def _by_refutation(
    prover: Prover, teacher: Teacher, deduction: Deduction, demands: Family, wanted: Facts
) -> tuple[str, Facts]:
    refuter = Refuter(prover.board, deduction.clues, deduction.counts)
    texts = []
    shown: Facts = {}
    for cell, is_mine in wanted.items():
        if cell not in shown:
            twins = prover.twins(cell, demands, teacher.known)
            refutation = refuter.refute(cell, not is_mine, teacher.known)
            texts.append(supposition_text(prover.board, refutation, twins))
            shown |= dict.fromkeys(twins, is_mine)
    return " ".join(texts), shown

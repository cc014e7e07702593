"""Checks a chain of steps against the definitions, by trying every placement of mines."""

import re
from itertools import combinations
from math import comb

from sapper.rules.prose import Mention, parts_of
from sapper.solver.steps import diagrams_of
from tests import oracle

RANKS = {"single": 0, "pair": 1, "group": 2, "count": 3}


def consequences(position, clues, known, counts=False):
    """What these clues prove with the `known` cells, and with the mine count if it `counts`."""
    numbers, hidden = position.clues, position.hidden
    placements, seen = [frozenset(cell for cell in known if known[cell])], set(known)
    for clue in sorted(clues):
        around = oracle.around(clue, position.rows, position.cols) & hidden
        fresh = sorted(around - seen)
        placements = [
            mines.union(more)
            for mines in placements
            if (lack := numbers[clue] - len(mines & around)) >= 0
            for more in combinations(fresh, lack)
        ]
        seen |= around
    facts = {}
    if counts:
        outside = hidden - seen
        placements = [
            mines
            for mines in placements
            if len(mines) <= position.mine_count
            and comb(len(outside), position.mine_count - len(mines))
        ]
        rests = {position.mine_count - len(mines) for mines in placements}
        if rests in ({0}, {len(outside)}):
            facts = dict.fromkeys(outside, rests != {0})
    for cell in seen - known.keys():
        if len(values := {cell in mines for mines in placements}) == 1:
            facts[cell] = values.pop()
    return facts


def facts_of(step):
    return dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)


def follows(position, step, known, clues=None, counts=None):
    clues = step.clues if clues is None else clues
    counts = step.technique == "count" if counts is None else counts
    proved = consequences(position, clues, known, counts) | known
    return facts_of(step).items() <= proved.items()


def holds(position, steps, known):
    for step in steps:
        if not follows(position, step, known):
            return False
        known = known | facts_of(step)
    return True


def easiest_rank(position, goals=None, given=()):
    """The rank of the easiest technique that, with those below it, proves a safe cell or a goal."""
    clues = [clue for clue in position.clues if position.neighbors(clue) & position.hidden]
    singles = [((clue,), False) for clue in clues]
    pairs = [(pair, False) for pair in combinations(clues, 2)]
    known = dict.fromkeys(given, True)
    for rank, tools in enumerate([singles, singles + pairs, [(clues, False)], [(clues, True)]]):
        size = None
        while size != len(known):
            size = len(known)
            for some, counts in tools:
                known |= consequences(position, some, known, counts)
        if known.keys() & goals if goals else not all(known.values()):
            return rank
    return None


def check_chain(position, steps, given=()):
    """Each step follows, cites no spare clue, says only true things, and is needed."""
    known = dict.fromkeys(given, True)
    for index, step in enumerate(steps):
        story = f"{position}\n{step}"
        assert facts_of(step), story
        assert facts_of(step).keys() <= position.hidden - known.keys(), story
        assert follows(position, step, known), story
        if step.technique == "count":
            assert not follows(position, step, known, counts=False), story
        else:
            assert min(len(step.clues), 3) == RANKS[step.technique] + 1, story
        for fewer in combinations(step.clues, len(step.clues) - 1) if step.clues else ():
            assert not follows(position, step, known, fewer), story
        if step is not steps[-1]:
            assert not holds(position, steps[index + 1 :], known), story
        _check_text(position, step)
        _check_diagrams(position, step, known)
        known |= facts_of(step)


def named_cells(text):
    return {cell for part in parts_of(text) if isinstance(part, Mention) for cell in part.cells}


def longest_sentence(text):
    return max(len(sentence.split()) for sentence in re.split(r"(?<=[.?]) ", text))


def _check_text(position, step):
    named = named_cells(step.text)
    assert len(named) == len(set(re.findall(r"\(\d+,\d+\)", step.text))), step.text
    for number, row, col in re.findall(r"[Tt]he (\d) at \((\d+),(\d+)\)", step.text):
        assert position[int(row), int(col)] == number, step.text
    assert step.pattern or named - position.hidden == set(step.clues), step.text
    assert named >= set(step.clues), step.text
    assert named & facts_of(step).keys(), step.text
    assert step.technique != "count" or "mine count" in step.text, step.text
    assert longest_sentence(step.text) <= 30, step.text


def _check_diagrams(position, step, known):
    """What is drawn is so, and each clue reads as its number less the mines drawn around it."""
    shown, proved = {}, consequences(position, step.clues, known, step.technique == "count")
    for diagram in diagrams_of(step):
        story = f"{position}\n{diagram}"
        assert longest_sentence(diagram.caption) <= 30, story
        assert not re.search(r"\(\d+,\d+\)", diagram.caption), story
        assert all(known[cell] for cell in diagram.known_mines), story
        assert not any(known[cell] for cell in diagram.known_safe), story
        shown |= facts_of(diagram)
        letters = {clue.letter: clue.cell for clue in diagram.clues}
        letters |= {letter: cell for cell, letter in diagram.letters}
        for part in parts_of(diagram.caption):
            if isinstance(part, Mention) and len(part.words) == 1:
                assert part.cells == (letters[part.words],), story
        for clue in diagram.clues:
            around = position.neighbors(clue.cell) - set(clue.cells)
            mines = around.intersection(diagram.known_mines + diagram.supposed_mines)
            assert clue.number == position.clues[clue.cell], story
            assert clue.need in (clue.number, clue.number - len(mines)), story
            assert set(clue.cells) <= position.neighbors(clue.cell) & position.hidden, story
    assert facts_of(step).items() <= shown.items() <= proved.items(), f"{position}\n{step}"

"""An argument as diagrams: clues get letters and outlines, and the words only point at them."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from sapper.rules.grid import Cell
from sapper.rules.prose import Mention, listing, say
from sapper.rules.words import amount
from sapper.solver.diagrams import CELL_LETTERS, Diagram
from sapper.solver.reasoning.arguments import Argument, Count, Supposition
from sapper.solver.reasoning.board import Board, Facts, cells_of, cells_that_are
from sapper.solver.reasoning.covers import Cover, Family
from sapper.solver.reasoning.patterns import pattern_name
from sapper.solver.reasoning.refutation import Cases, Refutation, Shortage
from sapper.solver.wording.diagram_builder import MOST_LISTED, DiagramBuilder, cell_or_cells
from sapper.solver.wording.shared import (
    be,
    content,
    failure,
    found_by,
    kind,
    require,
    shown_numbers,
    stock,
)

Letters: TypeAlias = tuple[tuple[Cell, str], ...]


def diagrams(board: Board, known: Facts, argument: Argument, run: Family) -> Iterator[Diagram]:
    """`run` is the pattern that the argument is part of, if any."""
    if isinstance(argument, Count):
        yield from _count(board, known, argument)
    elif isinstance(argument, Supposition):
        yield from _supposition(board, known, argument)
    else:
        builder = DiagramBuilder(board, known, run or sorted(argument.low + argument.high))
        if numbers := shown_numbers(board, run):
            clues = tuple(demand.clue for demand in run)
            before, after = (Mention(it, clues, "pattern") for it in (numbers, pattern_name(run)))
            yield builder.diagram([say("subtract known mines: {} becomes {}", before, after)])
        yield builder.diagram(_cover(builder, argument), argument.facts)


def _cover(builder: DiagramBuilder, cover: Cover) -> list[str]:
    """Marks the diagram, and gives the clauses."""
    low, high = cover
    builder.outline(low + high, "solid")
    if not low or not high:
        builder.subtracts = False
        return [_met(builder, low) if low else _full(builder, high)]
    builder.outline(low, "dashed")
    mines, safe = cells_that_are(True, cover.facts), cells_that_are(False, cover.facts)
    striped = builder.stripe(cells_of(low) & cells_of(high))
    lows, is_one = builder.names(low), len(low) == 1
    rest = _others(builder, "its" if is_one else "their", safe, False)
    if not mines:
        needs = _asks(builder, high, True)
        total = "" if is_one else f" ({_sum(low)})"
        return [
            say("{} in {}", needs, striped),
            say("that satisfies {}{}, so {}", lows, total, rest),
        ]
    allows = f"{'allows' if is_one else 'allow'} only {_sum(low)}"
    if len(high) == 1:
        found = _others(builder, builder.names(high) + "'s", mines, True)
    else:
        verdict = builder.verdict(mines, True)
        found = say("the other {} of {} {}", cell_or_cells(mines), builder.names(high), verdict)
    return [
        say(
            "{} {} {}; {} {} in {}",
            builder.names(high),
            require(high, True),
            _sum(high),
            lows,
            allows,
            striped,
        ),
        "so " + found,
        say("the stripes satisfy {}, so {}", lows, rest) if safe else "",
    ]


def _met(builder: DiagramBuilder, family: Family) -> str:
    name, number, cells = builder.names(family), found_by(builder.board, family[0]), family[0].cells
    if not number:
        verdict = builder.verdict(cells, False)
        return say("{} has no mine, so its {} {}", name, cell_or_cells(cells), verdict)
    mines = "its mine" if number == 1 else f"its {number} mines"
    return say("{} already has {}, so {}", name, mines, _others(builder, "its", cells, False))


def _full(builder: DiagramBuilder, family: Family) -> str:
    clue, cells, _ = family[0]
    is_untouched = cells == builder.board.hidden_around(clue)
    room = (
        amount(len(cells), "hidden cell") if is_untouched else amount(len(cells), "cell") + " left"
    )
    they, verdict = "it" if len(cells) == 1 else "they", builder.verdict(cells, True)
    return say("{} and has only {}, so {} {}", _asks(builder, family, True), room, they, verdict)


def _count(board: Board, known: Facts, count: Count) -> Iterator[Diagram]:
    (family, of_mines), outside = count
    builder, opening = DiagramBuilder(board, known, family), stock(board, known, of_mines)
    every = "every other hidden cell" if len(outside) > 1 else "the one other hidden cell"
    what = Mention(content(1, not of_mines), tuple(outside), "safe" if of_mines else "mine")
    others = say("so {} is {}", every, what)
    if not family:
        yield builder.diagram([say("{}, {}", opening, others)], count.facts, counts=True)
        return
    if known:
        yield DiagramBuilder(board, known, ()).diagram([opening], counts=True)
    builder.outline_all()
    clauses, asks = ["" if known else opening], _asks(builder, family, of_mines)
    if shared := count.tally.shared:
        left, sharers = board.left(known, of_mines), list(count.tally.sharers)
        who: str = "they have few cells in common"
        if builder.has_letters and sum(map(len, sharers)) <= 2 * MOST_LISTED:
            who = say("only {} can", listing(map(builder.names, sharers), "or"))
        clauses += [
            say("{}, but only {} {} left, so some must share", asks, left, be(left)),
            say("{}: {} {}", who, builder.stripe(shared), builder.verdict(shared, of_mines)),
        ]
    else:
        clauses.append(asks + (", with no cell in common" if len(family) > 1 else ""))
    if outside:
        clauses.append(say("that takes every {} left, {}", kind(of_mines), others))
    yield builder.diagram(clauses, count.facts)


def _supposition(board: Board, known: Facts, supposition: Supposition) -> Iterator[Diagram]:
    refutation, twins = supposition
    yield from _case(board, known, refutation, {}, (), "suppose")
    builder, (letters, name) = DiagramBuilder(board, known, ()), _with_letter((), refutation.cell)
    wrong, right = (
        content(1, refutation.is_mine),
        builder.verdict(name.cells, not refutation.is_mine),
    )
    likewise = f"the same goes for the other marked {cell_or_cells(twins[1:])}" * (len(twins) > 1)
    clauses = [say("so {} cannot be {}: it {}", name, wrong, right), likewise]
    yield builder.diagram(clauses, supposition.facts)._replace(letters=letters)


def _case(
    board: Board, known: Facts, case: Refutation, supposed: Facts, letters: Letters, opening: str
) -> Iterator[Diagram]:
    """A supposition, what it forces, one diagram at a time, and how that fails."""
    letters, name = _with_letter(letters, case.cell)
    supposed, ending = supposed | {case.cell: case.is_mine}, case.ending
    lead: str = say("{} {} is {}", opening, name, content(1, case.is_mine))

    def as_drawn(family: Family) -> Family:
        """The refutation also knew facts that it turned out not to need, and that are not drawn."""
        return board.demands((demand.clue for demand in family), known | supposed)

    for inference in case.inferences:
        cover = Cover(*map(as_drawn, inference.cover))
        builder = DiagramBuilder(board, known, sorted(cover.low + cover.high), supposed)
        first, *rest = _cover(builder, cover)
        yield builder.diagram([lead, "then " + first, *rest], cover.facts)._replace(letters=letters)
        lead, supposed = "", supposed | cover.facts
    if isinstance(ending, Cases):
        builder = DiagramBuilder(board, known, (), supposed)
        both, name = _with_letter(letters, ending.if_mine.cell)
        yield builder.diagram([lead, say("try {} both ways", name)])._replace(letters=both)
        yield from _case(board, known, ending.if_mine, supposed, letters, "first say that")
        yield from _case(board, known, ending.if_safe, supposed, letters, "now say that")
        yield builder.diagram([say("both ways fail for {}", name)])._replace(letters=both)
        return
    ending, counts = ending._replace(demands=as_drawn(ending.demands)), isinstance(ending, Shortage)
    builder = DiagramBuilder(board, known, ending.demands, supposed)
    builder.outline_all()
    builder.subtracts = counts or len(ending.demands) > 1
    diagram = builder.diagram(
        [lead, "but now " + failure(board, ending, builder.names)], counts=counts
    )
    yield diagram._replace(letters=letters, broken=tuple(it.clue for it in ending.demands))


def _with_letter(letters: Letters, cell: Cell) -> tuple[Letters, Mention]:
    letter = CELL_LETTERS[len(letters) % len(CELL_LETTERS)]
    return (*letters, (cell, letter)), Mention(letter, (cell,), "letter")


def _asks(builder: DiagramBuilder, family: Family, of_mines: bool) -> str:
    is_reduced = of_mines and any(found_by(builder.board, demand) for demand in family)
    is_one = sum(demand.quota(of_mines) for demand in family) == 1
    noun = "more" if is_reduced else kind(of_mines) + ("" if is_one else "s")
    return builder.names(family) + f" {require(family, of_mines)} {_sum(family, of_mines)} {noun}"


def _others(builder: DiagramBuilder, whose: str, cells: Collection[Cell], is_mine: bool) -> str:
    return say("{} other {} {}", whose, cell_or_cells(cells), builder.verdict(cells, is_mine))


def _sum(family: Family, of_mines: bool = True) -> str:
    """`2+1=3`, or just the total of one term or of many."""
    terms = [demand.quota(of_mines) for demand in family]
    working = f"{'+'.join(map(str, terms))}=" if 1 < len(terms) <= MOST_LISTED else ""
    return f"{working}{sum(terms):,}"

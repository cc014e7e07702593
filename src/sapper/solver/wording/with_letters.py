"""An argument as diagrams: clues get letters and outlines, and the words only point at them."""

from collections.abc import Collection, Iterable, Iterator

from sapper.rules.grid import Cell
from sapper.rules.prose import Mention, Prose, listing, say
from sapper.rules.words import amount
from sapper.solver.diagrams import CELL_LETTERS, CLUE_LETTERS, Diagram, LetteredClue, Outline
from sapper.solver.reasoning.arguments import Argument, Count, Supposition
from sapper.solver.reasoning.board import Board, Demand, Facts, cells_of, cells_that_are
from sapper.solver.reasoning.covers import Cover, Family
from sapper.solver.reasoning.patterns import pattern_name
from sapper.solver.reasoning.refutation import Cases, Clash, Refutation, Shortage
from sapper.solver.wording.shared import (
    be,
    content,
    failure,
    found_by,
    kind,
    require,
    sentences,
    shown_numbers,
    stock,
)

_MOST_LISTED = 4


def diagrams(board: Board, known: Facts, argument: Argument, run: Family) -> Iterator[Diagram]:
    """`run` is the pattern that the argument is part of, if any."""
    if isinstance(argument, Count):
        yield from _count(board, known, argument)
    elif isinstance(argument, Supposition):
        yield from _supposition(board, known, argument)
    else:
        if numbers := shown_numbers(board, run):
            sketch = _Sketch(board, known, run)
            clues = tuple(demand.clue for demand in run)
            before, after = (Mention(it, clues, "pattern") for it in (numbers, pattern_name(run)))
            yield sketch.diagram([say("subtract the known mines: {} becomes {}", before, after)])
        sketch = _Sketch(board, known, run or sorted(argument.low + argument.high))
        yield sketch.diagram(list(sketch.cover(argument)), argument.facts)


class _Sketch:
    """One diagram in the making. Its clues are lettered in the order given."""

    def __init__(
        self, board: Board, known: Facts, demands: Iterable[Demand], supposed: Facts | None = None
    ) -> None:
        self._board, self._known, self._supposed = board, known, supposed or {}
        self._demands = tuple(demands)
        fits = len(self._demands) <= len(CLUE_LETTERS)
        self._letters = dict(zip(self._demands, CLUE_LETTERS * fits, strict=False))
        self._outlines: dict[Demand, Outline] = {}
        self._striped: tuple[Cell, ...] = ()
        self.subtracts = True

    def diagram(self, clauses: list[str], facts: Facts | None = None) -> Diagram:
        around = {cell for it in self._demands for cell in self._board.hidden_around(it.clue)}
        known = {cell: self._known[cell] for cell in around if cell in self._known}
        proved, supposed = facts or {}, self._supposed
        if supposed:
            proved, supposed = {}, supposed | proved
        return Diagram(
            sentences(clauses),
            tuple(map(self._lettered, self._demands)),
            (),
            self._striped,
            *(
                cells_that_are(is_mine, it)
                for it in (proved, known, supposed)
                for is_mine in (False, True)
            ),
        )

    def cover(self, cover: Cover) -> Iterator[str]:
        low, high = cover
        self._outlines = dict.fromkeys(low + high, "solid")
        if not low or not high:
            self.subtracts = False
            yield self._single(cover)
            return
        self._outlines |= dict.fromkeys(low, "dashed")
        mines, safe = cells_that_are(True, cover.facts), cells_that_are(False, cover.facts)
        striped = self.stripe(cells_of(low) & cells_of(high))
        needs = self.asks(high, of_mines=True)
        is_one = len(low) == 1
        rest = self._others("its" if is_one else "their", safe, False)
        if not mines:
            yield say(
                "{}{} in {}", needs, "" if high[0].need == len(high) == 1 else ", all", striped
            )
            total = "" if is_one else f" ({_sum(low, True)})"
            yield say(
                "that is all {} {}{}, so {}", self.names(low), require(low, True), total, rest
            )
            return
        allows = f"{'allows' if is_one else 'allow'} only {_sum(low, True)}"
        yield say("{}, but {} {} in {}", needs, self.names(low), allows, striped)
        if len(high) > 1:
            yield say(
                "so the other {} of {} {}",
                _noun(mines),
                self.names(high),
                self.verdict(mines, True),
            )
        else:
            yield "so " + self._others(self.names(high) + "'s", mines, True)
        if safe:
            yield say("the stripes then satisfy {}, so {}", self.names(low), rest)

    def outline_all(self) -> None:
        """Outline every clue, unlike one that it overlaps."""
        for demand in self._demands:
            meets = (self._outlines[it] for it in self._outlines if it.cells & demand.cells)
            self._outlines[demand] = "dashed" if "solid" in meets else "solid"

    def stripe(self, cells: Collection[Cell]) -> Prose:
        self._striped = tuple(sorted(cells))
        return say("the {}", Mention(f"striped {_noun(cells)}", self._striped, "striped"))

    def names(self, family: Family) -> Prose:
        if not self._letters:
            return say(
                "{}",
                Mention(
                    f"{len(family):,} outlined numbers", tuple(it.clue for it in family), "solid"
                ),
            )
        names = [
            Mention(self._letters[it], (it.clue,), self._outlines.get(it, "solid")) for it in family
        ]
        if len(family) > _MOST_LISTED and family == self._demands:
            return say("{} to {}", names[0], names[-1])
        return listing(names)

    def asks(self, family: Family, of_mines: bool) -> Prose:
        is_reduced = of_mines and any(found_by(self._board, demand) for demand in family)
        count = sum(demand.quota(of_mines) for demand in family)
        noun = "more" if is_reduced else kind(of_mines) + "s" * (count != 1)
        return say(
            "{} {} {} {}",
            self.names(family),
            require(family, of_mines),
            _sum(family, of_mines),
            noun,
        )

    def verdict(self, cells: Collection[Cell], is_mine: bool) -> Prose:
        """`are safe`, `would be a mine` and so on."""
        words = content(len(cells), is_mine)
        if self._supposed:
            return Prose(f"would be {words}")
        what = Mention(words, tuple(sorted(cells)), "mine" if is_mine else "safe")
        return say("{} {}", be(len(cells)), what)

    def _single(self, cover: Cover) -> str:
        (demand,) = family = cover.low + cover.high
        name, number, cells = self.names(family), self._board.number(demand.clue), demand.cells
        if cover.low and not number:
            return say(
                "{} has no mine, so its {} {}", name, _noun(cells), self.verdict(cells, False)
            )
        if cover.low:
            mines = "its mine" if number == 1 else f"its {number} mines"
            return say("{} already has {}, so {}", name, mines, self._others("its", cells, False))
        left = " left" * (len(cells) < len(self._board.hidden_around(demand.clue)))
        room = amount(len(cells), "cell" if left else "hidden cell") + left
        they = "it" if len(cells) == 1 else "they"
        needs = self.asks(family, of_mines=True)
        return say("{} and has only {}, so {} {}", needs, room, they, self.verdict(cells, True))

    def _others(self, whose: str, cells: Collection[Cell], is_mine: bool) -> Prose:
        return say("{} other {} {}", whose, _noun(cells), self.verdict(cells, is_mine))

    def _lettered(self, demand: Demand) -> LetteredClue:
        number, outline = self._board.number(demand.clue), self._outlines.get(demand)
        return LetteredClue(
            demand.clue,
            self._letters.get(demand, ""),
            number,
            demand.need if self.subtracts else number,
            tuple(sorted(demand.cells)) if outline else (),
            outline or "solid",
        )


def _count(board: Board, known: Facts, count: Count) -> Iterator[Diagram]:
    (family, of_mines), outside = count
    sketch, opening = _Sketch(board, known, family), stock(board, known, of_mines)
    every = "every other hidden cell" if len(outside) > 1 else "the one other hidden cell"
    what = Mention(content(1, not of_mines), tuple(outside), "safe" if of_mines else "mine")
    others = say("so {} is {}", every, what)
    if not family:
        diagram = sketch.diagram([say("{}, {}", opening, others)], count.facts)
        yield _with_all_known(diagram, known)
        return
    if known:
        yield _with_all_known(Diagram(sentences([opening])), known)
    sketch.outline_all()
    clauses, asks = ["" if known else opening], sketch.asks(family, of_mines)
    if shared := count.tally.shared:
        left, sharers = board.left(known, of_mines), list(count.tally.sharers)
        clauses.append(say("{}, but only {} {} left, so some must share", asks, left, be(left)))
        who: str = "they overlap in few places"
        if sum(map(len, sharers)) <= 2 * _MOST_LISTED and len(family) <= len(CLUE_LETTERS):
            who = say("only {} can", listing((sketch.names(it) for it in sharers), "or"))
        clauses.append(
            say("{}: {} {}", who, sketch.stripe(shared), sketch.verdict(shared, of_mines))
        )
    else:
        clauses.append(asks + (", with no cell in common" if len(family) > 1 else ""))
    if outside:
        clauses.append(say("that takes every {} left, {}", kind(of_mines), others))
    yield sketch.diagram(clauses, count.facts)


def _supposition(board: Board, known: Facts, supposition: Supposition) -> Iterator[Diagram]:
    refutation, twins = supposition
    yield from _case(board, known, refutation, {}, (), "suppose")
    cell, is_mine = refutation.cell, not refutation.is_mine
    sketch = _Sketch(board, known, ())
    name = Mention(CELL_LETTERS[0], (cell,), "letter")
    wrong, right = content(1, not is_mine), sketch.verdict([cell], is_mine)
    clauses: list[str] = [say("so {} cannot be {}: it {}", name, wrong, right)]
    if len(twins) > 1:
        clauses.append(f"the same goes for the other marked {_noun(twins[1:])}")
    yield sketch.diagram(clauses, supposition.facts)._replace(letters=((cell, name.words),))


def _case(
    board: Board,
    known: Facts,
    refutation: Refutation,
    supposed: Facts,
    letters: tuple[tuple[Cell, str], ...],
    opening: str,
) -> Iterator[Diagram]:
    """A supposition, what it forces, one diagram at a time, and how that fails."""
    cell, ending = refutation.cell, refutation.ending
    name = _next_letter(letters, cell)
    supposed, letters = supposed | {cell: refutation.is_mine}, (*letters, (cell, name.words))
    lead: str = say("{} {} is {}", opening, name, content(1, refutation.is_mine))

    def as_shown(family: Family) -> Family:
        """The refutation also knew facts that it turned out not to need, and that are not drawn."""
        return board.demands((demand.clue for demand in family), known | supposed)

    for inference in refutation.inferences:
        cover = Cover(*map(as_shown, inference.cover))
        sketch = _Sketch(board, known, sorted(cover.low + cover.high), supposed)
        first, *rest = sketch.cover(cover)
        yield sketch.diagram([lead, "then " + first, *rest], cover.facts)._replace(letters=letters)
        lead, supposed = "", supposed | cover.facts
    if isinstance(ending, Cases):
        sketch, name = (
            _Sketch(board, known, (), supposed),
            _next_letter(letters, ending.if_mine.cell),
        )
        both = (*letters, (name.cells[0], name.words))
        yield sketch.diagram([lead, say("try {} both ways", name)])._replace(letters=both)
        yield from _case(board, known, ending.if_mine, supposed, letters, "first say that")
        yield from _case(board, known, ending.if_safe, supposed, letters, "now say that")
        yield sketch.diagram([say("both ways fail for {}", name)])._replace(letters=both)
    else:
        ending = ending._replace(demands=as_shown(ending.demands))
        yield _failure(board, known, ending, supposed, lead)._replace(letters=letters)


def _failure(
    board: Board, known: Facts, ending: Clash | Shortage, supposed: Facts, lead: str
) -> Diagram:
    sketch = _Sketch(board, known, ending.demands, supposed)
    sketch.outline_all()
    sketch.subtracts = isinstance(ending, Shortage) or len(ending.demands) > 1
    diagram = sketch.diagram([lead, "but now " + failure(board, ending, sketch.names)])
    if isinstance(ending, Shortage):
        diagram = _with_all_known(diagram, known)
    return diagram._replace(broken=tuple(demand.clue for demand in ending.demands))


def _with_all_known(diagram: Diagram, known: Facts) -> Diagram:
    """The mine count leans on every cell that is settled, near or far."""
    safe, mines = cells_that_are(False, known), cells_that_are(True, known)
    return diagram._replace(known_safe=safe, known_mines=mines)


def _next_letter(letters: Collection[object], cell: Cell) -> Mention:
    return Mention(CELL_LETTERS[len(letters) % len(CELL_LETTERS)], (cell,), "letter")


def _noun(cells: Collection[Cell]) -> str:
    return "cell" if len(cells) == 1 else "cells"


def _sum(family: Family, of_mines: bool) -> str:
    """`2+1 = 3`, or just the total of one term or of many."""
    terms = [demand.quota(of_mines) for demand in family]
    working = f"{'+'.join(map(str, terms))}=" if 1 < len(terms) <= _MOST_LISTED else ""
    return f"{working}{sum(terms):,}"

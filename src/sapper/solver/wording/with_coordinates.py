"""An argument as text that stands alone: for `Step.text`, the prompt and screen readers.

Each function gives clauses, and each clause becomes a sentence of at most 30 words.
"""

from collections.abc import Collection, Iterator

from sapper.rules.grid import Cell
from sapper.rules.prose import Prose, joined, listing, say
from sapper.rules.words import amount
from sapper.solver.reasoning.arguments import Argument, Count, Supposition
from sapper.solver.reasoning.board import Board, Demand, Facts, cells_of, cells_that_are
from sapper.solver.reasoning.covers import Cover, Family
from sapper.solver.reasoning.patterns import pattern_name
from sapper.solver.reasoning.refutation import Cases, Inference, Refutation, Shortage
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

_MOST_CELLS_NAMED = 8  # longer lists are counted, not read out
_MOST_CLUES_IN_A_SENTENCE = 3


def text(board: Board, known: Facts, argument: Argument, run: Family) -> Prose:
    """`run` is the pattern that the argument is part of, if any."""
    if isinstance(argument, Count):
        return sentences(_count(board, known, argument))
    if isinstance(argument, Supposition):
        return sentences(_supposition(board, argument))
    if not argument.low or not argument.high:
        return sentences([_single(board, known, argument)])
    return sentences([_pattern(board, run), *_comparison(board, argument)])


def _single(board: Board, known: Facts, cover: Cover) -> str:
    (demand,) = cover.low + cover.high
    name, number = _name(board, demand), board.number(demand.clue)
    verdict = _verdict(demand.cells, bool(cover.high))
    others = board.settled_around(demand.clue, known, as_mines=bool(cover.low))
    if cover.low and not others:
        return say("{} has no mine around it, so {}", name, verdict)
    if cover.low:
        mines = "its mine" if number == 1 else f"its {number} mines"
        return say("{} already has {}, at {}, so {}", name, mines, _cells(others), verdict)
    if others:
        room = say(
            "with {} safe, {} has only {} left", _cells(others), name, amount(number, "cell")
        )
    else:
        room = say("{} touches only {}", name, amount(number, "hidden cell"))
    return say("{}, so {}{}", room, verdict, " too" if demand.need < number else "")


def _pattern(board: Board, run: Family) -> str:
    if numbers := shown_numbers(board, run):
        template = "less the known mines, the {} from {} to {} is a {} pattern"
        return say(template, numbers, run[0].clue, run[-1].clue, pattern_name(run))
    return f"this is a {pattern_name(run)} pattern" if run else ""


def _comparison(board: Board, cover: Cover) -> Iterator[str]:
    is_inside = cells_of(cover.high) <= cells_of(cover.low)
    for demand in cover.high:
        cells = _cells(demand.cells, "or" if demand.need == 1 else "and")
        where = say(" {} {}", "in" if demand.need == 1 else "among", cells) if is_inside else ""
        yield _needs(board, demand) + where
    if len(cover.high) > 1:
        yield f"they have no cell in common, so that makes {sum(it.need for it in cover.high)}"
    yield from _inside(board, cover) if is_inside else _overlap(board, cover)


def _inside(board: Board, cover: Cover) -> Iterator[str]:
    """All the cells of `high` touch `low`, which needs just as many mines."""
    if len(cover.low) == 1:
        yield "each of these cells also touches " + _with_its_mines(board, cover.low[0])
        wants = "it still needs" if found_by(board, cover.low[0]) else "it needs"
    else:
        yield f"each of these cells also touches one of {len(cover.low)} other numbers"
        yield from (_needs(board, demand) for demand in cover.low)
        wants = "they need"
    count = sum(demand.need for demand in cover.low)
    enough = "that mine is" if count == 1 else f"those {count} mines are"
    yield say("{} all that {}, so {}", enough, wants, _verdict(cover.facts, False))


def _overlap(board: Board, cover: Cover) -> Iterator[str]:
    """`high` needs more mines than the cells that it shares with `low` can hold."""
    mines, safe = cells_that_are(True, cover.facts), cells_that_are(False, cover.facts)
    shares, whose = ("it shares", "its") if len(cover.high) == 1 else ("they share", "their")
    for demand in cover.low:
        name = _with_its_mines(board, demand, then=",")
        yield say("the cells {} with {} can hold only {}", shares, name, demand.need)
    others = "only other cell" if len(mines) == 1 else f"{len(mines)} other cells"
    yield say("that leaves {} for {} {}, so {}", len(mines), whose, others, _verdict(mines, True))
    if safe:
        low = _names(board, cover.low)
        yield say("the shared cells then satisfy {}, so {}", low, _verdict(safe, False))


def _count(board: Board, known: Facts, count: Count) -> Iterator[str]:
    (family, of_mines), outside = count
    others = _verdict(outside, not of_mines) if outside else ""
    if len(outside) > _MOST_CELLS_NAMED:
        template = "all {} other hidden cells, such as {}, are {}"
        others = say(template, len(outside), outside[0], content(len(outside), not of_mines))
    if not family:
        yield say("{}, so {}", stock(board, known, of_mines), others)
        return
    yield stock(board, known, of_mines)
    yield from _quotas(board, family, of_mines)
    total, left = sum(demand.quota(of_mines) for demand in family), board.left(known, of_mines)
    if shared := count.tally.shared:
        yield f"that makes {total:,}, but there {be(left)} only {left:,}, so they must share"
        for sharers, cells in count.tally.sharers.items():
            yield say(
                "{} both touch {}" if len(sharers) == 2 else "{} all touch {}",
                _names(board, sharers),
                _cells(cells),
            )
        yield "no other cell is shared, so " + _verdict(shared, of_mines)
    elif len(family) > 1:
        yield f"they have no cell in common, so that makes {total:,}"
    if outside:
        yield "that leaves none for anywhere else, so " + others


def _quotas(board: Board, family: Family, of_mines: bool) -> Iterator[str]:
    """What each clue asks for, a few to a sentence."""

    def asks(demand: Demand) -> str:
        noun = "more mine" if of_mines and found_by(board, demand) else kind(of_mines)
        quota = amount(demand.quota(of_mines), noun)
        return say("{} {} {}", _name(board, demand), require([demand], of_mines), quota)

    for start in range(0, len(family), _MOST_CLUES_IN_A_SENTENCE):
        yield listing(map(asks, family[start : start + _MOST_CLUES_IN_A_SENTENCE]))


def _supposition(board: Board, supposition: Supposition) -> Iterator[str]:
    refutation, twins = supposition
    yield from _case(board, refutation, "suppose")
    others = [twin for twin in twins if twin != refutation.cell]
    likewise = ", and the same goes for " + _cells(others) if others else ""
    yield say("so {}{}", _verdict([refutation.cell], not refutation.is_mine), likewise)


def _case(board: Board, refutation: Refutation, opening: str) -> Iterator[str]:
    """A supposition, what it forces, and how that fails."""
    yield say("{} {}", opening, _verdict([refutation.cell], refutation.is_mine))
    for inference in refutation.inferences:
        first, *rest = _inference(board, inference)
        yield from ("then " + first, *rest)
    ending = refutation.ending
    if isinstance(ending, Cases):
        yield say("try {} both ways", ending.if_mine.cell)
        yield from _case(board, ending.if_mine, "first say that")
        yield from _case(board, ending.if_safe, "now say that")
        yield say("both ways fail for {}", ending.if_mine.cell)
    elif isinstance(ending, Shortage) and len(ending.demands) > 2:
        yield from _quotas(board, ending.demands, ending.of_mines)
        yield "but " + failure(board, ending, lambda _: "those numbers")
    else:
        yield "but now " + failure(board, ending, lambda family: _names(board, family))


def _inference(board: Board, inference: Inference) -> list[str]:
    (low, high), cells = inference.cover, inference.facts
    if not high:
        return [say("{} is satisfied, so {}", _names(board, low), _verdict(cells, False))]
    if not low:
        mines = content(len(cells), True)
        return [say("{} needs {} at {}", _names(board, high), mines, _cells(cells))]
    return list(_comparison(board, inference.cover))


def _needs(board: Board, demand: Demand) -> str:
    mines = f"{demand.need} more" if found_by(board, demand) else amount(demand.need, "mine")
    return say("{} needs {}", _with_its_mines(board, demand, then=","), mines)


def _with_its_mines(board: Board, demand: Demand, then: str = "") -> str:
    """A clue's name, and why it needs fewer mines than it shows; `then` closes that aside."""
    name, found = _name(board, demand), found_by(board, demand)
    return say("{}, which already has {}{}", name, amount(found, "mine"), then) if found else name


def _name(board: Board, demand: Demand) -> str:
    return say("the {} at {}", board.number(demand.clue), demand.clue)


def _names(board: Board, family: Family) -> str:
    if len(family) > _MOST_CLUES_IN_A_SENTENCE:
        return "the numbers at " + listing(demand.clue for demand in family)
    return listing(_name(board, demand) for demand in family)


def _cells(cells: Collection[Cell], conjunction: str = "and") -> str:
    ordered = sorted(cells)
    if len(ordered) > _MOST_CELLS_NAMED:
        return say("{} and {} other cells", joined(ordered[:3], ", "), len(ordered) - 3)
    return listing(ordered, conjunction)


def _verdict(cells: Collection[Cell], is_mine: bool) -> str:
    return say("{} {} {}", _cells(cells), be(len(cells)), content(len(cells), is_mine))

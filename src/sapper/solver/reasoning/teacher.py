"""Says an argument by arithmetic the way a teacher would, with the numbers on the board."""

from sapper.rules.grid import Cell
from sapper.rules.words import amount, cell_name, listing
from sapper.solver.reasoning.board import Board, Demand, Facts, cells_of
from sapper.solver.reasoning.covers import Cover, Family, Tally
from sapper.solver.reasoning.patterns import pattern_of
from sapper.solver.reasoning.phrases import (
    MOST_NAMED,
    cell_names,
    clue_names,
    kind,
    require,
    sentence,
    state,
    verdict,
)


class Teacher:
    """Speaks to a player who has already settled the `known` cells."""

    def __init__(self, board: Board, known: Facts) -> None:
        self.board, self.known = board, known

    def cover(self, cover: Cover) -> str:
        if not cover.high:
            return sentence(self._met(cover.low[0]))
        if not cover.low:
            return sentence(self._full(cover.high[0]))
        cover = Cover(tuple(sorted(cover.low)), tuple(sorted(cover.high)))
        is_inside = cells_of(cover.high) <= cells_of(cover.low)
        premise, conclusion = self._inside(cover) if is_inside else self._overlap(cover)
        if run := pattern_of(self.board, cover, self.known):
            name = "-".join(str(demand.need) for demand in run)
            is_reduced = any(demand.need != self.board.number(demand.clue) for demand in run)
            opening = "less the known mines, this" if is_reduced else "this"
            premise = f"{opening} is a {name} pattern: {premise}"
        premise = premise.replace(",,", ",").removesuffix(",")  # where an aside ends a clause
        return f"{sentence(premise)} {sentence(conclusion)}"

    def tally(self, tally: Tally, outside: list[Cell]) -> str:
        family, of_mines, shared = tuple(sorted(tally.family)), tally.of_mines, tally.shared
        stock, others = self._stock(of_mines), _every(outside, not of_mines)
        if not family:
            return sentence(f"{stock}, so {others}")
        taken = f"{self._names(family)} {self._take(family, of_mines)}"
        if shared:
            left = self.board.left(self.known, of_mines)
            taken += f", but there {'is' if left == 1 else 'are'} only {left:,} to go round"
            taken += f", so they must share: {verdict(shared, of_mines)}"
        elif len(family) > 1:
            taken += ", with no cell in common"
        if outside:
            taken += f"; that leaves none for anywhere else, so {others}"
        return f"{sentence(stock)} {sentence(taken)}"

    def _met(self, demand: Demand) -> str:
        name, safe = self._names((demand,)), verdict(demand.cells, False)
        mines = self._found((demand,))
        if not mines:
            return f"{name} has no mine around it, so {safe}"
        all_of_them = "its mine" if len(mines) == 1 else f"its {len(mines)} mines"
        return f"{name} already has {all_of_them}, at {cell_names(mines)}, so {safe}"

    def _full(self, demand: Demand) -> str:
        name, mines = self._names((demand,)), verdict(demand.cells, True)
        number = self.board.number(demand.clue)
        if safe := self.board.settled_around(demand.clue, self.known, as_mines=False):
            room = f"with {cell_names(safe)} safe, {name} has only {amount(number, 'cell')} left"
        else:
            room = f"{name} touches only {amount(number, 'hidden cell')}"
        return f"{room}, so {mines}{' too' if demand.need < number else ''}"

    def _inside(self, cover: Cover) -> tuple[str, str]:
        """All the cells of `high` touch `low`, which needs just as many mines."""
        inner = listing(
            f"{self._needs((demand,))} {'in' if demand.need == 1 else 'among'} "
            + cell_names(demand.cells, "or" if demand.need == 1 else "and")
            for demand in cover.high
        )
        count = sum(demand.need for demand in cover.low)
        enough = "that mine is" if count == 1 else f"those {count} mines are"
        still = "still " if self._found(cover.low) else ""
        if len(cover.low) == 1:
            wants = f"{self._names(cover.low)} {still}needs"
        else:
            wants = f"those numbers {still}need ({_terms([it.need for it in cover.low])})"
        outer = listing(map(self._with_its_mines, cover.low), "or")
        return (
            f"{inner}, and each of these cells also touches {outer}",
            f"{enough} all that {wants}, so {verdict(cover.facts, False)}",
        )

    def _overlap(self, cover: Cover) -> tuple[str, str]:
        """`high` needs more mines than the cells that it shares with `low` can hold."""
        mines = [cell for cell, is_mine in cover.facts.items() if is_mine]
        safe = [cell for cell, is_mine in cover.facts.items() if not is_mine]
        shares, whose = ("it shares", "its") if len(cover.high) == 1 else ("they share", "their")
        low = self._names(cover.low)
        premise = (
            f"{self._needs(cover.high)}, but the cells {shares} with "
            f"{listing(map(self._with_its_mines, cover.low))} "
            f"can hold only {_sum([demand.need for demand in cover.low])}"
        )
        others = "only other cell" if len(mines) == 1 else f"{len(mines)} other cells"
        conclusion = f"that leaves {len(mines)} for {whose} {others}, so {verdict(mines, True)}"
        if safe:
            conclusion += f"; the shared cells then satisfy {low}, so {verdict(safe, False)}"
        return premise, conclusion

    def _stock(self, of_mines: bool) -> str:
        """What the total of mines leaves to be found."""
        total, left = self.board.mine_count, self.board.left(self.known, of_mines=True)
        count = f"the mine count is {total:,}"
        found = f"with {total - left:,} found"
        if not of_mines:
            unknown = self.board.hidden_count - len(self.known)
            cells = amount(unknown, "other hidden cell" if self.known else "hidden cell")
            stock = f"{count}: {found}, that is {left:,}" if left < total else f"{count},"
            safe = f", so just {unknown - left:,} {state(unknown - left, False)}"
            return f"{stock} in {cells}{safe if left < unknown else ''}"
        if left == total:
            return count
        if left == 0:
            return f"{count}, and {'that mine is' if total == 1 else 'they are all'} found"
        return f"{count}: {found}, {left:,} {'is' if left == 1 else 'are'} left"

    def _take(self, family: Family, of_mines: bool) -> str:
        quotas = [demand.quota(of_mines) for demand in family]
        still = "still " if of_mines and self._found(family) else ""
        return f"{still}{require(family, of_mines)} {_sum(quotas, kind(of_mines))}"

    def _needs(self, family: Family) -> str:
        noun = "more mine" if self._found(family) else "mine"
        mines = _sum([demand.need for demand in family], noun)
        names = listing(map(self._with_its_mines, family))
        if len(family) == 1:
            return f"{names} needs {mines}"
        return f"{names}, with no cell in common, need {mines}"

    def _with_its_mines(self, demand: Demand) -> str:
        """A clue's name, and why it needs fewer mines than it shows."""
        name, found = self._names((demand,)), self.board.number(demand.clue) - demand.need
        return f"{name}, which already has {amount(found, 'mine')}," if found else name

    def _found(self, family: Family) -> set[Cell]:
        """The known mines that the clues already touch."""
        return {
            mine
            for demand in family
            for mine in self.board.settled_around(demand.clue, self.known, as_mines=True)
        }

    def _names(self, family: Family, conjunction: str = "and") -> str:
        return clue_names(self.board, family, conjunction)


def _terms(numbers: list[int]) -> str:
    return " + ".join(map(str, numbers))


def _sum(numbers: list[int], noun: str = "") -> str:
    """`2 + 1 = 3 mines`, or just `3 mines`."""
    total = amount(sum(numbers), noun) if noun else str(sum(numbers))
    return f"{_terms(numbers)} = {total}" if len(numbers) > 1 else total


def _every(cells: list[Cell], is_mine: bool) -> str:
    if len(cells) <= MOST_NAMED:
        return verdict(cells, is_mine) if cells else ""
    such_as = f"such as {cell_name(cells[0])}"
    return f"all {len(cells):,} other hidden cells, {such_as}, {state(len(cells), is_mine)}"

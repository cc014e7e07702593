"""What is said alike, whether cells are named by coordinates or by letters."""

from collections.abc import Callable, Collection, Iterable

from sapper.rules.prose import Prose, joined, say, sentence
from sapper.rules.words import amount
from sapper.solver.reasoning.board import Board, Demand, Facts
from sapper.solver.reasoning.covers import Family
from sapper.solver.reasoning.patterns import pattern_name
from sapper.solver.reasoning.refutation import Clash, Shortage


def sentences(clauses: Iterable[str]) -> Prose:
    return joined(sentence(clause) for clause in clauses if clause)


def kind(is_mine: bool) -> str:
    return "mine" if is_mine else "safe cell"


def require(demands: Collection[Demand], of_mines: bool) -> str:
    """The verb for what some clues ask: they need mines, but must touch safe cells."""
    return "must touch" if not of_mines else "need" if len(demands) > 1 else "needs"


def be(count: int) -> str:
    return "is" if count == 1 else "are"


def content(count: int, is_mine: bool) -> str:
    return "safe" if not is_mine else "a mine" if count == 1 else "mines"


def found_by(board: Board, demand: Demand) -> int:
    """The known mines that a clue touches."""
    return board.number(demand.clue) - demand.need


def shown_numbers(board: Board, run: Family) -> str | None:
    """A pattern as the board shows it, such as 3-3-1; None if that is its name as well."""
    numbers = "-".join(str(board.number(demand.clue)) for demand in run)
    return None if numbers == pattern_name(run) else numbers


def stock(board: Board, known: Facts, of_mines: bool) -> str:
    """What the mine count leaves to be found."""
    total, left = board.mine_count, board.left(known, of_mines=True)
    count, found = f"the mine count is {total:,}", f"with {total - left:,} found"
    if not of_mines:
        unknown = board.hidden_count - len(known)
        cells = amount(unknown, "other hidden cell" if known else "hidden cell")
        opening = f"{count}: {found}, that is {left:,}" if left < total else f"{count},"
        safe = f", so just {unknown - left:,} {be(unknown - left)} safe"
        return f"{opening} in {cells}{safe if left < unknown else ''}"
    if left == total:
        return count
    if left == 0:
        return f"{count}, and {'that mine is' if total == 1 else 'they are all'} found"
    return f"{count}: {found}, {left:,} {be(left)} left"


def failure(board: Board, ending: Clash | Shortage, names: Callable[[Family], str]) -> str:
    """What goes wrong under a supposition. `names` names its clues."""
    if isinstance(ending, Shortage):
        return _shortage(board, ending, names)
    *other, demand = ending.demands
    name, has = names((demand,)), found_by(board, demand)
    if other:
        room = other[0].need + len(demand.cells - other[0].cells)
        needs = amount(demand.need, "more mine" if has else "mine")
        template = "{} needs {}, and can get only {} without overfilling {}"
        return say(template, name, needs, room, names(tuple(other)))
    if demand.need < 0:
        return say("{} touches {}, which is too many", name, amount(has, "mine"))
    if room := has + len(demand.cells):
        return say("{} has room for only {}", name, amount(room, "mine"))
    return say("{} has no cell left for a mine", name)


def _shortage(board: Board, shortage: Shortage, names: Callable[[Family], str]) -> str:
    family, of_mines, left = shortage
    count = f"the mine count of {board.mine_count:,}"
    if left < 0 and of_mines:
        return f"there are {amount(board.mine_count - left, 'mine')}, more than {count}"
    if left < 0:
        return (
            f"there is room for only {amount(board.mine_count + left, 'mine')}, less than {count}"
        )
    quota = amount(sum(demand.quota(of_mines) for demand in family), f"more {kind(of_mines)}")
    needs = f"{require(family, of_mines)} {quota}{' in separate places' * (len(family) > 1)}"
    remainder = f"only {left:,}" if left else "none"
    return say("{} {}, and {} leaves {}", names(family), needs, count, remainder)

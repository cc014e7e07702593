"""Says an argument by contradiction: a mine here would force that, and break this clue."""

from sapper.rules.grid import Cell
from sapper.rules.words import amount, cell_name, listing
from sapper.solver.reasoning.board import Board, Demand
from sapper.solver.reasoning.phrases import cell_names, clue_names, kind, require, sentence, verdict
from sapper.solver.reasoning.refutation import Cases, Clash, Inference, Refutation, Shortage


def supposition_text(board: Board, refutation: Refutation, twins: list[Cell]) -> str:
    """`twins` are the cells for which the same argument holds."""
    conclusion = f"so {verdict([refutation.cell], not refutation.is_mine)}"
    if others := [twin for twin in twins if twin != refutation.cell]:
        conclusion += f", and the same goes for {cell_names(others)}"
    return f"{_case(board, refutation, 'suppose')} {sentence(conclusion)}"


def _case(board: Board, refutation: Refutation, opening: str) -> str:
    """A supposition, what it forces, and how that fails."""
    supposed = f"{opening} {verdict([refutation.cell], refutation.is_mine)}"
    clauses = [_inference(board, inference) for inference in refutation.inferences]
    ending = refutation.ending
    if not isinstance(ending, Cases):
        failure = _clash(board, ending) if isinstance(ending, Clash) else _shortage(board, ending)
        clauses.append(f"but now {failure}" if clauses else failure)
    told = sentence(f"{supposed}: then {'; '.join(clauses)}" if clauses else supposed)
    if isinstance(ending, Cases):
        first = _case(board, ending.if_mine, "first say that")
        second = _case(board, ending.if_safe, "now say that")
        name = cell_name(ending.if_mine.cell)
        return f"{told} Try {name} both ways. {first} {second} Both ways fail for {name}."
    return told


def _inference(board: Board, inference: Inference) -> str:
    low, high = inference.cover
    mines = [cell for cell, is_mine in inference.facts.items() if is_mine]
    safe = [cell for cell, is_mine in inference.facts.items() if not is_mine]
    if not high:
        return f"{clue_names(board, low)} is satisfied, so {verdict(safe, False)}"
    if not low:
        some = "a mine" if len(mines) == 1 else "mines"
        return f"{clue_names(board, high)} needs {some} at {cell_names(mines)}"
    verdicts = listing(verdict(cells, cells is mines) for cells in (mines, safe) if cells)
    needs, other = _needs(board, high[0]), clue_names(board, low)
    if not (apart := len(high[0].cells - low[0].cells)):
        return f"{needs}, which will satisfy {other} too, so {verdicts}"
    if not safe:
        return f"{needs} and can share only {low[0].need} with {other}, so {verdicts}"
    return (
        f"{needs} but has only {amount(apart, 'cell')} away from {other}, which is then "
        f"satisfied by the cells that they share, so {verdicts}"
    )


def _needs(board: Board, demand: Demand) -> str:
    noun = "more mine" if demand.need < board.number(demand.clue) else "mine"
    return f"{clue_names(board, [demand])} needs {amount(demand.need, noun)}"


def _clash(board: Board, clash: Clash) -> str:
    if len(clash.demands) == 2:
        low, high = clash.demands
        room = low.need + len(high.cells - low.cells)
        return (
            f"{_needs(board, high)}, and can get only {room} "
            f"without overfilling {clue_names(board, [low])}"
        )
    (demand,) = clash.demands
    name, has = clue_names(board, clash.demands), board.number(demand.clue) - demand.need
    if demand.need < 0:
        return f"{name} touches {amount(has, 'mine')}, which is too many"
    if room := has + len(demand.cells):
        return f"{name} has room for only {amount(room, 'mine')}"
    return f"{name} has no cell left for a mine"


def _shortage(board: Board, shortage: Shortage) -> str:
    family, of_mines, left = shortage
    count = f"the mine count of {board.mine_count:,}"
    if left < 0:
        if of_mines:
            return f"there are {amount(board.mine_count - left, 'mine')}, more than {count}"
        return (
            f"there is room for only {amount(board.mine_count + left, 'mine')}, less than {count}"
        )
    quota = amount(sum(demand.quota(of_mines) for demand in family), f"more {kind(of_mines)}")
    needs = f"{require(family, of_mines)} {quota}{' in separate places' * (len(family) > 1)}"
    remainder = f"only {left:,}" if left else "none"
    return f"{clue_names(board, family)} {needs}, and {count} leaves {remainder}"

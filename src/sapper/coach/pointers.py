"""The second stage of a hint: where to look, without the answer."""

from collections.abc import Callable, Iterable, Sequence

from sapper.coach.slides import opening_mines
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position, shown_grid
from sapper.rules.prose import Mention, capitalized, listing, say
from sapper.solver.diagrams import CLUE_LETTERS, Diagram, LetteredClue
from sapper.solver.steps import Step, Technique, diagrams_of

_MOST_NAMED = 4


def start_of_proof(position: Position, steps: Sequence[Step]) -> tuple[str, Diagram]:
    """The clues that find the first mines, and those of the step that uses them."""
    opening = opening_mines(steps)
    first, then = [step.clues[0] for step in opening], steps[len(opening)]
    named = [clue for clues in (first, then.clues) if len(clues) <= _MOST_NAMED for clue in clues]
    letters = dict(zip(dict.fromkeys(named), CLUE_LETTERS, strict=False))
    drawn = {clue.cell: clue.letter for clue in diagrams_of(then)[0].clues if clue.letter}
    if not first and drawn.keys() >= letters.keys():
        letters = {clue: drawn[clue] for clue in letters}  # as the next stage will have them

    def by_coordinates(clues: Sequence[Cell]) -> str:
        names = [say("the {} at {}", position[clue], clue) for clue in clues[:_MOST_NAMED]]
        if len(clues) > _MOST_NAMED:
            names[2:] = [say("{} other numbers", len(clues) - 2)]
        return listing(names)

    def by_letter(clues: Sequence[Cell]) -> str:
        if len(clues) > _MOST_NAMED:
            return say("{}", Mention("the marked numbers", tuple(clues), "solid"))
        return listing(sorted(Mention(letters[clue], (clue,), "solid") for clue in clues))

    numbers = {clue: int(position[clue]) for clue in sorted({*first, *then.clues})}
    clues = tuple(LetteredClue(clue, letters.get(clue, ""), n, n) for clue, n in numbers.items())
    return _directions(first, then, by_coordinates), Diagram(
        _directions(first, then, by_letter), clues
    )


def part_of_board(position: Position, cell: Cell) -> str:
    """The ninth of the board in which a cell lies."""
    band = ("top", "middle", "bottom")[(6 * cell[0] + 3) // (2 * position.rows)]
    side = ("left", "middle", "right")[(6 * cell[1] + 3) // (2 * position.cols)]
    return f"the {band if band == side else f'{band} {side}'} of the board"


def hidden_near(position: Position, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    area = {near for cell in cells for near in position.neighbors(cell) | {cell}}
    return tuple(sorted(near for near in area if shown_grid(position)[near] >= HIDDEN))


def _directions(first: Sequence[Cell], then: Step, names: Callable[[Sequence[Cell]], str]) -> str:
    if not then.clues:
        action: str = "count the mines that you can place, and compare that with the mine count."
    elif then.technique is Technique.COUNT:
        action = say("work out how many mines are left. Compare that with {}.", names(then.clues))
    elif then.technique is Technique.SINGLE:
        action = say("look at {}. What does it still need?", names(then.clues))
    else:
        action = say("look at the cells shared by {}.", names(then.clues))
    if not first:
        return capitalized(action)
    whose = "its" if len(first) == 1 else "their"
    template = "Start with {}. Which of {} neighbours must be mines? Then {}"
    return say(template, names(first), whose, action)

"""Slides as a screen shows them: a few words, and what each cell shows meanwhile."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from sapper.coach.slides import slides_of
from sapper.present.letters import captioned, letters_for
from sapper.rules import grid
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position, assuming, shown_grid
from sapper.rules.prose import Words
from sapper.solver.pieces import is_inside, past_the_edge, walls_beside
from sapper.solver.slides import Outline, Slide
from sapper.solver.steps import Step, text_of
from sapper.store.settings import MAX_SCREEN_SIDE

Content: TypeAlias = Literal[
    "", "safe", "mine", "known-safe", "known-mine", "supposed-safe", "supposed-mine"
]


@dataclass(frozen=True)
class CellNote:
    """What a slide draws on one cell.

    A clue is read as `number`, and `was` another if known mines are subtracted; it has an
    `outline` if the step uses it. A hidden cell inside just one outline has that, and its
    clue's letter as its `owner`.
    """

    letter: str = ""
    number: int | None = None
    was: int | None = None
    outline: Outline | None = None
    owner: str = ""
    content: Content = ""
    is_striped: bool = False
    is_broken: bool = False


@dataclass(frozen=True)
class GuessQuestion:
    """All that it takes to think longer about a guess: see `guesses.py`."""

    board: list[str]
    mine_count: int
    played: Cell | None


@dataclass(frozen=True)
class GuessRow:
    """Guesses that are as good as each other share a `rank`, such as `1=`."""

    rank: str
    cell: Cell
    letter: str
    safety: str
    win_chance: str
    margin: str
    was_played: bool


@dataclass(frozen=True)
class SlideView:
    """`caption` points at what is drawn, and `text` says the same with coordinates.

    Cells that are not `lit` are dimmed, unless none is lit. The view keeps the `focus` in sight:
    as much as fits, and the last for certain. A slide with a `question` offers to think longer, and
    the answer is a slide with `guesses`. `beyond` has the cells past a cut edge that the slide
    uses, and `walls` the edges at which the board ends beside its clues.
    """

    title: str
    caption: Words
    text: Words
    pattern: str | None
    notes: list[tuple[Cell, CellNote]]
    outlines: list[tuple[Outline, list[Cell]]]
    lit: list[Cell]
    focus: list[Cell]
    beyond: list[tuple[Cell, CellNote]]
    walls: list[tuple[Cell, str]]
    question: GuessQuestion | None = None
    guesses: list[GuessRow] = field(default_factory=list)


def walkthrough(
    position: Position, slides: Sequence[Slide], earlier: Sequence[Slide] = ()
) -> list[SlideView]:
    """Cells keep the letters that they had on the `earlier` slides.

    Empty for a board that no screen takes: the prompt, which does, reads the text instead.
    """
    if max(position.rows, position.cols) > MAX_SCREEN_SIDE:
        return []
    seen, letters = assuming(position), list(letters_for([*earlier, *slides]))[len(earlier) :]
    return [_view(seen, slide, its) for slide, its in zip(slides, letters, strict=True)]


def walkthrough_of_steps(position: Position, steps: Sequence[Step]) -> list[SlideView]:
    return walkthrough(position, slides_of(steps))


def _view(position: Position, slide: Slide, letters: Mapping[Cell, str]) -> SlideView:
    def on_board(cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in dict.fromkeys(cells) if is_inside(position, cell)]

    def around(cells: Iterable[Cell]) -> list[Cell]:
        return [it for cell in cells for it in grid.neighbors(cell, position.rows, position.cols)]

    notes, clues = _notes(slide, letters), [it.cell for it in slide.clues]
    for cell in position.doubts.unknown.intersection([*slide.safe, *slide.known_safe]):
        notes[cell] = replace(notes[cell], content="")  # it may not be a hidden cell at all
    lettered = [cell for cell in letters if cell not in clues]
    if clues:
        context = [cell for cell in around(clues) if shown_grid(position)[cell] >= HIDDEN]
    else:
        context = around([*lettered, *slide.striped])
    outlines = [(clue.outline, list(clue.cells)) for clue in slide.clues if clue.cells]
    subject = [*(cell for clue in slide.clues for cell in clue.cells), *slide.striped, *clues]
    beyond = past_the_edge(position, clues).union(it for it in notes if not is_inside(position, it))
    return SlideView(
        slide.title,
        captioned(slide, letters),
        text_of([slide]),
        slide.pattern,
        [(cell, notes[cell]) for cell in on_board(notes)],
        [("solid", list(slide.striped))] if slide.striped and not clues else outlines,
        on_board([*notes, *context]),
        on_board([*slide.mines, *slide.safe, *lettered, *subject] or notes),
        [(cell, notes.get(cell, CellNote())) for cell in sorted(beyond)],
        [(clue, edge) for clue in clues for edge in walls_beside(position, clue)],
    )


def _notes(slide: Slide, letters: Mapping[Cell, str]) -> dict[Cell, CellNote]:
    # A pattern may take in clues that its step does not use.
    has_bystanders = bool(slide.striped)
    fields: defaultdict[Cell, dict[str, Any]] = defaultdict(dict)
    for clue in slide.clues:
        fields[clue.cell] = {
            "number": clue.need,
            "was": None if clue.need == clue.number else clue.number,
            "outline": None if has_bystanders and not clue.cells else clue.outline,
            "is_broken": clue.cell in slide.broken,
        }
        owned = {"outline": clue.outline, "owner": letters.get(clue.cell, "")}
        for cell in clue.cells:
            fields[cell] = {} if cell in fields else dict(owned)
    for content, cells in (
        ("known-safe", slide.known_safe),
        ("known-mine", slide.known_mines),
        ("supposed-safe", slide.supposed_safe),
        ("supposed-mine", slide.supposed_mines),
        ("safe", slide.safe),
        ("mine", slide.mines),
    ):
        for cell in cells:
            fields[cell]["content"] = content
    for cell in slide.striped:
        fields[cell]["is_striped"] = True
    for cell, letter in letters.items():
        fields[cell]["letter"] = letter
    return {cell: CellNote(**its) for cell, its in fields.items()}

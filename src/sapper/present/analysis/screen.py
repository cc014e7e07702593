"""What the analysis board and `sapper analyze` say of a position."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from sapper.coach.guesses import cleared_text, guess_text
from sapper.errors import Contradiction
from sapper.i18n import _, ngettext, number
from sapper.present.analysis.conditions import condition_words, conditional_sentence
from sapper.present.analysis.findings import Findings, fits_as_piece
from sapper.present.blocks import Action, Block, Buttons, Figures, Text
from sapper.present.elements import Figure, Marks
from sapper.present.formatting import share
from sapper.present.guesses import question_about
from sapper.present.odds import OddsView
from sapper.present.walkthrough import GuessQuestion, SlideView, walkthrough_of_steps
from sapper.rules.doubts import Doubts
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import cell_list, nsay, say, sentence
from sapper.rules.words import cell_name
from sapper.solver.assumptions import Condition
from sapper.solver.pieces import assumed_density

_MOST_CONDITIONS = 4
_MOST_LISTED = 100
_SMALLEST_REAL_SIDE = 8
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class AnalysisView:
    """`headline` answers "is there a safe move?", and `cell` is the move.

    A position that no layout fits has no odds. The actions in `blocks` are "why", which shows the
    `slides`; "piece", which cuts every edge; and "confirm", with a JSON list of assumptions.
    """

    headline: Text
    blocks: list[Block]
    marks: Marks = field(default_factory=dict)
    cell: Cell | None = None
    is_count_at_fault: bool = False
    odds: OddsView | None = None
    likely_safe: list[Cell] = field(default_factory=list)
    likely_mines: list[Cell] = field(default_factory=list)
    slides: list[SlideView] = field(default_factory=list)
    question: GuessQuestion | None = None


def analysis_view(position: Position) -> AnalysisView:
    try:
        found = Findings(position)
    except Contradiction as error:
        return _contradiction_view(position, error)
    guess = found.guess
    is_forced = guess and guess.exact and not found.likely.position.doubts
    return AnalysisView(
        headline(found),
        list(_blocks(found)),
        {"guess": [guess.cell]} if guess else {"safe": [found.safe] if found.safe else []},
        guess.cell if guess else found.safe,
        odds=found.odds,
        likely_safe=[cell for cell, proof in found.in_doubt.items() if not proof.is_mine],
        likely_mines=[cell for cell, proof in found.in_doubt.items() if proof.is_mine],
        slides=walkthrough_of_steps(found.seen.position, found.steps or []),
        question=question_about(found.likely.position) if is_forced else None,
    )


def wrong_count_view(reason: str) -> AnalysisView:
    problem = Text(_("Check the mine count"), tone="bad")
    return AnalysisView(problem, [Text(sentence(reason))], is_count_at_fault=True)


def headline(found: Findings) -> Text:
    if found.safe:
        return Text(say("{cell} is safe", cell=found.safe), tone="good")
    if found.likely_safe:
        return Text(found.condition_of(found.likely_safe), tone="warn")
    if not found.guess:
        is_unread = found.position.doubts
        return Text(cleared_text(found.position) if is_unread else _("Every safe cell is open"))
    cell, chance = found.guess.cell, share(found.guess.safety)
    if found.steps is None:
        words = say("Too tangled to tell: {cell} is {chance} safe", cell=cell, chance=chance)
    else:
        words = say("No safe move: {cell} is {chance} safe", cell=cell, chance=chance)
    return Text(words, tone="warn")


def description(
    found: Findings, condition: Callable[[str, Condition], list[Block]], lists_cells: bool = False
) -> Iterator[Block]:
    """All but the board and the proof. `condition` shows a claim, and how to confirm it."""
    if found.safe and not found.steps:
        late = say(
            "{cell} is safe, but the time ran out before the proof could be put into steps.",
            cell=found.safe,
        )
        yield Text(late)
    elif found.guess and not found.likely_safe:
        advice = guess_text(found.guess)
        if found.steps is None:
            advice = say(
                "The solver could not tell whether any cell is safe. {guess}", guess=advice
            )
        yield Text(advice)
    for needed, cells in found.conditions[:_MOST_CONDITIONS]:
        yield from condition(conditional_sentence(found.position, cells, needed), needed)
    at_least = "" if found.seen.exact else "≥ "
    proved = {_("Proved safe"): found.seen.safe, _("Proved mines"): found.seen.mines}
    figures = [Figure(name, f"{at_least}{len(it)}", _listed(it)) for name, it in proved.items()]
    yield Figures(figures, explained=lists_cells)
    yield from _caveats(found)


def _caveats(found: Findings) -> Iterator[Text]:
    """What is amiss, and what the odds take for granted."""
    position, likely = found.position, found.likely.position
    if wrong := found.seen.wrong_flags:
        yield Text(say("Flagged, but safe: {cells}.", cells=cell_list(sorted(wrong))), tone="warn")
    if clashing := position.doubts.cells.difference(found.assumptions):
        words = nsay(
            "{cells} does not fit the numbers as it was read, so it is left out.",
            "{cells} do not fit the numbers as they were read, so they are left out.",
            len(clashing),
            cells=cell_list(sorted(clashing)),
        )
        yield Text(words, tone="warn")
    if found.assumptions:
        condition = condition_words(position, found.assumptions)
        words = say("The chances assume that {condition}. The proofs do not.", condition=condition)
        yield Text(words, "note")
    if density := assumed_density(likely):
        if likely.cut:
            note = _(
                "As the board goes on, the chances assume that {share} of it is mines.",
                share=share(density),
            )
        else:
            note = _(
                "With no mine count, the chances assume that {share} of the board is mines.",
                share=share(density),
            )
        yield Text(note, "note")
    elif found.likely.exact:
        yield Text(_layout_count(found.likely.log10_layouts), "note")


def _blocks(found: Findings) -> Iterator[Block]:
    def with_button(claim: str, needed: Condition) -> list[Block]:
        assumptions = Doubts.of(needed.assumptions).assumptions
        label = _("Yes, {condition}", condition=condition_words(position, assumptions))
        is_next = needed is found.conditions[0][0] and not found.safe
        return [Text(claim), Buttons([Action(label, "confirm", json.dumps(assumptions), is_next)])]

    position = found.position
    if found.steps:
        yield Buttons([Action(_("Show why"), "why", is_primary=True)])
    yield from description(found, with_button)
    if not found.seen.position.cut and min(position.rows, position.cols) < _SMALLEST_REAL_SIDE:
        note = _("The edges are taken as walls. If the board goes on past one, switch it.")
        yield Text(note, "note")


def _contradiction_view(position: Position, error: Contradiction) -> AnalysisView:
    blocks: list[Block] = [Text(sentence(error.args[0]))]
    if fits_as_piece(position):
        blocks.append(Text(_("But the numbers do fit as a piece of a larger board.")))
        blocks.append(Buttons([Action(_("Take it as a piece"), "piece", is_primary=True)]))
    return AnalysisView(
        Text(_("Contradiction"), tone="bad"),
        blocks,
        {"clash": list(error.clues)},
        min(error.clues, default=None),
        is_count_at_fault=not error.clues,
    )


def _listed(cells: Collection[Cell]) -> str:
    names = " ".join(map(cell_name, sorted(cells)[:_MOST_LISTED]))
    return f"{names} …" if len(cells) > _MOST_LISTED else names


def _layout_count(log10: float) -> str:
    if log10 < 9:
        return ngettext("{count} layout fits.", "{count} layouts fit.", round(10**log10))
    power = str(int(log10)).translate(_RAISED)
    count = f"{number(10 ** (log10 % 1), 1)} \N{MULTIPLICATION SIGN} 10{power}"
    return _("About {count} layouts fit.", count=count)

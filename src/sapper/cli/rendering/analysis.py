"""What `sapper analyze` has to say, in words or as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial

from sapper.bot.candidates import Guess
from sapper.bot.players import compare_guesses
from sapper.cli.output import console, notice, print_blocks
from sapper.cli.rendering.heat_map import heat_map
from sapper.coach.questions import CellAnswer
from sapper.coach.slides import retell
from sapper.errors import LimitExceeded, Undecided
from sapper.i18n import _
from sapper.present.analysis.findings import Findings
from sapper.present.analysis.screen import description, headline
from sapper.present.blocks import Block, Figures, Section, Text
from sapper.present.elements import Figure
from sapper.present.guesses import comparison_lines
from sapper.rules.doubts import Doubts
from sapper.rules.edges import ALL_EDGES
from sapper.rules.prose import say
from sapper.solver.assumptions import Condition
from sapper.solver.pieces import assumed_density
from sapper.solver.steps import step_record


def compared_guesses(found: Findings) -> list[Guess] | None:
    """If they cannot be compared, a notice says why, and the rest of the report stands."""
    position = found.likely.position
    if position.cut or position.mine_count is None or position.doubts:
        notice(_("--deep needs the whole board and its mine count"))
    elif found.likely.safe - found.seen.safe:
        notice(_("--deep has no guesses to compare: on the likeliest reading, a cell is safe"))
    else:
        try:
            return compare_guesses(position) if found.safe or found.guess else []
        except (LimitExceeded, Undecided) as error:
            notice(_("--deep has no answer: {reason}", reason=error))
    return None


def record(
    found: Findings, answer: CellAnswer | None, guesses: list[Guess] | None
) -> dict[str, object]:
    position, seen, guess = found.position, found.seen, found.guess
    steps = answer.steps if answer else found.steps
    return {
        "rows": position.rows,
        "cols": position.cols,
        "mine_count": found.likely.position.mine_count,
        "cut": seen.position.cut,
        "density": assumed_density(found.likely.position),
        "guessed": position.doubts.assumptions,
        "doubtful": sorted(position.doubts.cells | position.doubts.unknown),
        "in_doubt": sorted(found.in_doubt),
        "conditions": [
            {"cells": cells, "are_mines": is_mine, "assumes": Doubts.of(needed).assumptions}
            for (is_mine, needed), cells in found.conditions
        ],
        "probabilities": found.chances.tolist(),
        "safe": sorted(seen.safe),
        "mines": sorted(seen.mines),
        "wrong_flags": sorted(seen.wrong_flags),
        "exact": seen.exact and found.likely.exact,
        "log10_layouts": found.likely.log10_layouts,
        "steps": steps and [step_record(step) for step in steps],
        "why": answer and _answer_record(answer),
        "best_guess": guess and asdict(guess),
        "guesses": guesses and list(map(asdict, guesses)),
    }


def print_report(found: Findings, answer: CellAnswer | None, guesses: list[Guess] | None) -> None:
    blocks = list(description(found, partial(_with_option, found), lists_cells=True))
    if answer:
        blocks.append(_numbered(answer.headline, answer.reasons))
    elif found.steps and found.safe:
        blocks.append(_numbered(say("Why {cell} is safe:", cell=found.safe), retell(found.steps)))
    elif found.safe:
        blocks.append(Text(_("Raise --timeout to see the proof.")))
    elif not found.guess:
        blocks.append(headline(found))
    if guesses:
        blocks.append(Text("\n".join(comparison_lines(found.likely.position, guesses))))
    console().print(heat_map(found), end="\n\n")
    print_blocks(blocks)


def _with_option(found: Findings, claim: str, needed: Condition) -> list[Block]:
    options = _options_for(found, Doubts.of(needed.assumptions))
    return [Text(say("{claim} If so, add {options}", claim=claim, options=options))]


def _options_for(found: Findings, needed: Doubts) -> str:
    """The one option that makes these assumptions certain, and as few others as can be."""
    if needed.cells or (needed.walls and needed.mine_count):
        return "--as-read"
    if needed.mine_count:
        return f"--mines {found.position.mine_count}"
    cut = [it for it in ALL_EDGES if it in found.seen.position.cut and it not in needed.walls]
    return f"--cut {','.join(cut) or 'none'}"


def _answer_record(answer: CellAnswer) -> dict[str, object]:
    with_mine, without = map(sorted, answer.witnesses) if answer.witnesses else (None, None)
    found = {"cell": answer.cell, "verdict": answer.verdict, "chance": answer.chance}
    return found | {"with_mine": with_mine, "without": without}


def _numbered(title: str, steps: Iterable[str]) -> Section:
    rows = [Figure("", f"{number}.", text) for number, text in enumerate(steps, 1)]
    return Section(title, [Figures(rows, explained=True)])

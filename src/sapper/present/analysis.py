"""A position studied for its own sake: the odds, what is proved and why, and the best move."""

from dataclasses import dataclass, field

from sapper.coach.guesses import best_guess, guess_text
from sapper.errors import Contradiction, Undecided
from sapper.present.elements import Badge, Figure, Marks
from sapper.present.formatting import sentence
from sapper.present.odds import OddsView, odds_view
from sapper.present.steps import StepView, marks_of, step_views
from sapper.rules.dealing import FirstClick
from sapper.rules.level import STANDARD_LEVELS, Level
from sapper.rules.position import Position
from sapper.rules.prose import joined, say
from sapper.solver.explanation import Explainer
from sapper.solver.steps import Step

_MOST_WRONG_FLAGS = 8
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Findings:
    """`steps` is None if the time ran out; `guess` is None unless a guess is called for."""

    def __init__(self, position: Position, timeout: float = 2.0) -> None:
        explainer = Explainer(position, timeout)
        self.position, self.analysis = position, explainer.analysis
        try:
            self.steps: list[Step] | None = explainer.any_safe_cell()
        except Undecided:
            self.steps = None
        # A step may prove a cell that an estimate had left open.
        self.safe = self.steps[-1].safe[0] if self.steps else min(self.analysis.safe, default=None)
        needs_guess = not (self.safe or len(position.hidden) == position.mine_count)
        self.guess = best_guess(self.analysis, FirstClick.ANY) if needs_guess else None

    @property
    def advice(self) -> str:
        if self.guess:
            doubt = "The solver could not tell whether any cell is safe." * (self.steps is None)
            return joined([doubt, guess_text(self.guess)])
        if self.safe is None:
            return "Every safe cell is open: the board is cleared."
        excuse = "" if self.steps else " The time ran out before the proof could be put into steps."
        return say("Best move: {}, proved safe.{}", self.safe, excuse)


@dataclass(frozen=True)
class AnalysisView:
    """A position that no layout fits has a `problem`, and no odds."""

    texts: list[str]
    marks: Marks
    problem: Badge | None = None
    is_count_at_fault: bool = False
    odds: OddsView | None = None
    figures: list[Figure] = field(default_factory=list)
    steps: list[StepView] = field(default_factory=list)
    note: str = ""


def analysis_view(position: Position) -> AnalysisView:
    try:
        found = Findings(position)
    except Contradiction as error:
        marks: Marks = {"clash": list(error.clues)}
        problem = Badge("Contradiction", "bad")
        return AnalysisView([sentence(error.args[0])], marks, problem, not error.clues)
    analysis, steps, texts = found.analysis, found.steps or [], [found.advice]
    if wrong := sorted(analysis.wrong_flags):
        listed = joined(wrong[:_MOST_WRONG_FLAGS], ", ")
        end = "…" if len(wrong) > _MOST_WRONG_FLAGS else "."
        texts.append(say("Flagged, but proved safe: {}{}", listed, end))
    at_least = "" if analysis.exact else "≥ "
    return AnalysisView(
        texts,
        {**marks_of(steps), "guess": [found.guess.cell] if found.guess else []},
        odds=odds_view(analysis),
        figures=[
            Figure("Proved safe", f"{at_least}{len(analysis.safe)}"),
            Figure("Proved mines", f"{at_least}{len(analysis.mines)}"),
        ],
        steps=step_views(steps),
        note=_layout_count(analysis.log10_layouts) if analysis.exact else "",
    )


def usual_level(position: Position) -> Level | None:
    """The standard level of this size, either way up: it stands in for a missing mine count."""
    size = {position.rows, position.cols}
    return next((it for it in STANDARD_LEVELS.values() if {it.rows, it.cols} == size), None)


def _layout_count(log10: float) -> str:
    if log10 < 9:
        count = round(10**log10)
        return "1 layout fits." if count == 1 else f"{count:,} layouts fit."
    power = str(int(log10)).translate(_RAISED)
    return f"About {10 ** (log10 % 1):.1f} \N{MULTIPLICATION SIGN} 10{power} layouts fit."

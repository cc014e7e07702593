"""A position studied for its own sake: the odds, what is proved and why, and the best move."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from sapper.coach.guesses import best_guess, cleared_text, guess_text, is_cleared
from sapper.errors import Contradiction, Undecided
from sapper.present.elements import Figure, Marks, Tone
from sapper.present.formatting import share
from sapper.present.guesses import question_about
from sapper.present.odds import OddsView, odds_view
from sapper.present.walkthrough import GuessQuestion, SlideView, walkthrough_of_steps
from sapper.rules.dealing import FirstClick
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import joined, say, sentence
from sapper.solver.analysis import analyze
from sapper.solver.explanation import Explainer
from sapper.solver.pieces import assumed_density
from sapper.solver.steps import Step
from sapper.vision.doubts import proof_notice, proofs_in_doubt

FITS_AS_PIECE = "the clues do fit as a piece of a larger board"

_MOST_WRONG_FLAGS = 8
_SMALLEST_REAL_SIDE = 8
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Findings:
    """`steps` is None if the time ran out; `guess` is None unless a guess is called for.

    `in_doubt` are the proved cells that rest on a `doubtful` one, which a picture may have.
    """

    def __init__(
        self, position: Position, timeout: float = 2.0, doubtful: Collection[Cell] = ()
    ) -> None:
        self.in_doubt: frozenset[Cell] = frozenset()
        if doubtful:
            self.in_doubt = proofs_in_doubt(analyze(position, timeout=timeout), doubtful, timeout)
        explainer = Explainer(position, timeout)
        self.position, self.analysis = position, explainer.analysis
        certain = self.analysis.safe - self.in_doubt if self.in_doubt else None
        try:
            self.steps: list[Step] | None = (
                explainer.one_of(certain) if certain else explainer.any_safe_cell()
            )
        except Undecided:
            self.steps = None
        # A step may prove a cell that an estimate had left open.
        safe = self.steps[-1].safe if self.steps else sorted(self.analysis.safe)
        self.safe = min(safe, key=self.in_doubt.__contains__, default=None)
        needs_guess = not (self.safe or is_cleared(self.analysis))
        self.guess = best_guess(self.analysis, FirstClick.ANY) if needs_guess else None

    @property
    def advice(self) -> str:
        if self.guess:
            doubt = "The solver could not tell whether any cell is safe." * (self.steps is None)
            return joined([doubt, guess_text(self.guess)])
        if self.safe is None:
            return cleared_text(self.position)
        excuse = "" if self.steps else " The time ran out before the proof could be put into steps."
        return say("Best move: {}, proved safe.{}", self.safe, excuse)

    @property
    def caveats(self) -> Iterator[str]:
        """What the figures and the proofs take for granted."""
        if self.in_doubt:
            yield sentence(proof_notice(self.in_doubt))
        if density := assumed_density(self.position):
            cause = "On a piece" if self.position.cut else "With no mine count"
            yield (
                f"{cause}, the chances assume that {share(density)} of the board is mines. "
                "The proofs assume nothing."
            )


def fits_as_piece(position: Position) -> bool:
    """Whether a position that no layout fits would be fine with every edge cut."""
    try:
        return position.cut != ALL_EDGES and analyze(position.as_piece(), timeout=0.5).exact
    except Contradiction:
        return False


@dataclass(frozen=True)
class AnalysisView:
    """`headline` answers "is there a safe move?", and `cell` is the move.

    A position that no layout fits has no odds. `can_be_piece` offers to cut every edge.
    """

    headline: str
    tone: Tone
    texts: list[str]
    marks: Marks
    cell: Cell | None = None
    is_count_at_fault: bool = False
    can_be_piece: bool = False
    odds: OddsView | None = None
    in_doubt: list[Cell] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    slides: list[SlideView] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    question: GuessQuestion | None = None


def analysis_view(position: Position, doubtful: Collection[Cell] = ()) -> AnalysisView:
    try:
        found = Findings(position, doubtful=doubtful)
    except Contradiction as error:
        return _contradiction_view(position, error)
    analysis, guess = found.analysis, found.guess
    texts = [found.advice] if guess or found.steps is None else []
    if wrong := sorted(analysis.wrong_flags):
        listed = joined(wrong[:_MOST_WRONG_FLAGS], ", ")
        end = "…" if len(wrong) > _MOST_WRONG_FLAGS else "."
        texts.append(say("Flagged, but proved safe: {}{}", listed, end))
    notes = list(found.caveats)
    if not position.cut and min(position.rows, position.cols) < _SMALLEST_REAL_SIDE:
        notes.append("The edges are taken as walls. If the board goes on past one, switch it.")
    if analysis.exact and not assumed_density(position):
        notes.append(_layout_count(analysis.log10_layouts))
    at_least = "" if analysis.exact else "≥ "
    return AnalysisView(
        *_headline(found),
        texts,
        {"guess": [guess.cell]} if guess else {"safe": [found.safe] if found.safe else []},
        guess.cell if guess else found.safe,
        odds=odds_view(analysis),
        in_doubt=sorted(found.in_doubt),
        figures=[
            Figure("Proved safe", f"{at_least}{len(analysis.safe)}"),
            Figure("Proved mines", f"{at_least}{len(analysis.mines)}"),
        ],
        slides=walkthrough_of_steps(position, found.steps or []),
        notes=notes,
        question=question_about(position) if guess and guess.exact else None,
    )


def _headline(found: Findings) -> tuple[str, Tone]:
    if found.safe in found.in_doubt:
        return say("{} is safe, if the picture is read right", found.safe), "warn"
    if found.safe:
        return say("{} is safe", found.safe), "good"
    if not found.guess:
        return "Every safe cell is open", "plain"
    news = "No safe move" if found.steps is not None else "Too tangled to tell"
    return say("{}: {} is {} safe", news, found.guess.cell, share(found.guess.safety)), "warn"


def _contradiction_view(position: Position, error: Contradiction) -> AnalysisView:
    can_be_piece = fits_as_piece(position)
    return AnalysisView(
        "Contradiction",
        "bad",
        [sentence(error.args[0]), *([sentence(f"but {FITS_AS_PIECE}")] if can_be_piece else [])],
        {"clash": list(error.clues)},
        min(error.clues, default=None),
        is_count_at_fault=not error.clues,
        can_be_piece=can_be_piece,
    )


def _layout_count(log10: float) -> str:
    if log10 < 9:
        count = round(10**log10)
        return "1 layout fits." if count == 1 else f"{count:,} layouts fit."
    power = str(int(log10)).translate(_RAISED)
    return f"About {10 ** (log10 % 1):.1f} \N{MULTIPLICATION SIGN} 10{power} layouts fit."

"""The sentences of a review."""

import math
from collections.abc import Sequence

from sapper.coach.reviewing.results import Outcome, ReviewedMove, Verdict
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, details_of, mode_name
from sapper.rules.grid import Cell
from sapper.rules.prose import joined, say
from sapper.rules.words import amount, percent
from sapper.solver.analysis import Analysis
from sapper.solver.steps import Step, Technique, hardest_step

PROVED = "Proved safe."
UNAVOIDABLE = "A 50/50 that nothing could ever resolve: it had to be taken some time."
UNCHECKED = "The review ran out of time before this move, which gets the benefit of the doubt."

_ABOUT_AS_SAFE = 0.95

REASONING = {
    Technique.SINGLE: "one clue at a time",
    Technique.PAIR: "two clues together",
    Technique.GROUP: "three or more clues together",
    Technique.COUNT: "the count of mines left",
}


def first(safety: float) -> str:
    return "The first move." if safety == 1 else f"The first move, {percent(safety)} safe."


def good(safety: float) -> str:
    return (
        f"No cell was proved safe, and this guess, {percent(safety)} safe, "
        "was as good as the best or nearly."
    )


def risky(safety: float, best: Cell, best_safety: float) -> str:
    opening = f"No cell was proved safe. This guess was {percent(safety)} safe"
    if safety < _ABOUT_AS_SAFE * best_safety:
        return say("{}, but {} was {} safe.", opening, best, percent(best_safety))
    helps = "was much likelier to help with the rest of the board"
    return say("{}, but {}, {} safe, {}.", opening, best, percent(best_safety), helps)


def needless(safety: float, better: Cell) -> str:
    return say("A guess, {} safe, while {} was proved safe.", percent(safety), better)


def punished(better: Cell, mode: str) -> str:
    return say("A guess while {} was proved safe, which always loses in {} mode.", better, mode)


def saved(mode: str, *, forced: bool) -> str:
    if forced:
        return f"No cell was proved safe, and {mode} mode makes such a guess safe."
    return f"A guess that could not lose: {mode} mode makes every guess safe."


def blunder(mines: Sequence[Cell]) -> str:
    if not mines:
        return "The clues showed that these cells could not all be safe."
    return say("The clues proved that {} was a mine.", mines[0])


def with_consequences(move: ReviewedMove) -> str:
    """The verdict's own sentence, what came of the move, and how sure all that is."""
    sentences = [move.text]
    if move.wrong_flag:
        sentences.append(say("The chord relied on a wrong flag at {}.", move.wrong_flag))
    elif move.fatal and move.verdict is not Verdict.BLUNDER:
        sentences.append("It was a mine.")
    if not move.exact:
        sentences.append("This is an estimate.")
    return joined(sentences)


def pause_text(safe: Cell | None, steps: Sequence[Step], analysis: Analysis) -> str:
    if safe:
        how = f", by {REASONING[hardest_step(steps).technique]}" if steps else ""
        flagged = ", which you had flagged," if analysis.position[safe] == "F" else ""
        return say("{}{} could be proved safe{}.", safe, flagged, how)
    if analysis.exact:
        return "No cell could be proved safe: you had to guess."
    return "The position was too tangled to tell whether any cell could be proved safe."


def headline(replay: Replay, outcome: Outcome, moves: Sequence[ReviewedMove]) -> str:
    """Another program's mode is always named."""
    if outcome in (Outcome.WON, Outcome.UNFINISHED):
        sentence, exact = _survival(replay, outcome, moves), all(move.exact for move in moves)
    else:
        sentence, exact = _loss(moves[-1]), moves[-1].exact
    variant = details_of(replay).variant
    remarks = [f"{variant} mode"] if variant and not _saved_guesses(outcome, moves) else []
    remarks += [] if exact else ["an estimate"]
    return sentence + (f" ({'; '.join(remarks)})." if remarks else ".")


def _saved_guesses(outcome: Outcome, moves: Sequence[ReviewedMove]) -> int:
    """The guesses of a game that was not lost, if the mode made every one of them safe."""
    survived = outcome in (Outcome.WON, Outcome.UNFINISHED)
    if survived and all(move.safety == 1 for move in moves):
        return sum(move.verdict is Verdict.GOOD_GUESS for move in moves)
    return 0


def _survival(replay: Replay, outcome: Outcome, moves: Sequence[ReviewedMove]) -> str:
    """Any chance that it gives is the review's `luck`, so it counts an unprotected first move."""
    won = outcome is Outcome.WON
    if count := _saved_guesses(outcome, moves):
        variant = details_of(replay).variant
        kind = "guess" if variant and variant.saves_every_guess else "forced guess"
        opening = "You won, with" if won else "The game is unfinished, after"
        return f"{opening} {amount(count, kind)} that {mode_name(replay)} mode made safe"
    risks = [move for move in moves if move.safety < 1]
    if not risks:
        if won:
            return "You won without a single guess"
        return "The game is unfinished, with no guess so far"
    opening = "You won, surviving" if won else "The game is unfinished, after"
    chance = percent(math.prod(move.safety for move in risks))
    guesses = [move for move in risks if move.verdict is not Verdict.FIRST]
    if not guesses:
        return f"{opening} a first move that was {chance} safe, with no other guess"
    if len(guesses) < len(risks):
        opening += " an unprotected first move and"
    if len(guesses) == 1:
        kind = guesses[0].verdict.removesuffix("-guess")
        odds = f"that was {chance} safe" if len(risks) == 1 else f"({chance} safe together)"
        return f"{opening} one {kind} guess {odds}"
    mistakes = sum(move.verdict.is_mistake for move in guesses)
    quality = f"{mistakes:,} of them needless or risky" if mistakes else "all of them good"
    return f"{opening} {amount(len(guesses), 'guess')} ({chance} safe together), {quality}"


def _loss(move: ReviewedMove) -> str:
    cell, safety = move.cell, percent(move.safety)
    what = say("the chord at {}" if move.kind is MoveKind.CHORD else "{}", cell)
    if move.verdict is Verdict.FIRST:
        return "Bad luck: the very first move hit a mine"
    if move.verdict is Verdict.GOOD_GUESS:
        return say(
            "Bad luck: a guess could not be avoided, and {}, {} safe, was a good one", what, safety
        )
    if move.verdict is Verdict.BLUNDER and move.wrong_flag:
        return say("A mistake: {} relied on a wrong flag at {}", what, move.wrong_flag)
    if move.verdict is Verdict.BLUNDER:
        return say("A mistake: the clues proved that {} was a mine", cell)
    assert move.better is not None
    better = move.better
    if move.verdict is Verdict.NEEDLESS_GUESS:
        odds = f", {safety} safe," if move.safety else ""
        return say("A mistake: {} was a guess{} while {} was proved safe", what, odds, better)
    return say("A mistake: you had to guess, but {} was clearly better than {}", better, what)

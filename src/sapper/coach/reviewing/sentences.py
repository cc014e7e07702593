"""The sentences of a review."""

import math
from collections.abc import Sequence

from sapper.coach.reviewing.effort import opening_clicks
from sapper.coach.reviewing.results import Outcome, ReviewedMove, Verdict
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, details_of, mode_name
from sapper.rules.grid import Cell
from sapper.rules.printable import printable
from sapper.rules.prose import joined, listing, say
from sapper.rules.words import amount, percent
from sapper.solver.analysis import Analysis
from sapper.solver.steps import Step, Technique, hardest_step

PROVED = "Proved safe."
UNAVOIDABLE = "A 50/50 that nothing could ever resolve: it had to be taken some time."
NOT_SAVED = " By the rules of its mode, the program should have made this guess safe."
UNCHECKED = "The review ran out of time before this move, which gets the benefit of the doubt."

_ABOUT_AS_SAFE = 0.95
_LONGEST_NAME = 24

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


def needless(safety: float, better: Cell | str) -> str:
    if not safety:
        return say("A guess while {} was proved safe.", better)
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


def with_consequences(move: ReviewedMove, text: str) -> str:
    """The verdict's own sentence, what came of the move, and how sure all that is."""
    sentences = [text]
    if move.wrong_flag:
        sentences.append(say("The chord relied on a wrong flag at {}.", move.wrong_flag))
    elif move.fatal and move.verdict is not Verdict.BLUNDER:
        sentences.append("It was a mine.")
    if not move.exact:
        sentences.append("This is an estimate.")
    return joined(sentences)


def pause_text(safe: Cell | None, is_near: bool, steps: Sequence[Step], analysis: Analysis) -> str:
    if safe:
        how = f", by {REASONING[hardest_step(steps).technique]}" if steps else ""
        far = "" if is_near else "Nothing close to the next move was certain, but "
        flagged = ", under a flag," if analysis.position[safe] == "F" else ""
        return say("{}{}{} could be proved safe{}.", far, safe, flagged, how)
    if analysis.exact:
        return "No cell could be proved safe: a guess was needed."
    return "The position was too tangled to tell whether any cell could be proved safe."


def headline(replay: Replay, outcome: Outcome, moves: Sequence[ReviewedMove], is_own: bool) -> str:
    """Another program's mode is always named. A cell that was proved safe is left to be found."""
    quick = opening_clicks(replay, moves)
    if outcome in (Outcome.WON, Outcome.UNFINISHED):
        name = printable(replay.player.strip())
        who = "You" if is_own else name if 0 < len(name) <= _LONGEST_NAME else "The player"
        sentence = _survival(replay, outcome, moves, who, quick)
        exact = all(move.exact for move in moves)
    else:
        sentence, exact = _loss(moves[-1], moves[-1].index in quick), moves[-1].exact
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


def _survival(
    replay: Replay, outcome: Outcome, moves: Sequence[ReviewedMove], who: str, quick: set[int]
) -> str:
    """Any chance that it gives is the review's `luck`, so it counts an unprotected first move."""
    won = outcome is Outcome.WON
    if count := _saved_guesses(outcome, moves):
        variant = details_of(replay).variant
        kind = "guess" if variant and variant.saves_every_guess else "forced guess"
        opening = f"{who} won, with" if won else "The game is unfinished, after"
        return f"{opening} {amount(count, kind)} that {mode_name(replay)} mode made safe"
    risks = [move for move in moves if move.safety < 1]
    if not risks:
        if won:
            return f"{who} won without a single guess"
        return "The game is unfinished, with no guess so far"
    opening = f"{who} won, surviving" if won else "The game is unfinished, after"
    chance = percent(math.prod(move.safety for move in risks))
    guesses = [it for it in risks if it.verdict is not Verdict.FIRST and it.index not in quick]
    parts = ["an unprotected first move"] * (risks[0].verdict is Verdict.FIRST)
    if len(risks) == len(parts):
        return f"{opening} a first move that was {chance} safe, with no other guess"
    parts += [f"{amount(len(quick), 'quick click')} for an opening"] if quick else []
    if len(guesses) == 1:
        parts.append(f"one {guesses[0].verdict.removesuffix('-guess')} guess")
    elif guesses:
        parts.append(amount(len(guesses), "guess"))
    odds = f"that was {chance} safe" if len(risks) == 1 else f"({chance} safe together)"
    sentence = f"{opening} {listing(parts)} {odds}"
    if len(guesses) < 2:
        return sentence
    if mistakes := sum(move.verdict.is_mistake for move in guesses):
        return f"{sentence}, with {amount(mistakes, 'needless or risky guess')} among them"
    return f"{sentence}, with no bad guess among them"


def _loss(move: ReviewedMove, is_quick: bool) -> str:
    cell, safety = move.cell, percent(move.safety)
    what = say("the chord at {}" if move.kind is MoveKind.CHORD else "{}", cell)
    if move.verdict is Verdict.FIRST:
        return "Bad luck: the very first move hit a mine"
    if is_quick:
        return say("A quick click in search of an opening, {} safe, hit a mine at {}", safety, cell)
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
        return say("A mistake: {} was a guess{} while another cell was proved safe", what, odds)
    return say("A mistake: a guess was needed, but {} was clearly better than {}", better, what)

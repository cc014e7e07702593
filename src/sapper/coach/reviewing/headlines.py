"""A game summed up in a sentence or two: was it the player, or was it luck?"""

import math
from collections.abc import Iterator, Sequence

from sapper.coach.reviewing.commentator import ReviewedMove
from sapper.coach.reviewing.effort import opening_clicks
from sapper.coach.reviewing.judge import Verdict
from sapper.coach.reviewing.results import Outcome
from sapper.game.modes import mode_label
from sapper.game.replay import Replay, details_of, mode_name
from sapper.i18n import N_, _, ngettext
from sapper.rules.printable import printable
from sapper.rules.words import percent

_LONGEST_NAME = 24


def headline_sentences(
    replay: Replay, outcome: Outcome, moves: Sequence[ReviewedMove], is_own: bool
) -> Iterator[str]:
    """Another program's mode is always named. A cell that was proved safe is left to be found."""
    quick, mode = opening_clicks(replay, moves), mode_label(mode_name(replay))
    survived = outcome in (Outcome.WON, Outcome.UNFINISHED)
    risks = [move for move in moves if move.safety < 1]
    saved = sum(it.verdict is Verdict.GOOD_GUESS for it in moves) if survived and not risks else 0
    if survived:
        yield _result(replay, outcome, is_own, bool(risks or saved))
        yield from _luck(risks, quick)
    else:
        yield _loss(moves[-1], moves[-1].index in quick)
    if saved:
        yield ngettext(
            "The {mode} mode made {count} guess safe.",
            "The {mode} mode made {count} guesses safe.",
            saved,
            mode=mode,
        )
    elif details_of(replay).variant:
        yield _("The mode was {mode}.", mode=mode)
    if not all(move.exact for move in (moves if survived else moves[-1:])):
        yield _("This is an estimate.")


def _result(replay: Replay, outcome: Outcome, is_own: bool, has_guesses: bool) -> str:
    if outcome is Outcome.UNFINISHED:
        if has_guesses:
            return _("The game is unfinished.")
        return _("The game is unfinished, with no guess so far.")
    if is_own:
        return _("You won.") if has_guesses else _("You won without a single guess.")
    name = printable(replay.player.strip())
    name = name if 0 < len(name) <= _LONGEST_NAME else _("The player")
    if has_guesses:
        return _("{player} won.", player=name)
    return _("{player} won without a single guess.", player=name)


def _luck(risks: Sequence[ReviewedMove], quick: set[int]) -> Iterator[str]:
    """The chance that it gives is the review's `luck`, so it counts an unprotected first move."""
    if not risks:
        return
    safety = percent(math.prod(move.safety for move in risks))
    yield ngettext(
        "It took {count} guess, which was {safety} safe.",
        "It took {count} guesses, which were {safety} safe together.",
        len(risks),
        safety=safety,
    )
    if risks[0].verdict is Verdict.FIRST:
        yield _("That counts the first move, which nothing protected.")
    if quick:
        yield ngettext(
            "That counts {count} quick click for an opening.",
            "That counts {count} quick clicks for an opening.",
            len(quick),
        )
    guesses = [it for it in risks if it.verdict is not Verdict.FIRST and it.index not in quick]
    if mistakes := sum(move.verdict.is_mistake for move in guesses):
        yield ngettext(
            "{count} guess was needless or risky.",
            "{count} guesses were needless or risky.",
            mistakes,
        )
    elif guesses:
        yield _("It was a good one.") if len(risks) == 1 else _("No guess was a bad one.")


def _loss(move: ReviewedMove, is_quick: bool) -> str:
    """It names no cell, since it stands beside a board on which the mine has gone off."""
    if move.verdict is Verdict.FIRST:
        message = N_("Bad luck: the very first move hit a mine.")
    elif is_quick:
        message = N_("A quick click in search of an opening, {safety} safe, hit a mine.")
    elif move.verdict is Verdict.GOOD_GUESS:
        message = N_("Bad luck: it took a guess, and this one was a good one, {safety} safe.")
    elif move.verdict is Verdict.BLUNDER and move.wrong_flag:
        message = N_("A mistake: the last move relied on a wrong flag.")
    elif move.verdict is Verdict.BLUNDER:
        message = N_("This one could be worked out: it had to be a mine.")
    elif move.verdict is Verdict.NEEDLESS_GUESS:
        message = N_("A mistake: this was a guess, while another cell had to be safe.")
    else:
        message = N_("A mistake: it took a guess, but another cell was clearly better.")
    return _(message, safety=percent(move.safety))

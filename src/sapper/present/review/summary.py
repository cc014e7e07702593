"""What a review says of the whole game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from sapper.coach.reviewing import Outcome, Review, Verdict
from sapper.coach.reviewing.clicks import fewest_at_start
from sapper.coach.reviewing.effort import accuracy_of, hard_moves
from sapper.game.figures import best_efficiency
from sapper.game.modes import mode_label
from sapper.game.replay import mode_name
from sapper.i18n import N_, _, ngettext
from sapper.play.reviewed import ReviewedGame
from sapper.present.blocks import Block, Figures, Section, Text
from sapper.present.elements import Badge, Figure, Tone
from sapper.present.figures import main_figures, more_figures
from sapper.present.formatting import date_and_time, ratio, share
from sapper.present.result import advantages_text
from sapper.present.review.clicks import waste_figures
from sapper.present.review.time import cost_sentence, time_table
from sapper.rules.printable import printable
from sapper.store.saved import Advantage
from sapper.store.settings import level_label

_LONGEST_NAME = 60
_OUTCOMES: dict[Outcome, tuple[str, Tone]] = {
    Outcome.WON: (N_("Won"), "good"),
    Outcome.MISTAKE: (N_("Mistake"), "bad"),
    Outcome.BAD_LUCK: (N_("Bad luck"), "warn"),
    Outcome.UNFINISHED: (N_("Unfinished"), "plain"),
}


@dataclass(frozen=True)
class VerdictView:
    """`had_safe_move` is true of a game that was lost while some cell was proved safe.

    `time_cost` says what cost the most time, and `scores` are the figures that take the solver.
    """

    badge: Badge
    headline: str
    had_safe_move: bool
    time_cost: str
    scores: list[Figure]


@dataclass(frozen=True)
class SummaryView:
    """`facts` say whose game it was, and with what help. `played_at` is in Unix time.

    A file's date with no time zone is one of the facts instead, as it stands.
    """

    title: str
    facts: list[str]
    played_at: float | None
    verdict: VerdictView
    blocks: list[Block]
    all_figures: Section

    @property
    def introduction(self) -> list[Block]:
        """For a terminal. The page has a card of its own, with the date in its own time zone."""
        date = [date_and_time(datetime.fromtimestamp(self.played_at))] if self.played_at else []
        return [
            Text(self.verdict.headline, "headline"),
            *([Text(self.verdict.time_cost)] if self.verdict.time_cost else []),
            Text(" · ".join([self.title, *date, *self.facts]), "note"),
        ]


def verdict_view(review: Review) -> VerdictView:
    """Solver work."""
    last = review.moves[-1] if review.outcome is Outcome.MISTAKE else None
    had_safe_move = bool(last and last.better and last.verdict is not Verdict.RISKY_GUESS)
    badge, scores = outcome_badge(review.outcome), list(_scores(review))
    return VerdictView(badge, review.headline, had_safe_move, cost_sentence(review), scores)


def outcome_badge(outcome: Outcome) -> Badge:
    name, tone = _OUTCOMES[outcome]
    return Badge(_(name), tone)


def summary_view(game: ReviewedGame) -> SummaryView:
    """Solver work."""
    review, replay, when = game.review, game.ending.replay, game.played_at
    played_at = None
    if when and when.tzinfo:
        with suppress(OverflowError, ValueError, OSError):  # a file may give any year
            played_at = when.astimezone().timestamp()
    facts = [
        printable(replay.player[:_LONGEST_NAME]),
        date_and_time(when) if when and played_at is None else "",
        _help(game),
        "" if review.exact else _("Some verdicts rest on estimates"),
    ]
    verdict = verdict_view(review)
    everything = Figures([*main_figures(replay), *more_figures(replay)], explained=True)
    blocks: list[Block] = [Figures(main_figures(replay)), Figures(verdict.scores, explained=True)]
    if replay.seconds and len(review.time) > 1:
        blocks.append(time_table(review))
    folded = Section(_("All figures"), [everything, waste_figures(replay)], folded=True)
    level = level_label(replay.layout.level.name)
    title = _("{level}, {mode}", level=level, mode=mode_label(mode_name(replay)))
    return SummaryView(title, [fact for fact in facts if fact], played_at, verdict, blocks, folded)


def _help(game: ReviewedGame) -> str:
    advantages, undos = game.ending.advantages, game.ending.replay.undos
    if advantages == {Advantage.KNOWN_BOARD}:  # as every daily board and race is: that is no help
        return advantages_text(advantages).capitalize()
    if advantages:
        return _("Help: {kinds}", kinds=advantages_text(advantages))
    if undos:
        return ngettext("{count} move undone", "{count} moves undone", undos)
    return _("No help") if game.is_own else ""


def _scores(review: Review) -> Iterator[Figure]:
    if fewest := fewest_at_start(review.replay):
        meaning = ngettext(
            "The board can be cleared in {count} click, by one who knows the mines.",
            "The board can be cleared in {count} clicks, by one who knows the mines.",
            fewest,
        )
        best = best_efficiency(review.replay, fewest)
        yield Figure(_("Best possible efficiency"), ratio(best), meaning)
    if hard := hard_moves(review.replay, review.moves):
        meaning = ngettext(
            "{right} right, of {count} move that one number at a time did not settle.",
            "{right} right, of {count} moves that one number at a time did not settle.",
            len(hard),
            right=sum(not move.verdict.is_mistake for move in hard),
        )
        yield Figure(_("Hard moves"), share(accuracy_of(hard)), meaning)
    if review.luck < 1:
        meaning = _("The chance of getting this far: low means lucky.")
        yield Figure(_("Survival odds"), share(review.luck), meaning)

"""What a review says of the whole game."""

from dataclasses import dataclass

from sapper.coach.reviewing import Outcome, Review, Verdict
from sapper.game.modes import Mode
from sapper.present.elements import Badge, Figure
from sapper.present.figures import main_figures
from sapper.present.formatting import share
from sapper.rules.words import amount

_OUTCOMES = {
    Outcome.WON: Badge("Won", "good"),
    Outcome.MISTAKE: Badge("Mistake", "bad"),
    Outcome.BAD_LUCK: Badge("Bad luck", "warn"),
    Outcome.UNFINISHED: Badge("Unfinished"),
}


@dataclass(frozen=True)
class VerdictView:
    badge: Badge
    headline: str


@dataclass(frozen=True)
class SummaryView:
    title: str
    verdict: VerdictView
    figures: list[Figure]
    notes: list[str]


def verdict_view(review: Review) -> VerdictView:
    return VerdictView(_OUTCOMES[review.outcome], review.headline)


def summary_view(review: Review) -> SummaryView:
    replay = review.replay
    mode = "" if replay.mode is Mode.CLASSIC else replay.mode
    title = ", ".join(filter(None, (replay.layout.level.name.capitalize(), mode, replay.player)))
    luck = "The chance of passing the guesses that were survived."
    figures = [
        *main_figures(replay),
        Figure("Accuracy", share(review.accuracy)),
        Figure("Luck", share(review.luck), luck),
    ]
    counts = ", ".join(
        f"{count:,} proved" if kind is Verdict.PROVED else amount(count, kind.replace("-", " "))
        for kind, count in review.counts.items()
        if count and kind is not Verdict.FIRST
    )
    notes = [f"Moves: {counts}."] if counts else []
    notes += [] if review.exact else ["Some of these verdicts rest on estimates."]
    return SummaryView(title, verdict_view(review), figures, notes)

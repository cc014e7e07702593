"""What costs you games."""

from dataclasses import dataclass

from sapper.coach.reviewing.habits import KINDS
from sapper.present.elements import Badge, Figure
from sapper.present.formatting import share
from sapper.rules.words import amount
from sapper.store.costs import Costs, MissedKind

TITLE = "What costs you games"

_WITHOUT_MISTAKES = (
    "“Without mistakes” lets the bot finish each game from your first mistake, on the same mines."
)


@dataclass(frozen=True)
class MissedView:
    """A kind of step. `part` is its share of the commonest kind's count, for a bar."""

    text: str
    count: str
    part: float
    change: Badge | None


@dataclass(frozen=True)
class CostsView:
    title: str
    headline: str
    figures: list[Figure]
    missed_title: str
    missed: list[MissedView]
    notes: list[str]
    pending: int


def costs_view(costs: Costs) -> CostsView:
    pending = len(costs.pending)
    notes = [f"{amount(pending, 'game')} still to be reviewed."] if pending else []
    if not costs.games:
        headline = "" if pending else "Finish a game, and this shows whether it was you or luck."
        return CostsView(TITLE, headline, [], "", [], notes, pending)
    figures = [
        Figure("Lost to a mistake", f"{costs.lost_to_mistakes:,}"),
        Figure("Lost to bad luck", f"{costs.lost_to_luck:,}"),
        Figure("Win rate", share(costs.wins / costs.games)),
        Figure("Without mistakes", share(costs.wins_without_mistakes / costs.games)),
    ]
    missed = [_missed_view(kind, costs) for kind in costs.missed]
    if missed and costs.compared:
        notes.append(f"A change is from {costs.compared} games to the {costs.compared} after them.")
    notes.append(_WITHOUT_MISTAKES)
    missed_title = "What would have avoided your mistakes" if missed else ""
    return CostsView(TITLE, _headline(costs), figures, missed_title, missed, notes, pending)


def _headline(costs: Costs) -> str:
    games = "last game" if costs.games == 1 else f"last {costs.games:,} games"
    losses = costs.lost_to_mistakes + costs.lost_to_luck
    if not losses:
        return f"No loss in your {games}."
    if losses == 1:
        which = "Your" if costs.games == 1 else "One of your"
        return f"{which} {games} was lost to {'bad luck' if costs.lost_to_luck else 'a mistake'}."
    return f"In your {games}, mistakes caused {costs.lost_to_mistakes:,} of {losses:,} losses."


def _missed_view(missed: MissedKind, costs: Costs) -> MissedView:
    change = None
    if missed.lately < missed.before:
        change = Badge(f"down from {missed.before} to {missed.lately}", "good")
    elif missed.lately > missed.before:
        change = Badge(f"up from {missed.before} to {missed.lately}", "bad")
    elif missed.lately:
        change = Badge(f"steady at {missed.lately}")
    text = KINDS.get(missed.kind, KINDS["unexplained"])
    part = missed.count / costs.missed[0].count
    return MissedView(text[0].upper() + text[1:], f"{missed.count:,}", part, change)

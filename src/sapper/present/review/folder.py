"""Many reviews together: a line for each game, and the kinds of step that are missed most."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from sapper.coach.reviewing import Outcome, Review, Verdict
from sapper.coach.summary import mistake_kind
from sapper.i18n import N_, _, number
from sapper.present.blocks import Block, Column, Figures, Row, Table, Text
from sapper.present.elements import Figure
from sapper.present.formatting import duration, rate
from sapper.present.review.summary import outcome_badge
from sapper.rules.printable import printable
from sapper.store.settings import level_label

_LONGEST_NAME = 24
_REMEDIES = {
    "single": N_("a proof by one number at a time"),
    "pair": N_("a proof by two numbers together"),
    "group": N_("a proof by three or more numbers together"),
    "count": N_("a proof by the count of mines left"),
    "guess": N_("a better guess"),
    "unexplained": N_("a proof too tangled to explain"),
}


@dataclass
class FolderReview:
    """Running totals, since thousands of replays would not fit in memory.

    `missed` counts mistakes by their kind, and `fatal` those that lost.
    """

    games: list[dict[str, Any]] = field(default_factory=list)
    skipped: list[dict[str, str]] = field(default_factory=list)
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    fatal: Counter[str] = field(default_factory=Counter)
    judged: int = 0
    exact: bool = True

    def add(self, name: str, review: Review) -> None:
        self.outcomes[review.outcome] += 1
        self.exact &= review.exact
        self.judged += len(review.moves) - review.counts[Verdict.FIRST]
        mistakes = [move for move in review.moves if move.verdict.is_mistake]
        self.missed.update(map(mistake_kind, mistakes))
        self.fatal.update(mistake_kind(move) for move in mistakes if move.fatal)
        record = {
            "file": name,
            "outcome": review.outcome,
            "accuracy": review.accuracy,
            "level": review.replay.layout.level.name,
            "player": review.replay.player,
            "seconds": review.replay.seconds,
            "bbbv_per_second": review.bbbv_per_second,
        }
        self.games.append(record)

    def record(self) -> dict[str, object]:
        return {
            "games": self.games,
            "skipped": self.skipped,
            "outcomes": {outcome: self.outcomes[outcome] for outcome in Outcome},
            "accuracy": 1 - self.missed.total() / self.judged if self.judged else None,
            "exact": self.exact,
            "missed": [
                {"kind": kind, "count": count, "fatal": self.fatal[kind]}
                for kind, count in self.missed.most_common()
            ],
        }

    def blocks(self) -> list[Block]:
        columns = [Column(_("Outcome")), Column(_("Level")), Column(_("Player"))]
        columns += [Column(_("Time"), True), Column(_("3BV/s"), True), Column(_("File"))]
        counts = {
            _("Games"): len(self.games),
            _("Wins"): self.outcomes[Outcome.WON],
            _("Lost to a mistake"): self.outcomes[Outcome.MISTAKE],
            _("Lost to bad luck"): self.outcomes[Outcome.BAD_LUCK],
            _("Unfinished"): self.outcomes[Outcome.UNFINISHED],
            _("Files skipped"): len(self.skipped),
        }
        figures = Figures([Figure(name, number(count)) for name, count in counts.items() if count])
        return [Table(columns, list(map(_row, self.games))), figures, self._missed()]

    def _missed(self) -> Block:
        if not self.missed:
            return Text(_("No move was a mistake."))
        columns = [Column(_("Missed"), True), Column(_("Fatal"), True)]
        rows = [
            Row([number(count), number(self.fatal[kind]), _(_REMEDIES[kind])])
            for kind, count in self.missed.most_common()
        ]
        return Table([*columns, Column(_("What would have avoided the mistake"))], rows)


def _row(game: dict[str, Any]) -> Row:
    about = level_label(game["level"]), printable(game["player"])[:_LONGEST_NAME]
    figures = duration(game["seconds"]), rate(game["bbbv_per_second"])
    return Row([outcome_badge(game["outcome"]), *about, *figures, printable(game["file"])])

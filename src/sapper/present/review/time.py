"""Where a game's time went, and a map of its stalls and wasted clicks."""

import heapq

from sapper.coach.reviewing import Review
from sapper.coach.reviewing.timing import ROUTINE, SEARCHING, TimePart, split_time
from sapper.game.waste import wasted_clicks
from sapper.i18n import N_, _, ngettext
from sapper.present.blocks import Action, Column, Meter, Row, Table
from sapper.present.elements import Badge
from sapper.present.formatting import duration
from sapper.present.review.topic import Comment, KeyMoment, Pin, Remark, Topic, pinned
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.solver.themes import Theme

_MOST_STALLS_LISTED = 8
_LEAST_COST = 0.5  # seconds

# What each part of the time is called, and how its cost is told.
_PARTS: dict[str, tuple[str, str]] = {
    ROUTINE: (N_("Routine moves"), ""),
    SEARCHING: (
        N_("Searching for the next move"),
        N_("Searching while an easy move was waiting cost {time} more than the routine pace."),
    ),
    Theme.REDUCTION: (
        N_("Patterns with known mines"),
        N_("Patterns with known mines cost {time} more than the routine pace."),
    ),
    Theme.PAIR: (
        N_("Other pairs of numbers"),
        N_("Pairs of numbers with no named pattern cost {time} more than the routine pace."),
    ),
    Theme.GROUP: (
        N_("Three or more numbers together"),
        N_("Steps that take three or more numbers cost {time} more than the routine pace."),
    ),
    Theme.COUNT: (
        N_("Counting the mines left"),
        N_("Counting the mines left cost {time} more than the routine pace."),
    ),
    Theme.GUESS: (N_("Guesses"), N_("Guesses cost {time} more than the routine pace.")),
}
_PATTERN = (
    N_("{pattern} patterns"),
    N_("{pattern} patterns cost {time} more than the routine pace."),
)


def part_name(theme: str) -> str:
    return _(_PARTS.get(theme, _PATTERN)[0], pattern=theme)


def cost_sentence(review: Review) -> str:
    """Empty if nothing cost time worth a word."""
    part = review.time[0]
    if part.extra_seconds < _LEAST_COST:
        return ""
    message = _PARTS.get(part.theme, _PATTERN)[1]
    return _(message, pattern=part.theme, time=_seconds(part.extra_seconds))


def time_table(review: Review) -> Table:
    def row(part: TimePart) -> Row:
        share = Meter(part_name(part.theme), part.seconds / review.replay.seconds)
        extra = f"+{_seconds(part.extra_seconds)}" if part.extra_seconds >= 0.05 else ""
        drills = Action(extra, "go", f"train={part.theme}")
        can_practise = extra and part.theme != SEARCHING
        return Row([share, _seconds(part.seconds), drills if can_practise else extra])

    figures = (Column(name, is_number=True) for name in (_("Time"), _("Extra")))
    return Table([Column(_("Spent on")), *figures], list(map(row, review.time)))


class Time(Topic):
    def __init__(self, review: Review) -> None:
        super().__init__(review.replay)
        self.name = _("Time")
        self._review = review
        self._judged = {move.index: move for move in review.moves}
        timing = split_time(review.moves, review.replay.seconds)
        self._pace = timing.pace
        self._stalls = {stall.move_index: stall for stall in timing.stalls}
        longest = heapq.nlargest(_MOST_STALLS_LISTED, timing.stalls, lambda it: it.extra_seconds)
        self.moments = [
            KeyMoment(it.move_index, Badge(f"+{_seconds(it.extra_seconds)}", "warn"))
            for it in sorted(longest)
        ]

    def _on_move(self, index: int, position: Position, heading: str) -> Comment:
        move, stall = self._judged.get(index), self._stalls.get(index)
        if move is None or move.theme is None:
            return Comment(heading)
        took = _seconds(move.think_seconds)
        if stall is None:
            text = _("This move took {time}.", time=took)
            return Comment(heading, Badge(part_name(move.theme)), Remark([text]))
        extra = _seconds(stall.extra_seconds)
        texts = [_("This move took {time}, {extra} over the routine pace.", time=took, extra=extra)]
        if stall.theme == SEARCHING:
            texts.append(_("One number at a time was enough to find it."))
        return Comment(heading, Badge(part_name(stall.theme), "warn"), Remark(texts))

    def closing(self) -> Remark:
        stalls: dict[Cell, float] = {}
        for index, stall in self._stalls.items():
            cell = self.replay.moves[index].cell
            stalls[cell] = stalls.get(cell, 0) + stall.extra_seconds
        wasted = dict.fromkeys(it.click.cell for it in wasted_clicks(self.replay))
        pins = [Pin(cell, "waste") for cell in wasted]
        pins += [Pin(cell, "stall", f"{it:.0f}" * (it >= 1), it) for cell, it in stalls.items()]
        texts = [cost_sentence(self._review) or _("The pace was steady throughout.")]
        if stalls:
            in_all = ngettext(
                "The ring shows {count} stall, of {time}.",
                "The rings show {count} stalls, {time} in all.",
                len(self._stalls),
                time=_seconds(sum(stalls.values())),
            )
            texts.append(in_all)
        if wasted:
            texts.append(_("A dot shows where a click was wasted."))
        if self._pace:
            texts.append(_("A routine click took {time}.", time=duration(self._pace)))
        return pinned(texts, pins)


def _seconds(seconds: float) -> str:
    return duration(seconds, 0 if seconds >= 10 else 1)

"""Efficiency: where a game lost clicks, and what would have saved them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sapper.coach.reviewing.clicks import Loss, click_line, idle_click_count
from sapper.game.moves import Move, MoveKind
from sapper.game.replay import Replay
from sapper.game.waste import Waste, WastedClick, waste_counts, wasted_clicks
from sapper.i18n import N_, _, ngettext, number
from sapper.present.blocks import Figures
from sapper.present.elements import Badge, Figure
from sapper.present.review.pace import Curve
from sapper.present.review.topic import Comment, KeyMoment, Pin, Remark, Topic, pinned
from sapper.rules.position import Position

_MOST_SAVABLE_LISTED, _MOST_HINDSIGHTS_LISTED = 5, 2
# What each kind is called, and why such a click is wasted.
_WASTE = {
    Waste.IDLE_REVEAL: (N_("Idle clicks"), N_("A click that opened nothing.")),
    Waste.IDLE_FLAG: (N_("Idle flags"), N_("A flag where none could go.")),
    Waste.IDLE_CHORD: (N_("Idle chords"), N_("A chord that opened nothing.")),
    Waste.UNDONE: (N_("Undone moves"), N_("A move that was taken back.")),
    Waste.REMOVED_FLAG: (N_("Removed flags"), N_("A flag that was put on and taken off again.")),
    Waste.UNUSED_FLAG: (N_("Unused flags"), N_("A flag that no chord used.")),
    Waste.OPENING_EDGE: (N_("Edge clicks"), N_("A cell that an opening uncovers for free.")),
}


class Clicks(Topic):
    """Solver work: about a second for an Expert game."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        self.name = _("Clicks")
        self._line = click_line(replay)
        self._places = {place.index: place for place in _places(self._line.losses)}
        self._wasted: defaultdict[int, list[WastedClick]] = defaultdict(list)
        for wasted in wasted_clicks(replay):
            self._wasted[wasted.moves_before].append(wasted)
        ranked = sorted(self._places.values(), key=lambda it: (-it.savable, -it.clicks))
        savable = [it for it in ranked if it.savable][:_MOST_SAVABLE_LISTED]
        hindsights = [it for it in ranked if not it.savable][:_MOST_HINDSIGHTS_LISTED]
        self.moments = [KeyMoment(it.index, _badge(it)) for it in savable + hindsights]

    def curve(self) -> Curve:
        totals = self._line.totals
        if not totals:
            return super().curve()
        label = _(
            "Fewest clicks still possible: {first} to {last}", first=totals[0], last=totals[-1]
        )
        times = [0.0, *(move.seconds for move in self.replay.moves)][: len(totals)]
        span = totals[-1] - totals[0] or 1
        return Curve(label, times, [round((it - totals[0]) / span, 4) for it in totals])

    def _on_move(self, index: int, position: Position, heading: str) -> Comment:
        totals, place = self._line.totals, self._places.get(index)
        texts = [_saving(place, self.replay.moves)] if place else []
        if index < len(totals):
            fewest = ngettext(
                "The game could still end in {count} click in all.",
                "The game could still end in {count} clicks in all.",
                totals[index],
            )
            texts.append(fewest)
        move, wasted = self.replay.moves[index], self._wasted[index]
        texts += [_(_WASTE[it.how][1]) for it in wasted if it.click is move]
        pins = [Pin(it.click.cell, "waste") for it in wasted if it.click is not move]
        if pins:
            before = ngettext(
                "Before this move, {count} click changed nothing.",
                "Before this move, {count} clicks changed nothing.",
                len(pins),
            )
            texts.append(before)
        better = enumerate(place.better if place else (), 1)
        pins += [Pin(it.cell, it.kind.value, str(order)) for order, it in better]
        return Comment(heading, _badge(place) if place else None, pinned(texts, pins))

    def closing(self) -> Remark:
        return Remark(list(self._totals()) or [_("Not one click was lost.")])

    def _totals(self) -> Iterator[str]:
        if savable := sum(loss.savable for loss in self._line.losses):
            yield ngettext(
                "{count} click could have been saved by moves that were sure at the time.",
                "{count} clicks could have been saved by moves that were sure at the time.",
                savable,
            )
        if idle := idle_click_count(self.replay):
            yield ngettext(
                "{count} click changed nothing.", "{count} clicks changed nothing.", idle
            )
        if hindsight := sum(loss.clicks - loss.savable for loss in self._line.losses):
            yield ngettext(
                "{count} lost click could be saved only by knowing the mines.",
                "{count} lost clicks could be saved only by knowing the mines.",
                hindsight,
            )
        if not self._line.exact:
            yield _("This board is too tangled to follow the fewest clicks to the end.")


def waste_figures(replay: Replay) -> Figures:
    counts = waste_counts(replay).most_common()
    figures = [Figure(_(_WASTE[how][0]), number(count), _(_WASTE[how][1])) for how, count in counts]
    return Figures(figures, explained=True)


def _places(losses: Iterable[Loss]) -> Iterable[Loss]:
    """One chord that was missed loses a click for each cell opened by hand: those are one place."""
    places: dict[object, Loss] = {}
    for loss in losses:
        chords = [move.cell for move in loss.better if move.kind is MoveKind.CHORD]
        key = chords[0] if chords and loss.savable else loss.index
        if first := places.get(key):
            loss = replace(
                first, clicks=first.clicks + loss.clicks, savable=first.savable + loss.savable
            )
        places[key] = loss
    return places.values()


def _badge(place: Loss) -> Badge:
    if place.savable:
        return Badge(ngettext("Save {count} click", "Save {count} clicks", place.savable), "warn")
    return Badge(_("Hindsight"))


def _saving(place: Loss, moves: Sequence[Move]) -> str:
    count, kinds = place.savable, [move.kind for move in place.better]
    if not count:
        return ngettext(
            "Knowing the mines, one would go as drawn here, and save {count} click.",
            "Knowing the mines, one would go as drawn here, and save {count} clicks.",
            place.clicks,
        )
    played = next((it for it in moves[place.index :] if it.kind is not MoveKind.FLAG), None)
    last = [(move.kind, move.cell) for move in place.better[-1:]]
    if played is None or last in ([], [(played.kind, played.cell)]):
        return ngettext(
            "Leaving out a flag here would have saved {count} click.",
            "Leaving out flags here would have saved {count} clicks.",
            count,
        )
    if MoveKind.CHORD not in kinds:
        return ngettext(
            "Opening the cells one by one here would have saved {count} click.",
            "Opening the cells one by one here would have saved {count} clicks.",
            count,
        )
    if MoveKind.FLAG not in kinds:
        return ngettext(
            "This chord would have saved {count} click.",
            "This chord would have saved {count} clicks.",
            count,
        )
    if kinds.count(MoveKind.FLAG) == 1:
        return ngettext(
            "A flag and a chord here would have saved {count} click.",
            "A flag and a chord here would have saved {count} clicks.",
            count,
        )
    return ngettext(
        "These flags and a chord would have saved {count} click.",
        "These flags and a chord would have saved {count} clicks.",
        count,
    )

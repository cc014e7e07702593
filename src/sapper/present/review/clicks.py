"""Efficiency: the clicks that a game wasted, and the line of clicks that ZiNi counts."""

from collections import defaultdict

from sapper.game.figures import zini_line
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, field_at_start
from sapper.game.waste import Waste, WastedClick, waste_counts, wasted_clicks
from sapper.present.elements import Badge
from sapper.present.review.topic import Comment, Moment, Remark, Topic
from sapper.rules.position import Position
from sapper.rules.prose import say
from sapper.rules.words import amount

_MOST_NAMED = 5
# What each kind is called, and why such a click is wasted.
_WASTE = {
    Waste.IDLE_REVEAL: ("idle reveal", "nothing changed"),
    Waste.IDLE_FLAG: ("idle flag", "nothing changed"),
    Waste.IDLE_CHORD: ("idle chord", "nothing opened"),
    Waste.UNDONE: ("undone move", "taken back"),
    Waste.REMOVED_FLAG: ("removed flag", "put on, and taken off again"),
    Waste.UNUSED_FLAG: ("unused flag", "used by no chord"),
    Waste.OPENING_EDGE: ("edge click", "an opening uncovers the same for free"),
}


class WastedClicks(Topic):
    name = "Wasted clicks"

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        self._wasted: defaultdict[int, list[WastedClick]] = defaultdict(list)
        for wasted in wasted_clicks(replay):
            self._wasted[wasted.moves_before].append(wasted)
        self.moments = [Moment(index, _badge(found)) for index, found in self._wasted.items()]
        self.first_shown = len(replay.moves)

    def _on_move(self, index: int, position: Position, heading: str) -> Comment:
        found, move = self._wasted.get(index, []), self.replay.moves[index]
        own = [it for it in found if it.click is move]
        idle = [it for it in found if it.click is not move]
        texts: list[str] = [f"This click was wasted: {_WASTE[it.how][1]}." for it in own]
        for how, click, _ in idle[:_MOST_NAMED]:
            texts.append(
                say("Before it, an {} at {}: {}.", _WASTE[how][0], click.cell, _WASTE[how][1])
            )
        if len(idle) > _MOST_NAMED:
            texts.append(f"And {amount(len(idle) - _MOST_NAMED, 'more idle click')}.")
        cells = [it.click.cell for it in idle[:_MOST_NAMED]]
        remark = Remark(texts or ["This click was not wasted."], marks={"area": cells})
        return Comment(heading, _badge(found) if found else None, remark)

    def closing(self) -> list[str]:
        return waste_summary(self.replay)


def waste_summary(replay: Replay) -> list[str]:
    counts, clicks = waste_counts(replay), amount(sum(replay.clicks), "click")
    if not counts:
        return [f"Of {clicks}, none was wasted."]
    kinds = (f"{amount(n, _WASTE[how][0])}: {_WASTE[how][1]}." for how, n in counts.most_common())
    return [f"Of {clicks}, {counts.total():,} went to waste.", *kinds]


class ZiniLine(Topic):
    name = "ZiNi's line"

    def __init__(self, played: Replay) -> None:
        super().__init__(zini_line(played.layout))
        self.moments = []
        field = field_at_start(self.replay)
        self._solved = [0]
        for move in self.replay.moves:
            field.apply(move.kind, move.cell)
            self._solved.append(field.bbbv_solved)
        self._comparison = f" This game took {sum(played.clicks):,}." if played.won else ""

    def _on_move(self, index: int, position: Position, heading: str) -> Comment:
        gain = self._solved[index + 1] - self._solved[index]
        purpose = f"It adds {gain} to the 3BV solved." if gain else "It prepares a chord."
        if self.replay.moves[index].kind is MoveKind.FLAG:
            purpose = "A chord needs this flag."
        count = f"Click {index + 1:,} of {len(self.replay.moves):,}."
        seeing = ["ZiNi sees the mines, and looks for the fewest clicks."] * (index == 0)
        return Comment(heading, remark=Remark([f"{count} {purpose}", *seeing]))

    def closing(self) -> list[str]:
        clicks = amount(len(self.replay.moves), "click")
        return [f"ZiNi clears {self._solved[-1]:,} 3BV in {clicks}.{self._comparison}"]


def _badge(wasted: list[WastedClick]) -> Badge:
    name = _WASTE[wasted[0].how][0].capitalize()
    return Badge(name if len(wasted) == 1 else f"{len(wasted):,} wasted", "warn")

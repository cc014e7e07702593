"""What a review says of each move."""

from dataclasses import dataclass

from sapper.coach.reviewing import Review, Verdict
from sapper.game.moves import MoveKind
from sapper.present.elements import Badge, Marks, merged
from sapper.present.steps import StepView, marks_of, step_views
from sapper.rules.prose import say

_VERDICTS = {
    Verdict.FIRST: Badge("First move"),
    Verdict.PROVED: Badge("Proved", "good"),
    Verdict.GOOD_GUESS: Badge("Good guess"),
    Verdict.RISKY_GUESS: Badge("Risky guess", "warn"),
    Verdict.NEEDLESS_GUESS: Badge("Needless guess", "warn"),
    Verdict.BLUNDER: Badge("Blunder", "bad"),
}


@dataclass(frozen=True)
class Comment:
    """On the position before a move. A flag has no `badge`."""

    heading: str
    badge: Badge | None
    texts: list[str]
    steps: list[StepView]
    marks: Marks


@dataclass(frozen=True)
class Moment:
    """A move that is worth a look: a guess, a blunder, or one that ended a long pause."""

    index: int
    badge: Badge
    is_pause: bool


class Comments:
    """Each is worked out when asked for, by its move's index: a game may have a million."""

    def __init__(self, review: Review) -> None:
        self._moves = review.replay.moves
        self._judged = {move.index: move for move in review.moves}
        self._pauses = {pause.index: pause for pause in review.pauses}
        self._flags_off = set()
        flags: set[object] = set()
        for index, move in enumerate(self._moves):
            if move.kind is MoveKind.FLAG:
                flags ^= {move.cell}
                if move.cell not in flags:
                    self._flags_off.add(index)
        moments = [
            Moment(it.index, Badge(f"{it.seconds:.1f} s pause"), True) for it in review.pauses
        ]
        moments += [Moment(it.index, _VERDICTS[it.verdict], False) for it in review.key_moments]
        self.moments = [it for _, it in sorted({it.index: it for it in moments}.items())]

    def on(self, index: int) -> Comment:
        move, judged, pause = self._moves[index], self._judged.get(index), self._pauses.get(index)
        steps = judged.steps if judged and judged.steps else pause.steps if pause else ()
        marks, texts = marks_of(steps), [judged.text] if judged else []
        if judged and judged.better:
            is_guess = judged.verdict is Verdict.RISKY_GUESS
            marks = merged(marks, {"guess" if is_guess else "safe": [judged.better]})
        if judged and judged.wrong_flag:
            marks["clash"] = [judged.wrong_flag]
        if pause:
            texts.append(f"Before this move you paused for {pause.seconds:.1f} s. " + pause.text)
        name = "Flag off" if index in self._flags_off else move.kind.capitalize()
        badge = _VERDICTS[judged.verdict] if judged else None
        return Comment(say("{} {}", name, move.cell), badge, texts, step_views(steps), marks)

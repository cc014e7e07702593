"""The verdict on each move, and what could be proved in the longest pauses."""

from collections import Counter

from sapper.coach.reviewing import Review, ReviewedMove, Verdict
from sapper.coach.reviewing.effort import opening_clicks
from sapper.coach.reviewing.sentences import needless, with_consequences
from sapper.present.elements import Badge, merged
from sapper.present.formatting import share
from sapper.present.review.topic import Comment, Moment, Remark, Topic
from sapper.present.steps import marks_of, step_views
from sapper.rules.prose import say
from sapper.rules.words import amount

_BADGES = {
    Verdict.FIRST: Badge("First move"),
    Verdict.PROVED: Badge("Proved", "good"),
    Verdict.GOOD_GUESS: Badge("Good guess"),
    Verdict.RISKY_GUESS: Badge("Risky guess", "warn"),
    Verdict.NEEDLESS_GUESS: Badge("Needless guess", "warn"),
    Verdict.BLUNDER: Badge("Blunder", "bad"),
}
_OPENING_CLICK = Badge("Opening click")


class Verdicts(Topic):
    name = "Verdicts"

    def __init__(self, review: Review) -> None:
        super().__init__(review.replay)
        self._review = review
        self._judged = {move.index: move for move in review.moves}
        self._pauses = {pause.index: pause for pause in review.pauses}
        self._opening_clicks = opening_clicks(review.replay, review.moves)
        moments = {
            index: Moment(index, Badge(f"{pause.seconds:.1f} s pause"), is_plotted=False)
            for index, pause in self._pauses.items()
        } | {
            move.index: Moment(move.index, self._badge(move))
            for move in review.key_moments
            if move.fatal or move.index not in self._opening_clicks
        }
        self.moments = [moments[index] for index in sorted(moments)]
        fatal = (move.index for move in review.moves[-1:] if move.fatal)
        self.first_shown = next(fatal, len(review.replay.moves))

    def _badge(self, move: ReviewedMove) -> Badge:
        return _OPENING_CLICK if move.index in self._opening_clicks else _BADGES[move.verdict]

    def _on_move(self, index: int, heading: str) -> Comment:
        move, pause = self._judged.get(index), self._pauses.get(index)
        remark, answer = self._on_verdict(move) if move else (Remark(), None)
        if pause:
            waited = f"The move followed a pause of {pause.seconds:.1f} s."
            # A verdict that has a safe cell to show leaves no room for the pause's.
            if answer:
                answer = _and(answer, Remark([waited]))
            elif pause.safe:
                marks = merged(marks_of(pause.steps), {"safe": [pause.safe]})
                found = Remark([f"{waited} " + pause.text], step_views(pause.steps), marks)
                answer, waited = _and(remark, found), f"{waited} A cell could be proved safe."
            else:
                waited += f" {pause.text}"
            remark = _and(remark, Remark([waited]))
        is_guess = move is not None and move.verdict in (Verdict.GOOD_GUESS, Verdict.RISKY_GUESS)
        return Comment(heading, self._badge(move) if move else None, remark, answer, is_guess)

    def _on_verdict(self, move: ReviewedMove) -> tuple[Remark, Remark | None]:
        if move.index in self._opening_clicks:
            text = f"A quick click in search of an opening, {share(move.safety)} safe."
            return Remark([with_consequences(move, text)]), None
        flag = Remark(marks={"clash": [move.wrong_flag]} if move.wrong_flag else {})
        told = _and(Remark([move.text], step_views(move.steps), marks_of(move.steps)), flag)
        if move.better is None:
            return told, None
        if move.verdict is Verdict.RISKY_GUESS:
            return _and(told, Remark(marks={"guess": [move.better]})), None
        if move.verdict is Verdict.BLUNDER:
            instead = say("{} was proved safe.", move.better)
            return told, _and(told, Remark([instead], marks={"safe": [move.better]}))
        question = Remark([with_consequences(move, needless(move.safety, "another cell"))])
        return _and(question, flag), _and(told, Remark(marks={"safe": [move.better]}))

    def _closing(self) -> list[str]:
        counts = Counter(self._badge(move) for move in self._review.moves)
        parts = ", ".join(
            f"{count:,} proved" if badge.tone == "good" else amount(count, badge.text.lower())
            for badge in (_OPENING_CLICK, *_BADGES.values())
            if (count := counts[badge]) and badge != _BADGES[Verdict.FIRST]
        )
        return [f"Moves: {parts}." if parts else "There was no move to judge."]


def _and(one: Remark, other: Remark) -> Remark:
    return Remark(one.texts + other.texts, one.steps + other.steps, merged(one.marks, other.marks))

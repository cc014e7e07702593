"""The verdict on each move, and what could be proved in the longest pauses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sapper.coach.reviewing import Review, ReviewedMove, Verdict
from sapper.coach.reviewing.commentator import with_consequences
from sapper.coach.reviewing.effort import opening_clicks
from sapper.coach.slides import worth_reading
from sapper.game.modes import Mode
from sapper.i18n import N_, _, number
from sapper.present.elements import Badge, Marks, Tone
from sapper.present.formatting import share
from sapper.present.guesses import question_about
from sapper.present.review.topic import Comment, KeyMoment, Remark, Topic
from sapper.present.walkthrough import walkthrough, walkthrough_of_steps
from sapper.rules.position import Position
from sapper.rules.prose import Mention, joined, parts_of, say
from sapper.solver.slides import Slide, pointer
from sapper.solver.steps import Step

_OPENING_CLICK = "opening"  # shown in place of its verdict
# The badge of each, and the sentence that counts them.
_KINDS: dict[str, tuple[str, Tone, str]] = {
    Verdict.FIRST: (N_("First move"), "plain", ""),
    Verdict.PROVED: (N_("Sure to be safe"), "good", N_("Moves that had to be safe: {count}.")),
    Verdict.GOOD_GUESS: (N_("Good guess"), "plain", N_("Good guesses: {count}.")),
    Verdict.RISKY_GUESS: (N_("Risky guess"), "warn", N_("Risky guesses: {count}.")),
    Verdict.NEEDLESS_GUESS: (N_("Needless guess"), "warn", N_("Needless guesses: {count}.")),
    Verdict.BLUNDER: (N_("Blunder"), "bad", N_("Moves that had to hit a mine: {count}.")),
    _OPENING_CLICK: (N_("Opening click"), "plain", N_("Quick clicks for an opening: {count}.")),
}
_SAFE_MOVE = N_("Show the safe move")


class Verdicts(Topic):
    def __init__(self, review: Review) -> None:
        super().__init__(review.replay)
        self.name = _("Verdicts")
        self._judged = {move.index: move for move in review.moves}
        self._pauses = {pause.index: pause for pause in review.pauses}
        quick = dict.fromkeys(opening_clicks(review.replay, review.moves), _OPENING_CLICK)
        self._kinds: dict[int, str] = {move.index: move.verdict for move in review.moves} | quick
        key_moves = {it.index for it in review.key_moments if it.fatal or it.index not in quick}
        self.moments = [
            KeyMoment(index, self._badge(index)) if index in key_moves else self._pause(index)
            for index in sorted({*key_moves, *self._pauses})
        ]
        if review.moves and review.moves[-1].fatal:
            self.first_shown = review.moves[-1].index

    def _badge(self, index: int) -> Badge:
        name, tone, _counted = _KINDS[self._kinds[index]]
        return Badge(_(name), tone)

    def _pause(self, index: int) -> KeyMoment:
        text = _("{seconds} s pause", seconds=number(self._pauses[index].seconds, 1))
        return KeyMoment(index, Badge(text), is_plotted=False)

    def _on_move(self, index: int, position: Position, heading: str) -> Comment:
        move, pause = self._judged.get(index), self._pauses.get(index)
        comment = self._on_verdict(move, position, heading) if move else Comment(heading)
        if pause is None:
            return comment
        waited = _(
            "A pause of {seconds} s came before this move.", seconds=number(pause.seconds, 1)
        )
        if comment.answer:  # it leaves no room for a second proof, of other cells
            return replace(comment, remark=_adding(comment.remark, waited))
        if pause.safe is None:
            return replace(comment, remark=_adding(comment.remark, waited, pause.text))
        return replace(
            comment,
            remark=_adding(comment.remark, waited, _("Some cell had to be safe.")),
            answer=_proof(position, pause.text, pause.steps, {"safe": [pause.safe]}),
            offer=_(_SAFE_MOVE),
            had_safe_move=True,
        )

    def _on_verdict(self, move: ReviewedMove, position: Position, heading: str) -> Comment:
        badge, better = self._badge(move.index), move.better
        marks: Marks = {"clash": [move.wrong_flag] if move.wrong_flag else []}
        if self._kinds[move.index] == _OPENING_CLICK:
            text = _retold(move, N_("A quick click in search of an opening, {safety} safe."))
            return Comment(heading, badge, Remark([text]))
        if move.verdict is Verdict.NEEDLESS_GUESS and better:
            if move.safety:
                text = _retold(
                    move, N_("A guess, {safety} safe, while another cell had to be safe.")
                )
            else:
                text = _retold(move, N_("A guess, while another cell had to be safe."))
            answer = _proof(position, move.text, move.steps, {**marks, "safe": [better]})
            return Comment(heading, badge, Remark([text], marks), answer, _(_SAFE_MOVE), True)
        if move.verdict is not Verdict.BLUNDER:
            remark = Remark([move.text], {**marks, "guess": [better] if better else []})
            is_guess = move.verdict in (Verdict.GOOD_GUESS, Verdict.RISKY_GUESS)
            # In the fair mode a forced guess never loses, so its chances would mislead.
            can_compare = is_guess and move.exact and self.replay.mode is not Mode.FAIR
            question = question_about(position, move.cell) if can_compare else None
            return Comment(heading, badge, remark, question=question)
        named = (part.cells[0] for part in parts_of(move.text) if isinstance(part, Mention))
        marks["mines"] = [cell for cell in named if cell != move.wrong_flag]
        answer = _proof(position, move.text, move.steps, marks)
        if better:
            text = say("The cell {cell} was sure to be safe.", cell=pointer([better], "safe"))
            last = Slide(text, _("Instead"), safe=(better,))
            slides = answer.slides + walkthrough(position, [last])
            answer = Remark(answer.texts, {**answer.marks, "safe": [better]}, slides)
        shown = answer if answer.slides else None
        return Comment(
            heading, badge, Remark([move.text], marks), shown, _("Show why"), bool(better)
        )

    def closing(self) -> Remark:
        counts = Counter(_KINDS[kind][2] for kind in self._kinds.values()).most_common()
        texts = [_(sentence, count=count) for sentence, count in counts if sentence]
        return Remark([joined(texts) or _("There was no move to judge.")])


def _retold(move: ReviewedMove, message: str) -> str:
    """In words that leave out the better cell, so that the player can still look for it."""
    text = _(message, safety=share(move.safety))
    return with_consequences(text, move.verdict, move.fatal, move.wrong_flag)


def _adding(remark: Remark, *texts: str) -> Remark:
    return replace(remark, texts=[*remark.texts, *texts])


def _proof(position: Position, text: str, steps: Sequence[Step], marks: Marks) -> Remark:
    clues = [clue for step in worth_reading(steps) for clue in step.clues]
    return Remark([text], {**marks, "clues": clues}, walkthrough_of_steps(position, steps))

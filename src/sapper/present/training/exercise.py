"""The exercise in hand: its board, its question, and what to say of the answer."""

from dataclasses import dataclass

from sapper.coach.guesses import guess_text
from sapper.i18n import _
from sapper.present.blocks import Action
from sapper.present.elements import Badge, Marks
from sapper.present.training.challenges import outcome_of
from sapper.present.training.devices import Device, how_to
from sapper.present.training.names import start, what_it_takes
from sapper.present.training.offers import lesson_on
from sapper.present.training.series import SeriesView, series_view
from sapper.present.walkthrough import SlideView, walkthrough, walkthrough_of_steps
from sapper.rules.grid import Cell
from sapper.rules.position import position_picture
from sapper.rules.prose import Words, joined
from sapper.rules.words import percent
from sapper.solver.slides import Slide
from sapper.trainer.exercise import Exercise, Fault, Phase, Remark, WrongAnswer
from sapper.trainer.series import Series

_PAUSE_AFTER_A_GUESS = 0.9  # there is its safety to read


@dataclass(frozen=True)
class ExerciseView:
    """A screen goes on by itself after `advance_after` seconds, if that is set.

    `focus` is where to scroll a board that does not fit, and `lesson` teaches what was missed.
    """

    series: SeriesView
    board: list[str]
    mines_left: int
    marks: Marks
    focus: Cell
    badge: Badge | None
    text: Words
    slides: list[SlideView]
    lesson: Action | None
    may_say_nothing_is_safe: bool
    is_over: bool
    advance_after: float | None


def exercise_view(series: Series, exercise: Exercise, device: Device) -> ExerciseView:
    position, around = exercise.position, series_view(series, exercise, device)
    pause = around.right_pause if exercise.is_right else around.wrong_pause
    if pause and exercise.is_right and not exercise.analysis.safe:
        pause = _PAUSE_AFTER_A_GUESS
    is_explained = exercise.is_over and not exercise.is_right and pause is None
    badge: Badge | None
    if outcome := outcome_of(exercise):
        position, badge, text, slides = outcome
        marks: Marks = {}
    else:
        badge, text = _verdict(around, exercise, device)
        slides = _explanation(exercise) if is_explained else []
        marks = _marks(exercise, shows_safe_cells=not slides)
    offers_lesson = is_explained and around.offers_lessons and not outcome
    return ExerciseView(
        around,
        position_picture(position).splitlines(),
        position.level.mine_count - len(position.flags),
        marks | {"area": list(exercise.area)} if exercise.area else marks,
        _focus(exercise),
        badge,
        text,
        slides=slides,
        lesson=start(lesson_on(exercise.theme), _("See the lesson")) if offers_lesson else None,
        may_say_nothing_is_safe=exercise.phase is Phase.LOOKING and around.may_need_a_guess,
        is_over=exercise.is_over,
        advance_after=pause if exercise.is_over else None,
    )


def _verdict(around: SeriesView, exercise: Exercise, device: Device) -> tuple[Badge | None, str]:
    wrong = exercise.wrong_answers[-1] if exercise.wrong_answers else None
    if exercise.phase is Phase.SOLVED:
        badge = Badge(_("answer|Right") if exercise.is_right else _("Second try"), "good")
        if exercise.analysis.safe:
            return badge, around.after_right or what_it_takes(exercise.theme)
        return badge, _("A good guess: {safety} safe.", safety=percent(exercise.safety))
    if exercise.phase is Phase.FAILED:
        if not (wrong and exercise.is_out_of_tries):
            return Badge(_("The answer")), around.after_wrong or what_it_takes(exercise.theme)
        text = around.after_wrong or joined([_fault(wrong), what_it_takes(exercise.theme)])
        return Badge(_("Wrong"), "bad"), text
    if exercise.remark is Remark.UNAVOIDABLE_GUESS:
        advice = _("You would have to guess there anyway. But another cell is sure to be safe.")
        return Badge(_("A 50/50")), advice
    if exercise.remark is Remark.NEEDS_A_CHORD:
        advice = _("That cell is safe, but use a number that has all its flags.")
        return Badge(_("A quicker way")), joined([advice, how_to("chord", device)])
    if exercise.phase is Phase.GUESSING and not (wrong and exercise.is_retrying):
        return Badge(_("Nothing is safe"), "good"), _("Now make the best guess that you can.")
    if wrong:
        return Badge(_("Try again"), "warn"), _fault(wrong)
    if around.may_need_a_guess:
        return None, around.question or _("Open a cell that is sure to be safe, if there is one.")
    return None, around.question or _("Open a cell that is sure to be safe.")


def _fault(wrong: WrongAnswer) -> str:
    safety = percent(wrong.safety)
    match wrong.fault:
        case Fault.MINE:
            return _("That cell has to be a mine.")
        case Fault.UNPROVED:
            return _("That cell could be a mine: it is only {safety} safe.", safety=safety)
        case Fault.POOR_GUESS:
            return _("That cell is {safety} safe, and there is a better guess.", safety=safety)
    return _("There is a cell that is sure to be safe.")


def _explanation(exercise: Exercise) -> list[SlideView]:
    if exercise.analysis.safe:
        return walkthrough_of_steps(exercise.position, exercise.steps)
    slide = Slide(guess_text(exercise.best_guess), _("The best guess"))
    return walkthrough(exercise.position, [slide])


def _marks(exercise: Exercise, shows_safe_cells: bool) -> Marks:
    safe = sorted(exercise.analysis.safe & exercise.position.hidden)
    # Where nothing is safe, a cell that was opened too soon may well be the guess to make.
    crossed = (it for it in exercise.wrong_answers if safe or it.fault is not Fault.UNPROVED)
    marks: Marks = {"wrong": [it.cell for it in crossed if it.cell]}
    if exercise.phase is Phase.SOLVED:
        chosen = [cell for cell in exercise.answer if cell in exercise.position.hidden]
        marks["safe"] = safe if safe and shows_safe_cells else chosen
    elif exercise.phase is Phase.FAILED and shows_safe_cells:
        marks |= {"safe": safe} if safe else {"guess": [exercise.best_guess.cell]}
    return marks


def _focus(exercise: Exercise) -> Cell:
    """The middle of a small board. On a large one, that of the area, or near the answer."""
    position = exercise.position
    if area := exercise.area:
        return (area[0][0] + area[-1][0]) // 2, (area[0][1] + area[-1][1]) // 2
    if max(position.rows, position.cols) <= 10:
        return position.rows // 2, position.cols // 2
    steps = exercise.steps
    row, col = (steps[-1].clues or steps[-1].safe)[0] if steps else exercise.best_guess.cell
    return min(row // 4 * 4 + 2, position.rows - 1), min(col // 4 * 4 + 2, position.cols - 1)

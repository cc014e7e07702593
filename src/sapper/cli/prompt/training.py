"""The trainer at a prompt."""

import math
from collections.abc import Sequence
from contextlib import suppress

from sapper.cli.output import console, print_blocks, wrapped
from sapper.cli.prompt import sentences as words
from sapper.cli.prompt.input import Quit, ask, exchange, parse_command, prepare_input
from sapper.cli.rendering.board import numbered_board
from sapper.i18n import _
from sapper.present.blocks import Action, Buttons
from sapper.present.elements import Figure
from sapper.present.formatting import clock_face
from sapper.present.training.challenges import target_figures
from sapper.present.training.exercise import ExerciseView, exercise_view
from sapper.present.training.menu import main_choices
from sapper.present.training.names import series_of
from sapper.present.training.progress import progress_blocks
from sapper.present.training.series import end_blocks
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import joined, sentence
from sapper.solver.themes import Theme
from sapper.store.store import Store
from sapper.trainer.controller import AnswerKind, Trainer
from sapper.trainer.lessons import LESSONS

_OPENING_WORDS = ("", "r", "reveal", "c", "chord", "open")


def train_at_prompt(store: Store, name: str | None, seed: int | None) -> None:
    prepare_input()
    trainer = Trainer(store)
    try:
        with suppress(Quit):
            while True:
                with exchange():
                    chosen, name = name or _choose_from_menu(trainer), None
                    trainer.start(chosen, seed)
                    _follow_series(trainer)
                    name, seed = _choose_after_series(trainer), None
    finally:
        trainer.stop()


def find_the_safe_move(store: Store, position: Position) -> None:
    trainer = Trainer(store)
    trainer.start(position)
    _follow_series(trainer)


def _choose_from_menu(trainer: Trainer) -> str:
    trainer.stop()
    choices, done = main_choices(trainer), trainer.student.progress.lessons_done
    _print_choices(choices)
    lessons = (_("{name} (done)", name=it.id) if it.id in done else it.id for it in LESSONS)
    print(wrapped(_("Or type a theme to drill: {themes}.", themes=", ".join(Theme))))
    print(wrapped(_("Or type lesson and one of: {lessons}.", lessons=", ".join(lessons))))
    print(_("Or type progress, or quit."))
    while (answer := _chosen(choices, _("Train on: "))) in ("progress", "menu", "help"):
        if answer == "progress":
            _print_progress(trainer)
    return answer


def _choose_after_series(trainer: Trainer) -> str | None:
    """None for the menu."""
    if trainer.series is None:
        return None
    blocks = end_blocks(trainer.series)
    choices = [it for block in blocks if isinstance(block, Buttons) for it in block.actions]
    print_blocks(blocks)
    _print_choices(choices)
    answer = _chosen(choices, _("Next (or quit): "))
    return None if answer == "menu" else answer


def _follow_series(trainer: Trainer) -> None:
    """Until it ends, or the player leaves it."""
    shown = ""
    while trainer.series and trainer.exercise:
        view = exercise_view(trainer.series, trainer.exercise, "prompt")
        if trainer.exercise_id != shown:
            _introduce(view, is_first=not shown)
            shown = trainer.exercise_id
        with exchange(trainer.store.take_warnings()):
            match parse_command(line := ask(_("Answer: "))):
                case word, (row, col) if word in _OPENING_WORDS:
                    _answer(trainer, view, "open", (row, col))
                case "f" | "flag", (row, col):
                    _answer(trainer, view, "flag", (row, col))
                case "g" | "guess" | "none" | "nothing", ():
                    _answer(trainer, view, "nothing-safe")
                case "show" | "hint" | "skip", ():
                    _answer(trainer, view, "give-up")
                case "board", ():
                    _draw(view)
                case "help", ():
                    print(words.training_help())
                case "progress", ():
                    _print_progress(trainer)
                case "menu", ():
                    trainer.stop()
                case "", ():
                    trainer.check_clock()
                case _:
                    print(words.read_out(view.board, line))


def _answer(trainer: Trainer, before: ExerciseView, kind: AnswerKind, cell: Cell = (0, 0)) -> None:
    if not trainer.answer(kind, cell):
        print(_("That changes nothing: try another hidden cell, or type help."))
    elif trainer.series and trainer.exercise:
        view = exercise_view(trainer.series, trainer.exercise, "prompt")
        if view.board != before.board:
            _draw(view)
            if figures := target_figures(trainer.exercise):
                print(*(f"{it.name}: {it.value}." for it in figures))
        if view.badge and (view.board == before.board or view.is_over):
            print(wrapped(f"{sentence(view.badge.text)} {view.text}"))
        for number, slide in enumerate(view.slides, 1):
            print(wrapped(f"{number}. {slide.text}", hang=3))
        trainer.advance()


def _introduce(view: ExerciseView, is_first: bool) -> None:
    series, left = view.series, view.series.seconds_left
    clock = [] if left is None else [Figure(_("Time left"), clock_face(math.ceil(left)))]
    print(f"\n{series.title}.", *(f"{it.name}: {it.value}." for it in (*series.figures, *clock)))
    if is_first:
        print(_("Type a row and a column to open (3 4), f 3 4 to flag, or help."))
    _draw(view)
    guess = _("If nothing is safe, type guess.") if view.may_say_nothing_is_safe else ""
    print(wrapped(joined([series.introduction, view.text, guess])))


def _draw(view: ExerciseView) -> None:
    console().print(numbered_board("\n".join(view.board)))
    print(_("Mines left: {count}.", count=view.mines_left))


def _print_progress(trainer: Trainer) -> None:
    trainer.student.catch_up()
    print_blocks(progress_blocks(trainer.student.progress))


def _print_choices(choices: Sequence[Action]) -> None:
    for number, choice in enumerate(choices, 1):
        print(wrapped(f"{number}. {choice.label}. {choice.about}".strip(), indent=2, hang=3))


def _chosen(choices: Sequence[Action], prompt: str) -> str:
    """A number's choice, the first for no answer, or else the answer as the name of a series."""
    numbered = {str(number): series_of(choice) for number, choice in enumerate(choices, 1)}
    answer = ask(prompt).lower().rstrip(".") or "1"
    return numbered.get(answer, answer.replace("lessons", "lesson").replace(" ", "/"))

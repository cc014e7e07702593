"""`sapper play`, and `sapper` alone."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from sapper.cli.commands.options import LEVEL_HELP, SeedOption, names_game
from sapper.cli.output import has_screen
from sapper.errors import InvalidArgument
from sapper.game.modes import Mode
from sapper.generator.grading import Grade
from sapper.rules.dealing import FirstClick
from sapper.rules.level import Level

if TYPE_CHECKING:
    from sapper.store.saved import SavedGame
    from sapper.store.settings import Settings
    from sapper.store.store import Store


def run(
    level: Annotated[str | None, typer.Argument(metavar="[LEVEL]", help=LEVEL_HELP)] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Play at a prompt, line by line.")] = False,
    seed: SeedOption = None,
    first_click: Annotated[
        FirstClick | None,
        typer.Option(
            case_sensitive=False,
            help="The first reveal is never a mine (safe, the default), always a zero (opening), "
            "or anything.",
        ),
    ] = None,
    mode: Annotated[
        Mode | None,
        typer.Option(
            case_sensitive=False,
            help="no-guess boards are won by proof alone; in fair, a forced guess never loses.",
        ),
    ] = None,
    grade: Annotated[
        Grade | None, typer.Option(case_sensitive=False, help="How hard a no-guess board is.")
    ] = None,
    board: Annotated[
        str | None, typer.Option(metavar="FILE", help="Play this file's layout, or a board code.")
    ] = None,
    bbbv: Annotated[
        str | None,
        typer.Option(metavar="MIN-MAX", help="Practise on boards whose 3BV is in this range."),
    ] = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's no-guess board at LEVEL, or Intermediate.")
    ] = False,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume",
            help="Go on with the last unfinished game, or with the one whose id is LEVEL.",
        ),
    ] = False,
    ascii_only: Annotated[
        bool, typer.Option("--ascii", help="Draw with ASCII characters alone.")
    ] = False,
) -> None:
    """Play a game: full-screen in a terminal, or at a prompt."""
    from sapper.cli.storage import open_store
    from sapper.play.bbbv_range import parse_bbbv, seed_for_bbbv
    from sapper.play.daily import daily_game
    from sapper.store.preferences import last_settings
    from sapper.store.settings import Settings

    if daily and (
        resume or any(it is not None for it in (seed, first_click, mode, grade, board, bbbv))
    ):
        raise InvalidArgument("--daily is the same board for everyone: give it only a level")
    if daily and level is None:
        level = "intermediate"
    game_name = None
    if resume and level is not None and names_game(level):
        game_name, level = level, None
    has_choices = any(it is not None for it in (level, seed, first_click, mode, grade, board, bbbv))
    if resume and has_choices:
        raise InvalidArgument("--resume takes the level, board and rules from the saved game")
    settings = Settings(
        mode=mode or (Mode.NO_GUESS if grade else Mode.CLASSIC),
        grade=grade,
        first_click=first_click or FirstClick.SAFE,
        seed=seed,
        bbbv=None if bbbv is None else parse_bbbv(bbbv),
    )
    if level is not None:
        settings = replace(settings, level=Level.parse(level))
    if board is not None:
        settings = _on_board(settings, board, check_level=level is not None)
    needs_level = level is None and board is None

    if level is not None and settings.bbbv:  # better refused now than at the first click
        centre = (settings.level.rows // 2, settings.level.cols // 2)
        seed_for_bbbv(settings.new_game(time.monotonic), centre, settings.bbbv)

    with open_store() as store:
        given: Settings | SavedGame | None = _game_to_resume(store, game_name) if resume else None
        if daily:
            given = daily_game(store, settings.level)
        offer = None if resume or has_choices else store.interrupted_game()
        if plain or not has_screen():
            from sapper.cli.prompt.game import play_at_prompt

            play_at_prompt(store, given or settings, needs_level and not resume, offer)
        else:
            if needs_level:
                last = last_settings(store)
                settings = replace(settings, level=last.level) if has_choices else last
            _play_on_screen(store, given or settings, offer, ascii_only)


def _on_board(settings: "Settings", source: str, check_level: bool) -> "Settings":
    from sapper.cli import sources
    from sapper.formats.files import naming
    from sapper.play.ending import board_to_repeat

    contents = sources.read(source)
    with naming(source):
        layout = contents.as_layout()
    if contents.replay and names_game(source):
        layout = board_to_repeat(contents.replay)
    if check_level and layout.level != settings.level:
        raise InvalidArgument(
            f"the board is {layout.level.name}, not {settings.level.name}: leave the level out"
        )
    if settings.grade or settings.bbbv:
        option = "--grade" if settings.grade else "--bbbv"
        raise InvalidArgument(f"a given board is played as it is: leave {option} out")
    return replace(settings, board=layout)


def _game_to_resume(store: "Store", name: str | None) -> "SavedGame":
    from sapper.store.history import LAST, game_named

    if name and name.lower() != LAST:
        named = game_named(store, name)
        if not named.can_resume:
            state = "imported" if named.origin else "over"
            raise InvalidArgument(f"the game {name} is {state}: `sapper review {name}` shows it")
        return named
    if saved := store.unfinished_game():
        return saved
    raise InvalidArgument("there is no unfinished game to resume")


def _play_on_screen(
    store: "Store", first: "Settings | SavedGame", offer: "SavedGame | None", ascii_only: bool
) -> None:
    from sapper.play.controller import Controller
    from sapper.present.game import HOW_TO_RESUME
    from sapper.present.result import command_to_repeat
    from sapper.store.settings import Settings, check_fits_screen, fits_screen

    check_fits_screen(first.level if isinstance(first, Settings) else first.settings.level)
    from sapper.tui.app import SapperApp

    controller = Controller(store, first)
    app = SapperApp(
        controller, offer if offer and fits_screen(offer.settings.level) else None, ascii_only
    )
    app.run()
    controller.save_clock()
    if ending := controller.ending:
        print(f"Play this board again: {command_to_repeat(ending)}")
    elif controller.is_in_progress:
        print(HOW_TO_RESUME)
    if app.return_code:
        raise typer.Exit(app.return_code)

"""`sapper auto`: the game plays itself."""

import sys
import time
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import typer

from sapper.bench.bots import Contestant, check_contestant, moves_of, name_of
from sapper.bot.players import COACH, Player, best_moves
from sapper.cli.commands.options import (
    FirstClickOption,
    JsonOption,
    LevelArgument,
    SeedOption,
    parse_cell,
)
from sapper.cli.commands.player_options import PlayerOption, StartOption, users_code
from sapper.cli.output import console, print_blocks, print_json
from sapper.cli.rendering.board import numbered_board, window
from sapper.coach.guesses import best_guess, odds_and_reason
from sapper.errors import InvalidArgument
from sapper.game.game import Game, state_of
from sapper.game.modes import Mode
from sapper.game.moves import Status
from sapper.generator.grading import Grade
from sapper.i18n import N_, _, ngettext
from sapper.present.blocks import Text
from sapper.rules.checks import check_cell
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell, inside
from sapper.rules.position import SYMBOLS
from sapper.rules.text import write_board
from sapper.rules.words import cell_name
from sapper.solver.analysis import analyze

_WATCHING_DELAYS = 0.15, 1.5  # the second leaves time to read the reason for a guess
_MAX_DELAY = 3600
_MAX_CELLS_FOR_FIGURES = 2500  # a guess's figures take several more counts of the whole board
# A larger board would fit no terminal, and printing it for every move would take for ever.
_MAX_WHOLE_CELLS = 2500
_PART = 15, 19


class _Choice(NamedTuple):
    """A move, with what the player had to say of it."""

    cell: Cell
    safety: float | None = None
    remark: str = ""


def run(
    level: LevelArgument = "beginner",
    player: PlayerOption = "strong",
    seed: SeedOption = None,
    delay: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="The pause after each move; short on a terminal."),
    ] = None,
    first_click: FirstClickOption = FirstClick.SAFE,
    start: StartOption = None,
    mode: Annotated[
        Mode, typer.Option(case_sensitive=False, help="The kind of board.")
    ] = Mode.CLASSIC,
    grade: Annotated[
        Grade | None, typer.Option(case_sensitive=False, help="How hard a no-guess board is.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    if delay is None:
        delay, guess_delay = _WATCHING_DELAYS if sys.stdout.isatty() else (0.0, 0.0)
    else:
        guess_delay = delay
    if not 0 <= delay <= _MAX_DELAY:
        raise InvalidArgument(_("--delay must be from 0 to {most} seconds", most=str(_MAX_DELAY)))
    game = Game(level, seed, first_click, mode, grade)
    first_cell = None
    if start is not None:
        first_cell = check_cell(parse_cell(start), game.level.rows, game.level.cols, "--start")
    with users_code():
        contestant = check_contestant(player)

    guesses = []
    choices = _choices(game, contestant, first_cell)
    while game.status not in (Status.WON, Status.LOST):
        with users_code():
            choice = next(choices)
        game.reveal(choice.cell)
        is_guess = choice.safety is not None and choice.safety < 1
        if is_guess:
            guesses.append({"cell": choice.cell, "safety": choice.safety, "reason": choice.remark})
        if not as_json:
            _show(game, choice)
            if game.status is Status.PLAYING:
                time.sleep(guess_delay if is_guess else delay)

    if as_json:
        moves = [move.cell for move in game.moves]
        about = {"level": game.level.name, "player": name_of(contestant), "seed": game.seed}
        print_json({"status": game.status, "moves": moves, "guesses": guesses, **about})
    else:
        print_blocks(list(_result(game, len(guesses))))


def _choices(game: Game, player: Contestant, start: Cell | None) -> Iterator[_Choice]:
    if start:
        yield _Choice(start)
    if not isinstance(player, Player):
        yield from map(_Choice, moves_of(player, game))
        return
    view = state_of(game).field.view
    for move in best_moves(lambda: game.position, view, player, game.first_click):
        if move.safety < 1:
            if player is COACH and inside(view).size <= _MAX_CELLS_FOR_FIGURES:
                advised = best_guess(analyze(game.position), game.first_click)
                move = advised if advised.cell == move.cell else move
            yield _Choice(
                move.cell, move.safety, _("A guess. {reason}", reason=odds_and_reason(move))
            )
        else:
            remark = move.reason if game.status is Status.READY else _("Proved safe.")
            yield _Choice(move.cell, move.safety, remark)


def _show(game: Game, choice: _Choice) -> None:
    signs = {}
    if game.status is not Status.LOST:
        signs[choice.cell] = (game.position[choice.cell], "bold reverse")
    out = console()
    number = len(state_of(game).moves)
    move = _("Move {number}: open {cell}.", number=number, cell=cell_name(choice.cell))
    out.print(f"{move} {choice.remark}".rstrip())
    if game.notice:
        out.print(game.notice)
    picture, origin = _part_around(game, choice.cell)
    out.print(numbered_board(picture, signs, origin))
    out.print()


def _part_around(game: Game, cell: Cell) -> tuple[str, Cell]:
    """The board, or of a large one the part around a cell; and where that part begins."""
    level = game.level
    if level.rows * level.cols <= _MAX_WHOLE_CELLS:
        return str(game), (0, 0)
    rows, cols = map(window, cell, (level.rows, level.cols), _PART)
    origin = rows.start, cols.start
    if game.status is Status.LOST:
        return "\n".join(line[cols] for line in str(game).splitlines()[rows]), origin
    return write_board(inside(state_of(game).field.view)[rows, cols], SYMBOLS), origin


def _result(game: Game, guesses: int) -> Iterator[Text]:
    moves = len(game.moves)
    if game.status is Status.WON:
        outcome = ngettext("The bot won in {count} move.", "The bot won in {count} moves.", moves)
    else:
        outcome = ngettext(
            "The bot lost after {count} move: {cell} was a mine.",
            "The bot lost after {count} moves: {cell} was a mine.",
            moves,
            cell=cell_name(game.exploded[0]),
        )
    yield Text(outcome, "headline")
    if guesses:
        yield Text(ngettext("It made {count} guess.", "It made {count} guesses.", guesses), "note")
    again = N_("To see this game again, run the same command with --seed {seed}")
    yield Text(_(again, seed=str(game.seed)), "note")

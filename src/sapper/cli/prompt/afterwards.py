"""What can be asked at the prompt about a game that is over."""

from sapper.cli.output import wrapped
from sapper.cli.prompt.input import ask
from sapper.cli.rendering.review import print_figures, print_move, print_review, print_waste
from sapper.errors import InvalidArgument
from sapper.game.replay import field_at_start
from sapper.play.controller import Controller
from sapper.play.reviewed import ReviewedGame
from sapper.present.figures import main_figures, more_figures
from sapper.present.review.clicks import ZiniLine, waste_summary
from sapper.present.training.offers import before_the_last_move
from sapper.rules.checks import check_size
from sapper.solver.engines import MAX_SOLVER_CELLS

_MOST_ZINI_CELLS = 40_000


def review(controller: Controller) -> None:
    print_review(_finished(controller), with_all_figures=False)
    print("\nType figures for the rest, or zini for a way with few clicks.")


def figures(controller: Controller) -> None:
    replay = _finished(controller).ending.replay
    print_figures([*main_figures(replay), *more_figures(replay)])
    print_waste(waste_summary(replay))


def zini(controller: Controller) -> None:
    level = controller.game.level
    check_size(level.rows, level.cols, _MOST_ZINI_CELLS, "ZiNi's line")
    line = ZiniLine(_finished(controller).ending.replay)
    field = field_at_start(line.replay)
    for index, move in enumerate(line.replay.moves):
        comment = line.comment(index, field.position)
        print_move(move, field, {})
        print(wrapped(f"{comment.heading}. {' '.join(comment.remark.texts)}"))
        if ask("Press Enter for the next click, or type stop: "):
            break
        field.apply(move.kind, move.cell)
    print(*line.closing())


def _finished(controller: Controller) -> ReviewedGame:
    level = controller.game.level
    check_size(level.rows, level.cols, MAX_SOLVER_CELLS, "a review")
    if controller.is_over and (game := ReviewedGame.last(controller)):
        return game
    raise InvalidArgument("a game is reviewed when it is over: until then, try hint")


def find(controller: Controller) -> None:
    from sapper.cli.prompt.training import find_the_safe_move

    if controller.ending is None or controller.ending.replay.won:
        raise InvalidArgument("find is for after a loss: until then, try hint")
    find_the_safe_move(controller.store, before_the_last_move(controller.ending.replay))

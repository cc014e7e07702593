"""The longer answers at the prompt. They are imported when first needed, which starts it sooner."""

from sapper.cli.output import console, print_blocks, wrapped
from sapper.cli.prompt.sentences import is_drawable
from sapper.cli.prompt.training import find_the_safe_move
from sapper.cli.rendering.heat_map import heat_map
from sapper.cli.rendering.review import print_clicks, print_review
from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.play.controller import Controller
from sapper.play.reviewed import ReviewedGame
from sapper.play.rival import rival_of
from sapper.present.analysis.findings import Findings
from sapper.present.blocks import Figures
from sapper.present.daily import daily_view
from sapper.present.figures import main_figures, more_figures
from sapper.present.guesses import comparison_lines
from sapper.present.hint import advises_a_real_guess
from sapper.present.race import text_to_send
from sapper.present.review.clicks import waste_figures
from sapper.present.review.race import compare
from sapper.present.review.summary import verdict_view
from sapper.present.training.offers import before_the_last_move
from sapper.rules.checks import check_size
from sapper.rules.prose import joined
from sapper.solver.engines import MAX_SOLVER_CELLS
from sapper.store.settings import check_fits_screen


def odds(controller: Controller) -> None:
    if not is_drawable(controller.game.level):
        raise InvalidArgument(_("the board is too large to draw its odds"))
    if analysis := controller.odds():
        console().print(heat_map(Findings(analysis.position)))


def think(controller: Controller) -> None:
    if not advises_a_real_guess(controller):
        raise InvalidArgument(_("there are no guesses to compare here"))
    print(*comparison_lines(controller.game.position), sep="\n")


def outcome(controller: Controller) -> None:
    """What follows the result: the verdict, the race, and the daily board's line to share."""
    assert controller.ending
    if is_drawable(controller.game.level):
        view = verdict_view(controller.ending.review())
        offer = _("Type find to look for the safe move.") if view.had_safe_move else ""
        print(wrapped(joined([view.headline, offer, view.time_cost])))
    if rival := rival_of(controller.attachments):
        print_blocks(compare(controller.ending, rival).blocks)
        if rival.kind == "friend":
            print(_("Type challenge to send the result back, or rematch for a new board."))
    if daily_view(controller):
        print(_("To share: {text}", text=text_to_send(controller)))


def review(controller: Controller) -> None:
    print_review(_finished(controller), is_whole=False)
    print("\n" + _("Type figures for the rest, or clicks to see where clicks were lost."))


def figures(controller: Controller) -> None:
    replay = _finished(controller).ending.replay
    everything = Figures([*main_figures(replay), *more_figures(replay)], explained=True)
    print_blocks([everything, waste_figures(replay)])


def clicks(controller: Controller) -> None:
    check_fits_screen(controller.game.level)
    print_clicks(_finished(controller))


def challenge(controller: Controller) -> None:
    print(text_to_send(controller) or _("A challenge is made of a game that is over."))


def _finished(controller: Controller) -> ReviewedGame:
    level = controller.game.level
    check_size(level.rows, level.cols, MAX_SOLVER_CELLS, "review")
    if controller.is_over and (game := ReviewedGame.last(controller)):
        return game
    raise InvalidArgument(_("a game is reviewed when it is over: until then, try hint"))


def find(controller: Controller) -> None:
    if controller.ending is None or controller.ending.replay.won:
        raise InvalidArgument(_("find is for after a loss: until then, try hint"))
    find_the_safe_move(controller.store, before_the_last_move(controller.ending.replay))

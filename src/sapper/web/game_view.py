"""What the page is told about a game. Until the end, that is only what the player can see."""

from typing import Any

from sapper.game.game import state_of
from sapper.play.controller import Controller
from sapper.play.ending import Ending
from sapper.play.wording import no_record

Json = dict[str, Any]


def game_view(controller: Controller) -> Json:
    game, settings, ending = controller.game, controller.settings, controller.ending
    if ending:
        board = ending.picture
    elif controller.paused:
        board = ["." * game.level.cols] * game.level.rows
    else:
        board = str(game).splitlines()
    return {
        "id": controller.game_id,
        "board": board,
        "status": game.status,
        "paused": controller.paused,
        "seconds": game.seconds,
        "ticking": state_of(game).started_at is not None and not (ending or controller.paused),
        "mines_left": controller.mines_left,
        "can_undo": controller.can_undo,
        "marks": sorted(controller.advantages),
        "no_record": no_record(controller.advantages),
        "settings": {
            "title": settings.title,
            "level": str(settings.level),
            "mode": settings.mode,
            "grade": settings.grade,
            "first_click": settings.first_click,
            "next_level": settings.next_level.name if settings.next_level else None,
        },
        "ending": _ending_view(ending) if ending else None,
    }


def _ending_view(ending: Ending) -> Json:
    return {
        "figures": ending.figures,
        "standing": ending.standing,
        "is_best": ending.is_personal_best,
        "code": ending.code,
    }

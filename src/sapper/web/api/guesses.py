"""Thinking longer about a guess, for any slide that offers it."""

from typing import Annotated

from sapper.present.guesses import answer_to
from sapper.present.walkthrough import GuessQuestion
from sapper.store.settings import MAX_SCREEN_SIDE
from sapper.web.api.checking import MaxLength

_SIDE = MaxLength(MAX_SCREEN_SIDE)


def compare(
    board: Annotated[list[Annotated[str, _SIDE]], _SIDE],
    mine_count: int,
    played: tuple[int, int] | None = None,
) -> object:
    return answer_to(GuessQuestion(board, mine_count, played))

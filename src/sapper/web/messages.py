"""What the page may send. These shapes are private, and `static/js/types.js` has the answers."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from sapper.store.settings import MAX_SCREEN_SIDE

MAX_ACTIONS = 256

Json: TypeAlias = dict[str, Any]
Word: TypeAlias = Annotated[str, Field(max_length=100)]
Index: TypeAlias = Annotated[int, Field(strict=True, ge=0, le=10**9)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Click(Message):
    do: Literal["open", "flag", "chord"]
    cell: tuple[Index, Index]


class Command(Message):
    do: Literal["new", "next", "retry", "resume", "undo", "bot", "pause", "unpause"]


class Start(Message):
    do: Literal["start"]
    level: Word
    mode: Word = "classic"
    grade: Word | None = None
    first_click: Word = "safe"


class StartOnBoard(Message):
    do: Literal["board"]
    code: str = Field(max_length=10_000)
    mode: Word = "classic"


class TryFrom(Message):
    do: Literal["try"]
    replay: str
    index: Index


Action: TypeAlias = Click | Command | Start | StartOnBoard | TryFrom


class FromTab(Message):
    """`game` lets a server that has forgotten the tab find its game in the store."""

    tab: Word
    game: Word | None = None


class Turn(FromTab):
    """Actions, in order. `stamp` names the board that the player had in front of them."""

    stamp: Word | None = None
    actions: list[Annotated[Action, Field(discriminator="do")]] = Field([], max_length=MAX_ACTIONS)


class Question(FromTab):
    about: Literal["hint", "odds", "bot", "verdict"]


class ReviewRequest(FromTab):
    """`saved` picks a game from the store; without it, the last game is meant."""

    saved: Word | None = None


class Diagram(Message):
    """The position on the analysis board."""

    board: list[Annotated[str, Field(pattern=r"^[0-8.F]+$", max_length=MAX_SCREEN_SIDE)]] = Field(
        min_length=1, max_length=MAX_SCREEN_SIDE
    )
    mine_count: Index

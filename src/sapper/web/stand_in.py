"""Python's side of the static site's stand-in, which plays in JavaScript until Python starts."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from sapper.errors import InvalidArgument
from sapper.game.game import state_of
from sapper.game.modes import Mode
from sapper.game.moves import MoveKind, Status, count_by_kind
from sapper.i18n import _
from sapper.play.controller import Controller
from sapper.play.race import open_start
from sapper.present.menu import chosen_settings
from sapper.rules.layout import Layout
from sapper.store.games import KNOWN, StoredPart
from sapper.store.saved import Advantage, SavedGame
from sapper.store.store import Store
from sapper.web.api.play import Entries, PlayAction, StartOnBoard, StartRace, take_turn
from sapper.web.api.tabs import Tab
from sapper.web.api.validation import Word


@dataclass
class TimedClick:
    """`is_move` is false for a click that changed nothing."""

    kind: Literal["reveal", "flag", "chord"]
    cell: tuple[int, int]
    seconds: float
    is_move: bool


@dataclass
class Record:
    """What the stand-in did in one game. Browsers keep these between releases, as version 1.

    It went on from the first `base_moves` of a stored game, or else began one: by the action
    `opening`, or with `options`. `copy_id` is for the case that the game has gone another way.
    """

    id: Word
    copy_id: Word
    options: Entries
    opening: PlayAction | None
    mines: list[tuple[int, int]]
    base_moves: int | None
    clicks: list[TimedClick]
    seconds: float
    paused: bool
    auto_flagged: bool


def secrets_of(controller: Controller) -> dict[str, object] | None:
    """What the stand-in needs to go on with this game. None if the store could not follow it."""
    game, state, is_saved = controller.game, state_of(controller.game), controller.is_saved
    if not is_saved and (game.layout or state.moves):
        return None
    return {
        "code": game.layout.code if game.layout else "",
        "rows": str(game).splitlines(),
        "mine_count": game.level.mine_count,
        "base_moves": len(state.moves) if is_saved else None,
        "is_timed": state.started_at is not None,
        "paused": is_saved and controller.is_paused_by_player,
    }


def take_in(store: Store, record: Record) -> str:
    """Store the clicks that are not stored yet, and return the id of the game that has them.

    A record may come more than once, and grow in between. Raises a SapperError.
    """
    saved = store.game(record.copy_id) or store.game(record.id) or _begin(store, record)
    if (clicks := _not_yet_in(saved, record)) is None:
        saved, clicks = _copy(store, saved, record), record.clicks
    if record.auto_flagged:
        store.note(saved.id, advantages=frozenset([Advantage.AUTO_FLAG]))
    if clicks:
        _replay(store, saved, clicks, record)
    store.note(saved.id, record.seconds, paused=record.paused)
    return saved.id


def repeat_idle_clicks(controller: Controller, record: Record) -> None:
    """The store gets a click that changed nothing only with the next move, so it lacks the last."""
    move_count = (record.base_moves or 0) + sum(click.is_move for click in record.clicks)
    idle = list(takewhile(lambda click: not click.is_move, reversed(record.clicks)))
    if len(controller.game.moves) == move_count:  # in a later position they might be moves
        for click in reversed(idle):
            controller.play(click.kind, click.cell)


def _begin(store: Store, record: Record) -> SavedGame:
    if record.base_moves is not None:
        raise InvalidArgument(_("This game has been deleted."))
    if record.opening is None:
        settings = chosen_settings(record.options)
        blank = SavedGame(
            id=record.id,
            played_at=0.0,
            settings=settings,
            seed=settings.new_game(float).seed,
            layout=None,
            moves=(),
            status=Status.READY,
            seconds=0.0,
            undos=0,
            clicks=count_by_kind(()),
        )
    else:
        blank = replace(_opened(store, record.opening, record.options), id=record.id)
    store.save(blank, StoredPart())
    return blank


def _opened(store: Store, opening: PlayAction, options: Entries) -> SavedGame:
    """The stand-in cannot check a race link's moves. If they fail, its board is played alone."""
    turn = take_turn(Tab(store, "none"), [opening])
    for notice in turn.notices:  # they are for the player's next turn
        store.database.warn(notice)
    if not turn.refusals and (opened := store.game(turn.game.id)):
        store.drop_unplayed(opened.id)
        return opened
    reason = " ".join(turn.refusals)
    if not (isinstance(opening, StartRace) and (code := re.search(r"sap1-[\w-]+", opening.link))):
        raise InvalidArgument(reason)
    alone = _opened(store, StartOnBoard("board", code[0], str(options.get("mode"))), options)
    store.database.warn(_("{reason} Your game is kept, without the race.", reason=reason))
    return alone


def _not_yet_in(saved: SavedGame, record: Record) -> list[TimedClick] | None:
    """None if the stored game has gone another way."""
    base = record.base_moves or 0
    stored = [(move.kind.value, move.cell) for move in saved.moves[base:]]
    places = [index for index, click in enumerate(record.clicks) if click.is_move]
    ours = [(record.clicks[index].kind, record.clicks[index].cell) for index in places]
    has_other_mines = saved.layout and record.mines and set(saved.layout.mines) != set(record.mines)
    if len(stored) > len(ours) and stored[: len(ours)] == ours:
        return []
    if has_other_mines or len(saved.moves) < base or stored != ours[: len(stored)]:
        return None
    return record.clicks[places[len(stored) - 1] + 1 :] if stored else record.clicks


def _copy(store: Store, saved: SavedGame, record: Record) -> SavedGame:
    """Each version shows the other's mines, so neither can set a record."""
    store.note(saved.id, advantages=KNOWN)
    store.database.warn(_("this game went on in another window, so from here it is a copy"))
    moves = saved.moves[: record.base_moves or 0]
    has_begun = saved.settings.board or any(move.kind is not MoveKind.FLAG for move in moves)
    copy = replace(
        saved,
        id=record.copy_id,
        layout=saved.layout if has_begun else None,
        moves=moves,
        idle_clicks=(),
        clicks=count_by_kind(moves),
        status=Status.PLAYING if has_begun else Status.READY,
        seconds=moves[-1].seconds if moves else 0.0,
        bbbv_solved=None,
        advantages=saved.advantages | KNOWN,
        version_of=None,
    )
    store.save(copy, StoredPart())
    return copy


def _replay(store: Store, saved: SavedGame, clicks: list[TimedClick], record: Record) -> None:
    now = 0.0
    controller = Controller(store, saved, lambda: now)
    controller.unpause()
    game, began = controller.game, controller.game.seconds
    for click in clicks:
        if game.layout is None and click.kind == "reveal" and click.is_move:
            start = click.cell if game.mode is Mode.NO_GUESS else None
            layout = Layout.from_mines(record.mines, game.level.rows, game.level.cols, start)
            state_of(game).field.layout = layout
        now = max(now, click.seconds - began)
        board = saved.settings.board
        if board and click.is_move and (click.kind, click.cell) == ("reveal", board.start):
            open_start(controller)  # as a race begins
        else:
            controller.play(click.kind, click.cell)

"""A reviewed game as a whole, for a front end that plays it without asking again."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import starmap

import numpy as np

from sapper.game.figures import path_lengths
from sapper.game.pointer import PointerSample
from sapper.game.replay import Replay, dealt_clicks, details_of, field_at_start
from sapper.i18n import _, number
from sapper.play.reviewed import ReviewedGame
from sapper.present.formatting import rate, ratio
from sapper.present.game import final_board
from sapper.present.review.pace import Curve, best_pace, pace_of
from sapper.present.review.summary import SummaryView, summary_view
from sapper.present.review.time import Time
from sapper.present.review.topic import Comment, KeyMoment, Topic
from sapper.present.review.verdicts import Verdicts
from sapper.rules.grid import Cell
from sapper.rules.position import SYMBOLS, shown_grid


@dataclass(frozen=True)
class Frame:
    """A move, and the cells that it `changes`, counted in reading order."""

    cell: Cell
    seconds: float
    changes: list[tuple[int, str]]


@dataclass(frozen=True)
class Playback:
    first_board: list[str]
    frames: list[Frame]
    last_board: list[str]
    seconds: float
    pointer: list[PointerSample]


@dataclass(frozen=True)
class TopicView:
    """The last comment is on the end."""

    name: str
    curve: Curve
    comments: list[Comment]
    moments: list[KeyMoment]
    first_shown: int


@dataclass(frozen=True)
class ReviewView:
    """The topic of clicks takes long, and is asked for apart."""

    summary: SummaryView
    playback: Playback
    topics: list[TopicView]
    best_pace: Curve | None
    mine_count: int
    figure_names: list[str]
    running_figures: list[list[str]]


def review_view(game: ReviewedGame) -> ReviewView:
    """Solver work."""
    replay, topics = game.ending.replay, [topic_view(it(game.review)) for it in (Verdicts, Time)]
    pace, figures = best_pace(game.best), list(_running_figures(replay))
    names = [_("3BV"), _("3BV/s"), _("Clicks"), _("Efficiency"), _("Path")][: len(figures[0])]
    mines = replay.layout.mine_count
    return ReviewView(summary_view(game), playback_of(replay), topics, pace, mines, names, figures)


def topic_view(topic: Topic) -> TopicView:
    comments = list(starmap(topic.comment, enumerate(topic.replay.positions())))
    return TopicView(topic.name, topic.curve(), comments, topic.moments, topic.first_shown)


def playback_of(replay: Replay) -> Playback:
    field = field_at_start(replay)
    first_board, frames = field.picture().splitlines(), []
    for move in replay.moves:
        before = shown_grid(field.position)
        field.apply(move.kind, move.cell)
        after = shown_grid(field.position)
        changes = [(it, SYMBOLS[after.flat[it]]) for it in np.flatnonzero(before != after).tolist()]
        frames.append(Frame(move.cell, move.seconds, changes))
    seconds = max(replay.seconds, frames[-1].seconds if frames else 0)
    return Playback(first_board, frames, final_board(replay), seconds, list(replay.pointer))


def _running_figures(replay: Replay) -> Iterator[list[str]]:
    """At the start, and after each move. The last has the clicks whose time is not known, too."""
    pace, bbbv = pace_of(replay, ""), replay.layout.bbbv
    idle = [click.seconds for click in details_of(replay).idle_clicks]
    path, dealt = path_lengths(replay, pace.times), dealt_clicks(replay.layout, replay.moves)
    for made, (seconds, share) in enumerate(zip(pace.times, pace.shares, strict=True)):
        solved, clicks = round(share * bbbv), made + bisect_right(idle, seconds)
        if made == len(replay.moves):
            seconds, clicks = replay.seconds, sum(replay.clicks)
        yield [
            f"{solved}/{bbbv}",
            rate(solved / seconds if seconds else None),
            number(clicks),
            ratio(solved / (clicks + dealt) if clicks else None),
            *([number(path[made])] if path else []),
        ]

"""A review to be read straight through: the verdict, the figures, and key moments with boards."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sapper.game.replay import Replay, field_at_start
from sapper.i18n import _, ngettext, number
from sapper.play.reviewed import ReviewedGame
from sapper.present.blocks import Block, Section, Text
from sapper.present.review.clicks import Clicks
from sapper.present.review.summary import summary_view
from sapper.present.review.topic import Remark, Topic
from sapper.present.review.verdicts import Verdicts
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import joined
from sapper.store.settings import fits_screen

MOST_BOARDS = 5
_MOST_LISTED = 30


class Diagram(NamedTuple):
    """The position before a move on `cell`, which would open the `targets`."""

    position: Position
    cell: Cell
    targets: list[Cell]
    remark: Remark


def report(game: ReviewedGame, is_whole: bool) -> Iterator[Block | Diagram]:
    """Unless it `is_whole`, it leaves out the rarer figures and the clicks."""
    summary, review = summary_view(game), game.review
    yield from (*summary.introduction, *summary.blocks, *[summary.all_figures] * is_whole)
    verdicts = Verdicts(review)
    yield Text(joined(verdicts.closing().texts))
    plotted = {moment.index for moment in verdicts.moments if moment.is_plotted}
    ranked = sorted(
        (move for move in review.key_moments if move.index in plotted),
        key=lambda it: (not it.fatal, not it.verdict.is_mistake, it.safety),
    )
    if ranked:
        yield Section(_("Key moments"), [])
    drawn = {move.index for move in ranked[:MOST_BOARDS] if move.verdict != "first"}
    yield from _moments(verdicts, {move.index for move in ranked[:_MOST_LISTED]}, drawn)
    if (more := len(ranked) - _MOST_LISTED) > 0:
        yield Text(ngettext("--csv lists {count} more.", "--csv lists {count} more.", more))
    lines = []
    for pause in review.pauses:
        began = review.replay.moves[pause.index].seconds - pause.seconds
        places = {"length": number(pause.seconds, 1), "start": number(began, 1), "text": pause.text}
        lines.append(_("{length} s from {start} s: {text}", **places))
    if lines:
        yield Section(_("Longest pauses"), [Text("\n".join(lines))])
    if is_whole and fits_screen(review.replay.layout.level):
        yield from clicks_report(review.replay, most=2)


def clicks_report(replay: Replay, most: int) -> Iterator[Block | Diagram]:
    clicks = Clicks(replay)
    yield Section(clicks.name, [Text(joined(clicks.closing().texts))])
    places = {moment.index for moment in clicks.moments[:most]}
    yield from _moments(clicks, places, places)


def _moments(
    topic: Topic, listed: Collection[int], drawn: Collection[int]
) -> Iterator[Block | Diagram]:
    if drawn:
        legend = _(
            "On the boards: ? the move, + a better cell, C a better chord, f its flags, "
            "! a wrong flag."
        )
        yield Text(legend, "note")
    field = field_at_start(topic.replay)
    for index, move in enumerate(topic.replay.moves[: max(listed, default=-1) + 1]):
        if index in listed and (comment := topic.comment(index, field.position)).badge:
            remark, seconds = comment.answer or comment.remark, number(move.seconds, 1)
            when = _("At {seconds} s, {move}:", seconds=seconds, move=comment.heading)
            steps = dict.fromkeys(f"- {slide.text}" for slide in remark.slides if index in drawn)
            words = Text("\n".join([joined(remark.texts), *steps]))
            yield Section(f"{when} {comment.badge.text}", [words])
            if index in drawn:
                targets = field.targets(move.kind, move.cell)
                yield Diagram(field.position, move.cell, targets, remark)
        field.apply(move.kind, move.cell)

"""A race afterwards: who won, and where the time was won and lost."""

from dataclasses import dataclass

from sapper.coach.reviewing import Outcome, Review, Verdict, review
from sapper.i18n import _, number
from sapper.play.ending import Ending
from sapper.play.rival import Rival
from sapper.present.blocks import Block, Column, Row, Table, Text
from sapper.present.elements import Badge
from sapper.present.formatting import NOTHING, duration, share
from sapper.present.race import card_lines, outcome_text, rival_name
from sapper.present.result import advantages_text
from sapper.present.review.pace import Curve, pace_of
from sapper.present.review.playback import Playback, playback_of
from sapper.present.review.time import part_name
from sapper.rules.prose import joined
from sapper.store.saved import Advantage

_LEAST_GAP = 0.1  # seconds


@dataclass(frozen=True)
class Comparison:
    """The player's own game comes first. A chosen pace has a curve, but no game."""

    title: str
    summary: list[Block]
    games: list[Playback]
    curves: list[Curve]
    details: list[Block]

    @property
    def blocks(self) -> list[Block]:
        """For a terminal, where a table of the two curves stands for the games."""
        columns = [Column(_("Solved")), *(Column(it.label, is_number=True) for it in self.curves)]
        rows = [
            Row([share(part), *(duration(it.time_of(part)) for it in self.curves)])
            for part in (0.25, 0.5, 0.75, 1)
        ]
        return [Text(self.title, "headline"), *self.summary, Table(columns, rows), *self.details]


def compare(ending: Ending, rival: Rival) -> Comparison:
    """Solver work."""
    own, name = ending.review(), rival_name(rival)
    title = outcome_text(rival, own.replay.won, own.replay.seconds)
    lines = [
        _("You cleared the board in {time}.", time=duration(own.replay.seconds))
        if own.replay.won
        else _("You hit a mine after {time}.", time=duration(own.replay.seconds))
    ]
    if helps := advantages_text(ending.advantages - {Advantage.KNOWN_BOARD}):
        lines.append(_("Help used: {kinds}.", kinds=helps))
    games, details = [own], []
    if rival.challenge is None:
        steps = [step / 100 for step in range(101)]
        other = Curve(name, [step * rival.seconds for step in steps], steps)
        lines.append(_("The time to beat was {time}.", time=duration(rival.seconds)))
    else:
        theirs = review(rival.challenge.replay)
        other = pace_of(theirs.replay, name)
        games.append(theirs)
        best = [_("Your best took {time}.", time=duration(rival.seconds))]
        lines += best if rival.kind == "best" else card_lines(rival.challenge)
        lines += _deciding_loss(own, theirs, name)
        details = _time_won_and_lost(own, theirs, name)
    curves = [pace_of(own.replay, _("You")), other]
    playbacks = [playback_of(game.replay) for game in games]
    return Comparison(title, [Text(joined(lines))], playbacks, curves, details)


def _deciding_loss(own: Review, theirs: Review, name: str) -> list[str]:
    """If one player cleared the board and the other hit a mine: was that luck?"""
    loser, winner = (theirs, own) if own.replay.won else (own, theirs)
    if not winner.replay.won or loser.outcome not in (Outcome.MISTAKE, Outcome.BAD_LUCK):
        return []
    fatal = loser.moves[-1]
    if not fatal.exact:
        return []
    if fatal.verdict not in (Verdict.GOOD_GUESS, Verdict.RISKY_GUESS):
        return [_("A mistake decided the race, and not a forced guess.")]
    safety = share(fatal.safety)
    return [
        _("A forced guess decided the race: yours was {safety} safe.", safety=safety)
        if loser is own
        else _(
            "A forced guess decided the race: {name} took one that was {safety} safe.",
            name=name,
            safety=safety,
        )
    ]


def _time_won_and_lost(own: Review, theirs: Review, name: str) -> list[Block]:
    """Times are set against each other only if both games went the whole way."""
    mine, others = ({part.theme: part.seconds for part in it.time} for it in (own, theirs))
    gaps = {theme: mine.get(theme, 0) - others.get(theme, 0) for theme in mine | others}
    themes = sorted(gaps, key=gaps.__getitem__, reverse=True)
    is_whole = own.replay.won and theirs.replay.won
    blocks: list[Block] = []
    if is_whole and (gap := gaps[themes[0]]) >= _LEAST_GAP:
        text = _("{part}: you lost {time} here.", part=part_name(themes[0]), time=duration(gap))
        blocks.append(Text(text))
    if is_whole and (gap := -gaps[themes[-1]]) >= _LEAST_GAP:
        text = _("{part}: you gained {time} here.", part=part_name(themes[-1]), time=duration(gap))
        blocks.append(Text(text))

    def row(theme: str) -> Row:
        times = (duration(it.get(theme)) for it in (mine, others))
        size = number(abs(gaps[theme]), 1)
        gap = Badge(f"+{size}", "warn") if gaps[theme] > 0 else Badge(f"-{size}", "good")
        shown = gap if abs(gaps[theme]) >= _LEAST_GAP else NOTHING
        return Row([part_name(theme), *times, *[shown] * is_whole])

    names = [_("You"), name, *[_("Gap")] * is_whole]
    columns = [Column(_("Spent on")), *(Column(it, is_number=True) for it in names)]
    return [*blocks, Table(columns, list(map(row, themes)))]

"""The win rates, records and trends of each level and mode."""

from collections.abc import Callable, Sequence
from itertools import groupby

from sapper.i18n import _, ngettext, number
from sapper.present.blocks import Action, Block, Column, Figures, Row, Section, Table, Text
from sapper.present.elements import Figure
from sapper.present.filters import query_of
from sapper.present.formatting import duration, rate, ratio, share
from sapper.present.trends import review_of, trend_charts
from sapper.rules.printable import printable
from sapper.store.history import Selection
from sapper.store.latest import latest_games
from sapper.store.settings import choice_label, title_of
from sapper.store.statistics import RECENT_GAMES, LevelStatistics, Record
from sapper.store.store import Store

_RECORD_TEXT: dict[str, Callable[[float], str]] = {
    "seconds": duration,
    "bbbv_per_second": rate,
    "efficiency": ratio,
}


def statistics_blocks(
    store: Store, entries: Sequence[LevelStatistics], unfinished: int
) -> list[Block]:
    """Every level and mode in full."""
    if not entries:
        nothing = Text(_("No game has been finished yet. `sapper` starts one."))
        return [nothing, *unfinished_notes(unfinished)]
    levels = (level_section(store, _games_of(entry), entries) for entry in entries)
    return [levels_table(entries), *levels, *unfinished_notes(unfinished)]


def levels_table(entries: Sequence[LevelStatistics]) -> Table:
    """A row leads to the progress on its level and mode."""
    rows = [
        Row(
            [title_of(entry.level, entry.mode), *(it.value for it in _figures(entry))],
            [Action(_("Show"), "go", f"stats={query_of(_games_of(entry))}")],
        )
        for entry in entries
    ]
    figures = (Column(it.name, is_number=True) for it in _figures(entries[0]))
    return Table([Column(_("Level")), *figures], rows)


def level_section(
    store: Store, selection: Selection, entries: Sequence[LevelStatistics]
) -> Section:
    """For a selection of one level and mode, and the `entries` of its player."""
    group = selection.level.name if selection.level else "", selection.mode or ""
    blocks = [block for it in entries if (it.level, it.mode) == group for block in _totals(it)]
    games = latest_games(store, selection)
    if charts := trend_charts(games[::-1]):
        note = ngettext(
            "The last {count} game. Rates are of runs of five or more, oldest first.",
            "The last {count} games. Rates are of runs of five or more, oldest first.",
            len(games),
        )
        blocks += [*charts, Text(note, "note")]
    return Section(title_of(*group), blocks)


def _games_of(entry: LevelStatistics) -> Selection:
    return Selection().narrowed(level=entry.level, mode=entry.mode)


def _totals(entry: LevelStatistics) -> list[Block]:
    figures = _figures(entry)
    if entry.games >= RECENT_GAMES:  # until then they are all the wins
        name = _("Wins in the last {count}", count=RECENT_GAMES)
        figures.append(Figure(name, number(entry.recent_wins)))
    if entry.unfinished:
        figures.append(Figure(_("Unfinished"), number(entry.unfinished)))
    blocks: list[Block] = [Figures(figures)]
    if entry.records:
        blocks.append(_records_table(_("Records"), entry.records))
    if entry.imported_records:
        blocks.append(_records_table(_("Records in imported replays"), entry.imported_records))
    if entry.marked:
        note = ngettext(
            "{count} game had help or a known board, and set no record.",
            "{count} games had help or a known board, and set no record.",
            entry.marked,
        )
        blocks.append(Text(note, "note"))
    return blocks


def unfinished_notes(count: int) -> list[Block]:
    note = ngettext(
        "{count} unfinished game can be resumed from the history.",
        "{count} unfinished games can be resumed from the history.",
        count,
    )
    return [Text(note, "note")] if count else []


def _figures(entry: LevelStatistics) -> list[Figure]:
    return [
        Figure(_("Games"), number(entry.games)),
        Figure(_("Wins"), number(entry.wins)),
        Figure(_("Win rate"), share(entry.win_rate)),
        Figure(_("Streak"), number(entry.streak)),
        Figure(_("Best streak"), number(entry.best_streak)),
        Figure(_("Best time"), duration(entry.best_seconds)),
        Figure(_("Median time"), duration(entry.median_seconds)),
    ]


def _records_table(heading: str, records: Sequence[Record]) -> Table:
    """A rule is named only where the player has records under several."""
    has_rules = len({record.first_click for record in records}) > 1
    has_grades = any(record.grade for record in records)

    def title(record: Record) -> str:
        parts = [_("With flags") if record.flags else _("No flags")]
        parts += [_("obvious mines flagged for you")] * record.auto_flag
        parts += [
            _("first click {rule}", rule=choice_label("first_click", record.first_click).lower())
        ] * has_rules
        parts += [
            choice_label("grade", record.grade).lower() if record.grade else _("any grade")
        ] * has_grades
        return printable(_(", ").join(parts))

    rows = [
        Row([name, *(review_of(it.id, _RECORD_TEXT[it.figure](it.value)) for it in row)])
        for name, row in groupby(records, title)
    ]
    figures = (Column(name, is_number=True) for name in (_("Time"), _("3BV/s"), _("Efficiency")))
    return Table([Column(heading), *figures], rows)

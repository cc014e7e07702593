"""What costs a player most, in games and in seconds."""

from sapper.coach.reviewing.timing import ROUTINE
from sapper.coach.summary import CLICKS, ThemeCost
from sapper.i18n import _, ngettext, number
from sapper.present.blocks import Action, Block, Column, Figures, Meter, Row, Section, Table, Text
from sapper.present.elements import Badge, Figure
from sapper.present.formatting import NOTHING, duration, share
from sapper.present.review.time import part_name
from sapper.store.costs import Cost, Costs
from sapper.trainer.advice import costliest, series_for

_LEADING = 3
_LEAST_CHANGE_SECONDS = 0.1


def costs_section(costs: Costs) -> Section:
    blocks = _reviewing(costs)
    leading, others = costliest(costs)[:_LEADING], costliest(costs)[_LEADING:]
    if leading:
        blocks.append(_costs_table(leading, costs, is_leading=True))
        blocks += [*filter(None, map(_change_in_time, leading)), Text(_method(costs), "note")]
    elif costs.games:
        blocks.append(Text(_("Nothing has cost you a game or slowed you down so far.")))
    elif not costs.pending:
        blocks.append(Text(_("Finish a game, and this shows what to practise.")))
    if others:
        table = _costs_table(others, costs, is_leading=False)
        blocks.append(Section(_("Smaller costs"), [table], folded=True))
    return Section(_("What costs you most"), [*blocks, *_losses(costs)])


def comparison_section(title: str, theirs: Costs, own: Costs) -> Section:
    """Where another player's time goes, beside one's own."""
    totals = [{it.theme: it.total for it in costs.themes} for costs in (theirs, own)]
    rows = [
        Row(
            [
                part_name(theme) if theme == ROUTINE else _name(theme),
                *(
                    figure
                    for costs, found in zip((theirs, own), totals, strict=True)
                    for figure in _compared(theme, found.get(theme, ThemeCost()), costs)
                ),
            ]
        )
        for theme in totals[1] | totals[0]
    ]
    names = _("Their time"), _("Their losses"), _("Your time"), _("Your losses")
    table = Table([Column(_("What")), *(Column(it, is_number=True) for it in names)], rows)
    note = _(
        "Times are for a whole board, and losses are a share of the games. "
        "Games compared: {theirs} of theirs, and {own} of yours.",
        theirs=theirs.games,
        own=own.games,
    )
    found: list[Block] = [table, Text(note, "note")] if theirs.games else []
    blocks: list[Block] = [*_reviewing(theirs, own), *found]
    return Section(title, blocks)


def _compared(theme: str, total: ThemeCost, costs: Costs) -> tuple[str, str]:
    if not costs.games:
        return NOTHING, NOTHING
    seconds = total.extra_seconds if theme == CLICKS else total.seconds
    return _for_a_board(seconds, costs), share(min(total.losses / costs.games, 1))


def _reviewing(*all_costs: Costs) -> list[Block]:
    done, left = sum(it.games for it in all_costs), sum(len(it.pending) for it in all_costs)
    label = ngettext("Reviewing: {count} game to go", "Reviewing: {count} games to go", left)
    return [Meter(label, done / (done + left))] if left else []


def _costs_table(shown: list[Cost], costs: Costs, is_leading: bool) -> Table:
    trends = {
        -1: Badge(_("Improving"), "good"),
        0: Badge(_("No clear change") if costs.compared else ""),
        1: Badge(_("Getting worse"), "bad"),
    }
    rows = [
        Row(
            [
                Meter(_name(it.theme), it.weight / (costs.themes[0].weight or 1)),
                trends[it.trend],
                number(round(it.total.losses)),
                _for_a_board(it.total.extra_seconds, costs),
                number(round(it.total.mistakes)),
            ],
            [Action(_("Practise"), "go", f"train={series_for(it.theme)}", is_primary=is_leading)],
        )
        for it in shown
    ]
    figures = (
        Column(it, is_number=True) for it in (_("Games lost"), _("Time lost"), _("Mistakes"))
    )
    return Table([Column(_("What")), Column(_("Lately")), *figures], rows)


def _change_in_time(cost: Cost) -> Text | None:
    """Only if it bears a clear trend out, which may instead come from the games lost."""
    then, now = cost.time_lost
    if (now - then) * cost.trend < _LEAST_CHANGE_SECONDS:
        return None
    places = {"what": _name(cost.theme), "before": duration(then, 1), "after": duration(now, 1)}
    return Text(_("{what}: the time lost has gone from {before} to {after}.", **places))


def _name(theme: str) -> str:
    """Routine moves cost no time, but a game can be lost on one."""
    names = {ROUTINE: _("Misreading a single number"), CLICKS: _("Wasted clicks")}
    return names.get(theme) or part_name(theme)


def _for_a_board(seconds: float, costs: Costs) -> str:
    """Less than one board in all is too little to scale up."""
    return duration(seconds / max(costs.boards, 1), 1)


def _method(costs: Costs) -> str:
    time = _("Time lost is what a whole board takes beyond your routine pace.")
    if not costs.compared:
        return f"{time} {_('After ten games, this also shows what is improving.')}"
    lately = ngettext(
        "“Lately” compares your last {count} game with the one before.",
        "“Lately” compares your last {count} games with the {count} before.",
        costs.compared,
    )
    return f"{time} {lately}"


def _losses(costs: Costs) -> list[Block]:
    if not costs.games:
        return []
    method = _("“Without mistakes” lets the bot finish each game from your first mistake.")
    figures = [
        Figure(_("Latest games"), number(costs.games)),
        Figure(_("Lost to a mistake"), number(costs.lost_to_mistakes)),
        Figure(_("Lost to bad luck"), number(costs.lost_to_luck)),
        Figure(_("Win rate"), share(costs.wins / costs.games)),
        Figure(_("Without mistakes"), share(costs.wins_without_mistakes / costs.games)),
    ]
    if costs.lost_clicks is not None:
        meaning = _("Clicks beyond the fewest that could have won, hindsight included.")
        figures.append(Figure(_("Lost clicks in a win"), number(round(costs.lost_clicks)), meaning))
    return [Figures(figures), Text(method, "note")]

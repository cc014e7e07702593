"""Progress: what costs the player most, and then records and trends."""

from dataclasses import replace

from sapper.i18n import _
from sapper.present.blocks import Action, Block, Buttons, Section, Text
from sapper.present.costs import comparison_section, costs_section
from sapper.present.filters import Report, claim_action, filter_form
from sapper.present.statistics import level_section, levels_table, unfinished_notes
from sapper.rules.printable import printable
from sapper.store.costs import read_costs
from sapper.store.history import Selection
from sapper.store.latest import on_latest_level
from sapper.store.players import players_of
from sapper.store.store import Store

_FILTERS = ("level", "mode", "player")


def progress_report(store: Store, selection: Selection) -> Report:
    """Records and trends are those of the level and mode that were played last."""
    selection = Selection(selection.level, selection.mode, player=selection.player)
    latest, players = on_latest_level(store, selection), players_of(store)
    if selection.player is not None and latest:
        return _of_a_player(store, selection, latest, players.get(selection.player, False))
    entries, costs = store.statistics(), read_costs(store, selection)
    blocks: list[Block] = []
    if entries or players or latest or selection != Selection():
        blocks.append(filter_form(store, selection, _FILTERS, _("You")))
    if latest:
        blocks += [costs_section(costs), level_section(store, latest, entries)]
    else:
        about = Text(_("Finish a game, and this shows your records and what costs you most."))
        play = Buttons([Action(_("verb|Play"), "go", "play", is_primary=True)])
        blocks.append(Section(_("No finished games yet"), [about, play]))
    if entries:
        blocks.append(Section(_("All levels"), [levels_table(entries)]))
    return Report([*blocks, *unfinished_notes(store.unfinished_count())], costs.pending)


def _of_a_player(store: Store, selection: Selection, latest: Selection, is_me: bool) -> Report:
    """Times compare only on one level: that of one's own last game, if they have played it."""
    own_latest = on_latest_level(store, replace(selection, player=None))
    if own_latest:
        latest = on_latest_level(store, replace(selection, level=own_latest.level)) or latest
    selection, name = replace(selection, level=latest.level), selection.player or ""
    theirs, own = read_costs(store, selection), read_costs(store, replace(selection, player=None))
    level = level_section(store, latest, store.statistics(name))
    title = _("{player} beside you: {level}", player=printable(name), level=level.title)
    blocks: list[Block] = [
        filter_form(store, selection, _FILTERS, _("You")),
        comparison_section(title, theirs, own),
        level,
        Buttons([claim_action(name, is_me)]),
    ]
    return Report(blocks, list(dict.fromkeys([*theirs.pending, *own.pending])))

"""Which games History and Progress show. The choice is an address, such as `history=mode=fair`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from sapper.errors import SapperError
from sapper.game.modes import Mode
from sapper.i18n import _
from sapper.present.blocks import Action, Block, Choice, Field, Form
from sapper.rules.printable import printable
from sapper.store.history import Selection, levels_played
from sapper.store.players import players_of
from sapper.store.settings import choice_label, level_label
from sapper.store.store import Store


@dataclass(frozen=True)
class Report:
    """A screen about saved games. It says more once the `pending` games have been reviewed."""

    blocks: Sequence[Block]
    pending: Sequence[str]


def selection_in(query: str) -> Selection:
    """A filter that makes no sense, as in a mistyped address, is dropped."""
    values = dict(parse_qsl(query))
    whose, player = values.get("whose"), values.get("player")
    selection = Selection(imported=whose == "imported" or None, mine=whose == "own", player=player)
    for name in values.keys() & {"level", "mode", "status", "sort"}:
        with suppress(SapperError):
            selection = selection.narrowed(**{name.replace("sort", "order"): values[name]})
    return selection


def page_in(query: str) -> int:
    page = dict(parse_qsl(query)).get("page", "")
    return int(page[:9]) if page.isdecimal() else 1


def query_of(selection: Selection, **changes: object) -> str:
    values = _values(selection) | changes
    return urlencode({name: value for name, value in values.items() if value})


def filter_form(store: Store, selection: Selection, names: Iterable[str], anyone: str) -> Form:
    """`anyone` is what the list of players shows when none is chosen."""
    levels = dict.fromkeys(filter(None, [*levels_played(store), selection.level]))
    players = {name: printable(name) for name in players_of(store)}
    every = {"": _("All")}
    orders = {
        "": _("Newest"),
        "time": _("Shortest time"),
        "3bv": _("Lowest 3BV"),
        "speed": _("Highest 3BV/s"),
        "efficiency": _("Highest efficiency"),
    }
    fields = {
        "level": (_("Level"), every | {str(it): level_label(it.name) for it in levels}),
        "mode": (_("Mode"), every | {mode.value: choice_label("mode", mode) for mode in Mode}),
        "status": (_("Result"), every | status_names()),
        "whose": (_("Whose"), every | {"own": _("Yours"), "imported": _("Imported")}),
        "player": (_("Player"), {"": anyone} | players),
        "sort": (_("Sort by"), orders),
    }
    values = _values(selection)
    return Form(
        [
            Field(name, label, values[name], choices=[Choice(*it) for it in choices.items()])
            for name in names
            if name != "player" or players
            for label, choices in [fields[name]]
        ]
    )


def claim_action(key: str, is_me: bool) -> Action:
    """To change whether a name's replays, or one nameless replay, are the player's own."""
    return (
        Action(_("This is not me"), "disown", key)
        if is_me
        else Action(_("This is me"), "claim", key)
    )


def status_names() -> dict[str, str]:
    return {"won": _("Won"), "lost": _("Lost"), "unfinished": _("Unfinished")}


def _values(selection: Selection) -> dict[str, str]:
    """Of the form's fields. An empty one is the default."""
    return {
        "level": str(selection.level or ""),
        "mode": selection.mode or "",
        "status": selection.status or "",
        "whose": "own" if selection.mine else "imported" if selection.imported else "",
        "player": selection.player or "",
        "sort": "" if selection.order == "date" else selection.order,
    }

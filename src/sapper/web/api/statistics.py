"""The statistics."""

from sapper.present.statistics import RECORD_NAMES, level_view, unfinished_note
from sapper.web.api.tabs import Tab


def summary(tab: Tab) -> object:
    return {
        "levels": [level_view(entry) for entry in tab.store.statistics()],
        "record_names": RECORD_NAMES,
        "note": unfinished_note(tab.store.unfinished_count()),
        "notices": tab.store.take_warnings(),
    }

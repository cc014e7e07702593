"""What became of an import."""

from collections.abc import Mapping

from sapper.rules.words import amount
from sapper.store.games import Merged


def import_sentence(games: Mapping[Merged, int], skipped: int) -> str:
    added, copied, updated, known = (
        games.get(it, 0) for it in (Merged.ADDED, Merged.COPIED, Merged.UPDATED, Merged.KNOWN)
    )
    parts = {
        f"{updated:,} brought up to date": updated,
        f"{known:,} here already": known,
        f"{skipped:,} skipped": skipped,
    }
    told = [f"{amount(added + copied, 'game')} added", *(it for it in parts if parts[it])]
    apart = f" {amount(copied, 'game')} had gone on differently here: both versions are kept."
    return f"{', '.join(told)}.{apart if copied else ''}"

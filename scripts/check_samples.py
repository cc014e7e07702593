"""Check a folder of real files against every value in its expected.json.

Usage: python scripts/check_samples.py FOLDER
"""

import json
import sys
from pathlib import Path

from sapper import Layout, SapperError
from sapper.formats import files
from sapper.rules.grid import neighbors

TIME_TOLERANCE = 0.011
# These describe the entry. A file's own figure for the time can be wrong, so it is never read.
NOTES = {"source_of_values", "time_stated_in_file"}


def count_islands(layout: Layout) -> int:
    """The connected groups of clues that touch no zero."""
    rows, cols, counts = layout.rows, layout.cols, layout.counts
    unseen = {
        (row, col)
        for row in range(rows)
        for col in range(cols)
        if counts[row, col] > 0 and all(counts[near] for near in neighbors((row, col), rows, cols))
    }
    islands = 0
    while unseen:
        islands += 1
        shore = [unseen.pop()]
        while shore:
            reached = unseen.intersection(neighbors(shore.pop(), rows, cols))
            unseen -= reached
            shore += reached
    return islands


def measure(path: Path) -> dict[str, object]:
    contents = files.read(path)
    replay, layout, position = contents.replay, contents.layout, contents.position
    level = (layout or contents.as_position()).level
    values: dict[str, object] = {
        "format": contents.format,
        "rows": level.rows,
        "cols": level.cols,
        "mines": level.mine_count,
        "mine_cells": layout and [list(cell) for cell in layout.mines],
        "bbbv": layout and layout.bbbv,
        "openings": layout and layout.openings,
        "islands": layout and count_islands(layout),
        "first_click": layout and layout.start and list(layout.start),
    }
    if position:
        values |= {"open_count": len(position.clues), "flag_count": len(position.flags)}
    if replay:
        values |= {
            "time": replay.seconds,
            "won": replay.won,
            "outcome": replay.status.value if replay.status in ("won", "lost") else "unfinished",
            "bbbv_solved": replay.bbbv_solved,
            "clicks": dict(zip(("left", "right", "chord"), replay.clicks, strict=True)),
        }
    return values


def faults(path: Path, expected: dict[str, object]) -> list[str]:
    try:
        found = measure(path)
    except SapperError as error:
        return [str(error)]
    return [
        f"{path.name}: {key} is {found.get(key, 'missing')}, not {value}"
        for key, value in expected.items()
        if key not in NOTES and not (key in found and agree(key, found[key], value))
    ]


def agree(key: str, found: object, expected: object) -> bool:
    if key == "time" and isinstance(found, float) and isinstance(expected, int | float):
        return abs(found - expected) <= TIME_TOLERANCE
    return found == expected


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    entries = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    results = [faults(folder / name, expected) for name, expected in entries.items()]
    for result in filter(None, results):
        print(*result, sep="\n")
    print(f"{results.count([])} of {len(results)} files give their expected values")
    return 1 if any(results) or not results else 0


if __name__ == "__main__":
    sys.exit(main())

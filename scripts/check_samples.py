"""Check a folder of files against every value in a file of expected ones.

Usage: python scripts/check_samples.py FOLDER EXPECTED.json

A key there is a file, or FILE#2 for its second board. The values of `error`, `notice` and
`headline` need only be part of what is said.
"""

import json
import math
import sys
import warnings
from pathlib import Path
from typing import Any

from sapper import Layout, SapperError, analyze, review
from sapper.errors import ReadingNotice
from sapper.formats import files
from sapper.game.replay import mode_name
from sapper.rules.grid import neighbors
from sapper.rules.position import position_picture

TIME_TOLERANCE = 0.011
# These describe the entry. A file's own figure for the time can be wrong, so it is never read.
NOTES = {"source_of_values", "time_stated_in_file", "given_mines"}
PARTIAL = {"error", "notice", "headline"}
REVIEWED = {"headline", "luck", "safeties"}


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


def measure(path: Path, expected: dict[str, Any]) -> dict[str, object]:
    contents = files.read(path)
    replay, layout, position = contents.replay, contents.layout, contents.position
    board = layout or contents.as_position()
    values: dict[str, object] = {
        "format": contents.format,
        "notice": contents.notice,
        "rows": board.rows,
        "cols": board.cols,
        "mines": board.mine_count,
        "mine_cells": layout and [list(cell) for cell in layout.mines],
        "bbbv": layout and layout.bbbv,
        "openings": layout and layout.openings,
        "islands": layout and count_islands(layout),
        "first_click": layout and layout.start and list(layout.start),
    }
    if position:
        values |= {"open_count": len(position.clues), "flag_count": len(position.flags)}
        values["position"] = position_picture(position).split()
    if position and "given_mines" in expected:
        chances = analyze(position.with_mine_count(expected["given_mines"])).probabilities
        values["chances"] = chances.round(6).tolist()
    if replay:
        values |= {
            "time": replay.seconds,
            "won": replay.won,
            "outcome": replay.status.value if replay.status in ("won", "lost") else "unfinished",
            "bbbv_solved": replay.bbbv_solved,
            "clicks": dict(zip(("left", "right", "chord"), replay.clicks, strict=True)),
            "mode": mode_name(replay),
        }
    if replay and REVIEWED & expected.keys():
        judged = review(replay)
        safeties = [round(move.safety, 6) for move in judged.moves]
        values |= {"headline": judged.headline, "luck": judged.luck, "safeties": safeties}
    return values


def faults(path: Path, expected: dict[str, object]) -> list[str]:
    try:
        found = measure(path, expected)
    except SapperError as error:
        if "error" not in expected:
            return [str(error)]
        found = {"error": str(error)}
    return [
        f"{path.name}: {key} is {found.get(key, 'missing')}, not {value}"
        for key, value in expected.items()
        if key not in NOTES and not (key in found and agree(key, found[key], value))
    ]


def agree(key: str, found: object, expected: object) -> bool:
    if key == "time" and isinstance(found, float) and isinstance(expected, int | float):
        return abs(found - expected) <= TIME_TOLERANCE
    if key == "luck" and isinstance(found, float) and isinstance(expected, int | float):
        return math.isclose(found, expected, abs_tol=1e-6)
    if key in PARTIAL and isinstance(found, str) and isinstance(expected, str):
        return expected in found
    return found == expected


def check(folder: Path, expected_file: Path) -> bool:
    entries = json.loads(expected_file.read_text(encoding="utf-8"))
    results = [faults(folder / name, expected) for name, expected in entries.items()]
    for result in filter(None, results):
        print(*result, sep="\n")
    print(f"{folder}: {results.count([])} of {len(results)} entries give their expected values")
    return bool(results) and not any(results)


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    warnings.simplefilter("ignore", ReadingNotice)
    return 0 if check(*map(Path, sys.argv[1:])) else 1


if __name__ == "__main__":
    sys.exit(main())

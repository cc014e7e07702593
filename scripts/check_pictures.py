"""Read each picture in a folder, and compare it with the rows of symbols in NAME.txt beside it.

Usage: python scripts/check_pictures.py FOLDER LEAST

It fails if fewer than LEAST pictures are exactly right, or if a wrong cell is not called doubtful.
"""

import sys
import warnings
from pathlib import Path

from sapper import SapperError
from sapper.errors import ReadingNotice
from sapper.formats import files


def fault_in(path: Path) -> tuple[str, bool]:
    """What is wrong with the reading, if anything, and whether the reader kept quiet about it."""
    expected = path.with_suffix(".txt").read_text().split()
    try:
        reading = files.read(path).picture
    except SapperError as error:
        return str(error), False
    rows, cols = reading.position.rows, reading.position.cols
    if (rows, cols) != (len(expected), len(expected[0])):
        return f"{cols}x{rows} cells, not {len(expected[0])}x{len(expected)}", False
    cells = ((row, col) for row in range(rows) for col in range(cols))
    wrong = [(row, col) for row, col in cells if reading.symbols[row][col] != expected[row][col]]
    return f"wrong at {wrong}" if wrong else "", not set(wrong) <= set(reading.doubtful)


def main(folder: str, least: str) -> None:
    warnings.simplefilter("ignore", ReadingNotice)
    paths = sorted(path for path in Path(folder).iterdir() if path.suffix not in (".txt", ".md"))
    faults = {path.name: fault_in(path) for path in paths}
    for name, (fault, is_silent) in faults.items():
        if fault:
            print(f"{name}: {fault}" + (", and not doubtful" if is_silent else ""))
    right = sum(not fault for fault, _ in faults.values())
    print(f"{right} of {len(paths)} pictures are exactly right; {least} must be.")
    sys.exit(right < int(least) or any(is_silent for _, is_silent in faults.values()))


if __name__ == "__main__":
    main(*sys.argv[1:])

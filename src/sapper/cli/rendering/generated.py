"""Writes the boards of `sapper generate`, to a file or to stdout."""

import json
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from sapper.cli.commands.generate_jobs import make_in_order
from sapper.cli.commands.options import BoardFormat
from sapper.cli.output import progress_bar
from sapper.errors import InvalidArgument, LimitExceeded
from sapper.formats import disk, files, native
from sapper.generator.puzzle import MAX_PUZZLE_CELLS, puzzle_svg
from sapper.generator.series import BoardSeries
from sapper.rules.checks import check_size, quoted

_EXTENSIONS = {
    "": BoardFormat.TEXT,
    ".txt": BoardFormat.TEXT,
    ".json": BoardFormat.JSON,
    ".svg": BoardFormat.SVG,
}


def write(
    series: BoardSeries, count: int, path: str, form: BoardFormat | None, jobs: int | None
) -> None:
    """A file is written whole or not at all. Text and codes reach stdout as they are made."""
    to_stdout = path == disk.STANDARD_STREAM
    form = form or _format_of(path)
    if form is BoardFormat.SVG:
        check_size(series.level.rows, series.level.cols, MAX_PUZZLE_CELLS, "a puzzle")
        if to_stdout and count > 1:
            raise InvalidArgument("each puzzle is a file of its own: give --output NAME.svg")
    if not to_stdout:
        _check_target(path)

    streams = to_stdout and form is not BoardFormat.JSON
    # Boards that scroll past are their own sign of progress.
    needs_no_bar = count == 1 or (streams and sys.stdout.isatty())
    made = make_in_order(partial(_piece, series, form), count, jobs)
    pieces = made if needs_no_bar else _with_progress(made, count)
    # Closing takes the bar down and stops the workers, before any error is printed.
    with closing(made), closing(pieces):
        if streams:
            sys.stdout.writelines(pieces)
        elif form is BoardFormat.SVG and count > 1:
            for number, piece in enumerate(pieces, 1):
                name = f"{Path(path).stem}-{number:0{len(str(count))}}"
                _save(str(Path(path).with_stem(name)), piece)
        else:
            text = "".join(_within_file_limit(pieces, count))
            _save(path, f"[{text}]\n" if form is BoardFormat.JSON else text)


def _piece(series: BoardSeries, form: BoardFormat, index: int) -> str:
    """One board as it is written, with what parts it from the one before."""
    layout, grade = series.board(index)
    if form is BoardFormat.SVG:
        return puzzle_svg(layout, grade)
    if form is BoardFormat.CODE:
        return f"{layout.code}\n"
    if form is BoardFormat.TEXT:
        return f"\n{layout}\n" if index else f"{layout}\n"
    record = {"version": native.VERSION, **native.layout_fields(layout)}
    record |= {"grade": grade, "bbbv": layout.bbbv, "code": layout.code}
    return (",\n" if index else "") + json.dumps(record)


def _with_progress(pieces: Iterable[str], count: int) -> Generator[str, None, None]:
    with progress_bar("boards", count) as advance:
        for done, piece in enumerate(pieces, 1):
            advance(done, "")
            yield piece


def _within_file_limit(pieces: Iterable[str], count: int) -> Iterator[str]:
    """Stops as soon as it is plain that the whole would be too large to read back."""
    size = 2
    for done, piece in enumerate(pieces, 1):
        size += len(piece)
        if size / done * count > disk.MAX_FILE_BYTES * (1 if done == count else 1.1):
            raise LimitExceeded(
                f"{count:,} boards would pass the limit of {disk.MAX_FILE_BYTES >> 20} MB for a "
                "file: ask for fewer, or send them to stdout with --format code"
            )
        yield piece


def _format_of(path: str) -> BoardFormat:
    extension = files.extension_of(path)
    if extension not in _EXTENSIONS:
        raise InvalidArgument(
            f"generate does not write {quoted(extension)} files: choose .txt, .json or .svg, or "
            "give --format; `sapper convert` writes other formats"
        )
    return _EXTENSIONS[extension]


def _check_target(path: str) -> None:
    """Refuse a hopeless name before the work, rather than after it."""
    with files.naming(path):
        if Path(path).is_dir():
            raise InvalidArgument("--output takes the name of a file, not of a folder")
        if not Path(path).parent.is_dir():
            raise InvalidArgument("cannot be written: there is no such folder")


def _save(path: str, text: str) -> None:
    with files.naming(path):
        disk.write_bytes(path, text.encode())

"""Makes the boards of `sapper generate` on all cores, and writes them in order."""

import json
import sys
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

from sapper.cli.generate_command import Format
from sapper.cli.output import console
from sapper.errors import InvalidArgument, LimitExceeded
from sapper.formats import disk, files, native
from sapper.generator.puzzle import MAX_PUZZLE_CELLS, puzzle_svg
from sapper.generator.series import Series
from sapper.rules.checks import check_size, quoted

_EXTENSIONS = {"": Format.TEXT, ".txt": Format.TEXT, ".json": Format.JSON, ".svg": Format.SVG}
_WORTH_SHARING = 1.0  # seconds of work; for less, starting processes would take longer
_CHUNK_SECONDS = 0.1


def write(series: Series, count: int, path: str, form: Format | None, jobs: int | None) -> None:
    """A file is written whole or not at all. Text and codes reach stdout as they are made."""
    to_stdout = path == disk.STANDARD_STREAM
    form = form or _format_of(path)
    if form is Format.SVG:
        check_size(series.level.rows, series.level.cols, MAX_PUZZLE_CELLS, "a puzzle")
        if to_stdout and count > 1:
            raise InvalidArgument("each puzzle is a file of its own: give --output NAME.svg")
    if not to_stdout:
        _check_target(path)

    streams = to_stdout and form is not Format.JSON
    with closing(_pieces(series, count, form, jobs)) as made:
        # Boards that scroll past are their own sign of progress.
        pieces = made if streams and sys.stdout.isatty() else _with_progress(made, count)
        if streams:
            sys.stdout.writelines(pieces)
        elif form is Format.SVG and count > 1:
            for number, piece in enumerate(pieces, 1):
                name = f"{Path(path).stem}-{number:0{len(str(count))}}"
                _save(str(Path(path).with_stem(name)), piece)
        else:
            text = "".join(_within_file_limit(pieces, count))
            _save(path, f"[{text}]\n" if form is Format.JSON else text)


def _piece(series: Series, form: Format, index: int) -> str:
    """One board as it is written, with what parts it from the one before."""
    layout, grade = series.board(index)
    if form is Format.SVG:
        return puzzle_svg(layout, grade)
    if form is Format.CODE:
        return f"{layout.code}\n"
    if form is Format.TEXT:
        return f"\n{layout}\n" if index else f"{layout}\n"
    record = {"version": native.VERSION, **native.layout_fields(layout)}
    record |= {"grade": grade, "bbbv": layout.bbbv, "code": layout.code}
    return (",\n" if index else "") + json.dumps(record)


def _chunk(series: Series, form: Format, indices: range) -> list[str]:
    return [_piece(series, form, index) for index in indices]


def _pieces(
    series: Series, count: int, form: Format, jobs: int | None
) -> Generator[str, None, None]:
    """Begins alone, and shares out the rest once it is plain that there is enough of it."""
    from sapper.bench.workers import core_count

    jobs = min(jobs or core_count(), core_count())
    began = time.monotonic()
    for done in range(1, count + 1):
        yield _piece(series, form, done - 1)
        spent = time.monotonic() - began
        if jobs > 1 and spent > _CHUNK_SECONDS and spent / done * (count - done) > _WORTH_SHARING:
            chunk_size = max(int(_CHUNK_SECONDS * done / spent), 1)
            yield from _shared(series, form, range(done, count), chunk_size, jobs)
            return


def _shared(series: Series, form: Format, rest: range, size: int, jobs: int) -> Iterator[str]:
    from sapper.bench.workers import local_workers

    waiting: deque[Future[list[str]]] = deque()
    with local_workers(min(jobs, len(rest))) as workers:
        for first in range(0, len(rest), size):
            indices = rest[first : first + size]
            waiting.append(workers.executor.submit(_chunk, series, form, indices))
            if len(waiting) > 4 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()


def _with_progress(pieces: Iterable[str], count: int) -> Iterator[str]:
    if count == 1 or not sys.stderr.isatty():
        yield from pieces
        return
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), "{task.completed:,}/{task.total:,} boards", TimeRemainingColumn())
    with Progress(
        *columns, console=console(stderr=True), transient=True, redirect_stdout=False
    ) as progress:
        yield from progress.track(pieces, count)


def _within_file_limit(pieces: Iterable[str], count: int) -> Iterator[str]:
    """Stops as soon as it is plain that the whole would be too large to read back."""
    size = 2
    for done, piece in enumerate(pieces, 1):
        size += len(piece)
        if size / done * count > disk.MAX_FILE_BYTES * (1 if done == count else 1.1):
            raise LimitExceeded(
                f"{count:,} boards would pass the limit of {disk.MAX_FILE_BYTES >> 20} MB for a "
                "file: ask for fewer, or use --format code"
            )
        yield piece


def _format_of(path: str) -> Format:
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

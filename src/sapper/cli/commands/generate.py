"""`sapper generate`: boards that never need a guess."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sapper.cli.commands.generate_jobs import make_in_order
from sapper.cli.commands.options import (
    BoardFormat,
    JobsOption,
    JsonOption,
    LevelArgument,
    SeedOption,
    parse_cell,
    parse_range,
)
from sapper.cli.output import notice, progress_bar
from sapper.cli.saving import ForceOption, check_target, save
from sapper.errors import InvalidArgument, LimitExceeded
from sapper.formats import disk, files, native
from sapper.generator.generation import DEFAULT_TIMEOUT, BoardSeries
from sapper.generator.grading import Grade
from sapper.generator.puzzle import MAX_PUZZLE_CELLS, puzzle_svg
from sapper.i18n import N_, _
from sapper.rules.checks import check_size, quoted
from sapper.rules.level import Level

_EXTENSIONS = {
    "": BoardFormat.TEXT,
    ".txt": BoardFormat.TEXT,
    ".json": BoardFormat.JSON,
    ".svg": BoardFormat.SVG,
}


def run(
    level: LevelArgument = "expert",
    start: Annotated[
        str | None,
        typer.Option("--start", metavar="ROW,COL", help="Where it opens; the middle by default."),
    ] = None,
    grade: Annotated[
        Grade | None,
        typer.Option("--grade", case_sensitive=False, help="The hardest reasoning that it needs."),
    ] = None,
    bbbv: Annotated[
        str | None,
        typer.Option("--bbbv", metavar="MIN-MAX", help="A range of 3BV: 100-150, 100- or -150."),
    ] = None,
    seed: SeedOption = None,
    count: Annotated[
        int, typer.Option("--count", metavar="N", min=1, max=10**9, help="How many boards.")
    ] = 1,
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", metavar="FILE", help="A .txt, .json or .svg file; - for stdout."
        ),
    ] = "-",
    force: ForceOption = False,
    form: Annotated[
        BoardFormat | None,
        typer.Option("--format", case_sensitive=False, help="By default, as FILE's name says."),
    ] = None,
    as_json: JsonOption = False,
    jobs: JobsOption = None,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="SECONDS", help="How long to try for each board.")
    ] = DEFAULT_TIMEOUT,
) -> None:
    size = Level.parse(level)
    cell = (size.rows // 2, size.cols // 2) if start is None else parse_cell(start)
    wanted = None if bbbv is None else parse_range(bbbv)
    if bbbv is not None and not wanted:
        raise InvalidArgument(
            _("a range of 3BV is MIN-MAX, such as 100-150, not {it}", it=quoted(bbbv))
        )
    series = BoardSeries(size, cell, seed, grade, timeout, wanted)
    if as_json and form not in (None, BoardFormat.JSON):
        raise InvalidArgument(_("--json and --format {form} disagree: give one", form=form))
    _write(series, count, output, BoardFormat.JSON if as_json else form, jobs, force)
    if seed is None and sys.stderr.isatty():
        notice(_("--seed {seed} makes the same again", seed=str(series.seed)))


def _write(
    series: BoardSeries,
    count: int,
    path: str,
    form: BoardFormat | None,
    jobs: int | None,
    force: bool,
) -> None:
    """A file is written whole or not at all. Text and codes reach stdout as they are made."""
    to_stdout = path == disk.STANDARD_STREAM
    form = form or _format_of(path)
    if form is BoardFormat.SVG:
        check_size(series.level.rows, series.level.cols, MAX_PUZZLE_CELLS, N_("a puzzle"))
        if to_stdout and count > 1:
            raise InvalidArgument(_("each puzzle is a file of its own: give --output NAME.svg"))
    for name in _names(path, form, count):
        check_target(name, force)

    streams = to_stdout and form is not BoardFormat.JSON
    # Boards that scroll past are their own sign of progress.
    needs_no_bar = count == 1 or (streams and sys.stdout.isatty())
    bar = nullcontext(lambda *_: None) if needs_no_bar else progress_bar("boards", count)
    names, kept, size = _names(path, form, count), [], len("[]")
    # Closing stops the workers before any error is printed.
    with closing(make_in_order(partial(_piece, series, form), count, jobs)) as made, bar as advance:
        for done, piece in enumerate(made, 1):
            advance(done, "")
            if streams:
                sys.stdout.write(piece)
            elif form is BoardFormat.SVG:
                save(next(names), piece.encode(), force)
            else:
                kept.append(piece)
                size += len(piece)
                _check_file_limit(size, done, count)
    if text := "".join(kept):
        save(path, (f"[{text}]\n" if form is BoardFormat.JSON else text).encode(), force)


def _names(path: str, form: BoardFormat, count: int) -> Iterator[str]:
    """Each of several puzzles gets a numbered file."""
    if form is not BoardFormat.SVG or count == 1 or Path(path).is_dir():
        return iter([path])
    stem, digits = Path(path).stem, len(str(count))
    return (str(Path(path).with_stem(f"{stem}-{it + 1:0{digits}}")) for it in range(count))


def _piece(series: BoardSeries, form: BoardFormat, index: int) -> str:
    """One board as it is written, after any separator from the board before."""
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


def _check_file_limit(size: int, done: int, count: int) -> None:
    """Stop as soon as it is plain that the whole would be too large to read back."""
    if size / done * count > disk.MAX_FILE_BYTES * (1 if done == count else 1.1):
        problem = N_(
            "{count} boards would pass the limit of {limit} MB for a file: ask for fewer, "
            "or send them to stdout with --format code"
        )
        raise LimitExceeded(_(problem, count=count, limit=disk.MAX_FILE_BYTES >> 20))


def _format_of(path: str) -> BoardFormat:
    extension = files.extension_of(path)
    if extension not in _EXTENSIONS:
        raise InvalidArgument(
            _(
                "generate does not write {extension} files: choose .txt, .json or .svg, or "
                "give --format; `sapper convert` writes other formats",
                extension=quoted(extension),
            )
        )
    return _EXTENSIONS[extension]

"""`sapper analyze`: the odds of a position, what is proved, and why."""

import warnings
from typing import TYPE_CHECKING, Annotated

import typer

from sapper.cli.commands.options import JsonOption, parse_cell
from sapper.cli.output import notice, print_json
from sapper.errors import Contradiction, InvalidArgument, ReadingNotice
from sapper.rules.checks import check_size
from sapper.rules.position import Position, position_from_view, view_grid, with_usual_mine_count

if TYPE_CHECKING:
    from sapper.cli.rendering.analysis import Report


def run(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A position, picture, board or replay, or - for stdin."
        ),
    ],
    mines: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="The mines on the whole board, flagged or not."),
    ] = None,
    cut: Annotated[
        str | None,
        typer.Option(
            metavar="EDGES",
            help="The board goes on past these: top,bottom,left,right, or all, or none.",
        ),
    ] = None,
    why: Annotated[
        str | None,
        typer.Option(metavar="ROW,COL", help="Why this cell is safe, a mine, or not known."),
    ] = None,
    deep: Annotated[
        bool, typer.Option("--deep", help="Compare the leading guesses by their chances to win.")
    ] = False,
    svg: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also draw the heat map in this file.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Settle for estimates after this long.")
    ] = 2.0,
    as_json: JsonOption = False,
) -> None:
    """Show the chance of a mine in every cell, what is proved, and why."""
    from sapper.cli.rendering.analysis import Report
    from sapper.cli.rendering.heat_map import MAX_SVG_CELLS
    from sapper.cli.sources import read
    from sapper.present.analysis import FITS_AS_PIECE, fits_as_piece

    cell = None if why is None else parse_cell(why)
    with warnings.catch_warnings(action="ignore", category=ReadingNotice):
        contents = read(file)
    # A picture's notices of its edges and its mine count give way to the options.
    if picture := contents.picture:
        given = [name for name, value in (("cut", cut), ("mines", mines)) if value is not None]
        for text in picture.notices_with_doubts(given):
            notice(text)
    elif contents.notice:
        notice(contents.notice)
    position = _as_asked(contents.as_position(), mines, cut)
    if not picture or cut is not None:  # the reader has assumed a count already, if it fits
        position, assumed = with_usual_mine_count(position)
        if assumed:
            notice(f"{assumed}; --mines N sets another")
    if position.mine_count is None and not position.cut:
        notice("no mine count is given: --mines N makes the odds exact, and may prove more")
    if svg is not None:
        _check_svg_target(svg, file, as_json)
        check_size(position.rows, position.cols, MAX_SVG_CELLS, "--svg")
    try:
        report = Report(position, timeout, picture.doubtful if picture else (), cell)
    except Contradiction as error:
        if not fits_as_piece(position):
            raise
        raise Contradiction(f"{error}; {FITS_AS_PIECE}: add --cut all, or name the edges") from None
    if deep:
        report.compare_guesses()
    if svg is not None:
        _write_svg(report, svg)
    if as_json:
        print_json(report.record())
    elif svg != "-":
        report.print()


def _as_asked(position: Position, mines: int | None, cut: str | None) -> Position:
    if cut is None and mines is None:
        return position
    # The file's count may not fit a whole board, nor the one given here fit the file's edges.
    count = position.mine_count if mines is None else mines
    edges = position.cut if cut is None else cut
    position = position_from_view(view_grid(position), None).as_piece(edges)
    return position if count is None else position.with_mine_count(count)


def _check_svg_target(svg: str, source: str, as_json: bool) -> None:
    from pathlib import Path

    if svg == "-":
        if as_json:
            raise InvalidArgument("--svg - and --json would both go to stdout: name a file")
    elif not svg:
        raise InvalidArgument("--svg needs the name of a file")
    elif Path(svg).resolve() == Path(source).resolve():
        raise InvalidArgument("--svg would overwrite the position: name another file")


def _write_svg(report: "Report", path: str) -> None:
    from sapper.cli.rendering.heat_map import heat_map_svg
    from sapper.formats import disk
    from sapper.formats.files import naming

    with naming(path):
        disk.write_bytes(path, heat_map_svg(report.position, report.analysis).encode())

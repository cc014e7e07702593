"""`sapper analyze`: the odds of a position, what is proved, and why."""

from typing import TYPE_CHECKING, Annotated

import typer

from sapper.cli.commands.options import JsonOption
from sapper.cli.output import notice, print_json
from sapper.errors import InvalidArgument
from sapper.rules.checks import check_size
from sapper.rules.position import Position

if TYPE_CHECKING:
    from sapper.cli.rendering.analysis import Report


def run(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A position, board or replay, or - for stdin."),
    ],
    mines: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="The mines on the whole board, flagged or not."),
    ] = None,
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
    from sapper.formats.files import load_position

    position = _with_mine_count(load_position(file), mines)
    if svg is not None:
        _check_svg_target(svg, file, as_json)
        check_size(position.rows, position.cols, MAX_SVG_CELLS, "--svg")
    report = Report(position, timeout)
    if svg is not None:
        _write_svg(report, svg)
    if as_json:
        print_json(report.record())
    elif svg != "-":
        report.print()


def _with_mine_count(position: Position, mines: int | None) -> Position:
    from sapper.present.analysis import usual_level

    if mines is not None:
        return position.with_mine_count(mines)
    if position.mine_count is not None:
        return position
    size = f"{position.cols}x{position.rows}"
    if level := usual_level(position):
        notice(
            f"no mine count is given: taking {level.mine_count}, as on {level.name}; "
            "--mines N sets another"
        )
        return position.with_mine_count(level.mine_count)
    raise InvalidArgument(
        f"the mine count is missing: give --mines N, or put a line such as {size}/N above the board"
    )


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

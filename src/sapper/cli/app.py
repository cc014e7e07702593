"""The `sapper` command: its table of commands, and the way every one of them fails."""

import os
import sys
from typing import Annotated

import typer

from sapper.cli import (
    analyze_command,
    auto_command,
    bench_command,
    convert_command,
    generate_command,
    play_command,
    review_command,
    show_command,
    stats_command,
    web_command,
)
from sapper.cli.output import complain
from sapper.errors import SapperError

app = typer.Typer(
    help="Minesweeper: play it, learn it, solve it. With no command, a game starts.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)

app.command("play")(play_command.run)
app.command("web")(web_command.run)
app.command("auto")(auto_command.run)
app.command("stats")(stats_command.run)
app.command("review")(review_command.run)
app.command("analyze")(analyze_command.run)
app.command("show")(show_command.run)
app.command("convert")(convert_command.run)
app.command("generate")(generate_command.run)
app.command("bench")(bench_command.run)


@app.callback(invoke_without_command=True)
def _no_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print("sapper", metadata.version("sapper"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        play_command.run()


def main() -> None:
    try:
        status = app(prog_name="sapper", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes stdout once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    except typer.TyperException as error:
        status = complain(f"{error.format_message()}\nTry 'sapper --help'.")
    except SapperError as error:
        status = complain(str(error))
    except OSError as error:
        status = complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    sys.exit(status)

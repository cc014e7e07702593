"""The `sapper` command: its table of commands, and the way every one of them fails."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

from sapper.cli.output import complain
from sapper.errors import SapperError

app = typer.Typer(
    help="Minesweeper: play it, learn it, solve it. With no command, a game starts.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)

COMMANDS = "play auto show analyze review generate bench convert stats web"
for name in COMMANDS.split():
    if find_spec(f"sapper.cli.{name}_command"):
        app.command(name)(import_module(f"sapper.cli.{name}_command").run)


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
        import_module("sapper.cli.play_command").start_by_default()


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

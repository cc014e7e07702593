"""Checks an installed sapper against the source tree given: every file is there, and it plays."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import sapper


def run(*arguments: str, typed: str = "") -> str:
    command = [str(Path(sys.executable).with_name("sapper")), *arguments]
    return subprocess.run(
        command, input=typed, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def problems(source: Path) -> list[str]:
    installed = Path(sapper.__file__).parent
    found = [f"sapper was imported from {source}"] if installed.is_relative_to(source) else []
    for file in (source / "sapper").rglob("*.*"):
        name = file.relative_to(source / "sapper")
        if file.suffix not in (".so", ".pyc", ".pxd") and not (installed / name).exists():
            found.append(f"{name} is missing")
    for front_end in ("tui", "web"):
        import_module(f"sapper.{front_end}.app")
    board = sapper.Layout.parse("...\n..*\n...").code
    if "You won" not in run("play", "--board", board, typed="0 0\n0 2\n2 2\n"):
        found.append("the prompt game was not won")
    if (
        json.loads(run("bench", "--games", "20", "--seed", "1", "--jobs", "1", "--json"))["wins"]
        == 0
    ):
        found.append("the bot won nothing")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(sys.argv[1]).resolve())) or print("It is whole, and plays."))

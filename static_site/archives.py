"""Packs the Python in two: what the first move needs, found by playing one, and the rest."""

import io
import json
import tarfile
import tempfile
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

from static_site import tools
from static_site.modules import Files

FIRST_MOVES = """
import json, late_modules, sys
from sapper.web.worker import GameWorker

def play(*actions):
    reply = worker.receive("play", json.dumps({"actions": actions}).encode())
    assert reply.kind == "application/json", reply
    return json.loads(reply.content)

worker = GameWorker()
opening = play({"do": "unpause"})
play({"do": "flag", "cell": [0, 0]}, {"do": "open", "cell": [4, 4]}, {"do": "pause"})
worker = GameWorker()
play()
files = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]

# A module that cannot be imported fails the build, and not a player.
late_modules.import_all()
print(json.dumps([opening, files]))
"""


def split(files: Files) -> tuple[bytes, bytes, Any]:
    """The first archive, the late one, and the answer that a newcomer's page opens with."""
    everything = tar({**files, "late_modules.txt": b""})
    opening, paths = json.loads(run_in_pyodide([everything], FIRST_MOVES))
    used = {path.removeprefix(f"/lib/python{tools.PYTHON}/") for path in paths}
    first = {name: data for name, data in files.items() if _module_of(name, files) in used}
    late = {name: data for name, data in files.items() if name not in first}
    names = (name.partition(".")[0].removesuffix("/__init__").replace("/", ".") for name in late)
    first["late_modules.txt"] = "\n".join(sorted(names)).encode()
    return tar(first), tar(late), opening


def run_in_pyodide(archives: list[bytes], program: str) -> str:
    """Under Node, started as the page's workers start it. Returns what the program prints."""
    with tempfile.TemporaryDirectory() as folder:
        for name, archive in zip(("first.tar", "late.tar"), archives, strict=False):
            Path(folder, name).write_bytes(archive)
        zipfile.ZipFile(Path(folder, "empty.zip"), "w").close()
        runner = Path(__file__).with_name("run-in-node.js")
        return tools.run("node", runner, tools.RUNTIME, folder, input=program)


def tar(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            if len(name.encode()) > 100:
                raise ValueError(f"the page reads names of up to 100 bytes, not {name}")
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def _module_of(name: str, files: Files) -> str:
    """A data file travels with its package, since reading it imports nothing."""
    if name.endswith((".pyc", ".so")):
        return name
    packages = (f"{folder}/__init__.pyc" for folder in PurePosixPath(name).parents)
    return next((package for package in packages if package in files), name)

"""Packs the Python into zip archives. What the first move needs is found by playing one.

`stdlib` and `first` hold that. Each library that it does not use has an archive of its own, and
so has each language. `late` has the rest.
"""

import io
import json
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import Any

from sapper.i18n import LANGUAGES, po_file
from static_site import modules, tools
from static_site.modules import Files

# Large parts of Python and NumPy, which are left out unless they prove to be used. All else stays,
# since libraries import much of it only when they need it.
OPTIONAL = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile configparser difflib doctest email ftplib
    html.parser http imaplib logging.config logging.handlers mailbox modulefinder multiprocessing
    optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib socketserver ssl tarfile
    trace unittest urllib.request wave wsgiref xml xmlrpc zoneinfo
    asyncio.proactor_events asyncio.tools asyncio.windows_events cmd compileall
    concurrent.futures.process concurrent.interpreters ctypes.macholib fileinput importlib.metadata
    mimetypes pyodide.console pyodide.http stringprep symtable tomllib tracemalloc uuid
    numpy._pyinstaller numpy.conftest numpy.core numpy.f2py numpy.fft numpy.linalg.lapack_lite
    numpy.polynomial numpy.random numpy.testing
""".split()  # noqa: SIM905

FIRST_MOVES = Path(__file__).with_name("first_moves.py")
INDEX = "late_modules.json"  # late_modules.py reads it


def split() -> tuple[Files, Any]:
    """The archives by their names, and what the stand-in needs for a first visit, by language."""
    stdlib, packages = modules.standard_library(), modules.packages()
    files = stdlib | packages
    owners = {name: _owner(name, files) for name in files}
    needed = sorted(modules.reachable() & {owners[name] for name in packages})
    catalogues = {name: _catalogue(name) for name in LANGUAGES if name != "en"}
    texts = {name: text for it in catalogues.values() for name, text in it.items()}
    whole = {"stdlib": _zip(stdlib), "first": _zip(packages | texts | {INDEX: b"{}"})}
    program = f"{FIRST_MOVES.read_text()}\nmain({needed})"
    openings, first, loaded = json.loads(run_in_pyodide(whole, program))
    left_out = tuple(f"{name}." for name in OPTIONAL if not _is_used(name, loaded))

    archives: defaultdict[str, Files] = defaultdict(dict)
    places = {}
    for name, module in owners.items():
        package = module.partition(".")[0]
        if module in first:
            archives["stdlib" if name in stdlib else "first"][name] = files[name]
        elif not f"{module}.".startswith(left_out):
            places[module] = "late" if name in stdlib or package in first else package
            archives[places[module]][name] = files[name]
    archives["first"][INDEX] = json.dumps(places).encode()
    archives |= {f"locale/{name}": content for name, content in catalogues.items()}
    return {name: _zip(content) for name, content in archives.items()}, openings


def run_in_pyodide(archives: Files, program: str) -> str:
    """Under Node, started as the page's workers start it. Returns what the program prints."""
    with tempfile.TemporaryDirectory() as folder:
        for name, archive in archives.items():
            Path(folder, name).write_bytes(archive)
        runner = Path(__file__).with_name("run-in-node.js")
        return tools.run("node", runner, tools.RUNTIME, folder, input=program)


def _catalogue(language: str) -> Files:
    file = po_file(language)
    return {file.relative_to(modules.SOURCE).as_posix(): file.read_bytes()}


def _is_used(module: str, loaded: list[str]) -> bool:
    if module.startswith("numpy."):  # NumPy imports its parts at their first use
        mention = module.replace("numpy.", "np.").encode()
        return module in loaded or any(mention in code for code in modules.our_files().values())
    return module in loaded or module.partition(".")[0] in modules.reachable()


def _owner(name: str, files: Files) -> str:
    """The module that a file is. A data file belongs to its package: reading it imports nothing."""
    if not name.endswith((".pyc", ".so")):
        packages = (f"{folder}/__init__.pyc" for folder in PurePosixPath(name).parents)
        name = next((package for package in packages if package in files), name)
    return name.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _zip(files: Files) -> bytes:
    """Not compressed, since gzip over the whole archive does better."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()

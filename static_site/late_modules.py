"""Runs in Pyodide. A module that the first move does not need is fetched when it is imported."""

import gzip
import io
import json
import site
import sys
import zipfile
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

LIBRARY = Path(site.getsitepackages()[0])
INDEX = LIBRARY / "late_modules.json"  # the archive of each module


class LateFinder:
    """Python asks this finder last, for a module that is not among the files so far."""

    def __init__(self, download: Callable[[str], Any]) -> None:
        self._download = download
        self._archives: dict[str, str] = json.loads(INDEX.read_bytes())
        self._unpacked: set[str] = set()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if (archive := self._archives.get(name)) is None:
            return None
        if archive not in self._unpacked:
            _unpack(gzip.decompress(self._download(archive).to_bytes()))
            self._unpacked.add(archive)
        # Not the package's own path, which for the standard library leads into a zip file.
        return PathFinder.find_spec(name, [str(LIBRARY.joinpath(*name.split(".")[:-1]))])


def install(archives: Any, download: Callable[[str], Any]) -> None:
    """`archives` are JavaScript buffers. `download` gives another, gzipped."""
    for archive in archives:
        _unpack(archive.to_bytes())
    sys.meta_path.append(LateFinder(download))


def _unpack(archive: bytes) -> None:
    zipfile.ZipFile(io.BytesIO(archive)).extractall(LIBRARY)
    sys.path_importer_cache.clear()  # it holds the folders' old listings

"""Runs in Pyodide. What the first move does not need comes in a second archive, when imported."""

import pkgutil
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path


class LateFinder:
    """Asked last, for a module that is not among the files so far."""

    def __init__(self, unpack):
        self._unpack = unpack
        self._names = set(Path(__file__).with_name("late_modules.txt").read_text().split())

    def find_spec(self, name, path=None, target=None):
        if name not in self._names:
            return None
        self._unpack()
        sys.path_importer_cache.clear()  # it holds the folders' old listings
        return PathFinder.find_spec(name, path)


def import_all():
    for found in pkgutil.walk_packages(import_module("sapper").__path__, "sapper."):
        import_module(found.name)


def install(unpack):
    sys.meta_path.append(LateFinder(unpack))

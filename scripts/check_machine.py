"""Says what to install if this machine cannot build sapper. It must run on old Pythons too."""

import os
import shlex
import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path


def missing() -> "list[str]":
    if sys.version_info < (3, 11):  # noqa: UP036
        found = sys.version.split()[0]
        return [f"Python 3.11 or later, not {found}: install it, and run make PYTHON=python3.11"]
    needs = []
    if find_spec("ensurepip") is None:
        needs.append("Python's venv module (Debian, Ubuntu: apt install python3-venv)")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        needs.append("Python's headers (apt install python3-dev, or dnf install python3-devel)")
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if shutil.which(compiler) is None:
        needs.append(
            f"a C compiler, and {compiler} was not found "
            "(apt install build-essential, dnf install gcc, or xcode-select --install)"
        )
    return needs


if __name__ == "__main__":
    sys.exit("\n".join(f"sapper needs {need}." for need in missing()) or 0)

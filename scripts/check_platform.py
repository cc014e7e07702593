"""Runs tests on Windows Python under wine, or on aarch64 Python under qemu, from x86-64 Linux.

    python scripts/check_platform.py windows|aarch64 [arguments for pytest]

It needs micromamba, and these packages of Debian's. For windows: wine, wine64 and
gcc-mingw-w64-x86-64-win32. For aarch64: qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[1]
# Not in the project: wine links to the whole disk, and tools that walk the project would follow.
CACHE = Path.home() / ".cache/sapper-platforms"
TRANSLATED = PROJECT / "build/kernels/c"
FLAGS = ["-shared", "-O1", "-w", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000", "-ffp-contract=off"]

# Libraries written in Rust ask Windows for this function, and wine 8 lacks it.
PROCESS_PRNG = b"""
unsigned char SystemFunction036(void *, unsigned long);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""


class Platform(NamedTuple):
    """The commands are run in the folder of its Python, and `packages` lies in it."""

    conda: str
    wheels: str
    packages: str
    suffix: str
    compiler: str
    python: str
    tests: str


PLATFORMS = {
    "windows": Platform(
        conda="win-64",
        wheels="win_amd64",
        packages="Lib/site-packages",
        suffix=".pyd",
        compiler="x86_64-w64-mingw32-gcc -DMS_WIN64 -Iinclude python3.dll -static-libgcc",
        python="wine {home}/python.exe",
        tests="rules solver formats store cli/test_prompt_game.py bot/test_players.py",
    ),
    "aarch64": Platform(
        conda="linux-aarch64",
        wheels="manylinux_2_28_aarch64 manylinux2014_aarch64",
        packages="lib/python3.11/site-packages",
        suffix=".abi3.so",
        compiler="aarch64-linux-gnu-gcc -fPIC -Iinclude/python3.11",
        python="qemu-aarch64 -L /usr/aarch64-linux-gnu {home}/bin/python3.11",
        tests="bot/test_players.py",
    ),
}


def install_python(platform: Platform, home: Path) -> None:
    create = ["micromamba", "create", "-qy", "-c", "conda-forge", "--platform", platform.conda]
    subprocess.run([*create, "-p", home, "python=3.11"], check=True)
    needs = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    needs += ["hypothesis", "ms-toollib", "pytest", "colorama"]  # pytest needs the last on Windows
    pip = [sys.executable, "-m", "pip", "install", "-q", "--only-binary=:all:", "--no-compile"]
    pip += ["--python-version=3.11", *(f"--platform={tag}" for tag in platform.wheels.split())]
    pip += ["-c", PROJECT / "constraints.txt", "--target", home / platform.packages]
    subprocess.run([*pip, *needs], check=True)


def prepare_wine(home: Path) -> None:
    os.environ["WINEPREFIX"], os.environ["WINEPATH"] = str(home / "wine"), str(home / "Library/bin")
    # NumPy needs more of Microsoft's C library than wine has. The real one comes with Python.
    os.environ["WINEDLLOVERRIDES"], os.environ["WINEDEBUG"] = "ucrtbase=n,b;mscoree,mshtml=", "-all"
    library = ["-shared", "-xc", "-", "-o", home / "bcryptprimitives.dll"]
    subprocess.run(["x86_64-w64-mingw32-gcc", *library], input=PROCESS_PRNG, check=True)
    # If wine says that it is Windows 7, Python's process pools hang.
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)


def install_sapper(platform: Platform, home: Path) -> None:
    """The kernels are compiled from the C of the native build."""
    subprocess.run([sys.executable, "setup.py", "-q", "--name"], cwd=PROJECT, check=True)
    package = home / platform.packages / "sapper"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(PROJECT / "src/sapper", package, ignore=shutil.ignore_patterns("*.so"))
    sources = {package / "_cython": TRANSLATED / "_cython.c"}
    for kernel in package.glob("*/kernel/[!_]*.py"):
        sources[kernel] = TRANSLATED / "src/sapper" / kernel.relative_to(package).with_suffix(".c")
    for module, source in sources.items():
        binary = home / f"{hashlib.sha256(source.read_bytes()).hexdigest()[:16]}{platform.suffix}"
        if not binary.exists():
            compiler, *options = platform.compiler.split()
            subprocess.run([compiler, *FLAGS, source, *options, "-o", binary], cwd=home, check=True)
        shutil.copy(binary, module.with_suffix(platform.suffix))


def main(name: str = "", *arguments: str) -> int | str:
    if name not in PLATFORMS:
        return __doc__
    platform, home = PLATFORMS[name], CACHE / name
    if not (home / platform.packages / "pytest").exists():
        install_python(platform, home)
    install_sapper(platform, home)
    os.environ.pop("PYTHONPATH", None)
    if name == "windows":
        prepare_wine(home)
    python = [word.format(home=home) for word in platform.python.split()]
    tests = arguments or [f"tests/{path}" for path in platform.tests.split()]
    # Wine 8 says that it has made a symbolic link, and makes none.
    command = [*python, "-m", "pytest", "-q", "-k", "not keeps_links", *tests]
    # Under wine, Python does not start unless its streams are pipes or a terminal.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=PROJECT, **pipes) as run:
        while output := run.stdout.read1():
            print(output.decode(errors="replace"), end="", flush=True)
    return run.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""Compiles the kernels to WebAssembly, from the same C as the native build."""

import hashlib
import os
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from static_site import tools
from static_site.tools import CACHE, COMPILER, PROJECT

TRANSLATED = PROJECT / "build/kernels/c"
PYCONFIG = Path(__file__).with_name("pyconfig.h")
FLAGS = (
    *("-O1", "-Xclang", "-O2"),  # at -O2, emcc would also run a Binaryen too old for its Clang
    *("-w", "-DNDEBUG", "-DPy_LIMITED_API=0x030E0000"),
    *("-ffp-contract=off", "-fno-strict-overflow"),  # as in the native build
    *("-fPIC", "-fwasm-exceptions", "-sSIDE_MODULE=2"),  # as Pyodide loads a module
)


def compiled(kernels: Iterable[str]) -> dict[str, bytes]:
    """From names like `sapper/rules/kernel/board.py`, to the binaries that take their place."""
    tools.run(sys.executable, "setup.py", "--name")  # any command makes Cython write the C
    sources = {"sapper/_cython.so": TRANSLATED / "_cython.c"}
    for name in kernels:
        stem = name.removesuffix(".py")
        sources[f"{stem}.so"] = TRANSLATED / f"src/{stem}.c"
    binaries = {source: _place_in_cache(source) for source in sources.values()}
    missing = [source for source, binary in binaries.items() if not binary.exists()]
    if missing:
        tools.say(f"Compiling {len(missing)} of {len(sources)} modules to WebAssembly.")
    with ThreadPoolExecutor(os.cpu_count()) as cores:
        list(cores.map(_compile, missing, map(binaries.get, missing)))
    return {name: binaries[source].read_bytes() for name, source in sources.items()}


def _place_in_cache(source: Path) -> Path:
    inputs = source.read_bytes() + PYCONFIG.read_bytes() + repr((COMPILER.name, FLAGS)).encode()
    return CACHE / "kernels" / f"{source.stem}-{hashlib.sha256(inputs).hexdigest()[:16]}.so"


def _compile(source: Path, binary: Path) -> None:
    binary.parent.mkdir(exist_ok=True)
    unfinished = binary.with_suffix(f".{os.getpid()}.so")
    headers = ("-include", PYCONFIG, "-I", COMPILER / f"include/python{tools.PYTHON}")
    exports = f"-sEXPORTED_FUNCTIONS=_PyInit_{source.stem}"
    tools.run("emcc", *FLAGS, *headers, exports, source, "-o", unfinished)
    unfinished.replace(binary)

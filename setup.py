"""Compiles the kernels: every module in a folder named `kernel`.

SAPPER_CHECKED=1 builds them with bounds checks and AddressSanitizer.
"""

import multiprocessing
import os
import platform
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CHECKED = os.environ.get("SAPPER_CHECKED") == "1"
SANITIZER = ["-fsanitize=address"] if CHECKED else []


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return ["/O2", *(["/fsanitize=address"] if CHECKED else [])]
    # Fused multiply-add rounds differently, and would change the bot's moves between machines.
    flags = ["-ffp-contract=off", *(["-O1", "-g1", *SANITIZER] if CHECKED else ["-O3", "-g0"])]
    if sys.platform == "linux" and platform.machine() == "x86_64":
        flags.append("-mpopcnt")
    return flags


kernels = [
    Extension(
        ".".join(source.relative_to("src").with_suffix("").parts),
        [source.as_posix()],
        extra_compile_args=compiler_flags(),
        extra_link_args=[] if sys.platform == "win32" else SANITIZER,
    )
    for source in sorted(Path("src").glob("sapper/*/kernel/[!_]*.py"))
]

setup(
    ext_modules=cythonize(
        kernels,
        build_dir="build/checked" if CHECKED else "build/fast",
        include_path=["src"],
        # Workers that are not forked would run this file again.
        nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "initializedcheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
            "infer_types": True,
            "auto_pickle": False,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)

"""Has the Makefile build the extension and the tools, and puts them where setuptools wants them.

CC and CFLAGS apply as they do to `make`. PITH_BUILD names a build folder other than `build`.
"""

import functools
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

from setuptools import Command, Extension, setup
from setuptools.command.build_ext import build_ext

BUILD = Path(os.environ.get("PITH_BUILD", "build"))
TOOLS = sorted(Path("tools").glob("pith-*.c"))


@functools.cache
def make() -> Path:
    """Returns the folder with the binaries."""
    # The flags of a make around pip may name a pipe that pip has closed.
    environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    variables = f"BUILD={BUILD}", f"PYTHON_INCLUDE={sysconfig.get_path('include')}"
    jobs = f"-j{len(os.sched_getaffinity(0))}"
    subprocess.run(["make", jobs, *variables, "wheel-parts"], env=environment, check=True)
    return BUILD / "wheel"


class BuildExtension(build_ext):
    def build_extension(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(make() / "_pith.abi3.so", target)


class BuildTools(Command):
    """Takes the place of build_scripts, so that the tools are installed with no wrapper."""

    def initialize_options(self) -> None:
        self.build_dir = self.executable = None

    def finalize_options(self) -> None:
        self.set_undefined_options("build", ("build_scripts", "build_dir"))

    def get_source_files(self) -> list[str]:
        return [str(tool) for tool in TOOLS]

    def run(self) -> None:
        folder = Path(str(self.build_dir))
        folder.mkdir(parents=True, exist_ok=True)
        for tool in TOOLS:
            shutil.copy(make() / tool.stem, folder)


setup(
    version=re.findall(r'#define PITH_VERSION "(.*)"', Path("api/pith.h").read_text())[0],
    ext_modules=[Extension("pith._pith", [], py_limited_api=True)],
    scripts=[str(tool) for tool in TOOLS],
    cmdclass={"build_ext": BuildExtension, "build_scripts": BuildTools},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)

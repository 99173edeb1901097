"""Runs the RUN lines of the tests here: lit -sv lit [-Dbuild=DIR] [-Dcheck-passes]."""

import glob
import os
import re
import shutil
from typing import Any

import lit.formats

# lit defines these two before it runs this file.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]


def llvm_tools_folder() -> str:
    """Debian keeps each version of FileCheck and its siblings in a folder of its own."""
    installed = glob.glob("/usr/lib/llvm-*/bin/FileCheck")
    installed.sort(key=lambda path: [int(number) for number in re.findall(r"\d+", path)])
    filecheck = shutil.which("FileCheck") or (installed[-1] if installed else "")
    if not filecheck:
        lit_config.fatal("LLVM's FileCheck is missing: run 'make setup'")
    return os.path.dirname(os.path.realpath(filecheck))


tests = os.path.dirname(os.path.abspath(__file__))
root = os.path.dirname(tests)
build = os.path.abspath(lit_config.params.get("build", os.path.join(root, "build")))

config.name = "pith"
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_format = lit.formats.ShTest(execute_external=True)
config.test_source_root = tests
config.test_exec_root = os.path.join(build, "lit")
config.substitutions += [("%{root}", root), ("%{build}", build)]
config.environment["PATH"] = os.pathsep.join([build, llvm_tools_folder(), os.environ["PATH"]])

# Lowered programs run under MLIR's own runner, where that is installed.
runner = shutil.which("mlir-runner-22")
if runner:
    libraries = os.path.join(os.path.dirname(os.path.realpath(runner)), os.pardir, "lib")
    runtime = ",".join(f"{libraries}/libmlir_{name}runner_utils.so" for name in ("", "c_"))
    config.available_features.add("mlir-runner")
    command = f"{runner} --entry-point-result=void --shared-libs={runtime}"
    config.substitutions += [("%{mlir-runner}", command)]

if shutil.which("mlir-opt-22"):
    config.available_features.add("mlir-opt")

# pith-import is also tried on MLIR's own .td files, if those and their llvm-tblgen are there.
includes = "/usr/lib/llvm-22/include"
if os.path.exists(f"{includes}/mlir/IR/OpBase.td") and shutil.which("llvm-tblgen-22"):
    config.available_features.add("mlir-includes")
    config.substitutions += [("%{mlir-includes}", includes)]

# -Dcheck-passes runs what each pass changes. A test of rules that are wrong on purpose opts out.
if "check-passes" in lit_config.params:
    config.available_features.add("check-passes")
    config.substitutions += [(r"(?<![\w/-])pith-opt(?= )", "pith-opt --check-passes")]

# A sanitizer's usual exit status is 1, which `not` would take for a reported error.
for variable in ("ASAN_OPTIONS", "UBSAN_OPTIONS"):
    config.environment[variable] = "abort_on_error=1:" + os.environ.get(variable, "")

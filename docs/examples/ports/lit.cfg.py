"""Runs the .mlir tests in this folder, with the tool in build/ and FileCheck on PATH."""

import os
from typing import Any

import lit.formats

config: Any = globals()["config"]  # lit defines it
config.name = "ports"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
here = os.path.dirname(__file__)
config.substitutions.append(("%ports", f"'{here}/build/ports' --dialect='{here}/my.dialect'"))

"""Runs the .mlir tests in this folder, with my-opt built here and FileCheck on PATH."""

import os
from typing import Any

import lit.formats

config: Any = globals()["config"]  # lit defines it
config.name = "my-opt"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
config.environment["PATH"] = os.pathsep.join([os.path.dirname(__file__), os.environ["PATH"]])

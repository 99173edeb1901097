"""Read, check, rewrite, run and print MLIR.

>>> module = pith.parse(text)
>>> module.run("builtin.module(canonicalize)")
>>> [op.name for op in module.walk()]
"""

from ._pith import Attr, Block, Context, HandleError, Module, Op, Region, Value, Walk, __version__, parse
from ._records import (
    DYNAMIC,
    Checks,
    Diagnostic,
    DiagnosticWarning,
    Effects,
    Error,
    Kind,
    Parts,
    Position,
    Use,
)

__all__ = [
    "DYNAMIC",
    "Attr",
    "Block",
    "Checks",
    "Context",
    "Diagnostic",
    "DiagnosticWarning",
    "Effects",
    "Error",
    "HandleError",
    "Kind",
    "Module",
    "Op",
    "Parts",
    "Position",
    "Region",
    "Use",
    "Value",
    "Walk",
    "__version__",
    "parse",
]

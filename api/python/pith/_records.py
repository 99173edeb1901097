"""The plain records, enums and exceptions that the extension hands out."""

import enum
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ._pith import Attr, Op

DYNAMIC = -(2**63)
"""A size, stride or offset that is written as `?`."""


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Diagnostic(NamedTuple):
    """One message. A note follows the diagnostic that it belongs to."""

    severity: Literal["note", "remark", "warning", "error"]
    message: str
    position: Position | None

    def __str__(self) -> str:
        text = f"{self.severity}: {self.message}"
        return f"{self.position}: {text}" if self.position else text


class Diagnosed(Exception):
    """An exception that holds diagnostics, and shows them as a compiler does."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Error(Diagnosed):
    """A call has failed. `diagnostics` has all that it reported."""

    __module__ = "pith"


class DiagnosticWarning(Diagnosed, UserWarning):
    """A warning or a remark. `diagnostics` has it and its notes."""

    __module__ = "pith"


class Checks(NamedTuple):
    """What Module.run_checked found. A function counts once for each pass that changed it."""

    checked: int
    unchecked: int
    summary: str


class Use(NamedTuple):
    """An op that uses a value, and which of its operands that is."""

    op: Op
    operand: int


class Effects(enum.Flag):
    """What running an op may do."""

    READ = 1
    WRITE = 2
    ALLOCATE = 4
    FREE = 8
    MORE = 16  # it declares no effects, and may do anything
    FAIL = 32  # it is not safe to run where the program would not run it


class Kind(enum.IntEnum):
    """The kinds of types, attributes, locations and affine expressions, as in pith.h."""

    TYPE_INTEGER = enum.auto()
    TYPE_INDEX = enum.auto()
    TYPE_FLOAT = enum.auto()
    TYPE_COMPLEX = enum.auto()
    TYPE_TUPLE = enum.auto()
    TYPE_FUNCTION = enum.auto()
    TYPE_TENSOR = enum.auto()
    TYPE_MEMREF = enum.auto()
    TYPE_VECTOR = enum.auto()
    TYPE_OTHER = enum.auto()
    ATTR_UNIT = enum.auto()
    ATTR_INTEGER = enum.auto()
    ATTR_FLOAT = enum.auto()
    ATTR_STRING = enum.auto()
    ATTR_SYMBOL = enum.auto()
    ATTR_ARRAY = enum.auto()
    ATTR_DICTIONARY = enum.auto()
    ATTR_DENSE = enum.auto()
    ATTR_OTHER = enum.auto()
    TYPE_NONE = enum.auto()
    TYPE_DECLARED = enum.auto()
    TYPE_OPAQUE = enum.auto()
    ATTR_DECLARED = enum.auto()
    ATTR_OPAQUE = enum.auto()
    ATTR_DENSE_ARRAY = enum.auto()
    ATTR_DENSE_STRINGS = enum.auto()
    ATTR_DENSE_RESOURCE = enum.auto()
    ATTR_SPARSE = enum.auto()
    ATTR_STRIDED = enum.auto()
    ATTR_AFFINE_MAP = enum.auto()
    ATTR_INTEGER_SET = enum.auto()
    ATTR_DISTINCT = enum.auto()
    LOC_UNKNOWN = enum.auto()
    LOC_FILE = enum.auto()
    LOC_NAME = enum.auto()
    LOC_CALL_SITE = enum.auto()
    LOC_FUSED = enum.auto()
    AFFINE_ADD = enum.auto()
    AFFINE_MUL = enum.auto()
    AFFINE_MOD = enum.auto()
    AFFINE_FLOOR_DIV = enum.auto()
    AFFINE_CEIL_DIV = enum.auto()
    AFFINE_CONSTANT = enum.auto()
    AFFINE_DIM = enum.auto()
    AFFINE_SYMBOL = enum.auto()


class Parts(NamedTuple):
    """What an Attr is made of. Which fields count depends on the kind."""

    kind: Kind
    name: str | None
    numbers: tuple[int, ...]
    items: tuple[Attr | None, ...]
    sizes: tuple[int, ...] | None  # None if it is unranked
    data: bytes

"""What the extension calls by name, because it is shorter and safer in Python."""

import operator
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Final

from ._calls import datum_of, flattened, unflattened
from ._pith import Attr, Block, HandleError, Module, Op, Region, Value
from ._records import Checks, Diagnostic, DiagnosticWarning, Effects, Error, Kind, Parts, Position, Use
from ._values import attr_of, value_of

# These are passed on to the extension as they are.
__all__ = ["Checks", "Effects", "Position", "attr_of", "value_of"]

SEVERITIES: Final = "note", "remark", "warning", "error"
BOOL, INT, STRING, LIST = range(4)  # pith_option_kind

# Diagnostics


def diagnostics_in(fields: list[Any]) -> list[Diagnostic]:
    rows = (fields[start : start + 5] for start in range(0, len(fields), 5))
    return [
        Diagnostic(SEVERITIES[severity], message, None if file is None else Position(file, line, column))
        for severity, message, file, line, column in rows
    ]


def fail(fields: list[Any]) -> None:
    raise Error(diagnostics_in(fields) or [Diagnostic("error", "the call has no result", None)])


def warn(fields: list[Any]) -> None:
    """There are errors here only after a pass has raised, and its exception stands for them."""
    groups: list[list[Diagnostic]] = []
    for diagnostic in diagnostics_in(fields):
        if diagnostic.severity != "note" or not groups:
            groups.append([])
        groups[-1].append(diagnostic)
    for group in groups:
        if group[0].severity in ("warning", "remark"):
            warnings.warn(DiagnosticWarning(group), stacklevel=2)


# Records

kind = {int(member): member for member in Kind}.__getitem__


def parts(number: int, fields: list[Any]) -> Parts:
    name, numbers, items, sizes, data = fields
    return Parts(
        kind(number), name, tuple(numbers), tuple(items), None if sizes is None else tuple(sizes), data
    )


def uses(fields: list[Any]) -> tuple[Use, ...]:
    return tuple(map(Use, fields[::2], fields[1::2]))


def merged_attributes(properties: Attr | None, attributes: Attr | None) -> Mapping[str, Attr]:
    dictionaries = [attr for attr in (attributes, properties) if attr and attr.kind == Kind.ATTR_DICTIONARY]
    items = [item for attr in dictionaries for item in attr.parts.items if item]
    return MappingProxyType({key.value: item for key, item in zip(items[::2], items[1::2], strict=True)})


def describe(handle: Op | Region | Block | Value) -> str:
    noun = f"pith.{type(handle).__name__}"
    try:
        return f"<{noun} {whereabouts(handle)}>"
    except HandleError as error:
        return f"<{noun}: {error}>"


def whereabouts(handle: Op | Region | Block | Value) -> str:
    if isinstance(handle, Op):
        return f"{handle.name} at {handle.position}" if handle.position else handle.name
    if isinstance(handle, Value):
        owner = whereabouts(handle.op) if handle.op else f"a block {whereabouts(handle.block)}"
        return f"#{handle.index} of {owner}: {handle.type}"
    return f"in {whereabouts(handle.op if isinstance(handle, Region) else handle.parent)}"


# Passes


def describe_options(defaults: Mapping[str, Any] | None) -> tuple[tuple[bytes, int, bytes], ...]:
    described = [(name, *option_default(value)) for name, value in (defaults or {}).items()]
    return tuple((str.encode(name), option_kind, text.encode()) for name, option_kind, text in described)


def option_default(value: Any) -> tuple[int, str]:
    if isinstance(value, bool):
        return BOOL, str(value).lower()
    if isinstance(value, str):
        return STRING, value
    if isinstance(value, list | tuple):
        return LIST, ",".join("{" + item + "}" for item in value)
    return INT, str(operator.index(value))


def run_pass(
    function: Callable[..., object],
    module: Module,
    options: Sequence[tuple[bytes, int, bytes]],
    values: list[Attr],
) -> None:
    keywords = {
        name.decode().replace("-", "_"): bool(attr.value) if option_kind == BOOL else attr.value
        for (name, option_kind, _), attr in zip(options, values, strict=True)
    }
    function(module, **keywords)


# Running a function. If it is absent or gets too many arguments, the library says so.


def input_types(module: Module, name: str) -> Sequence[Attr | None]:
    root = module.root
    is_root = "sym_name" in root and root["sym_name"].value == name and not root.has_trait("SymbolTable")
    function = root if is_root else root.lookup(name)
    if not function:
        return ()
    type_ = function.attributes.get("function_type")
    if type_ and type_.kind == Kind.TYPE_FUNCTION:
        _, _, (inputs, *_), types, _, _ = type_.parts
        return types[:inputs]
    entries = [region.blocks[0] for region in function.regions if region.blocks]
    return [argument.type for argument in entries[0].arguments] if entries else ()


def call_arguments(module: Module, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    name, *values = arguments
    types = dict(enumerate(input_types(module, name)))
    data = []
    for index, value in enumerate(values):
        try:
            data.append(datum_of(module.context, value, types.get(index)))
        except (TypeError, ValueError, OverflowError) as error:
            error.add_note(f"in argument #{index} of @{name}")
            raise
    return flattened(data)


def call_results(flat: list[Any]) -> Any:
    values = unflattened(flat)
    return values[0] if len(values) == 1 else values or None


def show(output: bytes) -> None:
    print(output.decode(errors="replace"), end="", file=sys.stdout)

"""The arguments and results of a function, as call.c takes and gives them.

Numbers and arrays go as bytes, because the context would keep a constant for as long as it lives.
"""

import numbers
import struct
from collections.abc import Sequence
from typing import Any

from . import _arrays
from ._pith import Attr, Context
from ._records import Kind
from ._values import attr_of, integer_bytes, integer_value

FLOATS = {"f16": "<e", "f32": "<f", "f64": "<d", "complex<f32>": "<2f", "complex<f64>": "<2d"}
WIDEST = 128  # the interpreter computes with all integers up to this width
SHAPED = Kind.TYPE_TENSOR, Kind.TYPE_MEMREF, Kind.TYPE_VECTOR

# A type and bytes, a constant and None, or None and the items of a tuple.
Datum = tuple[Attr | None, Any]


def number_bytes(value: Any, type_: Attr) -> bytes | None:
    """None if only the library can convert it, or say what is wrong."""
    if type_.kind in (Kind.TYPE_INTEGER, Kind.TYPE_INDEX):
        return integer_bytes(value, type_) if type_.width <= WIDEST else None
    try:
        return struct.pack(FLOATS[str(type_)], *((value.real, value.imag) if type_.element else (value,)))
    except (KeyError, AttributeError, OverflowError, struct.error):
        return None


def array_datum(value: Any, element: Attr, type_: Attr) -> Datum:
    """Integers are copied: they may be indices, which another thread must not change once checked."""
    shaped, data = _arrays.elements_of(value, element, type_)
    is_integer = element.kind in (Kind.TYPE_INTEGER, Kind.TYPE_INDEX)
    return shaped, bytes(data) if is_integer and isinstance(data, memoryview) else data


def datum_of(context: Context, value: Any, type_: Attr | None) -> Datum:
    """An attribute passes as it is, since it may stand for a value of another type."""
    if isinstance(value, Attr):
        return value, None
    if type_ is None or isinstance(value, str):
        return attr_of(context, value, type_), None
    kind = type_.kind
    if kind == Kind.TYPE_TUPLE:
        return None, [datum_of(context, *pair) for pair in zip(value, type_.parts.items, strict=True)]
    element = type_.element if kind in SHAPED else None
    if element and not isinstance(value, numbers.Number):
        return array_datum(value, element, type_)
    if (data := number_bytes(value, element or type_)) is None:
        return attr_of(context, value, type_), None
    return _arrays.constant_type(type_) if element else type_, data


def flattened(arguments: list[Datum]) -> tuple[Any, ...]:
    queue: list[Datum] = [(None, arguments)]
    flat: list[Any] = []
    for head, rest in queue:
        if head is None:
            queue.extend(rest)
        flat += (len(rest), None) if head is None else (head, rest)
    return tuple(flat)


def number_of(data: bytearray, type_: Attr) -> Any:
    if type_.kind in (Kind.TYPE_INTEGER, Kind.TYPE_INDEX):
        return integer_value(data, type_)
    if part := type_.element:
        half = len(data) // 2
        return complex(number_of(data[:half], part), number_of(data[half:], part))
    if code := FLOATS.get(str(type_)):
        return struct.unpack(code, data)[0]
    return type_.context.make(Kind.ATTR_FLOAT, items=[type_], data=data).value


def result_of(head: Attr, data: bytearray | None) -> Any:
    if data is None:
        return head.value
    element = head.element if head.kind in SHAPED else None
    return _arrays.result_array(data, head, element) if element else number_of(data, head)


def unflattened(flat: Sequence[Any]) -> Any:
    """From the last value to the first, so that the items of each tuple are there before it."""
    values = list(flat[::2])
    end = len(values)
    for index in reversed(range(end)):
        head = values[index]
        if isinstance(head, int):
            values[index] = tuple(values[end - head : end])
            end -= head
        else:
            values[index] = result_of(head, flat[2 * index + 1])
    return values[0]

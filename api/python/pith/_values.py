"""Between plain Python values and attributes."""

import numbers
import operator
from collections.abc import Mapping
from typing import Any

from . import _arrays
from ._pith import Attr, Context, _float
from ._records import Kind

SIGNED, UNSIGNED = 1, 2  # the second number in the parts of an integer type


def attr_of(context: Context, value: Any, type_: Attr | None = None) -> Attr:
    """The attribute for a value. Without a type, an int is an i64 and a float an f64."""
    if isinstance(value, Attr):
        if type_ is not None and value.type != type_:
            raise TypeError(f"{value} does not have the type {type_}")
        return value
    if type_ is not None:
        return typed_attr(value, type_)
    if isinstance(value, str | bytes):
        return context.make(Kind.ATTR_STRING, data=value)
    if isinstance(value, list | tuple):
        return context.make(Kind.ATTR_ARRAY, items=[attr_of(context, item) for item in value])
    if isinstance(value, Mapping):
        items = [attr_of(context, item) for pair in value.items() for item in pair]
        return context.make(Kind.ATTR_DICTIONARY, items=items)
    for plain, name in (bool, "i1"), (int, "i64"), (float, "f64"):
        if isinstance(value, plain):
            return typed_attr(value, context.parse_attr(name))
    element = _arrays.element_of(context, value)
    # NumPy's scalars have a buffer, as arrays of rank 0 do, but no length.
    return typed_attr(value, element) if not hasattr(value, "__len__") else _arrays.dense_of(value, element)


def typed_attr(value: Any, type_: Attr) -> Attr:
    context, kind = type_.context, type_.kind
    if kind in (Kind.TYPE_INTEGER, Kind.TYPE_INDEX):
        return context.make(Kind.ATTR_INTEGER, items=[type_], data=integer_bytes(value, type_))
    if kind == Kind.TYPE_FLOAT:
        return _float(type_, value)
    if kind == Kind.TYPE_COMPLEX and isinstance(value, numbers.Complex):
        value = value.real, value.imag
    if kind in (Kind.TYPE_COMPLEX, Kind.TYPE_TUPLE):
        types = type_.parts.items * (2 if kind == Kind.TYPE_COMPLEX else 1)
        items = [argument_of(context, *pair) for pair in zip(value, types, strict=True)]
        return context.make(Kind.ATTR_ARRAY, items=items)
    if isinstance(value, str):
        return context.make(Kind.ATTR_STRING, items=[type_], data=value)
    if (element := type_.element) is None:
        raise TypeError(f"{type(value).__name__} cannot be a constant of type {type_}")
    if isinstance(value, numbers.Number):
        scalar = typed_attr(value, element).parts
        data = scalar.data or b"".join(part.parts.data for part in scalar.items if part)
        return context.make(Kind.ATTR_DENSE, items=[_arrays.constant_type(type_)], data=data)
    return _arrays.dense_of(value, element, type_)


def integer_bytes(value: Any, type_: Attr) -> bytes:
    """As in text, a signless type takes both signed and unsigned values."""
    is_numpy_bool = getattr(value, "dtype", None) == "bool" and not value.shape
    number = int(value) if is_numpy_bool else operator.index(value)
    width, sign = type_.width, type_.parts.numbers[1]
    half = (1 << width) // 2
    if not (0 if sign == UNSIGNED else -half) <= number < (half if sign == SIGNED else 1 << width):
        raise OverflowError(f"the number does not fit in {type_}")
    return (number % (1 << width)).to_bytes((width + 7) // 8, "little")


def argument_of(context: Context, value: Any, type_: Attr | None) -> Attr:
    """An attribute passes as it is, since it may stand for a value of another type."""
    return value if isinstance(value, Attr) else attr_of(context, value, type_)


def value_of(attr: Attr) -> Any:
    """The reverse of attr_of. What has no plain form stays an attribute.

    It does not recurse through Attr.value, which would take C stack for each level.
    """
    kind, _, _, parts, _, data = attr.parts
    items = [item for item in parts if item is not None]
    if kind == Kind.ATTR_INTEGER:
        return integer_value(data, items[0])
    if kind == Kind.ATTR_FLOAT:
        return attr.value
    if kind == Kind.ATTR_STRING:
        return data.decode(errors="surrogateescape")
    if kind == Kind.ATTR_SYMBOL and len(items) == 1:
        return items[0].value
    if kind == Kind.ATTR_ARRAY:
        return [value_of(item) for item in items]
    if kind == Kind.ATTR_DICTIONARY:
        return {key.value: value_of(item) for key, item in zip(items[::2], items[1::2], strict=True)}
    if kind == Kind.ATTR_DENSE_ARRAY:
        return list_of(data, items[0])
    if kind == Kind.ATTR_DENSE or (kind == Kind.ATTR_DENSE_RESOURCE and data):
        array = _arrays.array_of(data, items[0])
        return attr if array is None else array
    return attr


def integer_value(data: bytes | bytearray, type_: Attr) -> int:
    number, width, sign = int.from_bytes(data, "little"), type_.width, type_.parts.numbers[1]
    if width == 1 and not sign:
        return bool(number)
    is_negative = sign != UNSIGNED and width and number >> (width - 1)
    return number - (1 << width) if is_negative else number


def list_of(data: bytes, element: Attr) -> list[Any]:
    size = max((element.width + 7) // 8, 1)
    pieces = [data[start : start + size] for start in range(0, len(data), size)]
    if element.kind == Kind.TYPE_FLOAT:
        return [element.context.make(Kind.ATTR_FLOAT, items=[element], data=bits).value for bits in pieces]
    return [integer_value(bits, element) for bits in pieces]

"""Between buffers, such as NumPy's arrays, and dense constants.

A format here is one of the buffer protocol, without its byte order. The data of a constant is in
row-major order and little-endian.
"""

import math
import sys
from typing import Any

from ._pith import Attr, Context
from ._records import DYNAMIC, Kind

Bytes = bytes | bytearray | memoryview

SIGNED = {8: "b", 16: "h", 32: "i", 64: "q"}
FORMATS = {
    **{"i1": "?", "index": "q", "f16": "e", "f32": "f", "f64": "d"},
    **{"complex<f32>": "Zf", "complex<f64>": "Zd"},
    **{f"{prefix}{width}": code for width, code in SIGNED.items() for prefix in ("i", "si")},
    **{f"ui{width}": code.upper() for width, code in SIGNED.items()},
}
ELEMENTS = {code: name for name, code in FORMATS.items() if not name.startswith(("si", "index"))}


def view_of(value: Any) -> memoryview:
    try:
        return memoryview(value)
    except TypeError:
        raise TypeError(f"expected a constant or an array, not {type(value).__name__}") from None
    except (ValueError, BufferError) as error:
        raise TypeError(f"{error}; pass the bits of such elements as unsigned integers") from None


def format_of(view: memoryview) -> str:
    """The size of a C long depends on the machine and on the prefix, so it gets another letter."""
    code = view.format.lstrip("@=<>!")
    if code in ("l", "n"):
        return SIGNED[8 * view.itemsize]
    return SIGNED[8 * view.itemsize].upper() if code in ("L", "N") else code


def element_of(context: Context, value: Any) -> Attr:
    code = format_of(view_of(value))
    if code not in ELEMENTS:
        raise TypeError(f"no element type has the buffer format {code!r}")
    return context.parse_attr(ELEMENTS[code])


def element_size(element: Attr) -> int:
    return 2 * element_size(element.element) if element.element else (element.width + 7) // 8


def suits(view: memoryview, element: Attr) -> bool:
    """Nothing is converted. Unsigned integers are the bits of a signless type, or of one with no format."""
    code, name = format_of(view), str(element)
    takes_bits = name not in FORMATS or (name.startswith("i") and name != "i1")
    are_bits = code in ("B", "H", "I", "Q") and view.itemsize == element_size(element)
    return code == FORMATS.get(name) or (takes_bits and are_bits)


def little_endian(view: memoryview) -> Bytes:
    """The view itself if it is in the right order already."""
    order = view.format[0]
    if order == "<" or (order not in ">!" and sys.byteorder == "little"):
        return view if view.c_contiguous else view.tobytes()
    data = view.tobytes()
    size = view.itemsize // 2 if "Z" in view.format else view.itemsize
    swapped = bytearray(len(data))
    for i in range(size):
        swapped[i::size] = data[size - 1 - i :: size]
    return swapped


def constant_type(type_: Attr, shape: tuple[int, ...] | None = None) -> Attr:
    """The type of the constant that stands for a value of that type, with the sizes of an array."""
    if shape is not None and type_.shape is not None and not fits(shape, type_.shape):
        raise ValueError(f"an array of shape {shape} does not fit {type_}")
    if type_.kind == Kind.TYPE_VECTOR:
        return type_
    items = type_.parts.items if type_.kind == Kind.TYPE_TENSOR else [type_.element]
    return type_.context.make(Kind.TYPE_TENSOR, items=items, sizes=type_.shape if shape is None else shape)


def fits(shape: tuple[int, ...], sizes: tuple[int, ...]) -> bool:
    return len(shape) == len(sizes) and all(b in (a, DYNAMIC) for a, b in zip(shape, sizes, strict=True))


def elements_of(value: Any, element: Attr, type_: Attr | None = None) -> tuple[Attr, Bytes]:
    """The type and the data of the constant for an array."""
    context, view = element.context, view_of(value)
    if not suits(view, element):
        given = ELEMENTS.get(format_of(view), f"the format {view.format!r}")
        raise TypeError(f"an array of {given} does not fit {type_}")
    unranked = type_ or context.make(Kind.TYPE_TENSOR, items=[element], sizes=None)
    data = little_endian(view)
    if format_of(view) == "?":
        data = bytes(data).translate(b"\0" + b"\1" * 255)
    return constant_type(unranked, view.shape or ()), data


def dense_of(value: Any, element: Attr, type_: Attr | None = None) -> Attr:
    shaped, data = elements_of(value, element, type_)
    return element.context.make(Kind.ATTR_DENSE, items=[shaped], data=data)


def array_of(data: bytes, type_: Attr) -> Any:
    """The elements of a constant as an array, or None if no array can hold them."""
    code, shape = FORMATS.get(str(type_.element)), type_.shape
    if code is None or shape is None or type_.element is None:
        return None
    elements = bytearray(data)
    if len(data) == element_size(type_.element):
        elements *= math.prod(shape)
    return array_around(elements, code, shape)


def result_array(elements: bytearray, type_: Attr, element: Attr) -> Any:
    """Elements that have no format come as their bits, since a constant would stay in the context."""
    code = FORMATS.get(str(element)) or SIGNED.get(8 * element_size(element), "").upper()
    array = array_around(elements, code, type_.shape or ()) if code else None
    return type_.context.make(Kind.ATTR_DENSE, items=[type_], data=elements) if array is None else array


def array_around(elements: bytearray, code: str, shape: tuple[int, ...]) -> Any:
    """A NumPy array or, if that is not installed, a memoryview. None if neither can hold the elements."""
    try:
        import numpy
    except ImportError:
        can_cast = code not in ("e", "Zf", "Zd") and all(shape) and sys.byteorder == "little"
        return memoryview(elements).cast(code, shape) if can_cast else None
    return numpy.frombuffer(elements, "<" + {"Zf": "c8", "Zd": "c16"}.get(code, code)).reshape(shape)

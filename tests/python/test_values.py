"""Attributes, plain values, arrays, and running functions on them."""

import array
import contextlib
import ctypes
import io
import unittest

import numpy as np
import pith
from common import IS_SANITIZED, Case
from pith import Kind

SAMPLES = {
    Kind.TYPE_INTEGER: "ui7",
    Kind.TYPE_INDEX: "index",
    Kind.TYPE_FLOAT: "bf16",
    Kind.TYPE_COMPLEX: "complex<f32>",
    Kind.TYPE_TUPLE: "tuple<i1, f32>",
    Kind.TYPE_FUNCTION: "(i1) -> f32",
    Kind.TYPE_TENSOR: "tensor<*xf32>",
    Kind.TYPE_MEMREF: "memref<?x2xf32, 1>",
    Kind.TYPE_VECTOR: "vector<[2]x3xi8>",
    Kind.ATTR_UNIT: "unit",
    Kind.ATTR_INTEGER: "-1 : i100",
    Kind.ATTR_FLOAT: "1.5 : f16",
    Kind.ATTR_STRING: '"a"',
    Kind.ATTR_SYMBOL: "@a::@b",
    Kind.ATTR_ARRAY: "[1, i1]",
    Kind.ATTR_DICTIONARY: "{a = 1}",
    Kind.ATTR_DENSE: "dense<[1, 2]> : tensor<2xi8>",
    Kind.TYPE_NONE: "none",
    Kind.TYPE_DECLARED: "!llvm.ptr<1>",
    Kind.TYPE_OPAQUE: "!my.type<1>",
    Kind.ATTR_DECLARED: "#arith.fastmath<fast>",
    Kind.ATTR_OPAQUE: "#my.attr<1>",
    Kind.ATTR_DENSE_ARRAY: "array<i32: 1, 2>",
    Kind.ATTR_SPARSE: "sparse<[[0]], [1]> : tensor<2xi8>",
    Kind.ATTR_STRIDED: "strided<[?, 1], offset: 2>",
    Kind.ATTR_AFFINE_MAP: "affine_map<(d0)[s0] -> (d0 + s0)>",
    Kind.ATTR_INTEGER_SET: "affine_set<(d0) : (d0 == 0)>",
    Kind.LOC_UNKNOWN: "loc(unknown)",
    Kind.LOC_FILE: 'loc("a":1:2 to 3:4)',
    Kind.LOC_NAME: 'loc("a")',
    Kind.LOC_CALL_SITE: 'loc(callsite("a" at "b"))',
    Kind.LOC_FUSED: 'loc(fused["a", "b"])',
}


def identity(type_):
    module = pith.parse(f"func.func @id(%x: {type_}) -> ({type_}) {{ return %x : {type_} }}")
    return lambda value: module.call("id", value)


class Attributes(Case):
    def test_parts_make_the_same_attribute(self):
        context = pith.Context(allow_unregistered_dialects=True)
        for kind, text in SAMPLES.items():
            with self.subTest(text):
                attr = context.parse_attr(text)
                self.assertEqual((attr.kind, context.make(*attr.parts)), (kind, attr))

    def test_the_last_kind(self):
        symbol = self.context.make(max(Kind), numbers=[0])
        made = self.context.make(Kind.ATTR_AFFINE_MAP, numbers=[0, 1], items=[symbol])
        self.assertEqual(str(made), "affine_map<()[s0] -> (s0)>")

    def test_wrong_parts(self):
        for kind in -1, 0, 1000, Kind.TYPE_TENSOR, Kind.LOC_FILE:
            self.assertRaises(pith.Error, self.context.make, kind)
        self.assertRaises(pith.Error, self.context.make, Kind.ATTR_ARRAY, items=[None])
        self.assertRaises(ValueError, self.context.make, Kind.LOC_FILE, "a", [1] * 5)
        self.assertRaises(OverflowError, self.context.make, Kind.ATTR_STRIDED, sizes=[1 << 63])

    def test_short_ways(self):
        type_ = self.context.parse_attr("tensor<?x2xf16>")
        self.assertEqual((type_.shape, type_.element.width, type_.type), ((pith.DYNAMIC, 2), 16, None))
        self.assertEqual([self.context.parse_attr(text).shape for text in ("tensor<i1>", "i1")], [(), None])
        self.assertEqual(type_.value, type_)

    def test_plain_values_come_back(self):
        for value in True, -5, 0.1, "é", [], [1, [2.0, "a"]], {"a": {"b": False}}:
            self.assertEqual(repr(self.context.attr(value).value), repr(value))
        self.assertEqual(self.context.parse_attr("array<f32: 0.5, 2.0>").value, [0.5, 2])

    def test_integers_must_fit(self):
        fitting = [(255, "i8", -1), (-128, "si8", -128), (255, "ui8", 255), (-(3**60), "i100", -(3**60))]
        for value, type_, back in fitting:
            self.assertEqual(self.context.attr(value, type_).value, back)
        for value, type_ in (256, "i8"), (-129, "i8"), (128, "si8"), (-1, "ui8"), (1 << 64, None):
            self.assertRaises(OverflowError, self.context.attr, value, type_)
        self.assertRaises(TypeError, self.context.attr, 1.5, "i8")

    def test_arrays_and_their_scalars_give_their_types(self):
        self.assertEqual(str(self.context.attr(np.array([1, 2], "u2"))), "dense<[1, 2]> : tensor<2xui16>")
        self.assertEqual(str(self.context.attr(np.array(1))), "dense<1> : tensor<i64>")
        self.assertEqual([str(self.context.attr(x)) for x in (np.int8(3), np.True_)], ["3 : i8", "true"])

    def test_a_list_that_holds_itself(self):
        cycle = []
        cycle.append(cycle)
        self.assertRaises(RecursionError, self.context.attr, cycle)


class Calls(Case):
    def assert_same(self, got, wanted):
        self.assertEqual((got.dtype, got.shape), (wanted.dtype.newbyteorder("="), wanted.shape))
        np.testing.assert_array_equal(got, wanted)

    def test_scalars(self):
        cases = {"i1": True, "index": -1, "f32": 0.5, "bf16": 2.0, "i128": 1 << 100, "complex<f32>": 1 + 2j}
        for type_, value in {**cases, "tuple<i32, tuple<f32, f32>>": (1, (2.0, 3.0))}.items():
            self.assertEqual(repr(identity(type_)(value)), repr(value))
        self.assertEqual(self.module.call("f", np.int32(1), np.True_), 2)

    def test_elements_in_both_byte_orders(self):
        elements = {
            "i1": "?",
            "i8": "i1",
            "ui16": "u2",
            "si32": "i4",
            "i64": "i8",
            "index": "q",
            "ui64": "u8",
        }
        elements |= {"f16": "f2", "f32": "f4", "f64": "f8", "complex<f32>": "c8", "complex<f64>": "c16"}
        for element, dtype in elements.items():
            for order in "<>":
                with self.subTest(order + dtype):
                    x = (np.arange(3) * (1 + 2j if dtype[0] == "c" else 1)).astype(order + dtype)
                    self.assert_same(identity(f"tensor<3x{element}>")(x), x)

    def test_layouts(self):
        x, call = np.arange(12, dtype="f4").reshape(3, 4), identity("tensor<?x?xf32>")
        unaligned = np.frombuffer(b"\0" + x.tobytes(), "f4", offset=1).reshape(3, 4)
        for view in x.T, x[::-1, ::2], np.broadcast_to(x[0], (5, 4)), x[:0], np.ones_like(x), unaligned:
            self.assert_same(call(view), view)

    def test_rank_zero_and_unranked(self):
        x = np.array(2.5, "f4")
        for value in x, x[()], 2.5:
            self.assert_same(identity("tensor<f32>")(value), x)
        self.assert_same(identity("tensor<*xf32>")(x.reshape(1, 1)), x.reshape(1, 1))

    def test_other_buffers_and_types(self):
        wanted = np.array([1, -1], "i4")
        for value in array.array("i", [1, -1]), (ctypes.c_int32 * 2)(1, -1), wanted.view("u4"):
            for type_ in "tensor<2xi32>", "memref<?xi32>", "vector<2xi32>":
                self.assert_same(identity(type_)(value), wanted)

    def test_any_byte_but_zero_is_true(self):
        self.assertEqual(identity("tensor<2xi1>")(np.array([2, 0], "u1").view("?")).tolist(), [True, False])

    def test_one_number_for_all_elements(self):
        self.assert_same(identity("tensor<2xcomplex<f32>>")(1j), np.array([1j, 1j], "c8"))
        self.assertRaises(pith.Error, identity("tensor<?xf32>"), 1.0)

    def test_elements_without_a_format_go_as_bits(self):
        bits = np.array([0x3F80, 0x4000], "u2")
        self.assert_same(identity("tensor<2xbf16>")(bits), bits)
        self.assert_same(identity("tensor<2xi4>")(np.array([0xFF, 1], "u1")), np.array([0xF, 1], "u1"))
        self.assertEqual(str(identity("tensor<2xi24>")(-1)), "dense<-1> : tensor<2xi24>")
        self.assertRaises(TypeError, identity("tensor<2xbf16>"), np.ones(2, "f2"))

    def test_nothing_is_converted(self):
        call = identity("tensor<2xf32>")
        self.assertRaisesRegex(TypeError, "an array of f64 does not fit tensor<2xf32>", call, np.ones(2))
        self.assertRaisesRegex(ValueError, r"shape \(3,\)", call, np.ones(3, "f4"))
        for value in [1.0, 2.0], None, np.ones(2, "u4"), np.ones(2, object), np.ones(2, "M8[s]"):
            self.assertRaises(TypeError, call, value)

    def test_result_outlives_the_context(self):
        result = identity("tensor<2xi8>")(np.array([1, 2], "i1"))
        result += 1
        self.assertEqual(result.tolist(), [2, 3])

    def test_nested_tuples_with_arrays(self):
        x = np.arange(2, dtype="f4")
        call = identity("tuple<tuple<tuple<>, i8>, tensor<2xf32>, tuple<tuple<f16>, complex<bf16>>>")
        value = ((), 1), x, ((0.5,), 1 - 2j)
        self.assertEqual(repr(call(value)), repr(value))

    def test_floats_round_to_their_type(self):
        self.assertEqual([identity("f16")(x) for x in (0.1, 1e6)], [float(np.float16(0.1)), np.inf])
        self.assertRaises(TypeError, identity("f32"), None)

    def test_an_argument_is_not_written_or_shared(self):
        module = pith.parse("""
            func.func @f(%m: memref<f32>, %t: tensor<f32>, %x: f32) -> (memref<f32>, tensor<f32>) {
              memref.store %x, %m[] : memref<f32>
              %0 = tensor.insert %x into %t[] : tensor<f32>
              return %m, %0 : memref<f32>, tensor<f32>
            }""")
        x = np.zeros((), "f4")
        self.assertEqual((module.call("f", x, x, 7), x), ((7, 7), 0))
        self.assertFalse(np.shares_memory(identity("tensor<f32>")(x), x))

    @unittest.skipIf(IS_SANITIZED, "the sanitizer holds on to freed memory")
    def test_memory_stays_flat(self):
        output = self.output_of("""
            import numpy as np
            def resident():
                return int(open("/proc/self/statm").read().split()[1]) * 4096
            def growth(type_, make, count):
                module = pith.parse(f"func.func @f(%x: {type_}) -> {type_} {{"
                                    f"%0 = arith.addf %x, %x : {type_} return %0 : {type_} }}")
                for i in range(count):
                    before = resident() if i <= 10 else before
                    module.call("f", make(i))
                return resident() - before
            ramp = np.arange(1 << 20, dtype="f4")
            print(growth("tensor<?xf32>", lambda i: ramp + i, 60) < 32 << 20)
            print(growth("tensor<?xbf16>", lambda i: ramp[: 1 << 16].astype("u2") + i, 100) < 4 << 20)
            print(growth("f64", float, 30000) < 1 << 20)
        """)
        self.assertEqual(output, "True\n" * 3)

    def test_several_results_and_none(self):
        module = pith.parse("""
            func.func @two(%x: i8) -> (i8, i8) { return %x, %x : i8, i8 }
            func.func @none() { return }""")
        self.assertEqual((module.call("two", 0), module.call("none")), ((0, 0), None))

    def test_function_after_a_nested_module(self):
        function = "func.func @f(%x: {0}) -> {0} {{ return %x : {0} }}"
        module = pith.parse(f"module {{ {function.format('f32')} }} {function.format('i8')}")
        self.assertEqual(module.call("f", 1), 1)

    def test_function_as_the_root(self):
        module = pith.parse(str(self.module.body.last), implicit_module=False)
        self.assertEqual(module.call("g", 1), 1)

    def test_wrong_calls(self):
        self.assertRaisesRegex(pith.Error, "no function 'h'", self.module.call, "h", 1)
        self.assertRaisesRegex(pith.Error, "takes 2 arguments", self.module.call, "f", 1)
        self.assertRaisesRegex(pith.Error, "takes 2 arguments", self.module.call, "f", 1, True, 3)
        self.assertRaises(TypeError, self.module.call)
        self.assertRaises(OverflowError, self.module.call, "g", 1, max_steps=-1)

    def test_output_comes_before_the_limit(self):
        module = pith.parse("func.func @f(%x: i32) { vector.print %x : i32 cf.br ^a ^a: cf.br ^a }")
        with contextlib.redirect_stdout(io.StringIO()) as output:
            self.assertRaisesRegex(pith.Error, "steps", module.call, "f", 7, max_steps=1000)
        self.assertEqual(output.getvalue(), "7\n")

    def test_without_numpy(self):
        output = self.output_of("""
            import sys
            print("numpy" in sys.modules)
            sys.modules["numpy"] = None
            context = pith.Context()
            print(context.parse_attr("dense<[[1, 2]]> : tensor<1x2xi32>").value.tolist())
            print(context.parse_attr("dense<1.0> : tensor<f16>").value.kind.name)
        """)
        self.assertEqual(output, "False\n[[1, 2]]\nATTR_DENSE\n")

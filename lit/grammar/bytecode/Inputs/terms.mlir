// Each builtin type and attribute, in an op that no tool knows.
"t.types"() {
  scalars = [i0, i1, si8, ui129, index, none, bf16, f16, f32, f64, f80, f128, f8E4M3FN, tf32],
  containers = [complex<f32>, tuple<>, tuple<i1, f32>, (i1) -> (f32, index), !t.opaque<"x">],
  tensors = [tensor<f32>, tensor<2x?xi8>, tensor<*xf32>, tensor<2xf32, "sparse">],
  memrefs = [memref<2xf32>, memref<?xf32, strided<[2], offset: ?>, 1>, memref<*xi8>, memref<*xi8, 2>],
  vectors = [vector<f32>, vector<2x[4]xi1>]
} : () -> ()
"t.attributes"() {
  numbers = [true, -1 : i8, 300 : i16, -5, 18446744073709551615 : ui64, -1 : i65, 7 : i200],
  floats = [-0.0 : f16, 1.5 : f32, 0x7FF8000000000001 : f64, 2.5 : f80, -2.5 : f128, 1.0 : f4E2M1FN],
  strings = ["", "a\00b", "typed" : i32],
  symbols = [@a, @a::@"b c"::@d],
  others = [unit, {a, b = []}, affine_map<(i)[n] -> (i + n)>, affine_set<(i) : (i >= 0)>, #t.opaque],
  arrays = [array<i1: true, false>, array<f32: 1.0>, array<i64>],
  dense = [dense<[1, 2]> : tensor<2xi16>, dense<0.5> : vector<3xbf16>, dense<> : tensor<0xi32>,
           dense<(1.0, 2.0)> : tensor<complex<f32>>],
  booleans = [dense<true> : tensor<9xi1>, dense<[true, false]> : tensor<2xi1>,
              dense<[true, false, false, false, false, false, false, false, true]> : tensor<9xi1>],
  dense_strings = [dense<"a"> : tensor<2x!t.s>, dense<["a", "b"]> : tensor<2x!t.s>],
  sparse = sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>,
  distinct = [distinct[0]<>, distinct[1]<7>, distinct[0]<>],
  resources = [dense_resource<blob> : tensor<2xi32>, dense_resource<absent> : tensor<2xi32>]
} : () -> ()
"t.locations"() : () -> () loc(fused<"why">[callsite("f"("a.py":1:2) at "b.py":3:4 to :9), "c.py":5:6 to 7:8])
"t.locations"() : () -> () loc(fused["d.py":1:1, "name"])
"t.locations"() : () -> () loc(unknown)

{-#
  dialect_resources: {builtin: {blob: "0x100000000100000002000000"}},
  external_resources: {tool: {flag: true, text: "a\22b", bytes: "0x0400000001020304"}}
#-}

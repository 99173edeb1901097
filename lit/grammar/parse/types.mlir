// Every builtin type, in spellings that differ from the printed one.
// RUN: pith-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

!pair = tuple<i1, f32>

// CHECK: -> (i0, si8, ui64, i16777215, index, none)
"t.op"() : () -> (i0, si8, ui064, i16777215, index, none)
// CHECK: -> (f16, bf16, tf32, f64, f80, f128, f8E5M2, f8E4M3B11FNUZ, f6E2M3FN, f4E2M1FN)
"t.op"() : () -> (f16, bf16, tf32, f64, f80, f128, f8E5M2, f8E4M3B11FNUZ, f6E2M3FN, f4E2M1FN)
// CHECK: -> (complex<f32>, tuple<>, tuple<tuple<i1, f32>, i8>, () -> (), (i1) -> ((i2) -> i3))
"t.op"() : () -> (complex < f32 >, tuple<>, tuple<!pair, i8>, () -> (), (i1) -> ((i2) -> (i3)))
// CHECK: -> (tensor<0x4xf32>, tensor<4x?xi1>, tensor<*xf32>, tensor<f32>, tensor<2xf32, "code">)
"t.op"() : () -> (tensor<0x4xf32>, tensor < 4 x // a comment
                  ? x i1>, tensor<* x f32>, tensor<f32>, tensor<2xf32, "code">)
// CHECK: -> (vector<f32>, vector<2x[4]xi8>)
"t.op"() : () -> (vector<f32>, vector<2 x [ 4 ] x i8>)
// CHECK: -> (memref<2xf32>, memref<*xf32, 1>, memref<?xf32, strided<[-1], offset: ?>, "s">)
"t.op"() : () -> (memref<2xf32, affine_map<(i) -> (i)>, 0>, memref<*xf32, 1>,
                  memref<?xf32, strided<[-1], offset: ?>, "s">)
// CHECK: -> (vector<2x!t.pointer>, memref<2x!t.pointer, #t.space>)
"t.op"() : () -> (vector<2x!t.pointer>, memref<2x!t.pointer, #t.space>)
// CHECK: -> (!t.plain, !t.body<(a) -> [b], {"}>"}>, !t<"quoted">, !t.short)
"t.op"() : () -> (!t.plain, !t.body<(a) -> [b], {"}>"}>, !t<"quoted">, !t<short>)

// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

"t.numbers"() {a = 1, b = [1, 2 : i32, 1.5, 0x7FF0000000000000 : f64, true, unit], c = array<i8: 1>} : () -> ()
"t.strings"() {"not bare" = "plain text, then \" \\ \0A \C3\A9 and \7F", typed = "x" : i8} : () -> ()
"t.symbols"() {a = @a::@"b c", b = #t.name<1>, c = #t<"text"> : i32, d = #t<a + b>} : () -> !t.x.y
"t.scalars"() : () -> (si8, ui16, index, bf16, none, complex<f32>, tuple<>)
"t.shaped"() : () -> (tensor<*xf32>, tensor<?x0xi1, 1>, vector<2x[4]xf32>, vector<f32>, memref<*xf32, 1>)
"t.layouts"() : () -> (memref<4xf32, strided<[?], offset: 2>, "gpu">, memref<f32, strided<[]>>)
"t.function"() : () -> ((i32) -> ((i1) -> ()))
"t.affine"() {map = affine_map<(i, j)[n] -> (j + i, 2 + i - j * 3, -(i + j), i - (j + n), i - j floordiv 2)>} : () -> ()
"t.affine"() {map = affine_map<(i)[n] -> (i - (i floordiv 4) * 4, i - (i floordiv n) * n, i * 2 + i * 3, n * i * 2)>} : () -> ()
"t.affine"() {map = affine_map<(i, j) -> ((i * 8 + j) floordiv 4, (i * 8) ceildiv 4, (i * 8 + j) mod 4, i mod 8 mod 2, i * 8 mod 4)>} : () -> ()
"t.affine"() {map = affine_map<() -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 2, 1 floordiv 0, 9223372036854775807 * 2)>} : () -> ()
"t.affine"() {map = affine_map<()[a, b] -> (a * 64 + b - (b floordiv 8) * 8)>} : () -> ()

// CHECK: module {
// CHECK-NEXT:   "t.numbers"() {a = 1 : i64, b = [1, 2 : i32, 1.500000e+00, 0x7FF0000000000000 : f64, true, unit], c = array<i8: 1>} : () -> ()
// CHECK-NEXT:   "t.strings"() {"not bare" = "plain text, then \22 \\ \0A \C3\A9 and \7F", typed = "x" : i8} : () -> ()
// CHECK-NEXT:   %0 = "t.symbols"() {a = @a::@"b c", b = #t.name<1>, c = #t<"text"> : i32, d = #t<a + b>} : () -> !t.x.y
// CHECK-NEXT:   %1:7 = "t.scalars"() : () -> (si8, ui16, index, bf16, none, complex<f32>, tuple<>)
// CHECK-NEXT:   %2:5 = "t.shaped"() : () -> (tensor<*xf32>, tensor<?x0xi1, 1 : i64>, vector<2x[4]xf32>, vector<f32>, memref<*xf32, 1>)
// CHECK-NEXT:   %3:2 = "t.layouts"() : () -> (memref<4xf32, strided<[?], offset: 2>, "gpu">, memref<f32, strided<[]>>)
// CHECK-NEXT:   %4 = "t.function"() : () -> ((i32) -> ((i1) -> ()))
// CHECK-NEXT:   "t.affine"() {map = affine_map<(d0, d1)[s0] -> (d0 + d1, d0 - d1 * 3 + 2, -(d0 + d1), d0 - (d1 + s0), d0 - d1 floordiv 2)>} : () -> ()
// CHECK-NEXT:   "t.affine"() {map = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0, d0 * 5, (d0 * s0) * 2)>} : () -> ()
// CHECK-NEXT:   "t.affine"() {map = affine_map<(d0, d1) -> (d0 * 2 + d1 floordiv 4, d0 * 2, d1 mod 4, d0 mod 2, 0)>} : () -> ()
// CHECK-NEXT:   "t.affine"() {map = affine_map<() -> (-4, -3, 1, 1 floordiv 0, 9223372036854775807 * 2)>} : () -> ()
// CHECK-NEXT:   "t.affine"() {map = affine_map<()[s0, s1] -> (s0 * 64 + s1 mod 8)>} : () -> ()
// CHECK-NEXT: }

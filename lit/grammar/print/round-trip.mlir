// What mlir-opt prints wrongly, or cannot read back.
// RUN: pith-opt %s --allow-unregistered-dialect --mlir-print-debuginfo \
// RUN:   | pith-opt --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// CHECK: (d0)[s0] -> (d0 + (d0 floordiv s0) * s0 - 1)
"t.op"() {map = affine_map<(d0)[s0] -> (d0 + ((d0 floordiv s0) * s0 - 1))>} : () -> ()
// CHECK: (d0) -> (d0 + (d0 floordiv -2) * 2)
"t.op"() {map = affine_map<(d0) -> (d0 + (d0 floordiv -2) * 2)>} : () -> ()
// CHECK: (d0) -> ((d0 * 9223372036854775807) * 2)
"t.op"() {map = affine_map<(d0) -> (d0 * 9223372036854775807 * 2)>} : () -> ()
// CHECK: () -> ((-9223372036854775807 - 1))
"t.op"() {map = affine_map<() -> (-9223372036854775807 - 1)>} : () -> ()

// CHECK: i32 {t.place = loc("f.py":1:1)}
func.func @f(%a: i32 {t.place = loc("f.py":1:1)}) {
  return loc("f.py":1:1)
}

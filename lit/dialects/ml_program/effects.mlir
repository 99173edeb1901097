// RUN: pith-opt %s --canonicalize | FileCheck %s
// A load that nothing uses goes. A store stays, even if nothing waits for its token.

ml_program.global private mutable @g : i32

// CHECK-LABEL: @f
// CHECK-NEXT:  ml_program.global_store @g
// CHECK-NEXT:  ml_program.global_store_graph @g
// CHECK-NEXT:  return
func.func @f(%a: i32) {
  %v = ml_program.global_load @g : i32
  ml_program.global_store @g = %a : i32
  %t = ml_program.global_store_graph @g = %a ordering(() -> !ml_program.token) : i32
  return
}

// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --split-input-file | FileCheck %s
// A call of a constant becomes a direct call.

// CHECK:      func.func @callee(%arg0: i32, %arg1: () -> ()) -> i32 {
// CHECK-NEXT:   %0 = call @callee(%arg0, %arg1) : (i32, () -> ()) -> i32
// CHECK-NEXT:   call_indirect %arg1() : () -> ()
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @callee(%a: i32, %g: () -> ()) -> i32 {
  %f = constant @callee : (i32, () -> ()) -> i32
  %r = call_indirect %f(%a, %g) : (i32, () -> ()) -> i32
  call_indirect %g() : () -> ()
  return %r : i32
}

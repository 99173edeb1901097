// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --split-input-file | FileCheck %s
// Casts that change nothing, or undo each other, go.

// CHECK:      func.func @casts(%arg0: i32, %arg1: i8) -> (i32, i8, i32, i8) {
// CHECK-NEXT:   %0:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, i8 to f32, f32
// CHECK-NEXT:   %1:2 = builtin.unrealized_conversion_cast %0#1, %0#0 : f32, f32 to i32, i8
// CHECK-NEXT:   return %arg0, %arg1, %arg0, %1#1 : i32, i8, i32, i8
// CHECK-NEXT: }
func.func @casts(%a: i32, %b: i8) -> (i32, i8, i32, i8) {
  %0:2 = builtin.unrealized_conversion_cast %a, %b : i32, i8 to f32, f32
  %1:2 = builtin.unrealized_conversion_cast %0#0, %0#1 : f32, f32 to i32, i8
  %2 = builtin.unrealized_conversion_cast %a : i32 to i32
  %3:2 = builtin.unrealized_conversion_cast %0#1, %0#0 : f32, f32 to i32, i8
  return %1#0, %1#1, %2, %3#1 : i32, i8, i32, i8
}

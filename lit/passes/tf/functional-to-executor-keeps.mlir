// RUN: pith-opt %s --functional-to-executor-conversion | FileCheck %s

// Inside an island, the result of a call would no longer be a valid affine index.
// CHECK-LABEL: @affine
// CHECK-NEXT: call @index
func.func @affine(%m: memref<4xf32>) -> f32 {
  %i = call @index() : () -> index
  %0 = affine.load %m[%i] : memref<4xf32>
  return %0 : f32
}
func.func private @index() -> index

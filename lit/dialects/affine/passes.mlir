// RUN: pith-opt %s --cse | FileCheck %s

// A store keeps two loads apart, and what a reduction is given stays alive.
// CHECK-LABEL: @f(
// CHECK-NEXT: %0 = affine.load
// CHECK-NEXT: affine.store %0
// CHECK-NEXT: %1 = affine.load
// CHECK-NEXT: %2 = affine.parallel
// CHECK-NEXT: %3 = arith.addf %0, %1
// CHECK-NEXT: affine.yield %3
func.func @f(%m: memref<4xf32>) -> f32 {
  %a = affine.load %m[0] : memref<4xf32>
  %same = affine.load %m[0] : memref<4xf32>
  affine.store %same, %m[1] : memref<4xf32>
  %b = affine.load %m[0] : memref<4xf32>
  %total = affine.parallel (%i) = (0) to (4) reduce ("addf") -> f32 {
    %sum = arith.addf %a, %b : f32
    affine.yield %sum : f32
  }
  return %total : f32
}

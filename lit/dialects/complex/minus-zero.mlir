// RUN: pith-opt %s --canonicalize | FileCheck %s
// Taking away -0 would turn a part that is -0 into 0.

// CHECK: %[[KEPT:.*]] = complex.sub %arg0
// CHECK-NEXT: return %arg0, %[[KEPT]]
func.func @f(%z: complex<f32>) -> (complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %negative = complex.constant [0.0 : f32, -0.0 : f32] : complex<f32>
  %same = complex.sub %z, %zero : complex<f32>
  %other = complex.sub %z, %negative : complex<f32>
  return %same, %other : complex<f32>, complex<f32>
}

// RUN: pith-opt %s --canonicalize | FileCheck %s
// Folding any of these would change a rounding, a zero or an infinity.

// CHECK: %[[EXP:.*]] = complex.exp %arg0
// CHECK-NEXT: %[[LOG:.*]] = complex.log %[[EXP]]
// CHECK-NEXT: %[[SUM:.*]] = complex.add %[[LOG]]
// CHECK-NEXT: %[[PRODUCT:.*]] = complex.mul %[[SUM]]
// CHECK-NEXT: return %[[PRODUCT]]
func.func @f(%c: complex<f32>) -> complex<f32> {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.exp %c : complex<f32>
  %1 = complex.log %0 : complex<f32>
  %2 = complex.add %1, %zero : complex<f32>
  %3 = complex.mul %2, %one : complex<f32>
  return %3 : complex<f32>
}

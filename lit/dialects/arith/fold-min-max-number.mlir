// RUN: pith-opt %s --canonicalize | FileCheck %s

// CHECK-DAG: %[[ONE:.*]] = arith.constant 1.0
// CHECK-DAG: %[[TWO:.*]] = arith.constant 2.0
// CHECK: return %[[ONE]], %[[TWO]], %[[TWO]]
func.func @passes_over_nan() -> (f32, f32, f32) {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.minnumf %two, %one : f32
  %1 = arith.maxnumf %one, %two : f32
  %2 = arith.minnumf %nan, %two : f32
  return %0, %1, %2 : f32, f32, f32
}

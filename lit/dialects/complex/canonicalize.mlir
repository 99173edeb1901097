// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @parts(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %0 = arith.negf %arg1 : f32
// CHECK-NEXT: return %arg0, %0, %cst :
func.func @parts(%f: f32, %g: f32) -> (f32, f32, f32) {
  %0 = complex.create %f, %g : complex<f32>
  %1 = complex.re %0 : complex<f32>
  %2 = complex.neg %0 : complex<f32>
  %3 = complex.im %2 : complex<f32>
  %4 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %5 = complex.im %4 : complex<f32>
  return %1, %3, %5 : f32, f32, f32
}

// CHECK-LABEL: @round_trips(
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f64 to i64
// CHECK-NEXT: return %arg1, %0 :
func.func @round_trips(%d: f64, %c: complex<f32>) -> (complex<f32>, i64) {
  %0 = complex.re %c : complex<f32>
  %1 = complex.im %c : complex<f32>
  %2 = complex.create %0, %1 : complex<f32>
  %3 = complex.conj %2 : complex<f32>
  %4 = complex.conj %3 : complex<f32>
  %5 = complex.bitcast %d : f64 to complex<f32>
  %6 = complex.bitcast %5 : complex<f32> to i64
  return %4, %6 : complex<f32>, i64
}

// The difference is rounded.
// CHECK-LABEL: @cancelling_stays(
// CHECK-NEXT: %0 = complex.neg %arg0 : complex<f32>
// CHECK-NEXT: %1 = complex.sub %arg0, %0 : complex<f32>
// CHECK-NEXT: %2 = complex.add %1, %0 : complex<f32>
// CHECK-NEXT: return %2 :
func.func @cancelling_stays(%c: complex<f32>) -> complex<f32> {
  %0 = complex.neg %c : complex<f32>
  %1 = complex.sub %c, %0 : complex<f32>
  %2 = complex.add %1, %0 : complex<f32>
  return %2 : complex<f32>
}

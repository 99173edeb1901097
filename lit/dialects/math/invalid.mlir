// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%i: i32) {
  // expected-error @below {{'math.sin' op operand #0 must be floating-point-like, but got 'i32'}}
  %0 = math.sin %i : i32
  return
}
// -----
func.func @f(%i: i32, %vf: vector<2xf32>) {
  // expected-error @below {{'math.fpowi' op requires the same shape for all operands and results}}
  %0 = math.fpowi %vf, %i : vector<2xf32>, i32
  return
}
// -----
func.func @f(%vf: vector<2xf32>) {
  // expected-error @below {{'math.isnan' op failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "math.isnan"(%vf) : (vector<2xf32>) -> i1
  return
}

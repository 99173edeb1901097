// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
  %0 = complex.constant [1.0] : complex<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's elements to be float or integer attributes}}
  %0 = complex.constant ["a", "b"] : complex<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's element types ('f64', 'f64') to match the element type of the op's return type ('f32')}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}
// -----
func.func @f(%x: index) {
  // expected-error @below {{'complex.bitcast' op operand must be int/float/complex}}
  %0 = complex.bitcast %x : index to complex<f32>
  return
}
// -----
func.func @f(%c: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op result must be int/float/complex}}
  %0 = complex.bitcast %c : complex<f32> to index
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %0 = complex.bitcast %i : i32 to f32
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %0 = complex.bitcast %i : i32 to complex<f32>
  return
}
// -----
func.func @f(%c: complex<f32>) {
  // expected-error @below {{'complex.re' op failed to verify that complex element type matches result type}}
  %0 = "complex.re"(%c) : (complex<f32>) -> f64
  return
}
// -----
func.func @f() {
  // expected-error @below {{element type of the complex attribute must be float like type}}
  "t.op"() {a = #complex.number<:i32 1.0, 2.0>} : () -> ()
  return
}

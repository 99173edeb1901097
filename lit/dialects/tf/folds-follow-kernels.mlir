// RUN: pith-opt %s --canonicalize | FileCheck %s

!i = tensor<i32>
!f = tensor<2xf32>
!z = tensor<complex<f32>>

// CHECK-LABEL: @invalid
// CHECK: "tf.LogicalAnd"
// CHECK-NEXT: "tf.Sin"
// CHECK-NEXT: "tf.DivNoNan"
// CHECK-NEXT: "tf.OneHot"
func.func @invalid() -> (!i, !i, !i, tensor<*xi32>) {
  %n = "tf.Const"() {value = dense<3> : !i} : () -> !i
  %v = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.LogicalAnd"(%n, %n) : (!i, !i) -> !i
  %1 = "tf.Sin"(%n) : (!i) -> !i
  %2 = "tf.DivNoNan"(%n, %n) : (!i, !i) -> !i
  %3 = "tf.OneHot"(%v, %n, %n, %n) {axis = -2} : (tensor<1xi32>, !i, !i, !i) -> tensor<*xi32>
  return %0, %1, %2, %3 : !i, !i, !i, tensor<*xi32>
}

// CHECK-LABEL: @complex
// CHECK: %[[ONE:.*]] = "tf.Const"() <{value = dense<(1.000000e+00,0.000000e+00)>
// CHECK: %0 = "tf.Div"
// CHECK-NEXT: %1 = "tf.Pow"
// CHECK-NEXT: return %0, %1, %[[ONE]]
func.func @complex() -> (!z, !z, !z) {
  %zero = "tf.Const"() {value = dense<(0.0, 0.0)> : !z} : () -> !z
  %a = "tf.Const"() {value = dense<(1.0, 2.0)> : !z} : () -> !z
  %0 = "tf.Div"(%a, %zero) : (!z, !z) -> !z
  %1 = "tf.Pow"(%zero, %zero) : (!z, !z) -> !z
  %2 = "tf.Div"(%a, %a) : (!z, !z) -> !z
  return %0, %1, %2 : !z, !z, !z
}

// exp(100) overflows in f32, so the first kernel divides by an infinity.
// CHECK-LABEL: @gradients
// CHECK-DAG: %[[SOFT:.*]] = "tf.Const"() <{value = dense<[0.000000e+00, 0x{{[7F]}}FC00000]>
// CHECK-DAG: %[[ROOT:.*]] = "tf.Const"() <{value = dense<[0.000000e+00, -8.000000e+00]>
// CHECK: %0 = "tf.RsqrtGrad"
// CHECK-NEXT: return %[[SOFT]], %[[ROOT]], %0
func.func @gradients() -> (!f, !f, !f) {
  %g = "tf.Const"() {value = dense<[1.0, 0x7F800000]> : !f} : () -> !f
  %x = "tf.Const"() {value = dense<-100.0> : !f} : () -> !f
  %y = "tf.Const"() {value = dense<[0.0, 2.0]> : !f} : () -> !f
  %0 = "tf.SoftplusGrad"(%g, %x) : (!f, !f) -> !f
  %1 = "tf.RsqrtGrad"(%y, %y) : (!f, !f) -> !f
  %2 = "tf.RsqrtGrad"(%y, %x) : (!f, !f) -> !f
  return %0, %1, %2 : !f, !f, !f
}

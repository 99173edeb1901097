// RUN: pith-opt %s --canonicalize --cse | FileCheck %s

!f = tensor<f32>
!i = tensor<i32>

// With a = 1e8 and b = -1e8, the first sum is 0 and the second is 1.
// CHECK-LABEL: @floats
// CHECK-NEXT: %cst = "tf.Const"
// CHECK-NEXT: %0 = "tf.AddN"(%cst, %arg0, %arg1)
// CHECK-NEXT: %1 = "tf.AddN"(%arg0, %arg1, %cst)
// CHECK-NEXT: %2 = "tf.AddN"(%arg0, %cst)
// CHECK-NEXT: %3 = "tf.AddN"(%arg0, %arg1)
// CHECK-NEXT: return %0, %1, %1, %2, %3, %3
func.func @floats(%a: !f, %b: !f) -> (!f, !f, !f, !f, !f, !f) {
  %c = "tf.Const"() {value = dense<1.0> : !f} : () -> !f
  %0 = "tf.AddN"(%c, %a, %b) : (!f, !f, !f) -> !f
  %1 = "tf.AddN"(%a, %b, %c) : (!f, !f, !f) -> !f
  %2 = "tf.AddN"(%a, %b, %c) : (!f, !f, !f) -> !f
  %3 = "tf.AddN"(%c, %a) : (!f, !f) -> !f
  %4 = "tf.AddN"(%a, %b) : (!f, !f) -> !f
  %5 = "tf.AddN"(%b, %a) : (!f, !f) -> !f
  return %0, %1, %2, %3, %4, %5 : !f, !f, !f, !f, !f, !f
}

// CHECK-LABEL: @integers
// CHECK-NEXT: %cst = "tf.Const"
// CHECK-NEXT: %0 = "tf.AddN"(%arg0, %arg1, %cst)
// CHECK-NEXT: return %0, %0
func.func @integers(%a: !i, %b: !i) -> (!i, !i) {
  %c = "tf.Const"() {value = dense<1> : !i} : () -> !i
  %0 = "tf.AddN"(%c, %a, %b) : (!i, !i, !i) -> !i
  %1 = "tf.AddN"(%b, %a, %c) : (!i, !i, !i) -> !i
  return %0, %1 : !i, !i
}

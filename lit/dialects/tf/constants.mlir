// RUN: pith-opt %s --canonicalize --check-passes | FileCheck %s

!i = tensor<4xi32>
!one = tensor<1xi32>

// CHECK-LABEL: @signs
// CHECK-DAG: %[[FLOOR:.*]] = "tf.Const"() <{value = dense<[3, -4, -4, 3]>
// CHECK-DAG: %[[MOD:.*]] = "tf.Const"() <{value = dense<[1, 1, -1, -1]>
// CHECK-DAG: %[[DIV:.*]] = "tf.Const"() <{value = dense<[3, -3, -3, 3]>
// CHECK: return %[[FLOOR]], %[[MOD]], %[[DIV]]
func.func @signs() -> (!i, !i, tensor<*xi32>) {
  %a = "tf.Const"() {value = dense<[7, -7, 7, -7]> : !i} : () -> !i
  %b = "tf.Const"() {value = dense<[2, 2, -2, -2]> : !i} : () -> !i
  %0 = "tf.FloorDiv"(%a, %b) : (!i, !i) -> !i
  %1 = "tf.FloorMod"(%a, %b) : (!i, !i) -> !i
  %2 = "tf.Div"(%a, %b) : (!i, !i) -> tensor<*xi32>
  return %0, %1, %2 : !i, !i, tensor<*xi32>
}

// What fails or is undefined is left to the run, and an identity marks a place in the graph.
// CHECK-LABEL: @stays
// CHECK: "tf.FloorDiv"
// CHECK-NEXT: "tf.Pow"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.Gather
// CHECK-NEXT: "tf.Identity"
// CHECK-NEXT: "tf.PlaceholderWithDefault"
func.func @stays() -> (!i, !i, !one, !i, !i, !i) {
  %a = "tf.Const"() {value = dense<[1, 0, -1, 9]> : !i} : () -> !i
  %big = "tf.Const"() {value = dense<1.0e30> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = "tf.FloorDiv"(%a, %a) : (!i, !i) -> !i
  %1 = "tf.Pow"(%a, %a) : (!i, !i) -> !i
  %2 = "tf.Cast"(%big) : (tensor<1xf32>) -> !one
  %3 = "tf.Gather"(%a, %a) : (!i, !i) -> !i
  %4 = "tf.Identity"(%a) : (!i) -> !i
  %5 = "tf.PlaceholderWithDefault"(%a) : (!i) -> !i
  return %0, %1, %2, %3, %4, %5 : !i, !i, !one, !i, !i, !i
}

// CHECK-LABEL: @sizes
// CHECK-DAG: %[[SMALL:.*]] = "tf.Const"() <{value = dense<5> : tensor<2048xi32>
// CHECK-DAG: %[[FILL:.*]] = "tf.Const"() <{value = dense<5> : tensor<2049xi32>
// CHECK-DAG: %[[EMPTY:.*]] = "tf.Const"() <{value = dense<> : tensor<0xf32>
// CHECK: %0 = "tf.Tile"
// CHECK-NEXT: return %[[SMALL]], %0, %[[FILL]], %[[EMPTY]]
func.func @sizes(%x: tensor<0xf32>)
    -> (tensor<2048xi32>, tensor<2049xi32>, tensor<2049xi32>, tensor<0xf32>) {
  %five = "tf.Const"() {value = dense<5> : !one} : () -> !one
  %few = "tf.Const"() {value = dense<2048> : !one} : () -> !one
  %many = "tf.Const"() {value = dense<2049> : !one} : () -> !one
  %0 = "tf.Tile"(%five, %few) : (!one, !one) -> tensor<2048xi32>
  %1 = "tf.Tile"(%five, %many) : (!one, !one) -> tensor<2049xi32>
  %2 = "tf.Fill"(%many, %five) : (!one, !one) -> tensor<2049xi32>
  %3 = "tf.Exp"(%x) : (tensor<0xf32>) -> tensor<0xf32>
  return %0, %1, %2, %3 : tensor<2048xi32>, tensor<2049xi32>, tensor<2049xi32>, tensor<0xf32>
}

// The types do not show that the result is huge.
// CHECK-LABEL: @huge
// CHECK: "tf.Mul"
func.func @huge() -> tensor<*xi32> {
  %start = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %limit = "tf.Const"() {value = dense<9000> : tensor<i32>} : () -> tensor<i32>
  %step = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %row = "tf.Range"(%start, %limit, %step)
    : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
  %column = "tf.ExpandDims"(%row, %step) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
  %0 = "tf.Mul"(%row, %column) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// CHECK-LABEL: @complex
// CHECK-NEXT: dense<(-3.000000e+00,4.000000e+00)>
// CHECK-NEXT: return
func.func @complex() -> tensor<complex<f32>> {
  %x = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %y = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Complex"(%x, %y) : (tensor<f32>, tensor<f32>) -> tensor<complex<f32>>
  %1 = "tf.Square"(%0) : (tensor<complex<f32>>) -> tensor<complex<f32>>
  return %1 : tensor<complex<f32>>
}

// CHECK-LABEL: @long_running_sum
// CHECK: "tf.Cumsum"
func.func @long_running_sum() -> tensor<*xi8> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %x = "tf.Const"() {value = dense<1> : tensor<9000000xi8>} : () -> tensor<*xi8>
  %0 = "tf.Cumsum"(%x, %axis) : (tensor<*xi8>, tensor<i32>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}

// RUN: pith-opt %s --canonicalize --check-passes | FileCheck %s

!n = tensor<i32>
!one = tensor<1xi32>
!two = tensor<2xi32>
!m = tensor<2x3xf32>
!batch = tensor<?x3xf32>

// CHECK-LABEL: @static
// CHECK-DAG: %[[SHAPE:.*]] = "tf.Const"() <{value = dense<[2, 3]>{{.*}} -> tensor<*xi64>
// CHECK-DAG: %[[SIZE:.*]] = "tf.Const"() <{value = dense<6>
// CHECK-DAG: %[[RANK:.*]] = "tf.Const"() <{value = dense<2> : tensor<i32>
// CHECK-DAG: %[[SECOND:.*]] = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>
// CHECK: %0 = "tf.Shape"(%arg1)
// CHECK-NEXT: return %[[SHAPE]], %[[SIZE]], %[[RANK]], %0, %[[SECOND]]
func.func @static(%x: !m, %y: !batch) -> (tensor<*xi64>, !n, !n, !two, !two) {
  %0 = "tf.Shape"(%x) : (!m) -> tensor<*xi64>
  %1 = "tf.Size"(%x) : (!m) -> !n
  %2 = "tf.Rank"(%y) : (!batch) -> !n
  %3:2 = "tf.ShapeN"(%y, %x) : (!batch, !m) -> (!two, !two)
  return %0, %1, %2, %3#0, %3#1 : tensor<*xi64>, !n, !n, !two, !two
}

// CHECK-LABEL: @size_too_large
// CHECK-NEXT: "tf.Size"
func.func @size_too_large(%x: tensor<65536x65536xf32>) -> !n {
  %0 = "tf.Size"(%x) : (tensor<65536x65536xf32>) -> !n
  return %0 : !n
}

// CHECK-LABEL: @rebuilt_shape
// CHECK-NEXT: return %arg0
func.func @rebuilt_shape(%x: !batch) -> !batch {
  %c0 = "tf.Const"() {value = dense<0> : !one} : () -> !one
  %c1 = "tf.Const"() {value = dense<1> : !one} : () -> !one
  %c2 = "tf.Const"() {value = dense<2> : !one} : () -> !one
  %0 = "tf.Shape"(%x) : (!batch) -> !two
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c1) {shrink_axis_mask = 1} : (!two, !one, !one, !one) -> !n
  %2 = "tf.StridedSlice"(%0, %c1, %c2, %c1) {shrink_axis_mask = 1} : (!two, !one, !one, !one) -> !n
  %3 = "tf.Pack"(%1, %2) : (!n, !n) -> !two
  %4 = "tf.Reshape"(%x, %3) : (!batch, !two) -> !batch
  return %4 : !batch
}

// CHECK-LABEL: @moves_nothing
// CHECK-NEXT: return %arg0
func.func @moves_nothing(%x: !m) -> !m {
  %swap = "tf.Const"() {value = dense<[1, 0]> : !two} : () -> !two
  %ones = "tf.Const"() {value = dense<1> : !two} : () -> !two
  %flat = "tf.Const"() {value = dense<-1> : !one} : () -> !one
  %sizes = "tf.Const"() {value = dense<[2, 3]> : !two} : () -> !two
  %none = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> tensor<0xi32>
  %0 = "tf.Transpose"(%x, %swap) : (!m, !two) -> tensor<3x2xf32>
  %1 = "tf.Transpose"(%0, %swap) : (tensor<3x2xf32>, !two) -> !m
  %2 = "tf.Tile"(%1, %ones) : (!m, !two) -> !m
  %3 = "tf.Reshape"(%2, %flat) : (!m, !one) -> tensor<6xf32>
  %4 = "tf.Reshape"(%3, %sizes) : (tensor<6xf32>, !two) -> !m
  %5 = "tf.BroadcastTo"(%4, %sizes) : (!m, !two) -> !m
  %6 = "tf.Sum"(%5, %none) : (!m, tensor<0xi32>) -> !m
  %7 = "tf.EnsureShape"(%6) {shape = #tf_type.shape<?x3>} : (!m) -> !m
  return %7 : !m
}

// CHECK-LABEL: @single_pack
// CHECK-NEXT: dense<[2, 1, 3]> : tensor<3xi32>
// CHECK-NEXT: "tf.Reshape"(%arg0, %cst)
func.func @single_pack(%x: !m) -> tensor<2x1x3xf32> {
  %0 = "tf.Pack"(%x) {axis = 1} : (!m) -> tensor<2x1x3xf32>
  return %0 : tensor<2x1x3xf32>
}

!column = tensor<2x1xf32>

// CHECK-LABEL: @scaled_columns
// CHECK: %0 = "tf.ConcatV2"(%arg0, %arg1, %arg1, %
// CHECK-NEXT: %1 = "tf.Pack"(%arg2, %arg3, %
// CHECK-NEXT: "tf.Mul"(%0, %1)
func.func @scaled_columns(%a: !column, %b: !column, %s: tensor<f32>, %t: tensor<f32>) -> !m {
  %axis = "tf.Const"() {value = dense<1> : !n} : () -> !n
  %0 = "tf.Mul"(%a, %s) : (!column, tensor<f32>) -> !column
  %1 = "tf.Mul"(%b, %t) : (!column, tensor<f32>) -> !column
  %2 = "tf.ConcatV2"(%0, %1, %b, %axis) : (!column, !column, !column, !n) -> !m
  return %2 : !m
}

!list = tensor<!tf_type.variant<tensor<3xf32>>>

// CHECK-LABEL: @list_of_rows
// CHECK-DAG: %[[SHAPE:.*]] = "tf.Const"() <{value = dense<3>
// CHECK-DAG: %[[ROW:.*]] = "tf.GatherV2"(%arg0, %arg1, %
// CHECK: return %[[ROW]], %[[SHAPE]]
func.func @list_of_rows(%x: !m, %i: !n, %sizes: !one) -> (tensor<3xf32>, !one) {
  %0 = "tf.TensorListFromTensor"(%x, %sizes) : (!m, !one) -> !list
  %1 = "tf.TensorListElementShape"(%0) : (!list) -> !one
  %2 = "tf.TensorListGetItem"(%0, %i, %1) : (!list, !n, !one) -> tensor<3xf32>
  return %2, %1 : tensor<3xf32>, !one
}

// The shape rules of single ops.
// RUN: pith-opt %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 2129 : i32}} {
func.func @elementwise(%a0: tensor<2x?xf32>, %a1: tensor<?x1xf32>, %a2: tensor<4xf32>,
    %a3: tensor<3xf32>, %a4: tensor<f32>, %a5: tensor<?xf32>, %a6: tensor<?x4xf32>,
    %a7: tensor<2x1xi1>, %a8: tensor<2xi1>, %a9: tensor<*xf32>, %a10: tensor<2xf32>) {
  // CHECK: "tf.Tanh"{{.*}} -> tensor<2x?xf32>
  %0 = "tf.Tanh"(%a0) : (tensor<2x?xf32>) -> tensor<*xf32>
  // CHECK: "tf.AddV2"{{.*}} -> tensor<?x4xf32>
  %1 = "tf.AddV2"(%a1, %a2) : (tensor<?x1xf32>, tensor<4xf32>) -> tensor<*xf32>
  // CHECK: "tf.Less"{{.*}} -> tensor<3xi1>
  %2 = "tf.Less"(%a3, %a4) : (tensor<3xf32>, tensor<f32>) -> tensor<*xi1>
  // CHECK: "tf.Equal"{{.*}} -> tensor<*xi1>
  %3 = "tf.Equal"(%a5, %a3) {incompatible_shape_error = false} : (tensor<?xf32>, tensor<3xf32>) -> tensor<*xi1>
  // CHECK: "tf.ReluGrad"{{.*}} -> tensor<2x4xf32>
  %4 = "tf.ReluGrad"(%a6, %a0) : (tensor<?x4xf32>, tensor<2x?xf32>) -> tensor<*xf32>
  // CHECK: "tf.SelectV2"{{.*}} -> tensor<2x4xf32>
  %5 = "tf.SelectV2"(%a7, %a4, %a2) : (tensor<2x1xi1>, tensor<f32>, tensor<4xf32>) -> tensor<*xf32>
  // CHECK: "tf.Select"{{.*}} -> tensor<2x4xf32>
  %6 = "tf.Select"(%a8, %a6, %a9) : (tensor<2xi1>, tensor<?x4xf32>, tensor<*xf32>) -> tensor<*xf32>
  // CHECK: "tf.NoSuchOp"{{.*}} -> tensor<*xf32>
  %7 = "tf.NoSuchOp"(%a10) : (tensor<2xf32>) -> tensor<*xf32>
  return
}

func.func @arrays(%a0: tensor<2x3x4xf32>, %a1: tensor<?x4xf32>, %a2: tensor<3xi32>,
    %a3: tensor<2x?xf32>, %a4: tensor<*xf32>, %a5: tensor<?xi32>, %a6: tensor<f32>,
    %a7: tensor<2x3xf32>, %a8: tensor<1x?xf32>, %a9: tensor<3x4xf32>, %a10: tensor<9xf32>,
    %a11: tensor<2xi32>, %a12: tensor<2x3x9xf32>, %a13: tensor<2x9x4xf32>, %a14: tensor<2x5xi32>) {
  %c0 = "tf.Const"() {value = dense<[-1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<6x4xf32>
  %0 = "tf.Reshape"(%a0, %c0) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<?x?x?xf32>
  %1 = "tf.Reshape"(%a1, %a2) : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<*xf32>
  %c1 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Tile"{{.*}} -> tensor<6x?xf32>
  %2 = "tf.Tile"(%a3, %c1) : (tensor<2x?xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Tile"{{.*}} -> tensor<*xf32>
  %3 = "tf.Tile"(%a4, %a5) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  // CHECK: "tf.BroadcastTo"{{.*}} -> tensor<*xf32>
  %4 = "tf.BroadcastTo"(%a6, %a5) : (tensor<f32>, tensor<?xi32>) -> tensor<*xf32>
  %c2 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  // CHECK: "tf.Transpose"{{.*}} -> tensor<4x2x3xf32>
  %5 = "tf.Transpose"(%a0, %c2) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<*xf32>
  %c3 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.ExpandDims"{{.*}} -> tensor<2x3x1xf32>
  %6 = "tf.ExpandDims"(%a7, %c3) : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.Squeeze"{{.*}} -> tensor<*xf32>
  %7 = "tf.Squeeze"(%a8) : (tensor<1x?xf32>) -> tensor<*xf32>
  %c4 = "tf.Const"() {value = dense<[[1, 0], [2, 2]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  // CHECK: "tf.Pad"{{.*}} -> tensor<3x7xf32>
  %8 = "tf.Pad"(%a7, %c4) : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  %c5 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.ConcatV2"{{.*}} -> tensor<5x4xf32>
  %9 = "tf.ConcatV2"(%a3, %a9, %c5) : (tensor<2x?xf32>, tensor<3x4xf32>, tensor<i32>) -> tensor<*xf32>
  %c6 = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.SplitV"{{.*}} -> (tensor<2xf32>, tensor<7xf32>)
  %10:2 = "tf.SplitV"(%a10, %c6, %c5) : (tensor<9xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  %c7 = "tf.Const"() {value = dense<[3, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Slice"{{.*}} -> tensor<3x?xf32>
  %11 = "tf.Slice"(%a4, %a11, %c7) : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  %c8 = "tf.Const"() {value = dense<[0, 0, -2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c9 = "tf.Const"() {value = dense<[0, 0, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c10 = "tf.Const"() {value = dense<[1, 1, -3]> : tensor<3xi32>} : () -> tensor<3xi32>
  // CHECK: "tf.StridedSlice"{{.*}} -> tensor<2x3x1x3xf32>
  %12 = "tf.StridedSlice"(%a12, %c8, %c9, %c10) {ellipsis_mask = 1, new_axis_mask = 2, end_mask = 4} : (tensor<2x3x9xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
  %c11 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.GatherV2"{{.*}} -> tensor<2x5x4xf32>
  %13 = "tf.GatherV2"(%a13, %a14, %c11) {batch_dims = 1} : (tensor<2x9x4xf32>, tensor<2x5xi32>, tensor<i32>) -> tensor<*xf32>
  %c12 = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.OneHot"{{.*}} -> tensor<5x2xf32>
  %14 = "tf.OneHot"(%a11, %c12, %a6, %a6) {axis = 0} : (tensor<2xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  %c13 = "tf.Const"() {value = dense<[-1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Sum"{{.*}} -> tensor<1x3x1xf32>
  %15 = "tf.Sum"(%a0, %c13) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
  %c14 = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
  %c15 = "tf.Const"() {value = dense<-2> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.Range"{{.*}} -> tensor<5xi32>
  %16 = "tf.Range"(%c14, %c5, %c15) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
  return
}

func.func @networks(%a0: tensor<3x2xf32>, %a1: tensor<3x5xf32>, %a2: tensor<7x1x2x3xf32>,
    %a3: tensor<4x3x5xf32>, %a4: tensor<7x2x3xf32>, %a5: tensor<5x3xf32>, %a6: tensor<1x3x9x9xf32>,
    %a7: tensor<3x3x3x8xf32>, %a8: tensor<?x9x9x3xf32>, %a9: tensor<?x4xf32>, %a10: tensor<2x?xf32>)
    {
  // CHECK: "tf.MatMul"{{.*}} -> tensor<2x5xf32>
  %0 = "tf.MatMul"(%a0, %a1) {transpose_a = true} : (tensor<3x2xf32>, tensor<3x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.BatchMatMulV2"{{.*}} -> tensor<7x4x2x5xf32>
  %1 = "tf.BatchMatMulV2"(%a2, %a3) : (tensor<7x1x2x3xf32>, tensor<4x3x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.Einsum"{{.*}} -> tensor<7x5x2xf32>
  %2 = "tf.Einsum"(%a4, %a5) {equation = "...ij,kj->...ki"} : (tensor<7x2x3xf32>, tensor<5x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv2D"{{.*}} -> tensor<1x8x5x4xf32>
  %3 = "tf.Conv2D"(%a6, %a7) {data_format = "NCHW", dilations = [1, 1, 2, 1], padding = "VALID", strides = [1, 1, 1, 2]} : (tensor<1x3x9x9xf32>, tensor<3x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.MaxPool"{{.*}} -> tensor<?x5x5x3xf32>
  %4 = "tf.MaxPool"(%a8) {ksize = [1, 2, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<?x9x9x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.BiasAddGrad"{{.*}} -> tensor<4xf32>
  %5 = "tf.BiasAddGrad"(%a9) : (tensor<?x4xf32>) -> tensor<*xf32>
  // CHECK: "tf.Qr"{{.*}} -> (tensor<5x3xf32>, tensor<3x3xf32>)
  %6:2 = "tf.Qr"(%a5) : (tensor<5x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  %c0 = "tf.Const"() {value = dense<[8]> : tensor<1xi32>} : () -> tensor<1xi32>
  // CHECK: "tf.RFFT"{{.*}} -> tensor<2x5xcomplex<f32>>
  %7 = "tf.RFFT"(%a10, %c0) : (tensor<2x?xf32>, tensor<1xi32>) -> tensor<*xcomplex<f32>>
  return
}
}

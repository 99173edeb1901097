// RUN: pith-opt %s --tf-optimize | FileCheck %s

// CHECK-LABEL: func @reshape_first
// CHECK-DAG:     %[[SMALL:.*]] = "tf.Const"() <{value = dense<[8, 1, 3]> : tensor<3xi64>}>
// CHECK-DAG:     %[[LARGE:.*]] = "tf.Const"() <{value = dense<[8, 6, 3]> : tensor<3xi64>}>
// CHECK:         %[[R:.*]] = "tf.Reshape"(%arg0, %[[SMALL]]) {{.*}} -> tensor<8x1x3xf32>
// CHECK-NEXT:    %[[B:.*]] = "tf.BroadcastTo"(%[[R]], %[[LARGE]]) {{.*}} -> tensor<8x6x3xf32>
// CHECK-NEXT:    return %[[B]]
func.func @reshape_first(%x: tensor<8x1x1x3xf32>, %a: tensor<5xi32>, %b: tensor<3xi32>) -> tensor<8x6x3xf32> {
  %0 = "tf.BroadcastTo"(%x, %a) : (tensor<8x1x1x3xf32>, tensor<5xi32>) -> tensor<1x8x6x1x3xf32>
  %1 = "tf.Reshape"(%0, %b) : (tensor<1x8x6x1x3xf32>, tensor<3xi32>) -> tensor<8x6x3xf32>
  return %1 : tensor<8x6x3xf32>
}

// CHECK-LABEL: func @mixes_sizes
// CHECK-NEXT:    "tf.BroadcastTo"
// CHECK-NEXT:    "tf.Reshape"
func.func @mixes_sizes(%x: tensor<1x3xf32>, %a: tensor<2xi32>, %b: tensor<2xi32>) -> tensor<3x2xf32> {
  %0 = "tf.BroadcastTo"(%x, %a) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tf.Reshape"(%0, %b) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

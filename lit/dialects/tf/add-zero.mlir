// RUN: pith-opt %s --canonicalize | FileCheck %s
// As in TensorFlow, though for -0.0 the sum would be 0.0.

// CHECK-LABEL: @f
// CHECK-NEXT: return %arg0
func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// RUN: pith-opt %s --canonicalize | FileCheck %s
// These folds run on a machine. An x86 processor would set the sign of each NaN.

// CHECK-LABEL: @sum
// CHECK-NEXT: dense<0x7FC00000>
func.func @sum() -> tensor<f32> {
  %x = "tf.Const"() {value = dense<[0x7F800000, 0xFF800000]> : tensor<2xf32>} : () -> tensor<2xf32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sum"(%x, %axis) : (tensor<2xf32>, tensor<i32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @product
// CHECK-NEXT: dense<0x7FF8000000000000>
func.func @product() -> tensor<8x8xf64> {
  %x = "tf.Const"() {value = dense<0x7FF0000000000000> : tensor<8x8xf64>} : () -> tensor<8x8xf64>
  %y = "tf.Const"() {value = dense<0.0> : tensor<8x8xf64>} : () -> tensor<8x8xf64>
  %0 = "tf.MatMul"(%x, %y) : (tensor<8x8xf64>, tensor<8x8xf64>) -> tensor<8x8xf64>
  return %0 : tensor<8x8xf64>
}

// RUN: pith-opt %s --canonicalize | FileCheck %s
// A zero folds away only if the result is the same for -0.0 too.

// CHECK-LABEL: @add_plus_zero
// CHECK: "tf.AddV2"
func.func @add_plus_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @add_minus_zero
// CHECK-NEXT: return %arg0
func.func @add_minus_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tf.Const"() {value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @subtract_plus_zero
// CHECK-NEXT: return %arg0
func.func @subtract_plus_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Sub"(%x, %zero) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @subtract_minus_zero
// CHECK: "tf.Sub"
func.func @subtract_minus_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tf.Const"() {value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Sub"(%x, %zero) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @add_integer
// CHECK-NEXT: return %arg0
func.func @add_integer(%x: tensor<4xi32>) -> tensor<4xi32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @add_unsigned
// CHECK-NEXT: return %arg0
func.func @add_unsigned(%x: tensor<4xui8>) -> tensor<4xui8> {
  %zero = "tf.Const"() {value = dense<0> : tensor<ui8>} : () -> tensor<ui8>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<4xui8>, tensor<ui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// CHECK-LABEL: @subtract_integer
// CHECK-NEXT: return %arg0
func.func @subtract_integer(%x: tensor<4xi32>) -> tensor<4xi32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sub"(%x, %zero) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

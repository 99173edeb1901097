// A reduction whose function is absent stays a custom call.
// RUN: pith-opt %s --stablehlo-refine-shapes | FileCheck %s
// CHECK: custom_call @stablehlo.dynamic_reduce_window
func.func @main(%x: tensor<4xi8>, %v: tensor<i8>) -> tensor<?xi8> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %edges = stablehlo.constant dense<0> : tensor<1x2xi32>
  %0 = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%x, %v, %one, %one, %one, %one,
      %edges) {called_computations = [@absent]}
    : (tensor<4xi8>, tensor<i8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>,
       tensor<1x2xi32>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// RUN: pith-opt %s --allow-unregistered-dialect --rules=%S/Inputs/functions.rules | FileCheck %s

// CHECK-LABEL: @broadcast
// CHECK-DAG{LITERAL}: dense<[[11, 12, 13], [21, 22, 23]]> : tensor<2x3xi8>
// CHECK-DAG: "t.add"{{.*}} -> tensor<3xi8>
func.func @broadcast() -> (tensor<2x3xi8>, tensor<3xi8>) {
  %column = arith.constant dense<[[10], [20]]> : tensor<2x1xi8>
  %row = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %short = arith.constant dense<[1, 2]> : tensor<2xi8>
  %0 = "t.add"(%column, %row) : (tensor<2x1xi8>, tensor<3xi8>) -> tensor<2x3xi8>
  %1 = "t.add"(%short, %row) : (tensor<2xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %0, %1 : tensor<2x3xi8>, tensor<3xi8>
}

// 47 * 47 is 2209, which f16 alone would round to 2208.
// CHECK-LABEL: @rounds_once
// CHECK-NEXT: arith.constant 1.000000e+00 : f16
func.func @rounds_once() -> f16 {
  %a = arith.constant 47.0 : f16
  %c = arith.constant -2208.0 : f16
  %0 = "t.fma"(%a, %a, %c) : (f16, f16, f16) -> f16
  return %0 : f16
}

// CHECK-LABEL: @exact
// CHECK: %[[KEPT:.*]] = "t.to_int"
// CHECK-NEXT: return %c-3_i8, %[[KEPT]]
func.func @exact() -> (i8, i8) {
  %whole = arith.constant -3.0 : f32
  %half = arith.constant 0.5 : f32
  %0 = "t.to_int"(%whole) : (f32) -> i8
  %1 = "t.to_int"(%half) : (f32) -> i8
  return %0, %1 : i8, i8
}

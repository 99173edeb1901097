// A check with no effects may be erased, though it would fail.
// RUN: pith-opt %s --canonicalize --check-passes | FileCheck %s
// CHECK-NOT: custom_call
func.func @main() {
  %a = stablehlo.constant dense<1> : tensor<i32>
  %b = stablehlo.constant dense<2> : tensor<i32>
  stablehlo.custom_call @check.expect_eq(%a, %b) : (tensor<i32>, tensor<i32>) -> ()
  return
}

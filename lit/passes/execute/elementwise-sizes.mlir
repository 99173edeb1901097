// An elementwise op does not broadcast a size of 1.
// RUN: not pith-run %s 2>&1 | FileCheck %s

// CHECK: undefined behaviour: the sizes [2] and [1] differ
func.func @main() -> tensor<?xi32> {
  %two = arith.constant dense<[1, 2]> : tensor<2xi32>
  %one = arith.constant dense<3> : tensor<1xi32>
  %a = tensor.cast %two : tensor<2xi32> to tensor<?xi32>
  %b = tensor.cast %one : tensor<1xi32> to tensor<?xi32>
  %sum = arith.addi %a, %b : tensor<?xi32>
  return %sum : tensor<?xi32>
}

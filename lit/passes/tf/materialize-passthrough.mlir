// RUN: pith-opt %s --tf-materialize-passthrough-op --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s
// RUN: sed 's/func.func @main/func.fnuc @main/' %s \
// RUN:   | not pith-opt --materialize-passthrough-op --split-input-file 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SYNTAX
// SYNTAX: mlir_module:1:1: error:
// SYNTAX: error: 'tf.MlirPassthroughOp' op expects 'mlir_module' to be the text of a valid module

// CHECK:      %[[X:.*]] = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<*xf32>) -> tensor<2xf32>
// CHECK-NEXT: %[[Y:.*]] = arith.negf %[[X]]
// CHECK-NEXT: return %[[Y]], %[[X]]
func.func @f(%x: tensor<*xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0:2 = "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) { %0 = arith.negf %a : tensor<2xf32>\n return %0, %a : tensor<2xf32>, tensor<2xf32> }"}
    : (tensor<*xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
}

// -----

// expected-error @+1 {{expects its module to have a @main of one block}}
"tf.MlirPassthroughOp"() {mlir_module = ""} : () -> ()

// -----

// expected-error @+1 {{has other operands or results than the @main of its module}}
"tf.MlirPassthroughOp"() {mlir_module = "func.func @main(%a: tensor<f32>) { return }"} : () -> ()

// -----

// expected-error @+1 {{has a @main whose 'func.call' names another symbol}}
"tf.MlirPassthroughOp"() {mlir_module = "func.func private @g() func.func @main() { call @g() : () -> ()\n return }"} : () -> ()

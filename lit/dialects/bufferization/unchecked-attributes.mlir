// RUN: pith-opt %s | FileCheck %s
// mlir-opt wants a boolean here.

// CHECK: @f(%arg0: tensor<4xf32> {bufferization.writable = "maybe"})
func.func @f(%t: tensor<4xf32> {bufferization.writable = "maybe"}) { return }

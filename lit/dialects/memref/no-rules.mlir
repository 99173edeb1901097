// RUN: pith-opt %s --canonicalize | FileCheck %s
// RUN: pith-opt %s --inline | FileCheck %s
// The dead op goes, but the size, which mlir-opt folds to 4, stays.

// CHECK-NOT: memref.cast
// CHECK: %dim = memref.dim %arg0, %c0
// CHECK-NEXT: return %dim
func.func @f(%m: memref<4xf32>) -> index {
  %c0 = arith.constant 0 : index
  %dead = memref.cast %m : memref<4xf32> to memref<?xf32>
  %size = memref.dim %m, %c0 : memref<4xf32>
  return %size : index
}

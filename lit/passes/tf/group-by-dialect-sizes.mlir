// RUN: pith-opt %s --group-by-dialect | FileCheck %s

// The bound is a valid symbol only while the number of its dimension is a constant.
// CHECK-LABEL: @sizes
// CHECK: %[[ZERO:.*]] = arith.constant 0 : index
// CHECK: memref.dim %{{.*}}, %[[ZERO]]
func.func @sizes(%n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %m = memref.alloc(%n) : memref<?xf32>
    %size = memref.dim %m, %c0 : memref<?xf32>
    affine.for %j = 0 to %size {
    }
  }
  return
}

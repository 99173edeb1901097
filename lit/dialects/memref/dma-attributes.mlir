// RUN: pith-opt %s | pith-opt | FileCheck %s

// CHECK: memref.dma_start %arg0[], %arg0[], %arg1, %arg0[] {fast} : memref<f32>
func.func @f(%m: memref<f32>, %i: index) {
  memref.dma_start %m[], %m[], %i, %m[] {fast} : memref<f32>, memref<f32>, memref<f32>
  return
}

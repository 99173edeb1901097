// RUN: pith-opt %s --cse | FileCheck %s

// An unused clone writes only to what it allocates, so it goes. A write to a buffer stays.
// CHECK-LABEL: func.func @unused
// CHECK-NEXT: bufferization.materialize_in_destination %arg0 in writable %arg1
// CHECK-NEXT: return
func.func @unused(%t: tensor<2xf32>, %m: memref<2xf32>) {
  %0 = bufferization.clone %m : memref<2xf32> to memref<2xf32>
  %1 = bufferization.materialize_in_destination %t in %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  bufferization.materialize_in_destination %t in writable %m : (tensor<2xf32>, memref<2xf32>) -> ()
  return
}

// CHECK-LABEL: func.func @distinct
// CHECK-COUNT-2: bufferization.clone
func.func @distinct(%m: memref<2xf32>) -> (memref<2xf32>, memref<2xf32>) {
  %0 = bufferization.clone %m : memref<2xf32> to memref<2xf32>
  %1 = bufferization.clone %m : memref<2xf32> to memref<2xf32>
  return %0, %1 : memref<2xf32>, memref<2xf32>
}

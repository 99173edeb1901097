// Every op of bufferization, read and printed, also by way of the generic form.
// RUN: pith-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @tensors
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg1) size_hint=%arg1 {memory_space = 1 : i64} : tensor<4x?xf32>
// CHECK-NEXT: %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<4x?xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %arg0 : tensor<4x?xf32>
func.func @tensors(%t: tensor<4x?xf32>, %i: index) {
  %0 = bufferization.alloc_tensor(%i) size_hint=%i {memory_space = 1} : tensor<4x?xf32>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<4x?xf32>
  bufferization.dealloc_tensor %t : tensor<4x?xf32>
  return
}

// CHECK-LABEL: func.func @buffers
// CHECK-NEXT: %0 = bufferization.clone %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: %1 = bufferization.dealloc (%arg0 : memref<4xf32>) if (%arg1) retain (%arg0 : memref<4xf32>)
// CHECK-NEXT: %2 = bufferization.dealloc retain (%arg0 : memref<4xf32>)
// CHECK-NEXT: bufferization.dealloc
func.func @buffers(%m: memref<4xf32>, %c: i1) {
  %0 = bufferization.clone %m : memref<4xf32> to memref<?xf32>
  %1 = bufferization.dealloc (%m : memref<4xf32>) if (%c) retain (%m : memref<4xf32>)
  %2 = bufferization.dealloc retain (%m : memref<4xf32>)
  bufferization.dealloc
  return
}

// CHECK-LABEL: func.func @between
// CHECK-NEXT: %0 = bufferization.to_tensor %arg2 restrict writable : memref<4xf32> to tensor<4xf32>
// CHECK-NEXT: %1 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32, strided<[?]>>
// CHECK-NEXT: %2 = bufferization.materialize_in_destination %arg0 in %arg1 : (tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: bufferization.materialize_in_destination %arg0 in restrict writable %arg2 : (tensor<4xf32>, memref<4xf32>) -> ()
func.func @between(%t: tensor<4xf32>, %d: tensor<?xf32>, %m: memref<4xf32>) {
  %0 = bufferization.to_tensor %m restrict writable : memref<4xf32> to tensor<4xf32>
  %1 = bufferization.to_buffer %t read_only : tensor<4xf32> to memref<4xf32, strided<[?]>>
  %2 = bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

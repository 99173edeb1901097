// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// A write to a memref changes no tensor, and no clone.
func.func @main() -> (tensor<2xi8>, tensor<2xi8>, memref<2xi8>, memref<2xi8>, tensor<?xi8>) {
  %c2 = arith.constant 2 : index
  %first = arith.constant dense<[1, 2]> : tensor<2xi8>
  %second = arith.constant dense<[3, 4]> : tensor<2xi8>
  %copy = bufferization.alloc_tensor() copy(%first) : tensor<2xi8>
  %buffer = bufferization.to_buffer %copy : tensor<2xi8> to memref<2xi8>
  %seen = bufferization.to_tensor %buffer : memref<2xi8> to tensor<2xi8>
  %clone = bufferization.clone %buffer : memref<2xi8> to memref<2xi8>
  bufferization.materialize_in_destination %second in writable %buffer
    : (tensor<2xi8>, memref<2xi8>) -> ()
  %room = bufferization.alloc_tensor(%c2) : tensor<?xi8>
  %placed = bufferization.materialize_in_destination %second in %room
    : (tensor<2xi8>, tensor<?xi8>) -> tensor<?xi8>
  bufferization.dealloc_tensor %room : tensor<?xi8>
  return %copy, %seen, %clone, %buffer, %placed
    : tensor<2xi8>, tensor<2xi8>, memref<2xi8>, memref<2xi8>, tensor<?xi8>
}
// CHECK-COUNT-3: dense<[1, 2]>
// CHECK-COUNT-2: dense<[3, 4]>

// -----

// %a is freed once, %b is taken over by its view, and %c is not owned.
func.func @main() -> (i1, i1) {
  %yes = arith.constant true
  %no = arith.constant false
  %a = memref.alloc() : memref<2xi8>
  %b = memref.alloc() : memref<2xi8>
  %c = memref.alloc() : memref<2xi8>
  %view = memref.cast %b : memref<2xi8> to memref<?xi8>
  %owns:2 = bufferization.dealloc (%a, %a, %b, %c : memref<2xi8>, memref<2xi8>, memref<2xi8>, memref<2xi8>)
    if (%yes, %yes, %yes, %no) retain (%view, %c : memref<?xi8>, memref<2xi8>)
  memref.dealloc %b : memref<2xi8>
  memref.dealloc %c : memref<2xi8>
  return %owns#0, %owns#1 : i1, i1
}
// CHECK: true
// CHECK-NEXT: false

// -----

func.func @main() {
  %yes = arith.constant true
  %a = memref.alloc() : memref<2xi8>
  bufferization.dealloc (%a : memref<2xi8>) if (%yes)
  // expected-error @+1 {{memory is used after it was freed}}
  %t = bufferization.to_tensor %a : memref<2xi8> to tensor<2xi8>
  return
}

// -----

func.func @main() {
  %one = arith.constant 1 : i8
  %t = arith.constant dense<0> : tensor<i8>
  %a = bufferization.to_buffer %t read_only : tensor<i8> to memref<i8>
  // expected-error @+1 {{a constant is written}}
  memref.store %one, %a[] : memref<i8>
  return
}

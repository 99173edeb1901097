// RUN: pith-opt %s --empty-tensor-to-alloc-tensor --drop-equivalent-buffer-results \
// RUN:   | FileCheck %s --check-prefixes=CHECK,EMPTY
// RUN: sed '/^func.func @empty/,$d' %s \
// RUN:   | pith-opt --drop-equivalent-buffer-results --convert-bufferization-to-memref --check-passes 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,LOWERED --implicit-check-not=bufferization.

// LOWERED: func.func private @dealloc_helper

// CHECK: func.func private @hands_back(%arg0: memref<2xi32>, %arg1: i32) -> i32
func.func private @hands_back(%m: memref<2xi32>, %x: i32) -> (memref<?xi32>, i32) {
  %cast = memref.cast %m : memref<2xi32> to memref<?xi32>
  %y = arith.addi %x, %x : i32
  return %cast, %y : memref<?xi32>, i32
}

// CHECK: func.func private @called_loosely(%arg0: tensor<*xf32>) -> tensor<*xf32>
func.func private @called_loosely(%t: tensor<*xf32>) -> tensor<*xf32> { return %t : tensor<*xf32> }
func.func @calls_loosely(%t: tensor<4xf32>) -> tensor<*xf32> {
  %0 = "tf.PartitionedCall"(%t) {f = @called_loosely} : (tensor<4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @is_public
// CHECK-NEXT: %[[Y:.*]] = call @hands_back(%arg0, %arg1)
// CHECK-NEXT: %[[CAST:.*]] = memref.cast %arg0
// CHECK-NEXT: return %arg0, %[[CAST]], %[[Y]]
func.func @is_public(%m: memref<2xi32>, %x: i32) -> (memref<2xi32>, memref<?xi32>, i32) {
  %r:2 = call @hands_back(%m, %x) : (memref<2xi32>, i32) -> (memref<?xi32>, i32)
  return %m, %r#0, %r#1 : memref<2xi32>, memref<?xi32>, i32
}

// LOWERED-LABEL: @clones
// LOWERED: memref.copy %arg0, %alloc
// LOWERED: memref.reshape
func.func @clones(%m: memref<?xi32>) -> (memref<?xi32>, memref<*xi32>) {
  %a = bufferization.clone %m : memref<?xi32> to memref<?xi32>
  %unranked = memref.cast %m : memref<?xi32> to memref<*xi32>
  %b = bufferization.clone %unranked : memref<*xi32> to memref<*xi32>
  return %a, %b : memref<?xi32>, memref<*xi32>
}

// LOWERED-LABEL: @frees
// LOWERED: scf.if %arg0 {
// LOWERED-NEXT: memref.dealloc
// LOWERED: arith.cmpi ne
// LOWERED: call @dealloc_helper
func.func @frees(%p: i1, %q: i1) -> (i1, i1, i1, i1) {
  %a = memref.alloc() : memref<2xi32>
  %b = memref.alloc() : memref<2xi32>
  %c = memref.alloc() : memref<2xi32>
  %d = memref.alloc() : memref<2xi32>
  bufferization.dealloc (%a : memref<2xi32>) if (%p)
  %none = bufferization.dealloc retain (%b : memref<2xi32>)
  %one:2 = bufferization.dealloc (%b : memref<2xi32>) if (%p) retain (%b, %c : memref<2xi32>, memref<2xi32>)
  %many = bufferization.dealloc (%c, %d, %d : memref<2xi32>, memref<2xi32>, memref<2xi32>)
    if (%q, %p, %q) retain (%c : memref<2xi32>)
  return %none, %one#0, %one#1, %many : i1, i1, i1, i1
}

// EMPTY: bufferization.alloc_tensor(%arg0) : tensor<?xf32>
func.func @empty(%n: index) -> tensor<?xf32> {
  %t = tensor.empty(%n) : tensor<?xf32>
  return %t : tensor<?xf32>
}

// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --split-input-file | FileCheck %s
// Loops over tensors take in the casts before them, and lose outputs that they do not need.

// CHECK-LABEL: @cast_into_for(
// CHECK-NEXT: scf.for {{.*}} iter_args(%arg5 = %arg2) -> (tensor<4xf32>) {
// CHECK-NEXT: scf.for {{.*}} iter_args(%arg7 = %arg5) -> (tensor<4xf32>) {
// CHECK-NEXT: tensor.insert %arg3 into %arg7[%arg6] : tensor<4xf32>
// CHECK: %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
func.func @cast_into_for(%i: index, %n: index, %t: tensor<4xf32>, %v: f32) -> tensor<?xf32> {
  %d = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %j = %i to %n step %i iter_args(%x = %d) -> tensor<?xf32> {
    %s = scf.for %k = %i to %n step %i iter_args(%y = %x) -> tensor<?xf32> {
      %z = tensor.insert %v into %y[%k] : tensor<?xf32>
      scf.yield %z : tensor<?xf32>
    }
    scf.yield %s : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @size_may_change(
// CHECK: scf.for {{.*}} -> (tensor<?xf32>) {
func.func @size_may_change(%i: index, %n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %d = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %j = %i to %n step %i iter_args(%x = %d) -> tensor<?xf32> {
    %y = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %y : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// CHECK:      func.func @cast_into_forall(%arg0: index, %arg1: tensor<4xf32>, %arg2: tensor<1xf32>) {
// CHECK-NEXT:   %0 = scf.forall (%arg3) in (%arg0) shared_outs(%arg4 = %arg1) -> (tensor<4xf32>) {
// CHECK-NEXT:     %cast_0 = tensor.cast %arg4 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:     "t.use"(%cast_0) : (tensor<?xf32>) -> ()
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   "t.use"(%cast) : (tensor<?xf32>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @cast_into_forall(%n: index, %t: tensor<4xf32>, %part: tensor<1xf32>) {
  %d = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r:2 = scf.forall (%j) in (%n) shared_outs(%x = %d, %unread = %t) -> (tensor<?xf32>, tensor<4xf32>) {
    "t.use"(%x) : (tensor<?xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %x[%j] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %part into %unread[%j] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  "t.use"(%r#0) : (tensor<?xf32>) -> ()
  return
}

// -----

// CHECK:      func.func @once(%arg0: index, %arg1: tensor<4xf32>, %arg2: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   "t.use"(%c0, %arg1) : (index, tensor<4xf32>) -> ()
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg2 into %arg1[%arg0] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:   return %inserted_slice : tensor<4xf32>
// CHECK-NEXT: }
func.func @once(%n: index, %t: tensor<4xf32>, %part: tensor<1xf32>) -> tensor<4xf32> {
  %r = scf.forall (%j) in (1) shared_outs(%x = %t) -> tensor<4xf32> {
    "t.use"(%j, %x) : (index, tensor<4xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %x[%n] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}

// -----

// CHECK:      func.func @size(
// CHECK-NEXT:   %dim = tensor.dim %arg1, %arg0
// CHECK-NEXT:   return %dim
func.func @size(%n: index, %t: tensor<?xf32>, %part: tensor<1xf32>) -> index {
  %r = scf.forall (%j) in (%n) shared_outs(%x = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %x[%j] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %r, %n : tensor<?xf32>
  return %size : index
}

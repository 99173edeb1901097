// RUN: pith-opt %s --scf-forall-to-for --check-passes | FileCheck %s

// CHECK-LABEL: @nest(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2_0 = arith.constant 2 : index
// CHECK-NEXT: scf.for %arg1 = %c0 to %c4 step %c1 {
// CHECK-NEXT: scf.for %arg2 = %c2 to %c8 step %c2_0 {
// CHECK-NEXT: memref.store %arg1, %arg0[%arg1, %arg2]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @nest(%m: memref<4x8xindex>) {
  scf.forall (%i, %j) = (0, 2) to (4, 8) step (1, 2) {
    memref.store %i, %m[%i, %j] : memref<4x8xindex>
  }
  return
}

// Each iteration reads the output as it was before the loop.
// CHECK-LABEL: @reversed(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0) ->
// CHECK-NEXT: %1 = affine.apply #map(%arg1)
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%1] [1] [1] : tensor<2xi32> to
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice into %arg2[%arg1] [1] [1] :
// CHECK-NEXT: scf.yield %inserted_slice
// CHECK-NEXT: }
// CHECK-NEXT: return %0
func.func @reversed(%t: tensor<2xi32>) -> tensor<2xi32> {
  %0 = scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<2xi32> {
    %j = affine.apply affine_map<(d0) -> (1 - d0)>(%i)
    %part = tensor.extract_slice %out[%j] [1] [1] : tensor<2xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %0 : tensor<2xi32>
}

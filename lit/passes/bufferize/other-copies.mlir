// RUN: pith-opt %s --check-passes 2>&1 \
// RUN:   --one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy --implicit-check-not='not checked'
// mlir-opt copies in other places here, and both are right. Each allocation and each copy is listed.

!t = tensor<4xi32>
!half = tensor<2xi32>

// CHECK-LABEL: @ignored_output
// CHECK: linalg.mul ins(%arg0, %arg0 : {{.*}}) outs(%arg0 :
func.func @ignored_output(%t: !t, %x: i32, %i: index) -> !t {
  %0 = tensor.insert %x into %t[%i] : !t
  %1 = linalg.fill ins(%x : i32) outs(%t : !t) -> !t
  %2 = linalg.mul ins(%1, %1 : !t, !t) outs(%0 : !t) -> !t
  return %2 : !t
}

// CHECK-LABEL: @ignored_output_in_empty
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK: linalg.mul ins(%[[NEW]], %[[NEW]] : {{.*}}) outs(%[[NEW]] :
func.func @ignored_output_in_empty(%t: !t, %x: i32) -> !t {
  %e = tensor.empty() : !t
  %0 = linalg.fill ins(%x : i32) outs(%e : !t) -> !t
  %1 = linalg.mul ins(%t, %t : !t, !t) outs(%e : !t) -> !t
  %2 = linalg.mul ins(%1, %1 : !t, !t) outs(%0 : !t) -> !t
  return %2 : !t
}

// CHECK-LABEL: @unread_view
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK: scf.for {{.*}} iter_args(%{{.*}} = %[[NEW]])
// CHECK: memref.collapse_shape %[[NEW]]
func.func @unread_view(%x: i32, %n: index) -> tensor<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %e = tensor.empty() : tensor<2x2xi32>
  %0 = linalg.fill ins(%x : i32) outs(%e : tensor<2x2xi32>) -> tensor<2x2xi32>
  %1 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %0) -> tensor<2x2xi32> {
    scf.yield %a : tensor<2x2xi32>
  }
  %unread = tensor.collapse_shape %0 [[0, 1]] : tensor<2x2xi32> into !t
  return %1 : tensor<2x2xi32>
}

// CHECK-LABEL: @copy_onto_itself
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: linalg.copy ins(%arg0 : {{.*}}) outs(%[[NEW]] :
func.func @copy_onto_itself(%u: !t, %x: i32, %i: index) -> !t {
  %t = tensor.insert %x into %u[%i] : !t
  %0 = linalg.copy ins(%t : !t) outs(%t : !t) -> !t
  %1 = linalg.add ins(%0, %t : !t, !t) outs(%0 : !t) -> !t
  return %1 : !t
}

// CHECK-LABEL: @offsets_equal_by_arithmetic
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %subview, %[[NEW]]
// CHECK: memref.copy %[[NEW]], %subview_
func.func @offsets_equal_by_arithmetic(%t: !t, %i: index) -> !t {
  %c0 = arith.constant 0 : index
  %j = arith.addi %i, %c0 : index
  %e = tensor.extract_slice %t[%i] [2] [1] : !t to !half
  %r = tensor.insert_slice %e into %t[%j] [2] [1] : !half into !t
  return %r : !t
}

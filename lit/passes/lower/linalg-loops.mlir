// RUN: pith-opt %s --convert-linalg-to-loops --check-passes \
// RUN:   | FileCheck %s --check-prefixes=CHECK,FOR
// RUN: pith-opt %s --convert-linalg-to-parallel-loops --check-passes \
// RUN:   | FileCheck %s --check-prefixes=CHECK,PARALLEL
// RUN: pith-opt %s --convert-linalg-to-affine-loops --check-passes --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefixes=CHECK,AFFINE

// CHECK-LABEL: @matvec
// CHECK: %[[K:.*]] = memref.dim %arg0, %c1
// FOR-NEXT: scf.for %[[I:.*]] = %c0 to %c4 step %c1
// FOR-NEXT: scf.for %[[J:.*]] = %c0 to %[[K]] step %c1
// PARALLEL-NEXT: scf.parallel (%[[I:.*]]) = (%c0) to (%c4) step (%c1)
// PARALLEL-NEXT: scf.for %[[J:.*]] = %c0 to %[[K]] step %c1
// AFFINE-NEXT: affine.for %[[I:.*]] = 0 to 4
// AFFINE-NEXT: affine.for %[[J:.*]] = 0 to %[[K]]
// CHECK-NEXT: %[[A:.*]] = {{.*}}.load %arg0[%[[I]], %[[J]]]
// CHECK-NEXT: %[[X:.*]] = {{.*}}.load %arg1[%[[J]]]
// CHECK-NEXT: %[[Y:.*]] = {{.*}}.load %arg2[%[[I]]]
// CHECK-NEXT: %[[PRODUCT:.*]] = arith.muli %[[A]], %[[X]]
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[Y]], %[[PRODUCT]]
// CHECK-NEXT: .store %[[SUM]], %arg2[%[[I]]]
func.func @matvec(%a: memref<4x?xi32>, %x: memref<?xi32>, %y: memref<4xi32>) {
  linalg.matvec ins(%a, %x : memref<4x?xi32>, memref<?xi32>) outs(%y : memref<4xi32>)
  return
}

// CHECK-LABEL: @window
// CHECK: %[[AT:.*]] = affine.apply
// CHECK-NEXT: .load %arg0[%[[AT]]]
func.func @window(%x: memref<6xi32>, %k: memref<3xi32>, %y: memref<4xi32>) {
  linalg.conv_1d ins(%x, %k : memref<6xi32>, memref<3xi32>) outs(%y : memref<4xi32>)
  return
}

// CHECK-LABEL: @indices_and_scalars
// FOR: scf.for %[[I:.*]] = %c0
// FOR-NEXT: scf.for %[[J:.*]] = %c0
// PARALLEL: scf.parallel (%[[I:.*]], %[[J:.*]]) = (%c0, %c0)
// AFFINE: affine.for %[[I:.*]] = 0
// AFFINE-NEXT: affine.for %[[J:.*]] = 0
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[I]], %arg0
// CHECK-NEXT: .store %[[SUM]], %arg1[%[[I]], %[[J]]]
// CHECK-NEXT: .store %[[J]], %arg2[%[[J]], %[[I]]]
func.func @indices_and_scalars(%n: index, %a: memref<2x3xindex>, %b: memref<3x2xindex>) {
  linalg.generic {
    indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>,
                     affine_map<(i, j) -> (j, i)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%n : index) outs(%a, %b : memref<2x3xindex>, memref<3x2xindex>) {
  ^bb0(%x: index, %y: index, %z: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = arith.addi %i, %x : index
    linalg.yield %sum, %j : index, index
  }
  return
}

// CHECK-LABEL: @reduction_in_the_middle
// PARALLEL: scf.parallel ({{.*}}) = (%c0) to (%c2)
// PARALLEL-NEXT: scf.for {{.*}} to %c3
// PARALLEL-NEXT: scf.parallel ({{.*}}) = (%c0) to (%c4)
func.func @reduction_in_the_middle(%x: memref<2x3x4xi32>, %y: memref<2x4xi32>) {
  linalg.reduce { arith.addi } ins(%x : memref<2x3x4xi32>) outs(%y : memref<2x4xi32>)
    dimensions = [1]
  return
}

// CHECK-LABEL: @no_loops
// CHECK-NEXT: .store %arg0, %arg1[]
// CHECK-NEXT: return
func.func @no_loops(%x: f32, %m: memref<f32>) {
  linalg.fill ins(%x : f32) outs(%m : memref<f32>)
  return
}

// CHECK-LABEL: @tensors_stay
// CHECK-NEXT: linalg.fill
func.func @tensors_stay(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// MLIR makes an affine.for with a bound that it may not have.
// CHECK-LABEL: @size_is_no_symbol
// AFFINE: scf.for %[[N:.*]] = %c0 to %c4
// AFFINE: scf.for %{{.*}} = %c0 to %[[N]]
// AFFINE-NEXT: memref.store
func.func @size_is_no_symbol(%x: f32, %m: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %n = %c0 to %c4 step %c1 {
    %part = memref.subview %m[0] [%n] [1] : memref<4xf32> to memref<?xf32, strided<[1]>>
    linalg.fill ins(%x : f32) outs(%part : memref<?xf32, strided<[1]>>)
  }
  return
}

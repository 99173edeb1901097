// RUN: pith-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @index_arithmetic(
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%arg0)[%arg1] {note}
// CHECK-NEXT: %1 = affine.min affine_map<(d0, d1) -> (d0, d1 - 1)>(%arg0, %arg2)
// CHECK-NEXT: %2 = affine.max affine_map<()[s0] -> (0, s0)>()[%arg1]
// CHECK-NEXT: %3:3 = affine.delinearize_index %arg0 into (4, %arg1) : index, index, index
// CHECK-NEXT: %4 = affine.linearize_index disjoint [%arg0, %arg2] by (4, %arg1) : index
// CHECK-NEXT: %5 = affine.linearize_index [%arg0, %arg2] by (8) : index
func.func @index_arithmetic(%i: index, %n: index, %j: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%n] {note}
  %1 = affine.min affine_map<(d0, d1) -> (d0, d1 - 1)>(%i, %j)
  %2 = affine.max affine_map<()[s0] -> (0, s0)>()[%n]
  %3:3 = affine.delinearize_index %i into (4, %n) : index, index, index
  %4 = affine.linearize_index disjoint [%i, %j] by (4, %n) : index
  %5 = affine.linearize_index [%i, %j] by (8) : index
  return
}

// CHECK-LABEL: @memory(
// CHECK-NEXT: %0 = affine.load %arg0[%arg1 + 1, %arg1 * -3 + symbol(%arg2)] : memref<?x?xf32>
// CHECK-NEXT: affine.store %0, %arg3[%arg4 floordiv 2] {note} : memref<?xf32>
// CHECK-NEXT: %1 = affine.vector_load %arg3[0] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: affine.vector_store %1, %arg3[%arg1] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: affine.prefetch %arg3[%arg1 + 4], read, locality<3>, data : memref<?xf32>
// CHECK-NEXT: affine.prefetch %arg3[%arg1], write, locality<0>, instr : memref<?xf32>
// CHECK-NEXT: affine.dma_start %arg0[%arg1, %arg4], %arg3[%arg1 + 1], %arg5[0], %arg2 : memref<?x?xf32>, memref<?xf32>, memref<1xi32>
// CHECK-NEXT: affine.dma_start %arg3[0], %arg3[%arg4], %arg5[%arg1], %arg2, %arg1, %arg4 : memref<?xf32>, memref<?xf32>, memref<1xi32>
// CHECK-NEXT: affine.dma_wait %arg5[%arg1 mod 2], %arg2 : memref<1xi32>
func.func @memory(%m2: memref<?x?xf32>, %i: index, %n: index, %m: memref<?xf32>, %j: index, %tag: memref<1xi32>) {
  %0 = affine.load %m2[%i + 1, symbol(%n) - %i * 3] : memref<?x?xf32>
  affine.store %0, %m[%j floordiv 2] {note} : memref<?xf32>
  %1 = affine.vector_load %m[0] : memref<?xf32>, vector<4xf32>
  affine.vector_store %1, %m[%i] : memref<?xf32>, vector<4xf32>
  affine.prefetch %m[%i + 4], read, locality<3>, data : memref<?xf32>
  affine.prefetch %m[%i], write, locality<0>, instr : memref<?xf32>
  affine.dma_start %m2[%i, %j], %m[%i + 1], %tag[0], %n, : memref<?x?xf32>, memref<?xf32>, memref<1xi32>
  affine.dma_start %m[0], %m[%j], %tag[%i], %n, %i, %j : memref<?xf32>, memref<?xf32>, memref<1xi32>
  affine.dma_wait %tag[%i mod 2], %n : memref<1xi32>
  return
}

// CHECK-LABEL: @loops(
// CHECK-NEXT: affine.for %arg5 = 0 to %arg0 step 2 {
// CHECK-NEXT:   affine.for %arg6 = max affine_map<(d0) -> (d0, 0)>(%arg5) to min affine_map<(d0)[s0] -> (d0 + 2, s0)>(%arg5)[%arg0] {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   affine.for %arg6 = affine_map<(d0) -> (d0)>(%arg5) to -1 {
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: %0:2 = affine.for %arg5 = %arg1 to 10 iter_args(%arg6 = %arg2, %arg7 = %arg3) -> (f32, i32) {
// CHECK-NEXT:   affine.yield %arg6, %arg7 : f32, i32
// CHECK-NEXT: }
// CHECK-NEXT: affine.parallel (%arg5, %arg6) = (0, max(%arg1, %arg1 + %arg4)) to (symbol(%arg0), min(%arg4, %arg1 + symbol(%arg0))) step (1, 2) {
// CHECK-NEXT: }
// CHECK-NEXT: %1:2 = affine.parallel (%arg5) = (0) to (%arg0) reduce ("addf", "muli") -> (f32, i32) {
// CHECK-NEXT:   affine.yield %arg2, %arg3 : f32, i32
// CHECK-NEXT: }
func.func @loops(%n: index, %i: index, %f: f32, %k: i32, %j: index) {
  affine.for %a = 0 to %n step 2 {
    affine.for %b = max affine_map<(d0) -> (d0, 0)>(%a) to min affine_map<(d0)[s0] -> (d0 + 2, s0)>(%a)[%n] {
    } {note}
    affine.for %b = affine_map<(d0) -> (d0)>(%a) to -1 {
    }
  }
  %0:2 = affine.for %a = %i to 10 iter_args(%x = %f, %y = %k) -> (f32, i32) {
    affine.yield %x, %y : f32, i32
  }
  affine.parallel (%a, %b) = (0, max(%i, %j + %i)) to (symbol(%n), min(%j, symbol(%n) + %i)) step (1, 2) {
  }
  %1:2 = affine.parallel (%a) = (0) to (%n) reduce ("addf", "muli") -> (f32, i32) {
    affine.yield %f, %k : f32, i32
  }
  return
}

// CHECK-LABEL: @conditions(
// CHECK-NEXT: affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%arg0)[%arg1] {
// CHECK-NEXT: } else {
// CHECK-NEXT: } {note}
// CHECK-NEXT: affine.if affine_set<() : (1 == 0)>() {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = affine.if affine_set<(d0) : (d0 == 0)>(%arg0) -> f32 {
// CHECK-NEXT:   affine.yield %arg2 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT:   affine.yield %arg2 : f32
// CHECK-NEXT: }
func.func @conditions(%i: index, %n: index, %f: f32) {
  affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%i)[%n] {
  } else {
  } {note}
  affine.if affine_set<() : (1 == 0)>() {
  }
  %0 = affine.if affine_set<(d0) : (d0 == 0)>(%i) -> f32 {
    affine.yield %f : f32
  } else {
    affine.yield %f : f32
  }
  return
}

// CHECK-LABEL: @symbols_inside_loops(
// CHECK-NEXT: affine.for %arg2 = 0 to 4 {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = arith.addi %arg0, %c1 : index
// CHECK-NEXT:   %dim = memref.dim %arg1, %arg2 : memref<?xf32>
// CHECK-NEXT:   %alloc = memref.alloc(%arg0, %0) : memref<?x?xf32>
// CHECK-NEXT:   %cast = memref.cast %alloc : memref<?x?xf32> to memref<4x?xf32>
// CHECK-NEXT:   %dim_0 = memref.dim %cast, %c1 : memref<4x?xf32>
// CHECK-NEXT:   %1 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg2)
// CHECK-NEXT:   %2 = affine.load %arg1[%1 + symbol(%0) + symbol(%dim) + symbol(%dim_0)] : memref<?xf32>
// CHECK-NEXT: }
func.func @symbols_inside_loops(%n: index, %m: memref<?xf32>) {
  affine.for %a = 0 to 4 {
    %one = arith.constant 1 : index
    %sum = arith.addi %n, %one : index
    %size = memref.dim %m, %a : memref<?xf32>
    %buffer = memref.alloc(%n, %sum) : memref<?x?xf32>
    %cast = memref.cast %buffer : memref<?x?xf32> to memref<4x?xf32>
    %width = memref.dim %cast, %one : memref<4x?xf32>
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%a)
    %0 = affine.load %m[%next + symbol(%sum) + symbol(%size) + symbol(%width)] : memref<?xf32>
  }
  return
}

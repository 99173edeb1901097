// RUN: pith-opt %s --canonicalize --mlir-print-local-scope --check-passes | FileCheck %s

// CHECK-LABEL: @chain(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 6)>()[%arg0]
// CHECK-NEXT: return %0
func.func @chain(%x: index, %y: index) -> index {
  %c3 = arith.constant 3 : index
  %0 = affine.apply affine_map<(d0, d1) -> (d0 * 2 + d1)>(%x, %y)
  %1 = affine.apply affine_map<(d0, d1)[s0] -> (d0 * s0 - d1 * 3)>(%0, %y)[%c3]
  return %1 : index
}

// CHECK-LABEL: @division_by_zero(
// CHECK-NEXT: %0 = ub.poison
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (1 floordiv s0)>()[%arg0]
// CHECK-NEXT: return %0, %1
func.func @division_by_zero(%x: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<()[s0] -> (1 floordiv s0)>()[%c0]
  %1 = affine.apply affine_map<()[s0] -> (1 floordiv s0)>()[%x]
  return %0, %1 : index, index
}

// mlir-opt takes the quotient and the product for like terms, and gives `(d0 ceildiv s0) * 2`.
// CHECK-LABEL: @unlike_terms(
// CHECK-NEXT: affine.for %arg1 = 0 to 4 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + d0 ceildiv s0 + d0 *
// CHECK-SAME: s0)>(%arg1)[%arg0]
// CHECK-NEXT: vector.print %0
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @unlike_terms(%n: index) {
  affine.for %i = 0 to 4 {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0 + d0 * s0 + d0 * 2)>(%i)[%n]
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: @accesses(
// CHECK-NEXT: affine.for %arg1 = 0 to 4 {
// CHECK-NEXT: %0 = affine.load %arg0[%arg1 * 2 + 1]
// CHECK-NEXT: affine.store %0, %arg0[%arg1]
// CHECK-NEXT: %1 = affine.vector_load %arg0[%arg1 * 2]
// CHECK-NEXT: affine.vector_store %1, %arg0[%arg1 * 2 + 8]
// CHECK-NEXT: affine.prefetch %arg0[%arg1 * 2 + 2], read, locality<2>, data
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @accesses(%m: memref<16xf32>) {
  affine.for %i = 0 to 4 {
    %j = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
    %0 = affine.load %m[%j + 1] : memref<16xf32>
    affine.store %0, %m[%j - %i] : memref<16xf32>
    %1 = affine.vector_load %m[%j] : memref<16xf32>, vector<2xf32>
    affine.vector_store %1, %m[%j + 8] : memref<16xf32>, vector<2xf32>
    affine.prefetch %m[%j + 2], read, locality<2>, data : memref<16xf32>
  }
  return
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = affine.load %arg0[1]
// CHECK-NEXT: affine.store %0, %arg0[2]
// CHECK-NEXT: affine.prefetch %arg0[3], read, locality<2>, data
// CHECK-NEXT: affine.dma_start %arg0[0], %arg1[0], %arg2[0], %arg3
// CHECK-NEXT: affine.dma_wait %arg2[0], %arg3
// CHECK-NEXT: return
func.func @casts(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %n: index) {
  %m = memref.cast %a : memref<8xf32> to memref<?xf32>
  %t = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %0 = affine.load %m[1] : memref<?xf32>
  affine.store %0, %m[2] : memref<?xf32>
  affine.prefetch %m[3], read, locality<2>, data : memref<?xf32>
  affine.dma_start %m[0], %b[0], %t[0], %n : memref<?xf32>, memref<8xf32, 1>, memref<?xi32>
  affine.dma_wait %t[0], %n : memref<?xi32>
  return
}

// CHECK-LABEL: @casts_that_stay(
// CHECK-NEXT: %cast = memref.cast %arg0
// CHECK-NEXT: %0 = affine.load %cast[1]
// CHECK-NEXT: %cast_0 = memref.cast %arg1
// CHECK-NEXT: affine.store %cast_0, %arg2[]
// CHECK-NEXT: return %0 : f32
func.func @casts_that_stay(%a: memref<*xf32>, %b: memref<8xf32>, %to: memref<memref<?xf32>>)
    -> f32 {
  %m = memref.cast %a : memref<*xf32> to memref<?xf32>
  %0 = affine.load %m[1] : memref<?xf32>
  %stored = memref.cast %b : memref<8xf32> to memref<?xf32>
  affine.store %stored, %to[] : memref<memref<?xf32>>
  return %0 : f32
}

memref.global "private" constant @table : memref<3xi32> = dense<[5, 6, 7]>
memref.global "private" constant @nines : memref<3xi32> = dense<9>
memref.global "private" @variable : memref<3xi32> = dense<1>

// CHECK-LABEL: @globals(
// CHECK-NEXT: %c9_i32 = arith.constant 9 : i32
// CHECK-NEXT: %c6_i32 = arith.constant 6 : i32
// CHECK-NEXT: %0 = memref.get_global @table
// CHECK-NEXT: %1 = memref.get_global @variable
// CHECK-NEXT: %2 = affine.load %0[symbol(%arg0)]
// CHECK-NEXT: %3 = affine.load %1[0]
// CHECK-NEXT: return %c6_i32, %c9_i32, %2, %3 : i32, i32, i32, i32
func.func @globals(%i: index) -> (i32, i32, i32, i32) {
  %table = memref.get_global @table : memref<3xi32>
  %nines = memref.get_global @nines : memref<3xi32>
  %variable = memref.get_global @variable : memref<3xi32>
  %0 = affine.load %table[1] : memref<3xi32>
  %1 = affine.load %nines[%i] : memref<3xi32>
  %2 = affine.load %table[%i] : memref<3xi32>
  %3 = affine.load %variable[0] : memref<3xi32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// mlir-opt reads past the elements.
// CHECK-LABEL: @past_the_global(
// CHECK-NEXT: %0 = memref.get_global @table
// CHECK-NEXT: %1 = affine.load %0[3]
// CHECK-NEXT: return %1 : i32
func.func @past_the_global() -> i32 {
  %table = memref.get_global @table : memref<3xi32>
  %0 = affine.load %table[3] : memref<3xi32>
  return %0 : i32
}

// CHECK-LABEL: @within_bounds(
// CHECK-NEXT: affine.for %arg3 = 0 to 8 {
// CHECK-NEXT: affine.store %arg1, %arg0[0, 1, %arg3]
// CHECK-NEXT: affine.for %arg4 = 0 to %arg2 step 8 {
// CHECK-NEXT: affine.store %arg1, %arg0[%arg4 floordiv 16, %arg3, 0]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @within_bounds(%m: memref<?x?x?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 8 {
    affine.store %x, %m[%i floordiv 8, (%i + 1) ceildiv 8, %i mod 8] : memref<?x?x?xf32>
    affine.for %j = 0 to %n step 8 {
      affine.store %x, %m[(%i + %j) floordiv 16, (%i + %j) mod 8, %j mod 4] : memref<?x?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: @one_past_bounds(
// CHECK-NEXT: affine.for %arg3 = 0 to 9 {
// CHECK-NEXT: affine.store %arg1, %arg0[%arg3 floordiv 8, %arg3 ceildiv 8, %arg3 mod 8]
// CHECK-NEXT: affine.for %arg4 = 2 to %arg2 step 8 {
// CHECK-NEXT: affine.store %arg1, %arg0[(%arg3 + %arg4) floordiv 16, (%arg3 + %arg4) mod 8, %arg4
// CHECK-SAME: mod 4]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @one_past_bounds(%m: memref<?x?x?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 9 {
    affine.store %x, %m[%i floordiv 8, %i ceildiv 8, %i mod 8] : memref<?x?x?xf32>
    affine.for %j = 2 to %n step 8 {
      affine.store %x, %m[(%i + %j) floordiv 16, (%i + %j) mod 8, %j mod 4] : memref<?x?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: @extremes_of_constants(
// CHECK-NEXT: %c6 = arith.constant 6
// CHECK-NEXT: %c9 = arith.constant 9
// CHECK-NEXT: %0 = affine.max affine_map<()[s0] -> (10, s0)>()[%arg0]
// CHECK-NEXT: return %c6, %c9, %0, %arg0
func.func @extremes_of_constants(%x: index) -> (index, index, index, index) {
  %c5 = arith.constant 5 : index
  %0 = affine.min affine_map<(d0, d1) -> (d0 + 1, 9)>(%c5, %x)
  %1 = affine.max affine_map<(d0) -> (d0 + 1, 9)>(%c5)
  %2 = affine.max affine_map<(d0, d1) -> (d0 * 2, d1)>(%c5, %x)
  %3 = affine.min affine_map<(d0)[s0] -> (s0)>(%c5)[%x]
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @results_of_extremes(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg0]
// CHECK-NEXT: %1 = affine.max affine_map<()[s0, s1] -> (7, s1 + 2, s0 + s1)>()[%arg0, %arg1]
// CHECK-NEXT: %2 = affine.max affine_map<()[s0] -> (s0 floordiv 2, 7)>()[%arg0]
// CHECK-NEXT: return %0, %1, %2
func.func @results_of_extremes(%x: index, %y: index) -> (index, index, index) {
  %0 = affine.min affine_map<(d0) -> (d0 + 1, d0 + 1)>(%x)
  %1 = affine.max affine_map<()[s0, s1] -> (s0 + s1, s1 + 2, 7, s1 + 2)>()[%x, %y]
  %2 = affine.max affine_map<()[s0] -> (s0 floordiv 2, 7)>()[%x]
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: @nested_extremes(
// CHECK-NEXT: %0 = affine.min affine_map<()[s0] -> (8, s0)>()[%arg0]
// CHECK-NEXT: %1 = affine.min affine_map<()[s0, s1] -> (8, s1 * 2, s0)>()[%arg0, %arg1]
// CHECK-NEXT: %2 = affine.max affine_map<()[s0, s1] -> (s1, s0)>()[%0, %arg1]
// CHECK-NEXT: %3 = affine.min affine_map<()[s0, s1] -> (-s0, s1)>()[%0, %arg1]
// CHECK-NEXT: return %1, %2, %3
func.func @nested_extremes(%x: index, %y: index) -> (index, index, index) {
  %0 = affine.min affine_map<(d0) -> (d0, 8)>(%x)
  %1 = affine.min affine_map<(d0, d1) -> (d0, d1 * 2)>(%0, %y)
  %2 = affine.max affine_map<(d0, d1) -> (d0, d1)>(%0, %y)
  %3 = affine.min affine_map<(d0, d1) -> (-d0, d1)>(%0, %y)
  return %1, %2, %3 : index, index, index
}

// An affine.apply cannot multiply two induction variables. mlir-opt prints `d0 * d1`.
// CHECK-LABEL: @product_of_dimensions(
// CHECK-NEXT: affine.parallel (%arg0, %arg1) = (0, 0) to (3, 3) {
// CHECK-NEXT: %0 = affine.min affine_map<(d0)[s0] -> (d0 * s0)>(%arg0)[%arg1]
// CHECK-NEXT: vector.print %0
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @product_of_dimensions() {
  affine.parallel (%i, %j) = (0, 0) to (3, 3) {
    %0 = affine.min affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%j]
    vector.print %0 : index
  }
  return
}

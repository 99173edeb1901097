// RUN: pith-opt %s --lower-affine --check-passes | FileCheck %s

// CHECK-LABEL: @sum_and_product(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 overflow<nsw>
// CHECK-NEXT: %c3 = arith.constant 3
// CHECK-NEXT: %1 = arith.addi %0, %c3
// CHECK-NEXT: return %1
func.func @sum_and_product(%x: index, %n: index) -> index {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * s0 + 3)>(%x)[%n]
  return %0 : index
}

// CHECK-LABEL: @mod(
// CHECK-NEXT: %c5 = arith.constant 5
// CHECK-NEXT: %0 = arith.remsi %arg0, %c5
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %c0
// CHECK-NEXT: %2 = arith.addi %0, %c5
// CHECK-NEXT: %3 = arith.select %1, %2, %0
// CHECK-NEXT: return %3
func.func @mod(%x: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 mod 5)>(%x)
  return %0 : index
}

// CHECK-LABEL: @floordiv(
// CHECK-NEXT: %c5 = arith.constant 5
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %c-1 = arith.constant -1
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c0
// CHECK-NEXT: %1 = arith.subi %c-1, %arg0
// CHECK-NEXT: %2 = arith.select %0, %1, %arg0
// CHECK-NEXT: %3 = arith.divsi %2, %c5
// CHECK-NEXT: %4 = arith.subi %c-1, %3
// CHECK-NEXT: %5 = arith.select %0, %4, %3
// CHECK-NEXT: return %5
func.func @floordiv(%x: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 5)>(%x)
  return %0 : index
}

// CHECK-LABEL: @ceildiv(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %c1 = arith.constant 1
// CHECK-NEXT: %0 = arith.cmpi sle, %arg0, %c0
// CHECK-NEXT: %1 = arith.subi %c0, %arg0
// CHECK-NEXT: %2 = arith.subi %arg0, %c1
// CHECK-NEXT: %3 = arith.select %0, %1, %2
// CHECK-NEXT: %4 = arith.divsi %3, %arg1
// CHECK-NEXT: %5 = arith.subi %c0, %4
// CHECK-NEXT: %6 = arith.addi %4, %c1
// CHECK-NEXT: %7 = arith.select %0, %5, %6
// CHECK-NEXT: return %7
func.func @ceildiv(%x: index, %n: index) -> index {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%x)[%n]
  return %0 : index
}

// CHECK-LABEL: @extremes(
// CHECK-NEXT: %c9 = arith.constant 9
// CHECK-NEXT: %0 = arith.minsi %arg0, %arg1
// CHECK-NEXT: %1 = arith.minsi %0, %c9
// CHECK-NEXT: %2 = arith.maxsi %arg1, %arg0
// CHECK-NEXT: return %1, %2
func.func @extremes(%x: index, %y: index) -> (index, index) {
  %0 = affine.min affine_map<(d0, d1) -> (d0, d1, 9)>(%x, %y)
  %1 = affine.max affine_map<(d0)[s0] -> (s0, d0)>(%x)[%y]
  return %0, %1 : index, index
}

// CHECK-LABEL: @delinearize(
// CHECK-NEXT: %c6 = arith.constant 6
// CHECK-NEXT: %c6_0 = arith.constant 6
// CHECK-NEXT: %0 = arith.muli %arg1, %c6_0 overflow<nsw, nuw>
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %1 = arith.floordivsi %arg0, %0
// CHECK-NEXT: %2 = arith.remsi %arg0, %0
// CHECK-NEXT: %3 = arith.cmpi slt, %2, %c0
// CHECK-NEXT: %4 = arith.addi %2, %0 overflow<nsw>
// CHECK-NEXT: %5 = arith.select %3, %4, %2
// CHECK-NEXT: %6 = arith.divsi %5, %c6
// CHECK-NEXT: %7 = arith.remsi %arg0, %c6
// CHECK-NEXT: %8 = arith.cmpi slt, %7, %c0
// CHECK-NEXT: %9 = arith.addi %7, %c6 overflow<nsw>
// CHECK-NEXT: %10 = arith.select %8, %9, %7
// CHECK-NEXT: return %1, %6, %10
func.func @delinearize(%x: index, %n: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %x into (%n, 6) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

// CHECK-LABEL: @linearize(
// CHECK-NEXT: %c3 = arith.constant 3
// CHECK-NEXT: %0 = arith.muli %arg3, %c3 overflow<nsw>
// CHECK-NEXT: %1 = arith.muli %arg0, %0 overflow<nsw>
// CHECK-NEXT: %2 = arith.muli %arg1, %arg3 overflow<nsw>
// CHECK-NEXT: %3 = arith.addi %1, %2 overflow<nsw>
// CHECK-NEXT: %4 = arith.addi %3, %arg2 overflow<nsw>
// CHECK-NEXT: %5 = arith.muli %arg3, %arg3 overflow<nsw, nuw>
// CHECK-NEXT: %6 = arith.muli %arg0, %5 overflow<nsw>
// CHECK-NEXT: %7 = arith.muli %arg1, %arg3 overflow<nsw>
// CHECK-NEXT: %8 = arith.addi %6, %7 overflow<nsw>
// CHECK-NEXT: %9 = arith.addi %8, %arg2 overflow<nsw>
// CHECK-NEXT: return %4, %9
func.func @linearize(%x: index, %y: index, %z: index, %n: index) -> (index, index) {
  %0 = affine.linearize_index [%x, %y, %z] by (7, 3, %n) : index
  %1 = affine.linearize_index disjoint [%x, %y, %z] by (%n, %n) : index
  return %0, %1 : index, index
}

// The term that varies with the loop is added last.
// CHECK-LABEL: @linearize_in_loop(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %c3 = arith.constant 3
// CHECK-NEXT: %c1 = arith.constant 1
// CHECK-NEXT: scf.for %arg2 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %c5 = arith.constant 5
// CHECK-NEXT: %c15 = arith.constant 15
// CHECK-NEXT: %0 = arith.muli %arg2, %c15 overflow<nsw>
// CHECK-NEXT: %1 = arith.muli %arg0, %c5 overflow<nsw>
// CHECK-NEXT: %2 = arith.addi %1, %arg1 overflow<nsw>
// CHECK-NEXT: %3 = arith.addi %2, %0 overflow<nsw>
// CHECK-NEXT: vector.print %3
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @linearize_in_loop(%y: index, %z: index) {
  affine.for %i = 0 to 3 {
    %0 = affine.linearize_index [%i, %y, %z] by (3, 5) : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: @accesses(
// CHECK-NEXT: %c1 = arith.constant 1
// CHECK-NEXT: %0 = arith.addi %arg1, %c1
// CHECK-NEXT: %c2 = arith.constant 2
// CHECK-NEXT: %1 = memref.load %arg0[%0, %c2]
// CHECK-NEXT: memref.store %1, %arg0[%arg1, %arg1]
// CHECK-NEXT: %c4 = arith.constant 4
// CHECK-NEXT: %2 = vector.load %arg0[%arg1, %c4]
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: vector.store %2, %arg0[%c0, %arg1]
// CHECK-NEXT: %c3 = arith.constant 3
// CHECK-NEXT: memref.prefetch %arg0[%arg1, %c3], write, locality<1>, data
// CHECK-NEXT: return
func.func @accesses(%m: memref<8x8xf32>, %i: index) {
  %0 = affine.load %m[%i + 1, 2] : memref<8x8xf32>
  affine.store %0, %m[%i, %i] : memref<8x8xf32>
  %1 = affine.vector_load %m[%i, 4] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %1, %m[0, %i] : memref<8x8xf32>, vector<4xf32>
  affine.prefetch %m[%i, 3], write, locality<1>, data : memref<8x8xf32>
  return
}

// CHECK-LABEL: @dma(
// CHECK-NEXT: %c2 = arith.constant 2
// CHECK-NEXT: %c1 = arith.constant 1
// CHECK-NEXT: %0 = arith.addi %arg3, %c1
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: memref.dma_start %arg0[%arg3, %c2], %arg1[%0], %arg4, %arg2[%c0], %arg5, %arg6
// CHECK-NEXT: memref.dma_wait %arg2[%arg3], %arg4
// CHECK-NEXT: return
func.func @dma(%from: memref<8x8xf32>, %to: memref<8xf32, 1>, %tag: memref<2xi32>, %i: index,
               %count: index, %stride: index, %run: index) {
  affine.dma_start %from[%i, 2], %to[%i + 1], %tag[0], %count, %stride, %run
    : memref<8x8xf32>, memref<8xf32, 1>, memref<2xi32>
  affine.dma_wait %tag[%i], %count : memref<2xi32>
  return
}

// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %0 = arith.maxsi %arg0, %c0
// CHECK-NEXT: %c20 = arith.constant 20
// CHECK-NEXT: %1 = arith.minsi %arg1, %c20
// CHECK-NEXT: %c3 = arith.constant 3
// CHECK-NEXT: %2 = scf.for %arg2 = %0 to %1 step %c3 iter_args(%arg3 = %arg0) -> (index) {
// CHECK-NEXT: %3 = arith.addi %arg3, %arg2
// CHECK-NEXT: scf.yield %3
// CHECK-NEXT: }
// CHECK-NEXT: return %2
func.func @loop(%low: index, %high: index) -> index {
  %0 = affine.for %i = max affine_map<()[s0] -> (s0, 0)>()[%low]
      to min affine_map<()[s0] -> (s0, 20)>()[%high] step 3 iter_args(%sum = %low) -> index {
    %1 = arith.addi %sum, %i : index
    affine.yield %1 : index
  }
  return %0 : index
}

// CHECK-LABEL: @condition(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %0 = arith.cmpi sge, %arg0, %c0
// CHECK-NEXT: %c-2 = arith.constant -2
// CHECK-NEXT: %1 = arith.addi %arg1, %c-2
// CHECK-NEXT: %2 = arith.cmpi eq, %1, %c0
// CHECK-NEXT: %3 = arith.andi %0, %2
// CHECK-NEXT: %4 = scf.if %3 -> (index) {
// CHECK-NEXT: scf.yield %arg0
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg1
// CHECK-NEXT: }
// CHECK-NEXT: %c0_0 = arith.constant 0
// CHECK-NEXT: %5 = arith.cmpi sge, %arg0, %c0_0
// CHECK-NEXT: scf.if %5 {
// CHECK-NEXT: vector.print %arg0
// CHECK-NEXT: }
// CHECK-NEXT: return %4
func.func @condition(%x: index, %y: index) -> index {
  %0 = affine.if affine_set<()[s0, s1] : (s0 >= 0, s1 - 2 == 0)>()[%x, %y] -> index {
    affine.yield %x : index
  } else {
    affine.yield %y : index
  }
  affine.if affine_set<()[s0] : (s0 >= 0)>()[%x] {
    vector.print %x : index
  }
  return %0 : index
}

// CHECK-LABEL: @parallel(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %c8 = arith.constant 8
// CHECK-NEXT: %0 = arith.minsi %arg2, %c8
// CHECK-NEXT: %c1 = arith.constant 1
// CHECK-NEXT: %1 = arith.maxsi %arg2, %c1
// CHECK-NEXT: %c8_0 = arith.constant 8
// CHECK-NEXT: %c1_1 = arith.constant 1
// CHECK-NEXT: %c2 = arith.constant 2
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %cst = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %2:2 = scf.parallel (%arg3, %arg4) = (%c0, %1) to (%0, %c8_0) step (%c1_1, %c2) init
// CHECK-SAME: (%c1_i32, %cst) -> (i32, f32) {
// CHECK-NEXT: %3 = memref.load %arg0[%arg3, %arg4]
// CHECK-NEXT: scf.reduce(%3, %arg1 : i32, f32) {
// CHECK-NEXT: ^bb0(%arg5: i32, %arg6: i32):
// CHECK-NEXT: %4 = arith.muli %arg5, %arg6 : i32
// CHECK-NEXT: scf.reduce.return %4 : i32
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg5: f32, %arg6: f32):
// CHECK-NEXT: %4 = arith.maximumf %arg5, %arg6 : f32
// CHECK-NEXT: scf.reduce.return %4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %c0_2 = arith.constant 0
// CHECK-NEXT: %c4 = arith.constant 4
// CHECK-NEXT: %c1_3 = arith.constant 1
// CHECK-NEXT: scf.parallel (%arg3) = (%c0_2) to (%c4) step (%c1_3) {
// CHECK-NEXT: memref.store %2#0, %arg0[%arg3, %arg3]
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return %2#0, %2#1 : i32, f32
func.func @parallel(%m: memref<8x8xi32>, %x: f32, %n: index) -> (i32, f32) {
  %0:2 = affine.parallel (%i, %j) = (0, max(symbol(%n), 1)) to (min(symbol(%n), 8), 8) step (1, 2)
      reduce ("muli", "maximumf") -> (i32, f32) {
    %1 = affine.load %m[%i, %j] : memref<8x8xi32>
    affine.yield %1, %x : i32, f32
  }
  affine.parallel (%i) = (0) to (4) {
    affine.store %0#0, %m[%i, %i] : memref<8x8xi32>
  }
  return %0#0, %0#1 : i32, f32
}

// The constant is folded into the bound. That division need not run, so it is no error.
// CHECK-LABEL: @zero_divisor(
// CHECK: arith.remsi
func.func @zero_divisor(%x: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to affine_map<(d0)[s0] -> (d0 mod s0)>(%x)[%c0] {
  }
  return
}

// The bound is the lowered value. mlir-opt composes the two maps, and computes the sum again.
// CHECK-LABEL: @applied_bound(
// CHECK: %[[BOUND:.*]] = arith.addi
// CHECK-NOT: arith.addi
// CHECK: scf.for %{{.*}} to %[[BOUND]]
func.func @applied_bound(%n: index) {
  %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%n]
  affine.for %i = 0 to %0 {
    vector.print %i : index
  }
  return
}

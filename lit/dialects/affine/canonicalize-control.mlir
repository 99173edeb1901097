// RUN: pith-opt %s --canonicalize --mlir-print-local-scope --check-passes | FileCheck %s

// CHECK-LABEL: @constant_bounds(
// CHECK-NEXT: affine.for %arg0 = 3 to 9 {
// CHECK-NEXT: vector.print %arg0
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @constant_bounds() {
  %c3 = arith.constant 3 : index
  affine.for %i = max affine_map<(d0) -> (d0, 1)>(%c3)
      to min affine_map<(d0) -> (d0 * 3, 20)>(%c3) {
    vector.print %i : index
  }
  return
}

// CHECK-LABEL: @composed_bounds(
// CHECK-NEXT: affine.for %arg1 = affine_map<()[s0] -> (s0 mod 4 - 1)>()[%arg0] to
// CHECK-SAME: affine_map<()[s0] -> (s0 * 2 - (s0 floordiv 4) * 8)>()[%arg0] {
// CHECK-NEXT: vector.print %arg1
// CHECK-NEXT: }
// CHECK-NEXT: affine.parallel (%arg1) = (symbol(%arg0) mod 4 - 2) to (symbol(%arg0) mod 4 + 1) {
// CHECK-NEXT: vector.print %arg1
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @composed_bounds(%n: index) {
  %0 = affine.apply affine_map<(d0) -> (d0 mod 4)>(%n)
  affine.for %i = max affine_map<(d0) -> (d0 - 1, d0 - 1)>(%0) to affine_map<(d0) -> (d0 * 2)>(%0) {
    vector.print %i : index
  }
  affine.parallel (%i) = (%0 - 2) to (%0 + 1) {
    vector.print %i : index
  }
  return
}

// Only the last loop may end at either of its bounds.
// CHECK-LABEL: @redundant_bounds(
// CHECK-NEXT: affine.for %arg0 = 0 to 30 step 8 {
// CHECK-NEXT: affine.for %arg1 = affine_map<(d0) -> (d0)>(%arg0) to affine_map<(d0) -> (d0 +
// CHECK-SAME: 8)>(%arg0) {
// CHECK-NEXT: vector.print %arg1
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg1 = 0 to min affine_map<(d0) -> (d0 + 8, 31)>(%arg0) {
// CHECK-NEXT: vector.print %arg1
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @redundant_bounds() {
  affine.for %i = 0 to 30 step 8 {
    affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i)
        to min affine_map<(d0) -> (d0 + 8, 32)>(%i) {
      vector.print %j : index
    }
    affine.for %j = 0 to min affine_map<(d0) -> (d0 + 8, 31)>(%i) {
      vector.print %j : index
    }
  }
  return
}

// Each bound seems redundant where the outer loop never runs. mlir-opt drops both.
// CHECK-LABEL: @empty_range(
// CHECK-NEXT: affine.for %arg0 = 4 to 0 {
// CHECK-NEXT: affine.for %arg1 = 0 to min affine_map<(d0) -> (d0, d0 + 1)>(%arg0) {
// CHECK-NEXT: vector.print %arg1
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @empty_range() {
  affine.for %i = 4 to 0 {
    affine.for %j = 0 to min affine_map<(d0) -> (d0, d0 + 1)>(%i) {
      vector.print %j : index
    }
  }
  return
}

// CHECK-LABEL: @never_runs(
// CHECK-NEXT: return %arg0
func.func @never_runs(%x: index) -> index {
  %0 = affine.for %i = 5 to 5 iter_args(%a = %x) -> index {
    vector.print %a : index
    affine.yield %i : index
  }
  return %0 : index
}

// CHECK-LABEL: @only_yields(
// CHECK-NEXT: return %arg0, %arg1, %arg1, %arg0 : i32, i32, i32, i32
func.func @only_yields(%x: i32, %y: i32, %n: index) -> (i32, i32, i32, i32) {
  %0 = affine.for %i = 0 to %n iter_args(%a = %x) -> i32 {
    affine.yield %a : i32
  }
  %1 = affine.for %i = 0 to 3 iter_args(%a = %x) -> i32 {
    affine.yield %y : i32
  }
  %2:2 = affine.for %i = 0 to 3 step 3 iter_args(%a = %x, %b = %y) -> (i32, i32) {
    affine.yield %b, %a : i32, i32
  }
  return %0, %1, %2#0, %2#1 : i32, i32, i32, i32
}

// CHECK-LABEL: @depends_on_trips(
// CHECK-NEXT: %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg0) -> (index) {
// CHECK-NEXT: affine.yield %arg1
// CHECK-NEXT: }
// CHECK-NEXT: %1:2 = affine.for %arg3 = 0 to 4 step 3 iter_args(%arg4 = %arg0, %arg5 = %arg1) ->
// CHECK-SAME: (index, index) {
// CHECK-NEXT: affine.yield %arg5, %arg4
// CHECK-NEXT: }
// CHECK-NEXT: %2 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg0) -> (index) {
// CHECK-NEXT: affine.yield %arg3
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %1#0, %2
func.func @depends_on_trips(%x: index, %y: index, %n: index) -> (index, index, index) {
  %0 = affine.for %i = 0 to %n iter_args(%a = %x) -> index {
    affine.yield %y : index
  }
  %1:2 = affine.for %i = 0 to 4 step 3 iter_args(%a = %x, %b = %y) -> (index, index) {
    affine.yield %b, %a : index, index
  }
  %2 = affine.for %i = 0 to 1 iter_args(%a = %x) -> index {
    affine.yield %i : index
  }
  return %0, %1#0, %2 : index, index, index
}

// The span of this loop overflows, and mlir-opt takes it for one that never runs.
// CHECK-LABEL: @widest_loop(
// CHECK-NEXT: %0 = affine.for %arg2 = -9000000000000000000 to 9000000000000000000 step
// CHECK-SAME: 9000000000000000000 iter_args(%arg3 = %arg0) -> (index) {
// CHECK-NEXT: affine.yield %arg1
// CHECK-NEXT: }
// CHECK-NEXT: return %0
func.func @widest_loop(%x: index, %y: index) -> index {
  %0 = affine.for %i = -9000000000000000000 to 9000000000000000000 step 9000000000000000000
      iter_args(%a = %x) -> index {
    affine.yield %y : index
  }
  return %0 : index
}

// CHECK-LABEL: @composed_condition(
// CHECK-NEXT: affine.if affine_set<()[s0] : (s0 >= 0)>()[%arg0] {
// CHECK-NEXT: vector.print %arg0
// CHECK-NEXT: } {kept}
// CHECK-NEXT: return
func.func @composed_condition(%x: index, %y: index) {
  %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%x, %y)
  affine.if affine_set<(d0, d1) : (d0 - d1 >= 0)>(%0, %y) {
    vector.print %x : index
  } else {
  } {kept}
  return
}

// CHECK-LABEL: @settled_conditions(
// CHECK-NEXT: %c1 = arith.constant 1
// CHECK-NEXT: vector.print %arg0
// CHECK-NEXT: affine.if affine_set<() : (1 >= 0)>() {
// CHECK-NEXT: vector.print %c1
// CHECK-NEXT: }
// CHECK-NEXT: return %arg0, %arg1
func.func @settled_conditions(%x: index, %y: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %0 = affine.if affine_set<(d0) : (d0 - 1 == 0)>(%c1) -> index {
    vector.print %x : index
    affine.yield %x : index
  } else {
    affine.yield %y : index
  }
  %1 = affine.if affine_set<(d0) : (d0 == 0)>(%c1) -> index {
    affine.yield %x : index
  } else {
    affine.yield %y : index
  }
  affine.if affine_set<(d0) : (d0 == 0)>(%c1) {
    vector.print %y : index
  }
  affine.if affine_set<(d0) : (d0 >= 0)>(%c1) {
    vector.print %c1 : index
  }
  return %0, %1 : index, index
}

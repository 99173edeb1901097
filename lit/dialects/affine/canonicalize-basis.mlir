// RUN: pith-opt %s --canonicalize --mlir-print-local-scope --check-passes | FileCheck %s

// CHECK-LABEL: @constant_sizes(
// CHECK-NEXT: %0:3 = affine.delinearize_index %arg0 into (%arg2, 6)
// CHECK-NEXT: %1 = affine.linearize_index [%arg0, %arg1] by (%arg2, 6)
// CHECK-NEXT: return %0#1, %1
func.func @constant_sizes(%x: index, %y: index, %n: index) -> (index, index) {
  %c6 = arith.constant 6 : index
  %0:3 = affine.delinearize_index %x into (%n, %c6) : index, index, index
  %1 = affine.linearize_index [%x, %y] by (%n, %c6) : index
  return %0#1, %1 : index, index
}

// A size of 0 is invalid as a number, which is what mlir-opt makes of it.
// CHECK-LABEL: @zero_size(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (%c0)
// CHECK-NEXT: return %0#0
func.func @zero_size(%x: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %x into (%c0) : index, index
  return %0#0 : index
}

// CHECK-LABEL: @folds(
// CHECK-NEXT: %c-3 = arith.constant -3
// CHECK-NEXT: %c2 = arith.constant 2
// CHECK-NEXT: %c-77 = arith.constant -77
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: return %c-3, %c2, %c-77, %arg0, %arg0, %c0
func.func @folds(%x: index, %n: index) -> (index, index, index, index, index, index) {
  %c = arith.constant -7 : index
  %0:2 = affine.delinearize_index %c into (3) : index, index
  %1 = affine.linearize_index [%c, %c] by (10) : index
  %2 = affine.delinearize_index %x into (%n) : index
  %3 = affine.linearize_index [%x] by (%n) : index
  %4 = affine.linearize_index [] by () : index
  return %0#0, %0#1, %1, %2, %3, %4 : index, index, index, index, index, index
}

// CHECK-LABEL: @unit_sizes_of_split(
// CHECK-NEXT: %c0 = arith.constant 0
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (5, 3)
// CHECK-NEXT: return %c0, %0#0, %c0, %0#1
func.func @unit_sizes_of_split(%x: index) -> (index, index, index, index) {
  %0:4 = affine.delinearize_index %x into (1, 5, 1, 3) : index, index, index, index
  return %0#0, %0#1, %0#2, %0#3 : index, index, index, index
}

// CHECK-LABEL: @unit_sizes_of_join(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg2] by (3)
// CHECK-NEXT: %1 = affine.linearize_index [%arg0, %arg2] by (3)
// CHECK-NEXT: %2 = affine.linearize_index [%arg0, %arg1, %arg2] by (1, 3)
// CHECK-NEXT: %3 = affine.linearize_index [%arg1, %arg2] by (5, 3)
// CHECK-NEXT: return %0, %1, %2, %3
func.func @unit_sizes_of_join(%x: index, %y: index, %z: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %0 = affine.linearize_index disjoint [%x, %y, %z] by (1, 3) : index
  %1 = affine.linearize_index [%x, %c0, %z] by (1, 3) : index
  %2 = affine.linearize_index [%x, %y, %z] by (1, 3) : index
  %3 = affine.linearize_index [%c0, %y, %z] by (5, 3) : index
  return %0, %1, %2, %3 : index, index, index, index
}

// The first index may be negative. mlir-opt drops it.
// CHECK-LABEL: @first_unit_size(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg1] by (1, 3)
// CHECK-NEXT: return %0
func.func @first_unit_size(%x: index, %y: index) -> index {
  %0 = affine.linearize_index disjoint [%x, %y] by (1, 3) : index
  return %0 : index
}

// CHECK-LABEL: @same_tail(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg1] by (6)
// CHECK-NEXT: %1:2 = affine.delinearize_index %0 into (5)
// CHECK-NEXT: return %arg0, %arg1, %arg2, %1#1, %arg2
func.func @same_tail(%x: index, %y: index, %z: index) -> (index, index, index, index, index) {
  %0 = affine.linearize_index disjoint [%x, %y, %z] by (6, 4) : index
  %1:3 = affine.delinearize_index %0 into (6, 4) : index, index, index
  %2:3 = affine.delinearize_index %0 into (5, 4) : index, index, index
  return %1#0, %1#1, %1#2, %2#1, %2#2 : index, index, index, index, index
}

// CHECK-LABEL: @not_disjoint(
// CHECK-NEXT: %0 = affine.linearize_index [%arg0, %arg1] by (4)
// CHECK-NEXT: %1:2 = affine.delinearize_index %0 into (4)
// CHECK-NEXT: %2:3 = affine.delinearize_index %0 into (2, 2)
// CHECK-NEXT: return %1#1, %2#1
func.func @not_disjoint(%x: index, %y: index) -> (index, index) {
  %0 = affine.linearize_index [%x, %y] by (4) : index
  %1:2 = affine.delinearize_index %0 into (4) : index, index
  %2:3 = affine.delinearize_index %0 into (2, 2) : index, index, index
  return %1#1, %2#1 : index, index
}

// A negative %x makes the first result negative. mlir-opt gives 0 and %x.
// CHECK-LABEL: @first_index_borrows(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (6)
// CHECK-NEXT: return %0#0, %0#1, %arg1
func.func @first_index_borrows(%x: index, %y: index) -> (index, index, index) {
  %0 = affine.linearize_index disjoint [%x, %y] by (6, 4) : index
  %1:3 = affine.delinearize_index %0 into (6, 4) : index, index, index
  return %1#0, %1#1, %1#2 : index, index, index
}

// CHECK-LABEL: @split_last(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg1] by (6)
// CHECK-NEXT: %1:2 = affine.delinearize_index %arg1 into (2, 3)
// CHECK-NEXT: %2:3 = affine.delinearize_index %0 into (4, 3)
// CHECK-NEXT: return %arg0, %1#0, %1#1, %2#1
func.func @split_last(%x: index, %y: index) -> (index, index, index, index) {
  %0 = affine.linearize_index disjoint [%x, %y] by (6) : index
  %1:3 = affine.delinearize_index %0 into (2, 3) : index, index, index
  %2:3 = affine.delinearize_index %0 into (4, 3) : index, index, index
  return %1#0, %1#1, %1#2, %2#1 : index, index, index, index
}

// CHECK-LABEL: @whole_run(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 3)>()[%arg2]
// CHECK-NEXT: %1 = affine.linearize_index [%arg1, %arg0] by (%0)
// CHECK-NEXT: return %arg0, %1
func.func @whole_run(%x: index, %y: index, %n: index) -> (index, index) {
  %0:2 = affine.delinearize_index %x into (3, %n) : index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (%n) : index
  %2 = affine.linearize_index [%y, %0#0, %0#1] by (3, %n) : index
  return %1, %2 : index, index
}

// CHECK-LABEL: @partial_run(
// CHECK-NEXT: %0:3 = affine.delinearize_index %arg0 into (6, 5)
// CHECK-NEXT: %1:2 = affine.delinearize_index %0#1 into (2, 3)
// CHECK-NEXT: %2 = affine.linearize_index [%arg1, %0#1] by (6)
// CHECK-NEXT: return %2, %1#1
func.func @partial_run(%x: index, %y: index) -> (index, index) {
  %0:4 = affine.delinearize_index %x into (2, 3, 5) : index, index, index, index
  %1 = affine.linearize_index [%y, %0#1, %0#2] by (2, 3) : index
  return %1, %0#2 : index, index
}

// CHECK-LABEL: @no_run(
// CHECK-NEXT: %0:3 = affine.delinearize_index %arg0 into (2, 3)
// CHECK-NEXT: %1 = affine.linearize_index [%0#2, %0#1] by (3, 2)
// CHECK-NEXT: %2 = affine.linearize_index [%0#1, %0#2] by (2, 4)
// CHECK-NEXT: %3 = affine.linearize_index [%arg1, %0#0, %0#1] by (7, 2)
// CHECK-NEXT: return %1, %2, %3
func.func @no_run(%x: index, %y: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %x into (2, 3) : index, index, index
  %1 = affine.linearize_index [%0#2, %0#1] by (3, 2) : index
  %2 = affine.linearize_index [%0#1, %0#2] by (2, 4) : index
  %3 = affine.linearize_index [%y, %0#0, %0#1] by (7, 2) : index
  return %1, %2, %3 : index, index, index
}

// CHECK-LABEL: @bound_from_disjoint(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (14, 3)
// CHECK-NEXT: %1 = affine.linearize_index disjoint [%arg1, %0#0] by (14)
// CHECK-NEXT: return %1
func.func @bound_from_disjoint(%x: index, %y: index) -> index {
  %0:3 = affine.delinearize_index %x into (2, 3) : index, index, index
  %1 = affine.linearize_index disjoint [%y, %0#0, %0#1] by (7, 2) : index
  return %1 : index
}

// mlir-opt gives the split the outer bound of the join, and then returns 0 for its first result.
// CHECK-LABEL: @bound_of_one_user(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (3)
// CHECK-NEXT: %1:2 = affine.delinearize_index %0#0 into (2)
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: %2 = affine.linearize_index disjoint [%arg0, %0#0] by (2)
// CHECK-NEXT: vector.print %2
// CHECK-NEXT: }
// CHECK-NEXT: return %1#0
func.func @bound_of_one_user(%x: index, %c: i1) -> index {
  %0:3 = affine.delinearize_index %x into (2, 3) : index, index, index
  scf.if %c {
    %1 = affine.linearize_index disjoint [%x, %0#0, %0#1] by (1, 2) : index
    vector.print %1 : index
  }
  return %0#0 : index
}

// mlir-opt multiplies the sizes before the split, where %n is not yet defined.
// CHECK-LABEL: @late_size(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (3)
// CHECK-NEXT: %1 = arith.addi %arg0, %arg1
// CHECK-NEXT: %2 = affine.apply affine_map<()[s0] -> (s0 * 3)>()[%1]
// CHECK-NEXT: %3 = affine.linearize_index [%arg0, %arg1] by (%2, 5)
// CHECK-NEXT: return %3, %0#1
func.func @late_size(%x: index, %y: index) -> (index, index) {
  %0:2 = affine.delinearize_index %x into (3) : index, index
  %n = arith.addi %x, %y : index
  %1 = affine.linearize_index [%0#0, %0#1, %y] by (%n, 3, 5) : index
  return %1, %0#1 : index, index
}

// CHECK-LABEL: @sum_undoes_split(
// CHECK-NEXT: %0:3 = affine.delinearize_index %arg0 into (2, 3)
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0, s1] -> ((s0 + s1) floordiv 5)>()[%arg1, %arg0]
// CHECK-NEXT: %2 = affine.apply affine_map<()[s0, s1, s2] -> (s0 * 6 + s1 * 4 + s2)>()[%0#0, %0#1,
// CHECK-SAME: %0#2]
// CHECK-NEXT: return %1, %2
func.func @sum_undoes_split(%x: index, %y: index) -> (index, index) {
  %0:3 = affine.delinearize_index %x into (2, 3) : index, index, index
  %1 = affine.apply affine_map<(a, b, c, d) -> ((c + d + a * 6 + b * 3) floordiv 5)>
    (%0#0, %0#1, %0#2, %y)
  %2 = affine.apply affine_map<(a, b, c) -> (c + a * 6 + b * 4)>(%0#0, %0#1, %0#2)
  return %1, %2 : index, index
}

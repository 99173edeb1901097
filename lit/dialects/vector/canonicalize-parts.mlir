// RUN: pith-opt %s --canonicalize --check-passes --mlir-print-local-scope | FileCheck %s
// Extractions and insertions.

// CHECK-LABEL: @positions(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = vector.extract %arg0[1, %arg2] : i32 from vector<2x3xi32>
// CHECK-NEXT: %2 = vector.insert %arg1, %arg0 [%arg2, 1] : i32 into vector<2x3xi32>
// CHECK-NEXT: return %1, %2, %0 :
func.func @positions(%v: vector<2x3xi32>, %s: i32, %i: index) -> (i32, vector<2x3xi32>, i32) {
  %c1 = arith.constant 1 : index
  %minus = arith.constant -1 : index
  %0 = vector.insert %v, %v[] : vector<2x3xi32> into vector<2x3xi32>
  %1 = vector.extract %0[] : vector<2x3xi32> from vector<2x3xi32>
  %2 = vector.extract %1[%c1, %i] : i32 from vector<2x3xi32>
  %3 = vector.insert %s, %v[%i, %c1] : i32 into vector<2x3xi32>
  %4 = vector.extract %v[%minus] : vector<3xi32> from vector<2x3xi32>
  %5 = vector.extract %4[%i] : i32 from vector<3xi32>
  return %2, %3, %5 : i32, vector<2x3xi32>, i32
}

// CHECK-LABEL: @position_out_of_bounds(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = vector.extract %arg0[%c2] : i32 from vector<2xi32>
// CHECK-NEXT: return %0 :
func.func @position_out_of_bounds(%v: vector<2xi32>) -> i32 {
  %c2 = arith.constant 2 : index
  %0 = vector.extract %v[%c2] : i32 from vector<2xi32>
  return %0 : i32
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant dense<7> : vector<[2]xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[9, 4]> : vector<2xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<{{\[\[}}0], [4]]> : vector<2x1xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<7> : vector<2x[2]xi32>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 :
func.func @constants(%i: index)
    -> (vector<[2]xi32>, vector<2xi32>, vector<2x1xi32>, vector<2x[2]xi32>) {
  %splat = arith.constant dense<7> : vector<4x[2]xi32>
  %grid = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %nine = arith.constant 9 : i32
  %one = arith.constant dense<0> : vector<1xi32>
  %0 = vector.extract %splat[%i] : vector<[2]xi32> from vector<4x[2]xi32>
  %1 = vector.insert %nine, %grid[1, 0] : i32 into vector<2x2xi32>
  %2 = vector.extract %1[1] : vector<2xi32> from vector<2x2xi32>
  %3 = vector.insert_strided_slice %one, %grid {offsets = [0, 1], strides = [1]}
      : vector<1xi32> into vector<2x2xi32>
  %4 = vector.extract_strided_slice %3 {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]}
      : vector<2x2xi32> to vector<2x1xi32>
  %5 = vector.extract_strided_slice %splat {offsets = [1], sizes = [2], strides = [1]}
      : vector<4x[2]xi32> to vector<2x[2]xi32>
  return %0, %2, %4, %5 : vector<[2]xi32>, vector<2xi32>, vector<2x1xi32>, vector<2x[2]xi32>
}

// CHECK-LABEL: @huge_constant_stays_a_splat(
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<100000x100000xi32>
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = vector.insert %c1_i32, %cst [5, 5] : i32 into vector<100000x100000xi32>
// CHECK-NEXT: return %0 :
func.func @huge_constant_stays_a_splat() -> vector<100000x100000xi32> {
  %zeros = arith.constant dense<0> : vector<100000x100000xi32>
  %one = arith.constant 1 : i32
  %0 = vector.insert %one, %zeros[5, 5] : i32 into vector<100000x100000xi32>
  return %0 : vector<100000x100000xi32>
}

// CHECK-LABEL: @poison_into_constant(
// CHECK-NEXT: %cst = arith.constant dense<[1, 2]> : vector<2xi32>
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
// CHECK-NEXT: return %1 :
func.func @poison_into_constant() -> vector<2xi32> {
  %pair = arith.constant dense<[1, 2]> : vector<2xi32>
  %poison = ub.poison : i32
  %0 = vector.insert %poison, %pair[0] : i32 into vector<2xi32>
  return %0 : vector<2xi32>
}

// CHECK-LABEL: @extract_after_inserts(
// CHECK-NEXT: %0 = vector.extract %arg1[1] : i32 from vector<2xi32>
// CHECK-NEXT: %1 = vector.extract %arg0[2, 1] : i32 from vector<3x2xi32>
// CHECK-NEXT: return %arg2, %0, %1 :
func.func @extract_after_inserts(%v: vector<3x2xi32>, %row: vector<2xi32>, %s: i32)
    -> (i32, i32, i32) {
  %0 = vector.insert %row, %v[0] : vector<2xi32> into vector<3x2xi32>
  %1 = vector.insert %s, %0[1, 0] : i32 into vector<3x2xi32>
  %2 = vector.transpose %1, [1, 0] : vector<3x2xi32> to vector<2x3xi32>
  %3 = vector.extract %2[0, 1] : i32 from vector<2x3xi32>
  %4 = vector.extract %2[1, 0] : i32 from vector<2x3xi32>
  %5 = vector.extract %1[2] : vector<2xi32> from vector<3x2xi32>
  %6 = vector.extract %5[1] : i32 from vector<2xi32>
  return %3, %4, %6 : i32, i32, i32
}

// CHECK-LABEL: @extract_meets_insert(
// CHECK-NEXT: %0 = vector.insert %arg1, %arg0 [1, %arg2] : i32 into vector<2x2xi32>
// CHECK-NEXT: %1 = vector.extract %0[1, 0] : i32 from vector<2x2xi32>
// CHECK-NEXT: %2 = vector.transpose %arg0, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
// CHECK-NEXT: %3 = vector.extract %2[0] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT: return %1, %3 :
func.func @extract_meets_insert(%v: vector<2x2xi32>, %s: i32, %i: index) -> (i32, vector<2xi32>) {
  %0 = vector.insert %s, %v[1, %i] : i32 into vector<2x2xi32>
  %1 = vector.extract %0[1, 0] : i32 from vector<2x2xi32>
  %2 = vector.transpose %v, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %3 = vector.extract %2[0] : vector<2xi32> from vector<2x2xi32>
  return %1, %3 : i32, vector<2xi32>
}

// CHECK-LABEL: @extract_from_broadcasts(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : i32 to vector<3xi32>
// CHECK-NEXT: %1 = vector.extract %arg1[%arg2, 0] : i32 from vector<2x1xi32>
// CHECK-NEXT: return %arg0, %0, %1 :
func.func @extract_from_broadcasts(%s: i32, %v: vector<2x1xi32>, %i: index)
    -> (i32, vector<3xi32>, i32) {
  %0 = vector.broadcast %s : i32 to vector<2x3xi32>
  %1 = vector.extract %0[%i, 2] : i32 from vector<2x3xi32>
  %2 = vector.extract %0[1] : vector<3xi32> from vector<2x3xi32>
  %3 = vector.broadcast %v : vector<2x1xi32> to vector<4x2x3xi32>
  %4 = vector.extract %3[3, %i, 2] : i32 from vector<4x2x3xi32>
  return %1, %2, %4 : i32, vector<3xi32>, i32
}

// CHECK-LABEL: @extract_from_scalable_unit(
// CHECK-NEXT: %0 = vector.extract %arg0[%arg1] : i32 from vector<[1]xi32>
// CHECK-NEXT: return %0 :
func.func @extract_from_scalable_unit(%v: vector<[1]xi32>, %i: index) -> i32 {
  %0 = vector.broadcast %v : vector<[1]xi32> to vector<2x[1]xi32>
  %1 = vector.extract %0[1, %i] : i32 from vector<2x[1]xi32>
  return %1 : i32
}

// CHECK-LABEL: @extract_from_others(
// CHECK-NEXT: %0 = vector.extract %arg0[1, 1] : i32 from vector<2x6xi32>
// CHECK-NEXT: %1 = vector.shape_cast %arg0 : vector<2x6xi32> to vector<12xi32>
// CHECK-NEXT: %2 = vector.extract %arg2[1] : i32 from vector<2xi32>
// CHECK-NEXT: %3 = vector.from_elements %arg4, %arg3 : vector<2xi32>
// CHECK-NEXT: return %0, %1, %2, %arg4, %3 :
func.func @extract_from_others(%v: vector<2x6xi32>, %a: vector<2xi32>, %b: vector<2xi32>, %s: i32,
    %t: i32) -> (i32, vector<12xi32>, i32, i32, vector<2xi32>) {
  %0 = vector.shape_cast %v : vector<2x6xi32> to vector<4x3xi32>
  %1 = vector.extract %0[2, 1] : i32 from vector<4x3xi32>
  %2 = vector.shape_cast %v : vector<2x6xi32> to vector<1x12xi32>
  %3 = vector.extract %2[0] : vector<12xi32> from vector<1x12xi32>
  %4 = vector.shuffle %a, %b [3, 0] : vector<2xi32>, vector<2xi32>
  %5 = vector.extract %4[0] : i32 from vector<2xi32>
  %6 = vector.from_elements %s, %s, %t, %s : vector<2x2xi32>
  %7 = vector.extract %6[1, 0] : i32 from vector<2x2xi32>
  %8 = vector.extract %6[1] : vector<2xi32> from vector<2x2xi32>
  return %1, %3, %5, %7, %8 : i32, vector<12xi32>, i32, i32, vector<2xi32>
}

// The second row starts at 4 * vscale.
// CHECK-LABEL: @extract_from_scalable_cast(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<[8]xi32> to vector<2x[4]xi32>
// CHECK-NEXT: %1 = vector.extract %arg0[3] : i32 from vector<[8]xi32>
// CHECK-NEXT: %2 = vector.extract %0[1, 0] : i32 from vector<2x[4]xi32>
// CHECK-NEXT: return %1, %2 :
func.func @extract_from_scalable_cast(%v: vector<[8]xi32>) -> (i32, i32) {
  %0 = vector.shape_cast %v : vector<[8]xi32> to vector<2x[4]xi32>
  %1 = vector.extract %0[0, 3] : i32 from vector<2x[4]xi32>
  %2 = vector.extract %0[1, 0] : i32 from vector<2x[4]xi32>
  return %1, %2 : i32, i32
}

// CHECK-LABEL: @extract_from_slices(
// CHECK-NEXT: %0 = vector.extract %arg0[2, 3] : i32 from vector<4x4xi32>
// CHECK-NEXT: %1 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0, 2], strides = [1]}
// CHECK-NEXT: %2 = vector.extract %arg1[1] : i32 from vector<2xi32>
// CHECK-NEXT: %3 = vector.extract %1[0] : vector<4xi32> from vector<4x4xi32>
// CHECK-NEXT: return %0, %2, %3 :
func.func @extract_from_slices(%v: vector<4x4xi32>, %pair: vector<2xi32>)
    -> (i32, i32, vector<4xi32>) {
  %0 = vector.extract_strided_slice %v {offsets = [1, 2], sizes = [2, 2], strides = [1, 1]}
      : vector<4x4xi32> to vector<2x2xi32>
  %1 = vector.extract %0[1, 1] : i32 from vector<2x2xi32>
  %2 = vector.insert_strided_slice %pair, %v {offsets = [0, 2], strides = [1]}
      : vector<2xi32> into vector<4x4xi32>
  %3 = vector.insert_strided_slice %pair, %2 {offsets = [1, 0], strides = [1]}
      : vector<2xi32> into vector<4x4xi32>
  %4 = vector.extract %3[0, 3] : i32 from vector<4x4xi32>
  %5 = vector.extract %2[0] : vector<4xi32> from vector<4x4xi32>
  return %1, %4, %5 : i32, i32, vector<4xi32>
}

// CHECK-LABEL: @inserts(
// CHECK-NEXT: %0 = vector.broadcast %arg2 : vector<2xi32> to vector<1x2xi32>
// CHECK-NEXT: %1 = vector.broadcast %arg3 : i32 to vector<2x2xi32>
// CHECK-NEXT: %2 = vector.insert %arg2, %arg0 [%arg4] : vector<2xi32> into vector<2x2xi32>
// CHECK-NEXT: return %0, %1, %2 :
func.func @inserts(%v: vector<2x2xi32>, %unit: vector<1x2xi32>, %row: vector<2xi32>, %s: i32,
    %i: index) -> (vector<1x2xi32>, vector<2x2xi32>, vector<2x2xi32>) {
  %0 = vector.insert %row, %unit[0] : vector<2xi32> into vector<1x2xi32>
  %1 = vector.broadcast %s : i32 to vector<2xi32>
  %2 = vector.broadcast %s : i32 to vector<2x2xi32>
  %3 = vector.insert %1, %2[%i] : vector<2xi32> into vector<2x2xi32>
  %4 = vector.insert %1, %v[%i] : vector<2xi32> into vector<2x2xi32>
  %5 = vector.insert %row, %4[%i] : vector<2xi32> into vector<2x2xi32>
  return %0, %3, %5 : vector<1x2xi32>, vector<2x2xi32>, vector<2x2xi32>
}

// CHECK-LABEL: @insert_into_scalable_unit(
// CHECK-NEXT: %0 = vector.insert %arg1, %arg0 [0] : vector<2xi32> into vector<[1]x2xi32>
// CHECK-NEXT: return %0 :
func.func @insert_into_scalable_unit(%v: vector<[1]x2xi32>, %row: vector<2xi32>)
    -> vector<[1]x2xi32> {
  %0 = vector.insert %row, %v[0] : vector<2xi32> into vector<[1]x2xi32>
  return %0 : vector<[1]x2xi32>
}

// CHECK-LABEL: @insert_chain(
// CHECK-NEXT: %0:2 = vector.to_elements %arg1 : vector<2xi32>
// CHECK-NEXT: %1 = vector.from_elements %arg3, %0#1, %arg2, %arg3 : vector<2x2xi32>
// CHECK-NEXT: return %1 :
func.func @insert_chain(%v: vector<2x2xi32>, %row: vector<2xi32>, %a: i32, %b: i32)
    -> vector<2x2xi32> {
  %0 = vector.insert %a, %v[1, 0] : i32 into vector<2x2xi32>
  %1 = vector.insert %row, %0[0] : vector<2xi32> into vector<2x2xi32>
  %2 = vector.insert %b, %1[1, 1] : i32 into vector<2x2xi32>
  %3 = vector.insert %b, %2[0, 0] : i32 into vector<2x2xi32>
  return %3 : vector<2x2xi32>
}

// CHECK-LABEL: @insert_chain_with_gap(
// CHECK-NEXT: %0 = vector.insert %arg1, %arg0 [0] : i32 into vector<3xi32>
// CHECK-NEXT: %1 = vector.insert %arg1, %0 [1] : i32 into vector<3xi32>
// CHECK-NEXT: %2 = vector.insert %arg2, %1 [0] : i32 into vector<3xi32>
// CHECK-NEXT: return %2 :
func.func @insert_chain_with_gap(%v: vector<3xi32>, %a: i32, %b: i32) -> vector<3xi32> {
  %0 = vector.insert %a, %v[0] : i32 into vector<3xi32>
  %1 = vector.insert %a, %0[1] : i32 into vector<3xi32>
  %2 = vector.insert %b, %1[0] : i32 into vector<3xi32>
  return %2 : vector<3xi32>
}

// CHECK-LABEL: @inserted_slices(
// CHECK-NEXT: %0 = vector.broadcast %arg2 : i32 to vector<4xi32>
// CHECK-NEXT: return %arg0, %0 :
func.func @inserted_slices(%v: vector<4xi32>, %w: vector<4xi32>, %s: i32)
    -> (vector<4xi32>, vector<4xi32>) {
  %0 = vector.insert_strided_slice %v, %w {offsets = [0], strides = [1]}
      : vector<4xi32> into vector<4xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]}
      : vector<4xi32> to vector<2xi32>
  %2 = vector.insert_strided_slice %1, %v {offsets = [1], strides = [1]}
      : vector<2xi32> into vector<4xi32>
  %3 = vector.broadcast %s : i32 to vector<2xi32>
  %4 = vector.broadcast %s : i32 to vector<4xi32>
  %5 = vector.insert_strided_slice %3, %4 {offsets = [1], strides = [1]}
      : vector<2xi32> into vector<4xi32>
  return %2, %5 : vector<4xi32>, vector<4xi32>
}

// CHECK-LABEL: @slice_of_inserted(
// CHECK-NEXT: return %arg1 :
func.func @slice_of_inserted(%v: vector<8xi32>, %a: vector<4xi32>, %b: vector<2xi32>)
    -> vector<4xi32> {
  %0 = vector.insert_strided_slice %a, %v {offsets = [1], strides = [1]}
      : vector<4xi32> into vector<8xi32>
  %1 = vector.insert_strided_slice %b, %0 {offsets = [5], strides = [1]}
      : vector<2xi32> into vector<8xi32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [4], strides = [1]}
      : vector<8xi32> to vector<4xi32>
  return %2 : vector<4xi32>
}

// The slice starts before the second insertion, but reaches into it.
// CHECK-LABEL: @slice_overlaps_later_insert(
// CHECK-NEXT: %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0], strides = [1]}
// CHECK-NEXT: %1 = vector.insert_strided_slice %arg2, %0 {offsets = [2], strides = [1]}
// CHECK-NEXT: %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]}
// CHECK-NEXT: return %2 :
func.func @slice_overlaps_later_insert(%v: vector<8xi32>, %a: vector<4xi32>, %b: vector<2xi32>)
    -> vector<2xi32> {
  %0 = vector.insert_strided_slice %a, %v {offsets = [0], strides = [1]}
      : vector<4xi32> into vector<8xi32>
  %1 = vector.insert_strided_slice %b, %0 {offsets = [2], strides = [1]}
      : vector<2xi32> into vector<8xi32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]}
      : vector<8xi32> to vector<2xi32>
  return %2 : vector<2xi32>
}

// CHECK-LABEL: @slices(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<4xi32> to vector<2x4xi32>
// CHECK-NEXT: %1 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]}
// CHECK-NEXT: %2 = vector.broadcast %1 : vector<2xi32> to vector<2x2xi32>
// CHECK-NEXT: %3 = vector.extract %arg1[2] : vector<1x3xi32> from vector<4x1x3xi32>
// CHECK-NEXT: %4 = vector.shape_cast %3 : vector<1x3xi32> to vector<1x1x3xi32>
// CHECK-NEXT: return %0, %2, %4 :
func.func @slices(%row: vector<4xi32>, %v: vector<4x1x3xi32>)
    -> (vector<2x4xi32>, vector<2x2xi32>, vector<1x1x3xi32>) {
  %0 = vector.broadcast %row : vector<4xi32> to vector<3x4xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]}
      : vector<3x4xi32> to vector<2x4xi32>
  %2 = vector.extract_strided_slice %0 {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]}
      : vector<3x4xi32> to vector<2x2xi32>
  %3 = vector.extract_strided_slice %v {offsets = [2], sizes = [1], strides = [1]}
      : vector<4x1x3xi32> to vector<1x1x3xi32>
  return %1, %2, %3 : vector<2x4xi32>, vector<2x2xi32>, vector<1x1x3xi32>
}

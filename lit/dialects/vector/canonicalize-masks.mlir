// RUN: pith-opt %s --canonicalize --check-passes --mlir-print-local-scope | FileCheck %s
// Masks, and what is done to them and under them.

// CHECK-LABEL: @constant_bounds(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<i1>
// CHECK-NEXT: %cst_0 = arith.constant dense<true> : vector<4x[2]xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<false> : vector<4x[3]xi1>
// CHECK-NEXT: %0 = vector.constant_mask [2, 3] : vector<4x3xi1>
// CHECK-NEXT: return %0, %cst_1, %cst_0, %cst :
func.func @constant_bounds() -> (vector<4x3xi1>, vector<4x[3]xi1>, vector<4x[2]xi1>, vector<i1>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %minus = arith.constant -3 : index
  %vscale = vector.vscale
  %lanes = arith.muli %vscale, %c2 : index
  %0 = vector.create_mask %c2, %c9 : vector<4x3xi1>
  %1 = vector.create_mask %c2, %minus : vector<4x[3]xi1>
  %2 = vector.create_mask %c9, %lanes : vector<4x[2]xi1>
  %3 = vector.create_mask %c2 : vector<i1>
  return %0, %1, %2, %3 : vector<4x3xi1>, vector<4x[3]xi1>, vector<4x[2]xi1>, vector<i1>
}

// CHECK-LABEL: @scalable_bounds(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %0 = vector.create_mask %c9 : vector<[4]xi1>
// CHECK-NEXT: %1 = vector.create_mask %vscale : vector<[4]xi1>
// CHECK-NEXT: return %0, %1 :
func.func @scalable_bounds() -> (vector<[4]xi1>, vector<[4]xi1>) {
  %c9 = arith.constant 9 : index
  %vscale = vector.vscale
  %0 = vector.create_mask %c9 : vector<[4]xi1>
  %1 = vector.create_mask %vscale : vector<[4]xi1>
  return %0, %1 : vector<[4]xi1>, vector<[4]xi1>
}

// CHECK-LABEL: @rows(
// CHECK-NEXT: %cst = arith.constant dense<false> : vector<4xi1>
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = vector.create_mask %c2, %arg0 : vector<3x4xi1>
// CHECK-NEXT: %1 = vector.create_mask %arg0 : vector<4xi1>
// CHECK-NEXT: %2 = vector.extract %0[%arg1] : vector<4xi1> from vector<3x4xi1>
// CHECK-NEXT: return %1, %cst, %2 :
func.func @rows(%n: index, %i: index) -> (vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %c2 = arith.constant 2 : index
  %mask = vector.create_mask %c2, %n : vector<3x4xi1>
  %0 = vector.extract %mask[1] : vector<4xi1> from vector<3x4xi1>
  %1 = vector.extract %mask[2] : vector<4xi1> from vector<3x4xi1>
  %2 = vector.extract %mask[%i] : vector<4xi1> from vector<3x4xi1>
  return %0, %1, %2 : vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: @unknown_row_of_scalable(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = vector.create_mask %c2, %arg0 : vector<[2]x4xi1>
// CHECK-NEXT: %1 = vector.extract %0[%arg1] : vector<4xi1> from vector<[2]x4xi1>
// CHECK-NEXT: return %1 :
func.func @unknown_row_of_scalable(%n: index, %i: index) -> vector<4xi1> {
  %c2 = arith.constant 2 : index
  %mask = vector.create_mask %c2, %n : vector<[2]x4xi1>
  %0 = vector.extract %mask[%i] : vector<4xi1> from vector<[2]x4xi1>
  return %0 : vector<4xi1>
}

// Without the maximum, the lowest index would wrap around to a bound that sets all lanes.
// CHECK-LABEL: @slices(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = arith.maxsi %arg1, %c0 : index
// CHECK-NEXT: %1 = arith.subi %0, %c2 : index
// CHECK-NEXT: %2 = vector.create_mask %arg0, %1 : vector<2x4xi1>
// CHECK-NEXT: %3 = vector.constant_mask [1, 5] : vector<1x8xi1>
// CHECK-NEXT: return %2, %3 :
func.func @slices(%m: index, %n: index) -> (vector<2x4xi1>, vector<1x8xi1>) {
  %0 = vector.create_mask %m, %n : vector<4x8xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 2], sizes = [2, 4], strides = [1, 1]}
      : vector<4x8xi1> to vector<2x4xi1>
  %2 = vector.constant_mask [3, 5] : vector<4x8xi1>
  %3 = vector.extract_strided_slice %2 {offsets = [2], sizes = [1], strides = [1]}
      : vector<4x8xi1> to vector<1x8xi1>
  return %1, %3 : vector<2x4xi1>, vector<1x8xi1>
}

// CHECK-LABEL: @shapes(
// CHECK-NEXT: %0 = vector.create_mask %arg0 : vector<4xi1>
// CHECK-NEXT: %1 = vector.constant_mask [3] : vector<4xi1>
// CHECK-NEXT: return %0, %1 :
func.func @shapes(%n: index) -> (vector<4xi1>, vector<4xi1>) {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %c1, %n : vector<1x4xi1>
  %1 = vector.transpose %0, [1, 0] : vector<1x4xi1> to vector<4x1xi1>
  %2 = vector.shape_cast %1 : vector<4x1xi1> to vector<4xi1>
  %3 = vector.constant_mask [1, 3] : vector<1x4xi1>
  %4 = vector.transpose %3, [1, 0] : vector<1x4xi1> to vector<4x1xi1>
  %5 = vector.shape_cast %4 : vector<4x1xi1> to vector<4xi1>
  return %2, %5 : vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: @unit_may_be_off(
// CHECK-NEXT: %0 = vector.create_mask %arg0, %arg1 : vector<4x1xi1>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
// CHECK-NEXT: return %1 :
func.func @unit_may_be_off(%m: index, %n: index) -> vector<4xi1> {
  %0 = vector.create_mask %m, %n : vector<4x1xi1>
  %1 = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  return %1 : vector<4xi1>
}

// CHECK-LABEL: @regions(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : vector<4xi1>, vector<4xi32>
// CHECK-NEXT: %1 = vector.reduction <add>, %arg1 : vector<4xi32> into i32
// CHECK-NEXT: return %arg1, %0, %1 :
func.func @regions(%mask: vector<4xi1>, %v: vector<4xi32>, %w: vector<4xi32>)
    -> (vector<4xi32>, vector<4xi32>, i32) {
  %all = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.mask %mask { vector.yield %v : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  %1 = vector.mask %mask, %w { vector.yield %v : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  %2 = vector.mask %all { vector.reduction <add>, %v : vector<4xi32> into i32 }
      : vector<4xi1> -> i32
  return %0, %1, %2 : vector<4xi32>, vector<4xi32>, i32
}

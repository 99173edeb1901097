// RUN: pith-opt %s --canonicalize --check-passes --mlir-print-local-scope | FileCheck %s
// Broadcasts, casts, transpositions, shuffles and lists of elements.

// CHECK-LABEL: @constants(
// CHECK-NEXT: %0 = ub.poison : vector<3x2xi32>
// CHECK-NEXT: %cst = arith.constant dense<2> : vector<[100000]x100000xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[\[}}1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<2> : vector<2xi32>
// CHECK-NEXT: return %0, %cst, %cst_0, %cst_1 :
func.func @constants()
    -> (vector<3x2xi32>, vector<[100000]x100000xi32>, vector<2x3xi32>, vector<2xi32>) {
  %poison = ub.poison : vector<2x3xi32>
  %two = arith.constant 2 : i32
  %six = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xi32>
  %0 = vector.transpose %poison, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %1 = vector.broadcast %two : i32 to vector<100000x[100000]xi32>
  %2 = vector.transpose %1, [1, 0] : vector<100000x[100000]xi32> to vector<[100000]x100000xi32>
  %3 = vector.shape_cast %six : vector<6xi32> to vector<2x3xi32>
  %4 = vector.from_elements %two, %two : vector<2xi32>
  return %0, %2, %3, %4
      : vector<3x2xi32>, vector<[100000]x100000xi32>, vector<2x3xi32>, vector<2xi32>
}

// CHECK-LABEL: @broadcasts(
// CHECK-NEXT: %0 = vector.broadcast %arg1 : vector<4xi32> to vector<3x4xi32>
// CHECK-NEXT: %1 = vector.broadcast %arg0 : i32 to vector<3x4xi32>
// CHECK-NEXT: return %0, %1 :
func.func @broadcasts(%s: i32, %v: vector<4xi32>) -> (vector<3x4xi32>, vector<3x4xi32>) {
  %0 = vector.broadcast %v : vector<4xi32> to vector<4xi32>
  %1 = vector.shape_cast %0 : vector<4xi32> to vector<1x4xi32>
  %2 = vector.broadcast %1 : vector<1x4xi32> to vector<3x4xi32>
  %3 = vector.broadcast %s : i32 to vector<4xi32>
  %4 = vector.broadcast %3 : vector<4xi32> to vector<3x4xi32>
  return %2, %4 : vector<3x4xi32>, vector<3x4xi32>
}

// The cast turns a row into a column.
// CHECK-LABEL: @broadcast_of_column(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<4xi32> to vector<4x1xi32>
// CHECK-NEXT: %1 = vector.broadcast %0 : vector<4x1xi32> to vector<4x4xi32>
// CHECK-NEXT: return %1 :
func.func @broadcast_of_column(%v: vector<4xi32>) -> vector<4x4xi32> {
  %0 = vector.shape_cast %v : vector<4xi32> to vector<4x1xi32>
  %1 = vector.broadcast %0 : vector<4x1xi32> to vector<4x4xi32>
  return %1 : vector<4x4xi32>
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<2x1x3xi32> to vector<6xi32>
// CHECK-NEXT: %1 = vector.shape_cast %arg1 : vector<3xi32> to vector<3x1xi32>
// CHECK-NEXT: %2 = vector.broadcast %arg1 : vector<3xi32> to vector<4x3xi32>
// CHECK-NEXT: return %0, %arg1, %1, %2 :
func.func @casts(%v: vector<2x1x3xi32>, %row: vector<3xi32>)
    -> (vector<6xi32>, vector<3xi32>, vector<3x1xi32>, vector<4x3xi32>) {
  %0 = vector.transpose %v, [1, 0, 2] : vector<2x1x3xi32> to vector<1x2x3xi32>
  %1 = vector.shape_cast %0 : vector<1x2x3xi32> to vector<3x2xi32>
  %2 = vector.shape_cast %1 : vector<3x2xi32> to vector<6xi32>
  %3 = vector.broadcast %row : vector<3xi32> to vector<1x1x3xi32>
  %4 = vector.shape_cast %3 : vector<1x1x3xi32> to vector<3xi32>
  %5 = vector.shape_cast %3 : vector<1x1x3xi32> to vector<3x1xi32>
  %6 = vector.broadcast %row : vector<3xi32> to vector<2x2x3xi32>
  %7 = vector.shape_cast %6 : vector<2x2x3xi32> to vector<4x3xi32>
  return %2, %4, %5, %7 : vector<6xi32>, vector<3xi32>, vector<3x1xi32>, vector<4x3xi32>
}

// A broadcast to the last type would put the column along the middle dimension.
// CHECK-LABEL: @cast_moves_broadcast_dimension(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x4xi32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2x4xi32> to vector<2x2x2xi32>
// CHECK-NEXT: return %1 :
func.func @cast_moves_broadcast_dimension(%v: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %0 = vector.broadcast %v : vector<2x1xi32> to vector<2x4xi32>
  %1 = vector.shape_cast %0 : vector<2x4xi32> to vector<2x2x2xi32>
  return %1 : vector<2x2x2xi32>
}

// CHECK-LABEL: @scalable_unit_is_no_unit(
// CHECK-NEXT: %0 = vector.transpose %arg0, [1, 0] : vector<[1]x2xi32> to vector<2x[1]xi32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2x[1]xi32> to vector<[2]xi32>
// CHECK-NEXT: return %1 :
func.func @scalable_unit_is_no_unit(%v: vector<[1]x2xi32>) -> vector<[2]xi32> {
  %0 = vector.transpose %v, [1, 0] : vector<[1]x2xi32> to vector<2x[1]xi32>
  %1 = vector.shape_cast %0 : vector<2x[1]xi32> to vector<[2]xi32>
  return %1 : vector<[2]xi32>
}

// CHECK-LABEL: @bitcasts(
// CHECK-NEXT: %cst = arith.constant dense<16843009> : vector<[2]xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.00390625> : vector<2xf32>
// CHECK-NEXT: return %arg0, %cst, %cst_0 :
func.func @bitcasts(%v: vector<2xi32>) -> (vector<2xi32>, vector<[2]xi32>, vector<2xf32>) {
  %bytes = arith.constant dense<1> : vector<[8]xi8>
  %halves = arith.constant dense<2.0> : vector<4xf16>
  %0 = vector.bitcast %v : vector<2xi32> to vector<8xi8>
  %1 = vector.bitcast %0 : vector<8xi8> to vector<2xi32>
  %2 = vector.bitcast %bytes : vector<[8]xi8> to vector<[2]xi32>
  %3 = vector.bitcast %halves : vector<4xf16> to vector<2xf32>
  return %1, %2, %3 : vector<2xi32>, vector<[2]xi32>, vector<2xf32>
}

// CHECK-LABEL: @transpositions(
// CHECK-NEXT: %0 = vector.shape_cast %arg1 : vector<6xi32> to vector<6x1xi32>
// CHECK-NEXT: %1 = vector.from_elements %arg2, %arg3, %arg2, %arg2, %arg3, %arg3 : vector<3x2xi32>
// CHECK-NEXT: return %arg0, %0, %1 :
func.func @transpositions(%v: vector<2x3x4xi32>, %row: vector<6xi32>, %a: i32, %b: i32)
    -> (vector<2x3x4xi32>, vector<6x1xi32>, vector<3x2xi32>) {
  %0 = vector.transpose %v, [1, 2, 0] : vector<2x3x4xi32> to vector<3x4x2xi32>
  %1 = vector.transpose %0, [2, 0, 1] : vector<3x4x2xi32> to vector<2x3x4xi32>
  %2 = vector.shape_cast %row : vector<6xi32> to vector<1x6xi32>
  %3 = vector.transpose %2, [1, 0] : vector<1x6xi32> to vector<6x1xi32>
  %4 = vector.from_elements %a, %a, %b, %b, %a, %b : vector<2x3xi32>
  %5 = vector.transpose %4, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  return %1, %3, %5 : vector<2x3x4xi32>, vector<6x1xi32>, vector<3x2xi32>
}

// CHECK-LABEL: @transposed_broadcasts(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<4xi32> to vector<2x4x4xi32>
// CHECK-NEXT: %1 = vector.broadcast %arg0 : vector<4xi32> to vector<4x2x4xi32>
// CHECK-NEXT: %2 = vector.transpose %0, [0, 2, 1] : vector<2x4x4xi32> to vector<2x4x4xi32>
// CHECK-NEXT: return %1, %2 :
func.func @transposed_broadcasts(%v: vector<4xi32>) -> (vector<4x2x4xi32>, vector<2x4x4xi32>) {
  %0 = vector.broadcast %v : vector<4xi32> to vector<2x4x4xi32>
  %1 = vector.transpose %0, [1, 0, 2] : vector<2x4x4xi32> to vector<4x2x4xi32>
  %2 = vector.transpose %0, [0, 2, 1] : vector<2x4x4xi32> to vector<2x4x4xi32>
  return %1, %2 : vector<4x2x4xi32>, vector<2x4x4xi32>
}

// CHECK-LABEL: @shuffles(
// CHECK-NEXT: %0 = vector.interleave %arg0, %arg1 : vector<2xi32> -> vector<4xi32>
// CHECK-NEXT: %1 = vector.broadcast %arg2 : i32 to vector<3xi32>
// CHECK-NEXT: %2 = vector.broadcast %arg3 : vector<i32> to vector<1xi32>
// CHECK-NEXT: return %arg0, %arg1, %0, %1, %2 :
func.func @shuffles(%a: vector<2xi32>, %b: vector<2xi32>, %s: i32, %point: vector<i32>)
    -> (vector<2xi32>, vector<2xi32>, vector<4xi32>, vector<3xi32>, vector<1xi32>) {
  %splat = vector.broadcast %s : i32 to vector<2xi32>
  %0 = vector.shuffle %a, %b [0, 1] : vector<2xi32>, vector<2xi32>
  %1 = vector.shuffle %a, %b [2, 3] : vector<2xi32>, vector<2xi32>
  %2 = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
  %3 = vector.shuffle %splat, %splat [3, 0, 0] : vector<2xi32>, vector<2xi32>
  %4 = vector.shuffle %point, %point [1] : vector<i32>, vector<i32>
  return %0, %1, %2, %3, %4
      : vector<2xi32>, vector<2xi32>, vector<4xi32>, vector<3xi32>, vector<1xi32>
}

// CHECK-LABEL: @constant_shuffles(
// CHECK-NEXT: %cst = arith.constant dense<[8, 7, 7]> : vector<3xi32>
// CHECK-NEXT: %0 = ub.poison : vector<1xi32>
// CHECK-NEXT: return %cst, %0 :
func.func @constant_shuffles() -> (vector<3xi32>, vector<1xi32>) {
  %poison = ub.poison : vector<2xi32>
  %pair = arith.constant dense<[7, 8]> : vector<2xi32>
  %0 = vector.shuffle %poison, %pair [3, -1, 0] : vector<2xi32>, vector<2xi32>
  %1 = vector.shuffle %poison, %poison [3] : vector<2xi32>, vector<2xi32>
  return %0, %1 : vector<3xi32>, vector<1xi32>
}

// CHECK-LABEL: @to_elements(
// CHECK-NEXT: %0:2 = vector.to_elements %arg2 : vector<2x1xi32>
// CHECK-NEXT: %1 = vector.from_elements %arg1, %arg0, %0#0, %0#1 : vector<4xi32>
// CHECK-NEXT: return %1 :
func.func @to_elements(%a: i32, %b: i32, %v: vector<2x1xi32>) -> vector<4xi32> {
  %0 = vector.from_elements %a, %b : vector<2xi32>
  %1:2 = vector.to_elements %0 : vector<2xi32>
  %2 = vector.broadcast %a : i32 to vector<2xi32>
  %3:2 = vector.to_elements %2 : vector<2xi32>
  %4 = vector.broadcast %v : vector<2x1xi32> to vector<2x2xi32>
  %5:4 = vector.to_elements %4 : vector<2x2xi32>
  %6 = vector.from_elements %1#1, %3#1, %5#1, %5#2 : vector<4xi32>
  return %6 : vector<4xi32>
}

// CHECK-LABEL: @from_elements(
// CHECK-NEXT: %0:2 = vector.to_elements %arg1 : vector<2xi32>
// CHECK-NEXT: %1 = vector.from_elements %0#1, %0#0 : vector<2xi32>
// CHECK-NEXT: %2 = vector.broadcast %arg0 : i32 to vector<2xi32>
// CHECK-NEXT: return %arg1, %1, %2 :
func.func @from_elements(%a: i32, %v: vector<2xi32>)
    -> (vector<2xi32>, vector<2xi32>, vector<2xi32>) {
  %0:2 = vector.to_elements %v : vector<2xi32>
  %1 = vector.from_elements %0#0, %0#1 : vector<2xi32>
  %2 = vector.from_elements %0#1, %0#0 : vector<2xi32>
  %3 = vector.from_elements %a, %a : vector<2xi32>
  return %1, %2, %3 : vector<2xi32>, vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: @row_from_elements(
// CHECK-NEXT: %0 = vector.extract %arg0[1] : vector<2xi32> from vector<3x2xi32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2xi32> to vector<2x1xi32>
// CHECK-NEXT: return %1 :
func.func @row_from_elements(%v: vector<3x2xi32>) -> vector<2x1xi32> {
  %0 = vector.extract %v[1, 0] : i32 from vector<3x2xi32>
  %1 = vector.extract %v[1, 1] : i32 from vector<3x2xi32>
  %2 = vector.from_elements %0, %1 : vector<2x1xi32>
  return %2 : vector<2x1xi32>
}

// CHECK-LABEL: @elements_of_unknown_rows(
// CHECK-NEXT: %0 = vector.extract %arg0[%arg1, 0] : i32 from vector<3x2xi32>
// CHECK-NEXT: %1 = vector.extract %arg0[%arg2, 1] : i32 from vector<3x2xi32>
// CHECK-NEXT: %2 = vector.from_elements %0, %1 : vector<2xi32>
// CHECK-NEXT: return %2 :
func.func @elements_of_unknown_rows(%v: vector<3x2xi32>, %i: index, %j: index) -> vector<2xi32> {
  %0 = vector.extract %v[%i, 0] : i32 from vector<3x2xi32>
  %1 = vector.extract %v[%j, 1] : i32 from vector<3x2xi32>
  %2 = vector.from_elements %0, %1 : vector<2xi32>
  return %2 : vector<2xi32>
}

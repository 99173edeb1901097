// RUN: pith-opt %s --fold-memref-alias-ops --check-passes --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @subview(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 2 + 2)>()[%arg2]
// CHECK-NEXT: memref.store %arg3, %arg0[%arg1, %0]
// CHECK-NEXT: return
func.func @subview(%m: memref<4x8xi32>, %i: index, %j: index, %x: i32) {
  %0 = memref.subview %m[%i, 2] [1, 3] [1, 2]
    : memref<4x8xi32> to memref<3xi32, strided<[2], offset: ?>>
  memref.store %x, %0[%j] : memref<3xi32, strided<[2], offset: ?>>
  return
}

// CHECK-LABEL: @expand(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg1, %arg2] by (4, 2)
// CHECK-NEXT: %1 = memref.load %arg0[%0]
// CHECK-NEXT: return %1
func.func @expand(%m: memref<8xi32>, %i: index, %j: index) -> i32 {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
  %1 = memref.load %0[%i, %j] : memref<4x2xi32>
  return %1 : i32
}

// CHECK-LABEL: @collapse(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg1 into (4, 2)
// CHECK-NEXT: %1 = memref.load %arg0[%0#0, %0#1]
// CHECK-NEXT: return %1
func.func @collapse(%m: memref<4x2xi32>, %i: index) -> i32 {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x2xi32> into memref<8xi32>
  %1 = memref.load %0[%i] : memref<8xi32>
  return %1 : i32
}

// CHECK-LABEL: @row(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%arg1]
// CHECK-NEXT: %1 = vector.load %arg0[%c1, %0]
// CHECK-NEXT: return %1
func.func @row(%m: memref<4x8xi32>, %i: index) -> vector<4xi32> {
  %0 = memref.subview %m[1, 2] [1, 6] [1, 1]
    : memref<4x8xi32> to memref<6xi32, strided<[1], offset: 10>>
  %1 = vector.load %0[%i] : memref<6xi32, strided<[1], offset: 10>>, vector<4xi32>
  return %1 : vector<4xi32>
}

// The rows of this vector are two dimensions from the end of the source.
// CHECK-LABEL: @dropped_between(
// CHECK-NEXT: %subview = memref.subview %arg0[0, 0, 0] [4, 1, 8] [1, 1, 1] : memref<4x3x8xi32> to
// CHECK-NEXT: %0 = vector.load %subview[%arg1, %arg1] : memref<4x8xi32, strided<[24, 1]>>,
// CHECK-NEXT: return %0
func.func @dropped_between(%m: memref<4x3x8xi32>, %i: index) -> vector<2x2xi32> {
  %0 = memref.subview %m[0, 0, 0] [4, 1, 8] [1, 1, 1]
    : memref<4x3x8xi32> to memref<4x8xi32, strided<[24, 1]>>
  %1 = vector.load %0[%i, %i] : memref<4x8xi32, strided<[24, 1]>>, vector<2x2xi32>
  return %1 : vector<2x2xi32>
}

// CHECK-LABEL: @transfer(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1, %c3], %arg2 {in_bounds = [true],
// CHECK-NEXT: return %0
func.func @transfer(%m: memref<4x8xi32>, %i: index, %x: i32) -> vector<2xi32> {
  %0 = memref.subview %m[0, 3] [4, 1] [1, 1]
    : memref<4x8xi32> to memref<4xi32, strided<[8], offset: 3>>
  %1 = vector.transfer_read %0[%i], %x {in_bounds = [true]}
    : memref<4xi32, strided<[8], offset: 3>>, vector<2xi32>
  return %1 : vector<2xi32>
}

// Past the end of the view this gives padding, where the source has elements.
// CHECK-LABEL: @padded(
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg0 {{\[}}[0, 1]] output_shape [4, 2]
// CHECK-NEXT: %0 = vector.transfer_read %expand_shape[%arg1, %arg1], %arg2
// CHECK-NEXT: return %0
func.func @padded(%m: memref<8xi32>, %i: index, %x: i32) -> vector<4xi32> {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
  %1 = vector.transfer_read %0[%i, %i], %x : memref<4x2xi32>, vector<4xi32>
  return %1 : vector<4xi32>
}

// CHECK-LABEL: @subview_twice(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg1]
// CHECK-NEXT: %subview = memref.subview %arg0[%0, 2, 4] [2, 1, 2] [1, 1, 1] : memref<4x3x8xi32>
// CHECK-NEXT: return %subview : memref<2x2xi32, strided<[24, 1], offset: ?>>
func.func @subview_twice(%m: memref<4x3x8xi32>, %i: index) -> memref<2x2xi32, strided<[24, 1], offset: ?>> {
  %0 = memref.subview %m[1, 2, 0] [3, 1, 8] [1, 1, 1]
    : memref<4x3x8xi32> to memref<3x8xi32, strided<[24, 1], offset: 40>>
  %1 = memref.subview %0[%i, 4] [2, 2] [1, 1]
    : memref<3x8xi32, strided<[24, 1], offset: 40>> to memref<2x2xi32, strided<[24, 1], offset: ?>>
  return %1 : memref<2x2xi32, strided<[24, 1], offset: ?>>
}

// As in mlir-opt, the load is rewritten before the two reshapes can cancel.
// CHECK-LABEL: @collapse_then_expand(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg1, %arg2] by (4, 2)
// CHECK-NEXT: %1:2 = affine.delinearize_index %0 into (4, 2)
// CHECK-NEXT: %2 = memref.load %arg0[%1#0, %1#1]
func.func @collapse_then_expand(%m: memref<4x2xi32>, %i: index, %j: index) -> i32 {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x2xi32> into memref<8xi32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
  %2 = memref.load %1[%i, %j] : memref<4x2xi32>
  return %2 : i32
}

// CHECK-LABEL: @long_chain(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 10)>()[%arg1]
// CHECK-NEXT: %1 = memref.load %arg0[%0]
func.func @long_chain(%0: memref<16xi32, strided<[1]>>, %i: index) -> i32 {
  %1 = memref.subview %0[1] [15] [1]
    : memref<16xi32, strided<[1]>> to memref<15xi32, strided<[1], offset: 1>>
  %2 = memref.subview %1[1] [14] [1]
    : memref<15xi32, strided<[1], offset: 1>> to memref<14xi32, strided<[1], offset: 2>>
  %3 = memref.subview %2[1] [13] [1]
    : memref<14xi32, strided<[1], offset: 2>> to memref<13xi32, strided<[1], offset: 3>>
  %4 = memref.subview %3[1] [12] [1]
    : memref<13xi32, strided<[1], offset: 3>> to memref<12xi32, strided<[1], offset: 4>>
  %5 = memref.subview %4[1] [11] [1]
    : memref<12xi32, strided<[1], offset: 4>> to memref<11xi32, strided<[1], offset: 5>>
  %6 = memref.subview %5[1] [10] [1]
    : memref<11xi32, strided<[1], offset: 5>> to memref<10xi32, strided<[1], offset: 6>>
  %7 = memref.subview %6[1] [9] [1]
    : memref<10xi32, strided<[1], offset: 6>> to memref<9xi32, strided<[1], offset: 7>>
  %8 = memref.subview %7[1] [8] [1]
    : memref<9xi32, strided<[1], offset: 7>> to memref<8xi32, strided<[1], offset: 8>>
  %9 = memref.subview %8[1] [7] [1]
    : memref<8xi32, strided<[1], offset: 8>> to memref<7xi32, strided<[1], offset: 9>>
  %10 = memref.subview %9[1] [6] [1]
    : memref<7xi32, strided<[1], offset: 9>> to memref<6xi32, strided<[1], offset: 10>>
  %x = memref.load %10[%i] : memref<6xi32, strided<[1], offset: 10>>
  return %x : i32
}

// RUN: pith-opt %s --expand-strided-metadata --check-passes --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @subview(
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 8 + 2)>()[%arg1]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes:
// CHECK-NEXT: %1 = memref.load %reinterpret_cast[%arg2] : memref<3xi32, strided<[2], offset: ?>>
// CHECK-NEXT: return %1
func.func @subview(%m: memref<4x8xi32>, %i: index, %j: index) -> i32 {
  %0 = memref.subview %m[%i, 2] [1, 3] [1, 2]
    : memref<4x8xi32> to memref<3xi32, strided<[2], offset: ?>>
  %1 = memref.load %0[%j] : memref<3xi32, strided<[2], offset: ?>>
  return %1 : i32
}

// CHECK-LABEL: @collapse(
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%sizes#0]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes:
// CHECK-NEXT: %1 = memref.load %reinterpret_cast[%arg1] : memref<?xi32>
// CHECK-NEXT: return %1
func.func @collapse(%m: memref<?x4xi32>, %i: index) -> i32 {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<?x4xi32> into memref<?xi32>
  %1 = memref.load %0[%i] : memref<?xi32>
  return %1 : i32
}

// CHECK-LABEL: @expand(
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 :
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 floordiv 2)>()[%sizes]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes:
// CHECK-NEXT: %1 = memref.load %reinterpret_cast[%arg2, %arg2] : memref<?x2xi32>
// CHECK-NEXT: return %1
func.func @expand(%m: memref<?xi32>, %n: index, %i: index) -> i32 {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [%n, 2] : memref<?xi32> into memref<?x2xi32>
  %1 = memref.load %0[%i, %i] : memref<?x2xi32>
  return %1 : i32
}

// The source's size cannot tell two unknown sizes.
// CHECK-LABEL: @two_unknown_sizes(
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 :
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes:
// CHECK-NEXT: %0 = memref.load %reinterpret_cast[%arg3, %arg3] : memref<?x?xi32>
// CHECK-NEXT: return %0
func.func @two_unknown_sizes(%m: memref<?xi32>, %a: index, %b: index, %i: index) -> i32 {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : memref<?xi32> into memref<?x?xi32>
  %1 = memref.load %0[%i, %i] : memref<?x?xi32>
  return %1 : i32
}

// CHECK-LABEL: @allocation(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: return %c3, %arg0
func.func @allocation(%n: index) -> (index, index) {
  %m = memref.alloca(%n) : memref<3x?xi32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
    : memref<3x?xi32> -> memref<i32>, index, index, index, index, index
  return %sizes#0, %strides#0 : index, index
}

// A memref.view moves the pointer, and other views do not.
// CHECK-LABEL: @pointers(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %view = memref.view %arg0[%c4][] : memref<16xi8> to memref<2xi32>
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %view : memref<2xi32> -> index
// CHECK-NEXT: %intptr_0 = memref.extract_aligned_pointer_as_index %arg0 : memref<16xi8> -> index
// CHECK-NEXT: return %intptr, %intptr_0
func.func @pointers(%m: memref<16xi8>) -> (index, index) {
  %c4 = arith.constant 4 : index
  %0 = memref.view %m[%c4][] : memref<16xi8> to memref<2xi32>
  %1 = memref.expand_shape %m [[0, 1]] output_shape [4, 4] : memref<16xi8> into memref<4x4xi8>
  %2 = memref.extract_aligned_pointer_as_index %0 : memref<2xi32> -> index
  %3 = memref.extract_aligned_pointer_as_index %1 : memref<4x4xi8> -> index
  return %2, %3 : index, index
}

// The rules of memref for views and reshapes.
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --check-passes \
// RUN:   --mlir-print-local-scope | FileCheck %s

!any = memref<?xi8, strided<[?], offset: ?>>
!tile = memref<?x?xi8, strided<[?, ?], offset: ?>>

// CHECK-LABEL: @reinterpret_skips_views(
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0
// CHECK-SAME: to offset: [%arg1], sizes: [%arg1], strides: [%arg1] : memref<8xi8>
// CHECK-SAME: to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %subview = memref.subview %reinterpret_cast[1] [%arg1] [1]
// CHECK-SAME: : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %reinterpret_cast_0 = memref.reinterpret_cast %subview
// CHECK-SAME: to offset: [%arg1], sizes: [%arg1], strides: [%arg1]
// CHECK-SAME: : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: return %reinterpret_cast, %reinterpret_cast_0
func.func @reinterpret_skips_views(%m: memref<8xi8>, %n: index) -> (!any, !any) {
  %0 = memref.cast %m : memref<8xi8> to memref<?xi8>
  %1 = memref.subview %0[0] [%n] [%n] : memref<?xi8> to memref<?xi8, strided<[?]>>
  %2 = memref.reinterpret_cast %1 to offset: [%n], sizes: [%n], strides: [%n]
    : memref<?xi8, strided<[?]>> to !any
  %shifted = memref.subview %2[1] [%n] [1] : !any to !any
  %3 = memref.reinterpret_cast %shifted to offset: [%n], sizes: [%n], strides: [%n] : !any to !any
  return %2, %3 : !any, !any
}

// CHECK-LABEL: @reinterpret_same(
// CHECK-NEXT: return %arg0
func.func @reinterpret_same(%m: memref<8xi8>) -> memref<8xi8> {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1]
    : memref<8xi8> to memref<8xi8>
  return %0 : memref<8xi8>
}

// mlir-opt gives the source, which has another stride.
// CHECK-LABEL: @reinterpret_stride(
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0
// CHECK-SAME: to offset: [0], sizes: [2], strides: [%arg1] : memref<2xi8, strided<[?]>>
// CHECK-SAME: to memref<2xi8, strided<[?]>>
// CHECK-NEXT: return %reinterpret_cast
!spaced = memref<2xi8, strided<[?]>>
func.func @reinterpret_stride(%m: !spaced, %n: index) -> !spaced {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [%n] : !spaced to !spaced
  return %0 : !spaced
}

// CHECK-LABEL: @from_metadata(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<?xi8> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0
// CHECK-SAME: to offset: [0], sizes: [%arg1], strides: [1] : memref<?xi8>
// CHECK-SAME: to memref<?xi8, strided<[1]>>
// CHECK-NEXT: %cast_0 = memref.cast %reinterpret_cast : memref<?xi8, strided<[1]>>
// CHECK-SAME: to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: return %cast, %cast_0
func.func @from_metadata(%m: memref<?xi8>, %n: index) -> (!any, !any) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
    : memref<?xi8> -> memref<i8>, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride]
    : memref<i8> to !any
  %1 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%n], strides: [%stride]
    : memref<i8> to !any
  return %0, %1 : !any, !any
}

// CHECK-LABEL: @views(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %view = memref.view %arg0[%arg1][] : memref<8xi8> to memref<2xi16>
// CHECK-NEXT: %cast = memref.cast %view : memref<2xi16> to memref<?xi16>
// CHECK-NEXT: %alloc = memref.alloc() : memref<8xi8>
// CHECK-NEXT: %view_0 = memref.view %alloc[%c0][%arg1] : memref<8xi8> to memref<?xi16>
// CHECK-NEXT: return %arg0, %cast, %view_0
func.func @views(%m: memref<8xi8>, %n: index) -> (memref<8xi8>, memref<?xi16>, memref<?xi16>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = memref.view %m[%c0][] : memref<8xi8> to memref<8xi8>
  %1 = memref.view %m[%n][%c2] : memref<8xi8> to memref<?xi16>
  %new = memref.alloc() : memref<8xi8>
  %cast = memref.cast %new : memref<8xi8> to memref<?xi8>
  %2 = memref.view %cast[%c0][%n] : memref<?xi8> to memref<?xi16>
  return %0, %1, %2 : memref<8xi8>, memref<?xi16>, memref<?xi16>
}

// CHECK-LABEL: @negative_view(
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %view = memref.view %arg0[%arg1][%c-1] : memref<8xi8> to memref<?xi16>
// CHECK-NEXT: return %view
func.func @negative_view(%m: memref<8xi8>, %n: index) -> memref<?xi16> {
  %size = arith.constant -1 : index
  %0 = memref.view %m[%n][%size] : memref<8xi8> to memref<?xi16>
  return %0 : memref<?xi16>
}

// CHECK-LABEL: @transposes(
// CHECK-NEXT: %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d2, d1, d0)
// CHECK-SAME: : memref<2x3x4xi8> to memref<4x3x2xi8, strided<[1, 4, 12]>>
// CHECK-NEXT: return %transpose, %arg0
!once = memref<3x4x2xi8, strided<[4, 1, 12]>>
!twice = memref<4x3x2xi8, strided<[1, 4, 12]>>
func.func @transposes(%m: memref<2x3x4xi8>) -> (!twice, memref<2x3x4xi8>) {
  %0 = memref.transpose %m (i, j, k) -> (j, k, i) : memref<2x3x4xi8> to !once
  %1 = memref.transpose %0 (i, j, k) -> (j, i, k) : !once to !twice
  %2 = memref.transpose %0 (i, j, k) -> (k, i, j) : !once to memref<2x3x4xi8>
  return %1, %2 : !twice, memref<2x3x4xi8>
}

// CHECK-LABEL: @whole_subviews(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xi8> to memref<4xi8, strided<[1]>>
// CHECK-NEXT: %subview = memref.subview %arg1[1] [%arg2] [1]
// CHECK-SAME: : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: return %arg0, %cast, %subview
func.func @whole_subviews(%m: memref<4xi8>, %a: !any, %n: index)
    -> (memref<4xi8>, memref<4xi8, strided<[1]>>, !any) {
  %0 = memref.subview %m[0] [4] [1] : memref<4xi8> to memref<4xi8>
  %1 = memref.subview %m[0] [4] [1] : memref<4xi8> to memref<4xi8, strided<[1]>>
  %2 = memref.subview %a[1] [%n] [1] : !any to !any
  %3 = memref.subview %2[0] [%n] [1] : !any to !any
  return %0, %1, %3 : memref<4xi8>, memref<4xi8, strided<[1]>>, !any
}

// CHECK-LABEL: @subview_keeps_offset(
// CHECK-NEXT: %subview = memref.subview %arg0[%arg1] [4] [1]
// CHECK-SAME: : memref<4xi8, strided<[1], offset: ?>> to memref<4xi8, strided<[1], offset: ?>>
// CHECK-NEXT: return %subview
!row = memref<4xi8, strided<[1], offset: ?>>
func.func @subview_keeps_offset(%m: !row, %n: index) -> !row {
  %0 = memref.subview %m[%n] [4] [1] : !row to !row
  return %0 : !row
}

// CHECK-LABEL: @static_subview(
// CHECK-NEXT: %subview = memref.subview %arg0[1, 2] [2, %arg1] [2, 1] : memref<8x8xi8>
// CHECK-SAME: to memref<2x?xi8, strided<[16, 1], offset: 10>>
// CHECK-NEXT: %cast = memref.cast %subview : memref<2x?xi8, strided<[16, 1], offset: 10>>
// CHECK-SAME: to memref<?x?xi8, strided<[?, ?], offset: ?>>
// CHECK-NEXT: %subview_0 = memref.subview %arg0[%arg1, 2] [1, 1] [1, 2] : memref<8x8xi8>
// CHECK-SAME: to memref<1xi8, strided<[2], offset: ?>>
// CHECK-NEXT: %cast_1 = memref.cast %subview_0 : memref<1xi8, strided<[2], offset: ?>>
// CHECK-SAME: to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: return %cast, %cast_1
func.func @static_subview(%m: memref<8x8xi8>, %n: index) -> (!tile, !any) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[%c1, %c2] [%c2, %n] [%c2, %c1] : memref<8x8xi8> to !tile
  %1 = memref.subview %m[%n, %c2] [1, %c1] [1, %c2] : memref<8x8xi8> to !any
  return %0, %1 : !tile, !any
}

// CHECK-LABEL: @out_of_bounds(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %subview = memref.subview %arg0[%c9] [%arg1] [%arg1] : memref<8xi8>
// CHECK-SAME: to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %subview_0 = memref.subview %arg0[%arg1] [%arg1] [%c0] : memref<8xi8>
// CHECK-SAME: to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: return %subview, %subview_0
func.func @out_of_bounds(%m: memref<8xi8>, %n: index) -> (!any, !any) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %0 = memref.subview %m[%c9] [%n] [%n] : memref<8xi8> to !any
  %1 = memref.subview %m[%n] [%n] [%c0] : memref<8xi8> to !any
  return %0, %1 : !any, !any
}

// CHECK-LABEL: @subview_of_cast(
// CHECK-NEXT: %subview = memref.subview %arg0[1, 2] [%arg1, 1] [1, 1] : memref<8x8xi8>
// CHECK-SAME: to memref<?xi8, strided<[8], offset: 10>>
// CHECK-NEXT: %cast = memref.cast %subview : memref<?xi8, strided<[8], offset: 10>>
// CHECK-SAME: to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: return %cast
func.func @subview_of_cast(%m: memref<8x8xi8>, %n: index) -> !any {
  %0 = memref.cast %m : memref<8x8xi8> to memref<?x?xi8>
  %1 = memref.subview %0[1, 2] [%n, 1] [1, 1] : memref<?x?xi8> to !any
  return %1 : !any
}

// CHECK-LABEL: @reshapes_of_casts(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1]] : memref<2x4xi8>
// CHECK-SAME: into memref<8xi8>
// CHECK-NEXT: %cast = memref.cast %collapse_shape : memref<8xi8> to memref<?xi8>
// CHECK-NEXT: %collapse_shape_0 = memref.collapse_shape %arg1 {{\[}}[0, 1]] : memref<?x4xi8>
// CHECK-SAME: into memref<?xi8>
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg2 {{\[}}[0, 1]] output_shape [2, 4]
// CHECK-SAME: : memref<8xi8> into memref<2x4xi8>
// CHECK-NEXT: %cast_1 = memref.cast %expand_shape : memref<2x4xi8> to memref<?x4xi8>
// CHECK-NEXT: return %cast, %collapse_shape_0, %cast_1
func.func @reshapes_of_casts(%m: memref<2x4xi8>, %p: memref<?x4xi8>, %q: memref<8xi8>)
    -> (memref<?xi8>, memref<?xi8>, memref<?x4xi8>) {
  %c2 = arith.constant 2 : index
  %0 = memref.cast %m : memref<2x4xi8> to memref<?x?xi8>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x?xi8> into memref<?xi8>
  %2 = memref.cast %p : memref<?x4xi8> to memref<?x?xi8>
  %3 = memref.collapse_shape %2 [[0, 1]] : memref<?x?xi8> into memref<?xi8>
  %4 = memref.cast %q : memref<8xi8> to memref<?xi8>
  %5 = memref.expand_shape %4 [[0, 1]] output_shape [%c2, 4] : memref<?xi8> into memref<?x4xi8>
  return %1, %3, %5 : memref<?xi8>, memref<?xi8>, memref<?x4xi8>
}

// CHECK-LABEL: @reshape_chains(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1, 2]]
// CHECK-SAME: : memref<2x3x4xi8> into memref<24xi8>
// CHECK-NEXT: %collapse_shape_0 = memref.collapse_shape %arg0 {{\[}}[0], [1, 2]]
// CHECK-SAME: : memref<2x3x4xi8> into memref<2x12xi8>
// CHECK-NEXT: return %collapse_shape, %collapse_shape_0
func.func @reshape_chains(%m: memref<2x3x4xi8>) -> (memref<24xi8>, memref<2x12xi8>) {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xi8> into memref<6x4xi8>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<6x4xi8> into memref<24xi8>
  %2 = memref.expand_shape %1 [[0, 1]] output_shape [2, 12] : memref<24xi8> into memref<2x12xi8>
  return %1, %2 : memref<24xi8>, memref<2x12xi8>
}

// CHECK-LABEL: @reshape_with_layout(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1], [2]]
// CHECK-SAME: : memref<2x3x4xi8, strided<[12, 4, 1], offset: 5>>
// CHECK-SAME: into memref<6x4xi8, strided<[4, 1], offset: 5>>
// CHECK-NEXT: %collapse_shape_0 = memref.collapse_shape %collapse_shape {{\[}}[0, 1]]
// CHECK-SAME: : memref<6x4xi8, strided<[4, 1], offset: 5>>
// CHECK-SAME: into memref<24xi8, strided<[1], offset: 5>>
// CHECK-NEXT: return %collapse_shape_0
!cube = memref<2x3x4xi8, strided<[12, 4, 1], offset: 5>>
!square = memref<6x4xi8, strided<[4, 1], offset: 5>>
func.func @reshape_with_layout(%m: !cube)
    -> memref<24xi8, strided<[1], offset: 5>> {
  %0 = memref.collapse_shape %m [[0, 1], [2]]
    : !cube into !square
  %1 = memref.collapse_shape %0 [[0, 1]]
    : !square into memref<24xi8, strided<[1], offset: 5>>
  return %1 : memref<24xi8, strided<[1], offset: 5>>
}

// CHECK-LABEL: @layout_respelt(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xi8, strided<[1]>> to memref<4xi8>
// CHECK-NEXT: return %cast
func.func @layout_respelt(%m: memref<4xi8, strided<[1]>>) -> memref<4xi8> {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 2]
    : memref<4xi8, strided<[1]>> into memref<2x2xi8>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x2xi8> into memref<4xi8>
  return %1 : memref<4xi8>
}

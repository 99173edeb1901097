// Every op of memref, read and printed, also by way of the generic form.
// RUN: pith-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt --mlir-print-local-scope | FileCheck %s

// CHECK: memref.global "private" constant @table : memref<2xf32> = dense<[1.000000e+00, 2.000000e+00]> {alignment = 64 : i64}
// CHECK-NEXT: memref.global @state : memref<4xi8> = uninitialized
// CHECK-NEXT: memref.global "private" @outside : memref<i32>
memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]> {alignment = 64 : i64}
memref.global @state : memref<4xi8> = uninitialized
memref.global "private" @outside : memref<i32>

// CHECK-LABEL: func.func @allocation
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<4x?xf32, 1>
// CHECK-NEXT: %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, strided<[2], offset: ?>>
// CHECK-NEXT: %alloca = memref.alloca()[%arg0] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
// CHECK-NEXT: %0 = memref.realloc %arg2(%arg0) : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: %1 = memref.alloca_scope  -> (f32) {
// CHECK-NEXT: memref.alloca_scope.return %arg1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc %arg2 : memref<4xf32>
// CHECK-NEXT: %2 = memref.get_global @table : memref<2xf32>
func.func @allocation(%i: index, %f: f32, %v: memref<4xf32>) {
  %0 = memref.alloc(%i) {alignment = 8 : i64} : memref<4x?xf32, 1>
  %1 = memref.alloc()[%i] : memref<4xf32, strided<[2], offset: ?>>
  %2 = memref.alloca()[%i] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %3 = memref.realloc %v(%i) : memref<4xf32> to memref<?xf32>
  %4 = memref.alloca_scope -> (f32) {
    memref.alloca_scope.return %f : f32
  }
  memref.alloca_scope {
  }
  memref.dealloc %v : memref<4xf32>
  %5 = memref.get_global @table : memref<2xf32>
  return
}

// CHECK-LABEL: func.func @access
// CHECK-NEXT: %0 = memref.load %arg0[%arg3, %arg3] {nontemporal = true} : memref<4x?xf32>
// CHECK-NEXT: memref.store %arg4, %arg0[%arg3, %arg3] : memref<4x?xf32>
// CHECK-NEXT: memref.copy %arg0, %arg1 : memref<4x?xf32> to memref<4x2xf32, 1>
// CHECK-NEXT: memref.prefetch %arg0[%arg3, %arg3], write, locality<2>, instr : memref<4x?xf32>
// CHECK-NEXT: %1 = memref.atomic_rmw addf %arg4, %arg0[%arg3, %arg3] : (f32, memref<4x?xf32>) -> f32
// CHECK-NEXT: %2 = memref.atomic_rmw xori %arg5, %arg2[%arg3] : (i32, memref<1xi32>) -> i32
// CHECK-NEXT: %3 = memref.generic_atomic_rmw %arg0[%arg3, %arg3] : memref<4x?xf32> {
// CHECK-NEXT: ^bb0(%arg6: f32):
// CHECK-NEXT: memref.atomic_yield %arg6 : f32
// CHECK-NEXT: }
// CHECK-NEXT: memref.dma_start %arg0[%arg3, %arg3], %arg1[%arg3, %arg3], %arg3, %arg2[%arg3] : memref<4x?xf32>, memref<4x2xf32, 1>, memref<1xi32>
// CHECK-NEXT: memref.dma_start %arg0[%arg3, %arg3], %arg1[%arg3, %arg3], %arg3, %arg2[%arg3], %arg3, %arg3 : memref<4x?xf32>, memref<4x2xf32, 1>, memref<1xi32>
// CHECK-NEXT: memref.dma_wait %arg2[%arg3], %arg3 : memref<1xi32>
func.func @access(%m: memref<4x?xf32>, %n: memref<4x2xf32, 1>, %tag: memref<1xi32>, %i: index, %f: f32, %w: i32) {
  %0 = memref.load %m[%i, %i] {nontemporal = true} : memref<4x?xf32>
  memref.store %f, %m[%i, %i] {nontemporal = false} : memref<4x?xf32>
  memref.copy %m, %n : memref<4x?xf32> to memref<4x2xf32, 1>
  memref.prefetch %m[%i, %i], write, locality<2>, instr : memref<4x?xf32>
  %1 = memref.atomic_rmw addf %f, %m[%i, %i] : (f32, memref<4x?xf32>) -> f32
  %2 = memref.atomic_rmw xori %w, %tag[%i] : (i32, memref<1xi32>) -> i32
  %3 = memref.generic_atomic_rmw %m[%i, %i] : memref<4x?xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  memref.dma_start %m[%i, %i], %n[%i, %i], %i, %tag[%i] : memref<4x?xf32>, memref<4x2xf32, 1>, memref<1xi32>
  memref.dma_start %m[%i, %i], %n[%i, %i], %i, %tag[%i], %i, %i : memref<4x?xf32>, memref<4x2xf32, 1>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @facts
// CHECK-NEXT: %dim = memref.dim %arg0, %arg2 : memref<4x?xf32>
// CHECK-NEXT: %0 = memref.rank %arg1 : memref<*xf32>
// CHECK-NEXT: %assume_align = memref.assume_alignment %arg0, 16 : memref<4x?xf32>
// CHECK-NEXT: %1:2 = memref.distinct_objects %arg0, %arg0 : memref<4x?xf32>, memref<4x?xf32>
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<*xf32> -> index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
func.func @facts(%m: memref<4x?xf32>, %u: memref<*xf32>, %i: index) {
  %0 = memref.dim %m, %i : memref<4x?xf32>
  %1 = memref.rank %u : memref<*xf32>
  %2 = memref.assume_alignment %m, 16 : memref<4x?xf32>
  %3:2 = memref.distinct_objects %m, %m : memref<4x?xf32>, memref<4x?xf32>
  %4 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %5:6 = memref.extract_strided_metadata %m : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  return
}

// CHECK-LABEL: func.func @casts
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4x8xf32> to memref<?x8xf32, strided<[8, ?], offset: ?>>
// CHECK-NEXT: %cast_0 = memref.cast %arg2 : memref<*xf32> to memref<4xf32>
// CHECK-NEXT: %cast_1 = memref.cast %arg1 : memref<1x8xf32> to memref<1x8xf32, strided<[8, 1]>>
// CHECK-NEXT: %memspacecast = memref.memory_space_cast %arg0 : memref<4x8xf32> to memref<4x8xf32, 3>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg2 to offset: [2], sizes: [%arg3, 4], strides: [4, 1] : memref<*xf32> to memref<?x4xf32, strided<[4, 1], offset: 2>>
func.func @casts(%m: memref<4x8xf32>, %o: memref<1x8xf32>, %u: memref<*xf32>, %i: index) {
  %0 = memref.cast %m : memref<4x8xf32> to memref<?x8xf32, strided<[8, ?], offset: ?>>
  %1 = memref.cast %u : memref<*xf32> to memref<4xf32>
  %2 = memref.cast %o : memref<1x8xf32> to memref<1x8xf32, strided<[8, 1]>>
  %3 = memref.memory_space_cast %m : memref<4x8xf32> to memref<4x8xf32, 3>
  %4 = memref.reinterpret_cast %u to offset: [2], sizes: [%i, 4], strides: [4, 1] : memref<*xf32> to memref<?x4xf32, strided<[4, 1], offset: 2>>
  return
}

// CHECK-LABEL: func.func @views
// CHECK-NEXT: %view = memref.view %arg0[%arg3][%arg3] : memref<64xi8> to memref<?x2xf32>
// CHECK-NEXT: %subview = memref.subview %arg1[1, 2, 0] [4, 1, 4] [2, 1, 1] : memref<8x16x4xf32> to memref<4x4xf32, strided<[128, 1], offset: 72>>
// CHECK-NEXT: %subview_0 = memref.subview %arg1[%arg3, 0, 0] [1, %arg3, 1] [1, %arg3, 1] : memref<8x16x4xf32> to memref<?x1xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT: %transpose = memref.transpose %arg2 (d0, d1) -> (d1, d0) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
func.func @views(%b: memref<64xi8>, %m: memref<8x16x4xf32>, %n: memref<2x3xf32>, %i: index) {
  %0 = memref.view %b[%i][%i] : memref<64xi8> to memref<?x2xf32>
  %1 = memref.subview %m[1, 2, 0] [4, 1, 4] [2, 1, 1] : memref<8x16x4xf32> to memref<4x4xf32, strided<[128, 1], offset: 72>>
  %2 = memref.subview %m[%i, 0, 0] [1, %i, 1] [1, %i, 1] : memref<8x16x4xf32> to memref<?x1xf32, strided<[?, 1], offset: ?>>
  %3 = memref.transpose %n (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  return
}

// CHECK-LABEL: func.func @reshapes
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg1) : (memref<6x?xf32>, memref<2xindex>) -> memref<?x?xf32>
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [6, %arg4, 2] : memref<6x?xf32> into memref<6x?x2xf32>
// CHECK-NEXT: %expand_shape_0 = memref.expand_shape %arg2 {{\[\[}}0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32, strided<[8, 2], offset: 3>> into memref<2x3x4xf32, strided<[24, 8, 2], offset: 3>>
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg3 {{\[\[}}0, 1, 2], [3]] : memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>> into memref<6x4xf32, strided<[8, 2]>>
// CHECK-NEXT: %collapse_shape_1 = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<6x?xf32> into memref<?xf32>
func.func @reshapes(%m: memref<6x?xf32>, %s: memref<2xindex>, %t: memref<6x4xf32, strided<[8, 2], offset: 3>>, %e: memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>>, %i: index) {
  %0 = memref.reshape %m(%s) : (memref<6x?xf32>, memref<2xindex>) -> memref<?x?xf32>
  %1 = memref.expand_shape %m [[0], [1, 2]] output_shape [6, %i, 2] : memref<6x?xf32> into memref<6x?x2xf32>
  %2 = memref.expand_shape %t [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32, strided<[8, 2], offset: 3>> into memref<2x3x4xf32, strided<[24, 8, 2], offset: 3>>
  %3 = memref.collapse_shape %e [[0, 1, 2], [3]] : memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>> into memref<6x4xf32, strided<[8, 2]>>
  %4 = memref.collapse_shape %m [[0, 1]] : memref<6x?xf32> into memref<?xf32>
  return
}

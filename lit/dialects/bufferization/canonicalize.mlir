// The rules of bufferization, and those of tensor and memref that look at its ops.
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --check-passes \
// RUN:   --mlir-print-local-scope | FileCheck %s

!any = memref<?xi8, strided<[?], offset: ?>>

// CHECK-LABEL: @static_allocation(
// CHECK-NEXT: %0 = bufferization.alloc_tensor() : tensor<3xi8>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<3xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast
func.func @static_allocation() -> tensor<?xi8> {
  %c3 = arith.constant 3 : index
  %0 = bufferization.alloc_tensor(%c3) : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// mlir-opt drops the memory space and the hint.
// CHECK-LABEL: @allocation_in_space(
// CHECK-NEXT: %0 = bufferization.alloc_tensor() size_hint=%arg0 {memory_space = 1 : i64}
// CHECK-SAME: : tensor<3xi8>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<3xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast
func.func @allocation_in_space(%n: index) -> tensor<?xi8> {
  %c3 = arith.constant 3 : index
  %0 = bufferization.alloc_tensor(%c3) size_hint=%n {memory_space = 1} : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: @sizes(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg2) : tensor<?xi8>
// CHECK-NEXT: %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<?xi8>
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?xi8>
// CHECK-NEXT: %dim_0 = memref.dim %arg1, %arg2 : memref<?xi8>
// CHECK-NEXT: %dim_1 = tensor.dim %arg0, %arg2 : tensor<?xi8>
// CHECK-NEXT: return %arg2, %dim, %dim_0, %dim_1
func.func @sizes(%t: tensor<?xi8>, %m: memref<?xi8>, %n: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %new = bufferization.alloc_tensor(%n) : tensor<?xi8>
  %0 = tensor.dim %new, %c0 : tensor<?xi8>
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<?xi8>
  %1 = tensor.dim %copy, %c0 : tensor<?xi8>
  %tensor = bufferization.to_tensor %m : memref<?xi8> to tensor<?xi8>
  %2 = tensor.dim %tensor, %n : tensor<?xi8>
  %buffer = bufferization.to_buffer %t : tensor<?xi8> to memref<?xi8>
  %3 = memref.dim %buffer, %n : memref<?xi8>
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @destination_of_cast(
// CHECK-NEXT: %0 = bufferization.materialize_in_destination %arg0 in %arg1
// CHECK-SAME: : (tensor<?xi8>, tensor<4xi8>) -> tensor<4xi8>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast
func.func @destination_of_cast(%t: tensor<?xi8>, %u: tensor<4xi8>) -> tensor<?xi8> {
  %0 = tensor.cast %u : tensor<4xi8> to tensor<?xi8>
  %1 = bufferization.materialize_in_destination %t in %0
    : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: @tensor_again(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 : tensor<i8> to memref<i8>
// CHECK-NEXT: memref.store %arg1, %0[] : memref<i8>
// CHECK-NEXT: %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8>
// CHECK-NEXT: return %arg0, %1
func.func @tensor_again(%t: tensor<i8>, %x: i8) -> (tensor<i8>, tensor<i8>) {
  %0 = bufferization.to_buffer %t : tensor<i8> to memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8>
  memref.store %x, %0[] : memref<i8>
  %written = bufferization.to_tensor %0 : memref<i8> to tensor<i8>
  return %1, %written : tensor<i8>, tensor<i8>
}

// CHECK-LABEL: @buffer_again(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<?xi8> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %dim = memref.dim %arg1, %c0 : memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT: %alloc = memref.alloc(%dim) : memref<?xi8>
// CHECK-NEXT: memref.copy %arg1, %alloc : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8>
// CHECK-NEXT: return %arg0, %cast, %alloc
func.func @buffer_again(%m: memref<?xi8>, %a: !any) -> (memref<?xi8>, !any, memref<?xi8>) {
  %0 = bufferization.to_tensor %m : memref<?xi8> to tensor<?xi8>
  %1 = bufferization.to_buffer %0 : tensor<?xi8> to memref<?xi8>
  %2 = bufferization.to_buffer %0 : tensor<?xi8> to !any
  %3 = bufferization.to_tensor %a : !any to tensor<?xi8>
  %4 = bufferization.to_buffer %3 : tensor<?xi8> to memref<?xi8>
  return %1, %2, %4 : memref<?xi8>, !any, memref<?xi8>
}

// CHECK-LABEL: @buffer_of_cast(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 read_only : tensor<4xi8> to memref<4xi8, 1>
// CHECK-NEXT: %cast = memref.cast %0 : memref<4xi8, 1> to memref<?xi8, 1>
// CHECK-NEXT: return %cast
func.func @buffer_of_cast(%t: tensor<4xi8>) -> memref<?xi8, 1> {
  %0 = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %1 = bufferization.to_buffer %0 read_only : tensor<?xi8> to memref<?xi8, 1>
  return %1 : memref<?xi8, 1>
}

// CHECK-LABEL: @loads(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 : tensor<i8> to memref<i8>
// CHECK-NEXT: memref.copy %0, %arg1 : memref<i8> to memref<i8>
// CHECK-NEXT: %extracted = tensor.extract %arg0[] : tensor<i8>
// CHECK-NEXT: %1 = bufferization.to_buffer %arg0 read_only : tensor<i8> to memref<i8>
// CHECK-NEXT: "t.print"(%1) : (memref<i8>) -> ()
// CHECK-NEXT: %extracted_0 = tensor.extract %arg0[] : tensor<i8>
// CHECK-NEXT: return %extracted, %extracted_0
func.func @loads(%t: tensor<i8>, %m: memref<i8>) -> (i8, i8) {
  %0 = bufferization.to_buffer %t : tensor<i8> to memref<i8>
  memref.copy %0, %m : memref<i8> to memref<i8>
  %1 = memref.load %0[] : memref<i8>
  %2 = bufferization.to_buffer %t read_only : tensor<i8> to memref<i8>
  "t.print"(%2) : (memref<i8>) -> ()
  %3 = memref.load %2[] : memref<i8>
  return %1, %3 : i8, i8
}

// mlir-opt reads the tensor both times.
// CHECK-LABEL: @load_after_store(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 : tensor<i8> to memref<i8>
// CHECK-NEXT: %extracted = tensor.extract %arg0[] : tensor<i8>
// CHECK-NEXT: memref.store %arg1, %0[] : memref<i8>
// CHECK-NEXT: %1 = memref.load %0[] : memref<i8>
// CHECK-NEXT: return %extracted, %1
func.func @load_after_store(%t: tensor<i8>, %x: i8) -> (i8, i8) {
  %0 = bufferization.to_buffer %t : tensor<i8> to memref<i8>
  %before = memref.load %0[] : memref<i8>
  memref.store %x, %0[] : memref<i8>
  %after = memref.load %0[] : memref<i8>
  return %before, %after : i8, i8
}

// CHECK-LABEL: @clone_freed(
// CHECK-NEXT: %0 = memref.load %arg0[%arg1] : memref<4xi8>
// CHECK-NEXT: return %0
func.func @clone_freed(%m: memref<4xi8>, %i: index) -> i8 {
  %cast = memref.cast %m : memref<4xi8> to memref<?xi8>
  %unused = bufferization.clone %m : memref<4xi8> to memref<4xi8>
  %0 = bufferization.clone %cast : memref<?xi8> to memref<?xi8>
  %1 = memref.load %0[%i] : memref<?xi8>
  memref.dealloc %0 : memref<?xi8>
  return %1 : i8
}

// CHECK-LABEL: @source_freed(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1]] : memref<2x2xi8>
// CHECK-SAME: into memref<4xi8>
// CHECK-NEXT: return %collapse_shape
func.func @source_freed(%m: memref<2x2xi8>) -> memref<4xi8> {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xi8> into memref<4xi8>
  %1 = bufferization.clone %0 : memref<4xi8> to memref<4xi8>
  memref.dealloc %m : memref<2x2xi8>
  return %1 : memref<4xi8>
}

// CHECK-LABEL: @clones_that_stay(
// CHECK-NEXT: %0 = bufferization.clone %arg0 : memref<i8> to memref<i8>
// CHECK-NEXT: memref.dealloc %arg0 : memref<i8>
// CHECK-NEXT: %1 = memref.load %0[] : memref<i8>
// CHECK-NEXT: memref.dealloc %0 : memref<i8>
// CHECK-NEXT: %2 = bufferization.clone %arg1 : memref<i8> to memref<i8>
// CHECK-NEXT: memref.dealloc %arg2 : memref<i8>
// CHECK-NEXT: %3 = memref.load %2[] : memref<i8>
// CHECK-NEXT: memref.dealloc %2 : memref<i8>
// CHECK-NEXT: return %1, %3
func.func @clones_that_stay(%m: memref<i8>, %n: memref<i8>, %alias: memref<i8>) -> (i8, i8) {
  %0 = bufferization.clone %m : memref<i8> to memref<i8>
  memref.dealloc %m : memref<i8>
  %x = memref.load %0[] : memref<i8>
  memref.dealloc %0 : memref<i8>
  %1 = bufferization.clone %n : memref<i8> to memref<i8>
  memref.dealloc %alias : memref<i8>
  %y = memref.load %1[] : memref<i8>
  memref.dealloc %1 : memref<i8>
  return %x, %y : i8, i8
}

// mlir-opt reads the source after it is freed.
// CHECK-LABEL: @nested_free(
// CHECK-NEXT: %0 = bufferization.clone %arg0 : memref<i8> to memref<i8>
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: memref.dealloc %arg0 : memref<i8>
// CHECK-NEXT: }
// CHECK-NEXT: %1 = memref.load %0[] : memref<i8>
// CHECK-NEXT: memref.dealloc %0 : memref<i8>
// CHECK-NEXT: return %1
func.func @nested_free(%m: memref<i8>, %c: i1) -> i8 {
  %0 = bufferization.clone %m : memref<i8> to memref<i8>
  scf.if %c {
    memref.dealloc %m : memref<i8>
  }
  %x = memref.load %0[] : memref<i8>
  memref.dealloc %0 : memref<i8>
  return %x : i8
}

// CHECK-LABEL: @repeats(
// CHECK-NEXT: %0 = arith.ori %arg2, %arg3 : i1
// CHECK-NEXT: %1:2 = bufferization.dealloc (%arg0, %arg1 : memref<i8>, memref<i8>)
// CHECK-SAME: if (%0, %arg2) retain (%arg1, %arg0 : memref<i8>, memref<i8>)
// CHECK-NEXT: return %1#0, %1#1, %1#0
func.func @repeats(%m: memref<i8>, %n: memref<i8>, %a: i1, %b: i1) -> (i1, i1, i1) {
  %0:3 = bufferization.dealloc (%m, %n, %m, %n : memref<i8>, memref<i8>, memref<i8>, memref<i8>)
    if (%a, %a, %b, %a) retain (%n, %m, %n : memref<i8>, memref<i8>, memref<i8>)
  return %0#0, %0#1, %0#2 : i1, i1, i1
}

// CHECK-LABEL: @nothing_to_free(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %false
func.func @nothing_to_free(%m: memref<i8>, %n: memref<i8>, %a: i1) -> i1 {
  %false = arith.constant false
  %new = memref.alloc() : memref<i8>
  %0 = bufferization.dealloc (%m, %new : memref<i8>, memref<i8>) if (%false, %a)
    retain (%n : memref<i8>)
  return %0 : i1
}

// CHECK-LABEL: @bases(
// CHECK-NEXT: %alloc = memref.alloc() : memref<i8>
// CHECK-NEXT: "t.use"(%alloc)
// CHECK-NEXT: %base_buffer, %offset = memref.extract_strided_metadata %arg0 : memref<i8>
// CHECK-SAME: -> memref<i8>, index
// CHECK-NEXT: bufferization.dealloc (%alloc, %base_buffer : memref<i8>, memref<i8>)
// CHECK-SAME: if (%arg1, %arg1)
// CHECK-NEXT: return
func.func @bases(%m: memref<i8>, %a: i1) {
  %new = memref.alloc() : memref<i8>
  "t.use"(%new) : (memref<i8>) -> ()
  %0:2 = memref.extract_strided_metadata %new : memref<i8> -> memref<i8>, index
  %1:2 = memref.extract_strided_metadata %m : memref<i8> -> memref<i8>, index
  bufferization.dealloc (%0#0, %1#0 : memref<i8>, memref<i8>) if (%a, %a)
  return
}

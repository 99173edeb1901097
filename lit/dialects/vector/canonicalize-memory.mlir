// RUN: pith-opt %s --canonicalize --check-passes --mlir-print-local-scope | FileCheck %s
// Transfers, loads and stores.

#column = affine_map<(i, j) -> (i)>

// CHECK-LABEL: @in_bounds(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c1, %c1], %arg1 {in_bounds = [false, true]}
// CHECK-NEXT: %1 = vector.mask %arg2 { vector.transfer_read %arg0[%c1, %c1],
// CHECK-SAME: %arg1 {in_bounds = [true]} : memref<4x6xi32>, vector<4xi32> }
// CHECK-NEXT: %2 = vector.transfer_read %arg0[%c1, %c1], %arg1 {in_bounds = [true, true],
// CHECK-SAME: permutation_map = affine_map<(d0, d1) -> (0, d0)>}
// CHECK-NEXT: return %0, %1, %2 :
func.func @in_bounds(%m: memref<4x6xi32>, %pad: i32, %mask: vector<4xi1>)
    -> (vector<4x4xi32>, vector<4xi32>, vector<9x3xi32>) {
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_read %m[%c1, %c1], %pad : memref<4x6xi32>, vector<4x4xi32>
  %1 = vector.mask %mask { vector.transfer_read %m[%c1, %c1], %pad
      : memref<4x6xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  %2 = vector.transfer_read %m[%c1, %c1], %pad
      {permutation_map = affine_map<(i, j) -> (0, i)>} : memref<4x6xi32>, vector<9x3xi32>
  return %0, %1, %2 : vector<4x4xi32>, vector<4xi32>, vector<9x3xi32>
}

// CHECK-LABEL: @scalable_may_not_fit(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<4xi32>, vector<[4]xi32>
// CHECK-NEXT: return %0 :
func.func @scalable_may_not_fit(%m: memref<4xi32>, %pad: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<[4]xi32>
  return %0 : vector<[4]xi32>
}

// CHECK-LABEL: @all_lanes(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<?xi32>, vector<4xi32>
// CHECK-NEXT: vector.transfer_write %0, %arg0[%arg1] : vector<4xi32>, memref<?xi32>
// CHECK-NEXT: return
func.func @all_lanes(%m: memref<?xi32>, %i: index, %pad: i32) {
  %all = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.transfer_read %m[%i], %pad, %all : memref<?xi32>, vector<4xi32>
  vector.transfer_write %0, %m[%i], %all : vector<4xi32>, memref<?xi32>
  return
}

// CHECK-LABEL: @read_written(
// CHECK-NEXT: return %arg1 :
func.func @read_written(%t: tensor<8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %pad: i32)
    -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %a, %t[%c0] : vector<4xi32>, tensor<8xi32>
  %1 = vector.transfer_write %b, %0[%c4] : vector<4xi32>, tensor<8xi32>
  %2 = vector.transfer_read %1[%c0], %pad : tensor<8xi32>, vector<4xi32>
  return %2 : vector<4xi32>
}

// The columns overlap, though their starts are in different rows.
// CHECK-LABEL: @overlapping_columns(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true],
// CHECK-SAME: permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: %1 = vector.transfer_write %arg2, %0[%c1, %c0] {in_bounds = [true],
// CHECK-SAME: permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: %2 = vector.transfer_read %1[%c0, %c0], %arg3 {in_bounds = [true],
// CHECK-SAME: permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: return %2 :
func.func @overlapping_columns(%t: tensor<4x4xi32>, %a: vector<2xi32>, %b: vector<2xi32>,
    %pad: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] {permutation_map = #column}
      : vector<2xi32>, tensor<4x4xi32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] {permutation_map = #column}
      : vector<2xi32>, tensor<4x4xi32>
  %2 = vector.transfer_read %1[%c0, %c0], %pad {permutation_map = #column}
      : tensor<4x4xi32>, vector<2xi32>
  return %2 : vector<2xi32>
}

// CHECK-LABEL: @masked_reads(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %cst = arith.constant dense<7> : vector<4xi32>
// CHECK-NEXT: %0 = vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]}
// CHECK-NEXT: %1 = vector.mask %arg1 { vector.transfer_read %0[%c0],
// CHECK-SAME: %c7_i32 {in_bounds = [true]} : tensor<4xi32>, vector<4xi32> }
// CHECK-NEXT: return %cst, %1 :
func.func @masked_reads(%t: tensor<4xi32>, %mask: vector<4xi1>, %v: vector<4xi32>)
    -> (vector<4xi32>, vector<4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7 : i32
  %sevens = arith.constant dense<7> : vector<4xi32>
  %0 = vector.transfer_write %sevens, %t[%c0], %mask : vector<4xi32>, tensor<4xi32>
  %1 = vector.transfer_read %0[%c0], %pad, %mask : tensor<4xi32>, vector<4xi32>
  %2 = vector.transfer_write %v, %t[%c0] : vector<4xi32>, tensor<4xi32>
  %3 = vector.mask %mask { vector.transfer_read %2[%c0], %pad
      : tensor<4xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %1, %3 : vector<4xi32>, vector<4xi32>
}

// CHECK-LABEL: @read_in_other_order(
// CHECK-NEXT: %0 = vector.broadcast %arg1 : vector<2x3xi32> to vector<5x2x3xi32>
// CHECK-NEXT: %1 = vector.transpose %0, [2, 0, 1] : vector<5x2x3xi32> to vector<3x5x2xi32>
// CHECK-NEXT: return %1 :
func.func @read_in_other_order(%t: tensor<2x3xi32>, %v: vector<2x3xi32>, %pad: i32)
    -> vector<3x5x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0, %c0] : vector<2x3xi32>, tensor<2x3xi32>
  %1 = vector.transfer_read %0[%c0, %c0], %pad
      {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<2x3xi32>, vector<3x5x2xi32>
  return %1 : vector<3x5x2xi32>
}

// CHECK-LABEL: @copies(
// CHECK-NEXT: return %arg0, %arg0 :
func.func @copies(%t: tensor<4xi32>, %u: tensor<4xi32>, %i: index, %pad: i32)
    -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t[%i], %pad : tensor<4xi32>, vector<2xi32>
  %1 = vector.transfer_write %0, %t[%i] : vector<2xi32>, tensor<4xi32>
  %2 = vector.transfer_read %t[%c0], %pad : tensor<4xi32>, vector<4xi32>
  %3 = vector.transfer_write %2, %u[%c0] : vector<4xi32>, tensor<4xi32>
  return %1, %3 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @masked_copies(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c0], %arg3 {in_bounds = [true]}
// CHECK-NEXT: %1 = vector.transfer_write %0, %arg1[%c0], %arg2 {in_bounds = [true]}
// CHECK-NEXT: %2 = vector.transfer_read %arg0[%c0], %arg3, %arg2 {in_bounds = [true]}
// CHECK-NEXT: %3 = vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]}
// CHECK-NEXT: return %1, %3 :
func.func @masked_copies(%t: tensor<4xi32>, %u: tensor<4xi32>, %mask: vector<4xi1>, %pad: i32)
    -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t[%c0], %pad : tensor<4xi32>, vector<4xi32>
  %1 = vector.transfer_write %0, %u[%c0], %mask : vector<4xi32>, tensor<4xi32>
  %2 = vector.transfer_read %t[%c0], %pad, %mask : tensor<4xi32>, vector<4xi32>
  %3 = vector.transfer_write %2, %u[%c0] : vector<4xi32>, tensor<4xi32>
  return %1, %3 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @covered_write(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.transfer_write %arg1, %arg0[%c4] {in_bounds = [true]}
// CHECK-NEXT: %1 = vector.transfer_write %arg2, %0[%c0] {in_bounds = [true]}
// CHECK-NEXT: return %1 :
func.func @covered_write(%t: tensor<8xi32>, %a: vector<4xi32>, %b: vector<4xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %a, %t[%c0] : vector<4xi32>, tensor<8xi32>
  %1 = vector.transfer_write %a, %0[%c4] : vector<4xi32>, tensor<8xi32>
  %2 = vector.transfer_write %b, %1[%c0] : vector<4xi32>, tensor<8xi32>
  return %2 : tensor<8xi32>
}

// CHECK-LABEL: @masked_write_covers_nothing(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_write %arg1, %arg0[%c0] {in_bounds = [true]}
// CHECK-NEXT: %1 = vector.mask %arg3 { vector.transfer_write %arg2,
// CHECK-SAME: %0[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32> }
// CHECK-NEXT: return %1 :
func.func @masked_write_covers_nothing(%t: tensor<4xi32>, %a: vector<4xi32>, %b: vector<4xi32>,
    %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a, %t[%c0] : vector<4xi32>, tensor<4xi32>
  %1 = vector.mask %mask { vector.transfer_write %b, %0[%c0]
      : vector<4xi32>, tensor<4xi32> } : vector<4xi1> -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @write_into_slice(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[%arg3] [%arg4] [1]
// CHECK-NEXT: %0 = vector.transfer_write %arg2, %extracted_slice[%c0]
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %0 into %arg1[%arg3] [%arg4] [1]
// CHECK-NEXT: return %inserted_slice :
func.func @write_into_slice(%scratch: tensor<4xi32>, %target: tensor<9xi32>, %v: vector<4xi32>,
    %i: index, %n: index) -> tensor<9xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %scratch[%c0] : vector<4xi32>, tensor<4xi32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xi32> to tensor<?xi32>
  %2 = tensor.insert_slice %1 into %target[%i] [%n] [1] : tensor<?xi32> into tensor<9xi32>
  return %2 : tensor<9xi32>
}

// CHECK-LABEL: @scratch_shows_through(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]}
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %0[0] [%arg4] [1]
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[%arg3] [%arg4] [1]
// CHECK-NEXT: return %inserted_slice :
func.func @scratch_shows_through(%scratch: tensor<4xi32>, %target: tensor<9xi32>,
    %v: vector<2xi32>, %i: index, %n: index) -> tensor<9xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %scratch[%c0] : vector<2xi32>, tensor<4xi32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xi32> to tensor<?xi32>
  %2 = tensor.insert_slice %1 into %target[%i] [%n] [1] : tensor<?xi32> into tensor<9xi32>
  return %2 : tensor<9xi32>
}

// CHECK-LABEL: @uniform_masks(
// CHECK-NEXT: %0 = vector.load %arg0[%arg1] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: vector.store %arg2, %arg0[%arg1] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: return %0 :
func.func @uniform_masks(%m: memref<8xi32>, %i: index, %v: vector<4xi32>) -> vector<4xi32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %no = vector.constant_mask [0] : vector<4xi1>
  %0 = vector.maskedload %m[%i], %all, %v
      : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  %1 = vector.expandload %m[%i], %no, %v
      : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %m[%i], %all, %1 : memref<8xi32>, vector<4xi1>, vector<4xi32>
  vector.maskedstore %m[%i], %no, %0 : memref<8xi32>, vector<4xi1>, vector<4xi32>
  return %0 : vector<4xi32>
}

// CHECK-LABEL: @strided_base(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: %0 = vector.maskedload %arg0[%arg1], %cst, %arg2
// CHECK-NEXT: return %0 :
func.func @strided_base(%m: memref<8xi32, strided<[2]>>, %i: index, %v: vector<4xi32>)
    -> vector<4xi32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.maskedload %m[%i], %all, %v
      : memref<8xi32, strided<[2]>>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %0 : vector<4xi32>
}

// CHECK-LABEL: @contiguous(
// CHECK-NEXT: %0 = vector.maskedload %arg0[%arg1, %arg1], %arg2, %arg3
// CHECK-NEXT: vector.maskedstore %arg0[%arg1, %arg1], %arg2, %arg3
// CHECK-NEXT: return %0 :
func.func @contiguous(%m: memref<4x4xi32>, %i: index, %mask: vector<3xi1>, %v: vector<3xi32>)
    -> vector<3xi32> {
  %steps = vector.step : vector<3xindex>
  %counts = arith.constant dense<[0, 1, 2]> : vector<3xi32>
  %0 = vector.gather %m[%i, %i][%counts], %mask, %v
      : memref<4x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.scatter %m[%i, %i][%steps], %mask, %v
      : memref<4x4xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32>
  return %0 : vector<3xi32>
}

// CHECK-LABEL: @scattered(
// CHECK-NEXT: %cst = arith.constant dense<[1, 0, 2]> : vector<3xi32>
// CHECK-NEXT: %0 = vector.gather %arg0[%arg2] [%cst], %arg3, %arg4
// CHECK-NEXT: return %0, %arg1 :
func.func @scattered(%m: memref<8xi32>, %t: tensor<8xi32>, %i: index, %mask: vector<3xi1>,
    %v: vector<3xi32>) -> (vector<3xi32>, tensor<8xi32>) {
  %no = vector.constant_mask [0] : vector<3xi1>
  %places = arith.constant dense<[1, 0, 2]> : vector<3xi32>
  %0 = vector.gather %m[%i][%places], %mask, %v
      : memref<8xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  %1 = vector.scatter %t[%i][%places], %no, %v
      : tensor<8xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> -> tensor<8xi32>
  return %0, %1 : vector<3xi32>, tensor<8xi32>
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg1[%c0], %arg3 {in_bounds = [true]}
// CHECK-NEXT: vector.mask %arg2 { vector.transfer_write %0,
// CHECK-SAME: %arg0[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32> }
// CHECK-NEXT: %1 = vector.load %arg0[%c0] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: vector.maskedstore %arg0[%c0], %arg2, %1 : memref<8xi32>, vector<4xi1>, vector<4xi32>
// CHECK-NEXT: %2 = vector.transfer_write %1, %arg1[%c0] {in_bounds = [true]}
// CHECK-NEXT: %cast = tensor.cast %2 : tensor<8xi32> to tensor<?xi32>
// CHECK-NEXT: return %cast :
func.func @casts(%m: memref<8xi32>, %t: tensor<8xi32>, %mask: vector<4xi1>, %pad: i32)
    -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %any = memref.cast %m : memref<8xi32> to memref<?xi32>
  %some = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %0 = vector.transfer_read %some[%c0], %pad : tensor<?xi32>, vector<4xi32>
  vector.mask %mask { vector.transfer_write %0, %any[%c0] : vector<4xi32>, memref<?xi32> }
      : vector<4xi1>
  %1 = vector.load %any[%c0] : memref<?xi32>, vector<4xi32>
  vector.maskedstore %any[%c0], %mask, %1 : memref<?xi32>, vector<4xi1>, vector<4xi32>
  %2 = vector.transfer_write %1, %some[%c0] : vector<4xi32>, tensor<?xi32>
  return %2 : tensor<?xi32>
}

// Only the cast says that the rows have no gaps.
// CHECK-LABEL: @cast_to_unit_stride(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<8xi32, strided<[?]>> to memref<8xi32>
// CHECK-NEXT: %0 = vector.load %cast[%arg1] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: return %0 :
func.func @cast_to_unit_stride(%m: memref<8xi32, strided<[?]>>, %i: index) -> vector<4xi32> {
  %dense = memref.cast %m : memref<8xi32, strided<[?]>> to memref<8xi32>
  %0 = vector.load %dense[%i] : memref<8xi32>, vector<4xi32>
  return %0 : vector<4xi32>
}

// CHECK-LABEL: @cast_before_store(
// CHECK-NEXT: vector.store %arg2, %arg0[%arg1] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: return
func.func @cast_before_store(%m: memref<8xi32>, %i: index, %v: vector<4xi32>) {
  %any = memref.cast %m : memref<8xi32> to memref<?xi32>
  vector.store %v, %any[%i] : memref<?xi32>, vector<4xi32>
  return
}

// CHECK-LABEL: @cast_before_scatter(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<8xi32> to tensor<?xi32>
// CHECK-NEXT: %0 = vector.scatter %cast[%arg1] [%arg2], %arg3, %arg4
// CHECK-NEXT: return %0 :
func.func @cast_before_scatter(%t: tensor<8xi32>, %i: index, %places: vector<3xi32>,
    %mask: vector<3xi1>, %v: vector<3xi32>) -> tensor<?xi32> {
  %some = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %0 = vector.scatter %some[%i][%places], %mask, %v
      : tensor<?xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @true_is_minus_one(
// CHECK-NEXT: %cst = arith.constant dense<[false, true]> : vector<2xi1>
// CHECK-NEXT: %0 = vector.gather %arg0[%arg1] [%cst], %arg2, %arg3
// CHECK-NEXT: return %0 :
func.func @true_is_minus_one(%m: memref<8xi32>, %i: index, %mask: vector<2xi1>,
    %v: vector<2xi32>) -> vector<2xi32> {
  %places = arith.constant dense<[false, true]> : vector<2xi1>
  %0 = vector.gather %m[%i][%places], %mask, %v
      : memref<8xi32>, vector<2xi1>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return %0 : vector<2xi32>
}

// The rules of tensor for slices and padding.
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --check-passes \
// RUN:   --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @needless_slices(
// CHECK-NEXT: %cst = arith.constant dense<7> : tensor<2xi8>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[%arg2] [2] [1]
// CHECK-SAME: : tensor<2xi8> into tensor<4xi8>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %inserted_slice[%arg2] [2] [2]
// CHECK-SAME: : tensor<4xi8> to tensor<2xi8>
// CHECK-NEXT: return %cst, %arg0, %arg1, %extracted_slice
func.func @needless_slices(%t: tensor<4xi8>, %part: tensor<2xi8>, %i: index)
    -> (tensor<2xi8>, tensor<4xi8>, tensor<2xi8>, tensor<2xi8>) {
  %splat = arith.constant dense<7> : tensor<4xi8>
  %0 = tensor.extract_slice %splat[%i] [2] [1] : tensor<4xi8> to tensor<2xi8>
  %1 = tensor.extract_slice %t[0] [4] [1] : tensor<4xi8> to tensor<4xi8>
  %2 = tensor.insert_slice %part into %t[%i] [2] [1] : tensor<2xi8> into tensor<4xi8>
  %3 = tensor.extract_slice %2[%i] [2] [1] : tensor<4xi8> to tensor<2xi8>
  %other = tensor.extract_slice %2[%i] [2] [2] : tensor<4xi8> to tensor<2xi8>
  return %0, %1, %3, %other : tensor<2xi8>, tensor<4xi8>, tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @static_slices(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[1, %arg1] [%arg1, 1] [1, 1]
// CHECK-SAME: : tensor<8x8xi8> to tensor<?x1xi8>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<?x1xi8> to tensor<?x?xi8>
// CHECK-NEXT: %extracted_slice_0 = tensor.extract_slice %arg0[%c9, 0] [1, %arg1] [1, 1]
// CHECK-SAME: : tensor<8x8xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast, %extracted_slice_0
func.func @static_slices(%t: tensor<8x8xi8>, %n: index) -> (tensor<?x?xi8>, tensor<?xi8>) {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %0 = tensor.extract_slice %t[%c1, %n] [%n, %c1] [%c1, 1] : tensor<8x8xi8> to tensor<?x?xi8>
  %outside = tensor.extract_slice %t[%c9, 0] [1, %n] [1, 1] : tensor<8x8xi8> to tensor<?xi8>
  return %0, %outside : tensor<?x?xi8>, tensor<?xi8>
}

// The dimension that is dropped is the last, not the first of size 1.
// CHECK-LABEL: @dropped_dimension(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %arg2, 1] [1, 1, 1]
// CHECK-SAME: : tensor<8x8x8xi8> to tensor<1x?xi8>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<1x?xi8> to tensor<?x?xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<?x?xi8> to tensor<1x?xi8>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %cast_0
// CHECK-SAME: into %arg0[0, 0, 0] [1, %arg2, 1] [1, 1, 1] : tensor<1x?xi8> into tensor<8x8x8xi8>
// CHECK-NEXT: return %cast, %inserted_slice
func.func @dropped_dimension(%t: tensor<8x8x8xi8>, %x: tensor<?x?xi8>, %n: index)
    -> (tensor<?x?xi8>, tensor<8x8x8xi8>) {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %t[0, 0, 0] [%c1, %n, 1] [1, 1, 1] : tensor<8x8x8xi8> to tensor<?x?xi8>
  %1 = tensor.insert_slice %x into %t[0, 0, 0] [%c1, %n, 1] [1, 1, 1]
    : tensor<?x?xi8> into tensor<8x8x8xi8>
  return %0, %1 : tensor<?x?xi8>, tensor<8x8x8xi8>
}

// CHECK-LABEL: @slices_and_casts(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<8xi8> to tensor<?xi8>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[1] [3] [1] : tensor<8xi8>
// CHECK-SAME: to tensor<3xi8>
// CHECK-NEXT: %extracted_slice_0 = tensor.extract_slice %cast[0] [9] [1] : tensor<?xi8>
// CHECK-SAME: to tensor<9xi8>
// CHECK-NEXT: return %extracted_slice, %extracted_slice_0
func.func @slices_and_casts(%t: tensor<8xi8>, %n: index) -> (tensor<3xi8>, tensor<9xi8>) {
  %0 = tensor.cast %t : tensor<8xi8> to tensor<?xi8>
  %1 = tensor.extract_slice %0[1] [%n] [1] : tensor<?xi8> to tensor<?xi8>
  %2 = tensor.cast %1 : tensor<?xi8> to tensor<3xi8>
  %outside = tensor.extract_slice %0[0] [9] [1] : tensor<?xi8> to tensor<9xi8>
  return %2, %outside : tensor<3xi8>, tensor<9xi8>
}

// CHECK-LABEL: @needless_insertions(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg3] [2] [1] : tensor<4xi8>
// CHECK-SAME: to tensor<2xi8>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[%arg3] [2] [1]
// CHECK-SAME: : tensor<2xi8> into tensor<4xi8>
// CHECK-NEXT: return %arg1, %arg0, %inserted_slice, %arg0
func.func @needless_insertions(%t: tensor<4xi8>, %u: tensor<4xi8>, %none: tensor<0xi8>, %i: index)
    -> (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) {
  %0 = tensor.insert_slice %u into %t[0] [4] [1] : tensor<4xi8> into tensor<4xi8>
  %part = tensor.extract_slice %t[%i] [2] [1] : tensor<4xi8> to tensor<2xi8>
  %1 = tensor.insert_slice %part into %t[%i] [2] [1] : tensor<2xi8> into tensor<4xi8>
  %2 = tensor.insert_slice %part into %u[%i] [2] [1] : tensor<2xi8> into tensor<4xi8>
  %3 = tensor.insert_slice %part into %2[%i] [2] [1] : tensor<2xi8> into tensor<4xi8>
  %4 = tensor.insert_slice %none into %t[%i] [0] [1] : tensor<0xi8> into tensor<4xi8>
  return %0, %1, %3, %4 : tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>
}

// CHECK-LABEL: @insertion_of_casts(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0] [2, %arg3] [1, 1]
// CHECK-SAME: : tensor<2x?xi8> into tensor<8x8xi8>
// CHECK-NEXT: %cast = tensor.cast %inserted_slice : tensor<8x8xi8> to tensor<?x?xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %arg2 : tensor<?x2xi8> to tensor<?x?xi8>
// CHECK-NEXT: %inserted_slice_1 = tensor.insert_slice %cast_0
// CHECK-SAME: into %arg0[0, 0] [%arg3, %arg3] [1, 1] : tensor<?x?xi8> into tensor<8x8xi8>
// CHECK-NEXT: return %cast, %inserted_slice_1
func.func @insertion_of_casts(%t: tensor<8x8xi8>, %a: tensor<2x?xi8>, %b: tensor<?x2xi8>, %n: index)
    -> (tensor<?x?xi8>, tensor<8x8xi8>) {
  %whole = tensor.cast %t : tensor<8x8xi8> to tensor<?x?xi8>
  %early = tensor.cast %a : tensor<2x?xi8> to tensor<?x?xi8>
  %0 = tensor.insert_slice %early into %whole[0, 0] [%n, %n] [1, 1]
    : tensor<?x?xi8> into tensor<?x?xi8>
  %late = tensor.cast %b : tensor<?x2xi8> to tensor<?x?xi8>
  %1 = tensor.insert_slice %late into %t[0, 0] [%n, %n] [1, 1] : tensor<?x?xi8> into tensor<8x8xi8>
  return %0, %1 : tensor<?x?xi8>, tensor<8x8xi8>
}

// CHECK-LABEL: @parallel_insertions(
// CHECK-NEXT: %0:2 = scf.forall (%arg4) in (8) shared_outs(%arg5 = %arg0, %arg6 = %arg0)
// CHECK-SAME: -> (tensor<8xi8>, tensor<8xi8>) {
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xi8> to tensor<1xi8>
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %cast into %arg5[%arg4] [1] [1] : tensor<1xi8>
// CHECK-SAME: into tensor<8xi8>
// CHECK-NEXT: tensor.parallel_insert_slice %arg2 into %arg6[%arg4] [1] [1] : tensor<1xi8>
// CHECK-SAME: into tensor<8xi8>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %0#0, %0#1
func.func @parallel_insertions(%t: tensor<8xi8>, %a: tensor<?xi8>, %b: tensor<1xi8>, %n: index)
    -> (tensor<8xi8>, tensor<8xi8>) {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %b : tensor<1xi8> to tensor<?xi8>
  %0:2 = scf.forall (%i) in (8) shared_outs(%x = %t, %y = %t) -> (tensor<8xi8>, tensor<8xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %x[%i] [%c1] [%c1] : tensor<?xi8> into tensor<8xi8>
      tensor.parallel_insert_slice %cast into %y[%i] [%n] [1] : tensor<?xi8> into tensor<8xi8>
    }
  }
  return %0#0, %0#1 : tensor<8xi8>, tensor<8xi8>
}

// mlir-opt swaps the two outputs.
// CHECK-LABEL: @outputs_of_casts(
// CHECK-NEXT: %0:2 = scf.forall (%arg3) in (8) shared_outs(%arg4 = %arg0, %arg5 = %arg0)
// CHECK-SAME: -> (tensor<8xi8>, tensor<8xi8>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %arg1 into %arg5[%arg3] [1] [1] : tensor<1xi8>
// CHECK-SAME: into tensor<8xi8>
// CHECK-NEXT: tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xi8>
// CHECK-SAME: into tensor<8xi8>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %cast = tensor.cast %0#0 : tensor<8xi8> to tensor<?xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %0#1 : tensor<8xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast, %cast_0
func.func @outputs_of_casts(%t: tensor<8xi8>, %a: tensor<1xi8>, %b: tensor<1xi8>)
    -> (tensor<?xi8>, tensor<?xi8>) {
  %c = tensor.cast %t : tensor<8xi8> to tensor<?xi8>
  %0:2 = scf.forall (%i) in (8) shared_outs(%x = %c, %y = %c) -> (tensor<?xi8>, tensor<?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %y[%i] [1] [1] : tensor<1xi8> into tensor<?xi8>
      tensor.parallel_insert_slice %b into %x[%i] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  return %0#0, %0#1 : tensor<?xi8>, tensor<?xi8>
}

// CHECK-LABEL: @no_padding(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<4xi8> to tensor<?xi8>
// CHECK-NEXT: %padded = tensor.pad %arg0 nofold low[0] high[0] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<4xi8> to tensor<4xi8>
// CHECK-NEXT: return %arg0, %cast, %padded
func.func @no_padding(%t: tensor<4xi8>, %x: i8, %n: index)
    -> (tensor<4xi8>, tensor<?xi8>, tensor<4xi8>) {
  %c0 = arith.constant 0 : index
  %0 = tensor.pad %t low[0] high[%n] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<4xi8>
  %1 = tensor.pad %t low[%c0] high[0] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<?xi8>
  %2 = tensor.pad %t nofold low[0] high[0] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<4xi8>
  return %0, %1, %2 : tensor<4xi8>, tensor<?xi8>, tensor<4xi8>
}

// Negative padding cuts elements off. mlir-opt brings them back.
// CHECK-LABEL: @cutting_pads(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[-1] high[1] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<4xi8> to tensor<4xi8>
// CHECK-NEXT: %padded_0 = tensor.pad %padded low[1] high[0] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<4xi8> to tensor<5xi8>
// CHECK-NEXT: return %padded, %padded_0
func.func @cutting_pads(%t: tensor<4xi8>, %x: i8) -> (tensor<4xi8>, tensor<5xi8>) {
  %0 = tensor.pad %t low[-1] high[1] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<4xi8>
  %1 = tensor.pad %0 low[1] high[0] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<5xi8>
  return %0, %1 : tensor<4xi8>, tensor<5xi8>
}

// CHECK-LABEL: @static_pads(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[0] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } {t.kept} : tensor<4xi8> to tensor<5xi8>
// CHECK-NEXT: %cast = tensor.cast %padded : tensor<5xi8> to tensor<?xi8>
// CHECK-NEXT: %padded_0 = tensor.pad %arg0 low[0] high[%arg2] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<4xi8> to tensor<8xi8>
// CHECK-NEXT: %padded_1 = tensor.pad %arg0 low[2] high[1] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<4xi8> to tensor<7xi8>
// CHECK-NEXT: %cast_2 = tensor.cast %padded_1 : tensor<7xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast, %padded_0, %cast_2
func.func @static_pads(%t: tensor<4xi8>, %x: i8, %n: index)
    -> (tensor<?xi8>, tensor<8xi8>, tensor<?xi8>) {
  %c2 = arith.constant 2 : index
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %0 = tensor.pad %cast low[1] high[0] { ^bb0(%i: index): tensor.yield %x : i8 } {t.kept}
    : tensor<?xi8> to tensor<?xi8>
  %1 = tensor.pad %t low[0] high[%n] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<?xi8>
  %2 = tensor.cast %1 : tensor<?xi8> to tensor<8xi8>
  %3 = tensor.pad %t low[%c2] high[1] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<4xi8> to tensor<?xi8>
  return %0, %2, %3 : tensor<?xi8>, tensor<8xi8>, tensor<?xi8>
}

// CHECK-LABEL: @pad_twice(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[%arg3] {
// CHECK-NEXT: ^bb0(%arg4: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<?xi8> to tensor<?xi8>
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%arg3]
// CHECK-NEXT: %padded_0 = tensor.pad %arg0 low[3] high[%0] {
// CHECK-NEXT: ^bb0(%arg4: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<?xi8> to tensor<?xi8>
// CHECK-NEXT: %padded_1 = tensor.pad %padded low[2] high[3] {
// CHECK-NEXT: ^bb0(%arg4: index):
// CHECK-NEXT: tensor.yield %arg2
// CHECK-NEXT: } : tensor<?xi8> to tensor<?xi8>
// CHECK-NEXT: return %padded_0, %padded_1
func.func @pad_twice(%t: tensor<?xi8>, %x: i8, %y: i8, %n: index) -> (tensor<?xi8>, tensor<?xi8>) {
  %0 = tensor.pad %t low[1] high[%n] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<?xi8> to tensor<?xi8>
  %1 = tensor.pad %0 low[2] high[3] { ^bb0(%i: index): tensor.yield %x : i8 }
    : tensor<?xi8> to tensor<?xi8>
  %other = tensor.pad %0 low[2] high[3] { ^bb0(%i: index): tensor.yield %y : i8 }
    : tensor<?xi8> to tensor<?xi8>
  return %1, %other : tensor<?xi8>, tensor<?xi8>
}

// CHECK-LABEL: @pads_of_slices(
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[1, 0] [%arg1, 8] [1, 1]
// CHECK-SAME: : tensor<8x8xi8> to tensor<?x8xi8>
// CHECK-NEXT: %padded = tensor.pad %extracted_slice low[0, 0] high[%arg3, 0] {
// CHECK-NEXT: ^bb0(%arg5: index, %arg6: index):
// CHECK-NEXT: tensor.yield %c5_i8
// CHECK-NEXT: } : tensor<?x8xi8> to tensor<3x8xi8>
// CHECK-NEXT: %extracted_slice_0 = tensor.extract_slice %arg0[1, 2] [%arg1, %arg2] [1, 1]
// CHECK-SAME: : tensor<8x8xi8> to tensor<?x?xi8>
// CHECK-NEXT: %padded_1 = tensor.pad %extracted_slice_0 low[0, 0] high[%arg3, %arg4] {
// CHECK-NEXT: ^bb0(%arg5: index, %arg6: index):
// CHECK-NEXT: tensor.yield %c5_i8
// CHECK-NEXT: } : tensor<?x?xi8> to tensor<3x2xi8>
// CHECK-NEXT: %extracted_slice_2 = tensor.extract_slice %padded[0, 2] [2, %arg2] [1, 1]
// CHECK-SAME: : tensor<3x8xi8> to tensor<2x?xi8>
// CHECK-NEXT: %padded_3 = tensor.pad %extracted_slice_2 low[0, 0] high[0, %arg4] {
// CHECK-NEXT: ^bb0(%arg5: index, %arg6: index):
// CHECK-NEXT: tensor.yield %c5_i8
// CHECK-NEXT: } : tensor<2x?xi8> to tensor<2x2xi8>
// CHECK-NEXT: return %padded_1, %padded_3
func.func @pads_of_slices(%t: tensor<8x8xi8>, %a: index, %b: index, %p: index, %q: index)
    -> (tensor<3x2xi8>, tensor<2x2xi8>) {
  %x = arith.constant 5 : i8
  %0 = tensor.extract_slice %t[1, 0] [%a, 8] [1, 1] : tensor<8x8xi8> to tensor<?x8xi8>
  %1 = tensor.pad %0 low[0, 0] high[%p, 0] { ^bb0(%i: index, %j: index): tensor.yield %x : i8 }
    : tensor<?x8xi8> to tensor<3x8xi8>
  %2 = tensor.extract_slice %1[0, 2] [3, %b] [1, 1] : tensor<3x8xi8> to tensor<3x?xi8>
  %3 = tensor.pad %2 low[0, 0] high[0, %q] { ^bb0(%i: index, %j: index): tensor.yield %x : i8 }
    : tensor<3x?xi8> to tensor<3x2xi8>
  %short = tensor.extract_slice %1[0, 2] [2, %b] [1, 1] : tensor<3x8xi8> to tensor<2x?xi8>
  %4 = tensor.pad %short low[0, 0] high[0, %q] { ^bb0(%i: index, %j: index): tensor.yield %x : i8 }
    : tensor<2x?xi8> to tensor<2x2xi8>
  return %3, %4 : tensor<3x2xi8>, tensor<2x2xi8>
}

// Every op of tensor, read and printed, also by way of the generic form.
// RUN: pith-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @types
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<4x2xui32>
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<*xf32> to tensor<4x?xf32>
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg2 : tensor<4x?xf32>
// CHECK-NEXT: %rank = tensor.rank %arg1 : tensor<*xf32>
func.func @types(%t: tensor<4x?xf32>, %u: tensor<*xf32>, %i: index) {
  %0 = tensor.bitcast %t : tensor<4x?xf32> to tensor<4x2xui32>
  %1 = tensor.cast %u : tensor<*xf32> to tensor<4x?xf32>
  %2 = tensor.dim %t, %i : tensor<4x?xf32>
  %3 = tensor.rank %u : tensor<*xf32>
  return
}

// CHECK-LABEL: func.func @new
// CHECK-NEXT: %0 = tensor.empty(%arg3) : tensor<4x?xf32, "encoded">
// CHECK-NEXT: %splat = tensor.splat %arg2[%arg3] : tensor<4x?xf32>
// CHECK-NEXT: %splat_0 = tensor.splat %arg2 : tensor<4xf32>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg2, %arg2 : tensor<2x1xf32>
// CHECK-NEXT: %from_elements_1 = tensor.from_elements  : tensor<0xf32>
// CHECK-NEXT: %concat = tensor.concat dim(1) %arg0, %arg1 : (tensor<4x?xf32>, tensor<4x3xf32>) -> tensor<4x?xf32>
// CHECK-NEXT: %concat_2 = tensor.concat dim(0) %arg1, %arg1 : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<8x3xf32>
// CHECK-NEXT: %generated = tensor.generate %arg3 {
// CHECK-NEXT: ^bb0(%arg4: index, %arg5: index):
// CHECK-NEXT: tensor.yield %arg2 : f32
// CHECK-NEXT: } : tensor<4x?xf32>
// CHECK-NEXT: %padded = tensor.pad %arg1 nofold low[1, %arg3] high[2, 0] {
// CHECK-NEXT: ^bb0(%arg4: index, %arg5: index):
// CHECK-NEXT: tensor.yield %arg2 : f32
// CHECK-NEXT: } : tensor<4x3xf32> to tensor<7x?xf32>
func.func @new(%t: tensor<4x?xf32>, %s: tensor<4x3xf32>, %f: f32, %i: index) {
  %0 = tensor.empty(%i) : tensor<4x?xf32, "encoded">
  %1 = tensor.splat %f[%i] : tensor<4x?xf32>
  %2 = tensor.splat %f : tensor<4xf32>
  %3 = tensor.from_elements %f, %f : tensor<2x1xf32>
  %4 = tensor.from_elements : tensor<0xf32>
  %5 = tensor.concat dim(1) %t, %s : (tensor<4x?xf32>, tensor<4x3xf32>) -> tensor<4x?xf32>
  %6 = tensor.concat dim(0) %s, %s : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<8x3xf32>
  %7 = tensor.generate %i {
  ^bb0(%a: index, %b: index):
    tensor.yield %f : f32
  } : tensor<4x?xf32>
  %8 = tensor.pad %s nofold low[1, %i] high[2, 0] {
  ^bb0(%a: index, %b: index):
    tensor.yield %f : f32
  } : tensor<4x3xf32> to tensor<7x?xf32>
  return
}

// CHECK-LABEL: func.func @elements
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg3, %arg3, %arg3] : tensor<4x5x6xf32>
// CHECK-NEXT: %inserted = tensor.insert %arg4 into %arg0[%arg3, %arg3, %arg3] : tensor<4x5x6xf32>
// CHECK-NEXT: %gather = tensor.gather %arg0[%arg1] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x1x5x1xf32>
// CHECK-NEXT: %scatter = tensor.scatter %arg2 into %arg0[%arg1] scatter_dims([0, 2]) unique : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
func.func @elements(%t: tensor<4x5x6xf32>, %c: tensor<7x2xindex>, %p: tensor<7x5xf32>, %i: index, %f: f32) {
  %0 = tensor.extract %t[%i, %i, %i] : tensor<4x5x6xf32>
  %1 = tensor.insert %f into %t[%i, %i, %i] : tensor<4x5x6xf32>
  %2 = tensor.gather %t[%c] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x1x5x1xf32>
  %3 = tensor.scatter %p into %t[%c] scatter_dims([0, 2]) unique : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}

// CHECK-LABEL: func.func @slices
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, %arg2, 1] [4, %arg2, 1] [2, 1, %arg2] : tensor<8x16x4xf32> to tensor<4x?xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[4, 0, 3] [4, %arg2, 1] [1, 1, 1] : tensor<4x?xf32> into tensor<8x16x4xf32>
// CHECK-NEXT: %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0) -> (tensor<8x16x4xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %arg1 into %arg4[%arg3, 0, 0] [4, %arg2, 1] [1, 1, 1] : tensor<4x?xf32> into tensor<8x16x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @slices(%t: tensor<8x16x4xf32>, %p: tensor<4x?xf32>, %i: index) {
  %0 = tensor.extract_slice %t[0, %i, 1] [4, %i, 1] [2, 1, %i] : tensor<8x16x4xf32> to tensor<4x?xf32>
  %1 = tensor.insert_slice %p into %t[4, 0, 3] [4, %i, 1] [1, 1, 1] : tensor<4x?xf32> into tensor<8x16x4xf32>
  %2 = scf.forall (%n) in (2) shared_outs(%o = %t) -> (tensor<8x16x4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %o[%n, 0, 0] [4, %i, 1] [1, 1, 1] : tensor<4x?xf32> into tensor<8x16x4xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @reshapes
// CHECK-NEXT: %reshape = tensor.reshape %arg2(%arg3) : (tensor<1x1xf32>, tensor<2xi32>) -> tensor<1x1xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[\[}}0, 1], [2, 3]] output_shape [2, 3, %arg4, 4] : tensor<6x?xf32> into tensor<2x3x?x4xf32>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg1 {{\[\[}}0, 1], [2, 3]] : tensor<2x3x?x4xf32> into tensor<6x?xf32>
// CHECK-NEXT: %collapsed_0 = tensor.collapse_shape %arg2 [] : tensor<1x1xf32> into tensor<f32>
func.func @reshapes(%t: tensor<6x?xf32>, %e: tensor<2x3x?x4xf32>, %o: tensor<1x1xf32>, %s: tensor<2xi32>, %i: index) {
  %0 = tensor.reshape %o(%s) : (tensor<1x1xf32>, tensor<2xi32>) -> tensor<1x1xf32>
  %1 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, %i, 4] : tensor<6x?xf32> into tensor<2x3x?x4xf32>
  %2 = tensor.collapse_shape %e [[0, 1], [2, 3]] : tensor<2x3x?x4xf32> into tensor<6x?xf32>
  %3 = tensor.collapse_shape %o [] : tensor<1x1xf32> into tensor<f32>
  return
}

// The rules of tensor, but for those of slices and padding.
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --check-passes \
// RUN:   --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @casts(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<4x?xi8> to tensor<?x2xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %cast : tensor<?x2xi8> to tensor<?x?xi8>
// CHECK-NEXT: return %arg0, %cast, %cast_0
func.func @casts(%t: tensor<4x?xi8>) -> (tensor<4x?xi8>, tensor<?x2xi8>, tensor<?x?xi8>) {
  %0 = tensor.cast %t : tensor<4x?xi8> to tensor<*xi8>
  %1 = tensor.cast %0 : tensor<*xi8> to tensor<4x?xi8>
  %2 = tensor.cast %0 : tensor<*xi8> to tensor<?x2xi8>
  %claims = tensor.cast %2 : tensor<?x2xi8> to tensor<?x?xi8>
  return %1, %2, %claims : tensor<4x?xi8>, tensor<?x2xi8>, tensor<?x?xi8>
}

// CHECK-LABEL: @bitcasts(
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<4xi32> to tensor<4xf32>
// CHECK-NEXT: return %0, %arg0
func.func @bitcasts(%t: tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>) {
  %0 = tensor.bitcast %t : tensor<4xi32> to tensor<4xui32>
  %1 = tensor.bitcast %0 : tensor<4xui32> to tensor<4xf32>
  %2 = tensor.bitcast %0 : tensor<4xui32> to tensor<4xi32>
  return %1, %2 : tensor<4xf32>, tensor<4xi32>
}

// CHECK-LABEL: @insert_into_cast(
// CHECK-NEXT: %inserted = tensor.insert %arg1 into %arg0[%arg2] : tensor<4xi8>
// CHECK-NEXT: %cast = tensor.cast %inserted : tensor<4xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast
func.func @insert_into_cast(%t: tensor<4xi8>, %x: i8, %i: index) -> tensor<?xi8> {
  %0 = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %1 = tensor.insert %x into %0[%i] : tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: @given_sizes(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, %arg2] [1, 1]
// CHECK-SAME: : tensor<4x?xi8> to tensor<?xi8>
// CHECK-NEXT: %dim = tensor.dim %extracted_slice, %c0 : tensor<?xi8>
// CHECK-NEXT: return %c2, %c4, %arg2, %arg1, %arg2, %dim
func.func @given_sizes(%t: tensor<4x?xi8>, %a: index, %b: index, %x: i8)
    -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = tensor.rank %t : tensor<4x?xi8>
  %cast = tensor.cast %t : tensor<4x?xi8> to tensor<?x?xi8>
  %0 = tensor.dim %cast, %c0 : tensor<?x?xi8>
  %empty = tensor.empty(%a, %b) : tensor<?x?xi8>
  %1 = tensor.dim %empty, %c1 : tensor<?x?xi8>
  %generated = tensor.generate %a {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<?xi8>
  %2 = tensor.dim %generated, %c0 : tensor<?xi8>
  %slice = tensor.extract_slice %t[0, 0] [2, %b] [1, 1] : tensor<4x?xi8> to tensor<2x?xi8>
  %3 = tensor.dim %slice, %c1 : tensor<2x?xi8>
  %row = tensor.extract_slice %t[0, 0] [1, %b] [1, 1] : tensor<4x?xi8> to tensor<?xi8>
  %reduced = tensor.dim %row, %c0 : tensor<?xi8>
  return %rank, %0, %1, %2, %3, %reduced : index, index, index, index, index, index
}

// CHECK-LABEL: @sizes_of_sources(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg3 : tensor<?xi8>
// CHECK-NEXT: %extracted = tensor.extract %arg1[%arg3] : tensor<2xi32>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT: %dim_0 = tensor.dim %arg0, %arg3 : tensor<?xi8>
// CHECK-NEXT: return %dim, %0, %dim_0
func.func @sizes_of_sources(%t: tensor<?xi8>, %sizes: tensor<2xi32>, %x: i8, %i: index)
    -> (index, index, index) {
  %cast = tensor.cast %t : tensor<?xi8> to tensor<*xi8>
  %0 = tensor.dim %cast, %i : tensor<*xi8>
  %reshape = tensor.reshape %t(%sizes) : (tensor<?xi8>, tensor<2xi32>) -> tensor<?x?xi8>
  %1 = tensor.dim %reshape, %i : tensor<?x?xi8>
  %inserted = tensor.insert %x into %t[%i] : tensor<?xi8>
  %filled = linalg.fill ins(%x : i8) outs(%inserted : tensor<?xi8>) -> tensor<?xi8>
  %2 = tensor.dim %filled, %i : tensor<?xi8>
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: @forall_dim(
// CHECK-NEXT: scf.forall (%arg2) in (4) {
// CHECK-NEXT: %0 = "t.s"() : () -> tensor<1xi8>
// CHECK-NEXT: }
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg1 : tensor<?xi8>
// CHECK-NEXT: return %dim
func.func @forall_dim(%t: tensor<?xi8>, %i: index) -> index {
  %0 = scf.forall (%k) in (4) shared_outs(%o = %t) -> tensor<?xi8> {
    %s = "t.s"() : () -> tensor<1xi8>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%k] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  %d = tensor.dim %0, %i : tensor<?xi8>
  return %d : index
}

// A tensor.dim of rank 0 would not verify.
// CHECK-LABEL: @size_of_scalar(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<i8> to tensor<*xi8>
// CHECK-NEXT: %dim = tensor.dim %cast, %arg1 : tensor<*xi8>
// CHECK-NEXT: return %dim
func.func @size_of_scalar(%t: tensor<i8>, %i: index) -> index {
  %0 = tensor.cast %t : tensor<i8> to tensor<*xi8>
  %1 = tensor.dim %0, %i : tensor<*xi8>
  return %1 : index
}

// CHECK-LABEL: @static_sizes(
// CHECK-NEXT: %0 = tensor.empty(%arg0) : tensor<3x?xi8>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<3x?xi8> to tensor<?x?xi8>
// CHECK-NEXT: %1 = tensor.empty(%arg0) : tensor<?x5xi8>
// CHECK-NEXT: %generated = tensor.generate  {
// CHECK-NEXT: ^bb0(%arg1: index):
// CHECK-NEXT: tensor.yield %arg1
// CHECK-NEXT: } : tensor<3xindex>
// CHECK-NEXT: %cast_0 = tensor.cast %generated : tensor<3xindex> to tensor<?xindex>
// CHECK-NEXT: return %cast, %1, %cast_0
func.func @static_sizes(%n: index) -> (tensor<?x?xi8>, tensor<?x5xi8>, tensor<?xindex>) {
  %c3 = arith.constant 3 : index
  %0 = tensor.empty(%c3, %n) : tensor<?x?xi8>
  %1 = tensor.empty(%n, %n) : tensor<?x?xi8>
  %2 = tensor.cast %1 : tensor<?x?xi8> to tensor<?x5xi8>
  %3 = tensor.generate %c3 {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  return %0, %2, %3 : tensor<?x?xi8>, tensor<?x5xi8>, tensor<?xindex>
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant dense<1> : tensor<4xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[}}[1, 2]]> : tensor<1x2xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<1> : tensor<2x2xi8>
// CHECK-NEXT: %cst_2 = arith.constant dense<1> : tensor<2xi8>
// CHECK-NEXT: %cst_3 = arith.constant dense<[1, 2]> : tensor<2xi8>
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %splat = tensor.splat %c1_i8[%arg0] : tensor<?xi8>
// CHECK-NEXT: return %cst, %splat, %cst_3, %cst_2, %cst_1, %cst_0
func.func @constants(%n: index, %at: tensor<2x1xindex>, %sizes: tensor<2xindex>)
    -> (tensor<4xi8>, tensor<?xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2x2xi8>, tensor<1x2xi8>) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %0 = tensor.splat %one : tensor<4xi8>
  %1 = tensor.splat %one[%n] : tensor<?xi8>
  %2 = tensor.from_elements %one, %two : tensor<2xi8>
  %3 = tensor.gather %0[%at] gather_dims([0]) : (tensor<4xi8>, tensor<2x1xindex>) -> tensor<2xi8>
  %4 = tensor.reshape %0(%sizes) : (tensor<4xi8>, tensor<2xindex>) -> tensor<2x2xi8>
  %5 = tensor.expand_shape %2 [[0, 1]] output_shape [1, 2] : tensor<2xi8> into tensor<1x2xi8>
  %same = tensor.insert %one into %0[%n] : tensor<4xi8>
  return %same, %1, %2, %3, %4, %5
    : tensor<4xi8>, tensor<?xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2x2xi8>, tensor<1x2xi8>
}

// mlir-opt makes up a number for the poison, and gives a constant a dynamic shape.
// CHECK-LABEL: @no_constants(
// CHECK-NEXT: %cst = arith.constant dense<1> : tensor<i8>
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: %from_elements = tensor.from_elements %0 : tensor<1xindex>
// CHECK-NEXT: %expanded = tensor.expand_shape %cst [] output_shape [%arg0, 1] : tensor<i8>
// CHECK-SAME: into tensor<?x1xi8>
// CHECK-NEXT: return %from_elements, %expanded
func.func @no_constants(%n: index) -> (tensor<1xindex>, tensor<?x1xi8>) {
  %poison = ub.poison : index
  %0 = tensor.from_elements %poison : tensor<1xindex>
  %one = arith.constant dense<1> : tensor<i8>
  %1 = tensor.expand_shape %one [] output_shape [%n, 1] : tensor<i8> into tensor<?x1xi8>
  return %0, %1 : tensor<1xindex>, tensor<?x1xi8>
}

// CHECK-LABEL: @concats(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2x3xi8> to tensor<?x3xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<4x?xi8> to tensor<4x3xi8>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg0, %cast_0 : (tensor<2x3xi8>, tensor<4x3xi8>)
// CHECK-SAME: -> tensor<6x3xi8>
// CHECK-NEXT: %cast_1 = tensor.cast %concat : tensor<6x3xi8> to tensor<?x?xi8>
// CHECK-NEXT: return %arg0, %cast, %cast_1
func.func @concats(%a: tensor<2x3xi8>, %b: tensor<4x?xi8>)
    -> (tensor<2x3xi8>, tensor<?x3xi8>, tensor<?x?xi8>) {
  %0 = tensor.concat dim(0) %a : (tensor<2x3xi8>) -> tensor<2x3xi8>
  %1 = tensor.concat dim(0) %a : (tensor<2x3xi8>) -> tensor<?x3xi8>
  %2 = tensor.concat dim(0) %a, %b : (tensor<2x3xi8>, tensor<4x?xi8>) -> tensor<?x?xi8>
  return %0, %1, %2 : tensor<2x3xi8>, tensor<?x3xi8>, tensor<?x?xi8>
}

// CHECK-LABEL: @constant_elements(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[1, 2], [3, 4]]> : tensor<2x2xi8>
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %extracted = tensor.extract %cst[%c2, %c1] : tensor<2x2xi8>
// CHECK-NEXT: return %c7_i8, %c4_i8, %c0_i8, %extracted
func.func @constant_elements(%i: index) -> (i8, i8, i8, i8) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %splat = arith.constant dense<7> : tensor<2xi8>
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %sparse = arith.constant sparse<[[1]], [9]> : tensor<3xi8>
  %0 = tensor.extract %splat[%i] : tensor<2xi8>
  %1 = tensor.extract %dense[%c1, %c1] : tensor<2x2xi8>
  %2 = tensor.extract %sparse[%c2] : tensor<3xi8>
  %outside = tensor.extract %dense[%c2, %c1] : tensor<2x2xi8>
  return %0, %1, %2, %outside : i8, i8, i8, i8
}

// CHECK-LABEL: @given_elements(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %inserted = tensor.insert %arg1 into %arg0[%c1] : tensor<4xi8>
// CHECK-NEXT: %extracted = tensor.extract %inserted[%c0] : tensor<4xi8>
// CHECK-NEXT: %inserted_0 = tensor.insert %arg1 into %arg0[%arg3] : tensor<4xi8>
// CHECK-NEXT: %extracted_1 = tensor.extract %inserted_0[%arg3] : tensor<4xi8>
// CHECK-NEXT: return %arg2, %arg1, %extracted, %extracted_1
func.func @given_elements(%t: tensor<4xi8>, %a: i8, %b: i8, %i: index) -> (i8, i8, i8, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %listed = tensor.from_elements %a, %a, %b, %a : tensor<2x2xi8>
  %0 = tensor.extract %listed[%c1, %c0] : tensor<2x2xi8>
  %inserted = tensor.insert %a into %t[%c1] : tensor<4xi8>
  %1 = tensor.extract %inserted[%c1] : tensor<4xi8>
  %other = tensor.extract %inserted[%c0] : tensor<4xi8>
  %anywhere = tensor.insert %a into %t[%i] : tensor<4xi8>
  %2 = tensor.extract %anywhere[%i] : tensor<4xi8>
  return %0, %1, %other, %2 : i8, i8, i8, i8
}

// CHECK-LABEL: @elements_of_sources(
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg1] : tensor<4xi8>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i8 to index
// CHECK-NEXT: %1 = arith.muli %arg1, %arg1 : index
// CHECK-NEXT: return %0, %1
func.func @elements_of_sources(%t: tensor<4xi8>, %i: index) -> (index, index) {
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %wide = arith.index_cast %cast : tensor<?xi8> to tensor<?xindex>
  %0 = tensor.extract %wide[%i] : tensor<?xindex>
  %squares = tensor.generate {
  ^bb0(%k: index):
    %square = arith.muli %k, %k : index
    tensor.yield %square : index
  } : tensor<4xindex>
  %1 = tensor.extract %squares[%i] : tensor<4xindex>
  return %0, %1 : index, index
}

// mlir-opt moves the load past the store.
// CHECK-LABEL: @generated_from_memory(
// CHECK-NEXT: %generated = tensor.generate  {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: %0 = memref.load %arg0[%arg3] : memref<4xi8>
// CHECK-NEXT: tensor.yield %0
// CHECK-NEXT: } : tensor<4xi8>
// CHECK-NEXT: memref.store %arg2, %arg0[%arg1] : memref<4xi8>
// CHECK-NEXT: %extracted = tensor.extract %generated[%arg1] : tensor<4xi8>
// CHECK-NEXT: return %extracted
func.func @generated_from_memory(%m: memref<4xi8>, %i: index, %x: i8) -> i8 {
  %0 = tensor.generate {
  ^bb0(%k: index):
    %old = memref.load %m[%k] : memref<4xi8>
    tensor.yield %old : i8
  } : tensor<4xi8>
  memref.store %x, %m[%i] : memref<4xi8>
  %1 = tensor.extract %0[%i] : tensor<4xi8>
  return %1 : i8
}

// CHECK-LABEL: @reshapes(
// CHECK-NEXT: %cst = arith.constant dense<3> : tensor<2xindex>
// CHECK-NEXT: %reshape = tensor.reshape %arg0(%cst) : (tensor<?x3xi8>, tensor<2xindex>)
// CHECK-SAME: -> tensor<?x3xi8>
// CHECK-NEXT: return %arg0, %arg1, %reshape
func.func @reshapes(%t: tensor<?x3xi8>, %row: tensor<?xi8>, %one: tensor<1xindex>)
    -> (tensor<?x3xi8>, tensor<?xi8>, tensor<?x3xi8>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %rows = tensor.dim %t, %c0 : tensor<?x3xi8>
  %sizes = tensor.from_elements %rows, %c3 : tensor<2xindex>
  %0 = tensor.reshape %t(%one) : (tensor<?x3xi8>, tensor<1xindex>) -> tensor<?xi8>
  %1 = tensor.reshape %0(%sizes) : (tensor<?xi8>, tensor<2xindex>) -> tensor<?x3xi8>
  %2 = tensor.reshape %row(%one) : (tensor<?xi8>, tensor<1xindex>) -> tensor<?xi8>
  %other = tensor.from_elements %c3, %c3 : tensor<2xindex>
  %3 = tensor.reshape %t(%other) : (tensor<?x3xi8>, tensor<2xindex>) -> tensor<?x3xi8>
  return %1, %2, %3 : tensor<?x3xi8>, tensor<?xi8>, tensor<?x3xi8>
}

// CHECK-LABEL: @inverse_reshapes(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg1 {{\[}}[0, 1]] : tensor<?x?xi8>
// CHECK-SAME: into tensor<?xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %collapsed {{\[}}[0, 1]] output_shape [%arg2, %arg3]
// CHECK-SAME: : tensor<?xi8> into tensor<?x?xi8>
// CHECK-NEXT: return %arg0, %expanded, %arg1
func.func @inverse_reshapes(%a: tensor<?x3xi8>, %b: tensor<?x?xi8>, %n: index, %m: index)
    -> (tensor<?x3xi8>, tensor<?x?xi8>, tensor<?x?xi8>) {
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<?x3xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 3] : tensor<?xi8> into tensor<?x3xi8>
  %2 = tensor.collapse_shape %b [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  %open = tensor.expand_shape %2 [[0, 1]] output_shape [%n, %m] : tensor<?xi8> into tensor<?x?xi8>
  %3 = tensor.expand_shape %b [[0], [1, 2]] output_shape [%n, %m, %m]
    : tensor<?x?xi8> into tensor<?x?x?xi8>
  %4 = tensor.collapse_shape %3 [[0], [1, 2]] : tensor<?x?x?xi8> into tensor<?x?xi8>
  return %1, %open, %4 : tensor<?x3xi8>, tensor<?x?xi8>, tensor<?x?xi8>
}

// mlir-opt gives the source, whose first size may be another.
// CHECK-LABEL: @no_elements(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<?x0xi8>
// CHECK-SAME: into tensor<?xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %collapsed {{\[}}[0, 1]] output_shape [%arg1, 0]
// CHECK-SAME: : tensor<?xi8> into tensor<?x0xi8>
// CHECK-NEXT: return %expanded
func.func @no_elements(%t: tensor<?x0xi8>, %n: index) -> tensor<?x0xi8> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x0xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 0] : tensor<?xi8> into tensor<?x0xi8>
  return %1 : tensor<?x0xi8>
}

// CHECK-LABEL: @expand_then(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1, 2, 3]] output_shape [%arg1, 2,
// CHECK-SAME: %arg1, 3] : tensor<?xi8> into tensor<?x2x?x3xi8>
// CHECK-NEXT: %0 = arith.muli %arg1, %arg1 : index
// CHECK-NEXT: %1 = arith.muli %0, %c2 : index
// CHECK-NEXT: %expanded_0 = tensor.expand_shape %arg0 {{\[}}[0, 1]] output_shape [%1, 3]
// CHECK-SAME: : tensor<?xi8> into tensor<?x3xi8>
// CHECK-NEXT: return %expanded, %expanded_0
func.func @expand_then(%t: tensor<?xi8>, %n: index) -> (tensor<?x2x?x3xi8>, tensor<?x3xi8>) {
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [%n, %n] : tensor<?xi8> into tensor<?x?xi8>
  %1 = tensor.expand_shape %0 [[0, 1], [2, 3]] output_shape [%n, 2, %n, 3]
    : tensor<?x?xi8> into tensor<?x2x?x3xi8>
  %2 = tensor.collapse_shape %1 [[0, 1, 2], [3]] : tensor<?x2x?x3xi8> into tensor<?x3xi8>
  return %1, %2 : tensor<?x2x?x3xi8>, tensor<?x3xi8>
}

// CHECK-LABEL: @collapse_then(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1, 2, 3]]
// CHECK-SAME: : tensor<2x?x3x4xi8> into tensor<?xi8>
// CHECK-NEXT: %collapsed_0 = tensor.collapse_shape %arg0 {{\[}}[0, 1], [2, 3]]
// CHECK-SAME: : tensor<2x?x3x4xi8> into tensor<?x12xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0], [1], [2], [3, 4]] output_shape [2,
// CHECK-SAME: %arg1, 3, 2, 2] : tensor<2x?x3x4xi8> into tensor<2x?x3x2x2xi8>
// CHECK-NEXT: %expanded_1 = tensor.expand_shape %collapsed {{\[}}[0, 1]] output_shape [%arg1, 6]
// CHECK-SAME: : tensor<?xi8> into tensor<?x6xi8>
// CHECK-NEXT: return %collapsed_0, %expanded, %expanded_1
func.func @collapse_then(%t: tensor<2x?x3x4xi8>, %n: index)
    -> (tensor<?x12xi8>, tensor<2x?x3x2x2xi8>, tensor<?x6xi8>) {
  %0 = tensor.collapse_shape %t [[0, 1, 2, 3]] : tensor<2x?x3x4xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 12] : tensor<?xi8> into tensor<?x12xi8>
  %2 = tensor.expand_shape %0 [[0, 1, 2, 3, 4]] output_shape [2, %n, 3, 2, 2]
    : tensor<?xi8> into tensor<2x?x3x2x2xi8>
  %cuts = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 6] : tensor<?xi8> into tensor<?x6xi8>
  return %1, %2, %cuts : tensor<?x12xi8>, tensor<2x?x3x2x2xi8>, tensor<?x6xi8>
}

// CHECK-LABEL: @reshapes_of_sources(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<2x4xi8>
// CHECK-SAME: into tensor<8xi8>
// CHECK-NEXT: %cast = tensor.cast %collapsed : tensor<8xi8> to tensor<?xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0], [1, 2]] output_shape [2, 2, 2]
// CHECK-SAME: : tensor<2x4xi8> into tensor<2x2x2xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %expanded : tensor<2x2x2xi8> to tensor<?x?x?xi8>
// CHECK-NEXT: %splat = tensor.splat %arg1 : tensor<4xi8>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg1, %arg2 : tensor<2x1xi8>
// CHECK-NEXT: return %cast, %cast_0, %splat, %from_elements
func.func @reshapes_of_sources(%t: tensor<2x4xi8>, %x: i8, %y: i8)
    -> (tensor<?xi8>, tensor<?x?x?xi8>, tensor<4xi8>, tensor<2x1xi8>) {
  %c2 = arith.constant 2 : index
  %cast = tensor.cast %t : tensor<2x4xi8> to tensor<?x?xi8>
  %0 = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %cast [[0], [1, 2]] output_shape [%c2, %c2, %c2]
    : tensor<?x?xi8> into tensor<?x?x?xi8>
  %splat = tensor.splat %x : tensor<2x2xi8>
  %2 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
  %listed = tensor.from_elements %x, %y : tensor<2xi8>
  %3 = tensor.expand_shape %listed [[0, 1]] output_shape [2, 1] : tensor<2xi8> into tensor<2x1xi8>
  return %0, %1, %2, %3 : tensor<?xi8>, tensor<?x?x?xi8>, tensor<4xi8>, tensor<2x1xi8>
}

// RUN: pith-run --split-input-file --verify-diagnostics %s

// StableHLO's ops that move elements.

// Shapes
func.func @main() {
  %0 = stablehlo.iota dim = 1 : tensor<2x2xf16>
  %c0 = stablehlo.constant dense<[[0.0, 1.0], [0.0, 1.0]]> : tensor<2x2xf16>
  stablehlo.custom_call @check.expect_eq(%0, %c0) : (tensor<2x2xf16>, tensor<2x2xf16>) -> ()
  %c1 = stablehlo.constant dense<[3]> : tensor<1xi64>
  %1 = stablehlo.dynamic_iota %c1, dim = 0 : (tensor<1xi64>) -> tensor<3xui8>
  %c2 = stablehlo.constant dense<[0, 1, 2]> : tensor<3xui8>
  stablehlo.custom_call @check.expect_eq(%1, %c2) : (tensor<3xui8>, tensor<3xui8>) -> ()
  %c3 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %2 = stablehlo.broadcast %c3, sizes = [2] : (tensor<2xi32>) -> tensor<2x2xi32>
  %c4 = stablehlo.constant dense<[[1, 2], [1, 2]]> : tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c4) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %3 = stablehlo.broadcast_in_dim %c3, dims = [0] : (tensor<2xi32>) -> tensor<2x2xi32>
  %c5 = stablehlo.constant dense<[[1, 1], [2, 2]]> : tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%3, %c5) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %c6 = stablehlo.constant dense<[2, 2]> : tensor<2xi64>
  %4 = stablehlo.dynamic_broadcast_in_dim %c3, %c6, dims = [0]
    : (tensor<2xi32>, tensor<2xi64>) -> tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c5) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %c7 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %5 = stablehlo.reshape %c7 : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %c8 = stablehlo.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  stablehlo.custom_call @check.expect_eq(%5, %c8) : (tensor<3x2xi32>, tensor<3x2xi32>) -> ()
  %c9 = stablehlo.constant dense<[6]> : tensor<1xi64>
  %6 = stablehlo.dynamic_reshape %c7, %c9 : (tensor<2x3xi32>, tensor<1xi64>) -> tensor<6xi32>
  %c10 = stablehlo.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
  stablehlo.custom_call @check.expect_eq(%6, %c10) : (tensor<6xi32>, tensor<6xi32>) -> ()
  %7 = stablehlo.transpose %c7, dims = [1, 0] : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %c11 = stablehlo.constant dense<[[1, 4], [2, 5], [3, 6]]> : tensor<3x2xi32>
  stablehlo.custom_call @check.expect_eq(%7, %c11) : (tensor<3x2xi32>, tensor<3x2xi32>) -> ()
  %8 = stablehlo.reverse %c7, dims = [1] : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %c12 = stablehlo.constant dense<[[3, 2, 1], [6, 5, 4]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%8, %c12) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  %c13 = stablehlo.constant dense<0> : tensor<2x1xi32>
  %9 = stablehlo.concatenate %c7, %c13, dim = 1
    : (tensor<2x3xi32>, tensor<2x1xi32>) -> tensor<2x4xi32>
  %c14 = stablehlo.constant dense<[[1, 2, 3, 0], [4, 5, 6, 0]]> : tensor<2x4xi32>
  stablehlo.custom_call @check.expect_eq(%9, %c14) : (tensor<2x4xi32>, tensor<2x4xi32>) -> ()
  %c15 = stablehlo.constant dense<9> : tensor<i32>
  %10 = stablehlo.pad %c7, %c15, low = [-1, 1], high = [0, -1], interior = [0, 1]
    : (tensor<2x3xi32>, tensor<i32>) -> tensor<1x5xi32>
  %c16 = stablehlo.constant dense<[[9, 4, 9, 5, 9]]> : tensor<1x5xi32>
  stablehlo.custom_call @check.expect_eq(%10, %c16) : (tensor<1x5xi32>, tensor<1x5xi32>) -> ()
  %c17 = stablehlo.constant dense<1> : tensor<1xi64>
  %c18 = stablehlo.constant dense<0> : tensor<1xi64>
  %11 = stablehlo.dynamic_pad %c3, %c15, %c17, %c18, %c17
    : (tensor<2xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<4xi32>
  %c19 = stablehlo.constant dense<[9, 1, 9, 2]> : tensor<4xi32>
  stablehlo.custom_call @check.expect_eq(%11, %c19) : (tensor<4xi32>, tensor<4xi32>) -> ()
  %12 = stablehlo.get_dimension_size %c7, dim = 1 : (tensor<2x3xi32>) -> tensor<i32>
  %c20 = stablehlo.constant dense<3> : tensor<i32>
  stablehlo.custom_call @check.expect_eq(%12, %c20) : (tensor<i32>, tensor<i32>) -> ()
  return
}

// -----

// Slices. A dynamic start is clamped, and an update leaves its operand as it was.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %0 = stablehlo.slice %c0 [0:2, 0:3:2] : (tensor<2x3xi32>) -> tensor<2x2xi32>
  %c1 = stablehlo.constant dense<[[1, 3], [4, 6]]> : tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %c2 = stablehlo.constant dense<[1, 0]> : tensor<2xi64>
  %c3 = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  %c4 = stablehlo.constant dense<[1, 2]> : tensor<2xi64>
  %1 = stablehlo.real_dynamic_slice %c0, %c2, %c3, %c4
    : (tensor<2x3xi32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<1x2xi32>
  %c5 = stablehlo.constant dense<[[4, 6]]> : tensor<1x2xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c5) : (tensor<1x2xi32>, tensor<1x2xi32>) -> ()
  %c6 = stablehlo.constant dense<0> : tensor<1x2xi32>
  %c7 = stablehlo.constant dense<-5> : tensor<i32>
  %c8 = stablehlo.constant dense<7> : tensor<i32>
  %2 = stablehlo.dynamic_update_slice %c0, %c6, %c7, %c8
    : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
  %c9 = stablehlo.constant dense<[[1, 0, 0], [4, 5, 6]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c9) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  %c10 = stablehlo.constant dense<0> : tensor<ui64>
  %c11 = stablehlo.constant dense<18446744073709551615> : tensor<ui64>
  %3 = stablehlo.dynamic_slice %c0, %c10, %c11, sizes = [1, 2]
    : (tensor<2x3xi32>, tensor<ui64>, tensor<ui64>) -> tensor<1x2xi32>
  %c12 = stablehlo.constant dense<[[2, 3]]> : tensor<1x2xi32>
  stablehlo.custom_call @check.expect_eq(%3, %c12) : (tensor<1x2xi32>, tensor<1x2xi32>) -> ()
  return
}

// -----

// A gather clamps its indices.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<[[0, 1], [9, -1]]> : tensor<2x2xi32>
  %0 = "stablehlo.gather"(%c0, %c1) {dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0],
    start_index_map = [1, 0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}
    : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  %c2 = stablehlo.constant dense<[[4, 2], [5, 3]]> : tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %c3 = stablehlo.constant dense<[1, 2]> : tensor<2xi64>
  %1 = "stablehlo.dynamic_gather"(%c0, %c1, %c3) {dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0],
    start_index_map = [1, 0], index_vector_dim = 1>}
    : (tensor<2x3xi32>, tensor<2x2xi32>, tensor<2xi64>) -> tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c2) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %c4 = stablehlo.constant dense<[[2, 0]]> : tensor<1x2xi32>
  %2 = "stablehlo.gather"(%c0, %c4) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1],
    operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1],
    index_vector_dim = 0>, slice_sizes = array<i64: 1, 1>}
    : (tensor<2x3xi32>, tensor<1x2xi32>) -> tensor<2xi32>
  %c5 = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c5) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %c6 = stablehlo.constant dense<[[2], [1]]> : tensor<2x1xi32>
  %3 = "stablehlo.torch_index_select"(%c0, %c6) {dim = 1, batch_dims = 1}
    : (tensor<2x3xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
  %c7 = stablehlo.constant dense<[[3], [5]]> : tensor<2x1xi32>
  stablehlo.custom_call @check.expect_eq(%3, %c7) : (tensor<2x1xi32>, tensor<2x1xi32>) -> ()
  return
}

// -----

// A scatter drops each update that lies outside.
func.func @main() {
  %c0 = stablehlo.constant dense<0> : tensor<3xi32>
  %c1 = stablehlo.constant dense<[0, 1, -9, 2]> : tensor<4xi64>
  %c2 = stablehlo.constant dense<[[1, 2], [10, 20], [7, 7], [100, 200]]> : tensor<4x2xi32>
  %0 = "stablehlo.scatter"(%c0, %c1, %c2) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<3xi32>, tensor<4xi64>, tensor<4x2xi32>) -> tensor<3xi32>
  %c3 = stablehlo.constant dense<[1, 12, 120]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c3) : (tensor<3xi32>, tensor<3xi32>) -> ()
  %c4 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c5 = stablehlo.constant dense<0> : tensor<2x3xi32>
  %c6 = stablehlo.constant dense<[2, 0]> : tensor<2xi64>
  %c7 = stablehlo.constant dense<7> : tensor<2xi32>
  %c8 = stablehlo.constant dense<8> : tensor<2xi32>
  %1:2 = "stablehlo.scatter"(%c4, %c5, %c6, %c7, %c8) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>, %z: tensor<i32>, %w: tensor<i32>):
    stablehlo.return %w, %z : tensor<i32>, tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1],
    input_batching_dims = [0], scatter_indices_batching_dims = [0],
    scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}
    : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2xi64>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2x3xi32>)
  %c9 = stablehlo.constant dense<[[1, 2, 8], [8, 5, 6]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%1#0, %c9) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  %c10 = stablehlo.constant dense<[[0, 0, 7], [7, 0, 0]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%1#1, %c10) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  return
}

// -----

// Dynamic sizes follow the values.
func.func @main() {
  %x = stablehlo.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %two = stablehlo.constant dense<2> : tensor<i32>
  %0 = stablehlo.set_dimension_size %x, %two, dim = 0 : (tensor<4xi32>, tensor<i32>) -> tensor<?xi32>
  %1 = mhlo.reshape %0 : (tensor<?xi32>) -> tensor<?x1xi32>
  %2 = "mhlo.broadcast_in_dim"(%1) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<?x1xi32>) -> tensor<?x2xi32>
  %c = stablehlo.constant dense<[[1, 1], [2, 2]]> : tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c) : (tensor<?x2xi32>, tensor<2x2xi32>) -> ()
  return
}

// -----

// Sizes that do not fit are undefined behaviour.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<[5]> : tensor<1xi64>
  %five = stablehlo.abs %c1 : tensor<1xi64>
  // expected-error @+1 {{have different numbers of elements}}
  %0 = stablehlo.dynamic_reshape %c0, %five : (tensor<2x3xi32>, tensor<1xi64>) -> tensor<?xi32>
  return
}

// -----

// So is a stride of zero.
func.func @main() {
  %c0 = stablehlo.constant dense<0> : tensor<2xi32>
  %c1 = stablehlo.constant dense<0> : tensor<1xi64>
  %c2 = stablehlo.constant dense<1> : tensor<1xi64>
  // expected-error @+1 {{a slice needs positive strides}}
  %0 = stablehlo.real_dynamic_slice %c0, %c1, %c2, %c1
    : (tensor<2xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<1xi32>
  return
}

// CHLO, and what mhlo adds or allows.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @broadcast_add(%a: tensor<2x1xf32>, %b: tensor<3xf32>) {
  "chlo.broadcast_add"(%a, %b) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "chlo.broadcast_add"(%a, %b) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @f(%a: tensor<2x2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{cannot broadcast 'tensor<2x2xf32>' and 'tensor<3xf32>' to one shape}}
  "chlo.broadcast_add"(%a, %b) : (tensor<2x2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xf32>, %b: tensor<3xi8>) {
  // expected-error @below {{requires the same element type for all operands, but has 'tensor<2x1xf32>' and 'tensor<3xi8>'}}
  "chlo.broadcast_add"(%a, %b) : (tensor<2x1xf32>, tensor<3xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_add(%a: tensor<2xf32>, %b: tensor<?x3xf32>) {
  "chlo.broadcast_add"(%a, %b) {broadcast_dimensions = array<i64: 0>}
      : (tensor<2xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "chlo.broadcast_add"(%a, %b) {broadcast_dimensions = array<i64: 0>}
      : (tensor<2xf32>, tensor<?x3xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?x3xf32>) {
  // expected-error @below {{cannot broadcast 'tensor<2xf32>' and 'tensor<?x3xf32>' to one shape}}
  "chlo.broadcast_add"(%a, %b) {broadcast_dimensions = array<i64: 1>}
      : (tensor<2xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?x3xf32>) {
  // expected-error @below {{broadcast_dimensions [2] is out of range for rank 2}}
  "chlo.broadcast_add"(%a, %b) {broadcast_dimensions = array<i64: 2>}
      : (tensor<2xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?x3xf32>) {
  // expected-error @below {{has 2 broadcast_dimensions for the operand 'tensor<2xf32>'}}
  "chlo.broadcast_add"(%a, %b) {broadcast_dimensions = array<i64: 0, 1>}
      : (tensor<2xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_complex(%a: tensor<*xf32>, %b: tensor<3xf32>) {
  "chlo.broadcast_complex"(%a, %b) : (tensor<*xf32>, tensor<3xf32>) -> tensor<2x3xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<*xcomplex<f32>>' are incompatible}}
  "chlo.broadcast_complex"(%a, %b) : (tensor<*xf32>, tensor<3xf32>) -> tensor<2x3xcomplex<f64>>
  return
}

// -----

func.func @broadcast_select(%a: tensor<2x1xi1>, %b: tensor<3xf32>, %c: tensor<f32>) {
  "chlo.broadcast_select"(%a, %b, %c)
      : (tensor<2x1xi1>, tensor<3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xi1>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "chlo.broadcast_select"(%a, %b, %c)
      : (tensor<2x1xi1>, tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xi1>, %b: tensor<3xf32>, %c: tensor<4xf32>) {
  // expected-error @below {{cannot broadcast 'tensor<2x1xi1>', 'tensor<3xf32>' and 'tensor<4xf32>' to one shape}}
  "chlo.broadcast_select"(%a, %b, %c)
      : (tensor<2x1xi1>, tensor<3xf32>, tensor<4xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xi1>, %b: tensor<3xf32>, %c: tensor<i8>) {
  // expected-error @below {{requires the same element type for both choices, but has 'tensor<3xf32>' and 'tensor<i8>'}}
  "chlo.broadcast_select"(%a, %b, %c)
      : (tensor<2x1xi1>, tensor<3xf32>, tensor<i8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @constant_like(%a: tensor<2xi8>) {
  "chlo.constant_like"(%a) {value = 1.0 : f32} : (tensor<2xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "chlo.constant_like"(%a) {value = 1.0 : f32} : (tensor<2xi8>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{requires a value of type 'f32', but has one of 'f64'}}
  "chlo.constant_like"(%a) {value = 1.0 : f64} : (tensor<2xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @is_inf(%a: tensor<2xf32>) {
  "chlo.is_inf"(%a) : (tensor<2xf32>) -> tensor<2xi1>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{requires the same shape for all operands and results, but has 'tensor<2xf32>' and 'tensor<3xi1>'}}
  "chlo.is_inf"(%a) : (tensor<2xf32>) -> tensor<3xi1>
  return
}

// -----

func.func @top_k(%a: tensor<5x3xf32>) {
  "chlo.top_k"(%a) {k = 2} : (tensor<5x3xf32>) -> (tensor<5x2xf32>, tensor<5x2xi32>)
  return
}

// -----

func.func @f(%a: tensor<5x3xf32>) {
  // expected-error @below {{k is 4, but the last dimension has only 3 elements}}
  "chlo.top_k"(%a) {k = 4} : (tensor<5x3xf32>) -> (tensor<5x2xf32>, tensor<5x2xi32>)
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  // expected-error @below {{requires an operand of rank 1 or more, but has 'tensor<f32>'}}
  "chlo.top_k"(%a) {k = 2} : (tensor<f32>) -> (tensor<5x2xf32>, tensor<5x2xi32>)
  return
}

// -----

func.func @f(%a: tensor<5x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<5x2xf32>' are incompatible}}
  "chlo.top_k"(%a) {k = 2} : (tensor<5x3xf32>) -> (tensor<5x3xf32>, tensor<5x2xi32>)
  return
}

// -----

func.func @f(%a: tensor<5x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<5x2xi32>' are incompatible}}
  "chlo.top_k"(%a) {k = 2} : (tensor<5x3xf32>) -> (tensor<5x2xf32>, tensor<5x2xi64>)
  return
}

// -----

func.func @ragged_dot(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<3xi32>) {
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<3xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<3xi32>) {
  // expected-error @below {{inferred type(s) 'tensor<9x7xf32>' are incompatible}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<3xi32>) -> tensor<3x9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<4xi32>) {
  // expected-error @below {{has 4 groups, but the group dimension of rhs has size 3}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<4xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<2x3xi32>) {
  // expected-error @below {{group_sizes must be 1D or have the shape [?], but is 'tensor<2x3xi32>'}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<2x3xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<3xi32>) {
  // expected-error @below {{requires one ragged dimension of lhs, but has 2}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [0, 1], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<3xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<3xi32>) {
  // expected-error @below {{lhs_ragged_dimensions [2] is out of range for rank 2}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [2], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<3xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<3xi32>) {
  // expected-error @below {{requires no group dimension of rhs, as the ragged dimension is batched or contracted, but has 1}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<3xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x5xf32>, %b: tensor<3x5x7xf32>, %c: tensor<3xi32>) {
  // expected-error @below {{the list of rhs batching, contracting and group dimensions [1, 1] names a dimension twice}}
  "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [0], rhs_group_dimensions = [1]>}
      : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<3xi32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @scan(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  "chlo.scan"(%a, %b) ({
  ^bb0(%x0: tensor<3xf32>, %x1: tensor<3xf32>):
    stablehlo.return %x1, %x1 : tensor<3xf32>, tensor<3xf32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>,
      resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2}
      : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{dimension 2 is out of range for input #0, 'tensor<2x3xf32>'}}
  "chlo.scan"(%a, %b) ({
  ^bb0(%x0: tensor<3xf32>, %x1: tensor<3xf32>):
    stablehlo.return %x1, %x1 : tensor<3xf32>, tensor<3xf32>
  }) {dimension = 2, operandSegmentSizes = array<i32: 1, 1>,
      resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2}
      : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{requires one size for the scanned dimension, but has [2, 4]}}
  "chlo.scan"(%a, %b) ({
  ^bb0(%x0: tensor<3xf32>, %x1: tensor<3xf32>):
    stablehlo.return %x1, %x1 : tensor<3xf32>, tensor<3xf32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>,
      resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 4}
      : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{body must take ('tensor<3xf32>', 'tensor<3xf32>'), but takes ('tensor<2xf32>', 'tensor<3xf32>')}}
  "chlo.scan"(%a, %b) ({
  ^bb0(%x0: tensor<2xf32>, %x1: tensor<3xf32>):
    stablehlo.return %x1, %x1 : tensor<3xf32>, tensor<3xf32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>,
      resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2}
      : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "chlo.scan"(%a, %b) ({
  ^bb0(%x0: tensor<3xf32>, %x1: tensor<3xf32>):
    stablehlo.return %x1, %x1 : tensor<3xf32>, tensor<3xf32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>,
      resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2}
      : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<3x3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "chlo.scan"(%a, %b) ({
  ^bb0(%x0: tensor<3xf32>, %x1: tensor<3xf32>):
    stablehlo.return %x1, %x1 : tensor<3xf32>, tensor<3xf32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>,
      resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2}
      : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<4xf32>)
  return
}

// -----

func.func @transpose(%a: tensor<*xf32>) {
  "mhlo.transpose"(%a) {permutation = dense<[1, 0]> : tensor<2xi64>}
      : (tensor<*xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<?x?xf32>' are incompatible}}
  "mhlo.transpose"(%a) {permutation = dense<[1, 0]> : tensor<2xi64>}
      : (tensor<*xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @concatenate(%a: tensor<*xf32>, %b: tensor<2x3xf32>) {
  "mhlo.concatenate"(%a, %b) {dimension = 0} : (tensor<*xf32>, tensor<2x3xf32>) -> tensor<9x3xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<2x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<?x3xf32>' are incompatible}}
  "mhlo.concatenate"(%a, %b) {dimension = 0} : (tensor<*xf32>, tensor<2x3xf32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @reduce(%a: tensor<*xf32>, %b: tensor<f32>) {
  "mhlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    mhlo.return %x1 : tensor<f32>
  }) {dimensions = dense<4> : tensor<1xi64>} : (tensor<*xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<*xf32>' are incompatible}}
  "mhlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    mhlo.return %x1 : tensor<f32>
  }) {dimensions = dense<4> : tensor<1xi64>} : (tensor<*xf32>, tensor<f32>) -> tensor<2xi8>
  return
}

// -----

func.func @gather(%a: tensor<*xf32>, %b: tensor<*xi32>) {
  "mhlo.gather"(%a, %b) {dimension_numbers = #mhlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = dense<1> : tensor<4xi64>}
      : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<*xi32>) {
  // expected-error @below {{has 3 slice sizes for an operand of rank 4}}
  "mhlo.gather"(%a, %b) {dimension_numbers = #mhlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = dense<1> : tensor<3xi64>}
      : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @convolution(%a: tensor<5x7x4xf32>, %b: tensor<7x4x6xf32>) {
  "mhlo.convolution"(%a, %b) {dimension_numbers = #mhlo.conv<[b, ?, f]x[?, i, o]->[?, b, f]>,
      feature_group_count = 1, batch_group_count = 1}
      : (tensor<5x7x4xf32>, tensor<7x4x6xf32>) -> tensor<7x5x6xf32>
  return
}

// -----

func.func @f(%a: tensor<5x7x4xf32>, %b: tensor<4x6xf32>) {
  // expected-error @below {{requires operands of rank 3 for 0 spatial dimensions, but has 'tensor<4x6xf32>'}}
  "mhlo.convolution"(%a, %b) {dimension_numbers = #mhlo.conv<[b, ?, f]x[?, i, o]->[?, b, f]>,
      feature_group_count = 1, batch_group_count = 1}
      : (tensor<5x7x4xf32>, tensor<4x6xf32>) -> tensor<7x5x6xf32>
  return
}

// -----

func.func @all_to_all(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  "mhlo.all_to_all"(%a, %b) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>', 'tensor<2xf32>' are incompatible}}
  "mhlo.all_to_all"(%a, %b) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<2xf32>, tensor<2xf32>) -> (tensor<3xf32>, tensor<2xf32>)
  return
}

// -----

func.func @copy(%a: tensor<2xf32>) {
  "mhlo.copy"(%a) : (tensor<2xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "mhlo.copy"(%a) : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @stochastic_convert(%a: tensor<2xf32>, %b: tensor<2xui32>) {
  "mhlo.stochastic_convert"(%a, %b) : (tensor<2xf32>, tensor<2xui32>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xui32>) {
  // expected-error @below {{requires operands of one shape and bit width, but has 'tensor<2xf32>' and 'tensor<3xui32>'}}
  "mhlo.stochastic_convert"(%a, %b) : (tensor<2xf32>, tensor<3xui32>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xui32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xi8>' are incompatible}}
  "mhlo.stochastic_convert"(%a, %b) : (tensor<2xf32>, tensor<2xui32>) -> tensor<3xi8>
  return
}

// Gather and scatter.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @gather(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{inferred type(s) 'tensor<5x2x4x3xf32>' are incompatible}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x4x2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{index_vector_dim 4 is out of range for the indices 'tensor<5x4x2xi32>'}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 4>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{offset_dims, collapsed_slice_dims and operand_batching_dims have 4 dimensions together, but the operand has}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{start_index_map has 1 dimensions, but each index vector has 2}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{offset_dims must be sorted, but is [3, 1]}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [3, 1],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{offset_dims [1, 4] is out of range for rank 4}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 4],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{the list of collapsed_slice_dims and operand_batching_dims [0, 0] names a dimension twice}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [0], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{the list of start_index_map and operand_batching_dims [0, 2, 0] names a dimension twice}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [0, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{start_indices_batching_dims [3] is out of range for rank 3}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [3],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{start_indices_batching_dims must not include index_vector_dim 2}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [2],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{operand_batching_dims and start_indices_batching_dims must have the same sizes, but have [5] and [4]}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [1],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{has 3 slice sizes for an operand of rank 4}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{slice size 9 does not fit dimension 3 of 'tensor<5x6x7x8xf32>'}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2, 9>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  // expected-error @below {{slice size of the collapsed or batching dimension 1 must be 0 or 1, but is 2}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 2, 2, 3>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>) -> tensor<5x2x4x3xf32>
  return
}

// -----

func.func @dynamic_gather(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  %k = stablehlo.constant dense<[1, 1, 2, 3]> : tensor<4xi64>
  "stablehlo.dynamic_gather"(%a, %b, %k) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>, tensor<4xi64>) -> tensor<5x2x4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  %k = stablehlo.constant dense<[1, 1, 2, 3]> : tensor<4xi64>
  // expected-error @below {{gives a result of shape [5, 2, 4, 3] with these slice sizes, but has 'tensor<5x3x4x?xf32>'}}
  "stablehlo.dynamic_gather"(%a, %b, %k) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>, tensor<4xi64>) -> tensor<5x3x4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>) {
  %k = stablehlo.constant dense<[1, 1, 8, 3]> : tensor<4xi64>
  // expected-error @below {{slice size 8 does not fit dimension 2 of 'tensor<5x6x7x8xf32>'}}
  "stablehlo.dynamic_gather"(%a, %b, %k) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>, tensor<4xi64>) -> tensor<5x2x4x?xf32>
  return
}

// -----

func.func @dynamic_gather(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>, %c: tensor<4xi64>) {
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>, tensor<4xi64>) -> tensor<5x2x4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>, %c: tensor<4xi64>) {
  // expected-error @below {{inferred type(s) 'tensor<5x?x4x?xf32>' are incompatible}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>, tensor<4xi64>) -> tensor<5x2x3x?xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x7x8xf32>, %b: tensor<5x4x2xi32>, %c: tensor<3xi64>) {
  // expected-error @below {{has 3 slice sizes for an operand of rank 4}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 3],
      collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1, 2], index_vector_dim = 2>}
      : (tensor<5x6x7x8xf32>, tensor<5x4x2xi32>, tensor<3xi64>) -> tensor<5x2x4x?xf32>
  return
}

// -----

func.func @scatter(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<5x3xf32>) {
  // expected-error @below {{requires updates of shape [4, ?] for the indices 'tensor<4xi32>', but has 'tensor<5x3xf32>'}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<5x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x9xf32>) {
  // expected-error @below {{window dimension 1 of the updates has size 9, but the input has only 8 there}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x9xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<9x8xf32>' are incompatible}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x7xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xf32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{requires indices of integers, but has 'tensor<4xf32>'}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xf32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{the list of inserted_window_dims and input_batching_dims [2] is out of range for rank 2}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [2], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xi32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{Reduction-region must take elements of (tensor<9x8xi32>), or wider ones of the same kind, but has the type}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xi32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{Reduction-region must take 2 parameters and produce 1 tensors, but has the type '(tensor<f32>, tensor<f32>}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{Reduction-region must take the tensors that it returns, twice over, but has the type '(tensor<i32>}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @f(%a: tensor<9x8xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @below {{Reduction-region must return (tensor<f32>), or wider elements of the same kind, but has the type}}
  "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<i8>, %x1: tensor<i8>):
    stablehlo.return %x1 : tensor<i8>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9x8xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<9x8xf32>
  return
}

// -----

func.func @scatter(%a: tensor<9xf32>, %b: tensor<9xi8>, %c: tensor<4xi32>, %d: tensor<4xf32>, %e: tensor<4xi8>) {
  "stablehlo.scatter"(%a, %b, %c, %d, %e) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<i32>, %x2: tensor<f32>, %x3: tensor<i32>):
    stablehlo.return %x2, %x3 : tensor<f32>, tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0],
      scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9xf32>, tensor<9xi8>, tensor<4xi32>, tensor<4xf32>, tensor<4xi8>) -> (tensor<9xf32>, tensor<9xi32>)
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<8xi8>, %c: tensor<4xi32>, %d: tensor<4xf32>, %e: tensor<4xi8>) {
  // expected-error @below {{requires inputs of one shape, but has 'tensor<9xf32>', 'tensor<8xi8>'}}
  "stablehlo.scatter"(%a, %b, %c, %d, %e) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<i32>, %x2: tensor<f32>, %x3: tensor<i32>):
    stablehlo.return %x2, %x3 : tensor<f32>, tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0],
      scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9xf32>, tensor<8xi8>, tensor<4xi32>, tensor<4xf32>, tensor<4xi8>) -> (tensor<9xf32>, tensor<9xi32>)
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<9xi8>, %c: tensor<4xi32>, %d: tensor<4xf32>, %e: tensor<3xi8>) {
  // expected-error @below {{requires updates of one shape, but has 'tensor<4xf32>', 'tensor<3xi8>'}}
  "stablehlo.scatter"(%a, %b, %c, %d, %e) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<i32>, %x2: tensor<f32>, %x3: tensor<i32>):
    stablehlo.return %x2, %x3 : tensor<f32>, tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0],
      scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9xf32>, tensor<9xi8>, tensor<4xi32>, tensor<4xf32>, tensor<3xi8>) -> (tensor<9xf32>, tensor<9xi32>)
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<9xi8>, %c: tensor<4xi32>, %d: tensor<4xf32>, %e: tensor<4xi8>) {
  // expected-error @below {{inferred type(s) 'tensor<9xf32>', 'tensor<9xi32>' are incompatible}}
  "stablehlo.scatter"(%a, %b, %c, %d, %e) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<i32>, %x2: tensor<f32>, %x3: tensor<i32>):
    stablehlo.return %x2, %x3 : tensor<f32>, tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0],
      scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<9xf32>, tensor<9xi8>, tensor<4xi32>, tensor<4xf32>, tensor<4xi8>) -> (tensor<9xf32>, tensor<9xi8>)
  return
}

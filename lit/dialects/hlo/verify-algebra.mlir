// Products, convolutions, solvers, Fourier transforms and normalisation.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @dot(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  "stablehlo.dot"(%a, %b) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<4xf32>) {
  // expected-error @below {{contracting dimension sizes must match for lhs/rhs, but are 3 and 4}}
  "stablehlo.dot"(%a, %b) : (tensor<2x3xf32>, tensor<4xf32>) -> tensor<2xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf64>' are incompatible}}
  "stablehlo.dot"(%a, %b) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf64>
  return
}

// -----

func.func @f(%a: tensor<1x2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{requires vectors or matrices, but has 'tensor<1x2x3xf32>'}}
  "stablehlo.dot"(%a, %b) : (tensor<1x2x3xf32>, tensor<3xf32>) -> tensor<2xf64>
  return
}

// -----

func.func @dot_general(%a: tensor<5x2x3xf32>, %b: tensor<3x5x4xf32>) {
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0],
      rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}
      : (tensor<5x2x3xf32>, tensor<3x5x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<5x2x3xf32>, %b: tensor<3x5x4xf32>) {
  // expected-error @below {{the list of lhs batching and contracting dimensions [0, 0] names a dimension twice}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0],
      rhs_batching_dimensions = [1], lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>}
      : (tensor<5x2x3xf32>, tensor<3x5x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<5x2x3xf32>, %b: tensor<3x5x4xf32>) {
  // expected-error @below {{the list of rhs batching and contracting dimensions [3, 0] is out of range for rank 3}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0],
      rhs_batching_dimensions = [3], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}
      : (tensor<5x2x3xf32>, tensor<3x5x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<5x2x3xf32>, %b: tensor<3x6x4xf32>) {
  // expected-error @below {{batching dimension sizes must match for lhs/rhs, but are [5] and [6]}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0],
      rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}
      : (tensor<5x2x3xf32>, tensor<3x6x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<5x2x3xf32>, %b: tensor<7x5x4xf32>) {
  // expected-error @below {{contracting dimension sizes must match for lhs/rhs, but are [3] and [7]}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0],
      rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}
      : (tensor<5x2x3xf32>, tensor<7x5x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<5x2x3xf32>, %b: tensor<3x5x4xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<5x2x4xf32>' are incompatible}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0],
      rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}
      : (tensor<5x2x3xf32>, tensor<3x5x4xf32>) -> tensor<5x4x2xf32>
  return
}

// -----

func.func @dot_general(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<>,
      precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>],
      algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>}
      : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{has an algorithm, so its precision must be DEFAULT, but is HIGH}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<>,
      precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision DEFAULT>],
      algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>}
      : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{precision_config has 3 items, but there are only 2 operands}}
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<>,
      precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>],
      algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>}
      : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<>,
      precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>],
      // expected-error @below {{accumulation_type must be a float type, but is 'i32'}}
      algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = i32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>}
      : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<>,
      precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>],
      // expected-error @below {{num_primitive_operations must be positive, but is 0}}
      algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 0, allow_imprecise_accumulation = false>}
      : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @convolution(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<6x5x8xf32>' are incompatible}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x9xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4x1xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{requires operands of rank 3 for 1 spatial dimensions, but has 'tensor<5x9x4x1xf32>'}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4x1xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{window_strides has 2 items, but the window has 1 dimensions}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2, 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{lhs_dilation must be positive, but is [0]}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 0>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{window_reversal has 2 items, but the window has 1 dimensions}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true, true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{padding has 4000000000000 rows, but the window has 1 dimensions}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<0> : tensor<4000000000000x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{attribute 'padding' failed to satisfy constraint: 64-bit signless integer elements attribute of shape Nx2}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<0> : tensor<3xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<0x2x6xf32>) {
  // expected-error @below {{window dimension 0 must be positive, but is 0}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<0x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xi8>) {
  // expected-error @below {{requires operands of one element type, but has 'f32' and 'i8'}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xi8>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{may group features or batches but not both, and has feature_group_count 2 and batch_group_count 5}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 5, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x5xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{input feature size 5 is not a multiple of feature_group_count 2}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x5xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x4x6xf32>) {
  // expected-error @below {{has 4 input features in 2 group(s), but the kernel takes 4 from each}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x4x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x7xf32>) {
  // expected-error @below {{kernel output feature size 7 is not a multiple of feature_group_count 2}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x7xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{input batch size 5 is not a multiple of batch_group_count 2}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 1, batch_group_count = 2, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{has 1 spatial dimensions in the input, but 0 in the kernel}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @below {{the list of input dimensions [0, 0, 1] names a dimension twice}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_spatial_dimensions = [1], kernel_spatial_dimensions = [1], output_spatial_dimensions = [1]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 2>,
      lhs_dilation = array<i64: 3>, rhs_dilation = array<i64: 4>, window_reversal = array<i1: true>,
      padding = dense<[[1, -2]]> : tensor<1x2xi64>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x5x8xf32>
  return
}

// -----

func.func @dynamic_conv(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  %k = stablehlo.constant dense<0> : tensor<1x2xi64>
  "stablehlo.dynamic_conv"(%a, %b, %k) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 1>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>, tensor<1x2xi64>) -> tensor<6x5x?xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>) {
  %k = stablehlo.constant dense<0> : tensor<1x2xi64>
  // expected-error @below {{window_strides must be positive, but is [0]}}
  "stablehlo.dynamic_conv"(%a, %b, %k) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1, window_strides = array<i64: 0>}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>, tensor<1x2xi64>) -> tensor<6x5x?xf32>
  return
}

// -----

func.func @dynamic_conv(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>, %c: tensor<1x2xi64>) {
  "stablehlo.dynamic_conv"(%a, %b, %c) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>, tensor<1x2xi64>) -> tensor<6x5x?xf32>
  return
}

// -----

func.func @f(%a: tensor<5x9x4xf32>, %b: tensor<3x2x6xf32>, %c: tensor<2x2xi64>) {
  // expected-error @below {{requires padding of shape [1, 2], but has 'tensor<2x2xi64>'}}
  "stablehlo.dynamic_conv"(%a, %b, %c) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[f, b, 0]>,
      feature_group_count = 2, batch_group_count = 1}
      : (tensor<5x9x4xf32>, tensor<3x2x6xf32>, tensor<2x2xi64>) -> tensor<6x5x?xf32>
  return
}

// -----

func.func @cholesky(%a: tensor<4x3x3xf32>) {
  "stablehlo.cholesky"(%a) : (tensor<4x3x3xf32>) -> tensor<4x3x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3x2xf32>) {
  // expected-error @below {{requires square matrices in the last two dimensions of a, but has 'tensor<4x3x2xf32>'}}
  "stablehlo.cholesky"(%a) : (tensor<4x3x2xf32>) -> tensor<4x3x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<4x3x3xf32>' are incompatible}}
  "stablehlo.cholesky"(%a) : (tensor<4x3x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @triangular_solve(%a: tensor<4x3x3xf32>, %b: tensor<4x3x2xf32>) {
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose ADJOINT>}
      : (tensor<4x3x3xf32>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3x3xf32>, %b: tensor<4x3x2xf32>) {
  // expected-error @below {{requires b to have the shape [4, ?, 3] for a of type 'tensor<4x3x3xf32>', but has 'tensor<4x3x2xf32>'}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = false, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose ADJOINT>}
      : (tensor<4x3x3xf32>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<5x3x3xf32>, %b: tensor<4x3x2xf32>) {
  // expected-error @below {{requires b to have the shape [5, 3, ?] for a of type 'tensor<5x3x3xf32>', but has 'tensor<4x3x2xf32>'}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose ADJOINT>}
      : (tensor<5x3x3xf32>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<4x3x2xf32>) {
  // expected-error @below {{requires square matrices in the last two dimensions of a, but has 'tensor<3xf32>'}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose ADJOINT>}
      : (tensor<3xf32>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3x3xf64>, %b: tensor<4x3x2xf32>) {
  // expected-error @below {{requires operands of one element type, but has 'tensor<4x3x3xf64>' and 'tensor<4x3x2xf32>'}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose ADJOINT>}
      : (tensor<4x3x3xf64>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3x3xf32>, %b: tensor<4x3x2xf32>) {
  // expected-error @below {{transpose_a must be NO_TRANSPOSE, TRANSPOSE or ADJOINT}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose TRANSPOSE_INVALID>}
      : (tensor<4x3x3xf32>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x3x3xf32>, %b: tensor<4x3x2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<4x3x2xf32>' are incompatible}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false,
      transpose_a = #stablehlo<transpose ADJOINT>}
      : (tensor<4x3x3xf32>, tensor<4x3x2xf32>) -> tensor<4x3x3xf32>
  return
}

// -----

func.func @fft(%a: tensor<3x8xf32>) {
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 8>}
      : (tensor<3x8xf32>) -> tensor<3x5xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<3x8xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3x5xcomplex<f32>>' are incompatible}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 8>}
      : (tensor<3x8xf32>) -> tensor<3x8xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<3x8xf32>) {
  // expected-error @below {{RFFT of length [6] requires an operand whose shape ends in [6], but has 'tensor<3x8xf32>'}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 6>}
      : (tensor<3x8xf32>) -> tensor<3x5xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<3x8xf32>) {
  // expected-error @below {{fft_length must have 1 to 3 sizes, but is [1, 1, 3, 8]}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 1, 1, 3, 8>}
      : (tensor<3x8xf32>) -> tensor<3x5xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<3x8xf16>) {
  // expected-error @below {{RFFT requires f32 or f64 elements, but has 'tensor<3x8xf16>'}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 8>}
      : (tensor<3x8xf16>) -> tensor<3x5xcomplex<f32>>
  return
}

// -----

func.func @fft(%a: tensor<3x5xcomplex<f32>>) {
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 3, 9>}
      : (tensor<3x5xcomplex<f32>>) -> tensor<3x9xf32>
  return
}

// -----

func.func @f(%a: tensor<3x9xcomplex<f32>>) {
  // expected-error @below {{IRFFT of length [3, 9] requires an operand whose shape ends in [3, 5], but has 'tensor<3x9xcomplex<f32>>'}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 3, 9>}
      : (tensor<3x9xcomplex<f32>>) -> tensor<3x9xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xcomplex<f32>>) {
  // expected-error @below {{inferred type(s) 'tensor<3x9xf32>' are incompatible}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 3, 9>}
      : (tensor<3x5xcomplex<f32>>) -> tensor<3x8xf32>
  return
}

// -----

func.func @fft(%a: tensor<4xcomplex<f32>>) {
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type FFT>, fft_length = array<i64: 4>}
      : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{FFT requires complex elements, but has 'tensor<4xf32>'}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type FFT>, fft_length = array<i64: 4>}
      : (tensor<4xf32>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<4xcomplex<f32>>) {
  // expected-error @below {{FFT of length [4, 4] requires an operand whose shape ends in [?, ?], but has 'tensor<4xcomplex<f32>>'}}
  "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type FFT>, fft_length = array<i64: 4, 4>}
      : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @batch_norm_inference(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<?xf32>) {
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<?xf32>) {
  // expected-error @below {{feature_index 2 is out of range for 'tensor<2x3xf32>'}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 2}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<?xf32>) {
  // expected-error @below {{requires 1D operands as long as dimension 0 of 'tensor<2x3xf32>', but has 'tensor<3xf32>', 'tensor<3xf32>'}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 0}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3x1xf32>) {
  // expected-error @below {{requires 1D operands as long as dimension 1 of 'tensor<2x3xf32>', but has 'tensor<3xf32>', 'tensor<3xf32>'}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3x1xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf16>) {
  // expected-error @below {{requires operands of one element type, but has 'tensor<2x3xf32>' and 'tensor<3xf16>'}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf16>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @batch_norm_training(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<?xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>)
  return
}

// -----

func.func @batch_norm_grad(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<?x3xf32>) {
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<?xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<4x3xf32>) {
  // expected-error @below {{requires grad_output to have the type of the operand 'tensor<2x3xf32>', but has 'tensor<4x3xf32>'}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<4x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<?xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<?x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1}
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>)
  return
}

// The ops that make, reshape, pad and slice tensors.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @constant() {
  "stablehlo.constant"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{requires a value of its result type 'tensor<3xf32>', but has one of 'tensor<2xf32>'}}
  "stablehlo.constant"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<3xf32>
  return
}

// -----

func.func @iota() {
  "stablehlo.iota"() {iota_dimension = 1} : () -> tensor<2x3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{iota dimension 2 is out of range for 'tensor<2x3xf32>'}}
  "stablehlo.iota"() {iota_dimension = 2} : () -> tensor<2x3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{result #0 must be tensor of 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or f64 values}}
  "stablehlo.iota"() {iota_dimension = 1} : () -> tensor<2x?xf32>
  return
}

// -----

func.func @dynamic_iota() {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  "stablehlo.dynamic_iota"(%k) {iota_dimension = 1} : (tensor<2xi64>) -> tensor<2x?xf32>
  return
}

// -----

func.func @f() {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{is given the shape [2, 3] for a result of type 'tensor<3x?xf32>'}}
  "stablehlo.dynamic_iota"(%k) {iota_dimension = 1} : (tensor<2xi64>) -> tensor<3x?xf32>
  return
}

// -----

func.func @f() {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{is given 2 sizes for a result of rank 3}}
  "stablehlo.dynamic_iota"(%k) {iota_dimension = 1} : (tensor<2xi64>) -> tensor<2x?x?xf32>
  return
}

// -----

func.func @f() {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{iota dimension 2 is out of range for 'tensor<2x?xf32>'}}
  "stablehlo.dynamic_iota"(%k) {iota_dimension = 2} : (tensor<2xi64>) -> tensor<2x?xf32>
  return
}

// -----

func.func @broadcast(%a: tensor<2xf32>) {
  "stablehlo.broadcast"(%a) {broadcast_sizes = array<i64: 4>} : (tensor<2xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<4x2xf32>' are incompatible}}
  "stablehlo.broadcast"(%a) {broadcast_sizes = array<i64: 4>} : (tensor<2xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{broadcast_sizes has the negative size -4}}
  "stablehlo.broadcast"(%a) {broadcast_sizes = array<i64: -4>} : (tensor<2xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @broadcast_in_dim(%a: tensor<1x3xf32>) {
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0, 2>}
      : (tensor<1x3xf32>) -> tensor<4x5x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x3xf32>) {
  // expected-error @below {{broadcast_dimensions size (1) does not match operand rank (2)}}
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0>}
      : (tensor<1x3xf32>) -> tensor<4x5x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x3xf32>) {
  // expected-error @below {{broadcast_dimensions [2, 2] names a dimension twice}}
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 2, 2>}
      : (tensor<1x3xf32>) -> tensor<4x5x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x3xf32>) {
  // expected-error @below {{broadcast_dimensions [0, 3] is out of range for rank 3}}
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0, 3>}
      : (tensor<1x3xf32>) -> tensor<4x5x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x3xf32>) {
  // expected-error @below {{size of operand dimension 1 (3) must be 1 or that of result dimension 1 (5)}}
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0, 1>}
      : (tensor<1x3xf32>) -> tensor<4x5x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x3xf32>) {
  // expected-error @below {{result #0 must be tensor of boolean or 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or f64}}
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0, 2>}
      : (tensor<1x3xf32>) -> tensor<4x?x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x3xf32>) {
  // expected-error @below {{requires compatible element types for all operands and results, but has 'f32' and 'i32'}}
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0, 2>}
      : (tensor<1x3xf32>) -> tensor<4x5x3xi32>
  return
}

// -----

func.func @broadcast_in_dim(%a: tensor<?xf32, #stablehlo.bounds<4>>) {
  "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 0>}
      : (tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<?x5xf32, #stablehlo.bounds<4, ?>>
  return
}

// -----

func.func @dynamic_broadcast_in_dim(%a: tensor<3xf32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  "stablehlo.dynamic_broadcast_in_dim"(%a, %k) {broadcast_dimensions = array<i64: 1>,
      known_nonexpanding_dimensions = array<i64: 0>}
      : (tensor<3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  %k = stablehlo.constant dense<[2, 4]> : tensor<2xi64>
  // expected-error @below {{size of operand dimension 0 (3) must be 1 or output dimension 1 (4)}}
  "stablehlo.dynamic_broadcast_in_dim"(%a, %k) {broadcast_dimensions = array<i64: 1>,
      known_nonexpanding_dimensions = array<i64: 0>}
      : (tensor<3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{is given the shape [2, 3] for a result of type 'tensor<5x?xf32>'}}
  "stablehlo.dynamic_broadcast_in_dim"(%a, %k) {broadcast_dimensions = array<i64: 1>,
      known_nonexpanding_dimensions = array<i64: 0>}
      : (tensor<3xf32>, tensor<2xi64>) -> tensor<5x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{the list of known expanding and nonexpanding dimensions [1] is out of range for rank 1}}
  "stablehlo.dynamic_broadcast_in_dim"(%a, %k) {broadcast_dimensions = array<i64: 1>,
      known_nonexpanding_dimensions = array<i64: 1>}
      : (tensor<3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x3xf32>) {
  "stablehlo.reshape"(%a) : (tensor<2x3xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{number of output elements (7) doesn't match expected number of elements (6)}}
  "stablehlo.reshape"(%a) : (tensor<2x3xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{result #0 must be tensor of boolean or 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or f64}}
  "stablehlo.reshape"(%a) : (tensor<2x3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_reshape(%a: tensor<6xf32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  "stablehlo.dynamic_reshape"(%a, %k) : (tensor<6xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>) {
  %k = stablehlo.constant dense<[2, 4]> : tensor<2xi64>
  // expected-error @below {{is given the shape [2, 4] for 6 elements}}
  "stablehlo.dynamic_reshape"(%a, %k) : (tensor<6xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{is given 2 sizes for a result of rank 1}}
  "stablehlo.dynamic_reshape"(%a, %k) : (tensor<6xf32>, tensor<2xi64>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_reshape(%a: tensor<6xf32>, %b: tensor<2xindex>) {
  "stablehlo.dynamic_reshape"(%a, %b) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>, %b: tensor<?xindex>) {
  // expected-error @below {{operand #1 must be statically shaped 1D tensor of integer or index values, but got 'tensor<?xindex>'}}
  "stablehlo.dynamic_reshape"(%a, %b) : (tensor<6xf32>, tensor<?xindex>) -> tensor<?x?xf32>
  return
}

// -----

func.func @bitcast_convert(%a: tensor<2xf32>) {
  "stablehlo.bitcast_convert"(%a) : (tensor<2xf32>) -> tensor<2x4xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x4xi8>' are incompatible}}
  "stablehlo.bitcast_convert"(%a) : (tensor<2xf32>) -> tensor<2x2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x4xi8>' are incompatible}}
  "stablehlo.bitcast_convert"(%a) : (tensor<2xf32>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{cannot convert between real and complex types, but has 'tensor<2xf32>' and 'tensor<complex<f32>>'}}
  "stablehlo.bitcast_convert"(%a) : (tensor<2xf32>) -> tensor<complex<f32>>
  return
}

// -----

func.func @bitcast_convert(%a: tensor<3x2xf32>) {
  "stablehlo.bitcast_convert"(%a) : (tensor<3x2xf32>) -> tensor<3xi64>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>) {
  // expected-error @below {{requires an operand whose last dimension has 2 elements of 32 bits to make one of 64 bits, but has}}
  "stablehlo.bitcast_convert"(%a) : (tensor<3x4xf32>) -> tensor<3xi64>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xi64>' are incompatible}}
  "stablehlo.bitcast_convert"(%a) : (tensor<3x2xf32>) -> tensor<4xi64>
  return
}

// -----

func.func @transpose(%a: tensor<2x?xf32>) {
  "stablehlo.transpose"(%a) {permutation = array<i64: 1, 0>} : (tensor<2x?xf32>) -> tensor<5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x?xf32>) {
  // expected-error @below {{attribute permutation must be a permutation of the operand's 2 dimensions, but is [1, 2]}}
  "stablehlo.transpose"(%a) {permutation = array<i64: 1, 2>} : (tensor<2x?xf32>) -> tensor<5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<?x2xf32>' are incompatible}}
  "stablehlo.transpose"(%a) {permutation = array<i64: 1, 0>} : (tensor<2x?xf32>) -> tensor<2x5xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  "stablehlo.reverse"(%a) {dimensions = array<i64: 1>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{dimensions [1, 1] names a dimension twice}}
  "stablehlo.reverse"(%a) {dimensions = array<i64: 1, 1>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{dimensions [-1] is out of range for rank 2}}
  "stablehlo.reverse"(%a) {dimensions = array<i64: -1>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "stablehlo.reverse"(%a) {dimensions = array<i64: 1>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @concatenate(%a: tensor<2x3xf32>, %b: tensor<?x4xf32>) {
  "stablehlo.concatenate"(%a, %b) {dimension = 1}
      : (tensor<2x3xf32>, tensor<?x4xf32>) -> tensor<2x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x4xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x7xf32>' are incompatible}}
  "stablehlo.concatenate"(%a, %b) {dimension = 1}
      : (tensor<2x3xf32>, tensor<?x4xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) {
  // expected-error @below {{requires operands that differ only in dimension 1, but has 'tensor<2x3xf32>', 'tensor<3x4xf32>'}}
  "stablehlo.concatenate"(%a, %b) {dimension = 1}
      : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4x1xf32>) {
  // expected-error @below {{requires operands that differ only in dimension 1, but has 'tensor<2x3xf32>', 'tensor<2x4x1xf32>'}}
  "stablehlo.concatenate"(%a, %b) {dimension = 1}
      : (tensor<2x3xf32>, tensor<2x4x1xf32>) -> tensor<2x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x4xf32>) {
  // expected-error @below {{dimension 2 is out of range for 'tensor<2x3xf32>'}}
  "stablehlo.concatenate"(%a, %b) {dimension = 2}
      : (tensor<2x3xf32>, tensor<?x4xf32>) -> tensor<2x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x4xi8>) {
  // expected-error @below {{requires compatible element types for all operands and results, but has 'i8' and 'f32'}}
  "stablehlo.concatenate"(%a, %b) {dimension = 1}
      : (tensor<2x3xf32>, tensor<?x4xi8>) -> tensor<2x7xf32>
  return
}

// -----

func.func @pad(%a: tensor<3xf32>, %b: tensor<f32>) {
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>,
      interior_padding = array<i64: 1>} : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<6xf32>' are incompatible}}
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>,
      interior_padding = array<i64: 1>} : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @below {{padding gives dimension 0 the size -2}}
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -9>, edge_padding_high = array<i64: 2>,
      interior_padding = array<i64: 1>} : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @below {{interior padding of dimension 0 is negative: -1}}
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>,
      interior_padding = array<i64: -1>} : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @below {{requires one low, high and interior padding for each dimension of 'tensor<3xf32>', but has 1, 2, 1}}
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2, 2>,
      interior_padding = array<i64: 1>} : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<1xf32>) {
  // expected-error @below {{operand #1 must be 0D tensor of boolean or 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or}}
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>,
      interior_padding = array<i64: 1>} : (tensor<3xf32>, tensor<1xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<i8>) {
  // expected-error @below {{requires a padding value of type 'f32', but has 'tensor<i8>'}}
  "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>,
      interior_padding = array<i64: 1>} : (tensor<3xf32>, tensor<i8>) -> tensor<6xf32>
  return
}

// -----

func.func @dynamic_pad(%a: tensor<3xf32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[1]> : tensor<1xi64>
  "stablehlo.dynamic_pad"(%a, %b, %k, %k, %k)
      : (tensor<3xf32>, tensor<f32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[1]> : tensor<1xi64>
  // expected-error @below {{padding gives dimension 0 the size 7, but the result has 6}}
  "stablehlo.dynamic_pad"(%a, %b, %k, %k, %k)
      : (tensor<3xf32>, tensor<f32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[-1]> : tensor<1xi64>
  // expected-error @below {{interior padding of dimension 0 is negative: -1}}
  "stablehlo.dynamic_pad"(%a, %b, %k, %k, %k)
      : (tensor<3xf32>, tensor<f32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x1xf32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[1]> : tensor<1xi64>
  // expected-error @below {{requires operands with a number for each dimension of 'tensor<3x1xf32>', but their sizes are [1, 1, 1]}}
  "stablehlo.dynamic_pad"(%a, %b, %k, %k, %k)
      : (tensor<3x1xf32>, tensor<f32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<7xf32>
  return
}

// -----

func.func @slice(%a: tensor<9xf32>) {
  "stablehlo.slice"(%a) {start_indices = array<i64: 1>, limit_indices = array<i64: 8>,
      strides = array<i64: 3>} : (tensor<9xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "stablehlo.slice"(%a) {start_indices = array<i64: 1>, limit_indices = array<i64: 8>,
      strides = array<i64: 3>} : (tensor<9xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>) {
  // expected-error @below {{start index -1 of dimension 0 must be from 0 to the limit index 8}}
  "stablehlo.slice"(%a) {start_indices = array<i64: -1>, limit_indices = array<i64: 8>,
      strides = array<i64: 3>} : (tensor<9xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>) {
  // expected-error @below {{start index 9 of dimension 0 must be from 0 to the limit index 8}}
  "stablehlo.slice"(%a) {start_indices = array<i64: 9>, limit_indices = array<i64: 8>,
      strides = array<i64: 3>} : (tensor<9xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>) {
  // expected-error @below {{limit index 10 of dimension 0 is larger than its size 9}}
  "stablehlo.slice"(%a) {start_indices = array<i64: 1>, limit_indices = array<i64: 10>,
      strides = array<i64: 3>} : (tensor<9xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>) {
  // expected-error @below {{stride of dimension 0 must be positive, but is 0}}
  "stablehlo.slice"(%a) {start_indices = array<i64: 1>, limit_indices = array<i64: 8>,
      strides = array<i64: 0>} : (tensor<9xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<9x9xf32>) {
  // expected-error @below {{requires one start, limit and stride for each dimension of 'tensor<9x9xf32>', but has 1, 1, 1}}
  "stablehlo.slice"(%a) {start_indices = array<i64: 1>, limit_indices = array<i64: 8>,
      strides = array<i64: 3>} : (tensor<9x9xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @real_dynamic_slice(%a: tensor<9xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  "stablehlo.real_dynamic_slice"(%a, %b, %c, %d)
      : (tensor<9xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<9x9xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  // expected-error @below {{requires operands with a number for each dimension of 'tensor<9x9xf32>', but their sizes are [1, 1, 1]}}
  "stablehlo.real_dynamic_slice"(%a, %b, %c, %d)
      : (tensor<9x9xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_slice(%a: tensor<4x?xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 2, 3>}
      : (tensor<4x?xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x?xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @below {{slice size 5 does not fit dimension 0 of 'tensor<4x?xf32>'}}
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 5, 3>}
      : (tensor<4x?xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x?xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 2, 3>}
      : (tensor<4x?xf32>, tensor<i32>, tensor<i32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x?xf32>, %b: tensor<i32>, %c: tensor<i64>) {
  // expected-error @below {{requires start indices of one type, but has 'tensor<i32>', 'tensor<i64>'}}
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 2, 3>}
      : (tensor<4x?xf32>, tensor<i32>, tensor<i64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x?xf32>, %b: tensor<i32>, %c: tensor<1xi32>) {
  // expected-error @below {{operand #2 must be variadic of 0D tensor of 2/4/8/16/32/64-bit integer values, but got 'tensor<1xi32>'}}
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 2, 3>}
      : (tensor<4x?xf32>, tensor<i32>, tensor<1xi32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x?x1xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @below {{has 2 start indices for an operand of rank 3}}
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 2, 3>}
      : (tensor<4x?x1xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x?xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @below {{has mismatched number of slice sizes (1) and number of start indices (2)}}
  "stablehlo.dynamic_slice"(%a, %b, %c) {slice_sizes = array<i64: 2>}
      : (tensor<4x?xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @dynamic_update_slice(%a: tensor<4xf32>, %b: tensor<2xf32>, %c: tensor<i32>) {
  "stablehlo.dynamic_update_slice"(%a, %b, %c)
      : (tensor<4xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>, %c: tensor<i32>) {
  // expected-error @below {{update size 5 does not fit dimension 0 of 'tensor<4xf32>'}}
  "stablehlo.dynamic_update_slice"(%a, %b, %c)
      : (tensor<4xf32>, tensor<5xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<2x1xf32>, %c: tensor<i32>) {
  // expected-error @below {{requires an update with the rank and element type of 'tensor<4xf32>', but has 'tensor<2x1xf32>'}}
  "stablehlo.dynamic_update_slice"(%a, %b, %c)
      : (tensor<4xf32>, tensor<2x1xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<2xf32>, %c: tensor<i32>) {
  // expected-error @below {{inferred type(s) 'tensor<4xf32>' are incompatible}}
  "stablehlo.dynamic_update_slice"(%a, %b, %c)
      : (tensor<4xf32>, tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<2xf32>) {
  // expected-error @below {{has 0 start indices for an operand of rank 1}}
  "stablehlo.dynamic_update_slice"(%a, %b) : (tensor<4xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @get_dimension_size(%a: tensor<?xf32>) {
  "stablehlo.get_dimension_size"(%a) {dimension = 0} : (tensor<?xf32>) -> tensor<i32>
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  // expected-error @below {{dimension 1 is out of range for 'tensor<?xf32>'}}
  "stablehlo.get_dimension_size"(%a) {dimension = 1} : (tensor<?xf32>) -> tensor<i32>
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<i32>' are incompatible}}
  "stablehlo.get_dimension_size"(%a) {dimension = 0} : (tensor<?xf32>) -> tensor<i64>
  return
}

// -----

func.func @set_dimension_size(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  "stablehlo.set_dimension_size"(%a, %b) {dimension = 0}
      : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4, ?>>
  return
}

// -----

func.func @f(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  // expected-error @below {{dimension 2 is out of range for 'tensor<4x2xf32>'}}
  "stablehlo.set_dimension_size"(%a, %b) {dimension = 2}
      : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4, ?>>
  return
}

// -----

func.func @f(%a: tensor<4x2xf32>, %b: tensor<1xi32>) {
  // expected-error @below {{operand #1 must be 0D tensor of 32-bit signless integer values, but got 'tensor<1xi32>'}}
  "stablehlo.set_dimension_size"(%a, %b) {dimension = 0}
      : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<?x2xf32, #stablehlo.bounds<4, ?>>
  return
}

// -----

func.func @f(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  // expected-error @below {{inferred type(s) 'tensor<?x2xf32>' are incompatible}}
  "stablehlo.set_dimension_size"(%a, %b) {dimension = 0}
      : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x3xf32, #stablehlo.bounds<4, ?>>
  return
}

// -----

func.func @f(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  "stablehlo.set_dimension_size"(%a, %b) {dimension = 0}
      // expected-error @below {{a tensor of rank 2 needs as many bounds, but has 1}}
      : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4>>
  return
}

// -----

func.func @f(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  "stablehlo.set_dimension_size"(%a, %b) {dimension = 0}
      // expected-error @below {{dimension 1 is static, so its bound must be '?'}}
      : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4, 2>>
  return
}

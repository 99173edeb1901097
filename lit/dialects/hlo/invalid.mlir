// RUN: pith-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{requires compatible types for all operands and results}}
  %0 = stablehlo.add %m, %v : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{operand #0 must be tensor of boolean or 2/4/8/16/32/64-bit integer values}}
  %0 = stablehlo.not %v : tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %0 = stablehlo.convert %v : (tensor<3xf32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{number of output elements (5) doesn't match expected number of elements (6)}}
  %0 = stablehlo.reshape %m : (tensor<2x3xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3x2xf32>' are incompatible}}
  %0 = stablehlo.transpose %m, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{must be a permutation}}
  %0 = stablehlo.transpose %m, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{size of operand dimension 0 (3) must be 1 or that of result dimension 0 (2)}}
  %0 = stablehlo.broadcast_in_dim %v, dims = [0] : (tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{contracting dimension sizes must match}}
  %0 = stablehlo.dot_general %m, %v, contracting_dims = [0] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{'tensor<2xf32>' are incompatible with return type}}
  %0 = stablehlo.dot_general %m, %v, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{unexpected keyword 'speed'}}
  %0 = stablehlo.dot %m, %v, speed = [HIGH] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{expected 2 operand types and one result type}}
  %0 = stablehlo.add %v, %v : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{expected tensor with complex element type}}
  %0 = stablehlo.complex %v, %v : tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{expected exponent mantissa in format e#m#, saw e5}}
  %0 = stablehlo.reduce_precision %v, format = e5 : tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{expected the inner-op to be a commutative binary-op}}
  %0 = stablehlo.reduce(%v init: %v) applies stablehlo.divide across dimensions = [0] : () -> ()
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{each spatial dimension from 0 exactly once}}
  %0 = stablehlo.convolution(%m, %m) dim_numbers = [b, 1, f]x[0, i, o]->[b, 0, f]
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{Unexpected dimension i, expecting b, f}}
  %0 = stablehlo.convolution(%m, %m) dim_numbers = [i, o]x[i, o]->[b, f]
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{Expected array with 2 elements}}
  %0 = stablehlo.convolution(%m, %m) dim_numbers = [b, f]x[i, o]->[b, f], window = {pad = [[1]]}
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{Unexpected keyword step}}
  %0 = stablehlo.convolution(%m, %m) dim_numbers = [b, f]x[i, o]->[b, f], window = {step = [1]}
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{condition must return a 'tensor<i1>'}}
  %0 = stablehlo.while(%x = %v) : tensor<3xf32> cond { stablehlo.return %x : tensor<3xf32> } do { stablehlo.return %x : tensor<3xf32> }
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{'absent' does not reference a valid function}}
  stablehlo.composite "a.b" {decomposition = @absent} : () -> ()
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{sharding doesn't match tensor rank: 1 != 2}}
  %0 = sdy.sharding_constraint %m <@mesh, [{}]> : tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{expected '?' to come last}}
  %0 = sdy.reshard %v <@mesh, [{?, "x"}]> : tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @below {{expecting priority in format}}
  %0 = sdy.reshard %v <@mesh, [{}q1]> : tensor<3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>) {
  // expected-error @below {{of at most 65536 elements}}
  %0 = "mhlo.reverse"(%v) {dimensions = dense<0> : tensor<4000000000000xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{operand #0 must be variadic of tensor of booleans or numbers, buffer, token or tuple}}
  %0 = stablehlo.tuple %n : tuple<i32>
  return
}

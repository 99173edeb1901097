// Elementwise ops, tuples, random numbers and calls.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @add(%a: tensor<?x3xf32>, %b: tensor<2x?xf32>) {
  "stablehlo.add"(%a, %b) : (tensor<?x3xf32>, tensor<2x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<?x3xf32>, %b: tensor<2x?xf32>) {
  // expected-error @below {{requires compatible types for all operands and results, but has 'tensor<?x3xf32>', 'tensor<2x?xf32>' and}}
  "stablehlo.add"(%a, %b) : (tensor<?x3xf32>, tensor<2x?xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<?x3xf32>, %b: tensor<2x?xf16>) {
  // expected-error @below {{requires compatible types for all operands and results, but has 'tensor<?x3xf32>', 'tensor<2x?xf16>' and}}
  "stablehlo.add"(%a, %b) : (tensor<?x3xf32>, tensor<2x?xf16>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<?x3xf32, #stablehlo.bounds<1, ?>>, %b: tensor<2x?xf32>) {
  // expected-error @below {{requires compatible types for all operands and results, but has 'tensor<?x3xf32, #stablehlo.bounds<1, ?>>'}}
  "stablehlo.add"(%a, %b)
      : (tensor<?x3xf32, #stablehlo.bounds<1, ?>>, tensor<2x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<?x3xi7>, %b: tensor<2x?xf32>) {
  // expected-error @below {{operand #0 must be tensor of boolean or 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or}}
  "stablehlo.add"(%a, %b) : (tensor<?x3xi7>, tensor<2x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @subtract(%a: tensor<2xi8>, %b: tensor<2xi8>) {
  "stablehlo.subtract"(%a, %b) : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xi1>, %b: tensor<2xi8>) {
  // expected-error @below {{operand #0 must be tensor of 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or f64 values}}
  "stablehlo.subtract"(%a, %b) : (tensor<2xi1>, tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @shift_left(%a: tensor<2xui8>, %b: tensor<2xui8>) {
  "stablehlo.shift_left"(%a, %b) : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  return
}

// -----

func.func @f(%a: tensor<2xi1>, %b: tensor<2xui8>) {
  // expected-error @below {{operand #0 must be tensor of 2/4/8/16/32/64-bit integer values, but got 'tensor<2xi1>'}}
  "stablehlo.shift_left"(%a, %b) : (tensor<2xi1>, tensor<2xui8>) -> tensor<2xui8>
  return
}

// -----

func.func @xor(%a: tensor<2xi1>, %b: tensor<2xi1>) {
  "stablehlo.xor"(%a, %b) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xi1>) {
  // expected-error @below {{operand #0 must be tensor of boolean or 2/4/8/16/32/64-bit integer values, but got 'tensor<2xf32>'}}
  "stablehlo.xor"(%a, %b) : (tensor<2xf32>, tensor<2xi1>) -> tensor<2xi1>
  return
}

// -----

func.func @atan2(%a: tensor<2xf16>, %b: tensor<2xf16>) {
  "stablehlo.atan2"(%a, %b) : (tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16>
  return
}

// -----

func.func @f(%a: tensor<2xi32>, %b: tensor<2xf16>) {
  // expected-error @below {{operand #0 must be tensor of 4- to 64-bit float or complex f32 or f64 values, but got 'tensor<2xi32>'}}
  "stablehlo.atan2"(%a, %b) : (tensor<2xi32>, tensor<2xf16>) -> tensor<2xf16>
  return
}

// -----

func.func @negate(%a: tensor<2xui8>) {
  "stablehlo.negate"(%a) : (tensor<2xui8>) -> tensor<2xui8>
  return
}

// -----

func.func @f(%a: tensor<2xi1>) {
  // expected-error @below {{operand #0 must be tensor of 2/4/8/16/32/64-bit integer or 4- to 64-bit float or complex f32 or f64 values}}
  "stablehlo.negate"(%a) : (tensor<2xi1>) -> tensor<2xui8>
  return
}

// -----

func.func @sign(%a: tensor<2xi8>) {
  "stablehlo.sign"(%a) : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xui8>) {
  // expected-error @below {{operand #0 must be tensor of 2/4/8/16/32/64-bit signless integer or 4- to 64-bit float or complex f32 or f64}}
  "stablehlo.sign"(%a) : (tensor<2xui8>) -> tensor<2xi8>
  return
}

// -----

func.func @popcnt(%a: tensor<2xi8>) {
  "stablehlo.popcnt"(%a) : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xi1>) {
  // expected-error @below {{operand #0 must be tensor of 2/4/8/16/32/64-bit integer values, but got 'tensor<2xi1>'}}
  "stablehlo.popcnt"(%a) : (tensor<2xi1>) -> tensor<2xi8>
  return
}

// -----

func.func @floor(%a: tensor<2xbf16>) {
  "stablehlo.floor"(%a) : (tensor<2xbf16>) -> tensor<2xbf16>
  return
}

// -----

func.func @f(%a: tensor<2xi32>) {
  // expected-error @below {{operand #0 must be tensor of 4- to 64-bit float values, but got 'tensor<2xi32>'}}
  "stablehlo.floor"(%a) : (tensor<2xi32>) -> tensor<2xbf16>
  return
}

// -----

func.func @abs(%a: tensor<2xcomplex<f32>>) {
  "stablehlo.abs"(%a) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xcomplex<f32>>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "stablehlo.abs"(%a) : (tensor<2xcomplex<f32>>) -> tensor<2xf64>
  return
}

// -----

func.func @is_finite(%a: tensor<2xf32>) {
  "stablehlo.is_finite"(%a) : (tensor<2xf32>) -> tensor<?xi1>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xi1>' are incompatible}}
  "stablehlo.is_finite"(%a) : (tensor<2xf32>) -> tensor<3xi1>
  return
}

// -----

func.func @convert(%a: tensor<2xf32>) {
  "stablehlo.convert"(%a) : (tensor<2xf32>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{requires the same shape for all operands and results, but has 'tensor<2xf32>' and 'tensor<3xi8>'}}
  "stablehlo.convert"(%a) : (tensor<2xf32>) -> tensor<3xi8>
  return
}

// -----

func.func @uniform_quantize(%a: tensor<2xf32>) {
  "stablehlo.uniform_quantize"(%a) : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{requires a quantized result, but has 'tensor<2xi8>'}}
  "stablehlo.uniform_quantize"(%a) : (tensor<2xf32>) -> tensor<2xi8>
  return
}

// -----

func.func @uniform_dequantize(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  "stablehlo.uniform_dequantize"(%a) : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{requires a quantized operand and a float result, but has 'tensor<2xi8>' and 'tensor<2xf32>'}}
  "stablehlo.uniform_dequantize"(%a) : (tensor<2xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @exponential(%a: tensor<2xf32>) {
  "stablehlo.exponential"(%a) {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{mode HIGHEST needs atol, rtol and ulps to be 0}}
  "stablehlo.exponential"(%a) {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<HIGHEST>>}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{tolerances must not be negative, but are atol = -1.000000e+00 : f64, rtol = 0.000000e+00 : f64 and ulps = 0}}
  "stablehlo.exponential"(%a) {result_accuracy = #stablehlo.result_accuracy<atol = -1.0, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @complex(%a: tensor<2xf32>, %b: tensor<?xf32>) {
  "stablehlo.complex"(%a, %b) : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xcomplex<f32>>' are incompatible}}
  "stablehlo.complex"(%a, %b) : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xcomplex<f64>>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{requires compatible types for all operands, but has 'tensor<2xf32>' and 'tensor<3xf32>'}}
  "stablehlo.complex"(%a, %b) : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xcomplex<f32>>
  return
}

// -----

func.func @compare(%a: tensor<2xf32>, %b: tensor<?xf32>) {
  "stablehlo.compare"(%a, %b) {comparison_direction = #stablehlo<comparison_direction LT>}
      : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xi1>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?xf32>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  "stablehlo.compare"(%a, %b) {comparison_direction = #stablehlo<comparison_direction LT>}
      : (tensor<2xf32>, tensor<?xf32>) -> tensor<3xi1>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<?xi32>) {
  // expected-error @below {{requires compatible types for all operands, but has 'tensor<2xf32>' and 'tensor<?xi32>'}}
  "stablehlo.compare"(%a, %b) {comparison_direction = #stablehlo<comparison_direction LT>}
      : (tensor<2xf32>, tensor<?xi32>) -> tensor<2xi1>
  return
}

// -----

func.func @select(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<?xf32>) {
  "stablehlo.select"(%a, %b, %c) : (tensor<2xi1>, tensor<2xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xi1>, %b: tensor<2xf32>, %c: tensor<?xf32>) {
  // expected-error @below {{requires a predicate that is a scalar or has the shape of 'tensor<2xf32>', but has 'tensor<3xi1>'}}
  "stablehlo.select"(%a, %b, %c) : (tensor<3xi1>, tensor<2xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<3xf32>) {
  // expected-error @below {{requires compatible types for non-predicate operands, but has 'tensor<2xf32>' and 'tensor<3xf32>'}}
  "stablehlo.select"(%a, %b, %c) : (tensor<2xi1>, tensor<2xf32>, tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "stablehlo.select"(%a, %b, %c) : (tensor<2xi1>, tensor<2xf32>, tensor<?xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @clamp(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<?xf32>) {
  "stablehlo.clamp"(%a, %b, %c) : (tensor<f32>, tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<3xf32>) {
  // expected-error @below {{requires bounds that are scalars or have the type of the operand 'tensor<2xf32>', but has 'tensor<3xf32>'}}
  "stablehlo.clamp"(%a, %b, %c) : (tensor<f32>, tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<i32>, %b: tensor<2xf32>, %c: tensor<?xf32>) {
  // expected-error @below {{requires bounds that are scalars or have the type of the operand 'tensor<2xf32>', but has 'tensor<i32>'}}
  "stablehlo.clamp"(%a, %b, %c) : (tensor<i32>, tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "stablehlo.clamp"(%a, %b, %c) : (tensor<f32>, tensor<2xf32>, tensor<?xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @get_tuple_element(%a: tuple<tensor<f32>, tensor<2xf32>>) {
  "stablehlo.get_tuple_element"(%a) {index = 1 : i32}
      : (tuple<tensor<f32>, tensor<2xf32>>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tuple<tensor<f32>, tensor<2xf32>>) {
  // expected-error @below {{index 2 is out of bounds of operand with size 2}}
  "stablehlo.get_tuple_element"(%a) {index = 2 : i32}
      : (tuple<tensor<f32>, tensor<2xf32>>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tuple<tensor<f32>, tensor<2xf32>>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "stablehlo.get_tuple_element"(%a) {index = 1 : i32}
      : (tuple<tensor<f32>, tensor<2xf32>>) -> tensor<f32>
  return
}

// -----

func.func @rng(%a: tensor<f32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  "stablehlo.rng"(%a, %b, %k) {rng_distribution = #stablehlo<rng_distribution NORMAL>}
      : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{inferred type(s) 'tensor<2x3xf32>' are incompatible}}
  "stablehlo.rng"(%a, %b, %k) {rng_distribution = #stablehlo<rng_distribution NORMAL>}
      : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[2, -3]> : tensor<2xi64>
  // expected-error @below {{shape has the negative size -3}}
  "stablehlo.rng"(%a, %b, %k) {rng_distribution = #stablehlo<rng_distribution NORMAL>}
      : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<i32>, %b: tensor<i32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{requires floats for a normal distribution, but has 'tensor<i32>'}}
  "stablehlo.rng"(%a, %b, %k) {rng_distribution = #stablehlo<rng_distribution NORMAL>}
      : (tensor<i32>, tensor<i32>, tensor<2xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<f16>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{requires one element type for a and b, but has 'tensor<f32>' and 'tensor<f16>'}}
  "stablehlo.rng"(%a, %b, %k) {rng_distribution = #stablehlo<rng_distribution NORMAL>}
      : (tensor<f32>, tensor<f16>, tensor<2xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1xf32>, %b: tensor<f32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  // expected-error @below {{operand #0 must be 0D tensor of boolean or 2/4/8/16/32/64-bit integer or 4- to 64-bit float values, but got}}
  "stablehlo.rng"(%a, %b, %k) {rng_distribution = #stablehlo<rng_distribution NORMAL>}
      : (tensor<1xf32>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @rng_bit_generator(%a: tensor<2xui64>) {
  "stablehlo.rng_bit_generator"(%a) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>}
      : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui32>)
  return
}

// -----

func.func @f(%a: tensor<2xui64>) {
  // expected-error @below {{inferred type(s) 'tensor<2xui64>' are incompatible}}
  "stablehlo.rng_bit_generator"(%a) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>}
      : (tensor<2xui64>) -> (tensor<3xui64>, tensor<5xui32>)
  return
}

// -----

func.func @f(%a: tensor<2xui64>) {
  // expected-error @below {{result #1 must be tensor of boolean or 2/4/8/16/32/64-bit integer or 4- to 64-bit float values, with static}}
  "stablehlo.rng_bit_generator"(%a) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>}
      : (tensor<2xui64>) -> (tensor<2xui64>, tensor<?xui32>)
  return
}

// -----

func.func @custom_call(%a: tensor<2xf32>) {
  "stablehlo.custom_call"(%a) {call_target_name = "f", backend_config = "", api_version = 2 : i32}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{backend_config must be a dictionary for api_version 4}}
  "stablehlo.custom_call"(%a) {call_target_name = "f", backend_config = "", api_version = 4 : i32}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{backend_config must be a string for api_version 2}}
  "stablehlo.custom_call"(%a) {call_target_name = "f", backend_config = {}, api_version = 2 : i32}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{api_version must be from 0 to 4, but is 9}}
  "stablehlo.custom_call"(%a) {call_target_name = "f", backend_config = "", api_version = 9 : i32}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @custom_call(%a: tensor<2x3xf32>) {
  "stablehlo.custom_call"(%a) {call_target_name = "f",
      operand_layouts = [dense<[1, 0]> : tensor<2xindex>],
      result_layouts = [dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]}
      : (tensor<2x3xf32>) -> tuple<tensor<2xf32>, !stablehlo.token>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{requires both operand_layouts and result_layouts, or neither}}
  "stablehlo.custom_call"(%a) {call_target_name = "f",
      other = [dense<[1, 0]> : tensor<2xindex>],
      result_layouts = [dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]}
      : (tensor<2x3xf32>) -> tuple<tensor<2xf32>, !stablehlo.token>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{layout [1, 1] does not order the dimensions of operand #0, 'tensor<2x3xf32>'}}
  "stablehlo.custom_call"(%a) {call_target_name = "f",
      operand_layouts = [dense<[1, 1]> : tensor<2xindex>],
      result_layouts = [dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]}
      : (tensor<2x3xf32>) -> tuple<tensor<2xf32>, !stablehlo.token>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  // expected-error @below {{has 2 operands, but 1 operand layouts}}
  "stablehlo.custom_call"(%a, %b) {call_target_name = "f",
      operand_layouts = [dense<[1, 0]> : tensor<2xindex>],
      result_layouts = [dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]}
      : (tensor<2x3xf32>, tensor<f32>) -> tuple<tensor<2xf32>, !stablehlo.token>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{has 2 results, but 1 result layouts}}
  "stablehlo.custom_call"(%a) {call_target_name = "f",
      operand_layouts = [dense<[1, 0]> : tensor<2xindex>],
      result_layouts = [dense<0> : tensor<1xindex>]}
      : (tensor<2x3xf32>) -> tuple<tensor<2xf32>, !stablehlo.token>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{layout [0] does not order the dimensions of result #1, '!stablehlo.token'}}
  "stablehlo.custom_call"(%a) {call_target_name = "f",
      operand_layouts = [dense<[1, 0]> : tensor<2xindex>],
      result_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>]}
      : (tensor<2x3xf32>) -> tuple<tensor<2xf32>, !stablehlo.token>
  return
}

// -----

func.func @custom_call(%a: tensor<2xf32>) {
  "stablehlo.custom_call"(%a) {call_target_name = "f", output_operand_aliases = [
      #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 0, operand_tuple_indices = []>]}
      : (tensor<2xf32>) -> (tensor<f32>, tensor<2xf32>)
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{aliases operand 1 at [], which is not among ('tensor<2xf32>')}}
  "stablehlo.custom_call"(%a) {call_target_name = "f", output_operand_aliases = [
      #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 1, operand_tuple_indices = []>]}
      : (tensor<2xf32>) -> (tensor<f32>, tensor<2xf32>)
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{aliases the output at [2], which is not among ('tensor<f32>', 'tensor<2xf32>')}}
  "stablehlo.custom_call"(%a) {call_target_name = "f", output_operand_aliases = [
      #stablehlo.output_operand_alias<output_tuple_indices = [2], operand_index = 0, operand_tuple_indices = []>]}
      : (tensor<2xf32>) -> (tensor<f32>, tensor<2xf32>)
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{aliases an operand of type 'tensor<2xf32>' with an output of type 'tensor<f32>'}}
  "stablehlo.custom_call"(%a) {call_target_name = "f", output_operand_aliases = [
      #stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>]}
      : (tensor<2xf32>) -> (tensor<f32>, tensor<2xf32>)
  return
}

// -----

func.func @composite(%a: tensor<2xf32>) {
  "stablehlo.composite"(%a) {name = "my.op$1", decomposition = @g}
      : (tensor<2xf32>) -> tensor<3xf32>
  return
}
func.func private @g(tensor<2xf32>) -> tensor<3xf32>

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{name must have a namespace, as in "my_namespace.my_op", but is "op"}}
  "stablehlo.composite"(%a) {name = "op", decomposition = @g} : (tensor<2xf32>) -> tensor<3xf32>
  return
}
func.func private @g(tensor<2xf32>) -> tensor<3xf32>

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{name must have a namespace, as in "my_namespace.my_op", but is "my..op"}}
  "stablehlo.composite"(%a) {name = "my..op", decomposition = @g} : (tensor<2xf32>) -> tensor<3xf32>
  return
}
func.func private @g(tensor<2xf32>) -> tensor<3xf32>

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{name must have a namespace, as in "my_namespace.my_op", but is "1my.op"}}
  "stablehlo.composite"(%a) {name = "1my.op", decomposition = @g} : (tensor<2xf32>) -> tensor<3xf32>
  return
}
func.func private @g(tensor<2xf32>) -> tensor<3xf32>

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{has the type '(tensor<2xf32>) -> tensor<4xf32>', but its decomposition has '(tensor<2xf32>) -> tensor<3xf32>'}}
  "stablehlo.composite"(%a) {name = "my.op$1", decomposition = @g}
      : (tensor<2xf32>) -> tensor<4xf32>
  return
}
func.func private @g(tensor<2xf32>) -> tensor<3xf32>

// RUN: pith-opt %s --split-input-file --verify-diagnostics
// What the parser and the verifier say about the tosa dialect.

func.func @f(%v0: tensor<5x1xf32>, %v1: tensor<2x3xf32>) {
  // expected-error @+1 {{operands don't have broadcast-compatible shapes}}
  "tosa.add"(%v0, %v1) : (tensor<5x1xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xf32>, %v1: tensor<3xf32>) {
  // expected-error @+1 {{operands don't have matching ranks}}
  "tosa.add"(%v0, %v1) : (tensor<2x1xf32>, tensor<3xf32>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xf32>, %v1: tensor<*xf32>) {
  // expected-error @+1 {{result type '2x3' not broadcast compatible with broadcasted operands's shapes '2x1'}}
  "tosa.add"(%v0, %v1) : (tensor<2x1xf32>, tensor<*xf32>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2xi32>, %v1: tensor<2xi32>, %v2: tensor<i8>) {
  // expected-error @+1 {{all non-scalar operands/results must have the same shape and base type}}
  "tosa.apply_scale"(%v0, %v1, %v2) {rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<2xi32>, tensor<2xi32>, tensor<i8>) -> (tensor<2xi32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expected output shape '2', got ''}}
  "tosa.argmax"(%v0) {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<i32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{result tensor is not of integer type}}
  "tosa.argmax"(%v0) {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<2xf16>)
  return
}
// -----
func.func @f(%v0: tensor<3xf32>) {
  // expected-error @+1 {{specified axis is outside the rank of the tensor}}
  "tosa.argmax"(%v0) {axis = 1 : i32} : (tensor<3xf32>) -> (tensor<2xi32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>) {
  %v1 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %v2 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{accumulator type for f32 tensor is not f32}}
  "tosa.avg_pool2d"(%v0, %v1, %v2) {acc_type = i32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x4x3x2xi8>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xi8>) {
  %v1 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %v2 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{accumulator type for integer tensor is not i32}}
  "tosa.avg_pool2d"(%v0, %v1, %v2) {acc_type = i48, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x4x3x2xi8>)
  return
}
// -----
func.func @f(%v0: tensor<3x64xf32>) {
  // expected-error @+1 {{expect last dimension of output_scale (5) to be equal to last dimension of output_data / block_size (2)}}
  "tosa.cast_to_block_scaled"(%v0) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf32>) -> (tensor<3x64xf8E5M2>, tensor<3x5xf8E8M0FNU>)
  return
}
// -----
func.func @f(%v0: tensor<64xf32>) {
  // expected-error @+1 {{require compatible shapes for input_data ('tensor<64xf32>') and output_data ('tensor<3x64xf8E5M2>')}}
  "tosa.cast_to_block_scaled"(%v0) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<64xf32>) -> (tensor<3x64xf8E5M2>, tensor<3x2xf8E8M0FNU>)
  return
}
// -----
func.func @f(%v0: tensor<3x64xf32>) {
  // expected-error @+1 {{require compatible shapes for output_data ('tensor<3x64xf8E5M2>') and output_scale ('tensor<5x2xf8E8M0FNU>') except for the last dimension}}
  "tosa.cast_to_block_scaled"(%v0) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf32>) -> (tensor<3x64xf8E5M2>, tensor<5x2xf8E8M0FNU>)
  return
}
// -----
func.func @f(%v0: tensor<2xi8>) {
  // expected-error @+1 {{expected min_val <= max_val, got min_val=1 : i8, max_val=0 : i8}}
  "tosa.clamp"(%v0) {max_val = 0 : i8, min_val = 1 : i8} : (tensor<2xi8>) -> (tensor<2xi8>)
  return
}
// -----
func.func @f(%v0: tensor<2x!quant.uniform<u8:f32, 0.5>>) {
  // expected-error @+1 {{expected min_val <= max_val, got min_val=3 : ui8, max_val=2 : ui8}}
  "tosa.clamp"(%v0) {max_val = 2 : ui8, min_val = 3 : ui8} : (tensor<2x!quant.uniform<u8:f32, 0.5>>) -> (tensor<2x!quant.uniform<u8:f32, 0.5>>)
  return
}
// -----
func.func @f(%v0: tensor<2xf32>) {
  // expected-error @+1 {{expected min_val <= max_val, got min_val=3.000000e+00 : f32, max_val=2.000000e+00 : f32}}
  "tosa.clamp"(%v0) {max_val = 2.0 : f32, min_val = 3.0 : f32} : (tensor<2xf32>) -> (tensor<2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<i8>) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  "tosa.clamp"(%v0) {max_val = 2 : i8, min_val = 1 : i8} : (tensor<i8>) -> (tensor<2xi8>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>, %v1: tensor<1x1xf32>, %v2: tensor<2x2xf32>) {
  // expected-error @+1 {{expect all operand shapes to have the same sizes on non-axis dimensions, but got 1 vs 2 at index 0 on operands 0 and 1}}
  "tosa.concat"(%v0, %v1, %v2) {axis = 1 : i32} : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<2x2xf32>) -> (tensor<2x6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>, %v1: tensor<1xf32>, %v2: tensor<2x2xf32>) {
  // expected-error @+1 {{expect all operands to have the same rank, but got 2 vs 1 on operands 0 and 1}}
  "tosa.concat"(%v0, %v1, %v2) {axis = 1 : i32} : (tensor<2x3xf32>, tensor<1xf32>, tensor<2x2xf32>) -> (tensor<2x6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<3xf32>, %v1: tensor<2x1xf32>, %v2: tensor<2x2xf32>) {
  // expected-error @+1 {{expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 1}}
  "tosa.concat"(%v0, %v1, %v2) {axis = 1 : i32} : (tensor<3xf32>, tensor<2x1xf32>, tensor<2x2xf32>) -> (tensor<2x6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>, %v1: tensor<2x1xf32>, %v2: tensor<2x2xf32>) {
  // expected-error @+1 {{expect output rank to match inputs rank, got 1 vs 2}}
  "tosa.concat"(%v0, %v1, %v2) {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<2x2xf32>) -> (tensor<6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xf32>, %v1: tensor<2x1xf32>, %v2: tensor<2x2xf32>) {
  // expected-error @+1 {{requires sum of axis dimensions of input1 equal to output axis dimension, got 4 and 6}}
  "tosa.concat"(%v0, %v1, %v2) {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x2xf32>) -> (tensor<2x6xf32>)
  return
}
// -----
func.func @f() {
  %v0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %v1 = tosa.const_shape {values = dense<[1,2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{requires output shape rank to be equal to the sum of the input shape ranks (2), got 3}}
  "tosa.concat_shape"(%v0, %v1) : (!tosa.shape<0>, !tosa.shape<2>) -> (!tosa.shape<3>)
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected same attr/result element types}}
  "tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> (tensor<2xi1>)
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{failed to verify that all of {values, output} have same shape}}
  "tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> (tensor<i8>)
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expect number of elements in attribute values (2) to be equal to the rank (3) for the result shape type}}
  "tosa.const_shape"() {values = dense<1> : tensor<2xindex>} : () -> (!tosa.shape<3>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xi8>, %v1: tensor<3x2x2x2xi8>, %v2: tensor<3xi32>) {
  %v3 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %v4 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{expect all dilation values to be >= 1, got 1, -2}}
  "tosa.conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = i32, dilation = array<i64: 1, -2>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>, local_bound = false} : (tensor<1x4x5x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x4x3x3xi32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xi8>, %v1: tensor<3x2x2x2xi8>, %v2: tensor<3xi32>) {
  %v3 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %v4 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{expected input_height - 1 + pad_top + pad_bottom - (kernel_height - 1) * dilation_y to be wholly divisible by stride_y, got (4 - 1 + 0 + 1 - (2 - 1) * 1) / 2}}
  "tosa.conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 2, 2>, local_bound = false} : (tensor<1x4x5x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x4x3x3xi32>)
  return
}
// -----
func.func @f(%v0: tensor<3xf32>) {
  // expected-error @+1 {{expect axis to be in the range [0, 1), got 1}}
  "tosa.dim"(%v0) {axis = 1 : i32} : (tensor<3xf32>) -> (!tosa.shape<1>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expect output shape type to contain one element, got '!tosa.shape<0>'}}
  "tosa.dim"(%v0) {axis = 1 : i32} : (tensor<2x3xf32>) -> (!tosa.shape<0>)
  return
}
// -----
func.func @f() {
  %v0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result shape has different rank than operands}}
  "tosa.exp2_shape"(%v0) : (!tosa.shape<1>) -> (!tosa.shape<2>)
  return
}
// -----
func.func @f(%v0: !tosa.shape<2>) {
  // expected-error @+1 {{shape operand is not compile time resolvable}}
  "tosa.exp2_shape"(%v0) : (!tosa.shape<2>) -> (!tosa.shape<2>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x4xf32>, %v1: tensor<2x5xi32>) {
  // expected-error @+1 {{requires output dimension 1 to have size 5, got 4}}
  "tosa.gather"(%v0, %v1) : (tensor<2x3x4xf32>, tensor<2x5xi32>) -> (tensor<2x4x4xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x2x3xf32>, %v1: tensor<1x3x4xf32>) {
  %v2 = "tosa.const"() {values = dense<1.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{a zero point must be zero for non-int8 integer types}}
  "tosa.matmul"(%v0, %v1, %v2, %v3) : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x4xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x2x3xf32>, %v1: tensor<1x3x4xf32>) {
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v3 = "tosa.const"() {values = dense<3.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{b zero point must be zero for non-int8 integer types}}
  "tosa.matmul"(%v0, %v1, %v2, %v3) : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x4xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x2x3xf32>, %v1: tensor<1x3x4xf32>, %v2: tensor<1xf64>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect input a and a_zp have the same element type, got 'f32' and 'f64'}}
  "tosa.matmul"(%v0, %v1, %v2, %v3) : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf64>, tensor<1xf32>) -> (tensor<1x2x4xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x2x3xf32>, %v1: tensor<1x3x4xf32>, %v3: tensor<1xi8>) {
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect input b and b_zp have the same element type, got 'f32' and 'i8'}}
  "tosa.matmul"(%v0, %v1, %v2, %v3) : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xi8>) -> (tensor<1x2x4xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x2x3xi1>, %v1: tensor<1x3x4x!quant.uniform<i8:f32, 0.5>>) {
  %v2 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %v3 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{expect operands to be both quantized or both not quantized, got 'i1' and '!quant.uniform<i8:f32, 5.000000e-01>'}}
  "tosa.matmul"(%v0, %v1, %v2, %v3) : (tensor<1x2x3xi1>, tensor<1x3x4x!quant.uniform<i8:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x4xi32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E4M3FN>, %v1: tensor<2x3x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expect A_data and B_data to have same element type, got 'f8E4M3FN' and 'f8E5M2'}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E4M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E5M2>, %v1: tensor<2x3x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<2x5x5xf8E8M0FNU>) {
  // expected-error @+1 {{expected C/block_size of b_scale to match size 2, got 5}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E5M2>, tensor<2x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x5xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E5M2>, %v1: tensor<5x3x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected batch of a_scale to match size 2, got 5}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E5M2>, tensor<5x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E5M2>, %v1: tensor<2x3x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<5x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected batch of b_scale to match size 2, got 5}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E5M2>, tensor<2x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<5x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x5xf8E5M2>, %v1: tensor<2x3x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected channels of b_data to match size 5, got 64}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x5xf8E5M2>, tensor<2x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E5M2>, %v1: tensor<2x2x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected height of a_scale to match size 3, got 2}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E5M2>, tensor<2x2x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E5M2>, %v1: tensor<2x3x2xf8E8M0FNU>, %v2: tensor<2x5x64xf8E5M2>, %v3: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected output shape 2, 2, 5 to be compatible with expected output shape 2, 3, 5}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E5M2>, tensor<2x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> (tensor<2x2x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x64xf8E5M2>, %v1: tensor<2x3x2xf8E8M0FNU>, %v2: tensor<2x1x64xf8E5M2>, %v3: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected width of b_scale to match size 1, got 5}}
  "tosa.matmul_t_block_scaled"(%v0, %v1, %v2, %v3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf8E5M2>, tensor<2x3x2xf8E8M0FNU>, tensor<2x1x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x5x5x2xf32>) {
  // expected-error @+1 {{calculated output height did not match expected: calculated=5, expected=4}}
  "tosa.max_pool2d"(%v0) {kernel = array<i64: 2, 3>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x5x5x2xf32>) -> (tensor<1x4x3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>) {
  // expected-error @+1 {{expect all kernel values to be >= 1, got 0, 3}}
  "tosa.max_pool2d"(%v0) {kernel = array<i64: 0, 3>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>) -> (tensor<1x4x3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>) {
  // expected-error @+1 {{expect all padding values to be >= 0, got 0, 1, 1, -2}}
  "tosa.max_pool2d"(%v0) {kernel = array<i64: 2, 3>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 1, 1, -2>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>) -> (tensor<1x4x3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>) {
  // expected-error @+1 {{expect all stride values to be >= 1, got 1, 0}}
  "tosa.max_pool2d"(%v0) {kernel = array<i64: 2, 3>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 0>} : (tensor<1x4x5x2xf32>) -> (tensor<1x4x3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>) {
  // expected-error @+1 {{expected input_width + pad_left + pad_right - kernel_x to be wholly divisible by stride_x, got (5 + 1 + 1 - 2) / 2}}
  "tosa.max_pool2d"(%v0) {kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>) -> (tensor<1x4x3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>) {
  // expected-error @+1 {{expected left/right padding to be less than the width of the kernel, got pad_left=1, pad_right=1, kernel_x=1}}
  "tosa.max_pool2d"(%v0) {kernel = array<i64: 2, 1>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>) -> (tensor<1x4x3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xf32>, %v1: tensor<5x3xf32>) {
  %v2 = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{a and b operands don't have broadcast-compatible shapes, got 'tensor<2x1xf32>' and 'tensor<5x3xf32>'}}
  "tosa.mul"(%v0, %v1, %v2) : (tensor<2x1xf32>, tensor<5x3xf32>, tensor<1xi8>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x2xi8>, %v1: tensor<2x3xi8>) {
  %v2 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{a and b operands don't have broadcast-compatible shapes, got 'tensor<2x2xi8>' and 'tensor<2x3xi8>'}}
  "tosa.mul"(%v0, %v1, %v2) : (tensor<2x2xi8>, tensor<2x3xi8>, tensor<1xi8>) -> (tensor<2x3xi32>)
  return
}
// -----
func.func @f(%v0: tensor<1xi8>, %v1: tensor<2x3xi8>) {
  %v2 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{a and b operands don't have matching ranks, got 1 and 2}}
  "tosa.mul"(%v0, %v1, %v2) : (tensor<1xi8>, tensor<2x3xi8>, tensor<1xi8>) -> (tensor<2x3xi32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xf32>, %v1: tensor<2x3xf32>) {
  %v2 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{require shift to be 0 for float type}}
  "tosa.mul"(%v0, %v1, %v2) : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xi8>, %v1: tensor<2x3xui8>) {
  %v2 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same element type for all operands}}
  "tosa.mul"(%v0, %v1, %v2) : (tensor<2x1xi8>, tensor<2x3xui8>, tensor<1xi8>) -> (tensor<2x3xi32>)
  return
}
// -----
func.func @f(%v0: tensor<2x1xi8>, %v1: tensor<2x3xi8>) {
  %v2 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{result type has different rank than a, got 1 vs 2}}
  "tosa.mul"(%v0, %v1, %v2) : (tensor<2x1xi8>, tensor<2x3xi8>, tensor<1xi8>) -> (tensor<3xi32>)
  return
}
// -----
func.func @f(%v0: tensor<2xf32>, %v2: tensor<1xi8>) {
  %v1 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect both output and its zero point are the same element type, got 'f32' and 'i8'}}
  "tosa.negate"(%v0, %v1, %v2) : (tensor<2xf32>, tensor<1xf32>, tensor<1xi8>) -> (tensor<2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2xf32>) {
  %v1 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v2 = "tosa.const"() {values = dense<1.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{output zero point must be zero for non-int8 integer types}}
  "tosa.negate"(%v0, %v1, %v2) : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<f32>) {
  %v1 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{requires the same shape for input1 and output}}
  "tosa.negate"(%v0, %v1, %v2) : (tensor<f32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[1,0,2,1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect same input and output tensor rank, but got inputRank: 2, outputRank: 3}}
  "tosa.pad"(%v0, %v1, %v2) : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> (tensor<3x6x1xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[-2,0,2,1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{invalid padding values at dimension 0: values must be non-negative or -1 for dynamic padding, got [-2, 0]}}
  "tosa.pad"(%v0, %v1, %v2) : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> (tensor<3x6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x5xf32>) {
  %v1 = tosa.const_shape {values = dense<[1,0,2,1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{mismatch in output shape at dimension 1: expected 5 + 2 + 1 = 8, but got 6}}
  "tosa.pad"(%v0, %v1, %v2) : (tensor<2x5xf32>, !tosa.shape<4>, tensor<1xf32>) -> (tensor<3x6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[0,2,1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %v2 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{padding tensor must have 2 * 2 = 4 elements, but got 3}}
  "tosa.pad"(%v0, %v1, %v2) : (tensor<2x3xf32>, !tosa.shape<3>, tensor<1xf32>) -> (tensor<3x6xf32>)
  return
}
// -----
func.func @f(%v0: tensor<3xf32>) {
  // expected-error @+1 {{expect input tensor rank (1) to be larger than reduce axis (1)}}
  "tosa.reduce_all"(%v0) {axis = 1 : i32} : (tensor<3xf32>) -> (tensor<2x1xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expect reduced dimension size to be 1, got 3}}
  "tosa.reduce_all"(%v0) {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi8>) {
  // expected-error @+1 {{inferred type(s) 'tensor<2x1xi8>' are incompatible with return type(s) of operation 'tensor<2x1xf32>'}}
  "tosa.reduce_all"(%v0) {axis = 1 : i32} : (tensor<2x3xi8>) -> (tensor<2x1xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{reduce axis must not be negative}}
  "tosa.reduce_all"(%v0) {axis = -1 : i32} : (tensor<2x3xf32>) -> (tensor<2x1xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<3xi32>, %v2: tensor<3xi8>) {
  %v3 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %v4 = "tosa.const"() {values = dense<-32768> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expect i16 element type for multiplier for scale32=false, got 'i32'}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = false} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<3xi16>, %v2: tensor<3xi8>) {
  %v3 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %v4 = "tosa.const"() {values = dense<-32768> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expect i32 element type for multiplier for scale32=true, got 'i16'}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true} : (tensor<2x3xi32>, tensor<3xi16>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>, %v1: tensor<1xi16>, %v2: tensor<1xi8>) {
  %v3 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %v4 = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  // expected-error @+1 {{expect input to have integer element type, got 'f32'}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = false} : (tensor<2x3xf32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3xi8>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<3xi32>, %v2: tensor<3xi8>) {
  %v3 = "tosa.const"() {values = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %v4 = "tosa.const"() {values = dense<-32768> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expect input_zp of 0, got 3}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<3xi32>, %v2: tensor<3xi8>) {
  %v3 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %v4 = "tosa.const"() {values = dense<1> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expect output_zp of 0 or 32768 for unsigned int16 output, got 1}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<1xi32>, %v2: tensor<3xi8>) {
  %v3 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %v4 = "tosa.const"() {values = dense<-32768> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expect shape of { 3 } for multiplier input, got { 1}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true} : (tensor<2x3xi32>, tensor<1xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<3xi32>, %v2: tensor<2xi8>) {
  %v3 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %v4 = "tosa.const"() {values = dense<-32768> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expect shape of { 3 } for shift input, got { 2}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi32>, %v1: tensor<3xi32>, %v2: tensor<3xi8>, %v3: tensor<1xi1>) {
  %v4 = "tosa.const"() {values = dense<-32768> : tensor<1xi16>} : () -> tensor<1xi16>
  // expected-error @+1 {{expected input and input_zp to both be integer of the same bitwidth, but got 'i32' vs. 'i1'}}
  "tosa.rescale"(%v0, %v1, %v2, %v3, %v4) {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi1>, tensor<1xi16>) -> (tensor<2x3xi16>)
  return
}
// -----
func.func @f(%v0: tensor<5xf32>) {
  %v1 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  // expected-error @+1 {{cannot reshape 5 elements into 1}}
  "tosa.reshape"(%v0, %v1) : (tensor<5xf32>, !tosa.shape<0>) -> (tensor<f32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[-1,-1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected at most one target dimension to be -1}}
  "tosa.reshape"(%v0, %v1) : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1xf32>) {
  %v1 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  // expected-error @+1 {{new shape does not match result rank}}
  "tosa.reshape"(%v0, %v1) : (tensor<1xf32>, !tosa.shape<0>) -> (tensor<1xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[3,3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{new shape is inconsistent with result shape}}
  "tosa.reshape"(%v0, %v1) : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<3x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x3x4x2xf32>) {
  %v1 = tosa.const_shape {values = dense<[0,2,2,1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v2 = tosa.const_shape {values = dense<[-1,0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v3 = tosa.const_shape {values = dense<[1,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect all scale values to be > 0, got 0, 2, 2, 1}}
  "tosa.resize"(%v0, %v1, %v2, %v3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x8x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x3x4x2xf32>) {
  %v1 = tosa.const_shape {values = dense<[4,2,2,1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v2 = tosa.const_shape {values = dense<[6,0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v3 = tosa.const_shape {values = dense<[1,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected (input_height - 1) * scale_y_n - offset_y + border_y to be wholly divisible by scale_y_d, got ((3 - 1) * 4 - 6 + 1) / 2}}
  "tosa.resize"(%v0, %v1, %v2, %v3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x8x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x3x4x2xf32>) {
  %v1 = tosa.const_shape {values = dense<[4,2,2,6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v2 = tosa.const_shape {values = dense<[-1,0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v3 = tosa.const_shape {values = dense<[1,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected (input_width - 1) * scale_x_n - offset_x + border_x to be wholly divisible by scale_x_d, got ((4 - 1) * 2 - 0 + 1) / 6}}
  "tosa.resize"(%v0, %v1, %v2, %v3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x8x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expect input and output to have same element type, got 'f32' and 'i1'}}
  "tosa.reverse"(%v0) {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<2x3xi1>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expect input tensor rank (2) to be larger than reverse axis (2)}}
  "tosa.reverse"(%v0) {axis = 2 : i32} : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expect output tensor rank to be equal to input tensor rank}}
  "tosa.reverse"(%v0) {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  // expected-error @+1 {{expected non-negative reverse axis}}
  "tosa.reverse"(%v0) {axis = -2 : i32} : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x1x8xf32>) {
  // expected-error @+1 {{expected batch and height dimensions of input/output to match, got input='tensor<1x1x8xf32>' output='tensor<1x4x5xf32>'}}
  "tosa.rfft2d"(%v0) : (tensor<1x1x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x8xf32>) {
  // expected-error @+1 {{expected output shapes to match, got 'tensor<1x4x5xf32>', 'tensor<1x3x5xf32>'}}
  "tosa.rfft2d"(%v0) : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x3x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x32xf32>) {
  // expected-error @+1 {{expected output width to be equal to input_width / 2 + 1, got 5}}
  "tosa.rfft2d"(%v0) : (tensor<1x4x32xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5xf32>) {
  // expected-error @+1 {{expected width to be a power of two, got 5}}
  "tosa.rfft2d"(%v0) : (tensor<1x4x5xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x8xf32>) {
  // expected-error @+1 {{requires the same element type for all operands and results}}
  "tosa.rfft2d"(%v0) : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xi1>)
  return
}
// -----
func.func @f(%v0: tensor<3xf32>) {
  %v1 = tosa.const_shape {values = dense<[0,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v2 = tosa.const_shape {values = dense<[2,2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect input1 and output to have the same ranks, got 1 and 2}}
  "tosa.slice"(%v0, %v1, %v2) : (tensor<3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[0,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v2 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{length of size is not equal to rank of input shape}}
  "tosa.slice"(%v0, %v1, %v2) : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<1>) -> (tensor<2x2xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %v2 = tosa.const_shape {values = dense<[2,2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{length of start is not equal to rank of input shape}}
  "tosa.slice"(%v0, %v1, %v2) : (tensor<2x3xf32>, !tosa.shape<1>, !tosa.shape<2>) -> (tensor<2x2xf32>)
  return
}
// -----
func.func @f() {
  %v0 = tosa.const_shape {values = dense<[1,2,3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %v1 = "tosa.const"() {values = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %v2 = "tosa.const"() {values = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{expected non-negative start index, got -1}}
  "tosa.slice_shape"(%v0, %v1, %v2) : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}
// -----
func.func @f() {
  %v0 = tosa.const_shape {values = dense<[1,2,3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %v1 = "tosa.const"() {values = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %v2 = "tosa.const"() {values = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{expected output type size to be equal to size attribute, got 2 vs 3}}
  "tosa.slice_shape"(%v0, %v1, %v2) : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}
// -----
func.func @f() {
  %v0 = tosa.const_shape {values = dense<[1,2,3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %v1 = "tosa.const"() {values = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %v2 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{expected positive size, got 0}}
  "tosa.slice_shape"(%v0, %v1, %v2) : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}
// -----
func.func @f() {
  %v0 = tosa.const_shape {values = dense<[2,3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v1 = "tosa.const"() {values = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %v2 = "tosa.const"() {values = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{expected start + size to be less than or equal to input shape rank (2), got 3}}
  "tosa.slice_shape"(%v0, %v1, %v2) : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xi8>, %v1: tensor<256xi8>) {
  // expected-error @+1 {{dim(result, 1) = 1 doesn't match dim(input, 1) = 3}}
  "tosa.table"(%v0, %v1) : (tensor<2x3xi8>, tensor<256xi8>) -> (tensor<2x1xi8>)
  return
}
// -----
func.func @f(%v0: tensor<3xi8>, %v1: tensor<256xi8>) {
  // expected-error @+1 {{expected input tensor rank to equal result tensor rank}}
  "tosa.table"(%v0, %v1) : (tensor<3xi8>, tensor<256xi8>) -> (tensor<2x3xi8>)
  return
}
// -----
func.func @f(%v0: tensor<3xf32>) {
  %v1 = tosa.const_shape {values = dense<[2,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect 'multiples' to have rank 1 but got 2.}}
  "tosa.tile"(%v0, %v1) : (tensor<3xf32>, !tosa.shape<2>) -> (tensor<4x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[2,0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect element of 'multiples' to be positive integer or -1.}}
  "tosa.tile"(%v0, %v1) : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<4x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3xf32>) {
  %v1 = tosa.const_shape {values = dense<[2,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect same input and output tensor rank.}}
  "tosa.tile"(%v0, %v1) : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x5xf32>) {
  // expected-error @+1 {{expected input1 and output to have same numbers of elements, got 30 and 24}}
  "tosa.transpose"(%v0) {perms = array<i32: 2, 0, 1>} : (tensor<2x3x5xf32>) -> (tensor<4x2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<3x4xf32>) {
  // expected-error @+1 {{expected perms attribute to have size 2 (input rank) but got size 3}}
  "tosa.transpose"(%v0) {perms = array<i32: 2, 0, 1>} : (tensor<3x4xf32>) -> (tensor<4x2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x4xf32>) {
  // expected-error @+1 {{expected valid permutation indices}}
  "tosa.transpose"(%v0) {perms = array<i32: 2, 2, 1>} : (tensor<2x3x4xf32>) -> (tensor<4x2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<2x3x4xi8>) {
  // expected-error @+1 {{failed to verify that all of {input1, output} have same element type}}
  "tosa.transpose"(%v0) {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xi8>) -> (tensor<4x2x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>, %v1: tensor<3x2x2x2xf32>, %v2: tensor<5xf32>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{bias channels expected to be equal to output channels (3) or 1, got 5}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>, %v1: tensor<3x2x2x2xf32>, %v2: tensor<3xf32>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{dimension mismatch: expected OH == (IH - 1) * stride_y + out_pad_top + out_pad_bottom + KH, but got 4 != (4 - 1) * 1 + 0 + 3 + 2}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, 3, 1, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>, %v1: tensor<3x2x2x2xf32>, %v2: tensor<3xf32>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect all stride values to be >= 1, got [1, 0]}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 1, 0>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>, %v1: tensor<3x2x2x2xf32>, %v2: tensor<3xf64>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect both bias and result to have same element type, got 'f64' and 'f32'}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf64>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xi1>, %v1: tensor<3x2x2x2xf32>, %v2: tensor<3xf32>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect both input and weight to be float or not together, got 'i1' and 'f32'}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi1>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>, %v1: tensor<3x2x2x2xf8E4M3FN>, %v2: tensor<3xf32>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expect both input and weight to have same element type, got 'f32' and 'f8E4M3FN'}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf8E4M3FN>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
func.func @f(%v0: tensor<1x4x5x2xf32>, %v1: tensor<3x2x2x2xf32>, %v2: tensor<3xf32>) {
  %v3 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %v4 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  // expected-error @+1 {{expected out_pad_left > -KW, but got: out_pad_left=-2 and KW=2}}
  "tosa.transpose_conv2d"(%v0, %v1, %v2, %v3, %v4) {acc_type = f32, out_pad = array<i64: 0, -1, -2, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x11x3xf32>)
  return
}
// -----
tosa.variable @v : tensor<2x?xf32>
func.func @f() {
  // expected-error @+1 {{require same element type for 'output1' ('i1') and the input tensor ('f32')}}
  "tosa.variable_read"() {name = "v"} : () -> (tensor<2x3xi1>)
  return
}
// -----
tosa.variable @v : tensor<2x?xf32>
func.func @f() {
  // expected-error @+1 {{require same shapes for 'output1' ('tensor<3xf32>') and the input tensor ('tensor<2x?xf32>')}}
  "tosa.variable_read"() {name = "v"} : () -> (tensor<3xf32>)
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{require same shapes for 'else_graph' results ('tensor<2xi1>') and 'output_list' ('tensor<i1>')}}
  tosa.cond_if %c : tensor<i1> -> tensor<i1> { tosa.yield %c : tensor<i1> } else { tosa.yield %x : tensor<2xi1> }
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{require same number of values in 'then_graph' arguments (0) and 'input_list' (1)}}
  tosa.cond_if %c (%a = %c) : tensor<i1> (tensor<i1>) -> tensor<i1> { tosa.yield %c : tensor<i1> } else { tosa.yield %c : tensor<i1> }
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{'condition' must be a size 1 tensor}}
  tosa.cond_if %x : tensor<2xi1> -> tensor<i1> { tosa.yield %c : tensor<i1> } else { tosa.yield %c : tensor<i1> }
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{expects regions to end with 'tosa.yield'}}
  tosa.cond_if %c : tensor<i1> { ub.unreachable } else { "tosa.yield"() : () -> () }
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{'cond_graph' result must be a size 1 tensor}}
  tosa.while_loop : () -> () { tosa.yield %x : tensor<2xi1> } do { "tosa.yield"() : () -> () }
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{require 'cond_graph' only have one result}}
  tosa.while_loop : () -> () { "tosa.yield"() : () -> () } do { "tosa.yield"() : () -> () }
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{'v' has not been declared by 'tosa.variable'}}
  tosa.variable_read @v : tensor<i1>
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{invalid nan_mode value: SOMETIMES}}
  tosa.maximum %c, %c {nan_mode = SOMETIMES} : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{duplicate key 'a'}}
  tosa.maximum %c, %c {a = 1, b, a = 2} : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return
}
// -----
func.func @f(%c: tensor<i1>, %x: tensor<2xi1>) {
  // expected-error @+1 {{must be tosa-conformant tensor of number values}}
  tosa.cast %c : (tensor<i1>) -> tensor<0xi1>
  return
}
// -----
// expected-error @+1 {{expected ranked type}}
tosa.variable @v : tensor<*xf32> loc(unknown)

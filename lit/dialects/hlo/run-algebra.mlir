// RUN: pith-run --split-input-file --verify-diagnostics %s

// StableHLO's products, matrices, transforms and random numbers.

// Products. Narrow floats are summed in f32, where 256 + 1 + 1 is exact.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<[1, 0, -1]> : tensor<3xi32>
  %0 = stablehlo.dot %c0, %c1 : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2xi32>
  %c2 = stablehlo.constant dense<[-2, -2]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %c3 = stablehlo.constant dense<[256.0, 1.0, 1.0]> : tensor<3xbf16>
  %c4 = stablehlo.constant dense<1.0> : tensor<3xbf16>
  %1 = stablehlo.dot %c3, %c4 : (tensor<3xbf16>, tensor<3xbf16>) -> tensor<bf16>
  %c5 = stablehlo.constant dense<258.0> : tensor<bf16>
  stablehlo.custom_call @check.expect_eq(%1, %c5) : (tensor<bf16>, tensor<bf16>) -> ()
  %c6 = stablehlo.constant dense<100> : tensor<2xi8>
  %2 = stablehlo.dot %c6, %c6 : (tensor<2xi8>, tensor<2xi8>) -> tensor<i32>
  %c7 = stablehlo.constant dense<20000> : tensor<i32>
  stablehlo.custom_call @check.expect_eq(%2, %c7) : (tensor<i32>, tensor<i32>) -> ()
  %c8 = stablehlo.constant dense<true> : tensor<2xi1>
  %3 = stablehlo.dot %c8, %c8 : (tensor<2xi1>, tensor<2xi1>) -> tensor<i1>
  %c9 = stablehlo.constant dense<true> : tensor<i1>
  stablehlo.custom_call @check.expect_eq(%3, %c9) : (tensor<i1>, tensor<i1>) -> ()
  %4 = stablehlo.dot_general %c0, %c0, batching_dims = [1] x [1], contracting_dims = [0] x [0]
    : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<3xi32>
  %c10 = stablehlo.constant dense<[17, 29, 45]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c10) : (tensor<3xi32>, tensor<3xi32>) -> ()
  %c11 = stablehlo.constant dense<[[1, 1, 0]]> : tensor<1x3xi32>
  %5 = stablehlo.einsum %c0, %c11, config = "ab,cb->ca"
    : (tensor<2x3xi32>, tensor<1x3xi32>) -> tensor<1x2xi32>
  %c12 = stablehlo.constant dense<[[3, 9]]> : tensor<1x2xi32>
  stablehlo.custom_call @check.expect_eq(%5, %c12) : (tensor<1x2xi32>, tensor<1x2xi32>) -> ()
  %6 = stablehlo.unary_einsum %c0, config = "ab->b" : (tensor<2x3xi32>) -> tensor<3xi32>
  %c13 = stablehlo.constant dense<[5, 7, 9]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%6, %c13) : (tensor<3xi32>, tensor<3xi32>) -> ()
  return
}

// -----

// Convolutions
func.func @main() {
  %c0 = stablehlo.constant dense<[[[1, 2, 3]]]> : tensor<1x1x3xi32>
  %c1 = stablehlo.constant dense<[[[10, 1]]]> : tensor<1x1x2xi32>
  %0 = stablehlo.convolution(%c0, %c1) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
    window = {stride = [2], pad = [[1, 0]], reverse = [true]}
    {feature_group_count = 1, batch_group_count = 1}
    : (tensor<1x1x3xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
  %c2 = stablehlo.constant dense<[[[10, 32]]]> : tensor<1x1x2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> ()
  %1 = stablehlo.convolution(%c0, %c1) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
    window = {lhs_dilate = [2], rhs_dilate = [3]}
    {feature_group_count = 1, batch_group_count = 1}
    : (tensor<1x1x3xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
  %c3 = stablehlo.constant dense<[[[10, 3]]]> : tensor<1x1x2xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> ()
  %c4 = stablehlo.constant dense<[[[1, 2, 3], [4, 5, 6]]]> : tensor<1x2x3xi32>
  %c5 = stablehlo.constant dense<[[[10, 1]], [[1, 0]]]> : tensor<2x1x2xi32>
  %2 = stablehlo.convolution(%c4, %c5) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
    window = {}
    {feature_group_count = 2, batch_group_count = 1}
    : (tensor<1x2x3xi32>, tensor<2x1x2xi32>) -> tensor<1x2x2xi32>
  %c6 = stablehlo.constant dense<[[[12, 23], [4, 5]]]> : tensor<1x2x2xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c6) : (tensor<1x2x2xi32>, tensor<1x2x2xi32>) -> ()
  %c7 = stablehlo.constant dense<[[[1, 2, 3]], [[4, 5, 6]]]> : tensor<2x1x3xi32>
  %3 = stablehlo.convolution(%c7, %c5) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
    window = {}
    {feature_group_count = 1, batch_group_count = 2}
    : (tensor<2x1x3xi32>, tensor<2x1x2xi32>) -> tensor<1x2x2xi32>
  stablehlo.custom_call @check.expect_eq(%3, %c6) : (tensor<1x2x2xi32>, tensor<1x2x2xi32>) -> ()
  %c8 = stablehlo.constant dense<[[-1, 1]]> : tensor<1x2xi64>
  %4 = "stablehlo.dynamic_conv"(%c0, %c1, %c8) {feature_group_count = 1, batch_group_count = 1,
    dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>}
    : (tensor<1x1x3xi32>, tensor<1x1x2xi32>, tensor<1x2xi64>) -> tensor<1x1x2xi32>
  %c9 = stablehlo.constant dense<[[[23, 30]]]> : tensor<1x1x2xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c9) : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> ()
  return
}

// -----

// Only one triangle is read.
func.func @main() {
  %c0 = stablehlo.constant dense<[[4.0, 99.0], [2.0, 10.0]]> : tensor<2x2xf32>
  %0 = stablehlo.cholesky %c0, lower = true : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %c1 = stablehlo.constant dense<[[2.0, 0.0], [1.0, 3.0]]> : tensor<2x2xf32>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<2x2xf32>, tensor<2x2xf32>) -> ()
  %c2 = stablehlo.constant dense<[[(4.0, 0.0), (0.0, 2.0)], [(9.0, 9.0), (10.0, 0.0)]]> : tensor<2x2xcomplex<f32>>
  %1 = stablehlo.cholesky %c2 : (tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
  %c3 = stablehlo.constant dense<[[(2.0, 0.0), (0.0, 1.0)], [(0.0, 0.0), (3.0, 0.0)]]> : tensor<2x2xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<2x2xcomplex<f32>>, tensor<2x2xcomplex<f32>>) -> ()
  %c4 = stablehlo.constant dense<[[2.0, 99.0], [1.0, 4.0]]> : tensor<2x2xf32>
  %c5 = stablehlo.constant dense<[[2.0], [9.0]]> : tensor<2x1xf32>
  %2 = "stablehlo.triangular_solve"(%c4, %c5) {left_side = true, lower = true,
    unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>}
    : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
  %c6 = stablehlo.constant dense<[[1.0], [2.0]]> : tensor<2x1xf32>
  stablehlo.custom_call @check.expect_eq(%2, %c6) : (tensor<2x1xf32>, tensor<2x1xf32>) -> ()
  %3 = "stablehlo.triangular_solve"(%c4, %c5) {left_side = true, lower = true,
    unit_diagonal = true, transpose_a = #stablehlo<transpose TRANSPOSE>}
    : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
  %c7 = stablehlo.constant dense<[[-7.0], [9.0]]> : tensor<2x1xf32>
  stablehlo.custom_call @check.expect_eq(%3, %c7) : (tensor<2x1xf32>, tensor<2x1xf32>) -> ()
  %c8 = stablehlo.constant dense<[[4.0, 8.0]]> : tensor<1x2xf32>
  %4 = "stablehlo.triangular_solve"(%c4, %c8) {left_side = false, lower = true,
    unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>}
    : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  %c9 = stablehlo.constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>
  stablehlo.custom_call @check.expect_eq(%4, %c9) : (tensor<1x2xf32>, tensor<1x2xf32>) -> ()
  return
}

// -----

// Fourier transforms
func.func @main() {
  %c0 = stablehlo.constant dense<[(1.0, 0.0), (2.0, 0.0), (3.0, 0.0), (4.0, 0.0)]> : tensor<4xcomplex<f32>>
  %0 = stablehlo.fft %c0, type = FFT, length = [4]
    : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  %c1 = stablehlo.constant dense<[(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0), (-2.0, -2.0)]> : tensor<4xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) -> ()
  %1 = stablehlo.fft %c1, type = IFFT, length = [4]
    : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%1, %c0) : (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) -> ()
  %c2 = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %2 = stablehlo.fft %c2, type = RFFT, length = [4] : (tensor<4xf32>) -> tensor<3xcomplex<f32>>
  %c3 = stablehlo.constant dense<[(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)]> : tensor<3xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%2, %c3) : (tensor<3xcomplex<f32>>, tensor<3xcomplex<f32>>) -> ()
  %3 = stablehlo.fft %c3, type = IRFFT, length = [4] : (tensor<3xcomplex<f32>>) -> tensor<4xf32>
  stablehlo.custom_call @check.expect_eq(%3, %c2) : (tensor<4xf32>, tensor<4xf32>) -> ()
  %c4 = stablehlo.constant dense<[[0.0, 0.0, 0.0], [0.0, 1.0, 0.0]]> : tensor<2x3xf32>
  %4 = stablehlo.fft %c4, type = RFFT, length = [2, 3]
    : (tensor<2x3xf32>) -> tensor<2x2xcomplex<f32>>
  %c5 = stablehlo.constant dense<[[(1.0, 0.0), (-0.5, -0.866)], [(-1.0, 0.0), (0.5, 0.866)]]> : tensor<2x2xcomplex<f32>>
  stablehlo.custom_call @check.expect_almost_eq(%4, %c5) : (tensor<2x2xcomplex<f32>>, tensor<2x2xcomplex<f32>>) -> ()
  return
}

// -----

// Batch normalisation. The variance is 9, so the deviation with epsilon is 4.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1.0, 7.0]]> : tensor<1x2xf32>
  %c1 = stablehlo.constant dense<8.0> : tensor<1xf32>
  %c2 = stablehlo.constant dense<1.0> : tensor<1xf32>
  %0:3 = "stablehlo.batch_norm_training"(%c0, %c1, %c2) {epsilon = 7.0 : f32, feature_index = 0}
    : (tensor<1x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2xf32>, tensor<1xf32>, tensor<1xf32>)
  %c3 = stablehlo.constant dense<[[-5.0, 7.0]]> : tensor<1x2xf32>
  stablehlo.custom_call @check.expect_eq(%0#0, %c3) : (tensor<1x2xf32>, tensor<1x2xf32>) -> ()
  %c4 = stablehlo.constant dense<4.0> : tensor<1xf32>
  stablehlo.custom_call @check.expect_eq(%0#1, %c4) : (tensor<1xf32>, tensor<1xf32>) -> ()
  %c5 = stablehlo.constant dense<9.0> : tensor<1xf32>
  stablehlo.custom_call @check.expect_eq(%0#2, %c5) : (tensor<1xf32>, tensor<1xf32>) -> ()
  %1 = "stablehlo.batch_norm_inference"(%c0, %c1, %c2, %c4, %c5) {epsilon = 7.0 : f32, feature_index = 0}
    : (tensor<1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2xf32>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<1x2xf32>, tensor<1x2xf32>) -> ()
  %c6 = stablehlo.constant dense<[[0.0, 4.0]]> : tensor<1x2xf32>
  %2:3 = "stablehlo.batch_norm_grad"(%c0, %c1, %c4, %c5, %c6) {epsilon = 7.0 : f32, feature_index = 0}
    : (tensor<1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1xf32>, tensor<1xf32>)
  %c7 = stablehlo.constant dense<[[-1.75, 1.75]]> : tensor<1x2xf32>
  stablehlo.custom_call @check.expect_eq(%2#0, %c7) : (tensor<1x2xf32>, tensor<1x2xf32>) -> ()
  %c8 = stablehlo.constant dense<3.0> : tensor<1xf32>
  stablehlo.custom_call @check.expect_eq(%2#1, %c8) : (tensor<1xf32>, tensor<1xf32>) -> ()
  stablehlo.custom_call @check.expect_eq(%2#2, %c4) : (tensor<1xf32>, tensor<1xf32>) -> ()
  return
}

// -----

// The words for a key and a counter of zero are the generators' published test vectors.
func.func @main() {
  %c0 = stablehlo.constant dense<0> : tensor<2xui64>
  %0:2 = stablehlo.rng_bit_generator %c0, algorithm = THREE_FRY
    : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)
  %c1 = stablehlo.constant dense<[0, 1]> : tensor<2xui64>
  stablehlo.custom_call @check.expect_eq(%0#0, %c1) : (tensor<2xui64>, tensor<2xui64>) -> ()
  %c2 = stablehlo.constant dense<[0x6B200159, 0x99BA4EFE]> : tensor<2xui32>
  stablehlo.custom_call @check.expect_eq(%0#1, %c2) : (tensor<2xui32>, tensor<2xui32>) -> ()
  %1:2 = stablehlo.rng_bit_generator %c0, algorithm = THREE_FRY
    : (tensor<2xui64>) -> (tensor<2xui64>, tensor<ui64>)
  stablehlo.custom_call @check.expect_eq(%1#0, %c1) : (tensor<2xui64>, tensor<2xui64>) -> ()
  %c3 = stablehlo.constant dense<0x99BA4EFE6B200159> : tensor<ui64>
  stablehlo.custom_call @check.expect_eq(%1#1, %c3) : (tensor<ui64>, tensor<ui64>) -> ()
  %c4 = stablehlo.constant dense<0> : tensor<3xui64>
  %2:2 = stablehlo.rng_bit_generator %c4, algorithm = PHILOX
    : (tensor<3xui64>) -> (tensor<3xui64>, tensor<3xui32>)
  %c5 = stablehlo.constant dense<[0, 1, 0]> : tensor<3xui64>
  stablehlo.custom_call @check.expect_eq(%2#0, %c5) : (tensor<3xui64>, tensor<3xui64>) -> ()
  %c6 = stablehlo.constant dense<[0x6627E8D5, 0xE169C58D, 0xBC57AC4C]> : tensor<3xui32>
  stablehlo.custom_call @check.expect_eq(%2#1, %c6) : (tensor<3xui32>, tensor<3xui32>) -> ()
  return
}

// -----

// Distributions that have only one value
func.func @main() {
  %c0 = stablehlo.constant dense<3> : tensor<i32>
  %c1 = stablehlo.constant dense<4> : tensor<i32>
  %c2 = stablehlo.constant dense<9> : tensor<1xi64>
  %0 = stablehlo.rng %c0, %c1, %c2, distribution = UNIFORM
    : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<9xi32>
  %c3 = stablehlo.constant dense<3> : tensor<9xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c3) : (tensor<9xi32>, tensor<9xi32>) -> ()
  %c4 = stablehlo.constant dense<256.0> : tensor<bf16>
  %c5 = stablehlo.constant dense<258.0> : tensor<bf16>
  %1 = stablehlo.rng %c4, %c5, %c2, distribution = UNIFORM
    : (tensor<bf16>, tensor<bf16>, tensor<1xi64>) -> tensor<9xbf16>
  %c6 = stablehlo.constant dense<256.0> : tensor<9xbf16>
  stablehlo.custom_call @check.expect_eq(%1, %c6) : (tensor<9xbf16>, tensor<9xbf16>) -> ()
  %c7 = stablehlo.constant dense<3.0> : tensor<f32>
  %c8 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.rng %c7, %c8, %c2, distribution = NORMAL
    : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<9xf32>
  %c9 = stablehlo.constant dense<3.0> : tensor<9xf32>
  stablehlo.custom_call @check.expect_eq(%2, %c9) : (tensor<9xf32>, tensor<9xf32>) -> ()
  return
}

// RUN: pith-run --split-input-file --verify-diagnostics %s

// MHLO's own ops, and those whose attributes differ from StableHLO's.

// Elementwise ops
func.func @main() {
  %c0 = stablehlo.constant dense<0.5> : tensor<f32>
  %0 = mhlo.acos %c0 : (tensor<f32>) -> tensor<f32>
  %c1 = stablehlo.constant dense<1.0472> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%0, %c1) : (tensor<f32>, tensor<f32>) -> ()
  %1 = mhlo.asin %c0 : (tensor<f32>) -> tensor<f32>
  %c2 = stablehlo.constant dense<0.5236> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%1, %c2) : (tensor<f32>, tensor<f32>) -> ()
  %2 = mhlo.asinh %c0 : (tensor<f32>) -> tensor<f32>
  %c3 = stablehlo.constant dense<0.4812> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%2, %c3) : (tensor<f32>, tensor<f32>) -> ()
  %3 = mhlo.atanh %c0 : (tensor<f32>) -> tensor<f32>
  %c4 = stablehlo.constant dense<0.5493> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%3, %c4) : (tensor<f32>, tensor<f32>) -> ()
  %4 = mhlo.cosh %c0 : (tensor<f32>) -> tensor<f32>
  %c5 = stablehlo.constant dense<1.1276> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%4, %c5) : (tensor<f32>, tensor<f32>) -> ()
  %5 = mhlo.sinh %c0 : (tensor<f32>) -> tensor<f32>
  %c6 = stablehlo.constant dense<0.5211> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%5, %c6) : (tensor<f32>, tensor<f32>) -> ()
  %6 = mhlo.erf %c0 : (tensor<f32>) -> tensor<f32>
  %c7 = stablehlo.constant dense<0.5205> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%6, %c7) : (tensor<f32>, tensor<f32>) -> ()
  %c8 = stablehlo.constant dense<2.0> : tensor<f32>
  %7 = mhlo.acosh %c8 : (tensor<f32>) -> tensor<f32>
  %c9 = stablehlo.constant dense<1.317> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%7, %c9) : (tensor<f32>, tensor<f32>) -> ()
  %c10 = stablehlo.constant dense<-128> : tensor<i8>
  %c11 = stablehlo.constant dense<100> : tensor<i8>
  %8 = mhlo.mulhi %c10, %c11 : (tensor<i8>, tensor<i8>) -> tensor<i8>
  %c12 = stablehlo.constant dense<-50> : tensor<i8>
  stablehlo.custom_call @check.expect_eq(%8, %c12) : (tensor<i8>, tensor<i8>) -> ()
  %c13 = stablehlo.constant dense<[1.25, -1.25]> : tensor<2xf16>
  %c14 = stablehlo.constant dense<[16384, 16383]> : tensor<2xui16>
  %9 = "mhlo.stochastic_convert"(%c13, %c14) : (tensor<2xf16>, tensor<2xui16>) -> tensor<2xi8>
  %c15 = stablehlo.constant dense<[1, -2]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%9, %c15) : (tensor<2xi8>, tensor<2xi8>) -> ()
  return
}

// -----

// Lists of integers are elements here.
func.func @main() {
  %c0 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %0 = "mhlo.broadcast_in_dim"(%c0) {broadcast_dimensions = dense<[0]> : tensor<1xi64>}
    : (tensor<2xi32>) -> tensor<2x2xi32>
  %c1 = stablehlo.constant dense<[[1, 1], [2, 2]]> : tensor<2x2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<2x2xi32>, tensor<2x2xi32>) -> ()
  %1 = "mhlo.reverse"(%c0) {dimensions = dense<[0]> : tensor<1xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  %c2 = stablehlo.constant dense<[2, 1]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c2) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %2 = "mhlo.slice"(%c0) {start_indices = dense<[1]> : tensor<1xi64>,
    limit_indices = dense<[2]> : tensor<1xi64>, strides = dense<[1]> : tensor<1xi64>}
    : (tensor<2xi32>) -> tensor<1xi32>
  %c3 = stablehlo.constant dense<2> : tensor<1xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c3) : (tensor<1xi32>, tensor<1xi32>) -> ()
  %c4 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c5 = stablehlo.constant dense<0> : tensor<i32>
  %3 = "mhlo.reduce"(%c4, %c5) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = mhlo.add %x, %y : tensor<i32>
    mhlo.return %r : tensor<i32>
  }) {dimensions = dense<[1]> : tensor<1xi64>} : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  %c6 = stablehlo.constant dense<[6, 15]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%3, %c6) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %c7 = stablehlo.constant dense<[[[1, 2, 3]]]> : tensor<1x1x3xi32>
  %c8 = stablehlo.constant dense<[[[10, 1]]]> : tensor<1x1x2xi32>
  %4 = mhlo.convolution(%c7, %c8) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
    window = {stride = [2], pad = [[1, 0]], reverse = [true]}
    {feature_group_count = 1, batch_group_count = 1}
    : (tensor<1x1x3xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
  %c9 = stablehlo.constant dense<[[[10, 32]]]> : tensor<1x1x2xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c9) : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> ()
  %c10 = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %5 = "mhlo.fft"(%c10) {fft_type = #mhlo<fft_type RFFT>, fft_length = dense<[4]> : tensor<1xi64>}
    : (tensor<4xf32>) -> tensor<3xcomplex<f32>>
  %c11 = stablehlo.constant dense<[(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)]> : tensor<3xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%5, %c11) : (tensor<3xcomplex<f32>>, tensor<3xcomplex<f32>>) -> ()
  return
}

// -----

// Ops of its own
func.func @main() {
  %c0 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %0 = mhlo.copy %c0 : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c0) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %1 = "mhlo.domain"(%c0) {kind = #mhlo<kind sharding>, entry_metadata = "", exit_metadata = ""}
    : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c0) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %2 = "mhlo.fusion"(%c0, %c0) ({
  ^bb0(%x: tensor<2xi32>, %y: tensor<2xi32>):
    %r = mhlo.add %x, %y : tensor<2xi32>
    mhlo.return %r : tensor<2xi32>
  }) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %c1 = stablehlo.constant dense<[2, 4]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %c2 = stablehlo.constant dense<[200, 7, 9]> : tensor<3xui8>
  %3:2 = mhlo.topk(%c2, k = 2, largest = false) : tensor<3xui8> -> (tensor<2xui8>, tensor<2xi32>)
  %c3 = stablehlo.constant dense<[7, 9]> : tensor<2xui8>
  stablehlo.custom_call @check.expect_eq(%3#0, %c3) : (tensor<2xui8>, tensor<2xui8>) -> ()
  stablehlo.custom_call @check.expect_eq(%3#1, %c0) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %c4 = stablehlo.constant dense<[[1], [2], [3], [4]]> : tensor<4x1xi32>
  %c5 = stablehlo.constant dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
  %4 = "mhlo.ragged_dot"(%c4, %c5, %c0) {ragged_dot_dimension_numbers = #mhlo.ragged_dot<
    dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1],
    rhs_contracting_dimensions = [1]>, lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
    : (tensor<4x1xi32>, tensor<2x1x1xi32>, tensor<2xi32>) -> tensor<4x1xi32>
  %c6 = stablehlo.constant dense<[[10], [200], [300], [0]]> : tensor<4x1xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c6) : (tensor<4x1xi32>, tensor<4x1xi32>) -> ()
  %token = mhlo.create_token : !mhlo.token
  %later = mhlo.add_dependency %c0, %token : (tensor<2xi32>, !mhlo.token) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%later, %c0) : (tensor<2xi32>, tensor<2xi32>) -> ()
  return
}

// -----

// A scan from the end
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<0> : tensor<2xi32>
  %0:2 = mhlo.scan(%c0) inits (%c1) dimension=1 attributes {is_reverse = true} {
  ^bb0(%x: tensor<2xi32>, %y: tensor<2xi32>):
    %r = stablehlo.add %x, %y : tensor<2xi32>
    mhlo.return %y, %r : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  %c2 = stablehlo.constant dense<[[5, 3, 0], [11, 6, 0]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%0#0, %c2) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  %c3 = stablehlo.constant dense<[6, 15]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%0#1, %c3) : (tensor<2xi32>, tensor<2xi32>) -> ()
  return
}

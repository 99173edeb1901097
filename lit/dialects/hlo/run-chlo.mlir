// RUN: pith-run --split-input-file --verify-diagnostics %s

// The ops of CHLO.

// Functions of analysis
func.func @main() {
  %c0 = stablehlo.constant dense<0.5> : tensor<f32>
  %0 = chlo.acos %c0 : tensor<f32> -> tensor<f32>
  %c1 = stablehlo.constant dense<1.0472> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%0, %c1) : (tensor<f32>, tensor<f32>) -> ()
  %1 = chlo.asin %c0 : tensor<f32> -> tensor<f32>
  %c2 = stablehlo.constant dense<0.5236> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%1, %c2) : (tensor<f32>, tensor<f32>) -> ()
  %2 = chlo.asinh %c0 : tensor<f32> -> tensor<f32>
  %c3 = stablehlo.constant dense<0.4812> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%2, %c3) : (tensor<f32>, tensor<f32>) -> ()
  %3 = chlo.atanh %c0 : tensor<f32> -> tensor<f32>
  %c4 = stablehlo.constant dense<0.5493> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%3, %c4) : (tensor<f32>, tensor<f32>) -> ()
  %4 = chlo.cosh %c0 : tensor<f32> -> tensor<f32>
  %c5 = stablehlo.constant dense<1.1276> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%4, %c5) : (tensor<f32>, tensor<f32>) -> ()
  %5 = chlo.sinh %c0 : tensor<f32> -> tensor<f32>
  %c6 = stablehlo.constant dense<0.5211> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%5, %c6) : (tensor<f32>, tensor<f32>) -> ()
  %6 = chlo.erf %c0 : tensor<f32> -> tensor<f32>
  %c7 = stablehlo.constant dense<0.5205> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%6, %c7) : (tensor<f32>, tensor<f32>) -> ()
  %7 = chlo.atan %c0 : tensor<f32> -> tensor<f32>
  %c8 = stablehlo.constant dense<0.4636> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%7, %c8) : (tensor<f32>, tensor<f32>) -> ()
  %8 = chlo.tan %c0 : tensor<f32> -> tensor<f32>
  %c9 = stablehlo.constant dense<0.5463> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%8, %c9) : (tensor<f32>, tensor<f32>) -> ()
  %9 = chlo.erfc %c0 : tensor<f32> -> tensor<f32>
  %c10 = stablehlo.constant dense<0.4795> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%9, %c10) : (tensor<f32>, tensor<f32>) -> ()
  %10 = chlo.erf_inv %c0 : tensor<f32> -> tensor<f32>
  %c11 = stablehlo.constant dense<0.4769> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%10, %c11) : (tensor<f32>, tensor<f32>) -> ()
  %11 = chlo.lgamma %c0 : tensor<f32> -> tensor<f32>
  %c12 = stablehlo.constant dense<0.5724> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%11, %c12) : (tensor<f32>, tensor<f32>) -> ()
  %12 = chlo.digamma %c0 : tensor<f32> -> tensor<f32>
  %c13 = stablehlo.constant dense<-1.9635> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%12, %c13) : (tensor<f32>, tensor<f32>) -> ()
  %13 = chlo.bessel_i1e %c0 : tensor<f32> -> tensor<f32>
  %c14 = stablehlo.constant dense<0.1564> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%13, %c14) : (tensor<f32>, tensor<f32>) -> ()
  %14 = chlo.square %c0 : tensor<f32> -> tensor<f32>
  %c15 = stablehlo.constant dense<0.25> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%14, %c15) : (tensor<f32>, tensor<f32>) -> ()
  %c16 = stablehlo.constant dense<2.0> : tensor<f32>
  %15 = chlo.acosh %c16 : tensor<f32> -> tensor<f32>
  %c17 = stablehlo.constant dense<1.317> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%15, %c17) : (tensor<f32>, tensor<f32>) -> ()
  %c18 = stablehlo.constant dense<[-0.5, -1.0]> : tensor<2xf32>
  %16 = chlo.digamma %c18 : tensor<2xf32> -> tensor<2xf32>
  %c19 = stablehlo.constant dense<[0.0365, 0x7FC00000]> : tensor<2xf32>
  stablehlo.custom_call @check.expect_almost_eq(%16, %c19) : (tensor<2xf32>, tensor<2xf32>) -> ()
  %c20 = stablehlo.constant dense<[-1.0, 2.0]> : tensor<2xf32>
  %17 = chlo.erf_inv %c20 : tensor<2xf32> -> tensor<2xf32>
  %c21 = stablehlo.constant dense<[0xFF800000, 0x7FC00000]> : tensor<2xf32>
  stablehlo.custom_call @check.expect_eq(%17, %c21) : (tensor<2xf32>, tensor<2xf32>) -> ()
  %c22 = stablehlo.constant dense<[2.0, 2.0, 1.0]> : tensor<3xf32>
  %c23 = stablehlo.constant dense<[1.0, -0.5, 1.0]> : tensor<3xf32>
  %18 = chlo.zeta %c22, %c23 : tensor<3xf32>, tensor<3xf32> -> tensor<3xf32>
  %c24 = stablehlo.constant dense<[1.6449, 8.9348, 0x7F800000]> : tensor<3xf32>
  stablehlo.custom_call @check.expect_almost_eq(%18, %c24) : (tensor<3xf32>, tensor<3xf32>) -> ()
  %c25 = stablehlo.constant dense<[0.0, 1.0, 2.0]> : tensor<3xf32>
  %c26 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %19 = chlo.polygamma %c25, %c26 : tensor<3xf32>, tensor<3xf32> -> tensor<3xf32>
  %c27 = stablehlo.constant dense<[-0.5772, 1.6449, -2.4041]> : tensor<3xf32>
  stablehlo.custom_call @check.expect_almost_eq(%19, %c27) : (tensor<3xf32>, tensor<3xf32>) -> ()
  %c28 = stablehlo.constant dense<[(0.6, 0.0), (0.0, 0.75)]> : tensor<2xcomplex<f32>>
  %20 = chlo._asin_acos_kernel %c28 : tensor<2xcomplex<f32>> -> tensor<2xcomplex<f32>>
  %c29 = stablehlo.constant dense<[(0.8, 0.0), (1.25, 0.6931)]> : tensor<2xcomplex<f32>>
  stablehlo.custom_call @check.expect_almost_eq(%20, %c29) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> ()
  return
}

// -----

// Other elementwise ops
func.func @main() {
  %c0 = stablehlo.constant dense<(3.0, 4.0)> : tensor<complex<f32>>
  %0 = chlo.conj %c0 : tensor<complex<f32>> -> tensor<complex<f32>>
  %c1 = stablehlo.constant dense<(3.0, -4.0)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %c2 = stablehlo.constant dense<200> : tensor<ui8>
  %1 = chlo.mulhi %c2, %c2 : tensor<ui8>, tensor<ui8> -> tensor<ui8>
  %c3 = stablehlo.constant dense<156> : tensor<ui8>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<ui8>, tensor<ui8>) -> ()
  %c4 = stablehlo.constant dense<1.0> : tensor<f16>
  %c5 = stablehlo.constant dense<2.0> : tensor<f16>
  %2 = chlo.next_after %c4, %c5 : tensor<f16>, tensor<f16> -> tensor<f16>
  %c6 = stablehlo.constant dense<0x3C01> : tensor<f16>
  stablehlo.custom_call @check.expect_eq(%2, %c6) : (tensor<f16>, tensor<f16>) -> ()
  %c7 = stablehlo.constant dense<[0x7F800000, 0xFF800000, 0x7FC00000]> : tensor<3xf32>
  %3 = chlo.is_inf %c7 : tensor<3xf32> -> tensor<3xi1>
  %c8 = stablehlo.constant dense<[true, true, false]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%3, %c8) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %4 = chlo.is_neg_inf %c7 : tensor<3xf32> -> tensor<3xi1>
  %c9 = stablehlo.constant dense<[false, true, false]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%4, %c9) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %5 = chlo.is_pos_inf %c7 : tensor<3xf32> -> tensor<3xi1>
  %c10 = stablehlo.constant dense<[true, false, false]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%5, %c10) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %c11 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %6 = "chlo.constant_like"(%c11) {value = 2.0 : f32} : (tensor<2x3xi32>) -> tensor<2x3xf32>
  %c12 = stablehlo.constant dense<2.0> : tensor<2x3xf32>
  stablehlo.custom_call @check.expect_eq(%6, %c12) : (tensor<2x3xf32>, tensor<2x3xf32>) -> ()
  %7 = "chlo.constant_like"(%c11) {value = #complex.number<:f32 3.0, 4.0>}
    : (tensor<2x3xi32>) -> tensor<2x3xcomplex<f32>>
  %c13 = stablehlo.constant dense<(3.0, 4.0)> : tensor<2x3xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%7, %c13) : (tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>) -> ()
  return
}

// -----

// Broadcasting
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<[10, 20]> : tensor<2xi32>
  %0 = chlo.broadcast_add %c0, %c1 {broadcast_dimensions = array<i64: 0>}
    : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<2x3xi32>
  %c2 = stablehlo.constant dense<[[11, 12, 13], [24, 25, 26]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  %c3 = stablehlo.constant dense<[6, -7]> : tensor<2xi8>
  %c4 = stablehlo.constant dense<2> : tensor<i8>
  %1 = chlo.broadcast_subtract %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c5 = stablehlo.constant dense<[4, -9]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%1, %c5) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %2 = chlo.broadcast_multiply %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c6 = stablehlo.constant dense<[12, -14]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%2, %c6) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %3 = chlo.broadcast_divide %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c7 = stablehlo.constant dense<[3, -3]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%3, %c7) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %4 = chlo.broadcast_remainder %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c8 = stablehlo.constant dense<[0, -1]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%4, %c8) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %5 = chlo.broadcast_power %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c9 = stablehlo.constant dense<[36, 49]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%5, %c9) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %6 = chlo.broadcast_maximum %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c10 = stablehlo.constant dense<[6, 2]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%6, %c10) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %7 = chlo.broadcast_minimum %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c11 = stablehlo.constant dense<[2, -7]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%7, %c11) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %8 = chlo.broadcast_xor %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c12 = stablehlo.constant dense<[4, -5]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%8, %c12) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %9 = chlo.broadcast_shift_left %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c13 = stablehlo.constant dense<[24, -28]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%9, %c13) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %10 = chlo.broadcast_shift_right_logical %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c14 = stablehlo.constant dense<[1, 62]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%10, %c14) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %11 = chlo.broadcast_shift_right_arithmetic %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c15 = stablehlo.constant dense<[1, -2]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%11, %c15) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %12 = chlo.broadcast_and %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c16 = stablehlo.constant dense<[2, 0]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%12, %c16) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %13 = chlo.broadcast_or %c3, %c4 : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %c17 = stablehlo.constant dense<[6, -5]> : tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%13, %c17) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %14 = chlo.broadcast_compare %c3, %c4 {comparison_direction = #chlo<comparison_direction GT>}
    : (tensor<2xi8>, tensor<i8>) -> tensor<2xi1>
  %c18 = stablehlo.constant dense<[true, false]> : tensor<2xi1>
  stablehlo.custom_call @check.expect_eq(%14, %c18) : (tensor<2xi1>, tensor<2xi1>) -> ()
  %15 = chlo.broadcast_select %c18, %c3, %c4
    : (tensor<2xi1>, tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  stablehlo.custom_call @check.expect_eq(%15, %c10) : (tensor<2xi8>, tensor<2xi8>) -> ()
  %c19 = stablehlo.constant dense<2.0> : tensor<2xf32>
  %c20 = stablehlo.constant dense<1.0> : tensor<f32>
  %16 = chlo.broadcast_atan2 %c19, %c20 : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c21 = stablehlo.constant dense<1.1071> : tensor<2xf32>
  stablehlo.custom_call @check.expect_almost_eq(%16, %c21) : (tensor<2xf32>, tensor<2xf32>) -> ()
  %17 = chlo.broadcast_zeta %c19, %c20 : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c22 = stablehlo.constant dense<1.6449> : tensor<2xf32>
  stablehlo.custom_call @check.expect_almost_eq(%17, %c22) : (tensor<2xf32>, tensor<2xf32>) -> ()
  %18 = chlo.broadcast_polygamma %c19, %c20 : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c23 = stablehlo.constant dense<-2.4041> : tensor<2xf32>
  stablehlo.custom_call @check.expect_almost_eq(%18, %c23) : (tensor<2xf32>, tensor<2xf32>) -> ()
  %19 = chlo.broadcast_next_after %c19, %c20 : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c24 = stablehlo.constant dense<0x3FFFFFFF> : tensor<2xf32>
  stablehlo.custom_call @check.expect_eq(%19, %c24) : (tensor<2xf32>, tensor<2xf32>) -> ()
  %20 = chlo.broadcast_complex %c19, %c20 : (tensor<2xf32>, tensor<f32>) -> tensor<2xcomplex<f32>>
  %c25 = stablehlo.constant dense<(2.0, 1.0)> : tensor<2xcomplex<f32>>
  stablehlo.custom_call @check.expect_eq(%20, %c25) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> ()
  return
}

// -----

// The largest elements, and products by groups
func.func @main() {
  %c0 = stablehlo.constant dense<[1.0, 5.0, -2.0, 5.0]> : tensor<4xf32>
  %0:2 = chlo.top_k(%c0, k = 3) : tensor<4xf32> -> (tensor<3xf32>, tensor<3xi32>)
  %c1 = stablehlo.constant dense<[5.0, 5.0, 1.0]> : tensor<3xf32>
  stablehlo.custom_call @check.expect_eq(%0#0, %c1) : (tensor<3xf32>, tensor<3xf32>) -> ()
  %c2 = stablehlo.constant dense<[1, 3, 0]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%0#1, %c2) : (tensor<3xi32>, tensor<3xi32>) -> ()
  %c3 = stablehlo.constant dense<[[1], [2], [3], [4]]> : tensor<4x1xi32>
  %c4 = stablehlo.constant dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
  %c5 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %1 = "chlo.ragged_dot"(%c3, %c4, %c5) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
    lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
    lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
    : (tensor<4x1xi32>, tensor<2x1x1xi32>, tensor<2xi32>) -> tensor<4x1xi32>
  %c6 = stablehlo.constant dense<[[10], [200], [300], [0]]> : tensor<4x1xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c6) : (tensor<4x1xi32>, tensor<4x1xi32>) -> ()
  %c7 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c8 = stablehlo.constant dense<1> : tensor<3x1xi32>
  %2 = "chlo.ragged_dot"(%c7, %c8, %c5) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
    lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0],
    lhs_ragged_dimensions = [1]>}
    : (tensor<2x3xi32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<2x2x1xi32>
  %c9 = stablehlo.constant dense<[[[1], [4]], [[5], [11]]]> : tensor<2x2x1xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c9) : (tensor<2x2x1xi32>, tensor<2x2x1xi32>) -> ()
  return
}

// -----

// A scan from the end
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<0> : tensor<2xi32>
  %0:2 = chlo.scan(%c0) inits (%c1) dimension=1 attributes {is_reverse = true} {
  ^bb0(%x: tensor<2xi32>, %y: tensor<2xi32>):
    %r = stablehlo.add %x, %y : tensor<2xi32>
    stablehlo.return %y, %r : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  %c2 = stablehlo.constant dense<[[5, 3, 0], [11, 6, 0]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%0#0, %c2) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  %c3 = stablehlo.constant dense<[6, 15]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%0#1, %c3) : (tensor<2xi32>, tensor<2xi32>) -> ()
  return
}

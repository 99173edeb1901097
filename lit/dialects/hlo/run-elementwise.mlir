// RUN: pith-run --split-input-file --verify-diagnostics %s

// StableHLO's elementwise ops and conversions.

// Integer arithmetic is defined for all operands.
func.func @main() {
  %c0 = stablehlo.constant dense<[7, -7, -128, 5]> : tensor<4xi8>
  %c1 = stablehlo.constant dense<[2, 2, -1, 0]> : tensor<4xi8>
  %0 = stablehlo.add %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c2 = stablehlo.constant dense<[9, -5, 127, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %1 = stablehlo.subtract %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c3 = stablehlo.constant dense<[5, -9, -127, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %2 = stablehlo.multiply %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c4 = stablehlo.constant dense<[14, -14, -128, 0]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%2, %c4) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %3 = stablehlo.divide %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c5 = stablehlo.constant dense<[3, -3, -128, -1]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%3, %c5) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %4 = stablehlo.remainder %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c6 = stablehlo.constant dense<[1, -1, 0, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%4, %c6) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %5 = stablehlo.power %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c7 = stablehlo.constant dense<[49, 49, 0, 1]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%5, %c7) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %6 = stablehlo.maximum %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c8 = stablehlo.constant dense<[7, 2, -1, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%6, %c8) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %7 = stablehlo.minimum %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c9 = stablehlo.constant dense<[2, -7, -128, 0]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%7, %c9) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %8 = stablehlo.xor %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c10 = stablehlo.constant dense<[5, -5, 127, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%8, %c10) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %9 = stablehlo.shift_left %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c11 = stablehlo.constant dense<[28, -28, 0, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%9, %c11) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %10 = stablehlo.shift_right_logical %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c12 = stablehlo.constant dense<[1, 62, 0, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%10, %c12) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %11 = stablehlo.shift_right_arithmetic %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c13 = stablehlo.constant dense<[1, -2, -1, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%11, %c13) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %12 = stablehlo.and %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c14 = stablehlo.constant dense<[2, 0, -128, 0]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%12, %c14) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %13 = stablehlo.or %c0, %c1 : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %c15 = stablehlo.constant dense<[7, -5, -1, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%13, %c15) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %14 = stablehlo.negate %c0 : (tensor<4xi8>) -> tensor<4xi8>
  %c16 = stablehlo.constant dense<[-7, 7, -128, -5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%14, %c16) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %15 = stablehlo.abs %c0 : (tensor<4xi8>) -> tensor<4xi8>
  %c17 = stablehlo.constant dense<[7, 7, -128, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%15, %c17) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %16 = stablehlo.sign %c0 : (tensor<4xi8>) -> tensor<4xi8>
  %c18 = stablehlo.constant dense<[1, -1, -1, 1]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%16, %c18) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %17 = stablehlo.popcnt %c0 : (tensor<4xi8>) -> tensor<4xi8>
  %c19 = stablehlo.constant dense<[3, 6, 1, 2]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%17, %c19) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %18 = stablehlo.count_leading_zeros %c0 : (tensor<4xi8>) -> tensor<4xi8>
  %c20 = stablehlo.constant dense<[5, 0, 0, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%18, %c20) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %19 = stablehlo.not %c0 : (tensor<4xi8>) -> tensor<4xi8>
  %c21 = stablehlo.constant dense<[-8, 6, 127, -6]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%19, %c21) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %c22 = stablehlo.constant dense<[0, -1, 1]> : tensor<3xi4>
  %c23 = stablehlo.constant dense<-3> : tensor<3xi4>
  %20 = stablehlo.power %c22, %c23 : (tensor<3xi4>, tensor<3xi4>) -> tensor<3xi4>
  stablehlo.custom_call @check.expect_eq(%20, %c22) : (tensor<3xi4>, tensor<3xi4>) -> ()
  %c24 = stablehlo.constant dense<0> : tensor<i8>
  %c25 = stablehlo.constant dense<6> : tensor<i8>
  %21 = stablehlo.clamp %c24, %c0, %c25 : (tensor<i8>, tensor<4xi8>, tensor<i8>) -> tensor<4xi8>
  %c26 = stablehlo.constant dense<[6, 0, 0, 5]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%21, %c26) : (tensor<4xi8>, tensor<4xi8>) -> ()
  return
}

// -----

// Unsigned integers and booleans
func.func @main() {
  %c0 = stablehlo.constant dense<[200, 3]> : tensor<2xui8>
  %c1 = stablehlo.constant dense<[2, 0]> : tensor<2xui8>
  %0 = stablehlo.divide %c0, %c1 : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %c2 = stablehlo.constant dense<[100, 255]> : tensor<2xui8>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<2xui8>, tensor<2xui8>) -> ()
  %1 = stablehlo.shift_right_arithmetic %c0, %c1 : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %c3 = stablehlo.constant dense<[242, 3]> : tensor<2xui8>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<2xui8>, tensor<2xui8>) -> ()
  %c6 = stablehlo.constant dense<[true, true, false]> : tensor<3xi1>
  %c7 = stablehlo.constant dense<[true, false, false]> : tensor<3xi1>
  %3 = stablehlo.add %c6, %c7 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%3, %c6) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %4 = stablehlo.maximum %c6, %c7 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%4, %c6) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %5 = stablehlo.minimum %c6, %c7 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%5, %c7) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %6 = stablehlo.compare GT, %c6, %c7 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %c8 = stablehlo.constant dense<[false, true, false]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%6, %c8) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %c9 = stablehlo.constant dense<[true, false]> : tensor<2xi1>
  %7 = stablehlo.select %c9, %c0, %c1
    : (tensor<2xi1>, tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %c4 = stablehlo.constant dense<[200, 0]> : tensor<2xui8>
  stablehlo.custom_call @check.expect_eq(%7, %c4) : (tensor<2xui8>, tensor<2xui8>) -> ()
  return
}

// -----

// Rounding and comparing floats
func.func @main() {
  %c0 = stablehlo.constant dense<[-2.5, 0.5, 1.5]> : tensor<3xbf16>
  %0 = stablehlo.ceil %c0 : (tensor<3xbf16>) -> tensor<3xbf16>
  %c1 = stablehlo.constant dense<[-2.0, 1.0, 2.0]> : tensor<3xbf16>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<3xbf16>, tensor<3xbf16>) -> ()
  %1 = stablehlo.floor %c0 : (tensor<3xbf16>) -> tensor<3xbf16>
  %c2 = stablehlo.constant dense<[-3.0, 0.0, 1.0]> : tensor<3xbf16>
  stablehlo.custom_call @check.expect_eq(%1, %c2) : (tensor<3xbf16>, tensor<3xbf16>) -> ()
  %2 = stablehlo.round_nearest_afz %c0 : (tensor<3xbf16>) -> tensor<3xbf16>
  %c3 = stablehlo.constant dense<[-3.0, 1.0, 2.0]> : tensor<3xbf16>
  stablehlo.custom_call @check.expect_eq(%2, %c3) : (tensor<3xbf16>, tensor<3xbf16>) -> ()
  %3 = stablehlo.round_nearest_even %c0 : (tensor<3xbf16>) -> tensor<3xbf16>
  %c4 = stablehlo.constant dense<[-2.0, 0.0, 2.0]> : tensor<3xbf16>
  stablehlo.custom_call @check.expect_eq(%3, %c4) : (tensor<3xbf16>, tensor<3xbf16>) -> ()
  %4 = stablehlo.sign %c0 : (tensor<3xbf16>) -> tensor<3xbf16>
  %c5 = stablehlo.constant dense<[-1.0, 1.0, 1.0]> : tensor<3xbf16>
  stablehlo.custom_call @check.expect_eq(%4, %c5) : (tensor<3xbf16>, tensor<3xbf16>) -> ()
  %c6 = stablehlo.constant dense<[-0.0, 0x7F800000, -2.0]> : tensor<3xf32>
  %c7 = stablehlo.constant dense<[0.0, 0x7FC00000, -1.0]> : tensor<3xf32>
  %5 = stablehlo.compare LT, %c6, %c7 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %c8 = stablehlo.constant dense<[false, false, true]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%5, %c8) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %6 = stablehlo.compare NE, %c6, %c7 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %c9 = stablehlo.constant dense<[false, true, true]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%6, %c9) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %7 = stablehlo.compare LT, %c6, %c7, TOTALORDER : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %c10 = stablehlo.constant dense<true> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%7, %c10) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %8 = stablehlo.maximum %c6, %c7 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  stablehlo.custom_call @check.expect_eq(%8, %c7) : (tensor<3xf32>, tensor<3xf32>) -> ()
  %9 = stablehlo.is_finite %c6 : (tensor<3xf32>) -> tensor<3xi1>
  %c11 = stablehlo.constant dense<[true, false, true]> : tensor<3xi1>
  stablehlo.custom_call @check.expect_eq(%9, %c11) : (tensor<3xi1>, tensor<3xi1>) -> ()
  %10 = stablehlo.imag %c6 : (tensor<3xf32>) -> tensor<3xf32>
  %c12 = stablehlo.constant dense<0.0> : tensor<3xf32>
  stablehlo.custom_call @check.expect_eq(%10, %c12) : (tensor<3xf32>, tensor<3xf32>) -> ()
  %c13 = stablehlo.constant dense<1.5> : tensor<f8E4M3FN>
  %c14 = stablehlo.constant dense<16.0> : tensor<f8E4M3FN>
  %11 = stablehlo.add %c13, %c14 : (tensor<f8E4M3FN>, tensor<f8E4M3FN>) -> tensor<f8E4M3FN>
  %c15 = stablehlo.constant dense<18.0> : tensor<f8E4M3FN>
  stablehlo.custom_call @check.expect_eq(%11, %c15) : (tensor<f8E4M3FN>, tensor<f8E4M3FN>) -> ()
  return
}

// -----

// Functions of analysis
func.func @main() {
  %c0 = stablehlo.constant dense<2.0> : tensor<f32>
  %0 = stablehlo.sqrt %c0 : (tensor<f32>) -> tensor<f32>
  %c1 = stablehlo.constant dense<1.4142> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%0, %c1) : (tensor<f32>, tensor<f32>) -> ()
  %1 = stablehlo.rsqrt %c0 : (tensor<f32>) -> tensor<f32>
  %c2 = stablehlo.constant dense<0.7071> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%1, %c2) : (tensor<f32>, tensor<f32>) -> ()
  %2 = stablehlo.cbrt %c0 : (tensor<f32>) -> tensor<f32>
  %c3 = stablehlo.constant dense<1.2599> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%2, %c3) : (tensor<f32>, tensor<f32>) -> ()
  %3 = stablehlo.exponential %c0 : (tensor<f32>) -> tensor<f32>
  %c4 = stablehlo.constant dense<7.3891> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%3, %c4) : (tensor<f32>, tensor<f32>) -> ()
  %4 = stablehlo.exponential_minus_one %c0 : (tensor<f32>) -> tensor<f32>
  %c5 = stablehlo.constant dense<6.3891> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%4, %c5) : (tensor<f32>, tensor<f32>) -> ()
  %5 = stablehlo.log %c0 : (tensor<f32>) -> tensor<f32>
  %c6 = stablehlo.constant dense<0.6931> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%5, %c6) : (tensor<f32>, tensor<f32>) -> ()
  %6 = stablehlo.log_plus_one %c0 : (tensor<f32>) -> tensor<f32>
  %c7 = stablehlo.constant dense<1.0986> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%6, %c7) : (tensor<f32>, tensor<f32>) -> ()
  %7 = stablehlo.logistic %c0 : (tensor<f32>) -> tensor<f32>
  %c8 = stablehlo.constant dense<0.8808> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%7, %c8) : (tensor<f32>, tensor<f32>) -> ()
  %8 = stablehlo.sine %c0 : (tensor<f32>) -> tensor<f32>
  %c9 = stablehlo.constant dense<0.9093> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%8, %c9) : (tensor<f32>, tensor<f32>) -> ()
  %9 = stablehlo.cosine %c0 : (tensor<f32>) -> tensor<f32>
  %c10 = stablehlo.constant dense<-0.4161> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%9, %c10) : (tensor<f32>, tensor<f32>) -> ()
  %10 = stablehlo.tan %c0 : (tensor<f32>) -> tensor<f32>
  %c11 = stablehlo.constant dense<-2.185> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%10, %c11) : (tensor<f32>, tensor<f32>) -> ()
  %11 = stablehlo.tanh %c0 : (tensor<f32>) -> tensor<f32>
  %c12 = stablehlo.constant dense<0.964> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%11, %c12) : (tensor<f32>, tensor<f32>) -> ()
  %c13 = stablehlo.constant dense<-2.0> : tensor<f32>
  %12 = stablehlo.atan2 %c0, %c13 : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %c14 = stablehlo.constant dense<2.3562> : tensor<f32>
  stablehlo.custom_call @check.expect_almost_eq(%12, %c14) : (tensor<f32>, tensor<f32>) -> ()
  %13 = stablehlo.power %c0, %c13 : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %c15 = stablehlo.constant dense<0.25> : tensor<f32>
  stablehlo.custom_call @check.expect_eq(%13, %c15) : (tensor<f32>, tensor<f32>) -> ()
  return
}

// -----

// Complex numbers
func.func @main() {
  %c0 = stablehlo.constant dense<3.0> : tensor<f32>
  %c1 = stablehlo.constant dense<4.0> : tensor<f32>
  %0 = stablehlo.complex %c0, %c1 : (tensor<f32>, tensor<f32>) -> tensor<complex<f32>>
  %c2 = stablehlo.constant dense<(3.0, 4.0)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %1 = stablehlo.real %c2 : (tensor<complex<f32>>) -> tensor<f32>
  stablehlo.custom_call @check.expect_eq(%1, %c0) : (tensor<f32>, tensor<f32>) -> ()
  %2 = stablehlo.imag %c2 : (tensor<complex<f32>>) -> tensor<f32>
  stablehlo.custom_call @check.expect_eq(%2, %c1) : (tensor<f32>, tensor<f32>) -> ()
  %3 = stablehlo.abs %c2 : (tensor<complex<f32>>) -> tensor<f32>
  %c3 = stablehlo.constant dense<5.0> : tensor<f32>
  stablehlo.custom_call @check.expect_eq(%3, %c3) : (tensor<f32>, tensor<f32>) -> ()
  %4 = stablehlo.sign %c2 : (tensor<complex<f32>>) -> tensor<complex<f32>>
  %c4 = stablehlo.constant dense<(0.6, 0.8)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%4, %c4) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %5 = stablehlo.sqrt %c2 : (tensor<complex<f32>>) -> tensor<complex<f32>>
  %c5 = stablehlo.constant dense<(2.0, 1.0)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%5, %c5) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %6 = stablehlo.divide %c2, %c5
    : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%6, %c5) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %c6 = stablehlo.constant dense<(3.0, 5.0)> : tensor<complex<f32>>
  %7 = stablehlo.maximum %c2, %c6
    : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%7, %c6) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %c7 = stablehlo.constant dense<(2.0, 9.0)> : tensor<complex<f32>>
  %8 = stablehlo.compare LE, %c2, %c7 : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<i1>
  %c8 = stablehlo.constant dense<false> : tensor<i1>
  stablehlo.custom_call @check.expect_eq(%8, %c8) : (tensor<i1>, tensor<i1>) -> ()
  %c9 = stablehlo.constant dense<(2.0, 11.0)> : tensor<complex<f32>>
  %9 = stablehlo.cbrt %c9 : (tensor<complex<f32>>) -> tensor<complex<f32>>
  stablehlo.custom_call @check.expect_almost_eq(%9, %c5) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %c10 = stablehlo.constant dense<(1.0e-30, 1.0e-30)> : tensor<complex<f32>>
  %10 = stablehlo.exponential_minus_one %c10 : (tensor<complex<f32>>) -> tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%10, %c10) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %11 = stablehlo.log_plus_one %c10 : (tensor<complex<f32>>) -> tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%11, %c10) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %c11 = stablehlo.constant dense<(1.0, 0.0)> : tensor<complex<f32>>
  %12 = stablehlo.atan2 %c11, %c11
    : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  %c12 = stablehlo.constant dense<(0.7854, 0.0)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_almost_eq(%12, %c12) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  return
}

// -----

// Conversions
func.func @main() {
  %c0 = stablehlo.constant dense<[-1.9, 300.0, 0xFF800000, 0x7FC00000]> : tensor<4xf32>
  %0 = stablehlo.convert %c0 : (tensor<4xf32>) -> tensor<4xi8>
  %c1 = stablehlo.constant dense<[-1, 127, -128, 0]> : tensor<4xi8>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<4xi8>, tensor<4xi8>) -> ()
  %1 = stablehlo.convert %c0 : (tensor<4xf32>) -> tensor<4xui64>
  %c2 = stablehlo.constant dense<[0, 300, 0, 0]> : tensor<4xui64>
  stablehlo.custom_call @check.expect_eq(%1, %c2) : (tensor<4xui64>, tensor<4xui64>) -> ()
  %c3 = stablehlo.constant dense<[0, 2]> : tensor<2xi8>
  %2 = stablehlo.convert %c3 : (tensor<2xi8>) -> tensor<2xi1>
  %c4 = stablehlo.constant dense<[false, true]> : tensor<2xi1>
  stablehlo.custom_call @check.expect_eq(%2, %c4) : (tensor<2xi1>, tensor<2xi1>) -> ()
  %c5 = stablehlo.constant dense<true> : tensor<i1>
  %3 = stablehlo.convert %c5 : (tensor<i1>) -> tensor<complex<f32>>
  %c6 = stablehlo.constant dense<(1.0, 0.0)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_eq(%3, %c6) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  %c7 = stablehlo.constant dense<(3.0, 4.0)> : tensor<complex<f32>>
  %4 = stablehlo.convert %c7 : (tensor<complex<f32>>) -> tensor<i32>
  %c8 = stablehlo.constant dense<3> : tensor<i32>
  stablehlo.custom_call @check.expect_eq(%4, %c8) : (tensor<i32>, tensor<i32>) -> ()
  %c9 = stablehlo.constant dense<1.0> : tensor<f32>
  %5 = stablehlo.bitcast_convert %c9 : (tensor<f32>) -> tensor<4xui8>
  %c10 = stablehlo.constant dense<[0, 0, 128, 63]> : tensor<4xui8>
  stablehlo.custom_call @check.expect_eq(%5, %c10) : (tensor<4xui8>, tensor<4xui8>) -> ()
  %6 = stablehlo.bitcast_convert %c10 : (tensor<4xui8>) -> tensor<f32>
  stablehlo.custom_call @check.expect_eq(%6, %c9) : (tensor<f32>, tensor<f32>) -> ()
  %c12 = stablehlo.constant dense<[true, false, true, false]> : tensor<4xi1>
  %8 = stablehlo.bitcast_convert %c12 : (tensor<4xi1>) -> tensor<i4>
  %c13 = stablehlo.constant dense<5> : tensor<i4>
  stablehlo.custom_call @check.expect_eq(%8, %c13) : (tensor<i4>, tensor<i4>) -> ()
  %c14 = stablehlo.constant dense<[1.25, 1.75, 15.0, 0.2]> : tensor<4xf32>
  %9 = stablehlo.reduce_precision %c14, format = e3m1 : (tensor<4xf32>) -> tensor<4xf32>
  %c15 = stablehlo.constant dense<[1.0, 2.0, 0x7F800000, 0.0]> : tensor<4xf32>
  stablehlo.custom_call @check.expect_eq(%9, %c15) : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @integers(
// CHECK-NEXT: %c12_i8 = arith.constant 12 : i8
// CHECK-NEXT: %c6_i8 = arith.constant 6 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: %c64_i8 = arith.constant 64 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %c12_i8, %c6_i8, %c2_i8, %c5_i8, %c64_i8, %c0_i8 :
func.func @integers() -> (i8, i8, i8, i8, i8, i8) {
  %a = arith.constant -12 : i8
  %n = arith.constant 3 : i8
  %0 = math.absi %a : i8
  %1 = math.ctlz %n : i8
  %2 = math.cttz %a : i8
  %3 = math.ctpop %a : i8
  %4 = math.ipowi %a, %n : i8
  %5 = math.ipowi %n, %a : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @rounding(
// CHECK-NEXT: %cst = arith.constant dense<[-2.000000e+00, 1.000000e+00, 4.000000e+00]> : vector<3xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00]> : vector<3xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[-3.000000e+00, 1.000000e+00, 4.000000e+00]> : vector<3xf32>
// CHECK-NEXT: %cst_2 = arith.constant dense<[-2.000000e+00, 0.000000e+00, 4.000000e+00]> : vector<3xf32>
// CHECK-NEXT: %cst_3 = arith.constant dense<[-2.000000e+00, 0.000000e+00, 3.000000e+00]> : vector<3xf32>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3 :
func.func @rounding() -> (vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>) {
  %a = arith.constant dense<[-2.5, 0.5, 3.75]> : vector<3xf32>
  %0 = math.ceil %a : vector<3xf32>
  %1 = math.floor %a : vector<3xf32>
  %2 = math.round %a : vector<3xf32>
  %3 = math.roundeven %a : vector<3xf32>
  %4 = math.trunc %a : vector<3xf32>
  return %0, %1, %2, %3, %4 : vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>
}

// CHECK-LABEL: @functions(
// CHECK-NEXT: %cst = arith.constant 4.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 3.906250e-03 : f32
// CHECK-NEXT: %cst_1 = arith.constant -1.600000e+01 : f32
// CHECK-NEXT: %cst_2 = arith.constant 8.000000e+00 : f64
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %true, %false :
func.func @functions() -> (f32, f32, f32, f64, i1, i1) {
  %a = arith.constant 16.0 : f32
  %n = arith.constant -2.0 : f32
  %wide = arith.constant 3.0 : f64
  %0 = math.sqrt %a : f32
  %1 = math.powf %a, %n : f32
  %2 = math.copysign %a, %n : f32
  %3 = math.exp2 %wide : f64
  %4 = math.isnormal %a : f32
  %5 = math.isnan %a : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f64, i1, i1
}

// CHECK-LABEL: @negative_and_narrow_stay(
// CHECK-NEXT: %cst = arith.constant dense<[1.000000e+00, -2.000000e+00]> : vector<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant 1.000000e+00 : f16
// CHECK-NEXT: %0 = math.log %cst : vector<2xf32>
// CHECK-NEXT: %1 = math.log1p %cst : vector<2xf32>
// CHECK-NEXT: %2 = math.sin %cst_0 : f16
// CHECK-NEXT: return %0, %1, %2 :
func.func @negative_and_narrow_stay() -> (vector<2xf32>, vector<2xf32>, f16) {
  %n = arith.constant dense<[1.0, -2.0]> : vector<2xf32>
  %narrow = arith.constant 1.0 : f16
  %0 = math.log %n : vector<2xf32>
  %1 = math.log1p %n : vector<2xf32>
  %2 = math.sin %narrow : f16
  return %0, %1, %2 : vector<2xf32>, vector<2xf32>, f16
}

// CHECK-LABEL: @angle_of_zero(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst :
func.func @angle_of_zero() -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = math.atan2 %zero, %zero : f32
  return %0 : f32
}

// CHECK-LABEL: @floor_with_few_exponents(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f8E3M4
// CHECK-NEXT: return %cst :
func.func @floor_with_few_exponents() -> f8E3M4 {
  %a = arith.constant 2.5 : f8E3M4
  %0 = math.floor %a : f8E3M4
  return %0 : f8E3M4
}

// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @identities(
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<2xi32>
// CHECK-NEXT: %0 = arith.subi %arg3, %arg3 : tensor<?xi32>
// CHECK-NEXT: return %arg0, %cst, %0 :
func.func @identities(%i: i32, %v: vector<2xi32>, %k: i32, %dyn: tensor<?xi32>) -> (i32, vector<2xi32>, tensor<?xi32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0 = arith.addi %zero, %i : i32
  %1 = arith.divsi %0, %one : i32
  %2 = arith.maxui %1, %zero : i32
  %3 = arith.subi %2, %k : i32
  %4 = arith.addi %k, %3 : i32
  %5 = arith.xori %v, %v : vector<2xi32>
  %6 = arith.subi %dyn, %dyn : tensor<?xi32>
  return %4, %5, %6 : i32, vector<2xi32>, tensor<?xi32>
}

// CHECK-LABEL: @wide_integers(
// CHECK-NEXT: %c-9506172753950617275395061727539506172753950565_i200 = arith.constant -9506172753950617275395061727539506172753950565 : i200
// CHECK-NEXT: %c-1603334922238255570145903479092512425831330_i200 = arith.constant -1603334922238255570145903479092512425831330 : i200
// CHECK-NEXT: %c-12_i200 = arith.constant -12 : i200
// CHECK-NEXT: %c10633823966279326166261957609746794978_i200 = arith.constant 10633823966279326166261957609746794978 : i200
// CHECK-NEXT: %cst = arith.constant -1.2345678901234567E+44 : f64
// CHECK-NEXT: return %c-9506172753950617275395061727539506172753950565_i200, %c-1603334922238255570145903479092512425831330_i200, %c-12_i200, %c10633823966279326166261957609746794978_i200, %cst :
func.func @wide_integers() -> (i200, i200, i200, i200, f64) {
  %a = arith.constant -123456789012345678901234567890123456789012345 : i200
  %n = arith.constant 77 : i200
  %0 = arith.muli %a, %n : i200
  %1 = arith.floordivsi %a, %n : i200
  %2 = arith.remsi %a, %n : i200
  %3 = arith.shrui %a, %n : i200
  %4 = arith.sitofp %a : i200 to f64
  return %0, %1, %2, %3, %4 : i200, i200, i200, i200, f64
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: %cst = arith.constant dense<[1, -3, 50]> : tensor<3xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 2, 2]> : tensor<3xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[1, 249, 100]> : tensor<3xi16>
// CHECK-NEXT: %cst_2 = arith.constant dense<[1, 49, 16]> : tensor<3xi8>
// CHECK-NEXT: %cst_3 = arith.constant dense<[0, 0, 39]> : tensor<3xi8>
// CHECK-NEXT: %cst_4 = arith.constant dense<[false, true, false]> : tensor<3xi1>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4 :
func.func @elements() -> (tensor<3xi8>, tensor<3xi8>, tensor<3xi16>, tensor<3xi8>, tensor<3xi8>, tensor<3xi1>) {
  %a = arith.constant dense<[1, -7, 100]> : tensor<3xi8>
  %n = arith.constant dense<2> : tensor<3xi8>
  %0 = arith.ceildivsi %a, %n : tensor<3xi8>
  %1 = arith.cmpi ult, %a, %n : tensor<3xi8>
  %2 = arith.select %1, %a, %n : tensor<3xi1>, tensor<3xi8>
  %3 = arith.extui %a : tensor<3xi8> to tensor<3xi16>
  %4, %5 = arith.mulsi_extended %a, %a : tensor<3xi8>
  %6, %7 = arith.addui_extended %a, %a : tensor<3xi8>, tensor<3xi1>
  return %0, %2, %3, %4, %5, %7 : tensor<3xi8>, tensor<3xi8>, tensor<3xi16>, tensor<3xi8>, tensor<3xi8>, tensor<3xi1>
}

// CHECK-LABEL: @undefined_stays(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %cst = arith.constant 3.000000e+02 : f32
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.remui %c-128_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %3 = arith.fptoui %cst : f32 to i8
// CHECK-NEXT: return %0, %1, %2, %3 :
func.func @undefined_stays() -> (i8, i8, i8, i8) {
  %lowest = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %large = arith.constant 300.0 : f32
  %0 = arith.divsi %lowest, %minus_one : i8
  %1 = arith.remui %lowest, %zero : i8
  %2 = arith.shli %lowest, %minus_one : i8
  %3 = arith.fptoui %large : f32 to i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// One undefined element is enough.
// CHECK-LABEL: @undefined_element_stays(
// CHECK-NEXT: %cst = arith.constant dense<[0, 2]> : vector<2xi8>
// CHECK-NEXT: %0 = arith.floordivsi %cst, %cst : vector<2xi8>
// CHECK-NEXT: return %0 :
func.func @undefined_element_stays() -> vector<2xi8> {
  %a = arith.constant dense<[0, 2]> : vector<2xi8>
  %0 = arith.floordivsi %a, %a : vector<2xi8>
  return %0 : vector<2xi8>
}

// CHECK-LABEL: @poison(
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: return %0, %arg2 :
func.func @poison(%i: i32, %b: i1, %k: i32) -> (f32, i32) {
  %p = ub.poison : i32
  %0 = arith.muli %p, %i : i32
  %1 = arith.sitofp %0 : i32 to f32
  %2 = arith.select %b, %0, %k : i32
  return %1, %2 : f32, i32
}

// CHECK-LABEL: @floats(
// CHECK-NEXT: %c-15872_i16 = arith.constant -15872 : i16
// CHECK-NEXT: %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT: %cst = arith.constant 9.997550e-02 : f16
// CHECK-NEXT: %cst_0 = arith.constant -2.900390e+00 : f16
// CHECK-NEXT: %cst_1 = arith.constant -3.332520e-02 : f16
// CHECK-NEXT: %cst_2 = arith.constant -7.324210e-04 : f16
// CHECK-NEXT: %cst_3 = arith.constant 0.00999511778354644775390625 : f128
// CHECK-NEXT: %0 = arith.truncf %cst : f16 to f8E5M2
// CHECK-NEXT: return %cst_0, %cst_1, %cst_2, %cst_3, %0, %c-3_i8, %c-15872_i16 :
func.func @floats() -> (f16, f16, f16, f128, f8E5M2, i8, i16) {
  %a = arith.constant 0.1 : f16
  %n = arith.constant -3.0 : f16
  %0 = arith.addf %a, %n : f16
  %1 = arith.divf %a, %n : f16
  %2 = arith.remf %n, %a : f16
  %3 = arith.extf %a : f16 to f128
  %4 = arith.mulf %3, %3 : f128
  %5 = arith.truncf %a : f16 to f8E5M2
  %6 = arith.fptosi %n : f16 to i8
  %7 = arith.bitcast %n : f16 to i16
  return %0, %1, %2, %4, %5, %6, %7 : f16, f16, f16, f128, f8E5M2, i8, i16
}

// CHECK-LABEL: @signed_zeros_and_nans(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst_1 : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %cst_1 fastmath<nnan> : f32
// CHECK-NEXT: return %0, %arg0, %1, %cst_1, %cst_0, %cst, %arg0, %arg0, %true :
func.func @signed_zeros_and_nans(%f: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, i1) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %infinity = arith.constant 0x7F800000 : f32
  %0 = arith.addf %f, %zero : f32
  %1 = arith.addf %f, %minus_zero : f32
  %2 = arith.mulf %f, %zero fastmath<nnan> : f32
  %3 = arith.mulf %f, %zero fastmath<nnan, nsz> : f32
  %4 = arith.minimumf %zero, %minus_zero : f32
  %5 = arith.maximumf %zero, %nan : f32
  %6 = arith.maxnumf %f, %nan : f32
  %7 = arith.minimumf %f, %infinity : f32
  %8 = arith.cmpf une, %f, %nan : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : f32, f32, f32, f32, f32, f32, f32, f32, i1
}

// CHECK-LABEL: @float_casts(
// CHECK-NEXT: %0 = arith.truncf %arg1 : f32 to f16
// CHECK-NEXT: %1 = arith.truncf %arg1 fastmath<contract> : f32 to bf16
// CHECK-NEXT: %2 = arith.extf %1 : bf16 to f32
// CHECK-NEXT: %3 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %4 = arith.bitcast %arg2 : f16 to bf16
// CHECK-NEXT: return %arg2, %0, %arg1, %2, %3, %4 :
func.func @float_casts(%i: i32, %f: f32, %h: f16) -> (f16, f16, f32, f32, f32, bf16) {
  %0 = arith.extf %h : f16 to f64
  %1 = arith.truncf %0 : f64 to f16
  %2 = arith.extf %f : f32 to f64
  %3 = arith.truncf %2 : f64 to f16
  %4 = arith.truncf %f fastmath<contract> : f32 to bf16
  %5 = arith.extf %4 fastmath<contract> : bf16 to f32
  %6 = arith.extf %4 : bf16 to f32
  %7 = arith.sitofp %i : i32 to f64
  %8 = arith.truncf %7 : f64 to f32
  %9 = arith.bitcast %h : f16 to i16
  %10 = arith.bitcast %9 : i16 to bf16
  return %1, %3, %5, %6, %8, %10 : f16, f16, f32, f32, f32, bf16
}

// 2^62 + 2^38 + 1 rounds down by way of f64, and up directly.
// CHECK-LABEL: @rounding_twice_stays(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i64 to f64
// CHECK-NEXT: %1 = arith.truncf %0 : f64 to f32
// CHECK-NEXT: return %1 :
func.func @rounding_twice_stays(%j: i64) -> f32 {
  %0 = arith.sitofp %j : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}

// CHECK-LABEL: @no_infinity_to_narrow_to(
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.truncf %cst : f32 to f4E2M1FN
// CHECK-NEXT: return %0 :
func.func @no_infinity_to_narrow_to() -> f4E2M1FN {
  %infinity = arith.constant 0x7F800000 : f32
  %0 = arith.truncf %infinity : f32 to f4E2M1FN
  return %0 : f4E2M1FN
}

// CHECK-LABEL: @compare_converted(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c-4_i8 : i8
// CHECK-NEXT: return %0, %false, %true :
func.func @compare_converted(%s: i8) -> (i1, i1, i1) {
  %0 = arith.sitofp %s : i8 to f32
  %a = arith.constant -4.5 : f32
  %far = arith.constant 200.0 : f32
  %1 = arith.cmpf ole, %0, %a : f32
  %2 = arith.cmpf oeq, %0, %a : f32
  %3 = arith.cmpf ult, %0, %far : f32
  return %1, %2, %3 : i1, i1, i1
}

// CHECK-LABEL: @index_cast_back(
// CHECK-NEXT: return %arg0 :
func.func @index_cast_back(%i: i32) -> i32 {
  %0 = arith.index_cast %i : i32 to index
  %1 = arith.index_cast %0 : index to i32
  return %1 : i32
}

// The first cast loses bits.
// CHECK-LABEL: @lossy_index_cast_stays(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i8
// CHECK-NEXT: %1 = arith.index_cast %0 : i8 to index
// CHECK-NEXT: return %1 :
func.func @lossy_index_cast_stays(%x: index) -> index {
  %0 = arith.index_cast %x : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}

// CHECK-LABEL: @flags_that_hold(
// CHECK-NEXT: %c34_i8 = arith.constant 34 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c34_i8 overflow<nsw, nuw> : i8
// CHECK-NEXT: return %0 :
func.func @flags_that_hold(%s: i8) -> i8 {
  %a = arith.constant 17 : i8
  %0 = arith.addi %s, %a overflow<nsw, nuw> : i8
  %1 = arith.addi %0, %a overflow<nsw, nuw> : i8
  return %1 : i8
}

// For -100 neither addition overflows, but -100 + -56 does.
// CHECK-LABEL: @signed_flag_goes(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-56_i8 : i8
// CHECK-NEXT: return %0 :
func.func @signed_flag_goes(%s: i8) -> i8 {
  %a = arith.constant 100 : i8
  %0 = arith.addi %s, %a overflow<nsw> : i8
  %1 = arith.addi %0, %a overflow<nsw> : i8
  return %1 : i8
}

// For 50 nothing wraps, but 50 + 231 does.
// CHECK-LABEL: @unsigned_flag_goes(
// CHECK-NEXT: %c-25_i8 = arith.constant -25 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-25_i8 overflow<nsw> : i8
// CHECK-NEXT: return %0 :
func.func @unsigned_flag_goes(%s: i8) -> i8 {
  %a = arith.constant 17 : i8
  %n = arith.constant 42 : i8
  %0 = arith.addi %s, %a overflow<nsw, nuw> : i8
  %1 = arith.subi %0, %n overflow<nsw, nuw> : i8
  return %1 : i8
}

// The first truncation may drop set bits.
// CHECK-LABEL: @truncation_flag_goes(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i32 to i8
// CHECK-NEXT: return %0 :
func.func @truncation_flag_goes(%i: i32) -> i8 {
  %0 = arith.trunci %i : i32 to i16
  %1 = arith.trunci %0 overflow<nuw> : i16 to i8
  return %1 : i8
}

// After the logical shift a negative value no longer fits.
// CHECK-LABEL: @shift_flag_goes(
// CHECK-NEXT: %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT: %0 = arith.shrui %arg0, %c24_i32 : i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT: return %1 :
func.func @shift_flag_goes(%i: i32) -> i8 {
  %n = arith.constant 24 : i32
  %0 = arith.shrsi %i, %n : i32
  %1 = arith.trunci %0 overflow<nsw> : i32 to i8
  return %1 : i8
}

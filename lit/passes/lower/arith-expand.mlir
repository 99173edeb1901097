// RUN: pith-opt %s --arith-expand --check-passes | FileCheck %s

// CHECK-LABEL: @ceil_unsigned(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %c0_i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %c1_i8
// CHECK-NEXT: %2 = arith.divui %1, %arg1
// CHECK-NEXT: %3 = arith.addi %2, %c1_i8
// CHECK-NEXT: %4 = arith.select %0, %c0_i8, %3
// CHECK-NEXT: return %4
func.func @ceil_unsigned(%a: i8, %b: i8) -> i8 {
  %0 = arith.ceildivui %a, %b : i8
  return %0 : i8
}

// CHECK-LABEL: @ceil_signed(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %0 = arith.divsi %arg0, %arg1
// CHECK-NEXT: %1 = arith.muli %0, %arg1
// CHECK-NEXT: %2 = arith.cmpi ne, %arg0, %1
// CHECK-NEXT: %3 = arith.cmpi slt, %arg0, %c0_i8
// CHECK-NEXT: %4 = arith.cmpi slt, %arg1, %c0_i8
// CHECK-NEXT: %5 = arith.cmpi eq, %3, %4
// CHECK-NEXT: %6 = arith.andi %2, %5
// CHECK-NEXT: %7 = arith.addi %0, %c1_i8
// CHECK-NEXT: %8 = arith.select %6, %7, %0
// CHECK-NEXT: return %8
func.func @ceil_signed(%a: i8, %b: i8) -> i8 {
  %0 = arith.ceildivsi %a, %b : i8
  return %0 : i8
}

// CHECK-LABEL: @floor_signed(
// CHECK-NEXT: %0 = arith.divsi %arg0, %arg1
// CHECK-NEXT: %1 = arith.muli %0, %arg1
// CHECK-NEXT: %2 = arith.cmpi ne, %arg0, %1
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT: %3 = arith.cmpi slt, %arg0, %cst
// CHECK-NEXT: %4 = arith.cmpi slt, %arg1, %cst
// CHECK-NEXT: %5 = arith.cmpi ne, %3, %4
// CHECK-NEXT: %6 = arith.andi %2, %5
// CHECK-NEXT: %cst_0 = arith.constant dense<-1> : vector<2xi8>
// CHECK-NEXT: %7 = arith.addi %0, %cst_0
// CHECK-NEXT: %8 = arith.select %6, %7, %0
// CHECK-NEXT: return %8
func.func @floor_signed(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %0 = arith.floordivsi %a, %b : vector<2xi8>
  return %0 : vector<2xi8>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = arith.cmpi sgt, %arg0, %arg1
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1
// CHECK-NEXT: %2 = arith.cmpi ult, %arg0, %arg1
// CHECK-NEXT: %3 = arith.select %2, %arg0, %arg1
// CHECK-NEXT: return %1, %3
func.func @integers(%a: i8, %b: i8) -> (i8, i8) {
  %0 = arith.maxsi %a, %b : i8
  %1 = arith.minui %a, %b : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @ignoring_nan(
// CHECK-NEXT: %0 = arith.cmpf ult, %arg0, %arg1
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1
// CHECK-NEXT: %2 = arith.cmpf uno, %arg0, %arg0
// CHECK-NEXT: %3 = arith.select %2, %arg1, %1
// CHECK-NEXT: return %3
func.func @ignoring_nan(%a: f32, %b: f32) -> f32 {
  %0 = arith.minnumf %a, %b : f32
  return %0 : f32
}

// The greater of 0.0 and -0.0 is 0.0, in either order.
// CHECK-LABEL: @signed_zeros(
// CHECK-NEXT: %0 = arith.cmpf ugt, %arg0, %arg1
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1
// CHECK-NEXT: %2 = arith.cmpf uno, %arg1, %arg1
// CHECK-NEXT: %3 = arith.select %2, %arg1, %1
// CHECK-NEXT: %4 = arith.cmpf oeq, %arg0, %arg1
// CHECK-NEXT: %5 = arith.bitcast %arg0 : f32 to i32
// CHECK-NEXT: %6 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %7 = arith.andi %5, %6
// CHECK-NEXT: %8 = arith.bitcast %7 : i32 to f32
// CHECK-NEXT: %9 = arith.select %4, %8, %3
// CHECK-NEXT: return %9
func.func @signed_zeros(%a: f32, %b: f32) -> f32 {
  %0 = arith.maximumf %a, %b : f32
  return %0 : f32
}

// CHECK-LABEL: @any_zero(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.cmpf ugt, %arg0, %cst
// CHECK-NEXT: %1 = arith.select %0, %arg0, %cst
// CHECK-NEXT: %2 = arith.cmpf uno, %cst, %cst
// CHECK-NEXT: %3 = arith.select %2, %cst, %1
// CHECK-NEXT: %4 = arith.cmpf ult, %arg0, %arg1
// CHECK-NEXT: %5 = arith.select %4, %arg0, %arg1
// CHECK-NEXT: %6 = arith.cmpf uno, %arg1, %arg1
// CHECK-NEXT: %7 = arith.select %6, %arg1, %5
// CHECK-NEXT: return %3, %7
func.func @any_zero(%a: f32, %b: f32) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %0 = arith.maximumf %a, %zero : f32
  %1 = arith.minimumf %a, %b fastmath<nsz> : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @scaled(
// CHECK-NEXT: %0 = arith.extf %arg2 : f8E8M0FNU to f32
// CHECK-NEXT: %1 = arith.extf %arg0 : f4E2M1FN to f32
// CHECK-NEXT: %2 = arith.mulf %1, %0
// CHECK-NEXT: %3 = arith.extf %arg2 : f8E8M0FNU to f32
// CHECK-NEXT: %4 = arith.divf %arg1, %3
// CHECK-NEXT: %5 = arith.truncf %4 : f32 to f4E2M1FN
// CHECK-NEXT: return %2, %5
func.func @scaled(%x: f4E2M1FN, %y: f32, %scale: f8E8M0FNU) -> (f32, f4E2M1FN) {
  %0 = arith.scaling_extf %x, %scale : f4E2M1FN, f8E8M0FNU to f32
  %1 = arith.scaling_truncf %y, %scale : f32, f8E8M0FNU to f4E2M1FN
  return %0, %1 : f32, f4E2M1FN
}

// CHECK-LABEL: @casts_stay(
// CHECK-NEXT: %0 = arith.extf %arg0 : bf16 to f32
// CHECK-NEXT: return %0
func.func @casts_stay(%x: bf16) -> f32 {
  %0 = arith.extf %x : bf16 to f32
  return %0 : f32
}

// CHECK-LABEL: @implied_body(
// CHECK-NEXT: linalg.max ins
func.func @implied_body(%a: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.max ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// RUN: pith-opt %s --stablehlo-aggressive-folder=fold-op-element-limit=4 | FileCheck %s

// CHECK-LABEL: @elementwise(
// CHECK-NEXT: %c = stablehlo.constant dense<[9, -1]> : tensor<2xi32>
// CHECK-NEXT: %cst = stablehlo.constant dense<[5.000000e-01, 1.500000e+00]> : tensor<2xf32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<[false, true]> : tensor<2xi1>
// CHECK-NEXT: %c_1 = stablehlo.constant dense<[2, -3]> : tensor<2xi32>
// CHECK-NEXT: %c_2 = stablehlo.constant dense<[49, 9]> : tensor<2xi32>
// CHECK-NEXT: %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: return %c, %cst, %c_0, %c_1, %c_2, %cst_3
func.func @elementwise()
    -> (tensor<2xi32>, tensor<2xf32>, tensor<2xi1>, tensor<2xi32>, tensor<2xi32>, tensor<f32>) {
  %a = stablehlo.constant dense<[7, -3]> : tensor<2xi32>
  %b = stablehlo.constant dense<2> : tensor<2xi32>
  %x = stablehlo.constant dense<[0.5, -1.5]> : tensor<2xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.add %a, %b : tensor<2xi32>
  %1 = stablehlo.abs %x : tensor<2xf32>
  %2 = stablehlo.compare LT, %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %3 = stablehlo.select %2, %a, %b : tensor<2xi1>, tensor<2xi32>
  %4 = stablehlo.power %a, %b : tensor<2xi32>
  %5 = chlo.erf %zero : tensor<f32> -> tensor<f32>
  return %0, %1, %2, %3, %4, %5
      : tensor<2xi32>, tensor<2xf32>, tensor<2xi1>, tensor<2xi32>, tensor<2xi32>, tensor<f32>
}

// The limit holds for all but splats.
// CHECK-LABEL: @limit(
// CHECK-NEXT: %cst = stablehlo.constant dense<5.000000e-01> : tensor<100000x100000xf32>
// CHECK-NEXT: %c = stablehlo.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// CHECK-NEXT: %0 = stablehlo.negate %c
// CHECK-NEXT: return %0, %cst
func.func @limit() -> (tensor<5xi32>, tensor<100000x100000xf32>) {
  %a = stablehlo.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
  %0 = stablehlo.negate %a : tensor<5xi32>
  %two = stablehlo.constant dense<2.0> : tensor<f32>
  %1 = stablehlo.broadcast_in_dim %two, dims = [] : (tensor<f32>) -> tensor<100000x100000xf32>
  %2 = stablehlo.multiply %1, %1 : tensor<100000x100000xf32>
  %3 = stablehlo.sqrt %2 : tensor<100000x100000xf32>
  %4 = stablehlo.divide %3, %2 : tensor<100000x100000xf32>
  return %0, %4 : tensor<5xi32>, tensor<100000x100000xf32>
}

// A NaN wins on either side, and is equal to nothing. -0.0 is below 0.0.
// CHECK-LABEL: @nan(
// CHECK-NEXT: %cst = stablehlo.constant dense<[0x7FC00000, -0.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = stablehlo.constant dense<[0x7FC00000, 0.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %c = stablehlo.constant dense<[false, true]> : tensor<2xi1>
// CHECK-NEXT: return %cst, %cst_0, %c
func.func @nan() -> (tensor<2xf32>, tensor<2xf32>, tensor<2xi1>) {
  %a = stablehlo.constant dense<[0x7FC00000, 0.0]> : tensor<2xf32>
  %b = stablehlo.constant dense<[6.5, -0.0]> : tensor<2xf32>
  %0 = stablehlo.minimum %a, %b : tensor<2xf32>
  %1 = stablehlo.maximum %b, %a : tensor<2xf32>
  %2 = stablehlo.compare EQ, %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2xi1>
}

// CHECK-LABEL: @left_to_the_target(
// CHECK-NEXT: %c = stablehlo.constant dense<[6, -7]> : tensor<2xi32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
// CHECK-NEXT: %cst = stablehlo.constant dense<-3.000000e+02> : tensor<f32>
// CHECK-NEXT: %0 = stablehlo.divide %c, %c_0
// CHECK-NEXT: %1 = stablehlo.remainder %c, %c_0
// CHECK-NEXT: %2 = stablehlo.convert %cst
// CHECK-NEXT: %3 = stablehlo.log %cst
// CHECK-NEXT: %4 = stablehlo.power %c_0, %c
// CHECK-NEXT: return %0, %1, %2, %3, %4
func.func @left_to_the_target()
    -> (tensor<2xi32>, tensor<2xi32>, tensor<i8>, tensor<f32>, tensor<2xi32>) {
  %a = stablehlo.constant dense<[6, -7]> : tensor<2xi32>
  %b = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
  %x = stablehlo.constant dense<-300.0> : tensor<f32>
  %0 = stablehlo.divide %a, %b : tensor<2xi32>
  %1 = stablehlo.remainder %a, %b : tensor<2xi32>
  %2 = stablehlo.convert %x : (tensor<f32>) -> tensor<i8>
  %3 = stablehlo.log %x : tensor<f32>
  %4 = stablehlo.power %b, %a : tensor<2xi32>
  return %0, %1, %2, %3, %4 : tensor<2xi32>, tensor<2xi32>, tensor<i8>, tensor<f32>, tensor<2xi32>
}

// CHECK-LABEL: @unsigned(
// CHECK-NEXT: %c = stablehlo.constant dense<66> : tensor<ui8>
// CHECK-NEXT: %cst = stablehlo.constant dense<2.000000e+02> : tensor<f32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<-300> : tensor<i16>
// CHECK-NEXT: return %c, %cst, %c_0
func.func @unsigned() -> (tensor<ui8>, tensor<f32>, tensor<i16>) {
  %a = stablehlo.constant dense<200> : tensor<ui8>
  %b = stablehlo.constant dense<3> : tensor<ui8>
  %x = stablehlo.constant dense<-300.7> : tensor<f32>
  %0 = stablehlo.divide %a, %b : tensor<ui8>
  %1 = stablehlo.convert %a : (tensor<ui8>) -> tensor<f32>
  %2 = stablehlo.convert %x : (tensor<f32>) -> tensor<i16>
  return %0, %1, %2 : tensor<ui8>, tensor<f32>, tensor<i16>
}

// CHECK-LABEL: @move(
// CHECK-NEXT: %c = stablehlo.constant dense<{{\[\[}}1, 3], [2, 4]]> : tensor<2x2xi32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<[2, 4]> : tensor<2xi32>
// CHECK-NEXT: %c_1 = stablehlo.constant dense<[4, 3, 2, 1]> : tensor<4xi32>
// CHECK-NEXT: %c_2 = stablehlo.constant dense<[2, 9, 4]> : tensor<3xi32>
// CHECK-NEXT: %c_3 = stablehlo.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %0 = stablehlo.iota dim = 0 : tensor<3xi32>
// CHECK-NEXT: return %c, %c_0, %c_1, %c_2, %c_3, %0
func.func @move() -> (tensor<2x2xi32>, tensor<2xi32>, tensor<4xi32>, tensor<3xi32>, tensor<1xi32>,
    tensor<3xi32>) {
  %a = stablehlo.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %nine = stablehlo.constant dense<9> : tensor<i32>
  %0 = stablehlo.reshape %a : (tensor<4xi32>) -> tensor<2x2xi32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %2 = stablehlo.slice %a [1:4:2] : (tensor<4xi32>) -> tensor<2xi32>
  %3 = stablehlo.reverse %a, dims = [0] : tensor<4xi32>
  %4 = stablehlo.pad %2, %nine, low = [0], high = [0], interior = [1]
      : (tensor<2xi32>, tensor<i32>) -> tensor<3xi32>
  %5 = stablehlo.iota dim = 0 : tensor<1xi32>
  %6 = stablehlo.iota dim = 0 : tensor<3xi32>
  return %1, %2, %3, %4, %5, %6
      : tensor<2x2xi32>, tensor<2xi32>, tensor<4xi32>, tensor<3xi32>, tensor<1xi32>, tensor<3xi32>
}

// CHECK-LABEL: @join_splats(
// CHECK-NEXT: %cst = stablehlo.constant dense<-0.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %0 = stablehlo.concatenate %arg0, %cst_0, %cst, dim = 0
// CHECK-NEXT: return %0
func.func @join_splats(%x: tensor<1xf32>) -> tensor<7xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<2xf32>
  %minus = stablehlo.constant dense<-0.0> : tensor<2xf32>
  %0 = stablehlo.concatenate %x, %zero, %zero, %minus, dim = 0
      : (tensor<1xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @sizes(
// CHECK-NEXT: %c = stablehlo.constant dense<3> : tensor<i32>
// CHECK-NEXT: %0 = stablehlo.get_dimension_size %arg0, dim = 1
// CHECK-NEXT: return %c, %0, %arg0
func.func @sizes(%x: tensor<3x?xf32>) -> (tensor<i32>, tensor<i32>, tensor<3x?xf32>) {
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %0 = stablehlo.get_dimension_size %x, dim = 0 : (tensor<3x?xf32>) -> tensor<i32>
  %1 = stablehlo.get_dimension_size %x, dim = 1 : (tensor<3x?xf32>) -> tensor<i32>
  %2 = stablehlo.set_dimension_size %x, %0, dim = 0
      : (tensor<3x?xf32>, tensor<i32>) -> tensor<3x?xf32>
  %3 = stablehlo.select %yes, %2, %x : tensor<i1>, tensor<3x?xf32>
  return %0, %1, %3 : tensor<i32>, tensor<i32>, tensor<3x?xf32>
}

// Only an op that is idempotent gives the same for any number of elements, and none gives that for
// no elements.
// CHECK-LABEL: @reduce_splat(
// CHECK-NEXT: %c = stablehlo.constant dense<3> : tensor<2x8xi32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<> : tensor<0xi32>
// CHECK-NEXT: %c_1 = stablehlo.constant dense<4> : tensor<i32>
// CHECK-NEXT: %c_2 = stablehlo.constant dense<7> : tensor<2xi32>
// CHECK-NEXT: %0 = stablehlo.reduce(%c init: %c_1) applies stablehlo.add across dimensions = [1]
// CHECK-NEXT: %1 = stablehlo.reduce(%c_0 init: %c_1) applies stablehlo.or across dimensions = [0]
// CHECK-NEXT: return %c_2, %0, %1
func.func @reduce_splat() -> (tensor<2xi32>, tensor<2xi32>, tensor<i32>) {
  %a = stablehlo.constant dense<3> : tensor<2x8xi32>
  %none = stablehlo.constant dense<> : tensor<0xi32>
  %four = stablehlo.constant dense<4> : tensor<i32>
  %0 = stablehlo.reduce(%a init: %four) applies stablehlo.or across dimensions = [1]
      : (tensor<2x8xi32>, tensor<i32>) -> tensor<2xi32>
  %1 = stablehlo.reduce(%a init: %four) applies stablehlo.add across dimensions = [1]
      : (tensor<2x8xi32>, tensor<i32>) -> tensor<2xi32>
  %2 = stablehlo.reduce(%none init: %four) applies stablehlo.or across dimensions = [0]
      : (tensor<0xi32>, tensor<i32>) -> tensor<i32>
  return %0, %1, %2 : tensor<2xi32>, tensor<2xi32>, tensor<i32>
}

// The body of the second may never run.
// CHECK-LABEL: @reduce_to_constants(
// CHECK-NEXT: %c = stablehlo.constant dense<5> : tensor<i32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<5> : tensor<2xi32>
// CHECK-NEXT: %0 = stablehlo.reduce(%arg1 init: %arg2) across dimensions = [0]
// CHECK-NEXT: reducer(%arg3: tensor<i32>, %arg4: tensor<i32>)  {
// CHECK-NEXT: stablehlo.return %c
// CHECK-NEXT: }
// CHECK-NEXT: return %c_0, %0
func.func @reduce_to_constants(%x: tensor<2x3xi32>, %y: tensor<?xi32>, %init: tensor<i32>)
    -> (tensor<2xi32>, tensor<i32>) {
  %five = stablehlo.constant dense<5> : tensor<i32>
  %0 = stablehlo.reduce(%x init: %init) across dimensions = [1]
      : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  reducer(%a: tensor<i32>, %b: tensor<i32>) { stablehlo.return %five : tensor<i32> }
  %1 = stablehlo.reduce(%y init: %init) across dimensions = [0]
      : (tensor<?xi32>, tensor<i32>) -> tensor<i32>
  reducer(%a: tensor<i32>, %b: tensor<i32>) { stablehlo.return %five : tensor<i32> }
  return %0, %1 : tensor<2xi32>, tensor<i32>
}

// An index that names no branch takes the last.
// CHECK-LABEL: @branches(
// CHECK-NEXT: %0 = stablehlo.negate %arg1
// CHECK-NEXT: return %0, %arg0
func.func @branches(%x: tensor<f32>, %y: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %key = stablehlo.constant dense<-1> : tensor<i32>
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %0 = "stablehlo.case"(%key) ({ stablehlo.return %x : tensor<f32> }, {
    %n = stablehlo.negate %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) : (tensor<i32>) -> tensor<f32>
  %1 = "stablehlo.if"(%yes) ({ stablehlo.return %x : tensor<f32> }, {
    stablehlo.return %y : tensor<f32>
  }) : (tensor<i1>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @unreached_effect(
// CHECK-NEXT: %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %c = stablehlo.constant dense<0> : tensor<i32>
// CHECK-NEXT: %0 = "stablehlo.case"(%c) ({
// CHECK-NEXT: stablehlo.return %cst
// CHECK-NEXT: }, {
// CHECK-NEXT: %1 = stablehlo.custom_call @host(%arg0) {has_side_effect = true}
// CHECK-NEXT: stablehlo.return %1
// CHECK-NEXT: })
// CHECK-NEXT: return %arg0
func.func @unreached_effect(%x: tensor<f32>) -> tensor<f32> {
  %key = stablehlo.constant dense<0> : tensor<i32>
  %0 = "stablehlo.case"(%key) ({ stablehlo.return %x : tensor<f32> }, {
    %r = stablehlo.custom_call @host(%x) {has_side_effect = true} : (tensor<f32>) -> tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<i32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @idle_loops(
// CHECK-NEXT: %c = stablehlo.constant dense<false> : tensor<i1>
// CHECK-NEXT: %0 = stablehlo.while(%iterArg = %arg0)
// CHECK-NEXT: cond {
// CHECK-NEXT: stablehlo.return %c
// CHECK-NEXT: } do {
// CHECK-NEXT: %1 = stablehlo.custom_call @host(%iterArg) {has_side_effect = true}
// CHECK-NEXT: stablehlo.return %1
// CHECK-NEXT: }
// CHECK-NEXT: return %arg0
func.func @idle_loops(%x: tensor<f32>) -> tensor<f32> {
  %no = stablehlo.constant dense<false> : tensor<i1>
  %0 = stablehlo.while(%a = %x) : tensor<f32> cond { stablehlo.return %no : tensor<i1> } do {
    %n = stablehlo.negate %a : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }
  %1 = stablehlo.while(%a = %0) : tensor<f32> cond { stablehlo.return %no : tensor<i1> } do {
    %r = stablehlo.custom_call @host(%a) {has_side_effect = true} : (tensor<f32>) -> tensor<f32>
    stablehlo.return %r : tensor<f32>
  }
  return %1 : tensor<f32>
}

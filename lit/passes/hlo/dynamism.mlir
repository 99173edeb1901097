// RUN: pith-opt %s --stablehlo-canonicalize-dynamism | FileCheck %s

// CHECK-LABEL: @static(
// CHECK-NEXT: %0 = stablehlo.iota dim = 0 : tensor<2xi8>
// CHECK-NEXT: %1 = stablehlo.pad %0, %arg0, low = [1], high = [1], interior = [1]
// CHECK-NEXT: %2 = stablehlo.slice %1 [1:3]
// CHECK-NEXT: return %2
func.func @static(%v: tensor<i8>, %n: tensor<1xi32>) -> tensor<2xi8> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %three = stablehlo.constant dense<3> : tensor<1xi32>
  %0 = stablehlo.dynamic_iota %n, dim = 0 : (tensor<1xi32>) -> tensor<2xi8>
  %1 = stablehlo.dynamic_pad %0, %v, %one, %one, %one
      : (tensor<2xi8>, tensor<i8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<5xi8>
  %2 = stablehlo.real_dynamic_slice %1, %one, %three, %one
      : (tensor<5xi8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// CHECK-LABEL: @fixed_size_slice(
// CHECK-NEXT: %c = stablehlo.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %0 = stablehlo.add %c, %arg1
// CHECK-NEXT: %1 = stablehlo.slice %arg1 [0:1]
// CHECK-NEXT: %2 = stablehlo.reshape %1 : (tensor<1xi32>) -> tensor<i32>
// CHECK-NEXT: %3 = stablehlo.dynamic_slice %arg0, %2, sizes = [2]
// CHECK-NEXT: %4 = stablehlo.real_dynamic_slice %arg0, %arg1, %0, %c
// CHECK-NEXT: return %3, %4
func.func @fixed_size_slice(%x: tensor<5xi8>, %at: tensor<1xi32>) -> (tensor<2xi8>, tensor<1xi8>) {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %end = stablehlo.add %two, %at : tensor<1xi32>
  %0 = stablehlo.real_dynamic_slice %x, %at, %end, %one
      : (tensor<5xi8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi8>
  %1 = stablehlo.real_dynamic_slice %x, %at, %end, %two
      : (tensor<5xi8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi8>
  return %0, %1 : tensor<2xi8>, tensor<1xi8>
}

// CHECK-LABEL: @gather(
// CHECK-NEXT: %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers =
// CHECK-SAME: #stablehlo.gather<offset_dims = [0], start_index_map = [0]>, slice_sizes =
// CHECK-SAME: array<i64: 2>}>
// CHECK-NEXT: return %0
func.func @gather(%x: tensor<4xi8>, %at: tensor<1xi32>) -> tensor<2xi8> {
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %0 = "stablehlo.dynamic_gather"(%x, %at, %two) {
    dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0]>
  } : (tensor<4xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @convolution(
// CHECK-NEXT: %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0,
// CHECK-SAME: f], window = {pad = {{\[\[}}1, 2]]} {batch_group_count = 1
// CHECK-NEXT: return %0
func.func @convolution(%x: tensor<1x3x1xi8>, %k: tensor<2x1x1xi8>) -> tensor<1x5x1xi8> {
  %edges = stablehlo.constant dense<[[1, 2]]> : tensor<1x2xi32>
  %0 = "stablehlo.dynamic_conv"(%x, %k, %edges) {
    dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>,
    feature_group_count = 1, batch_group_count = 1
  } : (tensor<1x3x1xi8>, tensor<2x1x1xi8>, tensor<1x2xi32>) -> tensor<1x5x1xi8>
  return %0 : tensor<1x5x1xi8>
}

// The op is undefined, but its static form would be invalid.
// CHECK-LABEL: @misfit(
// CHECK-NEXT: %c = stablehlo.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<3> : tensor<1xi32>
// CHECK-NEXT: %0 = stablehlo.real_dynamic_slice %arg0, %c, %c_0, %c
// CHECK-NEXT: return %0
func.func @misfit(%x: tensor<2xi8>) -> tensor<?xi8> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %three = stablehlo.constant dense<3> : tensor<1xi32>
  %0 = stablehlo.real_dynamic_slice %x, %one, %three, %one
      : (tensor<2xi8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// RUN: pith-opt %s --stablehlo-aggressive-simplification | FileCheck %s

// CHECK-LABEL: @needless(
// CHECK-NEXT: return %arg0
func.func @needless(%x: tensor<1x3xi8>, %v: tensor<i8>) -> tensor<1x3xi8> {
  %0 = stablehlo.broadcast_in_dim %x, dims = [0, 1] : (tensor<1x3xi8>) -> tensor<1x3xi8>
  %1 = stablehlo.reshape %0 : (tensor<1x3xi8>) -> tensor<1x3xi8>
  %2 = stablehlo.transpose %1, dims = [0, 1] : (tensor<1x3xi8>) -> tensor<1x3xi8>
  %3 = stablehlo.reverse %2, dims = [0] : tensor<1x3xi8>
  %4 = stablehlo.concatenate %3, dim = 0 : (tensor<1x3xi8>) -> tensor<1x3xi8>
  %5 = stablehlo.slice %4 [0:1, 0:3] : (tensor<1x3xi8>) -> tensor<1x3xi8>
  %6 = stablehlo.pad %5, %v, low = [0, 0], high = [0, 0], interior = [0, 0]
      : (tensor<1x3xi8>, tensor<i8>) -> tensor<1x3xi8>
  return %6 : tensor<1x3xi8>
}

// These keep the type, but move elements.
// CHECK-LABEL: @needed(
// CHECK-NEXT: %0 = stablehlo.transpose %arg0, dims = [1, 0]
// CHECK-NEXT: %1 = stablehlo.reverse %0, dims = [0]
// CHECK-NEXT: %2 = stablehlo.pad %1, %arg1, low = [0, 1], high = [0, -1], interior = [0, 0]
// CHECK-NEXT: return %2
func.func @needed(%x: tensor<2x2xi8>, %v: tensor<i8>) -> tensor<2x2xi8> {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1, 0] : (tensor<2x2xi8>) -> tensor<2x2xi8>
  %1 = stablehlo.reverse %0, dims = [0] : tensor<2x2xi8>
  %2 = stablehlo.pad %1, %v, low = [0, 1], high = [0, -1], interior = [0, 0]
      : (tensor<2x2xi8>, tensor<i8>) -> tensor<2x2xi8>
  return %2 : tensor<2x2xi8>
}

// CHECK-LABEL: @chains(
// CHECK-NEXT: %0 = stablehlo.reshape %arg0 : (tensor<2x3xi8>) -> tensor<6xi8>
// CHECK-NEXT: %1 = stablehlo.broadcast_in_dim %arg0, dims = [2, 0] : (tensor<2x3xi8>) ->
// CHECK-SAME: tensor<3x5x2x4xi8>
// CHECK-NEXT: %2 = stablehlo.transpose %arg1, dims = [2, 0, 1]
// CHECK-NEXT: return %0, %1, %2
func.func @chains(%x: tensor<2x3xi8>, %y: tensor<2x3x4xi8>)
    -> (tensor<6xi8>, tensor<3x5x2x4xi8>, tensor<4x2x3xi8>) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [0, 2] : (tensor<2x3xi8>) -> tensor<2x1x3xi8>
  %1 = stablehlo.transpose %0, dims = [1, 0, 2] : (tensor<2x1x3xi8>) -> tensor<1x2x3xi8>
  %2 = stablehlo.reshape %1 : (tensor<1x2x3xi8>) -> tensor<6xi8>
  %3 = stablehlo.broadcast_in_dim %x, dims = [0, 1] : (tensor<2x3xi8>) -> tensor<2x3x4xi8>
  %4 = stablehlo.broadcast_in_dim %3, dims = [2, 0, 3] : (tensor<2x3x4xi8>) -> tensor<3x5x2x4xi8>
  %5 = stablehlo.transpose %y, dims = [1, 0, 2] : (tensor<2x3x4xi8>) -> tensor<3x2x4xi8>
  %6 = stablehlo.transpose %5, dims = [2, 1, 0] : (tensor<3x2x4xi8>) -> tensor<4x2x3xi8>
  return %2, %4, %6 : tensor<6xi8>, tensor<3x5x2x4xi8>, tensor<4x2x3xi8>
}

// CHECK-LABEL: @iotas(
// CHECK-NEXT: %c = stablehlo.constant dense<0> : tensor<1x3xi8>
// CHECK-NEXT: %0 = stablehlo.iota dim = 0 : tensor<3xi8>
// CHECK-NEXT: %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<3xi8>) -> tensor<2x3xi8>
// CHECK-NEXT: return %c, %1
func.func @iotas() -> (tensor<1x3xi8>, tensor<2x3xi8>) {
  %0 = stablehlo.iota dim = 0 : tensor<1x3xi8>
  %1 = stablehlo.iota dim = 1 : tensor<2x3xi8>
  return %0, %1 : tensor<1x3xi8>, tensor<2x3xi8>
}

// A concatenation that has another user is not copied into this one.
// CHECK-LABEL: @concatenate(
// CHECK-NEXT: %0 = stablehlo.concatenate %arg1, %arg0, dim = 0
// CHECK-NEXT: %1 = stablehlo.concatenate %arg0, %arg1, %0, dim = 0
// CHECK-NEXT: return %1, %0
func.func @concatenate(%x: tensor<1xi8>, %y: tensor<1xi8>, %e: tensor<0xi8>)
    -> (tensor<4xi8>, tensor<2xi8>) {
  %0 = stablehlo.concatenate %x, %e, %y, dim = 0
      : (tensor<1xi8>, tensor<0xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = stablehlo.concatenate %y, %x, dim = 0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
  return %2, %1 : tensor<4xi8>, tensor<2xi8>
}

// CHECK-LABEL: @slice_of_concatenation(
// CHECK-NEXT: %0 = stablehlo.slice %arg1 [0:3:2]
// CHECK-NEXT: %1 = stablehlo.concatenate %arg0, %arg1, dim = 0
// CHECK-NEXT: %2 = stablehlo.slice %1 [1:3]
// CHECK-NEXT: return %0, %2
func.func @slice_of_concatenation(%x: tensor<2xi8>, %y: tensor<3xi8>)
    -> (tensor<2xi8>, tensor<2xi8>) {
  %0 = stablehlo.concatenate %x, %y, dim = 0 : (tensor<2xi8>, tensor<3xi8>) -> tensor<5xi8>
  %1 = stablehlo.slice %0 [2:5:2] : (tensor<5xi8>) -> tensor<2xi8>
  %2 = stablehlo.concatenate %y, %x, %y, dim = 0
      : (tensor<3xi8>, tensor<2xi8>, tensor<3xi8>) -> tensor<8xi8>
  %3 = stablehlo.slice %2 [4:6] : (tensor<8xi8>) -> tensor<2xi8>
  return %1, %3 : tensor<2xi8>, tensor<2xi8>
}

// An unsigned start with its top bit set is large, not negative.
// CHECK-LABEL: @constant_starts(
// CHECK-NEXT: %0 = stablehlo.slice %arg0 [0:2]
// CHECK-NEXT: %1 = stablehlo.slice %arg0 [3:5]
// CHECK-NEXT: return %0, %1
func.func @constant_starts(%x: tensor<5xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %below = stablehlo.constant dense<-1> : tensor<i64>
  %above = stablehlo.constant dense<18446744073709551615> : tensor<ui64>
  %0 = stablehlo.dynamic_slice %x, %below, sizes = [2] : (tensor<5xi8>, tensor<i64>) -> tensor<2xi8>
  %1 = stablehlo.dynamic_slice %x, %above, sizes = [2]
      : (tensor<5xi8>, tensor<ui64>) -> tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}

// Equal types do not show that dynamic sizes are equal.
// CHECK-LABEL: @updates(
// CHECK-NEXT: %0 = stablehlo.dynamic_update_slice %arg3, %arg4, %arg5
// CHECK-NEXT: return %arg0, %arg1, %0
func.func @updates(%x: tensor<2xi8>, %y: tensor<2xi8>, %e: tensor<0xi8>, %u: tensor<?xi8>,
    %v: tensor<?xi8>, %i: tensor<i32>) -> (tensor<2xi8>, tensor<2xi8>, tensor<?xi8>) {
  %0 = stablehlo.dynamic_update_slice %x, %e, %i
      : (tensor<2xi8>, tensor<0xi8>, tensor<i32>) -> tensor<2xi8>
  %1 = stablehlo.dynamic_update_slice %x, %y, %i
      : (tensor<2xi8>, tensor<2xi8>, tensor<i32>) -> tensor<2xi8>
  %2 = stablehlo.dynamic_update_slice %u, %v, %i
      : (tensor<?xi8>, tensor<?xi8>, tensor<i32>) -> tensor<?xi8>
  return %0, %1, %2 : tensor<2xi8>, tensor<2xi8>, tensor<?xi8>
}

// CHECK-LABEL: @gather(
// CHECK-NEXT: %0 = stablehlo.slice %arg0 [2:3, 1:3]
// CHECK-NEXT: %1 = stablehlo.reshape %0 : (tensor<1x2xi8>) -> tensor<2xi8>
// CHECK-NEXT: return %1
func.func @gather(%x: tensor<4x3xi8>) -> tensor<2xi8> {
  %at = stablehlo.constant dense<[9, 2]> : tensor<2xi32>
  %0 = "stablehlo.gather"(%x, %at) {slice_sizes = array<i64: 1, 2>,
    dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0],
                                          start_index_map = [1, 0]>
  } : (tensor<4x3xi8>, tensor<2xi32>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @no_elements(
// CHECK-NEXT: %0 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<i8>) -> tensor<2xi8>
// CHECK-NEXT: return %arg0, %0, %arg3
func.func @no_elements(%x: tensor<3xi8>, %at: tensor<0x1xi32>, %e: tensor<0xi8>, %v: tensor<i8>)
    -> (tensor<3xi8>, tensor<2xi8>, tensor<i8>) {
  %0 = "stablehlo.scatter"(%x, %at, %e) ({
  ^bb0(%old: tensor<i8>, %new: tensor<i8>):
    stablehlo.return %new : tensor<i8>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0],
      scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<3xi8>, tensor<0x1xi32>, tensor<0xi8>) -> tensor<3xi8>
  %1 = stablehlo.pad %e, %v, low = [1], high = [1], interior = [0]
      : (tensor<0xi8>, tensor<i8>) -> tensor<2xi8>
  %2 = stablehlo.reduce(%e init: %v) applies stablehlo.add across dimensions = [0]
      : (tensor<0xi8>, tensor<i8>) -> tensor<i8>
  return %0, %1, %2 : tensor<3xi8>, tensor<2xi8>, tensor<i8>
}

// CHECK-LABEL: @dynamic_iota(
// CHECK-NEXT: %0 = stablehlo.convert %arg0
// CHECK-NEXT: %1 = stablehlo.slice %0 [1:2]
// CHECK-NEXT: %2 = stablehlo.dynamic_iota %1, dim = 0 : (tensor<1xi64>) -> tensor<?xi8>
// CHECK-NEXT: %3 = stablehlo.dynamic_broadcast_in_dim %2, %arg0, dims = [1] : (tensor<?xi8>,
// CHECK-SAME: tensor<2xi32>) -> tensor<?x?xi8>
// CHECK-NEXT: return %3
func.func @dynamic_iota(%n: tensor<2xi32>) -> tensor<?x?xi8> {
  %0 = stablehlo.dynamic_iota %n, dim = 1 : (tensor<2xi32>) -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}

// CHECK-LABEL: @dynamic_reshapes(
// CHECK-NEXT: %0 = stablehlo.dynamic_reshape %arg0, %arg2 : (tensor<?xi8>, tensor<1xi8>) ->
// CHECK-SAME: tensor<?xi8>
// CHECK-NEXT: %1 = stablehlo.negate %0
// CHECK-NEXT: return %1
func.func @dynamic_reshapes(%x: tensor<?xi8>, %m: tensor<1xi8>, %n: tensor<1xi8>) -> tensor<?xi8> {
  %0 = stablehlo.dynamic_reshape %x, %m : (tensor<?xi8>, tensor<1xi8>) -> tensor<?xi8>
  %1 = stablehlo.dynamic_reshape %0, %n : (tensor<?xi8>, tensor<1xi8>) -> tensor<?xi8>
  %2 = stablehlo.dynamic_broadcast_in_dim %1, %n, dims = [0]
      : (tensor<?xi8>, tensor<1xi8>) -> tensor<?xi8>
  %3 = stablehlo.negate %2 : tensor<?xi8>
  %4 = stablehlo.dynamic_reshape %3, %n : (tensor<?xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %4 : tensor<?xi8>
}

func.func @dynamic_broadcasts(%x: tensor<?xi8>, %m: tensor<1xi8>, %n: tensor<2xi8>)
    -> (tensor<?x?xi8>, tensor<?xi8>) {
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %m, dims = [0]
      : (tensor<?xi8>, tensor<1xi8>) -> tensor<?xi8>
  %1 = stablehlo.dynamic_broadcast_in_dim %0, %n, dims = [1]
      : (tensor<?xi8>, tensor<2xi8>) -> tensor<?x?xi8>
  %2 = stablehlo.dynamic_broadcast_in_dim %x, %m, dims = [0]
    {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<?xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %1, %2 : tensor<?x?xi8>, tensor<?xi8>
}

// CHECK-LABEL: @known_sizes(
// CHECK-NEXT: %c = stablehlo.constant dense<3> : tensor<i32>
// CHECK-NEXT: %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<i8>) -> tensor<2x3xi8>
// CHECK-NEXT: %1 = stablehlo.reshape %0 : (tensor<2x3xi8>) -> tensor<6xi8>
// CHECK-NEXT: return %1, %c
func.func @known_sizes(%x: tensor<i8>) -> (tensor<6xi8>, tensor<i32>) {
  %n = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %m = stablehlo.constant dense<6> : tensor<1xi32>
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %n, dims = []
      : (tensor<i8>, tensor<2xi32>) -> tensor<?x3xi8>
  %1 = stablehlo.dynamic_reshape %0, %m : (tensor<?x3xi8>, tensor<1xi32>) -> tensor<6xi8>
  %2 = stablehlo.get_dimension_size %0, dim = 1 : (tensor<?x3xi8>) -> tensor<i32>
  return %1, %2 : tensor<6xi8>, tensor<i32>
}

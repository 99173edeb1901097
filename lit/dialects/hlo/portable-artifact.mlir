// The portable artifacts that jaxlib 0.10.2 makes of this file, for the oldest and the newest
// version, read as this file does. So does its plain bytecode. Inputs/serialize.py wrote them.

// RUN: pith-opt %s -o %t
// RUN: pith-opt %S/Inputs/portable-artifact-1.0.0.mlirbc | diff %t -
// RUN: pith-opt %S/Inputs/portable-artifact-1.17.0.mlirbc | diff %t -
// RUN: pith-opt %S/Inputs/portable-artifact.mlirbc | diff %t -
// RUN: pith-run %S/Inputs/portable-artifact-1.0.0.mlirbc --arg='[3.0, -1.0, 2.0]' | FileCheck %s
// CHECK: dense<[-2.000000e+00, 4.000000e+00, 6.000000e+00]> : tensor<3xf32>

!v = tensor<3xf32>
!s = tensor<f32>

module @jit_f attributes {mhlo.num_replicas = 1 : i32} {
  func.func public @main(%x: !v {jax.arg_info = "x"}) -> (!v {jax.result_info = "result"}) {
    %0 = call @double(%x) : (!v) -> !v
    %1 = "stablehlo.sort"(%0) <{dimension = 0, is_stable = true}> ({
    ^bb0(%a: !s, %b: !s):
      %less = stablehlo.compare LT, %a, %b, TOTALORDER : (!s, !s) -> tensor<i1>
      stablehlo.return %less : tensor<i1>
    }) : (!v) -> !v
    return %1 : !v
  }
  func.func private @double(%x: !v) -> !v {
    %two = stablehlo.constant dense<2.0> : !s
    %0 = stablehlo.broadcast_in_dim %two, dims = [] : (!s) -> !v
    %1 = stablehlo.multiply %x, %0 : !v
    return %1 : !v
  }
  // Each of these has had another version since 1.0.
  func.func @versions(%m: tensor<4x3xf32>, %i: tensor<2x1xi32>, %x: !v) -> (tensor<2x3xf32>, tensor<4xf32>, !v) {
    %0 = "stablehlo.gather"(%m, %i) <{slice_sizes = array<i64: 1, 3>,
      dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0],
                                            start_index_map = [0], index_vector_dim = 1>}>
      : (tensor<4x3xf32>, tensor<2x1xi32>) -> tensor<2x3xf32>
    %1 = stablehlo.dot_general %m, %x, contracting_dims = [1] x [0], precision = [HIGHEST, DEFAULT]
      : (tensor<4x3xf32>, !v) -> tensor<4xf32>
    %2 = stablehlo.exponential %x : !v
    return %0, %1, %2 : tensor<2x3xf32>, tensor<4xf32>, !v
  }
  // An artifact spells out every default, and these read without them.
  func.func @defaults(%image: tensor<1x8x8x1xf32>, %kernel: tensor<3x3x1x2xf32>, %x: !v) -> (tensor<1x3x6x2xf32>, !v) {
    %0 = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f],
      window = {stride = [2, 1]} {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x8x8x1xf32>, tensor<3x3x1x2xf32>) -> tensor<1x3x6x2xf32>
    %1 = stablehlo.custom_call @kernel(%x) {called_computations = [@double], has_side_effect = true} : (!v) -> !v
    return %0, %1 : tensor<1x3x6x2xf32>, !v
  }
  func.func @types(%x: !v, %bounded: tensor<?xf8E5M2, #stablehlo.bounds<7>>, %token: !stablehlo.token,
                   %pair: tuple<tensor<ui4>, tensor<complex<f64>>>) -> (tensor<3xbf16>, tensor<10xi1>, tensor<3xi4>) {
    %0 = stablehlo.convert %x : (!v) -> tensor<3xbf16>
    %1 = stablehlo.constant dense<[true, false, true, true, false, false, false, false, false, true]> : tensor<10xi1>
    %2 = stablehlo.constant dense<[-8, 0, 7]> : tensor<3xi4>
    return %0, %1, %2 : tensor<3xbf16>, tensor<10xi1>, tensor<3xi4>
  }
}

// RUN: pith-opt %s | grep . > %t.custom
// RUN: grep -v '^ *//' %s | grep . | diff - %t.custom
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt | grep . | diff - %t.custom
// RUN: pith-opt %s --mlir-print-op-generic | FileCheck %s
module {
  func.func @elementwise(%arg0: tensor<2xf32>, %arg1: tensor<?xf32, #stablehlo.bounds<4>>, %arg2: tensor<i1>) {
    %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
    %cst = stablehlo.constant {t.note} dense<1.500000e+00> : tensor<f32>
    %0 = stablehlo.add %arg0, %arg0 : tensor<2xf32>
    %1 = stablehlo.add %arg0, %arg1 : (tensor<2xf32>, tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<2xf32>
    %2 = stablehlo.tanh %0 {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<2xf32>
    %3 = stablehlo.complex %0, %0 : tensor<2xcomplex<f32>>
    %4 = stablehlo.abs %3 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    // CHECK: compare_type = #stablehlo<comparison_type FLOAT>, comparison_direction = #stablehlo<comparison_direction LT>
    %5 = stablehlo.compare LT, %0, %1, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %6 = stablehlo.select %arg2, %0, %1 : tensor<i1>, tensor<2xf32>
    %7 = stablehlo.select %5, %0, %arg1 : (tensor<2xi1>, tensor<2xf32>, tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<2xf32>
    %8 = stablehlo.clamp %cst, %0, %cst : (tensor<f32>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    // CHECK: exponent_bits = 5 : i32, mantissa_bits = 10 : i32
    %9 = stablehlo.reduce_precision %0, format = e5m10 : tensor<2xf32>
    %10 = chlo.erf %0 : tensor<2xf32> -> tensor<2xf32>
    %11 = chlo.broadcast_add %0, %cst : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %values, %indices = chlo.top_k(%0, k = 1) : tensor<2xf32> -> (tensor<1xf32>, tensor<1xi32>)
    return
  }
  func.func @shapes(%arg0: tensor<4x8xf32>, %arg1: tensor<i32>, %arg2: tensor<f32>) {
    // CHECK: limit_indices = array<i64: 3, 8>, start_indices = array<i64: 1, 0>, strides = array<i64: 1, 2>
    %0 = stablehlo.slice %arg0 [1:3, 0:8:2] : (tensor<4x8xf32>) -> tensor<2x4xf32>
    %1 = stablehlo.dynamic_slice %arg0, %arg1, %arg1, sizes = [1, 2] : (tensor<4x8xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
    %2 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<4x8xf32>) -> tensor<8x4xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 2] : (tensor<1x2xf32>) -> tensor<5x3x2xf32>
    %4 = stablehlo.concatenate %arg0, %arg0, dim = 0 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<8x8xf32>
    %5 = stablehlo.pad %1, %arg2, low = [0, 1], high = [0, -1], interior = [0, 0] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
    %6 = stablehlo.iota dim = 0 : tensor<3xi32>
    %7 = stablehlo.tuple %arg1, %arg2 : tuple<tensor<i32>, tensor<f32>>
    %8 = stablehlo.get_tuple_element %7[1] : (tuple<tensor<i32>, tensor<f32>>) -> tensor<f32>
    %9:2 = stablehlo.optimization_barrier %arg1, %arg2 : tensor<i32>, tensor<f32>
    %10 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, slice_sizes = array<i64: 1, 8>}> : (tensor<4x8xf32>, tensor<i32>) -> tensor<8xf32>
    return
  }
  func.func @products(%arg0: tensor<2x3x3xf32>, %arg1: tensor<3xf32>) {
    // CHECK: #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>
    // CHECK-SAME: precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision DEFAULT>]
    %0 = stablehlo.dot_general %arg0, %arg0, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [HIGH, DEFAULT] : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
    %1 = stablehlo.dot_general %arg1, %arg1, contracting_dims = [] x [], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3x3xf32>
    %2 = stablehlo.dot %1, %arg1 : (tensor<3x3xf32>, tensor<3xf32>) -> tensor<3xf32>
    // CHECK: padding = dense<{{\[\[}}1, 0]]> : tensor<1x2xi64>, window_reversal = array<i1: true>, window_strides = array<i64: 2>
    %3 = stablehlo.convolution(%arg0, %arg0) dim_numbers = [b, 0, f]x[0, i, o]->[f, 0, b], window = {stride = [2], pad = [[1, 0]], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<3x2x2xf32>
    %4 = stablehlo.custom_call @"my kernel"(%arg1) {has_side_effect = true, t.layouts = #stablehlo.conv<[b, ?, f]x[i, o]->[b, f]>} : (tensor<3xf32>) -> tensor<3xf32>
    return
  }
  func.func @regions(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<i1>) {
    // CHECK: "stablehlo.reduce"
    // CHECK-NEXT: ^bb0(%[[A:.*]]: tensor<f32>, %[[B:.*]]: tensor<f32>):
    // CHECK-NEXT: "stablehlo.maximum"(%[[A]], %[[B]])
    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.maximum across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
     reducer(%arg3: tensor<f32>, %arg4: tensor<f32>)  {
      %5 = stablehlo.add %arg3, %arg4 {t.kept} : tensor<f32>
      stablehlo.return %5 : tensor<f32>
    }
    %2:2 = stablehlo.reduce(%arg0 init: %arg1), (%arg0 init: %0) across dimensions = [0] : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
     reducer(%arg3: tensor<f32>, %arg5: tensor<f32>) (%arg4: tensor<f32>, %arg6: tensor<f32>)  {
      stablehlo.return %arg5, %arg4 : tensor<f32>, tensor<f32>
    }
    %3:2 = stablehlo.while(%iterArg = %arg2, %iterArg_0 = %arg1) : tensor<i1>, tensor<f32> attributes {t.note}
    cond {
      stablehlo.return %iterArg : tensor<i1>
    } do {
      stablehlo.return %arg2, %iterArg_0 : tensor<i1>, tensor<f32>
    }
    // CHECK: operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>
    %4:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  {
    ^bb0(%input: tensor<f32>, %carry: tensor<f32>):
      stablehlo.return %carry, %input : tensor<f32>, tensor<f32>
    } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
    return
  }
  func.func private @whole(tensor<4xf32>) -> tensor<4xf32>
  func.func @rare(%arg0: tensor<4xf32>, %arg1: memref<4xf32>, %arg2: tensor<i32>, %arg3: tensor<4xi32>) attributes {a = #stablehlo.mesh<axes=[<name = "x", size = 2>], device_ids=dense<[1, 0]> : tensor<2xi64>>, b = #mhlo.result_alias<result_index = [1]>, c = #mhlo.result_alias<tuple_indices = [0], result_index = [1], must_alias>, d = #mhlo.original_value<false, [<[0], <"add.1", []>>]>} {
    %0 = stablehlo.tuple %arg1 : tuple<memref<4xf32>>
    %1 = stablehlo.get_tuple_element %0[0] : (tuple<memref<4xf32>>) -> memref<4xf32>
    %2 = stablehlo.composite "t.whole" %arg0 ({
    ^bb0(%arg4: tensor<4xf32>):
      stablehlo.return %arg4 : tensor<4xf32>
    }) {decomposition = @whole} : (tensor<4xf32>) -> tensor<4xf32>
    %3 = chlo._asin_acos_kernel %arg0 : tensor<4xf32> -> tensor<4xf32>
    %4 = mhlo.reduce(%arg3 init: %arg2) applies mhlo.mulhi across dimensions = [0] : (tensor<4xi32>, tensor<i32>) -> tensor<i32>
    %5 = "mhlo.torch_index_select"(%arg0, %arg3) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf64>
    %6 = mhlo.scan(%arg3) inits () dimension=0  attributes {is_reverse = false} {
    ^bb0(%input: tensor<i32>):
      mhlo.return %input : tensor<i32>
    } : (tensor<4xi32>) -> tensor<4xi32>
    return
  }
  func.func @mhlo(%arg0: tensor<2x3x3xf32>, %arg1: tensor<?xf32, #mhlo.type_extensions<bounds = [8]>>) {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    // CHECK: dimensions = dense<[0, 2]> : tensor<2xi64>
    %1 = mhlo.reduce(%arg0 init: %0) applies mhlo.add across dimensions = [0, 2] : (tensor<2x3x3xf32>, tensor<f32>) -> tensor<3xf32>
    // CHECK: window_reversal = dense<true> : tensor<1xi1>, window_strides = dense<1> : tensor<1xi64>
    %2 = mhlo.convolution(%arg0, %arg0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], reverse = [1]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x2x3xf32>
    %3 = "mhlo.transpose"(%arg0) <{permutation = dense<[2, 0, 1]> : tensor<3xi64>}> : (tensor<2x3x3xf32>) -> tensor<3x2x3xf32>
    return
  }
}

// RUN: pith-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope --mlir-print-op-generic | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect | pith-opt --allow-unregistered-dialect | FileCheck %s --check-prefix=CUSTOM
// CHECK: a = #stablehlo.bounds<?, 4>
// CHECK-SAME: b = #stablehlo.conv<[b, 0, f]x[o, i, 0]->[f, b, 0]>
// CHECK-SAME: c = #stablehlo.conv<raw input_batch_dimension = -1, input_feature_dimension = 0, input_spatial_dimensions = [],
// CHECK-SAME: d = #stablehlo.scatter<index_vector_dim = 1>
"t.op"() {
  a = #stablehlo.type_extensions<bounds = [?, 4]>,
  b = #stablehlo.conv<raw input_feature_dimension = 2, input_spatial_dimensions = [1],
      kernel_input_feature_dimension = 1, kernel_spatial_dimensions = [2],
      output_batch_dimension = 1, output_spatial_dimensions = [2]>,
  c = #stablehlo.conv<raw input_batch_dimension = -1>,
  d = #stablehlo.scatter<update_window_dims = [], index_vector_dim = 1,>
} : () -> ()

// CUSTOM: stablehlo.constant() <{value = dense<3> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 5.000000e-01>>
%q = stablehlo.constant() {value = dense<3> : tensor<i8>} : () -> tensor<!quant.uniform<i8:f32, 0.5>>

// The body that `applies` stands for has the location of the reduction.
// CHECK: ^bb0(%{{.*}}: tensor<f32> loc("sum"), %{{.*}}: tensor<f32> loc("sum")):
// CHECK-NEXT: "stablehlo.add"{{.*}} loc("sum")
// CHECK-NEXT: "stablehlo.return"{{.*}} loc("sum")
// CHECK-NEXT: }) {{.*}} loc("sum")
func.func @f(%x: tensor<4xf32>, %zero: tensor<f32>) {
  %0 = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<4xf32>, tensor<f32>) -> tensor<f32> loc(#later)
  return
}
#later = loc("sum")

// CUSTOM-LABEL: @more
// CUSTOM-NEXT: stablehlo.after_all %arg0, %arg0 : !stablehlo.token
// CUSTOM-NEXT: mhlo.reduce(%arg1 init: %arg2) applies
func.func @more(%t: !stablehlo.token, %x: tensor<1x1xf32>, %zero: tensor<f32>) {
  %0 = stablehlo.after_all %t, %t : (!stablehlo.token, !stablehlo.token) -> !stablehlo.token
  %1 = mhlo.reduce(%x init: %zero), applies mhlo.add across dimensions = [0, 1]
      : (tensor<1x1xf32>, tensor<f32>) -> tensor<f32>
  return
}

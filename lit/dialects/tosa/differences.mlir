// RUN: pith-opt %s | pith-opt | FileCheck %s
// What mlir-opt refuses, drops, or prints in a form that it cannot read.

// CHECK: "tosa.variable"() <{initial_value = dense<1> : tensor<i8>, sym_name = "v", type = f32,
"tosa.variable"() <{sym_name = "v", var_shape = dense<3> : tensor<1xindex>, type = f32,
                    initial_value = dense<1> : tensor<i8>}> : () -> ()

// CHECK: a = #tosa.level<"8k">, b = #tosa.target_env<{{.*}} profiles = [], extensions = []>
func.func private @attributes() attributes {a = #tosa.level<"8k">,
  b = #tosa.target_env<specification_version = "1.0", level = none, profiles = [], extensions = []>}

func.func @dictionary(%x: tensor<f32>) {
  // CHECK: tosa.maximum %arg0, %arg0 {"a b" = unit, other = #tosa.nan_mode<PROPAGATE>} :
  tosa.maximum %x, %x {"a b", nan_mode = PROPAGATE, other = #tosa.nan_mode<PROPAGATE>}
    : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

func.func @dynamic(%x: tensor<?xi8>, %three: tensor<3xi8>, %wide: tensor<3xi32>, %zp: tensor<1xi8>,
                   %image: tensor<1x4x4x1xi8>, %kernel: tensor<3x?x?x1xi8>) {
  // CHECK: tosa.table
  tosa.table %x, %x : (tensor<?xi8>, tensor<?xi8>) -> tensor<3xi8>
  // CHECK: tosa.rescale
  tosa.rescale %x, %wide, %three, %zp, %zp {scale32 = true, rounding_mode = SINGLE_ROUND,
    per_channel = true, input_unsigned = false, output_unsigned = false}
    : (tensor<?xi8>, tensor<3xi32>, tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  // CHECK: tosa.transpose_conv2d
  tosa.transpose_conv2d %image, %kernel, %wide, %zp, %zp
    {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
    : (tensor<1x4x4x1xi8>, tensor<3x?x?x1xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>)
    -> tensor<1x5x5x3xi32>
  return
}

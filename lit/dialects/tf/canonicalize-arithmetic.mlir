// RUN: pith-opt %s --canonicalize --check-passes | FileCheck %s
// RUN: pith-opt --rules=%S/../../../dialects/tf/tf.rules /dev/null 2>&1 | not grep warning

!f = tensor<2xf32>
!i = tensor<2xi32>
!b = tensor<2xi1>

// CHECK-LABEL: @units
// CHECK-NEXT: return %arg0, %arg1
func.func @units(%x: !f, %n: !i) -> (!f, !i) {
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<0> : !i} : () -> !i
  %0 = "tf.Mul"(%one, %x) : (tensor<f32>, !f) -> !f
  %1 = "tf.RealDiv"(%0, %one) : (!f, tensor<f32>) -> !f
  %2 = "tf.Pow"(%1, %one) : (!f, tensor<f32>) -> !f
  %3 = "tf.LeakyRelu"(%2) {alpha = 1.0 : f32} : (!f) -> !f
  %4 = "tf.AddN"(%zero, %n, %zero) : (!i, !i, !i) -> !i
  return %3, %4 : !f, !i
}

// A unit that may stretch the other operand stays.
// CHECK-LABEL: @stretching_unit
// CHECK: "tf.Mul"
func.func @stretching_unit(%x: tensor<?xf32>) -> tensor<?xf32> {
  %one = "tf.Const"() {value = dense<1.0> : !f} : () -> !f
  %0 = "tf.Mul"(%x, %one) : (tensor<?xf32>, !f) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @zero_after_magnitude
// CHECK-NEXT: %0 = "tf.Abs"
// CHECK-NEXT: return %0
func.func @zero_after_magnitude(%x: !f) -> !f {
  %zero = "tf.Const"() {value = dense<0.0> : !f} : () -> !f
  %0 = "tf.Abs"(%x) : (!f) -> !f
  %1 = "tf.AddV2"(%0, %zero) : (!f, !f) -> !f
  return %1 : !f
}

// CHECK-LABEL: @keeps_attributes
// CHECK-NEXT: "tf.SquaredDifference"(%arg0, %arg1) {_mine, device = "/CPU:0"} :
// CHECK-NEXT: return
func.func @keeps_attributes(%x: !f, %y: !f) -> !f {
  %0 = "tf.Neg"(%y) : (!f) -> !f
  %1 = "tf.Add"(%x, %0) : (!f, !f) -> !f
  %2 = "tf.Square"(%1) {T = f32, _mine, device = "/CPU:0"} : (!f) -> !f
  return %2 : !f
}

// CHECK-LABEL: @divisions
// CHECK-DAG: %[[QUARTER:.*]] = "tf.Const"() <{value = dense<2.500000e-01>
// CHECK-DAG: %[[SIX:.*]] = "tf.Const"() <{value = dense<6.000000e+00>
// CHECK: "tf.Mul"(%arg0, %[[QUARTER]])
// CHECK-NEXT: "tf.RealDiv"(%arg0, %[[SIX]])
// CHECK-NEXT: "tf.Div"(%arg0, %[[SIX]])
// CHECK-NEXT: "tf.Sqrt"
// CHECK-NEXT: "tf.RealDiv"
func.func @divisions(%x: !f) -> (!f, !f, !f, !f) {
  %four = "tf.Const"() {value = dense<4.0> : !f} : () -> !f
  %six = "tf.Const"() {value = dense<6.0> : !f} : () -> !f
  %0 = "tf.RealDiv"(%x, %four) : (!f, !f) -> !f
  %1 = "tf.RealDiv"(%x, %six) : (!f, !f) -> !f
  %2 = "tf.DivNoNan"(%x, %six) : (!f, !f) -> !f
  %3 = "tf.Sqrt"(%x) : (!f) -> !f
  %4 = "tf.RealDiv"(%x, %3) : (!f, !f) -> !f
  return %0, %1, %2, %4 : !f, !f, !f, !f
}

// CHECK-LABEL: @rectifier
// CHECK-NEXT: "tf.Relu6"(%arg0)
// CHECK-NEXT: return
func.func @rectifier(%x: !f) -> !f {
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %six = "tf.Const"() {value = dense<6.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Minimum"(%x, %six) : (!f, tensor<f32>) -> !f
  %1 = "tf.Maximum"(%0, %zero) : (!f, tensor<f32>) -> !f
  return %1 : !f
}

// CHECK-LABEL: @negated_comparisons
// CHECK-NEXT: "tf.GreaterEqual"(%arg2, %arg3)
// CHECK-NEXT: "tf.Less"(%arg0, %arg1)
// CHECK-NEXT: "tf.LogicalNot"
// CHECK-NEXT: "tf.NotEqual"(%arg0, %arg1) <{incompatible_shape_error = true}>
func.func @negated_comparisons(%x: !f, %y: !f, %m: !i, %n: !i) -> (!b, !b, !b) {
  %0 = "tf.Less"(%m, %n) : (!i, !i) -> !b
  %1 = "tf.LogicalNot"(%0) : (!b) -> !b
  %2 = "tf.Less"(%x, %y) : (!f, !f) -> !b
  %3 = "tf.LogicalNot"(%2) : (!b) -> !b
  %4 = "tf.Equal"(%x, %y) {incompatible_shape_error = false} : (!f, !f) -> !b
  %5 = "tf.LogicalNot"(%4) : (!b) -> !b
  return %1, %3, %5 : !b, !b, !b
}

// CHECK-LABEL: @bitcasts
// CHECK-NEXT: return %arg0
func.func @bitcasts(%x: !f) -> !f {
  %0 = "tf.Bitcast"(%x) : (!f) -> !i
  %1 = "tf.Bitcast"(%0) : (!i) -> !f
  return %1 : !f
}

// The variable is read before it is assigned.
// CHECK-LABEL: @reads_in_place
// CHECK-NEXT: "tf.Neg"
// CHECK-NEXT: "tf.Assign"
// CHECK-NEXT: "tf.Sub"
func.func @reads_in_place(%v: tensor<2x!tf_type.f32ref>, %x: !f) -> !f {
  %0 = "tf.Neg"(%v) : (tensor<2x!tf_type.f32ref>) -> !f
  %1 = "tf.Assign"(%v, %x) : (tensor<2x!tf_type.f32ref>, !f) -> tensor<2x!tf_type.f32ref>
  %2 = "tf.Sub"(%x, %0) : (!f, !f) -> !f
  return %2 : !f
}

// CHECK-LABEL: @newer_ops
// CHECK: "tf.MatMul"(%arg0, %arg0) <{{.*}} transpose_a = true, transpose_b = false}>
// CHECK-NEXT: "tf.BiasAdd"(%0, %arg1) <{data_format = "NHWC"}>
// CHECK-NEXT: "tf.GatherV2"(%1, %{{.*}}) <{batch_dims = 0 : i64}>
// CHECK-NEXT: "tf.ConcatV2"(%2, %1, %
func.func @newer_ops(%m: tensor<2x2xf32>, %x: !f) -> tensor<4x2xf32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %rows = "tf.Const"() {value = dense<[1, 0]> : !i} : () -> !i
  %0 = "tf.BatchMatMul"(%m, %m) {adj_x = true}
    : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tf.BiasAddV1"(%0, %x) : (tensor<2x2xf32>, !f) -> tensor<2x2xf32>
  %2 = "tf.Gather"(%1, %rows) : (tensor<2x2xf32>, !i) -> tensor<2x2xf32>
  %3 = "tf.Concat"(%axis, %2, %1)
    : (tensor<i32>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
  return %3 : tensor<4x2xf32>
}

// CHECK-LABEL: @normalisation
// CHECK-NEXT: "tf.FusedBatchNormV3"{{.*}} <{is_training = false}> {{.*}} tensor<*xf32>)
func.func @normalisation(%x: tensor<1x1x3x2xf32>, %s: !f) -> tensor<1x1x3x2xf32> {
  %0:5 = "tf.FusedBatchNorm"(%x, %s, %s, %s, %s) {is_training = false}
    : (tensor<1x1x3x2xf32>, !f, !f, !f, !f) -> (tensor<1x1x3x2xf32>, !f, !f, !f, !f)
  return %0#0 : tensor<1x1x3x2xf32>
}

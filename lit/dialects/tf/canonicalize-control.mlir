// RUN: pith-opt %s --canonicalize --check-passes | FileCheck %s

!f = tensor<f32>
!n = tensor<i32>
!b = tensor<i1>

func.func private @negate(%x: !f) -> !f {
  %0 = "tf.Neg"(%x) : (!f) -> !f
  return %0 : !f
}
func.func private @log(%x: !f) -> !f {
  "tf.PrintV2"(%x) : (!f) -> ()
  return %x : !f
}

// CHECK-LABEL: @known_functions
// CHECK-NEXT: "tf.PartitionedCall"(%arg0) <{{.*}} f = @negate}> {device = "/CPU:0"}
// CHECK-NEXT: "tf.StatefulPartitionedCall"(%arg0) <{{.*}} f = @log}>
// CHECK-NEXT: return
func.func @known_functions(%x: !f) -> !f {
  %yes = "tf.Const"() {value = dense<true> : !b} : () -> !b
  %far = "tf.Const"() {value = dense<7> : !n} : () -> !n
  "tf.Assert"(%yes, %x) : (!b, !f) -> ()
  %0 = "tf.If"(%yes, %x) {then_branch = @negate, else_branch = @negate, is_stateless = true,
                          device = "/CPU:0"} : (!b, !f) -> !f
  %1 = "tf.Case"(%far, %x) {branches = [@negate, @log], is_stateless = false} : (!n, !f) -> !f
  return %0 : !f
}

// CHECK-LABEL: @known_region
// CHECK-NEXT: %0 = "tf.Exp"(%arg0)
// CHECK-NEXT: %1 = "tf.Cast"(%0)
// CHECK-NEXT: return %1
func.func @known_region(%x: !f) -> tensor<*xf32> {
  %no = "tf.Const"() {value = dense<false> : !b} : () -> !b
  %0 = "tf.IfRegion"(%no) ({
    %1 = "tf.Effect"(%x) : (!f) -> !f
    "tf.Yield"(%1) : (!f) -> ()
  }, {
    %1 = "tf.Exp"(%x) : (!f) -> !f
    "tf.Yield"(%1) : (!f) -> ()
  }) {is_stateless = false} : (!b) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @outer_value
// CHECK: %[[CASE:.*]] = "tf.CaseRegion"
// CHECK: return %arg1, %[[CASE]]
func.func @outer_value(%i: !n, %x: !f) -> (!f, !f) {
  %0:2 = "tf.CaseRegion"(%i) ({
    %1 = "tf.Neg"(%x) : (!f) -> !f
    "tf.Yield"(%x, %1) : (!f, !f) -> ()
  }, {
    "tf.Yield"(%x, %x) : (!f, !f) -> ()
  }) {is_stateless = true} : (!n) -> (!f, !f)
  return %0#0, %0#1 : !f, !f
}

// CHECK-LABEL: @invariant
// CHECK: %[[LOOP:.*]] = "tf.WhileRegion"(%arg0)
// CHECK: "tf.Less"(%{{.*}}, %arg1)
// CHECK: return %[[LOOP]], %arg1
func.func @invariant(%start: tensor<i8>, %limit: tensor<i8>) -> (tensor<i8>, tensor<i8>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i8>} : () -> tensor<i8>
  %0:2 = "tf.WhileRegion"(%start, %limit) ({
  ^bb0(%i: tensor<i8>, %n: tensor<i8>):
    %1 = "tf.Less"(%i, %n) : (tensor<i8>, tensor<i8>) -> !b
    "tf.Yield"(%1) : (!b) -> ()
  }, {
  ^bb0(%i: tensor<i8>, %n: tensor<i8>):
    %1 = "tf.AddV2"(%i, %one) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    "tf.Yield"(%1, %n) : (tensor<i8>, tensor<i8>) -> ()
  }) {is_stateless = true} : (tensor<i8>, tensor<i8>) -> (tensor<i8>, tensor<i8>)
  return %0#0, %0#1 : tensor<i8>, tensor<i8>
}

// A tensor of unknown size may be empty, and so false.
// CHECK-LABEL: @truth
// CHECK-DAG: %[[TRUE:.*]] = "tf.Const"() <{value = dense<true>
// CHECK-DAG: %[[TEST:.*]] = "tf.NotEqual"(%arg1, %
// CHECK-DAG: %[[OPEN:.*]] = "tf.ToBool"(%arg3)
// CHECK: return %arg0, %[[TEST]], %[[TRUE]], %[[OPEN]]
func.func @truth(%p: !b, %x: !f, %pair: tensor<2xi32>, %any: tensor<?xi32>) -> (!b, !b, !b, !b) {
  %0 = "tf.ToBool"(%p) : (!b) -> !b
  %1 = "tf.ToBool"(%x) : (!f) -> !b
  %2 = "tf.ToBool"(%pair) : (tensor<2xi32>) -> !b
  %3 = "tf.ToBool"(%any) : (tensor<?xi32>) -> !b
  return %0, %1, %2, %3 : !b, !b, !b, !b
}

// CHECK-LABEL: @empty_launch
// CHECK-NEXT: return %arg0
func.func @empty_launch(%x: !f) -> !f {
  %0 = "tf_device.launch"() ({ tf_device.return %x : !f }) {device = "/CPU:0"} : () -> !f
  return %0 : !f
}

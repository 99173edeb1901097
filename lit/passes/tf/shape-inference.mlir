// RUN: pith-opt %s --tf-shape-inference -o %t && FileCheck %s < %t
// RUN: pith-opt %t --tf-shape-inference | diff - %t

!any = tensor<*xf32>
!int = tensor<i32>
!list = tensor<!tf_type.variant<!any>>

module attributes {tf.versions = {producer = 2129 : i32}} {

// CHECK-LABEL: @partly_known
// CHECK: "tf.Fill"{{.*}} -> tensor<?x3x6xf32>
func.func @partly_known(%x: tensor<?x3xf32>, %y: tensor<f32>) {
  %three = "tf.Const"() {value = dense<3> : !int} : () -> !int
  %zero = "tf.Const"() {value = dense<0> : !int} : () -> !int
  %0 = "tf.Shape"(%x) : (tensor<?x3xf32>) -> tensor<*xi32>
  %1 = "tf.AddV2"(%three, %three) : (!int, !int) -> tensor<*xi32>
  %2 = "tf.Pack"(%1) : (tensor<*xi32>) -> tensor<*xi32>
  %3 = "tf.ConcatV2"(%0, %2, %zero) : (tensor<*xi32>, tensor<*xi32>, !int) -> tensor<*xi32>
  %4 = "tf.Fill"(%3, %y) : (tensor<*xi32>, tensor<f32>) -> !any
  return
}

// CHECK-LABEL: @calls
// CHECK-SAME: -> (tensor<5xf32>, tensor<*xf32>, tensor<*xf32>)
// CHECK: @once(%arg0: tensor<i32>) -> tensor<5xf32>
// CHECK: @disputed(%arg0: tensor<*xf32>)
// CHECK: @public(%arg0: tensor<*xf32>)
func.func @calls(%x: tensor<2xf32>, %y: tensor<3xf32>) -> (!any, !any, !any) {
  %n = "tf.Const"() {value = dense<5> : !int} : () -> !int
  %0 = "tf.PartitionedCall"(%n) {f = @once} : (!int) -> !any
  %1 = "tf.PartitionedCall"(%x) {f = @disputed} : (tensor<2xf32>) -> !any
  %2 = "tf.PartitionedCall"(%y) {f = @disputed} : (tensor<3xf32>) -> !any
  %3 = "tf.PartitionedCall"(%y) {f = @public} : (tensor<3xf32>) -> !any
  return %0, %1, %3 : !any, !any, !any
}
func.func private @once(%n: tensor<*xi32>) -> !any {
  %0 = "tf.Pack"(%n) : (tensor<*xi32>) -> tensor<*xi32>
  %1 = "tf.RandomUniform"(%0) : (tensor<*xi32>) -> !any
  return %1 : !any
}
func.func private @disputed(%x: !any) -> !any { return %x : !any }
func.func @public(%x: !any) -> !any { return %x : !any }

// CHECK-LABEL: @other_dialects
// CHECK-NEXT: %0 = call @exact(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: "tf.Cast"(%0) {{.*}} -> tensor<*xf32>
// CHECK: constant @named : (tensor<2xf32>) -> tensor<*xf32>
func.func @other_dialects(%x: tensor<2xf32>) {
  %0 = call @exact(%x) : (tensor<2xf32>) -> !any
  %1 = arith.negf %0 : !any
  %f = constant @named : (tensor<2xf32>) -> !any
  return
}
func.func private @exact(%x: tensor<2xf32>) -> !any {
  %0 = "tf.Cast"(%x) : (tensor<2xf32>) -> !any
  return %0 : !any
}
func.func private @named(%x: tensor<2xf32>) -> !any {
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> !any
  return %0 : !any
}

// CHECK-LABEL: @returned_cast
// CHECK-NEXT: <{Truncate = true}> : (tensor<2xf64>) -> tensor<2xf32>
func.func @returned_cast(%x: tensor<2xf64>) -> !any {
  %0 = "tf.Cast"(%x) {Truncate = true} : (tensor<2xf64>) -> !any
  return %0 : !any
}

// CHECK-LABEL: @branches
// CHECK-SAME: -> (tensor<2xf32>, tensor<*xf32>)
func.func @branches(%p: tensor<i1>, %x: tensor<2xf32>, %y: tensor<f32>) -> (!any, !any) {
  %0:2 = "tf.If"(%p, %x, %y) {then_branch = @then, else_branch = @else, is_stateless = true}
    : (tensor<i1>, tensor<2xf32>, tensor<f32>) -> (!any, !any)
  return %0#0, %0#1 : !any, !any
}
func.func private @then(%x: !any, %y: !any) -> (!any, !any) { return %x, %x : !any, !any }
func.func private @else(%x: !any, %y: !any) -> (!any, !any) { return %x, %y : !any, !any }

// The second value grows, so the first guess at it is wrong, and so is the constant from its shape.
// CHECK-LABEL: @loop
// CHECK-SAME: -> (tensor<2x3xf32>, tensor<?x3xf32>)
// CHECK: @goes_on(%arg0: tensor<2x3xf32>, %arg1: tensor<?x3xf32>)
// CHECK: "tf.RandomUniform"{{.*}} -> tensor<?x3xf32>
func.func @loop(%x: tensor<2x3xf32>) -> (!any, !any) {
  %0:2 = "tf.While"(%x, %x) {cond = @goes_on, body = @grow, is_stateless = false}
    : (tensor<2x3xf32>, tensor<2x3xf32>) -> (!any, !any)
  return %0#0, %0#1 : !any, !any
}
func.func private @goes_on(%x: !any, %y: !any) -> tensor<i1> {
  %0 = "tf.Toss"() : () -> tensor<i1>
  return %0 : tensor<i1>
}
func.func private @grow(%x: !any, %y: !any) -> (!any, !any) {
  %zero = "tf.Const"() {value = dense<0> : !int} : () -> !int
  %0 = "tf.Shape"(%y) : (!any) -> tensor<*xi32>
  %1 = "tf.RandomUniform"(%0) : (tensor<*xi32>) -> !any
  %2 = "tf.ConcatV2"(%x, %y, %zero) : (!any, !any, !int) -> !any
  return %x, %2 : !any, !any
}

// CHECK-LABEL: @may_not_run
// CHECK-SAME: -> tensor<?xf32>
func.func @may_not_run(%p: tensor<i1>, %x: tensor<2xf32>, %y: tensor<3xf32>) -> !any {
  %0 = "tf.WhileRegion"(%x) ({
  ^bb0(%a: !any):
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: !any):
    "tf.Yield"(%y) : (tensor<3xf32>) -> ()
  }) {is_stateless = true, shape_invariant} : (tensor<2xf32>) -> !any
  return %0 : !any
}

// CHECK-LABEL: @lists
// CHECK-SAME: -> (tensor<?x2xf32>, tensor<*xf32>)
func.func @lists(%n: !int, %x: tensor<2xf32>, %y: tensor<3xf32>) -> (!any, !any) {
  %0 = "tf.TensorListReserve"(%n, %n) : (!int, !int) -> !list
  %1 = "tf.TensorListSetItem"(%0, %n, %x) : (!list, !int, tensor<2xf32>) -> !list
  %2 = "tf.TensorListStack"(%1, %n) : (!list, !int) -> !any
  %3 = "tf.TensorListReserve"(%n, %n) : (!int, !int) -> !list
  %4 = "tf.TensorListSetItem"(%3, %n, %x) : (!list, !int, tensor<2xf32>) -> !list
  %5 = "tf.TensorListPushBack"(%4, %y) : (!list, tensor<3xf32>) -> !list
  %6 = "tf.TensorListGetItem"(%5, %n, %n) : (!list, !int, !int) -> !any
  return %2, %6 : !any, !any
}

// A cast cannot stand between islands.
// CHECK-LABEL: @graph
// CHECK-SAME: -> tensor<4xf32>
// CHECK: NextIteration.Source : tensor<4xf32>
// CHECK: tf_device.return
// CHECK: tf_executor.island {
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: arith.negf
func.func @graph(%v: tensor<!tf_type.resource<tensor<4xf32>>>) -> !any {
  %0 = tf_executor.graph {
    %next:3 = tf_executor.NextIteration.Source : !any
    %1:2 = tf_executor.island wraps "tf.Identity"(%v)
      : (tensor<!tf_type.resource<tensor<4xf32>>>) -> tensor<*x!tf_type.resource>
    %2:2 = tf_executor.island {
      %3 = "tf_device.launch"() ({
        %4 = "tf.ReadVariableOp"(%1#0) : (tensor<*x!tf_type.resource>) -> !any
        tf_device.return %4 : !any
      }) {device = "/CPU:0"} : () -> !any
      tf_executor.yield %3 : !any
    }
    %5 = tf_executor.island {
      %6 = arith.negf %2#0 : !any
      tf_executor.yield
    }
    tf_executor.NextIteration.Sink[%next#1] %2#0 : !any
    tf_executor.fetch %2#0 : !any
  }
  return %0 : !any
}

// CHECK-LABEL: @datasets
// CHECK: @each(%arg0: tensor<?x2xf32>)
func.func @datasets(%d: tensor<!tf_type.variant>, %n: tensor<i64>) {
  %0 = "tf.TakeDataset"(%d, %n) {output_shapes = [#tf_type.shape<?x2>], output_types = [f32]}
    : (tensor<!tf_type.variant>, tensor<i64>) -> tensor<!tf_type.variant>
  %1 = "tf.MapDataset"(%0) {f = @each} : (tensor<!tf_type.variant>) -> tensor<!tf_type.variant>
  return
}
func.func private @each(%x: !any) -> !any { return %x : !any }

// CHECK-LABEL: @restore
// CHECK-NEXT: "tf.RestoreV2"{{.*}} -> tensor<4xf32>
func.func @restore(%s: tensor<!tf_type.string>, %v: tensor<!tf_type.resource<tensor<4xf32>>>) {
  %0 = "tf.RestoreV2"(%s) : (tensor<!tf_type.string>) -> !any
  "tf.AssignVariableOp"(%v, %0) : (tensor<!tf_type.resource<tensor<4xf32>>>, !any) -> ()
  return
}
}

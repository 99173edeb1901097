// RUN: pith-opt %s --allow-unregistered-dialect --order-by-dialect | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --tf-order-by-dialect | FileCheck %s

// In most cases an op of the first op's dialect comes last, and either moves up or is held back.

!v = tensor<!tf_type.resource<tensor<f32>>>
!f = tensor<f32>

// CHECK-LABEL: @values_only
// CHECK-NEXT: p.a
// CHECK-NEXT: p.c
// CHECK-NEXT: q.a
// CHECK-NEXT: q.b
// CHECK-NEXT: p.region
// CHECK-NEXT:   q.inner
// CHECK-NEXT:   q.next
// CHECK-NEXT:   p.inner
func.func @values_only() attributes {ignore_side_effects_for_testing} {
  %0 = "p.a"() : () -> i32
  %1 = "q.a"() : () -> i32
  "p.region"() ({
    "q.inner"(%1) : (i32) -> ()
    "p.inner"() : () -> ()
    "q.next"() : () -> ()
  }) : () -> ()
  "q.b"() : () -> ()
  "p.c"(%0) : (i32) -> ()
  return
}

// CHECK-LABEL: @cycle
// CHECK-NEXT: p.graph
// CHECK-NEXT: p.one
// CHECK-NEXT: p.two
// CHECK-NEXT: p.free
func.func @cycle() attributes {ignore_side_effects_for_testing} {
  "p.graph"() ({
    "p.free"() : () -> ()
    %0 = "p.one"(%1) : (i32) -> i32
    %1 = "p.two"(%0) : (i32) -> i32
  }) : () -> ()
  return
}

// CHECK-LABEL: @unknown_ops_stay
// CHECK-NEXT: p.a
// CHECK-NEXT: q.a
// CHECK-NEXT: p.b
func.func @unknown_ops_stay() {
  "p.a"() : () -> ()
  "q.a"() : () -> ()
  "p.b"() : () -> ()
  return
}

// CHECK-LABEL: @variables
// CHECK-NEXT: tf.NoOp
// CHECK-NEXT: "tf.ReadVariableOp"(%arg1)
// CHECK-NEXT: tf.Identity
// CHECK-NEXT: arith.constant
// CHECK-NEXT: tf.AssignVariableOp
// CHECK-NEXT: {copy}
// CHECK-NEXT: {same_id}
func.func @variables(%a: !v {tf._resource_arg_unique_id = 0}, %b: !v {tf._resource_arg_unique_id = 1},
                     %c: !v {tf._resource_arg_unique_id = 0}) {
  "tf.NoOp"() : () -> ()
  %x = arith.constant dense<1.0> : !f
  "tf.AssignVariableOp"(%a, %x) : (!v, !f) -> ()
  %0 = "tf.ReadVariableOp"(%b) : (!v) -> !f
  %copy = "tf.Identity"(%a) : (!v) -> !v
  %1 = "tf.ReadVariableOp"(%copy) {copy} : (!v) -> !f
  %2 = "tf.ReadVariableOp"(%c) {same_id} : (!v) -> !f
  return
}

// CHECK-LABEL: @handles_by_name
// CHECK: {other}
// CHECK-NEXT: arith.constant
// CHECK-NEXT: tf.AssignVariableOp
// CHECK-NEXT: {same}
func.func @handles_by_name() {
  %a = "tf.VarHandleOp"() {shared_name = "a"} : () -> !v
  %b = "tf.VarHandleOp"() {shared_name = "b"} : () -> !v
  %c = "tf.VarHandleOp"() {shared_name = "a", device = ""} : () -> !v
  %x = arith.constant dense<1.0> : !f
  "tf.AssignVariableOp"(%a, %x) : (!v, !f) -> ()
  %0 = "tf.ReadVariableOp"(%c) {same} : (!v) -> !f
  %1 = "tf.ReadVariableOp"(%b) {other} : (!v) -> !f
  return
}

func.func private @hand_back(%a: !v) -> !v {
  %0 = tf_executor.graph {
    %1, %c = tf_executor.island wraps "tf.Identity"(%a) : (!v) -> !v
    tf_executor.fetch %1 : !v
  }
  return %0 : !v
}
func.func private @again(%a: !v) -> tensor<i1> {
  %0 = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  return %0 : tensor<i1>
}

// The handle of %b is followed through every kind of control flow, and that of an unknown op is not.
// CHECK-LABEL: @handles_through_control_flow
// CHECK: {followed}
// CHECK: arith.constant
// CHECK-NEXT: tf.AssignVariableOp
// CHECK-NEXT: {lost}
func.func @handles_through_control_flow(%a: !v, %b: !v, %p: tensor<i1>, %i: tensor<i32>) {
  %lost = "tf.Mystery"() {is_stateless = true} : () -> !v
  %0 = "tf.PartitionedCall"(%b) {f = @hand_back} : (!v) -> !v
  %1 = "tf.If"(%p, %0) {then_branch = @hand_back, else_branch = @hand_back, is_stateless = true}
    : (tensor<i1>, !v) -> !v
  %2 = "tf.Case"(%i, %1) {branches = [@hand_back], is_stateless = true} : (tensor<i32>, !v) -> !v
  %3 = "tf.While"(%2) {cond = @again, body = @hand_back, is_stateless = true} : (!v) -> !v
  %4 = "tf.IfRegion"(%p) ({ "tf.Yield"(%3) : (!v) -> () }, { "tf.Yield"(%b) : (!v) -> () })
    {is_stateless = true} : (tensor<i1>) -> !v
  %x = arith.constant dense<1.0> : !f
  "tf.AssignVariableOp"(%a, %x) : (!v, !f) -> ()
  %5 = "tf.ReadVariableOp"(%lost) {lost} : (!v) -> !f
  %6 = "tf.WhileRegion"(%4) ({
  ^bb0(%h: !v):
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%h: !v):
    %7 = "tf.ReadVariableOp"(%h) : (!v) -> !f
    "tf.Yield"(%h) : (!v) -> ()
  }) {is_stateless = false} : (!v) -> !v
  %8 = "tf.ReadVariableOp"(%6) {followed} : (!v) -> !f
  return
}

// CHECK-LABEL: @sends_pass_unknown_ops
// CHECK-NEXT: tf.NoOp
// CHECK-NEXT: tf._HostSend
// CHECK-NEXT: p.a
// CHECK-NEXT: tf.RandomUniform
func.func @sends_pass_unknown_ops(%x: tensor<1xi32>) {
  "tf.NoOp"() : () -> ()
  "p.a"() : () -> ()
  %0 = "tf.RandomUniform"(%x) : (tensor<1xi32>) -> tensor<?xf32>
  "tf._HostSend"(%x) : (tensor<1xi32>) -> ()
  return
}

func.func private @pure(%p: tensor<i1>) {
  "tf.Assert"(%p) : (tensor<i1>) -> ()
  return
}
func.func private @external()

// CHECK-LABEL: @calls
// CHECK-NEXT: call @external
// CHECK-NEXT: call @pure
// CHECK-NEXT: p.a
// CHECK-NEXT: call @external
func.func @calls(%p: tensor<i1>) {
  call @external() : () -> ()
  "p.a"() : () -> ()
  call @external() : () -> ()
  call @pure(%p) : (tensor<i1>) -> ()
  return
}

// CHECK-LABEL: @indirect_and_recursive_calls
// CHECK-NEXT: call_indirect
// CHECK-NEXT: p.a
// CHECK-NEXT: call_indirect
// CHECK-NEXT: p.b
// CHECK-NEXT: call @
func.func @indirect_and_recursive_calls(%f: () -> ()) {
  call_indirect %f() : () -> ()
  "p.a"() : () -> ()
  call_indirect %f() : () -> ()
  "p.b"() : () -> ()
  call @indirect_and_recursive_calls(%f) : (() -> ()) -> ()
  return
}

func.func private @writes_own_variable(%unrelated: !v, %x: !f) {
  %a = "tf.VarHandleOp"() {shared_name = "a"} : () -> !v
  "tf.AssignVariableOp"(%a, %x) : (!v, !f) -> ()
  return
}

// CHECK-LABEL: @callee_names_a_variable
// CHECK: {other}
// CHECK-NEXT: call @writes_own_variable
// CHECK-NEXT: {written}
func.func @callee_names_a_variable(%b: !v, %c: !v, %x: !f) {
  %a = "tf.VarHandleOp"() {shared_name = "a"} : () -> !v
  call @writes_own_variable(%b, %x) : (!v, !f) -> ()
  %0 = "tf.ReadVariableOp"(%a) {written} : (!v) -> !f
  %1 = "tf.ReadVariableOp"(%c) {other} : (!v) -> !f
  return
}

// CHECK-LABEL: @unregistered_terminator
// CHECK-NEXT: p.a
// CHECK-NEXT: arith.addi
// CHECK-NEXT: p.return
func.func @unregistered_terminator(%x: i32) {
  "p.a"() : () -> ()
  %0 = arith.addi %x, %x : i32
  "p.return"() : () -> ()
}

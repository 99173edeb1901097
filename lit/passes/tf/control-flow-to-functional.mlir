// RUN: pith-opt %s --tf-region-control-flow-to-functional --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s

// Constants are copied, other values are passed, and a name that is taken gets a suffix.
// CHECK:      func private @choose_else(%arg0: tensor<f32>, %arg1: tensor<f32>)
// CHECK-NEXT:   return %arg1
// CHECK:      func private @f_0(%arg0: tensor<f32>, %arg1: tensor<f32>)
// CHECK-NEXT:   %[[K:.*]] = "tf.Const"
// CHECK-NEXT:   "tf.Mul"(%arg0, %[[K]])
// CHECK:      func @f(
// CHECK:        "tf.If"(%arg0, %arg2, %arg1) <{else_branch = @choose_else, is_stateless = true, then_branch = @f_0}>
!f = tensor<f32>
func.func @f(%c: tensor<i1>, %x: !f, %y: !f) -> !f {
  %k = "tf.Const"() {value = dense<2.0> : !f} : () -> !f
  %0 = "tf.IfRegion"(%c) ({
    %1 = "tf.Mul"(%y, %k) : (!f, !f) -> !f
    "tf.Yield"(%1) : (!f) -> ()
  }, {
    "tf.Yield"(%x) : (!f) -> ()
  }) {is_stateless = true, _then_func_name = "f"} : (tensor<i1>) -> !f loc(fused["If:", "choose@f"])
  return %0 : !f
}

// -----

// A loop hands on what it uses from outside, also for the ops nested in it.
// CHECK:      func private @tf.WhileRegion_body(%arg0: tensor<i32>, %arg1: tensor<i1>, %arg2: tensor<i32>)
// CHECK-NEXT:   %[[R:.*]] = "tf.Case"(%arg0, %arg2) <{branches = [@tf.CaseRegion_branch0]
// CHECK-NEXT:   return %[[R]], %arg1, %arg2
// CHECK:      func private @tf.WhileRegion_cond({{.*}}) -> tensor<i1>
// CHECK-NEXT:   return %arg1
// CHECK:      %[[W:.*]]:3 = "tf.While"(%arg1, %arg0, %arg2)
// CHECK-NEXT: return %[[W]]#0
!i = tensor<i32>
func.func @f(%c: tensor<i1>, %x: !i, %y: !i) -> !i {
  %0 = "tf.WhileRegion"(%x) ({
  ^bb0(%a: !i):
    "tf.Yield"(%c, %a) : (tensor<i1>, !i) -> ()
  }, {
  ^bb0(%a: !i):
    %1 = "tf.CaseRegion"(%a) ({ "tf.Yield"(%y) : (!i) -> () }) {is_stateless = true} : (!i) -> !i
    "tf.Yield"(%1) : (!i) -> ()
  }) {is_stateless = true} : (!i) -> !i
  return %0 : !i
}

// -----

// Calls that swap the arguments cannot stand for the regions.
// CHECK:      func private @tf.WhileRegion_body
// CHECK-NEXT:   call @step(%arg1, %arg0)
!i = tensor<i32>
func.func private @test(!i, !i) -> tensor<i1>
func.func private @step(!i, !i) -> (!i, !i)
func.func @f(%x: !i, %y: !i) {
  %0:2 = "tf.WhileRegion"(%x, %y) ({
  ^bb0(%a: !i, %b: !i):
    %1 = func.call @test(%b, %a) : (!i, !i) -> tensor<i1>
    "tf.Yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: !i, %b: !i):
    %1:2 = func.call @step(%b, %a) : (!i, !i) -> (!i, !i)
    "tf.Yield"(%1#0, %1#1) : (!i, !i) -> ()
  }) {is_stateless = true} : (!i, !i) -> (!i, !i)
  return
}

// -----

// The first input is now a variable that is written.
// CHECK: "tf.Case"(%arg0, %arg2, %arg1) {{.*}}_read_only_resource_inputs = [2]
!r = tensor<!tf_type.resource<tensor<i32>>>
func.func @f(%n: tensor<i32>, %read: !r, %written: !r) {
  "tf.CaseRegion"(%n) ({
    "tf.DestroyResourceOp"(%written) : (!r) -> ()
    %0 = "tf.ReadVariableOp"(%read) : (!r) -> tensor<i32>
    "tf.Yield"() : () -> ()
  }) {is_stateless = false, _read_only_resource_inputs = [1, 2]} : (tensor<i32>) -> ()
  return
}

// -----

func.func @f(%c: tensor<i1>) {
  // expected-error @+1 {{its condition changes the values that it forwards}}
  %0 = "tf.WhileRegion"(%c) ({
  ^bb0(%a: tensor<i1>):
    "tf.Yield"(%a, %c) : (tensor<i1>, tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<i1>):
    "tf.Yield"(%a) : (tensor<i1>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @f(%x: tensor<i1>) {
  // expected-error @+1 {{it uses a value from outside}}
  %0 = "tf.GeneratorDatasetRegion"() ({ "tf.Yield"() : () -> () }, {
    "tf.Yield"(%x) : (tensor<i1>) -> ()
  }, { "tf.Yield"() : () -> () }) {output_shapes = [#tf_type.shape<>], output_types = [i1],
    operandSegmentSizes = array<i32: 0, 0, 0>} : () -> tensor<!tf_type.variant>
  return
}

// -----

// CHECK: "tf.If"(%arg0, %{{.*}}) <{else_branch = @g, then_branch = @g}>
func.func private @g(tensor<f32>)
func.func @f(%c: tensor<i1>) {
  return
^unreachable:
  %x = "tf.Cast"(%x) : (tensor<f32>) -> tensor<f32>
  "tf.IfRegion"(%c) ({
    func.call @g(%x) : (tensor<f32>) -> ()
    "tf.Yield"() : () -> ()
  }, {
    func.call @g(%x) : (tensor<f32>) -> ()
    "tf.Yield"() : () -> ()
  }) : (tensor<i1>) -> ()
  return
}

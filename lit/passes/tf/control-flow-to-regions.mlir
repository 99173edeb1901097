// RUN: pith-opt %s --tf-functional-control-flow-to-regions | FileCheck %s
// RUN: pith-opt %s --functional-control-flow-to-regions=allow-passthrough-args \
// RUN:   | FileCheck %s --check-prefix=THROUGH
// RUN: pith-opt %s --functional-control-flow-to-regions=allow-passthrough-args \
// RUN:   --region-control-flow-to-functional | FileCheck %s --check-prefix=BACK
// RUN: pith-opt %s --functional-control-flow-to-regions --inline --remove-unused-while-results \
// RUN:   | FileCheck %s --check-prefix=UNUSED

!f = tensor<f32>
!i = tensor<i32>
func.func private @any(tensor<*xf32>) -> !f
func.func private @scalar(!f) -> !f

// CHECK-LABEL: func @if
// CHECK-NEXT:    %[[C:.*]] = "tf.ToBool"(%arg0) {_note, device = "d"} : (tensor<i32>) -> tensor<i1>
// CHECK-NEXT:    "tf.IfRegion"(%[[C]]) <{_else_func_name = "scalar", _then_func_name = "any", is_stateless = true}> ({
// CHECK-NEXT:      %[[X:.*]] = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<f32>) -> tensor<*xf32>
// CHECK-NEXT:      %[[Y:.*]] = func.call @any(%[[X]])
// CHECK-NEXT:      "tf.Yield"(%[[Y]])
// CHECK-NEXT:    }, {
// CHECK-NEXT:      func.call @scalar(%arg1)
// CHECK:         }) {_note, device = "d"} :
// BACK-LABEL:  func @if
// BACK-NEXT:     "tf.If"(%arg0, %arg1) <{else_branch = @scalar, is_stateless = true, then_branch = @any}>
func.func @if(%c: !i, %x: !f) -> !f {
  %0 = "tf.If"(%c, %x) {then_branch = @any, else_branch = @scalar, is_stateless = true,
                        Tin = [f32], _note, device = "d"} : (!i, !f) -> !f
  return %0 : !f
}

// CHECK-LABEL: func @case
// CHECK-NEXT:    "tf.CaseRegion"(%arg0) <{is_stateless = false}> ({
// CHECK-NEXT:      func.call @scalar(%arg1)
// CHECK:           func.call @any(
func.func @case(%n: !i, %x: !f) -> !f {
  %0 = "tf.Case"(%n, %x) {branches = [@scalar, @any], is_stateless = false} : (!i, !f) -> !f
  return %0 : !f
}

func.func private @test(%n: !i, %x: !f) -> !i { return %n : !i }
func.func private @step(%n: !i, %x: !f) -> (!i, !f) {
  %0 = "tf.Next"(%n) : (!i) -> !i
  %1 = "tf.Neg"(%x) : (!f) -> !f
  return %0, %1 : !i, !f
}

// CHECK-LABEL: func @while
// CHECK-NEXT:    "tf.WhileRegion"(%arg0, %arg1) <{is_stateless = false, parallel_iterations = 10 : i64}> ({
// CHECK-NEXT:    ^bb0(%[[N:.*]]: tensor<i32>, %[[X:.*]]: tensor<f32>):
// CHECK-NEXT:      %[[T:.*]] = func.call @test(%[[N]], %[[X]])
// CHECK-NEXT:      %[[B:.*]] = "tf.ToBool"(%[[T]])
// CHECK-NEXT:      "tf.Yield"(%[[B]])
// CHECK:           func.call @step
// THROUGH-LABEL: func @while
// THROUGH:         "tf.Yield"(%{{.*}}, %arg2, %arg3) : (tensor<i1>, tensor<i32>, tensor<f32>)
// UNUSED-LABEL:  func @while
// UNUSED:          "tf.WhileRegion"(%arg0) <
func.func @while(%n: !i, %x: !f) -> !i {
  %0:2 = "tf.While"(%n, %x) {cond = @test, body = @step, is_stateless = false} : (!i, !f) -> (!i, !f)
  return %0#0 : !i
}

func.func private @start() -> !f

// CHECK-LABEL:   func @generator
// CHECK-NEXT:      "tf.GeneratorDataset"
// THROUGH-LABEL: func @generator
// THROUGH-NEXT:    "tf.GeneratorDatasetRegion"() <{metadata = "", operandSegmentSizes
// THROUGH-NEXT:      func.call @start()
// BACK-LABEL:    func @generator
// BACK-NEXT:       "tf.GeneratorDataset"() <{finalize_func = @any, init_func = @start, metadata = "", next_func = @scalar,
func.func @generator() -> tensor<!tf_type.variant> {
  %0 = "tf.GeneratorDataset"() {init_func = @start, next_func = @scalar, finalize_func = @any,
    output_shapes = [#tf_type.shape<>], output_types = [f32], device = "d",
    operandSegmentSizes = array<i32: 0, 0, 0>} : () -> tensor<!tf_type.variant>
  return %0 : tensor<!tf_type.variant>
}

// RUN: pith-opt %s --remove-unused-while-results | FileCheck %s

!f = tensor<f32>

// Of six values, the first feeds only itself and the second never changes.
// CHECK-LABEL: @loop
// CHECK-NEXT: %0:4 = "tf.WhileRegion"(%arg2, %arg3, %arg4, %arg5)
// CHECK-NEXT: ^bb0(%[[TESTED:.*]]: tensor<f32>, %{{.*}}, %{{.*}}, %{{.*}}):
// CHECK-NEXT:   "tf.Less"(%[[TESTED]], %arg1)
// CHECK:      ^bb0
// CHECK-NEXT:   tf.Sin
// CHECK-NEXT:   tf.Stateful
// CHECK-NEXT:   tf.Cos
// CHECK-NEXT:   tf.Exp
// CHECK-NEXT:   tf.Yield
// CHECK:      return %arg1, %0#3
func.func @loop(%a: !f, %b: !f, %c: !f, %d: !f, %e: !f, %f: !f) -> (!f, !f) {
  %0:6 = "tf.WhileRegion"(%a, %b, %c, %d, %e, %f) ({
  ^bb0(%dead: !f, %fixed: !f, %tested: !f, %stateful: !f, %shared: !f, %wanted: !f):
    %p = "tf.Less"(%tested, %fixed) : (!f, !f) -> tensor<i1>
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%dead: !f, %fixed: !f, %tested: !f, %stateful: !f, %shared: !f, %wanted: !f):
    %1 = "tf.Neg"(%dead) : (!f) -> !f
    %2 = "tf.Identity"(%fixed) : (!f) -> !f
    %3 = "tf.Sin"(%tested) : (!f) -> !f
    %4 = "tf.Stateful"(%stateful) : (!f) -> !f
    %5 = "tf.Cos"(%shared) : (!f) -> !f
    %6 = "tf.Exp"(%shared) : (!f) -> !f
    "tf.Yield"(%1, %2, %3, %4, %5, %6) : (!f, !f, !f, !f, !f, !f) -> ()
  }) {is_stateless = false} : (!f, !f, !f, !f, !f, !f) -> (!f, !f, !f, !f, !f, !f)
  return %0#1, %0#5 : !f, !f
}

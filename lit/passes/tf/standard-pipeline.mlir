// RUN: pith-opt %s --tf-standard-pipeline | FileCheck %s
// RUN: pith-opt %s -p 'builtin.module(tf-standard-pipeline{enable-inliner})' \
// RUN:   | FileCheck %s --check-prefix=INLINE
// RUN: pith-opt %s --tf-standard-pipeline=form-clusters | FileCheck %s --check-prefix=CLUSTER
// RUN: not pith-opt %s --tf-standard-pipeline=enable-stablehlo-shape-propagation 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OPTION
// OPTION: error: the option 'enable-stablehlo-shape-propagation' of 'tf-standard-pipeline'

!any = tensor<*xf32>
!two = tensor<2xf32>
!r = tensor<!tf_type.resource<!two>>

// The write that the fetch waits for stays, and the node that nothing needs goes.
// CHECK-LABEL: func @f({{.*}}) -> tensor<2xf32>
// CHECK-NEXT:    %[[Y:.*]] = "tf.PartitionedCall"(%arg0) {{.*}} -> tensor<2xf32>
// CHECK-NEXT:    "tf.AssignVariableOp"(%arg1, %[[Y]])
// CHECK-NEXT:    return %[[Y]]
// CHECK-LABEL: func private @g(%arg0: tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[S:.*]] = "tf.Sin"(%arg0)
// CHECK-NEXT:    "tf.Sub"(%[[S]], %[[S]])
// CHECK-NOT:   @unused
// INLINE:      func @f
// INLINE-NEXT:   "tf.Sin"(%arg0)
// INLINE-NOT:  @g
// CLUSTER:      "tf_device.launch"() <{device = "/CPU:0"}>
// CLUSTER-NEXT:   "tf.AssignVariableOp"
module attributes {tf.versions = {producer = 2129 : i32}} {
  func.func @f(%x: !two, %r: !r) -> !any {
    %0 = tf_executor.graph {
      %y, %c0 = tf_executor.island wraps "tf.PartitionedCall"(%x) {f = @g} : (!two) -> !any
      %c1 = tf_executor.island wraps "tf.AssignVariableOp"(%r, %y) {device = "/CPU:0"} : (!r, !any) -> ()
      %c2 = tf_executor.island wraps "tf.Abort"() : () -> ()
      tf_executor.fetch %y, %c1 : !any, !tf_executor.control
    }
    return %0 : !any
  }
  func.func private @g(%x: !any) -> !any {
    %0 = tf_executor.graph {
      %a, %c0 = tf_executor.island wraps "tf.Sin"(%x) : (!any) -> !any
      %b, %c1 = tf_executor.island wraps "tf.Sin"(%x) : (!any) -> !any
      %y, %c2 = tf_executor.island wraps "tf.Sub"(%a, %b) : (!any, !any) -> !any
      tf_executor.fetch %y : !any
    }
    return %0 : !any
  }
  func.func private @unused()
}

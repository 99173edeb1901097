// RUN: pith-opt %s --tf-device-cluster-formation | FileCheck %s

!f = tensor<f32>
!r = tensor<!tf_type.resource<!f>>

// The launch stands where its last op did, and its users follow it. Tanh needs one of those.
// CHECK-LABEL: func @users
// CHECK-NEXT:    %[[X:.*]] = "tf.Exp"(%arg0)
// CHECK-NEXT:    %[[L:.*]]:2 = "tf_device.launch"() <{device = "a"}> ({
// CHECK-NEXT:      %[[S:.*]] = "tf.Sin"(%arg0) :
// CHECK-NEXT:      %[[M:.*]] = "tf.Mul"(%[[S]], %[[X]]) :
// CHECK-NEXT:      tf_device.return %[[S]], %[[M]]
// CHECK-NEXT:    })
// CHECK-NEXT:    %[[C:.*]] = "tf.Cos"(%[[L]]#0)
// CHECK-NEXT:    "tf_device.launch"() <{device = "a"}> ({
// CHECK-NEXT:      "tf.Tanh"(%[[C]])
func.func @users(%x: !f) -> (!f, !f) {
  %0 = "tf.Sin"(%x) {device = "a"} : (!f) -> !f
  %1 = "tf.Cos"(%0) {device = ""} : (!f) -> !f
  %2 = "tf.Exp"(%x) : (!f) -> !f
  %3 = "tf.Mul"(%0, %2) {device = "a"} : (!f, !f) -> !f
  %4 = "tf.Tanh"(%1) {device = "a"} : (!f) -> !f
  return %3, %4 : !f, !f
}

// CHECK-LABEL: func @read_after_write
// CHECK:         tf_executor.island {
// CHECK-NEXT:      "tf_device.launch"
// CHECK-NEXT:        "tf.AssignVariableOp"
// CHECK-NEXT:        "tf.Sin"
// CHECK:           "tf.ReadVariableOp"
func.func @read_after_write(%r: !r, %x: !f) -> (!f, !f) {
  %g:2 = tf_executor.graph {
    %i:3 = tf_executor.island {
      "tf.AssignVariableOp"(%r, %x) {device = "a"} : (!r, !f) -> ()
      %0 = "tf.ReadVariableOp"(%r) : (!r) -> !f
      %1 = "tf.Sin"(%x) {device = "a"} : (!f) -> !f
      tf_executor.yield %0, %1 : !f, !f
    }
    tf_executor.fetch %i#0, %i#1 : !f, !f
  }
  return %g#0, %g#1 : !f, !f
}

// One launch for each device would make a cycle.
// CHECK-LABEL:   func @crossed
// CHECK-COUNT-3:   "tf_device.launch"
// CHECK-NOT:       "tf_device.launch"
func.func @crossed(%x: !f) -> (!f, !f) {
  %0 = "tf.Sin"(%x) {device = "a"} : (!f) -> !f
  %1 = "tf.Cos"(%x) {device = "b"} : (!f) -> !f
  %2 = "tf.Exp"(%0) {device = "b"} : (!f) -> !f
  %3 = "tf.Exp"(%1) {device = "a"} : (!f) -> !f
  return %2, %3 : !f, !f
}

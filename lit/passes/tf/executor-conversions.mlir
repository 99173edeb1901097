// RUN: pith-opt %s --tf-functional-to-executor-conversion | FileCheck %s
// RUN: pith-opt %s --functional-to-executor-conversion --functional-to-executor-conversion | FileCheck %s
// RUN: pith-opt %s > %t
// RUN: pith-opt %s --functional-to-executor-conversion --tf-executor-to-functional-conversion | diff - %t

// CHECK-LABEL: @data
// CHECK-NEXT: %0:2 = tf_executor.graph {
// CHECK-NEXT:   %outputs:2, %control = tf_executor.island {
// CHECK-NEXT:     %1 = "tf.Neg"(%arg0)
// CHECK-NEXT:     tf_executor.yield %1, %arg0
// CHECK-NEXT:   }
// CHECK-NEXT:   tf_executor.fetch %outputs#0, %outputs#1 :
// CHECK-NEXT: }
// CHECK-NEXT: return %0#0, %0#1
func.func @data(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
  return %0, %x : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @no_data
// CHECK: tf_executor.fetch %control : !tf_executor.control
func.func @no_data() {
  return
}

// CHECK-LABEL: @several_blocks
// CHECK-NOT: tf_executor
func.func @several_blocks() {
  return
^unreached:
  return
}
func.func private @declared()

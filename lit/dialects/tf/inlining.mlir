// RUN: pith-opt %s --inline=default-pipeline= | FileCheck %s

!f = tensor<f32>

func.func @identity(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }
func.func @of_int(%x: tensor<i32>) { return }
func.func @scalar(%x: f32) { return }

// CHECK-LABEL: func @types
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<f32>) -> tensor<*xf32>
// CHECK-NEXT: %1 = "tf.Cast"(%0) <{Truncate = false}> : (tensor<*xf32>) -> tensor<f32>
// CHECK-NEXT: f = @of_int
// CHECK-NEXT: f = @scalar
func.func @types(%x: !f) -> !f {
  %0 = "tf.PartitionedCall"(%x) {f = @identity} : (!f) -> !f
  "tf.StatefulPartitionedCall"(%x) {f = @of_int} : (!f) -> ()
  "tf.StatefulPartitionedCall"(%x) {f = @scalar} : (!f) -> ()
  return %0 : !f
}

func.func @empty() { return }
func.func @noinline() attributes {tf._noinline = true} { return }
func.func @compiled() attributes {tf._noinline = true, tf._XlaMustCompile = false} { return }
func.func @random() { "tf.RandomUniform"() : () -> () return }
func.func @custom() { "tf.Custom"() : () -> () return }
func.func @stateless() { "tf.Custom"() {is_stateless = true} : () -> () return }
func.func @graph() { tf_executor.graph {} return }
func.func private @only_use() { "tf.TruncatedNormal"() : () -> () return }

// CHECK-LABEL: func @legality
// CHECK-NEXT: tf.RemoteCall
// CHECK-NEXT: tf.TPUPartitionedCall
// CHECK-NEXT: tf_device.cluster_func
// CHECK-NEXT: f = @noinline
// CHECK-NEXT: f = @random
// CHECK-NEXT: f = @custom
// CHECK-NEXT: f = @graph
// CHECK-NEXT: "tf.Custom"() {is_stateless = true}
// CHECK-NEXT: tf.TruncatedNormal
// CHECK-NEXT: return
func.func @legality(%x: !f) {
  "tf.RemoteCall"(%x) {f = @empty} : (!f) -> ()
  "tf.TPUPartitionedCall"(%x) {f = @empty} : (!f) -> ()
  "tf_device.cluster_func"() {func = @empty} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @noinline} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @compiled} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @random} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @custom} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @graph} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @stateless} : () -> ()
  "tf.StatefulPartitionedCall"() {f = @only_use} : () -> ()
  return
}

// CHECK-LABEL: func @parents
// CHECK-NEXT: tf.CaseRegion
// CHECK-NEXT:   tf.Yield
// CHECK:      tf.Unknown
// CHECK-NEXT:   call @empty
func.func @parents(%i: tensor<i32>) {
  "tf.CaseRegion"(%i) ({
    func.call @empty() : () -> ()
    "tf.Yield"() : () -> ()
  }) : (tensor<i32>) -> ()
  "tf.Unknown"() ({ func.call @empty() : () -> () }) : () -> ()
  return
}

func.func @placed() {
  "tf.Assert"() : () -> ()
  "tf.Assert"() {device = "/gpu:01"} : () -> ()
  "tf.Assert"() {device = "/job:*/replica:2/device:TPU_SYSTEM"} : () -> ()
  "tf.Assert"() {device = "/"} : () -> ()
  "tf.Assert"() {device = "gpu"} : () -> ()
  return
}

// CHECK-LABEL: func @devices
// CHECK-NEXT: {device = "/job:w/task:3/cpu:*"}
// CHECK-NEXT: {device = "/job:w/task:3/device:GPU:1"}
// CHECK-NEXT: {device = "/job:w/replica:2/task:3/device:TPU_SYSTEM:*"}
// CHECK-NEXT: {device = "/job:w/task:3/device:CPU:*"}
// CHECK-NEXT: {device = "gpu"}
// CHECK-NEXT: "tf.Assert"() :
// CHECK-NEXT: {device = "/gpu:01"}
func.func @devices() {
  "tf.StatefulPartitionedCall"() {f = @placed, device = "/job:w/task:3/cpu:*"} : () -> ()
  "tf.LegacyCall"() {f = @placed, device = "/job:w"} : () -> ()
  return
}

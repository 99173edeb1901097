// RUN: pith-opt %s | pith-opt | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt | FileCheck %s

!f = tensor<f32>

func.func @f(%a: !f, %b: !f, %i: i32) {
  // CHECK: %0:2 = tf_device.replicate([%arg0, %arg1] as %arg3: tensor<f32>, %arg2 as %arg4: i32) {n = 2 : i32} {
  // CHECK-NEXT: tf_device.return {note} %arg3 : tensor<f32>
  %0:2 = tf_device.replicate(%i as %same: i32, [%a, %b] as %each: !f) {n = 2 : i32} {
    tf_device.return {note} %each : !f
  }
  // CHECK: tf_device.replicate {devices = {core = ["a", "b"]}, n = 2 : i32} {
  // CHECK-NEXT: tf_device.return
  tf_device.replicate() {n = 2 : i32, devices = {core = ["a", "b"]}} {}
  // The custom form has no place for an operand type that differs from its argument's.
  // CHECK: "tf_device.replicate"(%arg0)
  "tf_device.replicate"(%a) ({ ^entry(%x: tensor<*xf32>): tf_device.return })
    {n = 2 : i32, operandSegmentSizes = array<i32: 0, 1>} : (!f) -> ()
  // CHECK: "tf_device.launch"() <{device = "d"}>
  "tf_device.launch"() ({ tf_device.return }) {device = "d"} : () -> ()
  // CHECK: tf_device.send %arg0 "key" "host" : tensor<f32>
  tf_device.send %a "key" "host" : !f
  // CHECK: tf_device.receive "key" "host" : tensor<f32>
  %1 = tf_device.receive "key" "host" : !f
  // CHECK: tf_device.remote_run "host" @g(%arg0) : (tensor<f32>) -> i32
  %2 = tf_device.remote_run "host" @g(%a) : (!f) -> i32
  return
}

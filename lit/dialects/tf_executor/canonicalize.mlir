// RUN: pith-opt %s --canonicalize --check-passes | FileCheck %s

// CHECK-LABEL: @empty_graph
// CHECK-NEXT: return %arg1, %arg0
func.func @empty_graph(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0:2 = tf_executor.graph { tf_executor.fetch %b, %a : tensor<f32>, tensor<f32> }
  return %0#0, %0#1 : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @single_island
// CHECK-NEXT: %0 = "tf.Effect"(%arg0)
// CHECK-NEXT: %1 = "tf.Exp"(%0)
// CHECK-NEXT: return %1, %arg0, %0
func.func @single_island(%a: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %0:3 = tf_executor.graph {
    %1:2, %done = tf_executor.island {
      %2 = "tf.Effect"(%a) : (tensor<f32>) -> tensor<f32>
      %3 = "tf.Exp"(%2) : (tensor<f32>) -> tensor<f32>
      tf_executor.yield %2, %3 : tensor<f32>, tensor<f32>
    }
    tf_executor.fetch %1#1, %a, %1#0, %done
      : tensor<f32>, tensor<f32>, tensor<f32>, !tf_executor.control
  }
  return %0#0, %0#1, %0#2 : tensor<f32>, tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @idle_nodes
// CHECK-NEXT: tf_executor.graph
// CHECK-NEXT: %control = tf_executor.island wraps "tf.First"()
// CHECK-NEXT: %output, %control_0 = tf_executor.Exit %arg0 : tensor<f32>
// CHECK-NEXT: %control_1 = tf_executor.island(%control) wraps "tf.Second"(%output)
// CHECK-NEXT: tf_executor.fetch %control_1 :
func.func @idle_nodes(%a: tensor<f32>) {
  tf_executor.graph {
    %idle = tf_executor.island {}
    %trigger = tf_executor.ControlTrigger %idle
    %first = tf_executor.island(%trigger) wraps "tf.First"() : () -> ()
    %relay = tf_executor.island(%first) {}
    %same, %unused = tf_executor.island { tf_executor.yield %a : tensor<f32> }
    %out, %left = tf_executor.Exit %same, %idle : tensor<f32>
    %second = tf_executor.island(%idle, %relay) wraps "tf.Second"(%out) : (tensor<f32>) -> ()
    tf_executor.fetch %second, %idle : !tf_executor.control, !tf_executor.control
  }
  return
}

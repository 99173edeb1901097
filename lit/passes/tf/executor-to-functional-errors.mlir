// RUN: pith-opt %s --executor-to-functional-conversion --split-input-file --verify-diagnostics

func.func @exit(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{is not supported for lifting out of tf_executor.graph}}
    %0:2 = tf_executor.Exit %x : tensor<f32>
  }
  return
}

// -----

func.func @control_as_data() {
  tf_executor.graph {
    %c = tf_executor.island {}
    // expected-error @+1 {{'tf.Peek' op uses the control of an island}}
    %d = tf_executor.island wraps "tf.Peek"(%c) : (!tf_executor.control) -> ()
  }
  return
}

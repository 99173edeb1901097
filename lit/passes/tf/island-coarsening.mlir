// RUN: pith-opt %s --tf-executor-island-coarsening | FileCheck %s

!t = tensor<i1>

// Islands that share only the fetch merge too, and controls among them go.
// CHECK-LABEL: func @straight
// CHECK-NEXT:    tf_executor.graph {
// CHECK-NEXT:      %[[OUT:.*]], %[[DONE:.*]] = tf_executor.island {
// CHECK-NEXT:        %[[A:.*]] = "tf.A"(%arg0)
// CHECK-NEXT:        %[[B:.*]] = "tf.B"(%[[A]])
// CHECK-NEXT:        "tf.C"()
// CHECK-NEXT:        tf_executor.yield %[[B]] :
// CHECK-NEXT:      }
// CHECK-NEXT:      tf_executor.fetch %[[OUT]], %[[DONE]] :
func.func @straight(%x: !t) -> !t {
  %g = tf_executor.graph {
    %a, %ca = tf_executor.island wraps "tf.A"(%x) : (!t) -> !t
    %b, %cb = tf_executor.island(%ca) wraps "tf.B"(%a) : (!t) -> !t
    %cc = tf_executor.island wraps "tf.C"() : () -> ()
    tf_executor.fetch %b, %cb, %cc : !t, !tf_executor.control, !tf_executor.control
  }
  return %g : !t
}

// A merge never puts a node on a cycle.
// CHECK-LABEL: func @around_switch
// CHECK:         %[[OUT:.*]]:2, %[[FIRST:.*]] = tf_executor.island {
// CHECK-NEXT:      "tf.A"
// CHECK-NEXT:      "tf.B"
// CHECK:         %[[NO:.*]], %{{.*}}, %[[SWITCH:.*]] = tf_executor.Switch %[[OUT]]#0, %[[OUT]]#1
// CHECK-NEXT:    tf_executor.island(%[[FIRST]], %[[SWITCH]]) {
// CHECK-NEXT:      "tf.C"(%[[NO]], %[[OUT]]#0)
// CHECK-NEXT:      "tf.D"
func.func @around_switch(%x: !t) -> !t {
  %g = tf_executor.graph {
    %a, %ca = tf_executor.island wraps "tf.A"(%x) : (!t) -> !t
    %b, %cb = tf_executor.island wraps "tf.B"(%a) : (!t) -> !t
    %no, %yes, %cs = tf_executor.Switch %a, %b : !t
    %c, %cc = tf_executor.island(%ca, %cs) wraps "tf.C"(%no, %a) : (!t, !t) -> !t
    %d, %cd = tf_executor.island(%cb) wraps "tf.D"(%c) : (!t) -> !t
    tf_executor.fetch %d : !t
  }
  return %g : !t
}

// CHECK-LABEL: func @control_as_data
// CHECK:         %[[CONTROL:.*]] = tf_executor.island wraps "tf.A"
// CHECK:           "tf.B"(%[[CONTROL]])
func.func @control_as_data() {
  tf_executor.graph {
    %a = tf_executor.island wraps "tf.A"() : () -> ()
    %b = tf_executor.island wraps "tf.B"(%a) : (!tf_executor.control) -> ()
    tf_executor.fetch %b : !tf_executor.control
  }
  return
}

// RUN: pith-opt %s --tf-executor-graph-pruning | FileCheck %s --implicit-check-not=tf.Dead --implicit-check-not=tf.Kept
// RUN: pith-opt %s --executor-graph-pruning=ops-to-preserve=tf.Other,tf.Kept | FileCheck %s --check-prefix=KEPT

// CHECK-LABEL: @reached
// CHECK: tf.Control
// CHECK: tf.Captured
// CHECK: tf.User
// CHECK: tf._InternalTestMustExecuteTrait_
// KEPT-NOT: tf.Dead
// KEPT: tf.Kept
func.func @reached() -> i32 {
  %0 = tf_executor.graph {
    %c = tf_executor.island wraps "tf.Control"() : () -> ()
    %1:2 = tf_executor.island wraps "tf.Captured"() : () -> i32
    %2:2 = tf_executor.island(%c) wraps "tf.User"(%1#0) : (i32) -> i32
    %d = tf_executor.island(%c) wraps "tf.Dead"(%2#0) : (i32) -> ()
    %e = tf_executor.island wraps "tf._InternalTestMustExecuteTrait_"() : () -> ()
    %f = tf_executor.island wraps "tf.Kept"() : () -> ()
    tf_executor.fetch %2#0 : i32
  }
  return %0 : i32
}

// CHECK-LABEL: @loops
// CHECK-NEXT: graph
// CHECK-NEXT: Source : i32
// CHECK-NEXT: tf.Step
// CHECK-NEXT: Sink{{.*}} : i32
// CHECK-NEXT: fetch
func.func @loops() -> i32 {
  %0 = tf_executor.graph {
    %1:3 = tf_executor.NextIteration.Source : i32
    %2:3 = tf_executor.NextIteration.Source : f32
    %3:2 = tf_executor.island wraps "tf.Step"(%1#0) : (i32) -> i32
    tf_executor.NextIteration.Sink[%1#1] %3#0 : i32
    tf_executor.NextIteration.Sink[%2#1] %2#0 : f32
    tf_executor.fetch %1#0 : i32
  }
  return %0 : i32
}

// CHECK-LABEL: @main
// CHECK: tf.MayBeWanted
func.func @main() {
  tf_executor.graph { %c = tf_executor.island wraps "tf.MayBeWanted"() : () -> () }
  return
}

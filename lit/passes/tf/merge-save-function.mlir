// RUN: pith-opt %s --quant-merge-save-function-ops-to-main --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s --implicit-check-not=tf_quant__save

// The new node waits for every control that the save graph fetched.
// CHECK: @main(%arg0: i32, %arg1: tensor<!tf_type.string> {tf_saved_model.index_path = ["__tf_file_prefix"]})
// CHECK-SAME: inputs = "x:0,y:0,__tf_file_prefix:0"
// CHECK: %[[A:.*]] = tf_executor.island wraps "tf.SaveA"(%arg1)
// CHECK: %[[B:.*]] = tf_executor.island wraps "tf.SaveB"(%arg1)
// CHECK: %outputs, %[[C:.*]] = tf_executor.island(%[[A]], %[[B]]) wraps "tf.Identity"(%arg1)
// CHECK: tf_executor.fetch %arg0, %[[C]] :
func.func @main(%x: i32) -> i32 attributes {tf.entry_function = {inputs = "x:0,,y:0"}} {
  %0 = tf_executor.graph { tf_executor.fetch %x : i32 }
  return %0 : i32
}
func.func private @tf_quant__save(%p: tensor<!tf_type.string>) {
  tf_executor.graph {
    %a = tf_executor.island wraps "tf.SaveA"(%p) : (tensor<!tf_type.string>) -> ()
    %b = tf_executor.island wraps "tf.SaveB"(%p) : (tensor<!tf_type.string>) -> ()
    tf_executor.fetch %a, %b : !tf_executor.control, !tf_executor.control
  }
  return
}

// -----

// It fetches nothing, and main has its prefix already.
// CHECK: @main(%arg0: tensor<!tf_type.string> {tf_saved_model.index_path = ["__tf_file_prefix"]}) {
// CHECK: tf_executor.island wraps "tf.Identity"(%arg0)
func.func @main(%p: tensor<!tf_type.string> {tf_saved_model.index_path = ["__tf_file_prefix"]}) {
  tf_executor.graph {}
  return
}
func.func private @tf_quant__save(%p: tensor<!tf_type.string>) {
  tf_executor.graph {}
  return
}

// -----

// Main's only op is no graph.
// CHECK: @main() {
// CHECK-NEXT: tf.NoOp
// CHECK-NEXT: return
func.func @main() {
  "tf.NoOp"() : () -> ()
  return
}
func.func private @tf_quant__save(%p: tensor<!tf_type.string>) {
  tf_executor.graph {}
  return
}

// -----

// CHECK: func.func private @main()
func.func private @main()

// -----

// expected-error @+1 {{Main function op not found.}}
module {}

// -----

func.func @main() { tf_executor.graph {} return }
func.func private @tf_quant__save(%p: tensor<!tf_type.string>) {
  // expected-error @+1 {{must fetch only controls}}
  %0 = tf_executor.graph { tf_executor.fetch %p : tensor<!tf_type.string> }
  return
}

// -----

func.func @main() { tf_executor.graph {} return }
// expected-error @+1 {{must take the file prefix as its first argument}}
func.func private @tf_quant__save() { tf_executor.graph {} return }

// -----

func.func @main() { tf_executor.graph {} return }
// expected-error @+1 {{uses argument #1, but gets only the file prefix}}
func.func private @tf_quant__save(%p: tensor<!tf_type.string>, %x: i32) {
  tf_executor.graph { %c = tf_executor.island wraps "tf.Save"(%x) : (i32) -> () }
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{refers to @tf_quant__save, which would be erased}}
  call @tf_quant__save() : () -> ()
  return
}
func.func private @tf_quant__save() { return }

// -----

func.func @main() { tf_executor.graph {} return }
func.func private @tf_quant__save(%p: tensor<!tf_type.string>) { tf_executor.graph {} return }
func.func @outer() {
  // expected-error @+1 {{refers to @main, which would gain an argument for the file prefix}}
  call @main() : () -> ()
  return
}

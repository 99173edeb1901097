// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --group-by-dialect | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --tf-group-by-dialect --tf-group-by-dialect | FileCheck %s

// Inputs come in order of first use; only results that are used later come back.
// CHECK:      func.func @main(%arg0: i32, %arg1: f32)
// CHECK-NEXT:   %0 = call @p1(%arg1, %arg0) : (f32, i32) -> i8
// CHECK-NEXT:   "glue.x"()
// CHECK-NEXT:   call @q2(%0) : (i8) -> ()
// CHECK:      func.func @p1(%arg0: f32, %arg1: i32) -> i8 attributes {dialect = "p"}
// CHECK-NEXT:   %0 = "p.a"(%arg0)
// CHECK-NEXT:   %1 = "p.b"(%0, %arg1, %arg0)
// CHECK-NEXT:   return %1 : i8
func.func @main(%i: i32, %f: f32) {
  %0 = "p.a"(%f) : (f32) -> i1
  %1 = "p.b"(%0, %i, %f) : (i1, i32, f32) -> i8
  "glue.x"() : () -> ()
  "q.a"(%1) : (i8) -> ()
  return
}

// -----

// CHECK:      func.func @p1()
// CHECK-NEXT:   call @p1_0()
func.func @p1() {
  "p.a"() : () -> ()
  return
}

// -----

// CHECK:      func.func @branches
// CHECK-NEXT:   call @p1()
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK:        "p.jump"()[^bb2]
// CHECK:        call @p6()
// CHECK-NEXT:   "p.return"()
func.func @branches(%c: i1) {
  "p.a"() : () -> ()
  cf.cond_br %c, ^jump, ^end
^jump:
  "p.jump"()[^end] : () -> ()
^end:
  "p.b"() : () -> ()
  "p.return"() : () -> ()
}

// -----

// CHECK:      "glue.two"() ({
// CHECK-NEXT:   tf_device.return
func.func @terminator() {
  "glue.two"() ({ tf_device.return }, {}) : () -> ()
  return
}

// -----

// CHECK:      module @inner {
// CHECK:        call @p1()
// CHECK:        {{^    }}func.func @p1()
module {
  module @inner {
    func.func @f() {
      "p.a"() : () -> ()
      return
    }
  }
}

// -----

// No symbol resolves inside `p.scope`, but its runs take the numbers 0 and 1.
// CHECK:      call @p3()
// CHECK:      "p.scope"() ({
// CHECK-NEXT:   "q.a"()
func.func @f() {
  "p.scope"() ({ "q.a"() : () -> () }) : () -> ()
  return
}

// -----

// CHECK: func.func private @p1()
module attributes {tf_saved_model.semantics} {
  func.func @f() attributes {tf_saved_model.exported_names = ["f"]} {
    "p.a"() : () -> ()
    return
  }
}

// -----

// A use before its definition is valid only in the graph.
// CHECK:      "glue.two"() ({
// CHECK-NEXT:   "p.a"(%0)
// CHECK-NEXT:   %0 = func.call @p1()
func.func @graph() {
  "glue.two"() ({
    "p.a"(%later) : (i32) -> ()
    %later = "p.b"() : () -> i32
  }, {}) : () -> ()
  return
}

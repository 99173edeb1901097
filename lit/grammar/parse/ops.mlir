// Names of values and blocks, and where ops are.
// RUN: pith-opt %s --allow-unregistered-dialect --mlir-print-local-scope --mlir-print-debuginfo \
// RUN:   | FileCheck %s

// CHECK:      "t.early"(%0#2, %0#0) : (f32, i1) -> () loc("{{.*}}ops.mlir":[[#@LINE+2]]:1)
// CHECK-NEXT: %0:3 = "t.late"() <[1]> : () -> (i1, i8, f32) loc("{{.*}}ops.mlir":[[#@LINE+2]]:13)
"t.early"(%b#1, %a) : (f32, i1) -> ()
%a, %b:2 =  "t.late"() <[1]> {} : () -> (i1, i8, f32)

// An inner region has labels of its own, and sibling regions may use the same names.
// CHECK:      "t.outer"() ({
// CHECK-NEXT: ^bb0(%arg0: i32 loc("later")):
// CHECK-NEXT:   "t.br"()[^bb2]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.inner"() ({
// CHECK-NEXT:     "t.br"()[^bb1]
// CHECK:        "t.br"()[^bb1, ^bb2]
// CHECK-NEXT: ^bb2(%1: i8 loc("{{.*}}ops.mlir":[[#@LINE+18]]:7)):
// CHECK:      }, {
// CHECK-NEXT: ^bb0(%arg0: f32 loc(unknown)):
// CHECK-NEXT: }, {
// CHECK-NEXT: }) : () -> () loc("later")
"t.outer"() ({
^entry(%x: i32 loc(#later)):
  "t.br"()[^exit] : () -> ()
^loop():
  "t.inner"() ({
    "t.br"()[^exit] : () -> ()
  ^exit:
    "t.end"() : () -> ()
  }) : () -> ()
  "t.br"()[^loop, ^exit] : () -> ()


// Blank lines and comments count as lines.
^exit(%y: i8):
  "t.end"() : () -> ()
}, {
^entry(%x: f32 loc(unknown)):
}, {}) : () -> () loc(#later)

// CHECK: func.func @f(%arg0: i32 {t.a} loc("later"),
// CHECK-SAME: %arg1: i1 loc("{{.*}}ops.mlir":[[#@LINE+3]]:14)) -> (i32 {t.b}) {
// CHECK-NEXT: return %arg0 : i32
func.func @f(%x: i32 {t.a} loc(#later),
             %y: i1) -> (i32 {t.b}) {
  return %x : i32
}

// A name with no dot belongs to no dialect.
// CHECK: "index"()
"index"() : () -> ()

#later = loc("later")

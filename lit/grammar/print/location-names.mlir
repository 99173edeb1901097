// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-use-nameloc-as-prefix | FileCheck %s

func.func @f(%a: i32 loc("input"), %b: i32) {
  %0 = "t.op"() : () -> i32 loc("two words")
  %1:2 = "t.op"() : () -> (i32, i32) loc(fused["f.py":1:1, "1st/x"])
  %2 = arith.constant 1 : i32 loc("input")
  %3 = "t.op"() : () -> i32 loc("arg1")
  %4 = "t.op"() : () -> i32 loc("arg2")
  "t.op"(%1#1) ({
  ^entry(%c: i32):
    "t.end"(%c, %4) : (i32, i32) -> ()
  }) : (i32) -> ()
  return
}

// CHECK: module {
// CHECK-NEXT:   func.func @f(%input: i32, %arg1: i32) {
// CHECK-NEXT:     %two_words = "t.op"() : () -> i32
// CHECK-NEXT:     %_1st2Fx:2 = "t.op"() : () -> (i32, i32)
// CHECK-NEXT:     %input_0 = arith.constant 1 : i32
// CHECK-NEXT:     %arg1_1 = "t.op"() : () -> i32
// CHECK-NEXT:     %arg2 = "t.op"() : () -> i32
// CHECK-NEXT:     "t.op"(%_1st2Fx#1) ({
// CHECK-NEXT:     ^bb0(%arg2_2: i32):
// CHECK-NEXT:       "t.end"(%arg2_2, %arg2) : (i32, i32) -> ()
// CHECK-NEXT:     }) : (i32) -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// A name that reads like one with a suffix clashes with it, whichever comes first.
// RUN: pith-opt %s --allow-unregistered-dialect --mlir-use-nameloc-as-prefix | FileCheck %s

// CHECK-LABEL: @suffix_first
// CHECK-NEXT: %x = "t.op"
// CHECK-NEXT: %x_0 = "t.op"
// CHECK-NEXT: %x_0_1 = "t.op"
// CHECK-NEXT: %x_3 = "t.op"
// CHECK-NEXT: %x_2 = "t.op"
// CHECK-NEXT: %x_4 = "t.op"
func.func @suffix_first() {
  %0 = "t.op"() : () -> i32 loc("x")
  %1 = "t.op"() : () -> i32 loc("x")
  %2 = "t.op"() : () -> i32 loc("x_0")
  %3 = "t.op"() : () -> i32 loc("x_3")
  %4 = "t.op"() : () -> i32 loc("x")
  %5 = "t.op"() : () -> i32 loc("x")
  return
}

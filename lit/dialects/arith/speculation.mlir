// RUN: pith-opt %s --loop-invariant-code-motion | FileCheck %s

// The loop may not run at all, so only a division that cannot trap may leave it.
// CHECK-LABEL: @divisions
// CHECK: arith.remui %arg1, %c-1_i32
// CHECK-NEXT: arith.floordivsi %arg1, %c2_i32
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.remui %arg1, %arg1
// CHECK-NEXT: arith.remsi %arg1, %arg1
// CHECK-NEXT: arith.floordivsi %arg1, %c-1_i32
func.func @divisions(%n: index, %x: i32) {
  %two = arith.constant 2 : i32
  %minus_one = arith.constant -1 : i32
  scf.for %i = %n to %n step %n {
    %0 = arith.remui %x, %minus_one : i32
    %1 = arith.floordivsi %x, %two : i32
    %2 = arith.remui %x, %x : i32
    %3 = arith.remsi %x, %x : i32
    %4 = arith.floordivsi %x, %minus_one : i32
  }
  return
}

// Passes work around ops of unknown syntax, and assume nothing of them.
// RUN: pith-opt %s --allow-unknown-syntax --symbol-privatize='exclude=main,blocks' --inline \
// RUN:   --canonicalize='region-simplify=aggressive' --cse --symbol-dce | FileCheck %s
// RUN: pith-opt %s --allow-unknown-syntax --group-by-dialect | FileCheck %s --check-prefix=GROUP

// CHECK-NOT: @unused
// CHECK:     func.func private @named()
func.func private @unused()
func.func private @named()
toy.func @arith1

// CHECK-LABEL: func.func @main
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi %arg0, %arg0
// CHECK-NEXT:    toy.pair %[[SUM]], %[[SUM]] {callee = @named}
// CHECK-NEXT:    toy.pair %[[SUM]], %[[SUM]] {callee = @named}
// CHECK-NEXT:    toy.maybe_isolated {
// CHECK-NEXT:      %[[THREE:.*]] = arith.constant 3
// CHECK-NEXT:      %[[AGAIN:.*]] = arith.addi %arg0, %arg0
// CHECK-NEXT:      toy.use %[[THREE]], %[[AGAIN]]
// GROUP-LABEL: func.func @main
// GROUP-NEXT:    call @arith1_0(
// GROUP-NEXT:    toy.pair
func.func @main(%a: i32) {
  %x = arith.addi %a, %a : i32
  %y = arith.addi %a, %a : i32
  %first = toy.pair %x, %y {callee = @named}
  %second = toy.pair %x, %y {callee = @named}
  toy.maybe_isolated {
    %z = arith.addi %a, %a : i32
    %three = arith.constant 3 : i32
    toy.use %three, %z
  }
  return
}

// The two values may differ in type.
// CHECK-LABEL:   func.func @blocks
// CHECK-COUNT-2:   toy.use
func.func @blocks(%c: i1) {
  %v:2 = toy.make
  cf.cond_br %c, ^left, ^right
^left:
  toy.use %v#0
  return
^right:
  toy.use %v#1
  return
}

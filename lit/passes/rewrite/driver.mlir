// RUN: pith-opt %s --allow-unregistered-dialect --dialect=%S/Inputs/toy.dialect --canonicalize \
// RUN:   --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @traits
// CHECK-NEXT: %[[C:.*]] = toy.constant 1
// CHECK-NEXT: %[[A:.*]] = toy.abs %arg0
// CHECK-NEXT: %[[S:.*]] = toy.add %[[A]], %[[C]]
// CHECK-NEXT: %[[D:.*]] = toy.sub %[[C]], %[[S]]
// CHECK-NEXT: return %[[D]]
func.func @traits(%x: i8) -> i8 {
  %c = toy.constant 1 : i8
  %0 = toy.neg %x : i8
  %1 = toy.neg %0 : i8
  %2 = toy.abs %1 : i8
  %3 = toy.abs %2 : i8
  %4 = toy.max %3, %3 : i8
  %5 = toy.add %c, %4 : i8
  %6 = toy.sub %c, %5 : i8
  return %6 : i8
}

// A constant that moves goes before the others. One that is merged, or leaves its block, loses
// its location.
// CHECK-LABEL: @constants
// CHECK-NEXT: toy.constant 4 : i8 loc(unknown)
// CHECK-NEXT: toy.constant 3 : i8 loc("three")
// CHECK-NEXT: toy.constant 1 : i8 loc(unknown)
// CHECK-NEXT: toy.constant 2 : i8 loc("two")
// CHECK-NEXT: "t.use"
// CHECK: "toy.island"
// CHECK-NEXT: toy.constant 1 : i8 loc("kept")
// CHECK: "t.unknown"
// CHECK-NEXT: toy.constant 2 : i8 loc("also kept")
func.func @constants(%c: i1) {
  %1 = toy.constant 1 : i8 loc("one")
  %2 = toy.constant 2 : i8 loc("two")
  "t.use"(%1, %2) : (i8, i8) -> ()
  %3 = toy.constant 3 : i8 loc("three")
  scf.if %c {
    %again = toy.constant 1 : i8 loc("again")
    %4 = toy.constant 4 : i8 loc("four")
    "t.use"(%again, %3, %4) : (i8, i8, i8) -> ()
  }
  "toy.island"() ({
    %k = toy.constant 1 : i8 loc("kept")
    "t.use"(%k) : (i8) -> ()
  }) : () -> ()
  "t.unknown"() ({
    %k = toy.constant 2 : i8 loc("also kept")
    "t.use"(%k) : (i8) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @dead_cycle
// CHECK-NOT: toy.
// CHECK: ^bb1:
// CHECK-NOT: toy.
// CHECK: return
// CHECK-NOT: ^bb
func.func @dead_cycle(%x: i8) {
  cf.br ^loop(%x : i8)
^loop(%count: i8):
  %next = toy.inc %count : i8
  %more = "t.more"() : () -> i1
  cf.cond_br %more, ^loop(%next : i8), ^done
^done:
  return
^unreachable:
  %self = toy.abs %self : i8
  "t.use"(%self) : (i8) -> ()
  cf.br ^done
}

// Nothing says which operands an unknown branch passes, so its target keeps its arguments.
// CHECK-LABEL: @unknown_branch
// CHECK: ^bb1(%{{.*}}: i8
func.func @unknown_branch(%x: i8) {
  "t.branch"(%x)[^next] : (i8) -> ()
^next(%unused: i8):
  return
}

// In a graph region an op may fold to itself.
// CHECK-LABEL: module @graph
// CHECK-NEXT: %[[M:.*]] = toy.max %[[M]], %[[M]]
// CHECK-NEXT: "t.use"
// CHECK-NEXT: }
module @graph {
  %0 = toy.max %0, %0 : i8
  "t.use"(%0) : (i8) -> ()
  %1 = toy.inc %2 : i8
  %2 = toy.dec %1 : i8
}

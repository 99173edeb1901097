// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | pith-opt --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pith-opt --allow-unregistered-dialect --split-input-file | FileCheck %s
// Loops and conditions.

// CHECK:      func.func @conditions(%arg0: i1, %arg1: index, %arg2: f32) {
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:   } else {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   %0 = scf.if %arg0 -> (f32) {
// CHECK-NEXT:     scf.yield %arg2 : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %1:2 = scf.execute_region -> (f32, f32) no_inline {
// CHECK-NEXT:     cf.br ^bb1
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     scf.yield %arg2, %0 : f32, f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   scf.index_switch %arg1
// CHECK-NEXT:   case -2 {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:   }
// CHECK-NEXT:   %2 = scf.index_switch %arg1 {note} -> f32
// CHECK-NEXT:   default {
// CHECK-NEXT:     scf.yield %arg2 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @conditions(%c: i1, %i: index, %f: f32) {
  scf.if %c {}
  scf.if %c {} else {} {note}
  %a = scf.if %c -> f32 { scf.yield %f : f32 } else { scf.yield %f : f32 }
  %b:2 = scf.execute_region -> (f32, f32) no_inline {
    cf.br ^next
  ^next:
    scf.yield %f, %a : f32, f32
  } {note}
  scf.index_switch %i case -2 { scf.yield } default {}
  %d = scf.index_switch %i {note} -> f32 default { scf.yield %f : f32 }
  return
}

// -----

// CHECK:      func.func @loops(%arg0: i1, %arg1: index, %arg2: i32, %arg3: f32) {
// CHECK-NEXT:   scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1 {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   %0 = scf.for %arg4 = %arg2 to %arg2 step %arg2 iter_args(%arg5 = %arg3) -> (f32)  : i32 {
// CHECK-NEXT:     scf.yield %arg5 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     scf.condition(%arg0)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   } attributes {note}
// CHECK-NEXT:   %1 = scf.while (%arg4 = %arg3) : (f32) -> i32 {
// CHECK-NEXT:     scf.condition(%arg0) %arg2 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg4: i32):
// CHECK-NEXT:     scf.yield %arg3 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @loops(%c: i1, %i: index, %n: i32, %f: f32) {
  scf.for unsigned %j = %i to %i step %i {} {note}
  %a = scf.for %j = %n to %n step %n iter_args(%x = %f) -> f32 : i32 { scf.yield %x : f32 }
  scf.while : () -> () { scf.condition(%c) } do { scf.yield } attributes {note}
  %b = scf.while (%x = %f) : (f32) -> i32 {
    scf.condition(%c) %n : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %f : f32
  }
  return
}

// -----

// CHECK:      func.func @parallel(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>) {
// CHECK-NEXT:   scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   %0 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
// CHECK-NEXT:     scf.reduce(%arg1 : f32) {
// CHECK-NEXT:     ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT:       scf.reduce.return %arg4 : f32
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%arg3, %arg4) in (%arg0, 3) {
// CHECK-NEXT:   } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
// CHECK-NEXT:   %1 = scf.forall (%arg3) = (1) to (%arg0) step (2) shared_outs(%arg4 = %arg2) -> (tensor<4xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @parallel(%i: index, %f: f32, %t: tensor<4xf32>) {
  scf.parallel (%j, %k) = (%i, %i) to (%i, %i) step (%i, %i) {} {note}
  %a = scf.parallel (%j) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  scf.forall (%j, %k) in (%i, 3) {} {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  %b = scf.forall (%j) = (1) to (%i) step (2) shared_outs(%o = %t) -> tensor<4xf32> {}
  return
}

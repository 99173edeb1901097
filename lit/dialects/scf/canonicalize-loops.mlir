// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --split-input-file | FileCheck %s
// Loops lose the iterations, dimensions and values that they do not need.

// CHECK:      func.func @trips(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = arith.addi %arg0, %c1 : index
// CHECK-NEXT:   "t.use"(%arg0) : (index) -> ()
// CHECK-NEXT:   scf.for %arg3 = %arg0 to %0 step %c1 {
// CHECK-NEXT:     "t.use"(%arg3) : (index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   "t.use"(%c1, %arg1) : (index, i32) -> ()
// CHECK-NEXT:   %1 = "t.def"() : () -> i32
// CHECK-NEXT:   return %arg1, %1, %arg2 : i32, i32, i32
// CHECK-NEXT: }
func.func @trips(%i: index, %a: i32, %b: i32) -> (i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %next = arith.addi %i, %c1 overflow<nsw> : index
  %wraps = arith.addi %i, %c1 : index
  scf.for %j = %i to %i step %c1 { "t.use"(%j) : (index) -> () }
  scf.for %j = %i to %next step %c1 { "t.use"(%j) : (index) -> () }
  scf.for %j = %i to %wraps step %c1 { "t.use"(%j) : (index) -> () }
  %none = scf.for %j = %c5 to %c1 step %i iter_args(%x = %a) -> i32 { scf.yield %b : i32 }
  %once = scf.for %j = %c1 to %c5 step %c5 iter_args(%x = %a) -> i32 {
    "t.use"(%j, %x) : (index, i32) -> ()
    %y = "t.def"() : () -> i32
    scf.yield %y : i32
  }
  %idle = scf.for %j = %c1 to %c5 step %c1 iter_args(%x = %a) -> i32 { scf.yield %b : i32 }
  return %none, %once, %idle : i32, i32, i32
}

// -----

// CHECK:      func.func @carried(%arg0: index, %arg1: index, %arg2: i32, %arg3: i32) -> (i32, i32, i32, i32) {
// CHECK-NEXT:   %0 = scf.for %arg4 = %arg0 to %arg1 step %arg0 iter_args(%arg5 = %arg3) -> (i32) {
// CHECK-NEXT:     "t.use"(%arg2, %arg5, %arg5, %arg2) : (i32, i32, i32, i32) -> ()
// CHECK-NEXT:     %1 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg2, %0, %0, %arg2 : i32, i32, i32, i32
// CHECK-NEXT: }
func.func @carried(%i: index, %j: index, %a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %r:5 = scf.for %k = %i to %j step %i iter_args(%same = %a, %x = %b, %y = %b, %unused = %a, %z = %a)
      -> (i32, i32, i32, i32, i32) {
    "t.use"(%same, %x, %y, %z) : (i32, i32, i32, i32) -> ()
    %n = "t.def"() : () -> i32
    scf.yield %z, %n, %n, %n, %same : i32, i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2, %r#4 : i32, i32, i32, i32
}

// -----

// CHECK:      func.func @while_truth(%arg0: i32, %arg1: i32) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
// CHECK-NEXT:     %1 = arith.cmpi slt, %arg2, %arg1 : i32
// CHECK-NEXT:     scf.condition(%1) %arg2 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg2: i32):
// CHECK-NEXT:     %1 = arith.cmpi ult, %arg2, %arg1 : i32
// CHECK-NEXT:     "t.use"(%true, %true, %false, %1) : (i1, i1, i1, i1) -> ()
// CHECK-NEXT:     %2 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @while_truth(%a: i32, %limit: i32) {
  %r:2 = scf.while (%x = %a) : (i32) -> (i1, i32) {
    %go = arith.cmpi slt, %x, %limit : i32
    scf.condition(%go) %go, %x : i1, i32
  } do {
  ^bb0(%flag: i1, %y: i32):
    %again = arith.cmpi slt, %y, %limit : i32
    %never = arith.cmpi sge, %y, %limit : i32
    %other = arith.cmpi ult, %y, %limit : i32
    "t.use"(%flag, %again, %never, %other) : (i1, i1, i1, i1) -> ()
    %n = "t.def"() : () -> i32
    scf.yield %n : i32
  }
  return
}

// -----

// CHECK:      func.func @while_order(%arg0: i32, %arg1: i8) -> (i8, i32) {
// CHECK-NEXT:   %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i8) -> (i32, i8) {
// CHECK-NEXT:     %1 = "t.def"() : () -> i1
// CHECK-NEXT:     scf.condition(%1) %arg2, %arg3 : i32, i8
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg2: i32, %arg3: i8):
// CHECK-NEXT:     "t.use"(%arg3, %arg2) : (i8, i32) -> ()
// CHECK-NEXT:     %1 = "t.def"() : () -> i32
// CHECK-NEXT:     %2 = "t.def"() : () -> i8
// CHECK-NEXT:     scf.yield %1, %2 : i32, i8
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#1, %0#0 : i8, i32
// CHECK-NEXT: }
func.func @while_order(%a: i32, %b: i8) -> (i8, i32) {
  %r:2 = scf.while (%x = %a, %y = %b) : (i32, i8) -> (i8, i32) {
    %go = "t.def"() : () -> i1
    scf.condition(%go) %y, %x : i8, i32
  } do {
  ^bb0(%p: i8, %q: i32):
    "t.use"(%p, %q) : (i8, i32) -> ()
    %m = "t.def"() : () -> i32
    %n = "t.def"() : () -> i8
    scf.yield %m, %n : i32, i8
  }
  return %r#0, %r#1 : i8, i32
}

// -----

// CHECK:      func.func @while_if(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0:2 = scf.while (%arg1 = %arg0) : (i32) -> (i32, i8) {
// CHECK-NEXT:     %1 = "t.def"() : () -> i1
// CHECK-NEXT:     %2 = "t.def"() : () -> i8
// CHECK-NEXT:     scf.condition(%1) %arg1, %2 : i32, i8
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg1: i32, %arg2: i8):
// CHECK-NEXT:     "t.use"(%arg2) : (i8) -> ()
// CHECK-NEXT:     %1 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#0 : i32
// CHECK-NEXT: }
func.func @while_if(%a: i32) -> i32 {
  %r = scf.while (%x = %a) : (i32) -> i32 {
    %go = "t.def"() : () -> i1
    %extra = "t.def"() : () -> i8
    %next = scf.if %go -> i32 {
      "t.use"(%extra) : (i8) -> ()
      %n = "t.def"() : () -> i32
      scf.yield %n : i32
    } else { scf.yield %x : i32 }
    scf.condition(%go) %next : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %y : i32
  }
  return %r : i32
}

// -----

// CHECK:      func.func @parallel(%arg0: index, %arg1: index, %arg2: f32) -> f32 {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg1, %arg1) step (%c1, %c2) {
// CHECK-NEXT:     "t.use"(%c1, %arg3, %arg4) : (index, index, index) -> ()
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.parallel (%arg3) = (%arg0) to (%arg1) step (%c1) {
// CHECK-NEXT:     scf.parallel (%arg4) = (%arg3) to (%arg1) step (%c1) {
// CHECK-NEXT:       "t.use"(%arg4) : (index) -> ()
// CHECK-NEXT:       scf.reduce
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = "t.def"() : () -> f32
// CHECK-NEXT:   %1 = arith.subf %arg2, %0 : f32
// CHECK-NEXT:   return %1 : f32
// CHECK-NEXT: }
func.func @parallel(%i: index, %n: index, %f: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%j, %k) = (%i, %c2) to (%n, %c1) step (%c1, %c1) { "t.use"() : () -> () }
  scf.parallel (%j, %k) = (%c1, %i) to (%c2, %n) step (%c1, %c1) {
    scf.parallel (%l) = (%i) to (%n) step (%c2) { "t.use"(%j, %k, %l) : (index, index, index) -> () }
  }
  scf.parallel (%j) = (%i) to (%n) step (%c1) {
    scf.parallel (%k) = (%j) to (%n) step (%c1) { "t.use"(%k) : (index) -> () }
  }
  %r = scf.parallel (%j) = (%c1) to (%c2) step (%c1) init (%f) -> f32 {
    %v = "t.def"() : () -> f32
    scf.reduce(%v : f32) {
    ^bb0(%x: f32, %y: f32):
      %d = arith.subf %x, %y : f32
      scf.reduce.return %d : f32
    }
  }
  return %r : f32
}

// -----

// CHECK:      func.func @forall(%arg0: index, %arg1: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   "t.use"(%c0) : (index) -> ()
// CHECK-NEXT:   scf.forall (%arg2, %arg3) in (1, %arg0) {
// CHECK-NEXT:     "t.use"(%c0, %arg3) : (index, index) -> ()
// CHECK-NEXT:   } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
// CHECK-NEXT:   scf.forall (%arg2) = (1) to (8) step (1) {
// CHECK-NEXT:     "t.use"(%arg2, %c3, %arg1) : (index, index, tensor<4xf32>) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg1 : tensor<4xf32>
// CHECK-NEXT: }
func.func @forall(%n: index, %t: tensor<4xf32>) -> tensor<4xf32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.forall (%j) in (0) { "t.use"() : () -> () }
  scf.forall (%j) in (%c1) { "t.use"(%j) : (index) -> () }
  scf.forall (%j, %k) in (1, %n) { "t.use"(%j, %k) : (index, index) -> () } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  %r = scf.forall (%j, %k) = (%c1, 3) to (%c8, 4) step (%c1, 1) shared_outs(%o = %t) -> tensor<4xf32> {
    "t.use"(%j, %k, %o) : (index, index, tensor<4xf32>) -> ()
  }
  return %r : tensor<4xf32>
}

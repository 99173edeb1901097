// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --split-input-file | FileCheck %s
// Branches are merged, shortened and decided.

// CHECK:      func.func @chain(%arg0: i32, %arg1: i1) -> i32 {
// CHECK-NEXT:   cf.assert %arg1, "stays"
// CHECK-NEXT:   "t.use"(%arg0) : (i32) -> ()
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @chain(%a: i32, %c: i1) -> i32 {
  %true = arith.constant true
  cf.assert %true, "goes"
  cf.assert %c, "stays"
  cf.br ^first(%a : i32)
^second(%y: i32):
  return %y : i32
^first(%x: i32):
  "t.use"(%x) : (i32) -> ()
  cf.cond_br %true, ^second(%x : i32), ^first(%a : i32)
}

// -----

// CHECK:      func.func @pass_through(%arg0: i1, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   cf.cond_br %arg0 weights([1, 2]), ^bb2(%arg2, %arg1 : i32, i32), ^bb1
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "t.use"() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%arg1, %arg2 : i32, i32)
// CHECK-NEXT: ^bb2(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   "t.use"(%0, %1) : (i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @pass_through(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c weights([1, 2]), ^swap(%a, %b : i32, i32), ^other
^swap(%x: i32, %y: i32):
  cf.br ^end(%y, %x : i32, i32)
^other:
  "t.use"() : () -> ()
  cf.br ^swap(%b, %a : i32, i32)
^end(%p: i32, %q: i32):
  "t.use"(%p, %q) : (i32, i32) -> ()
  return
}

// -----

// CHECK:      func.func @long_run(%arg0: i1, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "t.use"() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%arg2 : i32)
// CHECK-NEXT: ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   "t.use"(%0) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @long_run(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c, ^r0(%a : i32), ^other
^other:
  "t.use"() : () -> ()
  cf.br ^r5(%b : i32)
^r0(%v0: i32): cf.br ^r1(%v0 : i32)
^r1(%v1: i32): cf.br ^r2(%v1 : i32)
^r2(%v2: i32): cf.br ^r3(%v2 : i32)
^r3(%v3: i32): cf.br ^r4(%v3 : i32)
^r4(%v4: i32): cf.br ^r5(%v4 : i32)
^r5(%v5: i32): cf.br ^r6(%v5 : i32)
^r6(%v6: i32): cf.br ^r7(%v6 : i32)
^r7(%v7: i32): cf.br ^r8(%v7 : i32)
^r8(%v8: i32): cf.br ^r9(%v8 : i32)
^r9(%v9: i32): cf.br ^end(%v9 : i32)
^end(%v: i32):
  "t.use"(%v) : (i32) -> ()
  return
}

// -----

// CHECK:      func.func @endless(%arg0: i1) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: }
func.func @endless(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}

// -----

// CHECK:      func.func @same_target(%arg0: i1, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   "t.use"(%0, %arg1) : (i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @same_target(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c, ^end(%a, %a : i32, i32), ^end(%b, %a : i32, i32)
^end(%x: i32, %y: i32):
  "t.use"(%x, %y) : (i32, i32) -> ()
  return
}

// -----

// CHECK:      func.func @known_condition(%arg0: i1, %arg1: i1) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "t.use"(%true) : (i1) -> ()
// CHECK-NEXT:   "t.use"(%arg1) : (i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   "t.use"(%false) : (i1) -> ()
// CHECK-NEXT:   "t.use"(%false) : (i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @known_condition(%c: i1, %d: i1) {
  cf.cond_br %c, ^then, ^else
^then:
  "t.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^kept, ^else2
^else:
  "t.use"(%c) : (i1) -> ()
  cf.cond_br %d, ^never, ^else2
^kept:
  "t.use"(%d) : (i1) -> ()
  return
^else2:
  "t.use"(%c) : (i1) -> ()
  return
^never:
  ub.unreachable
}

// -----

// CHECK:      func.func @switches(%arg0: i32) {
// CHECK-NEXT:   %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb2,
// CHECK-NEXT:     1: ^bb1,
// CHECK-NEXT:     3: ^bb3(%arg0 : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "t.use"() : () -> ()
// CHECK-NEXT:   cf.br ^bb3(%c7_i32 : i32)
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   "t.use"(%arg0) : (i32) -> ()
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb4,
// CHECK-NEXT:     5: ^bb3(%c7_i32 : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb3(%0: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT:   "t.use"(%0) : (i32) -> ()
// CHECK-NEXT:   cf.br ^bb4
// CHECK-NEXT: ^bb4:  // 2 preds: ^bb2, ^bb3
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @switches(%a: i32) {
  %seven = arith.constant 7 : i32
  cf.switch %seven : i32, [default: ^end, 6: ^end, 7: ^start]
^start:
  cf.switch %a : i32, [default: ^rest, 1: ^one, 2: ^rest, 3: ^hop]
^one:
  "t.use"() : () -> ()
  cf.switch %a : i32, [default: ^end, 1: ^last(%seven : i32)]
^rest:
  "t.use"(%a) : (i32) -> ()
  cf.switch %a : i32, [default: ^end, 1: ^last(%a : i32), 5: ^last(%seven : i32)]
^hop:
  cf.br ^last(%a : i32)
^last(%x: i32):
  "t.use"(%x) : (i32) -> ()
  cf.switch %x : i32, [default: ^end]
^end:
  return
}

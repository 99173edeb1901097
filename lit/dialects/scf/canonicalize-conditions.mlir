// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --split-input-file | FileCheck %s
// Conditions are decided, merged and turned into selects.

// CHECK:      func.func @known(%arg0: i32) -> (i32, i32) {
// CHECK-NEXT:   %0 = "t.def"() : () -> i32
// CHECK-NEXT:   "t.use"(%0) : (i32) -> ()
// CHECK-NEXT:   "t.use"(%0) : (i32) -> ()
// CHECK-NEXT:   return %0, %0 : i32, i32
// CHECK-NEXT: }
func.func @known(%a: i32) -> (i32, i32) {
  %false = arith.constant false
  %two = arith.constant 2 : index
  scf.if %false { "t.use"() : () -> () }
  %r = scf.if %false -> i32 { scf.yield %a : i32 } else {
    %b = "t.def"() : () -> i32
    scf.yield %b : i32
  }
  %s = scf.index_switch %two -> i32 case 2 {
    "t.use"(%r) : (i32) -> ()
    scf.yield %r : i32
  } default { scf.yield %a : i32 }
  scf.index_switch %two case 1 { scf.yield } default { "t.use"(%s) : (i32) -> () }
  return %r, %s : i32, i32
}

// -----

// CHECK:      func.func @negated(%arg0: i1, %arg1: i32) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     "t.use"(%arg1, %true) : (i32, i1) -> ()
// CHECK-NEXT:   } else {
// CHECK-NEXT:     "t.use"(%false) : (i1) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   "t.use"() : () -> ()
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     "t.use"() : () -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @negated(%c: i1, %a: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not { "t.use"(%c) : (i1) -> () } else { "t.use"(%a, %c) : (i32, i1) -> () }
  "t.use"() : () -> ()
  scf.if %c { "t.use"() : () -> () } else {}
  return
}

// -----

// CHECK:      func.func @adjacent(%arg0: i1) -> (i32, i8) {
// CHECK-NEXT:   %0:2 = scf.if %arg0 -> (i32, i8) {
// CHECK-NEXT:     %1 = "t.def"() : () -> i32
// CHECK-NEXT:     "t.use"(%1) : (i32) -> ()
// CHECK-NEXT:     %2 = "t.def"() : () -> i8
// CHECK-NEXT:     scf.yield %1, %2 : i32, i8
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %1 = "t.def"() : () -> i32
// CHECK-NEXT:     "t.use"(%1) : (i32) -> ()
// CHECK-NEXT:     %2 = "t.def"() : () -> i8
// CHECK-NEXT:     scf.yield %1, %2 : i32, i8
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#0, %0#1 : i32, i8
// CHECK-NEXT: }
func.func @adjacent(%c: i1) -> (i32, i8) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %r = scf.if %c -> i32 {
    %a = "t.def"() : () -> i32
    scf.yield %a : i32
  } else {
    %b = "t.def"() : () -> i32
    scf.yield %b : i32
  }
  scf.if %not { "t.use"(%r) : (i32) -> () }
  %s = scf.if %c -> i8 {
    "t.use"(%r) : (i32) -> ()
    %a = "t.def"() : () -> i8
    scf.yield %a : i8
  } else {
    %b = "t.def"() : () -> i8
    scf.yield %b : i8
  }
  return %r, %s : i32, i8
}

// -----

// CHECK:      func.func @nested(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> (i32, i32) {
// CHECK-NEXT:   %0 = arith.andi %arg0, %arg1 : i1
// CHECK-NEXT:   %1 = arith.select %arg0, %arg2, %arg3 : i32
// CHECK-NEXT:   %2 = scf.if %0 -> (i32) {
// CHECK-NEXT:     %3 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %3 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %2, %1 : i32, i32
// CHECK-NEXT: }
func.func @nested(%c: i1, %d: i1, %a: i32, %b: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) {
    %s = scf.if %d -> i32 {
      %x = "t.def"() : () -> i32
      scf.yield %x : i32
    } else { scf.yield %a : i32 }
    scf.yield %s, %a : i32, i32
  } else { scf.yield %a, %b : i32, i32 }
  return %r#0, %r#1 : i32, i32
}

// -----

// CHECK:      func.func @selects(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   %1 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     %2 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %2 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0, %arg1, %1 : i32, i32, i32
// CHECK-NEXT: }
func.func @selects(%c: i1, %a: i32, %b: i32) -> (i32, i32, i32) {
  %r:5 = scf.if %c -> (i32, i32, i32, i32, i32) {
    %x = "t.def"() : () -> i32
    scf.yield %a, %x, %a, %x, %x : i32, i32, i32, i32, i32
  } else { scf.yield %b, %b, %a, %b, %a : i32, i32, i32, i32, i32 }
  return %r#0, %r#2, %r#3 : i32, i32, i32
}

// -----

// CHECK:      func.func @execute(%arg0: i1, %arg1: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %0 = "t.def"() : () -> i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "t.use"() : () -> ()
// CHECK-NEXT:   cf.br ^bb3(%0 : i32)
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   %1 = "t.def"() : () -> i32
// CHECK-NEXT:   cf.br ^bb3(%1 : i32)
// CHECK-NEXT: ^bb3(%2: i32):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:   %3 = scf.execute_region -> i32 no_inline {
// CHECK-NEXT:     %4 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %4 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %2, %arg1, %3 : i32, i32, i32
// CHECK-NEXT: }
func.func @execute(%c: i1, %a: i32) -> (i32, i32, i32) {
  %r = scf.execute_region -> i32 {
    %x = "t.def"() : () -> i32
    scf.yield %x : i32
  }
  %s = scf.execute_region -> i32 {
    cf.cond_br %c, ^one, ^two
  ^one:
    "t.use"() : () -> ()
    scf.yield %r : i32
  ^two:
    %y = "t.def"() : () -> i32
    scf.yield %y : i32
  }
  %t:2 = scf.execute_region -> (i32, i32) no_inline {
    %z = "t.def"() : () -> i32
    scf.yield %a, %z : i32, i32
  }
  return %s, %t#0, %t#1 : i32, i32, i32
}

// -----

// CHECK:      func.func @booleans(%arg0: i1) -> (i1, i1, i32) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT:   %1 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     %2 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %2 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %2 = "t.def"() : () -> i32
// CHECK-NEXT:     scf.yield %2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg0, %0, %1 : i1, i1, i32
// CHECK-NEXT: }
func.func @booleans(%c: i1) -> (i1, i1, i32) {
  %true = arith.constant true
  %false = arith.constant false
  %r:3 = scf.if %c -> (i1, i1, i32) {
    %x = "t.def"() : () -> i32
    scf.yield %true, %false, %x : i1, i1, i32
  } else {
    %y = "t.def"() : () -> i32
    scf.yield %false, %true, %y : i1, i1, i32
  }
  return %r#0, %r#1, %r#2 : i1, i1, i32
}

// -----

// CHECK:      func.func @many_uses(%arg0: i1) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     "t.use"(%true) : (i1) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   "t.many"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0) : (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
// CHECK-NEXT:   "t.many"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0) : (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @many_uses(%c: i1) {
  scf.if %c { "t.use"(%c) : (i1) -> () }
  "t.many"(%c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c) : (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
  "t.many"(%c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c) : (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
  return
}

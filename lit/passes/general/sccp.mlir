// RUN: pith-opt %s --allow-unregistered-dialect --sccp --split-input-file | FileCheck %s

// The edge that cannot be taken does not count, and a loop may carry a constant.
// CHECK-LABEL: @branches
// CHECK: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK: ^bb2(%{{.*}}: i32, %[[N:.*]]: i32):
// CHECK: return %[[ONE]], %[[N]]
func.func @branches(%x: i32, %more: i1) -> (i32, i32) {
  %true = arith.constant true
  %one = arith.constant 1 : i32
  cf.cond_br %true, ^loop(%one, %one : i32, i32), ^never
^never:
  cf.br ^loop(%x, %x : i32, i32)
^loop(%same: i32, %changes: i32):
  %square = arith.muli %same, %same : i32
  %next = arith.addi %changes, %one : i32
  cf.cond_br %more, ^loop(%square, %next : i32, i32), ^done
^done:
  return %same, %changes : i32, i32
}

// -----

// CHECK-LABEL: @regions
// CHECK: %[[TWO:.*]] = arith.constant 2 : index
// CHECK: %[[LOOP:.*]]:2 = scf.for
// CHECK: return %[[TWO]], %[[LOOP]]#1
func.func @regions(%n: index) -> (index, index) {
  %false = arith.constant false
  %two = arith.constant 2 : index
  %0 = scf.if %false -> index {
    scf.yield %n : index
  } else {
    scf.yield %two : index
  }
  %1:2 = scf.for %i = %two to %n step %two iter_args(%a = %0, %b = %0) -> (index, index) {
    scf.yield %a, %i : index, index
  }
  return %1#0, %1#1 : index, index
}

// -----

// CHECK-LABEL: @recursive(
// CHECK-NEXT: arith.constant 7
// CHECK-LABEL: @two_values(
// CHECK-NEXT: return %arg0
// CHECK-LABEL: @named(
// CHECK-NEXT: return %arg0
// CHECK-LABEL: @public(
// CHECK-NEXT: return %arg0
// CHECK-LABEL: @main
// CHECK: %[[SEVEN:.*]] = arith.constant 7
// CHECK: return %[[SEVEN]], %1, %3, %4, %5
func.func private @recursive(%k: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^again, ^done
^again:
  %0 = call @recursive(%k, %c) : (i32, i1) -> i32
  return %0 : i32
^done:
  return %k : i32
}
func.func private @two_values(%k: i32) -> i32 { return %k : i32 }
func.func private @named(%k: i32) -> i32 { return %k : i32 }
func.func @public(%k: i32) -> i32 { return %k : i32 }
func.func private @declared(i32) -> i32
func.func @main(%c: i1) -> (i32, i32, i32, i32, i32) {
  %seven = arith.constant 7 : i32
  %eight = arith.constant 8 : i32
  %0 = call @recursive(%seven, %c) : (i32, i1) -> i32
  %1 = call @two_values(%seven) : (i32) -> i32
  %2 = call @two_values(%eight) : (i32) -> i32
  %3 = call @named(%seven) : (i32) -> i32
  %4 = call @public(%seven) : (i32) -> i32
  %5 = call @declared(%seven) : (i32) -> i32
  "t.mention"() {callee = @named} : () -> ()
  return %0, %1, %3, %4, %5 : i32, i32, i32, i32, i32
}

// -----

// (a - y) + y folds to a, which is not its operand, and is constant only on the first trip.
// CHECK-LABEL: @fold_to_distant_value
// CHECK: %[[SUM:.*]] = arith.addi %{{.*}}, %arg0
// CHECK: return %[[SUM]]
func.func @fold_to_distant_value(%y: i32, %more: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%a: i32):
  %0 = arith.subi %a, %y : i32
  %1 = arith.addi %0, %y : i32
  %next = arith.addi %a, %one : i32
  cf.cond_br %more, ^loop(%next : i32), ^done
^done:
  return %1 : i32
}

// -----

// A cycle in a graph region has some value, so both sides can run.
// CHECK: %[[R:.*]] = scf.if
// CHECK: "t.use"(%[[R]])
%c = "t.cycle"(%c) : (i1) -> i1
%r = scf.if %c -> i32 {
  %one = arith.constant 1 : i32
  scf.yield %one : i32
} else {
  %two = arith.constant 2 : i32
  scf.yield %two : i32
}
"t.use"(%r) : (i32) -> ()

// -----

// While %a is 0, the xor folds to its operand. Once %a varies, it folds to 0 for another reason.
// CHECK-LABEL: @folds_to_operand_at_first
// CHECK-NOT: arith.xori
// CHECK: return %c0_i32
func.func @folds_to_operand_at_first(%y: i32, %more: i1) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^loop(%zero : i32)
^loop(%a: i32):
  %0 = arith.xori %a, %a : i32
  cf.cond_br %more, ^loop(%y : i32), ^done
^done:
  return %0 : i32
}

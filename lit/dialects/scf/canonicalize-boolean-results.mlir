// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @condition_and_negation
// CHECK: %[[NOT:.*]] = arith.xori %arg0, %true
// CHECK: return %arg0, %[[NOT]]
func.func @condition_and_negation(%c: i1) -> (i1, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %0:2 = scf.if %c -> (i1, i1) {
    "test.effect"() : () -> ()
    scf.yield %true, %false : i1, i1
  } else {
    scf.yield %false, %true : i1, i1
  }
  return %0#0, %0#1 : i1, i1
}

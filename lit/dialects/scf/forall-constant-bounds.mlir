// RUN: pith-opt %s | FileCheck %s

// Constant operands count as the numbers that they are.
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // CHECK: scf.forall (%{{.*}}) in (%arg0)
  scf.forall (%i) = (%c0) to (%n) step (%c1) {}
  // CHECK: scf.forall (%{{.*}}) = (%c1) to (%arg0) step (%c1)
  scf.forall (%i) = (%c1) to (%n) step (%c1) {}
  // CHECK: scf.forall (%{{.*}}) = (0) to (%arg0) step (%arg0)
  scf.forall (%i) = (0) to (%n) step (%n) {}
  return
}

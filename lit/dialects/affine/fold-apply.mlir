// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @constants(
// CHECK-NEXT: %c-2 = arith.constant -2 : index
// CHECK-NEXT: %c6 = arith.constant 6 : index
// CHECK-NEXT: return %c-2, %c6 :
func.func @constants(%x: index) -> (index, index) {
  %a = arith.constant -7 : index
  %n = arith.constant 3 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0 + d0 mod 4)>(%a)[%n]
  %1 = affine.apply affine_map<(d0, d1) -> (d1 * 2)>(%x, %n)
  return %0, %1 : index, index
}

// CHECK-LABEL: @one_operand(
// CHECK-NEXT: return %arg1, %arg0 :
func.func @one_operand(%x: index, %y: index) -> (index, index) {
  %0 = affine.apply affine_map<(d0, d1) -> (d1)>(%x, %y)
  %1 = affine.apply affine_map<(d0)[s0] -> (s0)>(%y)[%x]
  return %0, %1 : index, index
}

// CHECK-LABEL: @division_by_zero(
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: return %0 :
func.func @division_by_zero() -> index {
  %zero = arith.constant 0 : index
  %0 = affine.apply affine_map<()[s0] -> (1 floordiv s0)>()[%zero]
  return %0 : index
}

// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @both_widths_agree(
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %idx-28 = index.constant -28
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx-5 = index.constant -5
// CHECK-NEXT: %0 = index.add %arg0, %idx-5
// CHECK-NEXT: return %idx-4, %idx-28, %true, %0, %true :
func.func @both_widths_agree(%x: index) -> (index, index, i1, index, i1) {
  %a = index.constant -7
  %n = index.constant 2
  %0 = index.floordivs %a, %n
  %1 = index.shl %a, %n
  %2 = index.cmp ult(%n, %a)
  %3 = index.add %x, %a
  %4 = index.add %3, %n
  %5 = index.maxs %x, %n
  %6 = index.cmp sgt(%5, %a)
  return %0, %1, %2, %4, %6 : index, index, i1, index, i1
}

// CHECK-LABEL: @widths_disagree(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %0 = index.divu %idx4294967296, %idx3
// CHECK-NEXT: %1 = index.cmp ult(%idx3, %idx4294967296)
// CHECK-NEXT: return %0, %1 :
func.func @widths_disagree() -> (index, i1) {
  %a = index.constant 4294967296
  %n = index.constant 3
  %0 = index.divu %a, %n
  %1 = index.cmp ult(%n, %a)
  return %0, %1 : index, i1
}

// CHECK-LABEL: @difference_is_zero(
// CHECK-NEXT: %0 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: return %0 :
func.func @difference_is_zero(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %0 = index.sub %x, %y
  %1 = index.cmp eq(%0, %zero)
  return %1 : i1
}

// A difference may wrap.
// CHECK-LABEL: @sign_of_difference_stays(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp slt(%0, %idx0)
// CHECK-NEXT: return %1 :
func.func @sign_of_difference_stays(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %0 = index.sub %x, %y
  %1 = index.cmp slt(%0, %zero)
  return %1 : i1
}

// CHECK-LABEL: @lowest_keeps_its_sign(
// CHECK-NEXT: %idx-1152921504606846976 = index.constant -1152921504606846976
// CHECK-NEXT: return %idx-1152921504606846976 :
func.func @lowest_keeps_its_sign() -> index {
  %lowest = index.constant -9223372036854775808
  %n = index.constant 8
  %0 = index.ceildivs %lowest, %n
  return %0 : index
}

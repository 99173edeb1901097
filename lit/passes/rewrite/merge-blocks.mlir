// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize=region-simplify=aggressive | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s --check-prefix=NORMAL

// Each difference becomes an argument, and equal differences share one.
// CHECK-LABEL: @differences
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb1(%arg1 : i8),
// CHECK-NEXT: 0: ^bb1(%arg2 : i8),
// CHECK-NEXT: 1: ^bb2
// CHECK: ^bb1(%[[X:.*]]: i8):
// CHECK-NEXT: %[[R:.*]] = "t.op"(%[[X]], %arg0, %[[X]])
// CHECK-NEXT: return %[[R]]
// NORMAL-LABEL: @differences
// NORMAL: ^bb3:
func.func @differences(%k: i32, %a: i8, %b: i8) -> i8 {
  cf.switch %k : i32, [default: ^first, 0: ^second, 1: ^third]
^first:
  %0 = "t.op"(%a, %k, %a) : (i8, i32, i8) -> i8
  return %0 : i8
^second:
  %1 = "t.op"(%b, %k, %b) : (i8, i32, i8) -> i8
  return %1 : i8
^third:
  %2 = "t.op"(%b, %k, %b) {other} : (i8, i32, i8) -> i8
  return %2 : i8
}

// CHECK-LABEL: @chains
// CHECK-COUNT-1: "t.first"
// CHECK-COUNT-1: "t.second"
// CHECK-NOT: "t.first"
// CHECK-NOT: "t.second"
func.func @chains() {
  "t.branch"()[^a, ^b] : () -> ()
^a:
  "t.first"()[^c] : () -> ()
^b:
  "t.first"()[^d] : () -> ()
^c:
  "t.second"() : () -> ()
  return
^d:
  "t.second"() : () -> ()
  return
}

// An unknown branch cannot be given new operands, and regions are not compared.
// CHECK-LABEL: @kept
// CHECK: ^bb4:
func.func @kept(%a: i8, %b: i8) -> i8 {
  "t.branch"()[^a, ^b, ^c, ^d] : () -> ()
^a:
  return %a : i8
^b:
  return %b : i8
^c:
  "t.holder"() ({ "t.one"() : () -> () }) : () -> ()
  return %a : i8
^d:
  "t.holder"() ({ "t.two"() : () -> () }) : () -> ()
  return %a : i8
}

// CHECK-LABEL: @redundant_argument
// CHECK: ^bb3(%[[Y:.*]]: i8):
// CHECK-NEXT: return %arg1, %[[Y]]
func.func @redundant_argument(%c: i1, %x: i8) -> (i8, i8) {
  cf.cond_br %c, ^left, ^right
^left:
  %0 = "t.left"() : () -> i8
  cf.br ^join(%x, %0 : i8, i8)
^right:
  %1 = "t.right"() : () -> i8
  cf.br ^join(%x, %1 : i8, i8)
^join(%same: i8, %differs: i8):
  return %same, %differs : i8, i8
}

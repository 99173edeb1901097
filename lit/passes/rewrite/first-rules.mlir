// The rules that the manual shows first, taken from it.
// RUN: awk '/^```/ { n++; next } n == 1' %{root}/docs/rules.md > %t.rules
// RUN: pith-opt %s --allow-unregistered-dialect --rules=%t.rules | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect \
// RUN:   -p 'builtin.module(func.func(apply-rules{file=%t.rules}))' | FileCheck %s

// A byte-order mark and CRLF change nothing.
// RUN: printf '\357\273\277' > %t.dos.rules
// RUN: sed 's/$/\r/' %t.rules >> %t.dos.rules
// RUN: pith-opt %s --allow-unregistered-dialect --rules=%t.dos.rules | FileCheck %s

// CHECK-LABEL: @add_zero
// CHECK-NEXT: return %arg0
func.func @add_zero(%x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %0 = arith.addi %zero, %x : i8
  return %0 : i8
}

// CHECK-LABEL: @mul_to_shift
// CHECK-DAG: %[[HUNDRED:.*]] = arith.constant 100 : i128
// CHECK-DAG: %[[THREE:.*]] = arith.constant dense<3> : vector<4xi16>
// CHECK: arith.shli %arg0, %[[HUNDRED]] : i128
// CHECK-NEXT: arith.shli %arg1, %[[THREE]] : vector<4xi16>
// CHECK-NEXT: arith.muli %arg2
func.func @mul_to_shift(%x: i128, %v: vector<4xi16>, %y: i32) -> (i128, vector<4xi16>, i32) {
  %huge = arith.constant 0x10000000000000000000000000 : i128
  %eight = arith.constant dense<8> : vector<4xi16>
  %six = arith.constant 6 : i32
  %0 = arith.muli %x, %huge : i128
  %1 = arith.muli %eight, %v : vector<4xi16>
  %2 = arith.muli %y, %six : i32
  return %0, %1, %2 : i128, vector<4xi16>, i32
}

// An unregistered op may have effects, so the inner one stays.
// CHECK-LABEL: @double_negation
// CHECK-NEXT: "toy.neg"(%arg0)
// CHECK-NEXT: return %arg0
func.func @double_negation(%x: f32) -> f32 {
  %0 = "toy.neg"(%x) : (f32) -> f32
  %1 = "toy.neg"(%0) : (f32) -> f32
  return %1 : f32
}

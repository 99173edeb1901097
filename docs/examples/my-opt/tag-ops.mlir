// RUN: my-opt %s -p 'builtin.module(func.func(cse,tag-ops{name=arith.addi}))' | FileCheck %s
// RUN: my-opt %s --cse --tag-ops=name=arith.addi | FileCheck %s

// CHECK:      %0 = arith.addi %arg0, %arg0 {my.tag} : i32
// CHECK-NEXT: return %0, %0 : i32, i32
func.func @f(%a: i32) -> (i32, i32) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  return %0, %1 : i32, i32
}

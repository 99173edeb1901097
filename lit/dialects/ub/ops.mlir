// RUN: pith-opt %s --split-input-file --verify-diagnostics | FileCheck %s

func.func @ops() {
  // CHECK: %0 = ub.poison : i32
  %0 = ub.poison <#ub.poison> : i32
  // CHECK-NEXT: %1 = ub.poison : tensor<?xf32>
  %1 = "ub.poison"() : () -> tensor<?xf32>
  // CHECK-NEXT: ub.unreachable
  ub.unreachable
}

// -----
// expected-error @below {{attribute 'value' failed to satisfy constraint: PoisonAttrInterface instance}}
%0 = "ub.poison"() {value = 1} : () -> i32

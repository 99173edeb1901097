// RUN: pith-opt < %s --allow-unregistered-dialect | FileCheck %s
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-value-users | FileCheck %s --check-prefix=USERS

%outer = arith.constant 1 : i32
func.func @siblings(%a: i32, %unused: i32) -> i32 {
  %one = arith.constant 1 : i32
  %sum, %carry = arith.addui_extended %a, %a : i32, i1
  %pair:2 = "t.regions"(%one) ({
  ^entry(%x: i32):
    "t.branch"(%x, %x)[^loop, ^loop] : (i32, i32) -> ()
  ^loop(%y: i32):
    "t.branch"()[^loop, ^exit] : () -> ()
  ^exit:
    %again = arith.constant 1 : i32
    "t.end"(%again) : (i32) -> ()
  ^dead:
    "t.end"() : () -> ()
  }, {
    %again = arith.constant 1 : i32
    %plain = "t.op"(%again, %sum) : (i32, i32) -> i32
  }, {
  ^empty:
  }, {}) : (i32) -> (i32, i32)
  return %pair#1 : i32
}
func.func @next(%a: i32) {
  %one = arith.constant 1 : i32
  return
}

// CHECK: module {
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   func.func @siblings(%arg0: i32, %arg1: i32) -> i32 {
// CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:     %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
// CHECK-NEXT:     %0:2 = "t.regions"(%c1_i32_0) ({
// CHECK-NEXT:     ^bb0(%arg2: i32):
// CHECK-NEXT:       "t.branch"(%arg2, %arg2)[^bb1, ^bb1] : (i32, i32) -> ()
// CHECK-NEXT:     ^bb1(%1: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK-NEXT:       "t.branch"()[^bb1, ^bb2] : () -> ()
// CHECK-NEXT:     ^bb2:  // pred: ^bb1
// CHECK-NEXT:       %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:       "t.end"(%c1_i32_1) : (i32) -> ()
// CHECK-NEXT:     ^bb3:  // no predecessors
// CHECK-NEXT:       "t.end"() : () -> ()
// CHECK-NEXT:     }, {
// CHECK-NEXT:       %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:       %1 = "t.op"(%c1_i32_1, %sum) : (i32, i32) -> i32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0:
// CHECK-NEXT:     }, {
// CHECK-NEXT:     }) : (i32) -> (i32, i32)
// CHECK-NEXT:     return %0#1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   func.func @next(%arg0: i32) {
// CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// UNIQUE: module {
// UNIQUE-NEXT:   %c1_i32 = arith.constant 1 : i32
// UNIQUE-NEXT:   func.func @siblings(%arg1: i32, %arg2: i32) -> i32 {
// UNIQUE-NEXT:     %c1_i32_1 = arith.constant 1 : i32
// UNIQUE-NEXT:     %sum, %overflow = arith.addui_extended %arg1, %arg1 : i32, i1
// UNIQUE-NEXT:     %0:2 = "t.regions"(%c1_i32_1) ({
// UNIQUE-NEXT:     ^bb0(%arg3: i32):
// UNIQUE-NEXT:       "t.branch"(%arg3, %arg3)[^bb1, ^bb1] : (i32, i32) -> ()
// UNIQUE-NEXT:     ^bb1(%2: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// UNIQUE-NEXT:       "t.branch"()[^bb1, ^bb2] : () -> ()
// UNIQUE-NEXT:     ^bb2:  // pred: ^bb1
// UNIQUE-NEXT:       %c1_i32_3 = arith.constant 1 : i32
// UNIQUE-NEXT:       "t.end"(%c1_i32_3) : (i32) -> ()
// UNIQUE-NEXT:     ^bb3:  // no predecessors
// UNIQUE-NEXT:       "t.end"() : () -> ()
// UNIQUE-NEXT:     }, {
// UNIQUE-NEXT:       %c1_i32_2 = arith.constant 1 : i32
// UNIQUE-NEXT:       %1 = "t.op"(%c1_i32_2, %sum) : (i32, i32) -> i32
// UNIQUE-NEXT:     }, {
// UNIQUE-NEXT:     ^bb0:
// UNIQUE-NEXT:     }, {
// UNIQUE-NEXT:     }) : (i32) -> (i32, i32)
// UNIQUE-NEXT:     return %0#1 : i32
// UNIQUE-NEXT:   }
// UNIQUE-NEXT:   func.func @next(%arg0: i32) {
// UNIQUE-NEXT:     %c1_i32_0 = arith.constant 1 : i32
// UNIQUE-NEXT:     return
// UNIQUE-NEXT:   }
// UNIQUE-NEXT: }

// GENERIC: "builtin.module"() ({
// GENERIC-NEXT:   %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:   "func.func"() <{function_type = (i32, i32) -> i32, sym_name = "siblings"}> ({
// GENERIC-NEXT:   ^bb0(%arg1: i32, %arg2: i32):
// GENERIC-NEXT:     %2 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:     %3:2 = "arith.addui_extended"(%arg1, %arg1) : (i32, i32) -> (i32, i1)
// GENERIC-NEXT:     %4:2 = "t.regions"(%2) ({
// GENERIC-NEXT:     ^bb0(%arg3: i32):
// GENERIC-NEXT:       "t.branch"(%arg3, %arg3)[^bb1, ^bb1] : (i32, i32) -> ()
// GENERIC-NEXT:     ^bb1(%7: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// GENERIC-NEXT:       "t.branch"()[^bb1, ^bb2] : () -> ()
// GENERIC-NEXT:     ^bb2:  // pred: ^bb1
// GENERIC-NEXT:       %8 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:       "t.end"(%8) : (i32) -> ()
// GENERIC-NEXT:     ^bb3:  // no predecessors
// GENERIC-NEXT:       "t.end"() : () -> ()
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:       %5 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:       %6 = "t.op"(%5, %3#0) : (i32, i32) -> i32
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     ^bb0:
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     }) : (i32) -> (i32, i32)
// GENERIC-NEXT:     "func.return"(%4#1) : (i32) -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT:   "func.func"() <{function_type = (i32) -> (), sym_name = "next"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i32):
// GENERIC-NEXT:     %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// USERS: module {
// USERS-NEXT:   %c1_i32 = arith.constant 1 : i32 // unused
// USERS-NEXT:   func.func @siblings(%arg0: i32, %arg1: i32) -> i32 {
// USERS-NEXT:     // %arg0 is used by %sum, %overflow
// USERS-NEXT:     // %arg1 is unused
// USERS-NEXT:     %c1_i32_0 = arith.constant 1 : i32 // users: %2#0, %2#1
// USERS-NEXT:     %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1 // users: (%4), (unused)
// USERS-NEXT:     %2:2 = "t.regions"(%c1_i32_0) ({
// USERS-NEXT:     ^bb0(%arg2: i32):
// USERS-NEXT:       // %arg2 is used by %4
// USERS-NEXT:       "t.branch"(%arg2, %arg2)[^bb1, ^bb1] : (i32, i32) -> () // id: %4
// USERS-NEXT:     ^bb1(%5: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// USERS-NEXT:       // %5 is unused
// USERS-NEXT:       "t.branch"()[^bb1, ^bb2] : () -> ()
// USERS-NEXT:     ^bb2:  // pred: ^bb1
// USERS-NEXT:       %c1_i32_1 = arith.constant 1 : i32 // user: %7
// USERS-NEXT:       "t.end"(%c1_i32_1) : (i32) -> () // id: %7
// USERS-NEXT:     ^bb3:  // no predecessors
// USERS-NEXT:       "t.end"() : () -> ()
// USERS-NEXT:     }, {
// USERS-NEXT:       %c1_i32_1 = arith.constant 1 : i32 // user: %4
// USERS-NEXT:       %4 = "t.op"(%c1_i32_1, %sum) : (i32, i32) -> i32 // unused
// USERS-NEXT:     }, {
// USERS-NEXT:     ^bb0:
// USERS-NEXT:     }, {
// USERS-NEXT:     }) : (i32) -> (i32, i32) // users: (unused), (%3)
// USERS-NEXT:     return %2#1 : i32 // id: %3
// USERS-NEXT:   }
// USERS-NEXT:   func.func @next(%arg0: i32) {
// USERS-NEXT:     // %arg0 is unused
// USERS-NEXT:     %c1_i32_0 = arith.constant 1 : i32 // unused
// USERS-NEXT:     return
// USERS-NEXT:   }
// USERS-NEXT: }

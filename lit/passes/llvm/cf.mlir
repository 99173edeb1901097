// RUN: pith-opt %s --convert-ub-to-llvm --convert-cf-to-llvm | FileCheck %s

// CHECK: llvm.mlir.global private constant @assert_msg_0(dense<[98, 0]> : tensor<2xi8>)
// CHECK-NEXT: llvm.func @abort()
// CHECK-NEXT: llvm.func @puts(!llvm.ptr)
// CHECK-NEXT: llvm.mlir.global private constant @assert_msg(dense<[97, 0]> : tensor<2xi8>)
// CHECK-NEXT: func.func @assertions
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb3
// CHECK: llvm.cond_br %arg1, ^bb2, ^bb4
// CHECK: ^bb3:
// CHECK-NEXT: llvm.mlir.addressof @assert_msg :
// CHECK: llvm.call @abort()
// CHECK-NEXT: llvm.unreachable
func.func @assertions(%a: i1, %b: i1) {
  cf.assert %a, "a"
  cf.assert %b, "b"
  return
}

// A branch converts the arguments of its targets, also from a block that nothing reaches.
// CHECK-LABEL: func.func @branches(%arg0: i8, %arg1: index)
// CHECK: llvm.switch %arg0 : i8, ^bb2(%0 : i64) [
// CHECK-NEXT: -1: ^bb3
// CHECK: %[[POISON:.*]] = llvm.mlir.poison : i64
// CHECK: llvm.br ^bb2(%[[POISON]] : i64)
// CHECK-NEXT: ^bb2(%[[I:.*]]: i64):
// CHECK-NEXT: builtin.unrealized_conversion_cast %[[I]] : i64 to index
// CHECK: ^bb3:
// CHECK-NEXT: llvm.unreachable
func.func @branches(%key: i8, %i: index) -> index {
  cf.switch %key : i8, [default: ^end(%i : index), -1: ^never]
^dead:
  %any = ub.poison : index
  cf.br ^end(%any : index)
^end(%r: index):
  return %r : index
^never:
  ub.unreachable
}

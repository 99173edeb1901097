// RUN: pith-opt %s | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// The flags of integer ops are numbers, and a function has a type of this dialect.

// GENERIC: function_type = !llvm.func<i32 (i32)>
llvm.func @flags(%a: i32) -> i32 {
  // CHECK: llvm.add %arg0, %arg0 overflow<nuw> : i32
  // GENERIC: "llvm.add"(%arg0, %arg0) <{overflowFlags = 2 : i32}>
  %0 = "llvm.add"(%a, %a) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  // CHECK: llvm.mul %0, %0 overflow<nsw> : i32
  %1 = "llvm.mul"(%0, %0) <{overflowFlags = 1}> : (i32, i32) -> i32
  llvm.return %1 : i32
}

// RUN: pith-opt %s --remove-dead-values | FileCheck %s --check-prefix=DEAD
// RUN: pith-opt %s --loop-invariant-code-motion | FileCheck %s --check-prefix=LICM
// RUN: pith-opt %s --duplicate-function-elimination | FileCheck %s --check-prefix=TWINS
// General passes on functions and arithmetic of the llvm dialect.

// DEAD: llvm.func @fixed() attributes
llvm.func @fixed(%a: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.fence seq_cst
  llvm.return %a : i32
}
// DEAD: llvm.func @variadic(%arg0: i32, ...) attributes
llvm.func @variadic(%a: i32, ...) attributes {sym_visibility = "private"} { llvm.return }
llvm.func @caller(%a: i32) {
  // DEAD: llvm.call @fixed() : () -> ()
  %0 = llvm.call @fixed(%a) : (i32) -> i32
  llvm.call @variadic(%a) vararg(!llvm.func<void (i32, ...)>) : (i32) -> ()
  llvm.return
}

// TWINS: llvm.func @one()
// TWINS: llvm.func @other()
llvm.func @one() { llvm.return }
llvm.func @other() { llvm.return }

// The loop may not run, and `%b` may then be 0.
// LICM-LABEL: @divisions
// LICM:       llvm.udiv
// LICM-NEXT:  scf.for
// LICM-NEXT:  llvm.urem
func.func @divisions(%a: i32, %b: i32, %n: index, %p: !llvm.ptr) {
  %3 = llvm.mlir.constant(3 : i32) : i32
  scf.for %i = %n to %n step %n {
    %0 = llvm.udiv %a, %3 : i32
    %1 = llvm.urem %0, %b : i32
    llvm.store %1, %p : i32, !llvm.ptr
  }
  return
}

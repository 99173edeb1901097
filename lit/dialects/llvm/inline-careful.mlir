// RUN: pith-opt %s --inline | FileCheck %s
// Where mlir-opt changes what the program does, or lets its stack grow on each trip of a loop.

llvm.func @use(!llvm.ptr)

llvm.func weak @replaceable() { llvm.return }
llvm.func @padded(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i32, i64)>}) { llvm.return }
llvm.func @jumps(%p: !llvm.ptr) {
  llvm.call musttail @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @late_variable(%c: i1) {
  %1 = llvm.mlir.constant(1 : i32) : i32
  llvm.cond_br %c, ^make, ^done
^make:
  %v = llvm.alloca %1 x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%v) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// CHECK-LABEL: @refused(
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.call @replaceable()
// CHECK-NEXT: llvm.call @padded(%arg0)
// CHECK-NEXT: llvm.call @jumps(%arg0)
// CHECK-NEXT: llvm.call @late_variable(%arg1)
// CHECK-NEXT: llvm.br ^bb1
llvm.func @refused(%p: !llvm.ptr, %c: i1) {
  llvm.br ^loop
^loop:
  llvm.call @replaceable() : () -> ()
  llvm.call @padded(%p) : (!llvm.ptr) -> ()
  llvm.call @jumps(%p) : (!llvm.ptr) -> ()
  llvm.call @late_variable(%c) : (i1) -> ()
  llvm.br ^loop
}

llvm.func @forwards(%p: !llvm.ptr) attributes {sym_visibility = "private"} {
  llvm.call tail @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @tail(
// CHECK-NEXT: %0 = llvm.alloca %arg0 x i32
// CHECK-NEXT: llvm.call @use(%0)
// CHECK-NEXT: llvm.return
llvm.func @tail(%n: i32) {
  %v = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.call @forwards(%v) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @update()
llvm.func @publishes(%p: !llvm.ptr {llvm.noalias}) -> i32 attributes {sym_visibility = "private"} {
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.call @update() : () -> ()
  %0 = llvm.load %p : !llvm.ptr -> i32
  llvm.return %0 : i32
}

// CHECK-LABEL: @escaped(
// CHECK-NEXT: llvm.intr.experimental.noalias.scope.decl #alias_scope
// CHECK-NEXT: llvm.call @use(%arg0)
// CHECK-NEXT: llvm.call @update()
// CHECK-NEXT: %0 = llvm.load %arg0 {alias_scopes = [#alias_scope]}
// CHECK-NEXT: llvm.return %0
llvm.func @escaped(%p: !llvm.ptr) -> i32 {
  %0 = llvm.call @publishes(%p) : (!llvm.ptr) -> i32
  llvm.return %0 : i32
}

llvm.func @variable() attributes {sym_visibility = "private"} {
  %1 = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %1 x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%v) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @structured_loop(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: scf.for %arg2 = %arg1 to %arg0 step %arg1 {
// CHECK-NEXT: %1 = llvm.intr.stacksave
// CHECK-NEXT: %2 = llvm.alloca %0 x i32
// CHECK-NEXT: llvm.call @use(%2)
// CHECK-NEXT: llvm.intr.stackrestore %1
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @structured_loop(%n: index, %step: index) {
  scf.for %i = %step to %n step %step {
    llvm.call @variable() : () -> ()
  }
  return
}

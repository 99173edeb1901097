// RUN: pith-opt %s --inline | FileCheck %s
// What becomes of a callee's variables, byval arguments and alias scopes.

llvm.func @use(!llvm.ptr)

llvm.func @variables(%n: i32) attributes {sym_visibility = "private"} {
  %4 = llvm.mlir.constant(4 : i32) : i32
  %fixed = llvm.alloca %4 x f32 : (i32) -> !llvm.ptr
  %dynamic = llvm.alloca %n x f32 : (i32) -> !llvm.ptr
  llvm.call @use(%fixed) : (!llvm.ptr) -> ()
  llvm.call @use(%dynamic) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @in_loop(
// CHECK-NEXT: %0 = llvm.mlir.constant(4 : i32)
// CHECK-NEXT: %1 = llvm.alloca %0 x f32
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %2 = llvm.intr.stacksave
// CHECK-NEXT: llvm.intr.lifetime.start %1
// CHECK-NEXT: %3 = llvm.alloca %arg0 x f32
// CHECK-NEXT: llvm.call @use(%1)
// CHECK-NEXT: llvm.call @use(%3)
// CHECK-NEXT: llvm.intr.stackrestore %2
// CHECK-NEXT: llvm.intr.lifetime.end %1
// CHECK-NEXT: llvm.cond_br %arg1, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: llvm.return
llvm.func @in_loop(%n: i32, %again: i1) {
  llvm.br ^loop
^loop:
  llvm.call @variables(%n) : (i32) -> ()
  llvm.cond_br %again, ^loop, ^done
^done:
  llvm.return
}

!record = !llvm.struct<(i8, f64, array<3 x i16>)>
llvm.func @changes(%p: !llvm.ptr {llvm.byval = !record, llvm.align = 16})
    attributes {sym_visibility = "private"} {
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @by_value(
// CHECK-NEXT: %0 = llvm.mlir.constant(24 : i64)
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i64)
// CHECK-NEXT: %2 = llvm.alloca %1 x !llvm.struct<(i8, f64, array<3 x i16>)> {alignment = 16 : i64}
// CHECK-NEXT: "llvm.intr.memcpy"(%2, %arg0, %0) <{isVolatile = false}>
// CHECK-NEXT: llvm.call @use(%2)
// CHECK-NEXT: llvm.return
llvm.func @by_value(%p: !llvm.ptr) {
  llvm.call @changes(%p) : (!llvm.ptr) -> ()
  llvm.return
}

#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
llvm.func @scoped(%p: !llvm.ptr, %x: i32) attributes {sym_visibility = "private"} {
  llvm.store %x, %p {alias_scopes = [#scope]} : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @twice(
// CHECK-NEXT: llvm.store %arg1, %arg0 {alias_scopes = [#alias_scope]}
// CHECK-NEXT: llvm.store %arg1, %arg0 {alias_scopes = [#alias_scope1], noalias_scopes = [#alias_scope2]}
// CHECK-NEXT: llvm.return
llvm.func @twice(%p: !llvm.ptr, %x: i32) {
  llvm.call @scoped(%p, %x) : (!llvm.ptr, i32) -> ()
  llvm.call @scoped(%p, %x) {noalias_scopes = [#scope]} : (!llvm.ptr, i32) -> ()
  llvm.return
}

llvm.func @copy(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr)
    attributes {sym_visibility = "private"} {
  %0 = llvm.load %from : !llvm.ptr -> i32
  %1 = llvm.getelementptr %to[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %0, %1 : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @noalias(
// CHECK-NEXT: llvm.intr.experimental.noalias.scope.decl #alias_scope3
// CHECK-NEXT: %0 = llvm.load %arg1 {noalias_scopes = [#alias_scope3]}
// CHECK-NEXT: %1 = llvm.getelementptr %arg0[1]
// CHECK-NEXT: llvm.store %0, %1 {alias_scopes = [#alias_scope3]}
// CHECK-NEXT: llvm.return
llvm.func @noalias(%p: !llvm.ptr, %q: !llvm.ptr) {
  llvm.call @copy(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @stops() attributes {sym_visibility = "private"} { llvm.unreachable }
llvm.func @variadic(...) { llvm.return }
llvm.func @marked() attributes {passthrough = ["returns_twice"]} { llvm.return }
llvm.func @tagged() {
  llvm.blocktag <id = 0>
  llvm.return
}

// CHECK-LABEL: @refused(
// CHECK-NEXT: llvm.call @variadic() vararg(!llvm.func<void (...)>)
// CHECK-NEXT: llvm.call @marked()
// CHECK-NEXT: llvm.call @tagged()
// CHECK-NEXT: llvm.call %arg0()
// CHECK-NEXT: llvm.unreachable
llvm.func @refused(%p: !llvm.ptr) {
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @marked() : () -> ()
  llvm.call @tagged() : () -> ()
  llvm.call %p() : !llvm.ptr, () -> ()
  llvm.call @stops() : () -> ()
  llvm.return
}

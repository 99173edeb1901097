// The attribute of a constant may have another type than its result. Only ops of the same dialect
// know what it means then.
// RUN: pith-opt %s --canonicalize | FileCheck %s --check-prefixes=CHECK,LOOP
// RUN: pith-opt %s --sccp | FileCheck %s
// RUN: pith-opt %s --mem2reg | FileCheck %s --check-prefix=MEMORY
// RUN: pith-opt %s --loop-invariant-code-motion | FileCheck %s --check-prefix=HOIST

// A check still takes it for a constant.
// RUN: echo 'dialect my; op use(x) { require constant(x) != none "needs a constant"; }' > %t.dialect
// RUN: echo '%%0 = llvm.mlir.constant(1 : index) : i64 "my.use"(%%0) : (i64) -> ()' \
// RUN:   | pith-opt --dialect=%t.dialect | FileCheck %s --check-prefix=VALID
// VALID: "my.use"

// The operands are 0, 1 and -56.
// CHECK-LABEL: @others
// CHECK: %[[WIDE:.*]] = arith.extui
// CHECK: %[[LESS:.*]] = arith.cmpi
// CHECK: %[[REAL:.*]] = arith.sitofp
// CHECK: return %[[WIDE]], %[[LESS]], %[[REAL]]
func.func @others() -> (i32, i1, f32) {
  %zero = llvm.mlir.constant(512 : i64) : i8
  %one = llvm.mlir.constant(257 : i64) : i8
  %negative = llvm.mlir.constant(200 : i64) : i8
  %wide = arith.extui %one : i8 to i32
  %less = arith.cmpi ult, %zero, %one : i8
  %real = arith.sitofp %negative : i8 to f32
  return %wide, %less, %real : i32, i1, f32
}

// CHECK-LABEL: @own
// CHECK: %[[ONE:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK: return %[[ONE]]
func.func @own() -> i32 {
  %one = llvm.mlir.constant(257 : i64) : i8
  %wide = llvm.zext %one : i8 to i32
  return %wide : i32
}

// CHECK-LABEL: @same_type
// CHECK: %[[SEVEN:.*]] = arith.constant 7 : i32
// CHECK: return %[[SEVEN]]
func.func @same_type() -> i32 {
  %seven = llvm.mlir.constant(7 : i8) : i8
  %wide = arith.extui %seven : i8 to i32
  return %wide : i32
}

// The loop never runs, so it does not give %b.
// LOOP-LABEL: @loop
// LOOP: %[[RESULT:.*]] = scf.for
// LOOP: return %[[RESULT]]
func.func @loop(%a: i32, %b: i32) -> i32 {
  %from = llvm.mlir.constant(5 : i64) : i32
  %to = arith.constant 2 : i32
  %step = arith.constant 1 : i32
  %result = scf.for %i = %from to %to step %step iter_args(%x = %a) -> i32 : i32 {
    scf.yield %b : i32
  }
  return %result : i32
}

// The divisor is 0, so the division stays in a loop that may not run.
// HOIST-LABEL: @divides
// HOIST: scf.for
// HOIST: arith.divui
func.func @divides(%a: i8, %from: index, %to: index, %step: index) -> i8 {
  %zero = llvm.mlir.constant(256 : i64) : i8
  %result = scf.for %i = %from to %to step %step iter_args(%x = %a) -> i8 {
    %quotient = arith.divui %a, %zero : i8
    scf.yield %quotient : i8
  }
  return %result : i8
}

// The first length is 0, so that variable stays. The second is 8.
// MEMORY-LABEL: @lengths
// MEMORY: %[[KEPT:.*]] = llvm.alloca
// MEMORY-NOT: llvm.alloca
// MEMORY: "llvm.intr.memset"(%[[KEPT]],
// MEMORY-NOT: memset
llvm.func @lengths(%byte: i8, %x: i64) -> i64 {
  %one = llvm.mlir.constant(1 : index) : i64
  %none = llvm.mlir.constant(8 : i64) : i3
  %all = llvm.mlir.constant(8 : i64) : i32
  %p = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %q = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %x, %p : i64, !llvm.ptr
  "llvm.intr.memset"(%p, %byte, %none) <{isVolatile = false}> : (!llvm.ptr, i8, i3) -> ()
  "llvm.intr.memset"(%q, %byte, %all) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %a = llvm.load %p : !llvm.ptr -> i64
  %b = llvm.load %q : !llvm.ptr -> i64
  %sum = llvm.add %a, %b : i64
  llvm.return %sum : i64
}

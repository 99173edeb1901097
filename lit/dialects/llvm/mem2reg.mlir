// RUN: pith-opt %s --mem2reg | FileCheck %s
// Variables become values, also through casts, memset, memcpy and debug information.

// CHECK-LABEL: @branches(
// CHECK-NEXT: %0 = llvm.mlir.undef
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2(%0
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.switch %arg1
// CHECK-NEXT: 1: ^bb2(%arg1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2(%2: i32):
// CHECK-NEXT: llvm.return %2
llvm.func @branches(%c: i1, %x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %v : !llvm.ptr
  llvm.cond_br %c, ^set, ^done
^set:
  llvm.store %x, %v : i32, !llvm.ptr
  llvm.switch %x : i32, ^done [1: ^done]
^done:
  %0 = llvm.load %v : !llvm.ptr -> i32
  llvm.intr.lifetime.end %v : !llvm.ptr
  llvm.return %0 : i32
}

// CHECK-LABEL: @volatile(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.alloca %0 x i32
// CHECK-NEXT: %2 = llvm.load volatile %1
// CHECK-NEXT: llvm.return %2
llvm.func @volatile() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %0 = llvm.load volatile %v : !llvm.ptr -> i32
  llvm.return %0 : i32
}

// CHECK-LABEL: @other_types(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.bitcast %arg0 : f64 to i64
// CHECK-NEXT: %2 = llvm.zext %arg1 : i8 to i64
// CHECK-NEXT: %3 = llvm.mlir.constant(-256 : i64)
// CHECK-NEXT: %4 = llvm.and %1, %3
// CHECK-NEXT: %5 = llvm.or %4, %2
// CHECK-NEXT: %6 = llvm.inttoptr %5
// CHECK-NEXT: llvm.return %6
llvm.func @other_types(%x: f64, %byte: i8) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.store %x, %v : f64, !llvm.ptr
  llvm.store %byte, %v : i8, !llvm.ptr
  %0 = llvm.load %v : !llvm.ptr -> !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// CHECK-LABEL: @too_wide(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.alloca %0 x i32
// CHECK-NEXT: %2 = llvm.load %1
// CHECK-NEXT: llvm.return %2
llvm.func @too_wide() -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %0 = llvm.load %v : !llvm.ptr -> i64
  llvm.return %0 : i64
}

// CHECK-LABEL: @fill_and_copy(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.mlir.constant(2 : i32)
// CHECK-NEXT: %2 = llvm.zext %arg0 : i8 to i16
// CHECK-NEXT: %3 = llvm.mlir.constant(8 : i16)
// CHECK-NEXT: %4 = llvm.shl %2, %3
// CHECK-NEXT: %5 = llvm.or %2, %4
// CHECK-NEXT: %6 = llvm.bitcast %5 : i16 to f16
// CHECK-NEXT: llvm.store %6, %arg1
// CHECK-NEXT: llvm.return
llvm.func @fill_and_copy(%byte: i8, %out: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %a = llvm.alloca %one x f16 : (i32) -> !llvm.ptr
  %b = llvm.alloca %one x f16 : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%a, %byte, %two) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memcpy"(%b, %a, %two) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%out, %b, %two) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}

// CHECK-LABEL: @fill_with_constant(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i8)
// CHECK-NEXT: %2 = llvm.mlir.constant(16843009 : i32)
// CHECK-NEXT: llvm.return %2
llvm.func @fill_with_constant() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %byte = llvm.mlir.constant(1 : i8) : i8
  %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memset.inline"(%v, %byte) <{isVolatile = false, len = 4}> : (!llvm.ptr, i8) -> ()
  %0 = llvm.load %v : !llvm.ptr -> i32
  llvm.return %0 : i32
}

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // CHECK-LABEL: @big_endian(
  // CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
  // CHECK-NEXT: %1 = llvm.zext %arg1 : i8 to i32
  // CHECK-NEXT: %2 = llvm.mlir.constant(24 : i32)
  // CHECK-NEXT: %3 = llvm.shl %1, %2
  // CHECK-NEXT: %4 = llvm.mlir.constant(16777215 : i32)
  // CHECK-NEXT: %5 = llvm.and %arg0, %4
  // CHECK-NEXT: %6 = llvm.or %5, %3
  // CHECK-NEXT: %7 = llvm.mlir.constant(16 : i32)
  // CHECK-NEXT: %8 = llvm.lshr %6, %7
  // CHECK-NEXT: %9 = llvm.trunc %8 : i32 to i16
  // CHECK-NEXT: llvm.return %9
  llvm.func @big_endian(%x: i32, %byte: i8) -> i16 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %x, %v : i32, !llvm.ptr
    llvm.store %byte, %v : i8, !llvm.ptr
    %0 = llvm.load %v : !llvm.ptr -> i16
    llvm.return %0 : i16
  }
}

#x = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "/">, name = "x">
// CHECK-LABEL: @debug_info(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.mlir.undef
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable = %1
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable = %arg1
// CHECK-NEXT: llvm.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: llvm.return
llvm.func @debug_info(%c: i1, %x: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #x = %v : !llvm.ptr
  llvm.intr.dbg.value #x = %v : !llvm.ptr
  llvm.cond_br %c, ^set, ^done
^set:
  llvm.store %x, %v : i32, !llvm.ptr
  llvm.br ^done
^done:
  llvm.return
}

// The copy promises no alignment of its source.
// CHECK-LABEL: @misaligned(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.load %arg0 {alignment = 1 : i64}
// CHECK-NEXT: llvm.return %1
llvm.func @misaligned(%from: !llvm.ptr) -> vector<4xf32> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x vector<4xf32> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%v, %from) <{isVolatile = false, len = 16}> : (!llvm.ptr, !llvm.ptr) -> ()
  %0 = llvm.load %v : !llvm.ptr -> vector<4xf32>
  llvm.return %0 : vector<4xf32>
}

// A load and a store of the struct would lose the bytes between its members.
// CHECK-LABEL: @padding(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.alloca %0 x !llvm.struct<(i8, i32)>
// CHECK-NEXT: "llvm.intr.memcpy.inline"(%1, %arg0) <{isVolatile = false, len = 8 : i64}>
// CHECK-NEXT: "llvm.intr.memcpy.inline"(%arg1, %1) <{isVolatile = false, len = 8 : i64}>
// CHECK-NEXT: llvm.return
llvm.func @padding(%from: !llvm.ptr, %to: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%v, %from) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %v) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// The byte goes into whichever value reaches it.
// CHECK-LABEL: @part_after_join(
// CHECK:      ^bb2(%[[OLD:.*]]: i32):
// CHECK:      llvm.and %[[OLD]],
llvm.func @part_after_join(%c: i1, %x: i32, %y: i32, %byte: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %v : i32, !llvm.ptr
  llvm.cond_br %c, ^other, ^done
^other:
  llvm.store %y, %v : i32, !llvm.ptr
  llvm.br ^done
^done:
  llvm.store %byte, %v : i8, !llvm.ptr
  %0 = llvm.load %v : !llvm.ptr -> i32
  llvm.return %0 : i32
}

// RUN: pith-opt %s --canonicalize | FileCheck %s
// The folds of the llvm dialect, and which of its ops go when they are unused.

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.mlir.constant(32 : i32)
// CHECK-NEXT: %2 = llvm.mlir.constant(17 : i32)
// CHECK-NEXT: %3 = llvm.mlir.constant(255 : i32)
// CHECK-NEXT: %4 = llvm.shl %0, %1
// CHECK-NEXT: %5 = llvm.call @use(%2, %3, %4)
// CHECK-NEXT: llvm.return %5
llvm.func @integers() -> !llvm.struct<(i32, i32, i32, i32)> {
  %1 = llvm.mlir.constant(1 : i32) : i32
  %4 = llvm.mlir.constant(4 : i32) : i32
  %32 = llvm.mlir.constant(32 : i32) : i32
  %byte = llvm.mlir.constant(-1 : i8) : i8
  %a = llvm.shl %1, %4 : i32
  %b = llvm.or %a, %1 : i32
  %c = llvm.zext %byte : i8 to i32
  %d = llvm.shl %1, %32 : i32
  %r = llvm.call @use(%b, %c, %d) : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return %r : !llvm.struct<(i32, i32, i32, i32)>
}
llvm.func @use(i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>

// CHECK-LABEL: @compare(
// CHECK-NEXT: %0 = llvm.mlir.constant(false)
// CHECK-NEXT: %1 = llvm.mlir.constant(true)
// CHECK-NEXT: %2 = llvm.mlir.constant(dense<false>
// CHECK-NEXT: %3 = llvm.icmp "sle" %arg0, %arg0
// CHECK-NEXT: return %1, %2, %3, %0, %1
func.func @compare(%x: i32, %v: vector<2xi32>) -> (i1, vector<2xi1>, i1, i1, i1) {
  %a = llvm.icmp "eq" %x, %x : i32
  %b = llvm.icmp "ne" %v, %v : vector<2xi32>
  %c = llvm.icmp "sle" %x, %x : i32
  %p = llvm.alloca %x x i8 : (i32) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %d = llvm.icmp "eq" %p, %null : !llvm.ptr
  %e = llvm.icmp "ne" %null, %p : !llvm.ptr
  return %a, %b, %c, %d, %e : i1, vector<2xi1>, i1, i1, i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = llvm.bitcast %arg0 : i32 to vector<2xi16>
// CHECK-NEXT: return %arg0, %arg0, %0, %arg1
func.func @casts(%x: i32, %p: !llvm.ptr) -> (i32, i32, vector<2xi16>, !llvm.ptr) {
  %a = llvm.bitcast %x : i32 to i32
  %f = llvm.bitcast %x : i32 to f32
  %b = llvm.bitcast %f : f32 to i32
  %c = llvm.bitcast %f : f32 to vector<2xi16>
  %q = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %d = llvm.addrspacecast %q : !llvm.ptr<1> to !llvm.ptr
  return %a, %b, %c, %d : i32, i32, vector<2xi16>, !llvm.ptr
}

// CHECK-LABEL: @addresses(
// CHECK-NEXT: %0 = llvm.mlir.constant(268435456 : i64)
// CHECK-NEXT: %1 = llvm.getelementptr %arg0[%arg1, -2]
// CHECK-NEXT: %2 = llvm.getelementptr %arg0[%0]
// CHECK-NEXT: return %arg0, %1, %2
func.func @addresses(%p: !llvm.ptr, %i: i64) -> (!llvm.ptr, !llvm.ptr, !llvm.ptr) {
  %0 = llvm.mlir.constant(0 : index) : i64
  %2 = arith.constant -2 : i32
  %large = llvm.mlir.constant(268435456 : i64) : i64
  %a = llvm.getelementptr %p[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %b = llvm.getelementptr %p[%i, %2] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.array<4 x i8>
  %c = llvm.getelementptr %p[%large] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  return %a, %b, %c : !llvm.ptr, !llvm.ptr, !llvm.ptr
}

!row = !llvm.array<2 x i32>
!grid = !llvm.array<2 x !row>
// CHECK-LABEL: @members(
// CHECK-NEXT: %0 = llvm.insertvalue %arg1, %arg0[1]
// CHECK-NEXT: %1 = llvm.insertvalue %arg2, %0[0, 0]
// CHECK-NEXT: %2 = llvm.extractvalue %0[1, 1]
// CHECK-NEXT: %3 = llvm.extractvalue %1[0]
// CHECK-NEXT: %4 = llvm.extractvalue %arg0[0, 1]
// CHECK-NEXT: %5 = llvm.extractvalue %arg0[1, 0]
// CHECK-NEXT: return %arg2, %2, %3, %4, %5
func.func @members(%g: !grid, %r: !row, %x: i32) -> (i32, i32, !row, i32, i32) {
  %1 = llvm.insertvalue %r, %g[1] : !grid
  %2 = llvm.insertvalue %x, %1[0, 0] : !grid
  %a = llvm.extractvalue %2[0, 0] : !grid
  %b = llvm.extractvalue %2[1, 1] : !grid
  %c = llvm.extractvalue %2[0] : !grid
  %d = llvm.extractvalue %2[0, 1] : !grid
  %3 = llvm.extractvalue %g[1] : !grid
  %e = llvm.extractvalue %3[0] : !row
  return %a, %b, %c, %d, %e : i32, i32, !row, i32, i32
}

// CHECK-LABEL: @constant_members(
// CHECK-NEXT: %0 = llvm.mlir.constant(dense
// CHECK-NEXT: %1 = llvm.mlir.zero
// CHECK-NEXT: %2 = llvm.mlir.poison
// CHECK-NEXT: %3 = llvm.mlir.undef
// CHECK-NEXT: %4 = llvm.mlir.constant(4 : i32)
// CHECK-NEXT: %5 = llvm.mlir.constant(2.000000e+00 : f32)
// CHECK-NEXT: %6 = llvm.extractvalue %0[1, 0]
// CHECK-NEXT: return %1, %2, %3, %4, %5, %6
func.func @constant_members(%x: i32) -> (i32, !row, i32, i32, f32, i32) {
  %zero = llvm.mlir.zero : !grid
  %poison = llvm.mlir.poison : !grid
  %undef = llvm.mlir.undef : !row
  %dense = llvm.mlir.constant(dense<[3, 4]> : tensor<2xi32>) : !row
  %pair = llvm.mlir.constant([1 : i32, 2.0 : f32]) : !llvm.struct<(i32, f32)>
  %table = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !grid
  %a = llvm.extractvalue %zero[0, 1] : !grid
  %b = llvm.extractvalue %poison[0] : !grid
  %0 = llvm.insertvalue %x, %undef[0] : !row
  %c = llvm.extractvalue %0[1] : !row
  %d = llvm.extractvalue %dense[1] : !row
  %e = llvm.extractvalue %pair[1] : !llvm.struct<(i32, f32)>
  %f = llvm.extractvalue %table[1, 0] : !grid
  return %a, %b, %c, %d, %e, %f : i32, !row, i32, i32, f32, i32
}

// CHECK-LABEL: @one_lane(
// CHECK-NEXT: %0 = llvm.shufflevector %arg0, %arg1 [1]
// CHECK-NEXT: return %arg0, %0
func.func @one_lane(%a: vector<1xf32>, %b: vector<1xf32>) -> (vector<1xf32>, vector<1xf32>) {
  %0 = llvm.shufflevector %a, %b [0] : vector<1xf32>
  %1 = llvm.shufflevector %a, %b [1] : vector<1xf32>
  return %0, %1 : vector<1xf32>, vector<1xf32>
}

// CHECK-LABEL: @symbols(
// CHECK-NEXT: %0 = llvm.mlir.addressof @use
// CHECK-NEXT: %1 = llvm.dso_local_equivalent @use
// CHECK-NEXT: return %0, %0, %1
func.func @symbols() -> (!llvm.ptr, !llvm.ptr, !llvm.ptr) {
  %a = llvm.mlir.addressof @use : !llvm.ptr
  %b = llvm.mlir.addressof @use : !llvm.ptr
  %c = llvm.dso_local_equivalent @use : !llvm.ptr
  return %a, %b, %c : !llvm.ptr, !llvm.ptr, !llvm.ptr
}

// CHECK-LABEL: @effects(
// CHECK-NEXT: %0 = llvm.load volatile %arg0
// CHECK-NEXT: %1 = llvm.load %arg0 atomic monotonic {alignment = 4 : i64}
// CHECK-NEXT: llvm.inline_asm has_side_effects "pause", "" 
// CHECK-NEXT: llvm.return
llvm.func @effects(%p: !llvm.ptr, %n: i32) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %3 = llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr -> i32
  %4 = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  %5 = llvm.sdiv %n, %n : i32
  llvm.inline_asm "nop", "" : () -> ()
  llvm.inline_asm has_side_effects "pause", "" : () -> ()
  llvm.return
}

// CHECK-LABEL: @assembly
// CHECK-NEXT: llvm.inline_asm "store"
// CHECK-NEXT: llvm.return
llvm.func @assembly(%p: !llvm.ptr) {
  llvm.inline_asm "store", "=*m" %p : (!llvm.ptr) -> ()
  %unused = llvm.inline_asm "compute", "=r" : () -> i32
  llvm.return
}

// RUN: pith-opt %s | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt | FileCheck %s

// CHECK-LABEL: @ops
func.func @ops(%i: i32, %x: index) {
  // CHECK-NEXT: %0 = index.add %arg1, %arg1
  %0 = index.add %x, %x
  // CHECK-NEXT: %1 = index.sub %arg1, %arg1
  %1 = index.sub %x, %x
  // CHECK-NEXT: %2 = index.mul %arg1, %arg1
  %2 = index.mul %x, %x
  // CHECK-NEXT: %3 = index.divs %arg1, %arg1
  %3 = index.divs %x, %x
  // CHECK-NEXT: %4 = index.divu %arg1, %arg1
  %4 = index.divu %x, %x
  // CHECK-NEXT: %5 = index.ceildivs %arg1, %arg1
  %5 = index.ceildivs %x, %x
  // CHECK-NEXT: %6 = index.ceildivu %arg1, %arg1
  %6 = index.ceildivu %x, %x
  // CHECK-NEXT: %7 = index.floordivs %arg1, %arg1
  %7 = index.floordivs %x, %x
  // CHECK-NEXT: %8 = index.rems %arg1, %arg1
  %8 = index.rems %x, %x
  // CHECK-NEXT: %9 = index.remu %arg1, %arg1
  %9 = index.remu %x, %x
  // CHECK-NEXT: %10 = index.maxs %arg1, %arg1
  %10 = index.maxs %x, %x
  // CHECK-NEXT: %11 = index.maxu %arg1, %arg1
  %11 = index.maxu %x, %x
  // CHECK-NEXT: %12 = index.mins %arg1, %arg1
  %12 = index.mins %x, %x
  // CHECK-NEXT: %13 = index.minu %arg1, %arg1
  %13 = index.minu %x, %x
  // CHECK-NEXT: %14 = index.shl %arg1, %arg1
  %14 = index.shl %x, %x
  // CHECK-NEXT: %15 = index.shrs %arg1, %arg1
  %15 = index.shrs %x, %x
  // CHECK-NEXT: %16 = index.shru %arg1, %arg1
  %16 = index.shru %x, %x
  // CHECK-NEXT: %17 = index.and %arg1, %arg1
  %17 = index.and %x, %x
  // CHECK-NEXT: %18 = index.or %arg1, %arg1
  %18 = index.or %x, %x
  // CHECK-NEXT: %19 = index.xor %arg1, %arg1
  %19 = index.xor %x, %x
  // CHECK-NEXT: %idx-3 = index.constant -3
  %20 = index.constant -3
  // CHECK-NEXT: %false = index.bool.constant false
  %21 = index.bool.constant false
  // CHECK-NEXT: %20 = index.sizeof
  %22 = index.sizeof
  // CHECK-NEXT: %21 = index.cmp sle(%arg1, %arg1) {other = #index<cmp_predicate eq>}
  %23 = index.cmp sle(%x, %x) {other = #index<cmp_predicate eq>}
  // CHECK-NEXT: %22 = index.casts %arg1 : index to si8
  %24 = index.casts %x : index to si8
  // CHECK-NEXT: %23 = index.castu %arg0 : i32 to index
  %25 = index.castu %i : i32 to index
  return
}

// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

func.func @main() {
  vector.print str "arithmetic\n" // CHECK-LABEL: arithmetic
  %0 = index.constant 5
  vector.print %0 : index // CHECK-NEXT: 5
  %1 = index.bool.constant true
  vector.print %1 : i1 // CHECK-NEXT: 1
  %2 = index.sizeof
  vector.print %2 : index // CHECK-NEXT: 64
  %m7_index = arith.constant -7 : index
  %c9_index = arith.constant 9 : index
  %3 = index.add %m7_index, %c9_index
  vector.print %3 : index // CHECK-NEXT: 2
  %c2_index = arith.constant 2 : index
  %c3_index = arith.constant 3 : index
  %4 = index.sub %c2_index, %c3_index
  vector.print %4 : index // CHECK-NEXT: 18446744073709551615
  %m2_index = arith.constant -2 : index
  %5 = index.mul %m7_index, %m2_index
  vector.print %5 : index // CHECK-NEXT: 14
  %6 = index.divs %m7_index, %m2_index
  vector.print %6 : index // CHECK-NEXT: 3
  %7 = index.divu %m7_index, %c2_index
  vector.print %7 : index // CHECK-NEXT: 9223372036854775804
  %8 = index.ceildivs %m7_index, %m2_index
  vector.print %8 : index // CHECK-NEXT: 4
  %9 = index.ceildivu %m7_index, %c2_index
  vector.print %9 : index // CHECK-NEXT: 9223372036854775805
  %10 = index.floordivs %m7_index, %c9_index
  vector.print %10 : index // CHECK-NEXT: 18446744073709551615
  %11 = index.rems %c9_index, %m7_index
  vector.print %11 : index // CHECK-NEXT: 2
  %12 = index.remu %c9_index, %m7_index
  vector.print %12 : index // CHECK-NEXT: 9
  %13 = index.maxs %m7_index, %c2_index
  vector.print %13 : index // CHECK-NEXT: 2
  %14 = index.maxu %m7_index, %c2_index
  vector.print %14 : index // CHECK-NEXT: 18446744073709551609
  %15 = index.mins %m7_index, %c2_index
  vector.print %15 : index // CHECK-NEXT: 18446744073709551609
  %16 = index.minu %m7_index, %c2_index
  vector.print %16 : index // CHECK-NEXT: 2

  vector.print str "bits\n" // CHECK-LABEL: bits
  %17 = index.shl %c9_index, %c2_index
  vector.print %17 : index // CHECK-NEXT: 36
  %18 = index.shrs %m7_index, %c3_index
  vector.print %18 : index // CHECK-NEXT: 18446744073709551615
  %c62_index = arith.constant 62 : index
  %19 = index.shru %m7_index, %c62_index
  vector.print %19 : index // CHECK-NEXT: 3
  %c64_index = arith.constant 64 : index
  %20 = index.shl %c9_index, %c64_index
  vector.print %20 : index // CHECK-NEXT: poison
  %21 = index.and %c9_index, %c3_index
  vector.print %21 : index // CHECK-NEXT: 1
  %22 = index.or %c9_index, %c3_index
  vector.print %22 : index // CHECK-NEXT: 11
  %23 = index.xor %c9_index, %c3_index
  vector.print %23 : index // CHECK-NEXT: 10

  vector.print str "comparisons\n" // CHECK-LABEL: comparisons
  %24 = index.cmp eq(%c2_index, %c2_index)
  vector.print %24 : i1 // CHECK-NEXT: 1
  %25 = index.cmp ne(%c2_index, %c2_index)
  vector.print %25 : i1 // CHECK-NEXT: 0
  %26 = index.cmp slt(%m7_index, %c2_index)
  vector.print %26 : i1 // CHECK-NEXT: 1
  %27 = index.cmp sle(%c2_index, %c2_index)
  vector.print %27 : i1 // CHECK-NEXT: 1
  %28 = index.cmp sgt(%m7_index, %c2_index)
  vector.print %28 : i1 // CHECK-NEXT: 0
  %29 = index.cmp sge(%m7_index, %c2_index)
  vector.print %29 : i1 // CHECK-NEXT: 0
  %30 = index.cmp ult(%m7_index, %c2_index)
  vector.print %30 : i1 // CHECK-NEXT: 0
  %31 = index.cmp ule(%m7_index, %c2_index)
  vector.print %31 : i1 // CHECK-NEXT: 0
  %32 = index.cmp ugt(%m7_index, %c2_index)
  vector.print %32 : i1 // CHECK-NEXT: 1
  %33 = index.cmp uge(%c2_index, %c2_index)
  vector.print %33 : i1 // CHECK-NEXT: 1

  vector.print str "casts\n" // CHECK-LABEL: casts
  %m7_i8 = arith.constant -7 : i8
  %34 = index.casts %m7_i8 : i8 to index
  vector.print %34 : index // CHECK-NEXT: 18446744073709551609
  %35 = index.castu %m7_i8 : i8 to index
  vector.print %35 : index // CHECK-NEXT: 249
  %36 = index.casts %m7_index : index to i8
  vector.print %36 : i8 // CHECK-NEXT: -7
  %37 = index.casts %m7_index : index to i100
  vector.print %37 : i100 // CHECK-NEXT: -7
  %38 = index.castu %m7_index : index to i100
  vector.print %38 : i100 // CHECK-NEXT: 18446744073709551609
  %39 = index.casts %m7_index : index to ui8
  vector.print %39 : ui8 // CHECK-NEXT: 249
  return
}

// -----

func.func @main() {
  %c7_index = arith.constant 7 : index
  %c0_index = arith.constant 0 : index
  // expected-error @+1 {{division by zero}}
  %0 = index.remu %c7_index, %c0_index
  return
}

// -----

func.func @main() {
  %m9223372036854775808_index = arith.constant -9223372036854775808 : index
  %m1_index = arith.constant -1 : index
  // expected-error @+1 {{the quotient overflows}}
  %0 = index.divs %m9223372036854775808_index, %m1_index
  return
}

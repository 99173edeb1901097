// RUN: pith-opt %s --convert-scf-to-cf --check-passes | FileCheck %s

// CHECK-LABEL: @sum(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: cf.br ^bb1(%c0_i8, %c0_i8 : i8, i8)
// CHECK-NEXT: ^bb1(%0: i8, %1: i8):
// CHECK-NEXT: %2 = arith.cmpi ult, %0, %arg0
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %3 = arith.addi %1, %0
// CHECK-NEXT: %4 = arith.addi %0, %c1_i8
// CHECK-NEXT: cf.br ^bb1(%4, %3 : i8, i8)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return %1
func.func @sum(%n: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0 = scf.for unsigned %i = %c0 to %n step %c1 iter_args(%s = %c0) -> i8 : i8 {
    %1 = arith.addi %s, %i : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @one_side(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: memref.store %arg2, %arg1[]
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return
func.func @one_side(%c: i1, %m: memref<i32>, %x: i32) {
  scf.if %c {
    memref.store %x, %m[] : memref<i32>
  }
  return
}

// CHECK-LABEL: @both_sides(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %0 = arith.muli %arg1, %arg1
// CHECK-NEXT: cf.br ^bb3(%0 : i32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%arg1 : i32)
// CHECK-NEXT: ^bb3(%1: i32):
// CHECK-NEXT: cf.br ^bb4
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: return %1
func.func @both_sides(%c: i1, %x: i32) -> i32 {
  %0 = scf.if %c -> i32 {
    %1 = arith.muli %x, %x : i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return %0 : i32
}

// CHECK-LABEL: @do_while(
// CHECK-NEXT: cf.br ^bb1(%arg0 : i8)
// CHECK-NEXT: ^bb1(%0: i8):
// CHECK-NEXT: %1 = arith.shrui %0, %arg1
// CHECK-NEXT: %2 = arith.cmpi ne, %1, %0
// CHECK-NEXT: cf.cond_br %2, ^bb1(%1 : i8), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return %1
func.func @do_while(%x: i8, %one: i8) -> i8 {
  %0 = scf.while (%a = %x) : (i8) -> i8 {
    %1 = arith.shrui %a, %one : i8
    %2 = arith.cmpi ne, %1, %a : i8
    scf.condition(%2) %1 : i8
  } do {
  ^bb0(%b: i8):
    scf.yield %b : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @while_loop(
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: cf.br ^bb1(%arg0 : i8)
// CHECK-NEXT: ^bb1(%0: i8):
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %arg1
// CHECK-NEXT: cf.cond_br %1, ^bb2(%0 : i8), ^bb3
// CHECK-NEXT: ^bb2(%2: i8):
// CHECK-NEXT: %3 = arith.addi %2, %c1_i8
// CHECK-NEXT: cf.br ^bb1(%3 : i8)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return %0
func.func @while_loop(%x: i8, %n: i8) -> i8 {
  %c1 = arith.constant 1 : i8
  %0 = scf.while (%a = %x) : (i8) -> i8 {
    %1 = arith.cmpi slt, %a, %n : i8
    scf.condition(%1) %a : i8
  } do {
  ^bb0(%b: i8):
    %2 = arith.addi %b, %c1 : i8
    scf.yield %2 : i8
  }
  return %0 : i8
}

// CHECK-LABEL: @two_exits(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.cond_br %arg0, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb4(%arg1 : i32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: cf.br ^bb4(%arg2 : i32)
// CHECK-NEXT: ^bb4(%0: i32):
// CHECK-NEXT: return %0
func.func @two_exits(%c: i1, %x: i32, %y: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    scf.yield %x : i32
  ^b:
    scf.yield %y : i32
  }
  return %0 : i32
}

// The key keeps all its bits: 2^32 + 7 is not case 7.
// CHECK-LABEL: @wide_key(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i64
// CHECK-NEXT: cf.switch %0
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 7: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb3(%arg1 : i32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%arg2 : i32)
// CHECK-NEXT: ^bb3(%1: i32):
// CHECK-NEXT: return %1
func.func @wide_key(%key: index, %x: i32, %y: i32) -> i32 {
  %0 = scf.index_switch %key -> i32
  case 7 { scf.yield %x : i32 }
  default { scf.yield %y : i32 }
  return %0 : i32
}

// CHECK-LABEL: @reduction(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: cf.br ^bb1(%c0, %arg1 : index, i32)
// CHECK-NEXT: ^bb1(%0: index, %1: i32):
// CHECK-NEXT: %2 = arith.cmpi slt, %0, %c4
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %3 = memref.load %arg0[%0]
// CHECK-NEXT: %4 = arith.addi %1, %3
// CHECK-NEXT: %5 = arith.addi %0, %c1
// CHECK-NEXT: cf.br ^bb1(%5, %4 : index, i32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return %1
func.func @reduction(%m: memref<4xi32>, %start: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %0 = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%start) -> i32 {
    %1 = memref.load %m[%i] : memref<4xi32>
    scf.reduce(%1 : i32) {
    ^bb0(%a: i32, %b: i32):
      %2 = arith.addi %a, %b : i32
      scf.reduce.return %2 : i32
    }
  }
  return %0 : i32
}

// CHECK-LABEL: @threads(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: cf.br ^bb1(%c0 : index)
// CHECK-NEXT: ^bb1(%0: index):
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %c4
// CHECK-NEXT: cf.cond_br %1, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: memref.store %0, %arg0[%0]
// CHECK-NEXT: %2 = arith.addi %0, %c1
// CHECK-NEXT: cf.br ^bb1(%2 : index)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return
func.func @threads(%m: memref<4xindex>) {
  scf.forall (%i) in (4) {
    memref.store %i, %m[%i] : memref<4xindex>
  }
  return
}

// RUN: pith-opt --mem2reg %s | FileCheck %s
// RUN: pith-opt --mem2reg=region-simplify=false %s | FileCheck %s

// CHECK-LABEL: @loop
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg1 : i32, i32)
// CHECK-NEXT: ^bb1(%[[A:.*]]: i32, %[[B:.*]]: i32):
// CHECK-NEXT: cf.cond_br %arg2, ^bb1(%[[B]], %[[A]] : i32, i32), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return %[[B]]
func.func @loop(%x: i32, %y: i32, %c: i1) -> i32 {
  %a = memref.alloca() : memref<i32>
  %b = memref.alloca() : memref<i32>
  memref.store %x, %a[] : memref<i32>
  memref.store %y, %b[] : memref<i32>
  cf.br ^swap
^swap:
  %0 = memref.load %a[] : memref<i32>
  %1 = memref.load %b[] : memref<i32>
  memref.store %1, %a[] : memref<i32>
  memref.store %0, %b[] : memref<i32>
  cf.cond_br %c, ^swap, ^end
^end:
  %2 = memref.load %a[] : memref<i32>
  return %2 : i32
}

// A variable is new in each round of a loop that makes it.
// CHECK-LABEL: @made_in_loop
// CHECK: ^bb1:
// CHECK-NEXT: %[[POISON:.*]] = ub.poison : i32
// CHECK-NEXT: cf.cond_br %arg1, ^bb2, ^bb3(%[[POISON]] : i32)
func.func @made_in_loop(%x: i32, %c: i1) -> i32 {
  cf.br ^head
^head:
  %a = memref.alloca() : memref<i32>
  cf.cond_br %c, ^set, ^join
^set:
  memref.store %x, %a[] : memref<i32>
  cf.br ^join
^join:
  %0 = memref.load %a[] : memref<i32>
  cf.cond_br %c, ^head, ^end
^end:
  return %0 : i32
}

// CHECK-LABEL: @address_in_variable
// CHECK-NEXT: return %arg0
func.func @address_in_variable(%x: i32) -> i32 {
  %inner = memref.alloca() : memref<i32>
  %outer = memref.alloca() : memref<memref<i32>>
  memref.store %inner, %outer[] : memref<memref<i32>>
  %0 = memref.load %outer[] : memref<memref<i32>>
  memref.store %x, %0[] : memref<i32>
  %1 = memref.load %inner[] : memref<i32>
  return %1 : i32
}

// One is too large, one escapes, and one is used in another region.
// CHECK-LABEL: @kept
// CHECK-COUNT-3: memref.alloca
func.func @kept(%x: i32, %i: index, %c: i1) -> memref<i32> {
  %large = memref.alloca() : memref<2xi32>
  %escapes = memref.alloca() : memref<i32>
  %nested = memref.alloca() : memref<i32>
  memref.store %x, %large[%i] : memref<2xi32>
  scf.if %c {
    memref.store %x, %nested[] : memref<i32>
  }
  return %escapes : memref<i32>
}

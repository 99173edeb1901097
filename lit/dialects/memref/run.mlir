// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// Globals keep their values from call to call.
memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" @count : memref<i32> = dense<40>
func.func @bump() {
  %one = arith.constant 1 : i32
  %count = memref.get_global @count : memref<i32>
  %old = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
  return
}
func.func @main() -> (i32, memref<i32>) {
  %c1 = arith.constant 1 : index
  func.call @bump() : () -> ()
  func.call @bump() : () -> ()
  %table = memref.get_global @table : memref<2x3xi32>
  memref.prefetch %table[%c1, %c1], read, locality<3>, data : memref<2x3xi32>
  %five = memref.load %table[%c1, %c1] : memref<2x3xi32>
  %count = memref.get_global @count : memref<i32>
  return %five, %count : i32, memref<i32>
}
// CHECK: 5 : i32
// CHECK-NEXT: dense<42>

// -----

memref.global "private" @blank : memref<2xi8> = uninitialized
func.func @main() -> memref<?xi8> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i8
  %blank = memref.get_global @blank : memref<2xi8>
  %a = memref.alloc() : memref<2xi8>
  memref.copy %blank, %a : memref<2xi8> to memref<2xi8>
  memref.store %seven, %a[%c1] : memref<2xi8>
  %longer = memref.realloc %a(%c3) : memref<2xi8> to memref<?xi8>
  // expected-error @+1 {{dense<[poison, 7, poison]>}}
  return %longer : memref<?xi8>
}

// -----

// Allocation, and facts about a memref
func.func @main() -> (index, index, index, index, i8, i1, i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i8
  %longer = memref.alloc(%c3) : memref<?xi8>
  %b = memref.alloc(%c3) : memref<5x?xi8>
  %aligned = memref.assume_alignment %b, 16 : memref<5x?xi8>
  %same, %other = memref.distinct_objects %aligned, %longer : memref<5x?xi8>, memref<?xi8>
  %far = memref.memory_space_cast %same : memref<5x?xi8> to memref<5x?xi8, 1>
  %unranked = memref.cast %far : memref<5x?xi8, 1> to memref<*xi8, 1>
  %static = memref.dim %b, %c0 : memref<5x?xi8>
  %dynamic = memref.dim %unranked, %c1 : memref<*xi8, 1>
  %rank = memref.rank %unranked : memref<*xi8, 1>
  %known = memref.rank %longer : memref<?xi8>
  %kept = memref.alloca_scope -> (i8) {
    %slot = memref.alloca() : memref<i8>
    memref.store %seven, %slot[] : memref<i8>
    %value = memref.load %slot[] : memref<i8>
    memref.alloca_scope.return %value : i8
  }
  %p = memref.extract_aligned_pointer_as_index %b : memref<5x?xi8> -> index
  %q = memref.extract_aligned_pointer_as_index %far : memref<5x?xi8, 1> -> index
  %r = memref.extract_aligned_pointer_as_index %other : memref<?xi8> -> index
  %alias = arith.cmpi eq, %p, %q : index
  %apart = arith.cmpi ne, %p, %r : index
  memref.dealloc %b : memref<5x?xi8>
  return %static, %dynamic, %rank, %known, %kept, %alias, %apart
    : index, index, index, index, i8, i1, i1
}
// CHECK: 5 : index
// CHECK-NEXT: 3 : index
// CHECK-NEXT: 2 : index
// CHECK-NEXT: 1 : index
// CHECK-NEXT: 7 : i8
// CHECK-NEXT: true
// CHECK-NEXT: true

// -----

// Symbols give the numbers of a layout.
!open = memref<2x2xf32, strided<[?, 1], offset: ?>>
!mapped = memref<2x2xf32, affine_map<(i, j)[s, t] -> (i * s + j + t)>>
func.func @main() -> (index, index, index, index, index) {
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %a = memref.alloc()[%c3, %c9] : !open
  %b = memref.alloca()[%c3, %c9] : !mapped
  %x:6 = memref.extract_strided_metadata %a : !open -> memref<f32>, index, index, index, index, index
  %y:6 = memref.extract_strided_metadata %b : !mapped -> memref<f32>, index, index, index, index, index
  memref.dealloc %x#0 : memref<f32>
  return %x#1, %x#2, %x#4, %y#1, %y#4 : index, index, index, index, index
}
// CHECK: 3 : index
// CHECK-NEXT: 2 : index
// CHECK-NEXT: 9 : index
// CHECK-NEXT: 9 : index
// CHECK-NEXT: 3 : index

// -----

// Views share their elements.
memref.global "private" @grid : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" constant @shape : memref<2xindex> = dense<[3, 2]>
!column = memref<?xi32, strided<[3], offset: ?>>
!flipped = memref<3x2xi32, strided<[1, 3]>>
!backward = memref<3xi32, strided<[-2], offset: 5>>
func.func @main() -> (!column, !flipped, !backward, memref<6xi32>, memref<2x?x1xi32>, memref<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %nine = arith.constant 9 : i32
  %grid = memref.get_global @grid : memref<2x3xi32>
  %shape = memref.get_global @shape : memref<2xindex>
  %column = memref.subview %grid[0, %c2] [%c2, 1] [1, 1] : memref<2x3xi32> to !column
  %flipped = memref.transpose %grid (i, j) -> (j, i) : memref<2x3xi32> to !flipped
  %backward = memref.reinterpret_cast %grid to offset: [5], sizes: [3], strides: [-2]
    : memref<2x3xi32> to !backward
  %flat = memref.collapse_shape %grid [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %loose = memref.cast %flat : memref<6xi32> to memref<?xi32>
  %deep = memref.expand_shape %loose [[0, 1, 2]] output_shape [2, %c3, 1]
    : memref<?xi32> into memref<2x?x1xi32>
  %tall = memref.reshape %grid(%shape) : (memref<2x3xi32>, memref<2xindex>) -> memref<?x?xi32>
  memref.store %nine, %column[%c0] : !column
  return %column, %flipped, %backward, %flat, %deep, %tall
    : !column, !flipped, !backward, memref<6xi32>, memref<2x?x1xi32>, memref<?x?xi32>
}
// CHECK: dense<[9, 6]>
// CHECK-NEXT{LITERAL}: dense<[[1, 4], [2, 5], [9, 6]]>
// CHECK-NEXT: dense<[6, 4, 2]>
// CHECK-NEXT: dense<[1, 2, 9, 4, 5, 6]>
// CHECK-NEXT{LITERAL}: dense<[[[1], [2], [9]], [[4], [5], [6]]]>
// CHECK-NEXT{LITERAL}: dense<[[1, 2], [9, 4], [5, 6]]>

// -----

// Bytes are in little-endian order, and an element may be a vector.
func.func @main() -> memref<6xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %word = arith.constant 0x0102 : i16
  %bytes = memref.alloc() : memref<6xi8>
  %words = memref.view %bytes[%c2][%c2] : memref<6xi8> to memref<?xi16>
  memref.store %word, %words[%c0] : memref<?xi16>
  %pairs = memref.view %bytes[%c0][] : memref<6xi8> to memref<3xvector<2xi8>>
  %pair = memref.load %pairs[%c1] : memref<3xvector<2xi8>>
  memref.store %pair, %pairs[%c2] : memref<3xvector<2xi8>>
  // expected-error @+1 {{dense<[poison, poison, 2, 1, 2, 1]>}}
  return %bytes : memref<6xi8>
}

// -----

// Copies and updates
memref.global "private" constant @row : memref<6xi32> = dense<[1, 2, 3, 4, 5, 6]>
func.func @main() -> (memref<6xi32>, i32, i32, memref<2xi32, 1>, memref<4xi32, 1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %minus = arith.constant -1 : i32
  %row = memref.get_global @row : memref<6xi32>
  %a = memref.alloc() : memref<6xi32>
  memref.copy %row, %a : memref<6xi32> to memref<6xi32>
  %old = memref.atomic_rmw maxu %minus, %a[%c0] : (i32, memref<6xi32>) -> i32
  %0 = memref.atomic_rmw maxs %minus, %a[%c1] : (i32, memref<6xi32>) -> i32
  %1 = memref.atomic_rmw assign %old, %a[%c3] : (i32, memref<6xi32>) -> i32
  %before = memref.generic_atomic_rmw %a[%c2] : memref<6xi32> {
  ^bb0(%x: i32):
    %square = arith.muli %x, %x : i32
    memref.atomic_yield %square : i32
  }
  %tag = memref.alloc() : memref<1xi32>
  %run = memref.alloc() : memref<2xi32, 1>
  %runs = memref.alloc() : memref<4xi32, 1>
  memref.dma_start %row[%c4], %run[%c0], %c2, %tag[%c0] : memref<6xi32>, memref<2xi32, 1>, memref<1xi32>
  memref.dma_start %row[%c0], %runs[%c0], %c4, %tag[%c0], %c3, %c2
    : memref<6xi32>, memref<4xi32, 1>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
  return %a, %old, %before, %run, %runs : memref<6xi32>, i32, i32, memref<2xi32, 1>, memref<4xi32, 1>
}
// CHECK: dense<[-1, 2, 9, 1, 5, 6]>
// CHECK-NEXT: 1 : i32
// CHECK-NEXT: 3 : i32
// CHECK-NEXT: dense<[5, 6]>
// CHECK-NEXT: dense<[1, 2, 4, 5]>

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc() : memref<2xf32>
  // expected-error @+1 {{undefined behaviour: the index [2] is out of bounds for the sizes [2]}}
  %x = memref.load %a[%c2] : memref<2xf32>
  return
}

// -----

func.func @main() {
  %a = memref.alloc() : memref<f32>
  memref.dealloc %a : memref<f32>
  // expected-error @+1 {{memory is used after it was freed}}
  %x = memref.load %a[] : memref<f32>
  return
}

// -----

func.func @leak() -> memref<f32> {
  %a = memref.alloca() : memref<f32>
  return %a : memref<f32>
}
func.func @main() {
  %a = func.call @leak() : () -> memref<f32>
  // expected-error @+1 {{memory is used after its function has returned}}
  %x = memref.load %a[] : memref<f32>
  return
}

// -----

func.func @main() {
  %a = memref.alloc() : memref<2xf32>
  %b = memref.realloc %a : memref<2xf32> to memref<1xf32>
  // expected-error @+1 {{memory is freed twice}}
  memref.dealloc %a : memref<2xf32>
  return
}

// -----

func.func @main() {
  %a = memref.alloca() : memref<f32>
  // expected-error @+1 {{memory that is not from the heap is freed}}
  memref.dealloc %a : memref<f32>
  return
}

// -----

memref.global "private" constant @one : memref<i32> = dense<1>
func.func @main() {
  %two = arith.constant 2 : i32
  %a = memref.get_global @one : memref<i32>
  // expected-error @+1 {{a constant is written}}
  memref.store %two, %a[] : memref<i32>
  return
}

// -----

memref.global @elsewhere : memref<i32>
func.func @main() {
  // expected-error @+1 {{cannot run 'memref.get_global': '@elsewhere' is defined outside the program}}
  %a = memref.get_global @elsewhere : memref<i32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc(%c2) : memref<?xf32>
  // expected-error @+1 {{a value of type 'memref<3xf32>' has the sizes [2]}}
  %b = memref.cast %a : memref<?xf32> to memref<3xf32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc()[%c2] : memref<3xf32, strided<[?]>>
  // expected-error @+1 {{a value of type 'memref<3xf32>' has the strides [2] and the offset 0}}
  %b = memref.cast %a : memref<3xf32, strided<[?]>> to memref<3xf32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc() : memref<3xf32>
  // expected-error @+1 {{a slice of the sizes [2] at [2] is out of bounds for the sizes [3]}}
  %b = memref.subview %a[%c2] [2] [1] : memref<3xf32> to memref<2xf32, strided<[1], offset: ?>>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc() : memref<4xi8>
  %b = memref.view %a[%c2][] : memref<4xi8> to memref<f32>
  // expected-error @+1 {{an access lies outside the allocated memory}}
  %x = memref.load %b[] : memref<f32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc(%c2) : memref<?xf32>
  %b = memref.alloc() : memref<3xf32>
  // expected-error @+1 {{the sizes [2] and [3] differ}}
  memref.copy %a, %b : memref<?xf32> to memref<3xf32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc(%c2) : memref<?xf32>
  // expected-error @+1 {{the sizes [2] have no dimension 2}}
  %n = memref.dim %a, %c2 : memref<?xf32>
  return
}

// -----

// A view that starts very far off is poison, and casting it does no harm.
func.func @main() {
  %far = arith.constant 0x7000000000000000 : index
  %bytes = memref.alloca() : memref<4xi8>
  %view = memref.view %bytes[%far][] : memref<4xi8> to memref<1xi32>
  %cast = memref.cast %view : memref<1xi32> to memref<?xi32>
  return
}

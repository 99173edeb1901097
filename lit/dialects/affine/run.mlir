// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// Divisions round down, and a remainder is never negative.
func.func @main() -> tensor<14xindex> {
  %x = arith.constant -7 : index
  %c3 = arith.constant 3 : index
  %c23 = arith.constant 23 : index
  %a = affine.apply affine_map<(i)[n] -> (i floordiv 2 + i mod n)>(%x)[%c3]
  %b = affine.min affine_map<(i) -> (i ceildiv 2, 5)>(%x)
  %c = affine.max affine_map<(i) -> (i, 5, -i)>(%x)
  %d:3 = affine.delinearize_index %c23 into (2, %c3, 5) : index, index, index
  %e:2 = affine.delinearize_index %x into (3) : index, index
  %f = affine.delinearize_index %c23 into (30) : index
  %g = affine.linearize_index disjoint [%d#0, %d#1, %d#2] by (2, %c3, 5) : index
  %h = affine.linearize_index [%e#0, %e#1] by (3) : index
  %i = affine.linearize_index [%c23, %c23] by (2, 2) : index
  %j = affine.linearize_index [%c3] by () : index
  %k = affine.apply affine_map<() -> (4)>()
  %all = tensor.from_elements %a, %b, %c, %d#0, %d#1, %d#2, %e#0, %e#1, %f, %g, %h, %i, %j, %k
    : tensor<14xindex>
  return %all : tensor<14xindex>
}
// CHECK: dense<[-2, -3, 7, 1, 1, 3, -3, 2, 23, 23, -7, 69, 3, 4]>

// -----

// The loop visits 1, 3 and 5.
memref.global "private" @row : memref<6xi32> = dense<[1, 2, 3, 4, 5, 6]>
func.func @main() -> (i32, memref<6xi32>, vector<2xi32>, memref<4xi32, 1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %row = memref.get_global @row : memref<6xi32>
  %sum = affine.for %i = max affine_map<()[n] -> (n, -3)>()[%c1]
                    to min affine_map<()[n] -> (n * 6, 9)>()[%c1] step 2
                    iter_args(%so_far = %zero) -> i32 {
    affine.prefetch %row[%i], read, locality<3>, data : memref<6xi32>
    %x = affine.load %row[%i] : memref<6xi32>
    affine.if affine_set<(i) : (i - 3 == 0)>(%i) {
      affine.store %zero, %row[%i - 1] : memref<6xi32>
    }
    %next = affine.if affine_set<(i) : (i - 2 >= 0, 9 - i >= 0)>(%i) -> i32 {
      %more = arith.addi %so_far, %x : i32
      affine.yield %more : i32
    } else {
      affine.yield %so_far : i32
    }
    affine.yield %next : i32
  }
  %pair = affine.vector_load %row[%c1 + 3] : memref<6xi32>, vector<2xi32>
  affine.vector_store %pair, %row[0] : memref<6xi32>, vector<2xi32>
  %near = memref.alloc() : memref<4xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.dma_start %row[%c0 + 1], %near[0], %tag[0], %c4, %c3, %c2
    : memref<6xi32>, memref<4xi32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c4 : memref<1xi32>
  return %sum, %row, %pair, %near : i32, memref<6xi32>, vector<2xi32>, memref<4xi32, 1>
}
// CHECK: 10 : i32
// CHECK-NEXT: dense<[5, 6, 0, 4, 5, 6]>
// CHECK-NEXT: dense<[5, 6]>
// CHECK-NEXT: dense<[6, 0, 5, 6]>

// -----

// The first loop has the terms 1, 2, 3 and 4. The second has none.
func.func @main() -> (i8, i8, f32, f32, i8, si8, si8, ui8, f32, f32) {
  %c2 = arith.constant 2 : index
  %r:4 = affine.parallel (%i, %j) = (max(1, -1), 0) to (min(9, symbol(%c2) + 2), 2) step (2, 1)
      reduce ("addi", "muli", "maxnumf", "minimumf") -> (i8, i8, f32, f32) {
    %n = arith.addi %i, %j : index
    %byte = arith.index_cast %n : index to i8
    %real = arith.sitofp %byte : i8 to f32
    affine.yield %byte, %byte, %real, %real : i8, i8, f32, f32
  }
  %s:6 = affine.parallel (%i) = (0) to (0)
      reduce ("andi", "maxs", "mins", "minu", "mulf", "maximumf") -> (i8, si8, si8, ui8, f32, f32) {
    %signed = ub.poison : si8
    %unsigned = ub.poison : ui8
    affine.yield %r#0, %signed, %signed, %unsigned, %r#2, %r#2 : i8, si8, si8, ui8, f32, f32
  }
  return %r#0, %r#1, %r#2, %r#3, %s#0, %s#1, %s#2, %s#3, %s#4, %s#5
    : i8, i8, f32, f32, i8, si8, si8, ui8, f32, f32
}
// CHECK: 10 : i8
// CHECK-NEXT: 24 : i8
// CHECK-NEXT: 4.000000e+00
// CHECK-NEXT: 1.000000e+00
// CHECK-NEXT: -1 : i8
// CHECK-NEXT: -128 : si8
// CHECK-NEXT: 127 : si8
// CHECK-NEXT: 255 : ui8
// CHECK-NEXT: 1.000000e+00
// CHECK-NEXT: 0xFF800000

// -----

func.func @main() {
  %minus = arith.constant -2 : index
  // expected-error @+1 {{undefined behaviour}}
  %d:2 = affine.delinearize_index %minus into (%minus) : index, index
  return
}

// -----

func.func @main() {
  %a = memref.alloc() : memref<3xf32>
  // expected-error @+1 {{a slice of the sizes [2] at [2] is out of bounds for the sizes [3]}}
  %v = affine.vector_load %a[2] : memref<3xf32>, vector<2xf32>
  return
}

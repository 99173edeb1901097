// RUN: pith-opt %s --memref-expand | FileCheck %s

// CHECK-LABEL: @known_rank(
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = memref.load %arg1[%c1]
// CHECK-NEXT: %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT: %c8_0 = arith.constant 8 : index
// CHECK-NEXT: %2 = arith.muli %c8_0, %1
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %3 = memref.load %arg1[%c0]
// CHECK-NEXT: %4 = arith.index_cast %3 : i32 to index
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%4, %1,
// CHECK-NEXT: return %reinterpret_cast : memref<?x?x8xf32>
func.func @known_rank(%m: memref<*xf32>, %sizes: memref<3xi32>) -> memref<?x?x8xf32> {
  %0 = memref.reshape %m(%sizes) : (memref<*xf32>, memref<3xi32>) -> memref<?x?x8xf32>
  return %0 : memref<?x?x8xf32>
}

// CHECK-LABEL: @unknown_rank(
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg1)
// CHECK-NEXT: return %reshape
func.func @unknown_rank(%m: memref<8xf32>, %sizes: memref<?xi32>) -> memref<*xf32> {
  %0 = memref.reshape %m(%sizes) : (memref<8xf32>, memref<?xi32>) -> memref<*xf32>
  return %0 : memref<*xf32>
}

// RUN: pith-opt %s --memref-expand | pith-run | FileCheck %s --check-prefix=RAN
// RAN: 2.100000e+01
memref.global "private" constant @data : memref<32xf32> = dense<[0., 1., 2., 3., 4., 5., 6., 7., 8.,
  9., 10., 11., 12., 13., 14., 15., 16., 17., 18., 19., 20., 21., 22., 23., 24., 25., 26., 27., 28.,
  29., 30., 31.]>
memref.global "private" constant @sizes : memref<3xi32> = dense<[2, 2, 8]>
func.func @main() -> f32 {
  %data = memref.get_global @data : memref<32xf32>
  %sizes = memref.get_global @sizes : memref<3xi32>
  %m = memref.cast %data : memref<32xf32> to memref<*xf32>
  %0 = call @known_rank(%m, %sizes) : (memref<*xf32>, memref<3xi32>) -> memref<?x?x8xf32>
  %1 = affine.load %0[1, 0, 5] : memref<?x?x8xf32>
  return %1 : f32
}

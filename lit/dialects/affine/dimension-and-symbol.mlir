// One value may be both a dimension and a symbol of a map, and what that prints reads back.
// RUN: pith-opt %s | pith-opt | FileCheck %s

// CHECK-LABEL: @both
func.func @both(%m: memref<?xf32>, %n: index, %i: index) {
  // CHECK-NEXT: affine.load %arg0[%arg1 mod (symbol(%arg1) + 1)]
  %0 = "affine.load"(%m, %n, %n) <{map = affine_map<(d0)[s0] -> (d0 mod (s0 + 1))>}>
    : (memref<?xf32>, index, index) -> f32
  // CHECK-NEXT: affine.load %arg0[%arg1 + %arg2 * symbol(%arg1)]
  %1 = affine.load %m[%n + symbol(%n) * %i] : memref<?xf32>
  // Where it can, the value keeps its first role.
  // CHECK-NEXT: affine.load %arg0[%arg1 * -2]
  %2 = affine.load %m[%n * -3 + symbol(%n)] : memref<?xf32>
  return
}

// RUN: pith-opt %s --split-input-file --group-by-dialect | FileCheck %s

// CHECK:      func @scf
// CHECK:      scf.forall.in_parallel {
// CHECK-NEXT:   tensor.parallel_insert_slice
func.func @parallel_update(%t: tensor<4xf32>, %s: tensor<1xf32>) -> tensor<4xf32> {
  %0 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %0 : tensor<4xf32>
}

// -----

// CHECK:     linalg.matmul
// CHECK-NOT: func @arith
func.func @implied_body(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = linalg.matmul ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>)
                     outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// -----

// CHECK:      memref.generic_atomic_rmw
// CHECK-NEXT: ^bb0
// CHECK-NEXT:   arith.addf
func.func @no_effects_allowed(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%x: f32):
    %1 = arith.addf %x, %x : f32
    memref.atomic_yield %1 : f32
  }
  return
}

// -----

// CHECK:      affine.for
// CHECK-NEXT:   arith.constant 1
// CHECK-NEXT:   arith.addi
// CHECK-NEXT:   affine.load
// CHECK-NEXT:   call @arith
func.func @symbol_in_loop(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %c1 = arith.constant 1 : index
    %next = arith.addi %n, %c1 : index
    %0 = affine.load %m[symbol(%next)] : memref<?xf32>
    %1 = arith.addf %0, %0 : f32
  }
  return
}

// -----

// CHECK-LABEL: func @stack_memory_escapes
// CHECK-NEXT:    scf.execute_region
// CHECK-NEXT:      memref.alloca
func.func @stack_memory_escapes() -> f32 {
  %m = scf.execute_region -> memref<f32> {
    %0 = memref.alloca() : memref<f32>
    scf.yield %0 : memref<f32>
  }
  %1 = memref.load %m[] : memref<f32>
  return %1 : f32
}

// -----

// CHECK-LABEL: func @size_of_view
// CHECK-NOT:     call
func.func @size_of_view(%m: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %view = memref.subview %m[0] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
    %size = memref.dim %view, %c0 : memref<?xf32, strided<[1]>>
    affine.for %j = 0 to %size {}
  }
  return
}

// -----

// CHECK-LABEL: func @masked
// CHECK: vector.mask %{{.*}} { vector.reduction
func.func @masked(%mask: vector<4xi1>, %v: vector<4xf32>) -> f32 {
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %0 : f32
}

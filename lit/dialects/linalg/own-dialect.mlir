// RUN: pith-opt %s --dialect=%S/Inputs/image.dialect --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s

// CHECK: "image.tropical_matmul"
// CHECK-NEXT: ^bb0(%[[A:.*]]: i32, %[[B:.*]]: i32, %[[OUT:.*]]: i32):
// CHECK-NEXT: %[[SUM:.*]] = "arith.addi"(%[[A]], %[[B]])
// CHECK-NEXT: %[[MAX:.*]] = "arith.maxsi"(%[[OUT]], %[[SUM]])
// CHECK-NEXT: "linalg.yield"(%[[MAX]])
// CHECK: "image.blur"
// CHECK: (d0, d1) -> (d0 * 2 + d1)
func.func @f(%m: memref<2x2xi32>, %v: memref<?xf32>) {
  image.tropical_matmul ins(%m, %m : memref<2x2xi32>, memref<2x2xi32>) outs(%m : memref<2x2xi32>)
  image.blur {strides = dense<2> : tensor<1xi64>}
    ins(%v, %v : memref<?xf32>, memref<?xf32>) outs(%v : memref<?xf32>)
  return
}

// -----

func.func @f(%m: memref<2x3xi32>) {
  // expected-error @+1 {{operand #1 has shape's dimension #0 to be 3, but found 2}}
  image.tropical_matmul ins(%m, %m : memref<2x3xi32>, memref<2x3xi32>) outs(%m : memref<2x3xi32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (0)}}
  image.bad_indices ins(%v, %v : memref<2xf32>, memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{has a malformed implied body}}
  image.bad_step ins(%v : memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

// expected-error @+1 {{needs the trait ImpliedBody}}
image.no_body

// -----

// expected-error @+1 {{needs two operand slots, a result slot and a region}}
image.no_region

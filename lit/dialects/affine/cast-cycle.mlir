// Looking for the source of a size ends where casts form a cycle.
// RUN: pith-opt %s --verify-diagnostics

func.func @cycle(%m: memref<?xf32>) {
  %zero = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %a = memref.cast %b : memref<?xf32> to memref<?xf32>
    %b = memref.cast %a : memref<?xf32> to memref<?xf32>
    %size = memref.dim %b, %zero : memref<?xf32>
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %0 = affine.load %m[%size] : memref<?xf32>
  }
  return
}

// RUN: pith-opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{type should be static shaped memref, but got 'memref<?xf32>'}}
memref.global @g : memref<?xf32>

// -----

// expected-error@+1 {{initial value should be a unit or elements attribute}}
memref.global @g : memref<2xf32> = "text"

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error@+1 {{expected two stride related operands}}
  memref.dma_start %m[], %m[], %i, %m[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error@+1 {{fewer/more types expected}}
  memref.dma_start %m[], %m[], %i, %m[] : memref<f32>, memref<f32>
  return
}

// -----

// expected-error@+1 {{requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<f32>

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error@+1 {{should contain only operations with no side effects}}
    memref.store %old, %m[] : memref<f32>
    memref.atomic_yield %old : f32
  }
  return
}

// -----

func.func @transposed_layout(%m: memref<?x?xf32, strided<[?, 1], offset: ?>>) {
  // expected-error @+1 {{canonical transposed input type 'memref<?x?xf32, affine_map<(d0, d1)[s0, s1] -> (d0 + s0 + d1 * s1)>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<?x?xf32, strided<[?, 1], offset: ?>> to memref<?x?xf32>
  return
}

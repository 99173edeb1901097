// RUN: not pith-opt %s --convert-scf-to-cf 2>&1 | FileCheck %s

func.func @inside_one_block(%c: i1, %m: memref<4xi1>) {
  affine.for %i = 0 to 4 {
    // CHECK: :[[@LINE+2]]:5: error: failed to legalize operation 'scf.if'
    // CHECK: the rule makes blocks, but the region around it can hold only one
    scf.if %c {
      memref.store %c, %m[%i] : memref<4xi1>
    }
  }
  return
}

// An inlined region makes no block.
// RUN: pith-opt %s --lower-affine --convert-linalg-to-loops | FileCheck %s --check-prefix=INLINED
// INLINED-NOT: linalg.copy
// INLINED: memref.load
func.func @no_loops(%c: i1, %a: memref<f32>, %b: memref<f32>) {
  scf.if %c {
    linalg.copy ins(%a : memref<f32>) outs(%b : memref<f32>)
  }
  return
}

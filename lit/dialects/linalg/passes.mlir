// RUN: pith-opt %s --cse | FileCheck %s --check-prefix=CSE
// RUN: pith-opt %s --loop-invariant-code-motion | FileCheck %s --check-prefix=LICM

!t = tensor<4xf32>
!m = memref<4xf32>

// On tensors an op is a function of its operands; on memrefs it writes.
// CSE-LABEL: @effects
// CSE-NEXT: %[[E:.*]] = linalg.exp
// CSE-NEXT: linalg.abs
// CSE-NEXT: linalg.abs
// CSE-NEXT: linalg.softmax {{.*}}memref
// CSE-NEXT: return %[[E]], %[[E]]
func.func @effects(%t: !t, %m: !m) -> (!t, !t) {
  %0 = linalg.exp ins(%t : !t) outs(%t : !t) -> !t
  %1 = linalg.exp ins(%t : !t) outs(%t : !t) -> !t
  %unused = linalg.softmax dimension(0) ins(%t : !t) outs(%t : !t) -> !t
  linalg.abs ins(%m : !m) outs(%m : !m)
  linalg.abs ins(%m : !m) outs(%m : !m)
  linalg.softmax dimension(0) ins(%m : !m) outs(%m : !m)
  return %0, %1 : !t, !t
}

// A division by zero, or a tile that does not fit, must not happen early.
// LICM-LABEL: @speculation
// LICM-NEXT: linalg.add
// LICM-NEXT: linalg.pack {{.*}} inner_tiles = [2]
// LICM-NEXT: scf.for
// LICM-NEXT: linalg.div
// LICM-NEXT: linalg.pack {{.*}} inner_tiles = [%
// LICM-NEXT: linalg.abs
func.func @speculation(%n: index, %i: tensor<4xi32>, %m: !m, %p: tensor<2x2xi32>, %q: tensor<?x?xi32>) {
  scf.for %k = %n to %n step %n {
    %0 = linalg.div ins(%i, %i : tensor<4xi32>, tensor<4xi32>) outs(%i : tensor<4xi32>) -> tensor<4xi32>
    %1 = linalg.add ins(%i, %i : tensor<4xi32>, tensor<4xi32>) outs(%i : tensor<4xi32>) -> tensor<4xi32>
    %2 = linalg.pack %i inner_dims_pos = [0] inner_tiles = [%n] into %q : tensor<4xi32> -> tensor<?x?xi32>
    %3 = linalg.pack %i inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xi32> -> tensor<2x2xi32>
    linalg.abs ins(%m : !m) outs(%m : !m)
  }
  return
}

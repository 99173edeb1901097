// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// The points are (1, 0), (1, 1), (3, 0) and (3, 1).
func.func @main() -> (index, vector<2xindex>, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %ones = arith.constant dense<1> : vector<2xindex>
  %twos = arith.constant dense<[2, 3]> : vector<2xindex>
  %sum, %product = scf.parallel (%i, %j) = (%c1, %c0) to (%c5, %c2) step (%c2, %c1)
      init (%c5, %ones) -> (index, vector<2xindex>) {
    %term = arith.addi %i, %j : index
    scf.reduce(%term, %twos : index, vector<2xindex>) {
    ^bb0(%a: index, %b: index):
      %c = arith.addi %a, %b : index
      scf.reduce.return %c : index
    }, {
    ^bb0(%a: vector<2xindex>, %b: vector<2xindex>):
      %c = arith.muli %a, %b : vector<2xindex>
      scf.reduce.return %c : vector<2xindex>
    }
  }
  %none = scf.parallel (%i) = (%c2) to (%c2) step (%c1) init (%c5) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  return %sum, %product, %none : index, vector<2xindex>, index
}
// CHECK: 15 : index
// CHECK-NEXT: dense<[16, 81]>
// CHECK-NEXT: 5 : index

// -----

func.func @main() -> (tensor<5xi32>, tensor<5xi32>, tensor<i32>, memref<2x2xindex>) {
  %c4 = arith.constant 4 : index
  %row = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
  %squares = scf.forall (%i) = (0) to (%c4) step (2) shared_outs(%out = %row) -> tensor<5xi32> {
    %pair = tensor.extract_slice %out[%i] [2] [1] : tensor<5xi32> to tensor<2xi32>
    %square = arith.muli %pair, %pair : tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %square into %out[%i] [2] [1] : tensor<2xi32> into tensor<5xi32>
    }
  }
  %blank = tensor.empty() : tensor<i32>
  %seven = arith.constant dense<7> : tensor<i32>
  %single = scf.forall (%i) in (1) shared_outs(%out = %blank) -> tensor<i32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %seven into %out[] [] [] : tensor<i32> into tensor<i32>
    }
  }
  %grid = memref.alloc() : memref<2x2xindex>
  scf.forall (%i, %j) in (2, 2) {
    %n = arith.subi %i, %j : index
    memref.store %n, %grid[%i, %j] : memref<2x2xindex>
  }
  return %row, %squares, %single, %grid : tensor<5xi32>, tensor<5xi32>, tensor<i32>, memref<2x2xindex>
}
// CHECK: dense<[1, 2, 3, 4, 5]>
// CHECK-NEXT: dense<[1, 4, 9, 16, 5]>
// CHECK-NEXT: dense<7>
// CHECK-NEXT{LITERAL}: dense<[[0, -1], [1, 0]]>

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.subi %c1, %c1 : index
  // expected-error @+1 {{undefined behaviour: the step of a loop is not positive}}
  scf.parallel (%i) = (%c0) to (%c1) step (%step) {
  }
  return
}

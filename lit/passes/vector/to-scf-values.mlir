// Each function gives the same values after the pass. mlir-opt gets the two masks wrong.

// RUN: pith-opt %s --check-passes --convert-vector-to-scf -o /dev/null 2>&1 | FileCheck %s
// RUN: pith-opt %s --check-passes --convert-vector-to-scf=full-unroll -o /dev/null 2>&1 | FileCheck %s
// RUN: pith-opt %s --check-passes --convert-vector-to-scf=target-rank=0 -o /dev/null 2>&1 | FileCheck %s
// CHECK: checked 5 of 5 changed functions

func.func @mask_out_of_order(%m: memref<2x3x2xi32>, %pad: i32, %on: vector<2x2xi1>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0, %c0, %c0], %pad, %on
    {permutation_map = affine_map<(a, b, c) -> (c, a)>} : memref<2x3x2xi32>, vector<2x2xi32>
  return %0 : vector<2x2xi32>
}

func.func @mask_skips_a_dimension(%x: vector<2x3xi32>, %m: memref<2x2x3xi32>, %on: vector<2x3xi1>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %x, %m[%c0, %c0, %c0], %on
    {permutation_map = affine_map<(a, b, c) -> (a, c)>} : vector<2x3xi32>, memref<2x2x3xi32>
  return
}

func.func @past_the_end(%m: memref<2x2x3xi32>, %pad: i32) -> vector<2x3x4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_read %m[%c1, %c0, %c1], %pad : memref<2x2x3xi32>, vector<2x3x4xi32>
  return %0 : vector<2x3x4xi32>
}

func.func @inserted(%m: memref<1x2xi32>, %pad: i32, %into: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0, %c0], %pad : memref<1x2xi32>, vector<2x2xi32>
  %1 = vector.insert %0, %into[1] : vector<2x2xi32> into vector<2x2x2xi32>
  return %1 : vector<2x2x2xi32>
}

func.func @print(%x: vector<2x3xi1>, %y: vector<f32>, %z: vector<[2]xui4>) {
  vector.print %x : vector<2x3xi1>
  vector.print %y : vector<f32>
  vector.print %z : vector<[2]xui4>
  return
}

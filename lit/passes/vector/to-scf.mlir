// RUN: pith-opt %s --convert-vector-to-scf | FileCheck %s
// RUN: pith-opt %s --convert-vector-to-scf="full-unroll lower-tensors" | FileCheck %s --check-prefix=UNROLL
// RUN: pith-opt %s --convert-vector-to-scf=lower-tensors | FileCheck %s --check-prefix=TENSORS
// RUN: pith-opt %s --convert-vector-to-scf=target-rank=2 | FileCheck %s --check-prefix=RANK2
// RUN: pith-opt %s --convert-vector-to-scf=target-rank=0 | FileCheck %s --check-prefix=RANK0
// RUN: pith-opt %s --convert-vector-to-scf=lower-scalable | FileCheck %s --check-prefix=SCALABLE

// CHECK-LABEL: @read(
// CHECK: %alloca = memref.alloca() : memref<vector<2x4xi32>>
// CHECK-NEXT: %0 = vector.type_cast %alloca : memref<vector<2x4xi32>> to memref<2xvector<4xi32>>
// CHECK-NEXT: scf.for %arg3 = %c0 to %c2 step %c1 {
// CHECK-NEXT: %dim = memref.dim %arg0, %c0
// CHECK-NEXT: %2 = affine.apply #map(%arg3)[%arg1]
// CHECK-NEXT: %3 = arith.cmpi sgt, %dim, %2 : index
// CHECK-NEXT: scf.if %3 {
// CHECK-NEXT: %4 = affine.apply #map(%arg3)[%arg1]
// CHECK-NEXT: %5 = vector.transfer_read %arg0[%4, %arg1], %arg2 : memref<?x?xi32>, vector<4xi32>
// CHECK-NEXT: memref.store %5, %0[%arg3]
// CHECK-NEXT: } else {
// CHECK-NEXT: %4 = vector.broadcast %arg2 : i32 to vector<4xi32>
// CHECK-NEXT: memref.store %4, %0[%arg3]
// CHECK: %1 = memref.load %alloca[]
// UNROLL-LABEL: @read(
// UNROLL-NOT: memref.alloca
// UNROLL: %0 = vector.broadcast %arg2 : i32 to vector<2x4xi32>
// UNROLL: vector.insert %{{.*}}, %0 [0]
// UNROLL: vector.insert %{{.*}} [1]
// RANK2-LABEL: @read(
// RANK2-NEXT: vector.transfer_read {{.*}} vector<2x4xi32>
// RANK0-LABEL: @read(
// RANK0: vector.type_cast {{.*}} to memref<2x4xvector<i32>>
func.func @read(%m: memref<?x?xi32>, %i: index, %pad: i32) -> vector<2x4xi32> {
  %0 = vector.transfer_read %m[%i, %i], %pad : memref<?x?xi32>, vector<2x4xi32>
  return %0 : vector<2x4xi32>
}

// The buffers go to the start of the function, and the mask is split like the vector.
// CHECK-LABEL: @masked_write(
// CHECK: %alloca = memref.alloca() : memref<vector<2x2x3xi32>>
// CHECK-NEXT: %alloca_0 = memref.alloca() : memref<vector<2x2x3xi1>>
// CHECK-NEXT: scf.if %arg3 {
// CHECK: vector.type_cast %{{.*}} to memref<2x2xvector<3xi1>>
// CHECK: vector.transfer_write %{{.*}}, %arg1[%arg4, %arg5, %c0], %{{.*}} {in_bounds = [true]} : vector<3xi32>
// A row of three elements takes the room of four, so a buffer of single elements would not fit.
// RANK0-LABEL: @masked_write(
// RANK0-NOT: vector.type_cast
// RANK0: vector.transfer_write {{.*}} : vector<i32>
func.func @masked_write(%x: vector<2x2x3xi32>, %m: memref<2x2x3xi32>, %on: vector<2x2x3xi1>, %c: i1) {
  %c0 = arith.constant 0 : index
  scf.if %c {
    vector.transfer_write %x, %m[%c0, %c0, %c0], %on : vector<2x2x3xi32>, memref<2x2x3xi32>
  }
  return
}

// CHECK-LABEL: @tensor(
// CHECK-NEXT: vector.transfer_write {{.*}} : vector<2x4xi32>, tensor<?x?xi32>
// TENSORS-LABEL: @tensor(
// TENSORS: scf.for {{.*}} iter_args(%[[T:.*]] = %arg1)
// TENSORS: vector.transfer_write %{{.*}}, %[[T]][{{.*}} : vector<4xi32>
// TENSORS: scf.yield %[[T]]
func.func @tensor(%x: vector<2x4xi32>, %t: tensor<?x?xi32>, %i: index) -> tensor<?x?xi32> {
  %0 = vector.transfer_write %x, %t[%i, %i] : vector<2x4xi32>, tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// CHECK-LABEL: @column(
// CHECK: scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %0)
// CHECK: %[[X:.*]] = memref.load %arg0[%{{.*}}, %arg1]
// CHECK: vector.insert %[[X]], %arg4 [%arg3]
func.func @column(%m: memref<?x?xi32>, %i: index, %pad: i32) -> vector<3xi32> {
  %0 = vector.transfer_read %m[%i, %i], %pad {permutation_map = affine_map<(a, b) -> (a)>}
    : memref<?x?xi32>, vector<3xi32>
  return %0 : vector<3xi32>
}

// CHECK-LABEL: @repeated(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<?xi32>, vector<3xi32>
// CHECK-NEXT: %1 = vector.broadcast %0 : vector<3xi32> to vector<2x3xi32>
// CHECK-NEXT: %2 = vector.transpose %1, [1, 0]
func.func @repeated(%m: memref<?xi32>, %i: index, %pad: i32) -> vector<3x2xi32> {
  %0 = vector.transfer_read %m[%i], %pad
    {permutation_map = affine_map<(a) -> (a, 0)>, in_bounds = [false, true]}
    : memref<?xi32>, vector<3x2xi32>
  return %0 : vector<3x2xi32>
}

// CHECK-LABEL: @transposed(
// CHECK: vector.transfer_write {{.*}} : vector<[4]x2xi32>
// SCALABLE-LABEL: @transposed(
// SCALABLE: %[[ROWS:.*]] = arith.minsi %arg2, %c4_vscale
// SCALABLE: scf.for %arg3 = %c0 to %[[ROWS]]
// SCALABLE: vector.from_elements {{.*}} : vector<2xi32>
func.func @transposed(%x: vector<2x[4]xi32>, %m: memref<?x?xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %on = vector.create_mask %n, %n : vector<[4]x2xi1>
  %0 = vector.transpose %x, [1, 0] : vector<2x[4]xi32> to vector<[4]x2xi32>
  vector.transfer_write %0, %m[%c0, %c0], %on {in_bounds = [true, true]}
    : vector<[4]x2xi32>, memref<?x?xi32>
  return
}

// CHECK-LABEL: @print(
// CHECK: arith.extsi %{{.*}} : vector<2x2xi5> to vector<2x2xi8>
// CHECK: vector.shape_cast %{{.*}} : vector<2x2xsi8> to vector<4xsi8>
// CHECK-COUNT-2: vector.print punctuation <open>
// CHECK: vector.print %{{.*}} : si8 punctuation <no_punctuation>
// CHECK: vector.print punctuation <comma>
func.func @print(%x: vector<2x2xsi5>) {
  vector.print %x : vector<2x2xsi5>
  return
}

// CHECK-LABEL: @under_mask(
// CHECK-NEXT: vector.mask %arg3 { vector.transfer_read
func.func @under_mask(%m: memref<?x?xi32>, %i: index, %pad: i32, %on: vector<2x4xi1>) -> vector<2x4xi32> {
  %0 = vector.mask %on { vector.transfer_read %m[%i, %i], %pad : memref<?x?xi32>, vector<2x4xi32> }
    : vector<2x4xi1> -> vector<2x4xi32>
  return %0 : vector<2x4xi32>
}

// No buffer of the function can be reached from here.
// CHECK-LABEL: @isolated(
// CHECK-NOT: memref.alloca
// CHECK-COUNT-2: vector.transfer_write {{.*}} : vector<4xi32>
func.func @isolated() {
  builtin.module {
    %m = memref.alloc() : memref<2x4xi32>
    %x = arith.constant dense<1> : vector<2x4xi32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %x, %m[%c0, %c0] : vector<2x4xi32>, memref<2x4xi32>
  }
  return
}

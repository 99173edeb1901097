// RUN: pith-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @inside
// CHECK: %[[ZERO:.*]] = arith.constant 0 : index
// CHECK: blocks(%{{[^,]*}}, %[[BY:[^,]*]],
// CHECK-NEXT: gpu.printf "", %[[ZERO]], %[[BY]], %[[ZERO]] :
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: %[[ALL:.*]] = gpu.all_reduce add %arg1 uniform
// CHECK: %[[SOME:.*]] = gpu.subgroup_reduce mul %[[ALL]] uniform
// CHECK-NEXT: %[[FIRST:.*]] = gpu.subgroup_broadcast %[[SOME]], first_active_lane
// CHECK-NEXT: scf.if
// CHECK-NEXT: gpu.subgroup_reduce add %[[FIRST]] :
func.func @inside(%n: index, %x: i32, %c: i1) {
  %one = arith.constant 1 : index
  %ready = gpu.wait async
  %t = gpu.launch async [%ready] blocks(%bx, %by, %bz) in (%gx = %one, %gy = %n, %gz = %n)
                                 threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %one) {
    gpu.printf "", %bx, %by, %tz : index, index, index
    gpu.barrier
    gpu.barrier
    %0 = gpu.all_reduce add %x {} : (i32) -> i32
    %1 = gpu.subgroup_reduce mul %0 : (i32) -> i32
    %2 = gpu.subgroup_reduce add %1 cluster(size = 1) : (i32) -> i32
    %3 = gpu.subgroup_broadcast %2, first_active_lane : i32
    %4 = gpu.subgroup_broadcast %3, specific_lane %x : i32
    scf.if %c {
      %5 = gpu.subgroup_reduce add %4 : (i32) -> i32
    }
    gpu.terminator
  }
  return
}

// CHECK-LABEL: @waits
// CHECK-NEXT: gpu.wait [%arg0, %arg1]
// CHECK-NEXT: return
func.func @waits(%a: !gpu.async.token, %b: !gpu.async.token) {
  %ready = gpu.wait async
  %same = gpu.wait async [%a]
  %unused = gpu.wait async [%a, %b]
  gpu.wait [%ready]
  gpu.wait [%same, %ready, %b]
  return
}

// CHECK-LABEL: @unread
// CHECK-NEXT: %memref = gpu.alloc (%arg1)
// CHECK-NEXT: %[[FREED:.*]] = gpu.dealloc async [%arg2] %memref
// CHECK-NEXT: return %arg1, %[[FREED]]
func.func @unread(%from: memref<2x?xf32>, %n: index, %t: !gpu.async.token)
    -> (index, !gpu.async.token) {
  %one = arith.constant 1 : index
  %to = gpu.alloc (%n) : memref<2x?xf32>
  %size = memref.dim %to, %one : memref<2x?xf32>
  %copied = gpu.memcpy async [%t] %to, %from : memref<2x?xf32>, memref<2x?xf32>
  %freed = gpu.dealloc async [%copied] %to : memref<2x?xf32>
  return %size, %freed : index, !gpu.async.token
}

// CHECK-LABEL: @casts
// CHECK: gpu.memset %arg0, %arg2 : memref<4xf32>, f32
// CHECK-NEXT: gpu.memcpy %memref, %arg0 : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: return %memref
func.func @casts(%a: memref<4xf32>, %b: memref<4xf32>, %x: f32) -> memref<4xf32> {
  %new = gpu.alloc () : memref<4xf32>
  %from = memref.cast %a : memref<4xf32> to memref<?xf32>
  gpu.memset %from, %x : memref<?xf32>, f32
  gpu.memcpy %new, %from : memref<4xf32>, memref<?xf32>
  return %new : memref<4xf32>
}

// One cast stays, since the copy would not verify without both.
// CHECK-LABEL: @different_sizes
// CHECK: gpu.memcpy %arg0, %cast : memref<4xf32>, memref<?xf32>
func.func @different_sizes(%a: memref<4xf32>, %b: memref<5xf32>) {
  %to = memref.cast %a : memref<4xf32> to memref<?xf32>
  %from = memref.cast %b : memref<5xf32> to memref<?xf32>
  gpu.memcpy %to, %from : memref<?xf32>, memref<?xf32>
  return
}

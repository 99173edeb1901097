// RUN: pith-opt %s --check-passes --one-shot-bufferize=bufferize-function-boundaries 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=tensor --implicit-check-not='not checked'

// Equal constants share a global, and others get a free name.
// CHECK: memref.global "private" constant @__constant_2xi32_0 : memref<2xi32> = dense<2> {alignment = 64 : i64}
// CHECK-NEXT: memref.global "private" constant @__constant_2xi32 : memref<2xi32> = dense<1>
// CHECK-LABEL: @constants
// CHECK-COUNT-2: memref.get_global @__constant_2xi32 :
// CHECK-NEXT: memref.get_global @__constant_2xi32_0
func.func @constants() -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %a = arith.constant dense<1> : tensor<2xi32>
  %b = arith.constant dense<1> : tensor<2xi32>
  %c = arith.constant dense<2> : tensor<2xi32>
  return %a, %b, %c : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @made
// CHECK-SAME: -> (memref<3xi32>, memref<2x1xi32>, memref<2x3xindex>, memref<3xindex>)
// CHECK: linalg.yield %arg0
// CHECK: memref.store %arg1, %{{.*}}[%c1, %c0]
// CHECK: linalg.index 1
// CHECK: linalg.map { arith.index_cast }
func.func @made(%x: i32, %y: i32)
    -> (tensor<3xi32>, tensor<2x1xi32>, tensor<2x3xindex>, tensor<3xindex>) {
  %a = tensor.splat %x : tensor<3xi32>
  %b = tensor.from_elements %x, %y : tensor<2x1xi32>
  %c = tensor.generate {
  ^bb0(%i: index, %j: index):
    %d = arith.subi %i, %j : index
    tensor.yield %d : index
  } : tensor<2x3xindex>
  %d = arith.index_cast %a : tensor<3xi32> to tensor<3xindex>
  return %a, %b, %c, %d : tensor<3xi32>, tensor<2x1xi32>, tensor<2x3xindex>, tensor<3xindex>
}

// CHECK-LABEL: @joined
// CHECK: memref.subview %[[PADDED:.*]][1, 0] [%{{.*}}, 2] [1, 1]
// CHECK: memref.subview %{{.*}}[0, 0] [%[[ROWS:.*]], 3] [1, 1]
// CHECK: memref.subview %{{.*}}[%[[ROWS]], 0] [1, 3] [1, 1]
func.func @joined(%a: tensor<?x2xi32>, %b: tensor<1x3xi32>, %x: i32) -> tensor<?x3xi32> {
  %p = tensor.pad %a low[1, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : i32
  } : tensor<?x2xi32> to tensor<?x3xi32>
  %c = tensor.concat dim(0) %p, %b : (tensor<?x3xi32>, tensor<1x3xi32>) -> tensor<?x3xi32>
  return %c : tensor<?x3xi32>
}

// Rows that may have gaps are copied, and a row is not.
// CHECK-LABEL: @reshaped
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.copy
// CHECK-NEXT: memref.collapse_shape %alloc
// CHECK-NEXT: memref.expand_shape
// CHECK-NEXT: memref.subview %arg0[1, 0] [1, 3] [1, 1] {{.*}} to memref<1x3xi32, strided<[?, ?], offset: ?>>
// CHECK-NEXT: memref.collapse_shape %subview
// CHECK: memref.reshape %alloc
func.func @reshaped(%a: tensor<2x3xi32>) -> (tensor<3x2xi32>, tensor<3xi32>, tensor<?xi32>) {
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %b = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2] : tensor<6xi32> into tensor<3x2xi32>
  %row = tensor.extract_slice %a[1, 0] [1, 3] [1, 1] : tensor<2x3xi32> to tensor<1x3xi32>
  %c = tensor.collapse_shape %row [[0, 1]] : tensor<1x3xi32> into tensor<3xi32>
  %six = arith.constant 6 : i32
  %sizes = tensor.from_elements %six : tensor<1xi32>
  %d = tensor.reshape %a(%sizes) : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %b, %c, %d : tensor<3x2xi32>, tensor<3xi32>, tensor<?xi32>
}

// A size that the type has may be an operand on tensors, but not on buffers.
// CHECK-LABEL: @sizes_of_the_type
// CHECK: memref.expand_shape %cast {{.*}} output_shape [%c2, 3] : {{.*}} into memref<?x3xi32
// CHECK: memref.expand_shape %arg1 [] output_shape [1]
func.func @sizes_of_the_type(%a: tensor<6xi32>, %x: tensor<i32>) -> (tensor<?x3xi32>, tensor<1xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %any = tensor.cast %a : tensor<6xi32> to tensor<?xi32>
  %b = tensor.expand_shape %any [[0, 1]] output_shape [%c2, %c3] : tensor<?xi32> into tensor<?x3xi32>
  %c = tensor.expand_shape %x [] output_shape [%c1] : tensor<i32> into tensor<1xi32>
  return %b, %c : tensor<?x3xi32>, tensor<1xi32>
}

// Where two layouts meet, each is cast to one that allows any.
// CHECK-LABEL: @either
// CHECK: %[[CAST:.*]] = memref.cast %alloc : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
// CHECK-NEXT: arith.select %arg1, %arg0, %[[CAST]]
func.func @either(%a: tensor<2xi32>, %c: i1, %x: i32) -> tensor<2xi32> {
  %b = tensor.splat %x : tensor<2xi32>
  %r = arith.select %c, %a, %b : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @vectors
// CHECK-NEXT: arith.constant 0
// CHECK-NEXT: vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0] {{.*}} } : vector<2xi1>{{$}}
// CHECK-NEXT: arith.constant dense
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.copy
// CHECK-NEXT: vector.gather %alloc
// CHECK: vector.scatter %[[COPY:.*]][%c0, %c0] [
// CHECK-NEXT: memref.copy %[[COPY]], %arg0
func.func @vectors(%a: tensor<2x3xi32>, %v: vector<2xi32>, %m: vector<2xi1>) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %b = vector.mask %m { vector.transfer_write %v, %a[%c0, %c0] : vector<2xi32>, tensor<2x3xi32> }
    : vector<2xi1> -> tensor<2x3xi32>
  %at = arith.constant dense<[4, 1]> : vector<2xindex>
  %g = vector.gather %b[%c0, %c0] [%at], %m, %v
    : tensor<2x3xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %w = arith.addi %g, %v : vector<2xi32>
  %c = vector.scatter %b[%c0, %c0] [%at], %m, %w
    : tensor<2x3xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> -> tensor<2x3xi32>
  return %c : tensor<2x3xi32>
}

// CHECK: memref.global "private" @state : memref<2xi32> = dense<1>
ml_program.global private mutable @state(dense<1> : tensor<2xi32>) : tensor<2xi32>

// CHECK-LABEL: @exchange
// CHECK: memref.copy %0, %alloc
// CHECK: memref.copy %arg0, %1
// CHECK: return %alloc
func.func @exchange(%new: tensor<2xi32>) -> tensor<2xi32> {
  %old = ml_program.global_load @state : tensor<2xi32>
  ml_program.global_store @state = %new : tensor<2xi32>
  return %old : tensor<2xi32>
}

// CHECK-LABEL: @by_hand
// CHECK: %[[NEW:.*]] = memref.alloc() {alignment = 64 : i64} : memref<2xi32, 1>
// CHECK-NEXT: memref.copy %arg0, %[[NEW]]
// CHECK-NEXT: memref.copy %[[NEW]], %arg1
// CHECK-NEXT: memref.dealloc %[[NEW]]
func.func @by_hand(%from: memref<2xi32>, %to: memref<2xi32>) {
  %t = bufferization.to_tensor %from restrict : memref<2xi32> to tensor<2xi32>
  %space = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xi32>
  %u = bufferization.materialize_in_destination %t in %space
    : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  bufferization.materialize_in_destination %u in writable %to : (tensor<2xi32>, memref<2xi32>) -> ()
  bufferization.dealloc_tensor %u : tensor<2xi32>
  return
}

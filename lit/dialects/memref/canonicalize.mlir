// The rules of memref, but for those of views, which are in canonicalize-views.mlir.
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --check-passes \
// RUN:   --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @accesses_skip_casts(
// CHECK-NEXT: %0 = memref.load %arg0[%arg1] : memref<4xf32>
// CHECK-NEXT: memref.store %0, %arg0[%arg1] : memref<4xf32>
// CHECK-NEXT: memref.prefetch %arg0[%arg1], read, locality<3>, data : memref<4xf32>
// CHECK-NEXT: %1 = memref.atomic_rmw addf %0, %arg0[%arg1] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT: return %1
func.func @accesses_skip_casts(%m: memref<4xf32>, %i: index) -> f32 {
  %c = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = memref.load %c[%i] : memref<?xf32>
  memref.store %x, %c[%i] : memref<?xf32>
  memref.prefetch %c[%i], read, locality<3>, data : memref<?xf32>
  %y = memref.atomic_rmw addf %x, %c[%i] : (f32, memref<?xf32>) -> f32
  return %y : f32
}

// CHECK-LABEL: @dma_skips_casts(
// CHECK-NEXT: memref.dma_start %arg0[%arg3], %arg1[%arg3], %arg3, %arg2[%arg3]
// CHECK-SAME: : memref<4xf32>, memref<4xf32, 1>, memref<1xi32>
// CHECK-NEXT: memref.dma_wait %arg2[%arg3], %arg3 : memref<1xi32>
// CHECK-NEXT: memref.dealloc %arg0 : memref<4xf32>
// CHECK-NEXT: return
func.func @dma_skips_casts(%m: memref<4xf32>, %n: memref<4xf32, 1>, %t: memref<1xi32>, %i: index) {
  %c = memref.cast %m : memref<4xf32> to memref<?xf32>
  %tag = memref.cast %t : memref<1xi32> to memref<?xi32>
  memref.dma_start %c[%i], %n[%i], %i, %tag[%i] : memref<?xf32>, memref<4xf32, 1>, memref<?xi32>
  memref.dma_wait %tag[%i], %i : memref<?xi32>
  %any = memref.cast %m : memref<4xf32> to memref<*xf32>
  memref.dealloc %any : memref<*xf32>
  return
}

// CHECK-LABEL: @casts_that_stay(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<*xf32> to memref<f32>
// CHECK-NEXT: %0 = memref.load %cast[] : memref<f32>
// CHECK-NEXT: memref.store %0, %cast[] : memref<f32>
// CHECK-NEXT: %cast_0 = memref.cast %arg1 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: memref.store %cast_0, %arg2[] : memref<memref<?xf32>>
// CHECK-NEXT: return
func.func @casts_that_stay(%m: memref<*xf32>, %n: memref<4xf32>, %box: memref<memref<?xf32>>) {
  %ranked = memref.cast %m : memref<*xf32> to memref<f32>
  %x = memref.load %ranked[] : memref<f32>
  memref.store %x, %ranked[] : memref<f32>
  %stored = memref.cast %n : memref<4xf32> to memref<?xf32>
  memref.store %stored, %box[] : memref<memref<?xf32>>
  return
}

// CHECK-LABEL: @cast_chains(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xf32> to memref<*xf32>
// CHECK-NEXT: %memspacecast = memref.memory_space_cast %arg0 : memref<4xf32> to memref<4xf32, 2>
// CHECK-NEXT: return %arg0, %cast, %memspacecast
func.func @cast_chains(%m: memref<4xf32>) -> (memref<4xf32>, memref<*xf32>, memref<4xf32, 2>) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<4xf32>
  %2 = memref.cast %0 : memref<?xf32> to memref<*xf32>
  %3 = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %4 = memref.memory_space_cast %3 : memref<4xf32, 1> to memref<4xf32, 2>
  return %1, %2, %4 : memref<4xf32>, memref<*xf32>, memref<4xf32, 2>
}

// One cast from 4 to 8 would not verify.
// CHECK-LABEL: @contradicting_casts(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: %cast_0 = memref.cast %cast : memref<?xf32> to memref<8xf32>
// CHECK-NEXT: return %cast_0
func.func @contradicting_casts(%m: memref<4xf32>) -> memref<8xf32> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<8xf32>
  return %1 : memref<8xf32>
}

// CHECK-LABEL: @alignment(
// CHECK-NEXT: %assume_align = memref.assume_alignment %arg0, 4 : memref<4xf32>
// CHECK-NEXT: %assume_align_0 = memref.assume_alignment %assume_align, 2 : memref<4xf32>
// CHECK-NEXT: return %assume_align_0
func.func @alignment(%m: memref<4xf32>) -> memref<4xf32> {
  %0 = memref.assume_alignment %m, 4 : memref<4xf32>
  %1 = memref.assume_alignment %0, 4 : memref<4xf32>
  %2 = memref.assume_alignment %1, 2 : memref<4xf32>
  return %2 : memref<4xf32>
}

// CHECK-LABEL: @static_allocation(
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?x3xi8>
// CHECK-NEXT: %cast = memref.cast %alloc : memref<?x3xi8> to memref<?x?xi8>
// CHECK-NEXT: %alloca = memref.alloca() : memref<3xi8>
// CHECK-NEXT: %cast_0 = memref.cast %alloca : memref<3xi8> to memref<?xi8>
// CHECK-NEXT: "t.use"(%cast_0)
// CHECK-NEXT: %alloc_1 = memref.alloc(%c-3) : memref<?xi8>
// CHECK-NEXT: return %cast, %alloc_1
func.func @static_allocation(%n: index) -> (memref<?x?xi8>, memref<?xi8>) {
  %c3 = arith.constant 3 : index
  %negative = arith.constant -3 : index
  %0 = memref.alloc(%n, %c3) {alignment = 16} : memref<?x?xi8>
  %1 = memref.alloca(%c3) : memref<?xi8>
  "t.use"(%1) : (memref<?xi8>) -> ()
  %2 = memref.alloc(%negative) : memref<?xi8>
  return %0, %2 : memref<?x?xi8>, memref<?xi8>
}

// CHECK-LABEL: @unread_allocation(
// CHECK-NEXT: %alloc = memref.alloc() : memref<i8>
// CHECK-NEXT: memref.store %alloc, %arg1[] : memref<memref<i8>>
// CHECK-NEXT: return
func.func @unread_allocation(%x: i8, %box: memref<memref<i8>>) {
  %0 = memref.alloc() : memref<i8>
  memref.store %x, %0[] : memref<i8>
  memref.dealloc %0 : memref<i8>
  %1 = memref.alloca() : memref<i8>
  memref.store %x, %1[] : memref<i8>
  %escapes = memref.alloc() : memref<i8>
  memref.store %escapes, %box[] : memref<memref<i8>>
  return
}

// mlir-opt frees nothing here.
// CHECK-LABEL: @unread_realloc(
// CHECK-NEXT: memref.dealloc %arg0 : memref<2xi8>
// CHECK-NEXT: return
func.func @unread_realloc(%m: memref<2xi8>) {
  %0 = memref.realloc %m : memref<2xi8> to memref<4xi8>
  memref.dealloc %0 : memref<4xi8>
  return
}

// CHECK-LABEL: @inlined_scopes(
// CHECK-NEXT: %0 = memref.load %arg0[] : memref<i8>
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: "t.may_allocate"(%0) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: %alloca = memref.alloca() : memref<i8>
// CHECK-NEXT: "t.use"(%alloca)
// CHECK-NEXT: return
func.func @inlined_scopes(%m: memref<i8>) {
  %x = memref.alloca_scope -> (i8) {
    %0 = memref.load %m[] : memref<i8>
    memref.alloca_scope.return %0 : i8
  }
  memref.alloca_scope {
    "t.may_allocate"(%x) : (i8) -> ()
  }
  memref.alloca_scope {
    %last = memref.alloca() : memref<i8>
    "t.use"(%last) : (memref<i8>) -> ()
  }
  return
}

// mlir-opt also hoists the second, whose size may be negative where the condition is false.
// CHECK-LABEL: @alloca_under_condition(
// CHECK-NEXT: %alloca = memref.alloca() : memref<4xi8>
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: %alloca_0 = memref.alloca(%arg1) : memref<?xi8>
// CHECK-NEXT: "t.use"(%alloca, %alloca_0)
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @alloca_under_condition(%c: i1, %n: index) {
  scf.if %c {
    memref.alloca_scope {
      %0 = memref.alloca() : memref<4xi8>
      %1 = memref.alloca(%n) : memref<?xi8>
      "t.use"(%0, %1) : (memref<4xi8>, memref<?xi8>) -> ()
    }
  }
  return
}

// CHECK-LABEL: @hoisted_alloca(
// CHECK-NEXT: %alloca = memref.alloca(%arg0) : memref<?xi8>
// CHECK-NEXT: "t.region"() ({
// CHECK-NEXT: %0 = "t.size"() : () -> index
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: %alloca_0 = memref.alloca(%0) : memref<?xi8>
// CHECK-NEXT: "t.use"(%alloca, %alloca_0)
// CHECK-NEXT: }
// CHECK-NEXT: "t.end"()
// CHECK-NEXT: }) : () -> ()
// CHECK-NEXT: return
func.func @hoisted_alloca(%n: index) {
  "t.region"() ({
    %inner = "t.size"() : () -> index
    memref.alloca_scope {
      %0 = memref.alloca(%n) : memref<?xi8>
      %1 = memref.alloca(%inner) : memref<?xi8>
      "t.use"(%0, %1) : (memref<?xi8>, memref<?xi8>) -> ()
    }
    "t.end"() : () -> ()
  }) : () -> ()
  return
}

// mlir-opt hoists this, so that all threads share one buffer.
// CHECK-LABEL: @alloca_of_each_thread(
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: "t.may_allocate"() : () -> ()
// CHECK-NEXT: scf.forall (%arg1) in (4) {
// CHECK-NEXT: %alloca = memref.alloca() : memref<i8>
// CHECK-NEXT: "t.use"(%alloca)
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @alloca_of_each_thread(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      "t.may_allocate"() : () -> ()
      scf.forall (%i) in (4) {
        %0 = memref.alloca() : memref<i8>
        "t.use"(%0) : (memref<i8>) -> ()
      }
    }
  }
  return
}

// CHECK-LABEL: @copies(
// CHECK-NEXT: memref.copy %arg0, %arg1 : memref<4xi8> to memref<4xi8>
// CHECK-NEXT: %cast = memref.cast %arg2 : memref<?xi8> to memref<4xi8>
// CHECK-NEXT: memref.copy %cast, %arg0 : memref<4xi8> to memref<4xi8>
// CHECK-NEXT: return
func.func @copies(%a: memref<4xi8>, %b: memref<4xi8>, %c: memref<?xi8>, %none: memref<0xi8>) {
  %0 = memref.cast %a : memref<4xi8> to memref<?xi8>
  %1 = memref.cast %b : memref<4xi8> to memref<?xi8>
  memref.copy %0, %1 : memref<?xi8> to memref<?xi8>
  memref.copy %0, %a : memref<?xi8> to memref<4xi8>
  memref.copy %c, %none : memref<?xi8> to memref<0xi8>
  %claims = memref.cast %c : memref<?xi8> to memref<4xi8>
  memref.copy %claims, %a : memref<4xi8> to memref<4xi8>
  return
}

// CHECK-LABEL: @sizes(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c1 : memref<4x?xi8>
// CHECK-NEXT: %dim_0 = memref.dim %arg1, %c1 : memref<?xi8>
// CHECK-NEXT: "t.use"(%c2, %c4, %arg3, %arg2, %arg3, %dim, %dim_0)
// CHECK-NEXT: return
func.func @sizes(%m: memref<4x?xi8>, %bytes: memref<?xi8>, %a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = memref.rank %m : memref<4x?xi8>
  %static = memref.dim %m, %c0 : memref<4x?xi8>
  %alloc = memref.alloc(%a, %b) : memref<?x?xi8>
  %0 = memref.dim %alloc, %c1 : memref<?x?xi8>
  %view = memref.view %bytes[%c0][%a] : memref<?xi8> to memref<2x?xi8>
  %1 = memref.dim %view, %c1 : memref<2x?xi8>
  %row = memref.subview %m[0, 0] [1, %b] [1, 1] : memref<4x?xi8> to memref<?xi8, strided<[1]>>
  %2 = memref.dim %row, %c0 : memref<?xi8, strided<[1]>>
  %cast = memref.cast %m : memref<4x?xi8> to memref<?x?xi8>
  %3 = memref.dim %cast, %c1 : memref<?x?xi8>
  %outside = memref.dim %bytes, %c1 : memref<?xi8>
  "t.use"(%rank, %static, %0, %1, %2, %3, %outside)
    : (index, index, index, index, index, index, index) -> ()
  return
}

// CHECK-LABEL: @size_of_reshape(
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg1) : (memref<?xi8>, memref<2xi32>)
// CHECK-SAME: -> memref<?x?xi8>
// CHECK-NEXT: %0 = memref.load %arg1[%arg2] : memref<2xi32>
// CHECK-NEXT: %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT: memref.store %arg3, %arg1[%arg2] : memref<2xi32>
// CHECK-NEXT: %2 = arith.muli %1, %arg2 : index
// CHECK-NEXT: %dim = memref.dim %reshape, %2 : memref<?x?xi8>
// CHECK-NEXT: return %dim
func.func @size_of_reshape(%m: memref<?xi8>, %sizes: memref<2xi32>, %i: index, %x: i32) -> index {
  %0 = memref.reshape %m(%sizes) : (memref<?xi8>, memref<2xi32>) -> memref<?x?xi8>
  memref.store %x, %sizes[%i] : memref<2xi32>
  %1 = memref.dim %0, %i : memref<?x?xi8>
  %late = arith.muli %1, %i : index
  %2 = memref.dim %0, %late : memref<?x?xi8>
  return %2 : index
}

// mlir-opt loads the size before the condition, which may be out of bounds.
// CHECK-LABEL: @guarded_size(
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg1) : (memref<?xi8>, memref<2xindex>)
// CHECK-SAME: -> memref<?x?xi8>
// CHECK-NEXT: %0 = scf.if %arg3 -> (index) {
// CHECK-NEXT: %dim = memref.dim %reshape, %arg2 : memref<?x?xi8>
// CHECK-NEXT: scf.yield %dim
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2
// CHECK-NEXT: }
// CHECK-NEXT: return %0
func.func @guarded_size(%m: memref<?xi8>, %sizes: memref<2xindex>, %i: index, %c: i1) -> index {
  %0 = memref.reshape %m(%sizes) : (memref<?xi8>, memref<2xindex>) -> memref<?x?xi8>
  %1 = scf.if %c -> index {
    %2 = memref.dim %0, %i : memref<?x?xi8>
    scf.yield %2 : index
  } else {
    scf.yield %i : index
  }
  return %1 : index
}

// CHECK-LABEL: @metadata(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK-SAME: : memref<4x?xi8> -> memref<i8>, index, index, index, index, index
// CHECK-NEXT: return %c0, %c4, %sizes#1, %strides#0, %c1
func.func @metadata(%m: memref<4x?xi8>) -> (index, index, index, index, index) {
  %c = memref.cast %m : memref<4x?xi8> to memref<?x?xi8>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %c
    : memref<?x?xi8> -> memref<i8>, index, index, index, index, index
  return %offset, %sizes#0, %sizes#1, %strides#0, %strides#1 : index, index, index, index, index
}

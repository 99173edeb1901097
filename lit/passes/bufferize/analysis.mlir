// RUN: pith-opt %s --check-passes 2>&1 \
// RUN:   --one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy --implicit-check-not='not checked'
// Each allocation and each copy is listed, and each function is run before and after.

!t = tensor<4xi32>
!half = tensor<2xi32>

// CHECK-LABEL: @read_before_write
func.func @read_before_write(%t: !t, %x: i32) -> (i32, !t) {
  %c1 = arith.constant 1 : index
  %old = tensor.extract %t[%c1] : !t
  %a = tensor.insert %x into %t[%c1] : !t
  %b = linalg.add ins(%a, %a : !t, !t) outs(%a : !t) -> !t
  return %old, %b : i32, !t
}

// CHECK-LABEL: @read_after_write
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg0, %[[NEW]]
// CHECK-NEXT: memref.store %arg1, %[[NEW]]
func.func @read_after_write(%t: !t, %x: i32) -> (!t, !t) {
  %c1 = arith.constant 1 : index
  %a = tensor.insert %x into %t[%c1] : !t
  return %t, %a : !t, !t
}

// CHECK-LABEL: @overwritten
// CHECK: memref.alloc
// CHECK-NEXT: linalg.fill
func.func @overwritten(%t: !t, %x: i32) -> (!t, !t) {
  %a = linalg.fill ins(%x : i32) outs(%t : !t) -> !t
  return %t, %a : !t, !t
}

// CHECK-LABEL: @diagonal_only
// CHECK: memref.alloc
// CHECK-NEXT: memref.copy
func.func @diagonal_only(%m: tensor<4x4xi32>, %d: !t) -> (tensor<4x4xi32>, tensor<4x4xi32>) {
  %a = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>],
                       iterator_types = ["parallel"]} ins(%d : !t) outs(%m : tensor<4x4xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<4x4xi32>
  return %m, %a : tensor<4x4xi32>, tensor<4x4xi32>
}

// CHECK-LABEL: @not_in_step
// CHECK: memref.alloc
// CHECK-NEXT: linalg.transpose
func.func @not_in_step(%m: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %a = linalg.transpose ins(%m : tensor<2x2xi32>) outs(%m : tensor<2x2xi32>) permutation = [1, 0]
  return %a : tensor<2x2xi32>
}

// CHECK-LABEL: @constant
// CHECK: memref.alloc
// CHECK-NEXT: memref.copy
func.func @constant(%x: i32) -> !t {
  %c1 = arith.constant 1 : index
  %k = arith.constant dense<[1, 2, 3, 4]> : !t
  %a = tensor.insert %x into %k[%c1] : !t
  return %a : !t
}

// CHECK-LABEL: @read_only_argument(%arg0: memref<4xi32>, %arg1: i32)
// CHECK: memref.alloc
// CHECK-NEXT: linalg.fill
func.func @read_only_argument(%t: !t {bufferization.writable = false}, %x: i32) -> !t {
  %a = linalg.fill ins(%x : i32) outs(%t : !t) -> !t
  return %a : !t
}

// CHECK-LABEL: @slice_put_back
// CHECK: %[[PART:.*]] = memref.subview %arg0[1]
// CHECK-NEXT: linalg.fill ins(%arg1 : i32) outs(%[[PART]]
// CHECK: memref.copy %[[PART]]
func.func @slice_put_back(%t: !t, %x: i32) -> !t {
  %s = tensor.extract_slice %t[1] [2] [1] : !t to !half
  %f = linalg.fill ins(%x : i32) outs(%s : !half) -> !half
  %a = tensor.insert_slice %f into %t[1] [2] [1] : !half into !t
  return %a : !t
}

// CHECK-LABEL: @slice_put_elsewhere
// CHECK: %[[NEW:.*]] = memref.alloc() {{.*}} memref<2xi32>
// CHECK: memref.copy %[[NEW]]
func.func @slice_put_elsewhere(%t: !t, %x: i32) -> !t {
  %s = tensor.extract_slice %t[0] [2] [1] : !t to !half
  %f = linalg.fill ins(%x : i32) outs(%s : !half) -> !half
  %a = tensor.insert_slice %f into %t[1] [2] [1] : !half into !t
  return %a : !t
}

// CHECK-LABEL: @one_branch_or_other
func.func @one_branch_or_other(%t: !t, %x: i32, %c: i1) -> i32 {
  %c1 = arith.constant 1 : index
  %r = scf.if %c -> i32 {
    %a = tensor.insert %x into %t[%c1] : !t
    %e = tensor.extract %a[%c1] : !t
    scf.yield %e : i32
  } else {
    %e = tensor.extract %t[%c1] : !t
    scf.yield %e : i32
  }
  return %r : i32
}

// The sum may not go where its input is, which the next round reads again.
// CHECK-LABEL: @invariant_input
// CHECK-COUNT-2: memref.alloc
// CHECK: scf.for
func.func @invariant_input(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %space = tensor.empty() : !t
  %base = linalg.fill ins(%x : i32) outs(%space : !t) -> !t
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %x) -> i32 {
    %twice = linalg.add ins(%base, %base : !t, !t) outs(%space : !t) -> !t
    %e = tensor.extract %twice[%c1] : !t
    %next = arith.addi %sum, %e : i32
    scf.yield %next : i32
  }
  return %r : i32
}

// CHECK-LABEL: @carried_twice
// CHECK: scf.for
// CHECK: memref.store
// CHECK: memref.alloc
// CHECK: memref.alloc
// CHECK-NEXT: memref.copy
// CHECK-NEXT: scf.yield
func.func @carried_twice(%t: !t, %u: !t, %x: i32) -> (!t, !t) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %t, %b = %u) -> (!t, !t) {
    %changed = tensor.insert %x into %a[%i] : !t
    %space = tensor.empty() : !t
    %new = linalg.sub ins(%changed, %b : !t, !t) outs(%space : !t) -> !t
    scf.yield %new, %new : !t, !t
  }
  return %r#0, %r#1 : !t, !t
}

// CHECK-LABEL: @carried_from_outside
// CHECK: } do {
// CHECK: memref.alloc
// CHECK-NEXT: memref.copy %arg1
func.func @carried_from_outside(%t: !t, %outer: !t, %x: i32) -> (!t, !t) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.while (%a = %t, %i = %c0) : (!t, index) -> (!t, index) {
    %changed = tensor.insert %x into %a[%i] : !t
    %again = arith.cmpi slt, %i, %c1 : index
    scf.condition(%again) %changed, %i : !t, index
  } do {
  ^bb0(%a: !t, %i: index):
    scf.yield %outer, %c1 : !t, index
  }
  return %r#0, %outer : !t, !t
}

// CHECK-LABEL: @scratch_for_each_thread
// CHECK: scf.forall
// CHECK: memref.alloc
// CHECK: memref.copy
func.func @scratch_for_each_thread(%t: !t, %scratch: !half, %x: i32) -> !t {
  %r = scf.forall (%i) = (0) to (4) step (2) shared_outs(%out = %t) -> !t {
    %f = linalg.fill ins(%x : i32) outs(%scratch : !half) -> !half
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %f into %out[%i] [2] [1] : !half into !t
    }
  }
  return %r : !t
}

// CHECK-LABEL: @branch_back
// CHECK: ^bb1
// CHECK: memref.alloc
// CHECK-NEXT: memref.copy
func.func @branch_back(%t: !t, %x: i32) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^again(%c0 : index)
^again(%i: index):
  %a = tensor.insert %x into %t[%i] : !t
  %is_first = arith.cmpi eq, %i, %c0 : index
  cf.cond_br %is_first, ^again(%c1 : index), ^done
^done:
  return %a : !t
}

// Calls

// CHECK-LABEL: @two_names
// CHECK: memref.alloc
func.func @two_names(%x: i32) -> (!t, !t, !t) {
  %k = arith.constant dense<7> : !t
  %s = tensor.splat %x : !t
  return %s, %s, %k : !t, !t, !t
}

// CHECK-LABEL: @writes_to_results
// CHECK: call @two_names
// CHECK-COUNT-2: {{memref.alloc.*[[:space:]]+memref.copy}}
func.func @writes_to_results(%x: i32, %y: i32) -> (!t, !t, !t) {
  %c1 = arith.constant 1 : index
  %r:3 = call @two_names(%x) : (i32) -> (!t, !t, !t)
  %a = tensor.insert %y into %r#0[%c1] : !t
  %k = tensor.insert %y into %r#2[%c1] : !t
  return %a, %r#1, %k : !t, !t, !t
}

// CHECK-LABEL: @overwrites_both
func.func @overwrites_both(%a: !t, %b: !t, %x: i32, %y: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %f = linalg.fill ins(%x : i32) outs(%a : !t) -> !t
  %g = linalg.fill ins(%y : i32) outs(%b : !t) -> !t
  %e = tensor.extract %f[%c1] : !t
  return %e : i32
}

// CHECK-LABEL: @passes_one_twice
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: call @overwrites_both(%arg0, %[[NEW]]
func.func @passes_one_twice(%t: !t, %x: i32, %y: i32) -> i32 {
  %r = call @overwrites_both(%t, %t, %x, %y) : (!t, !t, i32, i32) -> i32
  return %r : i32
}

// CHECK-LABEL: @offsets_from_like_ops
// CHECK: memref.copy %subview, %subview_
func.func @offsets_from_like_ops(%t: !t, %s: tensor<?xi32>) -> !t {
  %c0 = arith.constant 0 : index
  %i = tensor.dim %s, %c0 : tensor<?xi32>
  %j = tensor.dim %s, %c0 : tensor<?xi32>
  %e = tensor.extract_slice %t[%i] [2] [1] : !t to !half
  %r = tensor.insert_slice %e into %t[%j] [2] [1] : !half into !t
  return %r : !t
}

// CHECK-LABEL: @offsets_from_like_loads
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %subview, %[[NEW]]
// CHECK: memref.copy %[[NEW]], %subview_
func.func @offsets_from_like_loads(%t: !t, %m: memref<index>, %k: index) -> !t {
  %i = memref.load %m[] : memref<index>
  memref.store %k, %m[] : memref<index>
  %j = memref.load %m[] : memref<index>
  %e = tensor.extract_slice %t[%i] [2] [1] : !t to !half
  %r = tensor.insert_slice %e into %t[%j] [2] [1] : !half into !t
  return %r : !t
}

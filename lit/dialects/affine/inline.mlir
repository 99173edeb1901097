// RUN: pith-opt %s --inline=default-pipeline= | FileCheck %s

func.func @load(%m: memref<?xf32>, %i: index) -> f32 {
  %0 = affine.load %m[%i] : memref<?xf32>
  return %0 : f32
}
func.func @load_symbol(%m: memref<?xf32>, %n: index) -> f32 {
  %0 = affine.load %m[symbol(%n)] : memref<?xf32>
  return %0 : f32
}
func.func @load_last(%m: memref<?xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  %0 = affine.load %m[symbol(%n) - 1] : memref<?xf32>
  return %0 : f32
}
func.func @load_computed(%m: memref<?xf32>, %i: index) -> f32 {
  %square = arith.muli %i, %i : index
  %0 = affine.load %m[%square] : memref<?xf32>
  return %0 : f32
}
func.func @load_plain(%m: memref<?xf32>, %i: index) -> f32 {
  %0 = memref.load %m[%i] : memref<?xf32>
  return %0 : f32
}
func.func @twice(%n: index) -> index {
  %0 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%n]
  return %0 : index
}
func.func @same(%n: index) -> index {
  return %n : index
}
func.func private @any_index() -> index
func.func private @any_memref() -> memref<?xf32>

// CHECK-LABEL: @stays_valid
// CHECK:      affine.for %[[I:.*]] = 0 to 4
// CHECK-NEXT:   affine.load %arg0[%[[I]]]
// CHECK-NEXT:   affine.load %arg0[symbol(%arg1)]
// CHECK-NEXT:   arith.constant 0
// CHECK-NEXT:   memref.dim
// CHECK-NEXT:   affine.load %arg0[symbol(%dim) - 1]
// CHECK-NEXT:   affine.apply #map()[%arg1]
func.func @stays_valid(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    func.call @load(%m, %i) : (memref<?xf32>, index) -> f32
    func.call @load_symbol(%m, %n) : (memref<?xf32>, index) -> f32
    func.call @load_last(%m) : (memref<?xf32>) -> f32
    func.call @twice(%n) : (index) -> index
  }
  return
}

// CHECK-LABEL: @would_be_invalid
// CHECK: call @load(
// CHECK: call @load_symbol(
// CHECK: call @load_last(
// CHECK: call @load_computed(
// CHECK: call @twice(
// CHECK: call @same(
func.func @would_be_invalid(%m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %any = func.call @any_index() : () -> index
    %other = func.call @any_memref() : () -> memref<?xf32>
    func.call @load(%m, %any) : (memref<?xf32>, index) -> f32
    func.call @load_symbol(%m, %i) : (memref<?xf32>, index) -> f32
    func.call @load_last(%other) : (memref<?xf32>) -> f32
    func.call @load_computed(%m, %i) : (memref<?xf32>, index) -> f32
    func.call @twice(%i) : (index) -> index
    %j = func.call @same(%i) : (index) -> index
    affine.apply affine_map<()[s0] -> (s0 * 2)>()[%j]
  }
  return
}

// CHECK-LABEL: @other_effects_and_places
// CHECK:      affine.for
// CHECK-NEXT:   call @load_plain(
// CHECK:      scf.if
// CHECK-NEXT:   call @load(
// CHECK-NEXT:   memref.load
// CHECK:      arith.muli
// CHECK-NEXT: affine.load
func.func @other_effects_and_places(%m: memref<?xf32>, %n: index, %c: i1) {
  affine.for %i = 0 to 4 {
    func.call @load_plain(%m, %i) : (memref<?xf32>, index) -> f32
  }
  scf.if %c {
    func.call @load(%m, %n) : (memref<?xf32>, index) -> f32
    func.call @load_plain(%m, %n) : (memref<?xf32>, index) -> f32
  }
  call @load_computed(%m, %n) : (memref<?xf32>, index) -> f32
  return
}

// CHECK-LABEL: ml_program.func @program
// CHECK-NEXT:    call @same
ml_program.func @program(%n: index) -> index {
  %0 = func.call @same(%n) : (index) -> index
  ml_program.return %0 : index
}

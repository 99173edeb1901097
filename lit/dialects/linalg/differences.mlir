// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --cse \
// RUN:   --control-flow-sink | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// Where mlir-opt is wrong.

// CHECK-LABEL: @indices
// CHECK: %[[OUTER:.*]] = linalg.index 0
// CHECK: %[[INNER:.*]] = linalg.index 0
// CHECK-NEXT: linalg.yield %[[INNER]]
// CHECK-NOT: linalg.index
// CHECK: scf.yield %[[OUTER]]
func.func @indices(%m: memref<4xindex>, %c: i1) {
  linalg.map outs(%m : memref<4xindex>) (%o: index) {
    %i = linalg.index 0 : index
    linalg.map outs(%m : memref<4xindex>) (%p: index) {
      %j = linalg.index 0 : index
      linalg.yield %j : index
    }
    %k = linalg.index 0 : index
    %r = scf.if %c -> index { scf.yield %i : index } else { scf.yield %o : index }
    linalg.yield %r : index
  }
  return
}

// GENERIC: "linalg.batch_reduce_matmul"
// GENERIC-COUNT-2: "arith.extui"
func.func @unsigned(%a: memref<2x2x2xi8>, %c: memref<2x2xi32>) {
  linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>}
    ins(%a, %a : memref<2x2x2xi8>, memref<2x2x2xi8>) outs(%c : memref<2x2xi32>)
  return
}

// CHECK-LABEL: @no_short_form
// CHECK: "x.kept"
// CHECK: linalg.yield %{{.*}} {kept}
func.func @no_short_form(%m: memref<4xf32>) {
  linalg.map ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) (%x: f32, %o: f32) {
    %0 = "x.op"(%x) ({ "x.kept"() : () -> () }) : (f32) -> f32
    linalg.yield %0 : f32
  }
  linalg.map ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) (%x: f32, %o: f32) {
    %0 = math.exp %x : f32
    linalg.yield %0 {kept} : f32
  }
  return
}

// -----

// expected-error @+1 {{expected at least one input}}
linalg.reduce dimensions = [] () { linalg.yield }

// -----

func.func @f(%v: tensor<4xf32>, %u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{dimensions must not repeat}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%u : tensor<4x4x4xf32>) dimensions = [0, 0]
  return
}

// -----

func.func @f(%p: tensor<?x?xf32>, %v: tensor<4xf32>) {
  // expected-error @+1 {{expected 1 dynamic tile sizes, got 0}}
  "linalg.pack"(%v, %p) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_inner_tiles = array<i64: -9223372036854775808>}>
    : (tensor<4xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return
}

// RUN: pith-opt %s --allow-unregistered-dialect | pith-opt --allow-unregistered-dialect \
// RUN:   | FileCheck %s
// An op leaves out its body only if reading would bring the same one back.

// CHECK-LABEL: @implied
// CHECK-NEXT: linalg.add ins
func.func @implied(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %b : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @other_op
// CHECK-NEXT: "linalg.add"
// CHECK: arith.mulf
func.func @other_op(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.mulf %a, %b : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @other_operand
// CHECK-NEXT: "linalg.add"
// CHECK: arith.addf %arg1, %arg3
func.func @other_operand(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %out : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @outer_value
// CHECK-NEXT: "linalg.add"
// CHECK: arith.addf %arg2, %arg1
func.func @outer_value(%m: memref<4xf32>, %x: f32) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %x : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @other_property
// CHECK-NEXT: "linalg.add"
// CHECK: fastmath<fast>
func.func @other_property(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %b fastmath<fast> : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @attribute
// CHECK-NEXT: "linalg.add"
// CHECK: {t.note}
func.func @attribute(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %b {t.note} : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @extra_op
// CHECK-NEXT: "linalg.add"
// CHECK: "t.effect"
func.func @extra_op(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %b : f32
    "t.effect"() : () -> ()
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @other_yield
// CHECK-NEXT: "linalg.add"
// CHECK: linalg.yield %arg1
func.func @other_yield(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %b : f32
    linalg.yield %a : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @yield_attribute
// CHECK-NEXT: "linalg.add"
// CHECK: {t.note}
func.func @yield_attribute(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %out: f32):
    %0 = arith.addf %a, %b : f32
    "linalg.yield"(%0) {t.note} : (f32) -> ()
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @constants_outside
// CHECK: linalg.reciprocal ins
// CHECK-NEXT: "linalg.reciprocal"
func.func @constants_outside(%m: memref<4xf32>) {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  "linalg.reciprocal"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %out: f32):
    %0 = arith.divf %one, %a : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  "linalg.reciprocal"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %out: f32):
    %0 = arith.divf %two, %a : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: @transpose
// CHECK-NEXT: "linalg.transpose"
// CHECK: arith.negf
func.func @transpose(%m: memref<4x4xf32>) {
  "linalg.transpose"(%m, %m) <{permutation = array<i64: 1, 0>}> ({
  ^bb0(%a: f32, %out: f32):
    %0 = arith.negf %a : f32
    linalg.yield %0 : f32
  }) : (memref<4x4xf32>, memref<4x4xf32>) -> ()
  return
}

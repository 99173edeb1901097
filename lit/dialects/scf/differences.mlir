// RUN: pith-opt %s --allow-unregistered-dialect | FileCheck %s --check-prefix=PRINT
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// Where mlir-opt loses something or changes a program's meaning.

// PRINT-LABEL: @terminators
// PRINT:       scf.yield {in_if}
// PRINT:       scf.yield {in_for}
// PRINT:       } {in_forall}
// PRINT:       "scf.reduce"() {in_parallel}
func.func @terminators(%c: i1, %i: index) {
  scf.if %c { scf.yield {in_if} }
  scf.for %j = %i to %i step %i { scf.yield {in_for} }
  scf.forall (%j) in (4) { scf.forall.in_parallel {} {in_forall} }
  scf.parallel (%j) = (%i) to (%i) step (%i) { "scf.reduce"() {in_parallel} : () -> () }
  return
}

// The loop runs 255 times, though that number does not fit its type.
// CHECK-LABEL: @wide_range
// CHECK-NEXT:  return %arg1
func.func @wide_range(%a: i32, %b: i32) -> i32 {
  %from = arith.constant -128 : i8
  %to = arith.constant 127 : i8
  %one = arith.constant 1 : i8
  %r = scf.for %i = %from to %to step %one iter_args(%x = %a) -> i32 : i8 { scf.yield %b : i32 }
  return %r : i32
}

// An unsigned step with its top bit set is large, not negative.
// CHECK-LABEL: @large_step
// CHECK-NEXT:  arith.constant 0 : i8
// CHECK-NEXT:  "t.once"
func.func @large_step() {
  %from = arith.constant 0 : i8
  %to = arith.constant 5 : i8
  %step = arith.constant 200 : i8
  scf.for unsigned %i = %from to %to step %step : i8 { "t.once"(%i) : (i8) -> () }
  return
}

// CHECK-LABEL: @inserts_twice
// CHECK-NEXT:  %[[FIRST:.*]] = tensor.insert_slice %arg1 into %arg0[0]
// CHECK-NEXT:  %[[BOTH:.*]] = tensor.insert_slice %arg2 into %[[FIRST]][1]
// CHECK-NEXT:  return %[[BOTH]]
func.func @inserts_twice(%t: tensor<4xf32>, %a: tensor<1xf32>, %b: tensor<1xf32>) -> tensor<4xf32> {
  %r = scf.forall (%j) in (1) shared_outs(%x = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %x[0] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %b into %x[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}

// The if yields a value of the test, which the body can only see as an argument.
// CHECK-LABEL: @yields_from_test
// CHECK:       %[[OWN:.*]] = "t.def"() : () -> i32
// CHECK-NEXT:  scf.condition(%{{.*}}) %[[OWN]] : i32
// CHECK:       "t.use"(%arg1)
func.func @yields_from_test(%a: i32) {
  %r = scf.while (%x = %a) : (i32) -> i32 {
    %go = "t.def"() : () -> i1
    %own = "t.def"() : () -> i32
    %next = scf.if %go -> i32 {
      "t.step"() : () -> ()
      scf.yield %own : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%go) %next : i32
  } do {
  ^bb0(%y: i32):
    "t.use"(%y) : (i32) -> ()
    scf.yield %y : i32
  }
  return
}

// RUN: pith-opt %s --inline --symbol-dce | FileCheck %s --check-prefix=INLINE
// RUN: pith-opt %s --cse --loop-invariant-code-motion | FileCheck %s --check-prefix=MOVE
// RUN: pith-opt %s --sccp --remove-dead-values | FileCheck %s --check-prefix=FLOW
// What general passes know of tosa's constants, variables and control flow.
!t = tensor<2xi32>
!q = tensor<2x!quant.uniform<i8:f32, 0.5>>

// INLINE: tosa.variable @used
// INLINE-NOT: @unused
tosa.variable @used {sym_visibility = "private"} : !t
tosa.variable @unused {sym_visibility = "private"} : !t

func.func private @exchange(%x: !t) -> !t {
  %old = tosa.variable_read @used : !t
  tosa.variable_write @used, %x : !t
  return %old : !t
}

// INLINE-LABEL: @branch
// INLINE-NEXT: tosa.cond_if
// INLINE-NEXT: tosa.variable_read @used
// INLINE-NEXT: tosa.variable_write @used, %arg1
// INLINE-NOT: tosa.cond_if
func.func @branch(%c: tensor<i1>, %x: !t) {
  %writes = tosa.cond_if %c : tensor<i1> -> !t {
    %0 = func.call @exchange(%x) : (!t) -> !t
    tosa.yield %0 : !t
  } else {
    tosa.yield %x : !t
  }
  %dead = tosa.cond_if %c : tensor<i1> -> !t { tosa.yield %x : !t } else { tosa.yield %x : !t }
  return
}

// Constants with one value and different types stay apart.
// INLINE-LABEL: @constants
// INLINE-COUNT-2: "tosa.const"
// INLINE-NEXT: tosa.const_shape
// INLINE-NEXT: tosa.reshape
// FLOW-LABEL: @constants
// FLOW-DAG: "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform
// FLOW-DAG: tosa.const_shape
func.func @constants(%x: !t) -> (!q, !q, tensor<2xi8>, tensor<1x2xi32>) {
  %0 = "tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> !q
  %1 = "tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> !q
  %2 = "tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> tensor<2xi8>
  %shape = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %x, %shape : (!t, !tosa.shape<2>) -> tensor<1x2xi32>
  return %0, %1, %2, %3 : !q, !q, tensor<2xi8>, tensor<1x2xi32>
}

// The division may be by zero, and the body may never run.
// MOVE-LABEL: @loop
// MOVE: %[[SUM:.*]] = tosa.add %arg0, %arg1
// MOVE-NEXT: tosa.while_loop
// MOVE: } do {
// MOVE-NEXT: ^bb0
// MOVE-NEXT: tosa.intdiv %[[SUM]], %[[SUM]]
// FLOW-LABEL: @loop
// FLOW: tosa.while_loop (%[[I:.*]] = %0, %{{.*}} = %arg0)
// FLOW-NEXT: tosa.greater %arg0, %[[I]]
// FLOW: tosa.sub
func.func @loop(%x: tensor<i32>, %y: tensor<i32>) -> tensor<i32> {
  %zero = "tosa.const"() {values = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r:2 = tosa.while_loop (%i = %zero, %idle = %x)
      : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %more = tosa.greater %x, %i : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  } do {
  ^bb0(%i: tensor<i32>, %idle: tensor<i32>):
    %0 = tosa.add %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = tosa.add %y, %x : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = tosa.intdiv %0, %1 : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %next = tosa.sub %i, %2 : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %next, %idle : tensor<i32>, tensor<i32>
  }
  return %r#0 : tensor<i32>
}

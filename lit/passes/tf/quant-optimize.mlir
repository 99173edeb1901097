// RUN: pith-opt %s --quant-optimize | FileCheck %s

!i = tensor<i32>
!f = tensor<f32>

// CHECK-LABEL: @regroup
// CHECK-DAG: %[[SUM:.*]] = "tf.Const"() <{value = dense<[11, 12]> : tensor<2xi32>}>
// CHECK-DAG: %[[DIFFERENCE:.*]] = "tf.Const"() <{value = dense<[9, 8]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %[[SUM]]) :
// CHECK-NEXT: %1 = "tf.Sub"(%arg0, %[[SUM]]) :
// CHECK-NEXT: %2 = "tf.Sub"(%arg0, %[[DIFFERENCE]]) :
// CHECK-NEXT: %3 = "tf.AddV2"(%arg0, %[[DIFFERENCE]]) :
// CHECK-NEXT: return %0, %1, %2, %3
func.func @regroup(%x: !i) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %a = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %b = "tf.Const"() {value = dense<10> : !i} : () -> !i
  %plus = "tf.AddV2"(%a, %x) {device = ""} : (tensor<2xi32>, !i) -> tensor<2xi32>
  %minus = "tf.Sub"(%x, %a) : (!i, tensor<2xi32>) -> tensor<2xi32>
  %0 = "tf.AddV2"(%plus, %b) {device = ""} : (tensor<2xi32>, !i) -> tensor<2xi32>
  %1 = "tf.Sub"(%minus, %b) : (tensor<2xi32>, !i) -> tensor<2xi32>
  %2 = "tf.Sub"(%plus, %b) : (tensor<2xi32>, !i) -> tensor<2xi32>
  %3 = "tf.AddV2"(%minus, %b) : (tensor<2xi32>, !i) -> tensor<2xi32>
  return %0, %1, %2, %3 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @cancel
// CHECK-NEXT: return %arg0
func.func @cancel(%x: !i) -> !i {
  %a = "tf.Const"() {value = dense<5> : !i} : () -> !i
  %0 = "tf.AddV2"(%x, %a) : (!i, !i) -> !i
  %1 = "tf.Sub"(%0, %a) : (!i, !i) -> !i
  %2 = "tf.Cast"(%1) : (!i) -> !i
  return %2 : !i
}

// CHECK-LABEL: @zero_that_broadcasts
// CHECK: tf.AddV2
func.func @zero_that_broadcasts(%x: tensor<?xi32>) -> tensor<?xi32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<?xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// Adding and subtracting this constant rounds to an integer.
// CHECK-LABEL: @float_rounding
// CHECK: %0 = "tf.AddV2"(%arg0, %cst)
// CHECK: %1 = "tf.Sub"(%0, %cst)
func.func @float_rounding(%x: !f) -> !f {
  %a = "tf.Const"() {value = dense<12582912.0> : !f} : () -> !f
  %0 = "tf.AddV2"(%x, %a) : (!f, !f) -> !f
  %1 = "tf.Sub"(%0, %a) : (!f, !f) -> !f
  return %1 : !f
}

// CHECK-LABEL: @float_overflow
// CHECK: %0 = "tf.AddV2"(%arg0, %cst)
// CHECK: %1 = "tf.AddV2"(%0, %cst)
func.func @float_overflow(%x: !f) -> !f {
  %a = "tf.Const"() {value = dense<3.0e38> : !f} : () -> !f
  %0 = "tf.AddV2"(%x, %a) : (!f, !f) -> !f
  %1 = "tf.AddV2"(%0, %a) : (!f, !f) -> !f
  return %1 : !f
}

// CHECK-LABEL: @constants_do_not_broadcast
// CHECK-COUNT-2: tf.AddV2
func.func @constants_do_not_broadcast(%x: tensor<*xi32>) -> tensor<*xi32> {
  %a = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
  %b = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.AddV2"(%x, %a) : (tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
  %1 = "tf.AddV2"(%0, %b) : (tensor<*xi32>, tensor<3xi32>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}

// CHECK-LABEL: @reciprocal_rounds
// CHECK-COUNT-2: tf.Reciprocal
// CHECK-NOT: tf.Neg
func.func @reciprocal_rounds(%x: !f) -> !f {
  %0 = "tf.Reciprocal"(%x) : (!f) -> !f
  %1 = "tf.Reciprocal"(%0) : (!f) -> !f
  %2 = "tf.Neg"(%1) : (!f) -> !f
  %3 = "tf.Neg"(%2) : (!f) -> !f
  return %3 : !f
}

// CHECK-LABEL: @casts
// CHECK: %[[FITS:.*]] = "tf.ClipByValue"
// CHECK: "tf.Cast"(%[[FITS]]) <{Truncate = false}> : (tensor<i32>) -> tensor<f32>
// CHECK: (tensor<ui8>) -> tensor<f32>
// CHECK: (tensor<i8>) -> tensor<f32>
func.func @casts(%x: !i) -> (!f, !f, !f) {
  %low = arith.constant dense<-128> : !i
  %high = "tf.Const"() {value = dense<127> : !i} : () -> !i
  %higher = "tf.Const"() {value = dense<128> : !i} : () -> !i
  %fits = "tf.ClipByValue"(%x, %low, %high) : (!i, !i, !i) -> !i
  %0 = "tf.Cast"(%fits) : (!i) -> tensor<i8>
  %1 = "tf.Cast"(%0) : (tensor<i8>) -> !f
  %2 = "tf.Cast"(%fits) : (!i) -> tensor<ui8>
  %3 = "tf.Cast"(%2) : (tensor<ui8>) -> !f
  %wraps = "tf.ClipByValue"(%x, %low, %higher) : (!i, !i, !i) -> !i
  %4 = "tf.Cast"(%wraps) : (!i) -> tensor<i8>
  %5 = "tf.Cast"(%4) : (tensor<i8>) -> !f
  return %1, %3, %5 : !f, !f, !f
}

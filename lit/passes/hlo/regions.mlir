// RUN: pith-opt %s --stablehlo-aggressive-simplification | FileCheck %s

// Only a neutral initial value goes away.
// CHECK-LABEL: @reduce_no_dimensions(
// CHECK-NEXT: %c = stablehlo.constant dense<1> : tensor<2xi8>
// CHECK-NEXT: %0 = stablehlo.add %arg0, %c
// CHECK-NEXT: return %arg0, %0
func.func @reduce_no_dimensions(%x: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %zero = stablehlo.constant dense<0> : tensor<i8>
  %one = stablehlo.constant dense<1> : tensor<i8>
  %0 = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = []
      : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  %1 = stablehlo.reduce(%x init: %one) applies stablehlo.add across dimensions = []
      : (tensor<2xi8>, tensor<i8>) -> tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @reduce_to_outer_value(
// CHECK-NEXT: %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i8>) -> tensor<2xi8>
// CHECK-NEXT: return %0
func.func @reduce_to_outer_value(%x: tensor<2x3xi8>, %init: tensor<i8>, %v: tensor<i8>)
    -> tensor<2xi8> {
  %0 = stablehlo.reduce(%x init: %init) across dimensions = [1]
      : (tensor<2x3xi8>, tensor<i8>) -> tensor<2xi8>
  reducer(%a: tensor<i8>, %b: tensor<i8>) { stablehlo.return %v : tensor<i8> }
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @unused_reduction(
// CHECK-NEXT: %0 = stablehlo.reduce(%arg1 init: %arg2) applies stablehlo.maximum across dimensions
// CHECK-SAME: = [0]
// CHECK-NEXT: return %0
func.func @unused_reduction(%x: tensor<3xi8>, %y: tensor<3xi8>, %v: tensor<i8>) -> tensor<i8> {
  %0:2 = stablehlo.reduce(%x init: %v), (%y init: %v) across dimensions = [0]
      : (tensor<3xi8>, tensor<3xi8>, tensor<i8>, tensor<i8>) -> (tensor<i8>, tensor<i8>)
  reducer(%a: tensor<i8>, %b: tensor<i8>) (%c: tensor<i8>, %d: tensor<i8>) {
    %1 = stablehlo.add %a, %b : tensor<i8>
    %2 = stablehlo.maximum %c, %d : tensor<i8>
    stablehlo.return %1, %2 : tensor<i8>, tensor<i8>
  }
  return %0#1 : tensor<i8>
}

// The second result reads one pair of arguments, but it is the pair that the first one updates.
// CHECK-LABEL: @needed_reduction(
// CHECK-NEXT: %0:2 = stablehlo.reduce(%arg0 init: %arg2), (%arg1 init: %arg2) across dimensions =
// CHECK-SAME: [0]
// CHECK-NEXT: reducer(%arg3: tensor<i8>, %arg5: tensor<i8>) (%arg4: tensor<i8>, %arg6: tensor<i8>)
// CHECK-SAME:  {
// CHECK-NEXT: %1 = stablehlo.add %arg3, %arg5
// CHECK-NEXT: %2 = stablehlo.maximum %arg3, %arg5
// CHECK-NEXT: stablehlo.return %1, %2
// CHECK-NEXT: }
// CHECK-NEXT: return %0#1
func.func @needed_reduction(%x: tensor<3xi8>, %y: tensor<3xi8>, %v: tensor<i8>) -> tensor<i8> {
  %0:2 = stablehlo.reduce(%x init: %v), (%y init: %v) across dimensions = [0]
      : (tensor<3xi8>, tensor<3xi8>, tensor<i8>, tensor<i8>) -> (tensor<i8>, tensor<i8>)
  reducer(%a: tensor<i8>, %b: tensor<i8>) (%c: tensor<i8>, %d: tensor<i8>) {
    %1 = stablehlo.add %a, %b : tensor<i8>
    %2 = stablehlo.maximum %a, %b : tensor<i8>
    stablehlo.return %1, %2 : tensor<i8>, tensor<i8>
  }
  return %0#1 : tensor<i8>
}

// The key stays though its result is unused.
// CHECK-LABEL: @sort(
// CHECK-NEXT: %0:2 = "stablehlo.sort"(%arg1, %arg2) <{dimension = 0 : i64, is_stable = true}> ({
// CHECK-NEXT: ^bb0(%arg3: tensor<i8>, %arg4: tensor<i8>, %arg5: tensor<i8>, %arg6: tensor<i8>):
// CHECK-NEXT: %1 = stablehlo.compare LT, %arg3, %arg4
// CHECK-NEXT: stablehlo.return %1
// CHECK-NEXT: })
// CHECK-NEXT: return %0#1
func.func @sort(%x: tensor<3xi8>, %key: tensor<3xi8>, %z: tensor<3xi8>) -> tensor<3xi8> {
  %0:3 = "stablehlo.sort"(%x, %key, %z) ({
  ^bb0(%a: tensor<i8>, %b: tensor<i8>, %c: tensor<i8>, %d: tensor<i8>,
       %e: tensor<i8>, %f: tensor<i8>):
    %less = stablehlo.compare LT, %c, %d : (tensor<i8>, tensor<i8>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {is_stable = true}
      : (tensor<3xi8>, tensor<3xi8>, tensor<3xi8>) -> (tensor<3xi8>, tensor<3xi8>, tensor<3xi8>)
  return %0#2 : tensor<3xi8>
}

// CHECK-LABEL: @invariants(
// CHECK-NEXT: %c = stablehlo.constant dense<1> : tensor<i8>
// CHECK-NEXT: %0 = stablehlo.while(%iterArg = %arg0)
// CHECK-NEXT: cond {
// CHECK-NEXT: %1 = stablehlo.compare LT, %iterArg, %arg1
// CHECK-NEXT: stablehlo.return %1
// CHECK-NEXT: } do {
// CHECK-NEXT: %1 = stablehlo.add %iterArg, %c
// CHECK-NEXT: stablehlo.return %1
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0, %c
func.func @invariants(%x: tensor<i8>, %n: tensor<i8>) -> (tensor<i8>, tensor<i8>, tensor<i8>) {
  %one = stablehlo.constant dense<1> : tensor<i8>
  %0:3 = stablehlo.while(%limit = %n, %i = %x, %step = %one) : tensor<i8>, tensor<i8>, tensor<i8>
  cond {
    %less = stablehlo.compare LT, %i, %limit : (tensor<i8>, tensor<i8>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  } do {
    %next = stablehlo.add %i, %step : tensor<i8>
    stablehlo.return %limit, %next, %one : tensor<i8>, tensor<i8>, tensor<i8>
  }
  return %0#0, %0#1, %0#2 : tensor<i8>, tensor<i8>, tensor<i8>
}

// The sharding has an item for each result.
// CHECK-LABEL: @sharded_loop(
// CHECK-NEXT: %0:2 = stablehlo.while(%iterArg = %arg0, %iterArg_0 = %arg1) : tensor<i8>,
// CHECK-SAME: tensor<i1> attributes {mhlo.sharding = "{ {replicated}, {replicated} }"}
// CHECK-NEXT: cond {
// CHECK-NEXT: stablehlo.return %iterArg_0
// CHECK-NEXT: } do {
// CHECK-NEXT: %1 = stablehlo.not %iterArg_0
// CHECK-NEXT: stablehlo.return %iterArg, %1
// CHECK-NEXT: }
// CHECK-NEXT: return %0#0
func.func @sharded_loop(%x: tensor<i8>, %p: tensor<i1>) -> tensor<i8> {
  %0:2 = stablehlo.while(%a = %x, %go = %p) : tensor<i8>, tensor<i1>
    attributes {mhlo.sharding = "{ {replicated}, {replicated} }"}
  cond { stablehlo.return %go : tensor<i1> } do {
    %stop = stablehlo.not %go : tensor<i1>
    stablehlo.return %a, %stop : tensor<i8>, tensor<i1>
  }
  return %0#0 : tensor<i8>
}

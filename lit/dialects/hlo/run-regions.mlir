// RUN: pith-run --split-input-file --verify-diagnostics %s

// StableHLO's reductions, sorting and control flow.

// Reductions. The body may be wider than the input.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %c1 = stablehlo.constant dense<10> : tensor<i32>
  %0 = "stablehlo.reduce"(%c0, %c1) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<2x3xi32>, tensor<i32>) -> tensor<3xi32>
  %c2 = stablehlo.constant dense<[15, 17, 19]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c2) : (tensor<3xi32>, tensor<3xi32>) -> ()
  %c3 = stablehlo.constant dense<100> : tensor<3xi8>
  %c4 = stablehlo.constant dense<0> : tensor<i8>
  %1 = "stablehlo.reduce"(%c3, %c4) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<3xi8>, tensor<i8>) -> tensor<i32>
  %c5 = stablehlo.constant dense<300> : tensor<i32>
  stablehlo.custom_call @check.expect_eq(%1, %c5) : (tensor<i32>, tensor<i32>) -> ()
  %c6 = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>
  %c7 = stablehlo.constant dense<0> : tensor<i32>
  %2 = "stablehlo.reduce_window"(%c6, %c7) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>,
    base_dilations = array<i64: 2>, window_dilations = array<i64: 3>,
    padding = dense<[[1, 2]]> : tensor<1x2xi64>} : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %c8 = stablehlo.constant dense<[2, 3, 0]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c8) : (tensor<3xi32>, tensor<3xi32>) -> ()
  %c9 = stablehlo.constant dense<[-3, -1, -2]> : tensor<3xi32>
  %c10 = stablehlo.constant dense<[1, 10, 100]> : tensor<3xi32>
  %3 = "stablehlo.select_and_scatter"(%c9, %c10, %c7) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.compare GE, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %r : tensor<i1>
  }, {
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {window_dimensions = array<i64: 2>, padding = dense<[[1, 0]]> : tensor<1x2xi64>}
    : (tensor<3xi32>, tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %c11 = stablehlo.constant dense<[1, 110, 0]> : tensor<3xi32>
  stablehlo.custom_call @check.expect_eq(%3, %c11) : (tensor<3xi32>, tensor<3xi32>) -> ()
  %4 = "stablehlo.map"(%c0, %c0) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %c12 = stablehlo.constant dense<[[2, 4, 6], [8, 10, 12]]> : tensor<2x3xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c12) : (tensor<2x3xi32>, tensor<2x3xi32>) -> ()
  return
}

// -----

// Sorting is stable.
func.func @main() {
  %c0 = stablehlo.constant dense<[[1, 5], [2, 5], [1, 6]]> : tensor<3x2xi32>
  %c1 = stablehlo.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %0:2 = "stablehlo.sort"(%c0, %c1) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>, %z: tensor<i32>, %w: tensor<i32>):
    %r = stablehlo.compare GT, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) {dimension = 0, is_stable = true}
    : (tensor<3x2xi32>, tensor<3x2xi32>) -> (tensor<3x2xi32>, tensor<3x2xi32>)
  %c2 = stablehlo.constant dense<[[2, 6], [1, 5], [1, 5]]> : tensor<3x2xi32>
  stablehlo.custom_call @check.expect_eq(%0#0, %c2) : (tensor<3x2xi32>, tensor<3x2xi32>) -> ()
  %c3 = stablehlo.constant dense<[[3, 6], [1, 2], [5, 4]]> : tensor<3x2xi32>
  stablehlo.custom_call @check.expect_eq(%0#1, %c3) : (tensor<3x2xi32>, tensor<3x2xi32>) -> ()
  return
}

// -----

// An index that names no branch takes the last.
func.func @main() {
  %c0 = stablehlo.constant dense<true> : tensor<i1>
  %0 = "stablehlo.if"(%c0) ({
    %r = stablehlo.constant dense<1> : tensor<2xi32>
    stablehlo.return %r : tensor<2xi32>
  }, {
    %r = stablehlo.constant dense<2> : tensor<2xi32>
    stablehlo.return %r : tensor<2xi32>
  }) : (tensor<i1>) -> tensor<2xi32>
  %c1 = stablehlo.constant dense<1> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%0, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %c2 = stablehlo.constant dense<-1> : tensor<i32>
  %1 = "stablehlo.case"(%c2) ({
    %r = stablehlo.constant dense<1> : tensor<2xi32>
    stablehlo.return %r : tensor<2xi32>
  }, {
    %r = stablehlo.constant dense<2> : tensor<2xi32>
    stablehlo.return %r : tensor<2xi32>
  }) : (tensor<i32>) -> tensor<2xi32>
  %c3 = stablehlo.constant dense<2> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%1, %c3) : (tensor<2xi32>, tensor<2xi32>) -> ()
  return
}

// -----

// Loops, tuples, tokens and composites
func.func private @twice(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.add %x, %x : tensor<2xi32>
  return %0 : tensor<2xi32>
}
func.func @main() {
  %start = stablehlo.constant dense<[1, 3]> : tensor<2xi32>
  %three = stablehlo.constant dense<3> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %token = stablehlo.create_token : !stablehlo.token
  %0:3 = stablehlo.while(%n = %three, %x = %start, %t = %token)
    : tensor<i32>, tensor<2xi32>, !stablehlo.token
  cond {
    %more = stablehlo.compare GE, %n, %one : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %less = stablehlo.subtract %n, %one : tensor<i32>
    %y = stablehlo.composite "my.twice" %x {decomposition = @twice} : (tensor<2xi32>) -> tensor<2xi32>
    %u = stablehlo.after_all %t, %token : !stablehlo.token
    stablehlo.return %less, %y, %u : tensor<i32>, tensor<2xi32>, !stablehlo.token
  }
  %1 = stablehlo.tuple %0#2, %0#1 : tuple<!stablehlo.token, tensor<2xi32>>
  %2 = stablehlo.get_tuple_element %1[1] : (tuple<!stablehlo.token, tensor<2xi32>>) -> tensor<2xi32>
  %3:2 = stablehlo.optimization_barrier %2, %one : tensor<2xi32>, tensor<i32>
  %c = stablehlo.constant dense<[8, 24]> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%3#0, %c) : (tensor<2xi32>, tensor<2xi32>) -> ()
  return
}

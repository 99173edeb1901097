// RUN: pith-opt %s --split-input-file --stablehlo-refine-shapes | FileCheck %s

// Sizes are computed as integers, and floats are left alone.
// CHECK: @sizes(%arg0: tensor<2x3xf32>) -> (tensor<6xf32>, tensor<6xf32>)
// CHECK-NEXT: %c = stablehlo.constant dense<6> : tensor<1xi32>
// CHECK-NEXT: %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %0 = stablehlo.add %cst, %cst : tensor<f32>
// CHECK-NEXT: %1 = stablehlo.abs %arg0 : tensor<2x3xf32>
// CHECK-NEXT: %2 = stablehlo.dynamic_reshape %1, %c : (tensor<2x3xf32>, tensor<1xi32>) ->
// CHECK-SAME: tensor<6xf32>
// CHECK-NEXT: %3 = stablehlo.dynamic_broadcast_in_dim %0, %c, dims = [] : (tensor<f32>,
// CHECK-SAME: tensor<1xi32>) -> tensor<6xf32>
// CHECK-NEXT: return %2, %3 : tensor<6xf32>, tensor<6xf32>
func.func @sizes(%x: tensor<2x3xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %one = stablehlo.constant dense<1.0> : tensor<f32>
  %two = stablehlo.add %one, %one : tensor<f32>
  %0 = stablehlo.abs %x : (tensor<2x3xf32>) -> tensor<?x3xf32>
  %rows = stablehlo.get_dimension_size %0, dim = 0 : (tensor<?x3xf32>) -> tensor<i32>
  %three = stablehlo.constant dense<3> : tensor<i32>
  %count = stablehlo.multiply %rows, %three : tensor<i32>
  %n = stablehlo.reshape %count : (tensor<i32>) -> tensor<1xi32>
  %1 = stablehlo.dynamic_reshape %0, %n : (tensor<?x3xf32>, tensor<1xi32>) -> tensor<?xf32>
  %2 = stablehlo.dynamic_broadcast_in_dim %two, %n, dims = []
      : (tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
  return %1, %2 : tensor<?xf32>, tensor<?xf32>
}

// -----

// CHECK: @static_forms(%arg0: tensor<4xi8>, %arg1: tensor<i8>, %arg2: tensor<1xi32>) ->
// CHECK-SAME: (tensor<10xi8>, tensor<2xi8>, tensor<1xi8>)
// CHECK-NEXT: %c = stablehlo.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %0 = stablehlo.dynamic_pad %arg0, %arg1, %c, %c_0, %c : (tensor<4xi8>, tensor<i8>,
// CHECK-SAME: tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<10xi8>
// CHECK-NEXT: %1 = stablehlo.add %arg2, %c_0 : tensor<1xi32>
// CHECK-NEXT: %2 = stablehlo.real_dynamic_slice %arg0, %arg2, %1, %c : (tensor<4xi8>,
// CHECK-SAME: tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi8>
// CHECK-NEXT: %3 = stablehlo.real_dynamic_slice %arg0, %c, %c_0, %c : (tensor<4xi8>,
// CHECK-SAME: tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi8>
// CHECK-NEXT: return %0, %2, %3 : tensor<10xi8>, tensor<2xi8>, tensor<1xi8>
func.func @static_forms(%x: tensor<4xi8>, %v: tensor<i8>, %at: tensor<1xi32>)
    -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %0 = stablehlo.dynamic_pad %x, %v, %one, %two, %one
      : (tensor<4xi8>, tensor<i8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi8>
  %end = stablehlo.add %at, %two : tensor<1xi32>
  %1 = stablehlo.real_dynamic_slice %x, %at, %end, %one
      : (tensor<4xi8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi8>
  %2 = stablehlo.real_dynamic_slice %x, %one, %two, %one
      : (tensor<4xi8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}

// -----

// An assertion that fails stays, to fail when the program runs.
// CHECK: @custom_calls(%arg0: tensor<3xi8>) -> (tuple<tensor<5xi8>, tensor<2xi8>>,
// CHECK-SAME: tuple<tensor<3xi8>>)
// CHECK-NEXT: %c = stablehlo.constant dense<5> : tensor<1xi64>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<2> : tensor<1xi64>
// CHECK-NEXT: %c_1 = stablehlo.constant dense<false> : tensor<i1>
// CHECK-NEXT: stablehlo.custom_call @shape_assertion(%c_1) {has_side_effect = true} : (tensor<i1>)
// CHECK-SAME: -> ()
// CHECK-NEXT: %0 = stablehlo.custom_call @f(%c_0, %c) {indices_of_shape_operands = dense<[1, 0]> :
// CHECK-SAME: tensor<2xi64>} : (tensor<1xi64>, tensor<1xi64>) -> tuple<tensor<5xi8>, tensor<2xi8>>
// CHECK-NEXT: %1 = stablehlo.tuple %arg0 : tuple<tensor<3xi8>>
// CHECK-NEXT: return %0, %1 : tuple<tensor<5xi8>, tensor<2xi8>>, tuple<tensor<3xi8>>
func.func @custom_calls(%x: tensor<3xi8>)
    -> (tuple<tensor<?xi8>, tensor<?xi8>>, tuple<tensor<?xi8>>) {
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %no = stablehlo.constant dense<false> : tensor<i1>
  stablehlo.custom_call @shape_assertion(%yes) {has_side_effect = true} : (tensor<i1>) -> ()
  stablehlo.custom_call @shape_assertion(%no) {has_side_effect = true} : (tensor<i1>) -> ()
  %m = stablehlo.constant dense<2> : tensor<1xi64>
  %n = stablehlo.constant dense<5> : tensor<1xi64>
  %0 = stablehlo.custom_call @f(%m, %n) {indices_of_shape_operands = dense<[1, 0]>
      : tensor<2xi64>} : (tensor<1xi64>, tensor<1xi64>) -> tuple<tensor<?xi8>, tensor<?xi8>>
  %1 = builtin.unrealized_conversion_cast %x : tensor<3xi8> to tensor<?xi8>
  %2 = stablehlo.tuple %1 : tuple<tensor<?xi8>>
  return %0, %2 : tuple<tensor<?xi8>, tensor<?xi8>>, tuple<tensor<?xi8>>
}

// -----

// CHECK: @narrower(%arg0: tensor<3xi16>) -> tensor<3x2xi8>
// CHECK-NEXT: %0 = stablehlo.bitcast_convert %arg0 : (tensor<3xi16>) -> tensor<3x2xi8>
// CHECK-NEXT: return %0 : tensor<3x2xi8>
func.func @narrower(%x: tensor<3xi16>) -> tensor<?x?xi8> {
  %0 = stablehlo.bitcast_convert %x : (tensor<3xi16>) -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}

// -----

// CHECK: @main(%arg0: tensor<4xi8>, %arg1: tensor<i8>, %arg2: tensor<2xui64>) ->
// CHECK-SAME: (tensor<3xi8>, tensor<2xi8>, tensor<2xui32>)
// CHECK-NEXT: %0 = "stablehlo.reduce_window"(%arg0, %arg1) <{base_dilations = array<i64: 1>,
// CHECK-SAME: padding = dense<0> : tensor<1x2xi64>, window_dilations = array<i64: 1>,
// CHECK-SAME: window_dimensions = array<i64: 2>, window_strides = array<i64: 1>}> ({
// CHECK-NEXT: ^bb0(%arg3: tensor<i8>, %arg4: tensor<i8>):
// CHECK-NEXT: %1 = func.call @last(%arg3, %arg4) : (tensor<i8>, tensor<i8>) -> tensor<i8>
// CHECK-NEXT: stablehlo.return %1 : tensor<i8>
// CHECK-NEXT: }) : (tensor<4xi8>, tensor<i8>) -> tensor<3xi8>
// CHECK-NEXT: %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<4xi8> -> (tensor<2xi8>,
// CHECK-SAME: tensor<2xi32>)
// CHECK-NEXT: %output_state, %output = stablehlo.rng_bit_generator %arg2, algorithm = PHILOX :
// CHECK-SAME: (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)
// CHECK-NEXT: return %0, %values, %output : tensor<3xi8>, tensor<2xi8>, tensor<2xui32>
// CHECK: private @last(%arg0: tensor<i8>, %arg1: tensor<i8>) -> tensor<i8>
// CHECK-NEXT: return %arg1 : tensor<i8>
func.func @main(%x: tensor<4xi8>, %v: tensor<i8>, %state: tensor<2xui64>)
    -> (tensor<?xi8>, tensor<?xi8>, tensor<?xui32>) {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %edges = stablehlo.constant dense<0> : tensor<1x2xi32>
  %k = stablehlo.constant dense<2> : tensor<i32>
  %0 = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%x, %v, %two, %one, %one, %one,
      %edges)
    {called_computations = [@last]}
    : (tensor<4xi8>, tensor<i8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>,
       tensor<1x2xi32>) -> tensor<?xi8>
  %1:2 = stablehlo.custom_call @stablehlo.dynamic_top_k(%x, %k)
      : (tensor<4xi8>, tensor<i32>) -> (tensor<?xi8>, tensor<?xi32>)
  %2:2 = stablehlo.custom_call @stablehlo.dynamic_rng_bit_generator(%state, %two)
    {rng_algorithm = #stablehlo<rng_algorithm PHILOX>}
        : (tensor<2xui64>, tensor<1xi32>) -> (tensor<2xui64>, tensor<?xui32>)
  return %0, %1#0, %2#1 : tensor<?xi8>, tensor<?xi8>, tensor<?xui32>
}
func.func private @last(%a: tensor<i8>, %b: tensor<i8>) -> tensor<i8> {
  return %b : tensor<i8>
}

// -----

// With a channel alone, the number of partitions counts too.
// CHECK: @collectives(%arg0: tensor<4xi8>) -> (tensor<8xi8>, tensor<?xi8>, tensor<2xi8>)
// CHECK-NEXT: %0 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, replica_groups =
// CHECK-SAME: dense<{{\[\[}}0, 1]]> : tensor<1x2xi64>}> : (tensor<4xi8>) -> tensor<8xi8>
// CHECK-NEXT: %1 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle =
// CHECK-SAME: #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<{{\[\[}}0,
// CHECK-SAME: 1]]> : tensor<1x2xi64>}> : (tensor<4xi8>) -> tensor<?xi8>
// CHECK-NEXT: %2 = "stablehlo.reduce_scatter"(%arg0) <{replica_groups = dense<{{\[\[}}0, 1]]> :
// CHECK-SAME: tensor<1x2xi64>, scatter_dimension = 0 : i64}> ({
// CHECK-NEXT: ^bb0(%arg1: tensor<i8>, %arg2: tensor<i8>):
// CHECK-NEXT: stablehlo.return %arg1 : tensor<i8>
// CHECK-NEXT: }) : (tensor<4xi8>) -> tensor<2xi8>
// CHECK-NEXT: return %0, %1, %2 : tensor<8xi8>, tensor<?xi8>, tensor<2xi8>
func.func @collectives(%x: tensor<4xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %0 = "stablehlo.all_gather"(%x) {all_gather_dim = 0,
    replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xi8>) -> tensor<?xi8>
  %1 = "stablehlo.all_gather"(%x) {all_gather_dim = 0,
    channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>,
    replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xi8>) -> tensor<?xi8>
  %2 = "stablehlo.reduce_scatter"(%x) ({
  ^bb0(%a: tensor<i8>, %b: tensor<i8>):
    stablehlo.return %a : tensor<i8>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}
      : (tensor<4xi8>) -> tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}

// -----

// A user of another dialect keeps the type that it had.
// CHECK: @foreign_user(%arg0: tensor<3xi8>) -> (tensor<3xi8>, tensor<?xi8>)
// CHECK-NEXT: %0 = stablehlo.abs %arg0 : tensor<3xi8>
// CHECK-NEXT: %1 = stablehlo.convert %0 : (tensor<3xi8>) -> tensor<?xi8>
// CHECK-NEXT: %2 = arith.addi %1, %1 : tensor<?xi8>
// CHECK-NEXT: return %0, %2 : tensor<3xi8>, tensor<?xi8>
func.func @foreign_user(%x: tensor<3xi8>) -> (tensor<?xi8>, tensor<?xi8>) {
  %0 = stablehlo.abs %x : (tensor<3xi8>) -> tensor<?xi8>
  %1 = arith.addi %0, %0 : tensor<?xi8>
  return %0, %1 : tensor<?xi8>, tensor<?xi8>
}

// -----

// One branch alone does not decide.
// CHECK: @branches(%arg0: tensor<i1>, %arg1: tensor<2x3xi8>, %arg2: tensor<2x?xi8>) ->
// CHECK-SAME: tensor<2x?xi8>
// CHECK-NEXT: %0 = "stablehlo.if"(%arg0) ({
// CHECK-NEXT: stablehlo.return %arg1 : tensor<2x3xi8>
// CHECK-NEXT: }, {
// CHECK-NEXT: stablehlo.return %arg2 : tensor<2x?xi8>
// CHECK-NEXT: }) : (tensor<i1>) -> tensor<2x?xi8>
// CHECK-NEXT: return %0 : tensor<2x?xi8>
func.func @branches(%p: tensor<i1>, %x: tensor<2x3xi8>, %y: tensor<2x?xi8>) -> tensor<?x?xi8> {
  %0 = "stablehlo.if"(%p) ({ stablehlo.return %x : tensor<2x3xi8> }, {
    stablehlo.return %y : tensor<2x?xi8>
  }) : (tensor<i1>) -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}

// -----

// The first value keeps its size. The second grows, so its size must not be folded.
// CHECK: @loop(%arg0: tensor<2xi8>) -> (tensor<2xi8>, tensor<?xi8>)
// CHECK-NEXT: %c = stablehlo.constant dense<5> : tensor<i32>
// CHECK-NEXT: %0 = stablehlo.abs %arg0 : tensor<2xi8>
// CHECK-NEXT: %1:2 = "stablehlo.while"(%0, %0) ({
// CHECK-NEXT: ^bb0(%iterArg: tensor<2xi8>, %iterArg_0: tensor<?xi8>):
// CHECK-NEXT: %2 = stablehlo.get_dimension_size %iterArg_0, dim = 0 : (tensor<?xi8>) -> tensor<i32>
// CHECK-NEXT: %3 = stablehlo.compare LT, %2, %c : (tensor<i32>, tensor<i32>) -> tensor<i1>
// CHECK-NEXT: stablehlo.return %3 : tensor<i1>
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%iterArg: tensor<2xi8>, %iterArg_0: tensor<?xi8>):
// CHECK-NEXT: %2 = stablehlo.negate %iterArg : tensor<2xi8>
// CHECK-NEXT: %3 = stablehlo.concatenate %iterArg, %iterArg_0, dim = 0 : (tensor<2xi8>,
// CHECK-SAME: tensor<?xi8>) -> tensor<?xi8>
// CHECK-NEXT: stablehlo.return %2, %3 : tensor<2xi8>, tensor<?xi8>
// CHECK-NEXT: }) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>, tensor<?xi8>)
// CHECK-NEXT: return %1#0, %1#1 : tensor<2xi8>, tensor<?xi8>
func.func @loop(%x: tensor<2xi8>) -> (tensor<?xi8>, tensor<?xi8>) {
  %start = stablehlo.abs %x : (tensor<2xi8>) -> tensor<?xi8>
  %limit = stablehlo.constant dense<5> : tensor<i32>
  %0:2 = stablehlo.while(%a = %start, %b = %start) : tensor<?xi8>, tensor<?xi8>
  cond {
    %size = stablehlo.get_dimension_size %b, dim = 0 : (tensor<?xi8>) -> tensor<i32>
    %go = stablehlo.compare LT, %size, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %same = stablehlo.negate %a : tensor<?xi8>
    %longer = stablehlo.concatenate %a, %b, dim = 0 : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
    stablehlo.return %same, %longer : tensor<?xi8>, tensor<?xi8>
  }
  return %0#0, %0#1 : tensor<?xi8>, tensor<?xi8>
}

// -----

// Each size gets a copy of the callee, and equal calls share one.
// CHECK: @main() -> (tensor<2xi8>, tensor<3xi8>, tensor<2xi8>)
// CHECK-NEXT: %0 = call @count() : () -> tensor<2xi8>
// CHECK-NEXT: %1 = call @count_1() : () -> tensor<3xi8>
// CHECK-NEXT: %2 = call @count() : () -> tensor<2xi8>
// CHECK-NEXT: return %0, %1, %2 : tensor<2xi8>, tensor<3xi8>, tensor<2xi8>
// CHECK: private @three() -> tensor<i32>
// CHECK-NEXT: %c = stablehlo.constant dense<3> : tensor<i32>
// CHECK-NEXT: return %c : tensor<i32>
// CHECK: private @count() -> tensor<2xi8>
// CHECK-NEXT: %c = stablehlo.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %0 = stablehlo.dynamic_iota %c, dim = 0 : (tensor<1xi32>) -> tensor<2xi8>
// CHECK-NEXT: return %0 : tensor<2xi8>
// CHECK: private @count_1() -> tensor<3xi8>
// CHECK-NEXT: %c = stablehlo.constant dense<3> : tensor<1xi32>
// CHECK-NEXT: %0 = stablehlo.dynamic_iota %c, dim = 0 : (tensor<1xi32>) -> tensor<3xi8>
// CHECK-NEXT: return %0 : tensor<3xi8>
func.func @main() -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %two = stablehlo.constant dense<2> : tensor<i32>
  %three = call @three() : () -> tensor<i32>
  %0 = call @count(%two) : (tensor<i32>) -> tensor<?xi8>
  %1 = call @count(%three) : (tensor<i32>) -> tensor<?xi8>
  %2 = call @count(%two) : (tensor<i32>) -> tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}
func.func private @three() -> tensor<i32> {
  %0 = stablehlo.constant dense<3> : tensor<i32>
  return %0 : tensor<i32>
}
func.func private @count(%size: tensor<i32>) -> tensor<?xi8> {
  %n = stablehlo.reshape %size : (tensor<i32>) -> tensor<1xi32>
  %0 = stablehlo.dynamic_iota %n, dim = 0 : (tensor<1xi32>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// -----

// CHECK: @main(%arg0: tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT: %0 = stablehlo.abs %arg0 : tensor<2xi8>
// CHECK-NEXT: %1 = stablehlo.composite "my.negate" %0 {decomposition = @negate} : (tensor<2xi8>)
// CHECK-SAME: -> tensor<2xi8>
// CHECK-NEXT: return %1 : tensor<2xi8>
// CHECK: private @negate(%arg0: tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT: %0 = stablehlo.negate %arg0 : tensor<2xi8>
// CHECK-NEXT: return %0 : tensor<2xi8>
func.func @main(%x: tensor<2xi8>) -> tensor<?xi8> {
  %0 = stablehlo.abs %x : (tensor<2xi8>) -> tensor<?xi8>
  %1 = stablehlo.composite "my.negate" %0 {decomposition = @negate} : (tensor<?xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
func.func private @negate(%x: tensor<?xi8>) -> tensor<?xi8> {
  %0 = stablehlo.negate %x : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// -----

// A declaration and a recursive call keep their types.
// CHECK: @main(%arg0: tensor<2xi8>) -> tensor<?xi8>
// CHECK-NEXT: %0 = stablehlo.abs %arg0 : tensor<2xi8>
// CHECK-NEXT: %1 = call @again_0(%0) : (tensor<2xi8>) -> tensor<?xi8>
// CHECK-NEXT: return %1 : tensor<?xi8>
// CHECK: private @outside(tensor<?xi8
// CHECK: private @again(%arg0: tensor<?xi8>) -> tensor<?xi8>
// CHECK-NEXT: call @outside(%arg0) : (tensor<?xi8>) -> ()
// CHECK-NEXT: %0 = call @again(%arg0) : (tensor<?xi8>) -> tensor<?xi8>
// CHECK-NEXT: return %0 : tensor<?xi8>
// CHECK: private @again_0(%arg0: tensor<2xi8>) -> tensor<?xi8>
// CHECK-NEXT: %0 = stablehlo.convert %arg0 : (tensor<2xi8>) -> tensor<?xi8>
// CHECK-NEXT: call @outside(%0) : (tensor<?xi8>) -> ()
// CHECK-NEXT: %1 = stablehlo.convert %arg0 : (tensor<2xi8>) -> tensor<?xi8>
// CHECK-NEXT: %2 = call @again(%1) : (tensor<?xi8>) -> tensor<?xi8>
// CHECK-NEXT: return %2 : tensor<?xi8>
func.func @main(%x: tensor<2xi8>) -> tensor<?xi8> {
  %0 = stablehlo.abs %x : (tensor<2xi8>) -> tensor<?xi8>
  %1 = call @again(%0) : (tensor<?xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
func.func private @outside(tensor<?xi8>)
func.func private @again(%x: tensor<?xi8>) -> tensor<?xi8> {
  call @outside(%x) : (tensor<?xi8>) -> ()
  %0 = call @again(%x) : (tensor<?xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

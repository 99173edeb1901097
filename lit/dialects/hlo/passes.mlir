// RUN: pith-opt %s --remove-unused-arguments --inline --cse --symbol-dce | FileCheck %s
// RUN: pith-opt %s --group-by-dialect | FileCheck %s --check-prefix=GROUP
// GROUP: func.func @mhlo{{[0-9]+}}(

// CHECK-LABEL: @operand_order
// CHECK-COUNT-2: stablehlo.add
// CHECK-NEXT: %[[SUM:.*]] = mhlo.add
// CHECK-NEXT: return %0, %1, %[[SUM]], %[[SUM]]
func.func @operand_order(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) {
  %0 = stablehlo.add %a, %b : tensor<f32>
  %1 = stablehlo.add %b, %a : tensor<f32>
  %2 = mhlo.add %a, %b : tensor<f32>
  %3 = mhlo.add %b, %a : tensor<f32>
  return %0, %1, %2, %3 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @effects
// CHECK-NOT: @pure
// CHECK-COUNT-2: stablehlo.create_token
// CHECK-COUNT-2: @log
// CHECK-NEXT: @ordered
// CHECK-COUNT-2: stablehlo.rng
// CHECK-NEXT: "stablehlo.outfeed"
func.func @effects(%a: tensor<f32>, %shape: tensor<0xi64>) {
  %unused = stablehlo.custom_call @pure(%a) : (tensor<f32>) -> tensor<f32>
  %t = stablehlo.create_token : !stablehlo.token
  %u = stablehlo.create_token : !stablehlo.token
  stablehlo.custom_call @log(%a) {has_side_effect = true} : (tensor<f32>) -> ()
  stablehlo.custom_call @log(%a) {has_side_effect = true} : (tensor<f32>) -> ()
  %v = stablehlo.custom_call @ordered(%t) : (!stablehlo.token) -> !stablehlo.token
  %0 = stablehlo.rng %a, %a, %shape, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<0xi64>) -> tensor<f32>
  %1 = stablehlo.rng %a, %a, %shape, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<0xi64>) -> tensor<f32>
  %w = "stablehlo.outfeed"(%a, %u) : (tensor<f32>, !stablehlo.token) -> !stablehlo.token
  return
}

// CHECK-LABEL: @xla_effects
// CHECK-NEXT: mhlo.custom_call @silent
// CHECK-NEXT: mhlo.partition_id
// CHECK-NEXT: mhlo.sinh
// CHECK-NEXT: "mhlo.domain"(%arg1)
// CHECK-NEXT: "stablehlo.collective_permute"
// CHECK-NEXT: return
func.func @xla_effects(%a: tensor<f32>, %t: !mhlo.token) {
  %0 = mhlo.custom_call @pure(%a) {has_side_effect = false} : (tensor<f32>) -> tensor<f32>
  %1 = mhlo.custom_call @silent(%a) : (tensor<f32>) -> tensor<f32>
  %2 = stablehlo.partition_id : tensor<ui32>
  %3 = mhlo.partition_id : tensor<ui32>
  %4 = mhlo.sinh %a : tensor<f32>
  %5 = "mhlo.domain"(%a) {kind = #mhlo<kind sharding>, entry_metadata = "", exit_metadata = ""} : (tensor<f32>) -> tensor<f32>
  %6 = "mhlo.domain"(%t) {kind = #mhlo<kind sharding>, entry_metadata = "", exit_metadata = ""} : (!mhlo.token) -> !mhlo.token
  %7 = "mhlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<f32>) -> tensor<f32>
  %8 = "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<f32>) -> tensor<f32>
  return
}

// CHECK: func.func private @decomposed(%arg0: tensor<f32>) -> tensor<f32>
// CHECK: func.func private @called_back(%arg0: tensor<f32>)
// CHECK-LABEL: @named
// CHECK: cond {
// CHECK-NEXT: stablehlo.not
func.func private @decomposed(%a: tensor<f32>) -> tensor<f32> { return %a : tensor<f32> }
func.func private @called_back(%a: tensor<f32>) { return }
func.func private @flip(%p: tensor<i1>) -> tensor<i1> {
  %0 = stablehlo.not %p : tensor<i1>
  return %0 : tensor<i1>
}
func.func @named(%a: tensor<f32>, %p: tensor<i1>) -> tensor<i1> {
  %0 = stablehlo.composite "t.same" %a {decomposition = @decomposed} : (tensor<f32>) -> tensor<f32>
  stablehlo.custom_call @each(%0) {called_computations = [@called_back], has_side_effect = true} : (tensor<f32>) -> ()
  %1 = stablehlo.while(%x = %p) : tensor<i1> cond {
    %2 = func.call @flip(%x) : (tensor<i1>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  } do {
    stablehlo.return %p : tensor<i1>
  }
  return %1 : tensor<i1>
}

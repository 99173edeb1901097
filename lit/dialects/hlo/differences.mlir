// RUN: pith-opt %s --cse | pith-opt | FileCheck %s
// Where jaxlib loses something, or cannot read what it prints.

// CHECK-LABEL: @tokens
// CHECK-COUNT-2: stablehlo.after_all
// CHECK-COUNT-2: mhlo.add_dependency
func.func @tokens(%t: !stablehlo.token, %m: !mhlo.token, %x: tensor<f32>) {
  %0 = stablehlo.after_all %t : !stablehlo.token
  %1 = stablehlo.after_all %t : !stablehlo.token
  %2 = "mhlo.add_dependency"(%x, %m) : (tensor<f32>, !mhlo.token) -> tensor<f32>
  %3 = "mhlo.add_dependency"(%x, %m) : (tensor<f32>, !mhlo.token) -> tensor<f32>
  return
}

// CHECK-LABEL: @attributes_in_reducer
// CHECK-NOT: applies
// CHECK: stablehlo.add {{.*}} {kept}
func.func @attributes_in_reducer(%x: tensor<4xf32>, %zero: tensor<f32>) -> tensor<f32> {
  %0 = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %1 = stablehlo.add %a, %b {kept} : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @compatible_types
// CHECK-NEXT: "stablehlo.while"
// CHECK: }) : (tensor<4xf32>) -> tensor<?xf32>
func.func @compatible_types(%x: tensor<4xf32>, %p: tensor<i1>) -> tensor<?xf32> {
  %0 = "stablehlo.while"(%x) ({
  ^bb0(%a: tensor<?xf32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%a: tensor<?xf32>):
    stablehlo.return %a : tensor<?xf32>
  }) : (tensor<4xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @nothing_to_print
// CHECK-NEXT: stablehlo.dynamic_slice %arg0, sizes = []
// CHECK-NEXT: stablehlo.custom_call @""(%0)
func.func @nothing_to_print(%x: tensor<f32>) -> tensor<f32> {
  %0 = "stablehlo.dynamic_slice"(%x) <{slice_sizes = array<i64>}> : (tensor<f32>) -> tensor<f32>
  %1 = "stablehlo.custom_call"(%0) <{call_target_name = ""}> : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

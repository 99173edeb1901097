// RUN: pith-opt %s --linalg-generalize-named-ops --convert-elementwise-to-linalg --check-passes \
// RUN:   --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @named
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME: affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>],
// CHECK-SAME: iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.muli %in, %in_0
// CHECK-NEXT: arith.addi %out
func.func @named(%a: tensor<2x3xi32>, %x: tensor<3xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.matvec ins(%a, %x : tensor<2x3xi32>, tensor<3xi32>) outs(%y : tensor<2xi32>)
    -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @on_memrefs
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>,
// CHECK-SAME: iterator_types = ["parallel", "parallel"]}
func.func @on_memrefs(%a: memref<2x3xi32>, %b: memref<3x2xi32>) {
  linalg.transpose ins(%a : memref<2x3xi32>) outs(%b : memref<3x2xi32>) permutation = [1, 0]
  return
}

// CHECK-LABEL: @operand_as_output
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>,
// CHECK-SAME: ins(%arg0, %arg1, %arg2 : {{.*}}) outs(%arg1 :
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.select %in, %in_0, %in_1 {note} : f32
func.func @operand_as_output(%c: i1, %a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %0 = arith.select %c, %a, %b {note} : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @new_output
// CHECK: %[[N:.*]] = tensor.dim %arg0, %c1
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty(%[[N]]) : tensor<2x?xi1>
// CHECK-NEXT: outs(%arg0, %[[EMPTY]] :
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.addui_extended %in, %in_0 : i8, i1
func.func @new_output(%a: tensor<2x?xi8>) -> (tensor<2x?xi8>, tensor<2x?xi1>) {
  %0:2 = arith.addui_extended %a, %a : tensor<2x?xi8>, tensor<2x?xi1>
  return %0#0, %0#1 : tensor<2x?xi8>, tensor<2x?xi1>
}

// MLIR leaves the encoding off the output, which then differs from the result.
// CHECK-LABEL: @encoding
// CHECK-NEXT: tensor.empty() : tensor<4xf64, "e">
func.func @encoding(%a: tensor<4xf32, "e">) -> tensor<4xf64, "e"> {
  %0 = arith.extf %a : tensor<4xf32, "e"> to tensor<4xf64, "e">
  return %0 : tensor<4xf64, "e">
}

// CHECK-LABEL: @others_stay
// CHECK-NOT: linalg
func.func @others_stay(%v: vector<4xf32>, %t: tensor<*xf32>, %x: f32)
    -> (f32, vector<4xf32>, tensor<*xf32>) {
  %0 = math.exp %x : f32
  %1 = math.exp %v : vector<4xf32>
  %2 = math.exp %t : tensor<*xf32>
  return %0, %1, %2 : f32, vector<4xf32>, tensor<*xf32>
}

// One condition picks a whole tensor, so the two may differ in size.
// CHECK-LABEL: @whole_tensor(
// CHECK-NEXT: arith.select
func.func @whole_tensor(%c: i1, %a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %0 = arith.select %c, %a, %b : tensor<?xf32>
  return %0 : tensor<?xf32>
}

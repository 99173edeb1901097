// RUN: pith-opt %s --canonicalize --check-passes --mlir-print-local-scope | FileCheck %s
// Reductions of one element, sums of contractions, and comparisons of a step.

#same = affine_map<(i) -> (i)>
#dot = [#same, #same, affine_map<(i) -> ()>]

// CHECK-LABEL: @one_element(
// CHECK-NEXT: %0 = vector.extract %arg0[0] : i32 from vector<1xi32>
// CHECK-NEXT: %1 = vector.extract %arg1[0] : f32 from vector<1xf32>
// CHECK-NEXT: %2 = arith.mulf %1, %arg2 fastmath<nnan> : f32
// CHECK-NEXT: return %0, %2 :
func.func @one_element(%v: vector<1xi32>, %f: vector<1xf32>, %acc: f32) -> (i32, f32) {
  %0 = vector.reduction <maxsi>, %v : vector<1xi32> into i32
  %1 = vector.reduction <mul>, %f, %acc fastmath<nnan> : vector<1xf32> into f32
  return %0, %1 : i32, f32
}

// CHECK-LABEL: @unit_dimensions(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<4x1xi32> to vector<4xi32>
// CHECK-NEXT: %1 = arith.xori %arg2, %0 : vector<4xi32>
// CHECK-NEXT: %2 = arith.minui %arg2, %arg1 : vector<4xi32>
// CHECK-NEXT: return %1, %2 :
func.func @unit_dimensions(%v: vector<4x1xi32>, %row: vector<4xi32>, %acc: vector<4xi32>)
    -> (vector<4xi32>, vector<4xi32>) {
  %0 = vector.multi_reduction <xor>, %v, %acc [1] : vector<4x1xi32> to vector<4xi32>
  %1 = vector.multi_reduction <minui>, %row, %acc [] : vector<4xi32> to vector<4xi32>
  return %0, %1 : vector<4xi32>, vector<4xi32>
}

// CHECK-LABEL: @scalable_unit(
// CHECK-NEXT: %0 = vector.reduction <add>, %arg0 : vector<[1]xi32> into i32
// CHECK-NEXT: %1 = vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<[1]xi32> to i32
// CHECK-NEXT: return %0, %1 :
func.func @scalable_unit(%v: vector<[1]xi32>, %acc: i32) -> (i32, i32) {
  %0 = vector.reduction <add>, %v : vector<[1]xi32> into i32
  %1 = vector.multi_reduction <add>, %v, %acc [0] : vector<[1]xi32> to i32
  return %0, %1 : i32, i32
}

// A lane that is off gives the accumulator.
// CHECK-LABEL: @masked(
// CHECK-NEXT: %0 = vector.extract %arg1[0] : i1 from vector<1xi1>
// CHECK-NEXT: %1 = vector.extract %arg0[0] : i32 from vector<1xi32>
// CHECK-NEXT: %2 = arith.muli %arg2, %1 : i32
// CHECK-NEXT: %3 = arith.select %0, %2, %arg2 : i32
// CHECK-NEXT: return %3 :
func.func @masked(%v: vector<1xi32>, %mask: vector<1xi1>, %acc: i32) -> i32 {
  %0 = vector.mask %mask { vector.multi_reduction <mul>, %v, %acc [0]
      : vector<1xi32> to i32 } : vector<1xi1> -> i32
  return %0 : i32
}

// CHECK-LABEL: @masked_without_accumulator(
// CHECK-NEXT: %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<1xi32> into i32 }
// CHECK-NEXT: return %0 :
func.func @masked_without_accumulator(%v: vector<1xi32>, %mask: vector<1xi1>) -> i32 {
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<1xi32> into i32 }
      : vector<1xi1> -> i32
  return %0 : i32
}

// CHECK-LABEL: @sum_of_contraction(
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME: affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"],
// CHECK-SAME: kind = #vector.kind<add>} %arg0, %arg1, %arg2
// CHECK-NEXT: return %0 :
func.func @sum_of_contraction(%a: vector<4xi32>, %b: vector<4xi32>, %c: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]} %a, %b, %zero
      : vector<4xi32>, vector<4xi32> into i32
  %1 = arith.addi %c, %0 : i32
  return %1 : i32
}

// CHECK-LABEL: @sum_of_maximum(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME: affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"],
// CHECK-SAME: kind = #vector.kind<maxsi>} %arg0, %arg1, %c0_i32
// CHECK-NEXT: %1 = arith.addi %arg2, %0 : i32
// CHECK-NEXT: return %1 :
func.func @sum_of_maximum(%a: vector<4xi32>, %b: vector<4xi32>, %c: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"],
      kind = #vector.kind<maxsi>} %a, %b, %zero : vector<4xi32>, vector<4xi32> into i32
  %1 = arith.addi %c, %0 : i32
  return %1 : i32
}

// CHECK-LABEL: @steps(
// CHECK-NEXT: %cst = arith.constant dense<false> : vector<4xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<3> : vector<4xindex>
// CHECK-NEXT: %0 = vector.step : vector<4xindex>
// CHECK-NEXT: %1 = arith.cmpi ult, %0, %cst_1 : vector<4xindex>
// CHECK-NEXT: return %cst_0, %cst, %1 :
func.func @steps() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %three = arith.constant dense<3> : vector<4xindex>
  %steps = vector.step : vector<4xindex>
  %0 = arith.cmpi ule, %steps, %three : vector<4xindex>
  %1 = arith.cmpi ult, %three, %steps : vector<4xindex>
  %2 = arith.cmpi ult, %steps, %three : vector<4xindex>
  return %0, %1, %2 : vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: @scalable_steps(
// CHECK-NEXT: %cst = arith.constant dense<4> : vector<[4]xindex>
// CHECK-NEXT: %0 = vector.step : vector<[4]xindex>
// CHECK-NEXT: %1 = arith.cmpi ult, %0, %cst : vector<[4]xindex>
// CHECK-NEXT: return %1 :
func.func @scalable_steps() -> vector<[4]xi1> {
  %four = arith.constant dense<4> : vector<[4]xindex>
  %steps = vector.step : vector<[4]xindex>
  %0 = arith.cmpi ult, %steps, %four : vector<[4]xindex>
  return %0 : vector<[4]xi1>
}

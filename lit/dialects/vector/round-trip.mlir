// What mlir-opt drops, or cannot read back.
// RUN: pith-opt %s | pith-opt | FileCheck %s

// CHECK-LABEL: @f(
// CHECK-NEXT: vector.print{{$}}
// CHECK-NEXT: vector.outerproduct %arg0, %arg0 {kind = #vector.kind<mul>, note}
// CHECK-NEXT: vector.print{{$}}
// CHECK-NEXT: :2 = vector.to_elements
func.func @f(%v: vector<2xf32>) {
  vector.print
  %0 = vector.outerproduct %v, %v {kind = #vector.kind<mul>, note} : vector<2xf32>, vector<2xf32>
  vector.print
  %1:2 = vector.to_elements %v : vector<2xf32>
  return
}

// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

func.func @main() {
  %wide = ub.poison : i200
  vector.print %wide : i200 // CHECK: poison
  %complex = ub.poison <#ub.poison> : complex<f32>
  %real = complex.re %complex : complex<f32>
  vector.print %real : f32 // CHECK-NEXT: poison
  %vector = ub.poison : vector<2xi8>
  %seven = arith.constant 7 : i8
  %half = vector.insert %seven, %vector[1] : i8 into vector<2xi8>
  vector.print %half : vector<2xi8> // CHECK-NEXT: ( poison, 7 )
  %tensor = ub.poison : tensor<f16>
  %element = tensor.extract %tensor[] : tensor<f16>
  vector.print %element : f16 // CHECK-NEXT: poison
  return
}

// -----

func.func @main() {
  %memref = ub.poison : memref<f32>
  // expected-error @+1 {{undefined behaviour: an operand is poison}}
  %0 = memref.load %memref[] : memref<f32>
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{undefined behaviour: control reaches this op}}
  ub.unreachable
}

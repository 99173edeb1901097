// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// What was loaded stays as it was.
ml_program.global private @step(5 : i32) : i32
ml_program.global private mutable @state(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private mutable @later : tensor<?xi32>
ml_program.func @main() -> (tensor<2xi32>, tensor<2xi32>, tensor<?xi32>) {
  %c0 = arith.constant 0 : index
  %step = ml_program.global_load_const @step : i32
  %old = ml_program.global_load @state : tensor<2xi32>
  %new = tensor.insert %step into %old[%c0] : tensor<2xi32>
  ml_program.global_store @state = %new : tensor<2xi32>
  %now = ml_program.global_load @state : tensor<2xi32>
  %loose = tensor.cast %old : tensor<2xi32> to tensor<?xi32>
  %start = ml_program.token
  %stored = ml_program.global_store_graph @later = %loose ordering(%start -> !ml_program.token)
    : tensor<?xi32>
  %later, %loaded = ml_program.global_load_graph @later ordering(%stored -> !ml_program.token)
    : tensor<?xi32>
  ml_program.return %old, %now, %later : tensor<2xi32>, tensor<2xi32>, tensor<?xi32>
}
// CHECK: dense<[1, 2]>
// CHECK-NEXT: dense<[5, 2]>
// CHECK-NEXT: dense<[1, 2]>

// -----

ml_program.global private mutable @unset : i32
ml_program.subgraph @main() -> i32 {
  %x = ml_program.global_load @unset : i32
  // expected-error @+1 {{a result is poison}}
  ml_program.output %x : i32
}

// -----

ml_program.global private @weights(#ml_program.extern<tensor<2xf32>>) : tensor<2xf32>
func.func @main() {
  // expected-error @+1 {{'@weights' is defined outside the program}}
  %x = ml_program.global_load_const @weights : tensor<2xf32>
  return
}

// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | pith-opt --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pith-opt --allow-unregistered-dialect --split-input-file | FileCheck %s
// Globals, functions and graphs.

// CHECK:      #extern = #ml_program.extern
// CHECK-NEXT: #extern1 = #ml_program.extern : i32
// CHECK:      ml_program.global private mutable @state(dense<0> : tensor<4xi32>) : tensor<?xi32> {note}
// CHECK-NEXT: ml_program.global public @outside(#extern) : tensor<2xf32>
// CHECK-NEXT: ml_program.global nested @typed(#extern1) : i32
// CHECK-NEXT: ml_program.func private @declared(i32) -> i32
// CHECK-NEXT: module {
// CHECK-NEXT:   ml_program.func @inner() -> tensor<?xi32> {
// CHECK-NEXT:     %state = ml_program.global_load @state : tensor<?xi32>
// CHECK-NEXT:     ml_program.global_store @state = %state : tensor<?xi32>
// CHECK-NEXT:     ml_program.return %state : tensor<?xi32>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: ml_program.subgraph @graph() -> i32 {
// CHECK-NEXT:   %0 = ml_program.global_store_graph @state = %result ordering(%1, %produceToken -> !ml_program.token) : tensor<?xi32>
// CHECK-NEXT:   %result, %produceToken = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xi32>
// CHECK-NEXT:   %1 = ml_program.token
// CHECK-NEXT:   %typed = ml_program.global_load_const @typed : i32
// CHECK-NEXT:   ml_program.output %typed : i32
// CHECK-NEXT: }
ml_program.global private mutable @state(dense<0> : tensor<4xi32>) : tensor<?xi32> {note}
ml_program.global public @outside(#ml_program.extern<tensor<2xf32>>) : tensor<2xf32>
ml_program.global nested @typed(#ml_program.extern : i32) : i32
ml_program.func private @declared(i32) -> i32
module {
  ml_program.func @inner() -> tensor<?xi32> {
    %v = ml_program.global_load @state : tensor<?xi32>
    ml_program.global_store @state = %v : tensor<?xi32>
    ml_program.return %v : tensor<?xi32>
  }
}
ml_program.subgraph @graph() -> i32 {
  %done = ml_program.global_store_graph @state = %v ordering(%start, %read -> !ml_program.token) : tensor<?xi32>
  %v, %read = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xi32>
  %start = ml_program.token
  %c = ml_program.global_load_const @typed : i32
  ml_program.output %c : i32
}

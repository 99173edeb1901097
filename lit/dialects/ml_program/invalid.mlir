// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics
// What the parser and the verifier say about globals and graphs.

// expected-error@+1 {{custom op 'ml_program.global' expected 'public', 'private', or 'nested'}}
ml_program.global mutable @g : i32

// -----

// expected-error@+1 {{'ml_program.global' op immutable global must have an initial value}}
ml_program.global private @g : i32

// -----

// expected-error@+1 {{'ml_program.global_load' op undefined global: @missing}}
%v = ml_program.global_load @missing : i32

// -----

ml_program.global private mutable @g : i32
// expected-error@+1 {{'ml_program.global_load' op cannot load from global typed 'i32' as 'i8'}}
%v = ml_program.global_load @g : i8

// -----

ml_program.global private mutable @g : i32
// expected-error@+1 {{'ml_program.global_load_const' op cannot load as const from mutable global @g}}
%v = ml_program.global_load_const @g : i32

// -----

ml_program.global private @g(1 : i32) : i32
ml_program.func @f(%v: i32) {
  // expected-error@+1 {{'ml_program.global_store' op cannot store to an immutable global @g}}
  ml_program.global_store @g = %v : i32
  ml_program.return
}

// -----

ml_program.global private mutable @g : i32
ml_program.func @f(%v: i8) {
  // expected-error@+1 {{'ml_program.global_store' op cannot store to a global typed 'i32' from 'i8'}}
  ml_program.global_store @g = %v : i8
  ml_program.return
}

// -----

ml_program.global private mutable @g : i32
// expected-error@+1 {{'ml_program.global_load_graph' op result #1 must be Token for establishing execution ordering in a graph, but got 'i32'}}
%v, %t = ml_program.global_load_graph @g ordering(() -> i32) : i32

// -----

ml_program.subgraph @f() -> i32 {
  // expected-error@+1 {{'ml_program.output' op has 0 operands, but enclosing function (@f) outputs 1}}
  ml_program.output
}

// -----

ml_program.subgraph @f(%a: i8) -> i32 {
  // expected-error@+1 {{type of output operand 0 ('i8') doesn't match function result type ('i32') in function @f}}
  ml_program.output %a : i8
}

// -----

ml_program.subgraph @f() {
  // expected-error@+1 {{'ml_program.return' op expects parent op 'ml_program.func'}}
  ml_program.return
}

// -----

ml_program.func @f() -> i32 {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  %a = "t.op"(%b) : (i32) -> i32
  // expected-note@+1 {{operand defined here (op in the same block)}}
  %b = "t.op"() : () -> i32
  ml_program.return %a : i32
}

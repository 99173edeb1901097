// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics
// What the parser and the verifier say about functions, calls and returns.

// expected-error@+1 {{custom op 'func.func' 'sym_name' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func @f() attributes {sym_name = "g"}

// -----

// expected-error@+1 {{custom op 'func.func' expected non-empty function body}}
func.func @f() {}

// -----

// expected-error@+1 {{'func.func' op symbol declaration cannot have public visibility}}
func.func @f()

// -----

func.func @f() -> i32 {
  // expected-error@+1 {{'func.return' op has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

func.func @f(%a: i8) -> i32 {
  // expected-error@+1 {{type of return operand 0 ('i8') doesn't match function result type ('i32') in function @f}}
  return %a : i8
}

// -----

"t.op"() ({
  // expected-error@+1 {{'func.return' op expects parent op 'func.func'}}
  func.return
}) : () -> ()

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'func.return' number of operands and types do not match: got 2 operands and 1 types}}
  return %a, %a : i32
}

// -----

// expected-error@+1 {{'func.call' op 'missing' does not reference a valid function}}
func.call @missing() : () -> ()

// -----

// expected-error@+1 {{custom op 'func.call' invalid kind of attribute specified}}
func.call "f"() : () -> ()

// -----

// expected-error@+1 {{custom op 'func.call' invalid kind of attribute specified}}
func.call @a::@b() : () -> ()

// -----

// expected-error@+1 {{custom op 'func.call' invalid kind of type specified: expected builtin.function, but found 'i32'}}
func.call @f() : i32

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'func.call' number of operands and types do not match: got 1 operands and 0 types}}
  call @f(%a) : () -> ()
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'func.call' number of operands and types do not match: got 1 operands and 2 types}}
  call @f(%a) : (i32, i32) -> ()
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'func.call' op incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  %b = "t.op"() : () -> i8
  // expected-error@+1 {{'func.call' op operand type mismatch: expected operand type 'i32', but provided 'i8' for operand number 0}}
  call @f(%b) : (i8) -> ()
  return
}

// -----

func.func private @f()
// expected-error@+1 {{'func.call' op incorrect number of results for callee}}
%r = func.call @f() : () -> i32

// -----

func.func private @f() -> (i1, i8)
// expected-error@+3 {{'func.call' op result type mismatch at index 1}}
// expected-note@+2 {{op result types: 'i1', 'i32'}}
// expected-note@+1 {{function result types: 'i1', 'i8'}}
%r:2 = func.call @f() : () -> (i1, i32)

// -----

func.func @f(%g: (i32) -> (), %a: i8) {
  // expected-error@+1 {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%g, %a) : ((i32) -> (), i8) -> ()
  return
}

// -----

func.func @f(%g: () -> i32) {
  // expected-error@+1 {{'func.call_indirect' op failed to verify that callee result types match result types}}
  %r = "func.call_indirect"(%g) : (() -> i32) -> i8
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error@+1 {{custom op 'func.call_indirect' number of operands and types do not match: got 0 operands and 1 types}}
  call_indirect %g() : (i32) -> ()
  return
}

// -----

// expected-error@+1 {{'func.constant' op reference to undefined function 'missing'}}
%f = func.constant @missing : () -> ()

// -----

func.func private @f()
// expected-error@+1 {{'func.constant' op reference to function with mismatched type}}
%f = func.constant @f : () -> i32

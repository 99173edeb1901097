// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics
// What the parser and the verifier say about branches.

func.func @f(%a: i32) {
  // expected-error@+1 {{branch has 1 operands for successor #0, but target block has 0}}
  cf.br ^next(%a : i32)
^next:
  return
}

// -----

func.func @f(%a: i32, %c: i1) {
  // expected-error@+1 {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^next(%c : i1), ^next(%a : i32)
^next(%b: i1):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error@+1 {{expects number of branch weights to match number of successors: 3 vs 2}}
  cf.cond_br %c weights([1, 2, 3]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%c: i1) {
  cf.cond_br %c weights([]), ^next, ^next
^next:
  // expected-error@+1 {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'cf.switch' expected 'default'}}
  cf.switch %a : i32, [1: ^next]
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'cf.switch' expected integer value}}
  cf.switch %a : i32, [default: ^next, x: ^next]
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'cf.switch' number of operands and types do not match: got 2 operands and 1 types}}
  cf.switch %a : i32, [default: ^next(%a, %a : i32)]
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{branch has 1 operands for successor #1, but target block has 0}}
  cf.switch %a : i32, [default: ^next, 1: ^next(%a : i32)]
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'cf.switch' op 'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'cf.switch' op number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'cf.assert' op operand #0 must be 1-bit signless integer, but got 'i32'}}
  "cf.assert"(%a) <{msg = "m"}> : (i32) -> ()
  return
}

// Malformed affine maps and sets.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '(' in dimensional identifier list}}
"t.op"() {a = affine_map<a>} : () -> ()

// -----
// expected-error @below {{expected bare identifier}}
"t.op"() {a = affine_map<(1)>} : () -> ()

// -----
// expected-error @below {{expected ')' in dimensional identifier list}}
"t.op"() {a = affine_map<(a b)>} : () -> ()

// -----
// expected-error @below {{redefinition of identifier 'a'}}
"t.op"() {a = affine_map<(a, a) -> ()>} : () -> ()

// -----
// expected-error @below {{expected ']' in symbol list}}
"t.op"() {a = affine_map<(a)[b c]>} : () -> ()

// -----
// expected-error @below {{expected '->' or ':'}}
"t.op"() {a = affine_map<(a) (a)>} : () -> ()

// -----
// expected-error @below {{expected '(' in affine map range}}
"t.op"() {a = affine_map<(a) -> a>} : () -> ()

// -----
// expected-error @below {{expected ')' in affine map range}}
"t.op"() {a = affine_map<(a) -> (a a)>} : () -> ()

// -----
// expected-error @below {{use of undeclared identifier}}
"t.op"() {a = affine_map<(a) -> (b)>} : () -> ()

// -----
// expected-error @below {{unexpected ssa identifier}}
"t.op"() {a = affine_map<(a) -> (%b)>} : () -> ()

// -----
// expected-error @below {{missing right operand of binary operator}}
"t.op"() {a = affine_map<(a) -> (a +)>} : () -> ()

// -----
// expected-error @below {{missing right operand of binary operator}}
"t.op"() {a = affine_map<(a) -> (a mod)>} : () -> ()

// -----
// expected-error @below {{missing left operand of binary operator}}
"t.op"() {a = affine_map<(a) -> (* a)>} : () -> ()

// -----
// expected-error @below {{expected affine expression}}
"t.op"() {a = affine_map<(a) -> (,)>} : () -> ()

// -----
// expected-error @below {{no expression inside parentheses}}
"t.op"() {a = affine_map<(a) -> (())>} : () -> ()

// -----
// expected-error @below {{expected ')'}}
"t.op"() {a = affine_map<(a) -> ((a])>} : () -> ()

// -----
// expected-error @below {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(a) -> (a * a)>} : () -> ()

// -----
// expected-error @below {{non-affine expression: right operand of floordiv has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(a) -> (1 floordiv a)>} : () -> ()

// -----
// expected-error @below {{constant too large for index}}
"t.op"() {a = affine_map<(a) -> (9223372036854775808)>} : () -> ()

// -----
// expected-error @below {{expected AffineMap, but got IntegerSet}}
"t.op"() {a = affine_map<(a) : ()>} : () -> ()

// -----
// expected-error @below {{expected '<' in affine map}}
"t.op"() {a = affine_map 1} : () -> ()

// -----
// expected-error @below {{expected '<' in integer set}}
"t.op"() {a = affine_set 1} : () -> ()

// -----
// expected-error @below {{expected '>' in affine map}}
"t.op"() {a = affine_map<() -> ()]} : () -> ()

// -----
// expected-error @below {{expected '>' in integer set}}
"t.op"() {a = affine_set<() : ()]} : () -> ()

// -----
// expected-error @below {{expected IntegerSet, but got AffineMap}}
"t.op"() {a = affine_set<() -> ()>} : () -> ()

// -----
// expected-error @below {{expected '(' in integer set constraint list}}
"t.op"() {a = affine_set<(a) : a>} : () -> ()

// -----
// expected-error @below {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"t.op"() {a = affine_set<(a) : (a)>} : () -> ()

// -----
// expected-error @below {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"t.op"() {a = affine_set<(a) : (a > 0)>} : () -> ()

// -----
// expected-error @below {{expected ')' in integer set constraint list}}
"t.op"() {a = affine_set<(a) : (a >= 0]>} : () -> ()

// -----
// expected-error @+2 {{expected affine expression}}
// expected-error @+1 {{missing operand of negation}}
"t.op"() {a = affine_map<(a) -> (-a, -)>} : () -> ()

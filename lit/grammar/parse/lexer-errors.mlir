// Text that is no token.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{unexpected character}}
"t.op"() {a = $} : () -> ()

// -----
// expected-error @below {{@ identifier expected to start with letter or '_'}}
"t.op"() {a = @1} : () -> ()

// -----
// expected-error @below {{expected three consecutive dots for an ellipsis}}
"t.op"() {a = ..} : () -> ()

// -----
// expected-error @below {{invalid attribute name}}
"t.op"() {a = # a} : () -> ()

// -----
// expected-error @below {{invalid SSA name}}
"t.op"() {a = % a} : () -> ()

// -----
// expected-error @below {{invalid block name}}
"t.op"() {a = ^ a} : () -> ()

// -----
// expected-error @below {{invalid type identifier}}
"t.op"() {a = ! a} : () -> ()

// -----
// expected-error @below {{unknown escape in string literal}}
"t.op"() {a = "a\qb"} : () -> ()

// -----
// expected-error @below {{expected '"' in string literal}}
"t.op"() {a = "open} : () -> ()

// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics
// What the verifier says about modules and casts.

// expected-error@+1 {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

// expected-error@+1 {{'builtin.module' op region should have no arguments}}
"builtin.module"() ({
^bb0(%a: i32):
}) : () -> ()

// -----

// expected-error@+1 {{'builtin.module' op region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error@+1 {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-error@+1 {{invalid properties {a} for op builtin.unrealized_conversion_cast: this operation does not support properties}}
%r = "builtin.unrealized_conversion_cast"() <{a}> : () -> i1

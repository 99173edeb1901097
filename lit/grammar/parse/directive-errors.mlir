// Mistakes in the small phrases that formats and directives read.
// RUN: pith-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{integer value too large}}
%0 = vector.extract %v[9223372036854775808] : f32 from vector<4xf32>

// -----

// expected-error @+1 {{expected integer value}}
%0 = vector.extract %v[-x] : f32 from vector<4xf32>

// -----

// expected-error @+1 {{expected SSA operand}}
%0 = arith.addi %a, 1 : i32

// -----

// expected-error @+1 {{expected block name}}
cf.br next

// -----

// expected-error @+1 {{expected '(' at start of SSA symbol}}
%0 = affine.load %m[symbol %n] : memref<4xf32>

// -----

// expected-error @+1 {{expected ssa identifier}}
%0 = affine.load %m[symbol(1)] : memref<4xf32>

// -----

// expected-error @+1 {{expected ')' at end of SSA symbol}}
%0 = affine.load %m[symbol(%n] : memref<4xf32>

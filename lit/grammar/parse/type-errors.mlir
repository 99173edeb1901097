// Malformed and invalid types.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '<' in tensor type}}
"t.op"() {a = tensor 4} : () -> ()

// -----
// expected-error @below {{expected '>' in tensor type}}
"t.op"() {a = tensor<4xf32]} : () -> ()

// -----
// expected-error @below {{expected 'x' in dimension list}}
"t.op"() {a = tensor<4 f32>} : () -> ()

// -----
// expected-error @below {{expected 'x' in dimension list}}
"t.op"() {a = tensor<*f32>} : () -> ()

// -----
// expected-error @below {{invalid tensor element type}}
"t.op"() {a = tensor<4xtuple<>>} : () -> ()

// -----
// expected-error @below {{cannot apply encoding to unranked tensor}}
"t.op"() {a = tensor<*xf32, 1>} : () -> ()

// -----
// expected-error @below {{invalid dimension}}
"t.op"() {a = tensor<99999999999999999999xf32>} : () -> ()

// -----
// expected-error @below {{expected non-function type}}
"t.op"() {a = tensor<4x>} : () -> ()

// -----
// expected-error @below {{expected '<' in vector type}}
"t.op"() {a = vector 4} : () -> ()

// -----
// expected-error @below {{expected '>' in vector type}}
"t.op"() {a = vector<4xf32]} : () -> ()

// -----
// expected-error @below {{missing ']' closing scalable dimension}}
"t.op"() {a = vector<[4xf32>} : () -> ()

// -----
// expected-error @below {{invalid dimension}}
"t.op"() {a = vector<[]xf32>} : () -> ()

// -----
// expected-error @below {{vector types must have positive constant sizes but got 2, 0}}
"t.op"() {a = vector<2x0xf32>} : () -> ()

// -----
// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
"t.op"() {a = vector<2xnone>} : () -> ()

// -----
// expected-error @below {{expected '<' in memref type}}
"t.op"() {a = memref 4} : () -> ()

// -----
// expected-error @below {{expected ',' or '>' in memref type}}
"t.op"() {a = memref<4xf32]} : () -> ()

// -----
// expected-error @below {{expected ',' or '>'}}
"t.op"() {a = memref<4xf32, 1]} : () -> ()

// -----
// expected-error @below {{expected list element}}
"t.op"() {a = memref<4xf32,>} : () -> ()

// -----
// expected-error @below {{invalid memref element type}}
"t.op"() {a = memref<4xnone>} : () -> ()

// -----
// expected-error @below {{multiple memory spaces specified in memref type}}
"t.op"() {a = memref<4xf32, 1, 2>} : () -> ()

// -----
// expected-error @below {{expected memory space to be last in memref type}}
"t.op"() {a = memref<4xf32, 1, strided<[1]>>} : () -> ()

// -----
// expected-error @below {{cannot have affine map for unranked memref type}}
"t.op"() {a = memref<*xf32, strided<[]>>} : () -> ()

// -----
// expected-error @below {{expected the number of strides to match the rank}}
"t.op"() {a = memref<4xf32, strided<[1, 2]>>} : () -> ()

// -----
// expected-error @below {{memref layout mismatch between rank and affine map: 1 != 2}}
"t.op"() {a = memref<4xf32, affine_map<(a, b) -> (a)>>} : () -> ()

// -----
// expected-error @below {{unsupported memory space Attribute}}
"t.op"() {a = memref<4xf32, [1]>} : () -> ()

// -----
// expected-error @below {{expected '<' in complex type}}
"t.op"() {a = complex f32} : () -> ()

// -----
// expected-error @below {{expected '>' in complex type}}
"t.op"() {a = complex<f32]} : () -> ()

// -----
// expected-error @below {{invalid element type for complex}}
"t.op"() {a = complex<index>} : () -> ()

// -----
// expected-error @below {{expected '<' in tuple type}}
"t.op"() {a = tuple i32} : () -> ()

// -----
// expected-error @below {{expected '>' in tuple type}}
"t.op"() {a = tuple<i32]} : () -> ()

// -----
// expected-error @below {{expected ')'}}
"t.op"() {a = (i32]} : () -> ()

// -----
// expected-error @below {{expected '->' in function type}}
"t.op"() {a = (i32) i32} : () -> ()

// -----
// expected-error @below {{expected non-function type}}
"t.op"() {a = () -> 1} : () -> ()

// -----
// expected-error @below {{integer bitwidth is limited to 16777215 bits}}
"t.op"() {a = i16777216} : () -> ()

// -----
// expected-error @below {{invalid integer width}}
"t.op"() {a = ui99999999999} : () -> ()

// -----
// expected-error @below {{undefined symbol alias id 'missing'}}
"t.op"() {a = !missing} : () -> ()

// -----
!a = i32
// expected-error @below {{redefinition of type alias id 'a'}}
!a = i32

// -----
// expected-error @below {{expected '=' in type alias definition}}
!a i32

// -----
// expected-error @below {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i32

// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 256 : i8} : () -> ()
// -----
// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = -129 : i8} : () -> ()
// -----
// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 128 : si8} : () -> ()
// -----
// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 9223372036854775808 : index} : () -> ()
// -----
// expected-error @below {{negative integer literal not valid for unsigned integer type}}
"t.op"() {a = -1 : ui8} : () -> ()
// -----
// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 0x100000000000000000000 : i80} : () -> ()
// -----
// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 340282366920938463463374607431768211456 : i128} : () -> ()
// -----
// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
"t.op"() {a = 1 : f32} : () -> ()
// -----
// expected-error @below {{hexadecimal float literal should not have a leading minus}}
"t.op"() {a = -0x1 : f32} : () -> ()
// -----
// expected-error @below {{hexadecimal float constant out of range for type}}
"t.op"() {a = 0x10000 : f16} : () -> ()
// -----
// expected-error @below {{floating point value not valid for specified type}}
"t.op"() {a = 1.0 : i32} : () -> ()
// -----
// expected-error @below {{integer literal not valid for specified type}}
"t.op"() {a = 1 : none} : () -> ()
// -----
// expected-error @below {{negative floating point literal not valid for a type without a sign}}
"t.op"() {a = -1.0 : f8E8M0FNU} : () -> ()
// -----
// expected-error @below {{elements literal must be a shaped type}}
"t.op"() {a = dense<1> : i32} : () -> ()
// -----
// expected-error @below {{elements literal type must have static shape}}
"t.op"() {a = dense<1> : tensor<?xi32>} : () -> ()
// -----
// expected-error @below {{parsed zero elements, but type ('tensor<1xi32>') expected at least 1}}
"t.op"() {a = dense<> : tensor<1xi32>} : () -> ()
// -----
// expected-error @below {{inferred shape of elements literal ([2]) does not match type ([3])}}
"t.op"() {a = dense<[1, 2]> : tensor<3xi32>} : () -> ()
// -----
// expected-error @below {{inferred shape of elements literal ([1]) does not match type ([99999999999, 99999999999])}}
"t.op"() {a = dense<[1.0]> : tensor<99999999999x99999999999xf32>} : () -> ()
// -----
// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[[1], 2]> : tensor<2x1xi32>} : () -> ()
// -----
// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[[1], [2, 3]]> : tensor<2x1xi32>} : () -> ()
// -----
// expected-error @below {{expected ']'}}
"t.op"() {a = dense<[1 2]> : tensor<2xi32>} : () -> ()
// -----
// expected-error @below {{expected '>'}}
"t.op"() {a = dense<[1, 2] : tensor<2xi32>} : () -> ()
// -----
// expected-error @below {{expected '>'}}
"t.op"() {a = dense<1, 2> : tensor<2xi32>} : () -> ()
// -----
// expected-error @below {{expected element literal of primitive type}}
"t.op"() {a = dense<[truest]> : tensor<1xi1>} : () -> ()
// -----
// expected-error @below {{expected integer or floating point literal}}
"t.op"() {a = dense<-true> : tensor<1xi1>} : () -> ()
// -----
// expected-error @below {{expected i1 type for 'true' or 'false' values}}
"t.op"() {a = dense<true> : tensor<1xi8>} : () -> ()
// -----
// expected-error @below {{expected floating point literal}}
"t.op"() {a = dense<true> : tensor<1xf32>} : () -> ()
// -----
// expected-error @below {{expected integer elements, but parsed floating-point}}
"t.op"() {a = dense<1.0> : tensor<1xi8>} : () -> ()
// -----
// expected-error @below {{expected unsigned integer elements, but parsed negative value}}
"t.op"() {a = dense<-1> : tensor<1xui8>} : () -> ()
// -----
// expected-error @below {{integer constant out of range for type}}
"t.op"() {a = dense<[1, 300]> : tensor<2xi8>} : () -> ()
// -----
// expected-error @below {{expected string token, got 1}}
"t.op"() {a = dense<[1]> : tensor<1x!t.s>} : () -> ()
// -----
// expected-error @below {{unknown escape in string literal}}
"t.op"() {a = dense<["\q"]> : tensor<1x!t.s>} : () -> ()
// -----
// expected-error @below {{expected ',' between complex elements}}
"t.op"() {a = dense<(1 2)> : tensor<1xcomplex<i8>>} : () -> ()
// -----
// expected-error @below {{expected ')' after complex elements}}
"t.op"() {a = dense<(1, 2, 3)> : tensor<1xcomplex<i8>>} : () -> ()
// -----
// expected-error @below {{parsed 2 elements, but type ('tensor<2xcomplex<i8>>') expected 4 elements}}
"t.op"() {a = dense<[1, 2]> : tensor<2xcomplex<i8>>} : () -> ()
// -----
// expected-error @below {{parsed 2 elements, but type ('i8') expected 1 elements}}
"t.op"() {a = dense<(1, 2)> : tensor<2xi8>} : () -> ()
// -----
// expected-error @below {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"0x0G"> : tensor<1xi8>} : () -> ()
// -----
// expected-error @below {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"0x012"> : tensor<1xi8>} : () -> ()
// -----
// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<2xi8>'}}
"t.op"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()
// -----
// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<9xi1>'}}
"t.op"() {a = dense<"0x03"> : tensor<9xi1>} : () -> ()
// -----
// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<9xi1>'}}
"t.op"() {a = dense<"0x010001"> : tensor<9xi1>} : () -> ()
// -----
// expected-error @below {{expected '>'}}
"t.op"() {a = dense<"0x01" 2> : tensor<1xi8>} : () -> ()
// -----
// expected-error @below {{expected ','}}
"t.op"() {a = sparse<[0]> : tensor<2xi8>} : () -> ()
// -----
// expected-error @below {{expected 1-d tensor for sparse element values}}
"t.op"() {a = sparse<[0], [[1]]> : tensor<2xi8>} : () -> ()
// -----
// expected-error @below {{expected shape ([2, 2]); inferred shape of indices literal ([1, 1]); inferred shape of values literal ([1])}}
"t.op"() {a = sparse<[[0]], [1]> : tensor<2x2xi8>} : () -> ()
// -----
// expected-error @below {{sparse index #0 is not contained within the value shape, with index=[0, 2], and type='tensor<2x2xi8>'}}
"t.op"() {a = sparse<[[0, 2]], [1]> : tensor<2x2xi8>} : () -> ()
// -----
// expected-error @below {{expected integer or float type, got: 'none'}}
"t.op"() {a = array<none: 1>} : () -> ()
// -----
// expected-error @below {{element type bitwidth must be a multiple of 8}}
"t.op"() {a = array<i7: 1>} : () -> ()
// -----
// expected-error @below {{expected ':' after dense array type}}
"t.op"() {a = array<i8 1>} : () -> ()
// -----
// expected-error @below {{expected '>' to close an array attribute}}
"t.op"() {a = array<i8: 1 2>} : () -> ()
// -----
// expected-error @below {{integer constant out of range}}
"t.op"() {a = array<i8: 256>} : () -> ()
// -----
// expected-error @below {{expected integer literal}}
"t.op"() {a = array<i8: 1.0>} : () -> ()
// -----
// expected-error @below {{expected i1 type for 'true' or 'false' values}}
"t.op"() {a = array<i8: true>} : () -> ()
// -----
// expected-error @below {{expected 'true' or 'false' values for i1 type}}
"t.op"() {a = array<i1: 1>} : () -> ()
// -----
// expected-error @below {{expected floating point literal}}
"t.op"() {a = array<f32: true>} : () -> ()
// -----
// An op's own syntax reads a number and its type without the grammar.
// expected-error @below {{integer constant out of range for attribute}}
%0 = arith.constant 256 : i8
// -----
// expected-error @below {{floating point value not valid for specified type}}
%0 = arith.constant 1.0 : i32
// -----
// expected-error @below {{expected non-function type}}
%0 = arith.constant 1 : i32x

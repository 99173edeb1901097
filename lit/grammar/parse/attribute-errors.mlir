// Malformed attributes.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected attribute value}}
"t.op"() {a = ]} : () -> ()

// -----
// expected-error @below {{expected constant integer or floating point value}}
"t.op"() {a = -x} : () -> ()

// -----
// expected-error @below {{expected ',' or ']'}}
"t.op"() {a = [1 2]} : () -> ()

// -----
// expected-error @below {{expected attribute name}}
"t.op"() {a = {1}} : () -> ()

// -----
// expected-error @below {{expected '}' in attribute dictionary}}
"t.op"() {a = {a b}} : () -> ()

// -----
// expected-error @below {{expected valid attribute name}}
"t.op"() {a = {""}} : () -> ()

// -----
// expected-error @below {{duplicate key 'b' in dictionary attribute}}
"t.op"() {a = {b, a, b = 1}} : () -> ()

// -----
// expected-error @below {{expected nested symbol reference identifier}}
"t.op"() {a = @a::b} : () -> ()

// -----
// expected-error @below {{expected '<' after 'dense'}}
"t.op"() {a = dense 1} : () -> ()

// -----
// expected-error @below {{Expected '<' after 'sparse'}}
"t.op"() {a = sparse 1} : () -> ()

// -----
// expected-error @below {{expected ':'}}
"t.op"() {a = dense<1>} : () -> ()

// -----
// expected-error @below {{expected '<' after 'array'}}
"t.op"() {a = array 1} : () -> ()

// -----
// expected-error @below {{expected '<' after 'dense_resource'}}
"t.op"() {a = dense_resource a} : () -> ()

// -----
// expected-error @below {{expected identifier key for 'resource' entry}}
"t.op"() {a = dense_resource<1>} : () -> ()

// -----
// expected-error @below {{expected '>'}}
"t.op"() {a = dense_resource<a]} : () -> ()

// -----
// expected-error @below {{`dense_resource` expected a shaped type}}
"t.op"() {a = dense_resource<a> : i32} : () -> ()

// -----
// expected-error @below {{expected '<' after 'strided'}}
"t.op"() {a = strided 1} : () -> ()

// -----
// expected-error @below {{expected '['}}
"t.op"() {a = strided<1>} : () -> ()

// -----
// expected-error @below {{expected ']'}}
"t.op"() {a = strided<[1 2]>} : () -> ()

// -----
// expected-error @below {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[a]>} : () -> ()

// -----
// expected-error @below {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[-a]>} : () -> ()

// -----
// expected-error @below {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[9223372036854775808]>} : () -> ()

// -----
// expected-error @below {{expected ','}}
"t.op"() {a = strided<[1] 2>} : () -> ()

// -----
// expected-error @below {{expected 'offset' after comma}}
"t.op"() {a = strided<[1], 2>} : () -> ()

// -----
// expected-error @below {{expected ':' after 'offset'}}
"t.op"() {a = strided<[1], offset 2>} : () -> ()

// -----
// expected-error @below {{expected '[' after 'distinct'}}
"t.op"() {a = distinct 1} : () -> ()

// -----
// expected-error @below {{expected distinct ID}}
"t.op"() {a = distinct[a]} : () -> ()

// -----
// expected-error @below {{expected ']' to close distinct ID}}
"t.op"() {a = distinct[1>} : () -> ()

// -----
// expected-error @below {{expected '<' after distinct ID}}
"t.op"() {a = distinct[1] 2} : () -> ()

// -----
// expected-error @below {{expected '>' to close distinct attribute}}
"t.op"() {a = distinct[1]<1]} : () -> ()

// -----
// expected-error @below {{expected an unsigned 64-bit integer}}
"t.op"() {a = distinct[99999999999999999999]<>} : () -> ()

// -----
// expected-error @below {{referenced attribute does not match previous definition: 1 : i64}}
"t.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----
// expected-error @below {{undefined symbol alias id 'missing'}}
"t.op"() {a = #missing} : () -> ()

// -----
// expected-error @below {{unbalanced '(' character in pretty dialect name}}
"t.op"() {a = #t.a<(]>} : () -> ()

// -----
// expected-error @below {{unknown attribute `missing` in dialect `arith`}}
"t.op"() {a = #arith.missing} : () -> ()

// -----
#a = 1
// expected-error @below {{redefinition of attribute alias id 'a'}}
#a = 2

// -----
// expected-error @below {{expected '=' in attribute alias definition}}
#a 1

// -----
// expected-error @below {{attribute names with a '.' are reserved for dialect-defined names}}
#a.b = 1

// -----
// expected-error @below {{unexpected text after the attribute 'arith.fastmath'}}
"t.op"() {a = #arith<fastmath<fast> more>} : () -> ()

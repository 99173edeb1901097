// Malformed ops, and names of values and blocks that do not resolve.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected operation name in quotes}}
1

// -----
// expected-error @below {{expected '=' after SSA name}}
%a "t.op"

// -----
// expected-error @below {{expected valid ssa identifier}}
%a, 1

// -----
// expected-error @below {{expected integer number of results}}
%a:b

// -----
// expected-error @below {{expected named operation to have at least 1 result}}
%a:0 = "t.op"() : () -> ()

// -----
// expected-error @below {{cannot name an operation with no results}}
%a = "t.op"() : () -> ()

// -----
// expected-error @below {{operation defines 1 results but was provided 2 to bind}}
%a:2 = "t.op"() : () -> i32

// -----
// expected-error @below {{empty operation name is invalid}}
""() : () -> ()

// -----
// expected-error @below {{null character not allowed in operation name}}
"t.\00"() : () -> ()

// -----
// expected-error @below {{expected '(' to start operand list}}
"t.op" : () -> ()

// -----
// expected-error @below {{expected ')' to end operand list}}
"t.op"(1)

// -----
// expected-error @below {{expected ')' to end operand list}}
"t.op"(%a %b)

// -----
// expected-error @below {{expected SSA operand}}
"t.op"(%a, 1)

// -----
// expected-error @below {{invalid SSA value result number}}
"t.op"(%a#b)

// -----
// expected-error @below {{expected '>' to close properties}}
"t.op"() <1]

// -----
// expected-error @below {{expected '{' to begin a region}}
"t.op"() (1)

// -----
// expected-error @below {{expected ')' to end region list}}
"t.op"() ({}]

// -----
// expected-error @below {{expected ':' followed by operation type}}
"t.op"() i32

// -----
// expected-error @below {{expected function type}}
"t.op"() : i32

// -----
// expected-error @below {{expected 0 operand types but had 1}}
"t.op"() : (i32) -> ()

// -----
// expected-error @below {{expected block name}}
"t.op"()[1]

// -----
// expected-error @below {{expected list element}}
"t.op"()[]

// -----
// expected-error @below {{expected ',' or ']'}}
"t.op"()[^a ^b]

// -----
// expected-error @below {{successors in non-terminator}}
"builtin.module"()[^a]

// -----
// expected-error @below {{invalid properties 1 : i64 for op builtin.module: expected DictionaryAttr to set properties}}
"builtin.module"() <1> ({}) : () -> ()

// -----
// expected-error @below {{use of undeclared SSA value name}}
"t.op"(%a) : (i32) -> ()
// expected-error @below {{use of undeclared SSA value name}}
"t.op"(%b) : (i32) -> ()

// -----
// expected-note @below {{previously defined here}}
%a = "t.op"() : () -> i32
// expected-error @below {{redefinition of SSA value '%a'}}
%a = "t.op"() : () -> i32

// -----
// expected-note @below {{prior use here}}
%a = "t.op"() : () -> i32
// expected-error @below {{use of value '%a' expects different type than prior uses: 'f32' vs 'i32'}}
"t.op"(%a) : (f32) -> ()

// -----
%a = "t.op"() : () -> i32
// expected-error @below {{reference to invalid result number}}
"t.op"(%a#1) : (i32) -> ()

// -----
// expected-note @below {{previously used here with type 'f32'}}
"t.op"(%a) : (f32) -> ()
// expected-error @below {{definition of SSA value '%a#0' has type 'i32'}}
%a = "t.op"() : () -> i32

// -----
// expected-error @below {{use of undeclared SSA value name}}
"t.op"(%a#1) : (i32) -> ()
%a = "t.op"() : () -> i32

// -----
"t.op"() ({
// expected-error @below {{expected ':' after block name}}
^a
}) : () -> ()

// -----
"t.op"() ({
// expected-error @below {{expected SSA operand}}
^a(1):
}) : () -> ()

// -----
"t.op"() ({
// expected-error @below {{expected ':' and type for SSA operand}}
^a(%b):
}) : () -> ()

// -----
"t.op"() ({
// expected-error @below {{expected ')'}}
^a(%b : i32]:
}) : () -> ()

// -----
"t.op"() ({
^a:
// expected-error @below {{redefinition of block '^a'}}
^a:
}) : () -> ()

// -----
"t.op"() ({
// expected-error @below {{reference to an undefined block}}
  "t.op"()[^b] : () -> ()
}) : () -> ()

// -----
func.func @f(%a: i32) {
// expected-error @below {{invalid block name in region with named arguments}}
^entry:
}

// -----
// expected-error @below {{region entry argument '%a' is already in use}}
// expected-note @below {{previously referenced here}}
func.func @f(%a: i32, %a: i32) {
}

// -----
// expected-error @below {{custom op 'func.func' expected SSA identifier}}
func.func @f(%a: i32, i32)

// -----
// expected-error @below {{custom op 'func.func' expected type instead of SSA identifier}}
func.func @f(i32, %a: i32)

// -----
// expected-error @below {{result number not allowed in argument list}}
func.func @f(%a#0: i32)

// -----
// expected-error @below {{custom op 'func.func' expected valid '@'-identifier for symbol name}}
func.func f()

// -----
// expected-error @below {{expected '{' in attribute dictionary}}
func.func @f() attributes 1

// -----
// expected-error @below {{expected operation name in quotes}}
"t.op"() : () -> i1 i32

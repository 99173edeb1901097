// Where the end of an op or the meaning of a name is in doubt, nothing is guessed.
// RUN: pith-opt %s --allow-unknown-syntax --split-input-file --verify-diagnostics
// RUN: echo 'toy.op' | not pith-opt --allow-unknown-syntax --mlir-print-op-generic 2>&1 \
// RUN:   | FileCheck %s
// CHECK: <stdin>:1:1: error: 'toy.op' has no generic form, because its syntax is not known

// expected-error @below {{cannot tell where 'toy.op' ends, as its syntax is not known: it must start its line}}
module { toy.op
}

// -----
module {
  // expected-error @below {{it must end its line}}
  toy.op }

// -----
// expected-error @below {{a bracket in it is not closed}}
toy.op(

// -----
toy.op
  // expected-error @below {{this line is indented like a part of it, but starts like another op}}
  %a = toy.other

// -----
// expected-error @below {{cannot tell whether this op of unknown syntax defines '%a' or uses it}}
toy.op %a {
}
// expected-note @below {{it is defined later, here}}
%a = toy.other

// -----
// expected-error @below {{use of undeclared SSA value name}}
toy.op %a

// -----
// expected-note @below {{prior use here}}
%a = toy.op
"toy.use"(%a) : (i32) -> ()
// expected-error @below {{use of value '%a' expects different type than prior uses: 'f32' vs 'i32'}}
"toy.use"(%a) : (f32) -> ()

// -----
// expected-error @below {{undefined symbol alias id 'missing'}}
toy.op #missing

// -----
// expected-error @below {{expected '"' in string literal}}
toy.op "open

// -----
// expected-error @below {{an op of unknown syntax is limited to 4096 results}}
%a:4000000000 = toy.op

// -----
// expected-error @below {{custom op 'func.missing' is unknown}}
func.missing

// RUN: %ports %s --split-input-file --verify-diagnostics

// expected-error @+1 {{expected 'in' or 'out'}}
my.module @m(inout %a: i1) {}

// -----
// expected-error @+1 {{expected ':'}}
my.module @m(out z i1, in %a: i1) {}

// -----
// expected-error @+1 {{two outputs have one name}}
my.module @m(in %a: i1, out z: i1, out z: i1) {
  my.output %a, %a : i1, i1
}

// -----
// expected-error @+1 {{must have a port for each type}}
"my.module"() <{function_type = () -> (), ports = ["z"], sym_name = "m"}> ({
  my.output
}) : () -> ()

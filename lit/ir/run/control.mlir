// RUN: pith-run %s --split-input-file --verify-diagnostics --allow-unregistered-dialect | FileCheck %s

// Values that a back edge permutes, and one that shares the register of a block argument.
// CHECK: 2 : i64
// CHECK-NEXT: 1 : i64
// CHECK-NEXT: 1 : index
// CHECK-NEXT: dense<2> : tensor<2xi8>
// CHECK-NEXT: dense<1> : tensor<2xi8>
func.func @main() -> (i64, i64, index, tensor<2xi8>, tensor<2xi8>) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c2 = arith.constant 2 : i64
  %c3 = arith.constant 3 : i64
  %ones = arith.constant dense<1> : tensor<2xi8>
  %twos = arith.addi %ones, %ones : tensor<2xi8>
  %none = arith.constant 0 : index
  cf.br ^loop(%c0, %c1, %c2, %none, %ones, %twos : i64, i64, i64, index, tensor<2xi8>, tensor<2xi8>)
^end:
  return %a, %b, %last, %s, %t : i64, i64, index, tensor<2xi8>, tensor<2xi8>
^loop(%i: i64, %a: i64, %b: i64, %last: index, %s: tensor<2xi8>, %t: tensor<2xi8>):
  %same = arith.index_cast %a : i64 to index
  %next = arith.addi %i, %c1 : i64
  %done = arith.cmpi eq, %i, %c3 : i64
  cf.cond_br %done, ^end,
    ^loop(%next, %b, %a, %same, %t, %s : i64, i64, i64, index, tensor<2xi8>, tensor<2xi8>)
}

// -----

// A switch on a wide flag, on a negative case and on an index.
// CHECK: 7 : i8
// CHECK-NEXT: 8 : i8
// CHECK-NEXT: 9 : i8
// CHECK-NEXT: 5 : i8
func.func @pick(%flag: i128) -> i8 {
  %a = arith.constant 7 : i8
  %b = arith.constant 8 : i8
  %c = arith.constant 9 : i8
  cf.switch %flag : i128, [default: ^end(%c : i8), 18446744073709551616: ^end(%a : i8), -1: ^end(%b : i8)]
^end(%r: i8):
  return %r : i8
}
func.func @main() -> (i8, i8, i8, i8) {
  %wide = arith.constant 18446744073709551616 : i128
  %minus = arith.constant -1 : i128
  %zero = arith.constant 0 : i128
  %f = func.constant @pick : (i128) -> i8
  %0 = call @pick(%wide) : (i128) -> i8
  %1 = call @pick(%minus) : (i128) -> i8
  %2 = call_indirect %f(%zero) : (i128) -> i8
  %i = arith.constant 4294967296 : index
  %3 = scf.index_switch %i -> i8
  case 0 { scf.yield %0 : i8 }
  default {
    %five = arith.constant 5 : i8
    scf.yield %five : i8
  }
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// -----

// Counters at the end of their type, unsigned and wide.
// CHECK: 3 : i16
// CHECK-NEXT: 2 : i16
// CHECK-NEXT: 4 : i16
func.func @main() -> (i16, i16, i16) {
  %zero = arith.constant 0 : i16
  %one = arith.constant 1 : i16
  %from = arith.constant 100 : i8
  %to = arith.constant 127 : i8
  %step = arith.constant 13 : i8
  %0 = scf.for %i = %from to %to step %step iter_args(%n = %zero) -> i16 : i8 {
    %next = arith.addi %n, %one : i16
    scf.yield %next : i16
  }
  %high = arith.constant -1 : i8
  %1 = scf.for unsigned %i = %from to %high step %from iter_args(%n = %zero) -> i16 : i8 {
    %next = arith.addi %n, %one : i16
    scf.yield %next : i16
  }
  %w0 = arith.constant -2 : i100
  %w1 = arith.constant 2 : i100
  %w2 = arith.constant 1 : i100
  %2 = scf.for %i = %w0 to %w1 step %w2 iter_args(%n = %zero) -> i16 : i100 {
    %next = arith.addi %n, %one : i16
    scf.yield %next : i16
  }
  return %0, %1, %2 : i16, i16, i16
}

// -----

// An op that cannot be run is no error until it is reached.
func.func @inner(%run: i1) {
  scf.if %run {
    // expected-error @+1 {{cannot run 't.op': it has no meaning}}
    "t.op"() : () -> ()
  }
  return
}
func.func @outer(%run: i1) {
  // expected-note @+1 {{called from '@outer'}}
  call @inner(%run) : (i1) -> ()
  return
}
func.func @main() {
  %no = arith.constant false
  %yes = arith.constant true
  call @outer(%no) : (i1) -> ()
  // expected-note @+1 {{called from '@main'}}
  call @outer(%yes) : (i1) -> ()
  return
}

// -----

func.func private @system(i32) -> i32
func.func @main() -> i32 {
  %0 = arith.constant 0 : i32
  // expected-error @+1 {{cannot run 'func.call': '@system' has no body}}
  %1 = call @system(%0) : (i32) -> i32
  return %1 : i32
}

// -----

func.func @main() {
  %0 = ub.poison : i1
  // expected-error @+1 {{undefined behaviour: control flow depends on poison}}
  scf.if %0 {
  }
  return
}

// -----

func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  // expected-error @+1 {{undefined behaviour: the step of a loop is not positive}}
  scf.for %i = %0 to %1 step %0 {
  }
  return
}

// -----

func.func @main() -> i8 {
  %0 = ub.poison : i8
  // expected-error @+1 {{a result is poison}}
  return %0 : i8
}

// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

// The arguments of a block change all at once.
func.func @gcd(%first: i32, %second: i32) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^test(%first, %second : i32, i32)
^test(%a: i32, %b: i32):
  %done = arith.cmpi eq, %b, %zero : i32
  cf.cond_br %done, ^end(%a : i32), ^step
^step:
  %rest = arith.remui %a, %b : i32
  cf.br ^test(%b, %rest : i32, i32)
^end(%result: i32):
  return %result : i32
}

func.func @pick(%flag: i32) -> i8 {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %three = arith.constant 3 : i8
  cf.switch %flag : i32, [default: ^end(%one : i8), 6: ^end(%two : i8), -6: ^end(%three : i8)]
^end(%result: i8):
  return %result : i8
}

// CHECK:      6 : i32
// CHECK-NEXT: 1 : i8
// CHECK-NEXT: 2 : i8
// CHECK-NEXT: 3 : i8
func.func @main() -> (i32, i8, i8, i8) {
  %a = arith.constant 18 : i32
  %b = arith.constant 48 : i32
  %minus = arith.constant -6 : i32
  %true = arith.constant true
  cf.assert %true, "never shown"
  %six = call @gcd(%a, %b) : (i32, i32) -> i32
  %0 = call @pick(%a) : (i32) -> i8
  %1 = call @pick(%six) : (i32) -> i8
  %2 = call @pick(%minus) : (i32) -> i8
  return %six, %0, %1, %2 : i32, i8, i8, i8
}

// -----

func.func @main() {
  %false = arith.constant false
  // expected-error @+1 {{assertion failed: the sizes differ}}
  cf.assert %false, "the sizes differ"
  return
}

// -----

func.func @main() {
  %poison = ub.poison : i1
  // expected-error-re @+1 {{undefined behaviour: {{.*}}poison}}
  cf.assert %poison, "never shown"
  return
}

// -----

func.func @main() {
  %poison = ub.poison : i1
  // expected-error-re @+1 {{undefined behaviour: {{.*}}poison}}
  cf.cond_br %poison, ^end, ^end
^end:
  return
}

// -----

func.func @main() {
  %poison = ub.poison : i8
  // expected-error-re @+1 {{undefined behaviour: {{.*}}poison}}
  cf.switch %poison : i8, [default: ^end, 1: ^end]
^end:
  return
}

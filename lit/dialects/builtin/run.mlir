// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

// A cast between types of one width keeps the bits.
// CHECK:      poison
// CHECK-NEXT: -1 : i64
// CHECK-NEXT: 250 : ui8
// CHECK-NEXT: dense<[1, 2]> : tensor<2xindex>
func.func @main() -> (i64, ui8, tensor<?xindex>) {
  %index = arith.constant -1 : index
  %byte = arith.constant -6 : i8
  %tensor = arith.constant dense<[1, 2]> : tensor<2xi64>
  %poison = ub.poison : i8
  %0:2 = builtin.unrealized_conversion_cast %index, %byte : index, i8 to i64, ui8
  %1 = builtin.unrealized_conversion_cast %tensor : tensor<2xi64> to tensor<?xindex>
  %2 = builtin.unrealized_conversion_cast %poison : i8 to si8
  vector.print %2 : si8
  return %0#0, %0#1, %1 : i64, ui8, tensor<?xindex>
}

// -----

func.func @main() {
  %byte = arith.constant 1 : i8
  // expected-error @+1 {{cannot run}}
  %0 = builtin.unrealized_conversion_cast %byte : i8 to i16
  return
}

// -----

func.func @main() {
  %byte = arith.constant 1 : i8
  // expected-error @+1 {{cannot run}}
  %0:2 = builtin.unrealized_conversion_cast %byte : i8 to i4, i4
  return
}

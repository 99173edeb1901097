// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | pith-opt --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pith-opt --allow-unregistered-dialect --split-input-file | FileCheck %s
// Modules and casts.

// CHECK:      module @outer attributes {sym_visibility = "private", t.a} {
// CHECK-NEXT:   module {
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: %0 = unrealized_conversion_cast to i32
// CHECK-NEXT: %1:2 = unrealized_conversion_cast %0, %0 : i32, i32 to f32, index {note}
module @outer attributes {t.a, sym_visibility = "private"} {
  builtin.module {}
}
%a = unrealized_conversion_cast to i32
%b:2 = unrealized_conversion_cast %a, %a : i32, i32 to f32, index {note}

// RUN: pith-opt %s --dialect=%S/Inputs/notation.dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --dialect=%S/Inputs/notation.dialect --split-input-file | pith-opt --dialect=%S/Inputs/notation.dialect --split-input-file --mlir-print-op-generic | pith-opt --dialect=%S/Inputs/notation.dialect --split-input-file | FileCheck %s
// Parts that may be absent, of every kind, and lists whose sizes are kept in properties.

// CHECK:      %0 = n.source : i32
// CHECK-NEXT: n.optional : () []
// CHECK-NEXT: %1:3 = n.optional [1] "a", "b" lists (%0), () a_rather_long_keyword f32 maybe <b = "x"> width 3 : i32 {
// CHECK-NEXT:   n.small 1
// CHECK-NEXT: } : (i1) [i8, i8]
// CHECK-NEXT: n.optional maybe #n.maybe : () []
%i = n.source : i32
n.optional : () []
%r:3 = n.optional [1] "a", "b" lists (%i), () a_rather_long_keyword f32 maybe <b = "x"> width 3 : i32 {
  n.small 1
} : (i1) [i8, i8]
n.optional maybe #n.maybe : () []

// -----

// CHECK:      %0 = n.source : i32
// CHECK-NEXT: n.segments(%0, %0, %0) {operandSegmentSizes = array<i32: 1, 2>} : [i32, i32, i32]
// CHECK-NEXT: %1 = n.arrow -> (i32)
// CHECK-NEXT: n.arrow nothing
// CHECK-NEXT: %2 = n.source : !n<loop *>
%i = n.source : i32
n.segments(%i, %i, %i) {operandSegmentSizes = array<i32: 1, 2>} : [i32, i32, i32]
%a = n.arrow -> i32
n.arrow nothing
%l = n.source : !n<loop *>

// The directives of these dialects, on slots that they were not written for.
// RUN: split-file %s %t
// RUN: pith-opt --dialect=%t/t.dialect %t/input.mlir --split-input-file --verify-diagnostics | FileCheck %s

//--- t.dialect
dialect t;
op many(a*, b?) -> (r*) {
  traits AttrSizedOperandSegments;
  format "`(` $a `)` `(` $b `)` attr-dict `:` custom<SharedType>(type($r), type($a), type($b))";
}
op loop(a*) -> (r*) {
  region cond, body*;
  format "`` custom<CondAndBody>($a, type($a), type($r), attr-dict, $cond, $body)";
}
op fold(a*) -> (r*) {
  property dims?: AnyAttr;
  region body*;
  format "`` custom<Reduction>($a, type($a), type($r), $dims, attr-dict, $body)";
}
op constant -> (r*) {
  property p?: AnyAttr;
  format "`` custom<TypedConstant>($p, type($r), attr-dict)";
}
op sizes { property p: AnyAttr; format "`[` custom<Sizes>($p) `]` attr-dict"; }
op number { property p: I64Attr; format "custom<Enclosed>($p, '[]') attr-dict"; }
op layouts { format "custom<ConvolutionLayouts>() attr-dict"; }

//--- input.mlir
// CHECK: t.many() () : i32
%0 = t.many() () : i32
// CHECK-NEXT: t.many(%0, %0) (%0) : (i32, i32, i32) -> f32
%1 = t.many(%0, %0) (%0) : (i32, i32, i32) -> f32
// CHECK-NEXT: t.many() () : () -> ()
"t.many"() {operandSegmentSizes = array<i32: 0, 0>} : () -> ()
// CHECK: } do {}
"t.loop"() ({}) : () -> ()
// CHECK-NEXT: t.fold(%0 init: %0) across dimensions = dense<0> : tensor<4000000000000xi64> : (i32, i32) -> ()
// CHECK-NEXT: reducer {}
"t.fold"(%0, %0) {dims = dense<0> : tensor<4000000000000xi64>} : (i32, i32) -> ()
// CHECK-NEXT: t.constant() : () -> ()
"t.constant"() : () -> ()
// CHECK-NEXT: t.sizes
"t.sizes"() {p = dense<0> : tensor<4000000000000xi64>} : () -> ()

// -----

// expected-error @below {{this syntax needs 'p' to be a ListOf}}
t.number [1]

// -----

// expected-error @below {{the layouts of a convolution need 9 parameters}}
t.layouts raw

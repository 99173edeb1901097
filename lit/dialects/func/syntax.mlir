// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | pith-opt --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pith-opt --allow-unregistered-dialect --split-input-file | FileCheck %s
// Functions, calls and returns.

// CHECK:      func.func private @declared(i32 {t.a}, f32) -> (i32 {t.b})
// CHECK-NEXT: func.func nested @higher() -> (() -> ()) attributes {no_inline, t.c = 1 : i64}
// CHECK-NEXT: func.func public @"odd name"(%arg0: i32 {t.a}, %arg1: f32) -> (i32, i32) {
// CHECK-NEXT:   %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> i32
// CHECK-NEXT:   %f = constant @declared : (i32, f32) -> i32
// CHECK-NEXT:   %1 = call_indirect %f(%0, %arg1) {arg_attrs = [{t.a}, {}]} : (i32, f32) -> i32
// CHECK-NEXT:   return {note} %0, %1 : i32, i32
// CHECK-NEXT: }
// CHECK-NEXT: func.func @unnamed(%arg0: i32) {
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @declared(i32 {t.a}, f32) -> (i32 {t.b})
func.func nested @higher() -> (() -> ()) attributes {no_inline, t.c = 1}
func.func public @"odd name"(%a: i32 {t.a}, %b: f32) -> (i32, i32) {
  %r = call @declared(%a, %b) {no_inline} : (i32, f32) -> i32
  %f = constant @declared : (i32, f32) -> i32
  %s = call_indirect %f(%r, %b) {arg_attrs = [{t.a}, {}]} : (i32, f32) -> i32
  return {note} %r, %s : i32, i32
}
func.func @unnamed(i32) {
^bb0(%a: i32):
  return
}

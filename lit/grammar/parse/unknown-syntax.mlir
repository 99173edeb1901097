// Ops of unknown syntax print back with their holes filled.
// RUN: pith-opt %s --allow-unknown-syntax --split-input-file > %t
// RUN: FileCheck %s --strict-whitespace < %t
// RUN: pith-opt %t --allow-unknown-syntax --split-input-file | diff %t -
// RUN: pith-opt %s --allow-unknown-syntax --split-input-file --mlir-print-debuginfo \
// RUN:   --mlir-print-local-scope | FileCheck %s --check-prefix=LOC

// CHECK:      {{^}}  toy.func @f(%arg0: i32, %arg1: f32 {toy.a}) -> i32 {
// CHECK-NEXT: {{^}}    %1:3 = toy.split %arg0[0x4x?] $ {a = "%x ^b // c"} : !toy.t<(a) -> b>{{$}}
// CHECK-NEXT: {{^}}    %2 = arith.addi %1#2, %1#0 : i32
// CHECK-NEXT: {{^}}    toy.switch %2, ^bb2(%0 : i32) [
// CHECK-NEXT: {{^}}      0: ^bb1
// CHECK-NEXT: {{^}}    ]
// CHECK-NEXT: {{^}}  ^bb1:
// CHECK-NEXT: {{^}}    toy.match
// CHECK-NEXT: {{^}}        @a -> @b::@c
// CHECK-NEXT: {{^}}    : loc([%arg1]) -> ^bb2
// CHECK-NEXT: {{^}}  ^bb2(%3: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: {{^}}    return %3{{$}}
// CHECK-NEXT: {{^}}  } attributes {
// CHECK-NEXT: {{^}}    a = 1
// CHECK-NEXT: {{^}}  }
// CHECK-NEXT: {{^}}  %0 = toy.late
// LOC: !toy.t<(a) -> b> loc("split")
// LOC: return %3 loc("later")
toy.func @f(%x: i32, %y: f32 {toy.a}) -> i32 {
  %a, %b:2 = toy.split %x[0x4x?] $ {a = "%x ^b // c"} : !toy.t<(a) -> b> loc("split")
  %sum = arith.addi %b#1, %a : i32
  toy.switch %sum, ^exit(%late : i32) [ // %comment
    0: ^next
  ]
^next:
  toy.match
      @a -> @"b"::@c
  : loc([%y]) -> ^exit
^exit(%r: i32):
  return %r loc(#later)
} attributes {
  a = 1
}
%late = toy.late
#later = loc("later")

// -----
// Each region has its own arguments. In a function, a bare word that names no op is no op.
// CHECK:      toy.while (%arg1 = %arg0) %arg1 {
// CHECK-NEXT:   toy.condition %arg1
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg1: f32):
// CHECK-NEXT:   func.call @inside_toy(%arg1) : (f32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: default %arg1 {
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @f(%start: i32) {
  toy.while (%i = %start) %i {
    toy.condition %i
  } do {
  ^body(%j: f32):
    func.call @inside_toy(%j) : (f32) -> ()
  }
  default %k {
  }
  return
}

// -----
// CHECK:      #file = #toy.file<"a">
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: !node = !toy.node<1>
// CHECK-NEXT: #file1 = #toy.file<distinct[0]<>, #file, !node, #own>
// CHECK:      toy.use #map, tensor<2xi8>, #toy.list<#file1, #file1> {id = distinct[0]<>}
// CHECK-NEXT: "toy.generic"() {a = #toy.ref<#file>} : () -> !toy.ref<!node>
// CHECK-NEXT: toy.constant(dense_resource<blob> : tensor<1xi8>)
// CHECK:      blob: "0x0100000007"
#step = affine_map<(i) -> (i + 1)>
!byte = i8
!node = !toy.node<1>
#file7 = #toy.file<"a">
#file8 = #toy.file<distinct[5]<>, #file7, !node, #own>
toy.use #step, tensor<2x!byte>, #toy.list<#file8, #file8> {id = distinct[5]<>}
"toy.generic"() {a = #toy.ref<#file7>} : () -> !toy.ref<!node>
toy.constant(dense_resource<blob> : tensor<1xi8>)
{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}

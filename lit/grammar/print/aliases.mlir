// RUN: pith-opt < %s --allow-unregistered-dialect | FileCheck %s
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP

!long = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
#shared = distinct[7]<"x">
func.func private @f(!long {t.only_here = affine_map<(i) -> (i + 5)>}) attributes {
  t.deep = distinct[1]<[#shared, !long]>, t.plain = distinct[2]<>, t.set = affine_set<(i)[n] : (i >= 0, n == 1)>}
"t.op"() <{in_properties = affine_map<(i) -> (i + 1)>}> ({
  "t.op"() {inner = affine_map<(i) -> (i + 2)>, place = loc("name"("f.py":1:2))} : () -> ()
}) {outer = affine_map<(i) -> (i + 3)>, again = #shared} : () -> memref<4xf32, affine_map<(i) -> (i + 4)>>

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #distinct = distinct[0]<"x">
// CHECK-NEXT: #loc = loc("f.py":1:2)
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 5)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #map2 = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT: #map3 = affine_map<(d0) -> (d0 + 3)>
// CHECK-NEXT: #set = affine_set<(d0)[s0] : (d0 >= 0, s0 - 1 == 0)>
// CHECK-NEXT: #loc1 = loc("name"(#loc))
// CHECK-NEXT: #distinct1 = distinct[1]<[#distinct, !tuple]>
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func private @f(!tuple {t.only_here = #map}) attributes {t.deep = #distinct1, t.plain = distinct[2]<>, t.set = #set}
// CHECK-NEXT:   %0 = "t.op"() <{in_properties = affine_map<(d0) -> (d0 + 1)>}> ({
// CHECK-NEXT:     "t.op"() {inner = #map1, place = #loc1} : () -> ()
// CHECK-NEXT:   }) {again = #distinct, outer = #map3} : () -> memref<4xf32, #map2>
// CHECK-NEXT: }

// GENERIC: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// GENERIC-NEXT: #distinct = distinct[0]<"x">
// GENERIC-NEXT: #loc = loc("f.py":1:2)
// GENERIC-NEXT: #map = affine_map<(d0) -> (d0 + 5)>
// GENERIC-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
// GENERIC-NEXT: #map2 = affine_map<(d0) -> (d0 + 4)>
// GENERIC-NEXT: #map3 = affine_map<(d0) -> (d0 + 3)>
// GENERIC-NEXT: #set = affine_set<(d0)[s0] : (d0 >= 0, s0 - 1 == 0)>
// GENERIC-NEXT: #loc1 = loc("name"(#loc))
// GENERIC-NEXT: #distinct1 = distinct[1]<[#distinct, !tuple]>
// GENERIC-NEXT: "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{arg_attrs = [{t.only_here = #map}], function_type = (!tuple) -> (), sym_name = "f", sym_visibility = "private"}> ({
// GENERIC-NEXT:   }) {t.deep = #distinct1, t.plain = distinct[2]<>, t.set = #set} : () -> ()
// GENERIC-NEXT:   %0 = "t.op"() <{in_properties = affine_map<(d0) -> (d0 + 1)>}> ({
// GENERIC-NEXT:     "t.op"() {inner = #map1, place = #loc1} : () -> ()
// GENERIC-NEXT:   }) {again = #distinct, outer = #map3} : () -> memref<4xf32, #map2>
// GENERIC-NEXT: }) : () -> ()

// LOCAL: module {
// LOCAL-NEXT:   func.func private @f(tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1> {t.only_here = affine_map<(d0) -> (d0 + 5)>}) attributes {t.deep = distinct[0]<[distinct[1]<"x">, tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>]>, t.plain = distinct[2]<>, t.set = affine_set<(d0)[s0] : (d0 >= 0, s0 - 1 == 0)>}
// LOCAL-NEXT:   %0 = "t.op"() <{in_properties = affine_map<(d0) -> (d0 + 1)>}> ({
// LOCAL-NEXT:     "t.op"() {inner = affine_map<(d0) -> (d0 + 2)>, place = loc("name"("f.py":1:2))} : () -> ()
// LOCAL-NEXT:   }) {again = distinct[1]<"x">, outer = affine_map<(d0) -> (d0 + 3)>} : () -> memref<4xf32, affine_map<(d0) -> (d0 + 4)>>
// LOCAL-NEXT: }

// SKIP: module {...}

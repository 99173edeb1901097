// Builtin attributes and locations, in spellings that differ from the printed one.
// RUN: pith-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

#one = 1 : i8

// CHECK: {a = [1, -2 : i8, 1.500000e+00, true, false, unit, 1 : i8, i32, [], {}]}
"t.op"() {a = [0x1, - 2 : i8, 1.5, true, false, unit, #one, i32, [], {}]} : () -> ()
// CHECK: {a = "\0A\09\22\\A", b = "s" : i32, c = "s"}
"t.op"() {a = "\n\t\"\\\41", b = "s" : i32, c = "s" : none} : () -> ()
// CHECK: {a = @f, b = @"a b"::@g::@h}
"t.op"() {a = @"f", b = @"a b" :: @g : : @h} : () -> ()
// A keyword is a name like any other.
// CHECK: {"a b", dense, f32 = f32, loc, tensor = 1 : i64}
"t.op"() {tensor = 1, loc, "dense", f32 = f32, "a b"} : () -> ()
// CHECK: {a = dense<[1, 2]> : tensor<2xi8>, b = sparse<0, 7> : tensor<2xi8>, c = array<i8: 1, 2>}
"t.op"() {a = dense <[1,2]> : tensor<2xi8>, b = sparse<[[0]], [7]> : tensor<2xi8>,
          c = array <i8: 1,2>} : () -> ()
// CHECK: {a = strided<[]>, b = strided<[?, 1], offset: -4>}
"t.op"() {a = strided<[], offset: 0>, b = strided<[?, 0x1], offset: -4>} : () -> ()
// CHECK: {a = [distinct[0]<>, distinct[1]<1 : i8>, distinct[0]<>]}
"t.op"() {a = [distinct[7]<>, distinct[3]<#one>, distinct[7]<unit>]} : () -> ()
// CHECK: {a = #t.a<x>, b = #t.a<x> : i32, c = #t.a<x>}
"t.op"() {a = #t.a<x>, b = #t.a<x> : i32, c = #t.a<x>} : () -> ()

// CHECK: affine_map<(d0, d1)[s0] -> (d0 - d1 * 2 - 1, (-d0) floordiv s0, (d0 + d1) ceildiv 2 + d1 mod 3)>
"t.op"() {a = affine_map<(i, to)[i1] -> (i - to * 2 - 1, -i floordiv i1,
                                          (i + to) ceildiv 2 + to mod 3)>} : () -> ()
// CHECK: [affine_map<() -> ()>, affine_set<(d0) : (d0 - 1 >= 0, -d0 + 9 >= 0, d0 - 2 == 0)>, affine_set<() : (0 == 0)>]
"t.op"() {a = [affine_map<()[] -> ()>, affine_set<(i) : (i >= 1, i <= 9, i == 2)>,
               affine_set<() : ()>]} : () -> ()

// CHECK: [loc("f":1:0), loc("f":1:2), loc("f":1:2 to :3), loc("f":1:2 to 3:4)]
"t.op"() {a = [loc("f":1), loc("f" : 1 : 2), loc("f":1:2 to :3), loc("f":1:2 to 3:4)]} : () -> ()
// CHECK: [loc(callsite("a" at "b"("c"))), loc(unknown), loc(fused<1 : i8>["a", "b"])]
"t.op"() {a = [loc(callsite("a"(unknown) at "b"("c"))), loc(fused[]),
               loc(fused<#one>["a", "b", "a"])]} : () -> ()

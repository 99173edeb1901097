// A position has one alias, whether an op is at it or a location spells it out.
// RUN: pith-opt - < %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// CHECK: #loc2 = loc("<stdin>":14:1)
// CHECK: "t.a"() : () -> () loc(#loc1)
// CHECK-NEXT: "t.b"() {at = #loc2} : () -> () loc(#loc2)
// CHECK-NEXT: "t.c"() : () -> () loc(#loc1)
// CHECK-NEXT: "t.d"() : () -> () loc(#loc5)
// CHECK: #loc1 = loc("<stdin>":13:1)
// CHECK-NEXT: #loc3 = loc("<stdin>":13:1 to :4)
// CHECK-NEXT: #loc4 = loc("other":13:1)
// CHECK-NEXT: #loc5 = loc(fused[#loc1, #loc3, #loc4])
"t.a"() : () -> ()
"t.b"() {at = loc("<stdin>":14:1)} : () -> ()
"t.c"() : () -> () loc("<stdin>":13:1)
"t.d"() : () -> () loc(fused["<stdin>":13:1, "<stdin>":13:1 to :4, "other":13:1])

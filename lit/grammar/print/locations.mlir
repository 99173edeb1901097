// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope --mlir-pretty-debuginfo | FileCheck %s --check-prefix=PRETTY

"t.op"() : () -> () loc("first"("shared.py":1:2))
func.func @f(%a: i32 loc("first"("shared.py":1:2))) {
  "t.op"() : () -> () loc(unknown)
  "t.op"() : () -> () loc(callsite("callee" at "f.py":3:4))
  "t.op"() : () -> () loc(callsite("f.py":3:4 to :9 at "f.py":3:4 to 5:6))
  "t.op"() : () -> () loc(fused<{why = 1}>["a", "b"])
  return
}

// CHECK: #loc1 = loc("shared.py":1:2)
// CHECK-NEXT: #loc11 = loc("first"(#loc1))
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc11)
// CHECK-NEXT:   func.func @f(%arg0: i32 loc("first"(#loc1))) {
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc3)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc12)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc13)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc14)
// CHECK-NEXT:     return loc(#loc10)
// CHECK-NEXT:   } loc(#loc2)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("<stdin>":0:0)
// CHECK-NEXT: #loc2 = loc("<stdin>":6:1)
// CHECK-NEXT: #loc3 = loc(unknown)
// CHECK-NEXT: #loc4 = loc("callee")
// CHECK-NEXT: #loc5 = loc("f.py":3:4)
// CHECK-NEXT: #loc6 = loc("f.py":3:4 to :9)
// CHECK-NEXT: #loc7 = loc("f.py":3:4 to 5:6)
// CHECK-NEXT: #loc8 = loc("a")
// CHECK-NEXT: #loc9 = loc("b")
// CHECK-NEXT: #loc10 = loc("<stdin>":11:3)
// CHECK-NEXT: #loc12 = loc(callsite(#loc4 at #loc5))
// CHECK-NEXT: #loc13 = loc(callsite(#loc6 at #loc7))
// CHECK-NEXT: #loc14 = loc(fused<{why = 1 : i64}>[#loc8, #loc9])

// LOCAL: module {
// LOCAL-NEXT:   "t.op"() : () -> () loc("first"("shared.py":1:2))
// LOCAL-NEXT:   func.func @f(%arg0: i32 loc("first"("shared.py":1:2))) {
// LOCAL-NEXT:     "t.op"() : () -> () loc(unknown)
// LOCAL-NEXT:     "t.op"() : () -> () loc(callsite("callee" at "f.py":3:4))
// LOCAL-NEXT:     "t.op"() : () -> () loc(callsite("f.py":3:4 to :9 at "f.py":3:4 to 5:6))
// LOCAL-NEXT:     "t.op"() : () -> () loc(fused<{why = 1 : i64}>["a", "b"])
// LOCAL-NEXT:     return loc("<stdin>":11:3)
// LOCAL-NEXT:   } loc("<stdin>":6:1)
// LOCAL-NEXT: } loc("<stdin>":0:0)

// PRETTY: module {
// PRETTY-NEXT:   "t.op"() : () -> () "first"(shared.py:1:2)
// PRETTY-NEXT:   func.func @f(%arg0: i32 "first"(shared.py:1:2)) {
// PRETTY-NEXT:     "t.op"() : () -> () [unknown]
// PRETTY-NEXT:     "t.op"() : () -> () "callee" at f.py:3:4
// PRETTY-NEXT:     "t.op"() : () -> () f.py:3:4 to :9
// PRETTY-NEXT:  at f.py:3:4 to 5:6
// PRETTY-NEXT:     "t.op"() : () -> () <{why = 1 : i64}>["a", "b"]
// PRETTY-NEXT:     return <stdin>:11:3
// PRETTY-NEXT:   } <stdin>:6:1
// PRETTY-NEXT: } <stdin>:0:0

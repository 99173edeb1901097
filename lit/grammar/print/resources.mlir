// RUN: pith-opt < %s --allow-unregistered-dialect | FileCheck %s
// RUN: pith-opt < %s --allow-unregistered-dialect --mlir-elide-resource-strings-if-larger=14 --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=SHORT

"t.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<first> : tensor<1xi8>} : () -> ()
"t.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<missing> : tensor<1xi8>} : () -> ()
"t.op"() {a = dense<[1, 2, 3]> : tensor<3xi8>, b = dense<1> : tensor<3xi8>} : () -> ()
{-#
  dialect_resources: {builtin: {first: "0x0100000001", second: "0x010000000203", unused: "0x0100000004"}},
  external_resources: {tool: {flag: true, "long text": "more than fourteen"}, other: {text: "x"}}
#-}

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<first> : tensor<1xi8>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<missing> : tensor<1xi8>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<[1, 2, 3]> : tensor<3xi8>, b = dense<1> : tensor<3xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       second: "0x010000000203",
// CHECK-NEXT:       first: "0x0100000001"
// CHECK-NEXT:     }
// CHECK-NEXT:   },
// CHECK-NEXT:   external_resources: {
// CHECK-NEXT:     tool: {
// CHECK-NEXT:       flag: true,
// CHECK-NEXT:       "long text": "more than fourteen"
// CHECK-NEXT:     },
// CHECK-NEXT:     other: {
// CHECK-NEXT:       text: "x"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// SHORT: module {
// SHORT-NEXT:   "t.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<first> : tensor<1xi8>} : () -> ()
// SHORT-NEXT:   "t.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<missing> : tensor<1xi8>} : () -> ()
// SHORT-NEXT:   "t.op"() {a = dense_resource<__elided__> : tensor<3xi8>, b = dense<1> : tensor<3xi8>} : () -> ()
// SHORT-NEXT: }
// SHORT-EMPTY:
// SHORT-NEXT: {-#
// SHORT-NEXT:   dialect_resources: {
// SHORT-NEXT:     builtin: {
// SHORT-NEXT:       first: "0x0100000001"
// SHORT-NEXT:     }
// SHORT-NEXT:   },
// SHORT-NEXT:   external_resources: {
// SHORT-NEXT:     tool: {
// SHORT-NEXT:       flag: true
// SHORT-NEXT:     },
// SHORT-NEXT:     other: {
// SHORT-NEXT:       text: "x"
// SHORT-NEXT:     }
// SHORT-NEXT:   }
// SHORT-NEXT: #-}

// Blobs that are used are printed back, and so is everything that belongs to other tools.
// RUN: pith-opt %s --allow-unregistered-dialect | FileCheck %s --implicit-check-not=unused
// RUN: pith-opt %s --allow-unregistered-dialect --emit-bytecode \
// RUN:   | pith-opt --allow-unregistered-dialect | FileCheck %s --implicit-check-not=unused

// CHECK: {a = dense_resource<blob> : tensor<3xi8>, b = dense_resource<"no blob"> : tensor<i8>}
"t.op"() {a = dense_resource<blob> : tensor<3xi8>, b = dense_resource<"no blob"> : tensor<i8>}
    : () -> ()

// CHECK:      builtin: {
// CHECK-NEXT:   blob: "0x080000000102AB"
// CHECK:      external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     blob: "0x04000000FF",
// CHECK-NEXT:     flag: true,
// CHECK-NEXT:     "a key": "two\0Alines"
// CHECK:        "another tool": {
// CHECK-NEXT:     text: "\30x04000000FF"
{-# #-}
{-#
  dialect_resources: {builtin: {blob: "0x080000000102ab", unused: "0x0800000001"}},
  external_resources: {unused: {}, tool: {blob: "0x04000000ff", flag: true, "a key": "two\nlines"},
                       "another tool": {text: "\30x04000000FF"}}
#-}

// Dense strings keep their bounds, whatever their text is together.
// RUN: pith-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --emit-bytecode | pith-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: a = dense<["a", "bc"]> : tensor<2x!t.s>, b = dense<["ab", "c"]> : tensor<2x!t.s>
"t.bounds"() {a = dense<["a", "bc"]> : tensor<2x!t.s>, b = dense<["ab", "c"]> : tensor<2x!t.s>} : () -> ()

// CHECK: a = dense<""> : tensor<2x!t.s>, b = dense<["", "x", ""]> : tensor<3x!t.s>, c = dense<> : tensor<0x!t.s>
"t.empty"() {a = dense<["", ""]> : tensor<2x!t.s>, b = dense<["", "x", ""]> : tensor<3x!t.s>, c = dense<> : tensor<0x!t.s>} : () -> ()

// CHECK: a = dense<"A"> : tensor<2x!t.s>, b = dense<{{\[}}["\22", "\00"], ["\\", "\0A"]]> : tensor<2x2x!t.s>
"t.escapes"() {a = dense<["\41", "A"]> : tensor<2x!t.s>, b = dense<[["\"", "\00"], ["\\", "\n"]]> : tensor<2x2x!t.s>} : () -> ()

// A long list is read whole, however its strings are set apart.
// RUN: seq -f '"w%g>"' -s ', ' 20000 > %t.list && seq -f '"w%g>"' -s ',' 20000 >> %t.list
// RUN: sed 's/.*/"t.long"() {a = dense<[&]> : tensor<20000x!t.s>} : () -> ()/' %t.list > %t.mlir
// RUN: pith-opt %t.mlir --allow-unregistered-dialect | grep t.long | uniq -c | FileCheck %s --check-prefix=LONG
// LONG: {{^ *}}2 "t.long"() {a = dense<["w1>", "w2>", {{.*}}, "w20000>"]> : tensor<20000x!t.s>}

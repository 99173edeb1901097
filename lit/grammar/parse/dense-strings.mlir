// Dense strings keep their bounds, whatever their text is together.
// RUN: pith-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --emit-bytecode | pith-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: a = dense<["a", "bc"]> : tensor<2x!t.s>, b = dense<["ab", "c"]> : tensor<2x!t.s>
"t.bounds"() {a = dense<["a", "bc"]> : tensor<2x!t.s>, b = dense<["ab", "c"]> : tensor<2x!t.s>} : () -> ()

// CHECK: a = dense<""> : tensor<2x!t.s>, b = dense<["", "x", ""]> : tensor<3x!t.s>, c = dense<> : tensor<0x!t.s>
"t.empty"() {a = dense<["", ""]> : tensor<2x!t.s>, b = dense<["", "x", ""]> : tensor<3x!t.s>, c = dense<> : tensor<0x!t.s>} : () -> ()

// CHECK: a = dense<"A"> : tensor<2x!t.s>, b = dense<{{\[}}["\22", "\00"], ["\\", "\0A"]]> : tensor<2x2x!t.s>
"t.escapes"() {a = dense<["\41", "A"]> : tensor<2x!t.s>, b = dense<[["\"", "\00"], ["\\", "\n"]]> : tensor<2x2x!t.s>} : () -> ()

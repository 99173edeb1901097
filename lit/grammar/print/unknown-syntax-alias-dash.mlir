// An alias loses its number, and must not then end in a dash: `->` does not close a body.
// RUN: pith-opt %s --allow-unknown-syntax | pith-opt --allow-unknown-syntax | FileCheck %s
// CHECK: #file-_ = #toy.file<"a">
// CHECK: #toy.ref<#file-_>
#file-1 = #toy.file<"a">
"toy.use"() {a = #toy.ref<#file-1>} : () -> ()

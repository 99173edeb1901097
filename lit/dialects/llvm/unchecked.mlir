// RUN: pith-opt %s | FileCheck %s
// What mlir-opt refuses, and pith does not check.

// CHECK: module attributes {dlti.other = 1 : i64, llvm.data_layout = "zz"}
module attributes {dlti.other = 1, llvm.data_layout = "zz"} {
  // CHECK: @attribute(i32 {llvm.noalias})
  func.func private @attribute(i32 {llvm.noalias})
  // CHECK: @one_name(!llvm.struct<"a", (i32)>, !llvm.struct<"a", (f32)>)
  llvm.func @one_name(!llvm.struct<"a", (i32)>, !llvm.struct<"a", (f32)>)
  // CHECK: @elements(memref<2x!llvm.ptr>)
  func.func private @elements(memref<2x!llvm.ptr>)
}

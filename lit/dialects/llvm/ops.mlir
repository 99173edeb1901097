// RUN: grep -v '^//' %s > %t
// RUN: pith-opt %t | diff -bB %t -
// RUN: pith-opt %t --mlir-print-op-generic | pith-opt | diff -bB %t -
// Each kind of syntax prints as it is written here, which is as mlir-opt prints it.
#di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#di_file = #llvm.di_file<"a.c" in "/">
#tbaa_root = #llvm.tbaa_root<id = "root">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = #di_file, isOptimized = true, emissionKind = Full>
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, flags = "Private|FwdDecl", elements = #di_composite_type, #llvm.di_subrange<count = 4 : i64>>
#di_local_variable = #llvm.di_local_variable<scope = #di_compile_unit, name = "x", line = 3, type = #di_composite_type1>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
module {
  llvm.func @types(!llvm.ptr<3>, !llvm.array<2 x struct<packed (i8, ptr)>>, !llvm.struct<"handle", opaque>, !llvm.target<"spirv.Image", f32, 1, 0>, ...)
  llvm.comdat @group {
    llvm.comdat_selector @first any
  }
  llvm.mlir.global private unnamed_addr constant @text("hi") comdat(@group::@first) {addr_space = 0 : i32}
  llvm.mlir.global external thread_local @counter() {addr_space = 0 : i32} : i32 {
    %0 = llvm.mlir.zero : i32
    llvm.return %0 : i32
  }
  llvm.mlir.alias weak hidden @other : i32 {
    %0 = llvm.mlir.addressof @counter : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global_ctors ctors = [@recursive], priorities = [0 : i32], data = [#llvm.zero]
  llvm.func @print(!llvm.ptr {llvm.nonnull}, ...) -> (i32 {llvm.signext})
  llvm.func internal fastcc @recursive(%arg0: !llvm.struct<"a", (struct<"b", (struct<"a">)>)>) vscale_range(1, 4) {
    %0 = llvm.extractvalue %arg0[0] : !llvm.struct<"a", (struct<"b", (struct<"a">)>)>
    %1 = llvm.freeze %0 : !llvm.struct<"b", (struct<"a", (struct<"b">)>)>
    llvm.return
  }
  llvm.func @body(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr, %arg3: vector<4xf32>) attributes {personality = @print} {
    %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = llvm.sub %arg0, %arg0 {overflowFlags = #llvm.overflow<nsw>} : i32
    %2 = llvm.udiv exact %arg0, %arg0 : i32
    %3 = llvm.fcmp "olt" %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, ninf>} : f32
    %4 = llvm.zext nneg %arg0 : i32 to i64
    %5 = llvm.alloca %arg0 x i32 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.getelementptr inbounds|nuw %arg2[%arg0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i8)>
    %7 = llvm.load volatile %arg2 atomic syncscope("a") acquire {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %8 = llvm.cmpxchg weak %arg2, %arg0, %0 acq_rel monotonic : !llvm.ptr, i32
    %9 = llvm.insertvalue %3, %8[1] : !llvm.struct<(i32, i1)>
    %10 = llvm.shufflevector %arg3, %arg3 [0, 5] : vector<4xf32>
    %11 = llvm.intr.fma(%arg1, %arg1, %arg1) : (f32, f32, f32) -> f32
    %12 = llvm.call @print(%arg2, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.call fastcc tail %arg2(%arg0) ["a"(%arg1 : f32), "b"()] : !llvm.ptr, (i32 {llvm.noundef}) -> ()
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(16, DW_ATE_signed)]> = %arg0 : i32
    llvm.switch %arg0 : i32, ^bb1 [
      -1: ^bb3(%arg2 : !llvm.ptr),
      2: ^bb1
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb3
    llvm.invoke %arg2() to ^bb3(%arg2 : !llvm.ptr) unwind ^bb2 : !llvm.ptr, () -> ()
  ^bb2:  // pred: ^bb1
    %13 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.resume %13 : !llvm.struct<(ptr, i32)>
  ^bb3(%14: !llvm.ptr):  // 3 preds: ^bb0, ^bb1, ^bb3
    llvm.indirectbr %14 : !llvm.ptr, [
    ^bb1,
    ^bb3(%14 : !llvm.ptr)
    ]
  }
}

// Properties that are no attributes to MLIR, or of an unknown op, and LLVM's debug information.
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file,
                              isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, dwarfAddressSpace = 0>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition,
                         type = <callingConvention = DW_CC_normal, types = #int, #pointer>>
#g = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "g">

llvm.mlir.global internal constant @one(1 : i32) : i32
llvm.func @g() loc(fused<#g>["a.c":1:1])
llvm.func @f(%a: i32, %p: !llvm.ptr) {
  %b = llvm.add %a, %a overflow<nsw> : i32
  %q = llvm.getelementptr inbounds %p[%b] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, name = "b", line = 3, type = #int>
    #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_deref]> = %b : i32
  llvm.return
} loc(fused<#f>["a.c":2:1])
func.func @index(%i: index) {
  %0 = affine.linearize_index disjoint [%i, %i] by (2, 3) : index
  %1 = affine.linearize_index [%i, %i] by (2, 3) : index
  "t.named"() <{a = 1}> {b = 2} : () -> ()
  "t.plain"() <[1, 2]> : () -> ()
  return
}

#ifndef SHOP
#define SHOP
include "ods.td"

def Shop : Dialect {
  let name = "shop";
  let summary = "Goods\nin \"boxes\"";
  let cppNamespace = "::demo::shop";
  let useDefaultTypePrinterParser = 1;
}

def Rounding : I32EnumAttr<"Rounding", "a way to {round}",
    [I32EnumAttrCase<"Down", 0, "down">, I32EnumAttrCase<"Up", 4, "up">]> {
  let cppNamespace = "::demo::shop";
}

def Box : TypeDef<Shop, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content, DefaultValuedParameter<"unsigned", "1">:$count);
  let assemblyFormat = "`<` $content (`,` $count^)? `>`";
}

def Crate : TypeDef<Shop, "Crate"> {
  let mnemonic = "crate";
  let parameters = (ins "Layout":$layout);
  let hasCustomAssemblyFormat = 1;
}

def Label : AttrDef<Shop, "Label"> {
  let mnemonic = "label";
  let parameters = (ins "Rounding":$mode, "::llvm::ArrayRef<int64_t>":$sizes);
  let assemblyFormat = "`<` $mode `,` $sizes `>`";
}
#endif

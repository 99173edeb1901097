include "Shop.td"

class ShopOp<string name, list<Trait> traits = []> : Op<Shop, name, traits>;
def Price : AnyTypeOf<[F32, TensorOf<[F32, I32]>]>;
// Either leaf may hold for any type but i1.
def Fresh : Type<Neg<Or<[CPred<"isRotten($_self)">, I1.predicate]>>, "fresh goods">;

def Shop_RoundOp : ShopOp<"round", [Pure, SameOperandsAndResultType]> {
  let summary = "Rounds a price";
  let arguments = (ins Price:$price, DefaultValuedAttr<Rounding, "Rounding::Down">:$mode,
                       DefaultValuedAttr<I32Attr, "defaultDigits()">:$digits);
  let results = (outs Price:$result);
  let assemblyFormat = [{
    $price ($mode^)? attr-dict `:` type($result)
  }];
}

def Shop_PeekOp : ShopOp<"peek", [TypesMatchWith<"the result is the content", "box", "item",
                                                 "::llvm::cast<BoxType>($_self).getContent()">]> {
  let arguments = (ins Arg<Box, "", [MemRead]>:$box);
  let results = (outs Fresh:$item);
  let assemblyFormat = "$box attr-dict `:` type($box)";
}

def Shop_WeighOp : ShopOp<"weigh", [MemoryEffectsOpInterface]> {
  let arguments = (ins Crate:$crate);
  let results = (outs I32:$gross, I32:$net);
  let assemblyFormat = "$crate attr-dict `:` type($crate)";
  let hasVerifier = 1;
}

def Shop_VisitOp : ShopOp<"visit"> {
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

include "ShopMore.td"

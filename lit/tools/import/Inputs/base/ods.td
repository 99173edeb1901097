// What shop/ needs of MLIR's own .td files. With -DREAL_ODS it gets those, and otherwise a model of
// them that any llvm-tblgen can read.
#ifndef ODS
#define ODS
#ifdef REAL_ODS
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
#else
def ins; def outs; def region;
class Dialect {
  string name; string summary = ""; string cppNamespace = name;
  bit useDefaultTypePrinterParser = 0; bit useDefaultAttributePrinterParser = 0;
  bit usePropertiesForAttributes = 1;
}

class Pred;
class CPred<string c> : Pred { string predExpr = "(" # c # ")"; }
class And<list<Pred> c> : Pred { list<Pred> children = c; }
class Or<list<Pred> c> : Pred { list<Pred> children = c; }
class Neg<Pred c> : Pred { list<Pred> children = [c]; }
class SubstLeaves<string p, string r, Pred c> : Pred {
  string pattern = p; string replacement = r; list<Pred> children = [c];
}
class Concat<string p, Pred c, string s> : Pred {
  string prefix = p; string suffix = s; list<Pred> children = [c];
}
class Isa<string class_> : CPred<"::llvm::isa<" # class_ # ">($_self)">;
class Constraint<Pred p, string s> { Pred predicate = p; string summary = s; }

class TypeConstraint<Pred p, string s, string c> : Constraint<p, s> { string cppType = c; }
class Type<Pred p, string s = "", string c = "::mlir::Type"> : TypeConstraint<p, s, c> {
  string builderCall = "";
}
class Variadic<Type t> : TypeConstraint<t.predicate, t.summary, t.cppType> { Type baseType = t; }
class Optional<Type t> : TypeConstraint<t.predicate, t.summary, t.cppType> { Type baseType = t; }
class I<int n> : Type<CPred<"$_self.isSignlessInteger(" # n # ")">> {
  let builderCall = "$_builder.getIntegerType(" # n # ")";
}
def AnyType : Type<CPred<"true">>;
def I1 : I<1>; def I32 : I<32>;
def F32 : Type<CPred<"$_self.isF32()">>;
class AnyTypeOf<list<Type> ts> : Type<Or<!foreach(t, ts, t.predicate)>>;
class TensorOf<list<Type> ts> : Type<And<[Isa<"::mlir::TensorType">,
  Concat<"[](::mlir::Type elementType) { return ",
         SubstLeaves<"$_self", "elementType", AnyTypeOf<ts>.predicate>,
         "; }(::llvm::cast<::mlir::ShapedType>($_self).getElementType())">]>>;

class Attr<Pred p, string storage> : Constraint<p, ""> {
  string storageType = storage; string defaultValue = ?; Type valueType = ?; Attr baseAttr = ?;
  bit isOptional = 0;
}
def I32Attr : Attr<Isa<"::mlir::IntegerAttr">, "::mlir::IntegerAttr"> { let valueType = I32; }
def UnitAttr : Attr<Isa<"::mlir::UnitAttr">, "::mlir::UnitAttr">;
class DefaultValuedAttr<Attr a, string v> : Attr<a.predicate, a.storageType> {
  let baseAttr = a; let defaultValue = v;
}
class I32EnumAttrCase<string sym, int v, string s> {
  string symbol = sym; int value = v; string str = s;
}
class EnumInfo;
class I32EnumAttr<string n, string s, list<I32EnumAttrCase> c>
    : Attr<CPred<"true">, "::mlir::IntegerAttr">, EnumInfo {
  string className = n; string cppNamespace = ""; string underlyingType = "uint32_t";
  list<I32EnumAttrCase> enumerants = c; let summary = s;
}

class AttrOrTypeDef<Dialect d, string c> {
  Dialect dialect = d; string cppClassName = c; string mnemonic = ?; dag parameters = (ins);
  string assemblyFormat = ?; bit hasCustomAssemblyFormat = 0;
}
class TypeDef<Dialect d, string n>
    : Type<Isa<d.cppNamespace # "::" # n # "Type">, "", d.cppNamespace # "::" # n # "Type">,
      AttrOrTypeDef<d, n # "Type">;
class AttrDef<Dialect d, string n> : AttrOrTypeDef<d, n # "Attr">;
class DefaultValuedParameter<string t, string v> { string cppType = t; string defaultValue = v; }

class Trait;
class NativeOpTrait<string n> : Trait { string trait = n; }
class TraitList<list<Trait> t> : Trait { list<Trait> traits = t; }
class PredTrait<string s, Pred p> : Trait { string summary = s; Pred predicate = p; }
class TypesMatchWith<string s, string l, string r, string t>
    : PredTrait<s, CPred<"std::equal_to<>()(" # t # ")">> {
  string lhs = l; string rhs = r; string transformer = t;
}
class HasParent<string o> : NativeOpTrait<"HasParent<" # o # ">::Impl">;
def Terminator : NativeOpTrait<"IsTerminator">;
def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def AttrSizedOperandSegments : NativeOpTrait<"AttrSizedOperandSegments">;
def MemoryEffectsOpInterface : NativeOpTrait<"MemoryEffectOpInterface::Trait">;
class MemoryEffect<string e> { string effect = e; string resource = "DefaultResource"; }
def MemRead : MemoryEffect<"Read">;
class SideEffectsTraitBase : NativeOpTrait<"MemoryEffectOpInterface::Trait">;
def Pure : TraitList<[SideEffectsTraitBase<>, NativeOpTrait<"AlwaysSpeculatableImplTrait">]>;
class OpVariable<Constraint c, list<MemoryEffect> d> {
  Constraint constraint = c; list<MemoryEffect> decorators = d;
}
class Arg<Constraint c, string s, list<MemoryEffect> d> : OpVariable<c, d> { string summary = s; }
class RegionConstraint : Constraint<CPred<"true">, "">;
def AnyRegion : RegionConstraint;
class Op<Dialect d, string n, list<Trait> t = []> {
  Dialect opDialect = d; string opName = n; string cppNamespace = d.cppNamespace;
  string summary = ""; list<Trait> traits = t; dag arguments = (ins); dag results = (outs);
  dag regions = (region); string assemblyFormat = ?; bit hasCustomAssemblyFormat = 0;
  bit hasVerifier = 0;
}
#endif
#endif

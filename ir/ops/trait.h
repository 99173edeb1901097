/* trait.h: the facts that a dialect file can state about an op, a type or a whole dialect.
 *
 * General code asks for these and never for an op's name. A trait with arguments is an
 * interface: interface.h reads them. docs/traits.md explains each. The list here has the
 * core traits. One that only some dialect cares about is declared in a dialect file instead. */
#ifndef PITH_IR_OPS_TRAIT_H
#define PITH_IR_OPS_TRAIT_H

#include "ir/ops/argument.h"
#include "ir/support/vec.h"

/* X(enumerator, spelling, arguments...) */
#define TRAITS(X)                                                                                  \
    /* Structure */                                                                                \
    X(TRAIT_TERMINATOR, "Terminator", ARG_END)                                                     \
    X(TRAIT_NO_TERMINATOR, "NoTerminator", ARG_END)                                                \
    X(TRAIT_SINGLE_BLOCK, "SingleBlock", ARG_END)                                                  \
    X(TRAIT_IMPLICIT_TERMINATOR, "SingleBlockImplicitTerminator", ARG_NAME)                        \
    X(TRAIT_NO_REGION_ARGUMENTS, "NoRegionArguments", ARG_END)                                     \
    X(TRAIT_GRAPH_REGIONS, "GraphRegions", ARG_END)                                                \
    X(TRAIT_ISOLATED, "IsolatedFromAbove", ARG_END)                                                \
    X(TRAIT_ALLOCATION_SCOPE, "AutomaticAllocationScope", ARG_END)                                 \
    X(TRAIT_TRACES_INDICES, "TracesIndices", ARG_END)                                              \
    X(TRAIT_RESTRICTS_OPS, "RestrictsOps", ARG_END)                                                \
    X(TRAIT_HAS_PARENT, "HasParent", ARG_NAME, ARG_NAME | ARG_REPEATED)                            \
    X(TRAIT_DEFAULT_DIALECT, "DefaultDialect", ARG_NAME)                                           \
    X(TRAIT_UNREGISTERED, "Unregistered", ARG_END)                                                 \
    X(TRAIT_OPERAND_SEGMENTS, "AttrSizedOperandSegments", ARG_END)                                 \
    X(TRAIT_RESULT_SEGMENTS, "AttrSizedResultSegments", ARG_END)                                   \
    X(TRAIT_EQUAL_OPERAND_SEGMENTS, "SameVariadicOperandSize", ARG_END)                            \
    X(TRAIT_EQUAL_RESULT_SEGMENTS, "SameVariadicResultSize", ARG_END)                              \
    X(TRAIT_NESTED_SEGMENTS, "Segments", ARG_SLOT, ARG_SLOT)                                       \
    X(TRAIT_NATIVE_PROPERTY, "NativeProperty", ARG_SLOT)                                           \
    X(TRAIT_LATER_PROPERTY, "LaterProperty", ARG_SLOT)                                             \
    X(TRAIT_LATER_HINT, "LaterHint", ARG_SLOT)                                                     \
    X(TRAIT_CUSTOM_FORM_IF, "CustomFormIf", ARG_EXPR)                                              \
    /* Types */                                                                                    \
    X(TRAIT_SAME_TYPE, "SameOperandsAndResultType", ARG_END)                                       \
    X(TRAIT_SAME_OPERAND_TYPES, "SameTypeOperands", ARG_END)                                       \
    X(TRAIT_SAME_SHAPE, "SameOperandsAndResultShape", ARG_END)                                     \
    X(TRAIT_SAME_ELEMENT_TYPE, "SameOperandsAndResultElementType", ARG_END)                        \
    X(TRAIT_SAME_OPERAND_SHAPES, "SameOperandsShape", ARG_END)                                     \
    X(TRAIT_SAME_OPERAND_ELEMENT_TYPES, "SameOperandsElementType", ARG_END)                        \
    X(TRAIT_TYPES_MATCH, "AllTypesMatch", ARG_SLOT, ARG_SLOT, ARG_SLOT | ARG_REPEATED)             \
    X(TRAIT_ELEMENT_TYPES_MATCH, "AllElementTypesMatch", ARG_SLOT, ARG_SLOT,                       \
      ARG_SLOT | ARG_REPEATED)                                                                     \
    X(TRAIT_SHAPES_MATCH, "AllShapesMatch", ARG_SLOT, ARG_SLOT, ARG_SLOT | ARG_REPEATED)           \
    X(TRAIT_RANKS_MATCH, "AllRanksMatch", ARG_SLOT, ARG_SLOT, ARG_SLOT | ARG_REPEATED)             \
    X(TRAIT_BROADCASTS, "ResultsBroadcastableShape", ARG_END)                                      \
    X(TRAIT_ELEMENTWISE, "Elementwise", ARG_END)                                                   \
    /* Symbols, functions and calls */                                                             \
    X(TRAIT_SYMBOL, "Symbol", ARG_END)                                                             \
    X(TRAIT_NAMES_SYMBOL, "NamesSymbol", ARG_SLOT)                                                 \
    X(TRAIT_SYMBOL_TABLE, "SymbolTable", ARG_END)                                                  \
    X(TRAIT_FUNCTION, "Function", ARG_END)                                                         \
    X(TRAIT_PUBLIC_DECLARATIONS, "PublicDeclarations", ARG_END)                                    \
    X(TRAIT_DISCARDABLE_NAME, "DiscardableName", ARG_END)                                          \
    X(TRAIT_LOCAL_ARGUMENTS, "LocalArguments", ARG_END)                                            \
    X(TRAIT_CALL, "Call", ARG_SLOT, ARG_SLOT)                                                      \
    /* Control flow */                                                                             \
    X(TRAIT_RETURN_LIKE, "ReturnLike", ARG_END)                                                    \
    X(TRAIT_BRANCH, "Branch", ARG_SLOT, ARG_SLOT)                                                  \
    X(TRAIT_ENTERS, "Enters", ARG_SLOT, ARG_SLOT | ARG_OPTIONAL)                                   \
    X(TRAIT_SKIPS, "Skips", ARG_SLOT | ARG_OPTIONAL)                                               \
    X(TRAIT_PASSES, "Passes", ARG_SLOT, ARG_SLOT)                                                  \
    X(TRAIT_EXITS, "Exits", ARG_SLOT, ARG_SLOT | ARG_REPEATED)                                     \
    X(TRAIT_COMBINES, "Combines", ARG_END)                                                         \
    X(TRAIT_PRODUCES, "Produces", ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)                               \
    X(TRAIT_YIELDS, "Yields", ARG_SLOT | ARG_OPTIONAL)                                             \
    X(TRAIT_SELECTS, "Selects", ARG_EXPR)                                                          \
    X(TRAIT_RUNS_IF, "RunsIf", ARG_EXPR)                                                           \
    /* Variables, for mem2reg */                                                                   \
    X(TRAIT_MAKES_VARIABLE, "MakesVariable", ARG_EXPR, ARG_NAME, ARG_EXPR | ARG_OPTIONAL)          \
    X(TRAIT_LOADS_VARIABLE, "LoadsVariable", ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)                    \
    X(TRAIT_STORES_VARIABLE, "StoresVariable", ARG_SLOT, ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)        \
    X(TRAIT_DESCRIBES_VARIABLE, "DescribesVariable", ARG_NAME | ARG_OPTIONAL)                      \
    X(TRAIT_DROPPED_WITH_VARIABLE, "DroppedWithVariable", ARG_EXPR | ARG_OPTIONAL)                 \
    /* Tensors, for bufferization */                                                               \
    X(TRAIT_BUFFERIZABLE, "Bufferizable", ARG_EXPR | ARG_OPTIONAL)                                 \
    X(TRAIT_UPDATES, "Updates", ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)                                 \
    X(TRAIT_VIEWS, "Views", ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)                                     \
    X(TRAIT_INSERTS, "Inserts", ARG_SLOT, ARG_EXPR)                                                \
    X(TRAIT_IGNORES, "Ignores", ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)                                 \
    X(TRAIT_IN_PLACE, "InPlace", ARG_SLOT)                                                         \
    X(TRAIT_IN_STEP, "InStep", ARG_SLOT, ARG_EXPR | ARG_OPTIONAL)                                  \
    X(TRAIT_UNINITIALIZED, "Uninitialized", ARG_EXPR | ARG_OPTIONAL)                               \
    X(TRAIT_READ_ONLY, "ReadOnly", ARG_EXPR | ARG_OPTIONAL)                                        \
    X(TRAIT_RUNS_IN_PARALLEL, "RunsInParallel", ARG_END)                                           \
    /* Effects and algebra */                                                                      \
    X(TRAIT_PURE, "Pure", ARG_END)                                                                 \
    X(TRAIT_NO_EFFECT, "NoMemoryEffect", ARG_END)                                                  \
    X(TRAIT_RECURSIVE_EFFECTS, "RecursiveMemoryEffects", ARG_END)                                  \
    X(TRAIT_CALLEE_EFFECTS, "CalleeEffects", ARG_END)                                              \
    X(TRAIT_RECURSIVELY_SPECULATABLE, "RecursivelySpeculatable", ARG_END)                          \
    X(TRAIT_SPECULATABLE_IF, "SpeculatableIf", ARG_EXPR)                                           \
    X(TRAIT_DEFINED_IF, "DefinedIf", ARG_EXPR)                                                     \
    X(TRAIT_CONVERGENT, "Convergent", ARG_END)                                                     \
    X(TRAIT_MASKS, "Masks", ARG_END)                                                               \
    X(TRAIT_READS_PARENT, "ReadsParent", ARG_END)                                                  \
    X(TRAIT_CONSTANT, "ConstantLike", ARG_EXPR | ARG_OPTIONAL)                                     \
    X(TRAIT_HOLDS_CONSTANTS, "HoldsConstants", ARG_END)                                            \
    X(TRAIT_STAYS_FIRST, "StaysFirst", ARG_END)                                                    \
    X(TRAIT_UNREALIZED_CAST, "UnrealizedCast", ARG_END)                                            \
    X(TRAIT_CASTS_BUFFER, "CastsBuffer", ARG_END)                                                  \
    X(TRAIT_COMMUTATIVE, "Commutative", ARG_END)                                                   \
    X(TRAIT_IDEMPOTENT, "Idempotent", ARG_END)                                                     \
    X(TRAIT_INVOLUTION, "Involution", ARG_END)                                                     \
    /* Of a type or an attribute */                                                                \
    X(TRAIT_READS_AS, "ReadsAs", ARG_EXPR)                                                         \
    X(TRAIT_BOUNDS, "Bounds", ARG_END)                                                             \
    X(TRAIT_SUBTYPES, "Subtypes", ARG_END)                                                         \
    X(TRAIT_REFERENCE, "Reference", ARG_END)                                                       \
    /* Inlining: of an op or a dialect */                                                          \
    X(TRAIT_NEVER_INLINED, "NeverInlined", ARG_END)                                                \
    X(TRAIT_REFUSES_INLINING, "RefusesInlining", ARG_END)                                          \
    /* Of a dialect */                                                                             \
    X(TRAIT_INLINING, "Inlining", ARG_HOOK)                                                        \
    X(TRAIT_ACCESSES, "Accesses", ARG_HOOK)                                                        \
    X(TRAIT_CAST_OP, "CastOp", ARG_NAME, ARG_EXPR | ARG_OPTIONAL)                                  \
    X(TRAIT_JUMP_OP, "JumpOp", ARG_NAME)                                                           \
    X(TRAIT_NAMES_UNKNOWN_TYPES, "NamesUnknownTypes", ARG_END)                                     \
    X(TRAIT_BYTE_BOOLEANS, "ByteBooleans", ARG_END)                                                \
    X(TRAIT_CHECKS_MARKED_TABLES, "ChecksMarkedTables", ARG_HOOK)                                  \
    X(TRAIT_CONSTANT_OPS, "ConstantOps", ARG_NAME, ARG_NAME | ARG_REPEATED)                        \
    X(TRAIT_LISTS_INPUTS, "ListsInputs", ARG_EXPR, ARG_EXPR | ARG_REPEATED)                        \
    X(TRAIT_LISTS_OUTPUTS, "ListsOutputs", ARG_EXPR, ARG_EXPR | ARG_REPEATED)                      \
    X(TRAIT_NUMBERS_INPUTS, "NumbersInputs", ARG_EXPR, ARG_EXPR | ARG_REPEATED)                    \
    X(TRAIT_NUMBERS_OUTPUTS, "NumbersOutputs", ARG_EXPR, ARG_EXPR | ARG_REPEATED)                  \
    X(TRAIT_NO_PROPERTIES, "PropertiesAsAttributes", ARG_END)                                      \
    X(TRAIT_UNKNOWN_TYPES, "AllowsUnknownTypes", ARG_END)                                          \
    X(TRAIT_UNKNOWN_ATTRS, "AllowsUnknownAttributes", ARG_END)                                     \
    X(TRAIT_UNKNOWN_OPS, "AllowsUnknownOps", ARG_END)

#define TRAIT_ENUMERATOR(enumerator, ...) enumerator,
typedef enum { TRAITS(TRAIT_ENUMERATOR) TRAIT_COUNT } TraitKind;

typedef struct TraitInfo {
    const char *name;
    ArgumentSpecs arguments;
} TraitInfo;

extern const TraitInfo trait_infos[TRAIT_COUNT];
/* TRAIT_COUNT if there is none. */
TraitKind trait_named(Str name);

typedef struct TraitSet {
    uint64_t words[(TRAIT_COUNT + 63) / 64];
} TraitSet;

static inline bool trait_set_has(const TraitSet *set, TraitKind trait)
{
    return set->words[trait / 64] >> (trait % 64) & 1;
}

static inline void trait_set_add(TraitSet *set, TraitKind trait)
{
    set->words[trait / 64] |= (uint64_t)1 << (trait % 64);
}

typedef union TraitArgument {
    const struct Slot *slot;
    Attr name; /* a string; the name of an op includes its dialect */
    const struct Expr *expr;
    const struct Hook *hook;
} TraitArgument;

/* A trait may be used more than once, as Branch is for each successor. */
typedef struct TraitUse {
    TraitKind kind;
    uint32_t count;
    const TraitArgument *arguments;
} TraitUse;

/* The use of a trait that a dialect file declares. */
typedef struct DeclaredTrait {
    Attr name; /* "dialect.Name", or "Name" for one of the prelude */
    const struct Expr *const *arguments;
    uint32_t count;
} DeclaredTrait;
typedef Vec(DeclaredTrait) DeclaredTraits;

/* NULL if there is no trait, or if that argument is left out. */
static inline const struct Expr *trait_argument(const DeclaredTrait *trait, size_t index)
{
    return trait && index < trait->count ? trait->arguments[index] : NULL;
}

/* A core trait, or else TRAIT_COUNT and the name of a declared one. */
typedef struct Trait {
    TraitKind kind;
    Attr declared;
} Trait;

#endif

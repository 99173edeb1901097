/* definition.h: what a dialect file declares, in the form that the rest of pith reads.
 *
 * Every op points at an OpDef, and every OpDef at a Dialect, whether registered or not. */
#ifndef PITH_IR_OPS_DEFINITION_H
#define PITH_IR_OPS_DEFINITION_H

#include "ir/ops/op.h"
#include "ir/ops/trait.h"

typedef struct Constraint Constraint;
typedef struct Expr Expr;
typedef struct Format Format;

typedef enum {
    SLOT_OPERAND,
    SLOT_RESULT,
    SLOT_PROPERTY, /* also a parameter of a type or an attribute */
    SLOT_REGION,
    SLOT_SUCCESSOR,
    SLOT_KIND_COUNT,
} SlotKind;

/* Written as nothing, `?`, `*` and `**` after the name. */
typedef enum { ARITY_ONE, ARITY_OPTIONAL, ARITY_MANY, ARITY_NESTED } Arity;

/* How to tell which operands, results, regions or successors a slot covers. */
typedef enum {
    PLACE_AT_INDEX,   /* one, as do all slots before it */
    PLACE_FROM_INDEX, /* all that those before it, which have one each, leave */
    PLACE_BY_SIZES,   /* a `...SegmentSizes` property says */
    PLACE_BY_SHARES,  /* the slots that are not ARITY_ONE share what the others leave */
} Placing;

/* One named part of an op, type or attribute. */
typedef struct Slot {
    Attr name;
    SlotKind kind;
    Arity arity;
    Placing placing;
    uint32_t index;               /* among the slots of its kind */
    uint32_t number;              /* among all slots */
    const Constraint *constraint; /* NULL allows anything */
    Attr default_value;           /* filled in when absent, unless the property is optional */
    const struct Slot *segments;  /* ARITY_NESTED: the property with the size of each list */
    const Expr *name_hint;        /* a result's SSA name, or a list for a region's arguments */
    bool is_native;               /* see the trait NativeProperty */
    bool is_expected;             /* optional here, but stored in bytecode as a required property */
    bool is_later, is_hint;       /* see LaterProperty and LaterHint */
} Slot;

static inline bool slot_may_be_omitted(const Slot *slot)
{
    return slot->arity == ARITY_OPTIONAL || slot->default_value;
}

typedef struct Slots {
    const Slot *items;
    uint32_t count;
    uint32_t variable_count; /* how many are not ARITY_ONE */
} Slots;

/* All slots in one array, by kind. */
typedef struct Layout {
    Slots all;
    Slots of[SLOT_KIND_COUNT];
} Layout;

/* A way to know the types of an operand or result slot that the syntax leaves out. It comes from
 * an `infer` statement or from a trait such as SameOperandsAndResultType. */
typedef struct Inference {
    const Slot *target;
    const Slot *same_as; /* every value of the target has this slot's (first) type, or else: */
    const Expr *expr;    /* a type for every value, or a list of types */
    bool checks_source;  /* reading fails if the type that `expr` starts from is not allowed */
} Inference;

typedef enum { EFFECT_READ, EFFECT_WRITE, EFFECT_ALLOCATE, EFFECT_FREE } EffectKind;

typedef struct Effect {
    EffectKind kind;
    Attr resource;     /* a string, or NULL for memory */
    const Slot *slot;  /* the operands or results acted on, or NULL */
    const Expr *guard; /* the op has the effect only if this holds; NULL for always */
} Effect;

/* When the verifier runs a check. */
typedef enum {
    STAGE_OP,      /* before the op's regions are verified */
    STAGE_REGIONS, /* after them */
    STAGE_SYMBOLS, /* after everything in the symbol table around the op */
    STAGE_COUNT,
} Stage;

struct OpDef {
    Attr name; /* with its dialect */
    Dialect *dialect;
    const Attr *common_names; /* those of its context, for code that has only the op */
    uint32_t id;              /* counts up from 0 in a context, to index side tables */
    bool registered;
    /* A bundled file declares it, or a user's file declares it word for word as that does. Rules
     * and C that know the op by name count on this. */
    bool is_bundled;
    TraitSet traits;
    Vec(TraitUse) trait_uses;
    DeclaredTraits declared_traits;
    Layout layout;
    const Slot *operand_segments, *result_segments; /* the `...SegmentSizes` properties */
    Attr default_properties;                        /* a dictionary, or NULL */
    Attr fixed_constant;                            /* the argument of ConstantLike, or NULL */
    Vec(Inference) inferences;
    Vec(Inference) compatible_inferences; /* `infer compatible`: no format relies on these */
    const Expr *result_hint;              /* `infer hint`, which nothing checks; or NULL */
    Vec(Effect) effects;
    Vec(const struct Check *) checks[STAGE_COUNT];
    const Format *format; /* NULL if it has only the generic form */
    /* If a user's file gives it no format: an unregistered twin, to keep custom syntax as text. */
    const OpDef *as_text;
    bool has_name_hints;
    bool has_added_meaning;        /* from an extension of its dialect */
    uint32_t added_property_count; /* its last properties, which extensions have added */
    _Atomic bool is_used;          /* an op has been made from it, so it may no longer change */
    bool reads_region_types;       /* a check does, so they are part of the key of a late verdict */
    _Atomic(const Expr *) meaning; /* belongs to op_meaning */
};

/* A dialect's type or attribute. Its instances have one child for each parameter. */
struct TermDef {
    TermHeader header;
    Attr name; /* without its dialect */
    Dialect *dialect;
    bool is_type;
    Layout layout;
    TraitSet traits;
    Vec(TraitUse) trait_uses;
    DeclaredTraits declared_traits;
    Vec(const struct Requirement *) requirements;
    const Slot *type_slot; /* the parameter that is the attribute's own `: type`, or NULL */
    const Format *format;  /* what follows the name; NULL if nothing does */
};

struct Dialect {
    Attr name;
    bool registered;
    bool is_from_file;      /* a user's, so what it asks of hooks has to be checked */
    bool keeps_bundled_ops; /* all of them, which rewrites in C count on */
    TraitSet traits;
    Vec(TraitUse) trait_uses;
    DeclaredTraits declared_traits;
    struct Description *description; /* its declarations, which language/ resolves on first use */
    struct Description *encodings;   /* the bundled ones; NULL until one is needed */
};

/* These never return NULL, and load a dialect when it is first named. */
Dialect *dialect_named(Context *ctx, Str name);
const OpDef *op_def_named(Context *ctx, Str name);
/* NULL unless it has been asked for before. */
const OpDef *op_def_if_known(Context *ctx, Str name);
/* The same for a string attribute, which is quicker. */
const OpDef *op_def_for(Context *ctx, Attr name);
/* For the loader, when the declaration of an op that is not yet used has changed. */
UNWINDS void op_def_redefine(Context *ctx, OpDef *def);
/* NULL if the dialect declares no such type or attribute. */
const TermDef *dialect_term(Context *ctx, Dialect *dialect, Str name, bool is_type);

/* An error at the op, after "'its.name' op ", with a note that shows the op. */
Status op_error(Context *ctx, const Op *op, const char *format, ...) PRINTF_LIKE(3);
/* The same without the name in front. */
Status op_plain_error(Context *ctx, const Op *op, const char *format, ...) PRINTF_LIKE(3);
/* In generic form. That names all values of its function, which takes time and their marks, so
 * nothing is put where diagnostics are dropped. */
void put_op_for_message(Context *ctx, Buffer *out, const Op *op);

static inline const char *op_name(const Op *op)
{
    return op->def->name->data;
}

static inline bool op_is(const Op *op, const char *name)
{
    return op && str_is(attr_str(op->def->name), name);
}

/* op_attr for such a name, with no text to compare. */
static inline Attr op_common_attr(const Op *op, CommonName name)
{
    return op_find_attr(op, op->def->common_names[name]);
}

bool op_holds_added_property(const Op *op);

/* Whether a property that an extension added to the op has other than its default value. The op may
 * then mean something that its dialect's own rules, hooks and meaning do not know. */
static inline bool op_is_altered(const Op *op)
{
    return unlikely(op->def->added_property_count) && op_holds_added_property(op);
}

static inline bool op_loses_its_meaning(const Op *op)
{
    return op_is_altered(op) && !op->def->has_added_meaning;
}

/* For code that goes on to count on the op's parts being those of its bundled declaration. */
static inline bool op_is_bundled(const Op *op, const char *name)
{
    return op_is(op, name) && op->def->is_bundled && !op_is_altered(op);
}

/* The same for a string attribute, which is quicker. */
static inline bool op_is_bundled_as(const Op *op, Attr name)
{
    return op->def->name == name && op->def->is_bundled && !op_is_altered(op);
}

static inline bool op_has(const Op *op, TraitKind trait)
{
    return trait_set_has(&op->def->traits, trait);
}

/* Whether its operands may come in any order. With more than two, the order also decides how they
 * are grouped, which changes how anything but integers rounds. */
static inline bool op_commutes(const Op *op)
{
    if (!op_has(op, TRAIT_COMMUTATIVE))
        return false;
    for (size_t i = 0; op->operand_count > 2 && i < op->operand_count; i++)
        if (!type_is_int_or_index(type_element(op_operand(op, i)->type)))
            return false;
    return true;
}

/* True for an unregistered op too. */
static inline bool op_might_have(const Op *op, TraitKind trait)
{
    return !op->def->registered || op_has(op, trait);
}

/* False for the only block of a region whose op has, or might have, NoTerminator. */
static inline bool block_needs_terminator(const Block *block)
{
    return block->previous || block->next ||
           (block_parent(block) && !op_might_have(block_parent(block), TRAIT_NO_TERMINATOR));
}

/* The first use of a trait, with its arguments; NULL if there is none. */
const TraitUse *op_trait(const Op *op, TraitKind trait);
const TraitUse *dialect_trait(const Dialect *dialect, TraitKind trait);

/* The same for a declared trait, by its full name. An op also has those of its dialect. */
const DeclaredTrait *find_declared_trait(const DeclaredTraits *traits, Str name);
const DeclaredTrait *op_def_declared_trait(const OpDef *def, Str name);

static inline const DeclaredTrait *op_declared_trait(const Op *op, const char *name)
{
    return op_def_declared_trait(op->def, str(name));
}

/* For a trait of either kind. */
bool op_def_has_trait(const OpDef *def, Trait trait);
bool op_def_has_trait_named(const OpDef *def, Str name);

/* Fails unless `properties` is NULL, or a dictionary of properties that the op declares. Another
 * entry may change what the op means, so it is safe neither to drop it nor to run passes on it. */
UNWINDS void check_properties_declared(Context *ctx, const OpDef *def, Loc loc, Attr properties);
/* The value that an entry among an op's attributes gives to the property, or NULL. */
Attr property_among(Attr attributes, const Slot *property);
/* For op_create: checks the properties, and adds those given as attributes or by default. */
UNWINDS void op_sort_out_properties(Context *ctx, Op *op);

/* NULL if there is no such slot. */
const Slot *layout_find(const Layout *layout, Str name);

/* The same for a string attribute. */
static inline const Slot *layout_slot(const Layout *layout, Attr name)
{
    for_each_item(slot, &layout->all)
        if (slot->name == name)
            return slot;
    return NULL;
}

static inline uint32_t op_count_of(const Op *op, SlotKind kind)
{
    assert(kind != SLOT_PROPERTY);
    return op->counts[kind - (kind > SLOT_PROPERTY)];
}

/* Which operands, results, regions or successors a slot covers. If the op's counts or segment
 * sizes are invalid, it may be empty, but never lies outside the op. */
typedef struct Span {
    uint32_t first, count;
} Span;

/* For PLACE_BY_SIZES and PLACE_BY_SHARES. */
Span op_variable_span(const Op *op, const Slot *slot);

static inline Span op_span(const Op *op, const Slot *slot)
{
    assert(slot->index < op->def->layout.of[slot->kind].count);
    if (slot->placing > PLACE_FROM_INDEX)
        return op_variable_span(op, slot);
    uint32_t count = op_count_of(op, slot->kind);
    if (slot->index + (slot->placing == PLACE_AT_INDEX) > count)
        return (Span){0};
    return (Span){slot->index, slot->placing == PLACE_AT_INDEX ? 1 : count - slot->index};
}

static inline Values op_values_in(const Op *op, SlotKind kind, Span span)
{
    assert(kind == SLOT_OPERAND || kind == SLOT_RESULT);
    if (kind == SLOT_OPERAND)
        return (Values){VALUES_OPERANDS, span.count, op->operands + span.first};
    return (Values){VALUES_RESULTS, span.count, (const Value *)op - 1 - span.first};
}

Values op_slot_values(const Op *op, const Slot *slot);
/* One list of an ARITY_NESTED slot. */
Span op_nested_span(const Op *op, const Slot *slot, size_t list);
/* The property, or its default, or NULL. */
Attr op_slot_attr(const Op *op, const Slot *slot);

/* The same by name, for hooks. A slot that the op lacks is empty. */
Values op_values(const Op *op, const char *slot_name);
Value *op_value(const Op *op, const char *slot_name);
/* A dialect's type or attribute, with one parameter for each that `def` declares. */
Attr attr_declared(Context *ctx, const TermDef *def, const Attr *parameters);
/* Whether it is the type or attribute "dialect.name". */
bool term_is(Attr term, const char *full_name);

#endif

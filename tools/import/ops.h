/* ops.h: declare the ops of a dialect, and what the files that do so share. */
#ifndef PITH_TOOLS_IMPORT_OPS_H
#define PITH_TOOLS_IMPORT_OPS_H

#include "tools/import/tests.h"
#include "tools/import/values.h"

typedef enum { OPERAND, RESULT, PROPERTY, REGION, SUCCESSOR } SlotKind;

typedef struct Slot {
    SlotKind kind;
    const char *name;
    const char *mark; /* `?`, `*`, `**` or nothing */
    const Record *record;
    List effects;
    Test constraint;
    bool lacks_default; /* it is optional only because its default is C++ */
} Slot;

typedef struct Op {
    const Record *record;
    const char *name;
    Scope scope;
    List slots, traits;
    Declaration *declaration;
} Op;

/* The dialect's types and attributes must be final. */
void declare_ops(Dialect *dialect);
/* NULL if there is none. */
const Slot *slot_named(const Op *op, const char *name);
List slots_of(const Op *op, SlotKind kind);

/* traits.c */
void declare_traits(Op *op);
Statement *add_trait(Op *op, const char *trait);

/* natives.c */
const char *native_constraint(Dialect *dialect, const Record *property);
/* Whether a format writes the property as it would that constraint. */
bool native_has_syntax(const Slot *slot);
/* Says how they lie in bytecode. */
void declare_natives(Op *op);

#endif

/* expr.h: the expressions of dialect and rule files, and their evaluation.
 *
 * Evaluation cannot fail: an operation on data that does not suit it gives `none`, which counts
 * as false. So a check may look at an op before anything else about it is known to be valid. */
#ifndef PITH_IR_EXPR_EXPR_H
#define PITH_IR_EXPR_EXPR_H

#include "ir/ops/definition.h"
#include "ir/ops/symbol.h"

typedef enum {
    DATUM_NONE,
    DATUM_BOOL,
    DATUM_INT,
    DATUM_ATTR, /* types and strings too */
    DATUM_VALUE,
    DATUM_OP,
    DATUM_REGION,
    DATUM_BLOCK,
    DATUM_LIST,
    DATUM_RECORD, /* `items` has a name and a value for each of `count` fields */
    DATUM_FUNCTION,
    DATUM_RUNTIME,
} DatumKind;

/* What an operand stands for while a meaning is evaluated: see ir/run/. Its type, to an expression,
 * is that of its elements. */
typedef struct RuntimeValue {
    Type element;
    /* False unless it is a single integer. */
    bool (*as_int)(const struct RuntimeValue *value, int64_t *number);
} RuntimeValue;

typedef struct Datum {
    DatumKind kind;
    uint32_t count; /* of a list */
    union {
        int64_t number; /* 0 or 1 for a boolean */
        Attr attr;
        Value *value;
        Op *op;
        Region *region;
        Block *block;
        const struct Datum *items;
        const struct Closure *closure;
        RuntimeValue *runtime;
    };
} Datum;

#define NO_DATUM ((Datum){DATUM_NONE, 0, {0}})

/* Beside each kind: the field that it uses; its operands. */
typedef enum {
    EXPR_CONSTANT, /* constant */
    EXPR_VARIABLE, /* variable */
    EXPR_SELF,
    EXPR_SLOT,     /* slot */
    EXPR_DEFERRED, /* never an operand: see language/deferred.c */
    EXPR_LIST,     /* ; items */
    EXPR_MESSAGE,  /* ; parts to write one after another */
    EXPR_NOT,      /* ; operand */
    EXPR_AND,      /* ; any number, as for the next */
    EXPR_OR,
    EXPR_CHOICE,  /* ; test, then, else */
    EXPR_SLICE,   /* ; list, from, to */
    EXPR_FOR,     /* variable, for the index, and the next for the item; list, test, result */
    EXPR_IS,      /* constraint; operand */
    EXPR_KIND,    /* kinds, a bit for each TermKind; operand */
    EXPR_ATTR_IS, /* constant; operand */
    EXPR_TERM_IS, /* def; operand */
    EXPR_IN_ENUM, /* enumeration; operand */
    EXPR_KEYWORD, /* enumeration; operand */
    EXPR_BUILD,   /* def; parameters */
    EXPR_HOOK,    /* hook; all its arguments */
    EXPR_RUN,     /* run; likewise */
    EXPR_LET,     /* body, which has the arguments as its only variables; arguments */
    EXPR_RECUR,   /* own_body, of a `let` that is still being compiled; arguments */
    EXPR_RECORD,  /* ; name, value, name, value... */
    EXPR_LAMBDA,  /* variables, its parameters; body */
    EXPR_APPLY,   /* ; function, arguments */
    EXPR_BLOCK,   /* variables, all that it binds; statements, of which the last gives its value */
    EXPR_BIND,    /* variable; value. A statement of a block, as is the next. */
    /* These build IR, and give `none` where nothing may: see passes/rewrite/builder.h. */
    EXPR_LABEL,     /* variable, which holds the block; parameters */
    EXPR_REGION,    /* variables, its parameters; parameters, body */
    EXPR_PARAMETER, /* parameter; its type, unless that is left out */
    EXPR_MAKE,      /* tree; the expressions in that */
    EXPR_INDEX,     /* ; left, right, as for all that follow. A string index names a member. */
    EXPR_IN,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
    EXPR_SHIFT_LEFT,
    EXPR_SHIFT_RIGHT,
    EXPR_BIT_AND,
    EXPR_BIT_OR,
    EXPR_BIT_XOR,
} ExprKind;

#define NO_VARIABLE UINT32_MAX

typedef struct Eval Eval;
typedef Datum ExprRunner(Eval *eval, const Expr *expr);

struct Expr {
    ExprKind kind;
    uint32_t count;          /* of operands */
    uint32_t depth, weight;  /* levels and parts, with those of what it calls: both are bounded */
    uint32_t lowest_free;    /* of the variables that it reads and does not bind, or NO_VARIABLE */
    bool uses_symbols;       /* it, or something that it calls, looks one up or declares one */
    bool reads_region_types; /* it, or something that it calls, calls `region_types` */
    bool reads_more;         /* it, or something that it calls, may read more than properties */
    union {
        Datum constant;
        uint32_t variable;
        uint64_t kinds;
        const Slot *slot;
        const Constraint *constraint;
        const TermDef *def;
        const struct EnumDef *enumeration;
        const struct Hook *hook;
        const struct RunFunction *run;
        const Expr *body;
        const Expr *const *own_body;
        const struct RuleTree *tree;
        struct {
            uint32_t first, count;
        } variables;
        struct {
            uint32_t variable;
            bool is_list;
        } parameter;
    };
    const Expr *const *operands;
    ExprRunner *runner;      /* see runners.h; a variable needs none */
    const struct Sort *sort; /* belongs to language/sort.c */
};

enum { RECALLED_SLOTS = 16, RECALLED_LETS = 16, LIMIT_WORK = 1 << 28 };

typedef struct RecalledLet {
    const Expr *body;
    Datum value;
    bool saw_ir;
} RecalledLet;

/* Room for what the checks of one op would each work out again. It need not be cleared. */
typedef struct Recall {
    Datum slots[RECALLED_SLOTS];
    RecalledLet lets[RECALLED_LETS];
} Recall;

/* Where names get their meaning. Fields that are not needed are zero. */
struct Eval {
    Context *ctx;
    Arena *arena; /* for lists */
    const Op *op; /* `self`, whose slots the names are; NULL while an op is being read */
    Attr term;    /* or a dialect's type or attribute, likewise */
    /* If set, it supplies the slots instead. Types may stand in for operands and results. */
    Datum (*read_slot)(struct Eval *eval, const Slot *slot);
    void *subject;      /* for read_slot */
    Datum *variables;   /* those of a rule, a `let`, a constraint or a loop */
    Symbols *symbols;   /* for `lookup` */
    Attr options;       /* of the pass, for the test of one of its statements */
    const Map *deduced; /* from values to the constants that they are known to equal; or NULL */
    bool saw_ir;        /* something was read besides properties and the types of values */
    Type region_types;  /* if set, what `region_types` gives, which then does not count as IR */
    unsigned variant;   /* of the hook that has just been called */
    uint64_t work;
    Map *invariants;                       /* NULL except in a long loop: see invariants.c */
    const struct Interpreter *interpreter; /* NULL unless it is evaluating a meaning */
    /* NULL outside a rule. It evaluates the kinds that build IR. */
    Datum (*build)(struct Eval *eval, const Expr *expr);
    /* If set, a list may be a step of an implied body, and this gives its value. Item 1 of a value
     * is then its type, as in the step. */
    Datum (*read_step)(struct Eval *eval, Datum list);
    bool has_effects; /* it runs or builds, so equal expressions need not give equal values */
    bool lacked_interpreter; /* a function gave `none` for want of one */
    bool is_verifying;       /* it runs for a check of the op */
    bool is_inferring;       /* it runs for `inferred(op)`, which does not nest */
    uint32_t depth;          /* levels of the functions that are called by recursion or as values */
    /* If set, the op and the arena must stay as they are. Each mask has a bit for an entry in use.
     */
    Recall *recall;
    uint16_t known_slots, known_lets;
};

/* For an expression that has all but its `runner`. */
ExprRunner *expr_runner(const Expr *expr);
Datum expr_eval(Eval *eval, const Expr *expr);
bool expr_holds(Eval *eval, const Expr *expr);
/* Calls a DATUM_FUNCTION. Anything else gives `none`, as does a wrong number of arguments. */
Datum eval_call(Eval *eval, Datum function, const Datum *arguments, size_t count);
/* Gives the expression `count` variables of its own after the first `kept`. Returns the old ones,
 * to be put back in `eval->variables`. */
Datum *eval_extend_variables(Eval *eval, size_t kept, size_t count);
/* Shorthand for an expression over the slots of an op. */
bool op_satisfies(Context *ctx, const Op *op, const Expr *expr);
/* Sets `used[slot->number]` for each slot that the expression reads. */
void expr_mark_slots(const Expr *expr, bool *used);
/* Starts a loop. Returns what to put back in `eval->invariants` after it. */
Map *eval_enter_loop(Eval *eval, size_t rounds);
/* In a long loop, the value of an expression that has no free variables. */
Datum eval_invariant(Eval *eval, const Expr *expr);
/* Calls a hook whose one argument is a term or a part of the IR, or recalls the list that it gave.
 */
Datum eval_listing(Eval *eval, const struct Hook *hook, const Datum *argument);
/* What the slot's name stands for: here, and in any op. */
Datum eval_slot(Eval *eval, const Slot *slot);
Datum eval_op_slot(Eval *eval, const Op *op, const Slot *slot);

_Noreturn void fail_too_much_work(const Eval *eval);

/* Counts steps or bytes toward the limit that stops a runaway expression. */
static inline void eval_spend(Eval *eval, uint64_t amount)
{
    if (unlikely(amount > LIMIT_WORK - eval->work))
        fail_too_much_work(eval);
    eval->work += amount;
}

/* Items to fill in. The second makes them all `none`. */
static inline Datum *eval_raw_items(Eval *eval, size_t count)
{
    eval_spend(eval, count < LIMIT_WORK ? count * sizeof(Datum) : UINT64_MAX);
    return arena_alloc(eval->arena, count * sizeof(Datum));
}

Datum *eval_new_items(Eval *eval, size_t count);

/* NULL gives `none`, here and for ops and blocks. */
static inline Datum datum_attr(Attr attr)
{
    return (Datum){.kind = attr ? DATUM_ATTR : DATUM_NONE, .attr = attr};
}

static inline Datum datum_op(const Op *op)
{
    return (Datum){.kind = op ? DATUM_OP : DATUM_NONE, .op = (Op *)op};
}

static inline Datum datum_block(Block *block)
{
    return (Datum){.kind = block ? DATUM_BLOCK : DATUM_NONE, .block = block};
}

static inline Datum datum_value(Value *value)
{
    return (Datum){.kind = DATUM_VALUE, .value = value};
}

static inline Datum datum_int(int64_t number)
{
    return (Datum){.kind = DATUM_INT, .number = number};
}

static inline Datum datum_bool(bool truth)
{
    return (Datum){.kind = DATUM_BOOL, .number = truth};
}

static inline Datum datum_list(const Datum *items, size_t count)
{
    return (Datum){.kind = DATUM_LIST, .count = (uint32_t)count, .items = items};
}

static inline Datum record_of(const Datum *names_and_values, size_t count)
{
    return (Datum){.kind = DATUM_RECORD, .count = (uint32_t)count, .items = names_and_values};
}

/* NULL unless it is an attribute. */
static inline Attr datum_as_attr(Datum datum)
{
    return datum.kind == DATUM_ATTR ? datum.attr : NULL;
}

/* The field of a record; `none` if it has no such one. */
Datum record_field(Datum record, Attr name);
Datum datum_string(Eval *eval, Str text);
Datum datum_ints(Eval *eval, Ints numbers);
Datum datum_attrs(Eval *eval, Attrs attrs);
Datum datum_values(Eval *eval, Values values);
/* Some of the op's regions or successors. */
Datum datum_parts(Eval *eval, const Op *op, SlotKind kind, Span span);

/* The usual cases of the next five are inline. These do the others. */
bool other_as_int(Datum datum, int64_t *number);
int64_t attr_length(Attr attr);
Datum attr_as_list(Eval *eval, Attr attr);
bool other_holds(Datum datum);
bool others_equal(Eval *eval, Datum a, Datum b);

/* False if the datum does not count as a number. */
static inline bool datum_as_int(Datum datum, int64_t *number)
{
    if (datum.kind != DATUM_INT && datum.kind != DATUM_BOOL)
        return (datum.kind == DATUM_RUNTIME || attr_is(datum_as_attr(datum), ATTR_INTEGER)) &&
               other_as_int(datum, number);
    *number = datum.number;
    return true;
}

/* The length of what counts as a list, else -1. */
static inline int64_t datum_length(Datum datum)
{
    if (datum.kind == DATUM_LIST)
        return datum.count;
    return datum.kind == DATUM_ATTR ? attr_length(datum.attr) : -1;
}

/* A DATUM_LIST, or `none`. */
static inline Datum datum_as_list(Eval *eval, Datum datum)
{
    if (datum.kind == DATUM_LIST)
        return datum;
    return datum.kind == DATUM_ATTR ? attr_as_list(eval, datum.attr) : NO_DATUM;
}

static inline bool datum_holds(Datum datum)
{
    return likely(datum.kind == DATUM_BOOL) ? datum.number != 0 : other_holds(datum);
}

static inline bool datum_equal(Eval *eval, Datum a, Datum b)
{
    if (a.kind == DATUM_INT && b.kind == DATUM_INT)
        return a.number == b.number;
    return a.kind && b.kind ? others_equal(eval, a, b) : a.kind == b.kind;
}

/* The type of a value or a typed attribute, or the type itself; otherwise NULL. */
static inline Type datum_type(Datum datum)
{
    if (datum.kind == DATUM_VALUE)
        return datum.value->type;
    if (datum.kind != DATUM_ATTR)
        return datum.kind == DATUM_RUNTIME ? datum.runtime->element : NULL;
    return datum.attr->kind <= TYPE_DIALECT ? datum.attr : attr_type(datum.attr);
}

/* These return false if the datum does not count as such a list. */
bool datum_as_ints(Eval *eval, Datum datum, Ints *numbers);
bool datum_as_types(Eval *eval, Datum datum, Types *types);
/* For an index below datum_length. */
Datum datum_item(Eval *eval, Datum list, size_t index);
/* The index of the first equal item, or -1. */
int64_t datum_find(Eval *eval, Datum list, Datum item);

/* As in a message; types have quotes around them if `quoted`. */
void put_datum(Eval *eval, Buffer *out, Datum datum, bool quoted);
/* The same with quotes, in the arena. */
const char *datum_text(Eval *eval, Datum datum);

#endif

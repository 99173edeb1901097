/* model.h: the tensors of a function, and what each op does to them. */
#ifndef PITH_PASSES_BUFFERIZE_MODEL_H
#define PITH_PASSES_BUFFERIZE_MODEL_H

#include "ir/expr/expr.h"
#include "passes/bufferize/bufferize.h"

typedef struct Access Access;
typedef Vec(Access *) AccessVec;

/* An op that has tensors or regions. A clock ticks as a walk enters and leaves each. */
typedef struct Place {
    Op *op;
    struct Place *parent;
    uint32_t enter, leave;
    uint32_t threads; /* when the nearest op around it that runs in parallel was entered, or 0 */
    bool takes_part;  /* it gets a buffer form; any other op keeps its tensors */
    AccessVec accesses;
    const Access *inserted; /* what it puts into a part of the operand that it updates */
    Datum part;             /* which part it inserts or views */
} Place;

typedef struct Tensor {
    Value *value;
    const Place *place;        /* the op that it is a result or a block argument of */
    uint32_t time, block_time; /* when it is defined, and when its block starts */
    AccessVec sources;         /* those whose buffer it may lie in */
    AccessVec feeds;           /* those that give it its value, and so its type */
    bool is_read;              /* by its users, or by those of its views */
    bool is_undefined;         /* nothing has written its elements */
    bool is_read_only;
    struct Tensor *definition;  /* the one that it is a mere view of, or else itself */
    const struct Tensor *whole; /* the first that has the same elements at the same indices */
    const struct Tensor *slice; /* the nearest view of a part that it lies in, or NULL */
    struct AliasSet *set;       /* with all that may share its buffer */
    const struct Tensor *same;  /* the first that surely does, once all is decided */
    Type buffer;
    bool has_any_layout; /* the types that it is fed differ */
} Tensor;

typedef enum { ALIAS_MAYBE, ALIAS_PART, ALIAS_WHOLE } Aliasing;

/* One tensor operand. */
struct Access {
    Use *use;
    Place *place;
    Tensor *tensor;
    Tensor *alias; /* what comes to share its buffer, or NULL */
    Aliasing aliasing;
    Tensor *target; /* what it feeds, or NULL */
    bool reads, writes;
    bool is_in_step; /* the op is done with each of its elements before it goes on */
    bool is_pinned;  /* a copy would not do */
    bool is_copied;  /* the decision: it gets a buffer of its own */
    /* Of a read: the outermost op that may repeat it without defining the tensor again. */
    const Place *loop;
};

/* What callers know of a function. */
typedef struct Parameter {
    bool is_read, is_written, is_read_only;
    int32_t result; /* one that may share its buffer, or -1 */
    bool is_result; /* that is sure to be the same buffer */
} Parameter;

typedef struct Returned {
    uint32_t first; /* the first result that may share its buffer */
    bool is_read_only;
} Returned;

typedef struct Signature {
    Type type; /* on buffers */
    Parameter *parameters;
    Returned *results;
    bool is_called; /* by an op that has been given its buffer form */
    bool has_callers;
} Signature;

typedef enum { LAYOUT_INFER, LAYOUT_IDENTITY, LAYOUT_DYNAMIC } LayoutChoice;

/* One run of the pass. */
typedef struct Bufferizer {
    Context *ctx;
    Arena *arena;
    Rewriter *rewriter;
    Op *root;
    const PassDef *pass;
    Attr options;
    Str dialects; /* the filter, between commas */
    bool crosses_functions, allows_unknown_ops, allows_new_buffers_from_loops;
    bool checks_threads, is_top_down, takes_space_from_encoding;
    LayoutChoice boundary_layout, unknown_layout;
    Map signatures; /* from a function */
    Map callers;    /* the functions with a call that has one */
    bool is_shared; /* other threads have copies: see bufferize.c */
} Bufferizer;

/* Some ops that use no value from elsewhere. */
typedef struct Model {
    Bufferizer *bufferizer;
    Context *ctx;
    Arena *arena;
    Vec(Place *) places;   /* inner ops first */
    Vec(Tensor *) tensors; /* in the order of their times */
    Map by_value;
    Map cyclic; /* the regions in which a branch may go back */
    uint32_t clock;
    uint64_t credit; /* how many more pairs of accesses may be compared */
} Model;

static inline bool is_tensor(Type type)
{
    return type->kind == TYPE_TENSOR;
}

static inline bool place_holds(const Place *outer, const Place *inner)
{
    return outer->enter <= inner->enter && inner->leave <= outer->leave;
}

/* bufferize.c */

/* Whether the options let the pass change the op, and whether it also can. */
bool is_allowed(const Bufferizer *b, const Op *op);
bool takes_part(const Bufferizer *b, const Op *op);
/* That of a function or of the callee of a call; NULL for any other op, or if it keeps its type. */
Signature *signature_for(const Bufferizer *b, const Op *op);

/* model.c */

bool has_tensors(const Op *op);
UNWINDS void model_add(Model *m, Op *op);
/* It is made when it is first asked for. */
Tensor *tensor_of(Model *m, Value *value);

/* describe.c: fills in the accesses of an op whose regions have been walked. */
UNWINDS void describe(Model *m, Place *place);

/* contents.c: works out what is read, and where the elements of each tensor come from. */
void trace_contents(Model *m);

/* decide.c */

UNWINDS void decide_by_analysis(Model *m);
void decide_to_copy_each_write(Model *m);
/* After the analysis of a function. */
void summarize(Model *m, const Op *function, Signature *signature);

/* types.c */

/* The buffer of a tensor that says nothing else. `loc` is blamed if there is none. */
UNWINDS Type buffer_type(const Bufferizer *b, Type tensor, LayoutChoice layout, Loc loc);
/* A new buffer for the elements of this one. */
Type plain_buffer(Context *ctx, Type buffer);
UNWINDS void assign_types(Model *m);

/* Whether the op makes a view that is copied in place of this operand, as it may be smaller. */
static inline bool copies_result(const Access *access)
{
    const Op *op = access->place->op;
    return access->is_copied && !access->writes && access->alias && op->result_count == 1 &&
           access->alias->value == op_result(op, 0) && access->alias->sources.count == 1 &&
           type_is_ranked(access->alias->value->type);
}

/* Whether it uses such a copy. One that only asks for sizes does not. */
static inline bool sees_copied_result(const Access *access)
{
    const AccessVec *sources = &access->tensor->sources;
    return sources->count == 1 && copies_result(sources->items[0]) &&
           (access->reads || access->writes || access->alias);
}

/* rewrite.c */
UNWINDS void rewrite_on_buffers(Model *m);

#endif

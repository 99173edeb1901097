/* op.h: ops, values, blocks and regions, and the edits that keep their lists consistent.
 *
 * An op is one allocation: its results (last first), the Op, its regions, successors and
 * operands. An erased op keeps its memory unless it is recycled, so a stale pointer in a
 * worklist is safe to test with op_is_erased. Passes edit through a Rewriter, not directly. */
#ifndef PITH_IR_OPS_OP_H
#define PITH_IR_OPS_OP_H

#include "ir/terms/location.h"

/* One operand of an op, and its link in the value's list of uses, newest first. */
typedef struct Use {
    Value *value;
    struct Use *next, **link;
    Op *owner;
} Use;

/* One successor of an op, and its link in the block's list of predecessors, newest first. */
typedef struct Edge {
    Block *target;
    struct Edge *next, **link;
    Op *owner;
    /* A cache for branch_operands: where this edge's operands start among those of its slot, and
     * the segment sizes that this was worked out from. */
    uint32_t offset;
    Attr sizes;
} Edge;

/* `mark`, here and in ops and blocks, is scratch space: see marks.h. */
struct Value {
    Type type;
    Use *uses;
    uint32_t index : 31, is_argument : 1;
    uint32_t mark;
};

typedef struct Argument {
    Value value;
    Block *block;
    Loc loc;
} Argument;

struct Op {
    Op *previous, *next;
    Block *block;
    const OpDef *def;
    Loc loc;
    Attr properties; /* `<{...}>` or NULL. Any attribute if unregistered, else a dictionary. */
    Attr attributes; /* `{...}`, NULL if empty */
    Use *operands;
    union {
        struct {
            uint32_t operand_count, result_count, region_count, successor_count;
        };
        uint32_t counts[4]; /* see op_count_of */
    };
    uint32_t order; /* see op_is_before */
    uint32_t mark;
};

struct Block {
    Block *previous, *next;
    Region *region;
    Op *first, *last;
    Edge *predecessors;
    ValueVec arguments;
    uint32_t mark;
    uint32_t number; /* belongs to dominance.c */
    bool ordered;    /* the `order` of its ops is current */
};

struct Region {
    Block *first, *last;
    Op *op;                      /* NULL until an op takes the region */
    struct Verified *verified;   /* belongs to verifier.c */
    struct Footprint *footprint; /* belongs to footprint.c */
};

/* Reading */

static inline Value *op_operand(const Op *op, size_t index)
{
    assert(index < op->operand_count);
    return op->operands[index].value;
}

static inline Value *op_result(const Op *op, size_t index)
{
    assert(index < op->result_count);
    return (Value *)op - 1 - index;
}

static inline Region *op_region(const Op *op, size_t index)
{
    assert(index <= op->region_count);
    return (Region *)(op + 1) + index;
}

static inline Edge *op_edges(const Op *op)
{
    return (Edge *)op_region(op, op->region_count);
}

static inline Block *op_successor(const Op *op, size_t index)
{
    assert(index < op->successor_count);
    return op_edges(op)[index].target;
}

static inline Op *block_parent(const Block *block)
{
    return block && block->region ? block->region->op : NULL;
}

static inline Op *op_parent(const Op *op)
{
    return block_parent(op->block);
}

static inline Region *op_parent_region(const Op *op)
{
    return op->block ? op->block->region : NULL;
}

static inline Value *block_argument(const Block *block, size_t index)
{
    assert(index < block->arguments.count);
    return block->arguments.items[index];
}

static inline bool block_is_entry(const Block *block)
{
    return !block->previous;
}

static inline size_t block_successor_count(const Block *block)
{
    return block->last ? block->last->successor_count : 0;
}

static inline bool region_has_one_block(const Region *region)
{
    return region->first && region->first == region->last;
}

/* NULL for a block argument. */
static inline Op *value_op(const Value *value)
{
    return value->is_argument ? NULL : (Op *)(value + value->index + 1);
}

static inline Block *value_block(const Value *value)
{
    return value->is_argument ? ((const Argument *)value)->block : value_op(value)->block;
}

static inline Loc value_loc(const Value *value)
{
    return value->is_argument ? ((const Argument *)value)->loc : value_op(value)->loc;
}

static inline bool value_has_one_use(const Value *value)
{
    return value->uses && !value->uses->next;
}

static inline size_t use_index(const Use *use)
{
    return (size_t)(use - use->owner->operands);
}

static inline size_t edge_index(const Edge *edge)
{
    return (size_t)(edge - op_edges(edge->owner));
}

static inline bool op_is_erased(const Op *op)
{
    return op->next == op;
}

bool op_has_uses(const Op *op);
/* True for the op itself too. */
bool op_contains(const Op *outer, const Op *inner);
/* Whether the value is defined in one of the regions of `outer`, at any depth. */
bool value_is_inside(const Value *value, const Op *outer);
bool region_contains(const Region *region, const Block *block);
/* The op itself or the op around it that is directly in `region`; NULL if there is none. */
Op *op_ancestor_in(const Op *op, const Region *region);
/* For two ops of one block. Constant time, amortised over edits. */
bool op_is_before(const Op *a, const Op *b);
/* Until the block changes, op_is_before then only reads, so that several threads may call it. */
void block_order_ops(Block *block);

/* A view of some operands, results, block arguments or an array, all read the same way. */
typedef struct Values {
    enum { VALUES_ARRAY, VALUES_OPERANDS, VALUES_RESULTS } kind;
    uint32_t count;
    const void *first;
} Values;

static inline Value *values_at(Values values, size_t index)
{
    assert(index < values.count);
    if (values.kind == VALUES_OPERANDS)
        return ((const Use *)values.first)[index].value;
    if (values.kind == VALUES_RESULTS)
        return (Value *)values.first - index;
    return ((Value *const *)values.first)[index];
}

static inline Values values_array(Value *const *items, size_t count)
{
    return (Values){VALUES_ARRAY, (uint32_t)count, items};
}

#define values_of(vec) values_array((vec)->items, (vec)->count)
#define values_listed(...)                                                                         \
    values_array((Value *[]){__VA_ARGS__}, sizeof((Value *[]){__VA_ARGS__}) / sizeof(Value *))

static inline Values op_operands(const Op *op)
{
    return (Values){VALUES_OPERANDS, op->operand_count, op->operands};
}

static inline Values op_results(const Op *op)
{
    return (Values){VALUES_RESULTS, op->result_count, op->result_count ? op_result(op, 0) : NULL};
}

static inline Values block_arguments(const Block *block)
{
    return values_of(&block->arguments);
}

/* Invalid IR may lack an operand. */
static ALWAYS_INLINED bool values_may_hold_alias(Values values)
{
    for (size_t i = 0; i < values.count; i++)
        if (values_at(values, i) && may_hold_alias(values_at(values, i)->type))
            return true;
    return false;
}

/* In its attributes or the types of its results. */
static inline bool op_may_bring_alias(const Op *op)
{
    return may_hold_alias(op->properties) || may_hold_alias(op->attributes) ||
           values_may_hold_alias(op_results(op));
}

Values values_slice(Values values, size_t first, size_t count);
/* Without the first `skipped`. */
Values values_from(Values values, size_t skipped);
void values_append(Arena *arena, ValueVec *list, Values values);
Types values_types(Arena *arena, Values values);
bool values_have_types(Values values, Types types);

/* With its first region or operands. */
static ALWAYS_INLINED void prefetch_op(const Op *op)
{
    for (uintptr_t offset = 0; offset < 3 * CACHE_LINE; offset += CACHE_LINE)
        __builtin_prefetch((const void *)((uintptr_t)op + offset));
}

/* Ops mostly lie in memory in their order, so a walk can fetch some way ahead, where following the
 * list would wait for memory at every op. */
static inline void prefetch_ops_after(const Op *op)
{
    enum { AHEAD = 4096 };
    prefetch_op((const Op *)((uintptr_t)op + AHEAD));
}

static inline Op *op_step(const Op *op)
{
    prefetch_ops_after(op);
    return op->next;
}

/* Walking. The `_safe` loops may erase or move the current item. */

#define for_each_region(region, op)                                                                \
    for (Region *region = op_region(op, 0); region != op_region(op, (op)->region_count); region++)
#define for_each_block(block, region)                                                              \
    for (Block *block = (region)->first; block; block = block->next)
#define for_each_block_reverse(block, region)                                                      \
    for (Block *block = (region)->last; block; block = block->previous)
#define for_each_op(op, block) for (Op *op = (block)->first; op; op = op_step(op))
#define for_each_op_reverse(op, block) for (Op *op = (block)->last; op; op = op->previous)
#define for_each_use(use, value) for (Use *use = (value)->uses; use; use = use->next)
#define for_each_predecessor(edge, block)                                                          \
    for (Edge *edge = (block)->predecessors; edge; edge = edge->next)

#define FOR_EACH_SAFE(T, item, start, step)                                                        \
    for (T *item = (start), *item##_after; item && (item##_after = item->step, true);              \
         item = item##_after)
#define for_each_block_safe(block, region) FOR_EACH_SAFE(Block, block, (region)->first, next)
#define for_each_op_safe(op, block) FOR_EACH_SAFE(Op, op, (block)->first, next)
#define for_each_op_reverse_safe(op, block) FOR_EACH_SAFE(Op, op, (block)->last, previous)
#define for_each_use_safe(use, value) FOR_EACH_SAFE(Use, use, (value)->uses, next)

/* Steps of a walk over the ops inside `root`, which need no stack. NULL at the end. */
Op *walk_next(const Op *op, const Op *root); /* outer ops first; start with op = root */
Op *walk_skip(const Op *op, const Op *root); /* the same, leaving out what is inside `op` */
Op *walk_first_post(const Op *root);         /* inner ops first */
Op *walk_next_post(const Op *op, const Op *root);

/* Every op inside `root`, without `root`. The second may erase or move the current op. */
#define for_each_nested_op(op, root)                                                               \
    for (Op *op = walk_next(root, root); op; op = walk_next(op, root))
#define for_each_nested_op_post(op, root)                                                          \
    for (Op *op = walk_first_post(root), *op##_after;                                              \
         op && (op##_after = walk_next_post(op, root), true); op = op##_after)

/* Making and editing */

typedef struct OpSpec {
    const OpDef *def;
    Loc loc;
    Values operands;
    Types results;
    Attr properties, attributes;
    Block *const *successors;
    size_t successor_count;
    size_t region_count; /* they start empty */
    bool is_sorted_out;  /* the properties and attributes are those of another op of this kind */
} OpSpec;

/* A new op in no block. For a registered op, attributes that name a property become
 * properties, unknown properties are an error, and defaults are filled in. */
Op *op_create(Context *ctx, const OpSpec *spec);
/* A copy in no block, with empty regions, and with NULL for each operand and successor. */
Op *op_create_like(Context *ctx, const Op *op);
/* The spec that would make this op again. Change a part of it, and pass it to op_create. */
OpSpec op_spec(Arena *arena, const Op *op);

/* Before `next` in `block`, or last if `next` is NULL. An op that is in a block moves. */
void op_insert(Op *op, Block *block, Op *next);
void op_detach(Op *op);
/* Detaches it, and drops the operands and successors of it and of all inside it. */
void op_erase(Op *op);
/* Lets a new op have the memory of an erased one without regions, to which nothing points. */
void op_recycle(Context *ctx, Op *op);
/* Moves `first` and all after it in its block to before `next` in `block`. */
void ops_move_tail(Op *first, Block *block, Op *next);

/* Moves a great many ops in two steps. ops_link_run appends all ops of `from`, which has some, to
 * `to` in constant time. ops_settle_run then tells each op its new block, and several runs can be
 * settled in parallel. The ops must not be used in between. */
typedef struct OpRun {
    Op *first, *last;
    uint32_t order_shift;
} OpRun;

OpRun ops_link_run(Block *from, Block *to);
void ops_settle_run(OpRun run);

void use_set(Use *use, Value *value);
void edge_set(Edge *edge, Block *target);
/* As in MLIR, this turns the order of the moved uses round. The second keeps it. */
void value_replace_uses(Value *old, Value *replacement);
void value_prepend_uses(Value *from, Value *to);
void block_replace_uses(Block *old, Block *replacement);
/* These know nothing of segment sizes, unlike rewriter_erase_operands and branch_append_arguments.
 */
void op_set_operands(Context *ctx, Op *op, Values operands);
void op_insert_operands(Context *ctx, Op *op, size_t index, Values values);

/* A property, or else an attribute, of that name; NULL if there is neither. */
Attr op_search_attr(const Op *op, Str name);
Attr op_find_attr(const Op *op, Attr name);

static inline Attr op_attr(const Op *op, const char *name)
{
    return op_search_attr(op, str(name));
}

/* Sets the property if the op declares one, else the attribute. NULL removes it. */
void op_set_attr(Context *ctx, Op *op, const char *name, Attr value);

Block *block_create(Context *ctx);
/* Makes room for so many in all. */
void block_reserve_arguments(Context *ctx, Block *block, size_t count);
Value *block_add_argument(Context *ctx, Block *block, Type type, Loc loc);
/* Removes each argument whose flag is set. The caller erases any op that still uses one. */
void block_erase_arguments(Block *block, const bool *erased);
/* Before `next` in `region`, or last if `next` is NULL. A block that is in a region moves. */
void block_insert(Block *block, Region *region, Block *next);
void block_detach(Block *block);
void block_erase(Block *block);

/* A region that belongs to no op, since a parser reads regions before it can make their op. */
Region *region_create(Context *ctx);
/* Moves all blocks of `from` to before `next` in `to`. */
void region_move_blocks(Region *from, Region *to, Block *next);

/* Copying. `mapping` takes old values and blocks to new ones. What it lacks stays as it is, and
 * what is copied is added to it. */
Op *op_clone(Context *ctx, const Op *op, Arena *arena, Map *mapping);
/* Faster for a large op that no other thread reads. It may change the marks of its values. */
Op *op_clone_whole(Context *ctx, Op *root);
/* Into an empty region. The second is like op_clone_whole, and its copy uses `arguments` in the
 * place of as many entry arguments. */
void region_clone(Context *ctx, const Region *from, Region *to);
void region_clone_whole(Context *ctx, Region *from, Region *to, Values arguments);

#endif

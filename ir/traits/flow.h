/* flow.h: how control and values move through an op's regions, and which way a branch goes.
 *
 * The traits Enters, Skips, Passes and Exits declare the edges: from the start of the op or from a
 * terminator of one of its regions, to a region or to the op's results. Along each edge some
 * operands become the target's inputs. Region arguments and results that are no input of any
 * edge, such as an induction variable, are made by the op itself. */
#ifndef PITH_IR_TRAITS_FLOW_H
#define PITH_IR_TRAITS_FLOW_H

#include "ir/ops/definition.h"

typedef struct FlowEdge {
    Op *source;     /* the op itself, or a terminator in one of its regions */
    Region *target; /* NULL for the op's results; never an empty region */
    Span operands;  /* those of `source` that are passed on, one for each input */
    Values inputs;  /* the last arguments of the target's entry block, or the last results */
    int64_t choice; /* what the trait Selects says to take this edge */
} FlowEdge;
typedef Vec(FlowEdge) FlowEdges;

/* Whether the op declares its flow, and each of its blocks ends in a branch or in a terminator
 * that says what it yields. If not, assume nothing about it. It looks at every block of the op. */
bool op_has_flow(const Op *op);
/* Whether it is a terminator that gives control back to an op that declares its flow. */
bool op_leaves_region(const Op *op);
/* The operands that such a terminator passes on. The others, such as a condition, it only reads. */
Span yielded_operands(const Op *terminator);

/* The edges from the start of `op`, and those from a terminator that leaves its region.
 * `constants` has a constant or NULL for each operand of that op or terminator, and leaves out the
 * edges that they rule out. It may be NULL itself. */
FlowEdges flow_entry_edges(Context *ctx, Arena *arena, const Op *op, const Attr *constants);
FlowEdges flow_exit_edges(Context *ctx, Arena *arena, const Op *terminator, const Attr *constants);
/* All edges of the op: from its start, then from each terminator in order. */
FlowEdges flow_edges(Context *ctx, Arena *arena, const Op *op);
/* What edges to this region, or to the results if it is NULL, give a value. */
Values flow_inputs(Context *ctx, const Op *op, const Region *target);

static inline Use *flow_operand(const FlowEdge *edge, size_t input)
{
    return &edge->source->operands[edge->operands.first + input];
}

/* How often a region runs each time that its op does. */
typedef enum { RUNS_ONCE, RUNS_AT_MOST_ONCE, RUNS_IN_LOOP, RUNS_UNKNOWN } Runs;

/* RUNS_IN_LOOP marks the bodies of loops, which may also not run at all. */
Runs region_runs(const Region *region);
/* Whether it runs at least once each time that its op does. */
bool region_surely_runs(Context *ctx, const Region *region);

/* The one successor that a branch can take, or NULL. `constants` may be NULL. */
Edge *branch_taken(Context *ctx, Arena *arena, const Op *op, const Attr *constants);
/* The constant, or NULL, behind each operand as the IR stands. */
const Attr *operand_constants(Arena *arena, const Op *op);

/* Checks the number and types of what each edge passes. */
Status verify_flow(Context *ctx, Arena *arena, const Op *op);

#endif

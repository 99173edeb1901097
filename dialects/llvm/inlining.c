/* inlining.c: which llvm.call may be inlined, and what becomes of the callee's frame.
 *
 * A variable of fixed size moves to the top of the caller, and lives only while the body runs. The
 * stack is restored after variables of dynamic size. A byval argument is copied. */
#include "passes/rewrite/inlining.h"
#include "dialects/common/phrases.h"
#include "dialects/llvm/build.h"
#include "dialects/llvm/layout.h"
#include "dialects/llvm/scopes.h"
#include "dialects/llvm/types.h"
#include "ir/traits/effect.h"

/* What may be inlined */

static bool has_keyword(const Op *op, const char *property, const char *keyword)
{
    return attr_is_text(wrapped_keyword(op_attr(op, property)), keyword);
}

static bool must_stay_a_function(const Op *callee)
{
    static const char *const marks[] = {"noduplicate", "presplitcoroutine", "returns_twice",
                                        "strictfp"};
    Attr passthrough = op_attr(callee, "passthrough");
    for (size_t i = 0; passthrough && i < passthrough->count; i++)
        for (size_t j = 0; j < countof(marks); j++)
            if (attr_is_text(passthrough->children[i], marks[j]))
                return true;
    /* The linker may choose another body for one that is weak. */
    return op_attr(callee, "personality") || has_keyword(callee, "linkage", "weak") ||
           has_keyword(callee, "linkage", "linkonce");
}

static bool allows_call(UNUSED Context *ctx, const Op *call, const Op *callee)
{
    if (!op_is_bundled(call, "llvm.call") || !op_is_bundled(callee, "llvm.func") ||
        op_attr(call, "op_bundle_tags") || must_stay_a_function(callee))
        return false;
    for (size_t i = 0; i < call_arguments(call).count; i++) {
        Attr attributes = function_argument_attrs(callee, i);
        Type copied = dictionary_get(attributes, "llvm.byval");
        if (dictionary_get(attributes, "llvm.inalloca") ||
            dictionary_get(attributes, "llvm.preallocated") ||
            (copied && !type_layout(callee, copied, &(TypeLayout){0})))
            return false;
    }
    return true;
}

static bool allows_op(UNUSED Context *ctx, const Op *op, UNUSED const Op *call, UNUSED bool copied)
{
    return op->def->registered && !has_keyword(op, "TailCallKind", "musttail");
}

/* Variables */

static bool is_alloca(const Op *op)
{
    return op_is_bundled(op, "llvm.alloca");
}

/* NULL if it is dynamic. */
static Attr fixed_count(const Op *alloca)
{
    Attr count = constant_for(alloca, op_operand(alloca, 0));
    return attr_is(count, ATTR_INTEGER) ? count : NULL;
}

static bool bounds_allocation(const Op *op)
{
    return is_alloca(op) && (!op->block->previous || !fixed_count(op));
}

/* The entry block of the nearest op around the call that has a frame, or may have. NULL if that
 * is a loop, which would not give the memory back. */
static Block *frame_entry(const Op *op)
{
    while (op_parent(op)->block && !op_might_have(op_parent(op), TRAIT_ISOLATED) &&
           !op_has(op_parent(op), TRAIT_ALLOCATION_SCOPE))
        op = op_parent(op);
    bool is_loop =
        op_has(op_parent(op), TRAIT_ALLOCATION_SCOPE) && !op_releases_stack(op_parent(op));
    return is_loop ? NULL : op_parent_region(op)->first;
}

static bool has_lifetime(const Value *address)
{
    for_each_use(use, address)
        if (op_is(use->owner, "llvm.intr.lifetime.start") ||
            op_is(use->owner, "llvm.intr.lifetime.end"))
            return true;
    return false;
}

/* Returns those of the variables whose lifetime now starts in the body. */
static OpVec hoist_variables(Rewriter *r, Block *from, Block *to)
{
    OpVec started = {0};
    Op *top = to->first;
    for_each_op_safe(op, from) {
        Attr count = is_alloca(op) ? fixed_count(op) : NULL;
        if (!count)
            continue;
        if (attr_int(count) && !has_lifetime(op_result(op, 0))) {
            rewriter_before(r, op);
            llvm_statement(r, "llvm.intr.lifetime.start", op->loc, op_results(op));
            vec_push(r->scratch, &started, op);
        }
        rewriter_before(r, top);
        rewriter_set_operand(r, op->operands,
                             llvm_constant(r, op->loc, count, op_operand(op, 0)->type));
        rewriter_move(r, op, to, top);
    }
    return started;
}

static bool has_variables(const OpVec *ops, bool only_dynamic)
{
    for_each_item(op, ops)
        if (is_alloca(*op) && !(only_dynamic && fixed_count(*op)))
            return true;
    return false;
}

static Value *save_stack(Rewriter *r, Op *call)
{
    Attr space = attr_integer(r->ctx, common(r->ctx)->i64, 0);
    Type pointer = attr_declared(r->ctx, llvm_term(r->ctx, "ptr", true), &space);
    rewriter_before(r, call);
    return llvm_value(r, "llvm.intr.stacksave", call->loc, (Values){0}, pointer);
}

/* `stack` may be NULL. */
static void release_at_returns(Rewriter *r, Region *body, Value *stack, OpVec started)
{
    for_each_block(block, body) {
        if (!op_has(block->last, TRAIT_RETURN_LIKE))
            continue;
        rewriter_before(r, block->last);
        if (stack)
            llvm_statement(r, "llvm.intr.stackrestore", value_loc(stack), values_listed(stack));
        for_each_item(op, &started)
            llvm_statement(r, "llvm.intr.lifetime.end", (*op)->loc, op_results(*op));
    }
}

/* Arguments that are passed by value */

static uint64_t number_or(Attr number, uint64_t otherwise)
{
    return attr_is(number, ATTR_INTEGER) ? (uint64_t)attr_int(number) : otherwise;
}

static void set_alignment(Rewriter *r, Op *op, uint64_t alignment)
{
    rewriter_set_attr(r, op, "alignment",
                      attr_integer(r->ctx, common(r->ctx)->i64, (int64_t)alignment));
}

/* A variable is aligned further, unless that would be the first to need a realigned stack. */
static uint64_t realigned(Rewriter *r, Op *alloca, uint64_t wanted)
{
    uint64_t own = number_or(op_attr(alloca, "alignment"), 1);
    uint64_t stack = number_or(layout_entry(alloca, "dlti.stack_alignment"), 0) / 8;
    if (own >= wanted || (wanted > stack && own <= stack))
        return own;
    set_alignment(r, alloca, wanted);
    return wanted;
}

static uint64_t alignment_reached(Rewriter *r, const Value *address, uint64_t wanted)
{
    Op *op = value_op(address);
    const Block *block = value_block(address);
    if (is_alloca(op))
        return realigned(r, op, wanted);
    if (op_is_bundled(op, "llvm.mlir.addressof")) {
        const Op *global = symbols_resolve(&(Symbols){.arena = r->scratch}, op, op_constant(op));
        return global ? number_or(op_attr(global, "alignment"), 1) : 1;
    }
    if (op || !block_is_entry(block) || !op_is_bundled(block_parent(block), "llvm.func"))
        return 1;
    Attr attributes = function_argument_attrs(block_parent(block), address->index);
    return number_or(dictionary_get(attributes, "llvm.align"), 1);
}

/* Whether the function can change no memory that an argument may point to. */
static bool only_reads(const Op *function)
{
    enum { OTHER, ARGUMENTS, WRITES = 2 };
    Attr effects = op_attr(function, "memory_effects");
    return effects && !(attr_int(effects->children[ARGUMENTS]) & WRITES) &&
           !(attr_int(effects->children[OTHER]) & WRITES);
}

static Value *passed_by_value(Rewriter *r, Op *call, const Op *callee, Value *address,
                              Attr attributes)
{
    Type type = dictionary_get(attributes, "llvm.byval"), i64 = common(r->ctx)->i64;
    TypeLayout layout;
    if (!type || !type_layout(callee, type, &layout))
        return address;
    uint64_t wanted = number_or(dictionary_get(attributes, "llvm.align"), 1);
    if (only_reads(callee) &&
        (wanted <= layout.alignment || alignment_reached(r, address, wanted) >= wanted))
        return address;
    if (frame_entry(call))
        rewriter_at_start(r, frame_entry(call));
    else
        rewriter_before(r, call);
    Value *copy = llvm_value(r, "llvm.alloca", callee->loc,
                             values_listed(llvm_integer(r, callee->loc, 1, i64)), address->type);
    rewriter_set_attr(r, value_op(copy), "elem_type", type);
    set_alignment(r, value_op(copy), wanted > layout.alignment ? wanted : layout.alignment);
    rewriter_before(r, call);
    Op *transfer = llvm_statement(
        r, "llvm.intr.memcpy", callee->loc,
        values_listed(copy, address, llvm_integer(r, callee->loc, layout.size, i64)));
    rewriter_set_attr(r, transfer, "isVolatile", attr_bool(r->ctx, false));
    return copy;
}

/* Each op */

/* The di_subprogram in the location of the function around the op, or NULL. */
static Attr subprogram_around(Context *ctx, const Op *op)
{
    while (op && !op_has(op, TRAIT_FUNCTION))
        op = op_parent(op);
    Attr loc = op ? loc_attr(ctx, op->loc) : NULL;
    return attr_is(loc, LOC_FUSED) && term_is(loc->children[0], "llvm.di_subprogram")
               ? loc->children[0]
               : NULL;
}

/* A loop's annotation, or a part of one, with the call in its locations. */
static Attr relocated(Rewriter *r, Attr term, const Op *call, Attr subprogram)
{
    if (attr_is_location(term)) {
        Attr site = location_call_site(r->ctx, term, loc_attr(r->ctx, call->loc));
        return location_fused(r->ctx, (Attrs){&site, 1}, subprogram);
    }
    if (!term_def(term) || !(term->flags & TERM_HAS_POSITION))
        return term;
    Attr *children = arena_array(r->scratch, Attr, term->count);
    for (size_t i = 0; i < term->count; i++)
        children[i] = relocated(r, term->children[i], call, subprogram);
    return term_with_children(r->ctx, term, children);
}

/* `tail` promises that a call reads no variable of the function around it, which is now another. */
static void adapt_op(Rewriter *r, Op *op, const Op *call)
{
    if (op_is_bundled(op, "llvm.call") && has_keyword(op, "TailCallKind", "tail") &&
        !has_keyword(call, "TailCallKind", "tail"))
        rewriter_set_attr(r, op, "TailCallKind",
                          dictionary_get(op->def->default_properties, "TailCallKind"));
    Attr loop = op->successor_count ? op_attr(op, "loop_annotation") : NULL;
    Attr subprogram = loop ? subprogram_around(r->ctx, call) : NULL;
    if (subprogram)
        rewriter_set_attr(r, op, "loop_annotation", relocated(r, loop, call, subprogram));
}

static OpVec ops_in(Arena *arena, const Region *body)
{
    OpVec ops = {0};
    for_each_block(block, body)
        for_each_op(outer, block)
            for (Op *op = outer; op; op = walk_next(op, outer))
                vec_push(arena, &ops, op);
    return ops;
}

static bool takes_copies(const Op *callee)
{
    for (size_t i = 0; function_argument_attrs(callee, i); i++)
        if (dictionary_get(function_argument_attrs(callee, i), "llvm.byval"))
            return true;
    return false;
}

static void adapt_body(Rewriter *r, Op *call, const Op *callee, Region *body, Value **arguments)
{
    OpVec ops = ops_in(r->scratch, body);
    Block *frame = frame_entry(call);
    Value *stack = NULL;
    if (!frame && (has_variables(&ops, false) || takes_copies(callee)))
        stack = save_stack(r, call);
    for (size_t i = 0; i < body->first->arguments.count; i++)
        arguments[i] =
            passed_by_value(r, call, callee, arguments[i], function_argument_attrs(callee, i));
    inline_alias_scopes(r, call, callee, body, &ops);
    if (frame && has_variables(&ops, true))
        stack = save_stack(r, call);
    release_at_returns(r, body, stack, frame ? hoist_variables(r, body->first, frame) : (OpVec){0});
}

static const Inlining inlining = {.allows_call = allows_call,
                                  .allows_op = allows_op,
                                  .adapt_op = adapt_op,
                                  .adapt_body = adapt_body,
                                  .bounds_allocation = bounds_allocation};

const Hook llvm_inlining_hooks[] = {
    {"llvm.inlining", .inlining = &inlining},
    {0},
};

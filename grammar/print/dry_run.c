/* dry_run.c: go through the printing of ops, only to meet the terms that may need an alias.
 *
 * To get MLIR's numbers the dry run meets just what MLIR's does, in the same order, which for a
 * generic op is not the order of the text. A fork writes what it meets where its text would go, and
 * the main printer then visits those terms in order. */
#include "grammar/print/state.h"

static void meet(Printer *p, Meeting meeting)
{
    meeting.byte_booleans = p->byte_booleans;
    if (state_of(p)->is_fork)
        put_bytes(state_of(p)->meetings, (const char *)&meeting, sizeof meeting);
    else
        visit_meeting(p, meeting);
}

void dry_run_type(Printer *p, Type type)
{
    if (may_hold_alias(type))
        meet(p, (Meeting){.term = type, .suffix = TYPE_ALWAYS});
}

void dry_run_attr(Printer *p, Attr attr, TypeSuffix suffix)
{
    if (may_hold_alias(attr))
        meet(p, (Meeting){.term = attr, suffix, .as_attr = true});
}

static void dry_run_location(Printer *p, Loc loc, bool deferred)
{
    if (!p->options.debug_info)
        return;
    Meeting meeting = {.position = loc, TYPE_ALWAYS, .deferred = deferred};
    if (!loc_is_packed(loc))
        meeting.term = loc_attr(p->ctx, loc);
    meet(p, meeting);
}

void dry_run_argument(Printer *p, const Value *argument)
{
    dry_run_type(p, argument->type);
    dry_run_location(p, value_loc(argument), false);
}

void dry_run_block_start(Printer *p, const Block *block, unsigned region_flags)
{
    if (region_flags & REGION_ENTRY_ARGUMENTS || !block_is_entry(block))
        for_each_item(argument, &block->arguments)
            dry_run_argument(p, *argument);
}

void dry_run_generic_op(Printer *p, const Op *op)
{
    for_each_region(region, op)
        print_region(p, region, REGION_ENTRY_ARGUMENTS | REGION_TERMINATORS);
    for (size_t i = 0; i < op->operand_count; i++)
        dry_run_type(p, op_operand(op, i) ? op_operand(op, i)->type : NULL);
    for (size_t i = 0; i < op->result_count; i++)
        dry_run_type(p, op_result(op, i)->type);
    if (may_hold_alias(op->properties) || may_hold_alias(op->attributes))
        print_op_attrs(p, op, NULL, NULL);
}

/* The arguments of its blocks count as the op's own, and the ops in them do not. */
static bool own_terms_may_hold_alias(const Op *op)
{
    for_each_region(region, op)
        for_each_block(block, region)
            if (values_may_hold_alias(block_arguments(block)))
                return true;
    return op_may_bring_alias(op) || values_may_hold_alias(op_operands(op));
}

static const Op *first_alias_holder(const Op *op)
{
    const Op *inner = op;
    while (inner && !own_terms_may_hold_alias(inner))
        inner = walk_next(inner, op);
    return inner;
}

/* The op that a search finds is kept, so that the ops around it need not search again. */
static bool may_print_alias(PrintState *state, const Op *op)
{
    if (!op->region_count)
        return term_flags_seen(state->printer.ctx) & TERM_HAS_ALIAS && own_terms_may_hold_alias(op);
    const Contents *contents = op->operand_count ? NULL : known_contents(&state->printer, op);
    assert(!contents || contents->may_hold_alias || !first_alias_holder(op));
    if (state->printer.options.debug_info)
        return true;
    if (contents)
        return contents->may_hold_alias;
    return op_contains(op, state->alias_holder) || (state->alias_holder = first_alias_holder(op));
}

/* Any form of a module or a function shows its whole body, so its format need not run for that. The
 * locations of a function's arguments come from its format. */
static bool shows_only_body(const Printer *p, const Op *op)
{
    if (op->region_count != 1 || !(op_has(op, TRAIT_SYMBOL_TABLE) || op_has(op, TRAIT_FUNCTION)) ||
        (p->options.debug_info && !op_has(op, TRAIT_NO_TERMINATOR)))
        return false;
    const Block *entry = op_region(op, 0)->first;
    return entry && !(p->options.debug_info && entry->arguments.count) &&
           !own_terms_may_hold_alias(op);
}

void dry_run_op(Printer *p, const Op *op)
{
    dry_run_location(p, op->loc, true);
    if (!may_print_alias(state_of(p), op))
        return;
    if (shows_only_body(p, op))
        print_region(p, op_region(op, 0), REGION_TERMINATORS);
    else
        print_op_syntax(p, op);
}

static bool discard(UNUSED void *user, UNUSED const char *data, UNUSED size_t size)
{
    return true;
}

void begin_dry_run(Printer *p)
{
    PrintState *state = state_of(p);
    p->out = arena_new(state->arena, Buffer);
    *p->out = buffer_draining(state->arena, discard, NULL);
    state->is_dry_run = true;
}

size_t dry_run_in_parallel(Printer *p, Chunks *chunks)
{
    Buffer met = buffer_growing(scratch_open(p->ctx));
    size_t done = chunks_write_in_parallel(p->ctx, &met, chunks);
    bool outer = p->byte_booleans;
    for (const Meeting *at = (const void *)met.start, *end = (const void *)met.next; at != end;
         at++) {
        prefetch_meetings(p, at, (size_t)(end - at));
        p->byte_booleans = at->byte_booleans;
        visit_meeting(p, *at);
    }
    p->byte_booleans = outer;
    scratch_close(met.arena);
    return done;
}

void dry_run(Printer *p, const Op *root)
{
    PrintState *state = state_of(p);
    Buffer *out = p->out;
    begin_dry_run(p);
    dry_run_op(p, root);
    state->is_dry_run = false;
    p->out = out;
}

/* names.c: the SSA names of values and the numbers of blocks, kept in their marks.
 *
 * All values of a region are named before the regions nested in it, and each nested region counts
 * on from where the outer one stopped. So sibling regions reuse names. If names must be unique, the
 * count runs on through the siblings instead, last region first, as in MLIR. */
#include "grammar/print/names.h"
#include "ir/expr/hook.h"
#include "ir/ops/footprint.h"
#include "ir/ops/verbatim.h"

enum { CACHED_HINTS = THRESHOLD(2048, 16), HINTS_BEFORE_CACHE = THRESHOLD(64, 1) };
#define NAME_PUNCTUATION "$._-"

/* The name hint of an op such as a constant: one result, and no operands, regions or attributes.
 * The cache assumes that a hint which leaves `saw_ir` unset depends only on the op's definition,
 * properties and result type. */
typedef struct CachedHint {
    const OpDef *def;
    Attr properties, type;
    const Expr *expr; /* that gave the hint */
    uint8_t size;
    char text[31];
} CachedHint;

static Attr find_location_name(Attr location, Map *seen, Arena *arena)
{
    if (!attr_is_location(location) || !map_add(arena, seen, location))
        return NULL;
    if (location->kind == LOC_NAME)
        return location->children[0];
    Attr name = NULL;
    for (size_t i = 0; i < location->count && !name; i++)
        name = find_location_name(location->children[i], seen, arena);
    return name;
}

/* The name in the value's location, if the options ask for those; otherwise NULL. */
static Attr location_hint(Names *names, const Value *value)
{
    if (likely(!names->printer->options.location_names))
        return NULL;
    Context *ctx = names->printer->ctx;
    Arena *scratch = scratch_open(ctx);
    Attr name = find_location_name(loc_attr(ctx, value_loc(value)), &(Map){0}, scratch);
    scratch_close(scratch);
    return name;
}

/* An empty hint stands for the next number. */
static void name_by_hint(Names *names, Value *value, Str hint)
{
    Attr from_location = location_hint(names, value);
    if (from_location)
        hint = attr_str(from_location);
    uint32_t offset = text_size(names);
    if (hint.size)
        put_sanitized(&names->text, hint, NAME_PUNCTUATION);
    else
        put_unsigned(&names->text, names->next.value++);
    value->mark = take_free_name(names, offset);
}

static bool is_hint(Datum datum)
{
    return datum.kind == DATUM_ATTR && attr_is(datum.attr, ATTR_STRING);
}

/* The text, if the expression gives one string. Otherwise no `data`, and its value in `*other`. */
static Str only_hint(Eval *eval, const Expr *expr, Datum *other)
{
    bool is_spelt = expr->kind == EXPR_HOOK && expr->hook->spell;
    *other = expr_eval(eval, is_spelt ? expr->operands[0] : expr);
    if (!is_spelt || !other->kind)
        return is_hint(*other) ? attr_str(other->attr) : (Str){0};
    Buffer text = buffer_growing(eval->arena);
    expr->hook->spell(eval->ctx, &text, datum_as_attr(*other));
    return buffer_text(&text);
}

/* NULL if the op's hint cannot be cached. A small print does without the cache. */
static inline CachedHint *hint_cache_entry(Names *names, const Op *op)
{
    if (op->operand_count || op->region_count || op->result_count != 1 || op->attributes)
        return NULL;
    if (!names->hint_cache && ++names->uncached_count == HINTS_BEFORE_CACHE)
        names->hint_cache = arena_array(names->arena, CachedHint, CACHED_HINTS);
    uint64_t hash = hash_mix(0, (uintptr_t)op->properties) >> 32;
    return names->hint_cache ? &names->hint_cache[hash % CACHED_HINTS] : NULL;
}

static void check_cached_hint(Context *ctx, const Op *op, const CachedHint *cached)
{
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
    Datum hint = expr_eval(&eval, cached->expr);
    assert(is_hint(hint) && str_equal(attr_str(hint.attr), (Str){cached->text, cached->size}));
    scratch_close(eval.arena);
}

static bool name_by_cached_hint(Names *names, const Op *op)
{
    const CachedHint *cached = hint_cache_entry(names, op);
    if (!cached || cached->properties != op->properties || cached->def != op->def ||
        cached->type != op_result(op, 0)->type)
        return false;
    if (CHECKED)
        check_cached_hint(names->printer->ctx, op, cached);
    name_by_hint(names, op_result(op, 0), (Str){cached->text, cached->size});
    vec_last(&names->text_names).results.count = 1;
    return true;
}

static void cache_hint(Names *names, const Op *op, const Expr *expr, Str hint)
{
    CachedHint *cached = hint_cache_entry(names, op);
    if (!cached || hint.size > sizeof cached->text)
        return;
    *cached = (CachedHint){op->def, op->properties, op_result(op, 0)->type, expr,
                           .size = (uint8_t)hint.size};
    memcpy(cached->text, hint.data, hint.size);
}

/* `expr` gives a list with a hint for each value, or one string, which is the hint of the first. */
static void apply_hints(Names *names, const Op *op, const Expr *expr, Values values)
{
    Context *ctx = names->printer->ctx;
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
    prefetch_terms_after(op->properties);
    Datum list;
    Str only = only_hint(&eval, expr, &list);
    if (only.data && values.count) {
        if (!eval.saw_ir)
            cache_hint(names, op, expr, only);
        name_by_hint(names, values_at(values, 0), only);
    } else if (list.kind == DATUM_LIST) {
        for (size_t i = 0; i < list.count && i < values.count; i++)
            if (is_hint(list.items[i]))
                name_by_hint(names, values_at(values, i), attr_str(list.items[i].attr));
    }
    scratch_close(eval.arena);
}

static void clear_marks(Values values)
{
    for (size_t i = 0; i < values.count; i++)
        values_at(values, i)->mark = MARK_UNKNOWN;
}

/* Each result without a name joins the group of the one before it. */
static void form_groups(Names *names, const Op *op)
{
    uint32_t mark = 0;
    for (uint32_t i = 0; i < op->result_count; i++) {
        Value *result = op_result(op, i);
        if (result->mark != MARK_UNKNOWN) {
            mark = result->mark;
            names->text_names.items[mark >> MARK_BITS].results.first = i;
        }
        result->mark = mark;
        names->text_names.items[mark >> MARK_BITS].results.count++;
    }
}

/* False if no result has a hint. */
static bool name_hinted_results(Names *names, const Op *op)
{
    uint32_t before = names->text_names.count;
    Slots slots = op->def->layout.of[SLOT_RESULT];
    clear_marks(op_results(op));
    for (size_t i = 0; names->hinted && i < slots.count; i++)
        if (slots.items[i].name_hint)
            apply_hints(names, op, slots.items[i].name_hint, op_slot_values(op, &slots.items[i]));
    Value *first = op_result(op, 0);
    if (names->text_names.count == before && !location_hint(names, first))
        return false;
    if (first->mark == MARK_UNKNOWN)
        name_by_hint(names, first, str(""));
    form_groups(names, op);
    return true;
}

static void name_results(Names *names, const Op *op)
{
    const PrintOptions *options = &names->printer->options;
    if (!op->result_count) {
        if (options->value_users)
            ((Op *)op)->mark = names->next.value++;
        return;
    }
    bool may_have_hints = (names->hinted && op->def->has_name_hints) || options->location_names;
    if (may_have_hints && (name_by_cached_hint(names, op) || name_hinted_results(names, op)))
        return;
    MarkKind kind = op->result_count > 1 ? MARK_NUMBERED_GROUP : MARK_NUMBER;
    uint32_t mark = make_mark(kind, names->next.value++);
    for (size_t i = 0; i < op->result_count; i++)
        op_result(op, i)->mark = mark;
}

static void apply_region_hints(Names *names, const Region *region)
{
    const Op *op = region->op;
    Slots slots = op->def->layout.of[SLOT_REGION];
    size_t index = (size_t)(region - op_region(op, 0));
    for (size_t i = 0; i < slots.count; i++) {
        Span span = op_span(op, &slots.items[i]);
        if (slots.items[i].name_hint && index >= span.first && index < span.first + span.count)
            apply_hints(names, op, slots.items[i].name_hint, block_arguments(region->first));
    }
}

static void name_argument(Names *names, Value *argument, bool of_entry)
{
    if (location_hint(names, argument)) {
        names->next.argument += of_entry;
        name_by_hint(names, argument, str(""));
    } else if (!of_entry) {
        argument->mark = make_mark(MARK_NUMBER, names->next.value++);
    } else if (names->has_argument_lookalike) {
        uint32_t offset = text_size(names);
        put_format(&names->text, "arg%u", names->next.argument);
        argument->mark = take_free_name(names, offset);
        names->next.argument++;
    } else {
        argument->mark = make_mark(MARK_ARGUMENT, names->next.argument++);
    }
}

static void name_block(Names *names, const Block *block)
{
    bool is_entry = block_is_entry(block);
    clear_marks(block_arguments(block));
    for (size_t i = written_arguments(block).count; i < block->arguments.count; i++)
        block_argument(block, i)->mark = MARK_SHADOW;
    if (is_entry && names->hinted && block_parent(block)->def->has_name_hints)
        apply_region_hints(names, block->region);
    for_each_item(argument, &block->arguments)
        if ((*argument)->mark == MARK_UNKNOWN)
            name_argument(names, *argument, is_entry);
    for_each_op(op, block) {
        name_results(names, op);
        if (op->region_count)
            vec_push(names->arena, &names->pending, op);
    }
}

static void name_blocks(Names *names, const Region *region)
{
    uint32_t number = 0;
    for_each_block(block, region) {
        block->mark = number++;
        name_block(names, block);
    }
}

static void name_regions(Names *names, const Op *op)
{
    Counters outer = names->next;
    uint32_t taken = names->taken.count, pending = names->pending.count;
    for (size_t i = op->region_count; i-- > 0;) {
        name_blocks(names, op_region(op, i));
        while (names->pending.count > pending)
            name_regions(names, vec_pop(&names->pending));
        release_names(names, taken);
        if (!names->unique)
            names->next = outer;
    }
}

#define vec_copy(arena, vec)                                                                       \
    ((vec)->capacity = (vec)->count,                                                               \
     (vec)->items = arena_copy(arena, (vec)->items, (vec)->count * sizeof *(vec)->items))

/* A fork shares the names of the main printer until it has to add some. */
static Names *copy_names(Printer *p, const Names *first)
{
    Arena *arena = state_of(p)->arena;
    Names *names = arena_copy(arena, first, sizeof *first);
    names->printer = p;
    names->arena = arena;
    names->text = buffer_growing(arena);
    put_bytes(&names->text, first->text.start, first->checkpoint->text_size);
    buffer_reserve(&names->text, STRIDE);
    names->text_names.count = first->checkpoint->text_name_count;
    vec_copy(arena, &names->text_names);
    vec_copy(arena, &names->taken);
    vec_copy(arena, &names->pending);
    names->buckets = arena_copy(arena, first->buckets, first->bucket_count * sizeof(uint32_t));
    names->hint_cache = NULL;
    names->uncached_count = 0;
    return names;
}

bool awaits_names(Printer *p, const Op *op)
{
    const PrintState *state = state_of(p);
    return state->lazy_root && op_parent(op) == state->lazy_root &&
           !(state->names->unique && op->mark == ALREADY_NAMED);
}

/* Forgets the names inside the other ops of `lazy_root`. */
static Names *rewind_names(Printer *p, const Op *op)
{
    assert(awaits_names(p, op));
    if (state_of(p)->names->printer != p)
        state_of(p)->names = copy_names(p, state_of(p)->names);
    Names *names = state_of(p)->names;
    names->text_names.count = names->checkpoint->text_name_count;
    if (names->text.start)
        names->text.next = names->text.start + names->checkpoint->text_size;
    if (names->unique)
        names->next = names->starts.items[op->mark];
    return names;
}

static Counters after_contents(Counters start, const Contents *contents)
{
    return (Counters){start.value + contents->defining_op_count + contents->other_arguments,
                      .argument = start.argument + contents->entry_arguments};
}

void name_regions_of(Printer *p, const Op *op)
{
    Names *names = rewind_names(p, op);
    Counters end = CHECKED && names->unique ? after_contents(names->next, known_contents(p, op))
                                            : (Counters){0};
    footprint_fetch(op);
    name_regions(names, op);
    assert(!names->unique ||
           (names->next.value == end.value && names->next.argument == end.argument));
}

/* Unique names run on through the ops, so an op can wait only if its values have been counted. */
static void reserve_names(Names *names, Op *op)
{
    const Contents *contents = known_contents(names->printer, op);
    op->mark = contents ? names->starts.count : ALREADY_NAMED;
    if (!contents) {
        name_regions(names, op);
        return;
    }
    vec_push(names->arena, &names->starts, names->next);
    names->next = after_contents(names->next, contents);
}

static void open_lazy_root(Names *names, const Op *op)
{
    assert(op->region_count == 1);
    name_blocks(names, op_region(op, 0));
    while (names->unique && names->pending.count)
        reserve_names(names, (Op *)vec_pop(&names->pending));
    names->pending.count = 0;
    Checkpoint checkpoint = {names->checkpoint, names->text_names.count, text_size(names),
                             names->taken.count, names->next};
    names->checkpoint = arena_copy(names->arena, &checkpoint, sizeof checkpoint);
    state_of(names->printer)->lazy_root = op;
}

void enter_lazy_root(Printer *p, const Op *op)
{
    open_lazy_root(rewind_names(p, op), op);
}

void leave_lazy_root(Printer *p)
{
    Names *names = state_of(p)->names;
    names->checkpoint = names->checkpoint->outer;
    release_names(names, names->checkpoint->taken_count);
    names->next = names->checkpoint->next;
    state_of(p)->lazy_root = op_parent(state_of(p)->lazy_root);
}

/* Invalid IR may use a value from outside the scope, whose mark holds no name. */
static void clear_operand_marks(const Op *printed)
{
    for (const Op *op = printed; op; op = walk_next(op, printed))
        for (size_t i = 0; i < op->operand_count; i++)
            if (op_operand(op, i))
                op_operand(op, i)->mark = MARK_UNKNOWN;
}

void name_values(Printer *p, const Op *scope, const Op *printed)
{
    PrintState *state = state_of(p);
    Names *names = state->names = arena_new(state->arena, Names);
    names->printer = p;
    names->arena = state->arena;
    names->unique = p->options.generic || p->options.unique_ssa_ids;
    names->hinted = !p->options.generic;
    names->text = buffer_growing(state->arena);
    if (printed->block)
        clear_operand_marks(printed);
    name_results(names, scope);
    if (!names->unique)
        names->next = (Counters){0};
    /* Unique hints and the comments on users depend on the names in other regions. */
    bool has_hints = names->hinted || p->options.location_names;
    if ((names->unique && has_hints) || p->options.value_users || scope != printed ||
        scope->region_count != 1)
        name_regions(names, scope);
    else
        open_lazy_root(names, scope);
}

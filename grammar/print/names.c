/* names.c: the SSA names of values and the numbers of blocks, kept in their marks.
 *
 * A region is named whole before the regions inside it, and each of those counts on from where
 * it stopped. So sibling regions reuse names, unless names are to be unique: then the count
 * runs on through them, last region first. */
#include "grammar/print/state.h"
#include "ir/expr.h"

/* The low bits of a value's mark. The rest is a number, or an index into `spelled`. */
typedef enum { MARK_NUMBER, MARK_NUMBERED_GROUP, MARK_ARGUMENT, MARK_SPELLED } MarkKind;
enum { MARK_BITS = 2, RECENT_HINTS = THRESHOLD(2048, 16), HINTS_BEFORE_RECALL = THRESHOLD(64, 1) };
#define MARK_UNKNOWN UINT32_MAX
#define UNLINKED UINT32_MAX
#define NAME_PUNCTUATION "$._-"

/* A name that needs text, and the results that share it. */
typedef struct Spelled {
    uint32_t offset, size; /* in `text`, without the `%` */
    uint32_t hash;
    uint32_t next; /* one more than the index of the next name in its bucket, or UNLINKED */
    Span results;
} Spelled;

typedef struct Counters {
    uint32_t value, argument, clash;
} Counters;

/* The sanitized hint of an op with one result and no operands, as constants are. */
typedef struct RecentHint {
    const OpDef *def;
    Attr properties, type;
    uint32_t hash, size;
    char text[STRIDE];
} RecentHint;

/* How far naming had come when the ops of `unnamed_root` had their names. */
typedef struct Level {
    const struct Level *outer;
    uint32_t spelled_count, text_size, taken_count;
    Counters next;
} Level;

typedef struct Names {
    Printer *printer;
    Arena *arena;
    bool unique, hinted;
    bool has_argument_lookalike; /* some hint reads `arg` and a number */
    /* Some hint ends in `_` and a number. Until then a name that was given such a suffix can clash
     * with no other, and stays out of the table. */
    bool has_suffix_lookalike;
    Counters next;
    Buffer text;
    Vec(Spelled) spelled;
    /* The names of the open regions: a stack, and a hash table whose chains are newest first. */
    Vec(uint32_t) taken;
    uint32_t *buckets, bucket_count, linked_count;
    Vec(const Op *) pending; /* a stack of ops whose regions are still to be named */
    const Level *level;
    RecentHint *recent;
    uint32_t unrecalled_count;
} Names;

static uint32_t make_mark(MarkKind kind, uint32_t number)
{
    return number << MARK_BITS | kind;
}

static uint32_t text_size(const Names *names)
{
    return (uint32_t)(names->text.next - names->text.start);
}

static Str spelling(const Names *names, const Spelled *name)
{
    return (Str){names->text.start + name->offset, name->size};
}

static uint32_t *bucket_of(Names *names, const Spelled *name)
{
    return &names->buckets[name->hash & (names->bucket_count - 1)];
}

static void link_name(Names *names, uint32_t index)
{
    Spelled *name = &names->spelled.items[index];
    name->next = *bucket_of(names, name);
    *bucket_of(names, name) = index + 1;
}

static uint32_t hash_name(const Names *names, const Spelled *name)
{
    return (uint32_t)hash_bytes(names->text.start + name->offset, name->size, 0);
}

static void rebuild_table(Names *names, uint32_t least_buckets)
{
    while (names->bucket_count <= least_buckets)
        names->bucket_count = names->bucket_count ? 4 * names->bucket_count : 64;
    names->buckets = arena_array(names->arena, uint32_t, names->bucket_count);
    for_each_item(index, &names->taken)
        if (names->spelled.items[*index].next != UNLINKED)
            link_name(names, *index);
}

static void link_suffixed_names(Names *names)
{
    names->has_suffix_lookalike = true;
    for_each_item(index, &names->taken) {
        Spelled *name = &names->spelled.items[*index];
        name->hash = hash_name(names, name);
        name->next = 0;
    }
    rebuild_table(names, names->linked_count = names->taken.count);
}

static void release_names(Names *names, uint32_t kept)
{
    while (names->taken.count > kept) {
        const Spelled *name = &names->spelled.items[vec_pop(&names->taken)];
        if (name->next != UNLINKED) {
            *bucket_of(names, name) = name->next;
            names->linked_count--;
        }
    }
}

static bool ends_in_suffix(Str text)
{
    size_t stem = text.size;
    while (stem && is_digit(text.data[stem - 1]))
        stem--;
    return stem && stem < text.size && text.data[stem - 1] == '_';
}

/* The N of `argN`, or -1 for any other text. */
static int64_t argument_number(Str text)
{
    if (!str_starts_with(text, "arg") || text.size == 3 || text.size > 13 ||
        (text.data[3] == '0' && text.size > 4))
        return -1;
    int64_t number = 0;
    for (size_t i = 3; i < text.size; i++) {
        if (!is_digit(text.data[i]))
            return -1;
        number = number * 10 + text.data[i] - '0';
    }
    return number;
}

/* Plain arguments are not in the table: those below the count are taken. */
static bool is_taken(Names *names, const Spelled *name)
{
    Str text = spelling(names, name);
    int64_t argument = argument_number(text);
    names->has_argument_lookalike |= argument >= 0;
    if (argument >= 0 && argument < names->next.argument)
        return true;
    for (uint32_t link = *bucket_of(names, name); link;) {
        const Spelled *other = &names->spelled.items[link - 1];
        if (other->hash == name->hash && str_equal(spelling(names, other), text))
            return true;
        link = other->next;
    }
    return false;
}

/* The text from `offset` on. */
static Spelled written_name(const Names *names, uint32_t offset)
{
    Spelled name = {.offset = offset, .size = text_size(names) - offset};
    name.hash = hash_name(names, &name);
    return name;
}

/* Returns its mark. */
static uint32_t take_name(Names *names, Spelled name)
{
    uint32_t index = names->spelled.count;
    vec_push(names->arena, &names->spelled, name);
    vec_push(names->arena, &names->taken, index);
    if (name.next != UNLINKED) {
        link_name(names, index);
        names->linked_count++;
    }
    return make_mark(MARK_SPELLED, index);
}

/* For the name at the end of the text, which gets a suffix if it clashes. Returns its mark. */
static uint32_t take_free_name(Names *names, Spelled name)
{
    if (!names->has_suffix_lookalike && ends_in_suffix(spelling(names, &name)))
        link_suffixed_names(names);
    if (names->linked_count >= names->bucket_count)
        rebuild_table(names, names->linked_count);
    for (uint32_t stem_end = text_size(names); name.next != UNLINKED && is_taken(names, &name);) {
        names->text.next = names->text.start + stem_end;
        put_char(&names->text, '_');
        put_unsigned(&names->text, names->next.clash++);
        name.size = text_size(names) - name.offset;
        if (names->has_suffix_lookalike)
            name.hash = hash_name(names, &name);
        else
            name.next = UNLINKED;
    }
    return take_name(names, name);
}

static uint32_t take_written_name(Names *names, uint32_t offset)
{
    return take_free_name(names, written_name(names, offset));
}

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
    value->mark = take_written_name(names, offset);
}

static bool is_hint(Datum datum)
{
    return datum.kind == DATUM_ATTR && attr_is(datum.attr, ATTR_STRING);
}

/* Where the op's hint may be kept; NULL if more than its properties and its type could count. */
static RecentHint *recent_hint(Names *names, const Op *op)
{
    if (op->operand_count || op->region_count || op->result_count != 1 || !op->properties ||
        op->attributes || names->printer->options.location_names)
        return NULL;
    if (!names->recent && ++names->unrecalled_count == HINTS_BEFORE_RECALL)
        names->recent = arena_array(names->arena, RecentHint, RECENT_HINTS);
    uint64_t hash = hash_mix(0, (uintptr_t)op->properties) >> 32;
    return names->recent ? &names->recent[hash % RECENT_HINTS] : NULL;
}

static void remember_hint(Names *names, const Op *op, Str hint)
{
    RecentHint *recent = recent_hint(names, op);
    if (!recent || !hint.size)
        return;
    uint32_t offset = text_size(names);
    put_sanitized(&names->text, hint, NAME_PUNCTUATION);
    Spelled name = written_name(names, offset);
    if (name.size <= sizeof recent->text) {
        *recent = (RecentHint){op->def, op->properties, op_result(op, 0)->type, name.hash,
                               .size = name.size};
        memcpy(recent->text, spelling(names, &name).data, name.size);
    }
    names->text.next -= name.size;
}

static bool name_by_recent_hint(Names *names, const Op *op)
{
    const RecentHint *recent = recent_hint(names, op);
    if (!recent || recent->properties != op->properties || recent->def != op->def ||
        recent->type != op_result(op, 0)->type)
        return false;
    Spelled name = {text_size(names), recent->size, .hash = recent->hash};
    put_padded(&names->text, recent->text, recent->size);
    op_result(op, 0)->mark = take_free_name(names, name);
    vec_last(&names->spelled).results.count = 1;
    return true;
}

/* A list has a hint for each value. A string is the hint of the first. */
static void apply_hints(Names *names, const Op *op, const Expr *expr, Values values)
{
    Context *ctx = names->printer->ctx;
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
    Datum hints = expr_eval(&eval, expr);
    if (!eval.saw_ir && is_hint(hints) && values.count)
        remember_hint(names, op, attr_str(hints.attr));
    size_t count = hints.kind == DATUM_LIST ? hints.count : 1;
    for (size_t i = 0; i < count && i < values.count; i++) {
        Datum hint = hints.kind == DATUM_LIST ? hints.items[i] : hints;
        if (is_hint(hint))
            name_by_hint(names, values_at(values, i), attr_str(hint.attr));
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
            names->spelled.items[mark >> MARK_BITS].results.first = i;
        }
        result->mark = mark;
        names->spelled.items[mark >> MARK_BITS].results.count++;
    }
}

/* False if no result has a hint. */
static bool name_hinted_results(Names *names, const Op *op)
{
    uint32_t before = names->spelled.count;
    Slots slots = op->def->layout.of[SLOT_RESULT];
    clear_marks(op_results(op));
    for (size_t i = 0; names->hinted && i < slots.count; i++)
        if (slots.items[i].name_hint)
            apply_hints(names, op, slots.items[i].name_hint, op_slot_values(op, &slots.items[i]));
    Value *first = op_result(op, 0);
    if (names->spelled.count == before && !location_hint(names, first))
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
    if (may_have_hints && (name_by_recent_hint(names, op) || name_hinted_results(names, op)))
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
        argument->mark = take_written_name(names, offset);
        names->next.argument++;
    } else {
        argument->mark = make_mark(MARK_ARGUMENT, names->next.argument++);
    }
}

static void name_block(Names *names, const Block *block)
{
    bool is_entry = block_is_entry(block);
    clear_marks(block_arguments(block));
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

/* A fork reads the names of the first printer until it has to make some. */
static Names *copy_names(Printer *p, const Names *first)
{
    Arena *arena = state_of(p)->arena;
    Names *names = arena_copy(arena, first, sizeof *first);
    names->printer = p;
    names->arena = arena;
    names->text = buffer_growing(arena);
    put_bytes(&names->text, first->text.start, first->level->text_size);
    names->spelled.count = first->level->spelled_count;
    vec_copy(arena, &names->spelled);
    vec_copy(arena, &names->taken);
    vec_copy(arena, &names->pending);
    names->buckets = arena_copy(arena, first->buckets, first->bucket_count * sizeof(uint32_t));
    names->recent = NULL;
    names->unrecalled_count = 0;
    return names;
}

/* Forgets the names inside the ops of `unnamed_root`. */
static Names *names_at_level(Printer *p)
{
    if (state_of(p)->names->printer != p)
        state_of(p)->names = copy_names(p, state_of(p)->names);
    Names *names = state_of(p)->names;
    names->spelled.count = names->level->spelled_count;
    if (names->text.start)
        names->text.next = names->text.start + names->level->text_size;
    return names;
}

void name_regions_of(Printer *p, const Op *op)
{
    name_regions(names_at_level(p), op);
}

static void open_level(Names *names, const Op *op)
{
    name_blocks(names, op_region(op, 0));
    names->pending.count = 0;
    Level level = {names->level, names->spelled.count, text_size(names), names->taken.count,
                   names->next};
    names->level = arena_copy(names->arena, &level, sizeof level);
    state_of(names->printer)->unnamed_root = op;
}

void enter_unnamed_root(Printer *p, const Op *op)
{
    open_level(names_at_level(p), op);
}

void leave_unnamed_root(Printer *p)
{
    Names *names = state_of(p)->names;
    names->level = names->level->outer;
    release_names(names, names->level->taken_count);
    names->next = names->level->next;
    state_of(p)->unnamed_root = op_parent(state_of(p)->unnamed_root);
}

/* Invalid IR may use a value from outside the scope, whose mark would be left over. */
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
    if (names->unique || p->options.value_users || scope != printed || scope->region_count != 1) {
        name_regions(names, scope);
        return;
    }
    open_level(names, scope);
}

static const Spelled *find_spelled(Printer *p, const Value *value)
{
    const Names *names = state_of(p)->names;
    uint32_t index = value->mark >> MARK_BITS;
    return names && index < names->spelled.count ? &names->spelled.items[index] : NULL;
}

/* Without the `#` of a result. Returns the results that share the name, if there are several. */
static Span print_group_name(Printer *p, const Value *value)
{
    MarkKind kind = value->mark & ((1 << MARK_BITS) - 1);
    if (kind != MARK_SPELLED) {
        put_char(p->out, '%');
        if (kind == MARK_ARGUMENT)
            print_text(p, "arg");
        put_unsigned(p->out, value->mark >> MARK_BITS);
        bool grouped = kind == MARK_NUMBERED_GROUP && !value->is_argument;
        return (Span){0, grouped ? value_op(value)->result_count : 1};
    }
    const Spelled *name = find_spelled(p, value);
    if (!name) {
        print_text(p, "<<UNKNOWN SSA VALUE>>");
        return (Span){0, 1};
    }
    put_char(p->out, '%');
    put_str(p->out, spelling(state_of(p)->names, name));
    return name->results;
}

/* The usual case: false unless the name is a short number that no other value shares. */
static inline bool print_plain_number(Buffer *out, const Value *value)
{
    uint32_t mark = value->mark;
    if (mark % (1 << MARK_BITS) != MARK_NUMBER || mark >> MARK_BITS >= SHORT_NUMBERS)
        return false;
    char *next = buffer_reserve(out, 1 + 8);
    *next = '%';
    out->next = write_short_number(next + 1, mark >> MARK_BITS);
    return true;
}

/* Apart, so that print_value saves no registers. */
NOT_INLINED static void print_any_value(Printer *p, const Value *value)
{
    if (unlikely(!value)) {
        print_text(p, "<<NULL VALUE>>");
        return;
    }
    if (unlikely(state_of(p)->recording)) {
        record_hole(p, value);
        return;
    }
    Span group = print_group_name(p, value);
    if (group.count > 1) {
        put_char(p->out, '#');
        put_unsigned(p->out, value->index - group.first);
    }
}

void print_value(Printer *p, const Value *value)
{
    if (!value || state_of(p)->recording || !print_plain_number(p->out, value))
        print_any_value(p, value);
}

void print_values(Printer *p, Values values)
{
    for (size_t i = 0; i < values.count; i++) {
        print_comma(p, i);
        print_value(p, values_at(values, i));
    }
}

void print_result_names(Printer *p, const Op *op)
{
    bool is_plain = op->result_count == 1 && print_plain_number(p->out, op_result(op, 0));
    for (uint32_t i = is_plain; i < op->result_count;) {
        print_comma(p, i);
        Span group = print_group_name(p, op_result(op, i));
        if (group.count > 1) {
            put_char(p->out, ':');
            put_unsigned(p->out, group.count);
        }
        i += group.count;
    }
    if (op->result_count)
        print_text(p, " = ");
}

void print_successor(Printer *p, const Block *block)
{
    if (!block) {
        print_text(p, "<<NULL BLOCK>>");
        return;
    }
    print_text(p, "^bb");
    put_unsigned(p->out, block->mark);
}

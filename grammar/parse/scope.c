/* scope.c: regions, blocks, and the names of values in them.
 *
 * A value's name lasts to the end of its region, and no inner region may take it again. A name
 * that is used first stands for a placeholder until it is defined, in whatever region. */
#include "grammar/parse/reader.h"
#include "ir/support/limits.h"
#include <stdlib.h>

static const void *forward_key(const Name *name, uint32_t result)
{
    return (const void *)(uintptr_t)((uint64_t)name->id << 32 | result);
}

static ForwardRef *find_forward(Reader *r, const Name *name, uint32_t result)
{
    ForwardRef *forward =
        name->value.forwards ? map_get(&r->forwards, forward_key(name, result)) : NULL;
    return forward && !forward->resolved ? forward : NULL;
}

static ForwardRef *new_forward(Reader *r, Name *name, ValueName use, Type type)
{
    ForwardRef *forward = arena_new(r->arena, ForwardRef);
    forward->placeholder.value = (Value){.type = type, .is_argument = 1};
    forward->name = name;
    forward->next = name->value.forwards;
    forward->position = use.text.data;
    forward->result = use.result;
    name->value.forwards = forward;
    vec_push(r->arena, &r->all_forwards, forward);
    if (!name->id)
        name->id = r->all_forwards.count;
    map_put(r->arena, &r->forwards, forward_key(name, use.result), forward);
    return forward;
}

/* A value of an op of unknown syntax learns its type from the first use that states one. */
static bool unify(Value *value, Type type)
{
    if (value->type->kind == TYPE_UNKNOWN)
        value->type = type;
    return value->type == type || type->kind == TYPE_UNKNOWN;
}

static Value *checked_use(Reader *r, ValueName use, Type type, Value *value, const char *prior)
{
    if (unlikely(value->type != type) && !unify(value, type))
        fail_with_note(r, prior, "prior use here", use.text.data,
                       "use of value '%.*s' expects different type than prior uses: '%s' vs '%s'",
                       STR_ARGS(use.text), attr_text(r->ctx, type), attr_text(r->ctx, value->type));
    return value;
}

Value *defined_value(Reader *r, ValueName use)
{
    const Name *name = name_entry(r, &r->values, use.text);
    return use.result < name->value.count ? name->value.first - use.result : NULL;
}

Value *parser_resolve(Parser *p, ValueName use, Type type)
{
    Reader *r = reader_of(p);
    Name *name = name_entry(r, &r->values, use.text);
    if (likely(use.result < name->value.count))
        return checked_use(r, use, type, name->value.first - use.result, name->text);
    ForwardRef *forward = find_forward(r, name, use.result);
    if (!forward && name->value.count)
        fail(r, use.text.data, "reference to invalid result number");
    if (!forward)
        forward = new_forward(r, name, use, type);
    return checked_use(r, use, type, &forward->placeholder.value, forward->position);
}

static void resolve_forward(Reader *r, const Name *name, ForwardRef *forward)
{
    Value *value = name->value.first - forward->result;
    Value *placeholder = &forward->placeholder.value;
    if (!unify(value, placeholder->type)) {
        const char *note = arena_format(r->arena, "previously used here with type '%s'",
                                        attr_text(r->ctx, placeholder->type));
        fail_with_note(r, forward->position, note, name->text,
                       "definition of SSA value '%.*s#%u' has type '%s'", STR_ARGS(name_text(name)),
                       forward->result, attr_text(r->ctx, value->type));
    }
    value_replace_uses(placeholder, value);
    forward->resolved = true;
}

/* A use of a result that the definition lacks stays open, and is reported at the end. */
static void resolve_forwards(Reader *r, Name *name)
{
    for (ForwardRef *forward = name->value.forwards; forward; forward = forward->next)
        if (forward->result < name->value.count)
            resolve_forward(r, name, forward);
    name->value.forwards = NULL;
}

bool may_be_new_name(const Name *name, ValueName use)
{
    return !name->value.count && !name->value.forwards && use.text.data[use.text.size] != '#';
}

bool assume_argument(Reader *r, ValueName use)
{
    Name *name = name_entry(r, &r->values, use.text);
    if (!may_be_new_name(name, use))
        return false;
    map_put(r->arena, &r->assumed, name, use.text.data);
    return true;
}

/* The name was taken for a region's argument. If a region around that op now defines it, it may
 * have been a forward reference after all. */
static void check_assumption(Reader *r, const Name *name, Str text)
{
    const char *assumed = map_get(&r->assumed, name);
    if (assumed && assumed >= r->scope->start)
        fail_with_note(r, text.data, "it is defined later, here", assumed,
                       "cannot tell whether this op of unknown syntax defines '%.*s' or uses it",
                       STR_ARGS(text));
}

void define_values(Reader *r, Str text, Value *first, uint32_t count)
{
    assert(count && "a count of 0 means that the name is undefined");
    Name *name = name_entry(r, &r->values, text);
    if (unlikely(name->value.count))
        fail_with_note(r, name->text, "previously defined here", text.data,
                       "redefinition of SSA value '%.*s'", STR_ARGS(text));
    if (unlikely(r->assumed.count))
        check_assumption(r, name, text);
    name->text = text.data;
    name->value.first = first;
    name->value.count = count;
    name->value.was_defined = true;
    vec_push(r->arena, &r->defined_values, name);
    if (unlikely(name->value.forwards))
        resolve_forwards(r, name);
    if (unlikely(r->tentatives.count))
        resolve_tentatives(r, name);
}

static int compare_positions(const void *a, const void *b)
{
    const char *left = *(const char *const *)a, *right = *(const char *const *)b;
    return (left > right) - (left < right);
}

typedef Vec(const char *) PositionVec;

static void fail_at_each(Reader *r, PositionVec *positions, const char *message)
{
    if (!positions->count)
        return;
    qsort(positions->items, positions->count, sizeof *positions->items, compare_positions);
    for_each_item(position, positions)
        error_at(r->ctx, loc_at(r, *position), "%s", message);
    context_unwind(r->ctx);
}

void check_values_defined(Reader *r)
{
    PositionVec undefined = {0};
    for_each_item(forward, &r->all_forwards)
        if (!(*forward)->resolved)
            vec_push(r->arena, &undefined, (*forward)->position);
    fail_at_each(r, &undefined, "use of undeclared SSA value name");
}

Name *adopt_label(Reader *r, Str text, Block *block)
{
    Name *name = name_entry(r, &r->labels, text);
    if (name->label.scope != r->scope) {
        vec_push(r->arena, &r->hidden_labels, (HiddenLabel){name, *name});
        name->text = text.data;
        name->label.scope = r->scope;
        name->label.block = block ? block : block_create(r->ctx);
    }
    return name;
}

Name *local_label(Reader *r, Str text)
{
    return adopt_label(r, text, NULL);
}

void define_block(Reader *r, Str label)
{
    RegionScope *scope = r->scope;
    if (scope->has_named_entry && region_has_one_block(scope->region) &&
        !scope->region->first->first)
        fail(r, label.data, "invalid block name in region with named arguments");
    Block *block = local_label(r, label)->label.block;
    if (block->region)
        fail(r, label.data, "redefinition of block '%.*s'", STR_ARGS(label));
    block_insert(block, scope->region, NULL);
}

Block *current_block(Reader *r)
{
    Region *region = r->scope->region;
    if (unlikely(!region->last))
        block_insert(block_create(r->ctx), region, NULL);
    return region->last;
}

void define_argument(Reader *r, Str name, Type type, WrittenLoc loc)
{
    Loc position = loc.location ? LOC_NONE : loc_at(r, name.data);
    Value *value = block_add_argument(r->ctx, current_block(r), type, position);
    parser_locate_argument(&r->parser, value, loc);
    define_values(r, name, value, 1);
}

static void define_parameter(Reader *r, const Parameter *parameter)
{
    Str text = parameter->name.text;
    const Name *name = name_entry(r, &r->values, text);
    const ForwardRef *forward = find_forward(r, name, 0);
    if (name->value.count || forward)
        fail_with_note(r, forward ? forward->position : name->text, "previously referenced here",
                       text.data, "region entry argument '%.*s' is already in use", STR_ARGS(text));
    define_argument(r, text, parameter->type, parameter->loc);
}

void fail_no_region(Reader *r, const char *position)
{
    fail_before(r, position, "expected '{' to begin a region");
}

void open_region(Reader *r, const ParameterVec *entry)
{
    /* The file is read as a region too, but does not count towards the limit. */
    if (r->region_depth++ > LIMIT_NESTING)
        fail_too_deep(r);
    bool has_parameters = entry && entry->count;
    RegionScope *scope = arena_alloc(r->scratch, sizeof *scope);
    *scope = (RegionScope){
        .outer = r->scope,
        .region = arena_new(r->scratch, Region), /* only until its op is made */
        .start = r->consumed,
        .may_cut = r->may_cut,
        .has_parameters = has_parameters,
        .has_named_entry = has_parameters && entry->items[0].name.text.size,
        .outer_value_count = r->defined_values.count,
        .outer_label_count = r->hidden_labels.count,
        .outer_scratch = r->scratch,
        .outer_op = r->op,
    };
    r->scope = scope;
    r->scratch = scratch_open(r->ctx);
    r->op = (OpParts){0};
    if (!scope->has_named_entry)
        return;
    block_reserve_arguments(r->ctx, current_block(r), entry->count);
    for_each_item(parameter, entry)
        define_parameter(r, parameter);
}

static void forget_labels(Reader *r, uint32_t kept)
{
    PositionVec undefined = {0};
    while (r->hidden_labels.count > kept) {
        const HiddenLabel *hidden = &vec_pop(&r->hidden_labels);
        Name *name = hidden->name;
        if (!name->label.block->region)
            vec_push(r->arena, &undefined, name->text);
        name->label = hidden->outer.label;
        name->text = hidden->outer.text;
    }
    fail_at_each(r, &undefined, "reference to an undefined block");
}

Region *close_region(Reader *r)
{
    RegionScope *scope = r->scope;
    assert(scope && r->region_depth);
    if (scope->has_parameters)
        current_block(r);
    forget_labels(r, scope->outer_label_count);
    while (r->defined_values.count > scope->outer_value_count)
        vec_pop(&r->defined_values)->value.count = 0;
    scratch_close(r->scratch);
    r->scratch = scope->outer_scratch;
    r->op = scope->outer_op;
    r->scope = scope->outer;
    r->region_depth--;
    return scope->region;
}

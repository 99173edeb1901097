/* op.c: make ops from their parts, and name their results. */
#include "grammar/parse/custom.h"
#include "grammar/parse/reader.h"
#include "ir/expr/constraint.h"

void name_results(Reader *r, Str name, const Lexeme *count)
{
    ResultName results = {name, 1};
    if (count && (!integer_value(lexeme_text(*count), &results.count) || !results.count))
        fail(r, count->start, "expected named operation to have at least 1 result");
    vec_push(r->scratch, &r->op.results, results);
}

static const char *suggestion_for(Reader *r, Str name)
{
    Suggestion suggestion = r->ctx->shared->services.suggest_op(r->ctx, r->arena, name);
    return suggestion_text(r->arena, &suggestion);
}

static const OpDef *find_generic_op(Reader *r, Str token)
{
    Str name = unquoted(r, token);
    if (!name.size)
        fail(r, token.data, "empty operation name is invalid");
    if (memchr(name.data, 0, name.size))
        fail(r, token.data, "null character not allowed in operation name");
    const OpDef *def = op_def_named(r->ctx, name);
    if (!def->dialect->registered && !r->ctx->shared->allow_unregistered_dialects)
        fail(r, r->token.text.data,
             "operation being parsed with an unregistered dialect. If this is intended, please use "
             "-allow-unregistered-dialect with the MLIR tool used%s",
             suggestion_for(r, name));
    return def;
}

static bool names_its_dialect(Str name)
{
    const char *dot = memchr(name.data, '.', name.size);
    return dot && dot + 1 != name.data + name.size;
}

static const OpDef *find_bare_op(Reader *r, Str name)
{
    if (names_its_dialect(name))
        return op_def_named(r->ctx, name);
    const char *dialect = r->default_dialect ? r->default_dialect->data : "";
    return op_def_named(r->ctx, arena_join(r->scratch, str(dialect), str("."), name));
}

/* The cache of op names assumes that nothing but the default dialect changes what a name means. */
const OpDef *find_op(Reader *r, Str name)
{
    CachedOpName *slot = &r->op_names[hash_bytes(name.data, name.size, 0) & r->op_name_mask];
    bool is_hit = str_equal(slot->text, name) &&
                  (slot->is_full || slot->default_dialect == r->default_dialect);
    if (likely(is_hit) && !CHECKED)
        return slot->def;
    bool is_quoted = *name.data == '"';
    const OpDef *def = is_quoted ? find_generic_op(r, name) : find_bare_op(r, name);
    assert(!is_hit || def == slot->def);
    *slot = (CachedOpName){name, def, r->default_dialect, is_quoted || names_its_dialect(name)};
    return def;
}

void begin_generic_op(Reader *r, Str name)
{
    r->op.start = name.data;
    r->ctx->blame = r->op.loc = loc_at(r, name.data);
    r->op.def = find_op(r, name);
}

void add_successor(Reader *r, Str label, const char *list)
{
    const OpDef *def = r->op.def;
    if (def->registered && !trait_set_has(&def->traits, TRAIT_TERMINATOR))
        fail(r, list, "successors in non-terminator");
    vec_push(r->scratch, &r->op.successors, local_label(r, label)->label.block);
}

static Values resolve_operands(Reader *r, const TypeSignature *type)
{
    Types inputs = type->inputs;
    uint32_t count = r->op.operands.count;
    if (inputs.count != count)
        fail(r, type->start, "expected %u operand type%s but had %zu", count, count == 1 ? "" : "s",
             inputs.count);
    Value **values = arena_alloc(r->scratch, count * sizeof *values);
    for (uint32_t i = 0; i < count; i++)
        values[i] = parser_resolve(&r->parser, r->op.operands.items[i], inputs.items[i]);
    return values_array(values, count);
}

/* The verifier refuses an unknown op of a closed dialect too, but suggests no other name. */
static void check_dialect_allows(Reader *r, const OpDef *def)
{
    const Dialect *dialect = def->dialect;
    if (dialect->registered && !trait_set_has(&dialect->traits, TRAIT_UNKNOWN_OPS))
        fail_at(r->ctx, r->op.loc,
                "unregistered operation '%s' found in dialect ('%s') that does not allow unknown "
                "operations%s",
                def->name->data, dialect->name->data, suggestion_for(r, attr_str(def->name)));
}

Op *create_with_regions(Reader *r, const OpSpec *spec, const RegionVec *regions)
{
    assert(spec->region_count == regions->count);
    Op *op = op_create(r->ctx, spec);
    for (uint32_t i = 0; i < regions->count; i++)
        region_move_blocks(regions->items[i], op_region(op, i), NULL);
    return op;
}

Op *make_generic_op(Reader *r, Attr properties, Attr attributes, const TypeSignature *type)
{
    const OpParts *parts = &r->op;
    Values operands = resolve_operands(r, type);
    if (parts->def->registered)
        properties = checked_properties(r->scratch, parts->def, parts->loc, properties);
    else
        check_dialect_allows(r, parts->def);
    OpSpec spec = {
        .def = parts->def,
        .loc = parts->loc,
        .operands = operands,
        .results = type->results,
        .properties = properties,
        .attributes = attributes,
        .successors = parts->successors.items,
        .successor_count = parts->successors.count,
        .region_count = parts->regions.count,
    };
    Op *op = create_with_regions(r, &spec, &parts->regions);
    cache_template(r, op, parts->start);
    return op;
}

bool may_have_unknown_syntax(const OpDef *def)
{
    const Dialect *dialect = def->dialect;
    return dialect->registered ? trait_set_has(&dialect->traits, TRAIT_UNKNOWN_OPS)
                               : dialect->name->size != 0;
}

static const char *advice_for(Reader *r, const OpDef *def)
{
    const char *suggestion = suggestion_for(r, attr_str(def->name));
    if (!may_have_unknown_syntax(def))
        return suggestion;
    return arena_format(
        r->arena,
        "%s%s --allow-unknown-syntax keeps such an op as text, and --dialect=FILE declares it",
        suggestion, *suggestion ? " If not," : ";");
}

static _Noreturn void fail_unknown_op(Reader *r, Str spelt, const OpDef *def)
{
    Str name = attr_str(def->name);
    const char *tried =
        str_equal(name, spelt) ? "" : arena_format(r->arena, " (tried '%s' as well)", name.data);
    if (def->dialect->registered)
        fail(r, spelt.data, "custom op '%.*s' is unknown%s%s", STR_ARGS(spelt), tried,
             advice_for(r, def));
    fail(r, spelt.data, "Dialect `%s' not found for custom op '%.*s'%s%s%s",
         def->dialect->name->data, STR_ARGS(spelt), *tried ? " " : "", tried, advice_for(r, def));
}

/* A user's file may not know the default dialect, so it gets the guess of unknown syntax. */
static Attr default_dialect_inside(const Reader *r, const OpDef *def)
{
    if (trait_set_has(&def->traits, TRAIT_DEFAULT_DIALECT))
        for_each_item(use, &def->trait_uses)
            if (use->kind == TRAIT_DEFAULT_DIALECT)
                return use->arguments[0].name;
    return r->options.allow_unknown_syntax && def->dialect->is_from_file ? def->dialect->name
                                                                         : NULL;
}

Op *read_custom_op(Reader *r)
{
    Str name = r->token.text;
    if (r->word == TOKEN_SCALAR && scalar_type(r, name)->kind == TYPE_INTEGER)
        fail_before(r, name.data, "expected operation name in quotes");
    Loc loc = r->ctx->blame = loc_at(r, name.data);
    const OpDef *def = find_op(r, name);
    if (!def->registered && r->options.allow_unknown_syntax && may_have_unknown_syntax(def))
        return read_verbatim_op(r, def);
    if (!def->registered)
        fail_unknown_op(r, name, def);
    if (def->as_text && r->options.allow_unknown_syntax)
        return read_verbatim_op(r, def->as_text);
    if (!def->format)
        fail(r, name.data, "custom op '%s' has no custom assembly form%s", def->name->data,
             def->as_text ? "; --allow-unknown-syntax keeps such an op as text" : "");
    Attr outer_default = r->default_dialect;
    r->default_dialect = default_dialect_inside(r, def);
    r->custom_op = def;
    advance(r);
    Op *op = format_parse_op(&r->parser, def, name.data, loc);
    r->custom_op = NULL;
    r->default_dialect = outer_default;
    cache_template(r, op, name.data);
    return op;
}

uint64_t named_result_count(const Reader *r)
{
    uint64_t total = 0;
    for_each_item(results, &r->op.results)
        if (__builtin_add_overflow(total, results->count, &total))
            return UINT64_MAX;
    return total;
}

static void bind_results(Reader *r, Op *op)
{
    const char *start = r->op.results.items[0].text.data;
    if (!op->result_count)
        fail(r, start, "cannot name an operation with no results");
    if (named_result_count(r) != op->result_count)
        fail(r, start, "operation defines %u results but was provided %llu to bind",
             op->result_count, (unsigned long long)named_result_count(r));
    uint32_t next = 0;
    for_each_item(results, &r->op.results) {
        define_values(r, results->text, op_result(op, next), (uint32_t)results->count);
        next += (uint32_t)results->count;
    }
}

void finish_op(Reader *r, Op *op)
{
    assert(!op || !op->block);
    if (op)
        op_insert(op, current_block(r), NULL);
    if (op && r->op.results.count)
        bind_results(r, op);
    r->op = (OpParts){0};
    arena_reset(r->scratch);
}

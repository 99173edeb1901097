/* converter.c: say which ops are legal, and convert types and the values that have them. */
#include "passes/rewrite/converter.h"
#include "language/op_class.h"
#include "passes/rewrite/builder.h"

enum { LIMIT_TYPE_NESTING = 200 };

typedef Vec(Datum) DatumVec;

Datum eval_in_pass(Arena *arena, const RuleEnvironment *environment, const Expr *expr, const Op *op,
                   Datum variable)
{
    static const RuleBody no_body;
    RuleSubject subject = {(Op *)op, .environment = environment};
    Match m = {{arena->ctx, arena, op, .variables = &variable,
                .symbols = op ? environment->symbols : NULL, .build = build_expression},
               .body = &no_body,
               .subject = &subject};
    return expr_eval(&m.eval, expr);
}

/* Legality */

typedef Vec(const Legality *) Statements;

/* Those that cover the op, the last first. */
static const Statements *statements_on(Converter *c, const OpDef *def)
{
    Statements *statements = map_get(&c->statements, def);
    if (statements)
        return statements;
    statements = arena_new(c->arena, Statements);
    for (size_t i = c->pass->legality.count; i-- > 0;)
        if (op_class_has(c->pass->legality.items[i].ops, def))
            vec_push(c->arena, statements, &c->pass->legality.items[i]);
    map_put(c->arena, &c->statements, def, statements);
    return statements;
}

static bool guard_holds(const Converter *c, const Expr *guard, const Op *op)
{
    Arena *scratch = scratch_open(c->ctx);
    bool holds = datum_holds(eval_in_pass(scratch, c->environment, guard, op, NO_DATUM));
    scratch_close(scratch);
    return holds;
}

LegalityKind legality_of(Converter *c, const Op *op)
{
    const Statements *statements = statements_on(c, op->def);
    for_each_item(entry, statements)
        if (!(*entry)->guard || guard_holds(c, (*entry)->guard, op))
            return (*entry)->is_legal ? LEGAL : ILLEGAL;
    return LEGALITY_UNKNOWN;
}

bool is_always_illegal(const Converter *c, const OpDef *def)
{
    for (size_t i = c->pass->legality.count; i-- > 0;) {
        const Legality *entry = &c->pass->legality.items[i];
        if (op_class_has(entry->ops, def) && (entry->is_legal || !entry->guard))
            return !entry->is_legal;
    }
    return false;
}

bool is_always_left(Converter *c, const OpDef *def)
{
    const Statements *statements = statements_on(c, def);
    if (statements->count)
        return statements->items[0]->is_legal && !statements->items[0]->guard;
    const OpRules *own = rules_for(c->ctx, c->pass->rules, def);
    return !own->folds.count && !own->rewrites.count && !c->pass->folds_others &&
           (c->pass->has_only_rules || !c->pass->types.count);
}

/* Types */

typedef struct TypeConversion {
    Types types;
    bool is_refused;
} TypeConversion;

/* False if the rule does not apply. */
static bool apply_type_rule(Converter *c, const TypeRule *rule, Type type, TypeConversion *result)
{
    Eval eval = {.ctx = c->ctx, .arena = c->arena};
    if (!constraint_allows(c->ctx, rule->constraint, type) ||
        (rule->guard &&
         !datum_holds(eval_in_pass(c->arena, c->environment, rule->guard, NULL, datum_attr(type)))))
        return false;
    Datum types = eval_in_pass(c->arena, c->environment, rule->value, NULL, datum_attr(type));
    result->is_refused = types.kind == DATUM_BOOL && !types.number;
    if (types.kind && !result->is_refused &&
        !datum_as_types(&eval, types.kind == DATUM_LIST ? types : datum_list(&types, 1),
                        &result->types))
        fail_at(c->ctx, rule->loc, "for '%s' this gives no type or list of types",
                attr_text(c->ctx, type));
    return types.kind;
}

static TypeConversion convert_anew(Converter *c, Type type)
{
    Type *only = arena_copy(c->arena, &type, sizeof type);
    TypeConversion result = {.types = {only, 1}};
    for_each_item(rule, &c->pass->types)
        if (apply_type_rule(c, rule, type, &result))
            return result;
    if (type->kind == TYPE_FUNCTION && c->pass->types.count)
        *only = type_function(c->ctx, converted_types(c, c->arena, function_inputs(type)),
                              converted_types(c, c->arena, function_results(type)));
    return result;
}

NOT_INLINED static const TypeConversion *add_conversion(Converter *c, Type type)
{
    if (c->depth++ == LIMIT_TYPE_NESTING)
        fail_at(c->ctx, c->ctx->blame, "converting a type exceeds the limit of %d levels",
                LIMIT_TYPE_NESTING);
    TypeConversion conversion = convert_anew(c, type);
    c->depth--;
    const TypeConversion *known = arena_copy(c->arena, &conversion, sizeof conversion);
    map_put(c->arena, &c->types, type, known);
    return known;
}

/* Most questions are about the same type as the one before. */
static const TypeConversion *conversion_of(Converter *c, Type type)
{
    if (type == c->last_type)
        return c->last_conversion;
    const TypeConversion *known = map_get(&c->types, type);
    c->last_conversion = known ? known : add_conversion(c, type);
    c->last_type = type;
    return c->last_conversion;
}

Types converted_type(Converter *c, Type type)
{
    return conversion_of(c, type)->types;
}

Types converted_types(Converter *c, Arena *arena, Types types)
{
    AttrVec all = {0};
    for (size_t i = 0; i < types.count; i++) {
        Types parts = converted_type(c, types.items[i]);
        for (size_t k = 0; k < parts.count; k++)
            vec_push(arena, &all, parts.items[k]);
    }
    return attrs_of(&all);
}

bool type_stays(Converter *c, Type type)
{
    if (!c->pass->types.count)
        return true;
    Types types = converted_type(c, type);
    return types.count == 1 && types.items[0] == type;
}

bool has_converted_types(Converter *c, Values values)
{
    for (size_t i = 0; i < values.count; i++)
        if (!type_stays(c, values_at(values, i)->type))
            return false;
    return true;
}

bool has_refused_type(Converter *c, Values values)
{
    for (size_t i = 0; c->pass->types.count && i < values.count; i++)
        if (conversion_of(c, values_at(values, i)->type)->is_refused)
            return true;
    return false;
}

/* Values */

/* False if a type is refused. */
static bool append_converted(Converter *c, Eval *eval, Datum datum, DatumVec *items)
{
    eval_spend(eval, 1);
    if (datum.kind == DATUM_LIST) {
        for (size_t i = 0; i < datum.count; i++)
            if (!append_converted(c, eval, datum.items[i], items))
                return false;
    } else if (datum.kind == DATUM_VALUE) {
        Values values = converted_value(c, &datum.value);
        for (size_t i = 0; i < values.count; i++)
            vec_push(eval->arena, items, datum_value(values_at(values, i)));
    } else if (attr_is_type(datum_as_attr(datum))) {
        const TypeConversion *conversion = conversion_of(c, datum.attr);
        for (size_t i = 0; i < conversion->types.count; i++)
            vec_push(eval->arena, items, datum_attr(conversion->types.items[i]));
        return !conversion->is_refused;
    } else {
        vec_push(eval->arena, items, datum);
    }
    return true;
}

Datum converted_datum(Converter *c, Eval *eval, Datum datum)
{
    if (!c->pass->types.count && !c->pass->folds_others)
        return datum;
    if (datum.kind == DATUM_VALUE) {
        Values values = converted_value(c, &datum.value);
        return values.count == 1 ? datum_value(values_at(values, 0)) : datum_values(eval, values);
    }
    if (attr_is_type(datum_as_attr(datum)) && conversion_of(c, datum.attr)->types.count == 1 &&
        !c->last_conversion->is_refused)
        return datum_attr(c->last_conversion->types.items[0]);
    DatumVec items = {0};
    if (!append_converted(c, eval, datum, &items))
        return NO_DATUM;
    return datum.kind != DATUM_LIST && items.count == 1 ? items.items[0]
                                                        : datum_list(items.items, items.count);
}

/* How many of `values`, from the first, stand for `old`; -1 if their types do not suit. */
static ptrdiff_t count_for(Converter *c, const Value *old, Values values)
{
    Types types = converted_type(c, old->type);
    if (types.count <= values.count &&
        values_have_types(values_slice(values, 0, types.count), types))
        return (ptrdiff_t)types.count;
    return values.count && values_at(values, 0)->type == old->type ? 1 : -1;
}

bool converter_can_replace(Converter *c, Values old, Values values)
{
    for (size_t i = 0; i < old.count; i++) {
        ptrdiff_t count = count_for(c, values_at(old, i), values);
        if (count < 0)
            return false;
        values = values_from(values, (size_t)count);
    }
    return !values.count;
}

void converter_replace(Converter *c, Values old, Values values)
{
    for (size_t i = 0; i < old.count; i++) {
        ptrdiff_t count = count_for(c, values_at(old, i), values);
        assert(count >= 0 && "ask converter_can_replace first");
        converter_replace_value(c, values_at(old, i), values_slice(values, 0, (size_t)count));
        values = values_from(values, (size_t)count);
    }
}

/* Blocks */

void converter_retype_block(Converter *c, Block *block, const Types *lists)
{
    ValueVec old = block->arguments;
    block->arguments = (ValueVec){0};
    for (size_t i = 0; i < old.count; i++) {
        size_t first = block->arguments.count;
        for (size_t k = 0; k < lists[i].count; k++)
            block_add_argument(c->ctx, block, lists[i].items[k], value_loc(old.items[i]));
        converter_replace_value(c, old.items[i], values_from(block_arguments(block), first));
    }
}

void converter_convert_block(Converter *c, Block *block)
{
    if (has_converted_types(c, block_arguments(block)))
        return;
    Types *lists = arena_array(c->seam_arena, Types, block->arguments.count);
    for (size_t i = 0; i < block->arguments.count; i++)
        lists[i] = converted_type(c, block_argument(block, i)->type);
    converter_retype_block(c, block, lists);
}

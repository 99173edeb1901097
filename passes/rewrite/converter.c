/* converter.c: convert types, keep what has replaced each value, and put casts at the seams. */
#include "passes/rewrite/converter.h"
#include "language/op_class.h"
#include "passes/rewrite/builder.h"

enum { LIMIT_TYPE_NESTING = 200 };

typedef Vec(Datum) DatumVec;

/* The expressions of a pass are evaluated as those of a rule are, for `option` and `converted`. */
static Datum evaluate(const Converter *c, Arena *arena, const Expr *expr, const Op *op,
                      Datum variable)
{
    static const RuleBody no_body;
    RuleSubject subject = {(Op *)op, .environment = c->environment};
    Match m = {{c->ctx, arena, op, .variables = &variable,
                .symbols = op ? c->environment->symbols : NULL, .build = build_expression},
               .body = &no_body,
               .subject = &subject};
    return expr_eval(&m.eval, expr);
}

/* Legality */

LegalityKind legality_of(const Converter *c, const Op *op)
{
    for (size_t i = c->pass->legality.count; i-- > 0;) {
        const Legality *entry = &c->pass->legality.items[i];
        if (!op_class_has(entry->ops, op->def))
            continue;
        Arena *scratch = scratch_open(c->ctx);
        bool holds = !entry->guard || datum_holds(evaluate(c, scratch, entry->guard, op, NO_DATUM));
        scratch_close(scratch);
        if (holds)
            return entry->is_legal ? LEGAL : ILLEGAL;
    }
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

/* Types */

/* False if the rule does not apply. */
static bool apply_type_rule(Converter *c, const TypeRule *rule, Type type, Types *result)
{
    Eval eval = {.ctx = c->ctx, .arena = c->arena};
    if (!constraint_allows(c->ctx, rule->constraint, type) ||
        (rule->guard && !datum_holds(evaluate(c, c->arena, rule->guard, NULL, datum_attr(type)))))
        return false;
    Datum types = evaluate(c, c->arena, rule->value, NULL, datum_attr(type));
    if (types.kind &&
        !datum_as_types(&eval, types.kind == DATUM_LIST ? types : datum_list(&types, 1), result))
        fail_at(c->ctx, rule->loc, "for '%s' this gives no type or list of types",
                attr_text(c->ctx, type));
    return types.kind;
}

static Types convert_anew(Converter *c, Type type)
{
    Types result;
    for_each_item(rule, &c->pass->types)
        if (apply_type_rule(c, rule, type, &result))
            return result;
    if (type->kind == TYPE_FUNCTION && c->pass->types.count)
        type = type_function(c->ctx, converted_types(c, c->arena, function_inputs(type)),
                             converted_types(c, c->arena, function_results(type)));
    return (Types){arena_copy(c->arena, &type, sizeof type), 1};
}

Types converted_type(Converter *c, Type type)
{
    const Types *known = map_get(&c->types, type);
    if (known)
        return *known;
    if (c->depth++ == LIMIT_TYPE_NESTING)
        fail_at(c->ctx, c->ctx->blame, "converting a type exceeds the limit of %d levels",
                LIMIT_TYPE_NESTING);
    Types types = convert_anew(c, type);
    c->depth--;
    map_put(c->arena, &c->types, type, arena_copy(c->arena, &types, sizeof types));
    return types;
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

static bool stays(Converter *c, Type type)
{
    if (!c->pass->types.count)
        return true;
    Types types = converted_type(c, type);
    return types.count == 1 && types.items[0] == type;
}

bool has_converted_types(Converter *c, Values values)
{
    for (size_t i = 0; i < values.count; i++)
        if (!stays(c, values_at(values, i)->type))
            return false;
    return true;
}

/* Casts */

static Op *cast_create(Converter *c, Loc loc, Values from, Types to)
{
    const OpDef *def = bundled_op(c->ctx, "builtin.unrealized_conversion_cast");
    return op_create(c->ctx, &(OpSpec){def, loc, from, .results = to});
}

static void insert_after(Op *op, const Value *value)
{
    Block *block = value_block(value);
    op_insert(op, block, value_op(value) ? value_op(value)->next : block->first);
}

/* Values */

bool is_replaced(const Converter *c, const Value *value)
{
    return map_get(&c->replacements, value);
}

static Values cast_early(Converter *c, Value *value)
{
    Op **cast = (Op **)map_slot(c->arena, &c->early_casts, value);
    if (!*cast || op_is_erased(*cast)) {
        Op *made = *cast =
            cast_create(c, value_loc(value), values_listed(value), converted_type(c, value->type));
        insert_after(made, value);
        vec_push(c->arena, &c->early_list, made);
        return op_results(made);
    }
    return op_results(*cast);
}

Values converted_value(Converter *c, Value *value)
{
    const Op *replacement = map_get(&c->replacements, value);
    if (replacement)
        return op_operands(replacement);
    if (stays(c, value->type))
        return values_array(arena_copy(c->arena, &value, sizeof value), 1);
    return converted_type(c, value->type).count ? cast_early(c, value) : (Values){0};
}

static void append_converted(Converter *c, Eval *eval, Datum datum, DatumVec *items)
{
    Datum parts = datum;
    if (datum.kind == DATUM_VALUE && !stays(c, datum.value->type))
        parts = datum_values(eval, converted_value(c, datum.value));
    else if (attr_is_type(datum_as_attr(datum)))
        parts = datum_attrs(eval, converted_type(c, datum.attr));
    if (parts.kind != DATUM_LIST)
        vec_push(eval->arena, items, datum);
    eval_spend(eval, parts.count);
    for (size_t i = 0; parts.kind == DATUM_LIST && i < parts.count; i++) {
        if (datum.kind == DATUM_LIST)
            append_converted(c, eval, parts.items[i], items);
        else
            vec_push(eval->arena, items, parts.items[i]);
    }
}

Datum converted_datum(Converter *c, Eval *eval, Datum datum)
{
    if (!c->pass->types.count)
        return datum;
    DatumVec items = {0};
    append_converted(c, eval, datum, &items);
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

static void replace_one(Converter *c, Value *old, Values values)
{
    if (values.count == 1 && values_at(values, 0)->type == old->type) {
        if (values_at(values, 0) != old)
            value_replace_uses(old, values_at(values, 0));
    } else if (old->uses) {
        map_put(c->arena, &c->replacements, old,
                cast_create(c, value_loc(old), values, (Types){&old->type, 1}));
        vec_push(c->arena, &c->replaced, old);
    }
}

void converter_replace(Converter *c, Values old, Values values)
{
    for (size_t i = 0; i < old.count; i++) {
        ptrdiff_t count = count_for(c, values_at(old, i), values);
        assert(count >= 0 && "ask converter_can_replace first");
        replace_one(c, values_at(old, i), values_slice(values, 0, (size_t)count));
        values = values_from(values, (size_t)count);
    }
}

/* A retired op still names its block, for whoever asks where a value comes from. */
void converter_erase(Converter *c, Op *op)
{
    bool is_needed = false;
    for (size_t i = 0; i < op->result_count; i++)
        is_needed |= is_replaced(c, op_result(op, i));
    if (!is_needed || op->successor_count) {
        op_erase(op);
        return;
    }
    Block *block = op->block;
    for_each_region(region, op)
        while (region->last)
            block_erase(region->last);
    op_detach(op);
    op->block = block;
    vec_push(c->arena, &c->retired, op);
}

bool is_retired(const Converter *c, const Op *op)
{
    for (size_t i = 0; c->retired.count && i < op->result_count; i++)
        if (is_replaced(c, op_result(op, i)))
            return true;
    return false;
}

void converter_convert_block(Converter *c, Block *block)
{
    if (has_converted_types(c, block_arguments(block)))
        return;
    ValueVec old = block->arguments;
    block->arguments = (ValueVec){0};
    for_each_item(argument, &old) {
        Types types = converted_type(c, (*argument)->type);
        size_t first = block->arguments.count;
        for (size_t k = 0; k < types.count; k++)
            block_add_argument(c->ctx, block, types.items[k], value_loc(*argument));
        replace_one(c, *argument, values_from(block_arguments(block), first));
    }
}

/* The seams */

/* A value that was cast early has been replaced since. */
static void undo_early_cast(Converter *c, Op *cast)
{
    const Op *replacement = map_get(&c->replacements, op_operand(cast, 0));
    if (replacement &&
        values_have_types(op_operands(replacement), values_types(c->arena, op_results(cast))))
        for (size_t i = 0; i < cast->result_count; i++)
            if (op_operand(replacement, i) != op_result(cast, i))
                value_replace_uses(op_result(cast, i), op_operand(replacement, i));
    if (!op_has_uses(cast))
        op_erase(cast);
}

/* The last of its operands to be defined, if they all lie in one block; otherwise NULL. */
static const Value *last_defined(const Op *cast)
{
    const Value *last = cast->operand_count ? op_operand(cast, 0) : NULL;
    for (size_t i = 1; last && i < cast->operand_count; i++) {
        const Value *value = op_operand(cast, i);
        if (value_block(value) != value_block(last))
            return NULL;
        if (value_op(value) && (!value_op(last) || op_is_before(value_op(last), value_op(value))))
            last = value;
    }
    return last;
}

/* One cast serves all users if there is a plain place for it. Otherwise each gets its own. */
static void cast_for_users(Converter *c, Value *old, Op *cast)
{
    bool is_placed = true;
    for (size_t i = 0; i < cast->operand_count; i++)
        is_placed &= op_operand(cast, i) && !is_replaced(c, op_operand(cast, i));
    const Value *last = is_placed ? last_defined(cast) : NULL;
    if (last && value_block(last)) {
        insert_after(cast, last);
        value_replace_uses(old, op_result(cast, 0));
        return;
    }
    while (old->uses) {
        Op *user = old->uses->owner;
        if (!user->block)
            fail_at(c->ctx, value_loc(old),
                    "the rules replace this value in a way that leaves no place for a cast");
        Op *copy = op_clone(c->ctx, cast, c->arena, &(Map){0});
        op_insert(copy, user->block, user);
        use_set(old->uses, op_result(copy, 0));
    }
    op_erase(cast);
}

/* Values are taken in the order of their replacement, so the casts that use one have their places,
 * or are gone, before its own turn. */
bool converter_finish(Converter *c)
{
    bool has_casts = false;
    for_each_item(op, &c->retired) {
        (*op)->block = NULL;
        op_erase(*op);
    }
    for_each_item(cast, &c->early_list)
        if (!op_is_erased(*cast))
            undo_early_cast(c, *cast);
    for_each_item(old, &c->replaced)
        if (!(*old)->uses)
            op_erase(map_get(&c->replacements, *old));
    for_each_item(old, &c->replaced) {
        Op *cast = map_get(&c->replacements, *old);
        has_casts |= (*old)->uses != NULL;
        if ((*old)->uses)
            cast_for_users(c, *old, cast);
        else if (!op_is_erased(cast))
            op_erase(cast);
    }
    for_each_item(cast, &c->early_list)
        has_casts |= !op_is_erased(*cast);
    return has_casts;
}

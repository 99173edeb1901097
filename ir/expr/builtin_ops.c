/* builtin_ops.c: the functions of expressions that look around the IR. */
#include "ir/expr/constraint.h"
#include "ir/expr/hook.h"
#include "ir/ops/interface.h"

static Datum operands(Eval *eval, const Datum *arguments)
{
    return datum_values(eval, op_operands(arguments[0].op));
}

static Datum operand_count(UNUSED Eval *eval, const Datum *arguments)
{
    return datum_int(arguments[0].op->operand_count);
}

/* Unlike an item of `operands`, this takes no time for the others. */
static Datum operand_at(UNUSED Eval *eval, const Datum *arguments)
{
    const Op *op = arguments[0].op;
    uint64_t index = (uint64_t)arguments[1].number;
    return index < op->operand_count ? datum_value(op_operand(op, index)) : NO_DATUM;
}

/* Regions or successors. */
static Datum parts(Eval *eval, const Datum *arguments)
{
    const Op *op = arguments[0].op;
    return datum_parts(eval, op, eval->variant, (Span){0, op_count_of(op, eval->variant)});
}

static Datum name(UNUSED Eval *eval, const Datum *arguments)
{
    return datum_attr(arguments[0].op->def->name);
}

static Datum dialect(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind == DATUM_OP)
        return datum_attr(arguments[0].op->def->dialect->name);
    Attr attr =
        arguments[0].kind == DATUM_VALUE ? arguments[0].value->type : datum_as_attr(arguments[0]);
    if (term_def(attr))
        return datum_attr(term_def(attr)->dialect->name);
    if (attr_is(attr, TYPE_OPAQUE) || attr_is(attr, ATTR_OPAQUE))
        return datum_attr(attr->children[0]);
    return attr ? datum_string(eval, str("builtin")) : NO_DATUM;
}

static Datum has_trait(UNUSED Eval *eval, const Datum *arguments)
{
    Str name = attr_str(arguments[1].attr);
    if (arguments[0].kind == DATUM_OP)
        return datum_bool(op_def_has_trait_named(arguments[0].op->def, name));
    Attr term = datum_as_attr(arguments[0]);
    /* A term of an unregistered dialect may have any trait, as pith cannot ask that dialect. */
    if (attr_is(term, TYPE_OPAQUE) || attr_is(term, ATTR_OPAQUE))
        return datum_bool(true);
    const TermDef *def = term_def(term);
    TraitKind kind = trait_named(name);
    return datum_bool(def && (kind == TRAIT_COUNT
                                  ? find_declared_trait(&def->declared_traits, name) != NULL
                                  : trait_set_has(&def->traits, kind)));
}

static Datum is_registered(UNUSED Eval *eval, const Datum *arguments)
{
    return datum_bool(arguments[0].op->def->registered);
}

static Datum ancestors(Eval *eval, const Datum *arguments)
{
    Vec(Datum) found = {0};
    for (Op *op = op_parent(arguments[0].op); op; op = op_parent(op))
        vec_push(eval->arena, &found, datum_op(op));
    eval_spend(eval, found.count);
    return datum_list(found.items, found.count);
}

static Datum parent(UNUSED Eval *eval, const Datum *arguments)
{
    switch (arguments[0].kind) {
    case DATUM_OP: return datum_op(op_parent(arguments[0].op));
    case DATUM_BLOCK: return datum_op(block_parent(arguments[0].block));
    case DATUM_REGION: return datum_op(arguments[0].region->op);
    case DATUM_VALUE: return datum_op(block_parent(value_block(arguments[0].value)));
    default: return NO_DATUM;
    }
}

static Datum block_of(UNUSED Eval *eval, const Datum *arguments)
{
    Datum x = arguments[0];
    Block *block = x.kind == DATUM_OP      ? x.op->block
                   : x.kind == DATUM_VALUE ? value_block(x.value)
                                           : NULL;
    return block ? datum_block(block) : NO_DATUM;
}

static Datum following(Eval *eval, const Datum *arguments)
{
    Vec(Datum) found = {0};
    for (Op *op = arguments[0].op->next; op && found.count < arguments[1].number; op = op->next)
        vec_push(eval->arena, &found, datum_op(op));
    eval_spend(eval, found.count);
    return datum_list(found.items, found.count);
}

static Datum blocks(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind != DATUM_REGION)
        return NO_DATUM;
    Vec(Datum) found = {0};
    for_each_block(block, arguments[0].region)
        vec_push(eval->arena, &found, datum_block(block));
    eval_spend(eval, found.count);
    return datum_list(found.items, found.count);
}

static Block *as_block(Datum datum)
{
    if (datum.kind == DATUM_REGION)
        return datum.region->first;
    return datum.kind == DATUM_BLOCK ? datum.block : NULL;
}

static Datum arguments_of(Eval *eval, const Datum *arguments)
{
    Block *block = as_block(arguments[0]);
    return block ? datum_values(eval, block_arguments(block)) : NO_DATUM;
}

/* A rule that is tried on many ops gives a limit, so that it does not take quadratic time. */
static bool exceeds(size_t count, Datum limit)
{
    return limit.kind && (int64_t)count > limit.number;
}

static Datum ops(Eval *eval, const Datum *arguments)
{
    Block *block = as_block(arguments[0]);
    if (!block)
        return NO_DATUM;
    Vec(Datum) found = {0};
    for_each_op(op, block) {
        vec_push(eval->arena, &found, datum_op(op));
        if (exceeds(found.count, arguments[1]))
            return NO_DATUM;
    }
    eval_spend(eval, found.count);
    return datum_list(found.items, found.count);
}

static Datum predecessors(Eval *eval, const Datum *arguments)
{
    Block *block = as_block(arguments[0]);
    if (!block)
        return NO_DATUM;
    Vec(Datum) found = {0};
    for_each_predecessor(edge, block) {
        vec_push(eval->arena, &found, datum_op(edge->owner));
        if (exceeds(found.count, arguments[1]))
            return NO_DATUM;
    }
    eval_spend(eval, found.count);
    return datum_list(found.items, found.count);
}

/* Of an op or a region, outer ops first. */
static Datum nested_ops(Eval *eval, const Datum *arguments)
{
    const Region *region = arguments[0].kind == DATUM_REGION ? arguments[0].region : NULL;
    const Op *root = region ? region->op : arguments[0].kind == DATUM_OP ? arguments[0].op : NULL;
    if (!root)
        return NO_DATUM;
    Vec(Datum) found = {0};
    for (Op *op = walk_next(root, root); op;) {
        bool is_wanted = !region || op_parent(op) != root || op_parent_region(op) == region;
        if (is_wanted)
            vec_push(eval->arena, &found, datum_op(op));
        if (exceeds(found.count, arguments[1]))
            return NO_DATUM;
        eval_spend(eval, sizeof(Datum));
        op = is_wanted ? walk_next(op, root) : walk_skip(op, root);
    }
    return datum_list(found.items, found.count);
}

static Datum first_op(UNUSED Eval *eval, const Datum *arguments)
{
    Block *block = as_block(arguments[0]);
    return datum_op(block ? block->first : NULL);
}

static Datum terminator(UNUSED Eval *eval, const Datum *arguments)
{
    Block *block = as_block(arguments[0]);
    return datum_op(block ? block->last : NULL);
}

static Datum defining_op(UNUSED Eval *eval, const Datum *arguments)
{
    return datum_op(arguments[0].kind == DATUM_VALUE ? value_op(arguments[0].value) : NULL);
}

/* A check that asks for a constant takes any. Only what changes the IR has to trust its value. */
static Datum constant(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind != DATUM_VALUE)
        return NO_DATUM;
    const Value *value = arguments[0].value;
    Attr deduced = eval->deduced ? map_get(eval->deduced, value) : NULL;
    if (deduced)
        return datum_attr(deduced);
    return datum_attr(eval->is_verifying ? op_constant(value_op(value))
                                         : constant_for(eval->op, value));
}

static Datum users(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind != DATUM_VALUE)
        return NO_DATUM;
    Vec(Datum) found = {0};
    for_each_use(use, arguments[0].value) {
        vec_push(eval->arena, &found, datum_op(use->owner));
        if (exceeds(found.count, arguments[1]))
            return NO_DATUM;
    }
    eval_spend(eval, found.count);
    return datum_list(found.items, found.count);
}

static Datum has_uses(UNUSED Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind == DATUM_OP)
        return datum_bool(op_has_uses(arguments[0].op));
    return arguments[0].kind == DATUM_VALUE ? datum_bool(arguments[0].value->uses) : NO_DATUM;
}

static Datum has_one_use(UNUSED Eval *eval, const Datum *arguments)
{
    return arguments[0].kind == DATUM_VALUE ? datum_bool(value_has_one_use(arguments[0].value))
                                            : NO_DATUM;
}

static void add_operands(Eval *eval, Map *needed, const Op *root)
{
    for (const Op *op = root; op; op = walk_next(op, root))
        for (size_t i = 0; i < op->operand_count; i++)
            map_add(eval->arena, needed, op_operand(op, i));
}

static bool is_needed(const Map *needed, const Op *op)
{
    for (size_t i = 0; i < op->result_count; i++)
        if (map_get(needed, op_result(op, i)))
            return true;
    return false;
}

/* arguments_behind(block, values). One backward sweep finds them, as definitions come first. */
static Datum arguments_behind(Eval *eval, const Datum *arguments)
{
    const Block *block = as_block(arguments[0]);
    if (!block)
        return NO_DATUM;
    Map needed = {0};
    for (size_t i = 0; i < arguments[1].count; i++)
        if (arguments[1].items[i].kind == DATUM_VALUE)
            map_add(eval->arena, &needed, arguments[1].items[i].value);
    for_each_op_reverse(op, block)
        if (is_needed(&needed, op))
            add_operands(eval, &needed, op);
    Datum *flags = eval_new_items(eval, block->arguments.count);
    for (size_t i = 0; i < block->arguments.count; i++)
        flags[i] = datum_bool(map_get(&needed, block_argument(block, i)));
    return datum_list(flags, block->arguments.count);
}

static Datum attributes(Eval *eval, const Datum *arguments)
{
    eval->saw_ir = true;
    return datum_attr(arguments[0].op->attributes);
}

static Datum properties(Eval *eval, const Datum *arguments)
{
    eval->saw_ir = true;
    return datum_attr(arguments[0].op->properties);
}

static Datum stored(Eval *eval, const Datum *arguments)
{
    eval->saw_ir = true;
    return datum_attr(op_find_attr(arguments[0].op, arguments[1].attr));
}

static Datum lookup(Eval *eval, const Datum *arguments)
{
    eval->saw_ir = true;
    if (!eval->symbols || arguments[0].attr->kind != ATTR_SYMBOL)
        return NO_DATUM;
    bool outward = datum_holds(arguments[1]);
    return datum_op(symbols_lookup(eval->symbols, eval->op, arguments[0].attr, outward));
}

const Hook builtin_op_hooks[] = {
    {"operands", TAKES(ARG_OP), .function = operands},
    {"operand_count", TAKES(ARG_OP), .function = operand_count},
    {"operand_at", TAKES(ARG_OP, ARG_INT), .function = operand_at},
    {"regions", TAKES(ARG_OP), .function = parts, .variant = SLOT_REGION},
    {"successors", TAKES(ARG_OP), .function = parts, .variant = SLOT_SUCCESSOR},
    {"name", TAKES(ARG_OP), .function = name},
    {"dialect", TAKES(ARG_ANY_TYPED), .function = dialect},
    {"has_trait", TAKES(ARG_ANY, ARG_STRING), .function = has_trait},
    {"parent", TAKES(ARG_ANY), .function = parent},
    {"block_of", TAKES(ARG_ANY), .function = block_of},
    {"following", TAKES(ARG_OP, ARG_INT), .function = following},
    {"blocks", TAKES(ARG_ANY), .function = blocks},
    {"arguments", TAKES(ARG_ANY), .function = arguments_of},
    {"ops", TAKES(ARG_ANY, ARG_INT | ARG_OPTIONAL), .function = ops},
    {"predecessors", TAKES(ARG_ANY, ARG_INT | ARG_OPTIONAL), .function = predecessors},
    {"first_op", TAKES(ARG_ANY), .function = first_op},
    {"terminator", TAKES(ARG_ANY), .function = terminator},
    {"defining_op", TAKES(ARG_ANY), .function = defining_op},
    {"constant", TAKES(ARG_ANY), .function = constant},
    {"users", TAKES(ARG_ANY, ARG_INT | ARG_OPTIONAL), .function = users},
    {"has_uses", TAKES(ARG_ANY), .function = has_uses},
    {"has_one_use", TAKES(ARG_ANY), .function = has_one_use},
    {"arguments_behind", TAKES(ARG_ANY, ARG_LIST), .function = arguments_behind},
    {"lookup", TAKES(ARG_ATTR, ARG_ANY | ARG_OPTIONAL), .function = lookup,
     .looks_up_symbols = true},
    {"nested_ops", TAKES(ARG_ANY, ARG_INT | ARG_OPTIONAL), .function = nested_ops},
    {"attributes", TAKES(ARG_OP), .function = attributes},
    {"stored", TAKES(ARG_OP, ARG_STRING), .function = stored},
    {"properties", TAKES(ARG_OP), .function = properties},
    {"is_registered", TAKES(ARG_OP), .function = is_registered},
    {"ancestors", TAKES(ARG_OP), .function = ancestors},
    {0},
};

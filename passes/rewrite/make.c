/* make.c: make the ops and constants of a rule, from their trees. */
#include "ir/terms/constant.h"
#include "ir/traits/inference.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"

/* Constants */

static bool is_untyped_number(bool is_float, Datum datum)
{
    return datum.kind == DATUM_INT || datum.kind == DATUM_BOOL || is_float;
}

/* NULL if the type cannot hold the number. */
static Attr plain_number(Context *ctx, Datum datum, Type type)
{
    /* A dialect's own type says nothing of how its constants hold a number. */
    if (type->kind == TYPE_DIALECT)
        return datum.kind == DATUM_ATTR ? datum.attr
                                        : attr_integer(ctx, common(ctx)->i64, datum.number);
    if (datum.kind == DATUM_ATTR) {
        Type element = type_element(type);
        Attr scalar =
            attr_is(element, TYPE_FLOAT) ? constant_cast(ctx, datum.attr, element, 0) : NULL;
        return scalar ? attr_splat(ctx, type, scalar) : NULL;
    }
    Attr scalar = constant_of_int(ctx, type_element(type), datum.number);
    return scalar && constant_is_int(ctx, scalar, datum.number) ? attr_splat(ctx, type, scalar)
                                                                : NULL;
}

Attr constant_value(Context *ctx, bool is_float, Datum datum, Type type)
{
    if (is_untyped_number(is_float, datum))
        return type && datum.kind ? plain_number(ctx, datum, type) : NULL;
    Attr attr = datum_as_attr(datum);
    bool is_scalar = attr_is(attr, ATTR_INTEGER) || attr_is(attr, ATTR_FLOAT);
    if (is_scalar && type_is_shaped(type) && type_element(type) == attr_type(attr))
        return attr_splat(ctx, type, attr);
    return attr;
}

/* Rules outside a pass keep the stricter habits of version 1. */
static bool is_adaptable(const Builder *b, const RuleTree *tree)
{
    return b->match->body->is_in_pass || (tree && tree->is_in_expression);
}

/* An integer attribute of another type than is wanted counts as a plain number. */
static Datum adapted(Datum datum, Type wanted)
{
    int64_t number;
    Attr attr = datum_as_attr(datum);
    bool differs = wanted && attr_is(attr, ATTR_INTEGER) &&
                   type_is_int_or_index(type_element(wanted)) &&
                   attr_type(attr) != type_element(wanted);
    return differs && datum_as_int(datum, &number) ? datum_int(number) : datum;
}

static const OpDef *constant_of_dialect(const Builder *b, const Dialect *dialect, Attr value,
                                        Type type)
{
    const OpDef *def = dialect ? constant_op_for(b->ctx, dialect, value, type) : NULL;
    const Converter *converter = environment_of(b->match)->converter;
    return def && converter && is_always_illegal(converter, def) ? NULL : def;
}

/* `user` is the op that takes it, or NULL. A function that builds ops may serve a rule of any
 * dialect, so it falls back on the one that has plain numbers. */
static const OpDef *constant_op(const Builder *b, const RuleTree *user, Attr value, Type type)
{
    const Match *m = b->match;
    const Dialect *near = user && user->def ? user->def->dialect : NULL;
    const OpDef *def =
        user && user->is_in_expression ? constant_of_dialect(b, near, value, type) : NULL;
    for (size_t i = 0; !def && i < m->body->dialects.count; i++)
        def = constant_of_dialect(b, m->body->dialects.items[i], value, type);
    if (!def)
        def = constant_of_dialect(b, m->constant_dialect, value, type);
    if (!def && is_adaptable(b, user))
        def = constant_of_dialect(b, dialect_named(b->ctx, str("arith")), value, type);
    return def;
}

static Datum make_constant(Builder *b, const RuleTree *user, Attr value, Type type)
{
    const OpDef *def = value && type ? constant_op(b, user, value, type) : NULL;
    if (!def)
        return builder_fail(b, user ? user->word : NULL,
                            value && type ? "no op can make a constant of this value and type"
                                          : "a constant has no value, or none of its type");
    Op *op = constant_op_create(b->ctx, def, value, type, builder_loc(b));
    return datum_value(op_result(builder_add(b, op, builder_reserve(b)), 0));
}

/* `wanted` is the type that the constant's user suggests, or NULL. */
static Datum build_constant(Builder *b, const RuleTree *tree, const RuleTree *user, Type wanted,
                            bool is_inner)
{
    if (tree->type.expr && !(wanted = datum_type(expr_eval(b->eval, tree->type.expr))))
        return builder_fail(b, tree->word, "the type of this constant is no type");
    Datum datum = expr_eval(b->eval, tree->value.expr);
    if (is_adaptable(b, tree))
        datum = adapted(datum, wanted);
    if (!wanted && is_adaptable(b, tree) && datum.kind != DATUM_ATTR)
        wanted = datum.kind == DATUM_BOOL ? common(b->ctx)->i1 : common(b->ctx)->index;
    Attr value = constant_value(b->ctx, tree->value.is_float, datum, wanted);
    bool keeps_type =
        attr_type(value) && is_inner && !tree->type.expr && !attr_is(wanted, TYPE_DIALECT);
    return make_constant(b, user ? user : tree, value, keeps_type ? attr_type(value) : wanted);
}

/* Operands */

static bool append_constant(Builder *b, ValueVec *values, const RuleTree *user, Datum datum,
                            Type type)
{
    Attr value =
        constant_value(b->ctx, false, adapted(datum, type), type ? type : common(b->ctx)->index);
    RuleTree inside = {.is_in_expression = true};
    if (user) {
        inside.def = user->def;
        inside.word = user->word;
    }
    Datum constant = make_constant(b, &inside, value, attr_type(value));
    if (constant.kind)
        vec_push(b->arena, values, constant.value);
    return constant.kind;
}

/* The root's results are about to go. */
static bool append_value(Builder *b, ValueVec *values, const RuleTree *tree, Value *value)
{
    if ((b->root && value_op(value) == b->root) || !rule_may_use(b->match, tree, value))
        return builder_fail(b, tree ? tree->word : NULL, "this uses a value that is out of scope")
            .kind;
    vec_push(b->arena, values, value);
    return true;
}

static bool append_all(Builder *b, ValueVec *values, const RuleTree *tree, const RuleTree *user,
                       Datum datum, Type type)
{
    eval_spend(b->eval, 1);
    if (datum.kind == DATUM_VALUE)
        return append_value(b, values, tree, datum.value);
    if (datum.kind == DATUM_OP && !datum.op->result_count && is_staged(datum.op->block))
        return true;
    /* Among the results of a rule a number needs `const`, so that a slip does not go unseen. */
    bool is_number = datum.kind == DATUM_INT || datum.kind == DATUM_BOOL ||
                     constant_element(datum_as_attr(datum));
    if (is_number && (!tree || tree->is_in_expression || tree->value.expr->kind != EXPR_VARIABLE))
        return append_constant(b, values, user, datum, type);
    if (datum.kind != DATUM_LIST)
        return builder_fail(b, tree ? tree->word : NULL,
                            datum.kind ? "this is no value" : "this gives 'none'")
            .kind;
    for (size_t i = 0; i < datum.count; i++)
        if (!append_all(b, values, tree, user, datum.items[i], type))
            return false;
    return true;
}

bool append_values(Builder *b, ValueVec *values, const RuleTree *tree, Datum datum, Type type)
{
    return append_all(b, values, tree, NULL, datum, type);
}

static const Constraint *operand_constraint(const OpDef *def, size_t index)
{
    const Slots *slots = &def->layout.of[SLOT_OPERAND];
    return slots->count ? slots->items[index < slots->count ? index : slots->count - 1].constraint
                        : NULL;
}

static bool needs_type(const RuleTree *tree)
{
    return tree->kind == TREE_CONSTANT && !tree->type.expr;
}

/* The type for a constant operand that states none: the only one that its slot allows, else that of
 * another operand with the same constraint, else that of the result, else that of any other
 * operand. Where a rule is adaptable, only a result with the same constraint counts. */
static Type type_from_siblings(const Builder *b, const RuleTree *tree, const Datum *operands,
                               size_t index, Types results)
{
    const Constraint *constraint = operand_constraint(tree->def, index);
    Type other = NULL;
    if (constraint && constraint->only)
        return constraint->only;
    for (size_t i = 0; i < tree->operands.count; i++) {
        if (operands[i].kind != DATUM_VALUE)
            continue;
        other = operands[i].value->type;
        if (operand_constraint(tree->def, i) == constraint)
            return other;
    }
    if (!is_adaptable(b, tree))
        return results.count ? results.items[0] : other;
    const Slots *slots = &tree->def->layout.of[SLOT_RESULT];
    return results.count && slots->count && slots->items->constraint == constraint
               ? results.items[0]
               : NULL;
}

static Datum labelled(Builder *b, const RuleTree *tree, Datum datum)
{
    if (tree->name.kind == LEAF_BIND)
        b->eval->variables[tree->name.variable] = datum;
    return datum;
}

/* Constants with no type are built last, to take theirs from the other operands. One with a name is
 * built in its turn, since later operands may refer to it. */
static Datum *build_each_operand(Builder *b, const RuleTree *tree, Types results)
{
    Datum *operands = arena_array(b->arena, Datum, tree->operands.count + 1);
    for (int late = 0; late < 2; late++)
        for (size_t i = 0; i < tree->operands.count && !b->failure; i++) {
            const RuleTree *operand = &tree->operands.items[i];
            if ((needs_type(operand) && !operand->name.kind) != late)
                continue;
            Type type =
                needs_type(operand) ? type_from_siblings(b, tree, operands, i, results) : NULL;
            operands[i] = operand->kind == TREE_CONSTANT && operand->result == ALL_RESULTS
                              ? labelled(b, operand, build_constant(b, operand, tree, type, true))
                              : build_tree(b, operand, (Types){0}, true);
        }
    return b->failure ? NULL : operands;
}

/* A number becomes a constant, whose type later numbers may take. */
static bool append_operand(Builder *b, const RuleTree *tree, Datum *operands, size_t index,
                           ValueVec *values)
{
    Datum given = operands[index];
    Type type =
        given.kind == DATUM_VALUE ? NULL : type_from_siblings(b, tree, operands, index, (Types){0});
    if (!append_all(b, values, &tree->operands.items[index], tree, given, type))
        return false;
    if (given.kind == DATUM_INT || given.kind == DATUM_ATTR)
        operands[index] = datum_value(vec_last(values));
    return true;
}

static NamedAttr *find_entry(const OpParts *parts, Attr name)
{
    for_each_item(entry, &parts->entries)
        if (entry->name == name)
            return entry;
    return NULL;
}

static void put_entry(Builder *b, OpParts *parts, Attr name, Attr value)
{
    NamedAttr *earlier = find_entry(parts, name);
    if (earlier)
        earlier->value = value;
    else
        vec_push(b->arena, &parts->entries, (NamedAttr){name, value});
}

static void set_sizes(Builder *b, OpParts *parts, const Slot *property, Ints sizes)
{
    if (property)
        put_entry(b, parts, property->name, attr_int_array(b->ctx, common(b->ctx)->i32, sizes));
}

/* Successors */

/* What a branch passes to the successors of one slot. */
typedef struct Passed {
    ValueVec values;
    IntVec sizes;
} Passed;

/* Quicker than record_field with a name that has to be interned. */
static inline Datum record_get(Datum record, const char *name)
{
    for (size_t i = 0; i < record.count; i++)
        if (attr_is_text(record.items[2 * i].attr, name))
            return record.items[2 * i + 1];
    return NO_DATUM;
}

static bool add_target(Builder *b, const RuleTree *tree, Datum target, OpParts *parts,
                       Passed *passed)
{
    size_t first = passed->values.count;
    if (target.kind == DATUM_RECORD) {
        Datum arguments = record_get(target, "arguments");
        if (!append_all(b, &passed->values, tree, NULL, arguments, NULL))
            return false;
        target = record_get(target, "block");
    }
    Block *block = target_block(b, target, values_from(values_of(&passed->values), first));
    vec_push(b->arena, &parts->successors, block);
    vec_push(b->arena, &passed->sizes, (int64_t)(passed->values.count - first));
    return block;
}

/* The last of `operands` are the targets, one for each successor slot. */
static Passed *build_targets(Builder *b, const RuleTree *tree, const Datum *operands,
                             OpParts *parts)
{
    const Slots *slots = &tree->def->layout.of[SLOT_SUCCESSOR];
    Passed *passed = arena_array(b->arena, Passed, slots->count);
    for (size_t i = 0; i < slots->count; i++) {
        size_t index = tree->operands.count - slots->count + i;
        bool is_list = slots->items[i].arity != ARITY_ONE && operands[index].kind == DATUM_LIST;
        Datum targets = is_list ? operands[index] : datum_list(&operands[index], 1);
        for (size_t k = 0; k < targets.count; k++)
            if (!add_target(b, &tree->operands.items[index], targets.items[k], parts, &passed[i]))
                return NULL;
    }
    return passed;
}

/* Slots */

static bool append_lists(Builder *b, const RuleTree *operand, Datum lists, const Slot *slot,
                         OpParts *parts)
{
    IntVec sizes = {0};
    for (size_t k = 0; lists.kind == DATUM_LIST && k < lists.count; k++) {
        size_t before = parts->operands.count;
        if (!append_values(b, &parts->operands, operand, lists.items[k], NULL))
            return false;
        vec_push(b->arena, &sizes, (int64_t)(parts->operands.count - before));
    }
    set_sizes(b, parts, slot->segments, ints_of(&sizes));
    return lists.kind == DATUM_LIST ||
           builder_fail(b, operand->word, "this is no list of lists").kind;
}

/* For an op whose operands are given slot by slot. An optional one may be `none`. */
static bool build_by_slot(Builder *b, const RuleTree *tree, Datum *operands, OpParts *parts)
{
    const Slots *slots = &tree->def->layout.of[SLOT_OPERAND];
    bool branches = tree->kind == TREE_OP && tree->def->layout.of[SLOT_SUCCESSOR].count;
    Passed *passed = branches ? build_targets(b, tree, operands, parts) : NULL;
    int64_t *sizes = arena_array(b->arena, int64_t, slots->count);
    for (size_t i = 0, next = 0; i < slots->count && !b->failure; i++) {
        const Slot *slot = &slots->items[i],
                   *successor = branches ? successor_passed(tree->def, slot) : NULL;
        size_t before = parts->operands.count, index = successor ? 0 : next++;
        if (successor) {
            values_append(b->arena, &parts->operands, values_of(&passed[successor->index].values));
            set_sizes(b, parts, slot->segments, ints_of(&passed[successor->index].sizes));
        } else if (index >= tree->operands.count) {
            set_sizes(b, parts, slot->segments, (Ints){0});
        } else if (slot->arity == ARITY_NESTED) {
            append_lists(b, &tree->operands.items[index], operands[index], slot, parts);
        } else if (operands[index].kind || slot->arity != ARITY_OPTIONAL ||
                   !tree->is_in_expression) {
            append_operand(b, tree, operands, index, &parts->operands);
        }
        sizes[i] = (int64_t)(parts->operands.count - before);
        if (sizes[i] != 1 &&
            (slot->arity == ARITY_ONE || (slot->arity == ARITY_OPTIONAL && sizes[i])))
            builder_fail(b, tree->word,
                         "this op is given several values, or none, for one operand");
    }
    set_sizes(b, parts, tree->def->operand_segments, (Ints){sizes, slots->count});
    return !b->failure;
}

static bool has_segments(const OpDef *def)
{
    const Slots *slots = &def->layout.of[SLOT_OPERAND];
    return def->operand_segments || (slots->count && vec_last(slots).arity == ARITY_NESTED);
}

bool build_operands(Builder *b, const RuleTree *tree, Types results, OpParts *parts)
{
    const OpDef *def = tree->def;
    Datum *operands = build_each_operand(b, tree, results);
    if (!operands)
        return false;
    if (has_segments(def) || (tree->kind == TREE_OP && def->layout.of[SLOT_SUCCESSOR].count))
        return build_by_slot(b, tree, operands, parts);
    for (size_t i = 0; i < tree->operands.count; i++)
        if (!append_operand(b, tree, operands, i, &parts->operands))
            return false;
    return true;
}

/* Entries */

static Attr entry_value(Builder *b, const OpDef *def, const Slot *slot, bool is_float, Datum datum,
                        Types results)
{
    const Constraint *constraint = slot ? slot->constraint : NULL;
    bool is_number = is_untyped_number(is_float, datum);
    if (slot && slot->index == 0 && results.count == 1 && results.items[0]->kind != TYPE_DIALECT &&
        trait_set_has(&def->traits, TRAIT_CONSTANT) && is_number)
        return constant_value(b->ctx, is_float, datum, results.items[0]);
    if (constraint && attr_is(constraint->type, TYPE_FLOAT) && is_number &&
        constraint->form == FORM_TYPED)
        return plain_number(b->ctx, datum, constraint->type);
    return constraint_convert(b->eval, constraint, datum);
}

static void set_region(Builder *b, const OpDef *def, const Slot *slot, Datum datum, OpParts *parts)
{
    if (!parts->regions)
        parts->regions = arena_array(b->arena, Datum, def->layout.of[SLOT_REGION].count);
    parts->regions[slot->index] = datum;
}

/* False if the datum does not suit. `false` leaves out a flag, and `none` anything. */
static bool set_entry(Builder *b, const OpDef *def, const RuleEntry *entry, Datum datum,
                      Types results, OpParts *parts)
{
    if (entry->slot && entry->slot->kind == SLOT_REGION) {
        set_region(b, def, entry->slot, datum, parts);
        return true;
    }
    Attr value =
        datum.kind ? entry_value(b, def, entry->slot, entry->value.is_float, datum, results) : NULL;
    put_entry(b, parts, entry->name, value);
    return value || !datum.kind || (datum.kind == DATUM_BOOL && !datum.number);
}

/* The sizes of segments follow from the operands, so those of another op are left out. */
static bool is_spread(const OpDef *def, const Slot *slot, Attr name, const OpParts *parts)
{
    if (!slot || slot != def->operand_segments)
        return slot || !attr_is_text(name, "operandSegmentSizes");
    const NamedAttr *sizes = find_entry(parts, name);
    return !sizes || !sizes->value;
}

bool spread_entries(Builder *b, const OpDef *def, Datum entries, OpParts *parts)
{
    Attr dictionary = datum_as_attr(entries);
    bool is_record = entries.kind == DATUM_RECORD;
    if (entries.kind && !is_record && !attr_is(dictionary, ATTR_DICTIONARY))
        return false;
    size_t count = is_record ? entries.count : dictionary_count(dictionary);
    eval_spend(b->eval, (uint64_t)count * count);
    for (size_t i = 0; i < count; i++) {
        Attr name = is_record ? entries.items[2 * i].attr : dictionary_at(dictionary, i).name;
        Datum value =
            is_record ? entries.items[2 * i + 1] : datum_attr(dictionary_at(dictionary, i).value);
        const Slot *slot = layout_find(&def->layout, attr_str(name));
        RuleEntry entry = {
            name,
            .slot = slot && slot->kind >= SLOT_PROPERTY && slot->kind <= SLOT_REGION ? slot : NULL};
        if (is_spread(def, slot, name, parts) &&
            !set_entry(b, def, &entry, value, (Types){0}, parts))
            return false;
    }
    return true;
}

bool build_entries(Builder *b, const RuleTree *tree, Types results, OpParts *parts)
{
    for_each_item(entry, &tree->entries) {
        Datum datum = expr_eval(b->eval, entry->value.expr);
        if (!datum.kind && entry->name && !entry->optional)
            builder_fail(b, entry->word, "this gives 'none'");
        else if (entry->name ? !set_entry(b, tree->def, entry, datum, results, parts)
                             : !spread_entries(b, tree->def, datum, parts))
            builder_fail(b, entry->word, "the op cannot hold what this gives");
    }
    return !b->failure;
}

/* NULL if it would be empty. The entries are of no use afterwards. */
static Attr dictionary_of(Builder *b, OpParts *parts)
{
    size_t count = 0;
    for_each_item(entry, &parts->entries)
        if (entry->value)
            parts->entries.items[count++] = *entry;
    return count ? attr_dictionary(b->ctx, parts->entries.items, count) : NULL;
}

/* Result types */

static bool inferred_types(Builder *b, OpSpec spec, Types *types)
{
    AttrVec *known = arena_array(b->arena, AttrVec, spec.def->layout.of[SLOT_RESULT].count);
    return infer_new_results(b->arena, &spec, known, types);
}

static bool stated_types(Builder *b, const RuleTree *tree, Types *types)
{
    Datum datum = expr_eval(b->eval, tree->type.expr);
    if (datum.kind != DATUM_LIST)
        datum = datum_list(arena_copy(b->arena, &datum, sizeof datum), 1);
    return datum_as_types(b->eval, datum, types);
}

/* Ops */

/* What goes into each region. */
static Datum region_sources(Builder *b, const OpDef *def, const OpParts *parts)
{
    Vec(Datum) sources = {0};
    for_each_item(slot, &def->layout.of[SLOT_REGION]) {
        Datum given = parts->regions ? parts->regions[slot->index] : NO_DATUM;
        if (slot->arity == ARITY_ONE || given.kind == DATUM_REGION)
            vec_push(b->arena, &sources, given);
        for (size_t k = 0; slot->arity != ARITY_ONE && given.kind == DATUM_LIST && k < given.count;
             k++)
            vec_push(b->arena, &sources, given.items[k]);
    }
    return datum_list(sources.items, sources.count);
}

Datum make_op(Builder *b, const RuleTree *tree, OpParts *parts, const Types *types, size_t place)
{
    const OpDef *def = tree->def;
    Datum regions = region_sources(b, def, parts);
    OpSpec spec = {.def = def,
                   .loc = builder_loc(b),
                   .operands = values_of(&parts->operands),
                   .results = types ? *types : (Types){0},
                   .attributes = dictionary_of(b, parts),
                   .successors = parts->successors.items,
                   .successor_count = parts->successors.count,
                   .region_count = regions.count};
    if (def->registered && !suits_slots(&def->layout.of[SLOT_OPERAND], spec.operands.count))
        return builder_fail(b, tree->word, "this op is given the wrong number of operands");
    if (!types && def->layout.of[SLOT_RESULT].count && !inferred_types(b, spec, &spec.results))
        return builder_fail(b, tree->word, "the type of this op cannot be inferred");
    if (def->registered && !suits_slots(&def->layout.of[SLOT_RESULT], spec.results.count))
        return builder_fail(b, tree->word, "this op is given the wrong number of results");
    Op *op = builder_add(b, op_create(b->ctx, &spec), place);
    for (size_t i = 0; i < regions.count; i++)
        if (!fill_region(b, op_region(op, i), regions.items[i]))
            return NO_DATUM;
    if (op->successor_count)
        place_target_regions(b);
    if (op->result_count == 1 &&
        (!tree->is_in_expression || !def->layout.of[SLOT_RESULT].variable_count))
        return datum_value(op_result(op, 0));
    bool has_none =
        !op->result_count && !def->layout.of[SLOT_RESULT].count && tree->is_in_expression;
    return has_none ? datum_op(op) : datum_values(b->eval, op_results(op));
}

static Datum build_op(Builder *b, const RuleTree *tree, const Types *types)
{
    OpParts parts = {0};
    Types results = types ? *types : (Types){0};
    if (!build_operands(b, tree, results, &parts))
        return NO_DATUM;
    size_t place = builder_reserve(b);
    return build_entries(b, tree, results, &parts) ? make_op(b, tree, &parts, types, place)
                                                   : NO_DATUM;
}

static Datum build_whole(Builder *b, const RuleTree *tree, Types wanted, bool is_inner)
{
    if (tree->kind == TREE_VALUE)
        return expr_eval(b->eval, tree->value.expr);
    if (tree->kind == TREE_CONSTANT)
        return build_constant(b, tree, NULL, wanted.count ? wanted.items[0] : NULL, is_inner);
    if (tree->type.expr && !stated_types(b, tree, &wanted))
        return builder_fail(b, tree->word, "the type of this op is no type");
    bool is_inferred = !tree->type.expr && (is_inner || tree->result != ALL_RESULTS);
    return build_op(b, tree, is_inferred ? NULL : &wanted);
}

Datum build_tree(Builder *b, const RuleTree *tree, Types wanted, bool is_inner)
{
    Datum datum = labelled(b, tree, build_whole(b, tree, wanted, is_inner));
    if (tree->result == ALL_RESULTS || (datum.kind == DATUM_VALUE && tree->result == 0))
        return datum;
    bool exists = datum.kind == DATUM_LIST && (uint32_t)tree->result < datum.count;
    return exists ? datum.items[tree->result]
                  : builder_fail(b, tree->word, "there is no such result");
}

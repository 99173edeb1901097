/* compose.c: bring a map and its operands into their simplest form. */
#include "dialects/affine/scope.h"
#include "ir/expr/meaning.h"
#include "ir/ops/interface.h"
#include "ir/terms/affine.h"
#include "passes/rewrite/builder.h"

/* Without these bounds, a long chain of ops would take quadratic time, or give a map of
 * exponential size. */
enum { MOST_SEARCHED = 256, MOST_COMPOSED = 256, MOST_PARTS = 1000 };

/* The operands of a map or a set. One that it no longer uses may be NULL. */
typedef struct Application {
    Eval *eval;
    Attr map;
    ValueVec dims, symbols;
} Application;

static Application application_of(Eval *eval, Attr map, Values operands)
{
    Application a = {eval, .map = map};
    values_append(eval->arena, &a.dims, values_slice(operands, 0, affine_dim_count(map)));
    values_append(eval->arena, &a.symbols, values_from(operands, a.dims.count));
    return a;
}

static Value *operand_at(const Application *a, size_t i)
{
    return i < a->dims.count ? a->dims.items[i] : a->symbols.items[i - a->dims.count];
}

static Attr input_at(const Application *a, size_t i)
{
    Context *ctx = a->eval->ctx;
    return i < a->dims.count ? affine_dim(ctx, (uint32_t)i)
                             : affine_symbol(ctx, (uint32_t)(i - a->dims.count));
}

static Attr add_operand(Application *a, Value *value, bool is_symbol)
{
    vec_push(a->eval->arena, is_symbol ? &a->symbols : &a->dims, value);
    return input_at(a, a->dims.count + (is_symbol ? a->symbols.count : 0) - 1);
}

/* `b` has the new operands, and `inputs` says how each old one is made of them. */
static void renumber(Application *a, Application b, const Attr *inputs)
{
    eval_spend(a->eval, a->map->weight + affine_input_count(a->map));
    b.map = affine_map_substitute(a->eval->ctx, a->map, inputs, b.dims.count, b.symbols.count);
    *a = b;
}

/* The canonical form */

/* One that is too far to follow is taken for a dimension if it could be one. */
static AffineRole role_of(Eval *eval, const Value *value)
{
    const Builder *b = match_of(eval) ? match_of(eval)->builder : NULL;
    Arena *scratch = scratch_open(eval->ctx);
    Verifier verifier = {.ctx = eval->ctx, .scratch = scratch, .notes_arena = scratch};
    RoleSearch search = {&verifier, .staging = b ? &b->region : NULL,
                         .destination = b && b->root ? op_parent(b->root) : NULL,
                         .most_values = MOST_SEARCHED};
    AffineRole role = affine_role(&search, value);
    scratch_close(scratch);
    return role ? role : passes_on_dims(value_op(value)) ? ROLE_DIM : ROLE_NONE;
}

/* Operands that have the role become symbols, or dimensions, after those that there are. */
static void move_operands(Application *a, AffineRole role)
{
    size_t count = affine_input_count(a->map);
    bool to_symbols = role == ROLE_SYMBOL, *moves = arena_array(a->eval->arena, bool, count),
         any = false;
    for (size_t i = 0; i < count; i++)
        any |= moves[i] = (i < a->dims.count) == to_symbols && operand_at(a, i) &&
                          role_of(a->eval, operand_at(a, i)) == role;
    if (!any)
        return;
    Application b = {.eval = a->eval};
    Attr *inputs = arena_array(a->eval->arena, Attr, count);
    for (int round = 0; round < 2; round++)
        for (size_t i = 0; i < count; i++)
            if (moves[i] == round)
                inputs[i] =
                    add_operand(&b, operand_at(a, i), round ? to_symbols : i >= a->dims.count);
    renumber(a, b, inputs);
}

static void drop_operands(Application *a)
{
    Arena *arena = a->eval->arena;
    size_t count = affine_input_count(a->map);
    bool *is_used = arena_array(arena, bool, count);
    Attr *inputs = arena_array(arena, Attr, count);
    Application b = {.eval = a->eval};
    Map seen[2] = {0};
    affine_mark_inputs(a->map, is_used);
    for (size_t i = 0; i < count; i++) {
        Value *value = operand_at(a, i);
        bool is_symbol = i >= a->dims.count;
        Attr constant = is_used[i] && is_symbol ? value_constant(value) : NULL;
        if (!is_used[i] || attr_is(constant, ATTR_INTEGER)) {
            inputs[i] = affine_constant(a->eval->ctx, is_used[i] ? attr_int(constant) : 0);
        } else if (!(inputs[i] = map_get(&seen[is_symbol], value))) {
            inputs[i] = add_operand(&b, value, is_symbol);
            map_put(arena, &seen[is_symbol], value, inputs[i]);
        }
    }
    renumber(a, b, inputs);
}

static void canonicalize(Application *a)
{
    move_operands(a, ROLE_SYMBOL);
    move_operands(a, ROLE_DIM);
    drop_operands(a);
}

/* Composition */

/* False if the map would grow too large, or is no longer affine. */
static bool take_in(Application *a, size_t position, const Op *apply)
{
    Arena *arena = a->eval->arena;
    Application inner = application_of(a->eval, op_attr(apply, "map"), op_operands(apply)),
                b = {.eval = a->eval};
    if (inner.map->weight > MOST_PARTS)
        return false;
    canonicalize(&inner);
    size_t count = affine_input_count(a->map), inner_count = affine_input_count(inner.map);
    Attr *inputs = arena_array(arena, Attr, count),
         *shifted = arena_array(arena, Attr, inner_count);
    for (size_t i = 0; i < count; i++)
        if (i != position)
            inputs[i] = add_operand(&b, operand_at(a, i), i >= a->dims.count);
    for (size_t i = 0; i < inner_count; i++)
        shifted[i] = add_operand(&b, operand_at(&inner, i), i >= inner.dims.count);
    renumber(&inner, b, shifted);
    inputs[position] = inner.map->children[0];
    Application composed = *a;
    renumber(&composed, b, inputs);
    if (composed.map->weight > MOST_PARTS || !affine_is_valid(composed.map))
        return false;
    *a = composed;
    return true;
}

/* The first operand that an affine.apply defines goes first, so dimensions before symbols. */
static void compose(Application *a)
{
    Map refused = {0};
    for (size_t i = 0, steps = 0; i < affine_input_count(a->map) && steps < MOST_COMPOSED; i++) {
        const Op *op = value_op(operand_at(a, i));
        if (a->map->weight > MOST_PARTS || !op_is_bundled(op, "affine.apply") ||
            map_get(&refused, op))
            continue;
        steps++;
        if (take_in(a, i, op))
            i = SIZE_MAX;
        else
            map_add(a->eval->arena, &refused, op);
    }
}

/* The functions */

/* A number among the operands goes into the map. */
static bool read_application(Eval *eval, const Datum *arguments, Application *a)
{
    Attr map = arguments[0].attr;
    Datum operands = arguments[1];
    if (!is_map_or_set(map) || operands.count != affine_input_count(map))
        return false;
    Application b = {.eval = eval};
    Attr *inputs = arena_array(eval->arena, Attr, operands.count);
    for (size_t i = 0; i < operands.count; i++) {
        Datum operand = operands.items[i];
        int64_t number;
        if (datum_as_int(operand, &number))
            inputs[i] = affine_constant(eval->ctx, number);
        else if (operand.kind == DATUM_VALUE)
            inputs[i] = add_operand(&b, operand.value, i >= affine_dim_count(map));
        else
            return false;
    }
    *a = (Application){eval, .map = map};
    renumber(a, b, inputs);
    return true;
}

static Datum as_record(Application *a)
{
    Eval *eval = a->eval;
    Datum *fields = eval_new_items(eval, 4);
    values_append(eval->arena, &a->dims, values_of(&a->symbols));
    fields[0] = datum_string(eval, str("map"));
    fields[1] = datum_attr(a->map);
    fields[2] = datum_string(eval, str("operands"));
    fields[3] = datum_values(eval, values_of(&a->dims));
    return (Datum){.kind = DATUM_RECORD, .count = 2, .items = fields};
}

/* The variant says whether it composes. A dimension may not take the place of a symbol in a
 * product, so such a map stays as it was. */
static Datum simplest(Eval *eval, const Datum *arguments)
{
    bool composes = eval->variant;
    Application given;
    if (!read_application(eval, arguments, &given))
        return NO_DATUM;
    Application a = given;
    if (composes)
        compose(&a);
    canonicalize(&a);
    if (composes && a.map->kind == ATTR_AFFINE_MAP)
        a.map = affine_map_simplify(eval->ctx, a.map);
    return as_record(affine_is_valid(a.map) ? &a : &given);
}

const RunFunction affine_compose_run_functions[] = {
    {"affine.canonical", TAKES(ARG_ATTR, ARG_LIST), .function = simplest},
    {"affine.composed", TAKES(ARG_ATTR, ARG_LIST), .function = simplest, .variant = true},
    {0},
};

/* compose.c: bring a map and its operands into their simplest form. */
#include "dialects/affine/scope.h"
#include "ir/expr/meaning.h"
#include "ir/ops/interface.h"
#include "ir/terms/affine.h"
#include "passes/rewrite/builder.h"

/* Without these bounds, a long chain of ops would take quadratic time, or give a map of
 * exponential size. */
enum { MOST_SEARCHED = 256, MOST_COMPOSED = 64, MOST_PARTS = 500, MOST_LEVELS = 64 };

static bool is_too_large(Attr map)
{
    return map->weight > MOST_PARTS || map->depth > MOST_LEVELS ||
           affine_flat_size(map) > MOST_PARTS;
}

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
    if (is_too_large(inner.map))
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
    if (is_too_large(composed.map) || !affine_is_valid(composed.map))
        return false;
    *a = composed;
    return true;
}

/* A sum that puts the results of an affine.delinearize_index together again is its operand. */
typedef struct Inverse {
    Eval *eval;
    AttrVec terms;
    Attr whole;
} Inverse;

/* NULL unless the sum has all the terms. */
static Attr shortened_sum(const Inverse *inverse, Attr sum)
{
    Arena *arena = inverse->eval->arena;
    AttrVec others = {0};
    for (; sum->kind == AFFINE_ADD; sum = sum->children[0])
        vec_push(arena, &others, sum->children[1]);
    vec_push(arena, &others, sum);
    for_each_item(term, &inverse->terms) {
        size_t i = 0;
        while (i < others.count && others.items[i] != *term)
            i++;
        if (i == others.count)
            return NULL;
        others.items[i] = NULL;
    }
    Attr shorter = inverse->whole;
    while (others.count) {
        Attr other = vec_pop(&others);
        shorter = other ? affine_binary(inverse->eval->ctx, AFFINE_ADD, shorter, other) : shorter;
    }
    return shorter;
}

static Attr with_inverse(const Inverse *inverse, Attr expr)
{
    if (!affine_is_binary(expr))
        return expr;
    Attr shorter = expr->kind == AFFINE_ADD ? shortened_sum(inverse, expr) : NULL;
    if (shorter)
        return shorter;
    Attr left = with_inverse(inverse, expr->children[0]),
         right = with_inverse(inverse, expr->children[1]);
    bool is_same = left == expr->children[0] && right == expr->children[1];
    return is_same ? expr : affine_binary(inverse->eval->ctx, expr->kind, left, right);
}

/* The last input that stands for the value, or NULL. */
static Attr input_for(const Application *a, const Value *value)
{
    for (size_t i = affine_input_count(a->map); i-- > 0;)
        if (operand_at(a, i) == value)
            return input_at(a, i);
    return NULL;
}

/* Lists each result times its stride. False if one is no input, or a stride overflows. */
static bool list_terms(const Application *a, const Op *op, AttrVec *terms, bool *has_symbol)
{
    Context *ctx = a->eval->ctx;
    Ints basis;
    datum_as_ints(a->eval, datum_attr(op_attr(op, "static_basis")), &basis);
    int64_t stride = 1;
    for (size_t i = op->result_count; i-- > 0;) {
        Attr input = input_for(a, op_result(op, i));
        if (!input)
            return false;
        *has_symbol |= input->kind == AFFINE_SYMBOL;
        vec_push(a->eval->arena, terms,
                 affine_binary(ctx, AFFINE_MUL, input, affine_constant(ctx, stride)));
        if (i && __builtin_mul_overflow(stride, basis.items[--basis.count], &stride))
            return false;
    }
    return true;
}

static bool undo_delinearize(Application *a, const Op *op)
{
    Inverse inverse = {.eval = a->eval};
    bool has_symbol = false;
    if (op->operand_count > 1 || !list_terms(a, op, &inverse.terms, &has_symbol))
        return false;
    Application b = {.eval = a->eval};
    values_append(a->eval->arena, &b.dims, values_of(&a->dims));
    values_append(a->eval->arena, &b.symbols, values_of(&a->symbols));
    inverse.whole = add_operand(&b, op_operand(op, 0), has_symbol);
    AttrVec exprs = {0};
    bool has_changed = false;
    for (size_t i = 0; i < a->map->count; i++) {
        vec_push(a->eval->arena, &exprs, with_inverse(&inverse, a->map->children[i]));
        has_changed |= vec_last(&exprs) != a->map->children[i];
    }
    b.map = affine_remake(a->eval->ctx, a->map, b.dims.count, b.symbols.count, attrs_of(&exprs));
    *a = has_changed ? b : *a;
    return has_changed;
}

static bool take_in_operand(Application *a, size_t position, Map *refused)
{
    const Value *value = operand_at(a, position);
    const Op *op = value_op(value);
    if (op_is_bundled(op, "affine.delinearize_index"))
        return value->index + 1u == op->result_count && undo_delinearize(a, op);
    if (!op_is_bundled(op, "affine.apply") || map_get(refused, op))
        return false;
    if (take_in(a, position, op))
        return true;
    map_add(a->eval->arena, refused, op);
    return false;
}

/* The first operand that can be taken in goes first, so dimensions before symbols. A chain that
 * does not end in time may be a cycle, so nothing of it is taken. */
static void compose(Application *a)
{
    Application given = *a;
    Map refused = {0};
    size_t steps = 0;
    if (is_too_large(a->map))
        return;
    for (size_t i = 0; i < affine_input_count(a->map); i++) {
        if (!take_in_operand(a, i, &refused))
            continue;
        if (++steps > MOST_COMPOSED) {
            *a = given;
            return;
        }
        i = SIZE_MAX;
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

static Datum role(Eval *eval, const Datum *arguments)
{
    AffineRole found = arguments[0].kind == DATUM_VALUE ? role_of(eval, arguments[0].value) : 0;
    return found < ROLE_DIM ? NO_DATUM
                            : datum_string(eval, str(found == ROLE_DIM ? "dim" : "symbol"));
}

const RunFunction affine_compose_run_functions[] = {
    {"affine.canonical", TAKES(ARG_ATTR, ARG_LIST), .function = simplest},
    {"affine.composed", TAKES(ARG_ATTR, ARG_LIST), .function = simplest, .variant = true},
    {"affine.role", TAKES(ARG_ANY), .function = role},
    {0},
};

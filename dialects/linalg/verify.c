/* verify.c: what holds for every structured op, and for its body. */
#include "dialects/linalg/structured.h"
#include "ir/ops/op_key.h"
#include "ir/terms/affine.h"
#include "ir/traits/effect.h"
#include "ir/verify/verifier.h"

static Datum eval_structured(Eval *eval, size_t argument)
{
    const Expr *expr = trait_expr(eval->op->def, "Structured", argument);
    return expr ? expr_eval(eval, expr) : NO_DATUM;
}

Attr maps_memo_name(Eval *eval)
{
    Attr name = datum_as_attr(eval_structured(eval, STRUCTURED_MEMO));
    return attr_is(name, ATTR_STRING) ? name : NULL;
}

Values structured_outputs(const Op *op)
{
    const Slots *slots = &op->def->layout.of[SLOT_OPERAND];
    return slots->count ? op_slot_values(op, &slots->items[slots->count - 1]) : (Values){0};
}

Values structured_inputs(const Op *op)
{
    return values_slice(op_operands(op), 0, op->operand_count - structured_outputs(op).count);
}

static size_t count_of_kind(Values values, TermKind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < values.count; i++)
        count += values_at(values, i)->type->kind == kind;
    return count;
}

/* Each tensor output has a result of its type. */
static Status verify_destinations(Verifier *verifier, Op *op)
{
    Context *ctx = verifier->ctx;
    Values outputs = structured_outputs(op);
    size_t first = op->operand_count - outputs.count;
    for (size_t i = 0; i < outputs.count; i++)
        if (!is_tensor_or_memref(values_at(outputs, i)->type))
            return op_error(ctx, op, "expected that operand #%zu is a tensor or a memref",
                            first + i);
    size_t given = count_of_kind(op_results(op), TYPE_TENSOR);
    size_t tensors = count_of_kind(outputs, TYPE_TENSOR);
    if (given != tensors)
        return op_error(ctx, op,
                        "expected the number of tensor results (%zu) to be equal to the number of "
                        "output tensors (%zu)",
                        given, tensors);
    for (size_t i = 0; i < outputs.count && i < op->result_count; i++) {
        Type output = values_at(outputs, i)->type, result = op_result(op, i)->type;
        if (output->kind == TYPE_TENSOR && output != result)
            return op_error(ctx, op,
                            "expected type of operand #%zu ('%s') to match type of corresponding "
                            "result ('%s')",
                            first + i, attr_text(ctx, output), attr_text(ctx, result));
    }
    return true;
}

/* Indexing maps */

typedef struct LoopNest {
    Context *ctx;
    Arena *scratch;
    Op *op;
    Attrs maps;
} LoopNest;

static Attrs maps_among(Eval *eval, Datum datum)
{
    Datum list = datum_as_list(eval, datum);
    AttrVec maps = {0};
    for (size_t i = 0; list.kind && i < list.count; i++)
        if (attr_is(datum_as_attr(list.items[i]), ATTR_AFFINE_MAP))
            vec_push(eval->arena, &maps, list.items[i].attr);
    return attrs_of(&maps);
}

/* The maps are cached under as much of the op's key as the expression may read, unless it has read
 * more than the key holds. */
Attrs structured_maps(Eval *eval)
{
    Context *ctx = eval->ctx;
    const Expr *expr = trait_expr(eval->op->def, "Structured", STRUCTURED_MAPS);
    OpKey key;
    bool has_key = op_has_key(eval->op);
    if (has_key)
        op_key(eval->op, NULL, &key);
    if (expr && !expr->reads_more)
        key.counts = 0;
    Attr name = has_key ? attr_string(ctx, op_key_bytes(&key)) : NULL;
    Attr known = name ? memo_recall(ctx, MEMO_INDEXING_MAPS, name) : NULL;
    if (known && !CHECKED)
        return term_children(known);
    Attrs maps = maps_among(eval, expr ? expr_eval(eval, expr) : NO_DATUM);
    assert(!known || known == attr_array(ctx, maps));
    if (name && !eval->saw_ir)
        memo_remember(ctx, MEMO_INDEXING_MAPS, name, attr_array(ctx, maps));
    return maps;
}

/* MLIR's verifier leaves the maps on a named op, where the generic form shows them. */
static Attrs memoized_maps(Eval *eval, Op *op)
{
    Attr name = maps_memo_name(eval), memo = name ? dictionary_find(op->attributes, name) : NULL;
    if (attr_is(memo, ATTR_ARRAY))
        return maps_among(eval, datum_attr(memo));
    Attrs maps = structured_maps(eval);
    if (name)
        op->attributes =
            dictionary_with(eval->ctx, op->attributes, name, attr_array(eval->ctx, maps));
    return maps;
}

/* Unless the trait gives the number of loops, it is the number of dimensions of the last map. */
static int64_t eval_loop_count(Eval *eval, const Attrs *known_maps)
{
    int64_t count;
    if (datum_as_int(eval_structured(eval, STRUCTURED_LOOPS), &count))
        return count;
    Attrs maps = known_maps ? *known_maps : structured_maps(eval);
    return maps.count ? affine_dim_count(maps.items[maps.count - 1]) : 0;
}

static Ints operand_shape(const LoopNest *n, size_t operand)
{
    Type type = op_operand(n->op, operand)->type;
    return is_tensor_or_memref(type) ? type_shape(type) : (Ints){0};
}

/* Without the `affine_map<...>` around it. */
static const char *map_text(const LoopNest *n, Attr map)
{
    const char *text = attr_text(n->ctx, map) + strlen("affine_map<");
    return arena_format(n->scratch, "%.*s", (int)strlen(text) - 1, text);
}

static Status check_ranks(const LoopNest *n)
{
    if (n->maps.count != n->op->operand_count)
        return op_error(n->ctx, n->op,
                        "expected the number of indexing_map (%zu) to be equal to the number of "
                        "input/output operands (%u)",
                        n->maps.count, n->op->operand_count);
    for (size_t i = 0; i < n->maps.count; i++) {
        Attr map = n->maps.items[i];
        if (affine_symbol_count(map))
            return op_error(n->ctx, n->op, "unexpected symbols in indexing_map #%zu", i);
        if (operand_shape(n, i).count != map->count)
            return op_error(n->ctx, n->op,
                            "expected operand #%zu rank (%zu) to match the result rank of "
                            "indexing_map (%u)",
                            i, operand_shape(n, i).count, map->count);
    }
    return true;
}

static Status report_not_invertible(const LoopNest *n, uint32_t dims)
{
    AttrVec results = {0};
    for_each_item(map, &n->maps)
        for (size_t i = 0; i < (*map)->count; i++)
            vec_push(n->scratch, &results, (*map)->children[i]);
    return op_error(n->ctx, n->op, "invalid indexing maps are non-invertible: (%s)",
                    map_text(n, attr_affine_map(n->ctx, dims, 0, attrs_of(&results))));
}

/* A loop runs over the first dimension that it indexes on its own. False if one has none. */
static bool find_extents(const LoopNest *n, uint32_t dims, int64_t *extents)
{
    bool *found = arena_array(n->scratch, bool, dims);
    size_t missing = dims;
    for (size_t i = 0; i < n->maps.count; i++)
        for (size_t j = 0; j < n->maps.items[i]->count; j++) {
            Attr index = n->maps.items[i]->children[j];
            if (index->kind != AFFINE_DIM || found[index->number])
                continue;
            found[index->number] = true;
            extents[index->number] = operand_shape(n, i).items[j];
            missing--;
        }
    return !missing;
}

/* Compares the indices in the first and the last iteration to one dimension of an operand. */
static Status check_index(const LoopNest *n, size_t operand, size_t dim, Ints first, Ints last)
{
    Attr map = n->maps.items[operand], index = map->children[dim];
    int64_t size = operand_shape(n, operand).items[dim], from, to;
    if (size <= 0 || !affine_evaluate(index, first, (Ints){0}, &from) ||
        !affine_evaluate(index, last, (Ints){0}, &to))
        return true;
    if (from < 0 || to < 0)
        return op_error(n->ctx, n->op, "unexpected result less than 0 at expression #%zu in %s",
                        dim, map_text(n, map));
    uint64_t needed = (uint64_t)(from > to ? from : to) + 1;
    bool exact = index->kind == AFFINE_DIM;
    if (exact ? needed == (uint64_t)size : needed <= (uint64_t)size)
        return true;
    return op_error(n->ctx, n->op,
                    "inferred input/output operand #%zu has shape's dimension #%zu to be %s%llu, "
                    "but found %lld",
                    operand, dim, exact ? "" : "greater than or equal to ",
                    (unsigned long long)needed, (long long)size);
}

/* As in MLIR, sizes are only compared if the extent of every loop is known. */
static Status check_sizes(const LoopNest *n)
{
    uint32_t dims = 0;
    for_each_item(map, &n->maps)
        dims = affine_dim_count(*map) > dims ? affine_dim_count(*map) : dims;
    int64_t *first = arena_array(n->scratch, int64_t, 2 * (size_t)dims), *last = first + dims;
    if (!find_extents(n, dims, last))
        return report_not_invertible(n, dims);
    for (size_t i = 0; i < dims; i++) {
        if (last[i] == DYNAMIC)
            return true;
        last[i]--;
    }
    for (size_t i = 0; i < n->maps.count; i++)
        for (size_t j = 0; j < n->maps.items[i]->count; j++)
            if (!check_index(n, i, j, (Ints){first, dims}, (Ints){last, dims}))
                return false;
    return true;
}

static Status check_loop_count(const LoopNest *n, int64_t loops)
{
    for (size_t i = 0; i < n->maps.count; i++)
        if (affine_dim_count(n->maps.items[i]) != loops)
            return op_error(n->ctx, n->op,
                            "expected indexing_map #%zu to have %lld dim(s) to match the number "
                            "of loops",
                            i, (long long)loops);
    return true;
}

/* The body */

static Status check_body_arguments(Context *ctx, const Op *op)
{
    if (op->region_count != 1 || !region_has_one_block(op_region(op, 0)))
        return op_error(ctx, op, "expects to have 1 region with 1 block");
    const Block *body = op_region(op, 0)->first;
    if (body->arguments.count != op->operand_count)
        return op_error(ctx, op,
                        "expected as many non-induction variable region arguments as the number "
                        "of input/output operands");
    for (size_t i = 0; i < op->operand_count; i++) {
        Type given = block_argument(body, i)->type, wanted = body_type(op_operand(op, i)->type);
        if (given != wanted)
            return op_error(ctx, op,
                            "expected type of bb argument #%zu ('%s') to match element or self "
                            "type of the corresponding operand ('%s')",
                            i, attr_text(ctx, given), attr_text(ctx, wanted));
    }
    return true;
}

static Status check_terminator(Context *ctx, const Op *op)
{
    const Block *body = op->region_count ? op_region(op, 0)->first : NULL;
    if (!body || !body->last || op_is(body->last, "linalg.yield"))
        return true;
    return op_error(ctx, op, "expects regions to end with 'linalg.yield', found '%s'",
                    op_name(body->last)) ||
           note_at(ctx, op->loc,
                   "in custom textual format, the absence of terminator implies 'linalg.yield'");
}

static Status verify_structured(Verifier *verifier, Op *op)
{
    Context *ctx = verifier->ctx;
    if (!check_terminator(ctx, op) || !verify_destinations(verifier, op))
        return false;
    bool has_tensor = count_of_kind(op_operands(op), TYPE_TENSOR);
    bool has_memref = count_of_kind(op_operands(op), TYPE_MEMREF);
    if (op->operand_count && has_tensor == has_memref)
        return op_error(ctx, op, "expected to have pure tensor or buffer semantics");
    Eval eval = {ctx, verifier->scratch, .op = op};
    LoopNest nest = {ctx, verifier->scratch, op, memoized_maps(&eval, op)};
    return check_ranks(&nest) && check_sizes(&nest) &&
           check_loop_count(&nest, eval_loop_count(&eval, &nest.maps)) &&
           check_body_arguments(ctx, op);
}

/* The terminator gives one element of each output. */
static Status verify_yield(Verifier *verifier, Op *op)
{
    Context *ctx = verifier->ctx;
    const Op *parent = op_parent(op);
    if (!parent || parent->region_count != 1)
        return op_error(ctx, op, "expected single non-empty parent region");
    if (!op_declared_trait(parent, "Structured"))
        return op_error(ctx, op, "expected parent op with LinalgOp interface");
    Values outputs = structured_outputs(parent);
    if (op->operand_count != outputs.count)
        return op_error(ctx, op,
                        "expected number of yield values (%u) to match the number of inits / outs "
                        "operands of the enclosing LinalgOp (%u)",
                        op->operand_count, outputs.count);
    for (size_t i = 0; i < outputs.count; i++) {
        Type given = op_operand(op, i)->type, wanted = body_type(values_at(outputs, i)->type);
        if (given != wanted)
            return op_error(ctx, op,
                            "type of yield operand %zu ('%s') doesn't match the element type of "
                            "the enclosing linalg.generic op ('%s')",
                            i + 1, attr_text(ctx, given), attr_text(ctx, wanted));
    }
    return true;
}

/* loop_count(op), or `none` if it is not structured. */
static Datum loop_count(Eval *eval, const Datum *arguments)
{
    Eval inner = {eval->ctx, eval->arena, .op = arguments[0].op};
    eval->saw_ir = true;
    return op_declared_trait(inner.op, "Structured") ? datum_int(eval_loop_count(&inner, NULL))
                                                     : NO_DATUM;
}

/* before_casts(value): what is left without the unary ops that have no effects. */
static Datum before_casts(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind != DATUM_VALUE)
        return NO_DATUM;
    eval->saw_ir = true;
    Value *value = arguments[0].value;
    for (const Op *op;
         (op = value_op(value)) && op->operand_count == 1 && !op_effects(eval->ctx, op);
         value = op_operand(op, 0))
        eval_spend(eval, 1);
    return datum_value(value);
}

const Hook linalg_verify_hooks[] = {
    {"linalg.destinations", .verify = verify_destinations},
    {"structured", .verify = verify_structured},
    {"linalg.yields_elements", .verify = verify_yield},
    {"linalg.loop_count", TAKES(ARG_OP), .function = loop_count},
    {"linalg.before_casts", TAKES(ARG_ANY), .function = before_casts},
    {0},
};

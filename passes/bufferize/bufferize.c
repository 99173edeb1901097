/* bufferize.c: read the options, and take the functions of a module with callees first.
 *
 * Threads take turns to change the IR and the signatures, in that order of the functions. Meanwhile
 * the others analyse the next functions, unless those make calls. */
#include "ir/support/parallel.h"
#include "ir/terms/affine.h"
#include "ir/verify/work.h"
#include "language/pass_def.h"
#include "passes/analysis/call_graph.h"
#include "passes/bufferize/model.h"

/* Options */

/* One that the pass does not declare counts as false, or as empty. */
static bool is_set(const Bufferizer *b, const char *option)
{
    return attr_is_true(dictionary_get(b->options, option));
}

static Str text_of(const Bufferizer *b, const char *option)
{
    Attr value = dictionary_get(b->options, option);
    return attr_is(value, ATTR_STRING) ? attr_str(value) : str("");
}

static bool is_listed(Str list, Str name)
{
    for (const char *at = list.data, *end = at + list.size; at < end; at++) {
        const char *comma = memchr(at, ',', (size_t)(end - at));
        if (str_equal(str_between(at, comma ? comma : end), name))
            return true;
        at = comma ? comma : end - 1;
    }
    return false;
}

static LayoutChoice layout_of(const Bufferizer *b, const char *option)
{
    return str_is(text_of(b, option), "infer-layout-map")      ? LAYOUT_INFER
           : str_is(text_of(b, option), "identity-layout-map") ? LAYOUT_IDENTITY
                                                               : LAYOUT_DYNAMIC;
}

static void read_options(Bufferizer *b)
{
    b->dialects = text_of(b, "dialect-filter");
    b->crosses_functions = is_set(b, "bufferize-function-boundaries");
    b->allows_unknown_ops = is_set(b, "allow-unknown-ops");
    b->allows_new_buffers_from_loops = is_set(b, "allow-return-allocs-from-loops");
    b->checks_threads = is_set(b, "check-parallel-regions");
    b->takes_space_from_encoding = is_set(b, "use-encoding-for-memory-space");
    b->is_top_down = str_is(text_of(b, "analysis-heuristic"), "top-down");
    b->boundary_layout = layout_of(b, "function-boundary-type-conversion");
    b->unknown_layout = layout_of(b, "unknown-type-conversion");
}

/* Which ops take part */

bool is_allowed(const Bufferizer *b, const Op *op)
{
    if (!b->crosses_functions && (op_has(op, TRAIT_FUNCTION) || op_has(op, TRAIT_CALL)))
        return false;
    return !b->dialects.size || is_listed(b->dialects, attr_str(op->def->dialect->name));
}

Signature *signature_for(const Bufferizer *b, const Op *op)
{
    return map_get(&b->signatures, op);
}

/* A terminator goes with the op around it. */
bool takes_part(const Bufferizer *b, const Op *op)
{
    if (op_has(op, TRAIT_FUNCTION) || op_has(op, TRAIT_CALL))
        return signature_for(b, op);
    if (!op_has(op, TRAIT_TERMINATOR))
        return op_has(op, TRAIT_BUFFERIZABLE) && is_allowed(b, op);
    const Op *parent = op_parent(op);
    bool passes_on = op->successor_count
                         ? op_has(op, TRAIT_BRANCH)
                         : op_has(op, TRAIT_RETURN_LIKE) || op_has(op, TRAIT_YIELDS);
    return passes_on && takes_part(b, parent);
}

/* Signatures */

static Type boundary_type(const Bufferizer *b, const Op *function, Type type, Attr layout)
{
    if (!is_tensor(type))
        return type;
    Type buffer = buffer_type(b, type, b->boundary_layout, function->loc);
    if (!layout || !type_is_ranked(type))
        return buffer;
    if (!attr_is(layout, ATTR_AFFINE_MAP) || affine_dim_count(layout) != type_rank(type))
        fail_at(b->ctx, function->loc,
                "'bufferization.buffer_layout' must be an affine map of the argument's rank");
    return type_memref(b->ctx, type_shape(type), type_element(type), layout, memref_space(buffer));
}

/* Until a body has been analysed, callers must assume the worst that its attributes allow. */
static Parameter assumed_parameter(Attr attributes, int32_t result)
{
    Attr access = dictionary_get(attributes, "bufferization.access");
    Attr writable = dictionary_get(attributes, "bufferization.writable");
    return (Parameter){!access || !attr_is_text(access, "write"),
                       !access || !attr_is_text(access, "read"),
                       writable && !attr_is_true(writable), .result = result};
}

static Signature *assumed_signature(Bufferizer *b, const Op *function)
{
    Types inputs = function_inputs(function_type(function));
    Types outputs = function_results(function_type(function));
    Signature *signature = arena_new(b->arena, Signature);
    signature->parameters = arena_array(b->arena, Parameter, inputs.count);
    signature->results = arena_array(b->arena, Returned, outputs.count);
    AttrVec in = {0}, out = {0};
    int32_t first = -1;
    for (uint32_t i = 0; i < outputs.count; i++) {
        first = first < 0 && is_tensor(outputs.items[i]) ? (int32_t)i : first;
        signature->results[i] =
            (Returned){is_tensor(outputs.items[i]) ? (uint32_t)first : i, function_entry(function)};
        vec_push(b->arena, &out, boundary_type(b, function, outputs.items[i], NULL));
    }
    for (size_t i = 0; i < inputs.count; i++) {
        Attr attributes = function_argument_attrs(function, i);
        signature->parameters[i] = assumed_parameter(attributes, first);
        vec_push(b->arena, &in,
                 boundary_type(b, function, inputs.items[i],
                               dictionary_get(attributes, "bufferization.buffer_layout")));
    }
    signature->type = type_function(b->ctx, attrs_of(&in), attrs_of(&out));
    return signature;
}

static void drop_argument_attrs(Bufferizer *b, Op *function)
{
    Attr all = op_common_attr(function, NAME_ARGUMENT_ATTRS);
    AttrVec kept = {0};
    bool keeps_any = false;
    for (size_t i = 0; all && i < all->count; i++) {
        Attr entries = all->children[i];
        entries = dictionary_with(b->ctx, entries,
                                  attr_string(b->ctx, str("bufferization.writable")), NULL);
        entries = dictionary_with(b->ctx, entries,
                                  attr_string(b->ctx, str("bufferization.buffer_layout")), NULL);
        keeps_any |= dictionary_count(entries) > 0;
        vec_push(b->arena, &kept, entries ? entries : attr_dictionary(b->ctx, NULL, 0));
    }
    if (all)
        rewriter_set_attr(b->rewriter, function, "arg_attrs",
                          keeps_any ? attr_array(b->ctx, attrs_of(&kept)) : NULL);
}

/* Only a cast that callers can make again with this pass's rules. They count on the shape that the
 * tensor had. */
static Value *before_cast(const Signature *signature, Value *value)
{
    const Op *cast = value_op(value);
    if (!cast || !op_is_bundled(cast, "memref.cast"))
        return value;
    Type from = op_operand(cast, 0)->type, to = value->type;
    bool keeps_shape =
        type_is_ranked(from) && type_is_ranked(to) && ints_equal(type_shape(from), type_shape(to));
    return keeps_shape || !signature->has_callers ? op_operand(cast, 0) : value;
}

/* A result takes the type that all returns have before their casts. */
static void infer_results(Model *m, const Op *function, Signature *signature)
{
    OpVec returns = returns_of(m->arena, function);
    Types declared = function_results(signature->type);
    Type *types = arena_copy(m->arena, declared.items, declared.count * sizeof(Type));
    for (size_t i = 0; returns.count && i < declared.count; i++) {
        Type type = before_cast(signature, op_operand(returns.items[0], i))->type;
        for_each_item(op, &returns)
            type = before_cast(signature, op_operand(*op, i))->type == type ? type : NULL;
        for (size_t k = 0; type && k < returns.count; k++)
            use_set(&returns.items[k]->operands[i],
                    before_cast(signature, op_operand(returns.items[k], i)));
        types[i] = type ? type : types[i];
    }
    signature->type =
        type_function(m->ctx, function_inputs(signature->type), (Types){types, declared.count});
}

/* Functions */

static bool is_analysed(const Bufferizer *b, const Op *op)
{
    Attr name = symbol_name(op);
    return !is_set(b, "copy-before-write") &&
           !(name && is_listed(text_of(b, "no-analysis-func-filter"), attr_str(name)));
}

static void check_wrappers(const Model *m)
{
    for_each_item(place, &m->places) {
        const Op *op = (*place)->op;
        if (op_is_bundled(op, "bufferization.to_tensor") && (*place)->takes_part &&
            !op_attr(op, "restrict") && op_has_uses(op))
            fail_at(
                m->ctx, op->loc,
                "'%s' op to_tensor ops without `restrict` are not supported by One-Shot Analysis",
                op_name(op));
    }
}

static void note_calls(const Model *m)
{
    for_each_item(place, &m->places)
        if ((*place)->takes_part && op_has((*place)->op, TRAIT_CALL))
            signature_for(m->bufferizer, (*place)->op)->is_called = true;
}

static void take_turn(const Bufferizer *b)
{
    if (!b->is_shared)
        return;
    wait_for_earlier_jobs(b->ctx);
    b->rewriter->symbols->arena->ctx = b->ctx;
}

static void analyse(Model *m, Op *const *ops, size_t count)
{
    for (size_t i = 0; i < count; i++)
        model_add(m, ops[i]);
    trace_contents(m);
    note_calls(m);
    if (is_analysed(m->bufferizer, ops[0])) {
        check_wrappers(m);
        decide_by_analysis(m);
    } else {
        decide_to_copy_each_write(m);
    }
    assign_types(m);
}

static void bufferize_ops(Bufferizer *b, Op *const *ops, size_t count)
{
    Model m = {b, b->ctx, .arena = scratch_open(b->ctx)};
    if (map_get(&b->callers, ops[0]))
        take_turn(b);
    analyse(&m, ops, count);
    take_turn(b);
    Signature *signature = op_has(ops[0], TRAIT_FUNCTION) ? signature_for(b, ops[0]) : NULL;
    bool has_body = signature && function_entry(ops[0]);
    if (has_body && is_analysed(b, ops[0]))
        summarize(&m, ops[0], signature);
    rewrite_on_buffers(&m);
    if (has_body && b->boundary_layout == LAYOUT_INFER && !signature->is_called)
        infer_results(&m, ops[0], signature);
    if (has_body)
        drop_argument_attrs(b, ops[0]);
    if (signature && signature->type != function_type(ops[0]))
        rewriter_set_signature(b->rewriter, ops[0], signature->type);
    scratch_close(m.arena);
}

typedef struct Functions {
    const Bufferizer *main;
    OpVec ops;
    size_t work;
} Functions;

static Status bufferize_function(Context *ctx, void *data, size_t index)
{
    const Functions *functions = data;
    Rewriter *outer = functions->main->rewriter;
    Rewriter rewriter = {ctx, .symbols = outer->symbols};
    Bufferizer b = *functions->main;
    b.is_shared = ctx != b.ctx;
    b.ctx = ctx;
    b.rewriter = &rewriter;
    bufferize_ops(&b, &functions->ops.items[index], 1);
    outer->changed |= rewriter.changed;
    return true;
}

static void bufferize_in_turns(Context *ctx, void *data)
{
    Functions *functions = data;
    parallel_in_turns(ctx, functions->ops.count, functions->work, bufferize_function, functions);
}

static void bufferize_functions(Bufferizer *b, OpVec ops)
{
    bool may_share = b->pass->by_function && op_has(b->root, TRAIT_SYMBOL_TABLE);
    for_each_item(op, &ops)
        may_share &= op_has(*op, TRAIT_ISOLATED);
    size_t work = may_share ? work_to_share(b->ctx, b->root, ops.items, ops.count) : 0;
    lend_arena(b->rewriter->symbols->arena, bufferize_in_turns, &(Functions){b, ops, work});
}

/* The order */

static void note_caller(Bufferizer *b, const Op *call)
{
    const Op *caller = op_ancestor_in(call, op_region(b->root, 0));
    if (caller)
        map_add(b->arena, &b->callers, caller);
}

static void assume_signatures(Bufferizer *b, const CallGraph *graph)
{
    for_each_item(item, &graph->all) {
        const Callable *function = *item;
        if (op_parent(function->op) != b->root || !op_has(function->op, TRAIT_BUFFERIZABLE) ||
            !is_allowed(b, function->op))
            continue;
        Signature *signature = assumed_signature(b, function->op);
        signature->has_callers = function->calls.count;
        signature->is_called = function->escapes;
        map_put(b->arena, &b->signatures, function->op, signature);
        for_each_item(call, &function->calls)
            if (op_has(*call, TRAIT_BUFFERIZABLE)) {
                map_put(b->arena, &b->signatures, *call, signature);
                note_caller(b, *call);
            }
    }
}

static const Callable *caller_of(const Bufferizer *b, const CallGraph *graph, const Op *call)
{
    return call_graph_find(graph, op_ancestor_in(call, op_region(b->root, 0)));
}

static bool passes_tensors(const Bufferizer *b, const Callable *function)
{
    const Signature *signature = signature_for(b, function->op);
    return signature && signature->type != function_type(function->op);
}

/* The order is MLIR's, since it shows in the order of the new globals: of the functions that wait
 * for no callee, the last to have become ready. Those that call each other are left for the end. */
static OpVec callees_first(Bufferizer *b, const CallGraph *graph)
{
    size_t *waiting = arena_array(b->arena, size_t, graph->all.count + 1);
    CallableVec ready = {0};
    OpVec order = {0};
    for_each_item(callee, &graph->all)
        for (size_t i = 0; passes_tensors(b, *callee) && i < (*callee)->calls.count; i++) {
            const Callable *caller = caller_of(b, graph, (*callee)->calls.items[i]);
            waiting[caller ? caller->index : graph->all.count]++;
        }
    for_each_item(function, &graph->all)
        if (!waiting[(*function)->index] && op_parent((*function)->op) == b->root)
            vec_push(b->arena, &ready, *function);
    while (ready.count) {
        const Callable *callee = vec_pop(&ready);
        vec_push(b->arena, &order, callee->op);
        for (size_t i = 0; passes_tensors(b, callee) && i < callee->calls.count; i++) {
            Callable *caller = (Callable *)caller_of(b, graph, callee->calls.items[i]);
            if (caller && !--waiting[caller->index])
                vec_push(b->arena, &ready, caller);
        }
    }
    for_each_item(function, &graph->all)
        if (waiting[(*function)->index])
            vec_push(b->arena, &order, (*function)->op);
    return order;
}

/* A nested module is left alone if functions get new types, as by MLIR. */
Status bufferize(Rewriter *rewriter, Op *root, const PassDef *pass, Attr options)
{
    Bufferizer b = {rewriter->ctx, scratch_open(rewriter->ctx), rewriter, root,
                    pass,          .options = options};
    read_options(&b);
    OpVec functions = {0}, others = {0};
    if (b.crosses_functions) {
        const CallGraph *graph = call_graph_build(b.arena, root);
        assume_signatures(&b, graph);
        functions = callees_first(&b, graph);
    }
    for (Op *op = walk_next(root, root); op; op = walk_skip(op, root))
        if (!op_has(op, TRAIT_FUNCTION) && !(b.crosses_functions && op_has(op, TRAIT_SYMBOL_TABLE)))
            vec_push(b.arena, &others, op);
        else if (!b.crosses_functions)
            vec_push(b.arena, &functions, op);
    bufferize_functions(&b, functions);
    if (others.count)
        bufferize_ops(&b, others.items, others.count);
    scratch_close(b.arena);
    return true;
}

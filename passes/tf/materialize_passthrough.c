/* materialize_passthrough.c: replace each tf.MlirPassthroughOp with the code that it carries.
 *
 * That is the text of a module, whose @main takes the op's operands and gives its results. */
#include "grammar/parse/parser.h"
#include "ir/verify/verifier.h"
#include "passes/general/inline_call.h"
#include "passes/manager/pass.h"

typedef struct Attachment {
    Attr text;
    Module module;
} Attachment;

static void read_module(Context *ctx, void *data)
{
    Attachment *attached = data;
    Source source = {str("mlir_module"), .text = attr_str(attached->text)};
    attached->module = parse_source(ctx, &source, &(ParseOptions){0});
    if (!verify(ctx, attached->module.root))
        context_unwind(ctx);
}

static bool can_cast(const Op *op, Types from, Types to)
{
    for (size_t i = 0; i < from.count && from.count == to.count; i++)
        if (!dialect_can_cast(op->def->dialect, from.items[i], to.items[i]))
            return false;
    return from.count == to.count;
}

static Status check_main(Pass *pass, const Op *op, const Op *main)
{
    if (!op_is_bundled(main, "func.func") || !body_is_straight(main))
        return op_error(pass->ctx, op, "expects its module to have a @main of one block");
    Type type = function_type(main);
    if (!can_cast(op, values_types(pass->scratch, op_operands(op)), function_inputs(type)) ||
        !can_cast(op, function_results(type), values_types(pass->scratch, op_results(op))))
        return op_error(pass->ctx, op,
                        "has other operands or results than the @main of its module");
    for_each_nested_op(inner, main)
        if (op_mentions_symbols(inner))
            return op_error(pass->ctx, op, "has a @main whose '%s' names another symbol",
                            op_name(inner));
    return true;
}

static void copy_main(Rewriter *r, Op *op, const Block *entry)
{
    Map mapping = {0};
    rewriter_before(r, op);
    for (size_t i = 0; i < op->operand_count; i++) {
        const Value *argument = block_argument(entry, i);
        map_put(r->scratch, &mapping, argument,
                rewriter_cast(r, op, op_operand(op, i), argument->type));
    }
    for (const Op *inner = entry->first; inner != entry->last; inner = inner->next)
        rewriter_clone(r, inner, &mapping);
    ValueVec results = {0};
    for (size_t i = 0; i < op->result_count; i++)
        vec_push(r->scratch, &results,
                 rewriter_cast(r, op, map_get(&mapping, op_operand(entry->last, i)),
                               op_result(op, i)->type));
    rewriter_replace(r, op, values_of(&results));
}

static Status materialize(Pass *pass, Op *op)
{
    Context *ctx = pass->ctx;
    Attachment attached = {.text = op_attr(op, "mlir_module")};
    Arena *ir = ctx->ir;
    bool is_read =
        attr_is(attached.text, ATTR_STRING) && context_protect(ctx, read_module, &attached);
    ctx->ir = ir;
    if (!is_read)
        return op_error(ctx, op, "expects 'mlir_module' to be the text of a valid module");
    const Op *main = symbols_find(&(Symbols){.arena = pass->scratch}, attached.module.root,
                                  attr_string(ctx, str("main")));
    Status fits = check_main(pass, op, main);
    if (fits)
        copy_main(pass->rewriter, op, function_entry(main));
    module_close(&attached.module);
    return fits;
}

static Status run(Pass *pass, Op *root)
{
    for_each_nested_op_post(op, root)
        if (op_is_bundled(op, "tf.MlirPassthroughOp") && !materialize(pass, op))
            return false;
    return true;
}

const PassInfo pass_materialize_passthrough = {
    .name = "materialize-passthrough-op",
    .other_name = "tf-materialize-passthrough-op",
    .title = "MaterializePassthroughOp",
    .summary = "Replace each tf.MlirPassthroughOp with the code that it carries",
    .serial = true,
    .run = run,
};

/* hook.c: register the host's hooks, and call its checks, functions, folds and rewrites. */
#include "api/hook.h"
#include "ir/expr/constraint.h"
#include "ir/verify/verifier.h"

static Status verify_for_host(Verifier *verifier, Op *op)
{
    Context *ctx = verifier->ctx;
    const HostHook *host = called_host_hook(ctx);
    Loan loan = {.module = {.ir.root = op,
                            .role = MODULE_IN_CHECK,
                            .symbols = verifier->symbols,
                            .verified = verifier->stage != STAGE_OP}};
    loan_open(&loan, ctx, host->host_context);
    bool is_valid = host->spec.verify(&loan.module, (pith_op *)op, host->spec.user);
    loan_close(&loan, false);
    if (ctx->error_count != loan.error_count)
        return false;
    return is_valid || op_error(ctx, op, "fails the check '%s'", host->hook.name);
}

/* Functions */

static Datum items_of(Datum *datum)
{
    return datum->kind == DATUM_LIST ? *datum : datum_list(datum, datum->kind != DATUM_NONE);
}

/* False if the datum does not suit. */
static bool give_argument(Eval *eval, pith_slot_kind kind, Datum datum, pith_slot *slot)
{
    if (kind == PITH_OP) {
        *slot = (pith_slot){.count = datum.kind == DATUM_OP, .op = (pith_op *)datum.op};
        return datum.kind == DATUM_OP || !datum.kind;
    }
    Datum list =
        kind == PITH_PROPERTY ? datum_list(&datum, datum.kind != DATUM_NONE) : items_of(&datum);
    const void **items = arena_array(eval->arena, const void *, list.count);
    for (size_t i = 0; i < list.count; i++) {
        Datum item = list.items[i];
        if (kind == PITH_OPERANDS)
            items[i] = item.kind == DATUM_VALUE ? item.value : NULL;
        else
            items[i] = kind == PITH_TYPES ? datum_type(item) : constraint_convert(eval, NULL, item);
        if (!items[i])
            return false;
    }
    slot->count = list.count;
    if (kind == PITH_OPERANDS)
        slot->values = (pith_value *const *)items;
    else
        slot->attrs = (const pith_attr *const *)items;
    return true;
}

static Datum call_for_host(Eval *eval, const Datum *arguments)
{
    const HostHook *host = called_host_hook(eval->ctx);
    size_t count = argument_limit(host->hook.arguments);
    pith_slot *slots = arena_array(eval->arena, pith_slot, count);
    for (size_t i = 0; i < count; i++)
        if (!give_argument(eval, host->spec.arguments[i], arguments[i], &slots[i]))
            return NO_DATUM;
    Loan loan = {0};
    loan_open(&loan, eval->ctx, host->host_context);
    const pith_attr *result = host->spec.function(&loan.context, slots, host->spec.user);
    loan_close(&loan, true);
    return datum_attr(as_attr(result));
}

/* Rules */

static bool is_folded_well(const Op *op, size_t index, Folded folded)
{
    if (!folded.value)
        return is_attribute(folded.constant);
    return !folded.constant && folded.value->type == op_result(op, index)->type &&
           value_block(folded.value) && op_ancestor_in(op, value_block(folded.value)->region);
}

static bool fold_for_host(Context *ctx, const Op *op, const Attr *constants, Folded *results)
{
    _Static_assert(sizeof(pith_folded) == sizeof(Folded), "the two have the same members");
    const HostHook *host = called_host_hook(ctx);
    Loan loan = {.module = {.ir.root = (Op *)op, .role = MODULE_IN_HOOK}};
    for (size_t i = 0; i < op->result_count; i++)
        results[i] = (Folded){0};
    loan_open(&loan, ctx, host->host_context);
    bool folds =
        host->spec.fold(&loan.module, (const pith_op *)op, (const pith_attr *const *)constants,
                        (pith_folded *)results, host->spec.user);
    loan_close(&loan, true);
    for (size_t i = 0; folds && i < op->result_count; i++)
        if (!is_folded_well(op, i, results[i]))
            fail_at(ctx, op->loc,
                    "the fold '%s' must give result #%zu a constant, or a value of its type that "
                    "is in scope",
                    host->hook.name, i);
    return folds;
}

static Op *isolated_op_around(const Op *op)
{
    Op *root = op_parent(op);
    while (op_parent(root) && !op_has(root, TRAIT_ISOLATED))
        root = op_parent(root);
    return root;
}

static bool rewrite_for_host(Rewriter *r, Op *op)
{
    const HostHook *host = called_host_hook(r->ctx);
    Rewriter own = {.listener = r->listener};
    Loan loan = {.module = {.ir.root = op_parent(op) ? isolated_op_around(op) : op,
                            .rewriter = &own,
                            .role = MODULE_IN_HOOK}};
    loan_open(&loan, r->ctx, host->host_context);
    host->spec.rewrite(&loan.module, (pith_op *)op, host->spec.user);
    loan_close(&loan, true);
    r->changed |= own.changed;
    if (own.changed && !op_is_erased(op))
        rewriter_before(r, op);
    return own.changed;
}

/* Registering */

static ArgumentSpec argument_spec(const pith_hook *spec, pith_slot_kind kind)
{
    static const ArgumentKind of_directive[PITH_OP + 1] = {
        [PITH_OPERANDS] = ARG_OPERANDS,     [PITH_TYPES] = ARG_TYPES,
        [PITH_PROPERTY] = ARG_PROPERTY,     [PITH_REGIONS] = ARG_REGIONS,
        [PITH_SUCCESSORS] = ARG_SUCCESSORS, [PITH_ATTR_DICT] = ARG_ATTR_DICT};
    static const ArgumentKind of_function[PITH_OP + 1] = {[PITH_OPERANDS] = ARG_ANY,
                                                          [PITH_TYPES] = ARG_ANY_TYPED,
                                                          [PITH_PROPERTY] = ARG_ANY_TYPED,
                                                          [PITH_OP] = ARG_ANY};
    if ((unsigned)kind > PITH_OP || !(spec->parse || spec->function))
        return ARG_END;
    return (spec->parse ? of_directive : of_function)[kind];
}

static Hook hook_of(const Call *call, const pith_hook *spec)
{
    Hook hook = {arena_copy_str(call->ctx->lasting, str(spec->name)).data,
                 .parse = spec->parse ? parse_for_host : NULL,
                 .print = spec->print ? print_for_host : NULL,
                 .verify = spec->verify ? verify_for_host : NULL,
                 .function = spec->function ? call_for_host : NULL,
                 .fold = spec->fold ? fold_for_host : NULL,
                 .rewrite = spec->rewrite ? rewrite_for_host : NULL,
                 .for_terms = true,
                 .for_any_op = true};
    _Static_assert(countof(spec->arguments) == MOST_ARGUMENTS, "each has a place");
    for (size_t i = 0; i < MOST_ARGUMENTS && spec->arguments[i]; i++)
        if (!(hook.arguments[i] = argument_spec(spec, spec->arguments[i])))
            fail_at(call->ctx, LOC_NONE, "the hook '%s' cannot take argument #%zu", spec->name, i);
    return hook;
}

static Status register_hook(Call *call)
{
    const pith_hook *spec = call->data;
    Context *ctx = call->ctx;
    const char *dot = spec && spec->name ? strchr(spec->name, '.') : NULL;
    if (!dot || dot == spec->name || !dot[1])
        return error_at(ctx, LOC_NONE, "a hook needs a name such as 'dialect.name'");
    if (call->context != call->context->host_context)
        return error_at(ctx, LOC_NONE, "a pass or a hook cannot register a hook");
    if (!spec->parse != !spec->print ||
        !!spec->parse + !!spec->verify + !!spec->function + !!spec->fold + !!spec->rewrite != 1)
        return error_at(ctx, LOC_NONE,
                        "the hook '%s' needs 'parse' and 'print', or one other callback",
                        spec->name);
    HostHook host = {hook_of(call, spec), *spec, call->context};
    if (!hook_register(ctx, arena_copy(ctx->lasting, &host, sizeof host)))
        return error_at(ctx, LOC_NONE, "there is already a hook '%s' of this kind", spec->name);
    ctx->shared->has_serial_hook |= !spec->thread_safe;
    return true;
}

bool pith_register_hook(pith_context *context, const pith_hook *hook)
{
    return call_in_context(context, register_hook, (void *)hook);
}

/* registry.c: find dialects and op definitions by name, and have the loader fill them in. */
#include "ir/ops/definition.h"

static void load_dialect(Context *ctx, void *dialect)
{
    ctx->shared->services.load_dialect(ctx, dialect);
}

static void define_op(Context *ctx, void *data)
{
    OpDef *def = data;
    ctx->shared->services.define_op(ctx, def);
    if (trait_set_has(&def->traits, TRAIT_UNREGISTERED))
        def->registered = false;
    if (def->registered && !def->format && def->dialect->is_from_file) {
        OpDef as_text = {def->name, def->dialect, def->common_names,
                         .id = ctx->shared->op_def_count++};
        def->as_text = arena_copy(ctx->lasting, &as_text, sizeof as_text);
    }
}

/* An entry is in the table while it is filled in, since its file may name it. If that unwinds, it
 * leaves the table again, so that a context which ran out of memory can try once more. */
static void enter(Context *ctx, Table *table, Str name, void *entry,
                  void (*fill)(Context *ctx, void *entry))
{
    table_put(ctx->lasting, table, name, entry);
    if (ctx->shared->services.load_dialect && !context_protect(ctx, fill, entry)) {
        table_put(ctx->lasting, table, name, NULL);
        context_unwind(ctx);
    }
}

static Dialect *find_dialect(Context *ctx, Str name)
{
    context_lock(ctx);
    Dialect *dialect = table_get(&ctx->shared->dialects, name);
    if (!dialect) {
        dialect = arena_new(ctx->lasting, Dialect);
        dialect->name = attr_string(ctx, name);
        enter(ctx, &ctx->shared->dialects, name, dialect, load_dialect);
    }
    context_unlock(ctx);
    return dialect;
}

/* A thread that asks for the lock may have to wait while another loads a declaration. One that
 * holds it may be in the middle of loading, and what it finds may then be incomplete. */
static bool goes_by_memo(const Context *ctx)
{
    return ctx->shared->forked && !ctx->lock_depth;
}

Dialect *dialect_named(Context *ctx, Str name)
{
    if (!goes_by_memo(ctx))
        return find_dialect(ctx, name);
    Attr key = attr_string(ctx, name);
    Dialect *dialect = (Dialect *)memo_recall(ctx, MEMO_DIALECT, key);
    if (!dialect)
        memo_remember(ctx, MEMO_DIALECT, key, dialect = find_dialect(ctx, name));
    return dialect;
}

static const OpDef *create_op_def(Context *ctx, Str name)
{
    const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
    /* "index" is no op of the index dialect. */
    Dialect *dialect = dialect_named(ctx, dot ? str_between(name.data, dot) : str(""));
    /* A user's dialect that was found just now has defined all its ops. */
    OpDef *def = dialect->is_from_file ? table_get(&ctx->shared->ops, name) : NULL;
    if (def)
        return def;
    def = arena_new(ctx->lasting, OpDef);
    def->name = attr_string(ctx, name);
    def->dialect = dialect;
    def->common_names = common(ctx)->names;
    def->id = ctx->shared->op_def_count++;
    enter(ctx, &ctx->shared->ops, name, def, define_op);
    return def;
}

static const OpDef *find_op_def(Context *ctx, Str name)
{
    context_lock(ctx);
    const OpDef *def = table_get(&ctx->shared->ops, name);
    if (!def)
        def = create_op_def(ctx, name);
    context_unlock(ctx);
    return def;
}

const OpDef *op_def_named(Context *ctx, Str name)
{
    return goes_by_memo(ctx) ? op_def_for(ctx, attr_string(ctx, name)) : find_op_def(ctx, name);
}

const OpDef *op_def_if_known(Context *ctx, Str name)
{
    context_lock(ctx);
    const OpDef *def = table_get(&ctx->shared->ops, name);
    context_unlock(ctx);
    return def;
}

void op_def_redefine(Context *ctx, OpDef *def)
{
    assert(!def->is_used);
    *def = (OpDef){def->name, def->dialect, def->common_names, .id = def->id};
    define_op(ctx, def);
}

const OpDef *op_def_for(Context *ctx, Attr name)
{
    const OpDef *def = memo_recall(ctx, MEMO_OP_DEF, name);
    if (def)
        return def;
    bool will_be_complete = !ctx->lock_depth;
    context_lock(ctx); /* once for both steps, so as not to wait for another load between them */
    def = find_op_def(ctx, attr_str(name));
    assert(def->name == name);
    if (will_be_complete)
        memo_remember(ctx, MEMO_OP_DEF, name, def);
    context_unlock(ctx);
    return def;
}

const TermDef *dialect_term(Context *ctx, Dialect *dialect, Str name, bool is_type)
{
    return ctx->shared->services.find_term(ctx, dialect, name, is_type);
}

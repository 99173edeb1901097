/* hook_needs.c: check that a user's op has the shape that its hooks assume.
 *
 * A hook in C is written for bundled ops, and does not test their operands and regions again.
 * dialects/hooks.dialect states each hook's assumptions, which become one more `require` of any
 * user's declaration that names the hook. Bundled ops pay nothing. */
#include "language/description.h"

Declaration *hook_needs(Library *library, const Hook *hook)
{
    Context *ctx = library->ctx;
    if (!library->hook_needs) {
        Description *needs = description_create(library, NULL, NULL);
        description_skim(needs, bundled_file(ctx, str("hooks.dialect")));
        library->hook_needs = needs;
    }
    char *name = arena_format(ctx->lasting, "needs_%s", hook->name), *dot = strchr(name, '.');
    if (dot)
        *dot = '_';
    return table_get(&library->hook_needs->names[SPACE_OTHER], str(name));
}

/* The call `operands(self)`, `results(self)`, `regions(self)` or `successors(self)`. */
static const Expr *whole_list(Word word, const Expr *self, SlotKind kind)
{
    static const char *const names[] = {"operands", "results", NULL, "regions", "successors"};
    assert(names[kind]);
    const Hook *function = hook_find(word_ctx(word), HOOK_FUNCTION, NULL, str(names[kind]));
    return expr_new(word, (Expr){EXPR_HOOK, 1, .hook = function}, &self);
}

/* The argument of a directive, as hooks.dialect sees it: all but properties are lists. */
static const Expr *argument_expr(Word word, const Expr *self, const Slot *slot)
{
    if (!slot)
        return expr_constant(word, NO_DATUM);
    if (!slot->name)
        return whole_list(word, self, slot->kind);
    const Expr *value = expr_new(word, (Expr){EXPR_SLOT, .slot = slot}, NULL);
    if (slot->kind == SLOT_PROPERTY || slot->arity >= ARITY_MANY)
        return value;
    const Expr *choice[] = {value, expr_new(word, (Expr){EXPR_LIST, .count = 1}, &value),
                            expr_new(word, (Expr){.kind = EXPR_LIST}, NULL)};
    return expr_new(word, (Expr){EXPR_CHOICE, .count = countof(choice)}, choice);
}

const Requirement *hook_requirement(const Dialect *dialect, Word word, HookUse use)
{
    Context *ctx = word_ctx(word);
    bool is_checked = dialect->is_from_file || word.text->is_from_user;
    Declaration *let = is_checked ? hook_needs(word.text->library, use.hook) : NULL;
    if (!let)
        return NULL;
    Expr call = {EXPR_LET, .body = compile_let(let, word)};
    call.count = (uint32_t)node_count(let->syntax->parameters);
    assert(call.count >= 1);
    const Expr **arguments = arena_array(ctx->lasting, const Expr *, call.count);
    const Expr *self = arguments[0] = expr_new(word, (Expr){.kind = EXPR_SELF}, NULL);
    for (size_t i = 0; i + 1 < call.count; i++)
        arguments[i + 1] =
            argument_expr(word, self, i < use.slots.count ? use.slots.items[i] : NULL);
    Str message =
        str(arena_format(ctx->lasting, "lacks the shape that '%s' needs", use.hook->name));
    Requirement *requirement = arena_new(ctx->lasting, Requirement);
    requirement->guards_hook = true;
    requirement->test = expr_new(word, call, arguments);
    requirement->message = expr_constant(word, datum_attr(attr_string(ctx, message)));
    return requirement;
}

/* hook.h: the C that dialect and rule files can name, and the files that are linked in.
 *
 * A source file offers hooks by defining `const Hook NAME_hooks[]`, ended by `{0}`. The build
 * finds those arrays, and any dialect may use any hook. So a directive or a verifier either copes
 * with any op, or dialects/hooks.dialect states what it takes for granted. */
#ifndef PITH_IR_EXPR_HOOK_H
#define PITH_IR_EXPR_HOOK_H

#include "ir/expr/expr.h"

struct Draft;
struct Field;
struct Parser;
struct Part;
struct Printer;
struct Rewriter;
typedef struct Verifier Verifier;

/* A value, or a constant still to be made into one. */
typedef struct Folded {
    Value *value;
    Attr constant;
} Folded;

typedef enum {
    HOOK_DIRECTIVE,
    HOOK_VERIFIER,
    HOOK_FUNCTION,
    HOOK_RULE,
    HOOK_INLINING,
    HOOK_ACCESSES
} HookKind;

/* The members of exactly one kind are set. */
typedef struct Hook {
    const char *name;        /* "dialect.name", unless it belongs to no dialect */
    ArgumentSpecs arguments; /* of a directive or a function; checked when a file loads */
    /* `custom<name>(...)` in a format: see dialects/common/directive.h. */
    void (*parse)(struct Parser *parser, struct Draft *draft, struct Field *const *arguments);
    void (*print)(struct Printer *printer, const Op *op, const struct Part *arguments);
    /* Optional. False if `print` would lose something, so the op must take the generic form. */
    bool (*can_print)(Context *ctx, const Op *op);
    /* `verify name;`. */
    Status (*verify)(Verifier *verifier, Op *op);
    /* `name(...)` in an expression. */
    Datum (*function)(Eval *eval, const Datum *arguments);
    /* Optional, if that makes a string of its one argument as an attribute, which may be NULL:
     * writes the string, so that a name hint need not be interned. */
    void (*spell)(Context *ctx, Buffer *out, Attr argument);
    /* In a rules file. `constants` has each operand's constant or NULL. Fills in one Folded for
     * each result, and changes no IR. False if the op does not fold. */
    bool (*fold)(Context *ctx, const Op *op, const Attr *constants, Folded *results);
    /* In a rules file. False, with nothing changed, if it does not apply. */
    bool (*rewrite)(struct Rewriter *rewriter, Op *op);
    /* `Inlining(name)` among the traits of a dialect: see passes/rewrite/inlining.h. */
    const struct Inlining *inlining;
    /* `Accesses(name)` among them: see passes/rewrite/accesses.h. */
    const struct Accesses *accesses;
    const char *former_name; /* in version 1 of dialect files, if that differs; they still load */
    /* These come last and together because every run relocates all hooks, a page at a time. */
    unsigned variant;      /* tells apart hooks that share a function, which gets it in `eval` */
    bool for_terms;        /* a directive with no arguments that is for types and attributes */
    bool looks_up_symbols; /* a function that needs `eval->symbols`, or a check that always runs in
                            * STAGE_SYMBOLS */
    bool for_any_op;       /* else a rule runs only on the ops that bundled rules name it for */
} Hook;

#define TAKES(...) .arguments = {__VA_ARGS__}

typedef struct BundledFile {
    const char *name; /* such as "arith.dialect", or "lower/affine.rules": see scripts/bundle */
    const char *text; /* ends in NUL */
    size_t size;
} BundledFile;

/* One that a rule file declares. */
typedef struct BundledPass {
    const char *name, *file;
} BundledPass;

/* Each list ends in an empty entry. */
typedef struct Bundle {
    const BundledFile *files;
    const Hook *const *hooks;
    const struct RunFunction *const *run_functions;
    const BundledPass *passes;
} Bundle;

/* Every call of a callback goes through this, as in `calling(ctx, hook)->fold(...)`. */
static inline const Hook *calling(Context *ctx, const Hook *hook)
{
    return ctx->called_hook = hook;
}

/* For a new context that has its bundle. */
void hooks_init(Context *ctx);
/* For a hook of the host, which must last as long as the context. False if the name is taken. */
bool hook_register(Context *ctx, const Hook *hook);
/* A name without a dialect means the hook of `home`, which may be NULL; or else the one of no
 * dialect; or else the only one of that name. NULL if there is none. The host's hooks never change
 * what a name means in a bundled file. */
const Hook *hook_find(const Context *ctx, HookKind kind, const Dialect *home, Str name);
void suggest_hook(const Context *ctx, HookKind kind, Suggestion *suggestion);
/* NULL if there is none. */
const BundledFile *bundled_file(const Context *ctx, Str name);

#endif

/* handles.h: what the handles of pith.h are, and how a call enters the library.
 *
 * Handles to IR are the IR's own pointers under another type. */
#ifndef PITH_API_HANDLES_H
#define PITH_API_HANDLES_H

#include "api/float_state.h"
#include "api/pith.h"
#include "grammar/parse/parser.h"
#include "grammar/print/printer.h"
#include "ir/ops/symbol.h"
#include "ir/support/input_file.h"
#include "passes/rewrite/rewriter.h"

/* The entry of a module or a log in the list of its context. */
typedef struct Registration {
    pith_context **context; /* the field of the handle */
    struct Registration *next, **link;
} Registration;

/* A host's pass or hook gets a context and a module of its own for each call, around the fork and
 * the rewriter that it runs with. */
struct pith_context {
    Context *ctx;
    pith_context_options options;
    const pith_context *host_context; /* the one that the host created: itself, outside a pass */
    FloatState host_floats;           /* of the call under way; the host's callbacks run in it */
    bool has_own_floats; /* that call has left the host's environment, and so has set the above */
    /* To pith_op_create NULL means "no attributes", but a failed pith_attr_parse returns NULL too.
     * This field tells the two apart. A failed dictionary is remembered until the next edit or
     * dictionary, since a host may make the op's types in between. Any other failure is remembered
     * only for the next call. */
    enum { PARSE_FINE, PARSE_FAILED, PARSE_FAILED_DICTIONARY } last_parse;
    /* What the host has made. A lent context hands both lists to the host's own when it ends. */
    Registration *handles;
    Arena kept; /* only the head of a list: see scratch_keep */
};

struct pith_module {
    pith_context *context;
    Registration registration; /* unless it is lent */
    Module ir;
    /* For pith_print_text, pith_symbol_users and pith_call_data; NULL until then. */
    Arena *text, *users, *results;
    Rewriter *rewriter; /* of the pass or the rewrite that it is lent to; else NULL */
    enum { MODULE_OWNED, MODULE_IN_PASS, MODULE_IN_HOOK, MODULE_IN_CHECK } role;
    Symbols *symbols;          /* the verifier's, in a check that may use them; else NULL */
    Symbols *around;           /* in a serial pass, for the tables outside its root; else NULL */
    struct Analyses *analyses; /* NULL until one is asked for */
    bool verified;
    bool is_spoiled; /* see pith_module_is_usable */
};

static inline Op *as_op(const pith_op *op)
{
    return (Op *)op;
}

static inline Block *as_block(const pith_block *block)
{
    return (Block *)block;
}

static inline Value *as_value(const pith_value *value)
{
    return (Value *)value;
}

static inline Attr as_attr(const pith_attr *attr)
{
    return (Attr)attr;
}

/* Affine expressions have handles too, but may stand only in maps and sets. */
static inline bool is_attribute(Attr term)
{
    return term && term->kind < AFFINE_ADD;
}

static inline bool is_known_type(Attr term)
{
    return attr_is_type(term) && term->kind != TYPE_UNKNOWN;
}

/* pith_print_outlines leaves out constants with more elements than this. */
enum { OUTLINE_ELEMENTS = 64 };

/* One call into the library. A job finds its own arguments and results through `data`. */
typedef struct Call {
    Context *ctx;
    pith_context *context;
    Arena *scratch; /* closed when the job ends */
    pith_module *module;
    void *data;
} Call;

typedef Status CallJob(Call *call);

/* Runs the job under context_protect, in the default floating-point environment. Both fail with no
 * report if the handle is NULL. With a module, new IR goes to that module's arena. */
Status call_in_context(pith_context *context, CallJob *job, void *data);
Status call_in_module(pith_module *module, CallJob *job, void *data);
/* For a job that takes less time than changing the environment does. It must call enter_own_floats
 * before anything that may compute with floats, as loading a dialect or an expression may. */
Status call_in_host_floats(pith_module *module, CallJob *job, void *data);
void enter_own_floats(pith_context *context);

/* Lists a handle, whose field `context` has been set. */
void register_handle(Registration *registration, pith_context **context);
void unregister_handle(Registration *registration);
/* Gives a module's field a new scratch arena, and closes the old. The call must not fail after it.
 */
void module_keep(pith_module *module, Arena **field, Arena *arena);

/* Reports and unwinds if an argument that the job needs is NULL. */
void require_argument(const Call *call, bool is_given, const char *name);

/* For a job that a hook may not ask for, since it would call the hook again or go behind the back
 * of its driver. */
void require_no_hook(const Call *call);

/* What a callback of the host is lent. Only `module.role` and `module.ir.root` must be set. */
typedef struct Loan {
    pith_context context;
    pith_module module;
    size_t error_count;
} Loan;

/* These go around the callback. The second unwinds if that claims to have succeeded though an error
 * was reported: an edit that ran out of memory may be half done, even if the host took no notice.
 */
void loan_open(Loan *loan, Context *ctx, const pith_context *host_context);
UNWINDS void loan_close(Loan *loan, bool succeeded);

typedef struct HostWriter {
    const pith_context *context;
    pith_writer *write; /* NULL drops the text */
    void *user;
} HostWriter;

/* A Sink whose `user` is a HostWriter. */
bool write_to_host(void *user, const char *data, size_t size);

/* A copy of the text, with a NUL after it. */
UNWINDS Source source_read(Arena *arena, pith_source source);
/* As pith_parse, for a part of a text that is in memory. */
pith_module *parse_slice(pith_context *context, const Source *slice, unsigned flags);
pith_location public_location(const Context *ctx, Loc loc);
/* The slot may be NULL. */
pith_span public_span(const Slot *slot, Span span);
/* Sets `last_parse`. The context may be NULL. */
void remember_outcome(pith_context *context, bool is_made, bool is_dictionary);
/* What a plain integer, a keyword or an array of those stands for in a property or a parameter.
 * NULL for a flag that is false. */
UNWINDS Attr converted_for(Arena *arena, const Slot *slot, Attr given, Loc loc);
/* One element or all of a number's type or a static one, with no bits set above their width. It is
 * a copy only if there are such bits to clear. */
UNWINDS Str checked_elements(Arena *arena, Type type, Str data);
/* A CallJob. */
Status verify_module(Call *call);
/* Returns the memory that the handle holds beside its IR. */
void module_release(pith_module *module);

#endif

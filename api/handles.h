/* handles.h: what the handles of pith.h are, and how a call enters the library.
 *
 * Handles to IR are the IR's own pointers under another type. */
#ifndef PITH_API_HANDLES_H
#define PITH_API_HANDLES_H

#include "api/pith.h"
#include "grammar/parse/parser.h"
#include "grammar/print/printer.h"
#include "ir/support/input_file.h"
#include "passes/rewrite/rewriter.h"
#include <fenv.h>

/* A host may round another way, flush subnormals to zero or trap, and none of that may change a
 * result. This sets the default environment, which new threads inherit, and returns the old one. */
static inline fenv_t float_enter_default(void)
{
    fenv_t old;
    fegetenv(&old);
    fesetenv(FE_DFL_ENV);
    return old;
}

/* A host's pass gets a context and a module of its own for each run, around the fork and the
 * rewriter that it runs with. */
struct pith_context {
    Context *ctx;
    pith_context_options options;
    const pith_context *host_context; /* the one that the host created: itself, outside a pass */
    fenv_t host_floats;               /* of the call under way; the host's callbacks run in it */
    /* To pith_op_create NULL means "no attributes", but a failed pith_attr_parse returns NULL too.
     * This field tells the two apart. A failed dictionary is remembered until the next edit or
     * dictionary, since a host may make the op's types in between. Any other failure is remembered
     * only for the next call. */
    enum { PARSE_FINE, PARSE_FAILED, PARSE_FAILED_DICTIONARY } last_parse;
};

struct pith_module {
    pith_context *context;
    Module ir;
    Arena *text;             /* for pith_print_text; NULL until then */
    Rewriter *pass_rewriter; /* NULL outside a pass */
    bool verified;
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

/* Reports and unwinds if an argument that the job needs is NULL. */
void require_argument(const Call *call, bool is_given, const char *name);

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
/* A CallJob. */
Status verify_module(Call *call);
/* Whether the op is valid. No diagnostic is reported, except for a lack of memory. */
bool verifies(Context *ctx, Op *op);

#endif

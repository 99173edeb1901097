/* module.c: parse, verify and print whole modules. */
#include "api/analysis.h"
#include "grammar/bytecode/bytecode.h"
#include "grammar/parse/lifted.h"
#include "ir/support/output_file.h"
#include "ir/verify/verifier.h"

static pith_module *new_handle(const Call *call, Module ir)
{
    pith_module *module =
        arena_copy(ir.arena, &(pith_module){call->context, .ir = ir}, sizeof(pith_module));
    scratch_keep(ir.arena, &call->context->kept);
    register_handle(&module->registration, &module->context);
    return module;
}

void module_keep(pith_module *module, Arena **field, Arena *arena)
{
    if (*field)
        scratch_close(*field);
    scratch_keep(*field = arena, &module->context->kept);
}

typedef struct Parsing {
    pith_source source;
    const Source *slice; /* read instead, unless it is NULL */
    ParseOptions options;
    pith_module *module;
} Parsing;

static Source source_to_parse(Arena *arena, const Parsing *parsing)
{
    if (!parsing->slice && parsing->source.name && !parsing->source.text)
        return input_read_lifted(arena, parsing->source.name);
    if (!parsing->slice)
        return source_read(arena, parsing->source);
    Source source = *parsing->slice;
    source.text = arena_copy_str(arena, source.text);
    return source;
}

static Status parse(Call *call)
{
    Parsing *parsing = call->data;
    Source source = source_to_parse(call->scratch, parsing);
    parsing->module = new_handle(call, read_module(call->ctx, &source, &parsing->options));
    return true;
}

static pith_module *parse_and_verify(pith_context *context, Parsing parsing, unsigned flags)
{
    parsing.options = (ParseOptions){.no_implicit_module = flags & PITH_NO_IMPLICIT_MODULE,
                                     .allow_unknown_syntax = flags & PITH_ALLOW_UNKNOWN_SYNTAX};
    if (!call_in_context(context, parse, &parsing))
        return NULL;
    if (flags & PITH_SKIP_VERIFIER || pith_verify(parsing.module))
        return parsing.module;
    pith_module_destroy(parsing.module);
    return NULL;
}

pith_module *pith_parse(pith_context *context, pith_source source, unsigned flags)
{
    return parse_and_verify(context, (Parsing){.source = source}, flags);
}

pith_module *parse_slice(pith_context *context, const Source *slice, unsigned flags)
{
    return parse_and_verify(context, (Parsing){.slice = slice}, flags);
}

pith_module *pith_module_create(pith_context *context)
{
    pith_module *module = pith_parse(context, pith_text(""), 0);
    if (module)
        module->ir.root->loc = LOC_NONE;
    return module;
}

static Status clone_module(Call *call)
{
    require_no_hook(call);
    const Op *root = call->module->ir.root;
    if (root->block && (root->operand_count || root->successor_count))
        return error_at(call->ctx, root->loc, "cannot copy a root that uses what is around it");
    pith_module *copy = new_handle(call, module_clone(call->ctx, &call->module->ir));
    copy->verified = call->module->verified && !root->block;
    copy->is_spoiled = call->module->is_spoiled;
    *(pith_module **)call->data = copy;
    return true;
}

pith_module *pith_module_clone(pith_module *module)
{
    pith_module *copy = NULL;
    return call_in_module(module, clone_module, &copy) ? copy : NULL;
}

void module_release(pith_module *module)
{
    if (module->text)
        scratch_close(module->text);
    if (module->users)
        scratch_close(module->users);
    if (module->results)
        scratch_close(module->results);
    analyses_drop(module);
}

void pith_module_destroy(pith_module *module)
{
    if (!module || module->role != MODULE_OWNED)
        return;
    module_release(module);
    unregister_handle(&module->registration);
    module_close(&module->ir);
}

bool pith_module_is_usable(const pith_module *module)
{
    return module && !module->is_spoiled;
}

pith_context *pith_module_context(const pith_module *module)
{
    return module ? module->context : NULL;
}

pith_op *pith_module_root(const pith_module *module)
{
    return module ? (pith_op *)module->ir.root : NULL;
}

const pith_attr *pith_module_external_resources(const pith_module *module)
{
    return module ? (const pith_attr *)module->ir.external_resources : NULL;
}

Status verify_module(Call *call)
{
    require_no_hook(call);
    return call->module->verified = verify(call->ctx, call->module->ir.root);
}

bool pith_verify(pith_module *module)
{
    return call_in_module(module, verify_module, NULL);
}

/* Printing */

typedef struct Printing {
    const pith_op *op;
    unsigned flags;
    pith_writer *write;
    void *user;
    OpVec ops;
    const char *path, *text;
    Output output;
} Printing;

static PrintOptions print_options(Call *call, const Printing *printing)
{
    pith_module *module = call->module;
    PrintOptions options = PRINT_DEFAULTS;
    options.generic = printing->flags & PITH_PRINT_GENERIC || module->role == MODULE_IN_CHECK;
    options.debug_info = printing->flags & PITH_PRINT_DEBUG_INFO;
    options.local_scope = printing->flags & PITH_PRINT_LOCAL_SCOPE;
    options.skip_regions = printing->flags & PITH_PRINT_SKIP_REGIONS;
    if (!options.generic && !module->verified) {
        module->verified = verifies(call->ctx, module->ir.root);
        options.generic = !module->verified;
    }
    options.is_verified = module->verified && module->role == MODULE_OWNED;
    return options;
}

static void require_printable_op(const Call *call, const Op *op)
{
    if (!op || op_is_erased(op))
        fail_at(call->ctx, LOC_NONE, "cannot print an op that is NULL or erased");
}

UNWINDS static void print_bytecode(Call *call, Buffer *out, const Op *op)
{
    if (op != call->module->ir.root || !out->sink)
        fail_at(call->ctx, LOC_NONE, "bytecode is for a whole module, and for a writer or a file");
    require_no_hook(call);
    if (!call->module->verified && !verify_module(call))
        context_unwind(call->ctx);
    write_bytecode(call->ctx, out, &call->module->ir,
                   (BytecodeOptions){.version = BYTECODE_VERSION});
}

UNWINDS static void print_with_flags(Call *call, Buffer *out, const Printing *printing)
{
    const Op *op = printing->op ? as_op(printing->op) : call->module->ir.root;
    require_printable_op(call, op);
    if (printing->flags & PITH_PRINT_BYTECODE) {
        print_bytecode(call, out, op);
        return;
    }
    PrintOptions options = print_options(call, printing);
    const Module *whole = &call->module->ir, part = {.root = (Op *)op};
    print_module(call->ctx, out, op == whole->root ? whole : &part, &options);
}

static Status print_to_writer(Call *call)
{
    const Printing *printing = call->data;
    require_argument(call, printing->write, "write");
    HostWriter writer = {call->context, printing->write, printing->user};
    Buffer out = buffer_draining(call->scratch, write_to_host, &writer);
    print_with_flags(call, &out, printing);
    return buffer_flush(&out) || error_at(call->ctx, LOC_NONE, "the writer refused the output");
}

bool pith_print(pith_module *module, const pith_op *op, unsigned flags, pith_writer *write,
                void *user)
{
    Printing printing = {op, flags, write, .user = user};
    return call_in_module(module, print_to_writer, &printing);
}

static Status print_to_text(Call *call)
{
    Printing *printing = call->data;
    Buffer out = buffer_growing(scratch_open(call->ctx));
    print_with_flags(call, &out, printing);
    printing->text = buffer_text(&out).data;
    module_keep(call->module, &call->module->text, out.arena);
    return true;
}

const char *pith_print_text(pith_module *module, const pith_op *op, unsigned flags)
{
    Printing printing = {op, .flags = flags};
    return call_in_module(module, print_to_text, &printing) ? printing.text : NULL;
}

static Status print_each_outline(Call *call)
{
    const Printing *printing = call->data;
    require_argument(call, printing->write, "write");
    require_argument(call, printing->ops.items || !printing->ops.count, "ops");
    require_printable_op(call, as_op(printing->op));
    for (size_t i = 0; i < printing->ops.count; i++)
        require_printable_op(call, printing->ops.items[i]);
    PrintOptions options = print_options(call, printing);
    options.elide_elements_above = OUTLINE_ELEMENTS;
    Str *outlines = arena_array(call->scratch, Str, printing->ops.count);
    print_outlines(call->scratch, as_op(printing->op), &printing->ops, &options, outlines);
    for (size_t i = 0; i < printing->ops.count; i++)
        if (!write_to_host(&(HostWriter){call->context, printing->write, printing->user},
                           outlines[i].data, outlines[i].size))
            return error_at(call->ctx, LOC_NONE, "the writer refused the output");
    return true;
}

bool pith_print_outlines(pith_module *module, const pith_op *scope, pith_op *const *ops,
                         size_t count, pith_writer *write, void *user)
{
    Printing printing = {scope, 0, write, user, .ops = {(Op **)ops, (uint32_t)count, 0}};
    return call_in_module(module, print_each_outline, &printing);
}

static Status print_to_file(Call *call)
{
    Printing *printing = call->data;
    require_argument(call, printing->path, "path");
    print_with_flags(call, output_open(&printing->output, call->scratch, printing->path), printing);
    output_commit(&printing->output);
    return true;
}

bool pith_print_file(pith_module *module, unsigned flags, const char *path)
{
    Printing printing = {.flags = flags, .path = path};
    bool printed = call_in_module(module, print_to_file, &printing);
    output_close(&printing.output);
    return printed;
}

typedef struct Writing {
    const char *path;
    Str data;
    Output output;
} Writing;

static Status write_file(Call *call)
{
    Writing *writing = call->data;
    require_argument(call, writing->path, "path");
    require_argument(call, writing->data.data || !writing->data.size, "data");
    put_str(output_open(&writing->output, call->scratch, writing->path), writing->data);
    output_commit(&writing->output);
    return true;
}

bool pith_write_file(pith_context *context, const char *path, const char *data, size_t size)
{
    Writing writing = {path, .data = {data, size}};
    bool written = call_in_context(context, write_file, &writing);
    output_close(&writing.output);
    return written;
}

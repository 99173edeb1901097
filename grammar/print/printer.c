/* printer.c: the entry points of the printer, and the order of the parts of a file. */
#include "grammar/print/state.h"
#include "ir/ops/marks.h"
#include "ir/support/parallel.h"

/* A diagnostic leaves out constants with more elements, which would bury its message. */
enum { DIAGNOSTIC_ELEMENTS = 16 };

static PrintState open_state(Context *ctx, Buffer *out, const PrintOptions *options)
{
    Arena *arena = scratch_open(ctx);
    return (PrintState){.printer = {.ctx = ctx, .out = out, .scratch = arena, .options = *options},
                        .arena = arena};
}

static void print_file(Printer *p, const Module *module)
{
    const Op *root = module->root;
    find_aliases(p, root);
    print_alias_definitions(p, false);
    name_values(p, root, root);
    print_op_line(p, root);
    put_char(p->out, '\n');
    print_alias_definitions(p, true);
    print_resources(p, module->external_resources);
}

static const Op *naming_scope(const Op *op)
{
    while (op_parent(op) && !op_has(op, TRAIT_ISOLATED))
        op = op_parent(op);
    return op;
}

void print_module(Context *ctx, Buffer *out, const Module *module, const PrintOptions *options)
{
    const Op *op = module->root;
    Loc blame = ctx->blame;
    PrintState state = open_state(ctx, out, options);
    Printer *p = &state.printer;
    state.default_dialect = attr_string(ctx, str("builtin"));
    state.may_fork = !op_parent(op) && !options->for_message && work_for_all_threads(ctx);
    MarkLoan marks = marks_borrow(state.arena, naming_scope(op));
    if (op_parent(op) || options->local_scope) {
        name_values(p, naming_scope(op), op);
        print_op_line(p, op);
    } else {
        print_file(p, module);
    }
    marks_give_back(&marks);
    scratch_close(state.arena);
    ctx->blame = blame;
}

void print_outlines(Arena *arena, const Op *scope, const OpVec *ops, const PrintOptions *options,
                    Str *outlines)
{
    Buffer out = buffer_growing(arena);
    PrintState state = open_state(arena->ctx, &out, options);
    Printer *p = &state.printer;
    p->options.skip_regions = true;
    state.default_dialect = attr_string(p->ctx, str("builtin"));
    MarkLoan marks = marks_borrow(state.arena, naming_scope(scope));
    const Op *inner = walk_next(scope, scope);
    name_values(p, naming_scope(scope), inner ? inner : scope);
    for (size_t i = 0; i < ops->count; i++) {
        out.next = out.start;
        print_op_line(p, ops->items[i]);
        outlines[i] = arena_copy_str(arena, buffer_text(&out));
    }
    marks_give_back(&marks);
    scratch_close(state.arena);
}

void print_op_alone(Context *ctx, Buffer *out, const Op *op)
{
    PrintOptions options = PRINT_DEFAULTS;
    options.generic = options.local_scope = options.for_message = true;
    options.elide_elements_above = DIAGNOSTIC_ELEMENTS;
    print_module(ctx, out, &(Module){.root = (Op *)op}, &options);
}

void print_attr_with(Context *ctx, Buffer *out, Attr attr, const PrintOptions *options)
{
    PrintState state = open_state(ctx, out, options);
    state.printer.options.for_message = true;
    if (attr)
        spell_term(&state.printer, attr, TYPE_ALWAYS);
    else
        print_attr(&state.printer, NULL);
    scratch_close(state.arena);
}

void print_attr_alone(Context *ctx, Buffer *out, Attr attr)
{
    print_attr_with(ctx, out, attr, &PRINT_DEFAULTS);
}

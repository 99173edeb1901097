/* reproducer.c: the pipeline is a string among the module's external resources. */
#include "driver/reproducer.h"
#include "api/handles.h"
#include "ir/verify/verifier.h"

static const char group_name[] = "mlir_reproducer";

/* Appends the other groups of external resources. Returns the reproducer's entries, or NULL. */
static Attr split_groups(Arena *arena, const Module *module, AttrVec *others)
{
    Attr groups = module->external_resources, found = NULL;
    for (size_t i = 0; groups && i < groups->count; i += 2) {
        if (attr_is_text(groups->children[i], group_name)) {
            found = groups->children[i + 1];
        } else {
            vec_push(arena, others, groups->children[i]);
            vec_push(arena, others, groups->children[i + 1]);
        }
    }
    return found;
}

static Attr make_entries(Arena *arena, const Pipeline *pipeline, const Flags *flags)
{
    Context *ctx = arena->ctx;
    Buffer text = buffer_growing(arena);
    pipeline_print(&text, pipeline, false);
    const char *words[] = {
        "pipeline",          term_text(ctx, attr_string(ctx, buffer_text(&text))).data,
        "disable_threading", flags->disable_threading ? "true" : "false",
        "verify_each",       flags->verify_each ? "true" : "false"};
    Attr entries[countof(words)];
    for (size_t i = 0; i < countof(words); i++)
        entries[i] = attr_string(ctx, str(words[i]));
    return attr_array(ctx, (Attrs){entries, countof(entries)});
}

UNWINDS static void write_file(Reproducer *reproducer, const char *path, const Module *module,
                               const Pipeline *pipeline)
{
    const Flags *flags = reproducer->flags;
    output_close(&reproducer->output);
    Buffer *out = output_open(&reproducer->output, reproducer->arena, path);
    Context *ctx = out->arena->ctx;
    AttrVec groups = {0};
    split_groups(out->arena, module, &groups);
    vec_push(out->arena, &groups, attr_string(ctx, str(group_name)));
    vec_push(out->arena, &groups, make_entries(out->arena, pipeline, flags));
    Module with_pipeline = {module->arena, module->root, attr_array(ctx, attrs_of(&groups))};
    /* Whatever the print flags say, nothing that a pass needs may be left out. */
    PrintOptions options = PRINT_DEFAULTS;
    options.generic = flags->print.generic || !verifies(ctx, module->root);
    options.debug_info = flags->print.debug_info;
    print_module(ctx, out, &with_pipeline, &options);
    output_commit(&reproducer->output);
}

Str reproducer_take_pipeline(Arena *arena, Module *module)
{
    Context *ctx = arena->ctx;
    AttrVec others = {0};
    Attr entries = split_groups(arena, module, &others);
    module->external_resources = others.count ? attr_array(ctx, attrs_of(&others)) : NULL;
    for (size_t i = 0; entries && i < entries->count; i += 2) {
        Source value = {.name = str(group_name), .text = attr_str(entries->children[i + 1])};
        if (attr_is_text(entries->children[i], "pipeline") && value.text.data[0] == '"')
            return attr_str(parse_attr_source(ctx, &value));
    }
    fail_at(ctx, module->root->loc, "--run-reproducer: the input holds no %s pipeline", group_name);
}

/* Local reproducers */

/* The passes that another one runs, and those after a failure, find `step` set and are skipped. */
void reproducer_observe(Reproducer *reproducer, const Step *step, Op *root, Moment moment)
{
    Context *ctx = reproducer->arena->ctx;
    PassInput *input = &reproducer->input;
    if (input->arena && moment == MOMENT_BEFORE && !input->step) {
        Arena *ir = ctx->ir;
        arena_reset(input->arena);
        ctx->ir = input->arena;
        Op *copy = op_clone(ctx, root, input->arena, &(Map){0});
        ctx->ir = ir;
        *input = (PassInput){input->arena, step, root, copy};
    } else if (moment != MOMENT_FAILED && step == input->step && root == input->root) {
        input->step = NULL;
    }
}

/* Puts the failed pass's input back in the module, and gives a pipeline of that pass alone. */
UNWINDS static Pipeline *undo_pass(PassInput *input, Module *module)
{
    Buffer pass = buffer_growing(input->arena);
    put_text(&pass, input->step->info->name);
    options_print(&pass, input->step->info, input->step->options);
    const char *text = buffer_text(&pass).data;
    for (const Op *op = input->root; op; op = op_parent(op))
        text = arena_format(input->arena, "%s(%s)", op_name(op), text);
    if (input->root == module->root) {
        module->root = input->copy;
    } else {
        op_insert(input->copy, input->root->block, input->root);
        op_detach(input->root);
    }
    return pipeline_parse(input->arena, str(text));
}

/* Running */

typedef struct Running {
    Op *root;
    const Pipeline *pipeline;
    const RunOptions *options;
} Running;

UNWINDS static void run_passes(Context *ctx, void *data)
{
    const Running *running = data;
    if (!pipeline_run(ctx, running->pipeline, running->root, running->options))
        context_unwind(ctx);
}

/* If passes leave invalid IR around their roots, no one pass has failed, and all are written. */
UNWINDS static void run_or_reproduce(Reproducer *reproducer, Module *module, Running *running)
{
    Context *ctx = reproducer->arena->ctx;
    const char *path = reproducer->flags->failure_reproducer;
    PassInput *input = &reproducer->input;
    Module original = module_clone(ctx, module);
    ctx->ir = module->arena;
    *input = (PassInput){.arena = reproducer->flags->local_reproducer ? scratch_open(ctx) : NULL};
    if (!context_protect(ctx, run_passes, running)) {
        if (input->step)
            write_file(reproducer, path, module, undo_pass(input, module));
        else
            write_file(reproducer, path, &original, running->pipeline);
        error_at(ctx, original.root->loc,
                 "Failures have been detected while processing an MLIR pass pipeline");
        note_at(ctx, original.root->loc, "reproducer generated at `%s`", path);
        context_unwind(ctx);
    }
    if (input->arena)
        scratch_close(input->arena);
    scratch_close(original.arena);
}

void run_and_reproduce(Reproducer *reproducer, Module *module, const Pipeline *pipeline,
                       const RunOptions *options)
{
    Running running = {module->root, pipeline, options};
    if (reproducer->flags->reproducer)
        write_file(reproducer, reproducer->flags->reproducer, module, pipeline);
    if (reproducer->flags->failure_reproducer)
        run_or_reproduce(reproducer, module, &running);
    else
        run_passes(reproducer->arena->ctx, &running);
}

/* reproducer.c: the pipeline is a string among the module's external resources. */
#include "driver/reproducer.h"
#include "api/handles.h"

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

void reproducer_print(Buffer *out, const Module *module, const Pipeline *pipeline,
                      const Flags *flags)
{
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
void recorder_observe(PassRecorder *recorder, const Step *step, Op *root, Moment moment)
{
    Context *ctx = recorder->arena->ctx;
    if (moment == MOMENT_BEFORE && !recorder->step) {
        Arena *ir = ctx->ir;
        arena_reset(recorder->arena);
        ctx->ir = recorder->arena;
        Op *copy = op_clone(ctx, root, recorder->arena, &(Map){0});
        ctx->ir = ir;
        *recorder = (PassRecorder){recorder->arena, step, root, copy};
    } else if (moment != MOMENT_FAILED && step == recorder->step && root == recorder->root) {
        recorder->step = NULL;
    }
}

Pipeline *recorder_rewind(PassRecorder *recorder, Module *module)
{
    Buffer pass = buffer_growing(recorder->arena);
    put_text(&pass, recorder->step->info->name);
    options_print(&pass, recorder->step->info, recorder->step->options);
    const char *text = buffer_text(&pass).data;
    for (const Op *op = recorder->root; op; op = op_parent(op))
        text = arena_format(recorder->arena, "%s(%s)", op_name(op), text);
    if (recorder->root == module->root) {
        module->root = recorder->copy;
    } else {
        op_insert(recorder->copy, recorder->root->block, recorder->root);
        op_detach(recorder->root);
    }
    return pipeline_parse(recorder->arena, str(text));
}

/* pipeline.c: build pipelines, and read and print their text.
 *
 *     pipeline = anchor "(" [ item { "," item } ] ")"
 *     item     = pipeline | pass [ "{" options "}" ]
 *
 * Each pass is prepared as it is added, so all mistakes show before any IR is read. One that stands
 * for a pipeline is replaced by the steps of that. */
#include "passes/manager/pipeline.h"
#include "ir/support/limits.h"
#include "language/dialect.h"

static Attr anchor_named(Context *ctx, Str name)
{
    return str_is(name, "any") ? NULL : attr_string(ctx, name);
}

static Pipeline *create_at_depth(Arena *arena, Attr anchor, unsigned depth)
{
    if (depth > LIMIT_NESTING)
        fail_at(arena->ctx, LOC_NONE, "pass pipeline exceeds the nesting limit of %d",
                LIMIT_NESTING);
    Pipeline *pipeline = arena_new(arena, Pipeline);
    *pipeline = (Pipeline){.arena = arena, .anchor = anchor, .depth = depth};
    return pipeline;
}

Pipeline *pipeline_create(Arena *arena, Str anchor)
{
    return create_at_depth(arena, anchor_named(arena->ctx, anchor), 0);
}

/* Adjacent nested pipelines with the same anchor are merged, so that a function goes through all
 * their passes while it is in the processor's cache. */
static Pipeline *nest(Pipeline *outer, Attr anchor)
{
    const Step *last = outer->steps.count ? vec_last(&outer->steps) : NULL;
    if (last && !last->info && last->inner.items[0]->anchor == anchor)
        return last->inner.items[0];
    Pipeline *nested = create_at_depth(outer->arena, anchor, outer->depth + 1);
    Step *step = arena_new(outer->arena, Step);
    vec_push(outer->arena, &outer->steps, step);
    vec_push(outer->arena, &step->inner, nested);
    return nested;
}

UNWINDS static void add_pass(Pipeline *pipeline, const PassInfo *info, Attr *options, Step *origin)
{
    Context *ctx = pipeline->arena->ctx;
    Step *step = arena_new(pipeline->arena, Step);
    *step = (Step){info, options, .depth = pipeline->depth, .origin = origin};
    Pass pass = {.ctx = ctx, .scratch = pipeline->arena, .info = info, .step = step};
    if (info->prepare && !info->prepare(&pass))
        context_unwind(ctx);
    step->state = pass.state;
    if (info->expand)
        info->expand(&pass, pipeline);
    else
        vec_push(pipeline->arena, &pipeline->steps, step);
}

void pipeline_append(Pipeline *pipeline, const PassInfo *info, Attr *options)
{
    if (info->anchor && !attr_is_text(pipeline->anchor, info->anchor)) {
        pipeline = nest(pipeline, attr_string(pipeline->arena->ctx, str(info->anchor)));
        pipeline->implicit = true;
    }
    add_pass(pipeline, info, options, NULL);
}

/* Reading */

typedef struct PipelineReader {
    Arena *arena;
    const char *start, *at, *end;
    Step *origin; /* the pass that the text belongs to, or NULL */
    Loc loc;      /* of a text in a file */
} PipelineReader;

static PipelineReader reader_of(Arena *arena, Str text, Step *origin, Loc loc)
{
    return (PipelineReader){arena, text.data, text.data, text.data + text.size, origin, loc};
}

static _Noreturn void fail_reading(const PipelineReader *reader, const char *at,
                                   const char *problem)
{
    fail_at(reader->arena->ctx, reader->loc, "pass pipeline, column %td: %s",
            at - reader->start + 1, problem);
}

static void skip_spaces(PipelineReader *reader)
{
    while (reader->at < reader->end && *reader->at && strchr(" \t\r\n", *reader->at))
        reader->at++;
}

static bool accept(PipelineReader *reader, char wanted)
{
    skip_spaces(reader);
    bool found = reader->at < reader->end && *reader->at == wanted;
    reader->at += found;
    return found;
}

static Str read_name(PipelineReader *reader)
{
    skip_spaces(reader);
    const char *start = reader->at;
    while (reader->at < reader->end && !strchr(" \t\r\n,(){}", *reader->at))
        reader->at++;
    return str_between(start, reader->at);
}

static Str read_options(PipelineReader *reader)
{
    if (!accept(reader, '{'))
        return str("");
    const char *start = reader->at, *close = skip_balanced(str_between(start, reader->end), "}");
    if (!close || close == reader->end)
        fail_reading(reader, start - 1, "missing closing '}' while processing pass options");
    reader->at = close + 1;
    return str_between(start, close);
}

static _Noreturn void fail_unknown_pass(const PipelineReader *reader, Str name)
{
    Suggestion suggestion = {.wanted = name};
    suggest_pass(reader->arena->ctx, reader->arena, &suggestion);
    fail_reading(reader, name.data,
                 arena_format(reader->arena,
                              "'%.*s' does not refer to a registered pass or pass pipeline%s",
                              STR_ARGS(name), suggestion_text(reader->arena, &suggestion)));
}

/* Pipelines that name each other could otherwise grow without end, or double at each level. */
static void check_expansion(const PipelineReader *reader, const PassInfo *info, Str name)
{
    for (Step *origin = reader->origin; origin; origin = origin->origin) {
        const char *outer = origin->info->name;
        if (info->expand && origin->info == info)
            fail_reading(reader, name.data,
                         arena_format(reader->arena, "the pipeline '%s' names itself", outer));
        if (origin->info->expand && ++origin->named > LIMIT_NAMED_PASSES)
            fail_reading(reader, name.data,
                         arena_format(reader->arena,
                                      "the pipeline '%s' exceeds the limit of %d passes", outer,
                                      LIMIT_NAMED_PASSES));
    }
}

static void read_pass(PipelineReader *reader, Pipeline *pipeline, Str name)
{
    const PassInfo *info = pass_named(reader->arena->ctx, name);
    if (!info)
        fail_unknown_pass(reader, name);
    check_expansion(reader, info, name);
    if (info->anchor && pipeline->anchor && !attr_is_text(pipeline->anchor, info->anchor))
        fail_reading(reader, name.data,
                     arena_format(reader->arena,
                                  "Can't add pass '%s' restricted to '%s' on a PassManager "
                                  "intended to run on '%s', did you intend to nest?",
                                  info->name, info->anchor, pipeline->anchor->data));
    add_pass(pipeline, info, options_parse(reader->arena, info, read_options(reader)),
             reader->origin);
}

/* An anchor that its dialect does not declare is an error, because it could never match and the
 * passes under it would silently not run. */
static Attr nested_anchor(const PipelineReader *reader, Str name)
{
    Arena *arena = reader->arena;
    Attr anchor = anchor_named(arena->ctx, name);
    const OpDef *def = anchor ? op_def_named(arena->ctx, name) : NULL;
    if (!def || def->registered || !def->dialect->registered ||
        trait_set_has(&def->dialect->traits, TRAIT_UNKNOWN_OPS))
        return anchor;
    Suggestion suggestion = suggest_op(arena->ctx, arena, name);
    fail_reading(reader, name.data,
                 arena_format(arena, "unknown op '%.*s'%s", STR_ARGS(name),
                              suggestion_text(arena, &suggestion)));
}

static void read_nested_items(PipelineReader *reader, Pipeline *pipeline);

static void read_items(PipelineReader *reader, Pipeline *pipeline)
{
    do {
        Str name = read_name(reader);
        if (name.size && accept(reader, '('))
            read_nested_items(reader, nest(pipeline, nested_anchor(reader, name)));
        else
            read_pass(reader, pipeline, name);
    } while (accept(reader, ','));
}

/* What follows a `(`. */
static void read_nested_items(PipelineReader *reader, Pipeline *pipeline)
{
    if (accept(reader, ')'))
        return;
    read_items(reader, pipeline);
    if (!accept(reader, ')'))
        fail_reading(reader, reader->at, "expected ',' or ')'");
}

static void expect_end(PipelineReader *reader)
{
    skip_spaces(reader);
    if (reader->at != reader->end)
        fail_reading(reader, reader->at, "expected the end of the pipeline");
}

Pipeline *pipeline_parse(Arena *arena, Str text)
{
    PipelineReader reader = reader_of(arena, text, NULL, LOC_NONE);
    Str anchor = read_name(&reader);
    if (!anchor.size || !accept(&reader, '('))
        fail_at(arena->ctx, LOC_NONE,
                "expected pass pipeline to be wrapped with the anchor operation type, e.g. "
                "'builtin.module(...)'");
    Pipeline *pipeline = pipeline_create(arena, anchor);
    read_nested_items(&reader, pipeline);
    expect_end(&reader);
    return pipeline;
}

typedef struct ListJob {
    PipelineReader reader;
    Pipeline *pipeline;
} ListJob;

static void read_list(UNUSED Context *ctx, void *data)
{
    ListJob *job = data;
    skip_spaces(&job->reader);
    if (job->reader.at < job->reader.end)
        read_items(&job->reader, job->pipeline);
    expect_end(&job->reader);
}

Pipeline *pass_parse_pipeline(Pass *pass, Str text)
{
    assert(!pass->frame && "only `prepare` may parse a pipeline");
    ListJob job = {reader_of(pass->scratch, text, pass->step, LOC_NONE),
                   create_at_depth(pass->scratch, NULL, pass->step->depth + 1)};
    if (!context_protect(pass->ctx, read_list, &job))
        return NULL;
    vec_push(pass->scratch, &pass->step->inner, job.pipeline);
    return job.pipeline;
}

void pass_add_steps(Pass *pass, Pipeline *pipeline, Str text, Loc loc)
{
    read_list(pass->ctx, &(ListJob){reader_of(pass->scratch, text, pass->step, loc), pipeline});
}

/* Printing */

static void break_line(Buffer *out, bool indented, unsigned depth)
{
    if (indented) {
        put_char(out, '\n');
        put_spaces(out, 2 * (size_t)depth);
    }
}

void pipeline_print(Buffer *out, const Pipeline *pipeline, bool indented)
{
    put_format(out, "%s(", pipeline->anchor ? pipeline->anchor->data : "any");
    for (size_t i = 0; i < pipeline->steps.count; i++) {
        const Step *step = pipeline->steps.items[i];
        put_text(out, i ? "," : "");
        break_line(out, indented, pipeline->depth + 1);
        if (step->info) {
            put_text(out, step->info->name);
            options_print(out, step->info, step->options);
        } else {
            pipeline_print(out, step->inner.items[0], indented);
        }
    }
    break_line(out, indented, pipeline->depth);
    put_char(out, ')');
}

/* main.c: the driver of pith-opt and pith-run. For each chunk of the input: parse, verify, run the
 * pipeline, and then print the IR or run a function.
 *
 * All chunks share one context, so that dialects and rules are read once. Each has an arena of
 * its own, and an error in one does not stop the next. */
#include "api/handles.h"
#include "driver/dump.h"
#include "driver/execute.h"
#include "driver/expect.h"
#include "driver/pick.h"
#include "driver/process_heap.h"
#include "driver/reproducer.h"
#include "driver/roundtrip.h"
#include "driver/split.h"
#include "driver/statistics.h"
#include "driver/timing.h"
#include "grammar/bytecode/bytecode.h"
#include "grammar/parse/lifted.h"
#include "ir/support/clock.h"
#include "ir/verify/verifier.h"
#include "language/dialect.h"
#include "passes/execute/check.h"
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Driver {
    pith_context *context;
    Context *ctx;
    Arena *arena;
    Tool tool;
    int argc;
    char *const *argv;
    bool (*setup)(pith_context *context, void *user);
    void *setup_user;

    Flags flags;
    Pipeline *pipeline;
    RunOptions run;
    Source input, chunk;
    Sources dumps; /* the chunks, if the input is a log */
    Module module; /* of the chunk */
    Output output;
    Reproducer reproducer;
    Renderer renderer;
    Expectations expectations;
    Dumper dumper;
    Statistics statistics;
    Timing timing;
    CheckTally tally;
    size_t printed_chunks, failed_chunks;
    bool succeeded;
} Driver;

/* Setting up */

static unsigned processor_count(void)
{
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) == 0 ? (unsigned)CPU_COUNT(&set) : 1;
}

UNWINDS static void load_dialects(Driver *driver)
{
    const Flags *flags = &driver->flags;
    for_each_item(folder, &flags->dialect_path)
        dialect_add_path(driver->ctx, str(*folder));
    for (const char *list = getenv("PITH_DIALECT_PATH"); list && *list;) {
        size_t size = strcspn(list, ":");
        dialect_add_path(driver->ctx, (Str){list, size});
        list += size + (list[size] == ':');
    }
    if (!flags->dialects.count)
        return;
    pith_source *files = arena_array(driver->arena, pith_source, flags->dialects.count);
    for (size_t i = 0; i < flags->dialects.count; i++)
        files[i] = pith_file(flags->dialects.items[i]);
    if (!pith_load_dialects(driver->context, files, flags->dialects.count))
        context_unwind(driver->ctx);
}

static bool observes_passes(const Flags *flags)
{
    return dumps_wanted(&flags->dump) || flags->statistics || flags->local_reproducer;
}

UNWINDS static void observe_pass(void *user, const Step *step, Op *root, Moment moment)
{
    Driver *driver = user;
    if (driver->flags.statistics)
        statistics_observe(&driver->statistics, step, root, moment);
    reproducer_observe(&driver->reproducer, step, root, moment);
    dump_around_pass(&driver->dumper, step->info, root, moment);
}

UNWINDS static void apply_flags(Driver *driver)
{
    const Flags *flags = &driver->flags;
    Shared *shared = driver->ctx->shared;
    shared->thread_limit = flags->disable_threading ? 1 : processor_count();
    shared->allow_unregistered_dialects =
        flags->allow_unregistered_dialects || flags->parse.allow_unknown_syntax;
    shared->print_op_on_diagnostic = flags->print_op_on_diagnostic && !flags->expect;
    /* A host may hold erased ops, and so does the list of those that have been explained. */
    shared->may_recycle_ops = !driver->setup && !flags->explained_rule;
    shared->trace_rules = flags->trace_rules;
    shared->explained_rule = flags->explained_rule;
    driver->renderer.least = SEVERITY_ERROR - (Severity)(flags->verbosity - SHOW_ERRORS);
    driver->renderer.hide_notes = flags->disable_notes;
    driver->renderer.colour = flags->colour;
    driver->reproducer = (Reproducer){driver->arena, .flags = flags};
    driver->statistics =
        (Statistics){driver->arena, .as_list = flags->statistics_display == DISPLAY_LIST};
    driver->dumper = (Dumper){
        .ctx = driver->ctx, .flags = flags, .arena = driver->arena, .module = &driver->module};
    driver->run = (RunOptions){.verify_each = flags->verify_each,
                               .name_failures = !flags->expect,
                               .timing = flags->timing,
                               .observe = observes_passes(flags) ? observe_pass : NULL,
                               .observer = driver,
                               .log = write_to_stderr,
                               .tally = flags->check_passes ? &driver->tally : NULL};
    driver->tally.arena = driver->arena;
    load_dialects(driver);
    flags_resolve_passes(&driver->flags, driver->arena);
}

UNWINDS static Pipeline *build_pipeline(Driver *driver)
{
    const Flags *flags = &driver->flags;
    if (flags->pipeline && *flags->pipeline)
        return pipeline_parse(driver->arena, str(flags->pipeline));
    const char *anchor = flags->parse.no_implicit_module ? "any" : "builtin.module";
    Pipeline *pipeline = pipeline_create(driver->arena, str(anchor));
    for_each_item(pass, &flags->passes)
        pipeline_append(pipeline, pass->info, pass->options);
    return pipeline;
}

static void dump_pipeline(Driver *driver)
{
    Buffer out = buffer_draining(driver->arena, write_to_stderr, NULL);
    put_format(&out, "Pass Manager with %u passes:\n", driver->pipeline->steps.count);
    pipeline_print(&out, driver->pipeline, true);
    put_text(&out, "\n\n");
    buffer_flush(&out);
}

/* One chunk */

/* Adds the time since `*start` to `*total`, and starts again. */
static void add_elapsed(uint64_t *start, uint64_t *total)
{
    uint64_t now = clock_nanoseconds();
    *total += now - *start;
    *start = now;
}

/* A dump that is valid by itself prints as mlir-opt prints it. */
static void drop_needless_partial_mark(Context *ctx, Op *root)
{
    Attr marked = root->attributes;
    if (!symbol_table_is_partial(root))
        return;
    op_set_attr(ctx, root, PARTIAL_TABLE, NULL);
    if (!verifies(ctx, root))
        root->attributes = marked;
}

UNWINDS static void adopt_reproducer(Driver *driver)
{
    driver->pipeline =
        pipeline_parse(driver->arena, reproducer_take_pipeline(driver->arena, &driver->module));
    if (driver->flags.dump_pipeline)
        dump_pipeline(driver);
}

UNWINDS static Op *read_chunk(Driver *driver, Arena *scratch, bool *verified)
{
    Context *ctx = driver->ctx;
    Source *chunk = &driver->chunk;
    uint64_t start = clock_nanoseconds();
    if (chunk->text.data[chunk->text.size]) /* the parser needs a NUL after the text */
        chunk->text = arena_copy_str(scratch, chunk->text);
    driver->module = read_module(ctx, chunk, &driver->flags.parse);
    Op *root = driver->module.root;
    add_elapsed(&start, &driver->timing.parser);
    if (driver->flags.run_reproducer)
        adopt_reproducer(driver);
    /* Passes rely on valid IR, so the verifier is only ever skipped when none will run. */
    *verified = !driver->flags.skip_verifier || driver->pipeline->steps.count ||
                driver->flags.reproducer || driver->flags.verify_roundtrip ||
                driver->tool == FOR_RUN;
    if (*verified && !verify(ctx, root))
        context_unwind(ctx);
    add_elapsed(&start, &driver->timing.verifier);
    return root;
}

UNWINDS static void emit_bytecode(Driver *driver, Op *root, bool verified)
{
    uint64_t start = clock_nanoseconds();
    const Flags *flags = &driver->flags;
    unsigned version =
        flags->bytecode_version ? (unsigned)flags->bytecode_version - 1 : BYTECODE_VERSION;
    if (!verified && !verify(driver->ctx, root))
        context_unwind(driver->ctx);
    write_bytecode(driver->ctx, &driver->output.buffer, &driver->module,
                   (BytecodeOptions){version, flags->elide_blobs});
    add_elapsed(&start, &driver->timing.output);
}

UNWINDS static void print_chunk(Driver *driver, Op *root, bool verified)
{
    uint64_t start = clock_nanoseconds();
    PrintOptions options = driver->flags.print;
    options.is_verified = verified || (!options.generic && verifies(driver->ctx, root));
    options.generic |= !options.is_verified;
    print_module(driver->ctx, &driver->output.buffer, &driver->module, &options);
    put_char(&driver->output.buffer, '\n');
    add_elapsed(&start, &driver->timing.output);
}

UNWINDS static void process_chunk(Context *ctx, void *data)
{
    Driver *driver = data;
    bool verified;
    Arena *scratch = scratch_open(ctx);
    driver->dumper.folders = (Map){0};
    Op *root = read_chunk(driver, scratch, &verified);
    if (driver->flags.verify_roundtrip)
        verify_roundtrip(ctx, &driver->module, &driver->flags.parse);
    run_and_reproduce(&driver->reproducer, &driver->module, driver->pipeline, &driver->run);
    drop_needless_partial_mark(ctx, root);
    verified = verified && (driver->run.verify_each || !driver->pipeline->steps.count);
    if (driver->tool == FOR_OPT)
        (driver->flags.emit_bytecode ? emit_bytecode : print_chunk)(driver, root, verified);
    else if ((!verified && !verify(ctx, root)) ||
             !execute_module(scratch, &driver->module, &driver->flags.run, &driver->output.buffer))
        context_unwind(ctx);
    module_close(&driver->module);
    scratch_close(scratch);
}

/* The whole input */

static void set_handler(Context *ctx, DiagnosticHandler *handler, void *user)
{
    ctx->handler = handler;
    ctx->handler_user = user;
}

static Status process_chunks(Driver *driver)
{
    Context *ctx = driver->ctx;
    Buffer *out = &driver->output.buffer;
    Splitter splitter = {driver->input, driver->flags.split_marker, .chunks = driver->dumps};
    while (!out->failed && split_next(&splitter, &driver->chunk)) {
        if (context_protect(ctx, process_chunk, driver))
            driver->printed_chunks++;
        else
            driver->failed_chunks++;
        ctx->ir = NULL;
        ctx->blame = LOC_NONE;
        if (!splitter.finished)
            put_format(out, "%s\n", driver->flags.output_marker);
    }
    return !driver->failed_chunks;
}

/* A chunk that fails is no failure here: only a diagnostic that is missing or unexpected is. */
static Status process_chunks_expecting(Driver *driver)
{
    Expectations *expectations = &driver->expectations;
    *expectations = (Expectations){.renderer = &driver->renderer,
                                   .only_expected = driver->flags.expect == EXPECT_ONLY};
    expectations_read(expectations, &driver->input);
    set_handler(driver->ctx, expectations_check, expectations);
    process_chunks(driver);
    set_handler(driver->ctx, render_diagnostic, &driver->renderer);
    return expectations_finish(expectations);
}

static void write_reports(Driver *driver)
{
    const Flags *flags = &driver->flags;
    Buffer out = buffer_draining(driver->arena, write_to_stderr, NULL);
    if (flags->statistics)
        statistics_report(&out, &driver->statistics, driver->pipeline);
    if (flags->timing)
        timing_report(&out, &driver->timing, driver->pipeline, flags);
    if (flags->check_passes) {
        put_format(&out, "%s: ", flags->program);
        tally_print(&out, &driver->tally);
    }
    buffer_flush(&out);
}

UNWINDS static Status process_input(Driver *driver)
{
    const Flags *flags = &driver->flags;
    driver->pipeline = build_pipeline(driver);
    bool needs_text = flags->split_marker || flags->expect || log_is_input(&flags->log);
    driver->input = (needs_text ? input_read : input_read_lifted)(driver->arena, flags->input);
    /* A reproducer's pipeline is part of the input, and may name any file as its rules. */
    if (flags->run_reproducer)
        renderer_ignore_later_files(&driver->renderer);
    renderer_set_input(&driver->renderer, &driver->input);
    if (log_is_input(&flags->log))
        driver->dumps = pick_dumps(driver->arena, &flags->log, driver->input);
    if (flags->dump_pipeline && !flags->run_reproducer)
        dump_pipeline(driver);
    output_open(&driver->output, driver->arena, flags->output);
    if (flags->bytecode_version && !flags->emit_bytecode)
        fail_at(driver->ctx, LOC_NONE, "--emit-bytecode-version needs --emit-bytecode");
    if (flags->emit_bytecode && !driver->output.target && isatty(driver->output.descriptor))
        fail_at(driver->ctx, LOC_NONE, "bytecode is not written to a terminal; use -o FILE");
    if (flags->split_marker)
        warn_of_near_misses(&driver->renderer, &driver->input, flags->split_marker);
    driver->renderer.program = NULL;
    bool succeeded = flags->expect ? process_chunks_expecting(driver) : process_chunks(driver);
    driver->renderer.program = flags->program;
    if (!succeeded && !flags->split_marker && !driver->dumps.count)
        suggest_log_flags(driver->ctx, driver->input);
    write_reports(driver);
    return succeeded;
}

/* Under --verify-diagnostics a run can succeed although chunks have failed and printed nothing. The
 * output must then not replace the input, which would lose those chunks. If no chunk was printed,
 * it must not replace any file. */
static bool would_lose_text(const Driver *driver)
{
    return driver->failed_chunks &&
           output_would_replace(&driver->output,
                                driver->printed_chunks ? driver->flags.input : NULL);
}

static bool run_setup(const Driver *driver)
{
    float_restore(&driver->context->host_floats);
    bool succeeded = !driver->setup || driver->setup(driver->context, driver->setup_user);
    float_enter_default();
    return succeeded;
}

UNWINDS static void drive(UNUSED Context *ctx, void *data)
{
    Driver *driver = data;
    if (!run_setup(driver))
        return;
    flags_parse(&driver->flags, driver->tool, driver->arena, driver->argc, driver->argv);
    apply_flags(driver);
    bool succeeded = true;
    if (asks_for_information(&driver->flags))
        print_information(output_open(&driver->output, driver->arena, "-"), &driver->flags);
    else
        succeeded = process_input(driver);
    /* A stream gets the chunks that succeeded. A file gets all of them or stays as it was. */
    if (!driver->output.target || (succeeded && !would_lose_text(driver)))
        output_commit(&driver->output);
    driver->succeeded = succeeded;
}

static int tool_main(Tool tool, int argc, char *const *argv,
                     bool (*setup)(pith_context *context, void *user), void *user)
{
    static const char no_memory[] = "error: out of memory\n";
    Arena arena;
    ProcessHeap heap;
    process_heap_open(&heap);
    pith_context_options options = {.allocate = process_heap_allocate, .user = &heap};
    Driver driver = {.context = pith_context_create(&options),
                     .arena = &arena,
                     .tool = tool,
                     .argc = argc,
                     .argv = argv,
                     .setup = setup,
                     .setup_user = user,
                     .timing.start = clock_nanoseconds()};
    if (!driver.context) {
        write_to_stderr(NULL, no_memory, strlen(no_memory));
        return 1;
    }
    driver.ctx = driver.context->ctx;
    driver.ctx->shared->largest_slab = LAST_SMALL_SLAB;
    arena_init(&arena, driver.ctx);
    driver.renderer = (Renderer){driver.ctx, &arena, .program = program_name(tool, argc, argv)};
    set_handler(driver.ctx, render_diagnostic, &driver.renderer);
    enter_own_floats(driver.context);
    context_protect(driver.ctx, drive, &driver);
    float_restore(&driver.context->host_floats);

    expectations_close(&driver.expectations);
    output_close(&driver.dumper.output);
    output_close(&driver.reproducer.output);
    output_close(&driver.output);
    heap.thread_limit = driver.ctx->shared->thread_limit;
    arena_free(&arena);
    pith_context_destroy(driver.context);
    process_heap_close(&heap);
    return !driver.succeeded;
}

int pith_opt_main(int argc, char *const *argv, bool (*setup)(pith_context *context, void *user),
                  void *user)
{
    return tool_main(FOR_OPT, argc, argv, setup, user);
}

int pith_run_main(int argc, char *const *argv, bool (*setup)(pith_context *context, void *user),
                  void *user)
{
    return tool_main(FOR_RUN, argc, argv, setup, user);
}

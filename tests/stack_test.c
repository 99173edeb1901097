/* stack_test.c: input at the limits on nesting fits in the stack that docs/limits.md asks for.
 *
 * The limits add up, so each case has the deepest regions around the deepest type or attribute. */
#include "api/handles.h"
#include "ir/support/limits.h"
#include "passes/manager/pipeline.h"
#include "tests/host.h"
#include <sys/mman.h>
#include <unistd.h>

#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
enum { STACK = 8 * PITH_STACK_SIZE };
#else
enum { STACK = PITH_STACK_SIZE };
#endif

/* `open` and `close` are written some number of times around `inner`. */
typedef struct Nest {
    const char *open, *inner, *close;
    int levels;                 /* that each round takes */
    const char *before, *after; /* all of it, if not NULL */
} Nest;

static const Nest regions[] = {
    {"\"t.op\"() ({", "", "}) : () -> ()", .levels = 1},
    {"builtin.module { func.func @f() {", "", "return }}", .levels = 2},
    {"scf.if %c {", "", "}", .levels = 1},
    {"scf.while : () -> () { scf.condition(%c) } do {", "", "scf.yield }", .levels = 1},
    {"tf_executor.graph { %i# = tf_executor.island {", "",
     "tf_executor.yield } tf_executor.fetch }", .levels = 2},
    {"deep.scope {", "", "}", .levels = 1},
    {"unknown.syntax {\n", "", "}\n", .levels = 1},
};

static const Nest terms[] = {
    {"[", "", "]", .levels = 1},
    {"{a = ", "@f", "}", .levels = 1},
    {"tuple<", "i1", ">", .levels = 1},
    {"tensor<i1, ", "unit", ">", .levels = 1},
    {"(", "i1", ") -> ()", .levels = 1},
    {"distinct[#]<", "unit", ">", .levels = 1},
    {"loc(fused<", "unit", ">[\"a\"])", .levels = 1},
    {"!deep.box<", "i1", ">", .levels = 1},
    {"#deep.pair<first = [", "unit", "]>", .levels = 2},
    {"(", "d0", " + d1) floordiv s0", 2, "affine_map<(d0, d1)[s0] -> (", ")>"},
    {"callsite(\"f\" at ", "unknown", ")", 1, "loc(", ")"},
    {"#t.opaque<", "", ">", .levels = 1},
};

static const char dialect[] =
    "dialect deep;\n"
    "op scope { region body; traits NoTerminator, RecursiveMemoryEffects;\n"
    "  format \"attr-dict-with-keyword $body\"; }\n"
    "type box(item: AnyType) { format \"`<` $item `>`\"; }\n"
    "attr pair(first: AnyAttr, second?: AnyAttr) { format \"`<` struct(params) `>`\"; }\n";

static void put_nest(FILE *out, const Nest *nest, int levels, const char *inner)
{
    for (int i = 0; i < levels / nest->levels; i++)
        for (const char *c = nest->open; *c; c++)
            if (*c == '#' && !strchr("dt", c[1]))
                fprintf(out, "%d", i);
            else
                fputc(*c, out);
    fprintf(out, "%s\n", inner);
    for (int i = 0; i < levels / nest->levels; i++)
        fputs(nest->close, out);
}

/* The module and the function are two levels of regions. The op's dictionary and what is innermost
 * are up to three of the attribute. */
static char *deep_text(const Nest *region, int region_levels, const Nest *term, int term_levels)
{
    char *op, *text;
    size_t size;
    FILE *out = open_memstream(&op, &size);
    fputs("\"t.op\"() {a = ", out);
    fputs(term->before ? term->before : "", out);
    put_nest(out, term, term_levels - 4, term->inner);
    fprintf(out, "%s} : () -> ()", term->after ? term->after : "");
    fclose(out);
    out = open_memstream(&text, &size);
    fputs("func.func @f(%c: i1) {\n", out);
    put_nest(out, region, region_levels - 2, op);
    fputs("\nreturn\n}", out);
    fclose(out);
    free(op);
    return text;
}

typedef struct Job {
    Host host;
    char *text;
    const char *dialect;  /* or NULL for the one above */
    const char *pipeline; /* or NULL for each pass in turn */
    bool succeeded;
} Job;

static bool discard(void *user, const char *data, size_t size)
{
    (void)user, (void)data, (void)size;
    return true;
}

/* A pass may refuse the IR, or the verifier the depth that the pass adds. */
static void run_each_pass(pith_module *module)
{
    Arena *scratch = scratch_open(module->context->ctx);
    PassInfoVec passes = passes_known(scratch->ctx, scratch);
    for_each_item(pass, &passes) {
        bool nested = (*pass)->anchor && strcmp((*pass)->anchor, "builtin.module") != 0;
        pith_module *copy = pith_module_clone(module);
        pith_run(copy, arena_format(scratch, nested ? "any(any(%s))" : "any(%s)", (*pass)->name));
        pith_module_destroy(copy);
    }
    scratch_close(scratch);
}

static void *work(void *data)
{
    Job *job = data;
    pith_context *context = host_open(&job->host, 0);
    context->ctx->shared->print_op_on_diagnostic = false;
    pith_module *module =
        pith_load_dialect(context, pith_text(job->dialect ? job->dialect : dialect))
            ? pith_parse(context, pith_text(job->text), PITH_ALLOW_UNKNOWN_SYNTAX)
            : NULL;
    job->succeeded = pith_print(module, NULL, PITH_PRINT_DEBUG_INFO, discard, NULL) &&
                     (pith_print(module, NULL, PITH_PRINT_GENERIC, discard, NULL) ||
                      strstr(job->host.log, "has no generic form")) &&
                     (!job->pipeline || pith_run(module, job->pipeline));
    if (job->succeeded && !through_bytecode(module))
        job->succeeded = strstr(job->host.log, "only as text");
    if (job->succeeded && !job->pipeline)
        run_each_pass(module);
    pith_context_destroy(context);
    return NULL;
}

static size_t most_used;

/* Pages that were never used are not resident. A page below them catches an overflow. */
static void run_in_small_thread(Job *job)
{
    size_t page = (size_t)getpagesize(), unused = 0;
    char *guard = mmap(NULL, page + STACK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(guard + page, STACK, PROT_READ | PROT_WRITE), 0);
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, guard + page, STACK);
    assert_int_equal(pthread_create(&thread, &attributes, work, job), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    for (unsigned char resident = 0; !mincore(guard + page + unused, page, &resident) && !resident;)
        unused += page;
    most_used = STACK - unused > most_used ? STACK - unused : most_used;
    munmap(guard, page + STACK);
    free(job->text);
}

static void expect_success(Job job)
{
    run_in_small_thread(&job);
    if (!job.succeeded)
        fail_msg("refused: %s", job.host.log);
}

static void expect_refusal(Job job, const char *reason)
{
    run_in_small_thread(&job);
    assert_false(job.succeeded);
    assert_contains(job.host.log, reason);
}

static void each_kind_of_region_goes_through_each_pass(void **state)
{
    (void)state;
    for (size_t i = 0; i < countof(regions); i++) {
        expect_success((Job){.text = deep_text(&regions[i], LIMIT_NESTING, terms, LIMIT_NESTING)});
        expect_refusal((Job){.text = deep_text(&regions[i], LIMIT_NESTING + 2, terms, 5)},
                       "limit of 2000");
    }
}

static void each_kind_of_term_fits_inside_the_deepest_regions(void **state)
{
    (void)state;
    for (size_t i = 0; i < countof(terms); i++) {
        expect_success(
            (Job){.text = deep_text(&regions[1], LIMIT_NESTING, &terms[i], LIMIT_NESTING),
                  .pipeline = "any(symbol-dce,cse,strip-debuginfo)"});
        expect_refusal(
            (Job){.text = deep_text(&regions[1], LIMIT_NESTING, &terms[i], 50 * LIMIT_NESTING)},
            "limit of 2000");
    }
}

static void the_deepest_pipeline_runs_on_the_deepest_modules(void **state)
{
    (void)state;
    char *pipeline;
    size_t size;
    FILE *out = open_memstream(&pipeline, &size);
    put_nest(out, &(Nest){"any(", "", ")", .levels = 1}, LIMIT_NESTING, "canonicalize");
    fclose(out);
    expect_success((Job){.text = deep_text(&regions[1], LIMIT_NESTING, terms, LIMIT_NESTING),
                         .pipeline = pipeline});
    free(pipeline);
}

static void pipelines_nest_through_options(void **state)
{
    (void)state;
    char *pipeline;
    size_t size;
    FILE *out = open_memstream(&pipeline, &size);
    Nest inliners = {"inline{default-pipeline={", "", "}}", .levels = 1};
    fputs("any(", out);
    put_nest(out, &inliners, LIMIT_NESTING + 1, "cse");
    fputs(")", out);
    fclose(out);
    expect_refusal((Job){.text = strdup(""), .pipeline = pipeline}, "limit of 2000");
    free(pipeline);
}

/* Each is as deep as one may be, and ends in the next. */
static void declarations_nest_through_one_another(void **state)
{
    static const Nest kinds[] = {{"-", .before = "let", .close = "", .levels = 1},
                                 {"len([", .before = "let", .close = "])", .levels = 2},
                                 {"TensorOf<", .before = "constraint", .close = ">", .levels = 1}};
    (void)state;
    for (const Nest *kind = kinds; kind < kinds + countof(kinds); kind++) {
        char *text, next[16];
        size_t size;
        FILE *out = open_memstream(&text, &size);
        fputs("dialect deep;", out);
        for (int i = 0; i < 200; i++) {
            fprintf(out, "%s a%d = ", kind->before, i);
            snprintf(next, sizeof next, "a%d", i + 1);
            put_nest(out, kind, 140, next);
            fputs(";", out);
        }
        fclose(out);
        expect_refusal((Job){.text = strdup(""), .dialect = text}, "or 1000 levels of nesting");
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_region_goes_through_each_pass),
        cmocka_unit_test(each_kind_of_term_fits_inside_the_deepest_regions),
        cmocka_unit_test(the_deepest_pipeline_runs_on_the_deepest_modules),
        cmocka_unit_test(pipelines_nest_through_options),
        cmocka_unit_test(declarations_nest_through_one_another),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    print_message("at most %zu KB of stack were used\n", most_used >> 10);
    return failures;
}

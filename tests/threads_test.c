/* threads_test.c: contexts on different threads, and threads inside one context, change nothing.
 * `make sanitize-threads` runs this under ThreadSanitizer. */
#include "tests/host.h"
#include <fenv.h>
#include <pthread.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef struct Job {
    const char *input;
    unsigned threads;
    Host host;
    char *output;
} Job;

/* Interns a new attribute and reports a remark, on whichever thread it runs. */
static bool stamp(pith_pass *pass, pith_module *module, void *user)
{
    (void)pass, (void)user;
    pith_op *function = pith_module_root(module);
    const char *name = pith_attr_string_value(pith_op_attr(function, "sym_name"), NULL);
    pith_report(module, function, PITH_REMARK, name);
    const pith_attr *number = pith_attr_parse(pith_module_context(module), name + 1);
    return pith_op_set_attr(module, function, "t.number", number);
}

static void *run_job(void *data)
{
    Job *job = data;
    pith_context *context = host_open(&job->host, job->threads);
    pith_register_pass(context, &(pith_pass_spec){"stamp", .run = stamp, .thread_safe = true});
    pith_module *module = pith_parse(context, pith_text(job->input), 0);
    if (pith_run(module, "builtin.module(func.func(cse,stamp,canonicalize),inline,symbol-dce)"))
        job->output = strdup(pith_print_text(module, NULL, PITH_PRINT_DEBUG_INFO));
    pith_context_destroy(context);
    return NULL;
}

static void assert_same_results(Job *jobs, size_t count)
{
    assert_contains(jobs[0].output, "t.number = 499");
    for (size_t i = 1; i < count; i++) {
        assert_true(jobs[i].output && strcmp(jobs[i].output, jobs[0].output) == 0);
        assert_string_equal(jobs[i].host.log, jobs[0].host.log);
        assert_int_equal(jobs[i].host.bytes, 0);
        free(jobs[i].output);
    }
    free(jobs[0].output);
}

static void contexts_are_independent(void **state)
{
    Job jobs[3] = {{.input = *state}, {.input = *state}, {.input = *state}};
    pthread_t threads[2];
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, &jobs[i + 1]), 0);
    for (size_t i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
    run_job(&jobs[0]);
    assert_same_results(jobs, 3);
}

static void any_thread_count_gives_the_same(void **state)
{
    Job jobs[] = {{*state, .threads = 1}, {*state, .threads = 2}, {*state, .threads = 7}};
    for (size_t i = 0; i < 3; i++)
        run_job(&jobs[i]);
    assert_same_results(jobs, 3);
}

static void bytecode_is_read_in_batches(void **state)
{
    Host host = {0};
    pith_context *context = host_open(&host, 3);
    pith_module *module = pith_parse(context, pith_text(*state), 0),
                *copy = through_bytecode(module);
    assert_string_equal(host.log, "");
    assert_true(strcmp(pith_print_text(copy, NULL, PITH_PRINT_DEBUG_INFO),
                       pith_print_text(module, NULL, PITH_PRINT_DEBUG_INFO)) == 0);
    assert_null(pith_print_text(module, NULL, PITH_PRINT_BYTECODE));
    assert_contains(host.log, "for a writer or a file");
    host_close(&host);
}

static char *printed(const char *input, unsigned threads, unsigned flags)
{
    Host host = {0};
    pith_context *context = host_open(&host, threads);
    pith_module *module = pith_parse(context, pith_text(input), 0);
    assert_string_equal(host.log, "");
    char *output = strdup(pith_print_text(module, NULL, flags));
    pith_context_destroy(context);
    assert_int_equal(host.bytes, 0);
    return output;
}

/* Takes the input, and frees it. */
static void assert_prints_alike(char *input, const char *expected)
{
    const unsigned flags[] = {PITH_PRINT_DEBUG_INFO, PITH_PRINT_GENERIC};
    for (size_t i = 0; i < 2; i++) {
        char *alone = printed(input, 1, flags[i]), *together = printed(input, 5, flags[i]);
        assert_contains(alone, expected);
        assert_true(strcmp(alone, together) == 0);
        free(alone);
        free(together);
    }
    free(input);
}

static void one_function_prints_in_pieces(void **state)
{
    (void)state;
    assert_prints_alike(many_functions(2, 6000), "6000 : i32");
}

/* Each of many threads meets errors in it, and only the first is told. */
static void one_function_is_verified_in_pieces(void **state)
{
    (void)state;
    char *valid = many_functions(1, 8000), *input = strdup(valid);
    assert_prints_alike(valid, "7999 : i32");
    for (char *op = strstr(input, "%v3000 = "); (op = strstr(op, "muli"));)
        op[3] = 'f';
    Host host = {0};
    assert_refused(&host, pith_parse(host_open(&host, 5), pith_text(input), 0), "12001:");
    assert_null(strstr(host.log, "12005:"));
    host_close(&host);
    free(input);
}

static void aliases_are_read_beside_the_ops(void **state)
{
    assert_prints_alike(printed(*state, 1, PITH_PRINT_DEBUG_INFO), "528 : i32");
}

/* Ops at the top whose regions use a named value from there. `attribute` is on a few late ones. */
static char *many_regions(const char *attribute)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("%c = arith.constant 1 : i32\n", out);
    for (int i = 0; i < 6000; i++) {
        fputs("scf.execute_region {\n%0 = arith.constant 1 : i32\ncf.br ^next\n"
              "^next:\narith.addi %c, %0 {t.a",
              out);
        if (i >= 3000 && i % 1000 == 0)
            fprintf(out, attribute, i);
        fputs("} : i32\nscf.yield\n}\n", out);
    }
    fclose(out);
    return text;
}

static void pieces_keep_the_order_of_the_text(void **state)
{
    (void)state;
    assert_prints_alike(many_regions(" = distinct[%d]<>"), "distinct[2]<>");
    assert_prints_alike(many_regions(" = dense_resource<r%d> : tensor<1xi8>"), "<r5000>");
}

/* Functions whose constants are inexact, subnormal or too large. */
static char *many_floats(void)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < 4000; i++)
        fprintf(out,
                "func.func @f%d() -> (f64, f64, f32, f64) {\n"
                "%%a = arith.constant 0.%d1 : f64\n%%b = arith.constant 1.%de-40 : f32\n"
                "%%c = arith.constant 1.0e300 : f64\n%%0 = arith.divf %%a, %%c : f64\n"
                "%%1 = math.sin %%a : f64\n%%2 = math.sqrt %%b : f32\n%%3 = math.exp %%c : f64\n"
                "return %%0, %%1, %%2, %%3 : f64, f64, f32, f64\n}\n",
                i, i, i);
    fclose(out);
    return text;
}

static bool expect_rounding(pith_pass *pass, pith_module *module, void *mode)
{
    (void)pass, (void)module;
    return fegetround() == *(int *)mode;
}

static char *folded(const char *input, unsigned threads)
{
    Host host = {0};
    int mode = fegetround();
    pith_context *context = host_open(&host, threads);
    pith_register_pass(context, &(pith_pass_spec){"look", .run = expect_rounding, .user = &mode,
                                                  .thread_safe = true});
    pith_module *module = pith_parse(context, pith_text(input), 0);
    assert_true(pith_run(module, "any(func.func(look,canonicalize))"));
    char *output = strdup(pith_print_text(module, NULL, 0));
    double tiny = pith_attr_float_value(pith_attr_parse(context, "0x00000001 : f32"));
    assert_memory_equal(&tiny, &(double){0x1p-149}, sizeof tiny);
    host_close(&host);
    return output;
}

static void the_float_environment_changes_nothing(void **state)
{
    char *input = many_floats(), *expected = folded(input, 1);
    (void)state;
    assert_contains(expected, "0.0099998333341666644 : f64");
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        fesetround(threads == 1 ? FE_UPWARD : FE_TOWARDZERO);
        feclearexcept(FE_ALL_EXCEPT);
#ifdef __SSE__
        enum { FLUSH_TO_ZERO = 0x8000, DENORMALS_ARE_ZERO = 0x40 };
        _mm_setcsr(_mm_getcsr() | FLUSH_TO_ZERO | DENORMALS_ARE_ZERO);
#endif
        feenableexcept(FE_ALL_EXCEPT);
        fenv_t before = {0}, after = {0};
        fegetenv(&before);
        char *output = folded(input, threads);
        fegetenv(&after);
        fesetenv(FE_DFL_ENV);
        assert_memory_equal(&before, &after, sizeof before);
        assert_true(strcmp(output, expected) == 0);
        free(output);
    }
    free(expected);
    free(input);
}

int main(void)
{
    char *input = many_functions(500, 30);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(contexts_are_independent, input),
        cmocka_unit_test_prestate(any_thread_count_gives_the_same, input),
        cmocka_unit_test_prestate(aliases_are_read_beside_the_ops, input),
        cmocka_unit_test_prestate(bytecode_is_read_in_batches, input),
        cmocka_unit_test(one_function_prints_in_pieces),
        cmocka_unit_test(one_function_is_verified_in_pieces),
        cmocka_unit_test(pieces_keep_the_order_of_the_text),
        cmocka_unit_test(the_float_environment_changes_nothing),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(input);
    return failures;
}

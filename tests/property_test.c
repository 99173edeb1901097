/* property_test.c: random IR survives printing and parsing, and every pass leaves it valid.
 *
 * `property_test COUNT [FIRST]` tries more seeds, or others. */
#include "api/handles.h"
#include "passes/manager/pipeline.h"
#include "tests/host.h"
#include "tests/random_ir.h"
#include "tests/sample.h"

static unsigned long seed_count = 150, first_seed;

typedef struct Trial {
    Host host;
    unsigned long seed;
    const char *text, *pass;
    size_t failures;
} Trial;

static void complain(Trial *trial, const char *problem, const char *detail)
{
    fprintf(stderr, "seed %lu, pass '%s': %s\n%s%s\n", trial->seed, trial->pass, problem,
            trial->host.log, detail);
    if (!trial->failures++)
        fprintf(stderr, "The input was:\n%s\n", trial->text);
    trial->host.log[0] = '\0';
}

/* From the start of the first line that differs. */
static void complain_of_change(Trial *trial, const char *before, const char *after)
{
    size_t line = 0;
    for (size_t i = 0; before[i] == after[i]; i++)
        line = before[i] == '\n' ? i + 1 : line;
    char detail[4096];
    snprintf(detail, sizeof detail, "- %.*s\n+ %.*s", (int)strcspn(before + line, "\n"),
             before + line, (int)strcspn(after + line, "\n"), after + line);
    complain(trial, "the IR changed when it was read back", detail);
}

/* A copy, or NULL. As in MLIR, the syntax of llvm's symbols gives this where a pass leaves it out.
 */
static char *without_implied(const char *text)
{
    static const char implied[] = " unnamed_addr = 0 : i64,";
    char *copy = text ? strdup(text) : NULL;
    for (char *at = copy; at && (at = strstr(at, implied));)
        memmove(at, at + strlen(implied), strlen(at + strlen(implied)) + 1);
    return copy;
}

/* What is printed in one `form` and read back must look the same in the other, the `view`. */
static void check_round_trip(Trial *trial, pith_module *module, unsigned form, unsigned view)
{
    char *expected = without_implied(pith_print_text(module, NULL, view));
    const char *text = pith_print_text(module, NULL, form);
    pith_module *copy = pith_parse(trial->host.context, pith_text(text), 0);
    char *actual = without_implied(pith_print_text(copy, NULL, view));
    if (!actual)
        complain(trial, "the printed IR cannot be read", text);
    else if (strcmp(actual, expected) != 0)
        complain_of_change(trial, expected, actual);
    pith_module_destroy(copy);
    free(expected);
    free(actual);
}

/* Custom syntax has no place for the locations of some block arguments. */
static void check_round_trips(Trial *trial, pith_module *module)
{
    enum { EVERYTHING = PITH_PRINT_GENERIC | PITH_PRINT_DEBUG_INFO };
    check_round_trip(trial, module, EVERYTHING, EVERYTHING);
    check_round_trip(trial, module, PITH_PRINT_DEBUG_INFO, PITH_PRINT_GENERIC);
}

/* What a pass needs to do anything, or to do more. */
static const char *options_for(const char *pass, unsigned long seed)
{
    if (strcmp(pass, "canonicalize") == 0 && seed % 2)
        return "region-simplify=aggressive top-down=false";
    if (strcmp(pass, "inline") == 0 && seed % 2)
        return "default-pipeline=";
    if (strcmp(pass, "apply-rules") == 0)
        return "file=/dev/null";
    return strcmp(pass, "extract") == 0 ? "symbols=f0" : "";
}

/* A pass may refuse its input, but with its own error and not the verifier's. */
static bool run_pass(Trial *trial, pith_module *module, const PassInfo *pass)
{
    char pipeline[200];
    bool nested = pass->anchor && strcmp(pass->anchor, "builtin.module") != 0;
    snprintf(pipeline, sizeof pipeline, nested ? "any(any(%s{%s}))" : "any(%s{%s})", pass->name,
             options_for(pass->name, trial->seed));
    trial->pass = pass->name;
    trial->host.log[0] = '\0';
    bool ran = pith_run(module, pipeline);
    const char *log = trial->host.log;
    if (ran ? pith_verify(module)
            : strstr(log, "' failed") || strstr(log, "bufferize' stopped here"))
        return ran;
    complain(trial, "the IR is invalid", "");
    return false;
}

/* Each pass takes the input, and also what the passes before it made of it, in a changing order. */
static void check_passes(Trial *trial, pith_module *module)
{
    Arena *scratch = scratch_open(trial->host.context->ctx);
    PassInfoVec passes = passes_known(scratch->ctx, scratch);
    uint64_t order = trial->seed;
    pith_module *worn = pith_module_clone(module);
    for (size_t i = 0; i < passes.count; i++) {
        pith_module *copy = pith_module_clone(module);
        if (run_pass(trial, copy, passes.items[i]) && (trial->seed + i) % 8 == 0)
            check_round_trips(trial, copy);
        pith_module_destroy(copy);
        copy = pith_module_clone(worn);
        bool ran = run_pass(trial, copy, passes.items[random_below(&order, passes.count)]);
        pith_module_destroy(ran ? worn : copy);
        worn = ran ? copy : worn;
    }
    check_round_trips(trial, worn);
    pith_module_destroy(worn);
    scratch_close(scratch);
}

static void try_seeds(char *(*generate)(uint64_t seed), unsigned long count,
                      void (*check)(Trial *trial, pith_module *module))
{
    Trial trial = {0};
    host_open(&trial.host, 0)->ctx->shared->print_op_on_diagnostic = false;
    for (trial.seed = first_seed; trial.seed < first_seed + count; trial.seed++) {
        char *text = generate(trial.seed);
        trial.text = text;
        trial.pass = "none";
        pith_module *module = pith_parse(trial.host.context, pith_text(text), 0);
        if (module)
            check(&trial, module);
        else
            complain(&trial, "the input is refused", "");
        pith_module_destroy(module);
        free(text);
    }
    host_close(&trial.host);
    assert_int_equal(trial.failures, 0);
}

static void generic_ir_survives_printing(void **state)
{
    (void)state;
    try_seeds(random_generic_ir, 4 * seed_count, check_round_trips);
}

static void programs_survive_printing(void **state)
{
    (void)state;
    try_seeds(random_program, 2 * seed_count, check_round_trips);
}

static void passes_keep_generic_ir_valid(void **state)
{
    (void)state;
    try_seeds(random_generic_ir, seed_count / 4, check_passes);
}

static void passes_keep_programs_valid(void **state)
{
    (void)state;
    try_seeds(random_program, seed_count, check_passes);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generic_ir_survives_printing),
        cmocka_unit_test(programs_survive_printing),
        cmocka_unit_test(passes_keep_generic_ir_valid),
        cmocka_unit_test(passes_keep_programs_valid),
    };
    seed_count = argc > 1 ? strtoul(argv[1], NULL, 10) : seed_count / sample_step();
    first_seed = argc > 2 ? strtoul(argv[2], NULL, 10) : 0;
    return cmocka_run_group_tests(tests, NULL, NULL);
}

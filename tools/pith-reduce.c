/* pith-reduce: shrink an MLIR file while a test still accepts it.
 *
 * Each kind of cut is tried on all its targets, then on halves, quarters and so on. A candidate
 * that does not verify never reaches the test. It all repeats until nothing more can go. */
#include "tools/reduce/cut.h"
#include "tools/reduce/inputs.h"
#include "tools/reduce/trial.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60, MOST_SECONDS = 1000000 };

static const char help[] =
    "Usage: pith-reduce FILE --test=PROGRAM [-o OUT] [FLAG...]\n\n"
    "Shrinks FILE for as long as PROGRAM, given a candidate's path, exits with 0.\n"
    "OUT always holds the best result so far. Without -o it is printed at the end.\n\n"
    "  --test-arg=WORD         An argument for PROGRAM, before the path; may be repeated\n"
    "  --timeout=SECONDS       Stop a test after this long, and count it as failed (60)\n"
    "  --mlir-print-op-generic, --mlir-print-debuginfo\n"
    "                          Write candidates and the result in that form\n" COMMON_HELP;

typedef struct Reducer {
    Tool tool;
    Trials trials;
    const char *input, *output;
    bool saves_each_step;
    pith_module *best;
    const char *best_text;
} Reducer;

static size_t count_ops(const pith_module *module)
{
    const pith_op *root = pith_module_root(module);
    size_t count = 0;
    for (const pith_op *op = pith_walk(root, root); op; op = pith_walk(op, root))
        count++;
    return count;
}

static void show_progress(const Reducer *reducer, const Cut *cut)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%zu ops left after %zu tests; dropping %s",
                count_ops(reducer->best), reducer->trials.runs, cut->what);
}

static void save(Reducer *reducer)
{
    if (!pith_print_file(reducer->best, reducer->trials.print_flags, reducer->output))
        reducer->trials.broken = true;
}

/* The verifier cannot see all faults around ops of unknown syntax, so the text is read back. A cut
 * that leaves the text as it was, as dropping a default value does, is no progress. */
static bool is_worth_testing(Reducer *reducer, pith_module *candidate)
{
    const char *text = pith_verify(candidate)
                           ? pith_print_text(candidate, NULL, reducer->trials.print_flags)
                           : NULL;
    if (!text || strcmp(text, reducer->best_text) == 0)
        return false;
    pith_module *reread =
        pith_parse(reducer->tool.context, pith_text(text), reducer->tool.parse_flags);
    bool readable = reread != NULL;
    pith_module_destroy(reread);
    return readable;
}

static void set_best(Reducer *reducer, pith_module *module)
{
    reducer->best = module;
    reducer->best_text = pith_print_text(module, NULL, reducer->trials.print_flags);
    if (!reducer->best_text)
        reducer->trials.broken = true;
    else if (reducer->saves_each_step)
        save(reducer);
}

/* Whether the module without `count` targets from `first` on is the new best. */
static bool try_without(Reducer *reducer, const Cut *cut, size_t first, size_t count)
{
    pith_module *candidate = pith_module_clone(reducer->best);
    if (!candidate) {
        reducer->trials.broken = true;
        return false;
    }
    reducer->tool.quiet = true;
    bool valid = apply_cut(cut, candidate, first, count) && is_worth_testing(reducer, candidate);
    reducer->tool.quiet = false;
    if (!valid || !trial_passes(&reducer->trials, candidate)) {
        pith_module_destroy(candidate);
        return false;
    }
    pith_module_destroy(reducer->best);
    set_best(reducer, candidate);
    return true;
}

/* Whether anything was removed. */
static bool cut_down(Reducer *reducer, const Cut *cut)
{
    bool shrank = false;
    size_t total = count_targets(cut, reducer->best);
    for (size_t run = total; run && total; run = run == 1 ? 0 : (run + 1) / 2) {
        for (size_t first = 0; first < total && trials_continue(&reducer->trials);) {
            show_progress(reducer, cut);
            if (try_without(reducer, cut, first, run < total - first ? run : total - first)) {
                shrank = true;
                total = count_targets(cut, reducer->best);
            } else {
                first += run;
            }
        }
        run = run < total ? run : total;
    }
    return shrank;
}

static void reduce(Reducer *reducer)
{
    size_t ops = count_ops(reducer->best);
    set_best(reducer, reducer->best);
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (const Cut *cut = cuts; cut->what; cut++)
            shrank |= cut_down(reducer, cut);
    }
    if (!reducer->saves_each_step)
        save(reducer);
    const Trials *trials = &reducer->trials;
    fprintf(stderr, "%spith-reduce: from %zu ops to %zu in %zu tests",
            isatty(STDERR_FILENO) ? "\r\033[K" : "", ops, count_ops(reducer->best), trials->runs);
    if (trials->timeouts)
        fprintf(stderr, ", of which %zu timed out", trials->timeouts);
    fputs(trials->interruption ? "; interrupted\n" : "\n", stderr);
}

/* The command line */

static double read_seconds(const char *text)
{
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds <= MOST_SECONDS))
        tool_fail("--timeout takes a number of seconds up to %d, not '%s'", MOST_SECONDS, text);
    return seconds;
}

static void read_flags(Reducer *reducer, int argc, char **argv)
{
    static const struct option flags[] = {{"test", required_argument, NULL, 't'},
                                          {"test-arg", required_argument, NULL, 'a'},
                                          {"timeout", required_argument, NULL, 's'},
                                          {"mlir-print-op-generic", no_argument, NULL, 'g'},
                                          {"mlir-print-debuginfo", no_argument, NULL, 'd'},
                                          COMMON_FLAGS{0}};
    Trials *trials = &reducer->trials;
    char *program = NULL;
    for (int flag; (flag = getopt_long_only(argc, argv, "o:", flags, NULL)) != -1;) {
        switch (flag) {
        case 'o': reducer->output = optarg; break;
        case 't': program = optarg; break;
        case 'a': utarray_push_back(&trials->command, &optarg); break;
        case 's': trials->seconds = read_seconds(optarg); break;
        case 'g': trials->print_flags |= PITH_PRINT_GENERIC; break;
        case 'd': trials->print_flags |= PITH_PRINT_DEBUG_INFO; break;
        default: tool_take_flag(&reducer->tool, flag);
        }
    }
    tool_end_flags(&reducer->tool);
    if (argc - optind != 1 || !program)
        tool_fail("one file and --test are needed; try 'pith-reduce --help'");
    utarray_insert(&trials->command, &program, 0);
    reducer->input = argv[optind];
}

/* A file is rewritten after each step. A pipe or a terminal gets only the last result. */
static void check_output(Reducer *reducer)
{
    struct stat output;
    bool exists = strcmp(reducer->output, "-") != 0 && stat(reducer->output, &output) == 0;
    if (exists && S_ISREG(output.st_mode))
        protect_inputs(&output, reducer->input, reducer->tool.context, &reducer->trials);
    reducer->saves_each_step = strcmp(reducer->output, "-") != 0 &&
                               strcmp(reducer->output, "/dev/stdout") != 0 &&
                               (!exists || S_ISREG(output.st_mode));
}

int main(int argc, char **argv)
{
    enum { EXIT_SIGNALLED = 128 };
    Reducer reducer = {.output = "-", .trials = {array_of(char *), .seconds = DEFAULT_SECONDS}};
    Trials *trials = &reducer.trials;
    tool_start(&reducer.tool, help);
    read_flags(&reducer, argc, argv);
    reducer.best = tool_parse(&reducer.tool, reducer.input);
    check_output(&reducer); /* after parsing, which may find more dialect files */

    trials_open(trials, reducer.input);
    bool accepted = trial_passes(trials, reducer.best);
    if (accepted)
        reduce(&reducer);
    else if (trials_continue(trials))
        fprintf(stderr, "pith-reduce: error: the test %s on the whole input\n",
                trials->timeouts ? "timed out" : "does not exit with 0");
    trials_close(trials);
    pith_context_destroy(reducer.tool.context);
    if (trials->interruption)
        return EXIT_SIGNALLED + trials->interruption;
    return trials->broken ? EXIT_TROUBLE : !accepted;
}

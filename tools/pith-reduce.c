/* pith-reduce: shrink an MLIR file while a test still accepts it.
 *
 * Each kind of cut is tried on all its targets, then on halves, quarters and so on. A candidate
 * that does not verify never reaches the test. It all repeats until nothing more can go.
 *
 * A large module is kept in parts where it can be, and a candidate shares with the best result the
 * parts that its cut has left alone. */
#include "tools/reduce/cut.h"
#include "tools/reduce/inputs.h"
#include "tools/reduce/parts.h"
#include "tools/reduce/trial.h"
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60, MOST_SECONDS = 1000000 };
/* Bytes of text. Below this, all work on a candidate takes about as long as starting a test. */
enum { LARGE = 256 << 10 };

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
    unsigned print_flags;
    bool needs_local_scope; /* the test has refused the best result with its aliases */
    Parts best;
    UT_array text; /* of the last candidate that was tested or saved */
} Reducer;

static size_t ops_left(const Reducer *reducer)
{
    size_t count = 0;
    for_each_part(part, &reducer->best)
        count += count_ops(pith_module_root(part->module));
    return count;
}

static void show_progress(const Reducer *reducer, const Cut *cut)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%zu ops left after %zu tests; dropping %s", ops_left(reducer),
                reducer->trials.runs, cut->what);
}

static void save(Reducer *reducer)
{
    UT_array *text = &reducer->text;
    parts_join(&reducer->best, text);
    if (!pith_write_file(reducer->tool.context, reducer->output, utarray_front(text),
                         utarray_len(text)))
        reducer->trials.broken = true;
}

static bool passes(Reducer *reducer, const Parts *candidate)
{
    parts_join(candidate, &reducer->text);
    return trial_passes(&reducer->trials, reducer->tool.context, &reducer->text);
}

static pith_module *read_back(Reducer *reducer, const char *text, size_t size)
{
    return pith_parse(reducer->tool.context, (pith_source){"<text>", text, size},
                      reducer->tool.parse_flags);
}

static bool reads_back(Reducer *reducer, const char *text, size_t size)
{
    reducer->tool.quiet = true;
    pith_module *module = read_back(reducer, text, size);
    reducer->tool.quiet = false;
    bool is_read = module != NULL;
    pith_module_destroy(module);
    return is_read;
}

/* One cut */

/* The verifier cannot see all faults around ops of unknown syntax, and a user's format may be
 * ambiguous. Otherwise, if no op has changed its shape, each prints as it did in the text before
 * but for the names of values. That is relied on only where reading would take long. */
static bool must_read_back(const Reducer *reducer, const Cutter *cutter, const Part *part)
{
    return part->size < LARGE || cutter->has_reshaped ||
           reducer->tool.parse_flags & PITH_ALLOW_UNKNOWN_SYNTAX ||
           pith_loaded_file(reducer->tool.context, 0);
}

static unsigned flags_of_best(const Reducer *reducer)
{
    bool is_local = reducer->needs_local_scope || utarray_len(&reducer->best) > 1;
    return reducer->print_flags | (is_local ? PITH_PRINT_LOCAL_SCOPE : 0);
}

/* Puts a smaller part in the place of this one, which is not destroyed. A cut that leaves the text
 * as it was, as dropping a default value does, is no progress. */
static bool cut_part(Reducer *reducer, const Cut *cut, Part *part, size_t first, size_t count)
{
    Cutter cutter = {.module = pith_module_clone(part->module)};
    if (!cutter.module) {
        reducer->trials.broken = true;
        return false;
    }
    reducer->tool.quiet = true;
    bool is_valid =
        apply_cut(cut, &cutter, &part->owners, first, count) && pith_verify(cutter.module);
    Part smaller =
        is_valid ? part_of(cutter.module, flags_of_best(reducer)) : (Part){.module = cutter.module};
    reducer->tool.quiet = false;
    bool is_progress = smaller.text && strcmp(smaller.text, part->text) != 0 &&
                       (!must_read_back(reducer, &cutter, &smaller) ||
                        reads_back(reducer, smaller.text, smaller.size));
    if (is_progress)
        *part = smaller;
    else
        part_destroy(&smaller);
    return is_progress;
}

/* Whether any part has changed. The targets are numbered through all parts. */
static bool cut_parts(Reducer *reducer, const Cut *cut, Parts *parts, size_t first, size_t end)
{
    bool has_changed = false;
    size_t start = 0;
    for_each_part(part, parts) {
        size_t stop = start + utarray_len(&part->owners);
        size_t from = first > start ? first : start, to = end < stop ? end : stop;
        if (from < to && !reducer->trials.broken)
            has_changed |= cut_part(reducer, cut, part, from - start, to - from);
        start = stop;
    }
    return has_changed && !reducer->trials.broken;
}

/* Whether the module without the targets from `first` up to `end` is the new best. */
static bool try_without(Reducer *reducer, const Cut *cut, size_t first, size_t end)
{
    Parts candidate = array_of(Part);
    utarray_concat(&candidate, &reducer->best);
    bool is_better = cut_parts(reducer, cut, &candidate, first, end) && passes(reducer, &candidate);
    Part *old = utarray_front(&reducer->best), *new = utarray_front(&candidate);
    for (size_t i = 0; i < utarray_len(&candidate); i++) {
        if (new[i].module == old[i].module)
            continue;
        part_destroy(is_better ? &old[i] : &new[i]);
        if (is_better) {
            old[i] = new[i];
            list_owners(cut, old[i].module, &old[i].owners);
        }
    }
    utarray_done(&candidate);
    if (is_better && reducer->saves_each_step)
        save(reducer);
    return is_better;
}

static size_t count_targets(const Reducer *reducer)
{
    size_t count = 0;
    for_each_part(part, &reducer->best)
        count += utarray_len(&part->owners);
    return count;
}

/* Whether anything was removed. */
static bool cut_down(Reducer *reducer, const Cut *cut)
{
    bool shrank = false;
    for_each_part(part, &reducer->best)
        list_owners(cut, part->module, &part->owners);
    size_t total = count_targets(reducer);
    for (size_t run = total; run && total; run = run == 1 ? 0 : (run + 1) / 2) {
        for (size_t first = 0; first < total && trials_continue(&reducer->trials);) {
            show_progress(reducer, cut);
            if (try_without(reducer, cut, first, first + run)) {
                shrank = true;
                total = count_targets(reducer);
            } else {
                first += run;
            }
        }
        run = run < total ? run : total;
    }
    return shrank;
}

/* Parts have no aliases in their text, which a test may notice. So it sees each change of form. */

/* `other` is the best result in another form. It takes the place of that if it suits the test. */
static bool change_form(Reducer *reducer, Parts *other)
{
    UT_array *old = &reducer->text, new = array_of(char);
    parts_join(&reducer->best, old);
    parts_join(other, &new);
    size_t size = utarray_len(&new);
    bool suits = (size == utarray_len(old) && memcmp(old->d, new.d, size) == 0) ||
                 (reads_back(reducer, new.d, size) && passes(reducer, other));
    utarray_done(&new);
    parts_destroy(suits ? &reducer->best : other);
    if (suits)
        reducer->best = *other;
    if (suits && reducer->saves_each_step)
        save(reducer);
    return suits;
}

static void split_best(Reducer *reducer)
{
    reducer->tool.quiet = true;
    Parts parts =
        parts_split(utarray_front(&reducer->best), reducer->print_flags | PITH_PRINT_LOCAL_SCOPE);
    reducer->tool.quiet = false;
    if (utarray_len(&parts))
        change_form(reducer, &parts);
}

static bool join_as(Reducer *reducer, unsigned flags)
{
    parts_join(&reducer->best, &reducer->text);
    Part whole = part_of(read_back(reducer, reducer->text.d, utarray_len(&reducer->text)), flags);
    Parts parts = array_of(Part);
    utarray_push_back(&parts, &whole);
    if (whole.text)
        return change_form(reducer, &parts);
    parts_destroy(&parts);
    return false;
}

/* The parts stay if the test refuses the whole in both forms. */
static void join_best(Reducer *reducer)
{
    reducer->needs_local_scope = !join_as(reducer, reducer->print_flags);
    if (reducer->needs_local_scope && trials_continue(&reducer->trials))
        join_as(reducer, flags_of_best(reducer));
}

/* False if the best result is in no form that the cut can take. */
static bool choose_form(Reducer *reducer, const Cut *cut)
{
    size_t size = 0;
    for_each_part(part, &reducer->best)
        size += part->size;
    bool wants_parts = size >= LARGE && !cut->needs_whole &&
                       !(reducer->tool.parse_flags & PITH_ALLOW_UNKNOWN_SYNTAX);
    if (wants_parts && utarray_len(&reducer->best) == 1)
        split_best(reducer);
    else if (!wants_parts && utarray_len(&reducer->best) > 1)
        join_best(reducer);
    return !cut->needs_whole || utarray_len(&reducer->best) == 1;
}

static void reduce(Reducer *reducer)
{
    Trials *trials = &reducer->trials;
    size_t ops = ops_left(reducer);
    if (reducer->saves_each_step)
        save(reducer);
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (const Cut *cut = cuts; cut->what && trials_continue(trials); cut++)
            shrank |= choose_form(reducer, cut) && cut_down(reducer, cut);
    }
    if (!reducer->saves_each_step)
        save(reducer);
    fprintf(stderr, "%spith-reduce: from %zu ops to %zu in %zu tests",
            isatty(STDERR_FILENO) ? "\r\033[K" : "", ops, ops_left(reducer), trials->runs);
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
        case 'g': reducer->print_flags |= PITH_PRINT_GENERIC; break;
        case 'd': reducer->print_flags |= PITH_PRINT_DEBUG_INFO; break;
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

/* Each candidate needs as much memory as the last, and fresh pages take long to get. */
static void keep_freed_memory(void)
{
#ifdef M_TRIM_THRESHOLD
    enum { MOST_FROM_HEAP = 32 << 20, MOST_KEPT = 1 << 30 };
    mallopt(M_MMAP_THRESHOLD, MOST_FROM_HEAP);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
#endif
}

int main(int argc, char **argv)
{
    enum { EXIT_SIGNALLED = 128 };
    Reducer reducer = {.trials = {array_of(char *), .seconds = DEFAULT_SECONDS},
                       .output = "-",
                       .best = array_of(Part),
                       .text = array_of(char)};
    Trials *trials = &reducer.trials;
    keep_freed_memory();
    tool_start(&reducer.tool, help);
    read_flags(&reducer, argc, argv);
    Part input = part_of(tool_parse(&reducer.tool, reducer.input), reducer.print_flags);
    if (!input.text)
        exit(EXIT_TROUBLE);
    utarray_push_back(&reducer.best, &input);
    check_output(&reducer); /* after parsing, which may find more dialect files */

    trials_open(trials, reducer.input);
    bool accepted = passes(&reducer, &reducer.best);
    if (accepted)
        reduce(&reducer);
    else if (trials_continue(trials))
        fprintf(stderr, "pith-reduce: error: the test %s on the whole input\n",
                trials->timeouts ? "timed out" : "does not exit with 0");
    trials_close(trials);
    parts_destroy(&reducer.best);
    utarray_done(&reducer.text);
    pith_context_destroy(reducer.tool.context);
    if (trials->interruption)
        return EXIT_SIGNALLED + trials->interruption;
    return trials->broken ? EXIT_TROUBLE : !accepted;
}

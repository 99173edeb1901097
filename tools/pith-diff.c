/* pith-diff: compare two MLIR files, or the dumps of a log, by structure and function by function.
 */
#include "tools/diff/log.h"
#include "tools/diff/pair.h"
#include "tools/diff/resources.h"
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static const char help[] =
    "Usage: pith-diff [FLAG...] A B\n"
    "       pith-diff [FLAG...] --log LOG [INPUT]\n\n"
    "Shows the ops that differ between two MLIR files; '-' is standard input. Value names,\n"
    "alias names, locations, the order of functions and the names of private ones do not count.\n"
    "Exits with 0 if nothing differs, 1 if something does, and 2 for trouble.\n\n"
    "  --log=LOG               Show what each pass changed, from the IR dumps in LOG. INPUT is\n"
    "                          what the first pass was given.\n"
    "  --color=WHEN            always, never, or auto: on a terminal unless NO_COLOR is "
    "set\n" COMMON_HELP;

static bool wants_colour(const char *when)
{
    const char *refusal = getenv("NO_COLOR");
    if (strcmp(when, "auto") == 0)
        return isatty(STDOUT_FILENO) && !(refusal && *refusal);
    if (strcmp(when, "always") != 0 && strcmp(when, "never") != 0)
        tool_fail("--color takes always, never or auto, not '%s'", when);
    return strcmp(when, "always") == 0;
}

static void report_files(Style *style, Tool *tool, const char *first, const char *second)
{
    pith_module *a = tool_parse(tool, first), *b = tool_parse(tool, second);
    bool has_dump = is_partial(pith_module_root(a)) || is_partial(pith_module_root(b));
    Unit *before = listing_of(a, has_dump), *after = listing_of(b, has_dump);
    pair_units(before, after);
    report_differences(style, after);
    style->found |= report_resources(a, b, style->colour);
    unit_free(before);
    unit_free(after);
}

int main(int argc, char **argv)
{
    static const struct option flags[] = {{"color", required_argument, NULL, 'c'},
                                          {"log", required_argument, NULL, 'l'},
                                          COMMON_FLAGS{0}};
    Tool tool;
    tool_start(&tool, help);
    Style style = {.colour = wants_colour("auto")};
    const char *log = NULL;
    for (int flag; (flag = getopt_long_only(argc, argv, "", flags, NULL)) != -1;) {
        if (flag == 'c')
            style.colour = wants_colour(optarg);
        else if (flag == 'l')
            log = optarg;
        else
            tool_take_flag(&tool, flag);
    }
    tool_end_flags(&tool);
    if (log ? argc - optind > 1 : argc - optind != 2)
        tool_fail("%s; try 'pith-diff --help'",
                  log ? "a log has at most one input" : "two files are needed");
    const char *first = log ? log : argv[optind++], *second = argv[optind];
    if (second && strcmp(first, "-") == 0 && strcmp(second, "-") == 0)
        tool_fail("only one of the files can be standard input");

    bool read_all = true;
    if (log)
        read_all = report_log(&style, &tool, log, second ? tool_parse(&tool, second) : NULL);
    else
        report_files(&style, &tool, first, second);
    pith_context_destroy(tool.context);
    if (fflush(stdout) != 0 || ferror(stdout))
        tool_fail("cannot write the differences: %s", strerror(errno));
    return read_all ? style.found : EXIT_TROUBLE;
}

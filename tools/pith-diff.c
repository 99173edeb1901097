/* pith-diff: compare two MLIR files by structure, function by function. */
#include "tools/diff/align.h"
#include "tools/diff/report.h"
#include "tools/diff/resources.h"
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static const char help[] =
    "Usage: pith-diff [FLAG...] A B\n\n"
    "Shows the ops that differ between two MLIR files; '-' is standard input. Value names,\n"
    "alias names, locations and the order of functions do not count.\n"
    "Exits with 0 if nothing differs, 1 if something does, and 2 for trouble.\n\n"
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

static void pair_units(const Listing *before, const Listing *after)
{
    for (Unit *unit = before->units; unit; unit = unit->hh.next) {
        HASH_FIND_STR(after->units, unit->name, unit->partner);
        if (unit->partner) {
            unit->partner->partner = unit;
            align_units(unit, unit->partner);
        }
    }
}

int main(int argc, char **argv)
{
    static const struct option flags[] = {{"color", required_argument, NULL, 'c'}, COMMON_FLAGS{0}};
    Tool tool;
    tool_start(&tool, help);
    bool colour = wants_colour("auto");
    for (int flag; (flag = getopt_long_only(argc, argv, "", flags, NULL)) != -1;) {
        if (flag == 'c')
            colour = wants_colour(optarg);
        else
            tool_take_flag(&tool, flag);
    }
    tool_end_flags(&tool);
    if (argc - optind != 2)
        tool_fail("two files are needed; try 'pith-diff --help'");
    if (strcmp(argv[optind], "-") == 0 && strcmp(argv[optind + 1], "-") == 0)
        tool_fail("only one of the files can be standard input");

    Listing before = listing_of(tool_parse(&tool, argv[optind]));
    Listing after = listing_of(tool_parse(&tool, argv[optind + 1]));
    pair_units(&before, &after);
    bool differ = report_differences(&before, &after, colour);
    differ |= report_resources(before.module, after.module, colour);
    listing_free(&before);
    listing_free(&after);
    pith_context_destroy(tool.context);
    if (fflush(stdout) != 0 || ferror(stdout))
        tool_fail("cannot write the differences: %s", strerror(errno));
    return differ;
}

/* pith-import: turn the .td files of MLIR dialects into dialect files. */
#include "tools/import/check.h"
#include "tools/import/ops.h"
#include "tools/import/output.h"
#include "tools/import/terms.h"
#include <errno.h>

static const char help[] =
    "Usage: pith-import PATH... [-I DIR]... -o FOLDER\n\n"
    "Writes FOLDER/NAME.dialect for each dialect that the .td files define, unless pith bundles\n"
    "it. A PATH is such a file, or a folder that holds them. What only C++ says is left out, with\n"
    "a comment. Additions in FOLDER/NAME.local.dialect load with the dialect, and stay.\n\n"
    "  -I DIR                  Look for included .td files in DIR; may be repeated\n"
    "  -D NAME                 Define a macro of TableGen; may be repeated\n"
    "  -o FOLDER               Where to write; it is made if need be\n"
    "  --tblgen=PROGRAM        The llvm-tblgen to run. The default is the newest on the PATH.\n"
    "  --help, --version\n";

/* Returns the folder to write to. */
static const char *read_flags(Tool *tool, Tblgen *tblgen, int argc, char **argv)
{
    static const struct option flags[] = {{"tblgen", required_argument, NULL, 't'},
                                          {"help", no_argument, NULL, FLAG_HELP},
                                          {"version", no_argument, NULL, FLAG_VERSION},
                                          {0}};
    const char *folder = "";
    for (int flag; (flag = getopt_long(argc, argv, "I:D:o:", flags, NULL)) != -1;) {
        if (flag == 'I' || flag == 'D')
            list_add(&tblgen->flags, text("-%c=%s", flag, optarg));
        else if (flag == 'o')
            folder = optarg;
        else if (flag == 't')
            tblgen->program = optarg;
        else
            tool_take_flag(tool, flag);
    }
    if (optind == argc || !*folder)
        tool_fail("a path to read and '-o FOLDER' are needed; try 'pith-import --help'");
    for (int i = optind; i < argc; i++)
        tblgen_add_path(tblgen, argv[i]);
    return folder;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(Dialect *const *)a)->name, (*(Dialect *const *)b)->name);
}

static List dialects_to_write(Catalog *catalog)
{
    List written = {0}, bundled = {0};
    if (catalog->dialects.count)
        qsort(catalog->dialects.items, catalog->dialects.count, sizeof(void *), compare_names);
    for_each_in(const Dialect, dialect, catalog->dialects) {
        if (is_written(dialect))
            list_add(&written, dialect);
        else if (dialect->is_wanted && dialect->is_bundled)
            list_add(&bundled, dialect->name);
        else if (dialect->is_wanted)
            tool_warn("skipped the dialect '%s', as its name is no identifier",
                      one_line(dialect->name));
    }
    if (!written.count && !bundled.count)
        tool_fail("found no dialect to import");
    if (bundled.count)
        printf("Skipped, as pith bundles them: %s\n", joined(bundled, ", "));
    return written;
}

int main(int argc, char **argv)
{
    Tool tool;
    tool_start(&tool, help);
    Tblgen tblgen = {0};
    const char *folder = read_flags(&tool, &tblgen, argc, argv);
    Catalog *catalog = keep_new(Catalog, .context = tool.context);
    tblgen_run(&tblgen, catalog_add, catalog);

    List dialects = dialects_to_write(catalog);
    for_each_in(Dialect, dialect, dialects)
        declare_terms(dialect);
    check_dialects(dialects, NULL);
    for_each_in(Dialect, dialect, dialects) {
        declare_ops(dialect);
        check_dialects(dialects, dialect);
    }
    if (dialects.count) {
        write_dialects(dialects, folder);
        print_summary(dialects);
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        tool_fail("cannot write the summary: %s", strerror(errno));
    bool loads = load_written(tool.context, dialects, folder);
    pith_context_destroy(tool.context);
    return loads ? EXIT_SUCCESS : EXIT_TROUBLE;
}

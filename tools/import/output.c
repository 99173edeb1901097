/* output.c: replace the dialect files in a folder, and print the summary. */
#include "tools/import/output.h"
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *path_of(const Dialect *dialect, const char *folder)
{
    return text("%s%s%s.dialect", folder, ends_with(folder, "/") ? "" : "/", dialect->name);
}

static void make_folder(const char *folder)
{
    for (const char *end = folder; *end;) {
        end = strchrnul(end + 1, '/');
        if (mkdir(text_between(folder, end), 0777) != 0 && errno != EEXIST)
            tool_fail("cannot make the folder '%s': %s", folder, strerror(errno));
    }
}

static bool may_replace(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    char start[sizeof IMPORT_MARK];
    FILE *file = S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    bool is_ours = file && fgets(start, sizeof start, file) && equal(start, IMPORT_MARK);
    if (file)
        fclose(file);
    return is_ours;
}

static void replace_file(const char *path, const char *content)
{
    const char *temporary = text("%s.%d.new", path, getpid());
    FILE *file = fopen(temporary, "wx");
    bool is_written =
        file && fputs(content, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
    if (file && fclose(file) == 0 && is_written && rename(temporary, path) == 0)
        return;
    int problem = errno;
    if (file)
        unlink(temporary);
    tool_fail("cannot write '%s': %s", path, strerror(problem));
}

void write_dialects(List dialects, const char *folder)
{
    for_each_in(const Dialect, dialect, dialects)
        if (!may_replace(path_of(dialect, folder)))
            tool_fail("will not replace '%s', which pith-import did not write",
                      path_of(dialect, folder));
    make_folder(folder);
    for_each_in(Dialect, dialect, dialects) {
        char *content = file_text(&dialect->file, true);
        replace_file(path_of(dialect, folder), content);
        free(content);
    }
}

bool load_written(pith_context *context, List dialects, const char *folder)
{
    pith_source *sources = keep(NULL, dialects.count * sizeof *sources);
    for_each_in(const Dialect, dialect, dialects)
        sources[dialect_index] = pith_file(path_of(dialect, folder));
    return pith_load_dialects(context, sources, dialects.count);
}

static size_t count_omissions(const File *file, Omission omission)
{
    size_t count = 0;
    for (Section section = 0; section < SECTION_COUNT; section++)
        for_each_in(const Declaration, declaration, file->sections[section])
            count += section != CONSTRAINTS && declaration->omissions >> omission & 1;
    return count;
}

void print_summary(List dialects)
{
    static const char *const omissions[] = {"syntax",   "checks", "effects",
                                            "defaults", "traits", "folds"};
    static const Section counted[] = {OPS, TYPES, ATTRIBUTES, ENUMS};
    int width = (int)strlen("dialect");
    for_each_in(const Dialect, dialect, dialects)
        width = (int)strlen(dialect->name) > width ? (int)strlen(dialect->name) : width;
    printf("%-*s%28s  | declarations that leave out some\n", width, "", "");
    printf("%-*s%7s%7s%7s%7s  |", width, "dialect", "ops", "types", "attrs", "enums");
    for (Omission omission = 0; omission < OMISSION_COUNT; omission++)
        printf(" %s", omissions[omission]);
    for_each_in(const Dialect, dialect, dialects) {
        printf("\n%-*s", width, dialect->name);
        for (size_t i = 0; i < countof(counted); i++)
            printf("%7zu", dialect->file.sections[counted[i]].count);
        printf("  |");
        for (Omission omission = 0; omission < OMISSION_COUNT; omission++)
            printf(" %*zu", (int)strlen(omissions[omission]),
                   count_omissions(&dialect->file, omission));
    }
    putchar('\n');
}

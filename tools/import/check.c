/* check.c: let pith judge what was written, so that its rules are not repeated here. */
#include "tools/import/check.h"

/* No file can lie beside these, so none on the disk has a part in the verdict. */
#define NOWHERE "/dev/null/"

/* The first complaint of one attempt. It may be about a bundled file, with a note in ours. */
typedef struct Complaint {
    const char *message, *file;
    unsigned line;
} Complaint;

static void note_complaint(const pith_diagnostic *diagnostic, void *user)
{
    Complaint *complaint = user;
    const char *file = diagnostic->location.file;
    if (!complaint->message)
        complaint->message = text("%s", diagnostic->message);
    if (!complaint->file && file && starts_with(file, NOWHERE)) {
        complaint->file = text("%s", file);
        complaint->line = diagnostic->location.line;
    }
}

static Complaint try_loading(const pith_source *sources, size_t count)
{
    Complaint complaint = {0};
    pith_context_options options = {.on_diagnostic = note_complaint, .user = &complaint};
    pith_context *context = pith_context_create(&options);
    if (!context)
        tool_fail("out of memory");
    pith_load_dialects(context, sources, count);
    pith_context_destroy(context);
    return complaint;
}

static pith_source source_of(Dialect *dialect, const Dialect *focus)
{
    const char *content = file_text(&dialect->file, dialect == focus);
    return (pith_source){text(NOWHERE "%s.dialect", dialect->name), content, strlen(content)};
}

void check_dialects(List dialects, const Dialect *focus)
{
    pith_source *sources = keep(NULL, dialects.count * sizeof *sources);
    for_each_in(Dialect, dialect, dialects)
        sources[dialect_index] = source_of(dialect, focus);
    for (Complaint complaint; (complaint = try_loading(sources, dialects.count)).message;) {
        size_t i = 0;
        while (i < dialects.count && !(complaint.file && equal(sources[i].name, complaint.file)))
            i++;
        Dialect *dialect = i < dialects.count ? dialects.items[i] : NULL;
        if (!dialect || !file_weaken(&dialect->file, complaint.line, complaint.message))
            tool_fail("cannot describe %s: %s", dialect ? dialect->name : "these dialects",
                      complaint.message);
        free((void *)sources[i].text);
        sources[i] = source_of(dialect, focus);
    }
    for (size_t i = 0; i < dialects.count; i++)
        free((void *)sources[i].text);
}

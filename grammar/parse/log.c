/* log.c: a dump is a banner and then one op, with its aliases and resources.
 *
 * Diagnostics, reports and the compiler's output may lie between dumps, and nothing but an empty
 * line marks where a dump ends. So this goes by the printer's layout, and needs no parser. These
 * are the banners of MLIR's releases, each between `// -----//` and `//----- //`:
 *
 *     IR Dump After CSE
 *     IR Dump After CSE Failed (cse) ('func.func' operation: @f)
 *     IR Dump After CSEPass: cse{option=1} ('func.func' operation: @f) */
#include "grammar/parse/log.h"

static const char *end_of(Str text)
{
    return text.data + text.size;
}

static const char *find(Str text, const char *wanted)
{
    return memmem(text.data, text.size, wanted, strlen(wanted));
}

/* All of the text if it lacks `wanted`. */
static Str before(Str text, const char *wanted)
{
    const char *found = find(text, wanted);
    return found ? str_between(text.data, found) : text;
}

/* Empty if the text lacks `wanted`. */
static Str after(Str text, const char *wanted)
{
    const char *found = find(text, wanted);
    return str_between(found ? found + strlen(wanted) : end_of(text), end_of(text));
}

/* It goes a stretch at a time, so that a text with no LF is not searched whole for each line. */
static const char *find_line_end(Str text)
{
    enum { STRETCH = 1024 };
    for (size_t done = 0; done < text.size; done += STRETCH) {
        const char *start = text.data + done;
        size_t size = text.size - done < STRETCH ? text.size - done : STRETCH;
        const char *lf = memchr(start, '\n', size);
        const char *cr = memchr(start, '\r', lf ? (size_t)(lf - start) : size);
        if (cr || lf)
            return cr ? cr : lf;
    }
    return end_of(text);
}

/* Takes the first line from the text, and gives it without its ending: LF, CRLF or CR. */
static Str take_line(Str *text)
{
    const char *next = find_line_end(*text), *end = end_of(*text);
    Str line = str_between(text->data, next);
    next += next < end && *next == '\r';
    next += next < end && *next == '\n';
    *text = str_between(next, end);
    return line;
}

/* Banners */

/* --split-input-file takes the `// -----` of a banner for its marker, so that may be missing. */
static bool is_banner(Str line)
{
    if (!str_starts_with(line, "//"))
        return false;
    Str words = after(line, " IR Dump ");
    return str_starts_with(words, "Before ") || str_starts_with(words, "After ");
}

bool starts_with_banner(Str text)
{
    for (Str line; text.size && (*text.data == '/' || *text.data == '\r' || *text.data == '\n');) {
        line = take_line(&text);
        if (is_banner(line))
            return true;
    }
    return false;
}

/* The colour of a diagnostic may end on the line of the next banner, just before it. */
static const char *find_banner(Str text)
{
    while (text.size) {
        Str line = take_line(&text);
        if (str_starts_with(line, "\033["))
            line = after(line, "m");
        if (is_banner(line))
            return line.data;
    }
    return NULL;
}

static void read_banner(Str line, Dump *dump)
{
    Str words = before(before(after(line, " IR Dump "), " //-----"), " ***");
    Str scope = after(words, " ('");
    dump->is_before = str_starts_with(words, "Before ");
    dump->has_failed = find(words, " Failed");
    words = after(before(words, " ('"), " ");
    dump->title = before(before(before(words, " Failed"), ": "), " (");
    words = str_between(end_of(dump->title), end_of(words));
    dump->pass = find(words, ": ") ? before(before(after(words, ": "), "{"), " ")
                                   : before(after(words, " ("), ")");
    dump->symbol = after(scope, "operation: @");
    dump->symbol.size -= dump->symbol.size > 0;
    dump->is_of_module = str_starts_with(scope, "builtin.module'");
}

/* The op */

/* The name in the op's first line, in custom or in generic form. */
static Str symbol_in(Str line)
{
    if (str_starts_with(line, "\""))
        return before(after(line, "sym_name = \""), "\"");
    Str name = after(before(line, " attributes "), "@");
    return str_starts_with(name, "\"") ? before(after(name, "\""), "\"")
                                       : before(before(name, " "), "(");
}

static void read_first_line(Str text, Dump *dump)
{
    Str line = take_line(&text);
    while (text.size && (!line.size || strchr("#!/", *line.data)))
        line = take_line(&text);
    dump->symbol = symbol_in(line);
    dump->is_of_module = str_starts_with(line, "module ") ||
                         str_starts_with(line, "builtin.module ") ||
                         str_starts_with(line, "\"builtin.module\"");
}

/* Whether a line that follows an empty one is still a part of the op, or starts its resources. */
static bool continues_dump(Str line)
{
    return strchr(" ^}", *line.data) || str_starts_with(line, "{-#");
}

static const char *find_end(Str text)
{
    const char *end = text.data;
    for (bool has_op = false, has_gap = false; text.size;) {
        Str line = take_line(&text);
        if (line.size && (is_banner(line) || (has_op && has_gap && !continues_dump(line))))
            break;
        has_gap = !line.size;
        has_op |= line.size && !strchr("#!/", *line.data);
        end = line.size ? text.data : end;
    }
    return end;
}

bool log_next_dump(Source *rest, Dump *dump)
{
    const char *start = find_banner(rest->text);
    if (!start)
        return false;
    source_advance(rest, start);
    *dump = (Dump){.source = *rest};
    Str body = rest->text, banner = take_line(&body);
    body = str_between(body.data, find_end(body));
    read_banner(banner, dump);
    if (!find(banner, "' operation"))
        read_first_line(body, dump);
    dump->source.text = str_between(start, end_of(body));
    source_advance(rest, end_of(body));
    return true;
}

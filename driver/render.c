/* render.c: diagnostics as LLVM's tools show them.
 *
 * A location may name any file, so none is opened here: lines come only from the input and from
 * the dialect and rule files that the context has read. A file's lines are indexed when it is first
 * echoed, and of a long line only the part around the caret is shown, so each diagnostic takes
 * constant time and space. */
#include "driver/render.h"
#include "api/handles.h"
#include "api/printable.h"
#include "ir/support/input_file.h"
#include "ir/support/output_file.h"
#include <stdio.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
enum { LONGEST_ECHO = 1000, ECHO_MARGIN = 80, TAB_WIDTH = 8, MOST_CALLERS = 10 };

typedef struct EchoFile {
    Str text;
    const char *path; /* if set, the text has stand-ins, and is read again when it is needed */
    Vec(const char *) lines;
    bool indexed;
} EchoFile;

const char *severity_name(Severity severity)
{
    static const char *const names[] = {"note", "remark", "warning", "error"};
    return names[severity];
}

static bool write_unchecked(UNUSED void *user, const char *data, size_t size)
{
    return write_all(STDERR_FILENO, data, size) == 0;
}

bool write_to_stderr(void *user, const char *data, size_t size)
{
    return write_printable((Str){data, size}, write_unchecked, user);
}

/* Colours */

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define GREEN "\033[0;1;32m"

/* Writes out the text so far first, since only that is to be made printable. */
static void set_colour(const Renderer *renderer, Buffer *out, const char *escape)
{
    if (!renderer->colour)
        return;
    Str text = buffer_text(out);
    write_to_stderr(NULL, text.data, text.size);
    out->next = out->start;
    write_unchecked(NULL, escape, strlen(escape));
}

static void put_severity(const Renderer *renderer, Buffer *out, Severity severity)
{
    static const char *const colours[] = {"\033[0;1;30m", "\033[0;1;34m", "\033[0;1;35m",
                                          "\033[0;1;31m"};
    set_colour(renderer, out, colours[severity]);
    put_format(out, "%s: ", severity_name(severity));
    set_colour(renderer, out, PLAIN BOLD);
}

static void end_line(const Renderer *renderer, Buffer *out)
{
    set_colour(renderer, out, PLAIN);
    put_char(out, '\n');
}

/* Finding a line */

static EchoFile *add_file(Renderer *renderer, Attr name, Str text)
{
    EchoFile *file = arena_new(renderer->arena, EchoFile);
    file->text = text;
    map_put(renderer->arena, &renderer->files, name, file);
    return file;
}

void renderer_set_input(Renderer *renderer, const Source *source)
{
    renderer->input_name = attr_string(renderer->ctx, source->name);
    EchoFile *file = add_file(renderer, renderer->input_name, source->text);
    file->path = source->lifted ? renderer->input_name->data : NULL;
}

void renderer_ignore_later_files(Renderer *renderer)
{
    for_each_entry(entry, &renderer->ctx->shared->texts)
        add_file(renderer, attr_string(renderer->ctx, entry.name), *(const Str *)entry.value);
    renderer->ignores_later_files = true;
}

static EchoFile *find_file(Renderer *renderer, Attr name)
{
    EchoFile *file = map_get(&renderer->files, name);
    if (file || renderer->ignores_later_files)
        return file;
    const Str *text = table_get(&renderer->ctx->shared->texts, attr_str(name));
    return text ? add_file(renderer, name, *text) : NULL;
}

static void index_lines(Arena *arena, EchoFile *file)
{
    file->indexed = true;
    if (file->path && file_try_read(arena, file->path, &file->text))
        return;
    Str text = file->text;
    const char *start = str_starts_with(text, BYTE_ORDER_MARK) ? text.data + 3 : text.data;
    if (is_foreign_encoding(text))
        return;
    for (const char *at = start; at;) {
        vec_push(arena, &file->lines, at);
        at = memchr(at, '\n', (size_t)(text.data + text.size - at));
        at = at ? at + 1 : NULL;
    }
}

/* The line without its ending. Its data is NULL if there is no such line. */
static Str find_line(Renderer *renderer, Position position)
{
    EchoFile *file = find_file(renderer, position.file);
    if (!file)
        return (Str){0};
    if (!file->indexed)
        index_lines(renderer->arena, file);
    if (!position.line || !position.column || position.line > file->lines.count)
        return (Str){0};
    Str text = file->text;
    const char *start = file->lines.items[position.line - 1];
    const char *end = position.line < file->lines.count ? file->lines.items[position.line] - 1
                                                        : text.data + text.size;
    return str_between(start, end > start && end[-1] == '\r' ? end - 1 : end);
}

/* Showing it */

static bool is_continuation(char c)
{
    return (c & 0xC0) == 0x80;
}

/* Expands the tabs of printable text. Returns the width so far. */
static size_t put_visible(Buffer *out, Str text, size_t width)
{
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '\t') {
            put_spaces(out, TAB_WIDTH - width % TAB_WIDTH);
            width += TAB_WIDTH - width % TAB_WIDTH;
        } else {
            put_char(out, c);
            width += !is_continuation(c);
        }
    }
    return width;
}

static void put_echo(const Renderer *renderer, Buffer *out, Str line, size_t caret)
{
    assert(caret <= line.size);
    size_t start = 0, end = line.size;
    if (line.size > LONGEST_ECHO) {
        start = caret > ECHO_MARGIN ? caret - ECHO_MARGIN : 0;
        end = line.size - caret > ECHO_MARGIN ? caret + ECHO_MARGIN : line.size;
        while (start < caret && is_continuation(line.data[start]))
            start++;
        while (end > caret && is_continuation(line.data[end]))
            end--;
    }
    Str shown = printable_line(out->arena, (Str){line.data + start, end - start});
    size_t width = put_visible(out, str(start ? "..." : ""), 0);
    width = put_visible(out, (Str){shown.data, caret - start}, width);
    put_visible(out, (Str){shown.data + (caret - start), end - caret}, width);
    put_text(out, end < line.size ? "...\n" : "\n");
    set_colour(renderer, out, GREEN);
    put_spaces(out, width);
    put_char(out, '^');
    end_line(renderer, out);
}

/* Messages */

typedef struct Message {
    Renderer *renderer;
    const Diagnostic *diagnostic;
    bool echo;
} Message;

static void put_located(Renderer *renderer, Buffer *out, Position position,
                        const Diagnostic *diagnostic, bool echo)
{
    set_colour(renderer, out, BOLD);
    put_str(out, printable_line(out->arena, attr_str(position.file)));
    put_format(out, ":%u:%u: ", position.line, position.column);
    put_severity(renderer, out, diagnostic->severity);
    put_str(out, diagnostic->message);
    end_line(renderer, out);
    Str line = echo ? find_line(renderer, position) : (Str){0};
    if (line.data && position.column - 1 <= line.size)
        put_echo(renderer, out, line, position.column - 1);
}

static void put_unlocated(Renderer *renderer, Buffer *out, const Diagnostic *diagnostic)
{
    Attr location = loc_attr(renderer->ctx, diagnostic->loc);
    set_colour(renderer, out, BOLD);
    put_format(out, "%s: ", renderer->program ? renderer->program : "<unknown>:0");
    put_severity(renderer, out, diagnostic->severity);
    if (!attr_is(location, LOC_UNKNOWN))
        put_format(out, "%s: ", attr_text(renderer->ctx, location));
    put_str(out, diagnostic->message);
    end_line(renderer, out);
}

/* The call site that a location is or wraps, or NULL. `seen` keeps shared parts from being searched
 * again. */
static Attr find_call_site(Arena *arena, Map *seen, Attr location)
{
    if (!attr_is(location, LOC_NAME) && !attr_is(location, LOC_FUSED))
        return attr_is(location, LOC_CALL_SITE) ? location : NULL;
    if (!map_add(arena, seen, location))
        return NULL;
    Attr found = NULL;
    for (size_t i = 1; i < location->count && !found; i++)
        found = find_call_site(arena, seen, location->children[i]);
    return found;
}

static void put_callers(Renderer *renderer, Buffer *out, Loc loc)
{
    Attr caller = loc_attr(renderer->ctx, loc);
    for (int i = 0; i < MOST_CALLERS; i++) {
        Attr call = find_call_site(out->arena, &(Map){0}, caller);
        if (!call)
            return;
        caller = call->children[1];
        Diagnostic note = {SEVERITY_NOTE, loc_of_attr(caller), str("called from"), false};
        Position position;
        if (loc_find_position(renderer->ctx, note.loc, &position))
            put_located(renderer, out, position, &note, true);
        renderer->previous = note.loc;
    }
}

static void render_fully(Context *ctx, void *data)
{
    Renderer *renderer = ((Message *)data)->renderer;
    const Diagnostic *diagnostic = ((Message *)data)->diagnostic;
    Buffer out = buffer_growing(scratch_open(ctx));
    Position position;
    if (loc_find_position(ctx, diagnostic->loc, &position))
        put_located(renderer, &out, position, diagnostic, ((Message *)data)->echo);
    else
        put_unlocated(renderer, &out, diagnostic);
    if (diagnostic->severity != SEVERITY_NOTE && !renderer->hide_notes)
        put_callers(renderer, &out, diagnostic->loc);
    Str text = buffer_text(&out);
    write_to_stderr(NULL, text.data, text.size);
    scratch_close(out.arena);
}

/* For when memory has run out: this allocates nothing. */
static void render_briefly(Context *ctx, const Diagnostic *diagnostic)
{
    Position position;
    if (loc_find_position(ctx, diagnostic->loc, &position)) {
        write_to_stderr(NULL, position.file->data, position.file->size);
        dprintf(STDERR_FILENO, ":%u:%u: ", position.line, position.column);
    }
    dprintf(STDERR_FILENO, "%s: ", severity_name(diagnostic->severity));
    write_to_stderr(NULL, diagnostic->message.data, diagnostic->message.size);
    write_to_stderr(NULL, "\n", 1);
}

void render_diagnostic(Context *ctx, const Diagnostic *diagnostic, void *user)
{
    Renderer *renderer = user;
    bool is_note = diagnostic->severity == SEVERITY_NOTE;
    if (!is_note)
        renderer->dropping = diagnostic->severity < renderer->least;
    if (renderer->dropping || (is_note && renderer->hide_notes))
        return;
    Message message = {renderer, diagnostic,
                       !is_note || renderer->previous.bits != diagnostic->loc.bits};
    renderer->previous = diagnostic->loc;
    if (!protect_quietly(ctx, render_fully, &message))
        render_briefly(ctx, diagnostic);
}

void render_in_input(Renderer *renderer, uint32_t line, uint32_t column, Severity severity,
                     const char *message)
{
    Context *ctx = renderer->ctx;
    SourceFile file = source_file(ctx, attr_str(renderer->input_name));
    Diagnostic diagnostic = {severity, loc_position(ctx, file, line, column), str(message), false};
    render_diagnostic(ctx, &diagnostic, renderer);
}

/* expect.c: read `expected-KIND[-re] [@WHERE] {{TEXT}}`, and match diagnostics against those. */
#include "driver/expect.h"
#include <regex.h>

/* Targets that are no line of the input. LINE_BELOW is replaced once the next plain line is read,
 * and only a diagnostic in another file has LINE_ELSEWHERE. */
enum { LINE_UNKNOWN = -1, LINE_BELOW = -2, LINE_NOWHERE = -3, LINE_ELSEWHERE = -4 };

typedef struct Expectation {
    struct Expectation *next; /* with the same target */
    Severity severity;
    Str text;
    bool is_pattern, compiled, met;
    regex_t pattern;
    int64_t target; /* the line where the diagnostic should be */
    uint32_t line, column;
} Expectation;

/* Odd, since the key of a Map cannot be NULL. */
static const void *line_key(int64_t line)
{
    return (const void *)(uintptr_t)(2 * line + 1);
}

static void report_mismatch(Expectations *expectations, const Expectation *where,
                            const char *message)
{
    expectations->failed = true;
    render_in_input(expectations->renderer, where->line, where->column, SEVERITY_ERROR, message);
}

/* Reading */

static bool take(Str *text, const char *prefix)
{
    if (!str_starts_with(*text, prefix))
        return false;
    *text = (Str){text->data + strlen(prefix), text->size - strlen(prefix)};
    return true;
}

static void take_blanks(Str *text)
{
    while (take(text, " ") || take(text, "\t"))
        continue;
}

static bool take_severity(Str *text, Severity *severity)
{
    for (*severity = SEVERITY_NOTE; *severity <= SEVERITY_ERROR; ++*severity)
        if (take(text, severity_name(*severity)))
            return true;
    return false;
}

static bool take_offset(Str *text, Expectation *expectation)
{
    bool back = take(text, "-");
    if (!back && !take(text, "+"))
        return false;
    const char *start = text->data;
    int64_t offset = 0;
    for (; text->size && is_digit(*text->data); text->data++, text->size--)
        offset = offset > UINT32_MAX ? offset : offset * 10 + (*text->data - '0');
    int64_t target = expectation->line + (back ? -offset : offset);
    expectation->target = target < 0 ? LINE_NOWHERE : target;
    return text->data > start;
}

/* `plain_line` is the last line that held no expectation. */
static bool take_target(Str *text, Expectation *expectation, uint32_t plain_line)
{
    if (!take(text, "@"))
        expectation->target = expectation->line;
    else if (take(text, "above"))
        expectation->target = plain_line;
    else if (take(text, "below"))
        expectation->target = LINE_BELOW;
    else if (take(text, "unknown"))
        expectation->target = LINE_UNKNOWN;
    else
        return take_offset(text, expectation);
    return true;
}

/* `text` follows "expected-", and ends where the line does. */
static bool read_expectation(Str text, Expectation *expectation, uint32_t plain_line)
{
    if (!take_severity(&text, &expectation->severity))
        return false;
    expectation->is_pattern = take(&text, "-re");
    take_blanks(&text);
    if (!take_target(&text, expectation, plain_line))
        return false;
    take_blanks(&text);
    if (!take(&text, "{{") || text.size < 2 || memcmp(text.data + text.size - 2, "}}", 2) != 0)
        return false;
    expectation->text = (Str){text.data, text.size - 2};
    return true;
}

/* Only the parts in `{{...}}` are regular expressions. NULL if one is left open. */
static const char *pattern_source(Arena *arena, Str text)
{
    Buffer out = buffer_growing(arena);
    while (text.size) {
        if (take(&text, "{{")) {
            const char *close = memmem(text.data, text.size, "}}", 2);
            if (!close)
                return NULL;
            put_format(&out, "(%.*s)", STR_ARGS(str_between(text.data, close)));
            text = str_between(close + 2, text.data + text.size);
        } else {
            put_text(&out, strchr("()^$|*+?.[\\{", *text.data) ? "\\" : "");
            put_char(&out, *text.data);
            text = (Str){text.data + 1, text.size - 1};
        }
    }
    return buffer_text(&out).data;
}

static void compile_pattern(Expectations *expectations, Expectation *expectation)
{
    const char *source = pattern_source(expectations->renderer->arena, expectation->text);
    expectation->compiled =
        source && regcomp(&expectation->pattern, source, REG_EXTENDED | REG_NOSUB) == 0;
    if (!expectation->compiled)
        report_mismatch(expectations, expectation,
                        source ? "invalid regex" : "found start of regex with no end '}}'");
}

/* False if the line holds no expectation. */
static bool read_line(Expectations *expectations, Str line, uint32_t number, uint32_t plain_line)
{
    static const char start[] = "expected-";
    Arena *arena = expectations->renderer->arena;
    while (line.size && strchr(" \t\r", line.data[line.size - 1]))
        line.size--;
    const char *end = line.data + line.size, *at = line.data;
    while ((at = memmem(at, (size_t)(end - at), start, strlen(start)))) {
        Expectation found = {.line = number, .column = (uint32_t)(at - line.data) + 1};
        at += strlen(start);
        if (read_expectation(str_between(at, end), &found, plain_line)) {
            vec_push(arena, &expectations->all, arena_copy(arena, &found, sizeof found));
            if (found.is_pattern)
                compile_pattern(expectations, vec_last(&expectations->all));
            return true;
        }
    }
    return false;
}

/* Goes backwards, so that each line's list ends up in the order of the text. */
static void index_by_target(Expectations *expectations)
{
    for (size_t i = expectations->all.count; i--;) {
        Expectation *expectation = expectations->all.items[i];
        void **first = map_slot(expectations->renderer->arena, &expectations->waiting,
                                line_key(expectation->target));
        expectation->next = *first;
        *first = expectation;
    }
}

void expectations_read(Expectations *expectations, const Source *source)
{
    const char *end = source->text.data + source->text.size;
    uint32_t number = 1, plain_line = 0, placed = 0;
    for (const char *at = source->text.data; at <= end; number++) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        Str line = str_between(at, newline ? newline : end);
        at += line.size + 1;
        if (read_line(expectations, line, number, plain_line))
            continue;
        plain_line = number;
        for (; placed < expectations->all.count; placed++)
            if (expectations->all.items[placed]->target == LINE_BELOW)
                expectations->all.items[placed]->target = number;
    }
    index_by_target(expectations);
}

/* Checking */

static bool matches(const Expectation *expectation, Str message)
{
    if (!expectation->is_pattern)
        return memmem(message.data, message.size, expectation->text.data, expectation->text.size);
    return expectation->compiled && regexec(&expectation->pattern, message.data, 0, NULL, 0) == 0;
}

static int64_t line_of(const Expectations *expectations, Loc loc)
{
    Position position;
    if (!loc_find_position(expectations->renderer->ctx, loc, &position))
        return LINE_UNKNOWN;
    return position.file == expectations->renderer->input_name ? (int64_t)position.line
                                                               : LINE_ELSEWHERE;
}

/* Takes the first expectation that the diagnostic meets off its list. Otherwise `near_miss` is
 * one that differs only in its severity, or NULL. */
static bool take_match(Expectations *expectations, const Diagnostic *diagnostic,
                       Expectation **near_miss)
{
    const void *key = line_key(line_of(expectations, diagnostic->loc));
    Expectation *previous = NULL;
    for (Expectation *it = map_get(&expectations->waiting, key); it; previous = it, it = it->next) {
        if (!matches(it, diagnostic->message))
            continue;
        *near_miss = it;
        if (it->severity != diagnostic->severity)
            continue;
        if (previous)
            previous->next = it->next;
        else
            map_put(expectations->renderer->arena, &expectations->waiting, key, it->next);
        return it->met = true;
    }
    return false;
}

void expectations_check(Context *ctx, const Diagnostic *diagnostic, void *user)
{
    Expectations *expectations = user;
    Expectation *near_miss = NULL;
    if (take_match(expectations, diagnostic, &near_miss) || expectations->only_expected)
        return;
    /* From here on, a lack of memory must not come back to this handler. */
    expectations->failed = true;
    ctx->handler = render_diagnostic;
    ctx->handler_user = expectations->renderer;
    Arena *scratch = scratch_open(ctx);
    const char *kind = severity_name(diagnostic->severity);
    if (near_miss)
        report_mismatch(expectations, near_miss,
                        arena_format(scratch, "'%s' diagnostic emitted when expecting a '%s'", kind,
                                     severity_name(near_miss->severity)));
    else
        render_diagnostic(
            ctx,
            &(Diagnostic){SEVERITY_ERROR, diagnostic->loc,
                          .message = str(arena_format(scratch, "unexpected %s: %s", kind,
                                                      diagnostic->message.data))},
            expectations->renderer);
    scratch_close(scratch);
    ctx->handler = expectations_check;
    ctx->handler_user = expectations;
}

Status expectations_finish(Expectations *expectations)
{
    for_each_item(item, &expectations->all) {
        const Expectation *expectation = *item;
        if (!expectation->met)
            report_mismatch(
                expectations, expectation,
                arena_format(expectations->renderer->arena, "expected %s \"%.*s\" was not produced",
                             severity_name(expectation->severity), STR_ARGS(expectation->text)));
    }
    return !expectations->failed;
}

void expectations_close(Expectations *expectations)
{
    for_each_item(expectation, &expectations->all)
        if ((*expectation)->compiled)
            regfree(&(*expectation)->pattern);
}

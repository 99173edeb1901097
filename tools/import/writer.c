/* writer.c: lay out declarations as text, and weaken those that pith refuses. */
#include "tools/import/writer.h"

enum { COLUMNS = 100 };

Declaration *file_declare(File *file, Section section, const char *summary)
{
    Omission lost = section == CONSTRAINTS || section == OPS ? OMIT_CHECK : OMIT_SYNTAX;
    Declaration *declaration = keep_new(Declaration, one_line(summary), .head.omission = lost);
    list_add(&file->sections[section], declaration);
    return declaration;
}

Statement *add_statement(Declaration *declaration, Omission omission, const char *statement)
{
    Statement *added = keep_new(Statement, statement, .omission = omission);
    list_add(&declaration->body, added);
    return added;
}

void leave_out(Declaration *declaration, Omission omission, const char *what)
{
    declaration->omissions |= 1u << omission;
    list_add_text(&declaration->notes, one_line(what));
}

void fall_back(Declaration *declaration, const char *reason)
{
    leave_out(declaration, declaration->head.omission, reason);
    declaration->head.text = declaration->fallback;
    declaration->body = (List){0};
    declaration->has_fallen_back = true;
}

/* Weakening */

static bool weaken(Declaration *declaration, unsigned line, const char *reason)
{
    Statement *at = &declaration->head;
    for_each_in(Statement, statement, declaration->body)
        if (at->last_line < line)
            at = statement;
    if (declaration->has_fallen_back)
        return false;
    /* Only the parts of an op stand alone. */
    if (!at->weaker && (at == &declaration->head || declaration->head.omission == OMIT_SYNTAX)) {
        fall_back(declaration, text("all but its name (%s)", reason));
        return true;
    }
    if (at->text)
        leave_out(declaration, at->omission, text("%s (%s)", at->text, reason));
    bool has_changed = at->text;
    *at = (Statement){at->weaker, NULL, at->omission, at->last_line};
    return has_changed;
}

bool file_weaken(File *file, unsigned line, const char *reason)
{
    for (Section section = 0; section < SECTION_COUNT; section++)
        for_each_in(Declaration, declaration, file->sections[section])
            if (declaration->first_line <= line && line <= declaration->last_line)
                return weaken(declaration, line, reason);
    return false;
}

/* Text */

typedef struct Page {
    FILE *out;
    unsigned lines;
} Page;

static void put_line(Page *page, const char *indent, const char *start, const char *end)
{
    fprintf(page->out, "%s%.*s\n", indent, (int)(end - start), start);
    page->lines++;
}

/* How good a place the space is for a line break, in columns that the line may lose by it. */
static int merit(const char *space, int depth)
{
    bool is_joint = space[-1] == ',' || starts_with(space, " -> ") ||
                    starts_with(space, " where ") || starts_with(space, " \"") ||
                    starts_with(space - 1, "| ") || starts_with(space - 1, "& ");
    return (is_joint ? 40 : 0) - 12 * depth;
}

/* A line break in a string stands for one space. In a format, it is not the literal ` `. */
static bool may_break(const char *at)
{
    bool is_literal = starts_with(at - 1, "` `") && strchr(" \"(", at[-2]);
    return *at == ' ' && at[-1] != ' ' && at[1] != ' ' && !is_literal;
}

static const char *line_end(const char *rest, size_t room, bool is_code)
{
    if (strlen(rest) <= room)
        return rest + strlen(rest);
    const char *best = NULL;
    int depth = 0, best_score = 0;
    for (const char *at = rest + 1; *at && (!best || at <= rest + room); at++) {
        depth += (*at == '(' || *at == '<') - (*at == ')' || (*at == '>' && at[-1] != '-'));
        if (is_code ? !may_break(at) : *at != ' ')
            continue;
        int score = (int)(at - rest) + (is_code ? merit(at, depth) : 0);
        if (!best || score >= best_score)
            best = at, best_score = score;
    }
    if (!is_code && (!best || best > rest + room))
        return rest + pith_printable_size(rest, room);
    return best ? best : rest + strlen(rest);
}

static void put_wrapped(Page *page, const char *indent, const char *further, const char *rest)
{
    for (; *rest; indent = further) {
        const char *end = line_end(rest, COLUMNS - strlen(indent), *indent != '/');
        put_line(page, indent, rest, end);
        rest = end + (*end == ' ');
    }
}

static void put_comment(Page *page, const char *comment)
{
    put_wrapped(page, "// ", "// ", comment);
}

static void put_blank_line(Page *page)
{
    put_line(page, "", "", "");
}

static bool has_body(const Declaration *declaration)
{
    for_each_in(const Statement, statement, declaration->body)
        if (statement->text)
            return true;
    return false;
}

static void put_declaration(Page *page, Declaration *declaration)
{
    put_comment(page, declaration->summary);
    if (declaration->notes.count)
        put_wrapped(page, "// Left out: ", "//   ", text("%s.", joined(declaration->notes, "; ")));
    const char *head = declaration->head.text;
    const char *ending = has_body(declaration) ? " {" : ends_with(head, "}") ? "" : ";";
    declaration->first_line = page->lines + 1;
    put_wrapped(page, "", "    ", text("%s%s", head, ending));
    declaration->head.last_line = page->lines;
    for_each_in(Statement, statement, declaration->body) {
        if (statement->text)
            put_wrapped(page, "  ", "      ", text("%s;", statement->text));
        statement->last_line = page->lines;
    }
    if (has_body(declaration))
        put_wrapped(page, "", "", "}");
    declaration->last_line = page->lines;
}

static void put_section(Page *page, List declarations)
{
    bool was_short = false;
    for_each_in(Declaration, declaration, declarations) {
        bool is_short =
            !*declaration->summary && !declaration->notes.count && !has_body(declaration);
        if (!is_short || !was_short)
            put_blank_line(page);
        put_declaration(page, declaration);
        was_short = is_short;
    }
}

char *file_text(File *file, bool with_ops)
{
    char *whole;
    size_t size;
    Page page = {open_memstream(&whole, &size), 0};
    if (!page.out)
        tool_fail("out of memory");
    put_wrapped(&page, IMPORT_MARK, "// ",
                text(", which will replace it. Put your own declarations in %s.local.dialect, and "
                     "add to an op there with `extend op`.",
                     file->name));
    put_blank_line(&page);
    put_comment(&page, file->summary);
    const char *body =
        file->traits.count ? text(" { traits %s; }", joined(file->traits, ", ")) : ";";
    put_wrapped(&page, "", "    ", text("dialect %s%s", file->name, body));
    for (Section section = 0; section < (with_ops ? SECTION_COUNT : OPS); section++)
        put_section(&page, file->sections[section]);
    if (fprintf(page.out, "\ninclude? \"%s.local\";\n", file->name) < 0 || fclose(page.out) != 0)
        tool_fail("out of memory");
    return whole;
}

/* show.c: colours, and escapes for the bytes that a terminal would take for commands. */
#include "tools/diff/show.h"
#include <stdio.h>

void show_heading(bool colour, const char *name)
{
    printf(colour ? "\033[1m%s\033[0m\n" : "%s\n", name);
}

/* Between two dumps that each come before a pass, it is the earlier one's pass that has run. */
void show_pass(Style *style, const Unit *unit, const pith_dump *dump)
{
    const pith_dump *earlier = &unit->listing->dump;
    bool is_known = !dump->is_before || (earlier != dump && earlier->is_before);
    if (dump->is_before && is_known)
        dump = earlier;
    if (dump->pass == style->pass)
        return;
    style->pass = dump->pass;
    printf("%s%s// %s", style->found ? "\n" : "", style->colour ? "\033[36m" : "",
           is_known ? "" : "before ");
    show_text(dump->pass, dump->pass_size);
    printf("%s, line %u", dump->has_failed ? " failed" : "", dump->line);
    show_line_end(style->colour);
}

static void show_name(const Unit *unit)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.$";
    size_t size;
    const char *name = pith_attr_string_value(unit->key.name, &size);
    if (name && (!size || strspn(name, plain) != size))
        name = pith_attr_text(pith_module_context(unit->listing->module), unit->key.name);
    if (name)
        printf("@%s", name);
    else
        printf("module#%zu", unit->key.number);
}

static bool is_outermost(const Unit *unit)
{
    return !unit->parent || (!unit->parent->op && unit->is_table);
}

/* Only the earlier of two partners is sure to know its place. */
static void show_path(const Unit *unit, bool is_earlier)
{
    const Unit *table = unit->parent;
    if (table->partner && !is_earlier)
        table = table->partner;
    if (table->op && !is_outermost(table)) {
        show_path(table, true);
        fputs("::", stdout);
    }
    show_name(unit);
}

void show_unit(bool colour, const Unit *before, const Unit *after)
{
    const Unit *unit = before ? before : after;
    fputs(colour ? "\033[1m" : "", stdout);
    if (is_outermost(unit))
        fputs("module", stdout);
    else if (!unit->parent->op && after)
        show_path(after, false);
    else
        show_path(unit, before);
    if (before && after && before->is_helper && before->key.name != after->key.name) {
        fputs(", now ", stdout);
        show_name(after);
    }
    show_line_end(colour);
}

void show_line_start(bool colour, char sign, unsigned depth)
{
    if (colour)
        fputs(sign == '-' ? "\033[31m" : "\033[32m", stdout);
    printf("%c %*s", sign, 2 * (int)depth, "");
}

void show_line_end(bool colour)
{
    puts(colour ? "\033[0m" : "");
}

void show_text(const char *text, size_t size)
{
    for (size_t i = 0, printable_end = 0; i < size; i++) {
        if (i >= printable_end)
            printable_end = i + pith_printable_size(text + i, size - i);
        if (i < printable_end && text[i] != '\n')
            putchar(text[i]);
        else
            printf("\\%02X", (unsigned char)text[i]);
    }
}

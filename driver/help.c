/* help.c: --help, --version, --list-passes and --show-dialects. */
#include "api/pith.h"
#include "driver/flags.h"
#include "language/dialect.h"

enum { SUMMARY_COLUMN = 38 };

static void print_row(Buffer *out, const char *term, const char *summary)
{
    size_t width = strlen(term);
    put_text(out, term);
    if (width + 2 > SUMMARY_COLUMN) {
        put_char(out, '\n');
        width = 0;
    }
    put_spaces(out, SUMMARY_COLUMN - width);
    put_format(out, "%s\n", summary ? summary : "");
}

static const char *flag_usage(Arena *arena, const FlagInfo *flag)
{
    if (!flag->name[1])
        return arena_format(arena, "  -%s %s", flag->name, flag->value ? flag->value : "");
    if (!flag->value)
        return arena_format(arena, "  --%s", flag->name);
    if (flag->kind == FLAG_MARKER || flag->kind == FLAG_FILTER || flag->kind == FLAG_MODE)
        return arena_format(arena, "  --%s[=%s]", flag->name, flag->value);
    return arena_format(arena, "  --%s=%s", flag->name, flag->value);
}

static void print_option(Buffer *out, Arena *arena, const PassOption *option)
{
    static const char *const values[] = {[OPTION_BOOL] = "BOOL",
                                         [OPTION_INT] = "N",
                                         [OPTION_STRING] = "TEXT",
                                         [OPTION_LIST] = "A,B"};
    const char *summary = option->summary ? option->summary : "";
    if (option->default_value && *option->default_value)
        summary = arena_format(arena, "%s (default: %s)", summary, option->default_value);
    print_row(out, arena_format(arena, "      %s=%s", option->name, values[option->kind]), summary);
}

static void print_passes(Buffer *out, Arena *arena)
{
    PassInfoVec passes = passes_known(arena->ctx, arena);
    put_text(out, "Passes:\n");
    for_each_item(item, &passes) {
        const PassInfo *info = *item;
        const char *names = arena_format(arena, "  --%s", info->name);
        if (info->other_name)
            names = arena_format(arena, "%s, --%s", names, info->other_name);
        print_row(out, names, info->summary);
        for (const PassOption *option = info->options; option && option->name; option++)
            print_option(out, arena, option);
    }
}

static void print_help(Buffer *out, Arena *arena, const Flags *flags)
{
    put_format(out,
               "Usage: %s [FLAG...] [FILE]\n\n"
               "Reads MLIR from FILE or standard input, runs passes on it, and %s.\n"
               "A flag takes one dash or two. A pass takes options as --PASS='a=1 b=x,y'.\n"
               "@FILE reads more flags from FILE.\n",
               flags->program, flags->tool == FOR_RUN ? "runs a function" : "prints it");
    for_each_flag(flag, flags->tool)
    {
        if (flag->kind == FLAG_HEADING)
            put_format(out, "\n%s:\n", flag->summary);
        else if (flag->summary)
            print_row(out, flag_usage(arena, flag), flag->summary);
    }
    put_char(out, '\n');
    print_passes(out, arena);
}

static void print_dialects(Buffer *out, Arena *arena)
{
    AttrVec names = dialect_names(arena->ctx, arena);
    put_text(out, "Available Dialects: ");
    for (size_t i = 0; i < names.count; i++)
        put_format(out, "%s%s", i ? "," : "", names.items[i]->data);
    put_char(out, '\n');
}

bool asks_for_information(const Flags *flags)
{
    return flags->help || flags->version || flags->list_passes || flags->show_dialects;
}

void print_information(Buffer *out, const Flags *flags)
{
    Arena *arena = out->arena;
    if (flags->help)
        print_help(out, arena, flags);
    else if (flags->version)
        put_format(out, "%s (pith) %s\n", flags->program, PITH_VERSION);
    else if (flags->list_passes)
        print_passes(out, arena);
    else
        print_dialects(out, arena);
}

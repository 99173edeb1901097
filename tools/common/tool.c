/* tool.c: flags, messages and memory for a tool that reads IR through pith.h. */
#include "tools/common/tool.h"
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((format(printf, 2, 0))) static void report(const char *severity, const char *format,
                                                         va_list arguments)
{
    fprintf(stderr, "%s: %s: ", program_invocation_short_name, severity);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void tool_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("warning", format, arguments);
    va_end(arguments);
}

void tool_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("error", format, arguments);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

void *tool_allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        tool_fail("out of memory");
    return memory;
}

char *tool_format(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0)
        tool_fail("out of memory");
    va_end(arguments);
    return text;
}

static void print_diagnostic(const pith_diagnostic *diagnostic, void *user)
{
    static const char *const severities[] = {"note", "remark", "warning", "error"};
    const pith_location *at = &diagnostic->location;
    if (((const Tool *)user)->quiet)
        return;
    if (at->file)
        fprintf(stderr, "%s:%u:%u: ", at->file, at->line, at->column);
    else
        fprintf(stderr, "%s: ", program_invocation_short_name);
    fprintf(stderr, "%s: %s\n", severities[diagnostic->severity], diagnostic->message);
}

void tool_start(Tool *tool, const char *help)
{
    pith_context_options options = {.on_diagnostic = print_diagnostic,
                                    .user = tool,
                                    .threads = (unsigned)sysconf(_SC_NPROCESSORS_ONLN),
                                    .allow_unregistered_dialects = true};
    *tool = (Tool){.help = help, .dialects = array_of(pith_source)};
    tool->context = pith_context_create(&options);
    if (!tool->context)
        tool_fail("out of memory");
}

static void add_dialect_path(Tool *tool, const char *folder)
{
    if (!pith_add_dialect_path(tool->context, folder))
        exit(EXIT_TROUBLE);
}

void tool_take_flag(Tool *tool, int flag)
{
    switch (flag) {
    case FLAG_UNREGISTERED: return;
    case FLAG_UNKNOWN_SYNTAX: tool->parse_flags |= PITH_ALLOW_UNKNOWN_SYNTAX; return;
    case FLAG_DIALECT: utarray_push_back(&tool->dialects, &(pith_source){.name = optarg}); return;
    case FLAG_DIALECT_PATH: add_dialect_path(tool, optarg); return;
    case FLAG_HELP: fputs(tool->help, stdout); break;
    case FLAG_VERSION:
        printf("%s (pith) %s\n", program_invocation_short_name, pith_version());
        break;
    default: /* getopt has said what is wrong */
        fprintf(stderr, "\n%s", tool->help);
        exit(EXIT_TROUBLE);
    }
    exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_TROUBLE);
}

void tool_end_flags(Tool *tool)
{
    const char *variable = getenv("PITH_DIALECT_PATH");
    char *list = tool_format("%s", variable ? variable : "");
    for (char *rest = list; rest;)
        add_dialect_path(tool, strsep(&rest, ":"));
    free(list);
    UT_array *files = &tool->dialects;
    if (!pith_load_dialects(tool->context, utarray_front(files), utarray_len(files)))
        exit(EXIT_TROUBLE);
    utarray_done(files);
}

pith_module *tool_parse(Tool *tool, const char *path)
{
    pith_module *module = pith_parse(tool->context, pith_file(path), tool->parse_flags);
    if (!module)
        exit(EXIT_TROUBLE);
    return module;
}

/* embed.c: run a pipeline on a string. */
#include <pith.h>
#include <stdio.h>

static const char input[] = "func.func @f() -> i32 {\n"
                            "  %0 = arith.constant 21 : i32\n"
                            "  %1 = arith.addi %0, %0 : i32\n"
                            "  return %1 : i32\n"
                            "}\n";

static void show(const pith_diagnostic *diagnostic, void *log)
{
    fprintf(log, "line %u: %s\n", diagnostic->location.line, diagnostic->message);
}

int main(void)
{
    pith_context_options options = {.on_diagnostic = show, .user = stderr};
    pith_context *context = pith_context_create(&options);
    pith_module *module = pith_parse(context, pith_text(input), 0);
    bool ran = pith_run(module, "builtin.module(canonicalize)");
    const char *text = ran ? pith_print_text(module, NULL, 0) : NULL;
    int status = !text || fputs(text, stdout) < 0;
    pith_context_destroy(context);
    return status;
}

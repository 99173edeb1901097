/* reproducer.c: the pipeline is a string in the file's `external_resources`. */
#include "api/opt/reproducer.h"

void reproducer_print(Buffer *out, const Op *root, const Pipeline *pipeline, const Flags *flags)
{
    Context *ctx = out->arena->ctx;
    Buffer text = buffer_growing(out->arena);
    pipeline_print(&text, pipeline, false);
    print_ir(ctx, out, root, &flags->print);
    put_text(out, "\n{-#\n  external_resources: {\n    mlir_reproducer: {\n      pipeline: ");
    print_attr_alone(ctx, out, attr_string(ctx, buffer_text(&text)));
    put_format(out, ",\n      disable_threading: %s,\n      verify_each: %s\n    }\n  }\n#-}\n",
               flags->disable_threading ? "true" : "false", flags->verify_each ? "true" : "false");
}

/* What follows the first `wanted`; empty if there is none. */
static Str after(Str text, const char *wanted)
{
    const char *found = memmem(text.data, text.size, wanted, strlen(wanted));
    const char *end = text.data + text.size;
    return str_between(found ? found + strlen(wanted) : end, end);
}

Str reproducer_pipeline(Arena *arena, const Source *source)
{
    Str entries = after(after(source->text, "{-#"), "mlir_reproducer:");
    Str rest = after(after(entries, "pipeline:"), "\"");
    size_t size = 0;
    while (size < rest.size && rest.data[size] != '"')
        size += rest.data[size] == '\\' ? 2 : 1;
    if (size >= rest.size)
        fail_at(arena->ctx, LOC_NONE, "--run-reproducer: '%.*s' holds no mlir_reproducer pipeline",
                STR_ARGS(source->name));
    Source literal = {.name = str("<reproducer pipeline>"),
                      .text = arena_copy_str(arena, (Str){rest.data - 1, size + 2})};
    return attr_str(parse_attr_source(arena->ctx, &literal));
}

/* execute.c: arguments from the command line, and results to the output or to files. */
#include "driver/execute.h"
#include "driver/npy.h"
#include "ir/ops/interface.h"
#include "ir/support/input_file.h"
#include "ir/support/output_file.h"
#include "passes/execute/program.h"

/* Arguments */

static bool names_npy_file(Str text)
{
    return text.size > strlen(".npy") &&
           strcmp(text.data + text.size - strlen(".npy"), ".npy") == 0;
}

/* A literal may leave out what its parameter's type says: `3` for `3 : i32`, and `[1, 2]` for
 * `dense<[1, 2]> : tensor<2xi32>`. */
static Str completed_literal(Arena *arena, Str text, Type type)
{
    Context *ctx = arena->ctx;
    bool is_typed = type_is_shaped(type) ? type_has_static_shape(type) : type_is_real(type);
    if (!is_typed || strchr(text.data, ':') ||
        (!type_is_shaped(type) && (str_is(text, "true") || str_is(text, "false"))))
        return text;
    if (type->kind == TYPE_MEMREF)
        type = type_tensor(ctx, type_shape(type), type_element(type), NULL);
    bool is_bare = type_is_shaped(type) && !strchr(text.data, '<');
    return arena_join(arena, str(is_bare ? "dense<" : ""), text, str(is_bare ? "> : " : " : "),
                      term_text(ctx, type));
}

UNWINDS static Attr read_argument(Arena *arena, Str text, Type type)
{
    if (names_npy_file(text)) {
        Source file = input_read(arena, text.data);
        return npy_read(arena, &file, type);
    }
    Source literal = {.name = str("<argument>"), .text = completed_literal(arena, text, type)};
    return parse_attr_source(arena->ctx, &literal);
}

UNWINDS static Attrs read_arguments(Arena *arena, const Words *words, Types inputs)
{
    Attr *arguments = arena_array(arena, Attr, words->count);
    for (size_t i = 0; i < words->count; i++)
        arguments[i] = i < inputs.count
                           ? read_argument(arena, str(words->items[i]), inputs.items[i])
                           : common(arena->ctx)->unit;
    return (Attrs){arguments, words->count};
}

/* Results */

/* The choice of --entry-point-result that these results go with, or RESULT_ANY. */
static int kind_of_results(Context *ctx, Types results)
{
    const Common *types = common(ctx);
    if (results.count != 1)
        return results.count ? RESULT_ANY : RESULT_VOID;
    Type type = results.items[0];
    return type == types->f32                           ? RESULT_F32
           : type == types->i32                         ? RESULT_I32
           : type == types->i64 || type == types->index ? RESULT_I64
                                                        : RESULT_ANY;
}

static Status check_results(Context *ctx, const Op *function, const RunFlags *flags)
{
    static const char *const wanted[] = {NULL, "one f32", "one i32", "one i64", "nothing"};
    Types results = function_results(function_type(function));
    if (flags->result_kind && flags->result_kind != kind_of_results(ctx, results))
        return error_at(ctx, function->loc, "'--entry-point-result' wants '@%s' to return %s",
                        flags->entry, wanted[flags->result_kind]);
    if (flags->result_files.count > results.count)
        return error_at(ctx, function->loc,
                        "'@%s' has fewer results than there are '--result' files", flags->entry);
    for (size_t i = 0; i < flags->result_files.count; i++)
        if (!npy_can_hold(type_element(results.items[i])))
            return error_at(ctx, function->loc, "a .npy file cannot hold '%s'",
                            attr_text(ctx, results.items[i]));
    return true;
}

typedef struct ResultFile {
    Output output;
    const char *path;
    Attr constant;
} ResultFile;

static void write_file(Context *ctx, void *data)
{
    ResultFile *file = data;
    Arena *scratch = scratch_open(ctx);
    npy_write(output_open(&file->output, scratch, file->path), file->constant);
    output_commit(&file->output);
    scratch_close(scratch);
}

static Status save_result(Context *ctx, const char *path, Attr constant)
{
    ResultFile file = {.path = path, .constant = constant};
    Status written = context_protect(ctx, write_file, &file);
    output_close(&file.output);
    return written;
}

static void print_result(Context *ctx, Buffer *out, Attr constant, int kind)
{
    PrintOptions in_decimal = PRINT_DEFAULTS;
    in_decimal.hex_elements_above = -1;
    if (kind == RESULT_F32)
        put_c_float(out, "%e", float_to_double(float_of_attr(constant)));
    else if (kind != RESULT_ANY)
        put_int(out, attr_int(constant));
    else
        print_attr_with(ctx, out, constant, &in_decimal);
    put_char(out, '\n');
}

Status execute_module(Arena *arena, const Module *module, const RunFlags *flags, Buffer *out)
{
    Context *ctx = arena->ctx;
    const Op *function = find_entry_point(ctx, module->root, str(flags->entry));
    if (!function || !check_results(ctx, function, flags))
        return false;
    Type type = function_type(function);
    Invocation invocation = {
        str(flags->entry),
        read_arguments(arena, &flags->arguments, function_inputs(type)),
        {(uint64_t)flags->max_steps, (uint64_t)flags->max_depth, (uint64_t)flags->max_memory},
        out};
    Attr results = program_run(ctx, module, &invocation);
    for (size_t i = 0; results && i < results->count; i++) {
        if (i >= flags->result_files.count)
            print_result(ctx, out, results->children[i],
                         kind_of_results(ctx, function_results(type)));
        else if (!save_result(ctx, flags->result_files.items[i], results->children[i]))
            return false;
    }
    return results;
}

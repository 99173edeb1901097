/* dump.c: dumps go to standard error, or to a tree of folders that mirrors the IR. */
#include "driver/dump.h"
#include "api/handles.h"
#include "api/printable.h"
#include "driver/render.h"
#include "ir/verify/verifier.h"
#include <sys/stat.h>

/* Names are cut to these sizes, so that both and a number fit in the 255 bytes of a file name. */
enum { LONGEST_OP_NAME = 80, LONGEST_SYMBOL = 160 };

/* Where the dumps of one op go. */
typedef struct Folder {
    Attr path;        /* which other ops may have too */
    uintptr_t number; /* of the op among those, from 1 */
    size_t dump_count;
} Folder;

bool dumps_wanted(const DumpFlags *flags)
{
    return flags->before_all || flags->after_all || flags->before.count || flags->after.count ||
           flags->after_failure;
}

static bool is_listed(const Words *names, const PassInfo *info)
{
    for_each_item(name, names)
        if (*name == info->name)
            return true;
    return false;
}

static bool is_wanted(const DumpFlags *flags, const PassInfo *info, Moment moment)
{
    if (moment == MOMENT_BEFORE)
        return flags->before_all || is_listed(&flags->before, info);
    if (flags->after_failure)
        return moment == MOMENT_FAILED && (!flags->after.count || is_listed(&flags->after, info));
    if (flags->after_change && moment == MOMENT_UNCHANGED)
        return false;
    return flags->after_all || is_listed(&flags->after, info);
}

/* The tree */

/* A symbol's name may hold anything, so only plain characters reach the file system. */
static void put_path_part(Buffer *path, Str name, size_t longest)
{
    for (size_t i = 0; i < name.size && i < longest; i++) {
        char c = name.data[i];
        put_char(path, is_digit(c) || is_letter(c) || c == '-' ? c : '_');
    }
}

/* A failure is ignored here, since opening a file in the folder then reports it. */
static void make_folder(Buffer *path)
{
    mkdir(buffer_text(path).data, 0777);
    put_char(path, '/');
}

/* Ops can have the same path: they may have no name, names that differ only in what is left out,
 * or one name in different chunks of the input. So each takes a number. */
static Folder *folder_of(Dumper *dumper, const Op *op, Str path_text)
{
    Context *ctx = dumper->ctx;
    Attr path = attr_string(ctx, path_text);
    Folder *folder = map_get(&dumper->folders, op);
    if (!folder)
        map_put(ctx->ir, &dumper->folders, op, folder = arena_new(ctx->ir, Folder));
    if (folder->path != path) {
        folder->path = path;
        folder->number = (uintptr_t)map_get(&dumper->path_counts, path) + 1;
        map_put(dumper->arena, &dumper->path_counts, path, (void *)folder->number);
    }
    return folder;
}

/* Appends a folder to `path`, and a number to `name`, for the op and each op around it. */
static void descend_to(Dumper *dumper, const Op *op, bool is_dumped, Buffer *path, Buffer *name)
{
    if (op_parent(op))
        descend_to(dumper, op_parent(op), false, path, name);
    Attr symbol = symbol_name(op);
    put_path_part(path, attr_str(op->def->name), LONGEST_OP_NAME);
    put_char(path, '_');
    put_path_part(path, symbol ? attr_str(symbol) : str("no-symbol-name"), LONGEST_SYMBOL);
    Folder *folder = folder_of(dumper, op, buffer_text(path));
    if (folder->number > 1)
        put_format(path, ".%zu", (size_t)folder->number);
    make_folder(path);
    if (is_dumped || !folder->dump_count)
        folder->dump_count++;
    put_format(name, "%zu_", folder->dump_count - 1);
}

static const char *tree_path(Dumper *dumper, Arena *arena, const PassInfo *info, const Op *root)
{
    Buffer path = buffer_growing(arena), name = buffer_growing(arena);
    for (const char *at = dumper->flags->dump.tree_folder; *at; at++) {
        if (*at == '/')
            make_folder(&path);
        else
            put_char(&path, *at);
    }
    if (buffer_text(&path).size)
        make_folder(&path);
    descend_to(dumper, root, true, &path, &name);
    put_format(&path, "%s%s.mlir", buffer_text(&name).data, info->name);
    return buffer_text(&path).data;
}

/* A dump */

static void put_banner(Buffer *out, const PassInfo *info, const Op *scope, Moment moment)
{
    put_format(out, "// -----// IR Dump %s %s%s (%s) ",
               moment == MOMENT_BEFORE ? "Before" : "After", info->title ? info->title : info->name,
               moment == MOMENT_FAILED ? " Failed" : "", info->name);
    if (scope) {
        Attr symbol = symbol_name(scope);
        Str place =
            arena_join(out->arena, str("('"), attr_str(scope->def->name), str("' operation"),
                       str(symbol ? ": @" : ""), symbol ? attr_str(symbol) : str(""), str(") "));
        put_str(out, printable_line(out->arena, place));
    }
    put_text(out, "//----- //\n");
}

UNWINDS static void put_dump(Dumper *dumper, Buffer *out, const PassInfo *info, Op *root,
                             Moment moment)
{
    const Flags *flags = dumper->flags;
    put_banner(out, info, flags->dump.module_scope ? root : NULL, moment);
    while (flags->dump.module_scope && op_parent(root))
        root = op_parent(root);
    PrintOptions options = flags->print;
    options.generic = options.generic || !verifies(dumper->ctx, root);
    Module part = *dumper->module;
    part.root = root;
    print_module(dumper->ctx, out, &part, &options);
    put_text(out, "\n\n");
}

void dump_around_pass(Dumper *dumper, const PassInfo *info, Op *root, Moment moment)
{
    if (!is_wanted(&dumper->flags->dump, info, moment))
        return;
    Arena *scratch = scratch_open(dumper->ctx);
    if (dumper->flags->dump.tree_folder) {
        const char *path = tree_path(dumper, scratch, info, root);
        put_dump(dumper, output_open(&dumper->output, scratch, path), info, root, moment);
        output_commit(&dumper->output);
        output_close(&dumper->output);
    } else {
        Buffer out = buffer_draining(scratch, write_to_stderr, NULL);
        put_dump(dumper, &out, info, root, moment);
        if (!buffer_flush(&out))
            fail_at(dumper->ctx, LOC_NONE, "cannot write the IR dump");
    }
    scratch_close(scratch);
}

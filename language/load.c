/* load.c: load users' dialect files, whether they are given or found by name.
 *
 * Files load in batches. All of a batch are entered before any is resolved, so they may name one
 * another in any order. A file that is found meanwhile is only entered, and waits for its turn. If
 * one fails the whole batch is undone, so a second attempt, on any thread, fails the same way. */
#include "language/description.h"
#include "language/dialect.h"
#include "language/grammar.h"
#include "language/rule_set.h"
#include <stdlib.h>

/* Memory as it was before the batch changed it. */
typedef struct Saved {
    void *place, *copy;
    size_t size;
} Saved;

typedef struct Batch {
    Library *library;
    Arena *scratch;
    Vec(const Text *) given;
    Dialect *wanted; /* instead of those: the dialect that `found` defines */
    const Text *found;
    Vec(Description *) files;
    Vec(Saved) saved;
    Vec(Dialect *) new_dialects;
    uint32_t first_op_id;
    bool outdates_rules; /* those that are compiled already */
} Batch;

static void save(Batch *b, void *place, size_t size)
{
    vec_push(b->scratch, &b->saved, (Saved){place, arena_copy(b->scratch, place, size), size});
}

static bool changes_dialect(const Batch *b, const Dialect *dialect)
{
    for_each_item(file, &b->files)
        if ((*file)->dialect == dialect)
            return true;
    return false;
}

static void undo(Context *ctx, Batch *b)
{
    for_each_entry(entry, &ctx->shared->ops) {
        const OpDef *def = entry.value;
        if (def->id >= b->first_op_id && changes_dialect(b, def->dialect))
            table_put(ctx->lasting, &ctx->shared->ops, entry.name, NULL);
    }
    while (b->saved.count) {
        Saved saved = vec_pop(&b->saved);
        memcpy(saved.place, saved.copy, saved.size);
    }
    for_each_item(dialect, &b->new_dialects)
        table_put(ctx->lasting, &ctx->shared->dialects, attr_str((*dialect)->name), NULL);
    memo_forget(ctx, MEMO_OP_DEF);
    memo_forget(ctx, MEMO_DIALECT);
    if (b->outdates_rules)
        rules_forget(ctx);
}

/* Entering */

static const AstDeclaration *parse_file(const Text *text)
{
    const AstDeclaration *first = parse_declarations(text_whole(text));
    if (!first || (first->kind != DECL_DIALECT && first->kind != DECL_EXTEND))
        word_fail(first ? first->word : text_whole(text),
                  "a dialect file must start with 'dialect NAME;' or 'extend NAME;'");
    if (!is_identifier(attr_string(text->library->ctx, node_text(first->names))))
        node_fail(first->names, "the name of a dialect must be an identifier");
    return first;
}

static Description *enter_file(Batch *b, Dialect *dialect, const AstDeclaration *heading)
{
    Description *file = description_create(b->library, dialect, dialect->description);
    file->heading = heading;
    vec_push(b->scratch, &b->files, file);
    save(b, dialect, sizeof *dialect);
    for_each_node(syntax, heading->next)
        description_declare(file, syntax);
    return file;
}

static Description *enter_dialect(Batch *b, Dialect *dialect, const AstDeclaration *heading)
{
    Description *file = enter_file(b, dialect, heading);
    dialect->description = file;
    file->replaced = skim_bundled(b->library, dialect);
    dialect->registered = dialect->is_from_file = true;
    dialect->keeps_bundled_ops = declares_all_bundled_ops(file);
    return file;
}

static bool was_found_before(const Description *loaded, const AstDeclaration *heading)
{
    return loaded->was_found &&
           str_equal(loaded->heading->word.text->content, heading->word.text->content);
}

/* A user's file takes the place of a bundled dialect that has not been used yet. */
static void enter_given_dialect(Batch *b, const AstDeclaration *heading)
{
    Context *ctx = b->library->ctx;
    Str name = node_text(heading->names);
    Dialect *dialect = table_get(&ctx->shared->dialects, name);
    if (dialect && dialect->description) {
        if (!was_found_before(dialect->description, heading))
            node_fail(heading->names, "the dialect '%s' is loaded already", dialect->name->data);
        return;
    }
    if (!dialect) {
        dialect = arena_new(ctx->lasting, Dialect);
        dialect->name = attr_string(ctx, name);
        table_slot(ctx->lasting, &ctx->shared->dialects,
                   name); /* so that undoing needs no memory */
        vec_push(b->scratch, &b->new_dialects, dialect);
        table_put(ctx->lasting, &ctx->shared->dialects, name, dialect);
    }
    enter_dialect(b, dialect, heading);
}

static void enter_extension(Batch *b, const AstDeclaration *heading)
{
    Context *ctx = b->library->ctx;
    b->library->naming = heading->word.text;
    Suggestion suggestion = {.wanted = node_text(heading->names)};
    Dialect *dialect = dialect_named(ctx, suggestion.wanted);
    if (!dialect->description) {
        AttrVec names = dialect_names(ctx, b->scratch);
        for_each_item(name, &names)
            suggestion_consider(&suggestion, attr_str(*name));
        word_fail_unknown(heading->names->word, "dialect", &suggestion);
    }
    Description *file = enter_file(b, dialect, heading), **link = &dialect->description;
    extension_check_names(file);
    while (*link)
        link = &(*link)->next_extension;
    save(b, link, sizeof *link);
    *link = file;
    b->outdates_rules = true;
}

static void enter_found(Batch *b, Dialect *dialect, const Text *text)
{
    vec_push(b->scratch, &b->new_dialects, dialect);
    Description *file = enter_dialect(b, dialect, parse_file(text));
    file->was_found = true;
    resolve_dialect_traits(file);
}

/* Resolving */

/* An op that rules or an earlier file have named is defined again in place, unless IR holds it. */
static void redefine_op(Batch *b, const Declaration *declaration)
{
    Context *ctx = b->library->ctx;
    const Dialect *dialect = declaration->owner->dialect;
    Str name = declaration->name.spelling;
    OpDef *def = table_get(&ctx->shared->ops,
                           arena_join(b->scratch, attr_str(dialect->name), str("."), name));
    if (!def || def->id >= b->first_op_id)
        return;
    if (def->is_used)
        word_fail(declaration->name, "'%s' was used before %s was loaded", def->name->data,
                  is_extension(declaration->owner) ? "this extension" : "its dialect");
    b->outdates_rules = true;
    for_each_file(file, dialect) {
        Declaration *meaning = table_get(&file->names[SPACE_MEANINGS], name);
        if (meaning) {
            save(b, meaning, sizeof *meaning);
            meaning->expr = NULL;
        }
    }
    save(b, def, sizeof *def);
    op_def_redefine(ctx, def);
}

static void redefine_ops(Batch *b, const Description *file)
{
    for (Space space = SPACE_OPS; space <= SPACE_MEANINGS; space++)
        for_each_entry(entry, &file->names[space])
            redefine_op(b, entry.value);
    for_each_item(addition, &file->additions)
        redefine_op(b, *addition);
}

static int compare_file_names(const void *a, const void *b)
{
    return str_compare((*(const Text *const *)a)->name, (*(const Text *const *)b)->name);
}

/* The files are sorted, so that not even the order of two extensions' rules depends on the order in
 * which they were given. */
static void enter_given(Batch *b)
{
    qsort(b->given.items, b->given.count, sizeof(Text *), compare_file_names);
    Vec(const AstDeclaration *) extensions = {0};
    for_each_item(text, &b->given) {
        const AstDeclaration *heading = parse_file(*text);
        if (heading->kind == DECL_EXTEND)
            vec_push(b->scratch, &extensions, heading);
        else
            enter_given_dialect(b, heading);
    }
    for_each_item(heading, &extensions)
        enter_extension(b, *heading);
    for (size_t i = 0; i < b->files.count; i++)
        if (!b->files.items[i]->was_found)
            resolve_dialect_traits(b->files.items[i]);
    for (size_t i = 0; i < b->files.count; i++)
        redefine_ops(b, b->files.items[i]);
    if (b->outdates_rules)
        rules_forget(b->library->ctx);
}

/* NAME.rules for NAME.dialect. */
static void read_own_rules(Batch *b, Description *file)
{
    const Text *text = file->heading->word.text;
    const char *name = basename(text->name.data), *dot = strrchr(name, '.');
    if (!dot || strcmp(dot, ".dialect") != 0)
        return;
    Str rules_name = arena_join(b->scratch, str_between(name, dot), str(".rules"));
    const Text *rules = read_beside(text, rules_name, LOC_NONE);
    if (rules)
        file->rules = rules_of_file(file, rules);
}

static void load_batch(UNUSED Context *ctx, void *data)
{
    Batch *b = data;
    if (b->found)
        enter_found(b, b->wanted, b->found);
    else
        enter_given(b);
    for (size_t i = 0; i < b->files.count; i++) {
        description_resolve_all(b->files.items[i]);
        read_own_rules(b, b->files.items[i]);
    }
}

static Status run_batch(Context *ctx, Batch *b)
{
    Library *library = b->library;
    const Text *naming = library->naming;
    b->first_op_id = ctx->shared->op_def_count;
    library->batch = b;
    Status loaded = context_protect(ctx, load_batch, b);
    library->batch = NULL;
    library->naming = naming;
    if (!loaded)
        undo(ctx, b);
    scratch_close(b->scratch);
    return loaded;
}

void dialects_load(Context *ctx, const Source *sources, size_t count)
{
    Batch b = {library_lock(ctx), .scratch = scratch_open(ctx)};
    for (size_t i = 0; i < count; i++)
        vec_push(b.scratch, &b.given, text_copy(b.library, sources[i].name, sources[i].text));
    if (!count)
        scratch_close(b.scratch);
    else if (!run_batch(ctx, &b))
        context_unwind(ctx);
    context_unlock(ctx);
}

/* Finding by name */

void dialect_add_path(Context *ctx, Str folder)
{
    Library *library = library_lock(ctx);
    if (folder.size)
        vec_push(ctx->lasting, &library->path, arena_join(ctx->lasting, folder, str("/")));
    context_unlock(ctx);
}

/* The name after `dialect`. It is empty in an extension, or a file that is only for including. */
static Word declared_name(const Text *text)
{
    Scanner scanner = {text, text->content.data, 1};
    Word word;
    if (scan_word(&scanner, &word) != WORD_DIALECT)
        return (Word){0};
    if (scan_word(&scanner, &word) == WORD_STRING)
        word.spelling = (Str){word.spelling.data + 1, word.spelling.size - 2};
    return word;
}

/* A neighbour may have the name by chance, but a file on the path is meant to be that dialect. */
static const Text *find_dialect_file(Library *library, Str name)
{
    Context *ctx = library->ctx;
    Str file_name = arena_join(ctx->lasting, name, str(".dialect"));
    const Text *naming = library->naming;
    const Text *text =
        naming && naming->finds_neighbours ? read_beside(naming, file_name, ctx->blame) : NULL;
    if (text && str_equal(declared_name(text).spelling, name))
        return text;
    text = read_on_path(library, file_name, ctx->blame);
    Word declared = text ? declared_name(text) : (Word){0};
    if (declared.text && !str_equal(declared.spelling, name))
        word_fail(declared, "expected the dialect '%.*s', after which this file is named",
                  STR_ARGS(name));
    return declared.text ? text : NULL;
}

typedef struct Handler {
    DiagnosticHandler *function;
    void *user;
} Handler;

static void drop_warnings(Context *ctx, const Diagnostic *diagnostic, void *user)
{
    const Handler *outer = user;
    if (outer->function && diagnostic->severity != SEVERITY_WARNING)
        outer->function(ctx, diagnostic, outer->user);
}

/* Only the first thread to name the dialect would see a warning, so none does. */
static void load_found(Library *library, Dialect *dialect, const Text *text)
{
    Context *ctx = library->ctx;
    Batch b = {library, scratch_open(ctx), .wanted = dialect, .found = text};
    Handler outer = {ctx->handler, ctx->handler_user};
    ctx->handler = drop_warnings;
    ctx->handler_user = &outer;
    Status loaded = run_batch(ctx, &b);
    ctx->handler = outer.function;
    ctx->handler_user = outer.user;
    if (!loaded)
        context_unwind(ctx);
}

void search_for_dialect(Library *library, Dialect *dialect)
{
    if ((!library->path.count && !library->naming) || !is_identifier(dialect->name))
        return;
    const Text *text = find_dialect_file(library, attr_str(dialect->name));
    if (text && library->batch)
        enter_found(library->batch, dialect, text);
    else if (text)
        load_found(library, dialect, text);
}

/* description.c: enter a file's declarations under their names, and guard their resolution.
 *
 * A bundled file is only skimmed for names, so a declaration that is never used is never parsed.
 * Skimming relies on its layout: only the first line of a declaration starts with a letter. */
#include "language/description.h"
#include "ir/support/input_file.h"
#include "language/grammar.h"
#include <errno.h>

enum { LIMIT_DECLARATION_NESTING = 100, LIMIT_INSTANCES = 100000, LIMIT_INCLUDES = 100 };
/* Bounds the C stack, which could otherwise hold a deep expression for each nested declaration. */
enum { LIMIT_OPEN_LEVELS = 1000 };

Library *library_lock(Context *ctx)
{
    context_lock(ctx);
    Library *library = ctx->shared->library;
    if (library) {
        library->ctx = ctx;
        return library;
    }
    library = arena_new(ctx->lasting, Library);
    library->ctx = ctx;
    library->prelude = description_create(library, NULL, NULL);
    description_skim(library->prelude, bundled_file(ctx, str("prelude.dialect")));
    return ctx->shared->library = library;
}

Description *description_create(Library *library, Dialect *dialect, const Description *parent)
{
    Description *description = arena_new(library->ctx->lasting, Description);
    description->library = library;
    description->dialect = dialect;
    description->parent = parent ? parent : library->prelude;
    return description;
}

static Space space_of(DeclarationKind kind)
{
    switch (kind) {
    case DECL_OP: return SPACE_OPS;
    case DECL_TYPE: return SPACE_TYPES;
    case DECL_ATTR: return SPACE_ATTRS;
    case DECL_MEANING: return SPACE_MEANINGS;
    case DECL_TRAIT: return SPACE_TRAITS;
    case DECL_ATTR_ENCODING: return SPACE_ATTR_ENCODINGS;
    case DECL_TYPE_ENCODING: return SPACE_TYPE_ENCODINGS;
    case DECL_OP_ENCODING: return SPACE_OP_ENCODINGS;
    default: return SPACE_OTHER;
    }
}

void fail_declared_twice(Word name, const Declaration *earlier)
{
    Context *ctx = word_ctx(name);
    error_at(ctx, word_loc(name), "'%.*s' is declared twice", STR_ARGS(name.spelling));
    note_at(ctx, word_loc(earlier->name), "the first declaration is here");
    context_unwind(ctx);
}

static Declaration *enter(Description *description, DeclarationKind kind, Word name)
{
    Context *ctx = description->library->ctx;
    Table *names = &description->names[space_of(kind)];
    const Declaration *earlier = table_get(names, name.spelling);
    if (earlier && earlier->name.text == name.text)
        fail_declared_twice(name, earlier);
    if (space_of(kind) != SPACE_OTHER && kind != DECL_TRAIT && !description->dialect)
        word_fail(name, "only a dialect can declare ops, types and attributes");
    Declaration *declaration = arena_new(ctx->lasting, Declaration);
    *declaration = (Declaration){.kind = kind, .name = name, .owner = description};
    table_put(ctx->lasting, names, name.spelling, declaration);
    return declaration;
}

/* Includes */

Text *text_read(Library *library, Arena *scratch, const char *path, int *problem)
{
    Str content;
    *problem = file_try_read(scratch, path, &content);
    return *problem ? NULL : text_copy(library, str(path), content);
}

static const Text *read_in(Library *library, Str folder, Str name, Loc use, bool finds_neighbours)
{
    Arena *scratch = scratch_open(library->ctx);
    const char *path = arena_join(scratch, name.data[0] == '/' ? str("") : folder, name).data;
    int problem;
    Text *text = text_read(library, scratch, path, &problem);
    if (!text && problem != ENOENT && problem != ENOTDIR && problem != ENAMETOOLONG)
        fail_at(library->ctx, use, "cannot read '%s': %s", path, system_error(scratch, problem));
    if (text)
        text->finds_neighbours = finds_neighbours;
    scratch_close(scratch);
    return text;
}

const Text *read_beside(const Text *other, Str file_name, Loc use)
{
    const char *path = other->name.data, *slash = memrchr(path, '/', other->name.size);
    return read_in(other->library, str_between(path, slash ? slash + 1 : path), file_name, use,
                   other->finds_neighbours);
}

const Text *read_on_path(Library *library, Str file_name, Loc use)
{
    const Text *text = NULL;
    for (size_t i = 0; i < library->path.count && !text; i++)
        text = read_in(library, library->path.items[i], file_name, use, false);
    return text;
}

/* False if the file is included already. That also ends cycles. */
static bool note_included(Description *description, Word name)
{
    Context *ctx = word_ctx(name);
    Attr key = attr_string(ctx, name.spelling);
    for_each_item(earlier, &description->included)
        if (*earlier == key)
            return false;
    if (description->included.count == LIMIT_INCLUDES)
        word_fail(name, "includes exceed the limit of %d files", LIMIT_INCLUDES);
    vec_push(ctx->lasting, &description->included, key);
    return true;
}

/* A bundled file includes one of its own kind, so meanings may include meanings. */
static void include(Description *description, Word name, bool bundled_only, bool is_optional)
{
    if (!note_included(description, name))
        return;
    Arena *scratch = scratch_open(word_ctx(name));
    const char *extension = bundled_only ? strrchr(name.text->name.data, '.') : ".dialect";
    const char *file_name = arena_format(scratch, "%.*s%s", STR_ARGS(name.spelling), extension);
    const Text *text = bundled_only ? NULL : read_beside(name.text, str(file_name), word_loc(name));
    if (!text && !bundled_only)
        text = read_on_path(description->library, str(file_name), word_loc(name));
    const BundledFile *bundled = bundled_file(word_ctx(name), str(file_name));
    if (!text && !bundled && !is_optional)
        word_fail(name, "cannot read '%s': %s, and none is bundled", file_name,
                  system_error(scratch, ENOENT));
    scratch_close(scratch);
    if (text)
        for_each_node(syntax, parse_declarations(text_whole(text)))
            description_declare(description, syntax);
    else if (bundled)
        description_skim(description, bundled);
}

const Text *included_rules(Description *description, Word name)
{
    if (!note_included(description, name))
        return NULL;
    Context *ctx = word_ctx(name);
    Arena *scratch = scratch_open(ctx);
    Str file_name = arena_join(ctx->lasting, name.spelling, str(".rules"));
    const Text *text =
        name.text->is_from_user ? read_beside(name.text, file_name, word_loc(name)) : NULL;
    if (!text && name.text->is_from_user)
        text = read_on_path(description->library, file_name, word_loc(name));
    const BundledFile *bundled = text ? NULL : bundled_file(ctx, file_name);
    if (!text && !bundled)
        word_fail(name, "cannot read '%s': %s, and none is bundled", file_name.data,
                  system_error(scratch, ENOENT));
    scratch_close(scratch);
    return text ? text
                : text_keep(description->library, file_name, (Str){bundled->text, bundled->size});
}

void description_declare(Description *description, const AstDeclaration *syntax)
{
    if (syntax->kind == DECL_INCLUDE) {
        include(description, syntax->names->word, false, syntax->is_optional);
    } else if (syntax->kind == DECL_EXTEND_OP) {
        extension_declare(description, syntax);
    } else if (syntax->kind == DECL_EXTEND) {
        node_fail(syntax, "'extend NAME' may only come first in a file");
    } else if (syntax->kind == DECL_DIALECT) {
        if (description->heading || !description->dialect)
            node_fail(syntax, "'dialect' may only come first in a dialect's own file");
        description->heading = syntax;
    } else {
        for_each_node(name, syntax->names)
            enter(description, syntax->kind, name->word)->syntax = syntax;
    }
}

/* Skimming */

static const DeclarationKind kind_of_keyword[] = {
    [WORD_DIALECT] = DECL_DIALECT,
    [WORD_INCLUDE] = DECL_INCLUDE,
    [WORD_OP] = DECL_OP,
    [WORD_CLASS] = DECL_CLASS,
    [WORD_TYPE] = DECL_TYPE,
    [WORD_ATTR] = DECL_ATTR,
    [WORD_ENUM] = DECL_ENUM,
    [WORD_FLAGS] = DECL_FLAGS,
    [WORD_CONSTRAINT] = DECL_CONSTRAINT,
    [WORD_LET] = DECL_LET,
    [WORD_MEANING] = DECL_MEANING,
    [WORD_TRAIT] = DECL_TRAIT,
    [WORD_ENCODING] = DECL_OP_ENCODING, /* the next word says which */
};

/* A name in quotes, or words with dots between them. */
static Word skim_name(Scanner *scanner)
{
    Word name, part;
    if (scan_word(scanner, &name) == WORD_STRING)
        name.spelling = (Str){name.spelling.data + 1, name.spelling.size - 2};
    while (*scanner->next == '.') {
        scanner->next++;
        scan_word(scanner, &part);
        name.spelling = str_between(name.spelling.data, scanner->next);
    }
    return name;
}

/* `names` stands just after the declaration's keyword. */
static void skim_declaration(Description *description, DeclarationKind kind, Word span,
                             Scanner names)
{
    if (kind == DECL_DIALECT) {
        description_declare(description, parse_declarations(span));
    } else if (kind == DECL_INCLUDE) {
        include(description, skim_name(&names), true, false);
    } else {
        Word after;
        int subject = kind == DECL_OP_ENCODING ? scan_word(&names, &after) : WORD_OP;
        if (subject != WORD_OP)
            kind = subject == WORD_TYPE ? DECL_TYPE_ENCODING : DECL_ATTR_ENCODING;
        do
            enter(description, kind, skim_name(&names))->span = span;
        while (scan_word(&names, &after) == WORD_COMMA);
    }
}

void description_skim(Description *description, const BundledFile *file)
{
    Text *text = arena_new(description->library->ctx->lasting, Text);
    *text = (Text){
        description->library, str(file->name), {file->text, file->size}, .is_from_user = false};
    Scanner scanner = {text, file->text, 1};
    for (Word span;;) {
        int keyword = scan_word(&scanner, &span);
        if (keyword == WORD_END)
            return;
        if ((size_t)keyword >= countof(kind_of_keyword) || !kind_of_keyword[keyword])
            word_fail(span, "expected a declaration");
        Scanner names = scanner;
        scan_to_unindented_word(&scanner);
        span.spelling = str_between(span.spelling.data, scanner.next);
        skim_declaration(description, kind_of_keyword[keyword], span, names);
    }
}

const AstDeclaration *declaration_syntax(Declaration *declaration)
{
    if (!declaration->syntax)
        declaration->syntax = parse_declarations(declaration->span);
    assert(declaration->syntax->kind == declaration->kind);
    return declaration->syntax;
}

/* Resolving */

static Status try_in_text(const Text *text, void (*job)(Context *, void *), void *data)
{
    Library *library = text->library;
    const Text *outer = library->naming;
    library->naming = text;
    Status resolved = context_protect(library->ctx, job, data);
    library->naming = outer;
    return resolved;
}

void text_resolve(const Text *text, void (*job)(Context *, void *), void *data)
{
    if (!try_in_text(text, job, data))
        context_unwind(text->library->ctx);
}

void declaration_resolve(Declaration *declaration, Word use, void (*job)(Context *, void *),
                         void *data)
{
    Library *library = declaration->owner->library;
    Str name = declaration->name.spelling;
    if (declaration->resolving)
        word_fail(use, "'%.*s' is defined in terms of itself", STR_ARGS(name));
    uint32_t levels = library->levels;
    library->levels = library->nesting ? levels : 0;
    if (library->nesting == LIMIT_DECLARATION_NESTING || library->levels > LIMIT_OPEN_LEVELS)
        word_fail(
            use, "declarations depend on one another past the limit of %d, or %d levels of nesting",
            LIMIT_DECLARATION_NESTING, LIMIT_OPEN_LEVELS);
    library->instances = library->nesting ? library->instances + 1 : 0;
    if (library->instances > LIMIT_INSTANCES)
        word_fail(use, "one declaration expands past the limit of %d others", LIMIT_INSTANCES);
    declaration->resolving = true;
    library->nesting++;
    bool resolved = try_in_text(declaration->name.text, job, data);
    library->nesting--;
    library->levels = levels;
    declaration->resolving = false;
    if (resolved)
        return;
    /* An error inside a class or a constraint does not show what used it, so a note does. */
    if (declaration->kind == DECL_OP && declaration->syntax && declaration->syntax->bases)
        note_at(library->ctx, word_loc(use), "in the declaration of '%s.%.*s'",
                declaration->owner->dialect->name->data, STR_ARGS(name));
    if ((declaration->kind == DECL_CLASS || declaration->kind == DECL_CONSTRAINT ||
         declaration->kind == DECL_TRAIT) &&
        use.text != declaration->name.text)
        note_at(library->ctx, word_loc(use), "'%.*s' is used here", STR_ARGS(name));
    context_unwind(library->ctx);
}

static void resolve_declared_op(Declaration *declaration)
{
    Context *ctx = word_ctx(declaration->name);
    Arena *scratch = scratch_open(ctx);
    Str own = declaration->name.spelling;
    const char *prefix = arena_format(scratch, "%s.", declaration->owner->dialect->name->data);
    const char *name = arena_format(scratch, "%s%.*s", prefix, STR_ARGS(own));
    if (str_starts_with(own, prefix))
        report(ctx, SEVERITY_WARNING, word_loc(declaration->name),
               "this declares '%s'; leave out the name of the dialect", name);
    op_def_named(ctx, str(name));
    scratch_close(scratch);
}

static void resolve_any(Declaration *declaration)
{
    const AstDeclaration *syntax = declaration_syntax(declaration);
    if (declaration->kind == DECL_OP)
        resolve_declared_op(declaration);
    else if (declaration->kind == DECL_TYPE || declaration->kind == DECL_ATTR)
        complete_term(term_def_of(declaration), declaration->name);
    else if (declaration->kind == DECL_MEANING)
        compile_meaning(declaration);
    else if (declaration->kind >= DECL_ATTR_ENCODING)
        compile_encoding(declaration);
    else if (declaration->kind == DECL_TRAIT)
        check_trait_parameters(declaration);
    else if (declaration->kind == DECL_LET)
        compile_let(declaration, declaration->name);
    else if (declaration->kind == DECL_CONSTRAINT && syntax->parameters)
        check_parameterized_constraint(declaration);
    else if (declaration->kind != DECL_CLASS)
        declared_constraint(declaration, declaration->name);
}

void description_resolve_all(const Description *description)
{
    for (Space space = 0; space < SPACE_COUNT; space++)
        for_each_entry(entry, &description->names[space])
            resolve_any(entry.value);
    for_each_item(addition, &description->additions) {
        expect_op_of(description->dialect, (*addition)->name, (*addition)->name.spelling);
        resolve_declared_op(*addition);
    }
    /* Included classes are skipped: they may use names that only some includers declare. */
    for (Space space = SPACE_OTHER; description->heading && space <= SPACE_TRAITS; space++)
        for_each_entry(entry, &description->names[space]) {
            Declaration *declaration = entry.value;
            if ((declaration->kind == DECL_CLASS || declaration->kind == DECL_TRAIT) &&
                declaration->name.text == description->heading->word.text)
                check_class(declaration);
        }
}

/* encoding.c: find and compile the `encoding` of a type, an attribute or an op in bytecode.
 *
 * A user's dialect file holds its own. Bundled ones are apart, in NAME.encodings, so that text
 * never pays for them. Such a file needs no dialect file beside it. */
#include "language/description.h"

static const struct {
    const char *name;
    size_t argument_count;
} wires[] = {
    [WIRE_ATTR] = {"Attr", 0},         [WIRE_TYPE] = {"Type", 0},
    [WIRE_VARINT] = {"Varint", 0},     [WIRE_SIGNED] = {"Signed", 0},
    [WIRE_BYTE] = {"Byte", 0},         [WIRE_STRING] = {"String", 0},
    [WIRE_NUMBER] = {"Number", 1},     [WIRE_ELEMENTS] = {"Elements", 1},
    [WIRE_OPTIONAL] = {"Optional", 1}, [WIRE_FLAGGED] = {"Flagged", 1},
    [WIRE_LIST] = {"List", 1},         [WIRE_PAIR] = {"Pair", 2},
};

static Wire *new_wire(const Scope *scope, WireKind kind, const Wire *part)
{
    return arena_copy(scope_ctx(scope)->lasting, &(Wire){kind, {part}, NULL}, sizeof(Wire));
}

static const Wire *resolve_wire(const Scope *scope, const AstExpr *node)
{
    WireKind kind = 0;
    while (kind < countof(wires) && !str_is(path_text(name_of(node)), wires[kind].name))
        kind++;
    if (kind == countof(wires))
        node_fail(node, "expected Attr, Type, Varint, Signed, Byte, String, Number, Elements, "
                        "Optional, Flagged, List or Pair");
    expect_argument_count(node, wires[kind].argument_count, wires[kind].argument_count);
    Wire *wire = new_wire(scope, kind, NULL);
    size_t count = 0;
    for_each_node(argument, arguments_of(node))
        if (kind == WIRE_NUMBER || kind == WIRE_ELEMENTS)
            wire->type = compile_expr(scope, arguments_of(argument) ? argument : name_of(argument));
        else
            wire->parts[count++] = resolve_wire(scope, argument);
    return wire;
}

static void add_field(Scope *scope, Encoding *encoding, const AstField *field, bool is_of_op)
{
    Context *ctx = scope_ctx(scope);
    if (field->value || field->arity == ARITY_NESTED)
        node_fail(field, "a field has no default, and at most the mark '?' or '*'");
    if (scope_binding(scope, node_text(field)))
        node_fail(field, "'%.*s' is declared twice", STR_ARGS(node_text(field)));
    const Wire *wire = field->constraint ? resolve_wire(scope, field->constraint)
                                         : new_wire(scope, WIRE_ATTR, NULL);
    bool is_number = wire->kind >= WIRE_VARINT && wire->kind <= WIRE_BYTE;
    if (is_of_op &&
        (wire->kind == WIRE_ATTR ? field->arity == ARITY_MANY : !is_number || field->arity))
        node_fail(field, "the field of an op is an attribute, with or without '?', or one Varint, "
                         "Signed or Byte");
    if (field->arity != ARITY_ONE)
        wire = new_wire(scope, field->arity == ARITY_MANY ? WIRE_LIST : WIRE_OPTIONAL, wire);
    vec_push(ctx->lasting, &encoding->fields,
             (EncodedField){attr_string(ctx, node_text(field)), wire, NULL});
    scope_add_variable(scope, node_text(field));
}

static void name_parameters(Encoding *encoding, Declaration *term, const AstExpr *name)
{
    encoding->def = term_def_of(term);
    complete_term(encoding->def, name->word);
    for_each_item(field, &encoding->fields)
        if (!(field->parameter = layout_find(&encoding->def->layout, attr_str(field->name))))
            node_fail(name, "'%s' has no parameter '%s'", encoding->def->name->data,
                      field->name->data);
}

static void resolve_value(const Scope *scope, Encoding *encoding, const AstDeclaration *syntax)
{
    Space space = syntax->kind == DECL_TYPE_ENCODING ? SPACE_TYPES : SPACE_ATTRS;
    const AstExpr *value = syntax->value;
    if (!value)
        node_fail(syntax, "expected '=' and what the fields stand for");
    bool is_name = value->kind == AST_NAME && !scope_binding(scope, node_text(value));
    Declaration *term = is_name ? scope_declaration(scope, value, space, space) : NULL;
    if (term)
        name_parameters(encoding, term, value);
    else
        encoding->value = compile_expr(scope, value);
}

static void resolve_encoding(Context *ctx, void *data)
{
    Declaration *declaration = data;
    const AstDeclaration *syntax = declaration_syntax(declaration);
    bool is_of_op = declaration->kind == DECL_OP_ENCODING;
    Str key = declaration->name.spelling;
    if (!is_of_op && key.size > 1 && key.data[0] == '0')
        word_fail(declaration->name, "write the code in decimal, with no leading zero");
    Encoding *encoding = arena_new(ctx->lasting, Encoding);
    Scope scope = {.description = declaration->owner};
    if (is_of_op) {
        scope_add_variable(&scope, str("op_name"));
        scope_add_variable(&scope, str("parent_name"));
    }
    for_each_node(field, syntax->cases)
        add_field(&scope, encoding, field, is_of_op);
    if (is_of_op)
        encoding->value = compile_expr(&scope, syntax->value);
    else
        resolve_value(&scope, encoding, syntax);
    declaration->encoding = encoding;
}

const Encoding *compile_encoding(Declaration *declaration)
{
    if (!declaration->encoding)
        declaration_resolve(declaration, declaration->name, resolve_encoding, declaration);
    return declaration->encoding;
}

static const Description *bundled_encodings(Library *library, Dialect *dialect)
{
    Context *ctx = library->ctx;
    if (dialect->encodings)
        return dialect->encodings;
    Description *encodings = description_create(library, dialect, dialect->description);
    const BundledFile *file =
        bundled_file(ctx, arena_join(ctx->lasting, attr_str(dialect->name), str(".encodings")));
    if (file)
        description_skim(encodings, file);
    return dialect->encodings = encodings;
}

const Encoding *find_encoding(Context *ctx, Dialect *dialect, unsigned kind, Str key)
{
    Library *library = library_lock(ctx);
    Space space = SPACE_ATTR_ENCODINGS + kind;
    Declaration *declaration = dialect_declaration(dialect, space, key);
    if (!declaration && !dialect->is_from_file)
        declaration = table_get(&bundled_encodings(library, dialect)->names[space], key);
    const Encoding *encoding = declaration ? compile_encoding(declaration) : NULL;
    context_unlock(ctx);
    return encoding;
}

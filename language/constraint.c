/* constraint.c: resolve a constraint into its test, its description and its form in a format. */
#include "ir/support/buffer.h"
#include "language/description.h"

enum { LIMIT_DESCRIPTION = 1 << 16 };

#define KIND(kind) ((uint64_t)1 << (kind))
#define KINDS(first, last) (KIND((last) + 1) - KIND(first))

/* The constraints that prelude.dialect builds on. The last three take one argument, a number type
 * or a constraint on items. It only sets how a format spells them; the prelude adds its test. */
static const struct Primitive {
    const char *name, *description;
    Form form;
    uint64_t kinds; /* 0 for no test */
} primitives[] = {
    {"AnyType", "any type", FORM_TYPE, KINDS(TYPE_INTEGER, TYPE_DIALECT)},
    {"AnyInteger", "integer", FORM_TYPE, KIND(TYPE_INTEGER)},
    {"AnyFloat", "floating-point", FORM_TYPE, KIND(TYPE_FLOAT)},
    {"AnyComplex", "complex-type", FORM_TYPE, KIND(TYPE_COMPLEX)},
    {"AnyTuple", "tuple", FORM_TYPE, KIND(TYPE_TUPLE)},
    {"FunctionType", "function type", FORM_TYPE, KIND(TYPE_FUNCTION)},
    {"ShapedType", "shaped", FORM_TYPE, KINDS(TYPE_TENSOR, TYPE_VECTOR)},
    {"TensorType", "tensor", FORM_TYPE, KIND(TYPE_TENSOR)},
    {"MemRefType", "memref", FORM_TYPE, KIND(TYPE_MEMREF)},
    {"VectorType", "vector", FORM_TYPE, KIND(TYPE_VECTOR)},
    {"OpaqueType", "opaque type", FORM_TYPE, KIND(TYPE_OPAQUE)},
    {"AnyAttr", "any attribute", FORM_ANY, 0},
    {"UnitAttr", "unit attribute", FORM_UNIT, KIND(ATTR_UNIT)},
    {"APIntAttr", "arbitrary integer attribute", FORM_ANY, KIND(ATTR_INTEGER)},
    {"FloatAttr", "float attribute", FORM_ANY, KIND(ATTR_FLOAT)},
    {"StrAttr", "string attribute", FORM_STRING, KIND(ATTR_STRING)},
    {"SymbolNameAttr", "string attribute", FORM_SYMBOL_NAME, KIND(ATTR_STRING)},
    {"SymbolRefAttr", "symbol reference attribute", FORM_SYMBOL, KIND(ATTR_SYMBOL)},
    {"ArrayAttr", "array attribute", FORM_ANY, KIND(ATTR_ARRAY)},
    {"DictionaryAttr", "dictionary of named attribute values", FORM_ANY, KIND(ATTR_DICTIONARY)},
    {"ElementsAttr", "constant vector/tensor attribute", FORM_ANY,
     KINDS(ATTR_DENSE, ATTR_SPARSE) | KIND(ATTR_OPAQUE)},
    {"DenseElementsAttr", "dense elements attribute", FORM_ANY,
     KINDS(ATTR_DENSE, ATTR_DENSE_STRINGS)},
    {"AffineMapAttr", "AffineMap attribute", FORM_ANY, KIND(ATTR_AFFINE_MAP)},
    {"IntegerSetAttr", "IntegerSet attribute", FORM_ANY, KIND(ATTR_INTEGER_SET)},
    {"StridedLayoutAttr", "strided layout attribute", FORM_ANY, KIND(ATTR_STRIDED)},
    {"LocationAttr", "location attribute", FORM_ANY, KINDS(LOC_UNKNOWN, LOC_FUSED)},
    {"DistinctAttr", "distinct attribute", FORM_ANY, KIND(ATTR_DISTINCT)},
    {"OpaqueAttr", "opaque attribute", FORM_ANY, KIND(ATTR_OPAQUE)},
    {"AnyRegion", "any region", FORM_ANY, 0},
    {"NumberForm", "number", FORM_TYPED, KINDS(ATTR_INTEGER, ATTR_FLOAT)},
    {"DenseArrayForm", "dense array attribute", FORM_DENSE_ARRAY, KIND(ATTR_DENSE_ARRAY)},
    {"ListForm", "array attribute", FORM_LIST, KIND(ATTR_ARRAY)},
};

static const Expr subject = {.kind = EXPR_VARIABLE, .depth = 1, .weight = 1, .variable = 0};

const Expr *subject_test(Word word, Expr model)
{
    model.count = 1;
    return expr_new(word, model, (const Expr *[]){&subject});
}

Constraint *constraint_new(Word word, Form form, Str description)
{
    if (description.size > LIMIT_DESCRIPTION)
        word_fail(word, "the description exceeds the limit of %d bytes", LIMIT_DESCRIPTION);
    Constraint *constraint = arena_new(word_ctx(word)->lasting, Constraint);
    constraint->form = form;
    constraint_set_test(constraint, NULL);
    constraint->description = attr_string(word_ctx(word), description);
    return constraint;
}

bool constraint_is_on_types(const Constraint *constraint)
{
    return constraint->form == FORM_TYPE ||
           (constraint->form == FORM_DECLARED && constraint->def->is_type);
}

static void describe_literal(Context *ctx, Buffer *out, Attr attr)
{
    static const char *const signs[] = {"-bit signless integer", "-bit signed integer",
                                        "-bit unsigned integer"};
    const char *name = attr->kind == TYPE_FLOAT ? float_kind_name((FloatKind)attr->number) : "";
    if (attr->kind == TYPE_INTEGER || (name[0] == 'f' && type_width(attr) >= 16)) {
        put_unsigned(out, type_width(attr));
        put_text(out, attr->kind == TYPE_INTEGER ? signs[type_signedness(attr)] : "-bit float");
    } else if (attr->kind == TYPE_FLOAT) {
        put_text(out, attr->number == FLOAT_BF16 ? "bfloat16" : name);
        put_text(out, " type");
    } else {
        put_text(out, attr->kind == TYPE_NONE ? "none type" : attr_text(ctx, attr));
    }
}

static const Constraint *literal_constraint(Word word, Attr attr)
{
    Arena *scratch = scratch_open(word_ctx(word));
    Buffer out = buffer_growing(scratch);
    describe_literal(word_ctx(word), &out, attr);
    Constraint *constraint =
        constraint_new(word, attr_is_type(attr) ? FORM_TYPE : FORM_ANY, buffer_text(&out));
    scratch_close(scratch);
    constraint->only = attr;
    constraint->kinds = KIND(attr->kind);
    constraint_set_test(
        constraint, subject_test(word, (Expr){.kind = EXPR_ATTR_IS, .constant = datum_attr(attr)}));
    return constraint;
}

static const Constraint *primitive_constraint(const Scope *scope, const AstExpr *instance,
                                              const struct Primitive *primitive)
{
    Form form = primitive->form;
    size_t wanted = form == FORM_TYPED || form == FORM_DENSE_ARRAY || form == FORM_LIST;
    const AstExpr *argument = instance->call.arguments;
    expect_argument_count(instance, wanted, wanted);
    Constraint *constraint = constraint_new(instance->word, form, str(primitive->description));
    constraint->kinds = primitive->kinds;
    if (primitive->kinds)
        constraint_set_test(
            constraint,
            subject_test(instance->word, (Expr){.kind = EXPR_KIND, .kinds = primitive->kinds}));
    if (form == FORM_LIST) {
        constraint->item = resolve_constraint(scope, argument);
    } else if (wanted) {
        constraint->type = resolve_constraint(scope, argument)->only;
        if (!attr_is_type(constraint->type) || constraint->type->kind > TYPE_FLOAT)
            node_fail(argument, "expected one integer, index or float type");
    }
    return constraint;
}

static const Constraint *resolve_alternatives(const Scope *scope, const AstExpr *node)
{
    Arena *scratch = scratch_open(scope_ctx(scope));
    Buffer description = buffer_growing(scratch);
    Vec(const Expr *) tests = {0};
    const Constraint *dense_array = NULL;
    bool on_types = true, always = false;
    for_each_node(part, node->items) {
        const Constraint *alternative = resolve_constraint(scope, part);
        put_text(&description, part == node->items ? "" : " or ");
        put_str(&description, attr_str(alternative->description));
        vec_push(scratch, &tests, alternative->test);
        on_types &= constraint_is_on_types(alternative);
        always |= !alternative->test;
        if (!dense_array && alternative->form == FORM_DENSE_ARRAY)
            dense_array = alternative;
    }
    Constraint *constraint =
        constraint_new(node->word, on_types ? FORM_TYPE : FORM_ANY, buffer_text(&description));
    constraint->dense_array = dense_array;
    if (!always)
        constraint_set_test(
            constraint,
            expr_new(node->word, (Expr){.kind = EXPR_OR, .count = tests.count}, tests.items));
    scratch_close(scratch);
    return constraint;
}

/* Declared constraints */

/* A `constraint` declaration: its base, with a `where` test or a summary of its own. */
static const Constraint *narrowed_constraint(const Scope *scope, const AstDeclaration *syntax)
{
    const Constraint *base = resolve_constraint(scope, syntax->constraint);
    if (!syntax->value && !syntax->summary)
        return base;
    Str description =
        syntax->summary ? constant_message(scope, syntax->summary) : attr_str(base->description);
    Constraint *constraint = constraint_new(syntax->word, base->form, description);
    constraint->kinds = base->kinds;
    constraint->type = base->type;
    constraint->enumeration = base->enumeration;
    constraint->def = base->def;
    constraint->item = base->item;
    constraint->only = base->only;
    constraint_set_test(constraint, base->test);
    if (syntax->value) {
        Scope inner = *scope;
        scope_add_variable(&inner, str("self"));
        const Expr *tests[] = {base->test, compile_expr(&inner, syntax->value)};
        Expr all = {.kind = EXPR_AND, .count = base->test ? 2 : 1};
        constraint_set_test(constraint,
                            expr_new(syntax->word, all, base->test ? tests : tests + 1));
    }
    return constraint;
}

typedef struct Instantiation {
    Declaration *declaration;
    Scope scope;
    const Constraint *result;
} Instantiation;

static void run_instantiation(UNUSED Context *ctx, void *data)
{
    Instantiation *job = data;
    const AstDeclaration *syntax = declaration_syntax(job->declaration);
    job->result = syntax->kind == DECL_CONSTRAINT ? narrowed_constraint(&job->scope, syntax)
                                                  : enum_constraint(&job->scope, syntax);
}

static const Constraint *instantiate(Declaration *declaration, Scope scope, Word use)
{
    Instantiation job = {declaration, scope, NULL};
    declaration_resolve(declaration, use, run_instantiation, &job);
    return job.result;
}

static const Constraint *term_constraint(Declaration *declaration, Word use)
{
    const TermDef *def = term_def_of(declaration);
    Context *ctx = word_ctx(use);
    Str name = arena_join(ctx->lasting, str(def->is_type ? "!" : "#"), attr_str(def->dialect->name),
                          str("."), attr_str(def->name));
    Constraint *constraint = constraint_new(use, FORM_DECLARED, name);
    constraint->def = def;
    constraint_set_test(constraint, subject_test(use, (Expr){.kind = EXPR_TERM_IS, .def = def}));
    const AstSlotGroup *parameters = declaration_syntax(declaration)->signature;
    if (!parameters || !parameters->slots) {
        complete_term(def, use);
        constraint->only = def->layout.all.count ? NULL : attr_declared(ctx, def, NULL);
    }
    return constraint;
}

const Constraint *declared_constraint(Declaration *declaration, Word use)
{
    if (declaration->constraint)
        return declaration->constraint;
    if (declaration->kind == DECL_TYPE || declaration->kind == DECL_ATTR)
        return declaration->constraint = term_constraint(declaration, use);
    Scope scope = {.description = declaration->owner};
    return declaration->constraint = instantiate(declaration, scope, use);
}

/* The placeholder is `i32`, which can be used both as a constraint and as a constant. */
Scope placeholder_scope(const Declaration *declaration)
{
    Word name = declaration->name;
    const Constraint *any = literal_constraint(name, common(word_ctx(name))->i32);
    Scope scope = {.description = declaration->owner};
    for_each_node(parameter, declaration->syntax->parameters)
        scope_bind(&scope, node_text(parameter), expr_constant(name, datum_attr(any->only)), any);
    return scope;
}

void check_parameterized_constraint(Declaration *declaration)
{
    instantiate(declaration, placeholder_scope(declaration), declaration->name);
}

static Declaration *find_constraint(const Scope *scope, const AstExpr *path)
{
    Declaration *found = scope_declaration(scope, path, SPACE_OTHER, SPACE_ATTRS);
    if (found && (found->kind == DECL_LET || found->kind == DECL_CLASS))
        return scope_declaration(scope, path, SPACE_TYPES, SPACE_ATTRS);
    return found;
}

static const struct Primitive *find_primitive(Str name)
{
    for (size_t i = 0; i < countof(primitives); i++)
        if (name.data[0] == primitives[i].name[0] && str_is(name, primitives[i].name))
            return &primitives[i];
    return NULL;
}

bool path_names_constraint(const Scope *scope, const AstExpr *path)
{
    Str name = path_text(path);
    if (find_primitive(name))
        return true;
    Declaration *found =
        name.size ? scope_declaration(scope, path, SPACE_OTHER, SPACE_OTHER) : NULL;
    return found && found->kind == DECL_CONSTRAINT;
}

static const Constraint *resolve_predefined(const Scope *scope, const AstExpr *instance)
{
    const AstExpr *path = instance->call.name;
    Str name = path_text(path);
    const struct Primitive *primitive = find_primitive(name);
    if (primitive)
        return primitive_constraint(scope, instance, primitive);
    Type type = str_is(name, "none") ? common(scope_ctx(scope))->none : scalar_type_named(path);
    if (type) {
        expect_argument_count(instance, 0, 0);
        return literal_constraint(instance->word, type);
    }
    Suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < countof(primitives); i++)
        suggestion_consider(&suggestion, str(primitives[i].name));
    scope_fail_unknown(scope, path, "constraint", suggestion);
}

static const Constraint *resolve_instance(const Scope *scope, const AstExpr *node)
{
    const Binding *parameter = scope_binding(scope, path_text(node->call.name));
    if (parameter && parameter->constraint) {
        expect_argument_count(node, 0, 0);
        return parameter->constraint;
    }
    Declaration *declaration = find_constraint(scope, node->call.name);
    if (!declaration)
        return resolve_predefined(scope, node);
    if (declaration->kind == DECL_CONSTRAINT && declaration_syntax(declaration)->parameters)
        return instantiate(declaration, scope_of_instance(scope, node, declaration), node->word);
    expect_argument_count(node, 0, 0);
    return declared_constraint(declaration, node->word);
}

/* `#name` picks the attribute where a type or a constraint has the same name. */
static const Constraint *resolve_attr_name(const Scope *scope, const AstExpr *path)
{
    Declaration *declaration = scope_declaration(scope, path, SPACE_ATTRS, SPACE_ATTRS);
    if (!declaration)
        scope_fail_unknown(scope, path, "attribute", (Suggestion){0});
    return declared_constraint(declaration, path->word);
}

static const Constraint *resolve_node(const Scope *scope, const AstExpr *node)
{
    switch (node->kind) {
    case AST_INSTANCE: return resolve_instance(scope, node);
    case AST_ALTERNATIVES: return resolve_alternatives(scope, node);
    case AST_LITERAL: return literal_constraint(node->word, literal_attr(node));
    case AST_ATTR_NAME: return resolve_attr_name(scope, node->operand);
    default: node_fail(node, "expected a constraint");
    }
}

const Constraint *resolve_constraint(const Scope *scope, const AstExpr *node)
{
    scope->description->library->levels++;
    const Constraint *constraint = resolve_node(scope, node);
    scope->description->library->levels--;
    return constraint;
}

/* description.h: the declarations of a dialect or rule file, and how their names are resolved.
 *
 * All of this runs after library_lock and allocates in `ctx->lasting`. A function that takes a Word
 * or a node of the syntax tree reports a mistake there, and unwinds. */
#ifndef PITH_LANGUAGE_DESCRIPTION_H
#define PITH_LANGUAGE_DESCRIPTION_H

#include "grammar/bytecode/encoding.h"
#include "grammar/format/format.h"
#include "ir/verify/check.h"
#include "language/ast.h"

typedef struct Description Description;

/* One name that a file declares. */
typedef struct Declaration {
    DeclarationKind kind;
    bool resolving;
    Word name;
    Word span;                    /* its whole text, if it was only skimmed */
    const AstDeclaration *syntax; /* NULL until it is parsed: see declaration_syntax */
    const Description *owner;
    /* What it has been resolved to, unless that depends on arguments. */
    const Constraint *constraint;
    const Expr *expr;
    const Encoding *encoding;
    struct DeclaredTerm *term;
    const struct Scope *scope; /* of a `let` inside an op, type or attribute */
} Declaration;

/* Ops, their meanings, types, attributes, traits and each kind of encoding have a namespace. All
 * other declarations share one. */
typedef enum {
    SPACE_OTHER,
    SPACE_TYPES,
    SPACE_ATTRS,
    SPACE_TRAITS,
    SPACE_OPS,
    SPACE_MEANINGS,
    SPACE_ATTR_ENCODINGS, /* these are in the order of EncodingKind */
    SPACE_TYPE_ENCODINGS,
    SPACE_OP_ENCODINGS,
    SPACE_COUNT
} Space;

/* The declarations of one dialect or rule file, with those of the files that it includes. */
struct Description {
    Library *library;
    Dialect *dialect;            /* NULL for the prelude and for a rule file */
    const Description *parent;   /* where the names that it lacks are looked up */
    const Description *replaced; /* the bundled one that a user's file replaces, or NULL */
    Table names[SPACE_COUNT];
    Table function_hooks; /* those that its expressions have called, by the names that they used */
    bool is_from_user;    /* of a rule file */
    AttrVec included;
    Description *meanings;         /* those of its bundled ops; NULL until one is needed */
    const AstDeclaration *heading; /* the `dialect` or `extend` line */
    bool was_found;                /* by its name, and not given */
    struct RuleSet *rules;         /* those beside a user's file, or NULL */
    Description *next_extension;   /* the list starts at the dialect's own description */
    Vec(Declaration *) additions;  /* one for each name after `extend op` */
};

/* The dialect's own description, and then those of its extensions. */
#define for_each_file(file, dialect)                                                               \
    for (const Description *file = (dialect)->description; file; file = file->next_extension)

static inline bool is_extension(const Description *description)
{
    return description->heading && description->heading->kind == DECL_EXTEND;
}

/* Takes context_lock, which the caller releases. Every use of this folder starts here. */
Library *library_lock(Context *ctx);
/* With no declarations yet. A NULL parent means the prelude. */
Description *description_create(Library *library, Dialect *dialect, const Description *parent);
/* text_copy of a file; NULL, with an errno in `problem`, if it cannot be read. */
UNWINDS Text *text_read(Library *library, Arena *scratch, const char *path, int *problem);
/* A file in the folder of another, or in the first folder of the path that has it; NULL if there is
 * none. Any other failure is an error at `use`, so that no other file silently takes its place. */
UNWINDS const Text *read_beside(const Text *other, Str file_name, Loc use);
UNWINDS const Text *read_on_path(Library *library, Str file_name, Loc use);
_Noreturn void fail_declared_twice(Word name, const Declaration *earlier);
/* The file NAME.rules, beside the one that names it or bundled. NULL if it is included already. */
UNWINDS const Text *included_rules(Description *description, Word name);
/* Enters one declaration that has been parsed. */
void description_declare(Description *description, const AstDeclaration *syntax);
/* Enters the declarations of a bundled file, and leaves them unparsed. */
void description_skim(Description *description, const BundledFile *file);
/* Resolves every declaration, so that all mistakes are reported now. */
UNWINDS void description_resolve_all(const Description *description);

/* Runs a job that resolves part of a file. A dialect that it names may lie beside that file. */
UNWINDS void text_resolve(const Text *text, void (*job)(Context *, void *), void *data);

const AstDeclaration *declaration_syntax(Declaration *declaration);
/* Runs the job that resolves a declaration. Cycles and runaway nesting are reported at `use`. */
void declaration_resolve(Declaration *declaration, Word use, void (*job)(Context *, void *),
                         void *data);

/* dialect.c and load.c */

/* Skims the bundled file of the dialect. NULL if there is none. */
Description *skim_bundled(Library *library, Dialect *dialect);
bool is_bundled_dialect(Library *library, Str name);
/* Loads NAME.dialect, if it lies beside `library->naming` or on the path. */
UNWINDS void search_for_dialect(Library *library, Dialect *dialect);

/* extension.c */

/* What the dialect or one of its extensions declares, or NULL. */
Declaration *dialect_declaration(const Dialect *dialect, Space space, Str name);
/* The meaning that an extension gives to an op, or NULL. */
Declaration *added_meaning(const Dialect *dialect, Str name);
void expect_op_of(const Dialect *dialect, Word word, Str name);
/* Enters an `extend op`. */
void extension_declare(Description *description, const AstDeclaration *syntax);
/* Reports a name that the dialect has already. Call it before the extension joins the list. */
UNWINDS void extension_check_names(const Description *extension);

/* scope.c */

/* A name for a variable, for `self`, or for the argument of a class or a constraint. */
typedef struct Binding {
    Str name;
    const Expr *expr;             /* its meaning in an expression, or NULL */
    const Constraint *constraint; /* its meaning as a constraint, or NULL */
    const struct Binding *outer;
} Binding;

/* What names can mean at one place, in the order of lookup. Copy it to extend it. */
typedef struct Scope {
    const Binding *bindings;
    const Layout *layout; /* or NULL */
    const Table *locals;  /* the `let` statements of an op, type or attribute; or NULL */
    const Description *description;
    uint32_t variable_count; /* how much of Eval.variables is in use */
    bool is_meaning;         /* its operands stand for numbers or arrays, and not for values */
    bool is_in_family;
    bool may_defer; /* all that it can name is bundled, and so known to compile */
} Scope;

static inline Context *scope_ctx(const Scope *scope)
{
    return scope->description->library->ctx;
}

void scope_bind(Scope *scope, Str name, const Expr *expr, const Constraint *constraint);
/* Gives the name the next free place in Eval.variables, and returns that. */
uint32_t scope_add_variable(Scope *scope, Str name);
/* Makes `self` stand for Eval.op or Eval.term. */
void scope_add_self(Scope *scope);
/* Binds the index and the item of an AST_LOOP to the next two variables. */
void scope_add_loop(Scope *scope, const AstExpr *loop);
const Binding *scope_binding(const Scope *scope, Str name);
/* A copy of the scope without its slots and variables. */
Scope scope_of_constants(const Scope *scope);
/* `a.b.c` for a name or a chain of members; empty for any other node. */
Str path_text(const AstExpr *path);
/* What a name or `dialect.name` declares in the spaces from `first` to `last`, or NULL. */
Declaration *scope_declaration(const Scope *scope, const AstExpr *path, Space first, Space last);
/* Reports an unknown name, with the nearest one among `suggestion` and those in the scope. */
_Noreturn void scope_fail_unknown(const Scope *scope, const AstExpr *path, const char *what,
                                  Suggestion suggestion);
/* The scope inside a class or a constraint, whose arguments are those of an AST_INSTANCE. */
Scope scope_of_instance(const Scope *outer, const AstExpr *instance, Declaration *declaration);
/* Of an AST_CALL or an AST_INSTANCE. A name by itself has no arguments. */
void expect_argument_count(const AstExpr *call, size_t least, size_t most);

/* replace.c. These give OpDef.is_bundled and Dialect.keeps_bundled_ops. */

bool declares_bundled_op(const Description *description, Str name);
bool declares_all_bundled_ops(const Description *description);

/* expression.c */

/* NULL gives NULL, for a part that is left out. */
const Expr *compile_expr(const Scope *scope, const AstExpr *node);
/* The value of an expression that reads no slot and no variable. */
Datum compile_constant(const Scope *scope, const AstExpr *node);
Datum evaluate_constant(Word word, const Expr *expr);
/* If the node is a number, that number as a float of this type; otherwise `value`. */
Attr float_literal(const AstExpr *node, Type type, Datum value);
/* The body of a `let`, whose parameters are its variables. */
const Expr *compile_let(Declaration *declaration, Word use);
/* A copy of `model` with `model.count` operands. If it is too large, the error is at `word`. */
const Expr *expr_new(Word word, Expr model, const Expr *const *operands);
const Expr *expr_constant(Word word, Datum datum);
/* The type that a name such as `i32` spells, or NULL. */
Type scalar_type_named(const AstExpr *name);
/* The meaning of `true`, `false`, `none`, `dynamic` or such a type; NULL for any other name. */
const Expr *predefined_constant(const AstExpr *name);
/* The type or attribute in an AST_LITERAL. */
Attr literal_attr(const AstExpr *literal);

/* blocks.c, and for the last two rule_result.c. Each takes a node of its own kind. */

const Expr *compile_record(const Scope *scope, const AstExpr *node);
const Expr *compile_lambda(const Scope *scope, const AstExpr *node);
const Expr *compile_block(const Scope *scope, const AstExpr *node);
const Expr *compile_target(const Scope *scope, const AstExpr *node);
const Expr *compile_region_literal(const Scope *scope, const AstExpr *node);
/* A new op or constant: an AST_MAKE, or an AST_CALL with nothing after it. */
const Expr *compile_making(const Scope *scope, const AstExpr *node);
bool names_declared_op(const Scope *scope, const AstExpr *path);

/* deferred.c */

typedef const Expr *ExprCompiler(const Scope *scope, const AstExpr *node);
/* Like `compile`, for an expression that is seldom evaluated, and whose parts nothing looks at. */
const Expr *compile_when_needed(const Scope *scope, const AstExpr *node, ExprCompiler *compile);

/* strings.c */

/* An AST_STRING, with its escapes decoded. */
Attr string_attr(const AstExpr *string);
/* Adjacent strings as one text, with the value of each `{expression}` in it. NULL gives NULL. */
const Expr *compile_message(const Scope *scope, const AstExpr *strings);
Str constant_message(const Scope *scope, const AstExpr *strings);
/* Adjacent strings as the source of a format. */
Source format_source(const AstExpr *strings);

/* constraint.c */

const Constraint *resolve_constraint(const Scope *scope, const AstExpr *node);
/* That of a constraint, enum, type or attribute which has no parameters in angle brackets. */
const Constraint *declared_constraint(Declaration *declaration, Word use);
/* The scope of a parsed declaration, with a placeholder for each of its parameters. */
Scope placeholder_scope(const Declaration *declaration);
/* These report the mistakes that a declaration has whatever its arguments are. */
UNWINDS void check_parameterized_constraint(Declaration *declaration);
UNWINDS void check_class(Declaration *declaration); /* in members.c */
/* Whether it is a primitive constraint or a `constraint` declaration. */
bool path_names_constraint(const Scope *scope, const AstExpr *path);
bool constraint_is_on_types(const Constraint *constraint);
/* With no test yet. */
Constraint *constraint_new(Word word, Form form, Str description);
/* A copy of `model` whose one operand is the type or attribute that a constraint is testing. */
const Expr *subject_test(Word word, Expr model);

/* enum.c */

const Constraint *enum_constraint(const Scope *scope, const AstDeclaration *syntax);

/* encoding.c */

/* The service behind encoding_of. */
UNWINDS const Encoding *find_encoding(Context *ctx, Dialect *dialect, unsigned kind, Str key);
const Encoding *compile_encoding(Declaration *declaration);

/* hook_needs.c */

/* The `let` in hooks.dialect that states what the hook assumes, or NULL. */
Declaration *hook_needs(Library *library, const Hook *hook);
/* The check that must pass before the hook runs. NULL if it has none, or no user's file is
 * involved. */
const Requirement *hook_requirement(const Dialect *dialect, Word word, HookUse use);

/* meaning.c */

/* The service behind op_meaning. */
UNWINDS const Expr *find_meaning(Context *ctx, const OpDef *def);
UNWINDS const Expr *compile_meaning(Declaration *declaration);

/* term.c */

/* Until complete_term, only its address and name are valid. That lets a type mention itself. */
const TermDef *term_def_of(Declaration *declaration);
/* Resolves it, unless that is done or under way. */
void complete_term(const TermDef *def, Word use);

/* trait.c */

/* The core or declared trait that a name or `dialect.name` means. Test it with op_def_has_trait. */
Trait scope_trait(const Scope *scope, const AstExpr *path);
/* The meaning of `Trait(x).parameter`; NULL for any other node. */
const Expr *compile_trait_argument(const Scope *scope, const AstExpr *node);
UNWINDS void check_trait_parameters(Declaration *declaration);

/* statement.c and op.c */

UNWINDS void resolve_dialect_traits(const Description *description);
UNWINDS void resolve_op(Declaration *declaration, OpDef *def);

#endif

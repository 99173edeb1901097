/* constraints.c: write a constraint as a base and a `where`.
 *
 * The base decides how a format spells what it allows. In MLIR that follows from the C++ class and
 * not from the predicate, so the two are translated apart. */
#include "tools/import/constraints.h"
#include "tools/import/cpp.h"
#include "tools/import/predicates.h"

/* An anonymous constraint with a longer text gets a name. */
enum { LONGEST_INLINE = 48 };

static Test is(const char *constraint)
{
    return (Test){TEST_IS, "self", .text = constraint};
}

static bool is_from_mlir(const Record *constraint)
{
    return is_among(record_file(constraint),
                    "CommonTypeConstraints.td CommonAttrConstraints.td OpBase.td");
}

/* Without Variadic, OptionalAttr and other wrappers that test nothing. */
static const Record *unwrapped(const Record *constraint)
{
    const Record *base = field_record(constraint, "baseAttr");
    base = base ? base : field_record(constraint, "baseType");
    bool is_same = field_record(base, "predicate") == field_record(constraint, "predicate");
    return base && is_same ? unwrapped(base) : constraint;
}

/* A number whose type is fixed is written without it. */
static void fix_number_type(const Scope *scope, const Record *attr, Test *base)
{
    const Record *type = field_record(attr, "valueType");
    Test only = predicate_test(scope, field_record(type, "predicate"));
    if (!*field_text(type, "builderCall") || !only.is_single || equal(only.text, "NoneType"))
        return;
    const char *name = text("%sAttr", record_name(type));
    bool has_name = is_from_mlir(type) && library_knows(scope->dialect->catalog, name);
    test_narrow(base, has_name ? name : text("Number<%s>", only.text));
    list_add(&base->implied, text("type(_) is %s", only.text));
}

static Test attr_base(const Scope *scope, const Record *attr)
{
    const Record *innermost = attr;
    while (field_record(innermost, "baseAttr"))
        innermost = field_record(innermost, "baseAttr");
    if (enum_within(innermost) == innermost)
        return is(enum_name(scope->dialect, innermost));
    const char *class = cpp_tidy(field_text(attr, "storageType"));
    Test base = class_test(scope, "self", class);
    if (equal(record_name(innermost), "SymbolNameAttr"))
        test_narrow(&base, "SymbolNameAttr");
    if (base.kind == TEST_IS && is_among(base.text, "APIntAttr FloatAttr"))
        fix_number_type(scope, attr, &base);
    return base.kind == TEST_IS ? base : is("AnyAttr");
}

/* The first test can be the base, unless it has a short form that MLIR would not use. */
static Test type_base(const Scope *scope, const Record *type, List tests)
{
    const char *class = field_text(type, *field_text(type, "cppType") ? "cppType" : "cppClassName");
    const Definition *term = catalog_find(scope->dialect, cpp_tidy(class));
    const Test *first = tests.count ? tests.items[0] : NULL;
    bool fits = first && first->kind == TEST_IS && equal(first->subject, "self") &&
                (!first->term || first->term == term);
    return fits ? *first : is("AnyType");
}

static const char *declare(Dialect *dialect, const Record *constraint, const char *name,
                           const char *definition, List unknowns)
{
    bool is_anonymous = record_is_anonymous(constraint);
    const char *summary = one_line(field_text(constraint, "summary"));
    const char *where = strstr(definition, " where ");
    if (!where && strlen(summary) > LONGEST_INLINE && !unknowns.count)
        summary = ""; /* pith makes as good a one from the parts */
    const char *key = text("constraint %s %s %s", is_anonymous ? "" : name, definition, summary);
    void **known = map_slot(&dialect->declared, key);
    if (*known)
        return *known;
    name = fresh_name(dialect, name);
    Declaration *declaration = file_declare(&dialect->file, CONSTRAINTS, "");
    declaration->head.text = text("constraint %s = %s%s%s", name, definition, *summary ? " " : "",
                                  *summary ? quoted(summary) : "");
    if (where)
        declaration->head.weaker =
            text("constraint %s = %s", name, text_between(definition, where));
    declaration->fallback = text("constraint %s = %s", name,
                                 record_is(constraint, "TypeConstraint") ? "AnyType" : "AnyAttr");
    for_each_in(const char, code, unknowns)
        leave_out(declaration, OMIT_CHECK, code);
    return *known = (void *)name;
}

/* Puts the base before the predicate's tests, which it may absorb. */
static List narrowed_base(const Scope *scope, const Record *constraint, Test test)
{
    List all = {0};
    Test base = record_is(constraint, "TypeConstraint")
                    ? type_base(scope, constraint, conjuncts(test))
                : record_is(constraint, "RegionConstraint") ? is("AnyRegion")
                                                            : attr_base(scope, constraint);
    add_test(&all, base);
    add_test(&all, test);
    return conjuncts(all_of(all));
}

static Test translate(Dialect *dialect, const Record *constraint, const char *name)
{
    Scope scope = {dialect, .self = "self"};
    bool is_enum = enum_within(constraint) == constraint;
    Test test = predicate_test(&scope, is_enum ? NULL : field_record(constraint, "predicate"));
    if (test.kind == TEST_FALSE)
        test = (Test){TEST_OTHER, .text = "false"};
    List tests = narrowed_base(&scope, constraint, test);
    Test result = *(Test *)tests.items[0];
    result.unknowns = test.unknowns;
    result.is_container |= test.is_container;
    result.may_be_foreign = test.may_be_foreign;
    Test rest = all_of((List){tests.items + 1, tests.count - 1});
    bool is_named = !record_is_anonymous(constraint);
    name = is_named ? record_name(constraint) : name;
    const char *definition =
        rest.kind == TEST_TRUE ? result.text : text("%s where %s", result.text, test_text(&rest));
    bool is_long = rest.kind != TEST_TRUE || strlen(definition) > LONGEST_INLINE ||
                   (is_named && !is_from_mlir(constraint) && strpbrk(definition, "<|"));
    if (is_named && is_from_mlir(constraint) && !test.unknowns.count &&
        library_knows(dialect->catalog, name))
        test_narrow(&result, name);
    else if (is_long || test.unknowns.count)
        test_narrow(&result, declare(dialect, constraint, name, definition, test.unknowns));
    return result;
}

Test constraint_of(Dialect *dialect, const Record *constraint, const char *name)
{
    constraint = unwrapped(constraint);
    void **known = map_slot(&dialect->declared, text("%p", (const void *)constraint));
    if (!*known) {
        Test test = translate(dialect, constraint, name);
        *known = keep(&test, sizeof test);
    }
    return *(Test *)*known;
}

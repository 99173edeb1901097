/* predicates.c: translate a predicate by its structure, and its leaves by what they call.
 *
 * A leaf that is not known holds, or under a negation fails, so the whole never refuses too much.
 */
#include "tools/import/predicates.h"
#include "tools/import/constraints.h"
#include "tools/import/cpp.h"

typedef struct Place {
    Scope scope;
    bool is_negated;
} Place;

static Test unknown(bool is_negated, const char *code)
{
    Test test = {is_negated ? TEST_FALSE : TEST_TRUE, .may_be_foreign = true};
    list_add(&test.unknowns, replaced(replaced(code, "[", "<"), "]", ">"));
    return test;
}

static Place negated(Place place)
{
    place.is_negated = !place.is_negated;
    return place;
}

/* Leaves */

static Test is(const char *subject, const char *constraint)
{
    return (Test){TEST_IS, subject, .text = constraint};
}

static Test term_test(const Scope *scope, const char *subject, const Definition *term)
{
    Test test = is(subject, term_name(scope->dialect, term));
    test.is_single = !field_arguments(term->record, "parameters").count &&
                     !field_number(term->record, "hasCustomAssemblyFormat");
    test.term = test.is_single ? NULL : term;
    test.may_be_foreign = has_trait(record_traits(term->record), "ShapedType");
    return test;
}

Test class_test(const Scope *scope, const char *subject, const char *class)
{
    const Definition *own = catalog_find(scope->dialect, class);
    const char *builtin = builtin_class(scope->dialect, class);
    Test test = is(subject, unhidden(scope->dialect, builtin_constraint(builtin)));
    test.is_single = builtin_type(builtin);
    test.is_container = is_container_class(builtin);
    if (own && (own->kind == DEFINES_TYPE || own->kind == DEFINES_ATTR))
        test = term_test(scope, subject, own);
    else if (own && own->kind == DEFINES_ENUM_ATTR)
        test = is(subject, enum_name(scope->dialect, own->record));
    else if (equal(builtin, "ShapedType") && scope->shapes_are_builtin)
        test = (Test){TEST_IS, subject, "ShapedType", .is_container = true};
    if (is_among(builtin, "Type Attribute"))
        return (Test){.kind = TEST_TRUE};
    return test.text ? test : unknown(false, text("isa[%s]", class));
}

static Test classes_test(Place place, const char *subject, const char *code)
{
    List classes = cpp_split(code, ","), tests = {0};
    for_each_in(const char, class, classes) {
        Test test = class_test(&place.scope, subject, class);
        test.kind = test.unknowns.count && place.is_negated ? TEST_FALSE : test.kind;
        add_test(&tests, test);
    }
    return any_of(tests);
}

/* The methods of Type that test it. Its `text` is NULL for any other. */
static Test method_test(const Scope *scope, const char *subject, const char *method)
{
    static const char *const methods[][2] = {
        {"isSignlessInteger(@)", "i$"},
        {"isSignedInteger(@)", "si$"},
        {"isUnsignedInteger(@)", "ui$"},
        {"isF@()", "f$"},
        {"isBF16()", "bf16"},
        {"isIndex()", "index"},
        {"isInteger(@)", "AnyI<$>"},
        {"isInteger()", "AnyInteger"},
        {"isSignlessInteger()", "AnySignlessInteger"},
        {"isSignedInteger()", "AnySignedInteger"},
        {"isUnsignedInteger()", "AnyUnsignedInteger"},
        {"isSignlessIntOrIndex()", "AnySignlessIntegerOrIndex"},
        {"isIntOrIndex()", "AnyInteger | Index"},
        {"isIntOrFloat()", "AnyInteger | AnyFloat"},
        {"isIntOrIndexOrFloat()", "AnyInteger | Index | AnyFloat"},
        {"isSignlessIntOrFloat()", "AnySignlessInteger | AnyFloat"},
        {"isSignlessIntOrIndexOrFloat()", "AnySignlessIntegerOrIndex | AnyFloat"},
        {"hasTrait[mlir::ValueSemantics]()", "AnyTensor | AnyVectorOfAnyRank"},
    };
    for (size_t i = 0; i < countof(methods); i++) {
        Holes h = {"0"};
        if (!cpp_match(method, methods[i][0], h) || !is_integer(h[0]))
            continue;
        Test test = is(subject, unhidden(scope->dialect, replaced(methods[i][1], "$", h[0])));
        test.is_single = !starts_with(test.text, "Any");
        test.is_container = starts_with(test.text, "AnyTensor");
        return test;
    }
    return is(subject, NULL);
}

/* NULL if the code is no comparison of known values. */
static const Test *comparison(const Scope *scope, const char *code)
{
    static const char *const signs[] = {"==", "!=", "<=", ">=", "<", ">"};
    for (size_t i = 0; i < countof(signs); i++) {
        List sides = cpp_split(code, signs[i]);
        if (sides.count != 2)
            continue;
        const char *left = value_of(scope, sides.items[0]),
                   *right = value_of(scope, sides.items[1]);
        if (!left || !right)
            return NULL;
        if (i == 0 && (is_integer(right) || (*right == '"' && !strchr(right, ','))))
            return keep_new(Test, TEST_IN, left, .text = right);
        return keep_new(Test, TEST_OTHER, .text = text("%s %s %s", left, signs[i], right));
    }
    return NULL;
}

static Test atom_test(Place place, const char *code)
{
    const Scope *scope = &place.scope;
    const char *subject;
    Holes h;
    if (is_among(code, "true false"))
        return (Test){.kind = *code == 't' ? TEST_TRUE : TEST_FALSE};
    if (cpp_match(code, "isa[*](%)", h) && (subject = value_of(scope, h[1])))
        return classes_test(place, subject, h[0]);
    if (cpp_match(code, "%.isa[*]()", h) && (subject = value_of(scope, h[0])))
        return classes_test(place, subject, h[1]);
    const char *method = last_part(code, ".");
    subject = method > code ? value_of(scope, text_between(code, method - 1)) : NULL;
    Test test = subject ? method_test(scope, subject, method) : is(NULL, NULL);
    if (test.text)
        return test;
    const char *value = value_of(scope, code);
    return value ? (Test){TEST_OTHER, .text = value} : unknown(place.is_negated, code);
}

static Test code_test(Place place, const char *code)
{
    code = cpp_bare(code);
    if (cpp_split(code, "?").count > 1)
        return unknown(place.is_negated, code);
    List parts = cpp_split(code, "||"), tests = {0};
    bool is_any = parts.count > 1;
    if (!is_any)
        parts = cpp_split(code, "&&");
    if (parts.count > 1) {
        for_each_in(const char, part, parts)
            add_test(&tests, code_test(place, part));
        return is_any ? any_of(tests) : all_of(tests);
    }
    const Test *compared = comparison(&place.scope, code);
    if (compared)
        return *compared;
    bool is_negation = *code == '!' && cpp_split(replaced(code, "!=", "=="), "==").count == 1;
    return is_negation ? negation(code_test(negated(place), code + 1)) : atom_test(place, code);
}

/* Structure */

static Test nested_test(Place place, const Record *predicate);

/* A conjunct may count on those before it. */
static void add_conjuncts(List *tests, Place *place, List children)
{
    for_each_record(child, children) {
        if (record_is(child, "And") && !field_record(child, "!owner")) {
            add_conjuncts(tests, place, field_records(child, "children"));
            continue;
        }
        Test test = nested_test(*place, child);
        place->scope.shapes_are_builtin |= test.is_container;
        add_test(tests, test);
    }
}

static Test conjunction_test(Place place, List children)
{
    List tests = {0};
    add_conjuncts(&tests, &place, children);
    return all_of(tests);
}

static Test disjunction_test(Place place, List children)
{
    List tests = {0};
    for_each_record(child, children)
        add_test(&tests, nested_test(place, child));
    return any_of(tests);
}

/* What the child says about a part tells nothing about the shape of the whole. */
static Test substitution_test(Place place, const Record *predicate, const Record *child)
{
    const char *replacement = cpp_tidy(field_text(predicate, "replacement"));
    place.scope.self = value_of(&place.scope, replacement);
    place.scope.shapes_are_builtin &= place.scope.slots.count > 0;
    if (!place.scope.self || !equal(field_text(predicate, "pattern"), "$_self"))
        return unknown(place.is_negated, text("a test of %s", replacement));
    Test test = nested_test(place, child);
    test.is_container = test.may_be_foreign = false;
    return test;
}

static Test each_test(Place place, const Record *child, const char *variable, const char *code)
{
    const char *list = value_of(&place.scope, code);
    if (!list)
        return unknown(place.is_negated, text("a test of each of %s", code));
    place.scope.variable = variable;
    place.scope.variable_value = "item";
    Test test = nested_test(place, child);
    if (test.kind == TEST_TRUE)
        return test;
    return (Test){TEST_OTHER, .text = text("all([%s for item in %s])", test_text(&test), list),
                  .unknowns = test.unknowns};
}

/* MLIR's containers wrap the predicate of their items in a lambda. */
static Test concatenation_test(Place place, const Record *predicate, const Record *child)
{
    const char *code =
        cpp_tidy(text("%s#%s", field_text(predicate, "prefix"), field_text(predicate, "suffix")));
    Holes h;
    if (cpp_match(code, "all_of(%,[&](mlir::Attributeattr){returnattr&&(#);})", h))
        return each_test(place, child, "attr", h[0]);
    if (cpp_match(code, "all_of(%,[](mlir::Typet){returnt&&(#);})", h))
        return each_test(place, child, "t", h[0]);
    if (!cpp_match(code, "[](mlir::Type@){return#;}(%)", h))
        return unknown(place.is_negated, code);
    place.scope.variable_value = value_of(&place.scope, h[1]);
    place.scope.variable = h[0];
    return nested_test(place, child);
}

static Test structure_test(Place place, const Record *predicate)
{
    List children = field_records(predicate, "children");
    const Record *child = children.count ? children.items[0] : NULL;
    if (!predicate)
        return (Test){.kind = TEST_TRUE};
    if (record_is(predicate, "And"))
        return conjunction_test(place, children);
    if (record_is(predicate, "Or"))
        return disjunction_test(place, children);
    if (record_is(predicate, "Neg"))
        return negation(nested_test(negated(place), child));
    if (record_is(predicate, "SubstLeaves"))
        return substitution_test(place, predicate, child);
    if (record_is(predicate, "Concat"))
        return concatenation_test(place, predicate, child);
    return code_test(place, cpp_tidy(field_text(predicate, "predExpr")));
}

/* A predicate that is the whole of a named constraint is written as that name. */
static Test nested_test(Place place, const Record *predicate)
{
    const Record *owner = field_record(predicate, "!owner");
    if (!owner || !place.scope.self || record_is(predicate, "CPred"))
        return structure_test(place, predicate);
    Test test = constraint_of(place.scope.dialect, owner, record_name(owner));
    test.subject = place.scope.self;
    return test.unknowns.count && place.is_negated ? structure_test(place, predicate) : test;
}

Test predicate_test(const Scope *scope, const Record *predicate)
{
    return structure_test((Place){*scope, false}, predicate);
}

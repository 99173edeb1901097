/* tests.c: combine tests, so that they read as a person would write them.
 *
 * Tests of one subject become alternatives or narrowed constraints, such as `TensorOf<f16 | f32>`.
 */
#include "tools/import/tests.h"
#include "tools/import/cpp.h"

const char *test_text(const Test *test)
{
    List parts = {0};
    for_each_in(const Test, part, test->parts)
        list_add(&parts, text(part->kind == TEST_ANY ? "(%s)" : "%s", test_text(part)));
    switch (test->kind) {
    case TEST_TRUE: return "true";
    case TEST_FALSE: return "false";
    case TEST_IS: return text("%s is %s", test->subject, test->text);
    case TEST_IN:
        return text(strchr(test->text, ',') ? "%s in [%s]" : "%s == %s", test->subject, test->text);
    case TEST_OTHER: return test->text;
    default: return joined(parts, test->kind == TEST_ALL ? " && " : " || ");
    }
}

static List flattened(List tests, TestKind kind, TestKind neutral)
{
    List flat = {0};
    for_each_in(Test, test, tests) {
        if (test->kind == kind)
            for_each_in(Test, part, test->parts)
                add_test(&flat, *part);
        else if (test->kind != neutral)
            add_test(&flat, *test);
    }
    return flat;
}

List conjuncts(Test test)
{
    List tests = {0};
    add_test(&tests, test);
    return flattened(tests, TEST_ALL, TEST_TRUE);
}

static List united(List first, List second)
{
    List both = {0};
    for_each_in(const char, item, first)
        list_add(&both, item);
    for_each_in(const char, item, second)
        list_add_text(&both, item);
    return both;
}

/* Narrowing */

void test_narrow(Test *test, const char *constraint)
{
    test->implied = united(test->implied, (List){0});
    list_add(&test->implied, text("_ is %s", test->text));
    test->text = constraint;
}

static const char *with_elements(const char *container, const char *elements)
{
    static const char *const names[][2] = {
        {"AnyTensor", "TensorOf"},
        {"AnyRankedTensor", "RankedTensorOf"},
        {"AnyUnrankedTensor", "UnrankedTensorOf"},
        {"AnyMemRef", "MemRefOf"},
        {"AnyUnrankedMemRef", "UnrankedMemRefOf"},
        {"AnyRankedOrUnrankedMemRef", "RankedOrUnrankedMemRefOf"},
        {"AnyVectorOfAnyRank", "VectorOfAnyRankOf"},
        {"AnyVectorOfNonZeroRank", "VectorOfNonZeroRankOf"},
        {"AnyFixedVectorOfAnyRank", "FixedVectorOfAnyRank"},
    };
    for (size_t i = 0; i < countof(names); i++)
        if (equal(container, names[i][0]))
            return text("%s<%s>", names[i][1], elements);
    return text("Of<%s, %s>", container, elements);
}

/* The constraint that says both, or NULL if the prelude has none. */
static const char *narrowed(const Test *base, const Test *other)
{
    static const char *const wrappers[][2] = {
        {"rank(_) == ", "OfRank"},   {"is_static(_)", "Static"},   {"_ > 0", "Positive"},
        {"!(_ < 0)", "NonNegative"}, {"_ >= ", "MinValue"},        {"_ <= ", "MaxValue"},
        {"len(_) >= ", "MinCount"},  {"len(_) == ", "ExactCount"},
    };
    Holes h;
    const char *said = replaced(test_text(other), base->subject, "_");
    if (other->kind == TEST_IS && starts_with(said, "element(_) is ") && base->is_container)
        return with_elements(base->text, other->text);
    if (equal(said, "rank(_) > 0") && equal(base->text, "AnyVectorOfAnyRank"))
        return "AnyVectorOfNonZeroRank";
    if (other->kind == TEST_IN && starts_with(said, "element_count(_) "))
        return text("OfLength<%s, [%s]>", base->text, other->text);
    if (other->kind == TEST_OTHER && cpp_match(said, "shape(_) == [*]", h) && !strchr(h[0], '('))
        return text("OfShape<%s, [%s]>", base->text, h[0]);
    for (size_t i = 0; i < countof(wrappers); i++) {
        if (equal(said, wrappers[i][0]))
            return text("%s<%s>", wrappers[i][1], base->text);
        const char *number = said + strlen(wrappers[i][0]);
        if (ends_with(wrappers[i][0], " ") && starts_with(said, wrappers[i][0]) &&
            is_integer(number))
            return text("%s<%s, %s>", wrappers[i][1], base->text, number);
    }
    return NULL;
}

static bool implies(const Test *test, const Test *other)
{
    if (test->kind == TEST_IS &&
        list_has_text(test->implied, replaced(test_text(other), test->subject, "_")))
        return true;
    bool asks_rank = test->subject && starts_with(test->subject, "rank(");
    return equal(test_text(test), test_text(other)) ||
           (asks_rank && equal(test_text(other), text("%s != none", test->subject)));
}

/* Makes `test` say what `other` says too, if it can. */
static bool conjoin(Test *test, const Test *other)
{
    if (implies(test, other))
        return true;
    if (implies(other, test) && (other->term == test->term || test->kind != TEST_IS)) {
        *test = *other;
        return true;
    }
    Test base = test->kind == TEST_IS ? *test : *other;
    const char *both =
        base.kind == TEST_IS ? narrowed(&base, test->kind == TEST_IS ? other : test) : NULL;
    if (!both)
        return false;
    test_narrow(&base, both);
    list_add(&base.implied,
             replaced(test_text(test->kind == TEST_IS ? other : test), base.subject, "_"));
    *test = base;
    return true;
}

static bool disjoin(Test *test, const Test *other)
{
    if (equal(test_text(test), test_text(other)))
        return true;
    if (test->kind != other->kind || (test->kind != TEST_IS && test->kind != TEST_IN) ||
        !equal(test->subject, other->subject))
        return false;
    const char *separator = test->kind == TEST_IS ? " | " : ", ";
    *test = (Test){test->kind, test->subject,
                   .text = text("%s%s%s", test->text, separator, other->text),
                   .is_container = test->is_container && other->is_container};
    return true;
}

/* Combining */

static bool absorbs(List kept, const Test *other, bool (*absorb)(Test *, const Test *))
{
    for_each_in(Test, test, kept)
        if (absorb(test, other))
            return true;
    return false;
}

static Test combined(List tests, TestKind kind)
{
    TestKind neutral = kind == TEST_ALL ? TEST_TRUE : TEST_FALSE;
    TestKind decisive = kind == TEST_ALL ? TEST_FALSE : TEST_TRUE;
    List flat = flattened(tests, kind, neutral), kept = {0};
    for_each_in(Test, test, flat) {
        if (test->kind == decisive)
            return (Test){.kind = decisive};
        if (!absorbs(kept, test, kind == TEST_ALL ? conjoin : disjoin))
            list_add(&kept, test);
    }
    if (kept.count == 1)
        return *(Test *)kept.items[0];
    return (Test){kept.count ? kind : neutral, .parts = kept};
}

/* Gives the whole the unknowns of its parts, and counts those that are containers. */
static size_t sum_up(Test *whole, List tests)
{
    size_t containers = 0;
    whole->unknowns = (List){0};
    whole->may_be_foreign = false;
    for_each_in(const Test, test, tests) {
        whole->unknowns = united(whole->unknowns, test->unknowns);
        whole->may_be_foreign |= test->may_be_foreign;
        containers += test->is_container;
    }
    return containers;
}

Test all_of(List tests)
{
    Test whole = combined(tests, TEST_ALL);
    whole.is_container = sum_up(&whole, tests);
    whole.may_be_foreign &= !whole.is_container;
    return whole;
}

Test any_of(List tests)
{
    Test whole = combined(tests, TEST_ANY);
    whole.is_container = sum_up(&whole, tests) == tests.count;
    return whole;
}

Test negation(Test test)
{
    TestKind kind = test.kind == TEST_TRUE    ? TEST_FALSE
                    : test.kind == TEST_FALSE ? TEST_TRUE
                                              : TEST_OTHER;
    return (Test){kind, .text = text("!(%s)", test_text(&test)), .unknowns = test.unknowns,
                  .may_be_foreign = true};
}

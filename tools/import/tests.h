/* tests.h: conditions in pith's language, and how they combine into short ones. */
#ifndef PITH_TOOLS_IMPORT_TESTS_H
#define PITH_TOOLS_IMPORT_TESTS_H

#include "tools/import/catalog.h"

typedef enum {
    TEST_TRUE,
    TEST_FALSE,
    TEST_IS,    /* the subject meets the constraint `text` */
    TEST_IN,    /* the subject is one of the values `text` */
    TEST_OTHER, /* the expression `text` */
    TEST_ALL,
    TEST_ANY,
} TestKind;

typedef struct Test {
    TestKind kind;
    const char *subject, *text;
    List parts;             /* of TEST_ALL and TEST_ANY */
    List unknowns;          /* the C++ that it leaves out */
    List implied;           /* the texts of tests that follow from it, with `_` for the subject */
    const Definition *term; /* a format writes the subject in the short form of this */
    bool is_single;         /* it allows one type, which a format may leave out */
    bool is_container;      /* the subject is a builtin type or attribute with a shape */
    bool may_be_foreign;    /* the subject may be a dialect's own ShapedType */
} Test;

/* Each takes a list of Test. */
Test all_of(List tests);
Test any_of(List tests);
Test negation(Test test);
/* The parts of a TEST_ALL; any other test is its own. */
List conjuncts(Test test);
/* Gives a TEST_IS a constraint that says more. */
void test_narrow(Test *test, const char *constraint);
const char *test_text(const Test *test);

static inline void add_test(List *tests, Test test)
{
    list_add(tests, keep(&test, sizeof test));
}

#endif

/* fixture.h: a context for each test of pith.h, and a module to try things on. */
#ifndef PITH_TESTS_API_FIXTURE_H
#define PITH_TESTS_API_FIXTURE_H

#include "tests/host.h"

static const char sample[] = "func.func @f(%a: i32 {t.id = 1}, %b: i32) -> i32 {\n"
                             "  %0 = arith.addi %a, %b : i32\n"
                             "  %1 = arith.addi %a, %b : i32\n"
                             "  %2 = arith.muli %0, %1 {t.note = \"x\"} : i32\n"
                             "  cf.br ^end\n"
                             "^end:\n"
                             "  return %2 : i32\n"
                             "}\n";

static inline int set_up(void **state)
{
    Host *host = *state = calloc(1, sizeof(Host));
    return !host_open(host, 0);
}

/* Modules are left for the context to free. */
static inline int tear_down(void **state)
{
    host_close(*state);
    free(*state);
    return 0;
}

static inline pith_module *parse(const Host *host, const char *text)
{
    pith_module *module = pith_parse(host->context, pith_text(text), 0);
    assert_string_equal(module ? "" : host->log, "");
    return module;
}

static inline const char *text_of(pith_module *module)
{
    return pith_print_text(module, NULL, 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

#endif

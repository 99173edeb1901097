/* analysis_test.c: walks, symbols, dominance and effects, while the host edits. */
#include "tests/api/fixture.h"

static const char nests[] =
    "\"a.a\"() ({\n\"b.b\"() ({\n\"c.c\"() : () -> ()\n}) : () -> ()\n}) : () -> ()\n"
    "\"d.d\"() ({\n\"e.e\"() : () -> ()\n}) : () -> ()";

/* The first letter of each op, erasing or skipping the one that starts with `chosen`. */
static const char *walked(const Host *host, bool is_post, char chosen, char *letters)
{
    pith_module *module = parse(host, nests);
    pith_op *root = pith_module_root(module), *op = root;
    char *end = letters;
    while ((op = (is_post                       ? pith_walk_post
                  : *pith_op_name(op) == chosen ? pith_walk_skip
                                                : pith_walk)(op, root)))
        if ((*end++ = *pith_op_name(op)) == chosen && is_post)
            assert_true(pith_op_erase(module, op) && !pith_module_holds(module, op));
    *end = '\0';
    return letters;
}

static void walks_in_either_order(void **state)
{
    char letters[8];
    assert_string_equal(walked(*state, false, 'z', letters), "abcde");
    assert_string_equal(walked(*state, false, 'a', letters), "ade");
    for (const char *chosen = "abcdez"; *chosen; chosen++)
        assert_string_equal(walked(*state, true, *chosen, letters), "cbaed");
}

static const char library[] = "func.func private @f()\n"
                              "module @m { func.func private @f() }\n"
                              "func.func @g() {\n"
                              "  call @f() : () -> ()\n"
                              "  \"t.use\"() {to = [@m::@f]} : () -> ()\n"
                              "  return\n"
                              "}";

static size_t user_count(pith_module *module, const pith_op *symbol)
{
    size_t count;
    assert_non_null(pith_symbol_users(module, symbol, &count));
    return count;
}

#define PARSED(text) pith_attr_parse(host->context, text)

static void follows_symbols_through_edits(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, library);
    pith_op *f = find_op(module, "func.func"), *m = pith_op_next(f), *inner = pith_walk(m, m);
    pith_op *call = find_op(module, "func.call"), *use = pith_op_next(call);
    assert_ptr_equal(pith_symbol_lookup(module, call, PARSED("\"f\"")), f);
    assert_ptr_equal(pith_symbol_lookup(module, call, PARSED("@m::@f")), inner);
    assert_null(pith_symbol_lookup(module, inner, PARSED("@g")));
    assert_ptr_equal(*pith_symbol_users(module, f, NULL), call);
    assert_ptr_equal(*pith_symbol_users(module, m, NULL), use);
    assert_int_equal(user_count(module, inner), 1);

    pith_op *twin = pith_op_clone(module, f, pith_op_block(f), NULL);
    pith_op *renamed = pith_op_clone(module, f, pith_op_block(f), NULL);
    assert_true(pith_op_set_attr(module, renamed, "sym_name", PARSED("\"h\"")));
    assert_ptr_equal(pith_symbol_lookup(module, call, PARSED("@f")), f);
    assert_true(pith_op_erase(module, f));
    assert_ptr_equal(pith_symbol_lookup(module, call, PARSED("@f")), twin);
    pith_op *second = pith_op_clone(module, call, pith_op_block(call), call);
    assert_int_equal(user_count(module, twin), 2);
    assert_true(pith_op_set_attr(module, call, "callee", PARSED("@h")) &&
                pith_op_erase(module, second));
    assert_true(user_count(module, twin) == 0 && user_count(module, renamed) == 1);
    assert_true(pith_op_move(module, renamed, pith_op_block(inner), NULL));
    assert_null(pith_symbol_lookup(module, call, PARSED("@h")));
    assert_ptr_equal(pith_symbol_lookup(module, call, PARSED("@m::@h")), renamed);
    assert_true(pith_op_erase(module, call) && pith_run(module, "builtin.module(symbol-dce)"));
    assert_null(pith_symbol_lookup(module, use, PARSED("@f")));
}

static void follows_dominance_through_edits(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, "func.func @f(%c: i1) {\n  cf.cond_br %c, ^a, ^b\n"
                                      "^a:\n  %0 = \"t.def\"() : () -> i1\n  cf.br ^b\n"
                                      "^b:\n  \"t.use\"() : () -> ()\n  return\n}");
    pith_op *fork = find_op(module, "cf.cond_br"), *def = find_op(module, "t.def"),
            *use = find_op(module, "t.use");
    assert_true(pith_op_dominates(module, fork, use) &&
                pith_op_dominates(module, pith_op_parent(use), use));
    assert_false(pith_op_dominates(module, use, use) ||
                 pith_op_dominates(module, pith_op_next(use), use));
    assert_false(pith_op_dominates(module, def, use) ||
                 pith_value_dominates(module, pith_op_result(def, 0), use));
    assert_true(pith_op_set_successor(module, fork, 1, pith_op_block(def)));
    assert_true(pith_op_dominates(module, def, use) &&
                pith_value_dominates(module, pith_op_result(def, 0), use));
    assert_true(pith_op_erase(module, def));
    assert_false(pith_op_dominates(module, def, use) ||
                 pith_value_dominates(module, pith_op_result(def, 0), use));
}

static void tells_effects(void **state)
{
    Host *host = *state;
    pith_module *module =
        parse(host, "func.func @f(%m: memref<i8>, %a: i8) {\n  %0 = arith.addi %a, %a : i8\n  %1 = "
                    "arith.divui %a, %a : i8\n"
                    "  scf.execute_region {\n    memref.store %a, %m[] : memref<i8>\n    "
                    "scf.yield\n  }\n  \"t.op\"() : () -> ()\n  return\n}");
    pith_op *add = find_op(module, "arith.addi");
    assert_int_equal(pith_op_effects(module, add), 0);
    assert_int_equal(pith_op_effects(module, find_op(module, "arith.divui")), PITH_MAY_FAIL);
    assert_int_equal(pith_op_effects(module, find_op(module, "scf.execute_region")),
                     PITH_MAY_WRITE | PITH_MAY_FAIL);
    assert_true(pith_op_effects(module, find_op(module, "t.op")) & PITH_MAY_DO_MORE);
    assert_true(pith_op_erase_operand(module, add, 0));
    assert_true(pith_op_effects(module, add) & PITH_MAY_DO_MORE);
    assert_string_equal(host->log, "");
}

static void tells_effects_in_a_half_built_function(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, sample);
    pith_op *function = find_op(module, "func.func"), *last = find_op(module, "func.return");
    const pith_attr *type = pith_op_attr(function, "function_type");
    assert_true(pith_op_erase_attr(module, function, "function_type"));
    assert_true(pith_op_effects(module, last) & PITH_MAY_DO_MORE);
    assert_true(pith_op_set_attr(module, function, "function_type", PARSED("i32")));
    assert_true(pith_op_effects(module, last) & PITH_MAY_DO_MORE);
    assert_true(pith_op_set_attr(module, function, "function_type", type) &&
                pith_op_erase(module, last));
    assert_int_equal(pith_op_effects(module, find_op(module, "arith.addi")), 0);
    assert_string_equal(host->log, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(walks_in_either_order),
        TEST(follows_symbols_through_edits),
        TEST(follows_dominance_through_edits),
        TEST(tells_effects),
        TEST(tells_effects_in_a_half_built_function),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

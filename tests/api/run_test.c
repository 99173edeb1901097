/* run_test.c: run the host's passes, checked pipelines and functions. */
#include "tests/api/fixture.h"

static bool tag(pith_pass *pass, pith_module *module, void *user)
{
    static const char *const names[] = {"flag", "count", "text", "list"};
    ++*(int *)user;
    for (size_t i = 0; i < 4; i++)
        pith_op_set_attr(module, pith_module_root(module), names[i],
                         pith_pass_option(pass, names[i]));
    return !pith_pass_option(pass, "undeclared");
}

static void runs_a_pass_of_the_host(void **state)
{
    Host *host = *state;
    int runs = 0;
    pith_option options[] = {{"flag", PITH_OPTION_BOOL, NULL, NULL},
                             {"count", PITH_OPTION_INT, "3", NULL},
                             {"text", PITH_OPTION_STRING, NULL, NULL},
                             {"list", PITH_OPTION_LIST, "a", NULL}};
    pith_pass_spec spec = {"tag", NULL, "func.func", options, 4, tag, &runs, false};
    assert_true(pith_register_pass(host->context, &spec));
    assert_refused(host, pith_register_pass(host->context, &spec), "already registered");
    options[1].default_value = "three";
    assert_refused(host, pith_register_pass(host->context, &spec), "takes an integer");
    assert_refused(host, pith_register_pass(host->context, &(pith_pass_spec){0}), "needs a name");

    pith_module *module = parse(host, "func.func private @f()\nfunc.func private @g()");
    assert_true(pith_run(module, "any(func.func(cse,tag{flag text='a b' list=x,y}))"));
    assert_int_equal(runs, 2);
    assert_contains(text_of(module), "@g() attributes {count = 3 : i64, flag = true, "
                                     "list = [\"x\", \"y\"], text = \"a b\"}");
}

static bool misbehave(pith_pass *pass, pith_module *module, void *user)
{
    (void)user;
    pith_op *root = pith_module_root(module);
    switch (pith_attr_int_value(pith_pass_option(pass, "how"))) {
    case 0: return false;
    case 1: return pith_report(module, root, PITH_ERROR, "100% wrong");
    case 2: return pith_op_erase(module, find_op(module, "func.return"));
    case 3: return !pith_op_erase(module, find_op(module, "arith.addi"));
    default:
        return pith_op_set_attr(module, root, "sym_name",
                                pith_attr_parse(pith_module_context(module), "\"g\""));
    }
}

static void names_a_pass_that_fails(void **state)
{
    static const char *const messages[] = {"<text>:1:1: pass 'bad' failed",
                                           "100% wrong\n<text>:1:1: pass 'bad' failed",
                                           "pass 'bad' left invalid IR", "pass 'bad' stopped here",
                                           "the passes on 'func.func' left invalid IR"};
    Host *host = *state;
    pith_option how = {"how", PITH_OPTION_INT, NULL, NULL};
    pith_pass_spec spec = {"bad", .options = &how, .option_count = 1, .run = misbehave};
    assert_true(pith_register_pass(host->context, &spec));
    for (int i = 0; i < 5; i++) {
        char pipeline[64];
        snprintf(pipeline, sizeof pipeline, "any(func.func(bad{how=%d}))", i);
        pith_module *module =
            parse(host, i < 4 ? sample : "func.func private @a()\nfunc.func private @b()");
        assert_refused(host, pith_run(module, pipeline), messages[i]);
        host->log[0] = '\0';
    }
    pith_report(parse(host, sample), NULL, PITH_ERROR, "out of memory");
    assert_false(host->is_out_of_memory);
}

static const char runnable[] =
    "func.func @twice(%x: tensor<2xi4>, %n: i32) -> (tensor<2xi4>, i32) {\n"
    "  %0 = arith.addi %x, %x : tensor<2xi4>\n"
    "  vector.print %n : i32\n"
    "  %two = arith.constant 2 : i32\n"
    "  %1 = arith.divsi %two, %n : i32\n"
    "  return %0, %1 : tensor<2xi4>, i32\n"
    "}\n";

static bool keep_text(void *user, const char *data, size_t size)
{
    strncat(user, data, size);
    return true;
}

static void calls_a_function(void **state)
{
    Host *host = *state;
    pith_context *context = host->context;
    pith_module *module = parse(host, runnable);
    const pith_type *type = pith_attr_parse(context, "tensor<2xi4>");
    const pith_attr *arguments[] = {pith_attr_dense(context, type, (int8_t[]){-1, 3}, 2),
                                    pith_attr_parse(context, "-2 : i32")};
    assert_ptr_equal(arguments[0], pith_attr_parse(context, "dense<[-1, 3]> : tensor<2xi4>"));
    char printed[16] = "";
    pith_call_options options = {.write = keep_text, .user = printed};
    assert_string_equal(pith_attr_text(context, pith_call(module, "twice", arguments, 2, &options)),
                        "[dense<[-2, 6]> : tensor<2xi4>, -1 : i32]");
    assert_string_equal(printed, "-2\n");

    assert_refused(host, pith_attr_dense(context, type, "abc", 3), "one element or all of them");
    assert_refused(host, pith_call(module, "twise", arguments, 2, NULL), "did you mean 'twice'?");
    assert_refused(host, pith_call(module, "twice", arguments, 1, NULL), "takes 2 arguments");
    assert_refused(host, pith_call(module, "twice", NULL, 2, NULL), "'arguments' is NULL");
    assert_refused(host,
                   pith_call(module, "twice", arguments, 2, &(pith_call_options){.max_steps = 9}),
                   "limit of 9 steps");
    arguments[1] = pith_attr_parse(context, "0 : i32");
    assert_refused(host, pith_call(module, "twice", arguments, 2, NULL), "division by zero");
}

static const char on_data[] =
    "func.func @f(%x: tensor<?xi4>, %t: tuple<f32, tuple<>>, %m: memref<2xi32>, %n: i32)\n"
    "    -> (tensor<?xi4>, tuple<f32, tuple<>>, memref<2xi32>) {\n"
    "  %0 = arith.addi %x, %x : tensor<?xi4>\n"
    "  %i = arith.constant 1 : index\n"
    "  memref.store %n, %m[%i] : memref<2xi32>\n"
    "  return %0, %t, %m : tensor<?xi4>, tuple<f32, tuple<>>, memref<2xi32>\n"
    "}\n";

#define PARSED(text) pith_attr_parse(host->context, text)

static void assert_data(const pith_data *got, const pith_type *type, const void *data, size_t size)
{
    assert_ptr_equal(got->type, type);
    assert_int_equal(got->size, size);
    assert_memory_equal(got->data, data, size);
}

static void calls_a_function_on_data(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, on_data);
    float half = 0.5f;
    int32_t splat = 3;
    pith_data pair[] = {{PARSED("f32"), &half, .size = 4}, {0}};
    pith_data arguments[] = {{PARSED("tensor<2xi4>"), (int8_t[]){-1, 3}, .size = 2},
                             {.items = pair, .count = 2},
                             {PARSED("tensor<2xi32>"), &splat, .size = 4},
                             {.attr = PARSED("7 : i32")}};
    const pith_data *results = pith_call_data(module, "f", arguments, 4, NULL);
    half = 0;
    assert_true(results && results->count == 3 && results->items[1].count == 2 && splat == 3);
    assert_data(&results->items[0], arguments[0].type, (int8_t[]){14, 6}, 2);
    assert_data(results->items[1].items, PARSED("f32"), &(float){0.5f}, 4);
    assert_data(&results->items[2], arguments[2].type, (int32_t[]){3, 7}, 8);

    memcpy(arguments, results->items, 3 * sizeof *arguments);
    assert_refused(host, pith_call_data(module, "f", arguments, 3, NULL), "takes 4 arguments");
    results = pith_call_data(module, "f", arguments, 4, NULL);
    assert_data(&results->items[0], arguments[0].type, (int8_t[]){12, 12}, 2);
}

static void refuses_wrong_data(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, "func.func @f(%x: tensor<2xi8>) { return }");
    pith_data cycle = {.items = &cycle, .count = 1};
    const struct {
        pith_data argument;
        const char *message;
    } cases[] = {{{PARSED("tensor<2xi8>"), "abc", .size = 3}, "one element or all of them"},
                 {{PARSED("tensor<?xi8>"), "ab", .size = 2}, "static shape"},
                 {{PARSED("tensor<3xi8>"), "abc", .size = 3}, "but has the type tensor<3xi8>"},
                 {{PARSED("tensor<2xi8>"), .size = 2}, "'data' is NULL"},
                 {{PARSED("i8"), "a", .size = 1}, "but has the type i8"},
                 {{PARSED("i16"), "a", .size = 1}, "as wide as the type"},
                 {{PARSED("none"), .size = 0}, "must be numbers"},
                 {{PARSED("1"), "a", .size = 1}, "is no type"},
                 {{0}, "must be a constant for"},
                 {{.count = 1}, "'items' is NULL"},
                 {cycle, "nesting limit"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(host, pith_call_data(module, "f", &cases[i].argument, 1, NULL),
                       cases[i].message);
}

static void calls_on_data_keep_no_memory(void **state)
{
    enum { COUNT = 1 << 14, WARM = 3 };
    static int32_t numbers[COUNT];
    Host *host = *state;
    pith_module *module =
        parse(host, "func.func @f(%x: tensor<?xi32>, %n: i32) -> (tensor<?xi32>, i32) {"
                    "  %0 = arith.addi %x, %x : tensor<?xi32>"
                    "  return %0, %n : tensor<?xi32>, i32 }");
    pith_data arguments[] = {{PARSED("tensor<16384xi32>"), numbers, .size = sizeof numbers},
                             {PARSED("i32"), numbers, .size = 4}};
    size_t most = 0;
    for (int32_t i = 0; i < 500; i++) {
        numbers[0] = i;
        const pith_data *results = pith_call_data(module, "f", arguments, 2, NULL);
        assert_int_equal(*(const int32_t *)results->items[0].data, 2 * i);
        most = i == WARM ? host->bytes + sizeof numbers : most;
    }
    assert_true(host->bytes < most);
}

static void tells_whether_a_module_is_usable(void **state)
{
    Host *host = *state;
    pith_option how = {"how", PITH_OPTION_INT, NULL, NULL};
    pith_pass_spec spec = {"bad", .options = &how, .option_count = 1, .run = misbehave};
    assert_true(pith_register_pass(host->context, &spec));
    pith_module *module = parse(host, sample);
    assert_false(pith_run(module, "builtin.module(cze)") || pith_run(module, "func.func(cse)") ||
                 pith_op_erase(module, find_op(module, "arith.addi")));
    pith_op *twin = pith_op_clone(module, find_op(module, "func.func"),
                                  pith_op_block(find_op(module, "func.func")), NULL);
    assert_refused(host, pith_run(module, "any(cse)"), "redefinition");
    assert_true(pith_module_is_usable(module));
    assert_true(pith_op_erase(module, twin) && pith_run(module, "any(cse)"));
    assert_true(pith_module_is_usable(module));
    assert_false(pith_run(module, "any(func.func(bad))") || pith_module_is_usable(module));
    assert_false(pith_module_is_usable(NULL));
}

static void checks_a_pipeline(void **state)
{
    Host *host = *state;
    pith_checks checks;
    assert_true(pith_run_checked(parse(host, sample), "any(cse,canonicalize)", &checks));
    assert_int_equal(checks.checked, 2);
    assert_int_equal(checks.unchecked, 0);
    assert_string_equal(checks.summary, "checked 2 of 2 changed functions\n");
    assert_true(pith_load_rules(host->context, "wrong", pith_text("r: arith.muli(x, _) => x;")));
    assert_refused(host, pith_run_checked(parse(host, sample), "any(func.func(wrong))", NULL),
                   "the rule 'r' is at fault");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(runs_a_pass_of_the_host),
        TEST(names_a_pass_that_fails),
        TEST(calls_a_function),
        TEST(calls_a_function_on_data),
        TEST(refuses_wrong_data),
        TEST(calls_on_data_keep_no_memory),
        TEST(tells_whether_a_module_is_usable),
        TEST(checks_a_pipeline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* pass_test.c: what a pass of the host may keep, and what it may see around its root. */
#include "tests/api/fixture.h"

enum { FUNCTIONS = 40 };

static void run_on_functions(const Host *host, pith_module *module, pith_pass_spec spec,
                             bool succeeds)
{
    spec.name = "mine";
    assert_true(pith_register_pass(host->context, &spec));
    assert_int_equal(pith_run(module, "builtin.module(func.func(mine))"), succeeds);
}

static const char *name_of(const pith_op *op)
{
    return pith_attr_string_value(pith_op_attr(op, "sym_name"), NULL);
}

typedef struct Made {
    pith_module *copy, *parsed, *empty;
    pith_log *log;
    const char *text;
    bool fails;
} Made;

/* A pass that ignores an error is unwound. */
static bool make_modules(pith_pass *pass, pith_module *module, void *user)
{
    (void)pass;
    pith_context *context = pith_module_context(module);
    Made *made = (Made *)user + atoi(name_of(pith_module_root(module)) + 1);
    made->copy = pith_module_clone(module);
    pith_module_destroy(pith_module_clone(module));
    made->parsed = pith_parse(context, pith_text(sample), 0);
    made->empty = pith_module_create(context);
    made->log = pith_log_open(context, pith_text("// -----// IR Dump After A (a) //----- //\n"
                                                 "func.func private @logged()\n"));
    made->text = text_of(made->parsed);
    pith_symbol_users(made->parsed, find_op(made->parsed, "func.func"), NULL);
    if (made->fails)
        pith_report(module, NULL, PITH_ERROR, "ignored");
    return true;
}

static void use_what_was_made(const Host *host, const Made *made)
{
    pith_dump dump;
    assert_ptr_equal(pith_module_context(made->copy), host->context);
    assert_true(pith_run(made->copy, "func.func(cse)"));
    assert_contains(text_of(made->copy), "arith.muli %0, %0");
    assert_contains(made->text, "cf.br ^bb1");
    assert_non_null(pith_symbol_users(made->parsed, find_op(made->parsed, "func.func"), NULL));
    assert_string_equal(text_of(made->empty), "module {\n}\n");
    assert_true(pith_log_next(made->log, 0, &dump));
    assert_contains(text_of(dump.module), "@logged");
    pith_log_destroy(made->log);
    pith_module_destroy(made->copy);
}

static void modules_outlive_their_pass(void **state)
{
    (void)state;
    char *text = many_functions(FUNCTIONS, 200);
    for (unsigned way = 0; way < 4; way++) {
        bool is_parallel = way & 1, fails = way & 2;
        Made made[FUNCTIONS] = {{.fails = fails}};
        Host host = {0};
        assert_non_null(host_open(&host, 2));
        pith_module *module = parse(&host, text);
        run_on_functions(
            &host, module,
            (pith_pass_spec){.run = make_modules, .user = made, .thread_safe = is_parallel},
            !fails);
        pith_module_destroy(module);
        for (size_t i = 0; i < FUNCTIONS; i++)
            use_what_was_made(&host, &made[i]);
        host_close(&host);
    }
    free(text);
}

static bool copy_root(pith_pass *pass, pith_module *module, void *user)
{
    (void)pass, (void)user;
    return pith_module_clone(module);
}

static void does_not_copy_a_root_with_operands(void **state)
{
    Host *host = *state;
    const char *dialect = "dialect my; op box(x: I1) { region body; traits IsolatedFromAbove; }";
    assert_true(pith_load_dialect(host->context, pith_text(dialect)) &&
                pith_register_pass(host->context, &(pith_pass_spec){"copy", .run = copy_root}));
    pith_module *module = parse(host, "%0 = arith.constant true\n"
                                      "\"my.box\"(%0) ({ \"t.end\"() : () -> () }) : (i1) -> ()");
    assert_refused(host, pith_run(module, "any(my.box(copy))"), "uses what is around it");
}

static bool run_nested(pith_pass *pass, pith_module *module, void *user)
{
    (void)pass, (void)user;
    return pith_run(module, "func.func(cse)");
}

static void a_nested_run_keeps_the_effects_of_callees(void **state)
{
    Host *host = *state;
    pith_pass_spec spec = {"nest", .run = run_nested, .thread_safe = true};
    assert_true(pith_register_pass(host->context, &spec));
    pith_module *module = parse(host, "func.func @pure() { return }\n"
                                      "func.func @f() {\n"
                                      "  \"tf.PartitionedCall\"() {f = @pure} : () -> ()\n"
                                      "  return\n}");
    assert_true(pith_run(module, "any(func.func(nest,canonicalize))"));
    assert_null(find_op(module, "tf.PartitionedCall"));
}

static void simplify_another(pith_module *module, pith_op *op, void *other)
{
    (void)op;
    *(pith_module **)other = pith_parse(pith_module_context(module), pith_text(sample), 0);
    pith_run(*(pith_module **)other, "any(canonicalize)");
}

static void a_hook_runs_another_module(void **state)
{
    Host *host = *state;
    pith_module *other = NULL;
    pith_hook hook = {"arith.other", .rewrite = simplify_another, .user = &other};
    assert_true(pith_register_hook(host->context, &hook) &&
                pith_load_rules(host->context, "mine", pith_text("hook other: arith.muli;")));
    assert_true(pith_run(parse(host, sample), "any(mine)"));
    assert_true(other && pith_verify(other) && !find_op(other, "cf.br"));
}

/* Lookups */

typedef struct Probe {
    const char *const *symbols, *const *new_names; /* each ends in NULL */
    char found[256];
} Probe;

/* It notes the line of what each symbol names, or 0, after it has given the root the next name. */
static bool probe(pith_pass *pass, pith_module *module, void *user)
{
    (void)pass;
    Probe *p = user;
    pith_context *context = pith_module_context(module);
    pith_op *root = pith_module_root(module);
    pith_symbol_lookup(module, root, pith_attr_parse(context, *p->symbols));
    if (p->new_names && *p->new_names)
        pith_op_set_attr(module, root, "sym_name", pith_attr_parse(context, *p->new_names++));
    for (const char *const *symbol = p->symbols; *symbol; symbol++) {
        pith_op *op = pith_symbol_lookup(module, root, pith_attr_parse(context, *symbol));
        sprintf(strchr(p->found, '\0'), "%u%s", pith_op_location(module, op).line,
                symbol[1] ? "" : " ");
    }
    return true;
}

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The probe writes to one buffer, so it gets one thread if it claims to be safe for more. */
static const char *probed(Probe *p, bool is_thread_safe, const char *pipeline)
{
    Host host = {0};
    pith_pass_spec spec = {"probe", .run = probe, .user = p, .thread_safe = is_thread_safe};
    assert_true(pith_register_pass(host_open(&host, is_thread_safe ? 1 : 2), &spec));
    pith_module *module = parse(&host, "func.func private @a()\n"
                                       "func.func private @b()\n"
                                       "module @m {\n"
                                       "  func.func private @a() }\n"
                                       "func.func @c() { return }\n");
    assert_true(pith_run(module, pipeline));
    host_close(&host);
    return p->found;
}

static void looks_up_symbols_around_the_root(void **state)
{
    (void)state;
    const char *const *symbols = LIST("@a", "@c", "@m::@a", "@z");
    const char *on_functions = "any(func.func(probe))";
    assert_string_equal(probed(&(Probe){.symbols = symbols}, false, on_functions),
                        "1540 1540 1540 ");
    assert_string_equal(probed(&(Probe){.symbols = symbols}, true, on_functions),
                        "0000 0000 0000 ");
    assert_string_equal(
        probed(&(Probe){.symbols = symbols}, false, "any(builtin.module(func.func(probe)))"),
        "4000 ");
}

static void lookups_follow_earlier_roots(void **state)
{
    (void)state;
    Probe renaming = {LIST("@a", "@b", "@z"), .new_names = LIST("\"z\"")};
    assert_string_equal(probed(&renaming, false, "any(func.func(probe))"), "021 021 021 ");
    Probe swapping = {LIST("@a", "@b"), .new_names = LIST("\"b\"", "\"a\"")};
    assert_string_equal(probed(&swapping, false, "any(func.func(probe))"), "01 21 21 ");
    Probe inner = {LIST("@m::@a", "@m::@z"), .new_names = LIST("\"a\"", "\"b\"", "\"m\"", "\"z\"")};
    assert_string_equal(probed(&inner, false, "any(any(probe,func.func(probe)))"),
                        "40 40 40 00 04 ");
}

static bool find_callee(pith_pass *pass, pith_module *module, void *user)
{
    (void)pass, (void)user;
    pith_op *call = find_op(module, "func.call");
    return pith_symbol_lookup(module, call, pith_op_attr(call, "callee")) &&
           pith_symbol_lookup(module, call,
                              pith_attr_parse(pith_module_context(module), "@m::@g0")) &&
           pith_op_set_attr(module, pith_module_root(module), "t.seen",
                            pith_op_attr(call, "callee"));
}

static void *count_bytes(void *total, void *old, size_t old_size, size_t new_size)
{
    *(size_t *)total += new_size > old_size ? new_size - old_size : 0;
    if (new_size)
        return realloc(old, new_size);
    free(old);
    return NULL;
}

/* Indexing a table allocates, so all bytes ever allocated are a measure of that work. */
static size_t bytes_for_lookups(int count)
{
    char *text;
    size_t size, total = 0;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < count; i++)
        fprintf(out, "func.func @f%d() { call @f%d() : () -> () return }\n", i, (i + 1) % count);
    for (int i = 0; i < count; i++)
        fprintf(out, "%sfunc.func private @g%d()%s", i ? "\n" : "module @m {", i,
                i + 1 < count ? "" : "}");
    fclose(out);
    Host host = {.context = pith_context_create(&(pith_context_options){
                     .allocate = count_bytes, .user = &total, .allocate_separately = true})};
    pith_module *module = parse(&host, text);
    total = 0;
    run_on_functions(&host, module, (pith_pass_spec){.run = find_callee}, true);
    pith_context_destroy(host.context);
    free(text);
    return total;
}

static void lookups_take_linear_work(void **state)
{
    (void)state;
    assert_true(bytes_for_lookups(10000) < 20 * bytes_for_lookups(1000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(modules_outlive_their_pass),
        TEST(does_not_copy_a_root_with_operands),
        TEST(a_nested_run_keeps_the_effects_of_callees),
        TEST(a_hook_runs_another_module),
        TEST(looks_up_symbols_around_the_root),
        TEST(lookups_follow_earlier_roots),
        TEST(lookups_take_linear_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

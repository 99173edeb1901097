/* hook_test.c: the host's directives, checks, functions, folds and rewrites. */
#include "tests/api/fixture.h"
#include "tests/api/hooks.h"

static void uses_each_kind_of_hook(void **state)
{
    Host *host = *state;
    assert_true(load_hooked_dialect(host->context, &(size_t){0}));
    pith_module *module = parse(host, hooked_program);
    assert_contains(text_of(module), "%0 = my.loop %arg2 = %arg0 : i8, %arg3 = %arg1 : i64 {\n"
                                     "      \"my.use\"() <{to = @f}> : () -> ()\n"
                                     "    } -> !my.bus<bits 12>");
    assert_true(pith_run(module, "builtin.module(my)"));
    assert_contains(text_of(module), "%1 = arith.addi %arg1, %arg1 : i64\n    return %c12_i64, %1");
}

#define assert_invalid(text, message)                                                              \
    assert_refused(host, pith_parse(host->context, pith_text(text), 0), message)

static void reports_what_hooks_refuse(void **state)
{
    Host *host = *state;
    assert_true(load_hooked_dialect(host->context, &(size_t){0}));
    assert_invalid("%0 = my.loop %x %y {} -> i1", ":1:17: custom op 'my.loop' expected '='");
    assert_int_equal(host->error_count, 1);
    assert_invalid("%0 = my.loop {\n  %1 = my.loop { ? } -> i1\n} -> i1", ":2:");
    assert_invalid("%0 = my.loop {} -> i1", "has a result with no size");
    assert_invalid("\"my.use\"() {to = @g} : () -> ()", "'my.use' op fails the check 'my.known'");
    assert_refused(host, pith_attr_parse(host->context, "!my.bus<bits 1000>"), "'width' must be");
    assert_refused(
        host,
        pith_load_dialect(
            host->context,
            pith_text("dialect x; op a(v: I1) { format \"custom<my.Width>($v) attr-dict\"; }")),
        "expects a property");
    assert_refused(host,
                   pith_load_dialect(host->context, pith_text("dialect x; op a { verify knwon; }")),
                   "did you mean 'known'");
}

static void refuses_hooks_that_make_no_sense(void **state)
{
    Host *host = *state;
    pith_context *context = host->context;
    assert_refused(host, pith_register_hook(context, &(pith_hook){"known", .verify = known}),
                   "needs a name");
    assert_refused(host, pith_register_hook(context, &(pith_hook){"a.b", .parse = parse_loop}),
                   "'parse' and 'print'");
    assert_refused(
        host, pith_register_hook(context, &(pith_hook){"a.b", .verify = known, .rewrite = expand}),
        "one other");
    assert_refused(
        host, pith_register_hook(context, &(pith_hook){"a.b", {PITH_REGIONS}, .function = size_of}),
        "argument #0");
    assert_refused(host,
                   pith_register_hook(context, &(pith_hook){"scf.carried_values", .verify = known}),
                   "already");
}

static void leaves_bundled_files_their_hooks(void **state)
{
    Host *host = *state;
    assert_true(pith_register_hook(host->context, &(pith_hook){"func.returns", .verify = known}));
    assert_true(pith_register_hook(host->context,
                                   &(pith_hook){"arith.len", {PITH_TYPES}, .function = size_of}));
    assert_true(pith_run(parse(host, sample), "builtin.module(canonicalize)"));
}

/* Each of these misbehaves in the way that `*user` chooses. */

static bool misread(pith_syntax *s, void *user)
{
    switch (*(int *)user) {
    case 0: return false;
    case 1: pith_syntax_item(s, 1); break;
    case 2: pith_syntax_write(s, PITH_PHRASE_TYPE, NULL); break;
    case 3: pith_syntax_set(s, 0, NULL); break;
    case 4: pith_syntax_read(s, PITH_PHRASE_ARGUMENT_NAME); break;
    default:
        pith_syntax_read(s, PITH_PHRASE_ARGUMENT_NAME),
            pith_syntax_set(s, 0, pith_attr_parse(pith_syntax_context(s), "i1"));
    }
    pith_syntax_item(s, 0);
    return true;
}

static bool misprint(pith_syntax *s, const pith_op *op, const pith_slot *arguments, void *user)
{
    (void)op, (void)arguments;
    switch (*(int *)user) {
    case 5: return pith_syntax_accept(s, "x");
    case 6: return pith_syntax_write(s, PITH_PHRASE_KEYWORD, NULL);
    case 7: return pith_syntax_item(s, 0) && pith_syntax_write(s, PITH_PHRASE_ARGUMENT, NULL);
    case 8: return pith_syntax_item(s, 0) + pith_syntax_item(s, 0);
    default: return pith_syntax_fail(s, "not today");
    }
}

static bool miscarry(pith_module *module, const pith_op *op, void *user)
{
    pith_module_destroy(module);
    pith_context_destroy(pith_module_context(module));
    switch (*(int *)user) {
    case 10: return pith_op_set_attr(module, (pith_op *)op, "t.a", pith_op_loc(module, op));
    case 11: return pith_verify(module);
    default: return pith_print_text(module, op, 0) && pith_op_effects(module, op);
    }
}

static bool misfold(pith_module *module, const pith_op *op, const pith_attr *const *constants,
                    pith_folded *results, void *user)
{
    (void)module, (void)constants, (void)user;
    results->value = pith_block_argument(pith_region_first_block(pith_op_region(op, 0)), 0);
    return true;
}

static void survives_hooks_that_misbehave(void **state)
{
    static const char *const messages[] = {"cannot read this",
                                           "has no such argument",
                                           "writes while it should read",
                                           "cannot hold",
                                           "has given no type",
                                           "reads while it should write",
                                           "does not suit its phrase",
                                           "more arguments than",
                                           "more items than",
                                           "not today",
                                           "only a rewrite may edit",
                                           "a hook cannot verify",
                                           "a value of its type that is in scope"};
    Host *host = *state;
    pith_context *context = host->context;
    int way;
    assert_true(
        pith_register_hook(
            context, &(pith_hook){"my.Bad", {PITH_REGIONS}, misread, misprint, .user = &way}) &&
        pith_register_hook(context, &(pith_hook){"my.bad", .verify = miscarry, .user = &way}) &&
        pith_register_hook(context, &(pith_hook){"my.bad", .fold = misfold}) &&
        pith_load_dialect(
            context, pith_text("dialect my; op bad -> (r: I1) { region body; traits NoTerminator; "
                               "verify bad; format \"custom<Bad>($body) attr-dict\"; }")) &&
        pith_load_rules(context, "my", pith_text("hook bad: my.bad;")));
    for (way = 0; way <= 12; way++) {
        host->log[0] = '\0';
        pith_module *module = pith_parse(context, pith_text("%0 = my.bad %a {}"), 0);
        assert_false(way < 12 ? text_of(module) != NULL : pith_run(module, "any(my)"));
        assert_contains(host->log, messages[way]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(uses_each_kind_of_hook),           TEST(reports_what_hooks_refuse),
        TEST(refuses_hooks_that_make_no_sense), TEST(leaves_bundled_files_their_hooks),
        TEST(survives_hooks_that_misbehave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

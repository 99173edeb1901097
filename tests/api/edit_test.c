/* edit_test.c: edit IR as a host does, rightly and wrongly. */
#include "tests/api/fixture.h"

static void tells_failed_attributes_from_none(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, "");
    pith_block *block = pith_region_first_block(pith_op_region(pith_module_root(module), 0));
    pith_op_spec spec = {"t.a", .attributes = pith_attr_parse(host->context, "{a = ")};
    assert_non_null(pith_attr_parse(host->context, "i32"));
    assert_refused(host, pith_op_create(module, &spec, block, NULL), "failed pith_attr_parse");
    assert_non_null(pith_op_create(module, &spec, block, NULL));
    spec.attributes = pith_attr_parse(host->context, "a = 1");
    assert_refused(host, pith_op_create(module, &spec, block, NULL), "failed pith_attr_parse");
    /* A host that has recovered from a failure means no attributes. */
    assert_true(!pith_attr_parse(host->context, "j32") && pith_attr_parse(host->context, "i32"));
    assert_non_null(pith_op_create(module, &spec, block, NULL));
}

static void edits_ops(void **state)
{
    pith_context *context = ((Host *)*state)->context;
    pith_module *module = parse(*state, sample);
    pith_op *multiply = find_op(module, "arith.muli"), *second = pith_op_previous(multiply);
    pith_block *entry = pith_op_block(multiply);
    const pith_type *i32 = pith_attr_parse(context, "i32");
    pith_op_spec spec = {"arith.constant", multiply, .result_types = &i32, .result_count = 1,
                         .attributes = pith_attr_parse(context, "{value = 7 : i32}")};
    pith_op *seven = pith_op_create(module, &spec, entry, NULL);
    pith_value *value = pith_op_result(seven, 0);
    assert_true(pith_op_replace(module, second, &value, 1));
    assert_refused((Host *)*state, pith_verify(module), "must terminate");
    assert_true(pith_op_move(module, seven, entry, pith_block_first_op(entry)));
    assert_true(pith_op_set_operand(module, multiply, 0, pith_block_argument(entry, 1)));
    assert_true(pith_op_erase(module, find_op(module, "arith.addi")));
    assert_true(pith_op_set_attr(module, seven, "value", pith_attr_int(context, i32, 8)));
    assert_true(pith_op_erase_attr(module, multiply, "t.note"));
    assert_true(pith_block_erase_argument(module, entry, 0));
    assert_non_null(pith_block_add_argument(module, entry, pith_attr_parse(context, "f32")));
    assert_contains(text_of(module), "@f(%arg0: i32, %arg1: f32) -> i32 {\n"
                                     "    %c8_i32 = arith.constant 8 : i32\n"
                                     "    %0 = arith.muli %arg0, %c8_i32 : i32\n");
}

static void keeps_a_dialect_function_type_in_step(void **state)
{
    pith_module *module = parse(*state, "llvm.func @f(%a: i8, %b: i32) { llvm.return }");
    pith_block *entry = pith_op_block(find_op(module, "llvm.return"));
    const pith_type *i8 = pith_value_type(pith_block_argument(entry, 0));
    assert_non_null(pith_block_add_argument(module, entry, i8));
    assert_true(pith_block_erase_argument(module, entry, 0) && pith_verify(module));
    assert_contains(text_of(module), "llvm.func @f(%arg0: i32, %arg1: i8)");
}

static void edits_blocks(void **state)
{
    pith_module *module = parse(*state, sample);
    pith_op *branch = find_op(module, "cf.br"), *old_return = find_op(module, "func.return");
    pith_block *entry = pith_op_block(branch), *old = pith_op_block(old_return);
    pith_block *fresh = pith_block_create(module, pith_block_region(entry));
    pith_value *a = pith_block_argument(entry, 0);
    assert_non_null(pith_op_clone(module, old_return, fresh, NULL));
    assert_refused((Host *)*state, pith_block_erase(module, old), "still a successor");
    assert_true(pith_op_set_successor(module, branch, 0, fresh) && pith_block_erase(module, old));
    assert_true(pith_value_replace_uses(module, pith_op_operand(pith_block_first_op(fresh), 0), a));
    assert_non_null(pith_block_add_argument(module, entry, pith_value_type(a)));
    assert_contains(text_of(module), "(%arg0: i32 {t.id = 1 : i64}, %arg1: i32, %arg2: i32)");
    assert_contains(text_of(module), "return %arg0 : i32\n  }");
}

static const char nests[] =
    "\"t.go\"() ({ \"t.go\"() ({ \"t.in\"() : () -> () }) : () -> ()\n"
    "             \"t.in\"() : () -> () }) : () -> ()\n"
    "\"t.stay\"() ({ \"t.go\"() ({ \"t.in\"() : () -> () }) : () -> () }) : () -> ()\n"
    "\"t.go\"() : () -> ()\n";

static void erases_during_a_walk(void **state)
{
    for (int way = 0; way < 4; way++) {
        bool steps_first = way & 1, replaces = way & 2;
        pith_module *module = parse(*state, nests);
        pith_op *root = pith_module_root(module);
        for (pith_op *op = pith_walk(root, root), *next; op;
             op = steps_first ? next : pith_walk(op, root)) {
            next = pith_walk(op, root);
            if (strcmp(pith_op_name(op), "t.go") == 0)
                assert_true(replaces ? pith_op_replace(module, op, NULL, 0)
                                     : pith_op_erase(module, op));
        }
        assert_string_equal(text_of(module),
                            "module {\n  \"t.stay\"() ({\n  ^bb0:\n  }) : () -> ()\n}\n");
    }
}

static void walks_on_from_an_erased_block(void **state)
{
    pith_module *module = parse(*state, nests);
    pith_op *outer = find_op(module, "t.go"), *inner = find_op(module, "t.in");
    assert_true(pith_block_erase(module, pith_op_block(pith_op_parent(inner))));
    assert_ptr_equal(pith_walk(inner, pith_module_root(module)), find_op(module, "t.stay"));
    assert_null(pith_walk(inner, outer));
}

static void refuses_edits_that_would_corrupt(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, sample), *other = parse(host, sample);
    pith_op *add = find_op(module, "arith.addi"), *function = find_op(module, "func.func");
    pith_op *foreign = find_op(other, "arith.addi"), *branch = find_op(module, "cf.br");
    pith_block *entry = pith_op_block(add);
    pith_value *sum = pith_op_result(add, 0);
    const pith_attr *unit = pith_attr_parse(host->context, "unit");
    assert_refused(host, pith_op_erase(module, add), "still used");
    assert_refused(host, pith_op_erase(module, pith_module_root(module)), "the root");
    assert_refused(host, pith_op_erase(module, NULL), "NULL");
    assert_refused(host, pith_op_move(module, foreign, entry, NULL), "not in this module");
    assert_refused(host, pith_op_move(module, add, entry, function), "not in the block");
    assert_refused(host, pith_op_move(module, function, entry, NULL), "cannot hold itself");
    assert_refused(host, pith_op_replace(module, add, &sum, 1), "would go with the op");
    assert_refused(host, pith_op_replace(module, add, NULL, 0), "one value for each");
    assert_refused(host, pith_op_set_operand(module, add, 2, sum), "out of range");
    assert_refused(host, pith_op_set_operand(module, add, 0, pith_op_result(foreign, 0)), "not in");
    assert_refused(host, pith_op_set_attr(module, add, "a", NULL), "NULL");
    assert_refused(host, pith_block_erase_argument(module, entry, 0), "still used");
    assert_refused(host, pith_block_add_argument(module, entry, unit), "no type");
    assert_refused(host,
                   pith_op_create(module, &(pith_op_spec){"t.a", .attributes = unit}, entry, NULL),
                   "not a dictionary");
    assert_string_equal(text_of(module), text_of(other));
    assert_true(pith_op_erase(module, function));
    assert_refused(host, pith_op_erase(module, branch), "erased");
}

static void keeps_the_shape_of_unknown_syntax(void **state)
{
    Host *host = *state;
    pith_source source = pith_text("%0 = t.a : i32\nt.loop %i from %0 {\n  t.end\n}\n");
    pith_module *module = pith_parse(host->context, source, PITH_ALLOW_UNKNOWN_SYNTAX);
    pith_op *loop = find_op(module, "t.loop");
    pith_block *body = pith_region_first_block(pith_op_region(loop, 0));
    assert_refused(host, pith_op_erase_operand(module, loop, 0), "syntax is not known");
    assert_refused(host, pith_op_erase_attr(module, loop, "a"), "syntax is not known");
    assert_refused(host, pith_block_erase_argument(module, body, 0), "syntax is not known");
    assert_refused(host, pith_block_erase(module, body), "syntax is not known");
}

static void limits_nesting(void **state)
{
    pith_module *module = parse(*state, "");
    pith_op *op = pith_module_root(module);
    pith_block *block = pith_region_first_block(pith_op_region(op, 0));
    int depth = 0;
    for (; (op = pith_op_create(module, &(pith_op_spec){"t.op", .region_count = 1}, block, NULL));
         depth++)
        block = pith_block_create(module, pith_op_region(op, 0));
    assert_in_range(depth, 1000, 10000);
    assert_contains(((Host *)*state)->log, "nesting limit");
    assert_non_null(pith_parse(pith_module_context(module), pith_text(text_of(module)), 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(tells_failed_attributes_from_none),
        TEST(edits_ops),
        TEST(keeps_a_dialect_function_type_in_step),
        TEST(edits_blocks),
        TEST(erases_during_a_walk),
        TEST(walks_on_from_an_erased_block),
        TEST(refuses_edits_that_would_corrupt),
        TEST(keeps_the_shape_of_unknown_syntax),
        TEST(limits_nesting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

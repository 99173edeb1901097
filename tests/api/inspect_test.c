/* inspect_test.c: read ops, values, attributes and logs, and pass NULL for each. */
#include "tests/api/fixture.h"

static void walks_ops_and_values(void **state)
{
    pith_module *module = parse(*state, sample);
    pith_op *function = find_op(module, "func.func"), *multiply = find_op(module, "arith.muli");
    pith_op *branch = pith_op_next(multiply), *add = pith_op_previous(multiply);
    pith_block *entry = pith_region_first_block(pith_op_region(function, 0));
    assert_true(pith_op_has_trait(function, "Function") && !pith_op_has_trait(add, "Nonsense"));
    assert_true(pith_op_parent(multiply) == function && pith_op_block(multiply) == entry);
    assert_true(pith_block_parent(entry) == function && pith_block_last_op(entry) == branch);
    assert_ptr_equal(pith_op_successor(branch, 0), pith_block_next(entry));
    assert_ptr_equal(pith_block_first_predecessor(pith_block_next(entry)), branch);
    assert_int_equal(pith_op_location(module, multiply).line, 4);

    pith_value *sum = pith_op_operand(multiply, 1), *b = pith_block_argument(entry, 1);
    const pith_use *use = pith_value_first_use(sum);
    assert_true(pith_value_op(sum) == add && sum == pith_op_result(add, 0));
    assert_true(pith_use_op(use) == multiply && pith_use_index(use) == 1 && !pith_use_next(use));
    assert_true(!pith_value_op(b) && pith_value_block(b) == entry && pith_value_index(b) == 1);
    assert_false(pith_op_operand(add, 2) || pith_op_result(add, 1) || pith_op_region(add, 0) ||
                 pith_op_successor(add, 0) || pith_block_argument(entry, 2));
}

static void reads_attributes(void **state)
{
    pith_context *context = ((Host *)*state)->context;
    const pith_attr *all = pith_attr_parse(
        context, "{a = -3 : i8, b = 0.5 : f16, c = \"x\\00y\", d = @m::@f, e = [unit, true], "
                 "f = dense<[1, 2]> : tensor<2xi16>, g = affine_map<() -> ()>}");
    static const pith_kind kinds[] = {PITH_ATTR_INTEGER, PITH_ATTR_FLOAT, PITH_ATTR_STRING,
                                      PITH_ATTR_SYMBOL,  PITH_ATTR_ARRAY, PITH_ATTR_DENSE,
                                      PITH_ATTR_OTHER,   PITH_ABSENT};
    size_t size;
    for (size_t i = 0; i <= pith_attr_count(all); i++)
        assert_int_equal(pith_attr_kind(pith_attr_item(all, i)), kinds[i]);
    assert_string_equal(pith_attr_key(all, 6), "g");
    assert_int_equal(pith_attr_int_value(pith_attr_item(all, 0)), -3);
    assert_ptr_equal(pith_attr_item(all, 0),
                     pith_attr_int(context, pith_attr_type(pith_attr_item(all, 0)), 253));
    assert_true(pith_attr_float_value(pith_attr_item(all, 1)) == 0.5);
    assert_ptr_equal(pith_attr_item(all, 2), pith_attr_string(context, "x\0y", 3));
    assert_string_equal(pith_attr_string_value(pith_attr_item(all, 3), &size), "f");
    assert_string_equal(pith_attr_text(context, pith_attr_item(all, 4)), "[unit, true]");
    assert_memory_equal(pith_attr_dense_data(pith_attr_item(all, 5), &size), "\1\0\2\0", 4);
    assert_int_equal(size, 4);
    assert_false(pith_attr_string_value(all, &size) || size || pith_attr_int_value(NULL));
    assert_refused((Host *)*state, pith_attr_parse(context, "[1,"), "<text>:1:");
    assert_refused((Host *)*state, pith_attr_int(context, all, 1), "integer or index type");
}

static void reads_types(void **state)
{
    const pith_type *all = pith_attr_parse(((Host *)*state)->context,
                                           "(tensor<2x?xf16>, memref<*xi1>, vector<2xi7>) -> "
                                           "(complex<f32>, tuple<>, index, i7, f64, none)");
    static const pith_kind kinds[] = {PITH_TYPE_TENSOR,  PITH_TYPE_MEMREF, PITH_TYPE_VECTOR,
                                      PITH_TYPE_COMPLEX, PITH_TYPE_TUPLE,  PITH_TYPE_INDEX,
                                      PITH_TYPE_INTEGER, PITH_TYPE_FLOAT,  PITH_TYPE_OTHER};
    size_t rank;
    assert_true(pith_attr_kind(all) == PITH_TYPE_FUNCTION && pith_type_input_count(all) == 3);
    assert_int_equal(pith_attr_count(all), 9);
    for (size_t i = 0; i < 9; i++)
        assert_int_equal(pith_attr_kind(pith_attr_item(all, i)), kinds[i]);
    const int64_t *shape = pith_type_shape(pith_attr_item(all, 0), &rank);
    assert_true(rank == 2 && shape[0] == 2 && shape[1] == PITH_DYNAMIC);
    assert_null(pith_type_shape(pith_attr_item(all, 1), &rank));
    assert_int_equal(pith_type_width(pith_type_element(pith_attr_item(all, 2))), 7);
    assert_int_equal(pith_type_width(pith_type_element(pith_attr_item(all, 3))), 32);
}

static void reads_the_dumps_of_a_log(void **state)
{
    const Host *host = *state;
    pith_log *log =
        pith_log_open(host->context, pith_text("noise\n"
                                               "// -----// IR Dump Before CSE (cse) //----- //\n"
                                               "func.func @f() {\n"
                                               "  call @absent() : () -> ()\n"
                                               "  return\n"
                                               "}\n\n"
                                               "more noise\n"));
    pith_dump dump;
    assert_true(pith_log_next(log, 0, &dump));
    assert_true(dump.is_before && dump.line == 2 && dump.pass_size == 3);
    assert_memory_equal(dump.pass, "cse", 3);
    assert_non_null(pith_op_attr(pith_module_root(dump.module), "pith.partial"));
    pith_module_destroy(dump.module);
    assert_false(pith_log_next(log, 0, &dump) || pith_log_next(NULL, 0, &dump));
    pith_log_destroy(log);
}

static void reads_nothing_of_null(void **state)
{
    pith_module *module = parse(*state, sample);
    pith_op *root = pith_module_root(module);
    assert_false(pith_module_context(NULL) || pith_module_root(NULL) || pith_module_clone(NULL) ||
                 pith_loaded_file(NULL, 0) || pith_module_external_resources(NULL) ||
                 pith_attr_compare(NULL, NULL, NULL, NULL, NULL));
    assert_false(pith_op_name(NULL) || pith_op_location(module, NULL).file ||
                 pith_op_location(NULL, root).file || pith_op_has_trait(NULL, "Function") ||
                 pith_op_has_trait(root, NULL));
    assert_false(pith_op_block(NULL) || pith_op_parent(NULL) || pith_op_next(NULL) ||
                 pith_op_previous(NULL) || pith_walk(NULL, root) || pith_walk(root, NULL));
    assert_false(pith_op_operand(NULL, 0) || pith_op_result(NULL, 0) || pith_op_region(NULL, 0) ||
                 pith_op_successor(NULL, 0));
    assert_false(pith_op_attr(NULL, "a") || pith_op_attr(root, NULL) || pith_op_properties(NULL) ||
                 pith_op_attributes(NULL));
    assert_false(pith_region_first_block(NULL) || pith_block_next(NULL) ||
                 pith_block_parent(NULL) || pith_block_region(NULL) || pith_block_first_op(NULL) ||
                 pith_block_last_op(NULL) || pith_block_first_predecessor(NULL) ||
                 pith_block_argument(NULL, 0));
    assert_false(pith_value_type(NULL) || pith_value_op(NULL) || pith_value_block(NULL) ||
                 pith_value_index(NULL) || pith_value_first_use(NULL) || pith_use_next(NULL) ||
                 pith_use_op(NULL) || pith_use_index(NULL));
    assert_false(pith_attr_hash(NULL, NULL) || pith_attr_text(NULL, NULL) || pith_attr_type(NULL) ||
                 pith_attr_string_value(NULL, NULL) || pith_attr_dense_data(NULL, NULL) ||
                 pith_attr_item(NULL, 0) || pith_attr_key(NULL, 0));
    assert_false(pith_type_width(NULL) || pith_type_element(NULL) || pith_type_shape(NULL, NULL) ||
                 pith_type_input_count(NULL) || pith_pass_option(NULL, "a") ||
                 pith_printable_size(NULL, 1));
}

static void fails_for_null(void **state)
{
    Host *host = *state;
    pith_context *context = host->context;
    pith_module *module = parse(host, sample);
    pith_op *root = pith_module_root(module), *add = find_op(module, "arith.addi");
    pith_block *block = pith_op_block(add);
    assert_refused(host, pith_parse(context, pith_text(NULL), 0), "neither a text nor");
    assert_refused(host, pith_load_dialect(context, pith_file(NULL)), "neither a text nor");
    assert_refused(host, pith_load_rules(context, NULL, pith_text("r: arith.ori(x, x) => x;")),
                   "'pass_name' is NULL");
    assert_refused(host, pith_run(module, NULL), "'pipeline' is NULL");
    assert_refused(host, pith_print(module, NULL, 0, NULL, NULL), "'write' is NULL");
    assert_refused(host, pith_print_file(module, 0, NULL), "'path' is NULL");
    assert_refused(host, pith_print_outlines(module, NULL, &add, 1, write_to_file, NULL), "NULL");
    assert_refused(host, pith_print_outlines(module, root, NULL, 1, write_to_file, NULL), "NULL");
    assert_refused(host, pith_print_outlines(module, root, &(pith_op *){0}, 1, write_to_file, NULL),
                   "NULL");
    assert_refused(host, pith_attr_string(context, NULL, 1), "'text' is NULL");
    assert_refused(host, pith_attr_parse(context, NULL), "'text' is NULL");
    assert_refused(host, pith_attr_int(context, NULL, 1), "integer or index type");
    assert_refused(host, pith_report(module, NULL, PITH_ERROR, NULL), "'message' is NULL");
    assert_refused(host, pith_register_pass(context, NULL), "needs a name");
    assert_refused(host, pith_op_replace(module, add, NULL, 1), "NULL");
    assert_refused(host, pith_op_create(module, NULL, block, NULL), "no name");
    pith_op_spec specs[] = {
        {"t.a", .operand_count = 1}, {"t.a", .result_count = 1}, {"t.a", .successor_count = 1}};
    for (size_t i = 0; i < 3; i++)
        assert_refused(host, pith_op_create(module, &specs[i], block, NULL), "NULL");
    assert_false(pith_op_create(NULL, NULL, NULL, NULL) || pith_attr_parse(NULL, "i1"));
    assert_true(pith_op_erase(module, find_op(module, "func.func")));
    assert_refused(host, pith_print_text(module, add, 0), "erased");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(walks_ops_and_values),     TEST(reads_attributes),      TEST(reads_types),
        TEST(reads_the_dumps_of_a_log), TEST(reads_nothing_of_null), TEST(fails_for_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

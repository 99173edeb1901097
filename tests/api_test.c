/* api_test.c: pith.h as a host uses it, and misuses it. */
#include "tests/host.h"
#include <fcntl.h>
#include <locale.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

static const char sample[] = "func.func @f(%a: i32 {t.id = 1}, %b: i32) -> i32 {\n"
                             "  %0 = arith.addi %a, %b : i32\n"
                             "  %1 = arith.addi %a, %b : i32\n"
                             "  %2 = arith.muli %0, %1 {t.note = \"x\"} : i32\n"
                             "  cf.br ^end\n"
                             "^end:\n"
                             "  return %2 : i32\n"
                             "}\n";

static int set_up(void **state)
{
    Host *host = *state = calloc(1, sizeof(Host));
    return !host_open(host, 0);
}

/* Modules are left for the context to free. */
static int tear_down(void **state)
{
    host_close(*state);
    free(*state);
    return 0;
}

static pith_module *parse(const Host *host, const char *text)
{
    pith_module *module = pith_parse(host->context, pith_text(text), 0);
    assert_string_equal(module ? "" : host->log, "");
    return module;
}

static const char *text_of(pith_module *module)
{
    return pith_print_text(module, NULL, 0);
}

/* Modules */

static void runs_a_pipeline(void **state)
{
    pith_module *module = parse(*state, sample), *copy = pith_module_clone(module);
    assert_true(pith_run(module, "builtin.module(func.func(cse))"));
    assert_contains(text_of(module), "%1 = arith.muli %0, %0");
    pith_module_destroy(module);
    assert_contains(text_of(copy), "%2 = arith.muli %0, %1");
    assert_refused((Host *)*state, pith_run(copy, "builtin.module(csx)"), "did you mean 'cse'");
    assert_string_equal(pith_version(), PITH_VERSION);
}

static void reports_where_parsing_failed(void **state)
{
    Host *host = *state;
    pith_source part = {"part.mlir", "\n  %x = )and beyond its size", 9};
    assert_refused(host, pith_parse(host->context, part, 0), "part.mlir:2:");
    assert_refused(host, pith_parse(host->context, pith_file("/absent"), 0), "No such file");
    pith_source invalid = pith_text("\"func.return\"() : () -> ()");
    assert_refused(host, pith_parse(host->context, invalid, 0), "<text>:1:1: 'func.return' op");
    pith_module *module = pith_parse(host->context, invalid, PITH_SKIP_VERIFIER);
    assert_contains(text_of(module), "\"builtin.module\"()");
    assert_refused(host, pith_run(module, "any(cse)"), "'func.return' op");
    assert_false(pith_run(NULL, "any()") || pith_verify(NULL) || pith_parse(NULL, invalid, 0));
}

static void keeps_resources_with_their_module(void **state)
{
    pith_module *with = parse(*state, "{-# external_resources: {tool: {key: true}} #-}");
    pith_module *without = parse(*state, "");
    assert_contains(text_of(pith_module_clone(with)), "key: true");
    assert_string_equal(text_of(without), "module {\n}\n");
}

static bool append(void *user, const char *data, size_t size)
{
    return user && fwrite(data, 1, size, user) == size;
}

static void prints_to_a_writer_and_a_file(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, sample);
    pith_op *multiply = find_op(module, "arith.muli"), *function = find_op(module, "func.func");
    char text[200] = "", path[] = "/tmp/pith-test-XXXXXX";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(pith_print(module, find_op(module, "cf.br"), PITH_PRINT_DEBUG_INFO, append, out));
    assert_true(pith_print_outlines(module, function, &multiply, 1, append, out));
    fclose(out);
    assert_string_equal(text, "cf.br ^bb1 loc(\"<text>\":5:3)"
                              "%2 = arith.muli %0, %1 {t.note = \"x\"} : i32");
    assert_refused(host, pith_print(module, NULL, 0, append, NULL), "refused");
    assert_refused(host, pith_print_outlines(module, function, &multiply, 1, append, NULL),
                   "refused");

    close(mkstemp(path));
    assert_true(pith_print_file(module, PITH_PRINT_GENERIC, path));
    assert_string_equal(text_of(pith_parse(host->context, pith_file(path), 0)), text_of(module));
    unlink(path);
}

/* As the kernel stores it: the owner and user 1234 may read and write, and nobody else. */
static const uint32_t access_list[] = {2,   0x60001, ~0u, 0x60002, 1234, 0x4,
                                       ~0u, 0x60010, ~0u, 0x20,    ~0u};

static void keeps_what_guards_a_file(void **state)
{
    static const char access_name[] = "system.posix_acl_access";
    pith_module *module = parse(*state, sample);
    char folder[] = "/tmp/pith-test-XXXXXX", path[sizeof folder + 2], value[sizeof access_list];
    snprintf(path, sizeof path, "%s/f", mkdtemp(folder));
    close(creat(path, 0640));
    if (setxattr(folder, "system.posix_acl_default", access_list, sizeof access_list, 0) != 0 ||
        setxattr(path, "user.note", "kept", 4, 0) != 0)
        skip();
    bool is_root = chown(path, 4321, 8765) == 0;
    assert_true(pith_print_file(module, 0, path));
    assert_int_equal(getxattr(path, access_name, value, sizeof value), -1);

    assert_int_equal(setxattr(path, access_name, access_list, sizeof access_list, 0), 0);
    assert_true(pith_print_file(module, 0, path));
    assert_int_equal(getxattr(path, access_name, value, sizeof value), sizeof value);
    assert_memory_equal(value, access_list, sizeof value);
    assert_int_equal(getxattr(path, "user.note", value, sizeof value), 4);
    struct stat status;
    assert_true(stat(path, &status) == 0 && (size_t)status.st_size == strlen(text_of(module)));
    assert_true(!is_root || (status.st_uid == 4321 && status.st_gid == 8765));
    assert_true(unlink(path) == 0 && rmdir(folder) == 0);
}

enum { LARGE_FILE = 8 << 20 };

/* The room for a file's text is asked for when its size is known, and before it is read. */
static void *allocate_and_truncate(void *user, void *old, size_t old_size, size_t new_size)
{
    if (new_size >= LARGE_FILE)
        assert_int_equal(truncate("shrinks.mlir", 100), 0);
    return host_allocate(user, old, old_size, new_size);
}

static void refuses_a_file_that_shrinks(void **state)
{
    Host *host = *state;
    char folder[] = "/tmp/pith-test-XXXXXX";
    int home = open(".", O_RDONLY);
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    assert_true(close(creat("shrinks.mlir", 0600)) == 0 &&
                truncate("shrinks.mlir", LARGE_FILE) == 0);
    pith_context *context = pith_context_create(
        &(pith_context_options){host_log, allocate_and_truncate, host, .threads = 2});
    assert_refused(host, pith_parse(context, pith_file("shrinks.mlir"), 0),
                   "changed while it was read");
    pith_context_destroy(context);
    assert_true(unlink("shrinks.mlir") == 0 && fchdir(home) == 0 && rmdir(folder) == 0);
    close(home);
}

static void loads_dialects_and_rules(void **state)
{
    Host *host = *state;
    assert_true(
        pith_load_dialect(host->context, pith_text("dialect toy; op neg(x: I32) -> (y: I32) {\n"
                                                   "  traits Pure; format \"$x attr-dict\"; }")));
    assert_true(
        pith_load_rules(host->context, "simplify", pith_text("twice: toy.neg(toy.neg(x)) => x;")));
    assert_true(pith_load_rules(host->context, "nothing", pith_text("")));
    pith_module *module = parse(host, "func.func @f(%a: i32) -> i32 {\n"
                                      "%0 = toy.neg %a\n%1 = toy.neg %0\nreturn %1 : i32 }");
    assert_true(pith_run(module, "any(nothing)") && find_op(module, "toy.neg"));
    assert_true(pith_run(module, "any(simplify)") && !find_op(module, "toy.neg"));
    assert_refused(host, pith_load_dialect(host->context, pith_text("dialect bad; op")), ":1:");
    assert_refused(host, pith_load_rules(host->context, "bad", pith_text("a: )")), ":1:4:");
    assert_refused(host, pith_load_rules(host->context, "cse", pith_text("")), "already");
}

static void extends_dialects_until_they_are_used(void **state)
{
    Host *host = *state;
    pith_context *context = host->context;
    pith_source files[] = {
        pith_text("extend toy; trait Odd; extend op neg { property p?; traits Odd; }"),
        pith_text("extend toy; op more(x: Nothing);")};
    assert_true(pith_load_dialect(context, pith_text("dialect toy; op neg(x) -> (y); op other;")));
    assert_true(pith_load_rules(context, "drop", pith_text("drop: toy.neg(x) => x;")));
    assert_refused(host, pith_load_dialects(context, files, 2), "Nothing");
    assert_true(pith_load_dialects(context, files, 1));
    pith_module *module =
        parse(host, "func.func @f(%a: i32) -> i32 {\n"
                    "%0 = \"toy.neg\"(%a) <{p}> : (i32) -> i32\nreturn %0 : i32 }");
    assert_true(pith_op_has_trait(find_op(module, "toy.neg"), "toy.Odd"));
    assert_true(pith_run(module, "any(drop)") && !find_op(module, "toy.neg"));
    assert_refused(host, pith_load_dialect(context, pith_text("extend toy; extend op neg {}")),
                   "<text>:1:23: 'toy.neg' was used before this extension was loaded");
    assert_true(pith_load_dialect(context, pith_text("extend toy; extend op other {}")));
}

static void finds_dialects_on_the_path(void **state)
{
    Host *host = *state;
    char folder[] = "/tmp/pith-api-XXXXXX", path[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/toy.dialect", folder);
    FILE *file = fopen(path, "w");
    assert_true(file && fputs("dialect toy; op nop { format \"attr-dict\"; }", file) >= 0);
    fclose(file);
    assert_refused(host, pith_add_dialect_path(host->context, NULL), "'folder' is NULL");
    assert_true(pith_add_dialect_path(host->context, folder));
    assert_true(pith_is_bundled_dialect(host->context, "arith"));
    assert_false(pith_is_bundled_dialect(host->context, "prelude"));
    parse(host, "toy.nop");
    assert_true(pith_load_dialect(host->context, pith_file(path)));
    assert_true(unlink(path) == 0 && rmdir(folder) == 0);
}

static void ignores_the_locale(void **state)
{
    char half[8];
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    snprintf(half, sizeof half, "%.1f", 0.5);
    pith_module *module = parse(*state, "func.func @f() -> f64 {\n"
                                        "%a = arith.constant 1.25 : f64\n"
                                        "%b = arith.constant 0.1234567891 : f64\n"
                                        "%c = arith.addf %a, %b : f64\nreturn %c : f64 }");
    assert_true(pith_run(module, "any(canonicalize)"));
    const char *text = text_of(module);
    setlocale(LC_ALL, "C");
    assert_string_equal(half, "0,5");
    assert_contains(text, "arith.constant 1.3734567891 : f64");
}

/* Inspecting */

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
    assert_refused(host, pith_print_outlines(module, NULL, &add, 1, append, NULL), "NULL");
    assert_refused(host, pith_print_outlines(module, root, NULL, 1, append, NULL), "NULL");
    assert_refused(host, pith_print_outlines(module, root, &(pith_op *){0}, 1, append, NULL),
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

/* Editing */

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

/* The host's passes */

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
}

/* Running */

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

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(runs_a_pipeline),
        TEST(reports_where_parsing_failed),
        TEST(keeps_resources_with_their_module),
        TEST(prints_to_a_writer_and_a_file),
        TEST(keeps_what_guards_a_file),
        TEST(refuses_a_file_that_shrinks),
        TEST(loads_dialects_and_rules),
        TEST(extends_dialects_until_they_are_used),
        TEST(finds_dialects_on_the_path),
        TEST(ignores_the_locale),
        TEST(walks_ops_and_values),
        TEST(reads_attributes),
        TEST(reads_types),
        TEST(reads_the_dumps_of_a_log),
        TEST(reads_nothing_of_null),
        TEST(fails_for_null),
        TEST(tells_failed_attributes_from_none),
        TEST(edits_ops),
        TEST(keeps_a_dialect_function_type_in_step),
        TEST(edits_blocks),
        TEST(erases_during_a_walk),
        TEST(walks_on_from_an_erased_block),
        TEST(refuses_edits_that_would_corrupt),
        TEST(keeps_the_shape_of_unknown_syntax),
        TEST(limits_nesting),
        TEST(runs_a_pass_of_the_host),
        TEST(names_a_pass_that_fails),
        TEST(calls_a_function),
        TEST(checks_a_pipeline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* module_test.c: read, print and save modules, and load dialects and rules. */
#include "tests/api/fixture.h"
#include <fcntl.h>
#include <locale.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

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

static void writes_a_file(void **state)
{
    Host *host = *state;
    char path[] = "/tmp/pith-test-XXXXXX", text[8] = "";
    FILE *old = fdopen(mkstemp(path), "w");
    assert_true(fputs("longer text", old) >= 0 && fclose(old) == 0);
    assert_true(pith_write_file(host->context, path, "a\0b", 3));
    FILE *written = fopen(path, "r");
    assert_int_equal(fread(text, 1, sizeof text, written), 3);
    assert_memory_equal(text, "a\0b", 3);
    assert_true(fclose(written) == 0 && remove(path) == 0);
    assert_refused(host, pith_write_file(host->context, "/dev/full", "a", 1), "cannot write");
    assert_refused(host, pith_write_file(host->context, NULL, "a", 1), "'path' is NULL");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(writes_a_file),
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* starvation_test.c: whichever allocation fails, the caller is told, nothing leaks, and the same
 * context then does the same job right.
 *
 * With --every, each allocation fails in turn, and not only the first from each place. */
#include "ir/support/base.h"
#include "tests/api/hooks.h"
#include "tests/starve.h"
#include <dirent.h>
#include <sys/wait.h>
#include <unistd.h>

int pith_diff_main(int argc, char **argv);
int pith_reduce_main(int argc, char **argv);

static bool every;

/* Under AddressSanitizer each piece is an allocation, so there are too many to try all. */
#ifdef __SANITIZE_ADDRESS__
enum { SHARES_CHUNKS = false };
#else
enum { SHARES_CHUNKS = true };
#endif

static const char dialect[] =
    "dialect toy { traits ConstantOps(constant); }\n"
    "enum Mode : i32 { low, high }\n"
    "let positive(n) = n > 0;\n"
    "type vec(size: I64Attr, element: AnyType) {\n"
    "  format \"`<` $size `x` $element `>`\";\n"
    "  require positive(size) \"size must be positive, but got {size}\";\n"
    "}\n"
    "op constant -> (result: AnyType) {\n"
    "  property value: AnyAttr;\n"
    "  traits Pure, ConstantLike;\n"
    "}\n"
    "class Unary<T>(input: T) -> (result: T) {\n"
    "  property mode: Mode = low;\n"
    "  traits Pure, SameOperandsAndResultType;\n"
    "  format \"$input ($mode^)? attr-dict `:` type($result)\";\n"
    "}\n"
    "op neg, flip : Unary<vec>;\n";

static const char rules[] = "twice: OP(OP(x)) => x for OP in toy.neg, toy.flip;\n"
                            "swap: t.a(x, y) if x != y => t.b(y, x);\n";

static const char toy_program[] = "%0 = \"t.def\"() : () -> !toy.vec<2 x f32>\n"
                                  "%1 = toy.neg %0 high : !toy.vec<2 x f32>\n"
                                  "%2 = toy.neg %1 : !toy.vec<2 x f32>\n"
                                  "\"t.use\"(%2) : (!toy.vec<2 x f32>) -> ()\n";

static const char builtins[] =
    "#map = affine_map<(d0)[s0] -> (d0 * 2 + s0 floordiv 3)>\n"
    "\"t.op\"() ({\n"
    "^entry(%a: memref<?xf32, #map>, %b: tuple<complex<f32>, vector<[4]xi8>> loc(\"f.py\":1:2)):\n"
    "  \"t.br\"()[^last] {set = affine_set<(d0) : (d0 >= 0)>} : () -> () loc(#l)\n"
    "^next:\n"
    "  \"t.end\"(%later) : (i1) -> ()\n"
    "^last:\n"
    "  %later = \"t.op\"()[^next] <{a = [@f::@g, array<i8: 1>, distinct[0]<unit>]}> : () -> i1\n"
    "}) {wide = 123456789012345678901234567890123456789012345678901234567890 : i256,\n"
    "    tiny = 1.234567890123456789e-4000 : f128, far = 1.7976931348623157e308,\n"
    "    d = dense<[[1.5, 2.0]]> : tensor<1x2xf16>, s = sparse<[[0]], [1]> : tensor<2xi32>,\n"
    "    r = dense_resource<blob> : tensor<1xi8>, t = dense<\"a\"> : tensor<!t.s>} : () -> ()\n"
    "#l = loc(callsite(\"g\"(\"g.py\":3:4) at fused[\"a\", \"b\"]))\n"
    "{-# dialect_resources: {builtin: {blob: \"0x0100000007\"}} #-}\n";

static const char program[] =
    "func.func private @twice(%a: i200, %unused: i1) -> i200 {\n"
    "  %k = arith.constant 1234567890123456789012345678901234567890123 : i200\n"
    "  %0 = arith.divui %k, %a : i200\n"
    "  return %0 : i200\n"
    "}\n"
    "func.func @f(%c: i1, %n: index) -> i200 {\n"
    "  %k = arith.constant 77777777777777777777777 : i200\n"
    "  %0 = call @twice(%k, %c) : (i200, i1) -> i200\n"
    "  %1 = scf.for %i = %n to %n step %n iter_args(%x = %0) -> i200 {\n"
    "    %y = func.call @twice(%x, %c) : (i200, i1) -> i200\n"
    "    scf.yield %y : i200\n"
    "  }\n"
    "  cf.cond_br %c, ^exit(%0 : i200), ^exit(%1 : i200)\n"
    "^exit(%r: i200):\n"
    "  \"t.use\"(%r) : (i200) -> ()\n"
    "  return %r : i200\n"
    "}\n";

static const char many_passes[] =
    "any(guarantee-all-funcs-one-use,remove-unused-arguments,duplicate-function-elimination,sccp,"
    "func.func(loop-invariant-code-motion,control-flow-sink,cse),remove-dead-values,inline,"
    "canonicalize{region-simplify=aggressive},order-by-dialect,reconcile-unrealized-casts,"
    "topological-sort,symbol-privatize{exclude=f},symbol-dce,extract{symbols=f},strip-debuginfo)";

static const char runnable_program[] = "func.func @main() -> tensor<2xi200> {\n"
                                       "  %0 = arith.constant dense<[3, 4]> : tensor<2xi200>\n"
                                       "  %1 = arith.muli %0, %0 : tensor<2xi200>\n"
                                       "  return %1 : tensor<2xi200>\n"
                                       "}\n";

static const char tensorflow_program[] =
    "func.func @main(%a: tensor<f32>) -> tensor<f32> {\n"
    "  %0 = \"tf.Identity\"(%a) : (tensor<f32>) -> tensor<f32>\n"
    "  %1 = \"t.op\"(%0) : (tensor<f32>) -> tensor<f32>\n"
    "  return %1 : tensor<f32>\n"
    "}\n";

static const char tensorflow_passes[] =
    "any(func.func(functional-to-executor-conversion,executor-graph-pruning,"
    "executor-to-functional-conversion),order-by-dialect,group-by-dialect,strip-tf-attributes)";

/* Jobs in a library context */

typedef struct Job {
    const char *text, *pipeline;
    unsigned threads, print_flags;
    bool uses_toy, uses_hooks, runs, encodes;
    bool (*edit)(pith_module *module);
    /* The rest is for one run. */
    Host host;
    bool has_dialect, has_rules;
    size_t hooks_loaded;
    char output[1 << 12], expected[1 << 12];
} Job;

static bool edit(pith_module *module)
{
    pith_context *context = pith_module_context(module);
    pith_block *entry = pith_op_block(find_op(module, "tf.Identity"));
    const pith_type *type = pith_attr_parse(context, "tensor<f32>");
    pith_value *added = pith_block_add_argument(module, entry, type);
    pith_op_spec spec = {
        "t.new",           .operands = &added, .operand_count = 1, .result_types = &type,
        .result_count = 1, .region_count = 1};
    pith_op *op = pith_op_create(module, &spec, entry, pith_block_first_op(entry));
    if (!op || !pith_block_create(module, pith_op_region(op, 0)) ||
        !pith_op_set_attr(module, op, "name", pith_attr_string(context, "text", 4)))
        return false;
    pith_op *copy = pith_op_clone(module, op, entry, op);
    pith_value *result = copy ? pith_op_result(copy, 0) : NULL;
    return copy && pith_op_replace(module, find_op(module, "tf.Identity"), &result, 1) &&
           pith_op_erase(module, op) && pith_op_erase_operand(module, copy, 0) &&
           pith_block_erase_argument(module, entry, 0);
}

static const pith_attr *remade(pith_context *context, const pith_attr *attr)
{
    pith_parts parts;
    return pith_attr_parts(context, attr, &parts) ? pith_attr_make(context, &parts) : NULL;
}

static bool remake_attributes(pith_module *module)
{
    pith_op *op = find_op(module, "t.op");
    const pith_attr *all = pith_op_attributes(op);
    for (size_t i = 0; i < pith_attr_count(all); i++)
        if (!pith_op_set_attr(module, op, pith_attr_key(all, i),
                              remade(pith_module_context(module), pith_attr_item(all, i))))
            return false;
    return true;
}

/* An answer of "no" may be a failure too, so each question here has the answer "yes". */
static bool build_and_ask(pith_module *module)
{
    pith_context *context = pith_module_context(module);
    pith_op *call = find_op(module, "func.call"), *use = find_op(module, "t.use");
    pith_op *callee = pith_symbol_lookup(module, call, pith_op_attr(call, "callee"));
    pith_value *n = pith_op_result(call, 0);
    const pith_attr *less = pith_attr_enum(context, "arith.CmpIPredicate", "slt");
    pith_slot slots[] = {
        {"lhs", 1, .values = &n}, {"rhs", 1, .values = &n}, {"predicate", 1, .attrs = &less}};
    const pith_attr *loc = pith_op_loc(module, call);
    pith_op *test =
        loc && pith_symbol_users(module, callee, NULL)
            ? pith_op_build(module, "arith.cmpi", loc, slots, 3, pith_op_block(use), use)
            : NULL;
    pith_value *result = pith_op_result(test, 0);
    return pith_value_dominates(module, result, use) && pith_op_dominates(module, call, use) &&
           !pith_op_effects(module, test) &&
           pith_op_clone(module, call, pith_op_block(call), call) &&
           pith_op_insert_operands(module, use, 0, &(pith_slot){.count = 1, .values = &result}) &&
           pith_block_move(module, pith_block_split(module, use), pith_op_region(callee, 0),
                           NULL) &&
           pith_value_set_type(module, pith_block_argument(pith_op_block(call), 0),
                               pith_value_type(n));
}

/* An edit that fails leaves the module unusable, as only a lack of memory can fail this one. */
static bool call_on_data(pith_module *module)
{
    pith_context *context = pith_module_context(module);
    pith_span span;
    pith_data argument = {pith_attr_parse(context, "tensor<2xi4>"), "\xff\x02", .size = 2};
    const pith_data *results =
        argument.type && pith_declared_slot(context, "scf.if", "condition", &span)
            ? pith_call_data(module, "twice", &argument, 1, NULL)
            : NULL;
    const pith_data *sum = results ? results->items : NULL;
    const pith_attr *attr = sum ? pith_attr_dense(context, sum->type, sum->data, sum->size) : NULL;
    if (!attr || !pith_write_file(context, "/dev/null", "text", 4))
        return false;
    bool is_set = pith_op_set_attr(module, pith_module_root(module), "t.sum", attr);
    assert_int_equal(pith_module_is_usable(module), is_set);
    return is_set;
}

static bool copy_and_look_around(pith_pass *pass, pith_module *module, void *copy)
{
    (void)pass;
    pith_op *call = find_op(module, "func.call");
    if (!call)
        return true;
    *(pith_module **)copy = pith_module_clone(module);
    pith_op *callee = pith_symbol_lookup(module, call, pith_op_attr(call, "callee"));
    return callee && pith_op_set_attr(module, pith_module_root(module), "sym_name",
                                      pith_attr_string(pith_module_context(module), "g", 1));
}

/* A second attempt in the same context finds the pass registered. */
static bool run_own_pass(pith_module *module)
{
    static pith_module *copy;
    copy = NULL;
    pith_register_pass(pith_module_context(module),
                       &(pith_pass_spec){"mine", .run = copy_and_look_around, .user = &copy});
    bool succeeded = pith_run(module, "any(func.func(mine))") && pith_verify(copy);
    pith_module_destroy(copy);
    return succeeded;
}

static bool check_and_call(pith_module *module, const char *pipeline)
{
    return pith_run_checked(module, pipeline, NULL) &&
           pith_op_set_attr(module, pith_module_root(module), "t.results",
                            pith_call(module, "main", NULL, 0, NULL));
}

static bool load_toy(Job *job)
{
    pith_context *context = job->host.context;
    job->has_dialect = job->has_dialect || pith_load_dialect(context, pith_text(dialect));
    job->has_rules =
        job->has_rules || (job->has_dialect && pith_load_rules(context, "toy", pith_text(rules)));
    return job->has_rules;
}

static bool attempt(Job *job)
{
    if (!job->host.context && !host_open(&job->host, job->threads))
        return false;
    if (job->uses_toy && !load_toy(job))
        return false;
    if (job->uses_hooks && !load_hooked_dialect(job->host.context, &job->hooks_loaded))
        return false;
    pith_module *parsed = pith_parse(job->host.context, pith_text(job->text), 0);
    pith_module *module = job->edit      ? pith_module_clone(parsed)
                          : job->encodes ? through_bytecode(parsed)
                                         : parsed;
    bool ready = module && (job->edit   ? job->edit(module)
                            : job->runs ? check_and_call(module, job->pipeline)
                                        : pith_run(module, job->pipeline));
    const char *text = ready ? pith_print_text(module, NULL, job->print_flags) : NULL;
    snprintf(job->output, sizeof job->output, "%s", text ? text : "");
    if (module != parsed)
        pith_module_destroy(module);
    pith_module_destroy(parsed);
    return text != NULL;
}

static void run_job(void *data)
{
    Job *job = data;
    job->host = (Host){.separately = !job->threads};
    job->has_dialect = job->has_rules = false;
    job->hooks_loaded = 0;
    famine_begin();
    bool succeeded = attempt(job), starved = famine_end();
    if (!succeeded && job->host.context)
        assert_true(job->host.is_out_of_memory && strstr(job->host.log, "out of memory"));
    if (!succeeded && !(starved && attempt(job)))
        fail_msg("the job fails with memory to spare:\n%s", job->host.log);
    if (!job->expected[0])
        memcpy(job->expected, job->output, sizeof job->expected);
    assert_string_equal(job->output, job->expected);
    host_close(&job->host);
}

static void starve_job(Job job, const char *expected)
{
    starve(run_job, &job, every || (job.threads && SHARES_CHUNKS));
    assert_contains(job.expected, expected);
}

static void reading_and_printing(void **state)
{
    (void)state;
    starve_job((Job){builtins, "any()", .print_flags = PITH_PRINT_DEBUG_INFO}, "890 : i256");
    starve_job((Job){builtins, "any()", .encodes = true}, "890 : i256");
}

static void a_users_dialect_and_rules(void **state)
{
    (void)state;
    starve_job((Job){toy_program, "any(toy)", .uses_toy = true}, "\"t.use\"(%0)");
}

static void general_passes(void **state)
{
    (void)state;
    starve_job((Job){program, .pipeline = many_passes},
               "arith.constant 15873015730158730144 : i200");
}

static void running_and_checking(void **state)
{
    (void)state;
    starve_job((Job){runnable_program, "any(sccp)", .runs = true}, "t.results = [dense<[9, 16]>");
}

static void passes_of_tensorflow(void **state)
{
    (void)state;
    starve_job((Job){tensorflow_program, .pipeline = tensorflow_passes}, "call @tf1");
}

static void editing(void **state)
{
    (void)state;
    starve_job((Job){tensorflow_program, .edit = edit}, "%0 = \"t.new\"() ({");
    starve_job((Job){builtins, .edit = remake_attributes}, "890 : i256");
    starve_job((Job){program, .edit = build_and_ask}, "(i1, i200) -> ()");
    starve_job((Job){"func.func @twice(%x: tensor<2xi4>) -> tensor<2xi4> {\n"
                     "  %0 = arith.addi %x, %x : tensor<2xi4>\n  return %0 : tensor<2xi4>\n}",
                     .edit = call_on_data},
               "t.sum = dense<[-2, 4]>");
    starve_job((Job){program, .edit = run_own_pass}, "func.func @g(");
}

static void hooks_of_the_host(void **state)
{
    (void)state;
    starve_job((Job){hooked_program, "any(my)", .uses_hooks = true}, "return %c12_i64, %1");
}

/* Threads take their turns differently in each run, so here any of them may be the one. */
static void passes_on_threads(void **state)
{
    (void)state;
    char *text = many_functions(THRESHOLD(60, 4), THRESHOLD(100, 5));
    starve_job((Job){text, "any(func.func(cse,strip-debuginfo))", .threads = 2},
               "arith.muli %0, %0");
    free(text);
}

/* The numbers of the first aliases depend on all that the dry run has met. */
static void aliases_on_threads(void **state)
{
    (void)state;
    char *text = many_functions(THRESHOLD(60, 4), THRESHOLD(100, 5));
    starve_job((Job){text, "any()", .threads = 2, .print_flags = PITH_PRINT_DEBUG_INFO},
               "#loc2 = loc(");
    free(text);
}

/* The tools, each in a child process and a folder of its own */

typedef struct Command {
    int (*main)(int argc, char **argv);
    char *const *argv;
    int usual_status, trouble_status;
} Command;

static int opt_main(int argc, char **argv)
{
    return pith_opt_main(argc, argv, NULL, NULL);
}

static void write_file(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static const char *read_file(const char *name)
{
    static char text[1 << 14];
    FILE *file = fopen(name, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static _Noreturn void become(const Command *command)
{
    int argc = 0;
    while (command->argv[argc])
        argc++;
    if (!freopen("log", "w", stderr) || !freopen("/dev/null", "w", stdout))
        abort();
    setvbuf(stderr, NULL, _IONBF, 0);
    setenv("TMPDIR", ".", 1);
    famine_begin();
    exit(command->main(argc, (char **)command->argv));
}

static size_t files_here(void)
{
    size_t count = 0;
    DIR *folder = opendir(".");
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static void run_command(void *data)
{
    const Command *command = data;
    write_file("out", "old");
    size_t files = files_here();
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        become(command);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    bool starved = famine_end();
    assert_true(WIFEXITED(status));
    assert_int_equal(files_here(), files);
    if (WEXITSTATUS(status) == command->usual_status)
        return;
    assert_contains(read_file("log"), "out of memory");
    assert_true(starved && WEXITSTATUS(status) == command->trouble_status);
    if (command->main == opt_main)
        assert_string_equal(read_file("out"), "old");
}

static void the_tools(void **state)
{
    static const char *const files[] = {"a", "b", "toy.dialect", "toy.rules", "log", "out"};
    const char *texts[] = {toy_program, "\"t.op\"() : () -> ()", dialect, rules, "", ""};
    char folder[] = "/tmp/pith-test-XXXXXX";
    (void)state;
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        write_file(files[i], texts[i]);
    char *opt[] = {"pith-opt",
                   "--allow-unregistered-dialect",
                   "--dialect=toy.dialect",
                   "--rules=toy.rules",
                   "--trace-rules",
                   "--mlir-print-ir-after-all",
                   "--mlir-timing",
                   "--split-input-file",
                   "a",
                   "-o",
                   "out",
                   NULL};
    char *diff[] = {"pith-diff", "a", "b", "--dialect=toy.dialect", NULL};
    char *reduce[] = {"pith-reduce", "--test=true", "b", "-o", "out", NULL};
    starve(run_command, &(Command){opt_main, opt, 0, 1}, every || SHARES_CHUNKS);
    starve(run_command, &(Command){pith_diff_main, diff, 1, 2}, every || SHARES_CHUNKS);
    starve(run_command, &(Command){pith_reduce_main, reduce, 0, 2}, every || SHARES_CHUNKS);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        unlink(files[i]);
    assert_int_equal(rmdir(folder), 0);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_and_printing),
        cmocka_unit_test(a_users_dialect_and_rules),
        cmocka_unit_test(general_passes),
        cmocka_unit_test(running_and_checking),
        cmocka_unit_test(passes_of_tensorflow),
        cmocka_unit_test(editing),
        cmocka_unit_test(passes_on_threads),
        cmocka_unit_test(aliases_on_threads),
        cmocka_unit_test(the_tools),
        cmocka_unit_test(hooks_of_the_host),
    };
    every = argc > 1 && strcmp(argv[1], "--every") == 0;
    if (argc > 1 + every)
        cmocka_set_test_filter(argv[1 + every]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

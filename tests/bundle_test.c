/* bundle_test.c: a bundled meaning or encoding is compiled only when it is first needed, so this
 * compiles them all, and lists the ops that cannot run. */
#include "api/handles.h"
#include "grammar/bytecode/encoding.h"
#include "ir/run/machine.h"
#include "language/description.h"
#include "language/dialect.h"
#include "tests/host.h"

typedef struct Survey {
    const char *dialect;
    char missing[2048];
} Survey;

static Status survey(Call *call)
{
    Survey *s = call->data;
    AttrVec names = dialect_op_names(call->scratch, dialect_named(call->ctx, str(s->dialect)));
    Buffer missing = buffer_growing(call->scratch);
    for_each_item(name, &names)
        if (!op_def_can_run(call->ctx, op_def_for(call->ctx, *name)))
            put_format(&missing, " %s", (*name)->data + strlen(s->dialect) + 1);
    snprintf(s->missing, sizeof s->missing, "%s", buffer_text(&missing).data);
    return names.count;
}

static void every_op_can_run_but_those_listed(void **state)
{
    static const char *const expected[][2] = {
        {"linalg", " winograd_filter_transform winograd_input_transform winograd_output_transform"},
        {"stablehlo", " send recv infeed outfeed uniform_quantize uniform_dequantize"
                      " collective_reduce async_start async_done"},
        {"mhlo", " send recv infeed outfeed uniform_quantize uniform_dequantize bitcast sparse_dot"
                 " minimum_broadcast_shapes trace xla.rng_get_and_update_state async_start"
                 " async_update async_done"},
        {"sdy", " all_reduce reduce_scatter replicated_to_unreduced sharded_to_unreduced"
                " manual_computation"},
        {"builtin", ""},
        {"func", ""},
        {"arith", ""},
        {"math", ""},
        {"index", ""},
        {"complex", ""},
        {"ub", ""},
        {"cf", ""},
        {"scf", ""},
        {"affine", ""},
        {"memref", ""},
        {"tensor", ""},
        {"bufferization", ""},
        {"vector", ""},
        {"ml_program", ""},
        {"chlo", ""},
    };
    Host host = {0};
    (void)state;
    assert_non_null(host_open(&host, 0));
    for (size_t i = 0; i < countof(expected); i++) {
        Survey s = {.dialect = expected[i][0]};
        call_in_context(host.context, survey, &s);
        assert_string_equal(host.log, "");
        if (strcmp(s.missing, expected[i][1]) != 0)
            fail_msg("these ops of %s cannot run:%s", s.dialect, s.missing);
    }
    host_close(&host);
}

/* False if the dialect has none. The first lookup reads its file. */
static Status compile_encodings(Call *call)
{
    Dialect *dialect = dialect_named(call->ctx, str(call->data));
    size_t count = 0;
    encoding_of(call->ctx, dialect, ENCODES_OP, str(""));
    for (unsigned kind = 0; kind <= ENCODES_OP; kind++)
        for_each_entry(entry, &dialect->encodings->names[SPACE_ATTR_ENCODINGS + kind])
            count += encoding_of(call->ctx, dialect, kind, entry.name) != NULL;
    return count;
}

static void every_encoding_compiles(void **state)
{
    static const char *const dialects[] = {"affine", "chlo", "llvm",      "mhlo",
                                           "quant",  "sdy",  "stablehlo", "vhlo"};
    Host host = {0};
    (void)state;
    assert_non_null(host_open(&host, 0));
    for (size_t i = 0; i < countof(dialects); i++) {
        bool compiled = call_in_context(host.context, compile_encodings, (void *)dialects[i]);
        assert_string_equal(host.log, "");
        assert_true(compiled);
    }
    host_close(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_op_can_run_but_those_listed),
                                       cmocka_unit_test(every_encoding_compiles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* build_test.c: build ops by their slots, and reshape blocks and regions. */
#include "tests/api/fixture.h"

#define PARSED(text) pith_attr_parse(host->context, text)
#define LIST(T, ...)                                                                               \
    sizeof((T[]){__VA_ARGS__}) / sizeof(T), (T[])                                                  \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define VALUES(name, ...)                                                                          \
    ((pith_slot){name, sizeof((pith_value *[]){__VA_ARGS__}) / sizeof(void *),                     \
                 .values = (pith_value *[]){__VA_ARGS__}})
#define ATTR(name, text) ((pith_slot){name, 1, .attrs = (const pith_attr *[]){PARSED(text)}})
#define BLOCK(name, block) ((pith_slot){name, 1, .blocks = &(block)})
#define BUILD(name, ...) build_before(module, next, name, LIST(pith_slot, __VA_ARGS__))

static pith_op *build_before(pith_module *module, pith_op *next, const char *name, size_t count,
                             const pith_slot *slots)
{
    return pith_op_build(module, name, NULL, slots, count, pith_op_block(next), next);
}

static void infers_types_and_converts_properties(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, sample);
    pith_op *next = find_op(module, "cf.br");
    pith_value *a = pith_block_argument(pith_op_block(next), 0);
    assert_non_null(
        BUILD("arith.cmpi", VALUES("rhs", a), ATTR("predicate", "\"slt\""), VALUES("lhs", a)));
    assert_non_null(BUILD("arith.subi", VALUES("lhs", a), VALUES("rhs", a),
                          ATTR("overflowFlags", "\"nsw, nuw\""), ATTR("t.n", "1")));
    assert_non_null(BUILD("arith.extsi", VALUES("in", a), ATTR("out", "i64")));
    pith_op *size = BUILD("arith.constant", ATTR("value", "4 : index"));
    pith_op *buffer = BUILD("memref.alloc", VALUES("dynamicSizes", pith_op_result(size, 0)),
                            ATTR("memref", "memref<?xi8>"), ATTR("alignment", "16"));
    assert_true(pith_verify(module));
    assert_contains(text_of(module),
                    "arith.cmpi slt, %arg0, %arg0 : i32\n"
                    "    %4 = arith.subi %arg0, %arg0 overflow<nsw, nuw> {t.n = 1 : i64} : i32\n"
                    "    %5 = arith.extsi %arg0 : i32 to i64\n"
                    "    %c4 = arith.constant 4 : index\n"
                    "    %alloc = memref.alloc(%c4) {alignment = 16 : i64} : memref<?xi8>");
    pith_span symbols = pith_op_slot(buffer, "symbolOperands");
    assert_true(symbols.kind == PITH_OPERANDS && symbols.is_list && !symbols.count);
    assert_int_equal(pith_op_slot(buffer, "dynamicSizes").count, 1);
    assert_int_equal(pith_op_slot(buffer, "alignment").kind, PITH_PROPERTY);
    assert_int_equal(pith_op_slot(buffer, "other").kind, PITH_NO_SLOT);
}

static void fills_in_and_keeps_segments(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, sample);
    pith_op *next = find_op(module, "cf.br");
    pith_block *end = pith_op_successor(next, 0);
    pith_value *a = pith_block_argument(pith_op_block(next), 0),
               *b = pith_block_argument(pith_op_block(next), 1);
    pith_block *both[] = {end, end};
    pith_block_add_argument(module, end, PARSED("i32"));
    pith_op *op =
        BUILD("cf.switch", VALUES("flag", a), BLOCK("defaultDestination", end),
              ATTR("case_values", "dense<[1, 2]> : vector<2xi32>"), VALUES("caseOperands", b),
              {.name = "caseOperands"}, {"caseDestinations", 2, .blocks = both});
    assert_true(pith_op_erase(module, next));
    assert_true(pith_op_insert_operands(module, op, 0, &VALUES("defaultOperands", a)));
    assert_true(pith_op_insert_operands(module, op, 1, &VALUES("caseOperands", a, a)));
    assert_contains(text_of(module), "case_operand_segments = array<i32: 3, 0>");
    assert_contains(text_of(module), "operandSegmentSizes = array<i32: 1, 1, 3>");
    assert_contains(text_of(module), "(%arg0, %arg0, %arg1, %arg0, %arg0)");
    assert_refused(host, pith_op_insert_operands(module, op, 0, &VALUES(NULL, a)),
                   "needs its name");
    assert_refused(host, pith_op_insert_operands(module, op, 9, &VALUES("flag", a)),
                   "out of range");
    assert_refused(host, pith_op_insert_operands(module, op, 0, &VALUES("case_values", a)),
                   "no such operands");
    assert_true(pith_op_set_attr(module, op, "case_operand_segments", PARSED("array<i32: 4, -1>")));
    assert_refused(host, pith_op_erase_operand(module, op, 2), "segment sizes are wrong");
}

static void sizes_segments_of_results(void **state)
{
    Host *host = *state;
    assert_true(pith_load_dialect(
        host->context, pith_text("dialect toy; op two -> (a*: AnyType, b: I1, c*: AnyType) { "
                                 "region body, rest*; traits AttrSizedResultSegments; }")));
    pith_module *module = parse(host, sample);
    pith_op *next = find_op(module, "cf.br");
    pith_op *op = BUILD("toy.two", ATTR("c", "i8"), ATTR("c", "i9"), {"rest", .count = 2});
    assert_true(pith_verify(module));
    assert_contains(text_of(module),
                    "array<i32: 0, 1, 2>}> ({\n    }, {\n    }, {\n    }) : () -> (i1, i8, i9)");
    assert_int_equal(pith_op_slot(op, "c").first, 1);
}

static void refuses_slots_that_do_not_suit(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, sample);
    pith_op *next = find_op(module, "cf.br");
    pith_value *a = pith_block_argument(pith_op_block(next), 0);
    assert_refused(host, BUILD("arith.adi", VALUES("lhs", a)), "did you mean 'arith.add");
    assert_refused(host, BUILD("arith.addi", VALUES("lhs", a), VALUES("rhss", a)),
                   "did you mean 'rhs'");
    assert_refused(host, BUILD("arith.addi", VALUES("lhs", a)),
                   "'rhs' of 'arith.addi' takes one item, but got 0");
    assert_refused(host, BUILD("arith.addi", VALUES("lhs", a, a), VALUES("rhs", a)), "but got 2");
    assert_refused(host, BUILD("arith.addi", VALUES("lhs", NULL), VALUES("rhs", a)), "NULL");
    assert_refused(host, BUILD("arith.addi", ATTR("lhs", "1"), VALUES("rhs", a)), "NULL");
    assert_refused(host, BUILD("arith.extsi", VALUES("in", a)), "cannot be inferred");
    assert_refused(host, BUILD("arith.constant", ATTR("value", "1"), ATTR("value", "2")),
                   "given twice");
    assert_refused(
        host,
        BUILD("arith.cmpi", VALUES("lhs", a), VALUES("rhs", a), ATTR("predicate", "\"less\"")),
        "'predicate' must be");
    assert_refused(host,
                   pith_op_build(module, "cf.br", PARSED("1"), NULL, 0, pith_op_block(next), next),
                   "no location");
    assert_true(pith_verify(module));
}

static void appends_operands_in_linear_memory(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, "%0 = \"t.def\"() : () -> i1\n\"t.use\"() : () -> ()");
    pith_op *use = find_op(module, "t.use");
    pith_value *value = pith_op_result(find_op(module, "t.def"), 0);
    size_t before = host->bytes, uses = 0;
    for (size_t i = 0; i < 20000; i++)
        assert_true(pith_op_insert_operands(module, use, i, &VALUES(NULL, value)));
    assert_in_range(host->bytes - before, 0, 8 << 20);
    for (pith_use *each = pith_value_first_use(value); each; each = pith_use_next(each))
        uses += pith_use_op(each) == use;
    assert_int_equal(uses, 20000);
}

static void sets_types_and_locations(void **state)
{
    Host *host = *state;
    pith_module *module =
        parse(host, "func.func @f(%a: i32) {\n  %0 = arith.addi %a, %a : i32\n  return\n}");
    pith_op *add = find_op(module, "arith.addi");
    pith_value *a = pith_op_operand(add, 0);
    assert_ptr_equal(pith_op_loc(module, add), PARSED("loc(\"<text>\":2:8)"));
    assert_true(pith_value_set_type(module, a, PARSED("i8")) &&
                pith_value_set_type(module, pith_op_result(add, 0), PARSED("i8")));
    assert_true(pith_value_set_loc(module, a, PARSED("loc(\"a\")")) &&
                pith_op_set_loc(module, add, PARSED("loc(\"b.py\":7:1)")));
    assert_ptr_equal(pith_value_loc(module, a), PARSED("loc(\"a\")"));
    assert_int_equal(pith_op_location(module, add).line, 7);
    assert_contains(text_of(module), "@f(%arg0: i8) {\n    %0 = arith.addi %arg0, %arg0 : i8");
    assert_refused(host, pith_value_set_type(module, a, PARSED("1")), "no type");
    assert_refused(host, pith_value_set_loc(module, pith_op_result(add, 0), PARSED("loc(\"a\")")),
                   "of its op");
}

static void moves_blocks_and_regions(void **state)
{
    Host *host = *state;
    pith_module *module = parse(host, "\"t.a\"() ({\n\"t.one\"() : () -> ()\n\"t.two\"() ({}) : () "
                                      "-> ()\n}) : () -> ()\n\"t.b\"() ({}) : () -> ()");
    pith_op *one = find_op(module, "t.one"), *two = find_op(module, "t.two");
    pith_region *a = pith_op_region(find_op(module, "t.a"), 0),
                *b = pith_op_region(find_op(module, "t.b"), 0);
    pith_block *head = pith_op_block(one), *tail = pith_block_split(module, two);
    assert_true(pith_block_next(head) == tail && pith_op_block(two) == tail);
    assert_true(pith_block_move(module, tail, a, head));
    assert_ptr_equal(pith_region_first_block(a), tail);
    assert_refused(host, pith_region_move(module, a, pith_op_region(two, 0), NULL),
                   "cannot hold itself");
    assert_refused(host, pith_region_move(module, a, a, NULL), "into itself");
    assert_refused(host, pith_block_move(module, head, b, tail), "not in the region");
    assert_true(pith_block_move(module, head, pith_op_region(two, 0), NULL) &&
                pith_region_move(module, a, b, NULL));
    assert_null(pith_region_first_block(a));
    assert_ptr_equal(pith_op_parent(pith_op_parent(one)), pith_region_op(b));
}

static void tells_the_kind_of_a_slot(void **state)
{
    Host *host = *state;
    const struct {
        const char *op, *name;
        pith_slot_kind kind;
        bool is_list;
    } cases[] = {{"scf.for", "initArgs", PITH_OPERANDS, true},
                 {"scf.for", "region", PITH_REGIONS, false},
                 {"scf.for", "results", PITH_RESULTS, true},
                 {"cf.br", "dest", PITH_SUCCESSORS, false},
                 {"func.call", "callee", PITH_PROPERTY, false},
                 {"func.call", "x", PITH_NO_SLOT, false},
                 {"t.op", "x", PITH_NO_SLOT, false}};
    pith_span span;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(pith_declared_slot(host->context, cases[i].op, cases[i].name, &span));
        assert_true(span.kind == cases[i].kind && span.is_list == cases[i].is_list && !span.count);
    }
    assert_refused(host, pith_declared_slot(host->context, "cf.br", NULL, &span), "'name' is NULL");
    assert_false(pith_declared_slot(NULL, "cf.br", "dest", &span));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(tells_the_kind_of_a_slot),       TEST(infers_types_and_converts_properties),
        TEST(fills_in_and_keeps_segments),    TEST(sizes_segments_of_results),
        TEST(refuses_slots_that_do_not_suit), TEST(appends_operands_in_linear_memory),
        TEST(sets_types_and_locations),       TEST(moves_blocks_and_regions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* term_test.c: make every kind of type, attribute and location, and take it apart. */
#include "tests/api/fixture.h"

static const char *const every_kind[] = {
    "si7",
    "index",
    "f8E4M3FN",
    "none",
    "complex<f32>",
    "tuple<>",
    "tuple<i1, f16>",
    "(i1, i2) -> (i3, i4)",
    "() -> ()",
    "tensor<2x?xf32, \"e\">",
    "tensor<*xi8>",
    "tensor<f32>",
    "memref<2x?xf32, strided<[?, 1], offset: 4>, 3>",
    "memref<*xf32, 1>",
    "vector<2x[4]xi8>",
    "!llvm.ptr<3>",
    "!llvm.array<4 x i8>",
    "!t.thing<\"a>\", 1>",
    "unit",
    "true",
    "-5 : si9",
    "123456789012345678901234567890 : i200",
    "1.5 : bf16",
    "2.5 : f80",
    "\"a\\00b\"",
    "\"s\" : i8",
    "@a::@b",
    "[1, [i8]]",
    "{a = 1, b}",
    "array<i1: true, false>",
    "array<f64: 1.5>",
    "array<i8>",
    "dense<[1, 2]> : tensor<2xi3>",
    "dense<(1.0, 2.0)> : tensor<9xcomplex<f32>>",
    "dense<1> : memref<2xi8>",
    "dense<> : tensor<0xi8>",
    "dense<[\"a\", \"b\"]> : tensor<2x!t.s>",
    "sparse<[[1]], [7]> : tensor<4xi32>",
    "affine_map<(d0, d1)[s0] -> (d0 * s0 + 2, d1 mod 3, d0 floordiv 2, d1 ceildiv s0)>",
    "affine_set<(d0)[s0] : (d0 - s0 == 0, d0 >= 0)>",
    "#arith.fastmath<nnan,ninf>",
    "#t.a<b> : i8",
    "loc(unknown)",
    "loc(\"f.py\":3:4)",
    "loc(\"f.py\":3:4 to 5:1)",
    "loc(\"n\"(\"f.py\":1:1))",
    "loc(callsite(\"a\" at \"b\"))",
    "loc(fused<1>[\"a\", \"b\"])",
};

/* Makes it again from the leaves up, and notes each kind that it meets. */
static const pith_attr *remade(pith_context *context, const pith_attr *attr, bool *seen)
{
    const pith_attr *items[8] = {0};
    pith_parts parts;
    assert_true(pith_attr_parts(context, attr, &parts));
    assert_in_range(parts.count, 0, 8);
    seen[parts.kind] = true;
    for (size_t i = 0; i < parts.count; i++)
        items[i] = parts.items[i] ? remade(context, parts.items[i], seen) : NULL;
    parts.items = items;
    return pith_attr_make(context, &parts);
}

static void remakes_every_kind(void **state)
{
    Host *host = *state;
    bool seen[PITH_AFFINE_SYMBOL + 1] = {0};
    for (size_t i = 0; i < sizeof every_kind / sizeof *every_kind; i++) {
        const pith_attr *attr = pith_attr_parse(host->context, every_kind[i]);
        if (!attr || remade(host->context, attr, seen) != attr)
            fail_msg("%s does not come back:\n%s", every_kind[i], host->log);
    }
    for (int kind = PITH_TYPE_INTEGER; kind <= PITH_AFFINE_SYMBOL; kind++)
        if (seen[kind] == (kind == PITH_TYPE_OTHER || kind == PITH_ATTR_OTHER ||
                           kind == PITH_ATTR_DISTINCT || kind == PITH_ATTR_DENSE_RESOURCE))
            fail_msg("kind %d", kind);
}

#define MAKE(...) pith_attr_make(host->context, &(pith_parts){__VA_ARGS__})
#define ITEMS(...)                                                                                 \
    .items = (const pith_attr *[]){__VA_ARGS__},                                                   \
    .count = sizeof((const pith_attr *[]){__VA_ARGS__}) / sizeof(void *)
#define PARSED(text) pith_attr_parse(host->context, text)
#define assert_text(attr, text) assert_string_equal(pith_attr_text(host->context, attr), text)

static void makes_terms_from_few_parts(void **state)
{
    Host *host = *state;
    const pith_type *f32 = MAKE(PITH_TYPE_FLOAT, .name = "f32");
    const int64_t sizes[] = {2, PITH_DYNAMIC};
    assert_text(MAKE(PITH_TYPE_TENSOR, ITEMS(f32), .sizes = sizes, .rank = 2), "tensor<2x?xf32>");
    assert_text(MAKE(PITH_TYPE_VECTOR, ITEMS(f32), .sizes = sizes, .rank = 1), "vector<2xf32>");
    assert_text(MAKE(PITH_LOC_FILE, "a.py", .numbers = {3, 4}), "loc(\"a.py\":3:4)");
    assert_text(MAKE(PITH_LOC_NAME, .name = "x"), "loc(\"x\")");
    assert_text(MAKE(PITH_ATTR_INTEGER, ITEMS(PARSED("i3")), .data = "\xFF", .size = 1), "-1 : i3");
    assert_text(MAKE(PITH_ATTR_DICTIONARY, ITEMS(PARSED("\"b\""), f32, PARSED("\"a\""), f32)),
                "{a = f32, b = f32}");
    assert_text(pith_attr_float(host->context, PARSED("f16"), 0.1), "9.997550e-02 : f16");
    assert_ptr_not_equal(MAKE(PITH_ATTR_DISTINCT, ITEMS(f32)),
                         MAKE(PITH_ATTR_DISTINCT, ITEMS(f32)));
    assert_int_equal(pith_attr_kind(PARSED("none")), PITH_TYPE_OTHER);
    assert_int_equal(pith_attr_kind(PARSED("array<i8>")), PITH_ATTR_OTHER);
}

static void keeps_resources_apart(void **state)
{
    Host *host = *state;
    pith_module *module = pith_module_create(host->context);
    pith_parts parts = {PITH_ATTR_DENSE_RESOURCE, "w",      {4}, ITEMS(PARSED("tensor<2xi8>")),
                        .data = "\1\2",           .size = 2},
               back;
    const pith_attr *first = pith_attr_make(host->context, &parts);
    assert_true(pith_attr_parts(host->context, first, &back));
    assert_memory_equal(back.data, "\1\2", back.size);
    pith_op_set_attr(module, pith_module_root(module), "t.a", first);
    assert_contains(text_of(module), "w: \"0x040000000102\"");
    parts.data = "\3\4";
    pith_op_set_attr(module, pith_module_root(module), "t.b",
                     pith_attr_make(host->context, &parts));
    assert_refused(host, text_of(module), "two different resources are named 'w'");
    assert_refused(host, through_bytecode(module), "two different resources are named 'w'");
}

static void converts_parameters_and_enums(void **state)
{
    Host *host = *state;
    pith_context *context = host->context;
    assert_true(pith_load_dialect(
        context, pith_text("dialect toy; enum Mode { up, down = 5 } flags Bits : i8 { none = 0, a, "
                           "b } separator \", \";"
                           "type vec(size: I8Attr, mode: Mode = up) { format \"`<` params `>`\"; "
                           "require size > 0 \"too small\"; }")));
    const pith_type *vec =
        MAKE(PITH_TYPE_DECLARED, "toy.vec", ITEMS(PARSED("3"), PARSED("\"down\"")));
    assert_ptr_equal(vec, PARSED("!toy.vec<3, down>"));
    assert_string_equal(pith_attr_key(vec, 1), "mode");
    assert_ptr_equal(MAKE(PITH_TYPE_DECLARED, "toy.vec", ITEMS(PARSED("3"))),
                     PARSED("!toy.vec<3>"));
    assert_refused(host, MAKE(PITH_TYPE_DECLARED, "toy.vec", ITEMS(PARSED("0"))), "too small");
    assert_refused(host, MAKE(PITH_TYPE_DECLARED, "toy.vec", ITEMS(PARSED("257"))),
                   "'size' must be");
    assert_refused(host, MAKE(PITH_TYPE_DECLARED, .name = "toy.vec"), "failed to verify 'size'");
    assert_refused(host, MAKE(PITH_ATTR_DECLARED, .name = "toy.vec"),
                   "no dialect declares the attribute");

    assert_text(pith_attr_enum(context, "toy.Mode", "down"), "5 : i32");
    assert_text(pith_attr_enum(context, "toy.Bits", "b, a"), "3 : i8");
    assert_string_equal(pith_attr_keyword(context, "toy.Bits", PARSED("3 : i8")), "a, b");
    assert_string_equal(pith_attr_keyword(context, "arith.CmpIPredicate", PARSED("2")), "slt");
    assert_refused(host, pith_attr_enum(context, "toy.Mode", "up, down"), "has no 'up, down'");
    assert_refused(host, pith_attr_enum(context, "toy.vec", "up"), "there is no enum 'toy.vec'");
    assert_refused(host, pith_attr_keyword(context, "toy.Mode", PARSED("1 : i32")),
                   "is no value of");
}

static void refuses_what_the_parser_would(void **state)
{
    Host *host = *state;
    const pith_attr *i8 = PARSED("i8"), *one = PARSED("1"), *name = PARSED("\"a\"");
    const pith_attr *d1 = MAKE(PITH_AFFINE_DIM, .numbers = {1}), *pair = PARSED("tensor<2xi8>");
    const int64_t sizes[] = {0, -2};
    assert_refused(host, MAKE(.kind = PITH_ATTR_OTHER), "nothing of this kind");
    assert_refused(host, MAKE(PITH_TYPE_INTEGER, .numbers = {-1}), "number 0 must be from 0");
    assert_refused(host, MAKE(PITH_TYPE_FLOAT, .name = "f7"), "no such float type");
    assert_refused(host, MAKE(PITH_TYPE_TUPLE, ITEMS(i8, one)), "item 1 must be a type");
    assert_refused(host, MAKE(PITH_TYPE_COMPLEX, ITEMS(i8, i8)), "too many items");
    assert_refused(host, MAKE(PITH_TYPE_COMPLEX, ITEMS(pair)), "invalid element type");
    assert_refused(host, MAKE(PITH_TYPE_FUNCTION, .numbers = {2}, ITEMS(i8)), "from 0 to 1");
    assert_refused(host, MAKE(PITH_TYPE_TENSOR, ITEMS(i8), .sizes = sizes, .rank = 2),
                   "invalid dimension");
    assert_refused(host, MAKE(PITH_TYPE_VECTOR, ITEMS(i8), .sizes = sizes, .rank = 1),
                   "invalid dimension");
    assert_refused(host, MAKE(PITH_TYPE_VECTOR, ITEMS(i8), .rank = PITH_UNRANKED), "too many");
    assert_refused(host, MAKE(PITH_TYPE_MEMREF, ITEMS(i8, PARSED("strided<[1]>"))), "strides");
    assert_refused(host, MAKE(PITH_TYPE_OPAQUE, "t", .data = "a>, <b", .size = 6), "");
    assert_refused(host, MAKE(PITH_ATTR_FLOAT, ITEMS(i8), .data = "a", .size = 1),
                   "kind of number");
    assert_refused(host, MAKE(PITH_ATTR_INTEGER, ITEMS(i8)), "as wide as the type");
    assert_refused(host, MAKE(PITH_ATTR_DICTIONARY, ITEMS(name, one, name, one)), "comes twice");
    assert_refused(host, MAKE(PITH_ATTR_DICTIONARY, ITEMS(one, one)), "must be a string");
    assert_refused(host, MAKE(.kind = PITH_ATTR_SYMBOL), "item 0 must be a string");
    assert_refused(host, MAKE(PITH_ATTR_DENSE, ITEMS(pair), .data = "abc", .size = 3),
                   "one element or all");
    assert_refused(host, MAKE(PITH_ATTR_DENSE_STRINGS, ITEMS(pair, name)), "type of numbers");
    assert_refused(host, MAKE(PITH_ATTR_DENSE_ARRAY, ITEMS(PARSED("i16")), .data = "a", .size = 1),
                   "whole elements");
    assert_refused(host, MAKE(PITH_ATTR_SPARSE, ITEMS(pair, one, one)), "indices of i64");
    assert_refused(host, MAKE(PITH_ATTR_ARRAY, ITEMS(d1)), "must be an attribute");
    assert_refused(host, MAKE(PITH_AFFINE_MUL, ITEMS(d1, d1)), "must have no dimension");
    assert_refused(host, MAKE(PITH_ATTR_AFFINE_MAP, .numbers = {1, 5}, ITEMS(d1)), "not declared");
    assert_refused(host, MAKE(PITH_LOC_CALL_SITE, ITEMS(one, one)), "must be a location");
    const pith_attr *deep = one;
    for (int i = 0; i < 3000 && deep; i++)
        deep = MAKE(PITH_ATTR_ARRAY, ITEMS(deep));
    assert_null(deep);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(remakes_every_kind),
        TEST(makes_terms_from_few_parts),
        TEST(keeps_resources_apart),
        TEST(converts_parameters_and_enums),
        TEST(refuses_what_the_parser_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

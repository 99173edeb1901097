/* kernel_test.c: the instructions and the loops of ir/run/kernel.c against primitive_apply. */
#include "ir/run/code.h"
#include "ir/run/word_float.h"
#include "ir/terms/attr.h"
#include "tests/random.h"
#include <inttypes.h>
#include <setjmp.h>

#include <cmocka.h>

enum { EDGES = 20, MOST_TYPES = 32 };

typedef struct Bench {
    Context *ctx;
    Machine *m;
    uint64_t seed;
    Type types[MOST_TYPES];
    size_t type_count, kernel_count;
} Bench;

/* One primitive on one set of operands. The last cell takes the result. */
typedef struct Trial {
    Operation operation;
    Instr code[2];
    Cell cells[MOST_OPERANDS + 1];
} Trial;

/* Operands */

static uint64_t mask_of(Type type)
{
    return UINT64_MAX >> (64 - number_width(type));
}

static uint64_t integer_edge(Type type, size_t index)
{
    uint64_t width = number_width(type), top = UINT64_C(1) << (width - 1);
    uint64_t root = UINT64_C(1) << width / 2;
    /* The last two round otherwise as a float if they go through a double. */
    const uint64_t edges[EDGES / 2] = {0,
                                       1,
                                       2,
                                       width - 1,
                                       width,
                                       root,
                                       top - 1,
                                       top,
                                       top / 2 + (top >> 25) + 1,
                                       top / 2 + (top >> 9) + 1};
    return index % 2 ? -edges[index / 2] : edges[index / 2];
}

static uint64_t float_edge(Type type, size_t index)
{
    FloatKind kind = type_float_kind(type);
    uint64_t infinity = word_from_double(kind, INFINITY), sign = mask_of(type) ^ mask_of(type) >> 1;
    uint64_t least_normal = UINT64_C(1) << (float_formats[kind].precision - 1);
    const uint64_t edges[EDGES / 2] = {0,
                                       1,
                                       least_normal,
                                       word_from_double(kind, 0.5),
                                       word_from_double(kind, 1),
                                       word_from_double(kind, 2.5),
                                       infinity - 1,
                                       infinity,
                                       infinity + 1,
                                       word_from_double(kind, NAN)};
    return edges[index / 2] | (index % 2 ? sign : 0);
}

static uint64_t edge(Type type, size_t index)
{
    return (type->kind == TYPE_FLOAT ? float_edge : integer_edge)(type, index) & mask_of(type);
}

/* Often near a power of two, where the range of an integer type ends. */
static uint64_t random_operand(uint64_t *seed, Type type)
{
    uint64_t bits = random_bits(seed);
    if (!random_below(seed, 4))
        return edge(type, random_below(seed, EDGES));
    if (type->kind == TYPE_FLOAT && random_below(seed, 2)) {
        int exponent = (int[]){0, 1, 6, 7, 8, 31, 32, 62, 63, 64}[random_below(seed, 10)];
        double near = ldexp(1, exponent) + (double)random_below(seed, 5) / 2 - 1;
        bits = word_from_double(type_float_kind(type), bits & 1 ? near : -near) +
               random_below(seed, 3) - 1;
    }
    return bits & mask_of(type);
}

/* Comparing */

static bool is_nan(Type type, uint64_t bits)
{
    return type->kind == TYPE_FLOAT &&
           float_from_bits(type_float_kind(type), bits).category == FLOAT_NAN;
}

static bool apply(const Bench *b, const Primitive *primitive, const Cell *cells, uint64_t *bits)
{
    Integer operands[MOST_OPERANDS], result;
    for (size_t k = 0; k < operand_count_of(primitive->operation); k++)
        operands[k] = integer_unsigned(NULL, number_width(primitive->types[k]), cells[k].bits);
    Arena *scratch = scratch_open(b->ctx);
    bool is_defined = primitive_apply(scratch, primitive, operands, &result);
    *bits = is_defined ? (uint64_t)integer_low(result) : 0;
    scratch_close(scratch);
    return is_defined;
}

static const char *type_name(const Bench *b, Type type)
{
    if (type->kind == TYPE_FLOAT)
        return float_kind_name(type_float_kind(type));
    return arena_format(b->m->heap, "%si%u", type_signedness(type) == UNSIGNED ? "u" : "",
                        number_width(type));
}

static void expect(const Bench *b, const Trial *t, const char *form, bool is_defined, uint64_t bits)
{
    const Primitive *p = &t->operation.primitive;
    uint64_t wanted;
    bool should_be = apply(b, p, t->cells, &wanted);
    if (is_defined == should_be &&
        (!is_defined || bits == wanted || (is_nan(p->result, bits) && is_nan(p->result, wanted))))
        return;
    fail_msg("%s of operator %d, flags %u, detail %u, from %s to %s, on %#" PRIx64 ", %#" PRIx64
             ", %#" PRIx64 ": %#" PRIx64 " (defined: %d) for %#" PRIx64 " (defined: %d)",
             form, p->operation, p->flags, p->detail, type_name(b, p->types[0]),
             type_name(b, p->result), t->cells[0].bits, t->cells[1].bits, t->cells[2].bits, bits,
             is_defined, wanted, should_be);
}

static const Instr *end(UNUSED const Instr *i, UNUSED char *cells, UNUSED Machine *m)
{
    return NULL;
}

static void run_instruction(Machine *m, void *data)
{
    Trial *t = data;
    t->code[0].run(t->code, (char *)t->cells, m);
}

/* Undefined behaviour, and no mere poison: a division that fails even without its promises. */
static bool traps(const Bench *b, const Trial *t)
{
    Primitive plain = t->operation.primitive;
    plain.flags &= CONSTANT_UNSIGNED;
    return primitive_may_trap(&plain) && !apply(b, &plain, t->cells, &(uint64_t){0});
}

static void check_instruction(const Bench *b, Trial *t)
{
    const Cell *result = &t->cells[MOST_OPERANDS];
    Ending ending = machine_run(b->m, run_instruction, t);
    assert_int_equal(ending, traps(b, t) ? RUN_UNDEFINED : RUN_FINISHED);
    if (ending == RUN_FINISHED)
        expect(b, t, "the instruction", !result->poison, result->bits);
    else
        machine_reset(b->m);
}

static void check_lanes(const Bench *b, Trial *t)
{
    const Instr *i = t->code;
    char *cells = (char *)t->cells;
    uint64_t *from[] = {&cell_at(i->a)->bits, &cell_at(i->b)->bits, &cell_at(i->c)->bits}, bits;
    bool is_defined = t->operation.lanes(i->word, 1, &bits, from);
    expect(b, t, "the loop", is_defined, bits);
}

/* Poison spreads from each operand, but for the side that is not chosen. */
static void check_poison(const Bench *b, Trial *t, size_t operand)
{
    const Primitive *primitive = &t->operation.primitive;
    bool is_ignored =
        primitive->operation == TERNARY_CHOOSE && operand == (t->cells[0].bits ? 2 : 1);
    t->cells[operand].poison = 1;
    if (machine_run(b->m, run_instruction, t) == RUN_FINISHED)
        assert_int_equal(!t->cells[MOST_OPERANDS].poison, is_ignored);
    else
        assert_true(primitive_may_trap(primitive));
    machine_reset(b->m);
    t->cells[operand].poison = 0;
}

/* One with a kernel gets every pair of edges and as many random operands. One without is run by
 * primitive_apply itself, and gets a few. */
static void check_primitive(Bench *b, Primitive primitive)
{
    if (!primitive_settle(b->ctx, &primitive) || number_width(primitive.result) > 64)
        return;
    Trial t = {.operation = {.primitive = primitive}, .code = {[1] = {.run = end}}};
    const uint32_t offsets[] = {0, sizeof(Cell), 2 * sizeof(Cell)};
    t.code[0] = primitive_instr(b->m, &t.operation, MOST_OPERANDS * sizeof(Cell), offsets);
    size_t count = operand_count_of(primitive.operation);
    size_t edges = !t.operation.lanes ? 0 : count == 1 ? EDGES : EDGES * EDGES;
    b->kernel_count += t.operation.lanes != NULL;
    for (size_t round = 0; round < (edges ? edges + 200 : 3); round++) {
        for (size_t k = 0; k < count; k++)
            t.cells[k].bits = round < edges && k < 2
                                  ? edge(primitive.types[k], k ? round / EDGES : round % EDGES)
                                  : random_operand(&b->seed, primitive.types[k]);
        check_instruction(b, &t);
        if (t.operation.lanes)
            check_lanes(b, &t);
    }
    check_poison(b, &t, random_below(&b->seed, (uint32_t)count));
}

/* Every primitive */

static void check_flags(Bench *b, Primitive primitive)
{
    bool has_integers =
        type_is_int_or_index(primitive.types[0]) || type_is_int_or_index(primitive.result);
    for (primitive.flags = 0; primitive.flags < 2 * CONSTANT_EXACT; primitive.flags++)
        if (has_integers || !(primitive.flags & ~(unsigned)CONSTANT_EXACT))
            check_primitive(b, primitive);
}

static void check_details(Bench *b, Primitive primitive, unsigned first, unsigned last)
{
    for (primitive.detail = first; primitive.detail <= last; primitive.detail++)
        check_flags(b, primitive);
}

static void check_casts(Bench *b, Primitive primitive)
{
    for (size_t k = 0; k < b->type_count; k++) {
        primitive.result = b->types[k];
        bool rounds = primitive.types[0]->kind == TYPE_FLOAT && b->types[k]->kind == TYPE_FLOAT;
        check_details(b, primitive, 0, rounds ? ROUND_HALF_EVEN + 1 : 0);
    }
}

static void check_operator(Bench *b, Operator operation, Type type)
{
    Type i1 = common(b->ctx)->i1;
    Primitive primitive = {operation, .types = {operation == TERNARY_CHOOSE ? i1 : type,
                                                operation == BINARY_UNLESS ? i1 : type, type}};
    switch (operation) {
    case UNARY_CAST:
    case UNARY_REINTERPRET: check_casts(b, primitive); break;
    case UNARY_ELEMENTARY: check_details(b, primitive, 0, ELEMENTARY_pow - 1); break;
    case BINARY_ELEMENTARY: check_details(b, primitive, ELEMENTARY_pow, ELEMENTARY_hypot); break;
    case BINARY_COMPARE: check_details(b, primitive, 0, 2 * ORDER_NONE - 1); break;
    default: check_flags(b, primitive);
    }
}

static void check_types(Bench *b, TermKind kind)
{
    b->kernel_count = 0;
    for (size_t k = 0; k < b->type_count; k++)
        for (Operator operation = 0; b->types[k]->kind == kind && operation <= TERNARY_CHOOSE;
             operation++)
            check_operator(b, operation, b->types[k]);
    assert_true(b->kernel_count > 50);
}

static void integer_kernels_agree(void **state)
{
    check_types(*state, TYPE_INTEGER);
    check_types(*state, TYPE_INDEX);
}

static void float_kernels_agree(void **state)
{
    check_types(*state, TYPE_FLOAT);
}

static void list_types(Bench *b)
{
    static const uint32_t widths[] = {1, 7, 8, 32, 63, 64};
    for (size_t k = 0; k < countof(widths); k++) {
        b->types[b->type_count++] = type_integer(b->ctx, widths[k], SIGNLESS);
        b->types[b->type_count++] = type_integer(b->ctx, widths[k], UNSIGNED);
    }
    b->types[b->type_count++] = type_integer(b->ctx, 16, SIGNED);
    b->types[b->type_count++] = common(b->ctx)->index;
    for (FloatKind kind = 0; kind < FLOAT_KIND_COUNT; kind++)
        if (float_kind_is_word(kind))
            b->types[b->type_count++] = type_float(b->ctx, kind);
}

int main(void)
{
    Bench b = {.ctx = context_create(NULL, NULL)};
    terms_init(b.ctx);
    b.m = machine_open(b.ctx, &(MachineOptions){.limits = DEFAULT_RUN_LIMITS});
    list_types(&b);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(integer_kernels_agree, &b),
        cmocka_unit_test_prestate(float_kernels_agree, &b),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    machine_close(b.m);
    context_destroy(b.ctx);
    return failures;
}

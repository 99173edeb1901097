/* fold_test.c: folds and rules keep the meaning of random programs, on all i8 inputs.
 *
 * The evaluator here shares nothing with pith's own arithmetic. Where the original program is
 * undefined or gives poison, the new one may do anything. */
#include "api/pith.h"
#include "tests/fold_programs.h"
#include "tests/sample.h"
#include <math.h>
#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>

__extension__ typedef __int128 Wide;

/* An integer as a signed number, or a float. */
typedef struct Number {
    int64_t whole;
    float real;
    bool poison;
} Number;

/* Ops of index and math go by the name of their like in arith. */
/* clang-format off */
#define CODES(X) \
    X(constant) X(show) X(addi) X(subi) X(muli) X(divsi) X(divui) X(ceildivsi) X(ceildivui) \
    X(floordivsi) X(remsi) X(remui) X(andi) X(ori) X(xori) X(shli) X(shrsi) X(shrui) X(maxsi) \
    X(maxui) X(minsi) X(minui) X(cmpi) X(select) X(extsi) X(extui) X(trunci) X(index_cast) \
    X(index_castui) X(castsi) X(castui) X(addui_extended) X(mulsi_extended) X(mului_extended) \
    X(absi) X(ctlz) X(cttz) X(ctpop) X(ipowi) X(sitofp) X(uitofp) X(fptosi) X(fptoui) X(negf) \
    X(addf) X(subf) X(mulf) X(divf) X(cmpf)
/* clang-format on */
#define ENUMERATOR(name) OP_##name,
#define NAME(name) #name,
typedef enum { CODES(ENUMERATOR) CODE_COUNT } Code;
static const char *const code_names[] = {CODES(NAME)};

typedef struct Step {
    Code code;
    unsigned operands[3], result; /* places among the numbers */
    int from, width;              /* of the first operand and of the result */
    bool nsw, nuw;
    int predicate;
    Number constant;
} Step;

typedef struct Machine {
    Step steps[128];
    const pith_value *values[128];
    Number numbers[128], shown[128];
    unsigned step_count, value_count, shown_count;
    int index_width;
    bool undefined;
} Machine;

/* Loading */

static Code code_of(const char *op)
{
    const char *name = strrchr(op, '.') + 1;
    for (Code code = 0; code < CODE_COUNT; code++)
        if (!strncmp(name, code_names[code], strlen(name)) &&
            !strcmp(code_names[code] + strlen(name), *op == 'i' && code ? "i" : ""))
            return code;
    fail_msg("cannot evaluate %s", op);
    abort();
}

static unsigned place_of(Machine *m, const pith_value *value)
{
    unsigned place = 0;
    while (place < m->value_count && m->values[place] != value)
        place++;
    m->values[place] = value;
    m->value_count += place == m->value_count;
    return place;
}

static int width_of(const Machine *m, const pith_value *value)
{
    const pith_type *type = value ? pith_value_type(value) : NULL;
    return pith_attr_kind(type) == PITH_TYPE_INDEX ? m->index_width : (int)pith_type_width(type);
}

static bool mentions(pith_context *context, const pith_attr *attr, const char *word)
{
    return attr && strstr(pith_attr_text(context, attr), word);
}

static int predicate_of(pith_context *context, const pith_op *op)
{
    static const char *const words[] = {"eq>", "ne>", "slt", "sle", "sgt",
                                        "sge", "ult", "ule", "ugt", "uge"};
    for (int i = 0; i < 10; i++)
        if (mentions(context, pith_op_attr(op, "pred"), words[i]))
            return i;
    return (int)pith_attr_int_value(pith_op_attr(op, "predicate"));
}

static void load_step(Machine *m, pith_context *context, const pith_op *op)
{
    const pith_attr *value = pith_op_attr(op, "value"), *flags = pith_op_attr(op, "overflowFlags");
    Step step = {
        .code = code_of(pith_op_name(op)),
        .from = width_of(m, pith_op_operand(op, 0)),
        .width = width_of(m, pith_op_result(op, 0)),
        .nsw = mentions(context, flags, "nsw"),
        .nuw = mentions(context, flags, "nuw"),
        .predicate = predicate_of(context, op),
        .constant = {pith_attr_int_value(value), (float)pith_attr_float_value(value), false},
        .result = m->value_count};
    for (size_t i = 0; i < 3; i++)
        step.operands[i] = i < pith_op_operand_count(op) ? place_of(m, pith_op_operand(op, i)) : 0;
    for (size_t i = 0; i < pith_op_result_count(op); i++)
        place_of(m, pith_op_result(op, i));
    m->steps[m->step_count++] = step;
}

static void load(Machine *m, pith_module *module, int index_width)
{
    pith_op *root = pith_module_root(module), *function = pith_walk(root, root);
    pith_block *body = pith_region_first_block(pith_op_region(function, 0));
    *m = (Machine){.index_width = index_width, .value_count = 2};
    m->values[0] = pith_block_argument(body, 0);
    m->values[1] = pith_block_argument(body, 1);
    for (pith_op *op = pith_block_first_op(body); pith_op_next(op); op = pith_op_next(op))
        load_step(m, pith_module_context(module), op);
}

/* Evaluating */

static int64_t wrap(Wide value, int width)
{
    return (int64_t)((uint64_t)value << (64 - width)) >> (64 - width);
}

static Wide as_unsigned(Wide value, int width)
{
    return (uint64_t)value & UINT64_MAX >> (64 - width);
}

/* From the exact result of reading the operands as signed, and as unsigned. */
static Number wrapping(const Step *s, Wide exact, Wide exact_unsigned)
{
    int64_t value = wrap(exact, s->width);
    return (Number){value, 0,
                    (s->nsw && value != exact) ||
                        (s->nuw && as_unsigned(value, s->width) != exact_unsigned)};
}

static Number whole(const Step *s, Wide value)
{
    return (Number){.whole = wrap(value, s->width)};
}

/* `lean` is the way to round: down, toward zero or up. */
static Number quotient(Machine *m, const Step *s, Wide a, Wide b, int lean, bool is_signed)
{
    Wide q = b ? a / b : 0;
    m->undefined |= !b || (is_signed && q != wrap(q, s->width));
    return whole(s, q * b != a && ((a < 0) != (b < 0)) == (lean < 0) ? q + lean : q);
}

static Number remainder_of(Machine *m, const Step *s, Wide a, Wide b)
{
    m->undefined |= !b;
    return whole(s, b ? a % b : 0);
}

static Number power(Machine *m, const Step *s, int64_t a, int64_t b)
{
    m->undefined |= a == 0 && b < 0;
    uint64_t result = b >= 0 || a == 1 || a == -1;
    for (int64_t i = 0; i < (b < 0 ? b & 1 : b); i++)
        result *= (uint64_t)a;
    return whole(s, result);
}

static bool compare_integers(int predicate, Wide a, Wide b, Wide ua, Wide ub)
{
    return (bool[]){
        a == b, a != b, a<b, a <= b, a> b, a >= b, ua<ub, ua <= ub, ua> ub, ua >= ub}[predicate];
}

static bool compare_floats(int predicate, float x, float y)
{
    if (isnan(x) || isnan(y))
        return predicate >= 8;
    return (bool[]){false,  x == y, x > y,  x >= y, x<y, x <= y, x != y, true, x == y, x> y,
                    x >= y, x < y,  x <= y, x != y, false}[predicate];
}

static Number to_integer(const Step *s, float x, double lowest)
{
    bool fits = trunc(x) >= lowest && trunc(x) < lowest + ldexp(1, s->width);
    return fits ? whole(s, (int64_t)x) : (Number){.poison = true};
}

static Number evaluate_float(const Step *s, float x, float y)
{
    switch (s->code) {
    case OP_fptosi: return to_integer(s, x, -ldexp(1, s->width - 1));
    case OP_fptoui: return to_integer(s, x, 0);
    case OP_cmpf: return whole(s, compare_floats(s->predicate, x, y));
    case OP_negf: return (Number){.real = -x};
    case OP_addf: return (Number){.real = x + y};
    case OP_subf: return (Number){.real = x - y};
    case OP_mulf: return (Number){.real = x * y};
    default: return (Number){.real = x / y};
    }
}

static Number evaluate_shift(const Step *s, Wide a, Wide ua, Wide count)
{
    if (count >= s->width)
        return (Number){.poison = true};
    if (s->code == OP_shli)
        return wrapping(s, a * ((Wide)1 << count), ua << count);
    return whole(s, (s->code == OP_shrsi ? a : ua) >> count);
}

static Number evaluate(Machine *m, const Step *s, Number left, Number right)
{
    Wide a = left.whole, b = right.whole, ua = as_unsigned(a, s->from),
         ub = as_unsigned(b, s->from);
    switch (s->code) {
    case OP_addui_extended:
    case OP_addi: return wrapping(s, a + b, ua + ub);
    case OP_subi: return wrapping(s, a - b, ua - ub);
    case OP_mulsi_extended:
    case OP_mului_extended:
    case OP_muli: return wrapping(s, a * b, s->nuw ? ua * ub : 0);
    case OP_divsi: return quotient(m, s, a, b, 0, true);
    case OP_divui: return quotient(m, s, ua, ub, 0, false);
    case OP_ceildivsi: return quotient(m, s, a, b, 1, true);
    case OP_ceildivui: return quotient(m, s, ua, ub, 1, false);
    case OP_floordivsi: return quotient(m, s, a, b, -1, true);
    case OP_remsi: return remainder_of(m, s, a, b);
    case OP_remui: return remainder_of(m, s, ua, ub);
    case OP_andi: return whole(s, a & b);
    case OP_ori: return whole(s, a | b);
    case OP_xori: return whole(s, a ^ b);
    case OP_shli:
    case OP_shrsi:
    case OP_shrui: return evaluate_shift(s, a, ua, ub);
    case OP_maxsi: return whole(s, a > b ? a : b);
    case OP_maxui: return whole(s, ua > ub ? a : b);
    case OP_minsi: return whole(s, a < b ? a : b);
    case OP_minui: return whole(s, ua < ub ? a : b);
    case OP_cmpi: return whole(s, compare_integers(s->predicate, a, b, ua, ub));
    case OP_extsi:
    case OP_index_cast:
    case OP_castsi:
    case OP_trunci: return wrapping(s, a, ua);
    case OP_extui:
    case OP_index_castui:
    case OP_castui: return whole(s, ua);
    case OP_absi: return whole(s, a < 0 ? -a : a);
    case OP_ctlz: return whole(s, ua ? __builtin_clzll((uint64_t)ua) - 64 + s->width : s->width);
    case OP_cttz: return whole(s, ua ? __builtin_ctzll((uint64_t)ua) : s->width);
    case OP_ctpop: return whole(s, __builtin_popcountll((uint64_t)ua));
    case OP_ipowi: return power(m, s, left.whole, right.whole);
    case OP_sitofp: return (Number){.real = (float)left.whole};
    case OP_uitofp: return (Number){.real = (float)(uint64_t)ua};
    default: return evaluate_float(s, left.real, right.real);
    }
}

/* The carry, or the upper half of the product. */
static int64_t second_result(const Step *s, Wide a, Wide b)
{
    Wide ua = as_unsigned(a, s->from), ub = as_unsigned(b, s->from);
    if (s->code == OP_addui_extended)
        return wrap((ua + ub) >> s->width, 1);
    return wrap((s->code == OP_mulsi_extended ? a * b : ua * ub) >> s->width, s->width);
}

static void run_step(Machine *m, const Step *s)
{
    Number a = m->numbers[s->operands[0]], b = m->numbers[s->operands[1]],
           *result = &m->numbers[s->result];
    if (s->code == OP_show) {
        m->shown[m->shown_count++] = a;
    } else if (s->code == OP_constant) {
        *result = (Number){wrap(s->constant.whole, s->width), s->constant.real, false};
    } else if (s->code == OP_select) {
        *result = a.whole ? b : m->numbers[s->operands[2]];
        result->poison |= a.poison;
    } else {
        *result = evaluate(m, s, a, b);
        result->poison |= a.poison || b.poison;
        if (s->code >= OP_addui_extended && s->code <= OP_mului_extended)
            result[1] = (Number){second_result(s, a.whole, b.whole), 0, result->poison};
    }
}

static void run(Machine *m, unsigned input)
{
    m->numbers[0].whole = (int64_t)(int8_t)input;
    m->numbers[1].whole = (int64_t)(int8_t)(input >> 8);
    m->shown_count = m->undefined = 0;
    for (unsigned i = 0; i < m->step_count; i++)
        run_step(m, &m->steps[i]);
}

/* Comparing */

static bool refines(Number after, Number before)
{
    bool same_real = isnan(before.real) ? isnan(after.real)
                                        : after.real == before.real &&
                                              !signbit(after.real) == !signbit(before.real);
    return before.poison || (!after.poison && after.whole == before.whole && same_real);
}

static bool behaves_as(Machine *after, Machine *before, unsigned input)
{
    run(before, input);
    run(after, input);
    bool same = !after->undefined && after->shown_count == before->shown_count;
    for (unsigned i = 0; same && i < before->shown_count; i++)
        same = refines(after->shown[i], before->shown[i]);
    return before->undefined || same;
}

/* Returns true if the pass changed anything. */
static bool check_program(pith_context *context, const Program *program, unsigned input_count)
{
    static Machine before, after;
    pith_module *original = pith_parse(context, pith_text(program->text), 0);
    if (!original)
        fail_msg("cannot read:\n%s", program->text);
    pith_module *changed = pith_module_clone(original);
    assert_true(pith_run(changed, "builtin.module(canonicalize)"));
    for (int index_width = strstr(program->text, "index.") ? 32 : 64; index_width <= 64;
         index_width *= 2) {
        load(&before, original, index_width);
        load(&after, changed, index_width);
        for (unsigned input = 0; input < input_count; input++)
            if (!behaves_as(&after, &before, input))
                fail_msg("for %d, %d:\n%s\nbecomes\n%s", (int8_t)input, (int8_t)(input >> 8),
                         program->text, pith_print_text(changed, NULL, 0));
    }
    bool differs = strcmp(pith_print_text(original, NULL, 0), pith_print_text(changed, NULL, 0));
    pith_module_destroy(changed);
    pith_module_destroy(original);
    return differs;
}

static void check_programs(unsigned count, unsigned argument_count)
{
    pith_context *context =
        pith_context_create(&(pith_context_options){.allow_unregistered_dialects = true});
    unsigned changed = 0;
    for (unsigned seed = 0; seed < count; seed++) {
        Program program;
        write_program(&program, seed, argument_count);
        changed += check_program(context, &program, 1u << 8 * argument_count);
    }
    assert_true(changed > count / 2);
    pith_context_destroy(context);
}

static void programs_of_one_argument(void **state)
{
    (void)state;
    check_programs(20000 / sample_step(), 1);
}

static void programs_of_two_arguments(void **state)
{
    (void)state;
    check_programs(90, 2);
}

static void outlined_programs(void **state)
{
    (void)state;
    pith_context *context =
        pith_context_create(&(pith_context_options){.allow_unregistered_dialects = true});
    for (size_t outline = 0; outline < sizeof outlines / sizeof *outlines; outline++) {
        bool any_changed = false;
        for (unsigned seed = 0, work = 0; work < 400; seed++) {
            Program program;
            unsigned argument_count = write_outlined_program(&program, seed, outline);
            any_changed |= check_program(context, &program, 1u << 8 * argument_count);
            work += argument_count == 1 ? 1 : 16;
        }
        assert_true(any_changed);
    }
    pith_context_destroy(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_of_one_argument),
        cmocka_unit_test(programs_of_two_arguments),
        cmocka_unit_test(outlined_programs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* formula.c: apply primitives to whole arrays, by sweeping a body that no region gives. */
#include "ir/run/execution.h"

enum { MOST_REGISTERS = 5 };

/* A few primitives in a row, with a frame of their own. The last one gives the result. */
typedef struct Formula {
    Register registers[MOST_REGISTERS];
    size_t register_count, frame_size;
    Operation operations[2];
    Instr code[3];
    size_t length;
} Formula;

static uint32_t formula_register(Formula *f, Type type)
{
    assert(f->register_count < MOST_REGISTERS);
    Register *new = &f->registers[f->register_count++];
    *new = (Register){type, (uint32_t)f->frame_size, HOLDS_NUMBER, false};
    f->frame_size += cell_size(element_size(type));
    return new->offset;
}

static uint32_t formula_add(Machine *m, Formula *f, Primitive primitive, const uint32_t *operands)
{
    Instr *instr = &f->code[f->length];
    f->operations[f->length].primitive = primitive;
    *instr = primitive_instr(m, &f->operations[f->length++], formula_register(f, primitive.result),
                             operands);
    instr->op = m->run.op;
    instr->cost = 1;
    return instr->to;
}

static void formula_sweep(Machine *m, Formula *f, Arrays arguments, Array *result)
{
    Exit exit = {&f->registers[f->register_count - 1], 1};
    f->code[f->length] = (Instr){leave_body, .kind = INSTR_JUMP, .data = &exit};
    char *outer = m->run.cells;
    Arena *scratch = scratch_open(m->ctx);
    m->run.cells = arena_zeroed(scratch, 1, f->frame_size);
    sweep(m, &(Body){f->code, {f->registers, arguments.count}}, arguments, (Arrays){&result, 1});
    m->run.cells = outer;
    scratch_close(scratch);
}

Ints joint_sizes(Machine *m, Arrays arrays)
{
    Array *joint = arrays.count ? arrays.items[0] : NULL;
    for (size_t k = 1; k < arrays.count; k++) {
        Ints sizes = array_sizes(arrays.items[k]);
        if (!sizes.count || ints_equal(sizes, array_sizes(joint)))
            continue;
        Arena *scratch = scratch_open(m->ctx);
        IntVec both = {0};
        if (!shapes_broadcast(scratch, array_sizes(joint), sizes, &both))
            machine_stop(m, RUN_UNDEFINED, "the sizes %s and %s differ",
                         sizes_text(m, array_sizes(joint)), sizes_text(m, sizes));
        joint = array_view(joint, ints_of(&both));
        scratch_close(scratch);
    }
    return joint ? array_sizes(joint) : (Ints){0};
}

/* A view of one element for each that differs. A splat so stays one. */
static Array *without_repeats(Array *a, Array *const *all, size_t count)
{
    Array *few = array_view(a, array_sizes(a));
    for (size_t d = 0; d < a->rank; d++) {
        bool repeats = a->sizes[d] > 1;
        for (size_t k = 0; k < count; k++)
            repeats &= !all[k]->strides[d];
        few->sizes[d] = repeats ? 1 : a->sizes[d];
        few->strides[d] = a->strides[d];
    }
    return few;
}

Array *array_apply(Machine *m, Primitive primitive, Array *const *operands)
{
    size_t count = operand_count_of(primitive.operation);
    for (size_t k = 0; k < count; k++)
        primitive.types[k] = array_element(operands[k]);
    if (!primitive_settle(m->ctx, &primitive))
        return NULL;
    Formula f = {0};
    uint32_t offsets[MOST_OPERANDS] = {0};
    Array *whole[MOST_OPERANDS], *few[MOST_OPERANDS];
    Ints sizes = joint_sizes(m, (Arrays){operands, count});
    for (size_t k = 0; k < count; k++) {
        offsets[k] = formula_register(&f, primitive.types[k]);
        whole[k] = array_broadcast(operands[k], sizes);
    }
    for (size_t k = 0; k < count; k++)
        few[k] = sizes.count ? without_repeats(whole[k], whole, count) : whole[k];
    formula_add(m, &f, primitive, offsets);
    Array *result = array_new(m, primitive.result, array_sizes(few[0]));
    formula_sweep(m, &f, (Arrays){few, count}, result);
    return array_broadcast(result, sizes);
}

void array_contract(Array *sum, Array *a, Array *b)
{
    Machine *m = sum->machine;
    Type type = array_element(sum);
    bool is_boolean = type_is_signless(type, 1);
    Primitive multiply = {BINARY_MULTIPLY, .types = {type, type}};
    Primitive add = {is_boolean ? BINARY_OR : BINARY_ADD, .types = {type, type}};
    if (!primitive_settle(m->ctx, &multiply) || !primitive_settle(m->ctx, &add))
        machine_stop(m, RUN_UNSUPPORTED, "products of type '%s'", attr_text(m->ctx, type));
    Formula f = {0};
    uint32_t factors[2], terms[2];
    factors[0] = formula_register(&f, type);
    factors[1] = formula_register(&f, type);
    terms[0] = formula_register(&f, type);
    terms[1] = formula_add(m, &f, multiply, factors);
    formula_add(m, &f, add, terms);
    formula_sweep(m, &f, (Arrays){(Array *[]){a, b, sum}, 3}, sum);
}

bool array_accumulate(Primitive primitive, Array *sum, Array *term, Array *mask)
{
    Machine *m = sum->machine;
    Type type = primitive.types[0] = primitive.types[1] = array_element(sum);
    if (!primitive_settle(m->ctx, &primitive) || primitive.result != type)
        return false;
    Primitive choose = {TERNARY_CHOOSE, .result = type, .types = {common(m->ctx)->i1, type, type}};
    Formula f = {0};
    uint32_t terms[2], choices[3];
    terms[0] = choices[2] = formula_register(&f, type);
    terms[1] = formula_register(&f, type);
    choices[0] = mask ? formula_register(&f, choose.types[0]) : 0;
    choices[1] = formula_add(m, &f, primitive, terms);
    if (mask)
        formula_add(m, &f, choose, choices);
    formula_sweep(m, &f, (Arrays){(Array *[]){sum, term, mask}, mask ? 3 : 2}, sum);
    return true;
}

/* loops.c: the functions by which a meaning loops, branches and calls.
 *
 * `loop`, `loop_while` and `branch` can only be traced. They compile regions in line, so that
 * control stays among the instructions. */
#include "ir/run/execution.h"

static bool is_own_region(const Execution *x, Datum datum)
{
    return datum.kind == DATUM_REGION && datum.region->op == x->eval.op;
}

/* One that has a block, and has not been compiled. */
static const Region *region_to_compile(Execution *x, Datum datum)
{
    if (!is_own_region(x, datum) || !datum.region->first)
        return NULL;
    return map_get(&x->compiler->blocks, datum.region->first) ? NULL : datum.region;
}

static Registers yielded(Compiler *c, const Op *terminator)
{
    return terminator ? operand_registers(c, terminator, (Span){0, terminator->operand_count})
                      : (Registers){0};
}

static Registers as_last_uses(Compiler *c, Registers registers)
{
    Registers copy = registers_new(c, registers.count);
    for (size_t k = 0; k < copy.count; k++) {
        copy.items[k] = registers.items[k];
        copy.items[k].is_last_use = true;
    }
    return copy;
}

/* Where the values that a region yields go, and then control. */
typedef struct Continuation {
    Registers to;
    Label next;
} Continuation;

static void pass_on(Compiler *c, const Op *terminator, const Leaving *leaving)
{
    const Continuation *continuation = leaving->data;
    emit_moves(c, continuation->to, yielded(c, terminator));
    emit_jump(c, continuation->next);
}

/* Counted loops. In their instructions `to` is the counter, `a` the end and `b` the step. All three
 * are compared with `word.mask` flipped, which is the sign bit for a signed loop. */

static const Instr *loop_enter(const Instr *i, char *cells, Machine *m)
{
    const Cell *counter = cell_at(i->to), *end = cell_at(i->a), *step = cell_at(i->b);
    uint64_t flip = i->word.mask;
    if (unlikely(counter->poison | end->poison | step->poison))
        stop_on_poison(m, i);
    bool runs = (counter->bits ^ flip) < (end->bits ^ flip);
    if (unlikely((step->bits ^ flip) <= flip) && (runs || m->options.lenient)) {
        m->run.op = i->op;
        machine_stop(m, RUN_UNDEFINED, "the step of a loop is not positive");
    }
    return runs ? i + 1 : i + i->jump;
}

/* The counter is not moved past the end, so it never wraps. */
static const Instr *loop_repeat(const Instr *i, char *cells, Machine *m)
{
    uint64_t flip = i->word.mask, counter = cell_at(i->to)->bits ^ flip, step = cell_at(i->b)->bits;
    if (likely(step < (cell_at(i->a)->bits ^ flip) - counter)) {
        cell_at(i->to)->bits = (counter + step) ^ flip;
        return i + i->jump;
    }
    if (unlikely(m->options.lenient) && step > (UINT64_MAX >> i->word.shift) - counter) {
        m->run.op = i->op;
        machine_stop(m, RUN_UNDEFINED, "the counter of a loop overflows");
    }
    return i + 1;
}

typedef struct CountedLoop {
    Execution *x;
    Register counter, end, step;
    Registers carried;
    bool is_unsigned;
    Label body, after;
} CountedLoop;

static Register emit_binary(Execution *x, Primitive primitive, Register a, Register b)
{
    Register result = {0};
    Datum operands[] = {datum_traced(x, a), datum_traced(x, b)};
    traced_register(x, eval_primitive(&x->eval, primitive, operands), NULL, &result);
    return result;
}

/* A counter of more than a word goes through the primitives. */
static void emit_wide_test(const CountedLoop *loop, bool is_entry)
{
    Execution *x = loop->x;
    Compiler *c = x->compiler;
    unsigned flags = loop->is_unsigned ? CONSTANT_UNSIGNED : 0;
    if (!is_entry) {
        Register next =
            emit_binary(x, (Primitive){.operation = BINARY_ADD}, loop->counter, loop->step);
        emit_moves(c, (Registers){(Register *)&loop->counter, 1}, (Registers){&next, 1});
    }
    Primitive is_below = {BINARY_COMPARE, flags, .detail = ORDER_LESS};
    emit_jump_if(c, emit_binary(x, is_below, loop->counter, loop->end), !is_entry,
                 is_entry ? loop->after : loop->body);
}

static void emit_test(const CountedLoop *loop, bool is_entry)
{
    uint32_t width = type_width(type_element(loop->counter.type));
    if (width - 1 >= 64) {
        emit_wide_test(loop, is_entry);
        return;
    }
    WordFormat word = {loop->is_unsigned ? 0 : UINT64_C(1) << (width - 1), .shift = 64 - width};
    emit(loop->x->compiler,
         (Instr){is_entry ? loop_enter : loop_repeat, loop->counter.offset, loop->end.offset,
                 loop->step.offset, .jump = (int32_t)(is_entry ? loop->after : loop->body),
                 .kind = INSTR_JUMP, .word = word});
}

static void end_round(Compiler *c, const Op *terminator, const Leaving *leaving)
{
    const CountedLoop *loop = leaving->data;
    emit_moves(c, loop->carried, yielded(c, terminator));
    c->op = loop->x->eval.op;
    emit_test(loop, false);
    emit_jump(c, loop->after);
}

static bool traced_bound(Execution *x, Datum datum, Type type, Register *bound)
{
    return traced_register(x, datum, type, bound) && bound->holding == HOLDS_NUMBER &&
           type_element(bound->type) == type;
}

/* loop(body, start, end, step, inits, is_unsigned?) */
static Datum trace_loop(Execution *x, const Datum *arguments)
{
    Compiler *c = x->compiler;
    const Region *region = region_to_compile(x, arguments[0]);
    if (!region || !region->first->arguments.count)
        return NO_DATUM;
    Registers all = registers_of(c, block_arguments(region->first)), inits;
    CountedLoop loop = {x, all.items[0], .carried = {all.items + 1, all.count - 1},
                        .is_unsigned = datum_holds(arguments[5]), .after = label_new(c)};
    Type type = type_element(loop.counter.type);
    Register start;
    if (!type_is_int_or_index(type) || loop.counter.holding != HOLDS_NUMBER ||
        !traced_bound(x, arguments[1], type, &start) ||
        !traced_bound(x, arguments[2], type, &loop.end) ||
        !traced_bound(x, arguments[3], type, &loop.step) ||
        !traced_registers(x, arguments[4], NULL, &inits))
        return NO_DATUM;
    loop.body = label_of(c, region->first);
    emit_moves(c, (Registers){&loop.counter, 1}, (Registers){&start, 1});
    emit_moves(c, loop.carried, inits);
    emit_test(&loop, true);
    compile_region(c, region, (Leaving){end_round, &loop});
    label_place(c, loop.after);
    return datum_all_traced(x, as_last_uses(c, loop.carried));
}

/* Loops with a condition */

static Registers registers_for(Compiler *c, Values values)
{
    Registers fresh = registers_new(c, values.count);
    for (size_t k = 0; k < values.count; k++)
        fresh.items[k] = register_new(c, values_at(values, k)->type);
    return fresh;
}

static bool is_boolean(Registers list)
{
    return list.count == 1 && list.items->holding == HOLDS_NUMBER &&
           type_is_signless(type_element(list.items->type), 1);
}

static void go_on_if_true(Compiler *c, const Op *terminator, const Leaving *leaving)
{
    const Continuation *ends = leaving->data; /* its arguments, and the way on; then the way out */
    Registers condition = yielded(c, terminator);
    if (!is_boolean(condition)) {
        emit_unsupported(c, "the condition of a loop is no single boolean");
        return;
    }
    for (size_t k = 0; k < ends[0].to.count; k++)
        emit_release(c, ends[0].to.items[k]);
    emit_jump_if(c, condition.items[0], true, ends[0].next);
    emit_jump(c, ends[1].next);
}

/* loop_while(condition, body, inits). Both regions take the carried values. */
static Datum trace_loop_while(Execution *x, const Datum *arguments)
{
    Compiler *c = x->compiler;
    const Region *condition = region_to_compile(x, arguments[0]);
    const Region *body = region_to_compile(x, arguments[1]);
    Registers inits;
    if (!condition || !body || condition == body ||
        !traced_registers(x, arguments[2], NULL, &inits))
        return NO_DATUM;
    Continuation again = {registers_for(c, block_arguments(body->first)), label_new(c)};
    Continuation ends[] = {{registers_of(c, block_arguments(condition->first)), label_new(c)},
                           {.next = label_new(c)}};
    emit_moves(c, again.to, inits);
    label_place(c, again.next);
    emit_moves(c, ends[0].to, again.to);
    compile_region(c, condition, (Leaving){go_on_if_true, ends});
    label_place(c, ends[0].next);
    emit_moves(c, registers_of(c, block_arguments(body->first)), as_last_uses(c, again.to));
    compile_region(c, body, (Leaving){pass_on, &again});
    label_place(c, ends[1].next);
    return datum_all_traced(x, as_last_uses(c, again.to));
}

/* Branches */

/* `b` jumps follow it. */
static const Instr *jump_by_table(const Instr *i, char *cells, Machine *m)
{
    const Cell *index = cell_at(i->a);
    if (unlikely(index->poison))
        stop_on_poison(m, i);
    return i + 1 + (index->bits < i->b ? index->bits : i->b - 1);
}

/* branch(index, regions). An index that names none takes the last. */
static Datum trace_branch(Execution *x, const Datum *arguments)
{
    Compiler *c = x->compiler;
    Datum regions = arguments[1];
    Register index;
    if (!traced_register(x, arguments[0], NULL, &index) || index.holding != HOLDS_NUMBER ||
        !type_is_int_or_index(type_element(index.type)) ||
        type_width(type_element(index.type)) > 64)
        return NO_DATUM;
    for (size_t k = 0; k < regions.count; k++)
        if (!is_own_region(x, regions.items[k]))
            return NO_DATUM;
    if (!regions.count)
        return NO_DATUM;
    Continuation after = {registers_for(c, op_results(x->eval.op)), label_new(c)};
    Label *starts = arena_array(x->eval.arena, Label, regions.count);
    emit(c, (Instr){jump_by_table, .a = index.offset, .b = regions.count, .kind = INSTR_JUMP});
    for (size_t k = 0; k < regions.count; k++)
        emit_jump(c, starts[k] = label_new(c));
    for (size_t k = 0; k < regions.count; k++) {
        const Region *region = regions.items[k].region;
        label_place(c, starts[k]);
        if (region_to_compile(x, regions.items[k]))
            compile_region(c, region, (Leaving){pass_on, &after});
        else if (region->first)
            emit_jump(c, label_of(c, region->first));
        else
            pass_on(c, NULL, &(Leaving){.data = &after});
    }
    label_place(c, after.next);
    return datum_all_traced(x, as_last_uses(c, after.to));
}

/* Calls */

static Datum call_region(Execution *x, const Region *region, Datum arguments)
{
    Machine *m = x->m;
    Datum outer = m->run.enclosing;
    m->run.enclosing = x->operands;
    Datum results = body_call(m, x->eval.arena, body_of(m, region), arguments);
    m->run.enclosing = outer;
    return results;
}

static Datum enclosing_operands(Execution *x, UNUSED const Datum *arguments)
{
    return x->m->run.enclosing;
}

/* call(region or symbol, arguments) gives a list. */
static Datum call(Execution *x, const Datum *arguments)
{
    Machine *m = x->m;
    if (arguments[0].kind == DATUM_REGION)
        return call_region(x, arguments[0].region, arguments[1]);
    if (!attr_is(datum_as_attr(arguments[0]), ATTR_SYMBOL))
        return NO_DATUM;
    return machine_call(m, x->eval.arena, machine_lookup(m, x->eval.op, arguments[0].attr),
                        arguments[1]);
}

static const Instr *read_point(const Instr *i, char *cells, Machine *m)
{
    if (unlikely(i->b >= m->run.point.count)) {
        m->run.op = i->op;
        machine_stop(m, RUN_UNSUPPORTED, "there is no such loop around it");
    }
    *cell_at(i->to) = (Cell){0, {(uint64_t)m->run.point.items[i->b]}};
    return NEXT_INSTR;
}

/* sweep_index(dimension) */
static Datum trace_sweep_index(Execution *x, const Datum *arguments)
{
    Register to = register_new(x->compiler, common(x->m->ctx)->index);
    uint64_t dimension = (uint64_t)arguments[0].number;
    emit(x->compiler,
         (Instr){read_point, to.offset, .b = dimension < UINT32_MAX ? dimension : UINT32_MAX});
    return datum_traced(x, to);
}

const RunFunction loop_run_functions[] = {
    {"loop", TAKES(ARG_REGION, ARG_ANY, ARG_ANY, ARG_ANY, ARG_LIST, ARG_ANY | ARG_OPTIONAL),
     .trace = trace_loop},
    {"loop_while", TAKES(ARG_REGION, ARG_REGION, ARG_LIST), .trace = trace_loop_while},
    {"branch", TAKES(ARG_ANY, ARG_LIST), .trace = trace_branch},
    {"call", TAKES(ARG_ANY, ARG_LIST), .run = call},
    {"enclosing_operands", .run = enclosing_operands},
    {"sweep_index", TAKES(ARG_INT), .trace = trace_sweep_index},
    {0},
};

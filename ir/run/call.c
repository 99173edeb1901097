/* call.c: run code, and call functions and regions.
 *
 * Frames lie on the machine's heap, so a call from one function to another takes no C stack. A
 * region that a meaning calls does. */
#include "ir/ops/interface.h"
#include "ir/run/execution.h"
#include <inttypes.h>

enum { LIMIT_C_STACK = 3 << 20 };

void code_run(Machine *m, const Instr *entry)
{
    const Op *op = m->run.op;
    if (unlikely(m->run.stack_base - (const char *)__builtin_frame_address(0) > LIMIT_C_STACK))
        machine_stop(m, RUN_PAST_LIMIT, "calls from regions exceed the limit of %d MB of stack",
                     LIMIT_C_STACK >> 20);
    for (const Instr *i = entry; i; i = i->run(i, m->run.cells, m)) {
        if (unlikely(i->cost > m->run.steps_left)) {
            m->run.op = i->op;
            machine_out_of_steps(m);
        }
        m->run.steps_left -= i->cost;
    }
    m->run.op = op;
}

/* Regions */

const Instr *leave_body(const Instr *i, UNUSED char *cells, Machine *m)
{
    m->run.exit = i;
    return NULL;
}

const Body *body_of(Machine *m, const Region *region)
{
    const Body *body = map_get(&m->bodies, region);
    const Op *outer = region->op;
    if (outer != m->run.op && op_has(outer, TRAIT_TERMINATOR))
        outer = op_parent(outer);
    if (!body || outer != m->run.op)
        machine_stop(m, RUN_UNSUPPORTED, "a region is empty, or belongs to another op");
    return body;
}

Datum body_call(Machine *m, Arena *arena, const Body *body, Datum arguments)
{
    registers_write(m, m->run.cells, body->arguments, arguments);
    code_run(m, body->entry);
    return registers_read(m, arena, m->run.cells, *(const Exit *)m->run.exit->data);
}

/* Frames */

static void enter(Machine *m, Frame *frame)
{
    m->run.frame = frame;
    m->run.cells = frame ? (char *)frame->cells : NULL;
}

/* The caller fills in the arguments, and then enters it. */
static Frame *frame_create(Machine *m, const Function *function, const Instr *site)
{
    size_t depth = m->run.frame ? m->run.frame->depth + 1 : 1;
    if (unlikely(depth > m->options.limits.depth))
        machine_stop(m, RUN_PAST_LIMIT, "calls exceed the limit of %" PRIu64 " levels",
                     m->options.limits.depth);
    machine_spend(m, 8 + function->frame_size / 64);
    Frame *frame = heap_allocate(m, sizeof(Frame) + function->frame_size);
    *frame = (Frame){m->run.frame, function, m->run.op, site, depth, m->run.stack_storage.count};
    memcpy(frame->cells, function->cells, function->frame_size);
    return frame;
}

static void frame_leave(Machine *m)
{
    Frame *frame = m->run.frame;
    char *cells = (char *)frame->cells;
    for_each_item(offset, &frame->function->arrays)
        cell_release(cell_at(*offset));
    storage_leave_stack(m, frame->stack_storage_count);
    enter(m, frame->caller);
    heap_free(m, frame, sizeof(Frame) + frame->function->frame_size);
}

/* Calls from C */

/* A function with no body does what the meaning of its own op says. */
static Datum call_declaration(Machine *m, Arena *arena, const Op *function, Datum arguments)
{
    const Expr *meaning = op_meaning(m->ctx, function->def);
    Datum results = meaning && !op_loses_its_meaning(function) && !function->operand_count
                        ? meaning_evaluate(m, arena, function, meaning, arguments)
                        : NO_DATUM;
    if (results.kind != DATUM_LIST)
        machine_stop(m, RUN_UNSUPPORTED, "'@%s' has no body", symbol_name(function)->data);
    return results;
}

static void expect_function(Machine *m, const Op *op)
{
    if (!op_has(op, TRAIT_FUNCTION) || !symbol_name(op))
        machine_stop(m, RUN_UNSUPPORTED, "'%s' is no function", op_name(op));
    if (op_has(op, TRAIT_LOCAL_ARGUMENTS))
        machine_stop(m, RUN_UNSUPPORTED, "'%s' cannot be called", op_name(op));
}

Datum machine_call(Machine *m, Arena *arena, const Op *function, Datum arguments)
{
    expect_function(m, function);
    if (!m->run.op)
        m->run.op = function;
    if (!function_entry(function))
        return call_declaration(m, arena, function, arguments);
    const Function *compiled = function_compiled(m, function);
    enter(m, frame_create(m, compiled, NULL));
    Datum results = body_call(m, arena, &compiled->body, arguments);
    frame_leave(m);
    return results;
}

Datum machine_evaluate(Machine *m, Arena *arena, const Op *op, Datum operands)
{
    if (op->region_count)
        enter(m, frame_create(m, regions_compiled(m, op), NULL));
    return meaning_evaluate(m, arena, op, op_meaning(m->ctx, op->def), operands);
}

/* Calls from code */

typedef struct CallSite {
    Attr symbol;     /* NULL for an indirect call, */
    Register callee; /* which has this instead */
    Registers arguments, results;
    const Function *function; /* of a direct call that has run before */
} CallSite;

static void move_all(Machine *m, Frame *target, Registers to, Frame *source, Registers from)
{
    if (unlikely(to.count != from.count))
        machine_stop(m, RUN_UNDEFINED, "%zu values are passed for %zu", from.count, to.count);
    for (size_t k = 0; k < to.count; k++)
        register_move(m, (char *)target->cells, to.items[k], (char *)source->cells, from.items[k]);
}

const Instr *leave_function(const Instr *i, char *cells, Machine *m)
{
    Frame *frame = m->run.frame;
    const Instr *site = frame->site;
    if (!site)
        return leave_body(i, cells, m);
    m->run.op = i->op;
    move_all(m, frame->caller, ((const CallSite *)site->data)->results, frame,
             *(const Exit *)i->data);
    frame_leave(m);
    return site + 1;
}

static const Op *find_callee(Machine *m, char *cells, const CallSite *site)
{
    Attr symbol = site->symbol ? site->symbol : cell_at(site->callee.offset)->attr;
    if (!attr_is(symbol, ATTR_SYMBOL))
        machine_stop(m, RUN_UNDEFINED, "the callee is poison, or no function");
    const Op *callee = machine_lookup(m, m->run.op, symbol);
    expect_function(m, callee);
    return callee;
}

static void call_without_body(Machine *m, char *cells, const CallSite *site, const Op *callee)
{
    size_t temporaries = m->run.temporaries.count;
    Arena *scratch = scratch_open(m->ctx);
    Datum arguments = registers_read(m, scratch, cells, site->arguments);
    registers_write(m, cells, site->results, call_declaration(m, scratch, callee, arguments));
    scratch_close(scratch);
    release_temporaries(m, temporaries);
}

static const Instr *call(const Instr *i, char *cells, Machine *m)
{
    CallSite *site = (CallSite *)i->data;
    const Function *function = site->function;
    m->run.op = i->op;
    if (unlikely(!function)) {
        const Op *callee = find_callee(m, cells, site);
        if (!function_entry(callee)) {
            call_without_body(m, cells, site, callee);
            return i + 1;
        }
        function = function_compiled(m, callee);
        site->function = site->symbol ? function : NULL;
    }
    Frame *frame = frame_create(m, function, i);
    move_all(m, frame, function->body.arguments, m->run.frame, site->arguments);
    enter(m, frame);
    return function->body.entry;
}

void compile_call(Compiler *c, const Op *op)
{
    const Slot *callee = op_trait(op, TRAIT_CALL)->arguments[0].slot;
    CallSite site = {call_callee(op),
                     .arguments = operand_registers(c, op, op_span(op, call_argument_slot(op))),
                     .results = registers_of(c, op_results(op))};
    if (callee->kind == SLOT_OPERAND && op_span(op, callee).count == 1)
        site.callee = register_of(c, op_operand(op, op_span(op, callee).first));
    if (!site.symbol && site.callee.holding != HOLDS_ATTR)
        emit_unsupported(c, "its callee is no function");
    else
        emit(c, (Instr){call, .kind = INSTR_JUMP,
                        .data = arena_copy(c->m->code_arena, &site, sizeof site)});
}

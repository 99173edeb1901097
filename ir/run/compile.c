/* compile.c: compile a function, op by op.
 *
 * Recursion follows the nesting of regions, which is bounded. */
#include "ir/ops/dominance.h"
#include "ir/ops/interface.h"
#include "ir/run/execution.h"
#include "ir/traits/flow.h"

/* Instructions that call one another without a return, which bounds the C stack. */
enum { LONGEST_RUN = 32 };
enum { LIMIT_FRAME = 1 << 30 };

typedef struct PendingBody {
    Body *body;
    Label entry;
} PendingBody;

/* Registers */

Register register_new(Compiler *c, Type type)
{
    Register new = {type, c->cells.count, holding_of(type), false};
    size_t size = cell_size(new.holding == HOLDS_NUMBER ? element_size(type_element(type)) : 0);
    if (c->cells.count > LIMIT_FRAME)
        machine_stop(c->m, RUN_PAST_LIMIT, "the values of a function exceed the limit of 1 GB");
    vec_reserve(c->arena, &c->cells, c->cells.count + size);
    memset(c->cells.items + new.offset, 0, size);
    c->cells.count += (uint32_t)size;
    if (new.holding == HOLDS_ARRAY)
        vec_push(c->m->code_arena, &c->function->arrays, new.offset);
    return new;
}

static void assign_register(Compiler *c, const Value *value, Register assigned)
{
    map_put(c->arena, &c->registers, value, arena_copy(c->arena, &assigned, sizeof assigned));
}

Register register_of(Compiler *c, const Value *value)
{
    const Register *known = map_get(&c->registers, value);
    if (known)
        return *known;
    Register new = register_new(c, value->type);
    assign_register(c, value, new);
    if (new.holding == HOLDS_ARRAY)
        find_last_uses(c, value);
    return new;
}

Registers registers_new(Compiler *c, size_t count)
{
    return (Registers){arena_array(c->m->code_arena, Register, count), count};
}

Registers registers_of(Compiler *c, Values values)
{
    Registers list = registers_new(c, values.count);
    for (size_t i = 0; i < values.count; i++)
        list.items[i] = register_of(c, values_at(values, i));
    return list;
}

Registers operand_registers(Compiler *c, const Op *op, Span span)
{
    Registers list = registers_of(c, values_slice(op_operands(op), span.first, span.count));
    for (size_t i = 0; i < list.count; i++)
        list.items[i].is_last_use = map_get(&c->last_uses, &op->operands[span.first + i]);
    return list;
}

Register register_constant(Compiler *c, const Array *number)
{
    Register new = register_new(c, array_element(number));
    array_load(number, array_locate(number, NULL, false),
               (Cell *)(void *)(c->cells.items + new.offset));
    return new;
}

/* A number can share the register of another: as long as a value can be used, the values that it
 * was computed from have not been defined again. */
void bind_results(Compiler *c, Values results, Registers from)
{
    assert(results.count == from.count);
    Registers targets = registers_new(c, from.count), sources = registers_new(c, from.count);
    targets.count = sources.count = 0;
    for (size_t i = 0; i < from.count; i++) {
        const Value *result = values_at(results, i);
        Register source = from.items[i];
        if (source.holding == HOLDS_NUMBER && holding_of(result->type) == HOLDS_NUMBER &&
            type_element(source.type) == type_element(result->type) &&
            !map_get(&c->registers, result)) {
            assign_register(c, result,
                            (Register){result->type, source.offset, HOLDS_NUMBER, false});
        } else {
            targets.items[targets.count++] = register_of(c, result);
            sources.items[sources.count++] = source;
        }
    }
    emit_moves(c, targets, sources);
}

/* Instructions */

Label label_new(Compiler *c)
{
    vec_push(c->arena, &c->labels, 0);
    return c->labels.count - 1;
}

Label label_of(Compiler *c, const Block *block)
{
    if (!map_get(&c->blocks, block))
        map_put(c->arena, &c->blocks, block, (void *)((uintptr_t)label_new(c) + 1));
    return (Label)((uintptr_t)map_get(&c->blocks, block) - 1);
}

void label_place(Compiler *c, Label label)
{
    c->labels.items[label] = c->code.count;
}

static const Instr *pause_run(const Instr *i, UNUSED char *cells, UNUSED Machine *m)
{
    return i + 1;
}

/* Until the function is finished, `cost` counts the instructions since the last jump. */
void emit(Compiler *c, Instr instr)
{
    unsigned length =
        c->code.count && vec_last(&c->code).kind != INSTR_JUMP ? vec_last(&c->code).cost : 0;
    instr.op = c->op;
    instr.cost = (uint16_t)(length + 1);
    vec_push(c->arena, &c->code, instr);
    if (instr.cost == LONGEST_RUN && instr.kind != INSTR_JUMP)
        emit(c, (Instr){pause_run, .kind = INSTR_JUMP});
}

const Instr *instr_after(const Instr *i)
{
    return i[1].run == pause_run ? i + 2 : i + 1;
}

static const Instr *unsupported(const Instr *i, UNUSED char *cells, Machine *m)
{
    m->run.op = i->op;
    machine_stop(m, RUN_UNSUPPORTED, "%s", (const char *)i->data);
}

void emit_unsupported(Compiler *c, const char *why)
{
    emit(c, (Instr){unsupported, .kind = INSTR_JUMP, .data = why});
}

/* Ops */

bool op_def_can_run(Context *ctx, const OpDef *def)
{
    const TraitSet *traits = &def->traits;
    return op_meaning(ctx, def) || trait_set_has(traits, TRAIT_CONSTANT) ||
           trait_set_has(traits, TRAIT_TERMINATOR) || trait_set_has(traits, TRAIT_CALL) ||
           trait_set_has(traits, TRAIT_SYMBOL) ||
           (trait_set_has(traits, TRAIT_ENTERS) && !trait_set_has(traits, TRAIT_PRODUCES));
}

static void compile_computation(Compiler *c, const Op *op, const Expr *meaning)
{
    if (meaning)
        compile_meaning_of(c, op, meaning);
    else if (op_constant(op) && op->result_count == 1)
        compile_constant_op(c, op);
    else if (op->successor_count)
        compile_branch(c, op);
    else if (op_has(op, TRAIT_CALL))
        compile_call(c, op);
    else if (op_has(op, TRAIT_ENTERS))
        compile_flow(c, op);
    else if (op->result_count && !op->region_count && c->m->options.fold)
        compile_evaluation(c, op, NULL);
    else
        emit_unsupported(c, "it has no meaning");
}

static void compile_block(Compiler *c, const Block *block, const Leaving *leaving)
{
    const Op *parent = c->op;
    label_place(c, label_of(c, block));
    registers_of(c, block_arguments(block));
    for_each_op(op, block) {
        const Expr *meaning = op_meaning(c->m->ctx, op->def);
        c->op = op;
        if (op_loses_its_meaning(op) && !op_has(op, TRAIT_SYMBOL)) {
            emit_unsupported(c, "it holds a property that its meaning does not know");
        } else if (op_has(op, TRAIT_TERMINATOR) && !op->successor_count && !meaning) {
            leaving->compile(c, op, leaving);
        } else if (!op_has(op, TRAIT_SYMBOL) || op->result_count) {
            compile_computation(c, op, meaning);
            emit_releases(c, op);
        }
    }
    /* The second is only reached if the meaning of a terminator goes on. */
    if (!block->last || !op_has(block->last, TRAIT_TERMINATOR))
        leaving->compile(c, NULL, leaving);
    else if (op_meaning(c->m->ctx, block->last->def))
        emit_unsupported(c, "it leads nowhere");
    c->op = parent;
}

/* Whether some op uses a value before it is defined, as a graph region allows. */
static bool is_out_of_order(const Region *region)
{
    if (region_is_graph(region))
        for_each_op(op, region->first)
            for (size_t i = 0; i < op->result_count; i++)
                for_each_use(use, op_result(op, i)) {
                    const Op *user = op_ancestor_in(use->owner, region);
                    if (!user || user == op || user->block != op->block || op_is_before(user, op))
                        return true;
                }
    return false;
}

void compile_region(Compiler *c, const Region *region, Leaving leaving)
{
    assert(region->first);
    c->region_count++;
    if (is_out_of_order(region)) {
        label_place(c, label_of(c, region->first));
        emit_unsupported(c, "its ops are not in order");
        return;
    }
    for_each_block(block, region)
        compile_block(c, block, &leaving);
}

/* Bodies and functions */

/* `leaving->data` is the Instr to leave by. */
static void compile_exit(Compiler *c, const Op *terminator, const Leaving *leaving)
{
    Instr leave = *(const Instr *)leaving->data;
    Exit *exit = arena_new(c->m->code_arena, Exit);
    if (terminator) {
        *exit = operand_registers(c, terminator, (Span){0, terminator->operand_count});
        compile_bodies(c, terminator);
    }
    leave.data = exit;
    emit(c, leave);
}

static void compile_body(Compiler *c, const Region *region, Body *body, Handler *leave)
{
    body->arguments = registers_of(c, block_arguments(region->first));
    vec_push(c->arena, &c->bodies, (PendingBody){body, label_of(c, region->first)});
    compile_region(c, region, (Leaving){compile_exit, &(Instr){leave, .kind = INSTR_JUMP}});
}

void compile_bodies(Compiler *c, const Op *op)
{
    if (!op->region_count)
        return;
    Label after = label_new(c);
    emit_jump(c, after);
    for_each_region(region, op) {
        if (!region->first)
            continue;
        Body *body = arena_new(c->m->code_arena, Body);
        map_put(c->m->code_arena, &c->m->bodies, region, body);
        compile_body(c, region, body, leave_body);
    }
    label_place(c, after);
}

/* Label 0 is never jumped to, so it marks the instructions that have no target. */
static void finish(Compiler *c)
{
    Arena *arena = c->m->code_arena;
    Instr *code = arena_copy(arena, c->code.items, c->code.count * sizeof(Instr));
    for (size_t i = c->code.count; i-- > 0;) {
        code[i].cost = code[i].kind == INSTR_JUMP ? 1 : code[i + 1].cost + 1;
        if (code[i].jump)
            code[i].jump = (int32_t)c->labels.items[code[i].jump] - (int32_t)i;
    }
    for_each_item(pending, &c->bodies)
        pending->body->entry = code + c->labels.items[pending->entry];
    c->function->cells = arena_copy(arena, c->cells.items, c->cells.count);
    c->function->frame_size = c->cells.count;
}

/* Of its first region as a function, or else of all its regions as bodies. */
static const Function *compile_inside(Machine *m, const Op *op, bool is_function)
{
    Function *function = arena_new(m->code_arena, Function);
    Compiler c = {m, scratch_open(m->ctx), function, .op = op};
    label_new(&c);
    if (is_function)
        compile_body(&c, op_region(op, 0), &function->body, leave_function);
    else
        compile_bodies(&c, op);
    emit_unsupported(&c, "it leads nowhere");
    finish(&c);
    scratch_close(c.arena);
    return function;
}

const Function *function_compiled(Machine *m, const Op *op)
{
    const Function *function = map_get(&m->functions, op);
    if (function)
        return function;
    if (!op_has(op, TRAIT_ISOLATED))
        machine_stop(m, RUN_UNSUPPORTED, "'%s' is not isolated from above", op_name(op));
    function = compile_inside(m, op, true);
    map_put(m->code_arena, &m->functions, op, function);
    return function;
}

const Function *regions_compiled(Machine *m, const Op *op)
{
    return compile_inside(m, op, false);
}

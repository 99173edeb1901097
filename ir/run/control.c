/* control.c: jumps and moves, and the control flow that traits describe. */
#include "ir/ops/interface.h"
#include "ir/run/code.h"
#include "ir/traits/flow.h"

/* Jumps */

static const Instr *jump(const Instr *i, UNUSED char *cells, UNUSED Machine *m)
{
    return i + i->jump;
}

void emit_jump(Compiler *c, Label target)
{
    emit(c, (Instr){jump, .jump = (int32_t)target, .kind = INSTR_JUMP});
}

void stop_on_poison(Machine *m, const Instr *i)
{
    m->run.op = i->op;
    machine_stop(m, RUN_UNDEFINED, "control flow depends on poison");
}

static const Instr *jump_if(const Instr *i, char *cells, Machine *m)
{
    const Cell *condition = cell_at(i->a);
    if (unlikely(condition->poison))
        stop_on_poison(m, i);
    if (condition->bits == i->b)
        return i + i->jump;
    return i + 1;
}

void emit_jump_if(Compiler *c, Register condition, bool value, Label target)
{
    emit(c, (Instr){jump_if, .a = condition.offset, .b = value, .jump = (int32_t)target,
                    .kind = INSTR_JUMP});
}

/* Moves */

/* A copy of both words at once would wait for the two stores that wrote them. */
static const Instr *move_word(const Instr *i, char *cells, Machine *m)
{
    const volatile Cell *from = cell_at(i->a);
    cell_at(i->to)->bits = from->bits;
    cell_at(i->to)->poison = from->poison;
    return NEXT_INSTR;
}

static const Instr *move_any(const Instr *i, char *cells, Machine *m)
{
    const Register *pair = i->data;
    m->run.op = i->op;
    register_move(m, cells, pair[0], cells, pair[1]);
    return NEXT_INSTR;
}

static void emit_move(Compiler *c, Register to, Register from)
{
    if (to.offset == from.offset)
        return;
    Type element = type_element(to.type);
    if (to.holding == HOLDS_NUMBER && from.holding == HOLDS_NUMBER &&
        element == type_element(from.type) && element_size(element) <= sizeof(uint64_t))
        emit(c, (Instr){move_word, to.offset, .a = from.offset});
    else
        emit(c, (Instr){move_any, .data = arena_copy(c->m->code_arena, (Register[]){to, from},
                                                     2 * sizeof to)});
}

static const void *key_of(Register r)
{
    return (const void *)((uintptr_t)r.offset + 1);
}

/* A source that an earlier move overwrites is saved first. One that comes twice is not taken out.
 */
void emit_moves(Compiler *c, Registers to, Registers from)
{
    if (to.count != from.count) {
        emit_unsupported(c, "it passes the wrong number of values");
        return;
    }
    Arena *scratch = scratch_open(c->m->ctx);
    Register *sources = arena_copy(scratch, from.items, from.count * sizeof(Register));
    Map written = {0}, read_later = {0};
    for (size_t k = from.count; k-- > 0;)
        sources[k].is_last_use &= map_add(scratch, &read_later, key_of(sources[k]));
    for (size_t k = 0; k < to.count; k++) {
        if (map_get(&written, key_of(sources[k]))) {
            Register saved = register_new(c, sources[k].type);
            sources[k].is_last_use = false;
            emit_move(c, saved, sources[k]);
            sources[k] = saved;
            sources[k].is_last_use = true;
        }
        map_add(scratch, &written, key_of(to.items[k]));
    }
    for (size_t k = 0; k < to.count; k++)
        emit_move(c, to.items[k], sources[k]);
    scratch_close(scratch);
}

/* Choosing among ways, by the trait Selects */

typedef struct Way {
    int64_t choice;
    Registers to, from;
    Label target;
} Way;
typedef Vec(Way) Ways;

typedef struct Selection {
    Machine *m;
    const Instr *instr; /* NULL while compiling: then an operand reads as `assumed` */
    int64_t assumed;
} Selection;

static Datum read_operand(const Selection *selection, Arena *arena, size_t index)
{
    Machine *m = selection->m;
    Register from = ((const Register *)selection->instr->data)[index];
    from.is_last_use = false;
    Datum value = register_read(m, arena, m->run.cells, from);
    int64_t number;
    if (from.holding != HOLDS_NUMBER)
        return value;
    if (array_has_poison((Array *)value.runtime))
        stop_on_poison(m, selection->instr);
    if (datum_as_int(value, &number))
        return datum_int(number);
    return datum_attr(array_to_attr((Array *)value.runtime, from.type));
}

static Datum read_selector(Eval *eval, const Slot *slot)
{
    const Selection *selection = eval->subject;
    if (slot->kind != SLOT_OPERAND)
        return eval_op_slot(eval, eval->op, slot);
    if (!selection->instr)
        return datum_int(selection->assumed);
    Span span = op_span(eval->op, slot);
    Datum *items = eval_new_items(eval, span.count + 1);
    for (size_t k = 0; k < span.count; k++)
        items[k] = read_operand(selection, eval->arena, span.first + k);
    return slot->arity >= ARITY_MANY ? datum_list(items, span.count) : items[0];
}

static const Expr *selects_of(const Op *op)
{
    return op_trait(op, TRAIT_SELECTS)->arguments[0].expr;
}

/* -2 if the expression gives no number. */
static int64_t choice_of(const Op *op, Selection selection)
{
    Machine *m = selection.m;
    size_t temporaries = m->run.temporaries.count;
    Eval eval = {m->ctx, scratch_open(m->ctx), op, .read_slot = read_selector,
                 .subject = &selection};
    int64_t choice;
    if (!datum_as_int(expr_eval(&eval, selects_of(op)), &choice))
        choice = -2;
    scratch_close(eval.arena);
    release_temporaries(m, temporaries);
    machine_spend(m, 30 + eval.work / 4);
    return choice;
}

/* A jump follows it for each choice from -1 to `b`, and then the way for any other. */
static const Instr *select_way(const Instr *i, UNUSED char *cells, Machine *m)
{
    m->run.op = i->op;
    int64_t choice = choice_of(i->op, (Selection){m, i, 0});
    return i + 2 + (choice >= -1 && choice <= i->b ? choice : i->b + 1);
}

/* The one i1 that the op selects by; NULL if it reads anything else. */
static const Value *only_condition(Compiler *c, const Op *op)
{
    bool *is_read = arena_array(c->arena, bool, op->def->layout.all.count);
    const Value *condition = NULL;
    expr_mark_slots(selects_of(op), is_read);
    for_each_item(slot, &op->def->layout.of[SLOT_OPERAND]) {
        if (!is_read[slot->number])
            continue;
        if (condition || slot->arity != ARITY_ONE)
            return NULL;
        condition = values_at(op_slot_values(op, slot), 0);
    }
    return condition && type_is_signless(condition->type, 1) ? condition : NULL;
}

static void emit_way(Compiler *c, const Way *way)
{
    if (!way) {
        emit_unsupported(c, "its traits do not say where control goes");
        return;
    }
    emit_moves(c, way->to, way->from);
    emit_jump(c, way->target);
}

static const Way *way_if(Compiler *c, const Op *op, const Ways *ways, bool condition)
{
    int64_t choice = choice_of(op, (Selection){c->m, NULL, condition});
    for_each_item(way, ways)
        if (way->choice == choice)
            return way;
    return NULL;
}

static void emit_two_ways(Compiler *c, Register condition, const Way *yes, const Way *no)
{
    bool is_direct[2] = {no && !no->to.count, yes && !yes->to.count};
    if (is_direct[false] || is_direct[true]) {
        emit_jump_if(c, condition, is_direct[true], (is_direct[true] ? yes : no)->target);
        emit_way(c, is_direct[true] ? no : yes);
        return;
    }
    Label otherwise = label_new(c);
    emit_jump_if(c, condition, false, otherwise);
    emit_way(c, yes);
    label_place(c, otherwise);
    emit_way(c, no);
}

static void emit_table(Compiler *c, const Op *op, const Ways *ways)
{
    uint32_t highest = 0;
    for_each_item(way, ways)
        highest = way->choice > highest ? (uint32_t)way->choice : highest;
    Label *labels = arena_array(c->arena, Label, highest + 2), other = label_new(c);
    for_each_item(way, ways)
        labels[way->choice + 1] = label_new(c);
    emit(c, (Instr){select_way, .b = highest, .kind = INSTR_JUMP,
                    .data = registers_of(c, op_operands(op)).items});
    for (size_t k = 0; k < highest + 2; k++)
        emit_jump(c, labels[k] ? labels[k] : other);
    label_place(c, other);
    emit_way(c, NULL);
    for_each_item(way, ways) {
        label_place(c, labels[way->choice + 1]);
        emit_way(c, way);
    }
}

static void emit_choice(Compiler *c, const Op *op, const Ways *ways)
{
    if (!op_has(op, TRAIT_SELECTS)) {
        emit_way(c, ways->count == 1 ? ways->items : NULL);
        return;
    }
    const Value *condition = only_condition(c, op);
    if (condition)
        emit_two_ways(c, register_of(c, condition), way_if(c, op, ways, true),
                      way_if(c, op, ways, false));
    else
        emit_table(c, op, ways);
}

/* Ops */

void compile_branch(Compiler *c, const Op *op)
{
    Ways ways = {0};
    for (size_t k = 0; k < op->successor_count; k++) {
        const Block *target = op_successor(op, k);
        BranchOperands passed = branch_operands(op, k);
        if (passed.slot)
            vec_push(c->arena, &ways,
                     (Way){(int64_t)k, registers_of(c, block_arguments(target)),
                           operand_registers(c, op, passed.span), label_of(c, target)});
    }
    emit_choice(c, op, &ways);
}

static void emit_edges(Compiler *c, const Op *source, FlowEdges edges, Label after)
{
    Ways ways = {0};
    for_each_item(edge, &edges)
        vec_push(c->arena, &ways,
                 (Way){edge->choice, registers_of(c, edge->inputs),
                       operand_registers(c, source, edge->operands),
                       edge->target ? label_of(c, edge->target->first) : after});
    emit_choice(c, source, &ways);
}

/* `leaving->data` is the label after the op. */
static void leave_by_edges(Compiler *c, const Op *terminator, const Leaving *leaving)
{
    if (!terminator)
        emit_way(c, NULL);
    else
        emit_edges(c, terminator, flow_exit_edges(c->m->ctx, c->arena, terminator, NULL),
                   *(const Label *)leaving->data);
}

void compile_flow(Compiler *c, const Op *op)
{
    if (!op_has_flow(op) || op_has(op, TRAIT_PRODUCES) || op_has(op, TRAIT_COMBINES)) {
        emit_unsupported(c, "it has no meaning");
        return;
    }
    Label after = label_new(c);
    emit_edges(c, op, flow_entry_edges(c->m->ctx, c->arena, op, NULL), after);
    for_each_region(region, op)
        if (region->first)
            compile_region(c, region, (Leaving){leave_by_edges, &after});
    label_place(c, after);
}

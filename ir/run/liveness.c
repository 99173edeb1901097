/* liveness.c: find where arrays die.
 *
 * That frees a tensor after its last use, and lets that use write to it in place. A value that is
 * used outside the block that defines it is kept until its register is written again. */
#include "ir/run/code.h"
#include "ir/traits/flow.h"

typedef Vec(Register) RegisterVec;

/* The last op of one block that uses a value or holds a use, and how many uses that is. */
typedef struct LastUser {
    const Op *op;
    size_t use_count;
} LastUser;

static void note_user(Arena *arena, Map *last_users, const Op *op)
{
    LastUser **last = (LastUser **)map_slot(arena, last_users, op->block);
    if (!*last)
        *last = arena_new(arena, LastUser);
    if (!(*last)->op || ((*last)->op != op && op_is_before((*last)->op, op)))
        **last = (LastUser){op, 0};
    (*last)->use_count += (*last)->op == op;
}

/* False if some use is in another block of the value's region. */
static bool find_last_users(Arena *arena, const Value *value, Map *last_users)
{
    const Block *home = value_block(value);
    for_each_use(use, value) {
        const Op *op = use->owner;
        for (; op && op->block != home; op = op_parent(op)) {
            if (op->block->region == home->region)
                return false;
            note_user(arena, last_users, op);
        }
        if (!op)
            return false;
        note_user(arena, last_users, op);
    }
    return true;
}

/* Whether it runs once at most, and then no other region of its op runs. */
static bool is_exclusive(const Region *region)
{
    return region_has_one_block(region) && region_runs(region) <= RUNS_AT_MOST_ONCE &&
           !op_has(region->op, TRAIT_PASSES);
}

static bool is_last_use(const Map *last_users, const Use *use)
{
    for (const Op *op = use->owner;; op = op_parent(op)) {
        const LastUser *last = map_get(last_users, op->block);
        if (last->op != op || (op == use->owner && last->use_count > 1))
            return false;
        if (op->block == value_block(use->value))
            return true;
        if (!is_exclusive(op->block->region))
            return false;
    }
}

static void release_after(Compiler *c, const Op *op, Register array)
{
    RegisterVec **list = (RegisterVec **)map_slot(c->arena, &c->releases, op);
    if (!*list)
        *list = arena_new(c->arena, RegisterVec);
    vec_push(c->arena, *list, array);
}

void find_last_uses(Compiler *c, const Value *value)
{
    Arena *scratch = scratch_open(c->m->ctx);
    Map last_users = {0};
    if (!value->uses && value_op(value)) {
        release_after(c, value_op(value), register_of(c, value));
    } else if (value->uses && find_last_users(scratch, value, &last_users)) {
        const LastUser *last = map_get(&last_users, value_block(value));
        release_after(c, last->op, register_of(c, value));
        for_each_use(use, value)
            if (is_last_use(&last_users, use))
                map_add(c->arena, &c->last_uses, use);
    }
    scratch_close(scratch);
}

static const Instr *release(const Instr *i, char *cells, Machine *m)
{
    cell_release(cell_at(i->a));
    return NEXT_INSTR;
}

void emit_release(Compiler *c, Register array)
{
    if (array.holding == HOLDS_ARRAY)
        emit(c, (Instr){release, .a = array.offset});
}

void emit_releases(Compiler *c, const Op *op)
{
    const RegisterVec *list = map_get(&c->releases, op);
    for (size_t k = 0; list && k < list->count; k++)
        emit_release(c, list->items[k]);
}

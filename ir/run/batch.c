/* batch.c: plan and run a body on rows of words. */
#include "ir/run/batch.h"

/* The rows of a longer body would not fit in the processor's cache. */
enum { MOST_STEPS = 1024 };

typedef struct Planner {
    Machine *m;
    Arena *arena;
    Map rows, arguments; /* both from an offset plus one: to its row; to where that is noted */
    bool reads_poison;
} Planner;

static const void *key_of(uint32_t offset)
{
    return (const void *)((uintptr_t)offset + 1);
}

static uint64_t *row_create(Planner *p, uint32_t offset)
{
    uint64_t *row = arena_alloc(p->arena, BATCH_SIZE * sizeof *row);
    map_put(p->arena, &p->rows, key_of(offset), row);
    return row;
}

/* A register that is no argument and has not been written is the same at every point. */
static uint64_t *row_to_read(Planner *p, uint32_t offset)
{
    uint64_t *row = map_get(&p->rows, key_of(offset));
    if (row)
        return row;
    row = row_create(p, offset);
    uint64_t **argument = map_get(&p->arguments, key_of(offset));
    if (argument)
        return *argument = row;
    const char *cells = p->m->run.cells;
    const Cell *cell = (const Cell *)(const void *)(cells + offset);
    p->reads_poison |= cell->poison != 0;
    for (size_t k = 0; k < BATCH_SIZE; k++)
        row[k] = cell->bits;
    return row;
}

static bool is_word(Register r)
{
    return r.holding == HOLDS_NUMBER && element_size(type_element(r.type)) <= sizeof(uint64_t);
}

static bool plan_results(Planner *p, const Exit *exit, Batch *batch)
{
    batch->results = arena_array(p->arena, uint64_t *, exit->count);
    for (size_t k = 0; k < exit->count; k++) {
        if (!is_word(exit->items[k]))
            return false;
        batch->results[k] = row_to_read(p, exit->items[k].offset);
    }
    return !p->reads_poison;
}

bool batch_plan(Machine *m, Arena *arena, const Body *body, Batch *batch)
{
    Planner p = {m, .arena = arena};
    *batch = (Batch){.arguments = arena_array(arena, uint64_t *, body->arguments.count)};
    for (size_t k = 0; k < body->arguments.count; k++)
        map_put(arena, &p.arguments, key_of(body->arguments.items[k].offset), &batch->arguments[k]);
    const Instr *i = body->entry;
    for (; i->kind == INSTR_PRIMITIVE; i = instr_after(i)) {
        if (!((const Operation *)i->data)->lanes || batch->steps.count == MOST_STEPS)
            return false;
        BatchStep step = {
            i, .from = {row_to_read(&p, i->a), row_to_read(&p, i->b), row_to_read(&p, i->c)}};
        step.to = row_create(&p, i->to);
        vec_push(arena, &batch->steps, step);
    }
    return i->run == leave_body && plan_results(&p, i->data, batch);
}

bool batch_run(const Batch *batch, size_t count)
{
    for_each_item(step, &batch->steps)
        if (!((const Operation *)step->instr->data)
                 ->lanes(step->instr->word, count, step->to, step->from))
            return false;
    return true;
}

/* Moving. With a known size and step, the C compiler makes these loops quick. */

static ALWAYS_INLINED void load_sized(uint64_t *restrict lanes, const char *from, int64_t step,
                                      size_t count, size_t size)
{
    for (size_t k = 0; k < count; k++) {
        const char *item = from + (int64_t)k * step;
        uint64_t word = 0;
        uint32_t half;
        if (size == sizeof half)
            word = *(uint32_t *)memcpy(&half, item, sizeof half);
        else
            memcpy(&word, item, size);
        lanes[k] = word;
    }
}

static ALWAYS_INLINED void store_sized(const uint64_t *restrict lanes, char *to, int64_t step,
                                       size_t count, size_t size)
{
    for (size_t k = 0; k < count; k++) {
        uint32_t half = (uint32_t)lanes[k];
        memcpy(to + (int64_t)k * step, size == sizeof half ? (const void *)&half : &lanes[k], size);
    }
}

#define BY_SIZE(move, lanes, bytes)                                                                \
    (item_size == 4 && step == 4 ? move(lanes, bytes, 4, count, 4)                                 \
     : item_size == 4            ? move(lanes, bytes, step, count, 4)                              \
     : item_size == 8            ? move(lanes, bytes, step, count, 8)                              \
     : item_size == 2            ? move(lanes, bytes, step, count, 2)                              \
     : item_size == 1            ? move(lanes, bytes, step, count, 1)                              \
                                 : move(lanes, bytes, step, count, item_size))

void lanes_load(uint64_t *lanes, const char *from, int64_t step, size_t count, size_t item_size)
{
    assert(item_size <= sizeof *lanes);
    BY_SIZE(load_sized, lanes, from);
}

void lanes_store(const uint64_t *lanes, char *to, int64_t step, size_t count, size_t item_size)
{
    assert(item_size <= sizeof *lanes);
    BY_SIZE(store_sized, lanes, to);
}

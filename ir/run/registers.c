/* registers.c: move values into registers, out of them and between them. */
#include "ir/run/code.h"

Holding holding_of(Type type)
{
    if (type->kind == TYPE_TUPLE)
        return HOLDS_ARRAY;
    Type element = type_element(type);
    if (!is_element_type(element))
        return HOLDS_ATTR;
    bool is_single = !type_is_shaped(type) || (type->kind != TYPE_MEMREF && type->number == 0);
    return is_single && type_is_number(element) ? HOLDS_NUMBER : HOLDS_ARRAY;
}

void cell_release(Cell *cell)
{
    if (cell->array)
        array_release(cell->array);
    cell->array = NULL;
}

/* Reading */

static Datum unpacked(Arena *arena, Array *a)
{
    if (!a->items)
        return datum_array(a);
    size_t count = (size_t)a->sizes[0];
    Datum *items = arena_copy(arena, a->items, count * sizeof(Datum));
    machine_spend(a->machine, count);
    for (size_t i = 0; i < count; i++)
        if (items[i].kind == DATUM_RUNTIME) /* held, so that it does not seem to be alone */
            items[i] = unpacked(arena, array_hold(array_retain((Array *)items[i].runtime)));
    return datum_list(items, count);
}

/* With one reference for the caller. */
static Array *take_array(Cell *cell, Register from)
{
    Array *a = cell->array;
    if (from.is_last_use)
        cell->array = NULL;
    return a && !from.is_last_use ? array_retain(a) : a;
}

Datum register_read(Machine *m, Arena *arena, char *cells, Register from)
{
    Cell *cell = cell_at(from.offset);
    if (from.holding == HOLDS_NUMBER)
        return datum_array(array_of_cell(m, type_element(from.type), cell));
    if (!cell->array)
        return datum_array(m->poison);
    if (from.holding == HOLDS_ATTR)
        return datum_attr(cell->attr);
    return unpacked(arena, array_hold(take_array(cell, from)));
}

Datum registers_read(Machine *m, Arena *arena, char *cells, Registers from)
{
    Datum *items = arena_array(arena, Datum, from.count);
    for (size_t i = 0; i < from.count; i++)
        items[i] = register_read(m, arena, cells, from.items[i]);
    return datum_list(items, from.count);
}

/* Writing */

static bool sizes_suit(Ints sizes, Type type)
{
    Ints shape = type_shape(type);
    if (type_is_shaped(type) && !type_is_ranked(type))
        return true;
    for (size_t d = 0; d < shape.count && d < sizes.count; d++)
        if (shape.items[d] != DYNAMIC && shape.items[d] != sizes.items[d])
            return false;
    return shape.count == sizes.count;
}

static bool is_poison(const Machine *m, Datum value)
{
    return value.kind == DATUM_RUNTIME && value.runtime == &m->poison->value;
}

static Array *array_for(Machine *m, Type type, Datum value);

static Datum item_for(Machine *m, Type type, Datum value)
{
    if (holding_of(type) != HOLDS_ATTR) {
        Array *a = array_for(m, type, value);
        return datum_array(a ? a : m->poison);
    }
    if (value.kind != DATUM_ATTR && !is_poison(m, value))
        machine_stop(m, RUN_UNSUPPORTED, "values of type '%s'", attr_text(m->ctx, type));
    return value;
}

static Array *tuple_for(Machine *m, Type type, Datum list)
{
    if (list.kind != DATUM_LIST || list.count != type->count)
        machine_stop(m, RUN_UNSUPPORTED, "a value is no '%s'", attr_text(m->ctx, type));
    Arena *scratch = scratch_open(m->ctx);
    Datum *items = arena_array(scratch, Datum, list.count);
    machine_spend(m, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = item_for(m, type->children[i], list.items[i]);
    Array *tuple = array_tuple(m, items, list.count);
    scratch_close(scratch);
    return tuple;
}

/* NULL for poison that has no elements to stand in. */
static Array *array_for(Machine *m, Type type, Datum value)
{
    Type element = type_element(type);
    if (is_poison(m, value)) {
        if (type_is_shaped(type) ? type->kind == TYPE_MEMREF || !type_has_static_shape(type)
                                 : type->kind == TYPE_TUPLE)
            return NULL;
        return array_broadcast(array_poison(m, element, (Ints){0}), type_shape(type));
    }
    if (type->kind == TYPE_TUPLE)
        return tuple_for(m, type, value);
    Array *a = expect_array(m, value, element);
    if (array_element(a) != element)
        machine_stop(m, RUN_UNSUPPORTED, "elements of type '%s' stand for '%s'",
                     attr_text(m->ctx, array_element(a)), attr_text(m->ctx, type));
    if (!sizes_suit(array_sizes(a), type))
        machine_stop(m, RUN_UNDEFINED, "a value of type '%s' has the sizes %s",
                     attr_text(m->ctx, type), sizes_text(m, array_sizes(a)));
    return a;
}

void register_write(Machine *m, char *cells, Register to, Datum value)
{
    Cell *cell = cell_at(to.offset);
    if (to.holding == HOLDS_ATTR) {
        cell->attr = datum_as_attr(item_for(m, to.type, value));
        return;
    }
    Array *a = array_for(m, to.type, value);
    if (to.holding == HOLDS_NUMBER) {
        array_load(a, array_locate(a, NULL, false), cell);
        return;
    }
    if (a)
        array_retain(a);
    cell_release(cell);
    cell->array = a;
}

void registers_write(Machine *m, char *cells, Registers to, Datum list)
{
    if (list.kind != DATUM_LIST || list.count != to.count)
        machine_stop(m, RUN_UNSUPPORTED, "it needs a list of %zu values", to.count);
    for (size_t i = 0; i < to.count; i++)
        register_write(m, cells, to.items[i], list.items[i]);
}

static void convert(Machine *m, char *to_cells, Register to, char *from_cells, Register from)
{
    size_t temporaries = m->run.temporaries.count;
    Arena *scratch = scratch_open(m->ctx);
    register_write(m, to_cells, to, register_read(m, scratch, from_cells, from));
    scratch_close(scratch);
    release_temporaries(m, temporaries);
}

void register_move(Machine *m, char *to_cells, Register to, char *from_cells, Register from)
{
    Cell *target = (Cell *)(void *)(to_cells + to.offset);
    Cell *source = (Cell *)(void *)(from_cells + from.offset);
    if (to.type != from.type) {
        convert(m, to_cells, to, from_cells, from);
    } else if (to.holding == HOLDS_ARRAY) {
        Array *a = take_array(source, from);
        cell_release(target);
        target->array = a;
    } else {
        size_t size = to.holding == HOLDS_NUMBER ? element_size(type_element(to.type)) : 0;
        *target = *source;
        if (unlikely(size > sizeof source->bits))
            memmove(target, source, cell_size(size));
    }
}

/* read_use_orders.c: put the uses of a value in the order that the file gives. */
#include "grammar/bytecode/decoder.h"

/* For each use of the value, from the last in the file to the first, its place in the list. */
typedef struct UseOrder {
    Value *value;
    Stream places;
    size_t count;
    bool is_in_pairs; /* of a use and its place, for only those that move */
} UseOrder;

void skip_use_orders(Stream *s, size_t value_count)
{
    for (size_t count = value_count > 1 ? read_count(s) : 1; count > 0; count--) {
        if (value_count > 1)
            read_varint(s);
        for (size_t places = checked_count(s, read_varint(s) >> 1); places > 0; places--)
            read_varint(s);
    }
}

void read_use_orders(Stream *s, Values values, UseOrders *orders)
{
    for (size_t count = values.count > 1 ? read_count(s) : 1; count > 0; count--) {
        size_t index =
            checked_index(s, values.count > 1 ? read_varint(s) : 0, values.count, "value");
        UseOrder order = {.value = values_at(values, index)};
        order.count = checked_count(s, read_flagged(s, &order.is_in_pairs));
        order.places = *s;
        for (size_t i = 0; i < order.count; i++)
            read_varint(s);
        vec_push(s->decoder->arena, orders, order);
    }
}

static size_t *read_places(Arena *arena, UseOrder *order, size_t use_count)
{
    Stream *s = &order->places;
    size_t *places = arena_array(arena, size_t, use_count);
    if (order->is_in_pairs ? order->count % 2 : order->count != use_count)
        stream_fail(s, "an order of uses has the wrong length");
    for (size_t i = 0; i < use_count; i++)
        places[i] = i;
    for (size_t i = 0; i < order->count >> order->is_in_pairs; i++) {
        size_t use = order->is_in_pairs ? checked_index(s, read_varint(s), use_count, "use") : i;
        places[use] = checked_index(s, read_varint(s), use_count, "use");
    }
    return places;
}

static void apply_use_order(Arena *arena, UseOrder *order)
{
    size_t count = 0, i = 0;
    for_each_use(use, order->value)
        count++;
    decoder_spend(&order->places, count);
    size_t *places = read_places(arena, order, count);
    Use **uses = arena_array(arena, Use *, count);
    for_each_use(use, order->value) {
        if (uses[places[i]])
            stream_fail(&order->places, "an order of uses has one place twice");
        uses[places[i++]] = use;
    }
    while (count > 0)
        use_set(uses[--count], order->value);
}

void apply_use_orders(Decoder *d, const UseOrders *orders)
{
    for_each_item(order, orders) {
        apply_use_order(d->scratch, order);
        arena_reset(d->scratch);
    }
}

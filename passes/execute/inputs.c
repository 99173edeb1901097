/* inputs.c: draw arguments from the edges of their types, from a function's own constants, and at
 * random.
 *
 * The first trials take modest values, since a large function gets only a few, and most programs
 * are undefined for wild sizes and indices. */
#include "passes/execute/inputs.h"
#include "ir/ops/definition.h"
#include "ir/run/code.h"
#include "ir/run/word_float.h"
#include "ir/terms/constant.h"

enum { MOST_LANDMARKS = 32, LARGEST_SIZE = 128, STEPS_PER_NUMBER = 10 };

/* Landmarks */

static void add_landmark(Arena *arena, AttrVec *list, Attr number)
{
    for_each_item(known, list)
        if (*known == number)
            return;
    if (list->count < MOST_LANDMARKS)
        vec_push(arena, list, number);
}

static void add_numbers(Arena *arena, Landmarks *found, Attr attr, int depth)
{
    enum { MOST_DEPTH = 4, MOST_ITEMS = 8 };
    Context *ctx = arena->ctx;
    if (!attr || attr_is_type(attr) || depth > MOST_DEPTH)
        return;
    if (attr->kind == AFFINE_CONSTANT)
        attr = attr_integer(ctx, common(ctx)->i64, attr->number);
    if (attr->kind == ATTR_FLOAT || (attr->kind == ATTR_INTEGER && constant_element(attr))) {
        add_landmark(arena, attr->kind == ATTR_FLOAT ? &found->floats : &found->integers, attr);
        return;
    }
    Eval eval = {.ctx = ctx, .arena = arena};
    int64_t length = datum_length(datum_attr(attr));
    for (int64_t i = 0; i < (length < 0 ? attr->count : length) && i < MOST_ITEMS; i++) {
        Datum item = length < 0 ? datum_attr(attr->children[i])
                                : datum_item(&eval, datum_attr(attr), (size_t)i);
        add_numbers(arena, found,
                    item.kind == DATUM_INT ? attr_integer(ctx, common(ctx)->i64, item.number)
                                           : datum_as_attr(item),
                    depth + 1);
    }
}

Landmarks find_landmarks(Arena *arena, const Op *function)
{
    Landmarks found = {0};
    Map seen = {0};
    for_each_nested_op(op, function)
        if (op->properties && map_add(arena, &seen, op->properties))
            add_numbers(arena, &found, op->properties, 0);
    return found;
}

/* Numbers */

typedef enum {
    DRAW_MODEST, /* small, and for floats with a fraction */
    DRAW_WHOLE,  /* small whole numbers, whose sums do not depend on their order */
    DRAW_EDGE,
    DRAW_LANDMARK,
    DRAW_BITS,
    DRAW_MIXED, /* any of the above, for each number */
    DRAW_TURN,  /* one edge or landmark for all numbers, and the next in the next such trial */
} Draw;

typedef struct Generator {
    Machine *m;
    Arena *arena;
    const Landmarks *landmarks;
    unsigned trial;
    uint64_t state;
    int64_t size; /* of the dynamic dimensions, which mostly have to agree */
} Generator;

static uint64_t random_bits(Generator *g)
{
    g->state += 0x9E3779B97F4A7C15u;
    return hash_mix(hash_mix(g->state >> 29, g->state), g->state >> 17);
}

static uint64_t random_below(Generator *g, uint64_t count)
{
    return (random_bits(g) >> 16) % count;
}

enum { INTEGER_EDGES = 9, FLOAT_EDGES = 14, NEIGHBOURS = 4 };

static Integer integer_edge(Arena *arena, uint32_t width, uint64_t which)
{
    /* Five lie around zero, and the rest around the lowest value. */
    static const int64_t offsets[INTEGER_EDGES] = {-1, 0, 1, 2, -2, -1, 0, 1, -2};
    Integer offset = integer_signed(arena, width, offsets[which]);
    if (which < 5 || !width)
        return offset;
    Integer lowest = integer_shift_left(arena, integer_signed(arena, width, 1), width - 1);
    return integer_add(arena, lowest, offset);
}

static Float float_edge(FloatKind kind, uint64_t which)
{
    const FloatFormat *format = &float_formats[kind];
    Float zero = float_special(kind, FLOAT_ZERO, false), a;
    Float infinity = float_special(kind, FLOAT_INFINITE, false);
    switch (which / 2) {
    case 0: a = zero; break;
    case 1: a = float_round(kind, false, 1, 0); break;
    case 2: a = infinity; break;
    case 3: a = float_special(kind, FLOAT_NAN, false); break;
    case 4: a = float_round(kind, false, 1, format->max_exponent); break;
    case 5: a = float_round(kind, false, 1, format->min_exponent - format->precision + 1); break;
    default: a = float_round(kind, false, 1, format->precision);
    }
    return which % 2 ? a : float_negate(a);
}

/* A landmark itself, one of its two neighbours, or its negation. */
static Integer near_integer(Generator *g, uint32_t width, uint64_t which)
{
    Attr landmark = g->landmarks->integers.items[which / NEIGHBOURS];
    Integer a = integer_resize(g->arena, integer_of_attr(landmark), width, true);
    if (which % NEIGHBOURS == 3)
        return integer_negate(g->arena, a);
    return integer_add(g->arena, a,
                       integer_signed(g->arena, width, (int64_t)(which % NEIGHBOURS) - 1));
}

static Float near_float(Generator *g, FloatKind kind, uint64_t which)
{
    Float a = float_convert(float_of_attr(g->landmarks->floats.items[which / NEIGHBOURS]), kind);
    if (which % NEIGHBOURS >= 2)
        return which % NEIGHBOURS == 2 ? a : float_negate(a);
    return float_next_after(a, float_special(kind, FLOAT_INFINITE, which % NEIGHBOURS));
}

/* Most draws pick from a list: the small whole numbers, then the edges, then the landmarks'
 * neighbours. The small ones go up to the greatest dynamic size, which an index may equal. */
enum {
    PLACE_OF_ZERO = 8,
    FIRST_EDGE = PLACE_OF_ZERO + LARGEST_SIZE + 2,
    LIST_LENGTH = FIRST_EDGE + FLOAT_EDGES + MOST_LANDMARKS * NEIGHBOURS,
};

static int64_t small_number(Generator *g, Type type, Draw draw)
{
    if (type->kind == TYPE_FLOAT) {
        int64_t whole = (int64_t)random_below(g, 4);
        return whole ? whole * (1 - 2 * (int64_t)random_below(g, 2)) : 0;
    }
    if (type->kind == TYPE_INDEX)
        return (int64_t)random_below(g,
                                     (g->size > 1 ? (uint64_t)g->size : 4) + (draw == DRAW_WHOLE));
    return draw == DRAW_MODEST ? (int64_t)random_below(g, 4)
                               : (int64_t)random_below(g, 2 * PLACE_OF_ZERO + 1) - PLACE_OF_ZERO;
}

static size_t pick_place(Generator *g, Type type, Draw draw)
{
    if (draw == DRAW_MODEST || draw == DRAW_WHOLE)
        return (size_t)(PLACE_OF_ZERO + small_number(g, type, draw));
    bool is_float = type->kind == TYPE_FLOAT;
    size_t edges = is_float ? FLOAT_EDGES : INTEGER_EDGES;
    size_t near = (is_float ? g->landmarks->floats : g->landmarks->integers).count * NEIGHBOURS;
    if (draw == DRAW_TURN)
        return FIRST_EDGE + g->trial / 4 % (edges + near);
    return FIRST_EDGE +
           (draw == DRAW_LANDMARK && near ? edges + random_below(g, near) : random_below(g, edges));
}

static Integer listed_integer(Generator *g, uint32_t width, size_t place)
{
    if (place < FIRST_EDGE)
        return integer_signed(g->arena, width, (int64_t)place - PLACE_OF_ZERO);
    size_t which = place - FIRST_EDGE;
    return which < INTEGER_EDGES ? integer_edge(g->arena, width, which)
                                 : near_integer(g, width, which - INTEGER_EDGES);
}

static Float listed_float(Generator *g, FloatKind kind, size_t place)
{
    if (place < FIRST_EDGE)
        return float_from_double(kind, (double)place - PLACE_OF_ZERO);
    size_t which = place - FIRST_EDGE;
    return which < FLOAT_EDGES ? float_edge(kind, which) : near_float(g, kind, which - FLOAT_EDGES);
}

static Integer any_bits(Generator *g, uint32_t width)
{
    uint64_t *words = arena_array(g->arena, uint64_t, words_for(width) + 1);
    for (size_t i = 0; i < words_for(width); i++)
        words[i] = random_bits(g);
    return integer_load(g->arena, width, words);
}

static Integer any_integer(Generator *g, uint32_t width)
{
    uint32_t shift = width && random_below(g, 2) ? (uint32_t)random_below(g, width) : 0;
    return integer_shift_right(g->arena, any_bits(g, width), shift, true);
}

/* A NaN is quiet, since compilers treat signalling ones as they like. */
static Float any_float(Generator *g, Type type, Draw draw)
{
    FloatKind kind = type_float_kind(type);
    if (draw == DRAW_BITS)
        return float_convert(float_from_bits(kind, integer_low(any_bits(g, type_width(type)))),
                             kind);
    uint64_t bits = random_bits(g);
    return float_round(kind, bits & 1, bits | 1, -63);
}

/* The same for a float that fits a word, with the machine's own arithmetic. */
static uint64_t any_word_float(Generator *g, FloatKind kind, Draw draw)
{
    const FloatFormat *format = &float_formats[kind];
    uint64_t bits = random_bits(g), sign = UINT64_C(1)
                                           << (format->precision - 1 + format->exponent_bits);
    if (draw == DRAW_MODEST)
        return word_from_double(kind, (double)(int64_t)(bits >> 1 | 1) * 0x1p-62) |
               (bits & 1) * sign;
    uint64_t quiet = UINT64_C(1) << (format->precision - 2), infinity = sign - 2 * quiet;
    return (bits & (2 * sign - 1)) | ((bits & (sign - 1)) > infinity ? quiet : 0);
}

/* Filling an array */

typedef struct Filler {
    Generator g; /* with an arena that lasts for one number */
    Type type;
    size_t size;
    /* Where each listed number was first put. Copying it is much quicker than making it again. */
    const char *made[LIST_LENGTH];
} Filler;

static void put_bits(Filler *f, Integer bits, char *bytes)
{
    integer_store(bits, bytes);
    arena_reset(f->g.arena);
}

static void put_float(Filler *f, Float a, char *bytes)
{
    put_bits(f, integer_unsigned(NULL, type_width(f->type), float_bits(a)), bytes);
}

static void put_listed(Filler *f, size_t place, char *bytes)
{
    assert(place < LIST_LENGTH);
    if (f->made[place]) {
        copy_item(bytes, f->made[place], f->size);
        return;
    }
    f->made[place] = bytes;
    if (f->type->kind == TYPE_FLOAT)
        put_float(f, listed_float(&f->g, type_float_kind(f->type), place), bytes);
    else
        put_bits(f, listed_integer(&f->g, type_width(f->type), place), bytes);
}

static void put_number(Filler *f, Draw draw, char *bytes)
{
    Generator *g = &f->g;
    Type type = f->type;
    if (draw == DRAW_MIXED)
        draw = (Draw)random_below(g, DRAW_MIXED);
    if (draw != DRAW_BITS && (draw != DRAW_MODEST || type->kind != TYPE_FLOAT))
        put_listed(f, pick_place(g, type, draw), bytes);
    else if (type->kind != TYPE_FLOAT)
        put_bits(f, any_integer(g, type_width(type)), bytes);
    else if (float_kind_is_word(type_float_kind(type)))
        copy_item(bytes, &(uint64_t){any_word_float(g, type_float_kind(type), draw)}, f->size);
    else
        put_float(f, any_float(g, type, draw), bytes);
}

/* Values */

static Draw draw_for(Generator *g, Type type)
{
    if (g->trial < 2)
        return g->trial ? DRAW_WHOLE : DRAW_MODEST;
    /* An index that is wild mostly makes the trial useless. */
    if (type_element(type)->kind == TYPE_INDEX && random_below(g, 2))
        return (Draw)random_below(g, DRAW_WHOLE + 1);
    if (g->trial % 4 == 2)
        return DRAW_TURN;
    if (g->trial % 4 == 3)
        return (Draw)(g->trial / 4 % (DRAW_MIXED + 1));
    return (Draw)random_below(g, DRAW_MIXED + 1);
}

static Ints draw_sizes(Generator *g, Type type)
{
    bool is_unranked = type_is_shaped(type) && !type_is_ranked(type);
    size_t rank = is_unranked ? (g->trial + 1) % 3 : type_rank(type);
    int64_t *sizes = arena_array(g->arena, int64_t, rank);
    for (size_t d = 0; d < rank; d++) {
        sizes[d] = is_unranked ? DYNAMIC : type_shape(type).items[d];
        if (sizes[d] == DYNAMIC)
            sizes[d] = g->trial % 5 == 4 ? 1 + (int64_t)random_below(g, 5) : g->size;
    }
    return (Ints){sizes, rank};
}

static Array *draw_array(Generator *g, Type type)
{
    Array *a = array_new(g->m, type_element(type), draw_sizes(g, type));
    Type real = type_element(array_element(a));
    real = real->kind == TYPE_COMPLEX ? real->children[0] : real;
    size_t size = element_size(real);
    Draw draw = draw_for(g, type);
    machine_spend(g->m, a->storage->size / (size + !size) * STEPS_PER_NUMBER);
    Filler f = {*g, real, size, {0}};
    f.g.arena = scratch_open(g->m->ctx);
    for (size_t at = 0; at < a->storage->size; at += size)
        put_number(&f, draw, a->storage->data + at);
    scratch_close(f.g.arena);
    g->state = f.g.state;
    return a;
}

/* A value of a type that nothing is known of can only be told from other values. */
static Datum draw_token(Generator *g)
{
    Context *ctx = g->m->ctx;
    const char *name = arena_format(g->arena, "value %u", (unsigned)random_below(g, 100));
    return datum_attr(attr_string(ctx, str(name)));
}

static Datum made_for(Generator *g, Array *a, Type wanted)
{
    if (wanted->kind != TYPE_MEMREF)
        return datum_array(a);
    Array *memory = array_laid_out(g->m, wanted, array_sizes(a), g->trial % 2);
    array_assign(memory, a);
    return datum_array(memory);
}

static Datum draw_value(Generator *g, Type type, Type wanted)
{
    machine_spend(g->m, STEPS_PER_NUMBER);
    if (type->kind == TYPE_TUPLE) {
        Datum *items = arena_array(g->arena, Datum, type->count);
        for (size_t i = 0; i < type->count; i++)
            items[i] = draw_value(g, type->children[i], type->children[i]);
        return datum_list(items, type->count);
    }
    if (holding_of(type) == HOLDS_ATTR)
        return draw_token(g);
    return made_for(g, draw_array(g, type), wanted);
}

/* A tensor that has become a memref may be written, and so is no longer shared. */
static Datum repeated(Generator *g, Datum value, Type type, Type wanted)
{
    if (value.kind != DATUM_RUNTIME || (type->kind == TYPE_MEMREF && type == wanted))
        return value;
    return made_for(g, array_copy((Array *)value.runtime), wanted);
}

/* One of a few small sizes, or one that the function mentions. */
static int64_t common_size(Generator *g)
{
    static const int64_t sizes[] = {4, 3, 2, 8, 1, 5, 16, 0, 6, 12, 32};
    const AttrVec *integers = &g->landmarks->integers;
    if (g->trial % 3 == 2 && integers->count) {
        int64_t size = attr_int(integers->items[random_below(g, integers->count)]);
        if (size > 0 && size <= LARGEST_SIZE)
            return size + (int64_t)random_below(g, 2);
    }
    return sizes[g->trial % countof(sizes)];
}

Datum generate_inputs(Machine *m, Arena *arena, const Landmarks *landmarks, Types types,
                      Types wanted, unsigned trial)
{
    assert(types.count == wanted.count);
    Generator g = {m, arena, landmarks, trial, .state = hash_mix(trial, 1)};
    g.size = common_size(&g);
    Datum *items = arena_array(arena, Datum, types.count);
    Map earlier = {0}; /* from a type to the place of an argument, plus one */
    for (size_t i = 0; i < types.count; i++) {
        /* Now and then two arguments are the same, which for memrefs means that they alias. */
        size_t twin = trial % 7 == 6 ? (uintptr_t)map_get(&earlier, types.items[i]) : 0;
        if (twin && random_below(&g, 3))
            items[i] = repeated(&g, items[twin - 1], types.items[i], wanted.items[i]);
        else
            items[i] = draw_value(&g, types.items[i], wanted.items[i]);
        map_put(arena, &earlier, types.items[i], (void *)(i + 1));
    }
    return datum_list(items, types.count);
}

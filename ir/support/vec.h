/* vec.h: growing arrays in an arena. `{0}` is an empty one; always pass it the same arena. */
#ifndef PITH_IR_SUPPORT_VEC_H
#define PITH_IR_SUPPORT_VEC_H

#include "ir/support/arena.h"

#define Vec(T)                                                                                     \
    struct {                                                                                       \
        T *items;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

typedef Vec(Attr) AttrVec;
typedef Vec(Block *) BlockVec;
typedef Vec(int64_t) IntVec;
typedef Vec(Op *) OpVec;
typedef Vec(Region *) RegionVec;
typedef Vec(Value *) ValueVec;

void *vec_grow(Arena *arena, void *items, uint32_t *capacity, size_t needed, size_t item_size);

#define vec_reserve(arena, vec, needed)                                                            \
    (unlikely((needed) > (vec)->capacity)                                                          \
         ? (void)((vec)->items = vec_grow(arena, (vec)->items, &(vec)->capacity, needed,           \
                                          sizeof *(vec)->items))                                   \
         : (void)0)

/* The item is evaluated first, so computing it may push to the same array. */
#define vec_push(arena, vec, ...)                                                                  \
    do {                                                                                           \
        __typeof__(*(vec)->items) pushed_item = (__VA_ARGS__);                                     \
        vec_reserve(arena, vec, (size_t)(vec)->count + 1);                                         \
        (vec)->items[(vec)->count++] = pushed_item;                                                \
    } while (0)

#define vec_pop(vec) ((vec)->items[--(vec)->count])
#define vec_last(vec) ((vec)->items[(vec)->count - 1])

/* `item` points at each item in turn. The array must keep its size meanwhile. */
#define for_each_item(item, vec)                                                                   \
    for (__typeof__(&*(vec)->items) item = (vec)->items,                                           \
                                    item##_end = item ? item + (vec)->count : item;                \
         item != item##_end; assert((vec)->items + (vec)->count == item##_end), item++)

#endif

/* array.h: tensors, vectors and memrefs at run time, which are all strided views of some storage.
 *
 * So a slice, a transpose or a broadcast copies nothing. A scalar outside a register is an array of
 * rank 0. References are counted: a new array is held as a temporary, until the op that made it
 * ends. Whatever would reach outside its storage stops the run, so no meaning can do harm. */
#ifndef PITH_IR_RUN_ARRAY_H
#define PITH_IR_RUN_ARRAY_H

#include "ir/run/machine.h"

typedef enum {
    STORAGE_VALUE,    /* it lives as long as some value needs it */
    STORAGE_CONSTANT, /* likewise, but may not be written */
    STORAGE_SNAPSHOT, /* likewise: a copy that stands in for a view */
    STORAGE_HEAP,     /* until it is freed */
    STORAGE_STACK,    /* until its function returns */
} Lifetime;

struct Storage {
    char *data;
    /* NULL, or a byte for each of `data`: an element is poison if any of its bytes here is set. */
    char *shadow;
    size_t size; /* 0 once it is freed */
    size_t references;
    uint64_t address; /* 0 until a program asks for it */
    Lifetime lifetime;
    bool is_borrowed, is_freed;
};

struct Array {
    RuntimeValue value; /* first, so that a Datum leads here. An element may be a vector. */
    Machine *machine;
    Storage *storage; /* NULL for a tuple, and for `machine->poison` */
    Datum *items;     /* of a tuple, which has `sizes[0]` of them */
    size_t references, rank, item_size;
    int64_t origin; /* bytes from the start of the storage to where `offset` counts from */
    int64_t offset; /* in elements, as are the strides */
    int64_t *strides;
    int64_t sizes[];
};

typedef struct Arrays {
    Array *const *items;
    size_t count;
} Arrays;

/* A number in a register. One of more than 64 bits goes on after `bits`. */
typedef struct Cell {
    uint64_t poison; /* any bit */
    union {
        uint64_t bits; /* with those above the width clear */
        Array *array;  /* NULL is poison, as for the next */
        Attr attr;
    };
} Cell;

static inline char *cell_bytes(const Cell *cell)
{
    return (char *)cell + offsetof(Cell, bits);
}

static inline size_t cell_size(size_t item_size)
{
    return sizeof(Cell) + (item_size > 8 ? (item_size - 1) / 8 * 8 : 0);
}

static inline Type array_element(const Array *a)
{
    return a->value.element;
}

static inline Ints array_sizes(const Array *a)
{
    return (Ints){a->sizes, a->rank};
}

static inline Datum datum_array(Array *a)
{
    return (Datum){.kind = DATUM_RUNTIME, .runtime = &a->value};
}

/* Where the first element is, in bytes from the start of the storage. */
static inline int64_t array_start(const Array *a)
{
    return (int64_t)((uint64_t)a->origin + (uint64_t)a->offset * a->item_size);
}

/* Whether arrays can hold it: a number, or a vector of numbers. */
bool is_element_type(Type type);
/* It stops the run if a size is negative, or there are too many elements. */
int64_t count_elements(Machine *m, Ints sizes);
/* Such as "[2, 3]", for the message of a stop. */
const char *sizes_text(Machine *m, Ints numbers);

/* References */

static inline Array *array_retain(Array *a)
{
    a->references++;
    return a;
}

void array_release(Array *a);
/* Hands one reference over to the temporaries. */
Array *array_hold(Array *a);
/* Releases those that came after there were `count`. */
void release_temporaries(Machine *m, size_t count);

/* Making */

/* In row-major order. The caller sets every element. */
Array *array_new(Machine *m, Type element, Ints sizes);
Array *array_poison(Machine *m, Type element, Ints sizes);
/* The same storage, elements and offset with other sizes. The strides are all 0. */
Array *array_view(const Array *of, Ints sizes);
/* Constant, on data that outlives the run: all elements in order, or one for them all. */
Array *array_borrow(Machine *m, Type element, Ints sizes, const void *data, bool is_splat);
/* Each item is an attribute, an array or a tuple. */
Array *array_tuple(Machine *m, const Datum *items, size_t count);
/* For machine_open. */
Array *poison_create(Machine *m);

/* Storage */

static inline bool storage_is_writable(const Storage *storage)
{
    return storage->lifetime != STORAGE_CONSTANT && storage->lifetime != STORAGE_SNAPSHOT;
}

/* Makes the storage of a new array last until the current function returns. */
void storage_put_on_stack(Machine *m, Storage *storage);
/* Frees what was put on the stack after there were `count`. */
void storage_leave_stack(Machine *m, size_t count);
/* Any later access is undefined. */
void storage_free(Machine *m, Storage *storage);
/* Made up, so that runs repeat: aligned to a page, and apart from any other storage's. */
uint64_t storage_address(Machine *m, Storage *storage);
char *storage_shadow(Machine *m, Storage *storage);

/* Elements. Check an array before any of the others reads or writes it. */

/* Stops the run unless all elements lie in live storage. Returns their number. */
int64_t array_check(const Array *a);
int64_t array_check_writable(const Array *a);
/* Where an element is, in bytes. It stops the run unless that one lies in live storage. */
int64_t array_locate(const Array *a, const int64_t *indices, bool to_write);

void array_load(const Array *a, int64_t at, Cell *cell);
void array_store(const Array *a, int64_t at, const Cell *cell);
bool array_is_poison_at(const Array *a, int64_t at);
/* As attr_int. It stops the run if the element is poison; false if it is no integer that fits. */
bool array_int_at(const Array *a, int64_t at, int64_t *number);
Integer array_bits_at(Arena *arena, const Array *a, int64_t at);
/* Whether it is in row-major order with no gaps. */
bool array_is_contiguous(const Array *a);

/* copy.c. These check their arrays themselves. */

bool array_has_poison(const Array *a);
/* The two have the same sizes and elements, and may overlap. */
void array_assign(const Array *target, const Array *source);
Array *array_copy(const Array *a);
/* Contiguous: the array itself if it is, else a copy. */
Array *array_packed(Array *a);
/* One that may be written: the array itself if nothing else can see it, else a copy. */
Array *array_own(Array *a);

/* convert.c */

/* NULL unless it is a number, a pair of them, or elements. */
Array *array_of_attr(Machine *m, Attr attr);
/* Of an array, a constant or a plain number; otherwise NULL. A plain number takes the type
 * `element`, if that is not NULL. */
Array *array_of_datum(Machine *m, Datum datum, Type element);
/* The same, but it stops the run instead of giving NULL. */
Array *expect_array(Machine *m, Datum datum, Type element);
Array *array_of_cell(Machine *m, Type element, const Cell *cell);
/* `type`, or the tensor type with the array's sizes if `type` is shaped and no vector. */
Type type_of_constant(const Array *a, Type type);
/* A constant of that type. NULL if any element is poison. */
Attr array_to_attr(Array *a, Type type);
/* The same in the arena, with `poison` for such elements, and `...` past `most` of them. */
const char *array_text(Arena *arena, Array *a, Type type, int64_t most);

/* layout.c */

/* Poison on the heap, with the strides and the offset of a memref type. Where the type's layout
 * leaves them open, the elements are packed, or if `spread`, have gaps between them. */
Array *array_laid_out(Machine *m, Type memref, Ints sizes, bool spread);
/* Whether its strides and offset are those that the type states, as far as they can matter. */
bool array_has_layout(const Array *a, Type memref);

/* view.c. Each stops the run if the numbers do not fit the array. */

/* `strides` may be empty, for ones. */
Array *array_slice(const Array *a, Ints offsets, Ints sizes, Ints strides);
/* The element at that byte: a number has rank 0, and a vector has its shape. */
Array *array_element_at(const Array *a, int64_t at);
/* Dimension i of the result is dimension `order[i]`. */
Array *array_permute(const Array *a, Ints order);
/* Dimension i becomes dimension `places[i]`, repeated if its size is 1. */
Array *array_expand(const Array *a, Ints sizes, Ints places);
/* The same with its dimensions last, as in NumPy. */
Array *array_broadcast(Array *a, Ints sizes);
/* The same elements in row-major order. NULL if no strides give that. */
Array *array_regroup(const Array *a, Ints sizes);
/* The same, by a copy if need be. */
Array *array_reshape(const Array *a, Ints sizes);
/* A dimension for the place of a window along each dimension, then one for the place inside it. */
Array *array_windows(const Array *a, Ints window, Ints strides, Ints dilations);

/* A copy of a known size needs no call. */
static ALWAYS_INLINED void copy_item(void *to, const void *from, size_t size)
{
    if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else if (size == 2)
        memcpy(to, from, 2);
    else
        memcpy(to, from, size);
}

#endif

/* run_random.c: for meanings, the generators Threefry-2x32-20 and Philox-4x32-10.
 *
 * Both are from Salmon et al., "Parallel random numbers: as easy as 1, 2, 3". Each turns a key and
 * a counter into a block of words. The lower half of a longer number is its first word. */
#include "ir/run/execution.h"

enum { STEPS_PER_BLOCK = 20 };

/* A row of i32 for each block. */
static Array *new_blocks(Machine *m, int64_t count, int64_t words)
{
    Ints sizes = {(int64_t[]){count, words}, 2};
    machine_spend(m, (uint64_t)count_elements(m, sizes) * STEPS_PER_BLOCK);
    return array_new(m, common(m->ctx)->i32, sizes);
}

static void three_fry_block(uint64_t key, uint64_t counter, uint32_t *block)
{
    static const unsigned rotations[] = {13, 15, 26, 6, 17, 29, 16, 24};
    uint32_t keys[] = {(uint32_t)key, (uint32_t)(key >> 32),
                       (uint32_t)(key ^ key >> 32 ^ 0x1BD11BDA)};
    uint32_t a = (uint32_t)counter + keys[0], b = (uint32_t)(counter >> 32) + keys[1];
    for (unsigned round = 1; round <= 20; round++) {
        unsigned by = rotations[(round - 1) % 8];
        a += b;
        b = (b << by | b >> (32 - by)) ^ a;
        if (round % 4 == 0) {
            a += keys[round / 4 % 3];
            b += keys[(round / 4 + 1) % 3] + round / 4;
        }
    }
    block[0] = a;
    block[1] = b;
}

/* three_fry(key, counter, count) gives the blocks of `count` counters in a row. */
static Datum three_fry(Execution *x, const Datum *arguments)
{
    Array *blocks = new_blocks(x->m, arguments[2].number, 2);
    uint32_t *words = (uint32_t *)(void *)blocks->storage->data;
    for (uint64_t k = 0; k < (uint64_t)blocks->sizes[0]; k++)
        three_fry_block((uint64_t)arguments[0].number, (uint64_t)arguments[1].number + k,
                        words + 2 * k);
    return datum_array(blocks);
}

static void philox_block(uint64_t key, Uint128 counter, uint32_t *block)
{
    uint32_t keys[] = {(uint32_t)key, (uint32_t)(key >> 32)};
    for (unsigned k = 0; k < 4; k++)
        block[k] = (uint32_t)(counter >> 32 * k);
    for (unsigned round = 0; round < 10; round++) {
        uint64_t first = UINT64_C(0xD2511F53) * block[0], second = UINT64_C(0xCD9E8D57) * block[2];
        block[0] = (uint32_t)(second >> 32) ^ block[1] ^ (keys[0] + round * 0x9E3779B9u);
        block[1] = (uint32_t)second;
        block[2] = (uint32_t)(first >> 32) ^ block[3] ^ (keys[1] + round * 0xBB67AE85u);
        block[3] = (uint32_t)first;
    }
}

/* philox(key, low, high, count) likewise, with the counter in two halves. */
static Datum philox(Execution *x, const Datum *arguments)
{
    Array *blocks = new_blocks(x->m, arguments[3].number, 4);
    uint32_t *words = (uint32_t *)(void *)blocks->storage->data;
    Uint128 counter = (Uint128)(uint64_t)arguments[2].number << 64 | (uint64_t)arguments[1].number;
    for (uint64_t k = 0; k < (uint64_t)blocks->sizes[0]; k++)
        philox_block((uint64_t)arguments[0].number, counter + k, words + 4 * k);
    return datum_array(blocks);
}

/* fresh_key() differs at each call, yet is the same in each run: it is the count of steps so far.
 */
static Datum fresh_key(Execution *x, UNUSED const Datum *arguments)
{
    machine_spend(x->m, 1);
    return datum_int((int64_t)(x->m->options.limits.steps - (uint64_t)x->m->run.steps_left));
}

const RunFunction hlo_random_run_functions[] = {
    {"hlo.three_fry", TAKES(ARG_INT, ARG_INT, ARG_INT), .run = three_fry},
    {"hlo.philox", TAKES(ARG_INT, ARG_INT, ARG_INT, ARG_INT), .run = philox},
    {"hlo.fresh_key", .run = fresh_key},
    {0},
};
